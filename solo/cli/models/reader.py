"""A model for a command that only reads and judges, and can do without one."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from solo.cli.models.connecting import Models
from solo.cli.settings import Settings
from solo.model.local.built_in import built_in
from solo.seats.open.briefing import Briefing


@contextmanager
def reader(chosen: Settings, limit: int = 0) -> Iterator[Briefing | None]:
    """None if there is no model, or only one that is known to be small. `limit` is in tokens."""
    own = built_in(chosen.model)
    if chosen.small or (chosen.small is None and own and own.small):
        yield None
        return
    with Models(chosen, lambda notice: print(f"solo: {notice}", file=sys.stderr)) as models:
        connection = models.connection
        yield Briefing(connection, max(limit, chosen.prompt_limit)) if connection else None
