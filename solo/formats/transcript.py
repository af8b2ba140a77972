"""A journal as a reader would have it: whole paragraphs, and nothing that was taken back."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from solo.core.characters import Hero
from solo.core.events import Suggested
from solo.core.questions import Note
from solo.core.text import joined, listed
from solo.journal.reading import Reader, standing
from solo.story.events import Told
from solo.table.display import Prose, Said, Shown, entries
from solo.table.timeline import Moment

TURN = "TURN"
"""The label of a turn's number, which stays when the dice are left out."""


@dataclass(frozen=True)
class Block:
    moment: Moment
    entry: Shown


def arrowed(note: Note) -> str:
    """With a real arrow where a number on a sheet changes."""
    return re.sub(r"(?<=\d) -> (?=\d)", " → ", note.text) if note.label == "SHEET" else note.text


class Transcript:
    def __init__(self, path: Path, secrets: bool = False) -> None:
        self.path, self.header, self.secrets = path, Reader(path).header, secrets
        self.title, self.game = self.header.setup.scenario.title, self.header.game

    @property
    def heroes(self) -> tuple[Hero, ...]:
        return self.header.setup.heroes

    @cached_property
    def _ending_and_models(self) -> tuple[bool, list[str]]:
        last, models = None, dict[str, None]()
        for last in self.moments():
            if last.step.credit and isinstance(last.event, Told):
                models[last.step.credit.model] = None
        return bool(last and last.after.story.ending and not last.after.story.owed), list(models)

    @property
    def credit(self) -> str:
        """Who wrote the storyteller's words, if a model did."""
        models = self._ending_and_models[1]
        return (
            f"Told by the language model {listed(models)}, with dice rolled by solo."
            if models
            else ""
        )

    @cached_property
    def _scores(self) -> dict[str, object]:
        """What `solo judge` has put in the manifest beside the journal."""
        try:
            rows = json.loads(self.path.with_name("manifest.json").read_bytes())["stories"]
            scores = next(row["scores"] for row in rows if row["journal"] == self.path.name)
            model = scores.get("model", {})
            judged = (
                {"model_score": model["score"], "judged_by_model": model["by"]} if model else {}
            )
            return {"journal_score": scores["journal"]["score"], **judged}
        except (OSError, ValueError, LookupError, TypeError, StopIteration):
            return {}

    def row(self, **fields: object) -> str:
        """A line of a data set, which says which story it is from and whether that is whole."""
        about = {"story": self.path.name, "whole": self._ending_and_models[0], **self._scores}
        return json.dumps(fields | about, ensure_ascii=False) + "\n"

    def for_readers(self) -> Iterator[Block]:
        """With a rehearsal's turns numbered, and each price that its storyteller offered."""
        # The debriefs of earlier revisions counted turns in another way.
        if not (self.header.setup.company.human_storyteller and self.header.revision >= 3):
            yield from self.blocks()
            return
        numbered = 0
        for block in self.blocks(offers=True):
            turn = block.moment.before.story.passages_told + 1
            if turn > numbered and isinstance(block.entry, Said | Prose):
                numbered = turn
                yield Block(block.moment, Note(TURN, f"Turn {turn}"))
            yield block

    def moments(self) -> Iterator[Moment]:
        return standing(self.path)

    def blocks(self, offers: bool = False) -> Iterator[Block]:
        """From the first scene on."""
        paragraph: list[str] = []
        moment = None
        for moment in self.moments():
            shown = entries(moment) if moment.after.story.scene.number else []
            if offers and isinstance(moment.event, Suggested):
                shown.append(Note("RISK", f"The storyteller offers: {moment.event.text}."))
            for entry in shown:
                if isinstance(entry, Prose) and entry.text:
                    paragraph.append(entry.text)
                if paragraph and (not isinstance(entry, Prose) or entry.ends):
                    yield Block(moment, Prose(joined(paragraph)))
                    paragraph = []
                if not isinstance(entry, Prose):
                    yield Block(moment, entry)
        if moment and paragraph:
            yield Block(moment, Prose(joined(paragraph)))
