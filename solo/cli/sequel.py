"""What a finished story hands on to the next: its heroes, its world and the player's tastes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from solo.core.characters import Hero
from solo.core.game import Game
from solo.journal.reading import Reader
from solo.story import changes
from solo.story.events import Tuned
from solo.story.world import Entry, World, name_key
from solo.table.setup import Lore

_ENDINGS = {"triumph": ", and did", "costly": ", and did, at a price", "defeat": ", in vain"}


@dataclass(frozen=True)
class Sequel:
    """With only a game, it is what comes before a first story: nothing."""

    game: Game
    title: str = ""
    heroes: tuple[Hero, ...] = ()
    history: tuple[str, ...] = ()
    world: World = field(default_factory=World)
    lore: tuple[Lore, ...] = ()
    taste: Tuned | None = None
    wishes: tuple[str, ...] = ()
    last_words: str = ""

    @classmethod
    def of(cls, journal: Path) -> "Sequel":
        state = Reader(journal).fold().state
        story, heroes = state.story, []
        for hero in story.heroes:
            if not (view := state.board.view(hero.name)).gone:
                kept = {key: value for key, value in dict(hero).items() if key not in hero.traits}
                heroes.append(Hero(**kept, **view.kept))
        history = (
            f"You once set out to {story.goal}{_ENDINGS.get(story.ending or '', '')}",
            *(f"{name} is dead" for name in story.world.known.dead),
            *filter(None, story.log.summaries),
        )
        return cls(
            state.game,
            story.scenario.title,
            tuple(heroes),
            history,
            story.world,
            state.setup.lore,
            story.taste,
            story.wishes,
            " ".join(line.text for line in story.log.lines[-20:] if not line.who),
        )

    @property
    def background(self) -> tuple[str, ...]:
        """For a storyteller who is to make up what happens next."""
        if not self.title:
            return ()
        return (
            f"This is the sequel to {self.title}.",
            *self.history,
            *(_marked(each.person.introduction, each) for each in self.world.cast.values()),
            *(_marked(fact.text, fact) for fact in self.world.facts),
            *(f"Left open: {thread.text}" for thread in self.world.loose_ends),
            f"It ended so: {self.last_words}",
        )

    @property
    def hidden(self) -> tuple[str, ...]:
        named = {**self.world.things, **self.world.cast}
        return tuple(name for name, entry in named.items() if not entry.known)

    def established(self, besides: Sequence[Hero]) -> tuple[changes.Change, ...]:
        """Someone who has since become a hero is no longer one of the cast."""
        return tuple(self._established({name_key(hero.name) for hero in besides}))

    def _established(self, heroes: set[tuple[str, ...]]) -> Iterator[changes.Change]:
        for name, member in self.world.cast.items():
            if name_key(name) not in heroes:
                about = member.person.model_dump(include=set(changes.Newcomer.model_fields))
                yield changes.Entered(kind="newcomer", who=changes.Newcomer(**about))
                if member.fate == "dead":
                    yield changes.Stands(kind="person", name=name, where="dead", wants="")
        for name, thing in self.world.things.items():
            if holder := thing.holder or "".join(hero.name for hero in self.heroes[:1]):
                yield changes.Held(kind="thing", name=name, holder=holder)
        for fact in self.world.facts:
            yield changes.Learnt(kind="fact", text=fact.text, known=fact.known)
        for thread in self.world.loose_ends:
            yield changes.Opened(kind="thread", text=thread.text)


def _marked(text: str, entry: Entry) -> str:
    return text if entry.known else f"Secret, still unknown to the heroes: {text}"
