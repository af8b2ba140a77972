"""The scene that is being played: who is in it, what threatens, and how far it has got."""

from dataclasses import dataclass, field, replace
from typing import Any

from solo.core import events as shared
from solo.core.events import Event, Settled
from solo.story import changes
from solo.story import events as ev
from solo.story.scenario import Threat
from solo.story.tempo import Tempo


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
    number: int = 0
    place: str = ""
    open: bool = False
    climax: Climax | None = None
    interlude: bool = False
    people: tuple[str, ...] = ()
    foes: tuple[str, ...] = ()
    beaten: tuple[str, ...] = ()
    danger: Danger | None = None
    tempo: Tempo = field(default_factory=Tempo)
    captured: bool = False
    pursued: bool = False
    heading: str = ""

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
                new = Scene(
                    self.number + 1, event.place, True, climax, event.interlude, event.people
                )
                if self.pursued:
                    new = replace(new, danger=self.danger, foes=self.foes)
                return new._with_danger(pressing=True, provoked=False, final=False)
            case shared.SceneEnded():
                return replace(self, open=False, pursued=event.pursued)
            case ev.DangerAppeared():
                return self._loomed(event)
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
                captured = replace(self, captured=True, danger=None, foes=())
                return captured._with_tempo(won=False, leaving="")
            case ev.Closed():
                scene = self._joined(*event.people)
                for change in event.changes:
                    scene = scene._changed(change)
                return scene
            case shared.Joined(hero=hero):
                return replace(
                    self,
                    people=_without(self.people, hero.name),
                    beaten=_without(self.beaten, hero.name),
                )
            case ev.Redirected() if event.text and not (self.pressing or self.decided):
                return replace(self, danger=None, climax=None)
            case ev.Travelled():
                return replace(self, heading=event.to)
        return self

    def settled(self, result: Settled, in_time: bool) -> "Scene":
        """A danger is over once it has been met, well or badly: failure moves the story on too.

        Heroes who have kept ahead of the clock get a second try at the last stand.
        """
        scene, tempo, won = self, self.tempo, result.verdict in ("success", "complication")
        if self.climax and result.proposition.decides and result.over:
            scene = replace(self, climax=replace(self.climax, won=won))._with_tempo(turns=0)
        if not (self.danger and result.proposition.aimed):
            return scene._with_tempo(idle=tempo.idle + 1)
        if not result.over or (self.danger.final and in_time and not tempo.exchanges and not won):
            scene = scene._with_danger(pressing=True)
            return scene._with_tempo(exchanges=tempo.exchanges + 1, idle=0)
        return scene._cleared(won)._with_tempo(leaving=self.danger.threat.foe)

    def _loomed(self, event: ev.DangerAppeared) -> "Scene":
        scene = self
        if event.threat != self.threat:
            faced = self.tempo.faced + 1
            danger = Danger(f"d{self.number}-{faced}", event.threat, returns=event.returns)
            scene = replace(self, danger=danger)._with_tempo(faced=faced, exchanges=0)
        return scene._with_danger(
            pressing=event.pressing, provoked=event.pressing, final=event.final
        )

    def _changed(self, change: changes.Change) -> "Scene":
        match change:
            case changes.Entered():
                return self._joined(change.who.name)
            case changes.Stands(name=name, where="here" | "at peace"):
                return self._joined(name)
            case changes.Stands(name=name):
                beaten = _without(self.beaten, name)
                return replace(self, people=_without(self.people, name), beaten=beaten)
            case changes.Moved():
                return replace(self, place=change.name)
            case changes.Marked() if self.danger and change.id == self.danger.id:
                return self._cleared(won=False)
        return self

    def _joined(self, *names: str) -> "Scene":
        return replace(self, people=tuple(dict.fromkeys((*self.people, *names))))

    def _with_danger(self, **now: Any) -> "Scene":
        return replace(self, danger=replace(self.danger, **now)) if self.danger else self

    def _with_tempo(self, **now: Any) -> "Scene":
        return replace(self, tempo=replace(self.tempo, **now))

    def _cleared(self, won: bool) -> "Scene":
        return replace(self, danger=None)._with_tempo(idle=0, won=won)

    def _exit(self, name: str, won: bool = True) -> "Scene":
        scene = self._cleared(won) if self.threat and self.threat.foe == name else self
        return replace(scene, foes=_without(self.foes, name), people=_without(self.people, name))


def _without(names: tuple[str, ...], name: str) -> tuple[str, ...]:
    return tuple(each for each in names if each != name)
