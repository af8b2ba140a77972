"""The events of the story, whatever the game."""

from typing import Literal

from solo.core.characters import Person
from solo.core.events import Event, Move, Throw
from solo.core.values import Length, Name, Phrase, Text
from solo.story.entries import StoredEntry
from solo.story.scenario import Threat

Ending = Literal["triumph", "costly", "defeat", "open"]
Time = Literal["little", "much", "past the deadline"]
Odds = Literal["very unlikely", "unlikely", "even", "likely", "very likely"]


class Told(Move, kind="told"):
    """A piece of the storyteller's passage: one sentence, or all that a person typed."""

    text: Phrase
    ends: bool = False
    """A paragraph ends with it, though the passage may go on."""


class Amended(Move):
    """A move that changes the record, and who is in the scene. `Changes` builds one."""

    entries: tuple[StoredEntry, ...] = ()
    """Those that are new or changed, as they now stand."""
    removed: tuple[Name, ...] = ()
    arrived: tuple[Name, ...] = ()
    left: tuple[Name, ...] = ()
    calmed: tuple[Name, ...] = ()
    """Those who stay, and stop opposing the heroes."""
    place: Text = ""
    """Where the heroes are now, if they have moved within the scene."""
    ends_danger: bool = False


class Closed(Amended, kind="closed"):
    """The passage is over. What it established is recorded with it."""

    time: Time = "little"
    """How much of the story's time it spent."""


class Prepared(Amended, kind="prepared"):
    """The engine gives a goal its obstacles, and the story its plans."""


class Applied(Amended, kind="applied"):
    """The engine changes the record: for a prize, a forfeit, or a plan's die."""


class PlansRolled(Event, kind="plans_rolled"):
    """The die for the plans, at a scene's end. It is from a stream of its own, and is not shown."""

    die: int


class Passed(Move, kind="passed"):
    who: Name


class Switched(Move, kind="switched"):
    """The player takes another hero's seat."""

    who: Name


class Travelled(Move, kind="travelled"):
    """The heroes choose where the next scene is."""

    to: Name


class DangerAppeared(Move, kind="loomed"):
    """A threat comes on stage, or one that was waiting starts to press."""

    threat: Threat
    pressing: bool = False
    thread: Text = ""
    """The old complication that this brings back, in words."""
    closes: tuple[Name, ...] = ()
    """The ids of loose ends that are paid for by its coming."""
    returns: Text = ""
    """The id of a loose end that stays open until a roll has met this."""
    final: bool = False
    """It is the story's last stand."""
    newcomer: Person | None = None
    """The foe, if the story has not met them yet."""


class Summoned(Move, kind="summoned"):
    foe: Person


class Withheld(Event, kind="withheld"):
    """The very dead do not return."""

    name: Name


class Slain(Move, kind="slain"):
    """A hero makes sure that a beaten foe never comes back."""

    who: Name
    name: Name


class WorldMoved(Move, kind="turned"):
    """A secret comes out, or the opposition gains. It is told, and kept as a fact."""

    text: Phrase


class SceneEndOffered(Move, kind="lulled"):
    """The storyteller proposes that the scene end."""


class Waited(Move, kind="waited"):
    """The storyteller lets the scene run: it is the players' turn."""


class Continued(Move, kind="continued"):
    """Nobody has acted, so the storyteller owes more story."""

    own: bool = False
    """The player will tell it, which counts as a correction."""


class Ticked(Move, kind="ticked"):
    """The deadline moves. The engine derives this; only in earlier revisions did a seat make it."""

    text: Text = ""
    """How that shows, if no passage has told it."""


class Climaxed(Move, kind="climaxed"):
    """This scene becomes the climax."""

    question: Phrase
    """What the roll that decides the story will answer."""
    text: Text = ""


class Chatted(Move, kind="chatted"):
    """A player and the storyteller speak outside the story. It establishes nothing."""

    text: Phrase
    answer: Text = ""
    wish: Text = ""
    """What the player has asked for from now on."""


class Interjected(Move, kind="interjected"):
    """A player at a practice table speaks to another hero, or protests. It needs no ruling."""

    who: Name
    text: Phrase
    protest: bool = False


class Debriefed(Move, kind="debriefed"):
    """What the coach said, as labelled lines. No player is shown it."""

    title: Phrase
    lines: tuple[tuple[Text, str], ...]


class Redirected(Move, kind="redirected"):
    """The player says what the story is about now. With no text, the goal stands."""

    text: Text = ""
    afresh: bool = False
    """The deadline took the old goal, so the new one has a clock of its own."""


class Corrected(Amended, kind="corrected"):
    """The player overrules the record."""


class Restored(Amended, kind="restored"):
    """The record is put back as it was before a roll that did not happen."""


class Reseeded(Move, kind="reseeded"):
    """The story branches here, and its dice come from a new seed."""

    seed: int


class Revised(Move, kind="revised"):
    """From here on, the story is played by a later revision of the rules."""

    revision: int


class Noted(Move, kind="noted"):
    text: Phrase


class Forgot(Move, kind="forgot"):
    text: Phrase
    ids: tuple[Name, ...] = ()


class Tuned(Move, kind="tuned"):
    """How the player wants the story told."""

    avoid: tuple[Phrase, ...] = ()
    tone: Text = ""
    length: Length = "usual"


class Consulted(Move, kind="consulted"):
    """A yes-or-no question is put to the dice."""

    text: Phrase
    odds: Odds = "even"
    context: Text = ""
    """Where or when it is asked, if the same words would be another question elsewhere."""
    known: Text = ""
    """The answer that it has had already, so that no die is thrown."""
    claim: bool = False
    """The storyteller asks it, of something that the player has made up."""


class Divined(Throw, kind="divined"):
    question: Phrase
    die: int
    answer: Phrase
    odds: Odds = "even"
    context: Text = ""
    claim: bool = False


class Recalled(Event, kind="recalled"):
    """The question has an answer already, and it stays true."""

    text: Phrase


class Ended(Move, kind="ended"):
    ending: Ending
    corrections: int = 0
    """How often the player overruled the record."""
    owes: bool = False
    """The storyteller owes an epilogue."""
    text: Text = ""
    """The epilogue's first words, which only earlier revisions kept here."""


class Rewound(Move, kind="rewound"):
    """The state goes back to what it was after step `to`. No die is ever taken back."""

    why: Literal["undo", "retell", "reopen", "aside", "edit", "draft"]
    to: int
