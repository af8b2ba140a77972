"""`solo new`: start a hero or a scenario from an example."""

from importlib.resources import files
from pathlib import Path

from solo.cli import home
from solo.core.errors import BadInput
from solo.journal.writing import write_whole


def run(kind: str, file: Path | None) -> None:
    path = file or Path(f"{kind}.yaml")
    if path.exists():
        raise BadInput(f"{path} exists already. Give another name.")
    write_whole(path, files("solo.formats").joinpath(f"examples/{kind}.yaml").read_bytes())
    print(f"Wrote {path}. Edit it, then:")
    print(f"    {home.command('check', path)}\n    {home.command('play', f'--{kind}', path)}")
