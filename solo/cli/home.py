"""Where the person's own files are, and how they run this program."""

import hashlib
import os
import shlex
import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from platformdirs import user_config_path, user_data_path

from solo.core.paths import typed_path
from solo.formats.exports import FORMATS


def config_folder() -> Path:
    return _moved() or user_config_path("solo", appauthor=False)


def data_folder() -> Path:
    return _moved() or user_data_path("solo", appauthor=False)


def stories_folder() -> Path:
    return data_folder() / "stories"


def stories() -> list[Path]:
    """Every saved story, latest first, including those elsewhere that have a pointer file."""
    pointers = (Path(p.read_text(encoding="utf-8")) for p in stories_folder().glob(".*.at"))
    own = (
        p
        for p in stories_folder().glob("*.jsonl")
        if not p.name.endswith(tuple(each.suffix for each in FORMATS.values()))
    )
    found = {path.resolve() for path in (*own, *pointers) if path.is_file()}
    return sorted(found, key=lambda path: (-path.stat().st_mtime_ns, path))


def remember(journal: Path) -> None:
    real = journal.resolve()
    if real.parent != stories_folder().resolve():
        with suppress(OSError, UnicodeError):
            stories_folder().mkdir(parents=True, exist_ok=True)
            name = hashlib.sha256(bytes(real)).hexdigest()[:16]
            (stories_folder() / f".{name}.at").write_text(str(real), encoding="utf-8")


def command(*arguments: object) -> str:
    """A command that works as printed, whether or not solo is on the PATH."""
    ran = Path(sys.argv[0]).absolute()
    if ran.suffix == ".py":
        start = [sys.executable, "-m", "solo"]
    elif (found := shutil.which("solo")) and Path(found).resolve() == ran.resolve():
        start = ["solo"]
    elif ran.parent != Path.cwd() and ran.is_relative_to(Path.cwd()):
        start = [str(ran.relative_to(Path.cwd()))]
    else:
        start = [str(ran)]
    words = [*start, *map(str, arguments)]
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)


def _moved() -> Path | None:
    return typed_path(home) if (home := os.environ.get("SOLO_HOME")) else None
