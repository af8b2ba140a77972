"""What a batch holds: `manifest.json` for programs, and `index.html` for people."""

import json
import math
import threading
from collections.abc import Iterator, Mapping
from html import escape
from pathlib import Path
from time import monotonic
from typing import Any
from urllib.parse import quote

from solo.core.errors import BadInput
from solo.core.text import counted, listed
from solo.formats.page import top
from solo.formats.variety import variety
from solo.journal.reading import Reader
from solo.journal.verify import verify
from solo.journal.writing import write_whole

Row = dict[str, Any]

_MARK = "<!-- solo's index of a batch -->"
_STYLE = (
    "section { margin: 1rem 0; } section p { margin: .3rem 0 0; } a { color: var(--accent); }\n"
)
_ROWS_A_SECOND = 200
"""Throttles rewriting the manifest: one second between writes for each this many rows."""
_ENDINGS = {
    "triumph": "a triumph",
    "costly": "a costly victory",
    "defeat": "a defeat",
    "open": "an open ending",
}


def described(journal: Path) -> Row:
    """The part of a story's row that its journal gives."""
    reader, report = Reader(journal), verify(journal)
    state = reader.fold().state
    return {
        "journal": journal.name,
        "title": state.story.scenario.title,
        "seed": reader.header.seed,
        "premise": state.setup.premise,
        "game": state.game.name,
        "heroes": [hero.name for hero in state.story.heroes],
        "models": report.models,
        "ending": state.story.ending if report.ended else None,
        "words": report.words,
    }


class Manifest:
    def __init__(self, folder: Path) -> None:
        self._path, self._index = folder / "manifest.json", folder / "index.html"
        self._lock, self._written = threading.Lock(), -math.inf
        self.rows: dict[str, Row] = {}
        """Each story's row, by journal name, including those of earlier runs."""
        if self._index.exists() and _MARK.encode() not in self._index.read_bytes():
            raise BadInput(f"{self._index} is not solo's, and is left alone. Give another --out.")
        try:
            whole = json.loads(self._path.read_bytes()) if self._path.exists() else {"stories": ()}
            self._variety = {"variety": whole["variety"]} if "variety" in whole else {}
            for row in whole["stories"]:
                if (folder / row["journal"]).exists():
                    self.rows[row["journal"]] = row
        except (ValueError, LookupError, TypeError):
            raise BadInput(
                f"{self._path} is not solo's, and is left alone. Give another --out."
            ) from None

    def note(self, row: Row) -> None:
        with self._lock:
            self.rows[row["journal"]] = row
            if monotonic() - self._written > len(self.rows) / _ROWS_A_SECOND:
                self._write()

    def save(self, row: Row) -> None:
        """Write a row at once, for a story that has not changed."""
        self.rows[row["journal"]] = row
        self._write(**self._variety)

    def finish(self, tokens: Mapping[str, int]) -> None:
        """Write the final manifest and index, with each story's latest token count."""
        with self._lock:
            for name, row in self.rows.items():
                row["tokens"] = tokens.get(name, row.get("tokens", 0))
            if self.rows:
                ended = (name for name, row in self.rows.items() if row["ending"])
                figures = variety(self._path.with_name(name) for name in ended)
                self._write(variety=figures)
                write_whole(self._index, "".join(self._page(figures)).encode())

    @property
    def _in_order(self) -> list[Row]:
        return sorted(self.rows.values(), key=lambda row: (row["seed"], row["journal"]))

    def _write(self, **more: object) -> None:
        whole = {"format": 1, **more, "stories": self._in_order}
        write_whole(self._path, (json.dumps(whole, indent=1, ensure_ascii=False) + "\n").encode())
        self._written = monotonic()

    def _page(self, figures: dict[str, int]) -> Iterator[str]:
        yield top(counted(len(self.rows), "story", "stories"), _STYLE) + f"{_MARK}\n"
        parts = (
            f"{figures[f'distinct_{kind}']:,} of {figures[kind]:,} {kind}"
            for kind in ("scenes", "endings", "sentences")
        )
        yield f"<p class='about'>Distinct: {listed(parts)}.</p>\n"
        for row in self._in_order:
            title, words = escape(row["title"]), row["words"]
            link = quote(Path(row["journal"]).with_suffix(".html").name)
            share = words["model"] / max(1, sum(words.values()))
            by = f"{share:.0%} by {listed(row['models'])}" if row["models"] else "by the oracle"
            about = escape(
                f"Seed {row['seed']}, with {listed(row['heroes'])}: "
                f"{_ENDINGS.get(row['ending'], 'not finished')}. "
                f"{sum(words.values()):,} words, {by}."
            )
            heading = f"<a href='{link}'>{title}</a>" if row["ending"] else title
            premise = f"<p>{escape(row['premise'])}</p>" if row["premise"] else ""
            yield f"<section><h3>{heading}</h3>{premise}<p class='about'>{about}</p></section>\n"
        yield "</main>\n</body>\n</html>\n"
