"""What a prompt remembers: the scene so far, and whatever older thing matters just now."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from heapq import nlargest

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
_MOST_FACTS, _SEARCHED = 2, 6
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
    """Facts and old lines that share a rare word with what is happening."""
    world, log, scene = state.story.world.known, state.story.log, state.story.scene
    seen = {line.text for line in shown} | {about}
    on_record = [fact for fact in reversed(world.facts) if fact.text not in seen]
    known = [Line(fact.text) for fact in on_record]
    # A small model puts an old speech into a new mouth, so one needs more than a word in common.
    told = (
        s
        for each in passages.about(state.story, about, _SEARCHED)
        for s in sentences(each.narration)
    )
    old = [
        line
        for line in (*reversed(log.lines), *map(Line, told))
        if not (line.who or line.text in seen)
        and len(line.keywords & keywords(about)) > ('"' in line.text)
    ]
    wanted = dict.fromkeys(keywords(" ".join((*scene.people, *scene.foes))), 0.5)
    wanted |= dict.fromkeys(keywords(about), 1.0)
    lines = [line for line in (*known, *old) if not line.keywords.isdisjoint(wanted)]
    counts = Counter(word for line in lines for word in line.keywords if word in wanted)
    recorded = {fact.text for fact in known}

    def bearing(line: Line) -> float:
        rarity = sum(
            wanted[word] / math.sqrt(counts[word]) for word in line.keywords & wanted.keys()
        )
        return rarity * (2 if line.text in recorded else 1)

    apt = [line for line in nlargest(_MOST_FACTS, lines, key=bearing) if bearing(line) >= _BEARS]
    found = [_about(spoken([line]), frozenset(wanted)) for line in apt]
    pinned = [fact.text[:300] for fact in on_record if fact.pinned][:_MOST_FACTS]
    things = [thing for thing in state.story.carried if mentions(about, thing)][-12:]
    held = [f"You are carrying {listed(things)}."] if things else []
    return list(dict.fromkeys((*found, *pinned, *held)))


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


def _about(text: str, wanted: frozenset[str]) -> str:
    if len(text) > 200:
        text = " ".join(part for part in sentences(text) if keywords(part) & wanted)
    return text[:300]
