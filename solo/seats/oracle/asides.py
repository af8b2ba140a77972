"""The oracle's answers to out-of-character remarks: a change of taste, or a recap."""

import re
from collections.abc import Iterator

from solo.core.events import Move
from solo.core.text import as_sentence
from solo.story.events import Chatted, Tuned
from solo.story.story import Story

_SHORTER = r"(?i)\b(?:shorter|briefer|too (?:long|wordy)|less (?:text|description))\b"
_LONGER = r"(?i)\b(?:longer|too short|more (?:detail|description))"
_AVOID = (
    r"(?i)^\W*(?:please,? )?(?:no(?: more)?|avoid|leave out|keep out) (?!roll|dice|idea|thanks)"
    r"([\w' -]{3,40}?)(?:,? (?:please|pls|thanks))?\W*$"
)


def answer(story: Story, text: str) -> Iterator[Move]:
    if not (taste := _wished(story.taste, text)):
        yield reply(story, text)
    else:
        yield from (Chatted(text=text, answer="Noted."), taste)


def reply(story: Story, text: str) -> Chatted:
    """An answer that changes nothing."""
    if _wished(story.taste, text):
        return Chatted(text=text, answer="/length and /avoid will see to that.")
    route = ", then ".join(place for place in story.visited[-4:] if place != "meanwhile")
    return Chatted(
        text=text,
        answer=f"This storyteller can say only where things stand. The story has been to "
        f"{route}. The goal: {as_sentence(story.goal)} To steer it there are /goal, "
        "/scene PLACE, /tone, /length and /avoid; /why explains the last roll.",
    )


def _wished(taste: Tuned, text: str) -> Tuned | None:
    if re.search(_SHORTER, text):
        return taste.but(length="usual" if taste.length == "long" else "short")
    if re.search(_LONGER, text):
        return taste.but(length="usual" if taste.length == "short" else "long")
    topic = re.match(_AVOID, text)
    return taste.but(avoid=tuple(dict.fromkeys((*taste.avoid, topic[1])))) if topic else None
