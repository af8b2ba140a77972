"""`solo check`: show what is understood of a file."""

from difflib import get_close_matches
from pathlib import Path
from textwrap import shorten

from solo.cli import home
from solo.cli.settings import Settings
from solo.core.characters import Hero
from solo.core.errors import BadInput
from solo.core.text import counted, listed
from solo.core.values import plain_key
from solo.formats import cards
from solo.formats.adventure import outline
from solo.formats.notes import NOTES, lines_of, read_plain_text
from solo.formats.yaml_files import Document
from solo.rules.games import GAMES, trait_keys
from solo.story.scenario import Scenario

_SHOWN = 20


def run(file: Path) -> None:
    """It prints what was understood, so that a misreading can be seen."""
    if file.suffix.lower() in cards.SUFFIXES:
        return _check_card(file)
    if file.suffix.lower() == ".jsonl":
        raise BadInput(f"A journal is checked with: {home.command('verify', file)}")
    try:
        if not (document := Document(file)).data:
            raise BadInput(f"{file} has nothing in it.")
        found = document.read(_kind(document))
    except BadInput:
        if file.suffix.lower() not in NOTES:
            raise
        return _check_notes(file)
    match found:
        case Hero() as hero:
            print(f"A hero: {_hero(hero, file)}")
        case Scenario() as scenario:
            threats = sum(len(place.threats) for place in scenario.all_places)
            sizes = counted(len(scenario.all_places), "place"), counted(threats, "threat")
            print(f"A scenario: {scenario.title}, with {listed(sizes)}. Goal: {scenario.goal}.")
            made = "none, so they will be made"
            print(f"  Obstacles: {'; '.join(each.text for each in scenario.obstacles) or made}")
            print(f"  Plans: {'; '.join(each.name for each in scenario.plans) or made}")
            for hero in scenario.heroes:
                print(f"  {_hero(hero, file)}")
        case Settings() as config:
            print("A config:", config.model_dump_json(exclude_unset=True))
    return None


def _kind(document: Document) -> type[Hero | Scenario | Settings]:
    """The one whose keys the file has most of, a misspelt key counting for less."""
    traits, first = trait_keys(), list(document.data)[:100]

    def likeness(kind: type[Hero | Scenario | Settings]) -> tuple[int, int]:
        keys = [*kind.model_fields, *(traits if kind is Hero else ())]
        close = [key for key in first if get_close_matches(plain_key(key), keys, 1, 0.75)]
        return sum(map(document.has, keys)), len(close)

    kinds: tuple[type[Hero | Scenario | Settings], ...] = (Hero, Scenario, Settings)
    return max(kinds, key=likeness)


def _hero(hero: Hero, file: Path) -> str:
    if not (games := [game.title for game in GAMES.values() if game.fits(hero)]):
        needs = (f"{listed(ask.key for ask in g.creation)} for {g.title}" for g in GAMES.values())
        raise BadInput(f"{file}: {hero.name} needs {listed(needs, 'or')}.")
    traits = "; ".join(f"{key}: {_plain(value)}" for key, value in sorted(hero.traits.items()))
    about = f" ({hero.introduction})" if hero.introduction else ""
    return f"{hero.name}, for {listed(games)}. {traits}{about}"


def _plain(value: object) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{name} {number or '(to be rolled)'}" for name, number in value.items())
    return ", ".join(value) if isinstance(value, list) else str(value)


def _check_card(file: Path) -> None:
    found = cards.read(file)
    lore = found.lore if isinstance(found, cards.Card) else found
    entries = counted(len(lore), "entry", "entries")
    if isinstance(found, cards.Card):
        print(f"A character card: {found.name}, with {entries} of lore. {found.description}")
    else:
        print(f"A lorebook, with {entries} in use.")
    for entry in lore[:_SHOWN]:
        also = (
            f" with {entry.logic.replace('_', ' ')} of {listed(entry.also)}" if entry.also else ""
        )
        when = "Always" if entry.constant else f"On {listed(entry.keys, 'or')}{also}"
        print(f"  {when}: {shorten(entry.content, 80, placeholder='…')}")
    if len(lore) > _SHOWN:
        print(f"  And {len(lore) - _SHOWN} more.")


def _check_notes(file: Path) -> None:
    found, notes = outline(text := read_plain_text(file)), lines_of(text)
    print(f"Notes: {found.title}, in {counted(len(notes), 'line')}. A capable model reads it all.")
    print("The other storytellers go by headings and lists, and find:")
    print(f"  Opening, read out: {found.opening}\n  Goal, read out: {found.goal}")
    print(f"  Places: {'; '.join(place.name for place in found.places)}")
    print(f"  People: {'; '.join(person.name for person in found.people) or 'none'}")
    print(f"  {counted(len(found.secrets), 'secret')}, to come out in play")
