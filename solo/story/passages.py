"""A full-text index of all that has been told, in this chapter and in earlier ones."""

import sqlite3
import threading
import unicodedata
import weakref
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise

from solo.core.english import stem
from solo.core.matching import folded, has_phrase, is_unspaced
from solo.core.text import COMMON_WORDS, joined, sentences, words
from solo.core.topics import without_topics
from solo.story.log import Line
from solo.story.story import Story

TABLE = (
    "CREATE VIRTUAL TABLE IF NOT EXISTS told USING fts5"
    "(terms, context, text UNINDEXED, chapter UNINDEXED, scene UNINDEXED, tokenize = ascii)"
)
"""The words are split by `terms`, since SQLite's own tokenizers break up some scripts."""
_ADD = "INSERT INTO told VALUES (?, ?, ?, ?, ?)"
_PIECE = 300
"""Characters, after which a passage is cut at the end of a sentence."""
_MOST_TERMS = 16
_COMMON, _MOST_ROWS = 0.1, 150
"""A word in more than this share of the rows, or more than this many, points to none of them."""


@dataclass(frozen=True)
class Found:
    text: str
    chapter: int
    """0 for the one that is being played."""
    scene: int

    @property
    def narration(self) -> str:
        """Less any player's words that it starts with."""
        return self.text.partition(") ")[2] if self.text.startswith("(") else self.text

    @property
    def where(self) -> str:
        return f"{f'chapter {self.chapter}, ' if self.chapter else ''}scene {self.scene}"


class Passages:
    def __init__(self, earlier: Callable[[sqlite3.Connection], None] = lambda _: None) -> None:
        """`earlier` fills an empty database with the earlier chapters, at the first search."""
        self._earlier, self._lock = earlier, threading.Lock()
        self._indexed: list[tuple[Sequence[Line], list[int]]] = []
        """For each scene of this chapter, its lines as they were indexed, and their rows."""

    @cached_property
    def _base(self) -> sqlite3.Connection:
        base = sqlite3.connect(":memory:", check_same_thread=False)
        # Left unclosed, it would keep its memory until the garbage collector's rarest pass.
        weakref.finalize(self, base.close)
        self._earlier(base)
        base.execute(TABLE)
        base.execute("CREATE VIRTUAL TABLE temp.counts USING fts5vocab(main, told, col)")
        return base

    def about(self, story: Story, text: str, most: int, this_scene: bool = False) -> list[Found]:
        """The passages that share the rarest words with the text, the best first."""
        with self._lock:
            self._catch_up((*story.log.past, *([story.log.lines] if this_scene else [])))
            rows = self._search(text, 3 * most, any_word=this_scene)
        found = []
        for told, chapter, scene in rows:
            # What is forgotten has left this chapter's lines already.
            forgotten = [folded(each) for each in story.log.forgotten] if chapter else []
            kept = (
                s for s in sentences(told) if not any(has_phrase(folded(s), f) for f in forgotten)
            )
            if said := without_topics(joined(kept), story.taste.avoid):
                found.append(Found(said, chapter, scene))
        return list({each.text: each for each in reversed(found)}.values())[::-1][:most]

    def _search(self, text: str, most: int, any_word: bool) -> list[tuple[str, int, int]]:
        base, counts = self._base, dict[str, int]()
        for term in dict.fromkeys(terms(text)):
            row = base.execute("SELECT doc FROM counts WHERE term = ? AND col = 'terms'", [term])
            if count := row.fetchone():
                counts[term] = count[0]
        total = base.execute("SELECT coalesce(max(rowid), 0) FROM told").fetchone()[0]
        limit = total if any_word else min(_MOST_ROWS, max(8, _COMMON * total))
        rarest = sorted(counts, key=counts.__getitem__)[:_MOST_TERMS]
        if not (rare := [term for term in rarest if counts[term] <= limit]):
            return []
        # A row needs a rare word of its own. The commoner words, and its context, only rank it.
        query = f"terms: ({_any(rare)}) AND ({_any(rarest)})"
        ranked = "SELECT text, chapter, scene FROM told(?) ORDER BY bm25(told, 1, 0.5) LIMIT ?"
        return base.execute(ranked, [query, most]).fetchall()

    def _catch_up(self, scenes: Sequence[Sequence[Line]]) -> None:
        """Index again from the first scene that has changed, as after an undo or `/forget`."""
        pairs = enumerate(zip(self._indexed, scenes, strict=False))
        same = next((n for n, ((was, _), now) in pairs if was is not now), len(scenes))
        for _, rows in self._indexed[same:]:
            self._base.executemany("DELETE FROM told WHERE rowid = ?", ([row] for row in rows))
        del self._indexed[same:]
        for number in range(len(self._indexed), len(scenes)):
            self._indexed.append((scenes[number], add(self._base, scenes[number], 0, number)))


def add(base: sqlite3.Connection, lines: Sequence[Line], chapter: int, scene: int) -> list[int]:
    """Index one scene. Each piece is also known by the words of those on either side of it."""
    pieces = list(_pieces(lines))
    said = [" ".join(terms(piece)) for piece in pieces]
    rows = []
    for at, piece in enumerate(pieces):
        context = " ".join((*said[max(0, at - 1) : at], *said[at + 1 : at + 2]))
        rows.append(base.execute(_ADD, [said[at], context, piece, chapter, scene]).lastrowid or 0)
    return rows


def _pieces(lines: Sequence[Line]) -> Iterator[str]:
    """A player's words start a piece, so that a question is found with its answer."""
    piece: list[str] = []
    for line in (each for each in lines if not each.withdrawn):
        parts = [f"({line.who}: {line.text[: _PIECE * 2]})"] if line.who else sentences(line.text)
        for part in parts:
            if piece and (line.who or sum(map(len, piece)) > _PIECE):
                yield joined(piece)
                piece = []
            piece.append(part)
    yield from [joined(piece)] if piece else []


def terms(text: str) -> list[str]:
    return [
        term for word in words(folded(text)) if word not in COMMON_WORDS for term in _terms(word)
    ]


@lru_cache(maxsize=2**15)
def _terms(word: str) -> tuple[str, ...]:
    """An English stem; or the start of a word that may be inflected; or pairs of characters."""
    if is_unspaced(word):
        ideographs = (each for each in word if unicodedata.name(each, "").startswith("CJK"))
        return (*map("".join, pairwise(word)), *ideographs) or (word,)
    word = max(word.removesuffix("'s").split("'"), key=len)
    if (bare := unicodedata.normalize("NFD", word))[0].isascii():
        return (stem("".join(each for each in bare if not unicodedata.combining(each))),)
    return (word.removeprefix("ال")[:5] or word,)


def _any(found: Sequence[str]) -> str:
    return " OR ".join(f'"{term}"' for term in found)
