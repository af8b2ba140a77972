"""`solo audition`: measure a model as a storyteller."""

import json
import sys
from importlib.resources import files
from pathlib import Path
from typing import Any

import click
from pydantic import ValidationError

from solo.cli import settings
from solo.cli.models import seating
from solo.cli.models.connecting import Models
from solo.core.errors import BadInput
from solo.core.files import read_text
from solo.formats.yaml_files import cause
from solo.seats.audition import Case, Scorecard, answer


def run(cases: Path | None, as_json: bool, **options: Any) -> None:
    heard = _cases(cases or Path(str(files("solo.seats").joinpath("cases/report.jsonl"))))
    chosen = settings.load(**options)
    if not (chosen.model or chosen.base_url):
        print("No model is configured, so it is the oracle that is measured.", file=sys.stderr)
    with Models(chosen, lambda notice: print(notice, file=sys.stderr)) as models:
        if models.connection:
            models.connection.unattended = True
            models.connection.notify = lambda notice: None
        storyteller = seating.lineup(models).storyteller
        if as_json:
            for case in heard:
                print(json.dumps(answer(case, storyteller), ensure_ascii=False), flush=True)
            return
        card = Scorecard()
        with click.progressbar(heard, label="Cases", file=sys.stderr) as shown:
            for case in shown:
                card.hear(case, storyteller)
        print("\n".join(card.lines()))


def _cases(path: Path) -> list[Case]:
    cases = []
    for number, line in enumerate(read_text(path, 16 * 2**20).split("\n"), 1):
        try:
            cases += [Case.model_validate_json(line)] if line.strip() else []
        except ValidationError as error:
            raise BadInput(f"{path}, line {number}: {cause(error.errors()[0], Case)}.") from None
    if not cases:
        raise BadInput(f"{path} has no cases in it.")
    return cases
