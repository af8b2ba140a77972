"""Pace: from what a model says comes next, to the moves that the engine admits."""

from solo.core import events as shared
from solo.core.errors import Refusal
from solo.core.events import Move
from solo.seats.open import names, record
from solo.seats.open.asking import ArrivingReply, Drafted
from solo.seats.open.conversation import Conversation, Draft, Plan
from solo.seats.open.tasks import pacing
from solo.seats.storyteller import Unsure
from solo.story import changes, proposals
from solo.story import events as ev
from solo.story.proposals import NewScene, Next, Nothing, Reply
from solo.story.scenario import Threat
from solo.table import admission
from solo.table.state import State
from solo.table.table import Answers
from solo.table.tastes import refuse_avoided

_NOTHING = Nothing(kind="nothing")


def pace(talk: Conversation, state: State) -> Answers:
    """Most turns need no request: the reply that told the passage has said what comes next."""
    story, scene = state.story, state.story.scene
    if move := admission.owed(state) or _plain_move(state):
        own = isinstance(move, shared.SceneOpened) and state.setup.opening
        yield move, "human" if own else "engine"
        return
    if story.kept:
        yield story.kept, "model"
        return
    moves, plan = admission.open_moves(state), _plan(talk, state)

    def admit(reply: ArrivingReply[Reply]) -> Move:
        proposal = reply.value().next
        promised = plan and proposal is plan.next and proposal.kind in plan.offered
        # The record may have ended a danger or set a goal, and so closed a move that was offered.
        excused = promised and isinstance(proposal, Nothing | proposals.Climax) and scene.open
        if not excused and (why := admission.why_not(state, proposal.kind)):
            raise Refusal(f"`next` cannot be {proposal.kind}. {why}")
        return admission.by_the_rules(state, _move(talk, state, proposal))

    draft = _drafted(next=plan.next) if plan else None
    if move := talk.ask(state, admit, draft, pace=True, **pacing(state, moves)):
        undecided = scene.open and not (scene.decided or state.setup.company.no_human_hero)
        if isinstance(move, ev.Ended) and undecided:
            choices = {"No, play on": ev.Waited(), "Yes, tell the epilogue": move}
            raise Unsure("The storyteller would end the story here. Is it over?", choices, "model")
        yield move, "model"


def _plain_move(state: State) -> Move | None:
    """A move that there is no need to ask about."""
    setup, scene = state.setup, state.story.scene
    if not scene.number:
        text = setup.opening or ("" if setup.prepared else setup.scenario.opening)
        place = "the beginning" if setup.opening else setup.scenario.places[0].name
        return shared.SceneOpened(place=place, text=text, own=bool(text))
    if not scene.open or state.story.kept or admission.closing(state):
        return None
    if scene.decided and not state.waiting:
        return ev.Ended(ending=state.story.earned, owes=True)
    if not state.waiting or not scene.tempo.described or _untold(state):
        return ev.Continued()
    return None if scene.tempo.stirred or admission.why_not(state, "nothing") else ev.Waited()


def _untold(state: State) -> bool:
    """Whether a blow, a foe's end or a player's own telling has come since the last passage."""
    for event in (each.event for each in reversed(state.happened)):
        if isinstance(event, ev.Closed):
            break
        told_by_a_player = isinstance(event, shared.Recounted) and event.text
        if told_by_a_player or isinstance(event, shared.Beaten | shared.Escaped | shared.Attacked):
            return True
    return False


def _plan(talk: Conversation, state: State) -> Plan | None:
    """The opening of a new scene keeps while the players finish with the old one."""
    plan, scene = talk.plan, state.story.scene
    if not plan or not plan.holds(state.story):
        return None
    if isinstance(plan.next, NewScene):
        return None if scene.heading or scene.pursued or not state.present else plan
    return plan if scene.open and scene.tempo.stirred else None


def _move(talk: Conversation, state: State, proposal: Next) -> Move:
    story, scene = state.story, state.story.scene
    if isinstance(proposal, Nothing):
        return ev.Waited()
    if not any(proposal.telling.split()):
        raise Refusal("`next` needs its own `telling`.")
    match proposal:
        case proposals.Danger():
            foe, new = names.foe(story, proposal.foe, proposal.newcomer)
            if proposal.returns and all(proposal.returns != t.id for t in story.world.threads):
                raise Refusal(f"No loose end has the id '{proposal.returns}'.")
            text = talk.prose(state).paragraph(proposal.telling)
            threat = Threat(danger=text, foe=foe.name if foe else "")
            newcomer = foe if new else None
            return ev.DangerAppeared(
                threat=threat, pressing=True, returns=proposal.returns, newcomer=newcomer
            )
        case proposals.Attack():
            able = [foe for foe in scene.foes if admission.can_attack(state, foe)]
            name = names.one_of(proposal.foe, able, "the foes who can attack")
            who = names.one_of(proposal.who, state.present, "the heroes who are here")
            traits = state.board.view(who).traits
            return shared.Attacked(
                foe=name,
                who=who,
                foe_fits=names.areas(proposal.foe_traits, story.person(name)),
                fits=tuple(filter(None, (names.meant(each, traits) for each in proposal.traits))),
                text=talk.prose(state).paragraph(proposal.telling),
            )
        case proposals.Climax():
            text = talk.prose(state).paragraph(proposal.telling)
            return ev.Climaxed(
                question=refuse_avoided(proposal.question, story.taste.avoid), text=text
            )
        case proposals.End():
            talk.draft = Draft(_drafted(telling=proposal.telling), story.turn)
            return ev.Ended(ending=story.earned, owes=True)
        case NewScene():
            return _towards(talk, state, proposal)


def _towards(talk: Conversation, state: State, new: NewScene) -> Move:
    """The next step from this scene to the new one. Everyone may act or pass before it ends."""
    story, scene, no_human_hero = state.story, state.story.scene, state.setup.company.no_human_hero
    if not scene.heading:
        refuse_avoided(new.place, story.taste.avoid)
    if admission.only_by_leaving(state) and not new.heroes_left:
        raise Refusal("Only the player can put off the climax, by taking the heroes elsewhere.")
    if scene.open:
        talk.plan = Plan(new, story, ("scene",))
        if admission.closing(state) or (
            new.heroes_left and not (no_human_hero and len(state.present) > 1)
        ):
            return shared.SceneEnded()
        return ev.Waited() if no_human_hero and scene.tempo.end_offered else ev.SceneEndOffered()
    interlude = not state.present
    if interlude and not any(isinstance(each, changes.Learnt) for each in new.changes):
        raise Refusal("An interlude must record, as a fact, what is gained against the heroes.")
    opened = shared.SceneOpened(place=new.place, interlude=interlude, summary=new.summary)
    record.admitted(state.after(opened), new.changes)
    talk.draft = Draft(_drafted(telling=new.telling, changes=new.changes), story.turn)
    return opened


def _drafted(
    telling: str = "", changes: tuple[changes.Change, ...] = (), next: Next = _NOTHING
) -> Drafted[Reply]:
    return Drafted(Reply(ruling=None, telling=telling, changes=changes, next=next))
