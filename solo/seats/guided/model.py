"""A guided model, with what the questions put to it need to know."""

import hashlib
import threading
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import TYPE_CHECKING

from solo.model.local.downloads import EMBEDDER, EMBEDDER_WORDS
from solo.seats.connection import Connection

if TYPE_CHECKING:
    from concurrent.futures import Future

    from solo.seats.guided.precedent import Precedents


@dataclass(frozen=True)
class Model:
    connection: Connection
    ahead: bool = False
    """Whether calls may be made before they are needed."""
    load: "Callable[[], Future[Precedents | None] | None]" = lambda: None
    """Starts to load the precedents, if there are any, the first time that it is called."""

    @property
    def precedents(self) -> "Precedents | None":
        return loading.result() if (loading := self.load()) else None


def fitted_precedents() -> Path:
    digest = hashlib.sha256("".join(_examples()).encode()).hexdigest()[:12]
    return EMBEDDER.path.with_name(f"precedents-{digest}.npz")


def _examples() -> tuple[str, str]:
    folder = files("solo.seats.guided")
    tidy, talk = (folder / name for name in ("precedents.tsv", "table_talk.tsv"))
    return tidy.read_text("utf-8"), talk.read_text("utf-8")


@cache
def load_precedents() -> "Future[Precedents | None] | None":
    """Start loading the precedents in the background. None if the embedding model is absent.

    That model is downloaded with the built-in one, and never here.
    """
    from concurrent.futures import Future

    if not (EMBEDDER.path.exists() and EMBEDDER_WORDS.path.exists()):
        return None
    loading: Future[Precedents | None] = Future()

    def load() -> None:
        try:
            from solo.model.local.embeddings import Embedder
            from solo.seats.guided.precedent import Precedents

            embed = Embedder(EMBEDDER.path, EMBEDDER_WORDS.path)
            loading.set_result(Precedents(embed, *_examples(), fitted_precedents()))
        except Exception:  # Play goes on without precedents; `solo doctor` reports it.
            loading.set_result(None)

    threading.Thread(target=load, name="precedents", daemon=True).start()
    return loading
