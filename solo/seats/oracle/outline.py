"""The oracle's part of a passage. With no model, the outline is the whole of it."""

import re
from dataclasses import dataclass, replace

from solo.core.characters import Person
from solo.core.english import keywords
from solo.core.events import Acted, Menaced, Settled
from solo.core.text import joined, sentences, words
from solo.seats.oracle import reading
from solo.seats.oracle.aims import as_done
from solo.seats.oracle.deed import Deed
from solo.seats.oracle.hindrances import out_of_reach
from solo.seats.oracle.phrases import fresh, phrase, unsaid, worded
from solo.seats.oracle.questions import answer_to, is_open
from solo.seats.oracle.speech import Listener, meant
from solo.seats.oracle.staking import spoken_to
from solo.seats.oracle.stock import off_the_map, place_here, plot
from solo.story.entries import Member
from solo.story.scenario import Endings
from solo.story.story import Passage
from solo.table.state import State

_LOOKS = r"(?i)\b(?:look|search|exam|inspect|stud|check|listen|watch|explor|investigat|read|scan)"


@dataclass(frozen=True)
class Outline:
    lead: str = ""
    """Shown at once. For a result, it carries the verdict."""
    middle: str = ""
    """The oracle's, for when a model writes nothing."""
    close: str = ""
    """The scenario's own last word."""
    sign: str = ""
    """How the deadline or a plan has moved. It ends the passage."""
    final: bool = False
    """The scenario has said it well, or the engine must have the last word: no model adds to it."""


def outline(state: State, owed: Passage) -> Outline:
    story, parts = state.story, _told(state, owed)
    # The scenario's signs are of its own places, but the deadline falls wherever the heroes are.
    away = off_the_map(story) and not (story.world.goal.scene or story.out_of_time)
    if away or story.ending or not story.signs:
        return parts
    sign = " ".join(story.signs)
    return (
        Outline(lead=sign, final=True)
        if story.out_of_time and owed.kind == "more"
        else replace(parts, sign=sign)
    )


def _told(state: State, owed: Passage) -> Outline:
    match owed.kind:
        case "action":
            return _action(Deed(state, Acted(who=owed.who, text=owed.action)), owed.in_vain)
        case "result" if owed.result:
            threat, won = owed.threat, owed.result.won
            foreseen = threat and threat.goal in ("", owed.result.proposition.goal)
            close = (threat.success if won else threat.failure) if threat else ""
            # The scenario may say how its danger ends, but moves the hero only as it foresaw.
            close = close if foreseen or {"you", "your"}.isdisjoint(words(close)) else ""
            lead = _verdict(state, owed.result)
            if owed.result.foe_pays:
                lead += " " + phrase(state, "foe_pays", name=owed.result.proposition.foe)
            close = "".join(unsaid(state, [close]))
            return Outline(lead, close=close, final=bool(close))
        case "opening":
            people = state.story.scene.people
            remark = _remark(state, people[0], "offers") if people else ""
            detail = _detail(state, "")
            return Outline(
                middle=detail or phrase(state, "still"), close=remark, final=bool(detail)
            )
        case "epilogue":
            return _epilogue(state)
    people = state.story.scene.people
    remark = next(filter(None, (_remark(state, name, "offers") for name in people)), "")
    written = remark or _detail(state, "")
    return Outline(middle=written or phrase(state, "still"), final=bool(written))


def _epilogue(state: State) -> Outline:
    """The scenario's ending, less anything that the record has made untrue, and then the record."""
    story, goal, ending = state.story, state.story.world.goal, state.story.ending or "open"
    written = getattr(plot(story).endings, ending, "")
    written = "" if written == getattr(Endings(), ending, "") else written
    dead = [story.person(name) for name in story.world.dead]
    true = [s for s in sentences(written) if not any(meant(word, dead) for word in words(s))]
    lead = joined(true) or phrase(state, f"ending_{ending}", goal=goal.text)
    early = () if goal.unworded else goal.obstacles[:-1]
    if ending in ("defeat", "open"):
        last = [phrase(state, "kept", goal=each.text) for each in early if each.cleared][-1:]
    else:
        last = [phrase(state, "skipped", goal=each.text) for each in early if not each.cleared][:1]
    last += _standings(state)
    for thread in story.world.loose_ends[:1]:
        last.append(phrase(state, "loose_end", place=thread.place, cost=thread.text))
    middle = "" if last or true or ending != "triumph" else phrase(state, "no_loose_end")
    return Outline(lead, middle, " ".join(last), final=bool(true) or ending in ("defeat", "open"))


