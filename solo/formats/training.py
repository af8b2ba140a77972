"""Rows that teach a model to be the open storyteller: whole stories, single turns, and pairs."""

from collections.abc import Iterator

from solo.core.errors import BadInput
from solo.formats.exchanges import Exchange, Prompts, exchanges
from solo.formats.transcript import Transcript
from solo.model import prompts
from solo.model.request import Turn

Messages = list[dict[str, str]]


def training(story: Transcript, dice: bool) -> Iterator[str]:
    """The instructions and notes come once, and each question has only what is new."""
    turns: list[Turn] = []
    whole = Prompts(story)
    for each in _told_by_a_model(story):
        *fixed, last = whole.with_news_alone(each)
        turns += [
            *prompts.alternating([*([] if turns else fixed), last]),
            ("assistant", each.text()),
        ]
    yield story.row(messages=_messages(turns))


def turns(story: Transcript, dice: bool) -> Iterator[str]:
    asked = Prompts(story)
    for each in _told_by_a_model(story):
        prompt = _messages(asked.as_in_play(each))
        yield story.row(prompt=prompt, completion=_reply(each.text()), step=each.step)


def pairs(story: Transcript, dice: bool) -> Iterator[str]:
    """Both replies answer the first asking, with no word in it of what was wrong."""
    asked = Prompts(story)
    for each in _told_by_a_model(story):
        worse = [("refused", each.asking.rejected)] if each.asking.rejected else []
        worse += [("retold", each.text(telling=telling)) for telling in each.sent_back]
        for why, text in (pair for pair in worse if pair[1] != each.text()):
            yield story.row(
                prompt=_messages(asked.as_in_play(each, first_asking=True)),
                chosen=_reply(each.text()),
                rejected=_reply(text),
                why=why,
                step=each.step,
            )


def _told_by_a_model(story: Transcript) -> Iterator[Exchange]:
    found = False
    for each in exchanges(story):
        found = True
        yield each
    if not found:
        raise BadInput(
            f"{story.path} was not told by the open storyteller, so it has no training rows. "
            "--format chat takes any story."
        )


def _messages(turns: list[Turn]) -> Messages:
    return [{"role": role, "content": text} for role, text in turns]


def _reply(text: str) -> Messages:
    return _messages([("assistant", text)])
