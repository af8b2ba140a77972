"""The state of a game of Risky Lives. `after` only records; the rules are in `referee`."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from solo.core import events as shared
from solo.core.characters import Person
from solo.core.events import Event, Proposition
from solo.core.game import Company, SheetView
from solo.core.stakes import Forfeit
from solo.rules.risky_lives import events as ev
from solo.rules.risky_lives.rolls import OUT_OF_DEPTH, Attempt, Contest, Going, contest
from solo.rules.risky_lives.sheet import Sheet


@dataclass(frozen=True)
class Objection:
    who: str
    wording: str | None = None
    """None until the objector has spoken; empty while the storyteller is asked for another."""
    votes: tuple[ev.Voted, ...] = ()
    offered: str = ""
    """The objector's own wording, while the storyteller weighs it."""
    forfeit: Forfeit | None = None
    """One that the storyteller offers in place of the first."""


@dataclass(frozen=True)
class Resolution:
    """A proposition on its way to a result."""

    proposition: Proposition
    characteristic: str | None
    rolls: tuple[ev.Rolled, ...] = ()
    """The hero's, and then any opponent's."""
    swapped: bool = False
    complication: shared.Suggested | None = None
    objection: Objection | None = None
    objectors: frozenset[str] = frozenset()
    """Who has objected already: to the cost, or after the roll to the complication."""

    @property
    def kept(self) -> int:
        mine = self.rolls[0]
        return mine.other if self.swapped and mine.other else mine.kept

    @property
    def standing(self) -> Contest:
        """A miss on a simple roll counts as close, since a blunder can still buy it."""
        mine, *opposed = self.rolls
        if opposed:
            return contest(mine.attempt, self.kept, opposed[0].attempt, opposed[0].kept)
        return "close" if mine.attempt.result(self.kept) == "miss" else "win"

    @property
    def wording(self) -> str:
        """What an objection would be to: the complication if there is one, or else the cost."""
        return self.complication.text if self.complication else self.proposition.cost


