"""A path as a person types it."""

import os
from pathlib import Path


def typed_path(text: str) -> Path:
    """Expand `~`. As in a shell, an unknown `~user` is kept, where `Path` would raise."""
    return Path(os.path.expanduser(text))  # noqa: PTH111
