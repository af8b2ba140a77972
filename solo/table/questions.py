"""Every question that the table can put to a seat. A game adds its menus, and `Suggest`."""

from collections.abc import Mapping
from dataclasses import dataclass

from solo.core.characters import STORYTELLER
from solo.core.errors import SoloError
from solo.core.events import Acted, Author, Move
from solo.core.questions import Blank, Choose, Suggest
from solo.story.story import Passage


@dataclass(frozen=True)
class Act:
    """What does this hero do?"""

    who: str


@dataclass(frozen=True)
class Judge:
    """Does this need a roll, and for what stakes?"""

    acted: Acted


@dataclass(frozen=True)
class Record:
    """What has the passage just told changed?"""


@dataclass(frozen=True)
class Pace:
    """What comes next: nothing, a danger, a new scene, the climax or the end?"""


@dataclass(frozen=True)
class Aside:
    """A player has spoken to the storyteller, outside the story. It can be put at any time."""

    text: str
    shown: tuple[str, ...] = ()
    """The engine's latest lines, and the rules behind them, which it may be about."""


@dataclass(frozen=True)
class Direct:
    """The players are waiting for a person who is the storyteller."""


@dataclass(frozen=True)
class Recruit:
    """No hero is left. Who carries on?"""


Question = Act | Judge | Passage | Record | Pace | Aside | Choose | Suggest | Direct | Recruit


def for_heroes(question: Question) -> bool:
    if isinstance(question, Choose):
        return question.who != STORYTELLER
    return isinstance(question, Act | Recruit)


class Unsure(SoloError):
    """The seat will not guess, so the player chooses. A choice with no move asks the seat again.

    The first move is the harmless one. At a table with no person's hero, it is taken unasked.
    """

    def __init__(
        self, question: str, choices: Mapping[str, Move | Blank | None], by: Author = "oracle"
    ) -> None:
        super().__init__(question)
        self.choices, self.by = choices, by

    @property
    def guess(self) -> Move:
        return next(move for move in self.choices.values() if isinstance(move, Move))
