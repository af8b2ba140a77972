"""An event as a reader meets it. The screen and every export are drawn from these."""

from dataclasses import dataclass, replace

from solo.core import events as shared
from solo.core.questions import Lesson, Note
from solo.core.text import capital, unforged
from solo.story import events as ev
from solo.table.story import Moment

ASK = Lesson("A question to the dice is one die: 4 or more is yes. The answer stays true.", "house")
DEAD = Lesson("A beaten foe may come back, but one who was finished off never does.")
CLOCK = Lesson("Each failure moves the clock. The further it gets, the dearer the ending.", "house")
THREAD = Lesson("Complications come back later in the story. /threads lists them.", "house")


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


Entry = Heading | Prose | Said | Note


def entries(moment: Moment) -> list[Entry]:
    event, after = moment.event, moment.after
    told = (*_story(moment), *after.game.describe(event, after.board))
    return [
        replace(entry, text=unforged(entry.text), who=unforged(entry.who))
        if isinstance(entry, Said)
        else replace(entry, text=unforged(entry.text))
        for entry in told
    ]


def _story(moment: Moment) -> list[Entry]:
    tale = moment.after.tale
    match event := moment.event:
        case shared.SceneOpened():
            heading = Heading(f"Scene {tale.scene}: {capital(event.place)}")
            return [heading, *[Prose(event.text, ends=event.own)] * bool(event.text)]
        case ev.Told():
            return [Prose(event.text, ends=False)]
        case ev.Closed():
            return [Prose("")]
        case ev.Loomed(threat=threat):
            return [Prose(threat.danger if event.pressing else threat.setup)]
        case ev.Turned():
            clock = tale.scenario.clock
            tick = Note("CLOCK", f"{clock.name}: {tale.clock}/{len(clock.signs)}", (CLOCK,))
            return [Prose(event.text), *[tick] * event.tick]
        case shared.Acted() | shared.Recounted() if event.text:
            return [Said(event.who, event.text)]
        case shared.Settled() if event.telling:
            return [Said(event.proposition.who, event.telling)]
        case shared.Settled() if event.complication:
            return [Note("RULE", f"A loose end: {event.complication}.", (THREAD,), kept=False)]
        case shared.Posed(proposition=posed) if moment.after.setup.company.voting:
            cost = f" If it fails: {posed.cost}." * posed.stated
            stakes = f"{posed.who} tries to {posed.goal}.{cost}"
            return [Note("RISK", stakes, kept=moment.after.refereed)]
        case ev.Slain():
            return [Note("FOE", f"{event.who} finishes off {event.name}, for good.", (DEAD,))]
        case ev.Withheld():
            return [Note("RULE", f"{capital(event.name)} is dead, and cannot return.", (DEAD,))]
        case ev.Divined():
            return [Note("DICE", f"{event.question} Rolled {event.die}: {event.answer}", (ASK,))]
        case ev.Recalled():
            return [Note("RULE", f"That is known already: {event.text}")]
        case ev.Ended() if event.text:
            return [Heading("Epilogue"), Prose(event.text)]
    return []
