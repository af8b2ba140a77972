"""Rulings: on an action, on the price of a success, and on whatever a game asks."""

from collections.abc import Callable
from typing import cast

from solo.core import events as shared
from solo.core.errors import Refusal
from solo.core.events import Move
from solo.core.questions import Choose, Suggest
from solo.core.text import as_clause, as_sentence
from solo.seats.open import people, tasks, wording
from solo.seats.open.asking import ArrivingReply
from solo.seats.open.conversation import Conversation, Draft, ruling
from solo.seats.open.people import FoeFinder
from solo.seats.open.prose import plain, without_echoes
from solo.seats.open.schema import Head, Reply, Roll
from solo.story import naming
from solo.story.entries import LooseEnd
from solo.story.events import Chatted
from solo.table import admission
from solo.table.questions import Aside
from solo.table.state import State
from solo.table.tastes import refuse_avoided


def judge(talk: Conversation, state: State, acted: shared.Acted) -> Move | None:
    """A safe action's reply is kept, still arriving, for the passage that comes next."""
    foes, watched = FoeFinder(state.story), not state.setup.company.no_human_hero

    def admit(reply: ArrivingReply[Reply]) -> Move:
        match kind := ruling(reply):
            case "roll":
                if watched:
                    _preview(reply, talk.briefing.connection.preview)
                return admission.by_the_rules(state, _posed(state, acted, reply.value(), foes))
            case _ if acted.insists:
                raise Refusal("The player has asked to roll for this, so `ruling` must be a roll.")
            case "safe" | "groundwork" | "maiming" | "death":
                given = (
                    Head.model_validate(reply.head("roll")).roll if kind == "groundwork" else None
                )
                talk.draft = Draft(reply, state.story.turn)
                return shared.Allowed(who=acted.who, **_groundwork(state, given or Roll()))
            case "aside" | "wish" if watched:
                return _chatted(acted.text, reply, talk)
        raise Refusal("`ruling` must be safe or roll.")

    return talk.ask(state, admit, None, **tasks.judge(state, acted))


def aside(talk: Conversation, state: State, said: Aside) -> Move | None:
    task = {"aside": True, "text": said.text, "shown": list(said.shown)}
    return talk.ask(state, lambda reply: _chatted(said.text, reply, talk), None, **task)


def suggest(talk: Conversation, state: State, asked: Suggest) -> Move | None:
    def admit(reply: ArrivingReply[Reply]) -> Move:
        kind, text = ruling(reply), _clause(reply.value().telling)
        if kind not in ("price", "harmful price") or not text:
            raise Refusal("`ruling` must be a price, with its clause in `telling`.")
        if text == asked.refused:
            raise Refusal("That is the one that was objected to.")
        refuse_avoided(text, state.story.taste.avoid)
        return shared.Suggested(text=text, harm=kind == "harmful price")

    return talk.ask(state, admit, None, **tasks.suggest(asked))


def choose(talk: Conversation, state: State, menu: Choose) -> Move | None:
    def admit(reply: ArrivingReply[Reply]) -> Move:
        if (kind := reply.value().ruling) not in ("granted", "denied"):
            raise Refusal("`ruling` must be granted or denied.")
        return cast(Move, menu.options[kind == "denied"].move)

    return talk.ask(state, admit, None, **tasks.choose(menu))


def _preview(reply: ArrivingReply[Reply], show: Callable[[str], None]) -> None:
    """A player can read the stakes while what decides the odds is still being written."""
    if isinstance(aim := reply.glimpse("roll", "aim"), str):
        show(aim := as_sentence(_clause(aim)))
        if isinstance(cost := reply.glimpse("roll", "cost"), str):
            show(f"{aim} If you fail: {_clause(cost)}")


def _chatted(text: str, reply: ArrivingReply[Reply], talk: Conversation) -> Chatted:
    lasting = ruling(reply) == "wish"
    told = without_echoes(reply.value().telling, talk.briefing.connection.notify)
    if not told:
        raise Refusal("An aside needs its answer, in `telling`.")
    return Chatted(text=text, answer=told, wish=text if lasting else "")


def _groundwork(state: State, roll: Roll) -> dict[str, str]:
    features = state.game.features
    advantage = roll.advantage if "advantage" in features and roll.advantage != "none" else ""
    aids = naming.same(roll.aids, state.present) if "aid" in features else ""
    return {"advantage": advantage, "aids": aids}


def _posed(state: State, acted: shared.Acted, reply: Reply, foes: FoeFinder) -> shared.Posed:
    story, scene, roll = state.story, state.story.scene, reply.roll
    if not (roll and _clause(roll.aim) and _clause(roll.cost)):
        raise Refusal("A roll needs its `aim` and its `cost`.")
    # A model's hero acts only on its own player's word.
    ordered = "" if state.setup.company.no_human_hero else naming.same(roll.who, state.present)
    who, foe = ordered or acted.who, foes.find(roll.foe, reply.changes)
    traits = state.board.view(who).traits
    fits = people.areas(roll.traits, traits)
    aimed = scene.danger is not None and roll.meets == scene.danger.id
    exploits = roll.weak_point and foe is not None and foe.rank == "major"
    proposition = shared.Proposition(
        who=who,
        action=acted.text,
        goal=_clause(roll.aim),
        cost=refuse_avoided(_clause(roll.cost), story.taste.avoid),
        harm=roll.harm,
        ranked=tuple(dict.fromkeys((*fits, *traits))) if fits else (),
        fits=fits,
        foe=foe.name if foe else "",
        foe_fits=people.areas(roll.foe_traits, (*foe.good_at, *foe.bad_at)) if foe else (),
        attack=exploits or (roll.attack and foe is not None),
        exploits=exploits,
        aimed=aimed,
        pressing=aimed and scene.pressing,
        insisted=acted.insists,
        retries=roll.repeats in wording.failed_rolls(state),
        resolves=roll.meets if isinstance(story.world.get(roll.meets), LooseEnd) else "",
        decides=roll.decides and scene.climax is not None and not scene.decided,
        announce=True,
    )
    proposition = proposition.but(**_groundwork(state, roll))
    return shared.Posed(proposition=proposition, newcomer=foes.if_new(foe))


def _clause(text: str) -> str:
    return as_clause(plain(text))
