"""Everything that a story starts from, apart from its seed. A journal holds a copy."""

from typing import Annotated, Literal

from pydantic import Field

from solo.core.characters import Hero
from solo.core.game import Company
from solo.core.questions import Habit
from solo.core.values import Name, Phrase, Text, Value
from solo.story.entries import StoredEntry
from solo.story.events import Tuned
from solo.story.scenario import Scenario

Digest = Annotated[str, Field(pattern=r"^[0-9a-f]{24}$")]
Seating = Literal["play", "generate", "practise"]
Logic = Literal["any", "not_all", "not_any", "all"]
"""In the order of SillyTavern's numbers for them."""


class Lore(Value):
    """An entry in a lorebook: it reaches the prompt when its keys come up."""

    content: Phrase
    keys: tuple[Phrase, ...] = ()
    also: tuple[Phrase, ...] = ()
    logic: Logic = "any"
    """How many of `also`, if there are any, must come up too."""
    constant: bool = False
    case_sensitive: bool = False
    chance: float = 100
    """In a hundred, on each turn that its keys come up."""
    order: float = 0
    whole_words: bool = True
    from_turn: int = 0
    groups: tuple[Phrase, ...] = ()
    """Of the entries that share a group, one is sent."""
    weight: int = 100
    """Its share of the draw within a group."""
    preferred: bool = False
    """It wins its groups with no draw."""

    @property
    def always(self) -> bool:
        return self.constant and not (self.from_turn or self.groups)


class Cue(Value):
    """Something that a drill has a player do."""

    who: Name
    text: Phrase
    risky: bool = True
    habit: Habit = "usual"
    """How the player then takes the menus."""
    plea: Text = ""


class Drill(Value):
    name: Name
    brief: Phrase
    cues: tuple[Cue, ...] = ()
    foes: tuple[Name, ...] = ()
    """On stage from the start."""
    dead: tuple[Name, ...] = ()
    answer: Text = ""
    """What a good storyteller would have done."""
    why: Text = ""


class Chapter(Value):
    """Where a story stands in its campaign. The first chapter has none."""

    campaign: Name
    number: int = Field(ge=2)
    first: Digest
    """The first chapter's digest, by which the campaign is known."""
    follows: Text
    """The name that the file of the chapter before had."""
    steps: int = Field(ge=0)
    digest: Digest
    """Of that journal, as far as so many steps."""
    between: tuple[Text, ...] = ()
    """What has happened since, as the player was told it."""
    source: Text = ""
    """The id of the entry that this chapter's goal grew from."""
    forgotten: tuple[Text, ...] = ()
    """What the player has struck out, so that no search brings it back."""


class Setup(Value):
    seating: Seating = "play"
    scenario: Scenario
    heroes: tuple[Hero, ...] = Field(min_length=1)
    scenes: int = Field(default=8, ge=1)
    opening: Text = ""
    """The player's own, in place of the scenario's."""
    lore: tuple[Lore, ...] = ()
    established: tuple[StoredEntry, ...] = ()
    """The record that the heroes bring from an earlier story."""
    taste: Tuned = Field(default_factory=Tuned)
    wishes: tuple[Phrase, ...] = ()
    prepared: bool = False
    """The scenario is a storyteller's own, made for this story."""
    premise: Text = ""
    notes: tuple[Text, ...] = ()
    """The lines of an adventure as its author wrote it, for the storyteller's eyes alone."""
    drill: Drill | None = None
    chapter: Chapter | None = None
    habit: Text = ""
    """In practice, the skill in which the storyteller keeps slipping, for the players to press."""

    @property
    def company(self) -> Company:
        return Company(
            no_human_hero=self.seating != "play", human_storyteller=self.seating == "practise"
        )
