"""Whether a move is in turn. Play and `solo verify` both ask here; pacing has no say."""

from solo.core import events as shared
from solo.core.errors import Refusal
from solo.core.events import Move
from solo.core.game import Command
from solo.core.questions import Choose, Option, Suggest, matches
from solo.core.text import counted
from solo.story import events as ev
from solo.story.ending import grade
from solo.story.entries import Edge
from solo.story.story import Passage
from solo.table.questions import Judge
from solo.table.state import State

_OUT_OF_TURN = (ev.Noted, ev.Forgot, ev.Tuned, ev.Chatted, ev.Corrected, ev.Redirected)
_DIRECTIONS = (
    ev.Summoned,
    shared.Withdrew,
    shared.Menaced,
    shared.SceneEnded,
    ev.Ended,
    ev.Consulted,
)
_PACING = (
    ev.DangerAppeared,
    ev.WorldMoved,
    ev.SceneEndOffered,
    ev.Travelled,
    ev.Continued,
    ev.Climaxed,
)
LARGEST_PARTY = 6


def check(state: State, move: Move) -> None:
    story, due = state.story, state.due()
    if isinstance(move, ev.Debriefed) and state.human_storyteller:
        return None
    if story.ending and not due:
        raise Refusal("This story has ended.")
    if isinstance(move, shared.Joined):
        return _check_joining(state, move)
    if len(story.heroes) < len(state.setup.heroes):
        raise Refusal("The heroes have not all joined yet.")
    who = getattr(move, "who", None)
    if who is not None and who not in [hero.name for hero in story.heroes]:
        raise Refusal(f"There is no hero called {who}.")
    if isinstance(move, ev.Ended):
        _check_ending(state, move)
    if isinstance(move, shared.Posed):
        _check_stakes(state, move.proposition)
    if isinstance(move, shared.Refitted) and (attempt := before_the_die(state)):
        if strange := set(move.fits) - set(state.board.view(attempt.who).traits):
            raise Refusal(f"{attempt.who} has no trait called {min(strange)}.")
        return None
    if isinstance(move, ev.Prepared) and not (due or story.world.goal.obstacles):
        return None
    if isinstance(move, _OUT_OF_TURN) or _answers(state, move) or _commanded(state, move):
        return None
    cure = " Answer the menu first." if isinstance(due, Choose) else ""
    raise Refusal(f"That cannot be done just now.{cure}")


def offers(state: State, command: Command, who: str) -> tuple[Option, ...]:
    """The command's options here and now, or a `Refusal` that says why there are none."""
    if command.storyteller and not state.human_storyteller:
        raise Refusal("That is for the storyteller to do.")
    if not (command.storyteller or command.reopens or who in state.present):
        raise Refusal(f"{who} is not in this scene.")
    return command.options(state.board, who)


def before_the_die(state: State) -> shared.Proposition | None:
    """The proposition whose stakes are on show, while the hero could still back out of it."""
    menu = state.due()
    options = menu.options if isinstance(menu, Choose) else ()
    undecided = any(isinstance(option.move, shared.BackedOut) for option in options)
    return state.board.proposition if undecided else None


def _check_stakes(state: State, attempt: shared.Proposition) -> None:
    world, prize = state.story.world, attempt.prize
    if attempt.edge and not isinstance(world.get(attempt.edge), Edge):
        raise Refusal(f"The heroes have no edge {attempt.edge}.")
    if prize.kind == "obstacle" and prize.target not in world.goal.left:
        raise Refusal(f"No obstacle {prize.target} is left.")


def _check_ending(state: State, move: ev.Ended) -> None:
    if move.ending != (earned := grade(state.story, not state.all_gone)):
        raise Refusal(f"The ending that was earned is {earned}, and not {move.ending}.")
    if move.corrections != state.story.corrections:
        raise Refusal(f"The story has had {counted(state.story.corrections, 'correction')}.")


def _check_joining(state: State, move: shared.Joined) -> None:
    heroes, planned = state.story.heroes, state.setup.heroes
    if len(heroes) < len(planned):
        if move.hero != planned[len(heroes)]:
            raise Refusal("That is not the hero with whom the story was set up.")
    elif not state.all_gone and (state.due() or not state.story.scene.open):
        raise Refusal("A new hero joins between turns.")
    elif sum(not state.board.view(hero.name).gone for hero in heroes) >= LARGEST_PARTY:
        raise Refusal(f"The table seats {LARGEST_PARTY} heroes.")
    elif move.hero.name in (*state.story.scene.foes, *state.story.world.dead):
        raise Refusal(f"{move.hero.name} is in no position to join you.")
    taken = [*(hero.name for hero in heroes), *(set(state.story.world.cast) - {move.hero.name})]
    if move.hero.name.casefold() in map(str.casefold, taken):
        raise Refusal(f"There is already someone called {move.hero.name} in this story.")


def _answers(state: State, move: Move) -> bool:
    due, scene = state.due(), state.story.scene
    directing = state.human_storyteller and scene.open and isinstance(move, _DIRECTIONS)
    match due:
        case Choose():
            return due.allows(move)
        case Suggest():
            return isinstance(move, shared.Suggested)
        case Passage():
            asks = isinstance(move, shared.Menaced) and not (due.menaced or state.story.passage)
            return directing or asks or isinstance(move, ev.Told | ev.Closed)
        case Judge(acted=acted):
            if isinstance(move, shared.Posed):
                return move.proposition.who in (acted.who, *state.present)
            if isinstance(move, shared.Allowed | ev.Slain):
                return move.who == acted.who
            claim = isinstance(move, ev.Consulted) and move.claim
            return directing or claim or isinstance(move, ev.Travelled)
    if not scene.open:
        return isinstance(move, shared.SceneOpened | ev.Ended | ev.Travelled)
    if isinstance(move, ev.Waited):
        return bool(state.present)
    if isinstance(move, shared.Acted | ev.Passed | ev.Switched | ev.Slain | shared.Attacked):
        if move.who not in state.present:
            raise Refusal(f"{move.who} is not in this scene.")
        return True
    if state.human_storyteller and isinstance(move, shared.Posed):
        return move.proposition.who in state.present
    told = state.human_storyteller and isinstance(move, ev.Told | ev.Closed | ev.Interjected)
    return told or isinstance(move, _DIRECTIONS + _PACING)


def _commanded(state: State, move: Move) -> bool:
    due, who = state.due(), getattr(move, "who", state.lead)
    for command in state.game.commands if state.story.scene.open else ():
        if not command.storyteller and not (due is None or state.board.proposition):
            continue
        try:
            if any(matches(option.move, move) for option in offers(state, command, who)):
                return True
        except Refusal:
            continue
    return False
