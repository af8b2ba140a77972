"""The oracle's part of a passage. With no model, the outline is the whole of it."""

import re
from dataclasses import dataclass, replace

from solo.core.characters import Person
from solo.core.english import is_question, keywords
from solo.core.events import Menaced, Settled
from solo.core.text import words
from solo.seats.oracle import reading
from solo.seats.oracle.phrases import fresh, phrase, unsaid, worded
from solo.seats.oracle.questions import answer_to, is_open
from solo.seats.oracle.stock import off_the_map, place_here, plot
from solo.story.entries import Member
from solo.story.story import Passage
from solo.table.state import State

_LEFT_OPEN = "And there the story rests, with its question still open."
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
    """A model has nothing to add."""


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
        case "action" if owed.in_vain:
            whom = reading.named_in(
                owed.action, (*state.story.scene.people, *state.story.scene.foes)
            )
            return Outline(lead=phrase(state, "refused", name=whom or "the other"), final=True)
        case "result" if owed.result:
            threat, won = owed.threat, owed.result.won
            foreseen = threat and threat.goal in ("", owed.result.proposition.goal)
            close = (threat.success if won else threat.failure) if threat and foreseen else ""
            lead = _verdict(state, owed.result)
            if owed.result.foe_pays:
                lead += " " + phrase(state, "foe_pays", name=owed.result.proposition.foe)
            return Outline(lead, close="".join(unsaid(state, [close])))
        case "opening":
            people = state.story.scene.people
            remark = _remark(state, people[0], "offers") if people else ""
            return Outline(middle=_detail(state, "") or phrase(state, "still"), close=remark)
        case "more":
            people = state.story.scene.people
            remark = next(filter(None, (_remark(state, name, "offers") for name in people)), "")
            return Outline(middle=remark or _detail(state, "") or phrase(state, "still"))
        case "action" if is_question(owed.action):
            return _answer(state, owed.action)
        case "epilogue":
            lead = getattr(plot(state.story).endings, state.story.ending or "", _LEFT_OPEN)
            last = _standings(state)
            for thread in state.story.world.loose_ends[:1]:
                last.append(phrase(state, "loose_end", place=thread.place, cost=thread.text))
            middle = "" if last else phrase(state, "no_loose_end")
            return Outline(lead, middle, " ".join(last))
    return _action(state, owed.action)


def _standings(state: State) -> list[str]:
    """How the epilogue leaves those whose attitude the story has changed."""
    story, lines = state.story, []
    for member in story.world.known.all(Member):
        was = story.scenario.person(member.label) or Person(name=member.label)
        rise = member.person.warmth - was.warmth
        if rise and member.fate != "dead":
            lines.append(phrase(state, "won_over" if rise > 0 else "estranged", name=member.label))
    return lines[:3]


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
    texts = worded(
        kind, goal=attempt.goal, cost=result.complication or attempt.cost, foe=attempt.foe
    )
    if kind == "failure" and " and " in attempt.cost:
        texts = unsaid(state, [text for text in texts if ":" in text]) or texts
    if len(state.story.heroes) > 1:
        texts = [f"{attempt.who}, {text[0].lower()}{text[1:]}" for text in texts]
    return fresh(state, "verdict", texts)


def _action(state: State, action: str) -> Outline:
    people = (*state.story.scene.people, *state.story.scene.foes)
    if reading.speaks(action):
        if name := reading.named_in(action, people) or "".join(people[:1]):
            return Outline(middle=_remark(state, name, "says") or phrase(state, "heard", name=name))
        return Outline(middle=phrase(state, "unheard"))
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
