"""`solo judge`: score a folder's stories into its manifest, or compare two folders."""

import sys
from pathlib import Path
from typing import Any

from solo.cli import home, settings
from solo.cli.batch.manifest import Manifest, Row, described
from solo.cli.journal_paths import journals_in
from solo.cli.models.reader import reader
from solo.core.errors import BadInput, SoloError
from solo.core.text import counted
from solo.formats.overwriting import ExportLog
from solo.judging import proof, reading
from solo.judging.comparison import Comparison, Pair
from solo.seats.lineup import Lineup
from solo.seats.open.briefing import Briefing

_PROMPT_LIMIT = 100_000
"""Tokens. A judge reads whole stories, and two at once."""
Judged = dict[Path, Row]


def run(folder: Path, other: Path | None, **options: Any) -> None:
    if other and other.resolve() == folder.resolve():
        raise BadInput("Those are the same folder.")
    with reader(settings.load(**options), _PROMPT_LIMIT) as briefing:
        if briefing:
            briefing.connection.unattended, briefing.connection.client.retries = True, 4
        else:
            _warn("with no capable model, the stories are scored by their journals alone.")
        scored = [_scored(each, briefing, quietly=bool(other)) for each in (folder, other) if each]
        if other:
            _compare((folder, other), scored, briefing)


def _scored(folder: Path, briefing: Briefing | None, quietly: bool) -> Judged:
    """The manifest is written as it goes. A story that this model has read is not read again."""
    manifests: dict[Path, Manifest] = {}
    judged: Judged = {}
    for journal in journals_in([folder]):
        if journal.parent not in manifests:
            manifests[journal.parent] = Manifest(journal.parent)
        manifest = manifests[journal.parent]
        try:
            row = {**manifest.rows.get(journal.name, {}), **described(journal)}
            if not row["ending"]:
                raise BadInput(f"{journal} is not finished.")
        except BadInput as why:
            _warn(f"{why} It is left out.")
            continue
        scores = row["scores"] = dict(row.get("scores") or {})
        scores["journal"] = proof.proved(journal, row.get("refusals", 0), row.get("fallbacks", 0))
        if briefing and (scores.get("model") or {}).get("by") != _name(briefing):
            marks = reading.read(briefing, reading.script(journal))
            scores |= {"model": {"by": _name(briefing), **marks}} if marks else {}
        manifest.save(judged.setdefault(journal, row))
        if not quietly:
            _print(journal, scores)
    if not judged:
        raise SoloError(f"{folder} has no finished story.")
    return judged


def _print(journal: Path, scores: Row) -> None:
    model = scores.get("model")
    read = f"; {model['score']:.0f} from the model {model['by']}" if model else ""
    print(f"{journal}: {scores['journal']['score']:.0f} of 100 by its journal{read}.", flush=True)
    for fault in model["findings"] if model else ():
        print(f"    {fault['kind']}: “{fault['quote']}” {fault['why']}")


def _compare(folders: tuple[Path, Path], scored: list[Judged], briefing: Briefing | None) -> None:
    first, second = (
        {(row["seed"], row["game"], row["premise"]): (path, row) for path, row in each.items()}
        for each in scored
    )
    pairs = []
    for key in sorted(first.keys() & second.keys()):
        (one, ours), (other, theirs) = first[key], second[key]
        if briefing:
            share = reading.preferred(briefing, reading.script(one), reading.script(other))
        else:
            lead = ours["scores"]["journal"]["score"] - theirs["scores"]["journal"]["score"]
            share = 0.5 if not lead else float(lead > 0)
        pairs += [] if share is None else [Pair((ours, theirs), share)]
    if not pairs:
        raise SoloError(
            "No two stories could be compared. They need the same seed, game and premise: "
            "generate both folders by one command, changing only --model and --out."
        )
    if left := sum(map(len, scored)) - 2 * len(pairs):
        _warn(f"left out, for want of a match or an answer: {counted(left, 'story', 'stories')}.")
    names = str(folders[0]), str(folders[1])
    comparison = Comparison(names, pairs, _name(briefing) if briefing else "")
    print(*comparison.text(), sep="\n")
    page, log = (
        folders[0] / f"versus-{folders[1].resolve().name}.html",
        ExportLog(home.data_folder()),
    )
    if not log.may_replace(page):
        raise BadInput(f"{page} is not an untouched export, and is left alone.")
    log.write(page, (piece.encode() for piece in comparison.html()))
    print(f"\nAs a page: {page}")


def _name(briefing: Briefing) -> str:
    credit = Lineup(connection=briefing.connection).credit()
    return credit.model if credit else ""


def _warn(text: str) -> None:
    print(f"solo: {text}", file=sys.stderr)
