"""From options to a story's set-up: the scenario, the party and the lore."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from solo.cli import home
from solo.cli.settings import Settings
from solo.core.characters import Hero, Style
from solo.core.dice import Lots
from solo.core.errors import BadInput
from solo.core.game import Game
from solo.core.text import LINE_LIMIT, inert, words
from solo.formats import library
from solo.formats.cards import Card, read_lore
from solo.journal.lines import Header
from solo.journal.reading import Reader
from solo.rules.games import GAMES
from solo.seats import premise, sheets
from solo.seats.voice import Voice
from solo.story.events import Tuned
from solo.story.scenario import Scenario
from solo.story.stock import strangers
from solo.table.setup import Lore, Seating, Setup

LARGEST_PARTY = 6
MOST_LORE = 4_000_000
"""Characters. The journal's header holds a copy, and has to stay readable."""
_SCENES: dict[Seating, int] = {"play": 8, "generate": 8, "practise": 3}
_AT_PRACTICE: tuple[Style, ...] = ("reckless", "quiet", "lawyer", "showy", "cautious")


@dataclass
class Casting:
    """Every file is read, and can be refused, before a model is needed."""

    seating: Seating
    settings: Settings
    premise: str = ""
    companions: Sequence[str] = ()
    lore: Sequence[Path] = ()
    opening: str = ""
    after: Path | None = None
    create: Callable[[Game], Hero] | None = None

    def __post_init__(self) -> None:
        if self.premise and not words(inert(self.premise)):
            raise BadInput("The premise has no words in it.")
        if max(len(self.premise), len(self.opening)) > LINE_LIMIT:
            raise BadInput(f"A premise or an opening is limited to {LINE_LIMIT} characters.")
        self.game = GAMES[self.settings.rules]
        self._history: tuple[str, ...] = ()
        self._party: list[Hero | Card] = []
        self._played = ""
        if self.after:
            self._carry_on(self.after)
        named = [self.settings.hero] * bool(self.settings.hero and not self._party)
        self._party += [self._find(spec) for spec in (*named, *self.companions)]
        self._led = bool(named or self.after)
        self._lore: list[Lore] = [entry for path in self.lore for entry in read_lore(path)]
        self._lore += [e for card in self._party if isinstance(card, Card) for e in card.lore]
        if sum(len(entry.model_dump_json()) for entry in self._lore) > MOST_LORE:
            raise BadInput(f"A story's lore is limited to {MOST_LORE:,} characters in all.")
        self._built: Scenario | None = None
        self.improvised = bool(self.premise) or any(isinstance(c, Card) for c in self._party)
        """Whether a model has a hand in the set-up, so that it may differ from run to run."""

    @cached_property
    def scenarios(self) -> list[Scenario]:
        """The one that was named, or those to take turns."""
        if self.settings.scenario and not self.premise:
            return [library.scenario(self.settings.scenario, home.data_folder())]
        names = list(library.scenario_files())
        if self.seating != "generate" and not self.after:
            names = names[:1]
        found = [library.scenario(name) for name in names]
        return [scenario for scenario in found if scenario.title != self._played]

    def header(self, seed: int, voice: Voice | None) -> Header:
        scenario, lots = self.scenarios[seed % len(self.scenarios)], Lots.of(seed)
        self._party = [
            sheets.hero(each.name, each.description, each.personality, self.game, voice)
            if isinstance(each, Card)
            else each
            for each in self._party
        ]
        ready = strangers() if self.premise else scenario.heroes or strangers()
        heroes = self._heroes(scenario, ready, lots)
        if self.premise:
            self._built = scenario = self._built or premise.build(self.premise[:300], ready, voice)
        taken = [
            name.casefold()
            for name in (*(h.name for h in heroes), *(p.name for p in scenario.people))
        ]
        for hero in heroes:
            self.game.admit(hero)
            if taken.count(hero.name.casefold()) > 1:
                raise BadInput(f"There would be two called {hero.name} in this story.")
        setup = Setup(
            seating=self.seating,
            scenario=scenario,
            heroes=tuple(heroes),
            scenes=self.settings.scenes or _SCENES[self.seating],
            opening=self.opening,
            lore=tuple(self._lore),
            history=self._history,
            taste=Tuned(
                avoid=self.settings.avoid, tone=self.settings.tone, length=self.settings.length
            ),
        )
        return Header(rules=self.game.name, revision=self.game.revision, seed=seed, setup=setup)

    def _heroes(self, scenario: Scenario, ready: Sequence[Hero], lots: Lots) -> list[Hero]:
        party = [each for each in self._party if isinstance(each, Hero)]
        taken = {h.name.casefold() for h in party} | {p.name.casefold() for p in scenario.people}

        def free(heroes: Sequence[Hero]) -> list[Hero]:
            return [h for h in heroes if h.name.casefold() not in taken and self.game.fits(h)]

        spare = free(ready) or free(strangers())
        if self.seating == "generate":
            spare = lots.shuffled("party", spare)
        if not self._led or not party:
            party.insert(0, spare.pop(0) if spare else strangers()[0])
        size = 0
        if self.seating == "generate" and not self._party:
            size = lots.pick("size", (1, 2, 2, 3))
        if self.seating == "practise":
            size = 2 if self._party else 4
            seated = [hero.name for hero in (*party, *spare)]
            spare += [hero for hero in free(strangers()) if hero.name not in seated]
        party += spare[: max(0, size - len(party))]
        most = 4 if self.seating == "practise" else LARGEST_PARTY
        if len(party) > most:
            raise BadInput(f"That is {len(party)} heroes, and the table seats {most}.")
        return _distinct(party) if self.seating == "practise" else party

    def _find(self, spec: str) -> Hero | Card:
        if spec.lower() != "new":
            return library.hero(spec, self.scenarios[0].heroes, home.data_folder())
        if not self.create:
            raise BadInput(f"A new hero is made in play, or with: {home.command('new', 'hero')}")
        return self.create(self.game)

    def _carry_on(self, journal: Path) -> None:
        state = Reader(journal).fold().state
        self.game, self._played = state.game, state.tale.scenario.title
        for hero in state.tale.heroes:
            if not (view := state.board.view(hero.name)).gone:
                kept = {key: value for key, value in dict(hero).items() if key not in hero.traits}
                self._party.append(Hero(**kept, **view.kept))
        ending = {"triumph": "and did", "costly": "and did, at a price"}.get(
            state.tale.ending or "", "in vain"
        )
        deaths = (f"{name} is dead" for name in state.tale.memory.dead)
        self._history = (f"You once set out to {state.tale.scenario.goal}, {ending}", *deaths)


def _distinct(party: list[Hero]) -> list[Hero]:
    """No two players at a practice table have the same manner."""
    styled: list[Hero] = []
    for hero in party:
        used = [each.style for each in styled]
        free = [style for style in _AT_PRACTICE if style not in (*used, *(h.style for h in party))]
        styled.append(hero.but(style=free[0]) if hero.style in (*used, "steady") else hero)
    return styled


def slug(header: Header) -> str:
    title = re.sub(r"[^a-z0-9]+", "-", header.setup.scenario.title.lower()).strip("-")
    return f"{title.removeprefix('the-')[:40].strip('-') or 'story'}-{header.rules}-{header.seed}"
