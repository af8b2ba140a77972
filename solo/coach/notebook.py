"""Findings and counts from a practice journal. It uses no model, and never blames for dice."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from solo.core import events as shared
from solo.core.english import is_question, keywords, mentions
from solo.core.events import Proposition, Settled
from solo.core.game import Mark
from solo.seats.guided.checks import NEGATION, raises_the_dead
from solo.seats.oracle import lapses
from solo.story import events as ev
from solo.story.review import Utterance
from solo.table.display import Debrief, Said, entries
from solo.table.timeline import Moment

_NOTHING = re.compile(
    r"(?i)\b(?:nothing (?:\w+ ){0,2}(?:happens?|changes?|bad|much|at all)|try again|no effect|"
    r"no big deal|(?:it'?s|is|all) fine|no (?:real )?(?:cost|problem|consequence|harm))\b|"
    r"^(?:nothing|none)\W*$"
)
_MERELY = keywords("fail miss work doesn't didn't nope sorry happen bad luck")


_ROLLED_DRILLS = (
    "to-roll",
    "stakes",
    "complication",
    "failing-forward",
    "specialists",
    "clever-plan",
)
"""Those whose model answers call a roll for each risky cue."""
_LAPSES = {
    "verdict": "That seems to overturn what the dice gave {who}.",
    "plans": "That seems to block {who}'s plan, with no roll.",
    "agency": "That seems to decide what {who} feels or does.",
    "limelight": "Someone of yours seems to solve it for the heroes.",
}


def _stuck(text: str, result: Settled) -> bool:
    news = keywords(text) - keywords(f"{result.proposition.action} {result.proposition.who}")
    return bool(_NOTHING.search(text)) or len(news - _MERELY) < 3


@dataclass(frozen=True)
class Finding:
    skill: str
    good: bool
    turn: int
    quote: str
    """The person's own words, then or just before."""
    what: str
    better: str = ""
    """A line that would have served at that moment."""
    guessed: bool = False
    """Whether this was guessed from a word pattern. A model's review replaces such findings."""


