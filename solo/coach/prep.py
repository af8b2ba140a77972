"""What will go wrong at the table with these notes, and a crib of one page."""

from collections.abc import Iterator, Sequence
from textwrap import shorten, wrap

from solo.core.english import keywords, mentions
from solo.core.text import as_sentence
from solo.story.review import Preparation, Weakness
from solo.story.scenario import NO_GOAL, Scenario

PAGE_WIDTH, PAGE_LINES = 78, 58
_FEW_WORDS = 15
_HEADINGS = {
    "thin_clues": "Clues with only one way to them",
    "idle_scenes": "Scenes with nothing to do",
    "surprises": "What players will try that the notes do not cover",
}


def by_words(notes: Sequence[str], outline: Scenario) -> Preparation:
    """From headings, lists and shared words alone."""

    def ways_to(secret: str) -> list[str]:
        telling = keywords(secret) - keywords(" ".join(each.name for each in outline.people))
        return [n for n in notes if secret not in n and len(telling & keywords(n)) >= 2]

    def lines_on(name: str) -> str:
        """What the notes say of them, apart from the secrets."""
        about = (line for line in notes if keywords(name) <= keywords(line))
        plain = (line for line in about if not any(secret in line for secret in outline.secrets))
        return " ".join(line.lstrip("-*#0123456789. ") for line in plain)

    thin = [
        Weakness(
            quote=secret,
            why="Only one other line leads to it." if ways else "No other line leads to it.",
            fix="Give it a person who knows, a thing that shows it, and a mark on a place.",
        )
        for secret in outline.secrets
        if len(ways := ways_to(secret)) < 2
    ]
    idle = [
        Weakness(
            quote=place.name,
            why="The notes put nobody there, and no clue.",
            fix="Add someone who wants something, or a choice that will not wait.",
        )
        for place in outline.places
        if any(mentions(line, place.name) for line in notes) and not place.people
        if len(about := keywords(f"{place.name} {' '.join(place.details)}")) < _FEW_WORDS
        if about.isdisjoint(keywords(" ".join(outline.secrets)))
    ]
    surprises = [
        Weakness(
            quote=person.name,
            why=f"They will lean on {person.name}, and the notes say little of how that goes.",
            fix="Note what they want, what they know, and one thing that they will not do.",
        )
        for person in outline.people
        if len(keywords(lines_on(person.name))) < _FEW_WORDS
    ]
    crib = [
        f"Open with: {outline.opening}",
        *([f"Their goal: {as_sentence(outline.goal)}"] if outline.goal != NO_GOAL else []),
        *(f"Secret: {each}" for each in outline.secrets),
        *(f"Who: {lines_on(each.name) or each.name}" for each in outline.people),
        *(f"Where: {each.name}. {' '.join(each.details)}" for each in outline.places),
    ]
    return Preparation(
        thin_clues=tuple(thin),
        idle_scenes=tuple(idle),
        surprises=tuple(surprises),
        crib=tuple(crib),
    )


def findings(found: Preparation) -> Iterator[str]:
    for key, heading in _HEADINGS.items():
        yield heading
        for each in getattr(found, key):
            text = (
                f"“{each.quote}” {each.why} {each.fix}" if each.quote else f"{each.why} {each.fix}"
            )
            yield from wrap(text, PAGE_WIDTH, initial_indent="- ", subsequent_indent="  ")
        yield from [] if getattr(found, key) else ["  None was found."]
        yield ""


def crib(title: str, entries: Sequence[str]) -> list[str]:
    """Entries are cut shorter until all fit. Any that still do not are counted at the end."""
    for most in (4, 3, 2, 1):
        lines = [shorten(title, PAGE_WIDTH, placeholder="…"), ""]
        for entry in entries:
            lines += wrap(
                entry, PAGE_WIDTH, subsequent_indent="  ", max_lines=most, placeholder="…"
            )
        if len(lines) <= PAGE_LINES:
            return lines
    return [*lines[: PAGE_LINES - 1], f"({len(lines) - PAGE_LINES + 1} more are in your notes.)"]
