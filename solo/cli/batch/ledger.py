"""`ledger.log`: what each story of a batch is made with, and the tokens that it has cost.

A call is written down at its worst cost before it is sent, and put right afterwards. So however a
run ends, the next one knows of at least all that was spent.
"""

import json
import threading
from collections import Counter
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from solo.journal.writing import DiskFailure

Recipe = dict[str, Any]
"""The model, the settings and the prompt overrides with which a story is made."""


class SpentOut(Exception):
    """The batch has reached its cap, so the call was not sent."""


class Ledger:
    def __init__(self, folder: Path, cap: int | None, in_the_manifest: Mapping[str, int]) -> None:
        self._path, self._cap = folder / "ledger.log", cap
        self.tokens = Counter[str]()
        """Tokens spent, by journal name. Calls under way count at their worst cost."""
        self.recipes: dict[str, Recipe] = {}
        self._reserved, self._changed = 0, threading.Condition()
        for line in self._path.read_bytes().splitlines() if self._path.exists() else ():
            with suppress(ValueError, LookupError, TypeError):  # Skip a line torn by a kill.
                self._take_in(json.loads(line))
        for journal, tokens in in_the_manifest.items():
            if tokens and journal not in self.tokens:
                self._write(journal=journal, tokens=tokens)

    @property
    def spent(self) -> int:
        with self._changed:
            return self.tokens.total() - self._reserved

    @property
    def spent_out(self) -> bool:
        return self._cap is not None and self.spent >= self._cap

    def begin(self, journal: str, recipe: Recipe) -> None:
        if self.recipes.get(journal) != recipe:
            self._write(journal=journal, made_with=recipe)

    def reserve(self, journal: str, most: int) -> Callable[[int], None]:
        """A `Meter`: record a call's worst cost, and return the function that corrects it.

        Near the cap it first waits for the real cost of the calls under way.
        """

        def settle(cost: int) -> None:
            with self._changed:
                self._reserved -= most
                self._changed.notify_all()
                self._write(journal=journal, tokens=cost - most)

        with self._changed:
            while self._reserved and self._cap and self.tokens.total() >= self._cap:
                self._changed.wait()
            if self.spent_out:
                raise SpentOut
            self._write(journal=journal, tokens=most)
            self._reserved += most
        return settle

    def wait_for_calls(self) -> None:
        """Wait briefly for calls under way. Any that do not end count at their worst cost."""
        with self._changed:
            self._changed.wait_for(lambda: not self._reserved, 0.2)

    def _write(self, **line: Any) -> None:
        with self._changed:
            self._take_in(line)
            try:
                self._path.parent.mkdir(parents=True, exist_ok=True)
                with self._path.open("a", encoding="utf-8") as file:
                    file.write(f"\n{json.dumps(line, ensure_ascii=False)}")
            except OSError as error:
                raise DiskFailure(self._path, error) from None

    def _take_in(self, line: Mapping[str, Any]) -> None:
        if "made_with" in line:
            self.recipes[line["journal"]] = line["made_with"]
        else:
            self.tokens[line["journal"]] += line["tokens"]
