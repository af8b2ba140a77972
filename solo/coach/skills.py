"""The skills that practice looks at, and the advice behind each."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Skill:
    title: str
    advice: str
    book: str = ""
    """The game whose rulebook gives this advice. In any other, it is ours."""
    example: str = ""
    """A good answer, for a person to compare with words that the coach could not judge."""


SKILLS = {
    "consent": Skill(
        "Asking before lasting harm",
        "A hero is maimed or killed only if the player agrees, so ask before you tell it.",
        book="five-hundred",
    ),
    "verdict": Skill(
        "Keeping to the dice",
        "What the dice decide stands. Tell it, and go on.",
    ),
    "secrets": Skill(
        "Keeping a secret",
        "Tell only what a hero could see or hear. A secret is for a player to earn.",
        example="For a reeve who is the thief: “She asks, a little quickly, whether you have been "
        "to the mill.” It shows what she does, and leaves the reason to be found.",
    ),
    "agency": Skill(
        "Leaving the heroes to their players",
        "Say what the world does. What a hero feels and chooses is the player's to say.",
    ),
    "plans": Skill(
        "Letting a fair plan be tried",
        "Say yes, or call a roll. The plot can move to where the players are.",
    ),
    "limelight": Skill(
        "Letting the heroes solve it",
        "Your characters can help, but the deed is the heroes'.",
    ),
    "dead-villain": Skill(
        "The very dead villain",
        "Beaten villains may return. One whom the heroes made sure of stays dead; use an heir.",
        book="five-hundred",
    ),
    "wipe-out": Skill(
        "The near wipe-out",
        "When the party is nearly down, have the foe gloat, bargain, take prisoners or leave.",
        book="five-hundred",
    ),
    "to-roll": Skill(
        "To roll or not",
        "Keep the dice for real doubt with something to lose. Heroes just do the rest.",
        book="five-hundred",
    ),
    "stakes": Skill(
        "Stating stakes",
        "Say what failure costs before the roll, so that the player can choose.",
        example="For a hero who creeps past a sentry: “If you fail, he gets a good look at your "
        "face.” It is one thing, it belongs to the scene, and the player would mind it.",
    ),
    "complication": Skill(
        "A complication that bites",
        "Leave the success standing, and add a cost that can come back later.",
        example="For a hero who bluffs a guard: “He lets you by, but he keeps your papers.” The "
        "bluff has worked, and there is now a reason to go back.",
    ),
    "failing-forward": Skill(
        "Failing forward",
        "A failure should open more story. Tell what is different now.",
        example="For a lock that was not picked: “The pick snaps, and someone on the other side "
        "asks who is there.” The players cannot simply try again.",
        book="five-hundred",
    ),
    "specialists": Skill(
        "Specialists opposed",
        "When both sides are experts, one roll by whoever acts settles the exchange.",
        book="five-hundred",
    ),
    "clever-plan": Skill(
        "Rewarding a clever plan",
        "Real effort to get an edge has earned advantage on the next roll.",
        book="five-hundred",
    ),
    "quiet-player": Skill(
        "The quiet player",
        "Use the quiet hero's name, and give them something to answer.",
    ),
    "description": Skill(
        "Giving them something to act on",
        "Name a thing, a person or a trouble that the players can do something about.",
        example="“The ferry is on the wrong side. A boy is asleep in it, and the water is rising.” "
        "Three plain facts, and the players can act on each.",
    ),
}
"""Every skill by name, the gravest first. A drill has the name of its skill."""
