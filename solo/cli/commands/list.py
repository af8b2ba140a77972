"""`solo list`: the saved stories, with the chapters of a campaign together."""

from datetime import datetime
from pathlib import Path

from solo.cli import home
from solo.core.errors import BadInput
from solo.core.text import counted, listed
from solo.journal import chapters
from solo.journal.reading import Reader
from solo.table.setup import Chapter


def run() -> None:
    if not (paths := home.stories()):
        print(f"No stories yet. Start one with: {home.command('play')}")
    links = {path: link for path in paths if (link := _link(path))}
    campaigns = {path: link.first for path, link in links.items()}
    for path, link in links.items():
        if link.number == 2 and (first := chapters.before(path, link, paths)):
            campaigns[first.resolve()] = link.first
    groups: dict[object, list[Path]] = {}
    for path in paths:
        groups.setdefault(campaigns.get(path, path), []).append(path)
    for group in groups.values():
        if not (later := [links[path] for path in group if path in links]):
            _print(group[0])
            continue
        print(
            f"{later[0].campaign}, a campaign of {counted(max(c.number for c in later), 'chapter')}"
        )
        for number, path in sorted((links[p].number if p in links else 1, p) for p in group):
            _print(path, "    ", f"Chapter {number}: ")


def _link(path: Path) -> Chapter | None:
    try:
        return Reader(path).header.setup.chapter
    except BadInput:
        return None


def _print(path: Path, indent: str = "", chapter: str = "") -> None:
    when = datetime.fromtimestamp(path.stat().st_mtime).strftime("%Y-%m-%d %H:%M")
    try:
        state = Reader(path).fold().state
    except BadInput as error:
        print(f"{indent}{when}  damaged: {error}")
        return
    story = state.story
    heroes = listed(hero.name for hero in state.setup.heroes)
    where = "ended" if story.ending else f"scene {story.scene.number}"
    game = f"{state.game.title}{', practice' if state.human_storyteller else ''}"
    print(f"{indent}{when}  {chapter}{story.scenario.title} ({game}): {heroes}, {where}")
    print(f"{indent}    {path}")
