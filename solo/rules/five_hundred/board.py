"""The state of a game of Five Hundred. `after` only records; the rules are in `referee`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from solo.core import events as shared
from solo.core.characters import Person
from solo.core.events import Event, Proposition
from solo.core.game import Company, SheetView
from solo.rules.five_hundred import events as ev
from solo.rules.five_hundred.rolls import Standing
from solo.rules.five_hundred.sheet import TAKEN_OUT, Sheet

PRESSURE = 4
"""The hits on a major foe at which the storyteller must end the fight or change it."""


@dataclass(frozen=True)
class Foe:
    person: Person
    hits: int = 0

    def falls_to(self, attack: Proposition) -> bool:
        if self.person.rank == "mob":
            return attack.exploits or self.hits + 1 >= self.person.size
        return self.person.rank == "minor" or attack.exploits


@dataclass(frozen=True)
class Challenge:
    """A proposition on its way to a result."""

    proposition: Proposition
    phase: Literal["posed", "disputing", "succeeded", "failed"] = "posed"
    disputed: bool = False
    pleaded: bool = False
    roll: ev.Rolled | None = None
    overruled: bool = False


def first_of(fits: Sequence[str], areas: Sequence[str]) -> str:
    return next((area for area in fits if area in areas), "")


@dataclass(frozen=True)
class Board:
    company: Company
    sheets: Mapping[str, Sheet] = field(default_factory=dict)
    foes: Mapping[str, Foe] = field(default_factory=dict)
    open: Challenge | None = None
    plea: ev.Claimed | ev.Pleaded | None = None
    menace: shared.Menaced | None = None
    tellings: tuple[tuple[str, Literal["strike", "narrator"]], ...] = ()
    landed: bool = False
    """A blow has landed in this exchange, on either side."""
    attackers: frozenset[str] = frozenset()
    """The foes who have rolled in this exchange. A miss is not rolled again."""

    @property
    def proposition(self) -> Proposition | None:
        return self.open.proposition if self.open else None

    @property
    def challenge(self) -> Challenge:
        assert self.open is not None
        return self.open

    @property
    def target(self) -> Foe | None:
        """The foe whom the open proposition attacks, if it is an attack."""
        proposition = self.challenge.proposition
        return self.foes.get(proposition.foe) if proposition.attack else None

    def standing(self) -> Standing:
        proposition = self.challenge.proposition
        sheet, foe = self.sheets[proposition.who], self.foes.get(proposition.foe)
        return Standing(
            specialty=first_of(proposition.fits, sheet.specialties),
            weakness=first_of(proposition.fits, sheet.weaknesses),
            advantage=proposition.advantage or sheet.advantage,
            foe_specialty=first_of(proposition.foe_fits, foe.person.good_at) if foe else "",
            foe_weakness=first_of(proposition.foe_fits, foe.person.bad_at) if foe else "",
        )

    def foe_standing(self, attack: shared.Attacked) -> Standing:
        """The same sum from the other side, so here the hero is the foe."""
        person, sheet = self.foes[attack.foe].person, self.sheets[attack.who]
        return Standing(
            specialty=first_of(attack.foe_fits, person.good_at),
            weakness=first_of(attack.foe_fits, person.bad_at),
            foe_specialty=first_of(attack.fits, sheet.specialties),
            foe_weakness=first_of(attack.fits, sheet.weaknesses),
        )

    def can_attack(self, name: str) -> bool:
        """Once in an exchange, and never a lone minor foe."""
        minor = self.foes[name].person.rank == "minor"
        return not (minor or self.landed or name in self.attackers)

    def view(self, who: str) -> SheetView:
        sheet = self.sheets[who]
        strikes = "strikes 3/3, needs help" if sheet.strikes == 3 else f"strikes {sheet.strikes}/3"
        status = "dead" if sheet.dead else "taken out" if sheet.out else strikes
        rows = {
            "Good at": ", ".join(sheet.specialties),
            "Bad at": ", ".join(sheet.weaknesses),
            "Now": status,
            "Advantage": sheet.advantage,
            "Scars": "; ".join(sheet.scars),
        }
        return SheetView(
            traits=sheet.areas,
            strengths=sheet.specialties,
            status=f"{status} · advantage" if sheet.advantage else status,
            rows=tuple(row for row in rows.items() if row[1]),
            fortune=1 - sheet.strikes / TAKEN_OUT if sheet.present else 0,
            present=sheet.present,
            gone=sheet.dead,
            scars=sheet.scars,
            kept=sheet.model_dump(mode="json", include={"specialties", "weaknesses", "scars"}),
        )

    def after(self, event: Event) -> "Board":
        return self._after_challenge(event)._after_heroes(event)._after_foes(event)

    def _with(self, **changes: Any) -> "Board":
        return replace(self, open=replace(self.challenge, **changes))

    def _new_exchange(self) -> "Board":
        return replace(self, landed=False, attackers=frozenset())

    def _after_challenge(self, event: Event) -> "Board":
        match event:
            case shared.Posed():
                return replace(self._new_exchange(), open=Challenge(event.proposition))
            case shared.Acted() | shared.SceneOpened():
                return self._new_exchange()
            case shared.Settled() | shared.Dropped():
                return replace(self, open=None)
            case shared.Refitted():
                return self._with(proposition=self.challenge.proposition.but(fits=event.fits))
            case ev.Disputed():
                return self._with(phase="disputing", disputed=True)
            case ev.Claimed():
                return replace(self._with(phase="posed"), plea=event)
            case ev.Pleaded():
                return replace(self._with(pleaded=True) if self.open else self, plea=event)
            case ev.Ruled(granted=True) if isinstance(self.plea, ev.Claimed):
                fits = (self.plea.area,) if self.plea.area else ()
                claimed = self._with(proposition=self.challenge.proposition.but(fits=fits))
                return replace(claimed, plea=None)
            case ev.Ruled():
                return replace(self, plea=None)
            case ev.Rolled() if self.open:
                phase = "succeeded" if event.result == "success" else "failed"
                return self._with(roll=event, phase=phase)._sheet(event.actor, advantage="")
            case ev.Rolled():
                return replace(self, attackers=self.attackers | {event.actor})
            case ev.ChoseToFail():
                return self._with(phase="failed")
            case ev.Overruled():
                phase = "failed" if self.challenge.phase == "succeeded" else "succeeded"
                return self._with(phase=phase, overruled=True)
        return self

    def _sheet(self, who: str, **changes: Any) -> "Board":
        return replace(self, sheets={**self.sheets, who: self.sheets[who].but(**changes)})

    def _everyone(self, **changes: Any) -> "Board":
        return replace(self, sheets={who: s.but(**changes) for who, s in self.sheets.items()})

    def _after_heroes(self, event: Event) -> "Board":
        match event:
            case ev.Created(sheet=sheet):
                return replace(self, sheets={**self.sheets, sheet.name: sheet})
            case ev.Advantaged():
                return self._sheet(event.who, advantage=event.reason)
            case ev.Struck(who=who, strikes=strikes):
                tellings = (*self.tellings, (who, "strike")) if event.untold else self.tellings
                struck = self._sheet(who, strikes=strikes, out=strikes >= TAKEN_OUT)
                return replace(struck, landed=True, tellings=tellings)
            case ev.Eased() | ev.Returned():
                return self._sheet(event.who, strikes=event.strikes, out=False)
            case ev.Calmed():
                return self._everyone(strikes=0)
            case shared.SceneEnded():
                return self._everyone(advantage="")
            case ev.Spotlit():
                return replace(self, tellings=(*self.tellings, (event.who, "narrator")))
            case shared.Recounted():
                return replace(self, tellings=self.tellings[1:])
            case shared.Menaced():
                return replace(self, menace=event)
            case ev.Consented():
                return replace(self, menace=None)
            case ev.Maimed():
                return self._sheet(event.who, scars=(*self.sheets[event.who].scars, event.text))
            case ev.Died():
                return self._sheet(event.who, dead=True)
        return self

    def _after_foes(self, event: Event) -> "Board":
        match event:
            case shared.Appeared(foe=person):
                return replace(self, foes={**self.foes, person.name: Foe(person)})
            case ev.Hit(name=name):
                hit = replace(self.foes[name], hits=event.hits)
                return replace(self, foes={**self.foes, name: hit}, landed=True)
            case shared.Beaten() | shared.Escaped() | shared.Withdrew():
                return replace(self, foes={n: f for n, f in self.foes.items() if n != event.name})
            case shared.SceneEnded(pursued=False) | shared.Captured():
                return replace(self, foes={})
        return self
