"""What a passage can change in the world. A model answers in these, and the journal keeps them.

The docstrings and descriptions are what the model is told. None has a number in it.
Fields have no docstrings, since every launch would have to read them from the source.
"""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from solo.core.characters import Person, Rank
from solo.core.text import as_clause
from solo.core.values import Name, Phrase, Text, Value

Words = Annotated[Text, BeforeValidator(lambda given: "" if given is None else given)]
"""Text that may be left empty, which some models do with a null."""
Areas = Annotated[tuple[Name, ...], Field(max_length=7)]


class Newcomer(Value):
    """Someone whom the story has not met. Their rank, areas and weak point never change."""

    name: Name
    role: Words = Field(description="A phrase. The player can look this up, and `wants` too.")
    wants: Words
    rank: Rank = Field(
        description="minor: one person who is no danger in a fight. mob: a group, named as one. "
        "major: a match for a hero, as is anyone whom the story treats as dangerous."
    )
    good_at: Areas
    bad_at: Areas
    beaten_by: Words = Field(
        description="For a major, the way to get the better of them. Otherwise empty."
    )

    @property
    def person(self) -> Person:
        clauses = {key: as_clause(getattr(self, key)) for key in ("role", "wants", "beaten_by")}
        return Person.model_validate(dict(self) | clauses)


class Entered(Value):
    """Someone new is in the scene."""

    kind: Literal["newcomer"]
    who: Newcomer


class Stands(Value):
    """Someone in the notes or the record arrives, leaves, dies, or comes to want something else."""

    kind: Literal["person"]
    name: Name
    where: Literal["here", "away", "dead", "at peace"] = Field(
        description="at peace: a foe who stops opposing the heroes, and stays."
    )
    wants: Words = Field(description="Empty unless it has changed.")


class Held(Value):
    """Something that matters is gained, handed over, left behind or destroyed."""

    kind: Literal["thing"]
    name: Name
    holder: Words = Field(
        description="Who has it now, or where it lies. Empty if it is gone for good."
    )


class Learnt(Value):
    """Something that will stay true and may matter later, in words that stand on their own."""

    kind: Literal["fact"]
    text: Phrase
    known: bool = Field(description="Whether the heroes know it.")


class Opened(Value):
    """A promise, a debt or a question that the story should come back to."""

    kind: Literal["thread"]
    text: Phrase


class Moved(Value):
    """The heroes are somewhere else, within the same scene."""

    kind: Literal["place"]
    name: Name


class Aimed(Value):
    """The player has made it plain that the story is now about something else."""

    kind: Literal["goal"]
    text: Phrase = Field(description="A short verb phrase, addressed to the player.")
    clock: Name = Field(
        description="A few words, shown to the player, for what is running out or closing in."
    )
    signs: Annotated[tuple[Phrase, ...], Field(min_length=1)] = Field(
        description="Five ways in which that shows, mildest first."
    )


class Marked(Value):
    """An entry in the record is over (resolved), no longer matters (shelved), or is now known."""

    kind: Literal["resolved", "shelved", "revealed"]
    id: Name


Change = Annotated[
    Entered | Stands | Held | Learnt | Opened | Moved | Aimed | Marked, Field(discriminator="kind")
]
