"""Revision 1 of the rules matched English words as it folded. This is that matching, frozen.

Later revisions write down what a seat made of the words. `upgraded` adds the same to an old step as
it is read, so the rules need know only the latest revision. Nothing here may ever change, and it
shares no code with the heuristics that play uses.
"""

import re

from solo.journal.revisions.second import Json, name_key
from solo.story.entries import AnyEntry
from solo.story.scenario import Threat
from solo.story.story import Story

_COMMON = frozenset(
    """
a about after again all also am an and any are around as at away back be because been before being
but by can could did do does don't down even ever for from get gets go goes going got had has have
he her here hers him his how i i'll i'm if in into is it it's its just like make me more my myself
next no not now of off on one only onto or other our out over own she should so some still such
than that the their them then there these they this those through to too toward towards try under
until up us very was way we were what when where which while who whom why will with without would
yet you your yours yourself
""".split()
)
_ASKS = (
    r"(?i)(?:(?:so|and|ok|okay|wait|hmm)\W+)?(?:is|are|was|were|do|does|did|has|have|can|could|"
    r"will|would|should|any|anyone|anything|what|whats|who|whose|where|when|why|how|which)\b"
)
_ASKS_UNMARKED = r"(?i)(?:is|are|does|what|who|where|why|how)\b[^.!,]*$"
_FLEETING = (
    r"(?i)\b(?:is|are) (?:\w+ ){1,2}?(?!the |an? |\w*thing)\w{2,}ing(?: (?:me|us|here|now))?\W*$|"
    r"\b(?:can|do) (?:i|we) (?:see|hear|smell)\b|\b(?:right now|what time)\b"
)
_END = r"[.!?…]+[\"”’')]*\s+(?=[^\sa-z])|[。！？]+[」』]?"
_TITLE = r"\b(?:Mrs?|Ms|Dr|St|Lt|Sgt|Capt|Prof|No|[A-Z])\.\s+$"


def upgraded(move: Json, story: Story) -> Json:
    """The move as revision 2 would have written it."""
    world, owed = story.world, story.owed
    match move["kind"]:
        case "consulted":
            return move | {"known": _answer(story, move["text"])}
        case "closed" if owed and owed.kind == "action" and _is_question(owed.action):
            new = story.passage and not _answer(story, owed.action)
            return move | {"question": _in_context(story, owed.action) if new else ""}
        case "scene_opened" if not move.get("interlude"):
            people = story.scenario.place(move["place"]).people
            return move | {"people": [name for name in people if name not in world.dead]}
        case "loomed":
            planned = len(story.scenario.climax.threats) if story.scenario.climax else 1
            new_danger = Threat.model_validate(move["threat"]) != story.scene.threat
            final = bool(story.scene.climax) and story.scene.tempo.faced + new_danger >= planned
            closes = [
                thread.id for thread in world.all_loose_ends if thread.text == move.get("thread")
            ]
            return move | {"closes": closes, "final": final}
        case "forgot":
            living = (member for member in world.cast.values() if not member.fate)
            entries: tuple[AnyEntry, ...] = (
                *living,
                *world.things,
                *world.all_loose_ends,
                *world.facts,
            )
            return move | {"ids": [entry.id for entry in entries if entry.label == move["text"]]}
    return move


def _answer(story: Story, question: str) -> str:
    for asked in map(_keywords, (question, _in_context(story, question))):
        for fact in story.world.facts:
            if asked and _keywords(fact.question) == asked:
                return fact.text
    return ""


def _in_context(story: Story, question: str) -> str:
    if re.search(_FLEETING, question):
        return f"{question} scene{story.scene.number}"
    about_someone = any(_mentions(question, name) for name in story.world.cast)
    return question if about_someone else f"{question} {story.scene.place}"


def _mentions(text: str, name: str) -> bool:
    whole = f" {' '.join(name_key(name))} " in f" {' '.join(name_key(text))} "
    return whole or bool(_keywords(name) & _keywords(text))


def _keywords(text: str) -> frozenset[str]:
    return frozenset(_stem(word) for word in name_key(text) if word not in _COMMON)


def _stem(word: str) -> str:
    word = re.sub(r"(?<=\w{3})men$", "man", word.removesuffix("'s"))
    for ending in ("ing", "ed", "es", "s", "e"):
        if word.endswith(ending) and len(word) - len(ending) >= 3:
            word = word.removesuffix(ending)
            break
    return word[:-1] if len(word) > 3 and word[-1] == word[-2] else word


def _is_question(text: str) -> bool:
    asks = re.match(_ASKS, text) and (text.endswith("?") or re.match(_ASKS_UNMARKED, text))
    return bool(asks) and _count_sentences(text) == 1


def _count_sentences(text: str) -> int:
    count = start = 0
    for end in re.finditer(_END, text):
        sentence = text[start : end.end()]
        quoting = sentence.count('"') % 2 == 1 or sentence.count("“") > sentence.count("”")
        if not (quoting or re.search(_TITLE, sentence)):
            count, start = count + 1, end.end()
    return count + bool(text[start:].strip())
