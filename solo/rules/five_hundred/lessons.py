"""The rules of Five Hundred as the player is taught them."""

from solo.core.questions import Lesson

TARGET = Lesson("You roll a number from 0 to 999, and 500 or more succeeds.")
HIGHER = Lesson("In a specialty you roll twice and keep the higher.")
LOWER = Lesson("In a weakness you roll twice and keep the lower.")
BALANCE = Lesson(
    "Your specialty, an advantage and a foe's weakness count for you; your weakness and a foe's "
    "specialty count against. Ahead keeps the higher of two, behind the lower, level rolls one.",
    "house",
)
ADVANTAGE = Lesson("Ground, numbers, surprise or a good idea give advantage, for one roll.")
FAILURE = Lesson(
    "A failure is yours to tell, as far as your own hero goes. You may choose one with /fail, "
    "even after a roll."
)
VERY_HIGH = Lesson("900 or more earns more, and in a tense scene a turn as narrator.", "house")
STRIKES = Lesson(
    "You can carry three strikes; the fourth takes you out. They clear when the conflict ends.",
    "house",
)
RETURN = Lesson(
    "Whoever is out is back next scene, at three strikes if the conflict goes on.", "house"
)
AID = Lesson(
    "Another hero's help removes a strike (/aid). With foes about, it takes a roll.", "house"
)
MINOR = Lesson("A lone minor foe falls to one hit, with no roll.")
MOB = Lesson(
    "A mob can hurt you. Each hit drops one of them, unless the deed would take them all.", "house"
)
MAJOR = Lesson(
    "A major foe has one way to be beaten. Failing that, four hits end the fight or change it.",
    "house",
)
CONSENT = Lesson("No hero is maimed or killed unless the player says yes.")
CAPTURE = Lesson("When every hero is out, they are captured, and the story goes on.", "house")
OVERRULE = Lesson(
    "A person who is the storyteller may overrule a roll. A model never can.", "house"
)
