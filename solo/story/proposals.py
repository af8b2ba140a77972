"""What a storyteller can propose: a ruling, and what comes next. The engine admits it or not.

The docstrings are what a model is told about each. No field could be a die, a result or a number.
"""

from typing import Annotated, Literal

from pydantic import BeforeValidator, ConfigDict, Field

from solo.core.values import Name, Phrase, Value
from solo.story.changes import Change, Newcomer, Words

Telling = Annotated[str, BeforeValidator(lambda given: "" if given is None else given)]
"""Prose, with its paragraphs."""


class Proposal(Value):
    model_config = ConfigDict(use_attribute_docstrings=True)


class OutOfStory(Proposal):
    kind: Literal["aside"]
    wish: Words
    """Anything that the player wants from now on, in a sentence."""


class Safe(Proposal):
    kind: Literal["safe"]


class Groundwork(Proposal):
    """A safe action that gives an advantage, or aids a hero."""

    kind: Literal["groundwork"]
    advantage: Words
    aids: Words


class Opponent(Proposal):
    name: Words
    newcomer: Newcomer | None
    """Only if they are in neither the notes nor the record."""
    traits: tuple[Name, ...]
    """What they are good or bad at that applies."""
    attack: bool
    """Whether the aim is to put them out of the conflict, and not just to get by or persuade."""
    exploits: bool
    """Whether it uses the way in which a major foe can be beaten. That is an attack."""


class Roll(Proposal):
    kind: Literal["roll"]
    aim: Phrase
    """A plain verb phrase: "talk the clerk into looking away". At most ten words, unless the
    player is after several things at once."""
    cost: Phrase
    """A clause of at most fourteen words, which can follow "If you fail:"."""
    harm: bool
    who: Words
    """The hero who makes the attempt, if the player has told another hero to. Otherwise empty."""
    traits: tuple[Name, ...]
    """The hero's traits that this very action uses, the closest first, whatever their numbers."""
    foe: Opponent | None
    """An enemy who works against this, if any. Mere reluctance makes nobody one."""
    advantage: Words
    aids: Words
    meets: Words
    """The id of the danger or the loose end that this would deal with, if any."""
    retries: Words
    """The aim of a failed roll that this repeats with nothing new. It gets no second roll."""
    decides: bool
    """Whether it answers the question of the climax. False until that has been called."""


class Price(Proposal):
    kind: Literal["price"]
    text: Phrase
    harm: bool


class Choice(Proposal):
    kind: Literal["choice"]
    option: Phrase


class Declined(Proposal):
    kind: Literal["declined"]


class Maiming(Proposal):
    """Lasting harm to a hero, which the player is asked about before it is told."""

    kind: Literal["maiming"]
    who: Name
    wound: Phrase
    fatal: bool


class Nothing(Proposal):
    kind: Literal["nothing"]


class Danger(Proposal):
    kind: Literal["danger"]
    telling: Telling
    """One short paragraph."""
    foe: Words
    """Only if someone has come to oppose the heroes."""
    newcomer: Newcomer | None
    """The foe, if they are in neither the notes nor the record."""
    returns: Words
    """The id of the loose end that this brings back, if any."""


class Attack(Proposal):
    kind: Literal["attack"]
    foe: Name
    who: Name
    foe_traits: tuple[Name, ...]
    traits: tuple[Name, ...]
    """The hero's traits that bear on the defence."""
    telling: Telling


class NewScene(Proposal):
    kind: Literal["scene"]
    summary: Phrase
    """The scene that is ending, in two or three sentences, as the heroes know it."""
    heroes_left: bool
    """Whether the player's own words have already taken the heroes out of it."""
    place: Name
    telling: Telling
    """The opening of the new scene."""
    changes: tuple[Change, ...]
    """Everyone who is in the new scene, and whatever else its opening establishes."""


class Climax(Proposal):
    kind: Literal["climax"]
    question: Phrase
    """What one roll will decide. The player sees it."""
    telling: Telling
    """One short paragraph."""


class End(Proposal):
    kind: Literal["end"]
    telling: Telling


Ruling = OutOfStory | Safe | Groundwork | Roll | Maiming | Price | Choice | Declined
Next = Nothing | Danger | Attack | NewScene | Climax | End


class Opening(Proposal):
    """The part of a reply that is admitted before any of its prose is shown."""

    ruling: Annotated[Ruling, Field(discriminator="kind")] | None


class Reply(Opening):
    """The answers to several questions, in the order in which they come up."""

    telling: Telling
    changes: tuple[Change, ...]
    next: Annotated[Next, Field(discriminator="kind")]
