"""`/correct`: the player picks an entry of the record, a part of it, and what it should be."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, TypeVar, assert_never

from solo.core.characters import ATTITUDES
from solo.core.english import keywords
from solo.core.errors import Refusal
from solo.core.events import Move, Refitted
from solo.core.stakes import Prize
from solo.core.text import as_clause, as_sentence, capital, words
from solo.core.values import Value
from solo.story import lookup, naming
from solo.story.changes import Changes
from solo.story.entries import (
    HEROES,
    AnyEntry,
    Edge,
    Fact,
    Goal,
    LooseEnd,
    Member,
    Plan,
    Site,
    Thing,
)
from solo.story.recording import death_of
from solo.story.stakes import is_barred
from solo.story.story import Story
from solo.table.legality import before_the_die
from solo.terminal import menus
from solo.terminal.desk import Desk

T = TypeVar("T")
V = TypeVar("V", bound=Value)
_LISTED = 30


def correct(desk: Desk, about: str) -> Iterator[Move]:
    story = desk.state.story
    if (attempt := before_the_die(desk.state)) and not about:
        traits = desk.state.board.view(attempt.who).traits
        listing = [(trait, "") for trait in (*traits, "None of them")]
        index = _Form(desk, Changes(story)).index("Which trait does this deed really use?", listing)
        yield Refitted(fits=traits[index : index + 1])
        return
    past_goals = story.world.all(Goal)[:-1]
    entries = [each for each in story.world.known if each not in past_goals]
    found = [each for each in entries if keywords(about) <= keywords(each.label)]
    if not found:
        raise Refusal("Nothing like that is in the record. /remember and /items add to it.")
    if len(found) > _LISTED:
        desk.screen.hint(f"These are the latest {_LISTED}. /correct WORDS finds the others.")
    latest = sorted(found, key=lambda each: -each.number)[:_LISTED]
    form = _Form(desk, Changes(story))
    entry = latest[0]
    if len(found) > 1 or not about:
        listing = [(each.label, each.description.partition(":")[0].lower()) for each in latest]
        entry = latest[form.index("Correct which?", listing)]
    refuse_if_fixed(story, entry)
    form.correct(entry)
    yield form.changes.corrected()


def refuse_if_fixed(story: Story, entry: AnyEntry) -> None:
    """The player may overrule anything but a die."""
    scene = story.scene
    if isinstance(entry, LooseEnd) and entry in story.world.debts:
        raise Refusal(
            "That is a price that the dice exacted, and only a later roll can put it right."
        )
    if isinstance(entry, Fact) and entry.rolled:
        raise Refusal("A die gave that answer, and it stays true.")
    if isinstance(entry, Member) and entry.label in scene.foes:
        raise Refusal(f"{capital(entry.label)} is still fighting, and only a roll can change that.")
    if isinstance(entry, Goal) and (scene.decided or (scene.climax and scene.tempo.propositions)):
        raise Refusal("The dice of the climax have been thrown, so its goal stands.")


@dataclass
class _Form:
    desk: Desk
    changes: Changes

    def correct(self, entry: AnyEntry) -> None:
        match entry:
            case Member():
                self._member(entry)
            case Thing():
                self._thing(entry)
            case Site():
                self.changes.put(site := self._reworded(entry, "name", "What is it called?"))
                here = entry.name == self.changes.story.scene.place
                self.changes.place = site.name if here else ""
            case Fact():
                fact = self._reworded(entry, "text", "What is true?")
                self.changes.put(fact.but(text=as_sentence(fact.text)))
            case LooseEnd():
                states = {"It is open": "open", "It is over": "resolved", "Shelve it": "shelved"}
                state = self._choice(entry.label, {"Its wording": "", **states})
                worded = entry if state else self._reworded(entry, "text", "What is it?")
                self.changes.put(worded.but(state=state or entry.state))
            case Goal():
                self._goal(entry)
            case Edge():
                self.changes.put(self._reworded(entry, "text", "What is it, and what is it for?"))
            case Plan():
                parts = {"Its name": "name", "Whose it is": "owner", "It is broken": ""}
                part = self._choice(entry.label, parts)
                self.changes.put(
                    self._reworded(entry, part, "What should it be?")
                    if part
                    else entry.but(broken=True)
                )
            case _:
                assert_never(entry)

    def _goal(self, goal: Goal) -> None:
        parts = {f"Obstacle: {each.text}": key for key, each in goal.left.items()}
        if not (key := self._choice(goal.text, {"Its wording": "", **parts}) if parts else ""):
            self.changes.put(self._reworded(goal, "text", "How should the goal read?"))
            return
        obstacle, story = goal.left[key], self.changes.story
        if not self._choice(obstacle.text, {"Its wording": False, "It is cleared": True}):
            text = self._reworded(obstacle, "text", "How should it read?").text
            self.changes.put(goal.with_obstacle(key, text=as_clause(text)))
        elif is_barred(story, Prize(kind="obstacle", target=key)):
            raise Refusal("A roll for that has failed, and the die stands.")
        else:
            self.changes.put(goal.with_obstacle(key, cleared=True, scene=story.scene.number))

    def _member(self, member: Member) -> None:
        changes, person = self.changes, member.person
        parts = {"Their name": "name", "Who they are": "role", "What they want": "wants"}
        states = {"Alive, and here": "here", "Alive, and elsewhere": "away", "Dead": "dead"}
        part = self._choice(person.introduction, {**states, **parts, "Their attitude": "attitude"})
        if part == "attitude":
            attitude = self._choice(f"Now {person.attitude}.", {capital(a): a for a in ATTITUDES})
            changes.put(member.but(person=person.but(attitude=attitude)))
            return
        if part in states.values():
            changes.put(member.but(fate="dead" if part == "dead" else ""))
            changes.whereabouts[member.id] = "here" if part == "here" else "away"
            if part != "dead":
                changes.remove(*lookup.matching(changes.world, Fact, death_of(person.name).text))
            return
        now = self._reworded(person, part, "What should it be?")
        taken = (
            *changes.world.cast.keys() - {person.name},
            *(h.name for h in changes.story.heroes),
        )
        if naming.same(now.name, taken):
            raise Refusal(f"There is already someone called {now.name} in this story.")
        former = (person.name,) if now.name != person.name else ()
        now = now.but(role=as_clause(now.role), wants=as_clause(now.wants))
        changes.put(member.but(person=now, other_names=(*member.other_names, *former)))

    def _thing(self, thing: Thing) -> None:
        parts = {"Its name": "name", "How many": "count", "Who has it": "holder", "It is gone": ""}
        if not (part := self._choice(thing.label, parts)):
            self.changes.remove(thing)
        elif part != "holder":
            self.changes.put(self._reworded(thing, part, "What should it be?"))
        else:
            known = self.changes.world.known
            others = (*known.all(Member)[-_LISTED // 2 :], *known.all(Site)[-5:])
            holders = {"The heroes": HEROES, **{each.label: each.id for each in others}}
            self.changes.put(thing.but(holder=self._choice("Who has it, or where is it?", holders)))

    def index(self, title: str, listing: list[tuple[str, str]]) -> int:
        if (index := menus.pick(self.desk.keyboard, title, listing, "cancels")) is None:
            raise Refusal("Nothing is changed.")
        return index

    def _choice(self, title: str, options: Mapping[str, T]) -> T:
        return list(options.values())[self.index(title, [(label, "") for label in options])]

    def _reworded(self, value: V, field: str, question: str) -> V:
        typed: Any = menus.ask(self.desk.keyboard, question, str(getattr(value, field)))
        if not words(typed):
            raise Refusal("Nothing is changed.")
        typed = typed.replace(",", "") if field == "count" else typed
        return value.model_validate({**dict(value), field: typed})
