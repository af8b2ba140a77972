"""What a prompt remembers: the scene so far, and whatever older thing matters just now."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence

from solo.core.characters import Hero
from solo.core.english import keywords, mentions
from solo.core.text import listed, sentences
from solo.seats.oracle.speech import here
from solo.seats.oracle.stock import place_here
from solo.story.log import Line
from solo.story.passages import Passages
from solo.table.state import State

_FEELINGS = {
    "hostile": "Hostile to you.",
    "wary": "Wary of you.",
    "neutral": "",
    "friendly": "Friendly to you.",
    "loyal": "Loyal to you.",
}
_MOST_FACTS = 2
_BEARS = 0.7
"""The least score that is recalled: that of one word, which only two lines have."""


def situation(state: State) -> str:
    """The least that must be known to judge an action."""
    scene = state.story.scene
    if threat := scene.threat:
        return threat.danger if scene.pressing else threat.setup
    if scene.tempo.end_offered and not scene.tempo.idle and (look := place_here(state.story).look):
        return look  # The last lines are of a danger that is over.
    told: list[str] = []
    for line in reversed(state.story.log.lines):
        if not line.who and sum(map(len, told)) < 120:
            told.insert(0, line.text)
    return " ".join(told)[-700:]


def recent(state: State, room: int, action: str) -> list[Line]:
    """The scene's first line and its latest. The middle goes in large steps, to keep a cache."""
    # Told of what goes on elsewhere, a small model brings it into the room.
    scenario = state.story.scenario
    far = {*scenario.secrets, *(step for plan in state.story.world.plans for step in plan.steps)}
    lines = [
        line
        for line in state.story.log.lines
        if not (line.withdrawn or any(each in line.text for each in far))
    ]
    # The action that is being answered comes later in the prompt.
    latest = max(
        (at for at, line in enumerate(lines) if line.who and line.text == action), default=-1
    )
    if not (lines := [line for at, line in enumerate(lines) if at != latest]):
        return []
    first, rest = Line(_ending(lines[0].text, room // 3)), lines[1:]
    room -= len(first.text)
    step = max(1, room // 2)
    cut = math.ceil(max(0, sum(len(line.text) + 1 for line in rest) - room) / step) * step
    while rest and cut > 0:
        cut -= len(rest.pop(0).text) + 1
    return [first, *rest]


def spoken(lines: Iterable[Line]) -> str:
    return " ".join(f"(Player: {line.text})" if line.who else line.text for line in lines)


def people(state: State) -> list[str]:
    """Those who are here, the latest first, with how each feels."""
    return [f"{each.introduction} {_FEELINGS[each.attitude]}".strip() for each in here(state)][::-1]


def facts(state: State, passages: Passages, about: str, shown: Sequence[Line]) -> list[str]:
    """Facts and old sentences that share a rare word with what is happening."""
    story, wanted = state.story, keywords(about)
    seen = " ".join(line.text for line in shown)
    on_record = [fact for fact in reversed(story.world.known.facts) if fact.text not in seen]
    counts = Counter(word for fact in on_record for word in keywords(fact.text) & wanted)

    def bearing(text: str) -> float:
        return sum(1 / math.sqrt(counts[word] or 1) for word in keywords(text) & wanted)

    found = [text for text in (fact.text for fact in on_record) if bearing(text) >= _BEARS]
    found.sort(key=bearing, reverse=True)
    for passage in passages.about(story, about, _MOST_FACTS):
        best = max(sentences(passage.narration), key=bearing, default="")
        # A small model puts an old speech into a new mouth, so one needs two words in common.
        found += [best] if len(keywords(best) & wanted) > ('"' in best) else []
    pinned = [fact.text for fact in on_record if fact.pinned][:_MOST_FACTS]
    things = [thing for thing in story.carried if mentions(about, thing)][-12:]
    held = [f"You are carrying {listed(things)}."] if things else []
    apt = list(dict.fromkeys(found))[:_MOST_FACTS]
    return list(dict.fromkeys(text[:300] for text in (*apt, *pinned, *held)))


def fitted(texts: Iterable[str], room: int) -> list[str]:
    """As many as there is room for, the last perhaps cut short."""
    kept = []
    for text in texts:
        if room >= min(len(text), 80):
            kept.append(text[:room])
            room -= len(text) + 12
    return kept


def hero_card(state: State, hero: Hero) -> str:
    good = f"good at {listed(state.board.view(hero.name).strengths[:2]).lower()}"
    return ", ".join(filter(None, (hero.name, hero.concept[:200], hero.temperament[:100], good)))


def _ending(text: str, room: int) -> str:
    parts = sentences(text)
    while len(parts) > 1 and sum(map(len, parts)) > room:
        parts.pop(0)
    return " ".join(parts)[-room:]
