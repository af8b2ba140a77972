"""Rulings: on an action, on the price of a success, and on whatever a game asks."""

from collections.abc import Callable
from typing import cast

from solo.core import events as shared
from solo.core.errors import Refusal
from solo.core.events import Move
from solo.core.questions import Choose, Suggest
from solo.core.text import as_clause, as_sentence, capital
from solo.seats.open import people, tasks, wording
from solo.seats.open.asking import ArrivingReply
from solo.seats.open.conversation import Conversation, Draft, ruling
from solo.seats.open.people import FoeFinder
from solo.seats.open.prose import plain, without_echoes
from solo.seats.open.schema import Head, Reply, Roll
from solo.story import lookup, naming, stakes
from solo.story.entries import Edge
from solo.story.events import Chatted, Consulted
from solo.table import admission
from solo.table.questions import Aside
from solo.table.state import State
from solo.table.tastes import refuse_avoided

_OTHERWISE = "Rule `no`, and hint in the story at what it would take; or roll for a nearer aim."


def judge(talk: Conversation, state: State, acted: shared.Acted) -> Move | None:
    """A safe action's reply is kept, still arriving, for the passage that comes next."""
    foes, watched = FoeFinder(state.story), not state.setup.company.no_human_hero

    def admit(reply: ArrivingReply[Reply]) -> Move:
        kind = ruling(reply)
        if kind in ("none", "success", "failure"):
            kind = _implied(reply.value(), kind)
        match kind:
            case "roll":
                if watched:
                    _preview(reply, talk.briefing.connection.preview)
                return _posed(state, acted, reply.value(), foes)
            case "no":
                talk.draft = Draft(reply, state.story.turn)
                return shared.Allowed(who=acted.who, in_vain=True)
            case "claim":
                return _claim(state, reply.value())
            case _ if acted.insists:
                raise Refusal(
                    "The player has asked to roll for this, so `ruling` must be roll or no."
                )
            case "safe" | "tending" | "maiming" | "death":
                given = Head.model_validate(reply.head("roll")).roll if kind == "tending" else None
                talk.draft = Draft(reply, state.story.turn)
                return shared.Allowed(who=acted.who, aids=_aided(state, given or Roll()))
            case "aside" | "wish" if watched:
                return _chatted(acted.text, reply, talk)
        raise Refusal("`ruling` must be safe, no or roll.")

    return talk.ask(state, admit, None, **tasks.judge(state, acted))


def _implied(reply: Reply, given: str) -> str:
    """With no ruling that fits, stakes mean a roll, and a passage with no outcome named is safe."""
    if reply.roll and reply.roll.aim and reply.roll.cost:
        return "roll"
    return "safe" if given == "none" and reply.telling.strip() else given


def aside(talk: Conversation, state: State, said: Aside) -> Move | None:
    task = {"aside": True, "text": said.text, "shown": list(said.shown)}
    return talk.ask(state, lambda reply: _chatted(said.text, reply, talk), None, **task)


def suggest(talk: Conversation, state: State, asked: Suggest) -> Move | None:
    def admit(reply: ArrivingReply[Reply]) -> Move:
        kind, text = ruling(reply), _clause(reply.value().telling)
        if kind not in ("price", "none", "success") or not text:
            raise Refusal("`ruling` must be a price, with its clause in `telling`.")
        if text == asked.refused:
            raise Refusal("That is the one that was objected to.")
        refuse_avoided(text, state.story.taste.avoid)
        if not (roll := reply.value().roll):
            return shared.Suggested(text=text)
        forfeit = stakes.forfeit(state.story, roll.forfeit, roll.forfeit_id)
        return shared.Suggested(text=text, forfeit=forfeit, harm=forfeit.kind == "harm")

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


def _claim(state: State, reply: Reply) -> Consulted:
    if state.story.scene.claimed:
        raise Refusal("A claim has had its die in this scene. Any other is not so: rule `no`.")
    if not (question := as_clause(plain(reply.telling)).rstrip("?")):
        raise Refusal("A claim needs its yes-or-no question, in `telling`.")
    return Consulted(text=f"{capital(question)}?", odds="unlikely", claim=True)


def _aided(state: State, roll: Roll) -> str:
    return naming.same(roll.aids, state.present) if "aid" in state.game.features else ""


def _posed(state: State, acted: shared.Acted, reply: Reply, foes: FoeFinder) -> Move:
    story, scene, roll = state.story, state.story.scene, reply.roll
    if not (roll and _clause(roll.aim) and _clause(roll.cost)):
        raise Refusal("A roll needs its `aim` and its `cost`.")
    # A model's hero acts only on its own player's word.
    ordered = "" if state.setup.company.no_human_hero else naming.same(roll.who, state.present)
    who, foe = ordered or acted.who, foes.find(roll.foe, reply.changes)
    fits = people.areas(roll.traits, state.board.view(who).traits)
    aimed = scene.danger is not None and roll.meets == scene.danger.id
    exploits = roll.weak_point and foe is not None and foe.rank != "minor"
    edge, leverage = lookup.one(story.world, Edge, roll.edge), stakes.leverage(story, roll.leverage)
    favoured = "advantage" in state.game.features and roll.advantage != "none"
    proposition = shared.Proposition(
        who=who,
        action=acted.text,
        goal=_clause(roll.aim),
        cost=refuse_avoided(_clause(roll.cost), story.taste.avoid),
        fits=fits,
        ranked=fits or state.board.view(who).traits[:1],
        judged=True,
        edge=edge.id if edge else "",
        leverage=leverage.id if leverage else "",
        advantage=edge.text if edge else roll.advantage if favoured else "",
        aids=_aided(state, roll),
        foe=foe.name if foe else "",
        foe_fits=people.areas(roll.foe_traits, (*foe.good_at, *foe.bad_at)) if foe else (),
        attack=exploits or (roll.attack and foe is not None),
        exploits=exploits,
        aimed=aimed,
        pressing=aimed and scene.pressing,
        insisted=acted.insists,
        retries=roll.repeats in wording.failed_rolls(state) and not (edge or leverage),
        announce=True,
    )
    prize = stakes.prize(story, roll.prize, roll.prize_id)
    if prize.kind == "aim" and aimed and scene.danger:
        prize = stakes.prize(story, "loose end", scene.danger.returns)
    forfeit = stakes.forfeit(story, roll.forfeit, roll.forfeit_id)
    asked = (people.person(story, story.world, each) for each in (roll.asks, prize.target))
    if hostile := [p.name for p in asked if p and p.attitude == "hostile" and not leverage]:
        raise Refusal(
            f"{hostile[0]} is hostile, and grants nothing without `leverage`. {_OTHERWISE}"
        )
    if why := admission.why_not_won(state, prize, edge, leverage):
        raise Refusal(f"{why} {_OTHERWISE}")
    if prize.kind == "obstacle" and "weak points" in state.game.features:
        # An obstacle takes one roll, however many hits its foe could stand.
        idea = proposition.advantage or ("a good idea" if exploits else "")
        proposition = proposition.but(attack=False, exploits=False, advantage=idea)
    proposition = admission.staked(state, proposition, prize, forfeit)
    return admission.by_the_rules(
        state, shared.Posed(proposition=proposition, newcomer=foes.if_new(foe))
    )


def _clause(text: str) -> str:
    return as_clause(plain(text))
