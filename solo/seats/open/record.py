"""Between a model's `changes` and the record. One change that is unsound costs only itself."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import partial
from typing import Any, TypeVar, assert_never

from solo.core.characters import Person
from solo.core.errors import Refusal
from solo.core.stakes import Prize
from solo.core.text import as_clause, as_sentence, words
from solo.seats.open import people, progress, schema
from solo.story import lookup, naming, stakes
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
from solo.story.events import Closed
from solo.story.recording import visited
from solo.story.story import Story

T = TypeVar("T")


@dataclass
class Recorder:
    """Takes the changes of one passage, from one reply or from a second about the same."""

    changes: Changes
    questions: list[str] = field(default_factory=list)
    """About newcomers who may be people already known. They are asked once."""
    left_out: int = 0
    not_granted: list[str] = field(default_factory=list)
    """Why changes that were sound are against the rules. That is for the model, not the player."""
    overturns: bool = False
    """The changes gave the heroes what the roll had denied them."""
    _asked: bool = False

    @property
    def _story(self) -> Story:
        return self.changes.story

    @property
    def _failed(self) -> bool:
        return self._story.owed is not None and self._story.owed.failed

    @property
    def _rolled(self) -> bool:
        """A roll wins its one prize, which the engine has given already, and no more."""
        return self._story.owed is not None and self._story.owed.result is not None

    def take(self, proposed: schema.Changes | None) -> None:
        given, self._asked = proposed or schema.Changes(), bool(self.questions)
        self.questions = []
        self._each(given.newcomers, self._newcomer)
        self._each(given.people, self._person)
        if given.place:
            self.changes.world = visited(self.changes.world, given.place)
            self.changes.place = given.place
        self._each(given.things, self._thing)
        self._each(given.loose_ends, self._loose_end)
        # Facts that come with an overturned result would make it true.
        self._each(() if self.overturns else given.facts, self._fact)
        self._progress(partial(progress.goal, self.changes, given))
        self._each(
            given.plans, lambda plan: self._progress(partial(progress.plan, self.changes, plan))
        )
        if words(given.edge) and not self._failed:
            self._progress(partial(progress.edge, self.changes, given.edge))
        if not (self._failed or self._rolled):
            self._progress(partial(progress.cleared, self.changes, given))
        # Only what the player chose to do spends time. A roll's time is its forfeit.
        if self._story.owed and self._story.owed.kind == "action":
            self.changes.time = given.time

    def _each(self, proposed: Iterable[T | None], take: Callable[[T], None]) -> None:
        for change in proposed:
            try:
                if change is None:
                    raise Refusal("It did not fit the schema.")
                take(change)
            except Refusal:
                self.left_out += 1

    def _progress(self, take: Callable[[], None]) -> None:
        try:
            take()
        except Refusal as why:
            self.not_granted.append(str(why))

    def _denied(self) -> Refusal:
        self.overturns = True
        return Refusal("The roll failed.")

    def _newcomer(self, new: schema.Newcomer) -> None:
        self._bring(new.name, new.person, "here" if new.here else "away")

    def _person(self, change: schema.PersonChange) -> None:
        if not (
            member := self._bring(change.id, Person(name=change.name or change.id), change.state)
        ):
            return
        story, was, names = self._story, member.person, member.other_names
        now = was.but(
            role=as_clause(change.role) or was.role, wants=as_clause(change.wants) or was.wants
        )
        if change.name and not (
            people.person(story, self.changes.world, change.name) or people.hero(story, change.name)
        ):
            # A game's board knows a foe by name, so theirs stands until the conflict is over.
            fighting = was.name in story.scene.foes
            now = now if fighting else now.but(name=change.name)
            names = (*names, change.name if fighting else was.name)
        self.changes.put(self._moved(member.but(person=now, other_names=names), change.attitude))

    def _moved(self, member: Member, how: str) -> Member:
        """Without a roll, an attitude rises a step in a scene at most."""
        story, person = self._story, member.person
        if how == "hostile":
            return member.but(person=person.but(attitude="hostile"))
        result = story.owed.result if story.owed else None
        if how == "colder":
            forfeits = (result.proposition.forfeit, result.price) if result else ()
            applied = any(each and each.target == member.id for each in forfeits)
            return member if applied else member.but(person=person.regarding(-1))
        barred = stakes.is_barred(
            story, Prize(kind="sway", target=member.id), *story.world.facts[-1:]
        )
        fixed = self._failed or result or barred
        if how != "warmer" or fixed or member.warmed_in == story.scene.number:
            return member
        return member.but(person=person.regarding(1), warmed_in=story.scene.number)

    def _bring(self, given: str, if_new: Person, state: Any) -> Member | None:
        """Puts whoever is meant in or out of the scene. None if it is a hero, or not yet clear."""
        story, world = self._story, self.changes.world
        if people.hero(story, given):
            if state == "dead":
                raise Refusal("The record cannot kill a hero.")
            return None
        person = people.person(story, world, given) or people.person(story, world, if_new.name)
        if not person:
            if not naming.key(if_new.name) or (given[1:].isdecimal() and if_new.name == given):
                raise Refusal("That names nobody.")
            if not self._asked and (question := people.which_is_meant(story, world, if_new.name)):
                self.questions.append(question)
                return None
            person = if_new
        if person.name in world.dead and state in ("here", "at peace"):
            raise Refusal("The dead stay dead.")
        fighting = person.name in story.scene.foes
        if self._failed and state == "dead" and (fighting or person.rank != "minor"):
            raise self._denied()
        if self._failed and state == "at peace" and fighting and self._attacked(person):
            raise self._denied()
        if fighting and state == "dead":
            raise Refusal("Only a roll beats a foe.")
        member = self.changes.member(person)
        self.changes.put(member := member.but(fate="dead" if state == "dead" else member.fate))
        self.changes.whereabouts[member.id] = "away" if state == "dead" else state
        return member

    def _attacked(self, person: Person) -> bool:
        result = self._story.owed.result if self._story.owed else None
        return bool(result and result.proposition.attack and result.proposition.foe == person.name)

    def _thing(self, change: schema.ThingChange) -> None:
        changes, story = self.changes, self._story
        stated, name = naming.counted_thing(change.name)
        count, holder = 0 if change.count == 0 else stated or change.count, self._holder(change)
        found = lookup.matching(changes.world, Thing, change.id)
        found = found or lookup.matching(changes.world, Thing, name or change.id)
        ours = holder is not None and story.is_ours(Thing(name="it", holder=holder))
        theirs = [each for each in found if each.holder == holder or (ours and story.is_ours(each))]
        thing = next(iter(theirs or [each for each in found if story.is_ours(each)] or found), None)
        if not (thing or (name and count != 0)):
            raise Refusal("That names nothing.")
        had = thing.count if thing and story.is_ours(thing) else 0
        if ours and (had or 1 if count is None else count) > had:
            if self._failed and self._rolled:
                raise self._denied()
            targets = (thing.id, thing.name) if thing else (name,)
            wanted = (Prize(kind="thing", target=each) for each in targets)
            if self._failed or any(
                stakes.is_barred(story, each, *story.world.facts[-1:]) for each in wanted
            ):
                raise Refusal("The heroes have tried for that, and failed.")
        changes.seen |= (
            {naming.thing_key(name or (thing.name if thing else ""))} if change.seen else set()
        )
        if thing is None:
            changes.put(
                Thing(name=name, holder="nobody" if holder is None else holder, count=count or 1)
            )
        elif count == 0:
            changes.remove(thing)
        elif count and count < thing.count and holder is not None and thing not in theirs:
            # Some of them change hands. The rest stay, unless this reply has already counted those.
            counted = thing != story.world.get(thing.id)
            changes.put(thing if counted else thing.but(count=thing.count - count))
            changes.put(Thing(name=thing.name, holder=holder, count=count))
        else:
            now = thing.but(
                count=count or thing.count, holder=thing.holder if holder is None else holder
            )
            changes.put(now.but(name=name) if name and (change.id or stated) else now)

    def _holder(self, change: schema.ThingChange) -> str | None:
        """None if the change names no holder."""
        story, world, given = self._story, self.changes.world, change.holder
        owner = people.hero(story, given) or people.hero(
            story, given.replace("’", "'").split("'s ")[0]
        )
        if owner or change.carried or naming.key(given) in (("heroes",), ("you",), ("party",)):
            return owner or HEROES
        entry = lookup.one(world, Member, given) or lookup.one(world, Site, given)
        return entry.id if entry else given or None

    def _fact(self, change: schema.FactChange) -> None:
        world = self.changes.world
        old = lookup.one(world, Fact, change.id)
        twin = next(iter(lookup.matching(world, Fact, change.text)), None)
        if not (fact := twin or old):
            if not change.text:
                raise Refusal("That names nothing.")
            self.changes.put(Fact(text=as_sentence(change.text), known=change.known))
        elif twin or not change.text:
            self.changes.put(fact.but(known=fact.known or change.known))
        elif fact.rolled:
            self.not_granted.append("A die's answer stays as it is.")
        elif fact.known and not change.known:
            # The heroes go on believing the old one.
            self.changes.put(Fact(text=as_sentence(change.text), known=False))
        else:
            self.changes.put(
                fact.but(text=as_sentence(change.text), known=change.known, question="")
            )

    def _loose_end(self, change: schema.LooseEndChange) -> None:
        world, scene = self.changes.world, self._story.scene
        if change.id.startswith(f"d{scene.number}-"):
            # A danger that a roll has just ended is often marked as resolved too.
            on_stage = scene.danger is not None and scene.danger.id == change.id
            self.changes.ends_danger |= on_stage and change.state != "open"
            return
        found = lookup.matching(world, LooseEnd, change.id) or lookup.matching(
            world, LooseEnd, change.text
        )
        if not found:
            if not change.text or change.state != "open":
                raise Refusal("That names nothing.")
            self.changes.put(LooseEnd(text=change.text, scene=scene.number, place=scene.place))
        elif not (thread := found[-1]).bought:
            self.changes.put(thread.but(text=change.text or thread.text, state=change.state))
        elif thread.state != "resolved":
            # A won roll may pay an earlier scene's price in passing. Words alone only shelve it.
            if change.state == "resolved" and not (
                self._rolled and not self._failed and thread.scene < scene.number
            ):
                self.not_granted.append(
                    f"[{thread.id}] is unpaid: it takes a roll, or `cleared_by`."
                )
            else:
                self.changes.put(thread.but(state=change.state))


def changes_of(closed: Closed, story: Story) -> schema.Changes | None:
    """The changes that would give this move, for a training row. Given the story before it."""
    lists: dict[str, list[Any]] = {
        key: [] for key in ("newcomers", "people", "things", "facts", "loose_ends", "plans")
    }
    single: dict[str, Any] = {"place": closed.place, "time": closed.time}
    states = dict.fromkeys(closed.arrived, "here") | dict.fromkeys(closed.left, "away")
    states |= dict.fromkeys(closed.calmed, "at peace")
    unchanged = [story.world.cast[name] for name in states if name in story.world.cast]
    entries: dict[str, AnyEntry] = {each.id: each for each in (*unchanged, *closed.entries)}
    for entry in entries.values():
        old = {"id": entry.id} if story.world.get(entry.id) else {}
        match entry:
            case Member(person=person):
                here = "here" if person.name in story.scene.people else "away"
                state = "dead" if entry.fate == "dead" else states.get(person.name, here)
                was = story.world.get(entry.id)
                before = (
                    was.person if isinstance(was, Member) else story.scenario.person(person.name)
                )
                news = {k: v for k, v in person if not before or v != getattr(before, k)}
                lists["newcomers"] += [] if before else [news | {"here": state != "away"}]
                if before or state == "dead":
                    rise = person.warmth - (before or person).warmth
                    news["attitude"] = {1: "warmer", 0: "same", -1: "colder"}.get(rise, "hostile")
                    lists["people"].append({"id": person.name, **old, "state": state, **news})
            case Thing():
                lists["things"].append(
                    {
                        **dict(entry),
                        "id": "",
                        **old,
                        "carried": story.is_ours(entry),
                        "seen": entry.known,
                    }
                )
            case Fact() | LooseEnd():
                key = "facts" if isinstance(entry, Fact) else "loose_ends"
                lists[key].append({**dict(entry), "id": "", **old})
            case Goal():
                single |= _goal_as_asked(entry, story.world.goal)
            case Edge():
                single["edge"] = entry.text
            case Plan():
                lists["plans"].append(
                    {**old, "dropped": entry.broken} if old else {**dict(entry), "id": ""}
                )
            case Site():
                pass  # The move's own `place` says it.
            case _:
                assert_never(entry)
    lists["things"] += [{"id": key, "count": 0} for key in closed.removed if key[0] == Thing.letter]
    if closed.ends_danger and story.scene.danger:
        lists["loose_ends"].append({"id": story.scene.danger.id, "state": "resolved"})
    changes = schema.Changes.model_validate(lists | single)
    return changes if changes != schema.Changes() else None


def _goal_as_asked(goal: Goal, was: Goal) -> dict[str, Any]:
    texts = [each.text for each in goal.left.values()]
    if goal.id != was.id:
        return {"goal": goal.text, "clock": goal.clock.name, "obstacles": texts}
    for number, (now, then) in enumerate(zip(goal.obstacles, was.obstacles, strict=True), 1):
        if now.cleared and not then.cleared:
            return {"cleared": f"o{number}", "cleared_by": now.leverage}
    return {"obstacles": texts}
