"""An event as a reader meets it. The screen and every export are drawn from these."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from solo.core import events as shared
from solo.core.questions import Lesson, Note, at_stake
from solo.core.text import as_sentence, capital, counted, listed
from solo.story import events as ev
from solo.story.ending import blemishes
from solo.story.story import Story
from solo.table.movements import GOAL, movements
from solo.table.state import State
from solo.table.timeline import Moment

ASK = Lesson(
    "A question to the dice is one die: at even odds, 4 or more is yes. The answer stays true, "
    "but is no leverage.",
    "house",
)
DEAD = Lesson("A beaten foe may come back, but one who was finished off never does.")
CLOCK = Lesson(
    "The deadline moves when time is a roll's forfeit, or is spent freely. When it is full, the "
    "goal is lost.",
    "house",
)
THREAD = Lesson("Complications come back later in the story. /threads lists them.", "house")
AGAIN = Lesson("A goal is not rolled for again until the situation has changed.", "house")
CLAIM = Lesson("What you make up is true, unless it gives leverage: then a die says.", "house")
ENDING = Lesson(
    "A triumph is the deciding roll won in time, with no obstacle left and at most one price "
    "unpaid.",
    "house",
)
CLIMAX = Lesson(
    "The try at the last obstacle decides the ending. To put that off, do something else.",
    "house",
)
_ENDINGS = {
    "triumph": "The story ends in triumph.",
    "costly": "The story ends in a victory that cost dearly.",
    "defeat": "The story ends in defeat.",
    "open": "The story ends, with no roll to decide it.",
}


@dataclass(frozen=True)
class Heading:
    text: str


@dataclass(frozen=True)
class Prose:
    text: str
    ends: bool = True
    """Whether the paragraph ends here."""


@dataclass(frozen=True)
class Said:
    """A player's words."""

    who: str
    text: str


@dataclass(frozen=True)
class Debrief:
    text: str
    """Its title."""
    notes: tuple[Note, ...]


Shown = Heading | Prose | Said | Note | Debrief


def entries(moment: Moment) -> list[Shown]:
    event, after = moment.event, moment.after
    return [*_story(moment), *after.game.describe(event, after.board)]


def _story(moment: Moment) -> list[Shown]:
    story = moment.after.story
    match event := moment.event:
        case shared.SceneOpened():
            heading = Heading(f"Scene {story.scene.number}: {capital(event.place)}")
            return [heading, Prose(event.text, ends=event.own)] if event.text else [heading]
        case ev.Told():
            return [Prose(event.text, ends=event.ends)]
        case ev.Closed():
            return [Prose(""), *movements(event, moment.before.story, story)]
        case ev.Applied():
            return list(movements(event, moment.before.story, story))
        case shared.Refitted():
            return [
                Note("RULE", f"On the player's word, this uses {listed(event.fits) or 'no trait'}.")
            ]
        case ev.Consulted(claim=True):
            return [Note("RULE", "That is for a die to say.", (CLAIM,), kept=False)]
        case ev.DangerAppeared(threat=threat):
            return [Prose(threat.danger if event.pressing else threat.setup)]
        case shared.Attacked() if event.text:
            return [Prose(event.text)]
        case ev.Climaxed():
            return [Prose(event.text), Note("RULE", f"The climax: {event.question}", (CLIMAX,))]
        case ev.WorldMoved():
            return [Prose(event.text)]
        case ev.Ticked() if story.out_of_time or moment.step.events.count(event) == 1:
            return [*([Prose(event.text)] if event.text else []), _clock(story)]
        case shared.Acted() | shared.Recounted() if event.text:
            return [Said(event.who, event.text)]
        case ev.Interjected():
            return [Said(f"{event.who}'s player" if event.protest else event.who, event.text)]
        case ev.Debriefed():
            return [Debrief(event.title, tuple(Note(*line) for line in event.lines))]
        case shared.Posed(proposition=posed):
            return list(_posed(posed, moment.after))
        case shared.Dropped(repeated=True):
            text = "That has been tried. Change your approach, or the situation."
            return [Note("RULE", text, (AGAIN,))]
        case shared.Settled():
            return list(_settled(event))
        case ev.Slain():
            return [Note("FOE", f"{event.who} finishes off {event.name}, for good.", (DEAD,))]
        case ev.Withheld():
            return [Note("RULE", f"{capital(event.name)} is dead, and cannot return.", (DEAD,))]
        case ev.Divined():
            odds = "" if event.odds == "even" else f", as {event.odds}"
            text = f"{event.question} Rolled {event.die}{odds}: {event.answer}"
            return [Note("DICE", text, () if event.claim else (ASK,))]
        case ev.Redirected() if event.text:
            return [Note("RULE", f"A new goal: {event.text}", (GOAL,))]
        case ev.Reseeded():
            return [Note("RULE", f"The story branches here, with new dice from seed {event.seed}.")]
        case ev.Recalled():
            return [Note("RULE", f"That is known already: {event.text}")]
        case ev.Ended(owes=True):
            overruled = f" The record was corrected {counted(event.corrections, 'time')}."
            faults = (
                blemishes(story) if event.ending == "costly" and story.world.goal.obstacles else []
            )
            why = f" {as_sentence(listed(faults))}" if faults else ""
            changed = story.world.goal.scene and story.world.goal.obstacles
            why += f" The goal had become: {as_sentence(story.goal)}" if changed else ""
            text = _ENDINGS[event.ending] + why + (overruled if event.corrections else "")
            return [Note("RULE", text, (ENDING,) if faults else ()), Heading("Epilogue")]
        case ev.Ended() if event.text:
            return [Heading("Epilogue"), Prose(event.text)]
    return []


def _clock(story: Story) -> Note:
    return Note("CLOCK", f"{story.clock.name}: {story.ticks}/{len(story.clock.signs)}", (CLOCK,))


def _posed(posed: shared.Proposition, state: State) -> Iterator[Note]:
    if state.setup.company.no_human_hero:
        cost = f" If it fails: {posed.cost}." if posed.stated else ""
        kept = state.human_storyteller or posed.announce
        yield Note("RISK", f"{posed.who} tries to {posed.goal}.{cost}", kept=kept)
        yield from (replace(note, label="RISK", kept=kept) for note in at_stake(posed))
    if posed.decides:
        faults = blemishes(state.story) if posed.forfeit else []
        dear = f" A win now would be costly: {listed(faults)}." if faults else ""
        yield Note("RULE", f"This can decide the story.{dear}", (CLIMAX,))


def _settled(result: shared.Settled) -> Iterator[Shown]:
    attempt = result.proposition
    if result.telling:
        yield Said(attempt.who, result.telling)
    if attempt.announce and result.verdict != "stalemate":
        verdict = {
            "success": f"Success: {attempt.goal}."
            if result.over
            else "A hit, and the fight goes on.",
            "complication": f"Success, at a price: {attempt.goal}.",
            "failure": "Failure." if result.telling else f"Failure: {attempt.cost}.",
        }
        yield Note("RULE", verdict[result.verdict])
    if result.complication:
        yield Note("RULE", f"A loose end: {result.complication}.", (THREAD,), kept=attempt.announce)
