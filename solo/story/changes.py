"""What a passage can change in the world. A model answers in these, and the journal keeps them.

The docstrings are what the model is told about each. None has a number in it.
"""

from typing import Annotated, Literal

from pydantic import BeforeValidator, ConfigDict, Field

from solo.core.characters import Person, Rank
from solo.core.text import as_clause
from solo.core.values import Name, Phrase, Text, Value

Words = Annotated[Text, BeforeValidator(lambda given: "" if given is None else given)]
"""Text that may be left empty, which some models do with a null."""
Areas = Annotated[tuple[Name, ...], Field(max_length=7)]


class Proposal(Value):
    model_config = ConfigDict(use_attribute_docstrings=True)


class Newcomer(Proposal):
    """Someone whom the story has not met. Their rank, areas and weak point never change."""

    name: Name
    role: Words
    """A phrase. The player can look this up, and `wants` too."""
    wants: Words
    rank: Rank
    """minor: one person who is no danger in a fight. mob: a group, named as one. major: a match
    for a hero, as is anyone whom the story treats as dangerous."""
    good_at: Areas
    bad_at: Areas
    beaten_by: Words
    """For a major, the way to get the better of them. Otherwise empty."""

    @property
    def person(self) -> Person:
        clauses = {key: as_clause(getattr(self, key)) for key in ("role", "wants", "beaten_by")}
        return Person.model_validate(dict(self) | clauses)


class Entered(Proposal):
    """Someone new is in the scene."""

    kind: Literal["newcomer"]
    who: Newcomer


class Stands(Proposal):
    """Someone in the notes or the record arrives, leaves, dies, or comes to want something else."""

    kind: Literal["person"]
    name: Name
    where: Literal["here", "away", "dead", "at peace"]
    """at peace: a foe who stops opposing the heroes, and stays."""
    wants: Words
    """Empty unless it has changed."""


class Held(Proposal):
    """Something that matters is gained, handed over, left behind or destroyed."""

    kind: Literal["thing"]
    name: Name
    holder: Words
    """Who has it now, or where it lies. Empty if it is gone for good."""


class Learnt(Proposal):
    """Something that will stay true and may matter later, in words that stand on their own."""

    kind: Literal["fact"]
    text: Phrase
    known: bool
    """Whether the heroes know it."""


class Opened(Proposal):
    """A promise, a debt or a question that the story should come back to."""

    kind: Literal["thread"]
    text: Phrase


class Moved(Proposal):
    """The heroes are somewhere else, within the same scene."""

    kind: Literal["place"]
    name: Name


class Aimed(Proposal):
    """The player has made it plain that the story is now about something else."""

    kind: Literal["goal"]
    text: Phrase
    """A short verb phrase, addressed to the player."""
    clock: Name
    """A few words, shown to the player, for what is running out or closing in."""
    signs: Annotated[tuple[Phrase, ...], Field(min_length=1)]
    """Five ways in which that shows, mildest first."""


class Marked(Proposal):
    """An entry in the record is over (resolved), no longer matters (shelved), or is now known."""

    kind: Literal["resolved", "shelved", "revealed"]
    id: Name


Change = Annotated[
    Entered | Stands | Held | Learnt | Opened | Moved | Aimed | Marked, Field(discriminator="kind")
]
