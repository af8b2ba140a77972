"""`solo list`: the saved stories."""

from datetime import datetime

from solo.cli import home
from solo.core.errors import BadInput
from solo.core.text import listed
from solo.journal.reading import Reader


def run() -> None:
    if not (paths := home.stories()):
        print(f"No stories yet. Start one with: {home.command('play')}")
    for path in paths:
        when = datetime.fromtimestamp(path.stat().st_mtime).strftime("%Y-%m-%d %H:%M")
        try:
            state = Reader(path).fold().state
        except BadInput as error:
            print(f"{when}  damaged: {error}")
            continue
        story = state.story
        heroes = listed(hero.name for hero in state.setup.heroes)
        where = "ended" if story.ending else f"scene {story.scene.number}"
        practice = ", practice" if state.human_storyteller else ""
        print(f"{when}  {story.scenario.title} ({state.game.title}{practice}): {heroes}, {where}")
        print(f"    {path}")
