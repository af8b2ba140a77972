import re
import shlex
from pathlib import Path

import pytest

from tests.playing import solo

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_command_that_a_page_shows_works(page, monkeypatch):
    """Those that need a server or a download are covered where a scripted server is."""
    monkeypatch.setenv("SOLO_MODEL", "none")
    blocks = "".join(re.findall(r"(?s)```sh\n(.*?)```", page.read_text(encoding="utf-8")))
    for line in re.findall(r"(?m)^(?:\.venv/bin/)?solo (.*)$", blocks):
        if not re.search("--base-url|builtin|^setup|training", line):
            ran = solo(*shlex.split(line, comments=True))
            assert ran.code == 0, (line, ran.err)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    links = re.findall(r"\]\(([^)#:]+)[)#]", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


@pytest.mark.parametrize("rules", ["risky-lives", "five-hundred"])
@pytest.mark.parametrize("seating", ["play", "practise"])
def test_every_slash_command_is_in_the_manual(seating, rules):
    listed = re.findall(r"(?m)^  (/\w+)", solo(seating, "--rules", rules, typed=["/help"]).out)
    manual = "".join((ROOT / f"docs/{page}.md").read_text() for page in ("playing", "practice"))
    assert len(listed) > 20 and [name for name in listed if f"`{name}" not in manual] == []
