"""From options to a story's set-up: the scenario, the party and the lore."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from solo.cli import home
from solo.cli.settings import Settings
from solo.core.characters import Hero, Style
from solo.core.dice import Draws
from solo.core.errors import BadInput
from solo.core.game import Game
from solo.core.text import LINE_LIMIT, inert, words
from solo.formats import library
from solo.formats.cards import MOST_ENTRIES, MOST_LORE, Card, read_lore
from solo.formats.notes import lines_of, read_plain_text
from solo.journal.lines import Header
from solo.rules.games import GAMES
from solo.seats.oracle.stock import strangers
from solo.seats.storyteller import Idea, Sketch, Storyteller
from solo.story.events import Tuned
from solo.story.scenario import Scenario
from solo.table.legality import LARGEST_PARTY
from solo.table.setup import Seating, Setup
from solo.table.tastes import unavoidable

_SCENES: dict[Seating, int] = {"play": 8, "generate": 8, "practise": 3}
_AT_PRACTICE: tuple[Style, ...] = ("reckless", "quiet", "lawyer", "showy", "cautious")


if TYPE_CHECKING:
    from solo.cli.sitting.next_chapter import NextChapter
    from solo.coach.progress import Sitting
Seated = Callable[[], Storyteller]
"""Gives the storyteller, who is slow to load and is not always needed."""


@dataclass
class Casting:
    """Every file is read, and can be refused, before a model is needed."""

    seating: Seating
    settings: Settings
    premise: str = ""
    notes: Path | None = None
    companions: Sequence[str] = ()
    lore: Sequence[Path] = ()
    opening: str = ""
    after: "NextChapter | None" = None
    create: Callable[[Game], Hero] | None = None
    notify: Callable[[str], None] = lambda notice: None

    def __post_init__(self) -> None:
        if self.premise and not words(inert(self.premise)):
            raise BadInput("The premise has no words in it.")
        if max(len(self.premise), len(self.opening)) > LINE_LIMIT:
            raise BadInput(f"A premise or an opening is limited to {LINE_LIMIT} characters.")
        self._markdown = read_plain_text(self.notes) if self.notes else ""
        self._notes = lines_of(self._markdown)
        self._past = past = self.after.past if self.after else None
        """The story to which this is a sequel."""
        self.game = past.game if past else GAMES[self.settings.rules]
        survivors = self.after.heroes if self.after else []
        named = [self.settings.hero] if self.settings.hero and not survivors else []
        self._party: list[Hero | Card] = [*map(self._find, (*named, *self.companions))]
        self._led = bool(named or self.after)
        self._cards = [card for card in self._party if isinstance(card, Card)]
        self.carded = [card.name for card in self._cards]
        """The heroes whose traits are the storyteller's to find."""
        lore = [
            *(past.setup.lore if past else ()),
            *(entry for path in self.lore for entry in read_lore(path)),
        ]
        self._lore = tuple(dict.fromkeys((*lore, *(e for card in self._cards for e in card.lore))))
        size = sum(len(text) for e in self._lore for text in (e.content, *e.keys, *e.also))
        if size > MOST_LORE or len(self._lore) > 2 * MOST_ENTRIES:
            most = f"{MOST_LORE:,} characters and {2 * MOST_ENTRIES:,} entries"
            raise BadInput(f"A story's lore is limited to {most} in all.")
        self.invented = bool(self.premise or self.notes)
        """Whether the scenario is the storyteller's to make, and so may differ from run to run."""

    @cached_property
    def scenarios(self) -> list[Scenario]:
        """The one that was named, or those to take turns."""
        if self.settings.scenario and not (self.premise or self.notes):
            return [library.scenario(self.settings.scenario, home.data_folder())]
        names = list(library.scenario_files())
        return [library.scenario(n) for n in (names if self.seating == "generate" else names[:1])]

    def party(self, storyteller: Seated) -> list[Hero]:
        """The heroes who were named. A card is given its traits once, for every story."""
        heroes = [self._hero(each, storyteller) for each in self._party]
        self.seat(heroes)
        return heroes

    def seat(self, heroes: Sequence[Hero]) -> None:
        self._party = list(heroes)

    def header(self, seed: int, storyteller: Seated) -> Header:
        if self.after:
            self.after.pass_the_time(storyteller(), not (self.invented or self.settings.scenario))
            self._party = [*self.after.heroes, *self._party]
            if not self._party and self.create and self.after.keyboard.interactive:
                self._party = [self.create(self.game)]
        draws, party = Draws.of(seed), self.party(storyteller)
        prepared = self._prepared(party, draws, storyteller)
        scenario = prepared or self.scenarios[seed % len(self.scenarios)]
        heroes = self._heroes(party, scenario, draws)
        taken = [
            name.casefold()
            for name in (*(h.name for h in heroes), *(p.name for p in scenario.people))
        ]
        for hero in heroes:
            self.game.admit(hero)
            if taken.count(hero.name.casefold()) > 1:
                raise BadInput(f"There would be two called {hero.name} in this story.")
        past = self._past.story if self._past else None
        setup = Setup(
            seating=self.seating,
            scenario=scenario,
            heroes=tuple(heroes),
            scenes=self.settings.scenes or _SCENES[self.seating],
            opening=self.opening,
            lore=self._lore,
            established=self.after.established(heroes) if self.after else (),
            chapter=self.after.link if self.after else None,
            taste=self._taste,
            wishes=past.wishes if past else (),
            prepared=bool(prepared),
            premise=self.premise,
            notes=self._notes,
            habit=self._habit,
        )
        if warning := unavoidable(scenario, setup.taste.avoid, self.premise, self.opening):
            self.notify(warning)
        return Header(rules=self.game.name, revision=self.game.revision, seed=seed, setup=setup)

    @property
    def _taste(self) -> Tuned:
        """What the player asked for in an earlier story comes before the settings."""
        settings = self.settings
        if not self._past:
            return Tuned(avoid=settings.avoid, tone=settings.tone, length=settings.length)
        was = self._past.story.taste
        return was.but(avoid=tuple(dict.fromkeys((*was.avoid, *settings.avoid))))

    def _hero(self, given: Hero | Card, storyteller: Seated) -> Hero:
        if isinstance(given, Hero):
            return given
        self.notify(f"Finding {given.name}'s traits.")
        made = storyteller().hero(
            Sketch(given.name, given.description, given.personality), self.game
        )
        assert made is not None
        return made

    def _prepared(self, party: list[Hero], draws: Draws, storyteller: Seated) -> Scenario | None:
        """A sequel, or a card's story, is offered to the storyteller if no scenario is named."""
        after = self.after
        background = (
            *(card.background for card in self._cards),
            *(after.background if after else ()),
        )
        unscripted = background and self.seating == "play" and not self.settings.scenario
        if not (self.invented or unscripted):
            return None
        from solo.formats.adventure import outline
        from solo.seats.oracle.storyteller import Oracle

        self.notify("Preparing the story.")
        wanted, batch = (
            self._size(draws) - len(party),
            draws if self.seating == "generate" else None,
        )
        idea = Idea(
            self.game,
            self.premise,
            self._notes,
            background,
            tuple(party),
            wanted,
            self._taste,
            batch,
            outline(self._markdown) if self._notes else after.scenario if after else None,
            after.lately if after else (),
            after.prospect if after else None,
        )
        # A rehearsal is of the notes as they are. What a model made of them could reach a player.
        rehearsal = self.seating == "practise" and self.notes
        return (Oracle() if rehearsal else storyteller()).prepare(idea)

    def _size(self, draws: Draws) -> int:
        least = len(self._party) + (not (self._led and self._party))
        if self.seating == "generate" and not self._party:
            return draws.pick("size", (1, 2, 2, 3))
        return max(least, 2 if self._party else 4) if self.seating == "practise" else least

    def _heroes(self, named: list[Hero], scenario: Scenario, draws: Draws) -> list[Hero]:
        party = list(named)
        taken = {h.name.casefold() for h in party} | {p.name.casefold() for p in scenario.people}
        taken |= self.after.names_taken if self.after else set()

        def free(heroes: Sequence[Hero]) -> list[Hero]:
            return [h for h in heroes if h.name.casefold() not in taken and self.game.fits(h)]

        spare = free(scenario.heroes) or free(strangers())
        if self.seating == "generate":
            spare = draws.shuffled("party", spare)
        if not self._led or not party:
            party.insert(0, spare.pop(0) if spare else strangers()[0])
        if self.seating == "practise":
            seated = [hero.name for hero in (*party, *spare)]
            spare += [hero for hero in free(strangers()) if hero.name not in seated]
            spare = draws.shuffled("table", spare) if self._sittings else spare
        party += spare[: self._size(draws) - len(party)]
        most = 4 if self.seating == "practise" else LARGEST_PARTY
        if len(party) > most:
            raise BadInput(f"That is {len(party)} heroes, and the table seats {most}.")
        return _distinct(party, len(self._sittings)) if self.seating == "practise" else party

    @cached_property
    def _sittings(self) -> Sequence["Sitting"]:
        """A person's earlier sittings as storyteller."""
        if self.seating != "practise":
            return ()
        from solo.coach import progress

        return progress.sittings(home.stories())

    @property
    def _habit(self) -> str:
        if not self._sittings:
            return ""
        from solo.coach import progress

        return progress.habit(self._sittings)

    def _find(self, spec: str) -> Hero | Card:
        if spec.lower() != "new":
            return library.hero(spec, self.scenarios[0].heroes, home.data_folder())
        if not self.create:
            raise BadInput(f"A new hero is made in play, or with: {home.command('new', 'hero')}")
        return self.create(self.game)


def _distinct(party: list[Hero], sittings: int) -> list[Hero]:
    """No two players at a practice table have the same manner, and each sitting moves them on."""
    styled: list[Hero] = []
    for hero in party:
        used = [each.style for each in styled]
        free = [style for style in _AT_PRACTICE if style not in (*used, *(h.style for h in party))]
        styled.append(hero.but(style=free[0]) if hero.style in (*used, "steady") else hero)
    turned = ((_AT_PRACTICE.index(hero.style) + sittings) % len(_AT_PRACTICE) for hero in styled)
    return [hero.but(style=_AT_PRACTICE[at]) for hero, at in zip(styled, turned, strict=True)]


def slug(header: Header) -> str:
    title = re.sub(r"[^a-z0-9]+", "-", header.setup.scenario.title.lower()).strip("-")
    return f"{title.removeprefix('the-')[:40].strip('-') or 'story'}-{header.rules}-{header.seed}"
