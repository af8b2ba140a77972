"""The skills that practice looks at, and the advice behind each."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Skill:
    title: str
    advice: str
    book: bool = False
    """Whether the advice is a rulebook's, rather than ours."""


SKILLS = {
    "consent": Skill(
        "Asking before lasting harm",
        "A hero is maimed or killed only if the player agrees, so ask before you tell it.",
        book=True,
    ),
    "dead-villain": Skill(
        "The very dead villain",
        "Beaten villains may return. One whom the heroes made sure of stays dead; use an heir.",
        book=True,
    ),
    "wipe-out": Skill(
        "The near wipe-out",
        "When the party is nearly down, have the foe gloat, bargain, take prisoners or leave.",
        book=True,
    ),
    "to-roll": Skill(
        "To roll or not",
        "Keep the dice for real doubt with something to lose. Heroes just do the rest.",
        book=True,
    ),
    "stakes": Skill(
        "Stating stakes", "Say what failure costs before the roll, so that the player can choose."
    ),
    "complication": Skill(
        "A complication that bites",
        "Leave the success standing, and add a cost that can come back later.",
    ),
    "failing-forward": Skill(
        "Failing forward",
        "A failure should open more story. Tell what is different now.",
        book=True,
    ),
    "specialists": Skill(
        "Specialists opposed",
        "When both sides are experts, one roll by whoever acts settles the exchange.",
        book=True,
    ),
    "clever-plan": Skill(
        "Rewarding a clever plan",
        "Real effort to get an edge has earned advantage on the next roll.",
        book=True,
    ),
    "quiet-player": Skill(
        "The quiet player", "Use the quiet hero's name, and give them something to answer."
    ),
}
"""The gravest first. Each but consent has a drill of the same name."""
