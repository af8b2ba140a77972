import re
import shlex
from pathlib import Path

import pytest

from tests import stand_in
from tests.playing import solo

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_command_that_a_page_shows_works(page, server, monkeypatch):
    """A scripted server stands in for any other, for one short story, and nothing is downloaded."""
    monkeypatch.setenv("SOLO_SMALL", "false")
    server.answers["other"] = lambda reply: reply.say(stand_in.answer(reply.body["messages"]))
    Path("premises.txt").write_text("a heist\n")
    blocks = "".join(re.findall(r"(?s)```sh\n(.*?)```", page.read_text(encoding="utf-8")))
    for line in re.findall(r"(?m)^(?:printf .* \| )?(?:\.venv/bin/)?solo (.*)$", blocks):
        monkeypatch.setenv("SOLO_MODEL", "none")
        if "--base-url" in line:
            line = re.sub(r"--base-url \S+", f"--base-url {server.url}", line)
            line = re.sub(r"--count \d+", "--count 1 --scenes 1", line)
        arguments = shlex.split(line.replace("builtin", "none"), comments=True)
        ran = solo(*arguments, typed=["The oracle"] if line == "setup" else [])
        assert ran.code == 0, (line, ran.err)


def test_the_first_game_goes_as_the_page_says():
    page = (ROOT / "docs/first-game.md").read_text(encoding="utf-8")
    command = re.search(r"(?m)^solo (.*)$", page)[1]
    shown = solo(*command.split(), typed=re.findall(r"[Tt]ype `([^`]+)`", page)).out
    for promised in ("Light feet 4", "rolled 3, needed 4 or less", "Scene 2: Your farm", "Saved"):
        assert promised in shown


@pytest.mark.parametrize(("seating", "first"), [("play", "/suggest"), ("practise", "/hint")])
def test_help_leads_with_five_commands_for_a_newcomer(seating, first):
    groups = solo(seating, typed=["/help"]).out.partition("To begin with")[2].split("\n·")
    leading = re.findall(r"(?m)^  (/\w+)", groups[0])
    assert (len(leading), leading[0], leading[-1]) == (5, first, "/quit") and len(groups) > 5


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
