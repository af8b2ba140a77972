"""A sitting at the terminal: run the table, show what happens, and take interruptions calmly."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress

from pydantic import ValidationError

from solo.core import events as shared
from solo.core.errors import Refusal, SoloError
from solo.core.events import Move
from solo.core.questions import Blank, Note
from solo.core.text import listed
from solo.journal.writing import DiskFailure
from solo.seats.oracle.players import Players
from solo.seats.oracle.stock import off_the_map
from solo.story import events as ev
from solo.table.display import Debrief, Heading, Prose, Said, entries
from solo.table.questions import Direct, Judge, Pace, Question, Record, Unsure, for_heroes
from solo.table.state import State
from solo.table.table import Seat, Table
from solo.table.tastes import unavoidable
from solo.table.timeline import Moment
from solo.terminal import menus, views
from solo.terminal.desk import Desk, Teacher
from solo.terminal.person import KeyboardSeat
from solo.terminal.player import Player

_REWINDS = {
    "undo": "Undone.",
    "retell": "Told again, with the same dice:",
    "reopen": "Back to the roll.",
    "aside": "",
    "edit": "Rewritten.",
    "draft": "That was a draft, or went against the dice, so it is taken back.",
}


def overhear(teacher: Teacher, moment: Moment) -> None:
    """Catch up on a saved story, so that no rule is explained twice and /why still works."""
    if isinstance(moment.event, shared.Posed):
        teacher.latest = []
    for entry in entries(moment):
        if isinstance(entry, Note):
            teacher.lessons(entry)


class _Overtaken(Exception):
    """A command has changed the story, so the question at which it was typed no longer stands."""


def _person(desk: Desk, replaying: bool) -> KeyboardSeat | None:
    """Only a storyteller's seat needs the coach, so a player does not wait for it to load."""
    if desk.state.human_storyteller:
        from solo.terminal.host import Host

        return Host(desk, None if replaying else _play_a_turn)
    return None if desk.state.setup.seating == "generate" else Player(desk)


def _play_a_turn(desk: Desk) -> bool:
    obey = desk.keyboard.obey
    try:
        return Session(desk, replaying=True).run()
    finally:
        desk.keyboard.obey, desk.screen.avoid = obey, desk.state.story.taste.avoid


