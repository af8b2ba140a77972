"""Why an action cannot work as tried, in the oracle's words."""

from solo.core.english import keywords
from solo.core.stakes import Prize
from solo.seats.oracle import staking
from solo.seats.oracle.deed import Deed
from solo.seats.oracle.phrases import phrase
from solo.story.stakes import is_barred


def out_of_reach(deed: Deed) -> str:
    """The line for an action whose person is not here, or whose goal is too far off, or lost."""
    state = deed.state
    if state.human_storyteller:
        return ""
    climax = state.story.scene.climax
    lost, about = climax and climax.won is False, keywords(state.story.goal)
    if lost and not (deed.speech or deed.asks) and about & keywords(deed.action):
        return phrase(state, "too_late")
    if deed.speech and not deed.planned and deed.speech.listener.found in ("away", "dead"):
        return phrase(state, deed.speech.listener.found, name=deed.speech.listener.called)
    if deed.goes_for_the_goal and not staking.next_step(state):
        goal = state.story.world.goal
        early = [each.text for key, each in goal.left.items() if key != goal.last]
        place = state.story.scenario.climax
        step = next(iter(early), f"get to {place.name}" if place else "press on")
        return phrase(state, "not_yet", goal=step)
    return ""


def is_refused(deed: Deed) -> bool:
    """Asking what someone will not do; or, with no leverage, one who is hostile or has said no."""
    story = deed.state.story
    if deed.aimed or not (member := staking.spoken_to(deed)):
        return False
    limit = keywords(member.person.will_not)
    if limit and len(limit & keywords(deed.action)) >= min(2, len(limit)):
        return True
    leverage = staking.leverage(story, deed.action)
    asked = is_barred(story, Prize(kind="sway", target=member.id), leverage)
    return asked or (member.person.attitude == "hostile" and not leverage)
