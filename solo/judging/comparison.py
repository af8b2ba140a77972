"""Two batches set side by side, seed by seed, as one page of text or of HTML."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from html import escape
from statistics import NormalDist, fmean
from typing import Any

from solo.core.text import counted, listed
from solo.formats import page

Row = dict[str, Any]
_STYLE = "th, td { padding: .2rem .3rem; font-size: .9rem; } thead th + th { text-align: right; }\n"


@dataclass(frozen=True)
class Pair:
    rows: tuple[Row, Row]
    share: float
    """How much of the win goes to the first, from 0 to 1."""


@dataclass(frozen=True)
class Comparison:
    folders: tuple[str, str]
    pairs: Sequence[Pair]
    judge: str
    """The model that read them, if one did."""

    @property
    def names(self) -> tuple[str, str]:
        models = (
            listed(dict.fromkeys(m for pair in self.pairs for m in pair.rows[side]["models"]))
            for side in (0, 1)
        )
        first, second = (
            f"{m or 'the oracle'} ({f})" for m, f in zip(models, self.folders, strict=True)
        )
        return first, second

    @property
    def verdict(self) -> list[str]:
        share, count = fmean(pair.share for pair in self.pairs), len(self.pairs)
        low, high = interval(share, count)
        answer = "These stories do not settle it: more seeds are needed, or the two are alike."
        if low > 0.5 or high < 0.5:
            answer = f"{self.names[high < 0.5]} should tell your stories."
        how = f"read blind, in both orders, by the model {self.judge}"
        return [
            answer,
            f"{self.names[0]} wins {share:.0%} against {self.names[1]}, over "
            f"{counted(count, 'seed')} (95% interval: {low:.0%} to {high:.0%}; a tie is half).",
            f"The pairs were {how if self.judge else 'compared by what their journals prove'}.",
        ]

    @property
    def means(self) -> Iterator[tuple[str, ...]]:
        yield "For a story", *self.folders
        figures: dict[str, Callable[[Row], Any]] = {
            "The journal's score": lambda row: row["scores"]["journal"]["score"],
            "A model's score": lambda row: (row["scores"].get("model") or {}).get("score"),
            "Tokens": lambda row: row.get("tokens"),
            "Seconds": lambda row: row.get("seconds"),
        }
        for label, figure in figures.items():
            sides = ([figure(pair.rows[side]) for pair in self.pairs] for side in (0, 1))
            yield label, *("unknown" if None in each else f"{fmean(each):,.0f}" for each in sides)

    @property
    def seeds(self) -> Iterator[tuple[str, ...]]:
        yield "Seed", *self.folders, "Better"
        for pair in self.pairs:
            better = "a tie" if pair.share == 0.5 else self.folders[pair.share < 0.5]
            yield str(pair.rows[0]["seed"]), *(row["title"] for row in pair.rows), better

    def text(self) -> Iterator[str]:
        yield from self.verdict
        for table in (list(self.means), list(self.seeds)):
            widths = [max(len(cell[:30]) for cell in column) for column in zip(*table, strict=True)]
            yield ""
            for row in table:
                yield "  ".join(c[:30].ljust(w) for c, w in zip(row, widths, strict=True)).rstrip()

    def html(self) -> Iterator[str]:
        answer, *details = map(escape, self.verdict)
        yield page.top("Which model should tell my stories?", _STYLE)
        yield f"<p><b>{answer}</b></p>\n<p class='about'>{' '.join(details)}</p>\n"
        for title, (head, *body) in (("On average", self.means), ("Seed by seed", self.seeds)):
            yield f"<h2>{title}</h2>\n<table><thead><tr>"
            yield "".join(f"<th><b>{escape(cell)}</b></th>" for cell in head) + "</tr></thead>\n"
            for label, *cells in body:
                data = "".join(f"<td>{escape(cell)}</td>" for cell in cells)
                yield f"<tr><th>{escape(label)}</th>{data}</tr>\n"
            yield "</table>\n"
        yield page.BOTTOM


def interval(share: float, count: int) -> tuple[float, float]:
    """Wilson's, at 95%."""
    z = NormalDist().inv_cdf(0.975)
    middle = share + z * z / (2 * count)
    spread = z * math.sqrt(share * (1 - share) / count + z * z / (4 * count * count))
    scale = 1 + z * z / count
    return max(0, (middle - spread) / scale), min(1, (middle + spread) / scale)