class Session:
    def __init__(self, desk: Desk, replaying: bool = False) -> None:
        """If `replaying`, it lasts for one of a person's turns as storyteller."""
        self.desk, self.person = desk, _person(desk, replaying)
        self._last_turn = desk.state.story.passages_told + 1 if replaying else None
        self.table = Table(
            desk.journal.timeline, desk.journal.record, self._show, lambda: desk.lineup.credit()
        )
        self._debriefs: list[int | None] = []

    def run(self) -> bool:
        """True if the story ended, and False if the person left."""
        if not self._last_turn:
            self._welcome()
        self.desk.keyboard.obey = self._obey if self.person else None
        try:
            while self.desk.state.story.passages_told != self._last_turn:
                with suppress(_Overtaken):
                    if not self._advance():
                        break
                if not self._last_turn:
                    self._debrief()
            if self.desk.state.human_storyteller and not self._last_turn:
                self._stay_with_the_coach()
        except EOFError:
            return False
        finally:
            self.desk.keyboard.obey, self.desk.screen.avoid = None, ()
            self.desk.lineup.storyteller.give_way()
            self.desk.screen.gap()
        return True

    def _stay_with_the_coach(self) -> None:
        desk, person = self.desk, self.person
        assert person is not None
        invitation = "Ask the coach anything, or type /again TURN. Enter finishes."
        desk.screen.hint(invitation)
        with suppress(EOFError):
            while line := desk.keyboard.read("> "):
                with self._mishaps_told():
                    for move, by in person.heard(desk.state, Direct(), line):
                        self.table.commit(move, by)
                        desk.screen.hint(invitation)

    def _welcome(self) -> None:
        desk, state = self.desk, self.desk.state
        desk.screen.avoid = state.story.taste.avoid
        if aside := desk.journal.set_aside:
            desk.screen.hint(f"The journal's last line was torn, and has been set aside in {aside}")
        if state.story.scene.number:
            views.recap(desk)
            for note in desk.teacher.latest if state.board.proposition else ():
                if note.label == "DICE":
                    desk.screen.note(note)

    def _advance(self) -> bool:
        desk, before = self.desk, self.desk.state
        question, lineup = before.next(), desk.lineup
        if question is None or isinstance(question, Move):
            with suppress(KeyboardInterrupt):
                return self.table.advance(lineup.storyteller, lineup.players)
            return True
        if self.person and for_heroes(question) != before.human_storyteller:
            with self._mishaps_told():
                self.table.advance(self.person, self.person)
            return True
        try:
            self._ask(lineup.storyteller, lineup.players)
        except KeyboardInterrupt:
            if not self.person:
                raise EOFError from None
            # What had been told stands. If nothing had, the oracle answers at once.
            if desk.state is before and isinstance(question, Record | Pace):
                self._still_owed()
            elif desk.state is before:
                desk.screen.hint("Stopped." if lineup.open else "Stopped. The oracle answers.")
                with suppress(KeyboardInterrupt, Refusal):
                    self._ask(lineup.stand_in, Players())
        return True

    def _still_owed(self) -> None:
        """Stopping the prose dodges nothing that comes with it."""
        choices = [("Wait for it", ""), ("Leave", "the story is saved")]
        with suppress(KeyboardInterrupt):
            if not menus.pick(self.desk.keyboard, "The storyteller has not finished.", choices):
                return
        raise EOFError

    def _ask(self, storyteller: Seat, players: Seat) -> None:
        desk = self.desk
        try:
            with desk.waiting() if desk.lineup.connection else nullcontext():
                self.table.advance(storyteller, players)
        except Unsure as unsure:
            with suppress(KeyboardInterrupt):
                self._settle(unsure)

    def _settle(self, unsure: Unsure) -> None:
        """A player who plays on without answering gets the first choice, if that is a move.

        If it is not, their new action takes the place of the one that got no ruling.
        """
        desk, choices = self.desk, dict(unsure.choices)
        rewind = desk.journal.timeline.before_the_action("undo")
        if rewind and isinstance(desk.state.due(), Judge):
            choices["Take it back"] = rewind
        moves = list(choices.values())
        labels, passed_to = [(each, "") for each in choices], 0 if moves[0] else len(moves) - 1
        choice = moves[menus.pick(desk.keyboard, str(unsure), labels, "", True, passed_to) or 0]
        if isinstance(choice, Blank):
            try:
                choice = choice.filled(menus.ask(desk.keyboard, choice.prompt))
            except ValidationError as error:
                desk.screen.hint(_will_not_do(error))
                return
        if choice:
            self.table.commit(choice, "human" if isinstance(choice, ev.Rewound) else unsure.by)
        elif desk.lineup.connection:
            desk.lineup.connection.wake()

    def _obey(self, line: str, at_a_menu: bool) -> bool:
        """Runs a command that was typed at a menu or a prompt, which is then asked again."""
        desk, person = self.desk, self.person
        state, lineup, question = desk.state, desk.lineup, desk.state.next()
        if not (person and person.is_a_command(line, at_a_menu)):
            return False
        with self._mishaps_told():
            for move, by in person.heard(state, Direct(), line):
                self.table.commit(move, by)
        if desk.lineup is not lineup or not _still_asked(state, question, desk.state):
            raise _Overtaken
        return True

    @contextmanager
    def _mishaps_told(self) -> Iterator[None]:
        """Whatever goes wrong with something that the person typed is said, and play goes on."""
        desk = self.desk
        try:
            yield
        except KeyboardInterrupt:
            if not desk.keyboard.interactive:
                raise EOFError from None
            desk.screen.hint("Ctrl-D or /quit leaves. The story is saved as you go.")
        except SoloError as error:
            if isinstance(error, DiskFailure) and error.path == desk.journal.path:
                raise
            desk.screen.hint(str(error))
        except ValidationError as error:
            desk.screen.hint(_will_not_do(error))
        except OSError as error:
            if not error.filename:
                raise
            desk.screen.hint(f"{error.filename} cannot be used: {error.strerror}.")

    def _show(self, moment: Moment) -> None:
        desk, event = self.desk, moment.event
        typed = moment.step.by == "human"
        desk.screen.avoid = moment.after.story.taste.avoid
        if isinstance(event, ev.Tuned):
            self._confirm_tastes(moment)
        if isinstance(event, shared.Posed):
            desk.teacher.latest = []
        if isinstance(event, ev.Rewound) and desk.lineup.connection:
            desk.lineup.connection.wake()
        for entry in () if typed and isinstance(event, ev.Told) else entries(moment):
            match entry:
                case Note():
                    desk.note(entry)
                case Heading():
                    desk.screen.heading(entry.text)
                case Prose():
                    desk.screen.prose(entry.text, entry.ends)
                case Debrief():
                    desk.screen.heading(entry.text)
                    for note in entry.notes:
                        desk.screen.note(note)
                case Said() if not typed:
                    desk.screen.said(entry.who, entry.text)
        if remark := _remark(moment):
            desk.screen.hint(remark)
        last = moment.after.story.scene.number >= moment.after.setup.scenes
        if (
            moment.after.human_storyteller
            and isinstance(event, shared.SceneEnded)
            and not (last and moment.after.story.scene.number == 1)
        ):
            self._debriefs.append(moment.after.story.scene.number)
        if moment.after.human_storyteller and isinstance(event, ev.Ended):
            self._debriefs.append(None)

    def _confirm_tastes(self, moment: Moment) -> None:
        story, screen = moment.after.story, self.desk.screen
        taste, avoid = story.taste, listed(story.taste.avoid) or "nothing"
        screen.unmasked(
            f"Tone: {taste.tone or 'as it comes'}. Length: {taste.length}. Kept out: {avoid}."
        )
        new = [topic for topic in taste.avoid if topic not in moment.before.story.taste.avoid]
        if warning := unavoidable(story.scenario, new, story.goal, story.scene.place):
            screen.unmasked(warning)

    def _debrief(self) -> None:
        while self._debriefs:
            from solo.terminal.coaching import review

            review(self.desk, self._debriefs.pop(0), self.table.commit)


