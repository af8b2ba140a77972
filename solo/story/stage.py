"""The scene that is being played: who is in it, what threatens, and how far it has got."""

from dataclasses import dataclass, replace

from solo.core import events as shared
from solo.core.events import Event, Settled
from solo.story import events as ev
from solo.story.scenario import Threat


@dataclass(frozen=True)
class Stage:
    place: str = ""
    open: bool = False
    climax: bool = False
    interlude: bool = False
    people: tuple[str, ...] = ()
    foes: tuple[str, ...] = ()
    beaten: tuple[str, ...] = ()
    threat: Threat | None = None
    pressing: bool = False
    faced: int = 0
    """Threats brought on in this scene."""
    exchanges: int = 0
    """Propositions aimed at the present threat."""
    propositions: int = 0
    idle: int = 0
    """Turns that have left the threat alone, or have gone by without one."""
    result: Settled | None = None
    """The last one, until the world has answered it."""
    leaving: str = ""
    """The foe of a threat that is over."""
    provoked: bool = False
    """The threat has had a chance to strike, and has not taken it."""
    won: bool = False
    """How the last threat went."""
    lulled: bool = False
    described: bool = False
    captured: bool = False
    pursued: bool = False
    heading: str = ""

    def after(self, event: Event) -> "Stage":
        match event:
            case shared.SceneEnded():
                return replace(self, open=False, pursued=event.pursued)
            case ev.Loomed(threat=threat):
                fresh = threat != self.threat
                return replace(
                    self,
                    threat=threat,
                    pressing=event.pressing,
                    provoked=event.pressing,
                    faced=self.faced + fresh,
                    exchanges=0 if fresh else self.exchanges,
                    idle=0,
                    result=None,
                    lulled=False,
                )
            case shared.Allowed():
                return replace(self, idle=self.idle + 1, provoked=self.pressing, result=None)
            case shared.Attacked():
                return replace(self, provoked=False)
            case shared.Menaced() if self.result:
                return replace(self, result=self.result.but(telling=""))
            case shared.Appeared(foe=foe):
                beaten = _without(self.beaten, foe.name)
                return replace(self, foes=(*self.foes, foe.name), beaten=beaten)
            case shared.Beaten(name=name):
                return replace(self._exit(name), beaten=(*self.beaten, name))
            case shared.Escaped(name=name) | shared.Withdrew(name=name):
                return self._exit(name, won=not isinstance(event, shared.Withdrew))
            case ev.Slain(name=name):
                return replace(self._exit(name), beaten=_without(self.beaten, name))
            case shared.Captured():
                return replace(self, captured=True, threat=None, won=False, foes=(), leaving="")
            case ev.Turned():
                return replace(self, result=None, described=True)
            case ev.Closed():
                people = tuple(dict.fromkeys((*self.people, *event.people)))
                return replace(self, people=people, described=True)
            case ev.Lulled():
                return replace(self, lulled=True, idle=0, result=None)
            case ev.Travelled():
                return replace(self, heading=event.to)
        return self

    def settled(self, result: Settled, second_chance: bool) -> "Stage":
        """A threat is over once it has been met, well or badly: failure moves the story on too."""
        stage = replace(self, result=result, propositions=self.propositions + 1, provoked=False)
        if not (self.threat and result.proposition.aimed):
            return replace(stage, idle=self.idle + 1)
        won = result.verdict in ("success", "complication")
        if not result.over or (second_chance and not won):
            return replace(stage, exchanges=self.exchanges + 1, pressing=True, idle=0)
        return replace(stage._cleared(won), leaving=self.threat.foe)

    def _cleared(self, won: bool) -> "Stage":
        return replace(self, threat=None, pressing=False, provoked=False, idle=0, won=won)

    def _exit(self, name: str, won: bool = True) -> "Stage":
        stage = self._cleared(won) if self.threat and self.threat.foe == name else self
        return replace(stage, foes=_without(self.foes, name), people=_without(self.people, name))


def _without(names: tuple[str, ...], name: str) -> tuple[str, ...]:
    return tuple(each for each in names if each != name)
