"""Rulings: on an action, on the price of a success, and on whatever a game asks."""

from collections.abc import Callable
from typing import cast

from solo.core import events as shared
from solo.core.errors import Refusal
from solo.core.events import Move
from solo.core.questions import Choose, Suggest
from solo.core.text import as_clause, as_sentence
from solo.seats.open import names, tasks
from solo.seats.open.asking import ArrivingReply
from solo.seats.open.conversation import Conversation, Draft, opening
from solo.seats.open.prose import plain, without_echoes
from solo.seats.open.tasks import offered
from solo.story.events import Chatted
from solo.story.proposals import (
    Choice,
    Groundwork,
    Maiming,
    Opponent,
    OutOfStory,
    Price,
    Reply,
    Roll,
    Safe,
)
from solo.table import admission
from solo.table.questions import Aside
from solo.table.state import State
from solo.table.tastes import refuse_avoided

_NOBODY = Opponent(name="", newcomer=None, traits=(), attack=False, exploits=False)


def judge(talk: Conversation, state: State, acted: shared.Acted) -> Move | None:
    """A safe action's reply is kept, still arriving, for the passage that comes next."""
    moves = offered(state)

    def admit(reply: ArrivingReply[Reply]) -> Move:
        if not state.setup.company.no_human_hero:
            _preview(reply, talk.briefing.connection.preview)
        match ruling := opening(reply).ruling:
            case Roll():
                reply.value()
                return admission.by_the_rules(state, _posed(state, acted, ruling))
            case _ if acted.insists:
                raise Refusal("The player has asked to roll for this, so `ruling` must be a roll.")
            case Safe() | Groundwork() | Maiming():
                allowed = shared.Allowed(who=acted.who)
                if isinstance(ruling, Groundwork):
                    aids = names.meant(ruling.aids, state.present)
                    allowed = allowed.but(advantage=_clause(ruling.advantage), aids=aids)
                talk.draft = Draft(reply, state.story.turn, moves)
                return allowed
            case OutOfStory() if not state.setup.company.no_human_hero:
                return _chatted(acted.text, reply, talk)
        raise Refusal("`ruling` must be safe or a roll.")

    return talk.ask(state, admit, None, **tasks.judge(state, acted))


def aside(talk: Conversation, state: State, said: Aside) -> Move | None:
    task = {"aside": True, "text": said.text, "shown": list(said.shown)}
    return talk.ask(state, lambda reply: _chatted(said.text, reply, talk), None, **task)


def suggest(talk: Conversation, state: State, asked: Suggest) -> Move | None:
    def admit(reply: ArrivingReply[Reply]) -> Move:
        opening(reply)
        if not isinstance(price := reply.value().ruling, Price):
            raise Refusal("`ruling` must be a price.")
        if (text := _clause(price.text)) == asked.refused:
            raise Refusal("That is the one that was objected to.")
        return shared.Suggested(text=refuse_avoided(text, state.story.taste.avoid), harm=price.harm)

    return talk.ask(state, admit, None, **tasks.suggest(asked))


def choose(talk: Conversation, state: State, menu: Choose) -> Move | None:
    options = {option.label: cast(Move, option.move) for option in menu.options}

    def admit(reply: ArrivingReply[Reply]) -> Move:
        if not isinstance(choice := reply.value().ruling, Choice):
            raise Refusal("`ruling` must be a choice.")
        return options[names.one_of(choice.option, options, "the options")]

    return talk.ask(state, admit, None, **tasks.choose(menu))


def _preview(reply: ArrivingReply[Reply], show: Callable[[str], None]) -> None:
    """A player can read the stakes while what decides the odds is still being written."""
    if isinstance(aim := reply.glimpse("ruling", "aim"), str):
        show(aim := as_sentence(_clause(aim)))
        if isinstance(cost := reply.glimpse("ruling", "cost"), str):
            show(f"{aim} If you fail: {_clause(cost)}")


def _chatted(text: str, reply: ArrivingReply[Reply], talk: Conversation) -> Chatted:
    ruling = opening(reply).ruling
    if not (answer := without_echoes(reply.value().telling, talk.briefing.connection.notify)):
        raise Refusal("An aside needs its answer, in `telling`.")
    return Chatted(
        text=text, answer=answer, wish=ruling.wish if isinstance(ruling, OutOfStory) else ""
    )


def _posed(state: State, acted: shared.Acted, roll: Roll) -> shared.Posed:
    ordered = roll.who and not state.setup.company.no_human_hero
    who = names.one_of(roll.who, state.present, "the heroes who are here") if ordered else acted.who
    story, scene, traits = state.story, state.story.scene, state.board.view(who).traits
    against = roll.foe or _NOBODY
    foe, new = names.foe(story, against.name, against.newcomer)
    named = roll.traits if traits else ()
    fits = tuple(dict.fromkeys(names.one_of(each, traits, "the hero's traits") for each in named))
    if roll.decides and (scene.decided or not scene.climax):
        raise Refusal("Only a roll in the climax decides the story, and only once.")
    results = (each.event for each in state.happened if isinstance(each.event, shared.Settled))
    failed = any(result.verdict in ("failure", "stalemate") for result in results)
    aimed = scene.danger is not None and roll.meets == scene.danger.id
    if roll.meets and not (aimed or any(roll.meets == each.id for each in story.world.threads)):
        raise Refusal(
            f"`meets` must be the id of the danger or of a loose end, not '{roll.meets}'."
        )
    exploits = against.exploits and foe is not None and foe.rank == "major"
    proposition = shared.Proposition(
        who=who,
        action=acted.text,
        goal=_clause(roll.aim),
        cost=refuse_avoided(_clause(roll.cost), story.taste.avoid),
        harm=roll.harm,
        ranked=tuple(dict.fromkeys((*fits, *traits))) if fits else (),
        fits=fits,
        foe=foe.name if foe else "",
        foe_fits=names.areas(against.traits, foe),
        attack=exploits or (against.attack and foe is not None),
        exploits=exploits,
        advantage=_clause(roll.advantage),
        aimed=aimed,
        pressing=aimed and scene.pressing,
        aids=names.meant(roll.aids, state.present),
        insisted=acted.insists,
        retries=bool(roll.retries) and failed,
        resolves="" if aimed else roll.meets,
        decides=roll.decides,
        announce=True,
    )
    return shared.Posed(proposition=proposition, newcomer=foe if new else None)


def _clause(text: str) -> str:
    return as_clause(plain(text))
