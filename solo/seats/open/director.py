"""What a capable model proposes for `Pace`: from its `next` to a move."""

from solo.core import events as shared
from solo.core.errors import Refusal
from solo.core.events import Move
from solo.seats.open import people, tasks
from solo.seats.open.asking import ArrivingReply, Drafted
from solo.seats.open.conversation import Conversation, Draft, Proposal
from solo.seats.open.people import FoeFinder
from solo.seats.open.schema import Changes, Next, PersonChange, Reply
from solo.story import events as ev
from solo.story import naming
from solo.story.entries import LooseEnd
from solo.story.scenario import Threat
from solo.table import admission, upkeep
from solo.table.questions import Unsure
from solo.table.state import State
from solo.table.table import Answers
from solo.table.tastes import refuse_avoided


def pace(talk: Conversation, state: State) -> Answers:
    """Most turns need no request: the reply that told the passage has said what comes next."""
    scene, foes = state.story.scene, FoeFinder(state.story)
    if move := _without_asking(state):
        own = isinstance(move, shared.SceneOpened) and state.setup.opening
        yield move, "human" if own else "engine"
        return
    plan = _plan(talk, state)

    def admit(arriving: ArrivingReply[Reply]) -> Move:
        reply = arriving.value()
        try:
            return admission.admitted(state, _move(talk, state, reply, foes, reply is not plan))
        except Refusal:
            # This `next` was read cold with the failure. Another would not be, and can be spared.
            if reply is plan and scene.open and _just_failed(state):
                return ev.Waited()
            raise

    draft = Drafted(plan) if plan else None
    if move := talk.ask(state, admit, draft, pace=True, **tasks.pacing(state)):
        if isinstance(move, ev.Ended) and not (scene.decided or state.setup.company.no_human_hero):
            choices = {"No, play on": ev.Waited(), "Yes, tell the epilogue": move}
            raise Unsure("The storyteller would end the story here. Is it over?", choices, "model")
        yield move, "model"


def _without_asking(state: State) -> Move | None:
    setup, scene = state.setup, state.story.scene
    if not scene.number:
        text = setup.opening or ("" if setup.prepared else setup.scenario.opening)
        place = "the beginning" if setup.opening else setup.scenario.places[0].name
        return shared.SceneOpened(place=place, text=text, own=bool(text))
    if not scene.open:
        return None
    if not state.waiting or not scene.tempo.described or _untold(state):
        return ev.Continued()
    return None if scene.tempo.stirred else ev.Waited()


def _untold(state: State) -> bool:
    """Whether a blow, a foe's end or a player's own telling has come since the last passage."""
    for event in (each.event for each in reversed(state.happened)):
        if isinstance(event, ev.Closed):
            break
        told_by_a_player = isinstance(event, shared.Recounted) and event.text
        if told_by_a_player or isinstance(event, shared.Beaten | shared.Escaped | shared.Attacked):
            return True
    return False


def _just_failed(state: State) -> bool:
    events = (each.event for each in reversed(state.happened))
    last = next((e for e in events if isinstance(e, shared.Acted | shared.Settled)), None)
    return isinstance(last, shared.Settled) and not last.won


def _plan(talk: Conversation, state: State) -> Reply | None:
    """The opening of a new scene keeps while the players finish with the old one."""
    plan, scene = talk.plan, state.story.scene
    if not (plan and plan.holds(state.story)):
        return None
    a_new_scene = plan.reply.next is not None and plan.reply.next.kind in ("scene", "leave")
    as_planned = a_new_scene and state.present and not (scene.heading or scene.pursued)
    return plan.reply if scene.open or as_planned else None


def _move(talk: Conversation, state: State, reply: Reply, foes: FoeFinder, fresh: bool) -> Move:
    """A fresh reply was asked for just now, so its changes have not been recorded."""
    story, given = state.story, reply.next
    if given is None:
        return ev.Waited()
    if not given.telling.strip():
        raise Refusal("`next` needs its own `telling`.")
    if given.kind in ("scene", "leave"):
        return _towards_a_scene(talk, state, reply, given, fresh)
    if given.kind == "end":
        talk.draft = Draft(Drafted(Reply(telling=given.telling)), story.turn)
        return upkeep.ending(state)
    text = talk.prose(state).paragraph(given.telling)
    if given.kind == "climax":
        return upkeep.climax(state, text)
    if given.kind == "danger" and not text:
        return ev.Waited()
    foe = foes.find("".join(given.people[:1]), reply.changes)
    if given.kind == "danger":
        returns = given.returns if isinstance(story.world.get(given.returns), LooseEnd) else ""
        threat, new = Threat(danger=text, foe=foe.name if foe else ""), foes.if_new(foe)
        return ev.DangerAppeared(threat=threat, pressing=True, returns=returns, newcomer=new)
    if not (foe and foe.name in story.scene.foes and admission.can_attack(state, foe.name)):
        raise Refusal("An attack needs a foe in `people` who can attack by dice just now.")
    who = naming.same(given.target, state.present) or state.lead
    theirs = people.areas(given.traits, (*foe.good_at, *foe.bad_at))
    ours = people.areas(given.traits, state.board.view(who).traits)
    return shared.Attacked(foe=foe.name, who=who, foe_fits=theirs, fits=ours, text=text)


def _towards_a_scene(
    talk: Conversation, state: State, reply: Reply, new: Next, fresh: bool
) -> Move:
    """This scene's end, or an offer of it. Once it has ended, the new one's opening."""
    story, scene = state.story, state.story.scene
    if not (place := new.title or scene.heading):
        raise Refusal("A new scene needs its place, in `title`.")
    if not scene.heading:
        refuse_avoided(place, story.taste.avoid)
    if scene.open:
        talk.plan = Proposal(reply, story)
        if state.setup.company.no_human_hero:
            return ev.Waited() if scene.tempo.end_offered else ev.SceneEndOffered()
        return shared.SceneEnded() if new.kind == "leave" else ev.SceneEndOffered()
    changes = reply.changes or Changes()
    if not (state.present or any(changes.facts)):
        raise Refusal("An interlude must record, as a fact, what is gained against the heroes.")
    if not fresh:
        changes = Changes(
            newcomers=tuple(n for n in changes.newcomers if n and n.name in new.people)
        )
    here = tuple(PersonChange(id=name[:80]) for name in new.people if name)
    opening = Reply(telling=new.telling, changes=changes.but(people=(*changes.people, *here)))
    talk.draft = Draft(Drafted(opening), story.turn)
    return shared.SceneOpened(place=place, interlude=not state.present, summary=new.summary)
