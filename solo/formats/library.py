"""Find a scenario or a hero: by file, or by name among the user's own and those that ship."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from solo.core.characters import Hero
from solo.core.errors import BadInput
from solo.core.paths import typed_path
from solo.core.text import inert, listed, pick_name
from solo.formats.cards import SUFFIXES, Card, read_card
from solo.formats.notes import NOTES
from solo.formats.yaml_files import Document
from solo.seats.oracle.stock import strangers
from solo.story.scenario import Scenario

SHIPPED = Path(__file__).parents[1] / "scenarios"
FIRST = "salt-ledger"


def scenario_files(home: Path | None = None) -> dict[str, Path]:
    shipped = sorted(SHIPPED.glob("*.yaml"), key=lambda path: (path.stem != FIRST, path.stem))
    own = sorted((home / "scenarios").glob("*.y*ml")) if home else []
    return {path.stem: path for path in (*shipped, *own)}


def scenario(spec: str, home: Path | None = None) -> Scenario:
    if _is_file(spec):
        try:
            return Document(typed_path(spec)).read(Scenario)
        except BadInput as error:
            if typed_path(spec).suffix.lower() not in NOTES:
                raise
            raise BadInput(f"{error} For an adventure in your own words, use --notes.") from None
    known = scenario_files(home)
    if name := pick_name(spec, list(known)) or pick_name(spec.partition(" ")[2], list(known)):
        return Document(known[name]).read(Scenario)
    raise BadInput(f"There is no scenario called '{inert(spec)}'. There are {listed(known)}.")


def hero(spec: str, nearest: Iterable[Hero], home: Path) -> Hero | Card:
    """A name is looked for among the nearest heroes, then the user's, then every scenario's."""
    if _is_file(spec):
        return hero_file(typed_path(spec))
    others = []
    for each in _heroes(nearest, home):
        if each.name.casefold() == inert(spec).casefold():
            return each
        others.append(each)
    for each in others:
        if pick_name(spec, [each.name]):
            return each
    known = listed(dict.fromkeys(each.name for each in others))
    raise BadInput(f"There is no hero called '{inert(spec)}', nor such a file. There are {known}.")


def hero_file(path: Path) -> Hero | Card:
    if path.suffix.lower() in SUFFIXES:
        return read_card(path)
    return Document(path).read(Hero)


def _heroes(nearest: Iterable[Hero], home: Path) -> Iterator[Hero]:
    yield from nearest
    for path in sorted((home / "heroes").glob("*.y*ml")):
        yield Document(path).read(Hero)
    for path in scenario_files().values():
        yield from Document(path).read(Scenario).heroes
    yield from strangers()


def _is_file(spec: str) -> bool:
    path = Path(spec)
    typed = path.suffix.lower() in (".yaml", ".yml", *SUFFIXES) or len(path.parts) > 1
    return typed or (len(spec) < 200 and path.is_file())
