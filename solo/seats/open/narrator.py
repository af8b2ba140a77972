"""A passage: told as it streams, and then recorded."""

from collections.abc import Iterator
from itertools import chain

from solo.core.errors import Refusal
from solo.core.events import Menaced, Move
from solo.core.text import as_clause, counted
from solo.model.request import ModelFailure
from solo.seats.open import people, tasks, verdict
from solo.seats.open.asking import ArrivingReply
from solo.seats.open.conversation import Conversation, Draft, Proposal, ruling
from solo.seats.open.record import Recorder
from solo.seats.open.schema import Reply, Roll
from solo.story.changes import Changes
from solo.story.story import Passage
from solo.table import admission
from solo.table.state import State
from solo.table.table import Retraction


def tell(talk: Conversation, state: State, owed: Passage) -> Iterator[Move]:
    """The reply is kept for `Record`, so that stopping its prose dodges none of the rest."""
    draft = talk.take_draft(state)
    if talk.silenced == state.story.turn:
        talk.silenced = talk.overturned = None
        talk.briefing.connection.notify(
            "The model twice told that failure as a success. /retell asks again."
        )
        return

    def admit(reply: ArrivingReply[Reply]) -> Iterator[Move]:
        kind = ruling(reply)
        if kind in ("maiming", "death") and not owed.menaced:
            return iter([_menaced(state, owed, reply.value())])
        if owed.result and kind == ("failure" if owed.result.won else "success"):
            raise Refusal(f"The roll was no {kind}. Tell the result that the engine gave.")
        sentences = talk.prose(state).told(reply.prose())
        if not (first := next(sentences, None)):
            raise Refusal("`telling` had no story in it.")
        talk.draft = Draft(reply, state.story.turn)
        return chain([first], sentences)

    task = {**tasks.tell(state, owed), "overturned": talk.overturned == state.story.turn}
    told = talk.ask(state, admit, draft.reply if draft else None, **task)
    if told is None:
        talk.briefing.connection.notify("/retell asks for the passage again.")
    try:
        yield from told or ()
    except ModelFailure as failure:
        cause = failure.for_a_player
        talk.briefing.connection.notify(f"The passage broke off: {cause}. /retell asks again.")


def close(talk: Conversation, state: State) -> Move:
    """The draft is kept until it has been used, so that after Ctrl-C the wait only goes on."""
    story, notify = state.story, talk.briefing.connection.notify
    talk.draft = draft = talk.take_draft(state)
    recorder, replies = Recorder(Changes(story)), list[Reply]()

    def admit(reply: ArrivingReply[Reply]) -> None:
        replies.append(reply.value())
        recorder.take(replies[-1].changes)
        if recorder.questions:
            raise Refusal(f"{' '.join(recorder.questions)} Your other changes are recorded.")

    talk.ask(state, admit, draft.reply if draft else None, record=True, **tasks.pacing(state))
    talk.draft = None
    connection, following = talk.briefing.connection, replies[0].next if replies else None
    if draft and (recorder.overturns or verdict.is_reversed(connection, story, following)):
        talk.silenced = story.turn if talk.overturned == story.turn else None
        talk.overturned = story.turn
        raise Retraction
    if lost := recorder.left_out + len(recorder.questions):
        notify(f"Left out of the record, as unsound: {counted(lost, 'change')}. /correct mends it.")
    talk.not_granted = " ".join(recorder.not_granted)
    closed = recorder.changes.closed(story.passage)
    talk.plan = Proposal(replies[0], story.after(closed)) if replies else None
    return closed


def _menaced(state: State, owed: Passage, reply: Reply) -> Move:
    if "maiming" not in state.game.features or state.story.ending:
        raise Refusal("No hero can be maimed or killed here. Tell it with no lasting harm.")
    harm = reply.roll or Roll()
    who = people.hero(state.story, harm.who) or owed.who or state.lead
    if state.board.view(who).gone:
        raise Refusal(f"{who} is out of the story already.")
    menaced = Menaced(who=who, text=as_clause(harm.cost), fatal=reply.ruling == "death")
    return admission.by_the_rules(state, menaced)
