"""A sitting at the terminal: run the table, show what happens, and take interruptions calmly."""

from contextlib import suppress

from solo.core import events as shared
from solo.core.errors import Refusal, SoloError
from solo.core.events import Move
from solo.core.questions import Note
from solo.core.text import listed
from solo.journal.writing import DiskFailure
from solo.seats.players import Players
from solo.seats.storyteller import Storyteller
from solo.story import events as ev
from solo.table.entries import Heading, Prose, Said, entries
from solo.table.state import State
from solo.table.story import Moment
from solo.table.table import Seat, Table, for_heroes
from solo.terminal import views
from solo.terminal.desk import Desk, Teacher
from solo.terminal.player import Player

_REWINDS = {
    "undo": "Undone.",
    "retell": "Told again, with the same dice:",
    "reopen": "Back to the roll.",
}


def overhear(teacher: Teacher, moment: Moment) -> None:
    """Catch up on a saved story, so that no rule is explained twice and /why still works."""
    if isinstance(moment.event, shared.Posed):
        teacher.latest = []
    for entry in entries(moment):
        if isinstance(entry, Note):
            teacher.lessons(entry)


def _person(desk: Desk) -> Seat | None:
    """Only a storyteller's seat needs the coach, so a player does not wait for it to load."""
    if desk.state.refereed:
        from solo.terminal.host import Host

        return Host(desk)
    return None if desk.state.setup.seating == "generate" else Player(desk)


class Session:
    def __init__(self, desk: Desk) -> None:
        self.desk, self.person = desk, _person(desk)
        refereed = desk.state.refereed
        self.table = Table(
            desk.journal.story,
            storyteller=self.person if refereed and self.person else desk.storyteller,
            heroes=self.person if self.person and not refereed else desk.players,
            record=desk.journal.record,
            show=self._show,
        )
        self._debriefs: list[int | None] = []

    def run(self) -> bool:
        """True if the story ended, and False if the person left."""
        self._welcome()
        try:
            while self._advance():
                self._debrief()
        except EOFError:
            return False
        finally:
            self.desk.storyteller.give_way()
            self.desk.screen.gap()
        return True

    def _welcome(self) -> None:
        desk, state = self.desk, self.desk.state
        if aside := desk.journal.set_aside:
            desk.screen.hint(f"The journal's last line was torn, and has been set aside in {aside}")
        if state.tale.scene:
            views.recap(desk)
            for note in desk.teacher.latest if state.board.proposition else ():
                if note.label == "DICE":
                    desk.screen.note(note)

    def _advance(self) -> bool:
        desk, question = self.desk, self.desk.state.next()
        if question is None or isinstance(question, Move):
            with suppress(KeyboardInterrupt):
                return self.table.advance()
            return True
        heroes = for_heroes(question)
        persons = (self.table.heroes if heroes else self.table.storyteller) is self.person
        before = desk.state
        try:
            if persons or not desk.storyteller.voice:
                return self.table.advance()
            with desk.keyboard.muted(), desk.screen.waiting():
                return self.table.advance()
        except KeyboardInterrupt:
            self._interrupted(persons, before, Players() if heroes else Storyteller())
        except SoloError as error:
            if not persons or (isinstance(error, DiskFailure) and error.path == desk.journal.path):
                raise
            desk.screen.hint(str(error))
        return True

    def _interrupted(self, persons: bool, before: State, oracle: Seat) -> None:
        """What had been told stands. If nothing had, the oracle answers at once."""
        if not self.person or (not self.desk.keyboard.interactive and persons):
            raise EOFError
        if persons:
            self.desk.screen.hint("Ctrl-D or /quit leaves. The story is saved as you go.")
        elif self.desk.state is before:
            self.desk.screen.hint("Stopped. The oracle answers this one.")
            with suppress(KeyboardInterrupt, Refusal):
                self.table.advance(stand_in=oracle)

    def _show(self, moment: Moment) -> None:
        desk, event = self.desk, moment.event
        typed = moment.step.by == "human"
        if isinstance(event, shared.Posed):
            desk.teacher.latest = []
        if isinstance(event, ev.Rewound) and desk.storyteller.voice:
            desk.storyteller.voice.wake()
        for entry in () if typed and isinstance(event, ev.Told) else entries(moment):
            match entry:
                case Note():
                    desk.note(entry)
                case Heading():
                    desk.screen.heading(entry.text)
                case Prose():
                    desk.screen.prose(entry.text, entry.ends)
                case Said() if not typed:
                    desk.screen.said(entry.who, entry.text)
        if remark := _remark(moment):
            desk.screen.hint(remark)
        last = moment.after.tale.scene >= moment.after.setup.scenes
        if (
            moment.after.refereed
            and isinstance(event, shared.SceneEnded)
            and not (last and moment.after.tale.scene == 1)
        ):
            self._debriefs.append(moment.after.tale.scene)
        if moment.after.refereed and isinstance(event, ev.Ended):
            self._debriefs.append(None)

    def _debrief(self) -> None:
        while self._debriefs:
            from solo.terminal.prompting import review

            review(self.desk, self._debriefs.pop(0))


def _remark(moment: Moment) -> str:
    """Words for the person at the keyboard, which are no part of a transcript."""
    state = moment.after
    match event := moment.event:
        case ev.Lulled() if not state.setup.company.voting:
            return "The scene could end here. Press Enter to move on, or keep playing."
        case ev.Passed() if state.refereed:
            return f"{event.who} passes."
        case ev.Rewound():
            return _REWINDS[event.why]
        case ev.Noted():
            return "Remembered."
        case ev.Forgot():
            return f"Forgotten: {event.text}"
        case ev.Tuned():
            avoid = listed(event.avoid) or "nothing"
            return (
                f"Tone: {event.tone or 'as it comes'}. Length: {event.length}. Kept out: {avoid}."
            )
        case shared.SceneEnded(pursued=True):
            return "The danger follows you."
    return ""