@dataclass(frozen=True)
class Board:
    company: Company
    scene: int = 0
    heroes: tuple[str, ...] = ()
    sheets: Mapping[str, Sheet] = field(default_factory=dict)
    foes: Mapping[str, Person] = field(default_factory=dict)
    open: Resolution | None = None
    last_settled: Proposition | None = None
    """The last one settled, until the situation changes."""
    exposed: tuple[str, str] | None = None
    """The hero and characteristic of the last roll, if it went badly and has done no damage."""
    tellings: tuple[tuple[str, Literal["training", "retirement"]], ...] = ()

    @property
    def proposition(self) -> Proposition | None:
        return self.open.proposition if self.open else None

    @property
    def resolution(self) -> Resolution:
        assert self.open is not None
        return self.open

    def players_besides(self, who: str) -> tuple[str, ...]:
        """A player whose hero is away is still at the table. A companion has no player."""
        others = (name for name in self.heroes if name != who and not self.sheets[name].retired)
        return tuple(others) if self.company.no_human_hero else ()

    def resists(self, proposition: Proposition) -> bool:
        """Named opponents roll; lesser ones are only obstacles."""
        return proposition.foe in self.foes and self.foes[proposition.foe].rank == "major"

    def attempt(self, name: str, going: Going = "with", edge: bool = False) -> Attempt:
        """The hero's roll, were it made with this characteristic."""
        proposition = self.resolution.proposition
        sheet = self.sheets[proposition.who]
        fits = name in proposition.fits or not proposition.judged
        value = sheet[name].value if fits else min(sheet[name].value, OUT_OF_DEPTH)
        return Attempt(value, going, edge, sheet.blunder > 0, bool(proposition.edge))

    def opposition(self) -> tuple[str, Attempt] | None:
        """What the opponent declares. It spends an insight as soon as it has one."""
        proposition = self.resolution.proposition
        if not self.resists(proposition):
            return None
        sheet = self.sheets[proposition.foe]
        name = next((fit for fit in proposition.foe_fits if fit in sheet.names), sheet.names[0])
        return name, Attempt(sheet[name].value, "with", sheet.insight > 0, sheet.blunder > 0)

    def view(self, who: str) -> SheetView:
        sheet = self.sheets[who]
        numbers = sheet.characteristics
        away = f"out until scene {sheet.absence.until}" if sheet.absence else ""
        condition = "retired" if sheet.retired else away
        tokens = f"insight {sheet.insight} · blunder {sheet.blunder}"
        rows = [
            (c.name, f"{c.value} (max {c.maximum})" if c.value < c.maximum else str(c.value))
            for c in numbers
        ]
        health = sum(c.value for c in numbers) / sum(c.maximum for c in numbers)
        luck = max(-3, min(3, sheet.insight - sheet.blunder)) / 12
        training = (
            sheet.absence and sheet.absence.why == "training" and sheet.absence.characteristic
        )
        return SheetView(
            traits=sheet.names,
            strengths=tuple(c.name for c in sorted(numbers, key=lambda c: -c.value)),
            status=condition or tokens,
            rows=(*rows, ("Tokens", tokens), *([("Now", condition)] if condition else [])),
            fortune=0 if sheet.retired else max(0, 0.75 * health + luck),
            present=sheet.present,
            gone=sheet.retired,
            resting=sheet.absence is not None and sheet.absence.why != "damage",
            kept={
                "characteristics": {c.name: c.maximum + (c.name == training) for c in numbers},
                "insight": sheet.insight,
                "blunder": sheet.blunder,
            },
        )

    def after(self, event: Event) -> "Board":
        board = self._after_sheet(event)
        if board.open and (moved := board._advanced(board.open, event)) is not board.open:
            board = replace(board, open=moved)
        match event:
            case shared.Posed(proposition=posed):
                nearest = next(iter(posed.fits or posed.ranked), None)
                return replace(board, open=Resolution(posed, nearest))
            case shared.Settled(proposition=settled):
                used = board.resolution.characteristic
                costly = event.verdict in ("failure", "complication")
                exposed = (settled.who, used) if used and costly else None
                return replace(board, open=None, last_settled=settled, exposed=exposed)
            case ev.Damaged():
                return replace(board, exposed=None)
            case shared.Dropped():
                return replace(board, open=None)
            case shared.SceneOpened():
                return replace(board, scene=board.scene + 1, last_settled=None, exposed=None)
            case shared.Appeared(foe=foe):
                return replace(board, foes={**board.foes, foe.name: foe}, last_settled=None)
            case shared.Recounted():
                return replace(board, tellings=board.tellings[1:])
            case ev.Created(foe=False):
                return replace(board, heroes=(*board.heroes, event.sheet.name))
            case ev.Retired():
                return replace(board, tellings=(*board.tellings, (event.who, "retirement")))
            case ev.Returned() if event.absence.why == "training":
                return replace(board, tellings=(*board.tellings, (event.who, "training")))
        return board

    def _advanced(self, now: Resolution, event: Event) -> Resolution:
        """With no other player to vote on an objector's own wording, the storyteller weighs it."""
        alone = isinstance(event, ev.Countered) and not self.players_besides(event.who)
        if isinstance(event, ev.Countered) and alone and now.proposition.forfeit:
            return replace(now, objection=Objection(event.who, "", offered=event.text))
        return _advanced(now, event)

    def _after_sheet(self, event: Event) -> "Board":
        sheets = self.sheets
        match event:
            case ev.Created(sheet=sheet):
                pass
            case ev.Rolled(spent=spent):
                sheet = sheets[event.actor].gaining(-spent.insight, -spent.blunder)
            case ev.InsightGained():
                sheet = sheets[event.who].gaining(insight=1)
            case ev.BlunderTaken():
                sheet = sheets[event.who].gaining(blunder=1)
            case ev.Discarded():
                sheet = sheets[event.who].gaining(-1, -1)
            case ev.Damaged():
                sheet = sheets[event.who].having(event.characteristic, value=event.value)
            case ev.Left():
                sheet = sheets[event.who].gaining(-event.paid).but(absence=event.absence)
            case ev.Returned():
                sheet = sheets[event.who].but(absence=None)
                name = event.absence.characteristic
                sheet = sheet.having(name, value=event.value, maximum=event.maximum)
            case ev.Retired():
                sheet = sheets[event.who].but(retired=True)
            case _:
                return self
        return replace(self, sheets={**sheets, sheet.name: sheet})


def _advanced(now: Resolution, event: Event) -> Resolution:
    match event:
        case ev.Reconsidered():
            return replace(now, characteristic=None)
        case ev.Picked():
            return replace(now, characteristic=event.characteristic)
        case ev.Rolled():
            return replace(now, rolls=(*now.rolls, event), objectors=frozenset())
        case ev.Swapped():
            return replace(now, swapped=True)
        case ev.Objected():
            return replace(
                now, objection=Objection(event.who), objectors=now.objectors | {event.who}
            )
        case shared.Refitted(fits=fits):
            refitted = now.proposition.but(fits=fits, judged=True)
            return replace(now, proposition=refitted, characteristic=next(iter(fits), None))
        case ev.Countered():
            return replace(now, objection=Objection(event.who, event.text))
        case shared.Suggested() if now.objection:
            objection = Objection(now.objection.who, event.text, forfeit=event.forfeit)
            return replace(now, objection=objection)
        case shared.Suggested():
            return replace(now, complication=event)
        case ev.Voted() if now.objection:
            votes = (*now.objection.votes, event)
            return replace(now, objection=replace(now.objection, votes=votes))
        case ev.Reworded() if now.objection:
            other = now.objection.forfeit if event.changed else None
            swap = {"forfeit": other, "harm": other.kind == "harm"} if other else {}
            now = replace(now, objection=None)
            if now.complication:
                return replace(now, complication=now.complication.but(text=event.text, **swap))
            return replace(now, proposition=now.proposition.but(cost=event.text, **swap))
    return now
