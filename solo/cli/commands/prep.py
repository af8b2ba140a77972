"""`solo prep`: what will go wrong at the table with an adventure's notes, and a crib."""

import sys
from pathlib import Path
from typing import Any

from solo.cli import settings
from solo.cli.models.reader import reader
from solo.coach import prep
from solo.formats.adventure import outline
from solo.formats.notes import lines_of, read_plain_text
from solo.seats.open import coach


def run(notes: Path, crib: bool, **options: Any) -> None:
    text = read_plain_text(notes)
    lines, scenario = lines_of(text), outline(text)
    with reader(settings.load(**options)) as briefing:
        found = briefing and coach.preparation(briefing, lines)
    if not found:
        found = prep.by_words(lines, scenario)
        print(
            "solo: with no capable model, this goes by headings such as Secrets, Places and "
            "People, and by shared words.",
            file=sys.stderr,
        )
    if not crib:
        print(*prep.findings(found), "The crib (--crib gives it alone, to print):", "", sep="\n")
    print(*prep.crib(scenario.title, found.crib), sep="\n")
