import os

import pytest
from hypothesis import Phase, settings

from tests.scripted import ScriptedServer

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    phases=[Phase.explicit, Phase.generate],
)
settings.load_profile("seeded")
# These need a POSIX terminal, and SIGKILL.
collect_ignore = [] if os.name == "posix" else ["terminal/test_repl.py", "journal/test_kills.py"]


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Each test has a home and a working folder of its own, and none of the user's files."""
    for name in list(os.environ):
        if name.startswith(("SOLO_", "OPENAI_", "OPENROUTER_")) or name in ("COLUMNS", "NO_COLOR"):
            monkeypatch.delenv(name)
    monkeypatch.setenv("SOLO_LOOK_FOR_SERVERS", "false")
    monkeypatch.setenv("SOLO_HOME", str(tmp_path / "home"))
    monkeypatch.setattr("solo.cli.models.seating.load_precedents", lambda: None)
    monkeypatch.chdir(tmp_path)
    return tmp_path / "home"


@pytest.fixture
def server(home, monkeypatch):
    """A small model, unless a test says otherwise. A child process finds no downloads."""
    monkeypatch.setenv("XDG_CACHE_HOME", str(home / "cache"))
    monkeypatch.setenv("SOLO_SMALL", "true")
    with ScriptedServer() as running:
        yield running
