"""Files past their limits are refused quickly, and a large lorebook costs a turn little."""

import base64
import json
import os
import zipfile
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from time import perf_counter

from PIL import Image, PngImagePlugin

from benchmarks.engine import Row, measure
from solo.table.setup import Lore
from tests.playing import SOLO
from tests.seats.open.replies import Told, safe

MB = 2**20


def run() -> Iterator[Row]:
    folder = Path(os.environ["SOLO_HOME"])
    for what, path in _hostile(folder):
        seconds, megabytes = measure(*SOLO, "check", path, code=2)
        yield f"Refusing {what}", seconds, 0, "s"
        yield "  and its memory", megabytes, 0, "MB"
    for count in (2000, 20000):
        (folder / f"{count}.json").write_text(_lorebook(count, "A line about this place. " * 4))
    large, small = (measure(*SOLO, "check", folder / f"{n}.json")[0] for n in (20000, 2000))
    yield "Reading 20,000 lore entries, against 2,000", large, small, "s"
    yield "A turn with 5,000 lore entries, against none", _turn(5000), _turn(0), "ms"


def _lorebook(count: int, content: str) -> str:
    return json.dumps({"entries": [{"keys": [f"k{n}"], "content": content} for n in range(count)]})


def _hostile(folder: Path) -> Iterator[tuple[str, Path]]:
    texts = {
        ("a lorebook of 800,000 entries", "a.json"): _lorebook(800_000, "x"),
        ("a lorebook of 21,000 entries", "b.json"): _lorebook(21_000, "x" * 1400),
        ("a 900 KB key with 180 aliases", "c.yaml"): f"? &k {'k' * 900_000}\n: 1\nname: "
        + str([{"*k ": 1}] * 180).replace("'", ""),
        ("a fence with 900,000 letters", "d.yaml"): "```" + "a" * 900_000,
        ("100 MB of notes", "e.md"): "word " * 20 * MB,
    }
    for (what, name), text in texts.items():
        (folder / name).write_text(text)
        yield what, folder / name
    bomb = b'{"name": "' + b"a" * 400 * MB
    with zipfile.ZipFile(folder / "f.charx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("card.json", bomb)
    yield "a CHARX card that unzips to 400 MB", folder / "f.charx"
    chunks = PngImagePlugin.PngInfo()
    chunks.add_text("chara", base64.b64encode(bomb).decode(), zip=True)
    Image.new("L", (1, 1)).save(folder / "g.png", pnginfo=chunks)
    yield "a PNG card that does the same", folder / "g.png"


def _turn(entries: int) -> float:
    """On the open storyteller, with a model that answers at once."""
    lore = tuple(
        Lore(keys=(f"isle{n}", f"the {n}th baron", f"o’hara{n}"), content=f"Entry {n}. " * 20)
        for n in range(entries)
    )
    told, waits = Told(lore=lore), []
    for turn in range(7):
        began = perf_counter()
        told.act(f"I ask about isle{turn}", safe(f"Rain ticks on glass {turn}. " * 25))
        waits.append(1000 * (perf_counter() - began))
    return median(waits)
