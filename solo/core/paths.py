"""A path as a person types it."""

import os
from pathlib import Path


def typed_path(text: str) -> Path:
    """As in a shell, a `~` that names nobody's home is part of the name. `Path` would raise."""
    return Path(os.path.expanduser(text))  # noqa: PTH111
