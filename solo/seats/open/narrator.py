"""A passage: told as it streams, and then recorded."""

from collections.abc import Iterator
from itertools import chain

from solo.core.errors import Refusal
from solo.core.events import Menaced, Move
from solo.core.text import as_clause
from solo.model.request import ModelFailure
from solo.seats.open import names, record, tasks
from solo.seats.open.asking import ArrivingReply
from solo.seats.open.conversation import Conversation, Draft, Plan, opening
from solo.seats.open.tasks import offered, pacing
from solo.story import events as ev
from solo.story.proposals import Maiming, Reply
from solo.story.story import Passage
from solo.table import admission
from solo.table.state import State


def tell(talk: Conversation, state: State, owed: Passage) -> Iterator[Move]:
    """The reply is kept for `Record`, so that stopping its prose dodges none of the rest."""
    draft, moves = talk.take_draft(state), offered(state)

    def admit(reply: ArrivingReply[Reply]) -> Iterator[Move]:
        if isinstance(maiming := opening(reply).ruling, Maiming) and not owed.menaced:
            menaced = _menaced(state, maiming)
            reply.close()
            return iter([menaced])
        sentences = talk.prose(state).told(reply.prose())
        if not (first := next(sentences, None)):
            raise Refusal("`telling` had no story in it.")
        drafted = draft is not None and reply is draft.reply
        talk.draft = draft if drafted else Draft(reply, state.story.turn, moves)
        return chain([first], sentences)

    told = talk.ask(
        state,
        admit,
        draft.reply if draft else None,
        **tasks.tell(state, owed),
        **pacing(state, moves),
    )
    if told is None:
        talk.briefing.connection.notify("/retell asks for the passage again.")
    try:
        yield from told or ()
    except ModelFailure as failure:
        talk.briefing.connection.notify(
            f"The passage broke off: {failure.for_a_player}. /retell asks again."
        )


def close(talk: Conversation, state: State) -> Move | None:
    """The draft is kept until it has been used, so that after Ctrl-C the wait only goes on."""
    talk.draft = draft = talk.take_draft(state)
    moves = offered(state)

    def admit(reply: ArrivingReply[Reply]) -> Move:
        whole = reply.value()
        closed = ev.Closed(changes=record.admitted(state, whole.changes))
        drafted = draft.offered if draft and reply is draft.reply else moves
        talk.plan = Plan(whole.next, state.story.after(closed), drafted)
        return closed

    reply = draft.reply if draft else None
    closed = talk.ask(state, admit, reply, record=True, **pacing(state, moves))
    talk.draft = None
    return closed


def _menaced(state: State, maiming: Maiming) -> Move:
    if not state.game.maims or state.story.ending:
        raise Refusal("No hero can be maimed or killed here. Tell it with no lasting harm.")
    living = [name for name in names.heroes(state.story) if not state.board.view(name).gone]
    who = names.one_of(maiming.who, living, "the heroes")
    return admission.by_the_rules(
        state, Menaced(who=who, text=as_clause(maiming.wound), fatal=maiming.fatal)
    )
