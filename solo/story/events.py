"""The events of the story, whatever the game. Class names are part of the journal's format."""

from typing import Literal

from solo.core.characters import Person
from solo.core.events import Event, Move, Throw
from solo.core.values import Length, Name, Phrase, Text
from solo.story.scenario import Threat

Ending = Literal["triumph", "costly", "defeat", "open"]


class Told(Move):
    """A piece of the storyteller's passage: one sentence, or all that a person typed."""

    text: Phrase


class Closed(Move):
    """The passage is over. What it established is recorded with it."""

    people: tuple[Name, ...] = ()
    gained: tuple[Name, ...] = ()
    lost: tuple[Name, ...] = ()


class Passed(Move):
    who: Name


class Switched(Move):
    """The player takes another hero's seat."""

    who: Name


class Travelled(Move):
    """The heroes choose where the next scene is."""

    to: Name


class Loomed(Move):
    """A threat comes on stage, or one that was waiting starts to press."""

    threat: Threat
    pressing: bool = False
    thread: Text = ""
    """The old complication that this brings back."""


class Summoned(Move):
    foe: Person


class Withheld(Event):
    """The very dead do not return."""

    name: Name


class Slain(Move):
    """A hero makes sure that a beaten foe never comes back."""

    who: Name
    name: Name


class Turned(Move):
    """The world moves: the clock ticks, a secret comes out, or the opposition gains."""

    text: Phrase
    tick: bool = False
    fact: bool = False


class Lulled(Move):
    """The storyteller proposes that the scene end."""


class Noted(Move):
    text: Phrase


class Forgot(Move):
    text: Phrase


class Tuned(Move):
    """How the player wants the story told."""

    avoid: tuple[Phrase, ...] = ()
    tone: Text = ""
    length: Length = "usual"


class Consulted(Move):
    """A yes-or-no question is put to the dice."""

    text: Phrase


class Divined(Throw):
    question: Phrase
    die: int
    answer: Phrase


class Recalled(Event):
    """The question has an answer already, and it stays true."""

    text: Phrase


class Ended(Move):
    ending: Ending
    text: Text = ""


class Rewound(Move):
    """The state goes back to what it was after step `to`. No die is ever taken back."""

    why: Literal["undo", "retell", "reopen"]
    to: int
