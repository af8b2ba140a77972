"""From the journal of one chapter to what the next starts with."""

from dataclasses import dataclass, field
from pathlib import Path

from solo.core.characters import Hero
from solo.journal import chapters
from solo.journal.reading import Reader
from solo.seats.oracle import sequel
from solo.seats.storyteller import Storyteller
from solo.story import carry
from solo.story.entries import AnyEntry, Member
from solo.story.scenario import Scenario
from solo.table.setup import Chapter
from solo.terminal.interval import Between
from solo.terminal.keyboard import Keyboard


@dataclass
class NextChapter:
    journal: Path
    keyboard: Keyboard
    prospect: carry.Prospect | None = None
    _told: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        timeline = Reader(self.journal).fold()
        self.past, self._steps = timeline.state, timeline.steps
        link = self.past.setup.chapter
        self._world = carry.handed_on(self.past.story, link.source if link else "")
        self.heroes: list[Hero] = []
        """Those who go on, with the sheets that they have earned."""
        self._departed: list[Member] = []
        for hero in self.past.story.heroes:
            view = self.past.board.view(hero.name)
            if view.gone:
                dead = "maiming" in self.past.game.features
                self._departed.append(carry.former_hero(hero.name, hero.concept, dead))
                continue
            about = {key: value for key, value in dict(hero).items() if key not in hero.traits}
            earned, news = self.past.game.rewarded(
                Hero(**about, **view.kept), self.past.story.ending
            )
            self.heroes.append(earned)
            self._told += filter(None, [news])

    def pass_the_time(self, storyteller: Storyteller, choose_a_goal: bool) -> None:
        story, screen = self.past.story, self.keyboard.screen
        screen.avoid = story.taste.avoid
        with self.keyboard.muted(), screen.waiting():
            interval = storyteller.interval(story, self._world)
        assert interval is not None
        between = Between(
            self.keyboard, self.past.game, self.heroes, self._world, interval, news=self._told
        )
        self.prospect = between.play(interval.prospects if choose_a_goal else ())
        self._world, self._told = between.world, [*filter(None, [interval.telling]), *between.lines]
        self._departed += (carry.former_hero(h.name, h.concept, False) for h in between.retired)

    @property
    def background(self) -> tuple[str, ...]:
        secret = "Secret, still unknown to the heroes: "
        entries = carry.most_needed_first(self._world.having(*self._departed))
        return tuple(f"{'' if each.known else secret}{each.description}" for each in entries)

    @property
    def lately(self) -> tuple[str, ...]:
        return *carry.how_it_ended(self.past.story), f"Since then: {' '.join(self._told)}"

    @property
    def scenario(self) -> Scenario | None:
        """What can be made of the chosen goal with no model."""
        if not self.prospect:
            return None
        return sequel.scenario(self.past.story, self._world, self.prospect)

    @property
    def names_taken(self) -> set[str]:
        return {each.label.casefold() for each in self._departed}

    def established(self, party: list[Hero]) -> tuple[AnyEntry, ...]:
        names = [hero.name for hero in party]
        return carry.established(self._world, names, self._departed, bool(self.prospect))

    @property
    def link(self) -> Chapter:
        last, digest = self.past.setup.chapter, chapters.digest(self.journal, self._steps)
        return Chapter(
            campaign=last.campaign if last else self.past.story.scenario.title,
            number=last.number + 1 if last else 2,
            first=last.first if last else digest,
            follows=self.journal.name,
            steps=self._steps,
            digest=digest,
            between=tuple(self._told),
            source=self.prospect.source if self.prospect else "",
            forgotten=self.past.story.log.forgotten,
        )
