"""The time between two chapters: what has changed, what the heroes do, and what comes next."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial

from pydantic import ValidationError

from solo.core.characters import ATTITUDES, Hero
from solo.core.game import Game, Training
from solo.core.text import as_clause, as_sentence, capital, words
from solo.formats.yaml_files import cause
from solo.story.carry import Interval, Prospect
from solo.story.entries import HEROES, AnyEntry, Fact, LooseEnd, Member, Plan, Thing
from solo.story.world import World
from solo.terminal import menus
from solo.terminal.keyboard import Keyboard

_OF_A_PERSON = {"role": "is now", "wants": "now wants", "attitude": "is now"}


@dataclass
class Between:
    """Holds the heroes and the record while the player changes them."""

    keyboard: Keyboard
    game: Game
    heroes: list[Hero]
    handed_on: World
    """The record before the storyteller's changes."""
    interval: Interval
    world: World = field(init=False)
    retired: list[Hero] = field(default_factory=list)
    news: list[str] = field(default_factory=list)
    """What the heroes have done meanwhile."""
    _trained: set[str] = field(default_factory=set)

    def __post_init__(self) -> None:
        self.world = self.interval.world
        for at, hero in enumerate(self.heroes):
            concept = self.interval.concepts.get(hero.name, hero.concept)
            looks = self.interval.looks.get(hero.name, hero.looks)
            self.heroes[at] = hero.but(concept=concept, looks=looks)
            if concept != hero.concept:
                self.news.append(f"{hero.name} is now {concept}.")
            if looks != hero.looks:
                self.news.append(f"How {hero.name} looks now: {as_sentence(looks)}")

    @property
    def lines(self) -> list[str]:
        """All that has happened, as far as the heroes know."""
        return [*self.news, *self._plans(), *self._changes().values()]

    def play(self, prospects: tuple[Prospect, ...]) -> Prospect | None:
        """Returns the goal that is chosen, if there is a choice. With nobody to ask, the first."""
        screen = self.keyboard.screen
        screen.heading("Between chapters")
        screen.prose(self.interval.telling or "Time passes, and hurts heal.")
        for line in self.lines:
            screen.hint(line)
        while self.keyboard.interactive:
            goals = [(capital(each.goal), each.why) for each in prospects]
            goals = [*goals, ("A goal of my own", "")] if goals else [("Begin the chapter", "")]
            errands = list(self._errands())
            listing = [*goals, *((label, about) for label, about, _ in errands)]
            index = menus.pick(self.keyboard, "What next?", listing) or 0
            if index >= len(goals):
                errands[index - len(goals)][2]()
            elif index < len(prospects) or not prospects:
                return prospects[index] if prospects else None
            elif words(
                goal := menus.ask(self.keyboard, "What do you want now? For example: go home.")
            ):
                return Prospect(as_clause(goal).removeprefix("to ")[:300])
        return next(iter(prospects), None)

    def _errands(self) -> Iterator[tuple[str, str, Callable[[], None]]]:
        for hero in self.heroes:
            about = "" if hero.name in self._trained else "or rest, which is what happens otherwise"
            yield f"First, {hero.name} trains, changes or retires", about, partial(self._hero, hero)
        if self._changes():
            yield "First, correct what has changed", "", self._correct

    def _hero(self, hero: Hero) -> None:
        trainings = () if hero.name in self._trained else self.game.trainings(hero)
        listing = [
            *((each.label, each.price) for each in trainings),
            (f"Say who {hero.name} is now", hero.concept),
            ("Retire", "stays in the story, as someone you know"),
        ]
        index = menus.pick(
            self.keyboard, f"{hero.name}: {self.game.training_rule}", listing, "rests"
        )
        at = self.heroes.index(hero)
        if index == len(listing) - 1:
            self.retired.append(self.heroes.pop(at))
            self._tell(f"{hero.name} retires.")
        elif index == len(trainings):
            if words(concept := menus.ask(self.keyboard, "In a phrase?", hero.concept)):
                self.news = [n for n in self.news if n != f"{hero.name} is now {hero.concept}."]
                self.heroes[at] = hero.but(concept=as_clause(concept))
                self._tell(f"{hero.name} is now {as_clause(concept)}.")
        elif index is not None:
            self._train(at, trainings[index])

    def _train(self, at: int, training: Training) -> None:
        answers = [as_clause(menus.ask(self.keyboard, question)) for question in training.asks]
        try:
            self.heroes[at], news = training.done(*answers)
        except ValidationError as error:
            self.keyboard.screen.hint(f"That will not do: {cause(error.errors()[0], Hero)}.")
            return
        self._trained.add(self.heroes[at].name)
        self._tell(news)

    def _tell(self, news: str) -> None:
        self.news.append(news)
        self.keyboard.screen.hint(news)

    def _plans(self) -> Iterator[str]:
        for plan in self.world.known.all(Plan):
            step = plan.steps[plan.ticks - 1]
            yield f"{plan.name} ({plan.owner}), {plan.ticks}/{len(plan.steps)}: {step}"

    def _changes(self) -> dict[str, str]:
        """The storyteller's, by id."""
        changed, removed = self.world.since(self.handed_on)
        pairs = [*((each.id, each) for each in changed), *((key, None) for key in removed)]
        lines = {key: _change(self.handed_on.get(key), now) for key, now in pairs}
        return {key: line for key, line in lines.items() if line}

    def _correct(self) -> None:
        changes = self._changes()
        listing = [(line, "") for line in changes.values()]
        if (index := menus.pick(self.keyboard, "Which is wrong?", listing, "cancels")) is None:
            return
        key = list(changes)[index]
        was, now = self.handed_on.get(key), self.world.get(key)
        assert was is not None
        choices = [("As it was before", ""), *([("In my own words", "")] if now else [])]
        if (how := menus.pick(self.keyboard, "How should it be?", choices, "cancels")) is not None:
            self.world = self.world.having(self._reworded(now) if how and now else was)
            self.keyboard.screen.hint("Corrected.")

    def _reworded(self, entry: AnyEntry) -> AnyEntry:
        def typed(question: str, draft: str) -> str:
            return line if words(line := menus.ask(self.keyboard, question, draft)) else draft

        match entry:
            case Member(person=person):
                role, wants = (
                    typed("Who are they?", person.role),
                    typed("What do they want?", person.wants),
                )
                listing = [(capital(each), "") for each in ATTITUDES]
                at = menus.pick(
                    self.keyboard, "Their attitude?", listing, f"keeps {person.attitude}"
                )
                attitude = person.attitude if at is None else ATTITUDES[at]
                now = person.but(role=as_clause(role), wants=as_clause(wants), attitude=attitude)
                return entry.but(person=now)
            case Fact() | LooseEnd():
                return entry.but(text=typed("What is true?", entry.text))
            case Thing():
                return entry.but(name=typed("What is it called?", entry.name)[:80])
        return entry


def _change(was: AnyEntry | None, now: AnyEntry | None) -> str:
    if not (was and was.known):
        return ""
    if not now:
        if isinstance(was, Plan) and was.ticks == len(was.steps):
            return ""  # It would have come to light only now, had the ending not made it pointless.
        carried = isinstance(was, Thing) and was.holder == HEROES
        return f"{'No longer carried' if carried else 'Off the record'}: {as_sentence(was.label)}"
    if isinstance(was, Member) and isinstance(now, Member):
        parts = [
            f"{verb} {getattr(now.person, key)}"
            for key, verb in _OF_A_PERSON.items()
            if getattr(now.person, key) != getattr(was.person, key)
        ]
        return as_sentence(f"{now.label} {'; '.join(parts)}") if parts else ""
    renamed = f", in place of “{was.label}”" if isinstance(was, Thing) else ""
    return f"Now: {as_sentence(now.label + renamed)}" if now.label != was.label else ""