def _still_asked(before: State, question: Question | Move | None, now: State) -> bool:
    """A correction changes the record, from which a menu's choices may have been made."""
    was, story = before.story, now.story
    same = (was.turn, was.world, was.scene, before.board) == (
        story.turn,
        story.world,
        story.scene,
        now.board,
    )
    return same and now.next() == question


def _will_not_do(error: ValidationError) -> str:
    return f"That will not do: {error.errors()[0]['msg'].removeprefix('Value error, ')}."


def _remark(moment: Moment) -> str:
    """Words for the person at the keyboard, which are no part of a transcript."""
    state, scene = moment.after, moment.after.story.scene
    match event := moment.event:
        case ev.SceneEndOffered() if not state.setup.company.no_human_hero:
            return "The scene could end here. Press Enter to move on, or keep playing."
        case ev.Waited() if scene.decided and not (
            scene.tempo.turns or state.setup.company.no_human_hero
        ):
            return "The story is decided. Play a last moment, or press Enter for the epilogue."
        case ev.Passed() if state.human_storyteller:
            return f"{event.who} passes."
        case ev.Rewound():
            return _REWINDS[event.why]
        case shared.Joined(hero=hero) if scene.open and not state.human_storyteller:
            return f"Start a line with “{hero.name}:” to have them act."
        case ev.Amended() if state.story.carried != moment.before.story.carried:
            return f"Carrying: {listed(state.story.carried) or 'nothing'}."
        case ev.Corrected():
            return "Corrected."
        case shared.SceneOpened() if event.text and off_the_map(state.story):
            return "You are off the map. /tell says what is here; /ask and /inspire can help."
        case ev.Chatted():
            return event.answer
        case ev.Noted():
            return "Remembered."
        case ev.Forgot():
            return f"Forgotten: {event.text}"
        case shared.SceneEnded(pursued=True):
            return "The danger follows you."
    return ""
