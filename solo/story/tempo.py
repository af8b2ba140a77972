"""How far a scene has got: what a storyteller counts in order to pace it."""

from dataclasses import dataclass, replace

from solo.core import events as shared
from solo.core.events import Event, Settled
from solo.story import events as ev

_OUTSIDE_THE_STORY = (
    ev.Noted,
    ev.Forgot,
    ev.Tuned,
    ev.Chatted,
    ev.Corrected,
    ev.Ticked,
    ev.Applied,
    ev.PlansRolled,
    shared.Refitted,
    ev.Consulted,
    ev.Divined,
    ev.Recalled,
    ev.Switched,
    ev.Debriefed,
)


@dataclass(frozen=True)
class Tempo:
    turns: int = 0
    """Actions and passes since the scene opened, or since its lull, climax or deciding roll."""
    faced: int = 0
    """Dangers brought on."""
    exchanges: int = 0
    """Propositions aimed at the latest danger."""
    propositions: int = 0
    idle: int = 0
    """Turns that have left the danger alone, or have gone by without one."""
    result: Settled | None = None
    """The last one, until the world has answered it."""
    won: bool = False
    """How the last danger went."""
    end_offered: bool = False
    offers: int = 0
    """Times that the scene's end has been offered."""
    described: bool = False
    stirred: bool = False
    """Something has happened that the storyteller has not yet paced."""
    paced: bool = False
    """The storyteller has handed over to the players, and nothing has happened since."""

    def after(self, event: Event) -> "Tempo":
        if isinstance(event, _OUTSIDE_THE_STORY):
            return self
        now = replace(self, paced=False) if self.paced else self
        match event:
            case ev.Waited():
                return replace(now, paced=True, stirred=False)
            case shared.Acted() | ev.Passed():
                return replace(now, turns=now.turns + 1)
            case shared.Allowed() | ev.Continued():
                return replace(now, idle=now.idle + 1, result=None, stirred=True)
            case shared.Settled():
                return replace(now, result=event, propositions=now.propositions + 1, stirred=True)
            case shared.Attacked():
                return replace(now, stirred=False)
            case ev.DangerAppeared():
                return replace(now, idle=0, result=None, end_offered=False, stirred=False)
            case ev.Climaxed():
                return replace(now, turns=0, end_offered=False, stirred=False)
            case ev.SceneEndOffered():
                now = replace(now, offers=now.offers + 1)
                return replace(now, turns=0, idle=0, result=None, end_offered=True, stirred=False)
            case ev.WorldMoved():
                return replace(now, result=None, described=True)
            case ev.Closed():
                return replace(now, described=True)
        return now
