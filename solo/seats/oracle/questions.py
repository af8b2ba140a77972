"""Questions about the world: which are open, which have an answer already, and at what odds."""

import re
from collections.abc import Sequence

from solo.core.english import is_question, keywords, mentions, stem
from solo.core.text import as_sentence, words
from solo.seats.oracle import reading
from solo.story.entries import Fact
from solo.story.events import Consulted, Odds
from solo.story.story import Story

_ODDS = r"(?i)[(\[]\s*([\w/ -]+?)\s*[)\]]|^((?:very |most )?(?:un)?likely)\s*[:,]"
_NAMES_FOR_ODDS: dict[Odds, str] = {
    "very unlikely": r"(?:very|most|highly) unlikely|(?:\w+ )?impossible|no way|long shot",
    "unlikely": r"unlikely|doubtful|probably not",
    "even": r"even(?: odds)?|50.50|fifty.fifty",
    "likely": r"likely|probabl[ey]",
    "very likely": r"(?:very|most|highly) likely|(?:almost |nearly )?(?:certain|sure)(?: thing)?",
}
_WHOEVER = {"he", "she", "it", "they", "him", "her", "them", "here"}


def consulted(story: Story, typed: str) -> Consulted:
    """Parse a yes-or-no question for the dice. Odds may be given in brackets, anywhere in it."""
    odds: Odds = "even"
    question = typed
    for found in re.finditer(_ODDS, typed):
        for name, spellings in _NAMES_FOR_ODDS.items():
            if re.fullmatch(spellings, found[1] or found[2], re.IGNORECASE):
                odds, question = name, typed.replace(found[0], "")
    question = f"{question.strip().rstrip('?. ')}?"
    passing = not keywords(question) or (
        _WHOEVER & set(words(question)) and "here" in words(question)
    )
    context = f"scene{story.scene.number}" if passing else ""
    return Consulted(text=question, odds=odds, context=context, known=answer_to(story, question))


def is_open(question: str) -> bool:
    """Whether yes or no cannot answer it."""
    return bool(
        re.match(r"(?i)\W*(?:(?:so|and|but)\W+)?(?:wh(?:at|om?|ose|ere|en|y|ich)|how)\b", question)
    )


def answer_to(story: Story, question: str) -> str:
    names = [*story.world.cast, *(each.name for each in (*story.heroes, *story.scenario.heroes))]
    ways = question, _in_context(story, question), f"{question} scene{story.scene.number}"
    for asked in ways:
        for fact in story.world.known.facts:
            if fact.question and _same(asked, fact.question, names):
                return fact.text
    return ""


def answer_given(story: Story, passage: Sequence[str]) -> list[Fact]:
    """If the passage answers a question for the first time, its first sentence as a fact."""
    asked = story.owed.action if story.owed and story.owed.kind == "action" else ""
    if not (passage and is_question(asked)) or answer_to(story, asked):
        return []
    return [Fact(text=as_sentence(f"{asked} {passage[0]}"), question=_in_context(story, asked))]


def _same(one: str, other: str, names: Sequence[str]) -> bool:
    """Whether two questions have the same keywords, and the same people in the same order."""

    def people(text: str) -> list[str]:
        capitalised = re.findall(r"(?<=\s)[A-Z]\w+", f"{one} {other}")
        known = keywords(" ".join((*names, *capitalised))) | {"he", "she", "they"}
        return [stem(word) for word in words(text) if stem(word) in known]

    return keywords(one) == keywords(other) and people(one) == people(other)


def _in_context(story: Story, question: str) -> str:
    """The question with its place or scene appended, so that its answer is reused only there.

    `Is the door locked?` gets the place, unless it names someone. `Is anyone watching?` gets the
    scene.
    """
    if reading.of_the_moment(question):
        return f"{question} scene{story.scene.number}"
    about_someone = any(mentions(question, name) for name in story.world.cast)
    return question if about_someone else f"{question} {story.scene.place}"