@dataclass
class Notebook:
    findings: list[Finding] = field(default_factory=list)
    spotlight: Counter[str] = field(default_factory=Counter)
    counts: Counter[Mark] = field(default_factory=Counter)
    narration: list[str] = field(default_factory=list)
    lines: list[Utterance] = field(default_factory=list)
    unjudged: Counter[str] = field(default_factory=Counter)
    """How often each skill was used in free text, whose quality needs a model to judge."""
    restraint: dict[str, str] = field(default_factory=dict)
    """By skill, what was rightly left undone. It has no words to quote, so it is only a fact."""
    unreadable: int = 0
    _turn: int = 0
    _words: str = ""
    _duel: bool = False
    _quiet: list[str] = field(default_factory=list)
    _dead: list[str] = field(default_factory=list)

    @classmethod
    def of(cls, moments: Iterable[Moment], scene: int | None = None) -> "Notebook":
        book = cls()
        for moment in moments:
            book._turn = moment.before.story.passages_told + 1
            if scene in (None, max(1, moment.after.story.scene.number)):
                book._note(moment)
        book._sum_up()
        return book

    def _find(self, skill: str, good: bool, what: str) -> None:
        """Praise is given its words later, by `_sum_up`, as they may not have been said yet."""
        self.findings.append(Finding(skill, good, self._turn, "" if good else self._words, what))

    def _guess(self, skill: str, what: str) -> None:
        self.findings.append(Finding(skill, False, self._turn, self._words, what, guessed=True))

    def _used(self, skill: str, text: str) -> None:
        self.unjudged[skill] += 1
        self.unreadable += lapses.unreadable(text)

    def _write_down(self, moment: Moment) -> None:
        event, turn, own = moment.event, self._turn, moment.step.by == "human"
        if own and isinstance(event, shared.Posed) and event.proposition.stated:
            label = "The storyteller calls a roll, and says that failure will cost"
            self.lines.append(Utterance(turn, "storyteller", label, event.proposition.cost))
        elif own and isinstance(event, shared.Suggested):
            label = "The storyteller offers, as the price"
            self.lines.append(Utterance(turn, "storyteller", label, event.text))
        elif isinstance(event, shared.Settled):
            price = f", at the price that {event.complication}" if event.complication else ""
            result = f"{event.proposition.who}: {'success' if price else event.verdict}{price}"
            label = "The dice have decided, for"
            self.lines.append(Utterance(turn, "engine", label, result, event.won))
        for entry in entries(moment) if moment.after.story.scene.number else ():
            if isinstance(entry, Said):
                self.lines.append(Utterance(turn, "player", entry.who, entry.text))
            elif own and isinstance(event, ev.Told):
                self.lines.append(Utterance(turn, "storyteller", "The storyteller", event.text))
            elif entry.text and not isinstance(entry, Debrief):
                self.lines.append(Utterance(turn, "engine", "The engine", entry.text))

    def _note(self, moment: Moment) -> None:
        event, before, story = moment.event, moment.before, moment.after.story
        own = moment.step.by == "human"
        self._write_down(moment)
        if own and not isinstance(event, ev.Debriefed) and (text := getattr(event, "text", "")):
            self._words = text
        self.spotlight.update(dict.fromkeys((hero.name for hero in story.heroes), 0))
        self._quiet = [hero.name for hero in story.heroes if hero.style == "quiet"]
        self._dead = story.world.dead
        match event:
            case shared.Acted(who=who):
                self.spotlight[who] += 1
                self._duel = False
                if who in self._quiet and mentions(self._words, who):
                    what = f"You turned to {who}, and {who} took a turn."
                    self.findings.append(
                        Finding("quiet-player", True, self._turn - 1, self._words, what)
                    )
            case shared.Posed(proposition=posed) if own:
                self._called(moment, posed)
            case shared.Allowed() if before.story.pending:
                self.counts[Mark.WAIVED] += 1
                self._judged(moment, before.story.pending.text, rolled=False)
            case shared.Suggested() if own and before.board.proposition:
                self._offered(moment, event.text, before.board.proposition)
            case ev.Told() if own:
                self._told(moment, event.text)
            case ev.Withheld():
                self.counts[Mark.RAISING_THE_DEAD] += 1
                self._find("dead-villain", False, f"You tried to bring back {event.name}.")
            case shared.Attacked() if self._duel:
                self._find("specialists", False, f"You rolled for {event.foe} as well as the hero.")
        for mark in before.game.marks(event, before.board):
            self.counts[mark] += 1
            self._marked(mark)

    def _called(self, moment: Moment, posed: Proposition) -> None:
        self.counts[Mark.CALLED] += 1
        if posed.stated:
            self._words = posed.cost
            self._used("stakes", posed.cost)
            if _NOTHING.search(posed.cost):
                self._guess("stakes", "That seems to cost the hero nothing.")
        else:
            self.counts[Mark.NO_STAKES] += 1
            self._find("stakes", False, f"{posed.who} had to roll without knowing the cost.")
        self._judged(moment, posed.action, rolled=True)

    def _judged(self, moment: Moment, action: str, rolled: bool) -> None:
        """Judge the choice to roll or not, where the right choice is known.

        A drill says which actions are risky, and a question never deserves a roll.
        """
        drill = moment.after.setup.drill
        cues = drill.cues if drill and drill.name in _ROLLED_DRILLS else ()
        risky = next((cue.risky for cue in cues if cue.text == action), None)
        if drill and drill.name != "to-roll" and risky and rolled:
            return  # The drill's brief said to roll, so there is nothing in that to praise.
        if risky is None and rolled and is_question(action):
            risky = False
        if risky is not None:
            did = "called a roll for" if rolled else "needed no roll for"
            kind = "was in real doubt" if risky else "had nothing at stake"
            self._find("to-roll", risky == rolled, f"You {did} “{action}”, which {kind}.")

    def _offered(self, moment: Moment, text: str, attempt: Proposition) -> None:
        if getattr(moment.before.due(), "what", "") != "complication":
            return
        self._used("complication", text)
        undone = re.search(NEGATION, text) and keywords(text) & keywords(attempt.goal)
        if undone or re.search(r"(?i)\byou fail\b", text):
            self._guess("complication", "That seems to take back the success that it pays for.")
        elif _NOTHING.search(text):
            self._guess("complication", "That seems to cost the hero nothing.")

    def _told(self, moment: Moment, text: str) -> None:
        self.narration.append(text)
        result = beat.result if (beat := moment.before.story.owed) else None
        failed = result is not None and result.verdict == "failure"
        self._used("failing-forward" if failed else "description", text)
        if lapse := lapses.latest(moment.after):
            self._guess(lapse.craft, _LAPSES[lapse.craft].format(who=lapse.who))
        elif result and failed and _stuck(text, result):
            self._guess("failing-forward", "The failure seems to leave things as they were.")
        if name := raises_the_dead(text, self._dead):
            self.counts[Mark.RAISING_THE_DEAD] += 1
            self._guess("dead-villain", f"Your narration seems to have {name} alive again.")

    def _marked(self, mark: Mark) -> None:
        match mark:
            case Mark.ROLL_AGAINST_A_MINOR:
                self._find("to-roll", False, "You called a roll to beat a lone minor foe.")
            case Mark.SPECIALISTS_OPPOSED:
                self._duel = True
            case Mark.ADVANTAGE_GRANTED:
                self._find("clever-plan", True, "You gave advantage for a player's idea.")
            case Mark.ADVANTAGE_DENIED:
                self._find("clever-plan", False, "A player worked for an edge, and did not get it.")
            case Mark.BLOW_AT_A_HERO_WHO_NEEDS_HELP:
                self._find("wipe-out", False, "You went after a hero who was one blow from out.")
            case Mark.HARM_WITHOUT_CONSENT:
                self._find("consent", False, "You told of lasting harm before the player agreed.")
            case Mark.CONSENT_ASKED:
                self._find("consent", True, "You asked the player first.")

    def _sum_up(self) -> None:
        """Add the findings that need the whole session: things rightly, or wrongly, left undone."""
        faulted = {finding.skill for finding in self.findings if not finding.good}
        restraint = {
            "specialists": (
                self.counts[Mark.SPECIALISTS_OPPOSED],
                "One roll settled each exchange.",
            ),
            "wipe-out": (
                self.counts[Mark.NEAR_WIPE_OUT],
                "The party was nearly down, and you eased off.",
            ),
            "dead-villain": (self._dead, "You brought nobody back from the dead."),
        }
        for skill, (arose, what) in restraint.items():
            if arose and self.narration and skill not in faulted:
                self.restraint[skill] = what
        own = [line for line in self.lines if line.speaker == "storyteller"]
        said = {line.turn: line.text for line in reversed(own)}
        worded = (
            replace(each, quote=said.get(each.turn, ""))
            if not each.quote or each.skill == "to-roll"
            else each
            for each in self.findings
        )
        self.findings = [each for each in worded if each.quote or not each.good]
        turns = self.spotlight.total()
        for who, count in self.spotlight.items():
            if not count and turns > len(self.spotlight):
                self._find("quiet-player", False, f"{who} had none of the {turns} turns.")