def _standings(state: State) -> list[str]:
    """The best friend that the story has made, and the worst enemy."""
    story, rises = state.story, {}
    for member in story.world.known.all(Member):
        was = story.scenario.person(member.label) or Person(name=member.label)
        if member.fate != "dead" and member.person.rank != "mob":
            rises[member] = member.person.warmth - was.warmth
    friends = (m for m in rises if rises[m] > 0 and m.person.attitude in ("friendly", "loyal"))
    enemies = (m for m in rises if rises[m] < 0)
    chosen = {
        "won_over": max(friends, key=rises.__getitem__, default=None),
        "estranged": min(enemies, key=rises.__getitem__, default=None),
    }
    return [phrase(state, how, name=member.label) for how, member in chosen.items() if member]


def lasting_harm(owed: Passage) -> Menaced | None:
    """A player who has written a failure that maims or kills is asked if they mean it."""
    telling = owed.result.telling if owed.result and not owed.menaced else ""
    harm = reading.grave(telling)
    return Menaced(who=owed.who, text=telling, fatal=harm == "death") if harm else None


def _verdict(state: State, result: Settled) -> str:
    attempt = result.proposition
    goes_on = state.story.scene.threat is not None and attempt.aimed
    kind: str = result.verdict
    if result.verdict == "success":
        kind = (
            "gain" if not result.over else "success" if result.manner == "plain" else result.manner
        )
    elif result.verdict == "failure":
        kind = "setback" if (goes_on or not result.over) and attempt.foe else "failure"
        stale = kind == "setback" and any(attempt.cost in ln.text for ln in state.story.log.lines)
        kind = f"own_{kind}" if result.telling or stale or not attempt.stated else kind
    cost = result.complication or attempt.cost
    texts = worded(kind, goal=attempt.goal, deed=as_done(attempt.goal), cost=cost, foe=attempt.foe)
    if len(state.story.heroes) > 1:
        texts = [f"{attempt.who}, {text[0].lower()}{text[1:]}" for text in texts]
    return fresh(state, "verdict", texts)


def _action(deed: Deed, in_vain: bool) -> Outline:
    state, scene = deed.state, deed.state.story.scene
    if in_vain:
        member = spoken_to(deed)
        refused = phrase(state, "refused", name=member.label if member else "the other")
        return Outline(lead=out_of_reach(deed) or refused, final=True)
    if deed.heading in (place.name for place in state.story.scenario.all_places):
        return Outline(lead=phrase(state, "stays", place=deed.heading), final=True)
    if deed.asks:
        return _answer(state, deed.acted.text)
    parts = _answered(state, deed.speech.listener) if deed.speech else _done(state, deed.action)
    if scene.pressing and scene.threat and scene.threat.goal and scene.tempo.idle > 1:
        return replace(parts, close=phrase(state, "presses", goal=scene.threat.goal))
    return parts


def _answered(state: State, listener: Listener) -> Outline:
    if not (person := listener.person):
        return Outline(middle=phrase(state, "unheard"))
    remark = _remark(state, person.name, "says")
    return Outline(middle=remark or phrase(state, "heard", name=person.name))


def _done(state: State, action: str) -> Outline:
    if re.search(_LOOKS, action):
        detail, sought = _detail(state, action), keywords(action)
        if detail and (len(sought) < 2 or keywords(detail) & sought):
            return Outline(lead=detail)
        return Outline(middle=detail or phrase(state, "searched"))
    return Outline(middle=phrase(state, "done"))


def _answer(state: State, question: str) -> Outline:
    if known := answer_to(state.story, question):
        answer = known.rpartition("?")[2].strip()
        return Outline(lead=phrase(state, "as_before", answer=answer), final=True)
    if is_open(question):
        detail = _detail(state, question)
        if keywords(detail) & keywords(question):
            return Outline(lead=detail)
        return Outline(middle=detail or phrase(state, "unknown"))
    told = frozenset().union(*(line.keywords for line in state.story.log.lines if not line.who))
    there = words(question)[1:2] == ["there"] and keywords(question) <= told
    yes = there or state.draws.at(*sorted(keywords(question))).chance("answer", 50)
    return Outline(middle=phrase(state, "yes" if yes else "no"))


def _detail(state: State, about: str) -> str:
    details = unsaid(state, place_here(state.story).details)
    order = state.now.shuffled("detail", details)
    return max(order, key=lambda detail: len(keywords(detail) & keywords(about)), default="")


def _remark(state: State, name: str, how: str) -> str:
    lines = [line.text for line in state.story.log.backwards() if "“" in line.text]
    new = [say for say in state.story.person(name).says if not any(say in line for line in lines)]
    return phrase(state, how, name=name, line=new[0]) if new else ""
