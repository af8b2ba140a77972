"""The scene that is being played: who is in it, what threatens, and how far it has got."""

from dataclasses import dataclass, field, replace
from typing import Any

from solo.core import events as shared
from solo.core.events import Event, Settled
from solo.story import events as ev
from solo.story.scenario import Threat
from solo.story.tempo import Tempo
from solo.story.world import World


@dataclass(frozen=True)
class Danger:
    """A threat that is on stage."""

    id: str
    threat: Threat
    pressing: bool = False
    provoked: bool = False
    """It has had a chance to strike, and has not taken it."""
    final: bool = False
    returns: str = ""
    """The id of the loose end that it brings back."""


@dataclass(frozen=True)
class Climax:
    question: str = ""
    won: bool | None = None
    """How the roll that answers the question went, once there has been one."""


@dataclass(frozen=True)
class Scene:
    """People are given by name, as a game's board has them."""

    number: int = 0
    place: str = ""
    open: bool = False
    climax: Climax | None = None
    interlude: bool = False
    people: tuple[str, ...] = ()
    foes: tuple[str, ...] = ()
    beaten: tuple[str, ...] = ()
    leaving: tuple[shared.Withdrew, ...] = ()
    """For each foe whom a passage has taken out of the conflict, the move that upkeep will make."""
    danger: Danger | None = None
    tempo: Tempo = field(default_factory=Tempo)
    captured: bool = False
    pursued: bool = False
    heading: str = ""
    """Where the player has said that the next scene is."""
    chosen: bool = False
    """The player said where this one is."""
    claimed: bool = False
    """Something that the player made up has gone to a die in it."""

    @property
    def threat(self) -> Threat | None:
        return self.danger.threat if self.danger else None

    @property
    def pressing(self) -> bool:
        return bool(self.danger and self.danger.pressing)

    @property
    def decided(self) -> bool:
        return self.climax is not None and self.climax.won is not None

    def after(self, event: Event) -> "Scene":
        tempo = self.tempo.after(event)
        return (self if tempo is self.tempo else replace(self, tempo=tempo))._after(event)

    def _after(self, event: Event) -> "Scene":
        match event:
            case shared.SceneOpened():
                climax = Climax() if event.climax else None
                new = Scene(self.number + 1, event.place, True, climax, event.interlude)
                new = replace(new, people=event.people, chosen=bool(self.heading))
                if self.pursued:
                    new = replace(new, danger=self.danger, foes=self.foes)
                return new._with_danger(pressing=True, provoked=False, final=False)
            case shared.SceneEnded():
                return replace(self, open=False, pursued=event.pursued)
            case ev.DangerAppeared():
                return self._endangered(event)
            case ev.Climaxed():
                return replace(self, climax=Climax(event.question))
            case shared.Allowed():
                return self._with_danger(provoked=self.pressing)
            case shared.Attacked() | shared.Settled():
                return self._with_danger(provoked=False)
            case shared.Appeared(foe=foe):
                beaten = _without(self.beaten, foe.name)
                return replace(self, foes=(*self.foes, foe.name), beaten=beaten)
            case shared.Beaten(name=name):
                return replace(self._exit(name), beaten=(*self.beaten, name))
            case shared.Withdrew(name=name, stays=True):
                return self._exit(name, won=False)._joined(name)
            case shared.Escaped(name=name) | shared.Withdrew(name=name):
                return self._exit(name, won=isinstance(event, shared.Escaped))
            case ev.Slain(name=name):
                return replace(self._exit(name), beaten=_without(self.beaten, name))
            case shared.Captured():
                scene = self if self.decided else self._decided(won=False)
                return replace(scene._cleared(won=False), captured=True, foes=(), leaving=())
            case ev.Amended():
                return self._amended(event)
            case ev.Redirected() if event.afresh or (
                event.text and not (self.pressing or self.decided)
            ):
                return replace(self, danger=None, climax=None)
            case ev.Consulted(claim=True):
                return replace(self, claimed=True)
            case ev.Travelled():
                return replace(self, heading=event.to)
        return self

    def settled(self, result: Settled, in_time: bool) -> "Scene":
        """A danger is over once it has been met, well or badly: failure moves the story on too.

        At a last stand with no forfeit, heroes who have kept ahead of the clock get a second try.
        """
        tempo, met = self.tempo, self.danger if result.proposition.aimed else None
        final = met is not None and met.final
        spared = final and in_time and not (result.proposition.forfeit or tempo.exchanges)
        goes_on = not result.over or (spared and not result.won)
        decides = (result.proposition.decides or final) and not goes_on
        scene = self.deciding(result.won) if decides else self
        if not met:
            return scene._with_tempo(idle=tempo.idle + 1)
        if goes_on:
            return scene._with_danger(pressing=True)._with_tempo(
                exchanges=tempo.exchanges + 1, idle=0
            )
        return scene._cleared(result.won)

    def deciding(self, won: bool) -> "Scene":
        """The last obstacle makes a climax of whatever scene it is met in."""
        return replace(self, climax=self.climax or Climax())._decided(won)

    def following(self, before: World, after: World) -> "Scene":
        """With any new name that the record gives someone, and without those it no longer has."""

        def now(names: tuple[str, ...]) -> tuple[str, ...]:
            members = (after.get(before.cast[name].id) for name in names if name in before.cast)
            return tuple(member.label for member in members if member)

        return replace(self, people=now(self.people), beaten=now(self.beaten))

    def _endangered(self, event: ev.DangerAppeared) -> "Scene":
        scene = self
        if event.threat != self.threat:
            faced = self.tempo.faced + 1
            danger = Danger(f"d{self.number}-{faced}", event.threat, returns=event.returns)
            scene = replace(self, danger=danger)._with_tempo(faced=faced, exchanges=0)
        return scene._with_danger(
            pressing=event.pressing, provoked=event.pressing, final=event.final
        )

    def _amended(self, event: ev.Amended) -> "Scene":
        scene = self._cleared(won=False) if event.ends_danger else self
        scene = scene._joined(*event.arrived, *event.calmed)
        foes = (name for name in (*event.left, *event.calmed) if name in self.foes)
        return replace(
            scene,
            place=event.place or self.place,
            people=_without(scene.people, *event.left),
            beaten=_without(self.beaten, *event.left),
            leaving=(
                *self.leaving,
                *(shared.Withdrew(name=n, stays=n in event.calmed) for n in foes),
            ),
        )

    def _joined(self, *names: str) -> "Scene":
        return replace(self, people=tuple(dict.fromkeys((*self.people, *names))))

    def _with_danger(self, **now: Any) -> "Scene":
        return replace(self, danger=replace(self.danger, **now)) if self.danger else self

    def _with_tempo(self, **now: Any) -> "Scene":
        return replace(self, tempo=replace(self.tempo, **now))

    def _cleared(self, won: bool) -> "Scene":
        return replace(self, danger=None)._with_tempo(idle=0, won=won)

    def _decided(self, won: bool) -> "Scene":
        if not self.climax:
            return self
        return replace(self, climax=replace(self.climax, won=won))._with_tempo(turns=0)

    def _exit(self, name: str, won: bool = True) -> "Scene":
        """A danger goes with its foe, and the last stand is then won or lost."""
        scene = self
        if self.danger and self.danger.threat.foe == name:
            scene = (self._decided(won) if self.danger.final else self)._cleared(won)
        leaving = tuple(each for each in self.leaving if each.name != name)
        foes, people = _without(self.foes, name), _without(self.people, name)
        return replace(scene, foes=foes, people=people, leaving=leaving)


def _without(names: tuple[str, ...], *gone: str) -> tuple[str, ...]:
    return tuple(each for each in names if each not in gone)
