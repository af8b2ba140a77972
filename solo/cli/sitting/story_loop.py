"""A person at the table: the model, one story, and each sequel that they ask for."""

import secrets
from collections.abc import Callable
from contextlib import ExitStack
from functools import cached_property, partial
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

from solo.cli import home, settings
from solo.cli.models.connecting import Models
from solo.cli.settings import Settings
from solo.cli.sitting import remembered
from solo.cli.sitting.casting import Casting, Seated, slug
from solo.core.topics import masked
from solo.journal.lines import Header
from solo.journal.reading import Reader
from solo.model.local.built_in import built_in
from solo.terminal import menus
from solo.terminal.creation import create
from solo.terminal.keyboard import Keyboard

if TYPE_CHECKING:
    from solo.cli.sitting.next_chapter import NextChapter
    from solo.seats.lineup import Lineup

Begin = Callable[[Seated], Header]


class StoryLoop(ExitStack):
    """Plays a story and its sequels. The model is connected on first use, and closed on exit."""

    def __init__(self, keyboard: Keyboard, chosen: Settings, config: Path | None) -> None:
        super().__init__()
        self.keyboard, self.screen, self.chosen = keyboard, keyboard.screen, chosen
        self._standing = settings.load(config)

    @cached_property
    def models(self) -> Models:
        return self.enter_context(Models(self.chosen, self.screen.hint))

    @cached_property
    def lineup(self) -> "Lineup":
        from solo.cli.models import seating

        return seating.lineup(self.models)

    def warm_up(self) -> None:
        """Start the built-in model reading its prompts early, if it has no saved caches yet."""
        own = built_in(self.chosen.model)
        if own and own.prompt_cache and not any(own.prompt_cache.glob("*.bin")):
            self.lineup.storyteller.warm_up()

    def play(self, path: Path | None, begin: Begin | None) -> None:
        """Play a story and any sequels. With no `begin`, resume the journal at `path`."""
        self.models  # noqa: B018  A model that is not to be had is reported before any title.
        while following := self._story(path, begin):
            path, begin = None, following

    def _story(self, path: Path | None, begin: Begin | None) -> Begin | None:
        header = begin(lambda: self.lineup.storyteller) if begin else None
        path = path or _unused(header)
        story = header or Reader(path).header
        title = masked(story.setup.scenario.title, story.setup.taste.avoid)
        chapter = f"Chapter {story.setup.chapter.number}: " if story.setup.chapter else ""
        self.screen.heading(f"{chapter}{title} · {story.game.title}")
        # Import late, so that the title shows while the seats load and a long journal is read.
        from solo.cli.sitting import one_story

        ended, desk = one_story.run(
            self.keyboard, path, header, self.lineup, self._switch, self._remember
        )
        path = desk.journal.path
        if not ended:
            self._tell("Saved. To go on:", "resume", path)
            return None
        self.screen.hint("The story has ended.")
        self._tell("To read it:", "export", path, "--format", "md")
        if drill := story.setup.drill:
            again = ("--drill", drill.name, "--rules", story.rules, "--seed", story.seed)
            self._tell("For the same moment again:", "practise", *again)
            if self._wants("Try it again now?"):
                return lambda _: story.but(revision=story.game.revision)
        if not desk.state.human_storyteller:
            self._tell("For the next chapter, at any time:", "play", "--after", path)
            onward = [("Go on to the next chapter", ""), ("Leave it here for now", "")]
            if self.keyboard.interactive and not menus.pick(self.keyboard, "And now?", onward):
                sequel = Casting(
                    "play",
                    self.chosen.but(scenario=""),
                    after=next_chapter(path, self.keyboard),
                    create=partial(create, self.keyboard),
                    notify=self.screen.hint,
                )
                return partial(sequel.header, secrets.randbelow(10**9))
        return None

    def _switch(self, spec: str) -> "Lineup":
        self.models.switch(spec)
        del self.lineup
        return self.lineup

    def _remember(self, journal: Path) -> None:
        home.remember(journal)
        remembered.remember(journal, self.models.settings, self._standing)

    def _wants(self, question: str) -> bool:
        return self.keyboard.interactive and menus.confirm(self.keyboard, question)

    def _tell(self, lead: str, *arguments: object) -> None:
        """Print a hint, then a solo command on its own unwrapped line, so that it can be copied."""
        self.screen.hint(lead)
        self.screen.verbatim([f"    {home.command(*arguments)}"])


def next_chapter(journal: Path, keyboard: Keyboard) -> "NextChapter":
    """Imported late, since it loads the seats."""
    from solo.cli.sitting.next_chapter import NextChapter

    return NextChapter(journal, keyboard)


def _unused(header: Header | None) -> Path:
    assert header is not None
    names = (f"{slug(header)}{f'-{n}' if n > 1 else ''}.jsonl" for n in count(1))
    return next(path for name in names if not (path := home.stories_folder() / name).exists())
