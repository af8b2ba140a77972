"""Play a turn with the built-in model in a terminal, and draw the screen as docs/play.svg."""

import os
import sys
import tempfile
from contextlib import suppress
from html import escape
from itertools import groupby
from pathlib import Path

import pexpect
import pyte

COLUMNS, ROWS, SEED = 92, 120, 7
COLOURS = {"default": "#e6dfd1", "brightblack": "#8f887b", "red": "#f08070", "brown": "#e8c060"}
COLOURS |= {"green": "#90c880", "cyan": "#78c0c8", "magenta": "#c898d8"}
TYPED = ("I creep behind the shelves and wait for him to go by", "1", "2")


def play(screen: pyte.Screen, home: str) -> None:
    arguments = ["-m", "solo", "play", "--model", "builtin", "--seed", str(SEED)]
    variables = {**os.environ, "TERM": "xterm", "SOLO_HOME": home}
    with pexpect.spawn(
        sys.executable, arguments, dimensions=(ROWS, COLUMNS), env=variables, encoding="utf-8"
    ) as child:
        stream = pyte.Stream(screen)
        screen.write_process_input = child.send
        for line in (*TYPED, None):
            while True:
                with suppress(pexpect.TIMEOUT):
                    stream.feed(child.read_nonblocking(2**16, 1))
                    continue
                if screen.display[screen.cursor.y].strip() in (">", "choose>"):
                    break
            if line:
                child.send(f"{line}\r")


def draw(screen: pyte.Screen) -> str:
    first = next(n for n, line in enumerate(screen.display) if line.startswith("== Scene"))
    rows = [*range(first, screen.cursor.y + 1), ROWS - 1]
    lines = []
    for y, row in enumerate(rows):
        cells = [screen.buffer[row][x] for x in range(COLUMNS)]
        spans = "".join(
            f'<tspan fill="{COLOURS.get(colour, COLOURS["default"])}" '
            f'font-weight="{700 if bold else 400}">'
            f"{escape(''.join(cell.data for cell in run))}</tspan>"
            for (colour, bold), run in groupby(cells, lambda cell: (cell.fg, cell.bold))
        )
        lines.append(f'<text x="16" y="{28 + 17 * y}" xml:space="preserve">{spans}</text>')
    size = f'width="{32 + int(7.8 * COLUMNS)}" height="{30 + 17 * len(rows)}"'
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="monospace" font-size="13">\n'
        f'<rect {size} rx="8" fill="#191714"/>\n' + "\n".join(lines) + "\n</svg>\n"
    )


if __name__ == "__main__":
    shown = pyte.Screen(COLUMNS, ROWS)
    with tempfile.TemporaryDirectory() as folder:
        play(shown, folder)
    (Path(__file__).parents[1] / "docs/play.svg").write_text(draw(shown), encoding="utf-8")
    print("\n".join(line.rstrip() for line in shown.display).strip())
