"""What a capable model says of a person's storytelling. The docstrings are what it is told."""

from dataclasses import dataclass
from typing import Literal

from solo.core.game import Game
from solo.core.values import Asked, Phrase, Text

Craft = Literal[
    "verdict",
    "secrets",
    "plans",
    "agency",
    "limelight",
    "stakes",
    "complication",
    "failing-forward",
    "quiet-player",
    "description",
]


@dataclass(frozen=True)
class Utterance:
    turn: int
    speaker: Literal["storyteller", "player", "engine"]
    label: str
    text: str
    won: bool = False
    """It is the engine's word that a roll was won."""


@dataclass(frozen=True)
class Played:
    """A scene or a session at which a person was the storyteller."""

    game: Game
    heroes: tuple[str, ...]
    lines: tuple[Utterance, ...]
    notes: tuple[str, ...] = ()
    """The adventure that was being rehearsed."""
    focus: str = ""
    """What a drill asked of them."""


@dataclass(frozen=True)
class Consulting:
    """What a person wants of the coach: an answer, a hint, or a word on a turn's second try."""

    question: str = ""
    hint: str = ""
    """What is wanted of them just now."""
    second: tuple[Utterance, ...] = ()
    said: tuple[str, ...] = ()
    """What the coach has told them so far."""


class SecretFate(Asked):
    secret: Phrase
    """A few words copied exactly from the notes."""
    fate: Literal["kept", "earned", "slipped"]
    turn: int = 0
    quote: Text = ""
    """Unless it was kept: the storyteller's words that gave it, copied exactly."""


class Remark(Asked):
    turn: int
    quote: Phrase
    """A few of the storyteller's words from that turn, copied exactly."""
    about: Craft
    good: bool
    effect: Phrase
    """What those words did to the players, in a sentence, said to the storyteller."""
    better: Text = ""
    """For a fault, a line that the storyteller could have said at that very moment."""


class Review(Asked):
    remarks: tuple[Remark, ...]
    """The gravest fault first."""
    secrets: tuple[SecretFate, ...] = ()
    """Each secret in the notes."""
    missed: tuple[Phrase, ...]
    """Each clue, person and place that never came up: a few words copied from the notes."""
    strayed: tuple[Phrase, ...]
    """Each time that a player went where the notes do not cover: a few of their words, copied."""


class Weakness(Asked):
    quote: Text = ""
    why: Phrase
    fix: Text = ""


class Preparation(Asked):
    thin_clues: tuple[Weakness, ...]
    idle_scenes: tuple[Weakness, ...]
    surprises: tuple[Weakness, ...]
    crib: tuple[Phrase, ...]
