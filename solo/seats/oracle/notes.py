"""A scenario from someone's notes, by their headings and lists alone.

Notes are written for the storyteller's eyes, so only the title, what is labelled as the hook or
the goal, and the names of places and people are ever read out. The rest has to be found in play.
"""

import re
from collections.abc import Iterator, Sequence

from solo.core.characters import Person
from solo.core.english import keywords, mentions
from solo.core.text import as_clause, sentences, words
from solo.seats.oracle.stock import strangers
from solo.story.scenario import Place, Scenario

_KINDS = {
    "secret": keywords("secret spoiler twist truth clue hidden gm dm really background"),
    "hook": keywords("hook intro introduction opening premise start aloud setup"),
    "goal": keywords("goal objective mission quest"),
    "place": keywords("scene place location room area encounter"),
    "person": keywords("npc people character cast villain monster foe"),
}
_MARKER = r"(?:[-*+•]|\d+[.)])\s+"


def outline(notes: Sequence[str]) -> Scenario:
    found: dict[str, list[str]] = {kind: [] for kind in (*_KINDS, "")}
    for kind, text in _items(notes):
        found[kind].append(text)
    taken = {hero.name.casefold() for hero in strangers()}
    people = [name for name in _named(_parted(found["person"])) if name.casefold() not in taken]
    places = [
        Place(
            name=name,
            details=tuple(sentences(about)),
            people=tuple(person for person in people if mentions(f"{name} {about}", person)),
        )
        for name, about in _named(found["place"]).items()
    ]
    short = (line for line in notes[:1] if _heading(line) or not line.endswith((".", "!", "?")))
    heading = next((line for line in short if len(words(line)) <= 12 and not _kind(line)), "")
    title = _name(_plain(heading)) or "Your adventure"
    return Scenario(
        title=title,
        goal=next(filter(words, map(as_clause, found["goal"])), "see it through"),
        opening=" ".join(found["hook"]) or f"{title} begins.",
        places=tuple(places) or (Place(name="the beginning"),),
        people=tuple(Person(name=name) for name in people),
        secrets=tuple(found["secret"]),
        heroes=strangers(),
    )


def _items(notes: Sequence[str]) -> Iterator[tuple[str, str]]:
    """Each line that is no heading, with the kind that its label or its heading gives it."""
    section, depth, in_list = "", 0, False
    for line in filter(words, notes):
        text, level = _plain(line), len(line) - len(line.lstrip("#"))
        label, _, rest = text.partition(": ")
        if level > depth > 0 and section and not _kind(text):
            yield section, text
        elif _heading(line):
            section, depth = _kind(text), level
        elif rest and len(words(label)) <= 3 and _kind(label) and section != "secret":
            yield _kind(label), rest
        elif section not in ("place", "person") or re.match(_MARKER, line):
            yield section, text
        elif not (in_list or level or depth > 2):
            # With no marks, each line is an item, and a line may hold several.
            yield from (
                (section, part) for part in text.split(" / ") if len(words(_name(part))) < 5
            )
        in_list = (in_list and not _heading(line)) or bool(re.match(_MARKER, line) or level > depth)


def _heading(line: str) -> bool:
    short = len(words(line)) <= 8 and not re.match(_MARKER, line)
    bold = re.fullmatch(r"\*\*[^*]+\*\*:?", line)
    return line.startswith("#") or (short and bool(bold or line.endswith(":") or line.isupper()))


def _kind(heading: str) -> str:
    return next((kind for kind, signs in _KINDS.items() if signs & keywords(heading)), "")


def _plain(line: str) -> str:
    return re.sub(rf"^[#>\s]*(?:{_MARKER})?|[*_`]", "", line).strip()


def _name(text: str) -> str:
    return re.split(r"[:(]|\.(?: |$)| [-–—] ", text)[0].strip()[:80]


def _parted(people: Sequence[str]) -> list[str]:
    """A comma ends a person's name, though not a place's."""
    return [each.replace(", ", ": ", 1) if "," in _name(each) else each for each in people]


def _named(items: Sequence[str]) -> dict[str, str]:
    """What each item is about, by the name with which it starts."""
    names = {_name(item).casefold(): item for item in items if words(_name(item))}
    return {_name(item): item[len(_name(item)) :].lstrip(" .:-–—") for item in names.values()}
