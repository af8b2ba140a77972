"""The rules of Risky Lives as the player is taught them."""

from solo.core.questions import Lesson

WITH = Lesson("Going with a characteristic, a die at or under its number succeeds.")
AGAINST = Lesson(
    "Going against one costs an insight, and a die at or over its number succeeds, by luck."
)
ROUSING = Lesson("A die exactly on the number is a rousing success, and earns an insight.")
INSIGHT = Lesson("An insight buys a second die, or lets you go against a low number.")
KEEP = Lesson("With a second die, the better result is kept for you.", "house")
BLUNDER = Lesson("A blunder is spent on your next roll: two dice, and the worse is kept.", "house")
CANCEL = Lesson("A second die and a blunder cancel: both go, and one die is rolled.", "house")
MISS = Lesson("After a miss you may fail, or take a blunder to succeed with a complication.")
RESISTED = Lesson(
    "A named opponent rolls too. The better result wins. Of two successes, that is the one "
    "further from its number, by 2 or more. "
    "If it is close, whoever takes a blunder wins, and you choose first.",
    "house",
)
STALEMATE = Lesson("It was close and nobody took a blunder, so nobody wins.", "house")
DAMAGE = Lesson("Damage takes 1 from the characteristic that was rolled.")
OUT = Lesson("At 0 you miss the next scene, and come back with that characteristic at 1.")
REST = Lesson("Sitting out a whole scene heals one characteristic by 1.", "house")
TRAINING = Lesson(
    "To improve a characteristic, pay its maximum in insight and miss that many scenes.", "house"
)
RETIRE = Lesson("Damage while every characteristic is 1 retires a hero for good.")
DISCARD = Lesson("One insight pays off one blunder.")
CREATION = Lesson("At creation a 1 counts as 2 with a blunder, and a 6 as 5 with an insight.")
OBJECT = Lesson(
    "You may object once. The cost can change, but there is always a forfeit; "
    "with other players it goes to one vote, and a tie keeps the first.",
    "house",
)
FITS = Lesson(
    "A characteristic that the deed does not use counts as 2 at most. To use another, say how. "
    "/correct overrules a wrong ruling.",
    "house",
)
HONOUR = Lesson("Where the storyteller cannot tell what fits, you say, on your honour.", "house")
FOE = Lesson(
    "A foe has 4 or 5 in what they are good at, 2 in what they are bad at, else 3.", "house"
)
