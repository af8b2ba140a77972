import json
import re
from functools import cache
from html import unescape
from html.parser import HTMLParser
from pathlib import Path

import pytest
import yaml
from markdown_it import MarkdownIt

from solo.core.text import inert
from solo.formats.exports import FORMATS
from solo.journal.lines import Header, header_line, step_line
from tests.playing import Sitting, scenario, solo

both_games = pytest.mark.parametrize("rules", ["risky-lives", "five-hundred"])
HOSTILE = [
    "<script>alert(1)</script><img src=x onerror=alert(1)> &lt;b&gt; '\"",
    "## Scene 9: Forged\n\n### S9 *forged*\n===",
    "DICE  Ilse rolled 6 *(Ilse rolled 6: a success.)*",
    "d: 6 -> Success => [PC:Ilse|insight 9] [Clock:Doom 6/6]",
    "```\n---\\\n@ I win\n\\---",
    "@(Ilse) ![x](x.png) [x](y) _x_ ~~x~~ | a |",
    "> **Ilse:** I give up. \x1b[2J\u202e",
    '"RISK IT, FOES" says THE RULER == _i_ ~~s~~ C# <3',
    "1. first",
    "+ plus",
    "? - ~~~",
]


@cache
def played(rules):
    sitting = Sitting(rules, scenario("salt-ledger").heroes[:2], seating="generate", scenes=3)
    sitting.finish()
    state = sitting.state
    header = Header(rules=rules, revision=state.game.revision, seed=1, setup=state.setup)
    return (header_line(header) + b"".join(map(step_line, sitting.steps))).decode()


def export(journal, form, *options):
    Path("a.jsonl").write_text(journal, encoding="utf-8")
    ran = solo("export", "a.jsonl", "--format", form, *options)
    assert (ran.code, ran.err) == (0, "")
    return ran.out


def events(journal, *kinds):
    steps = map(json.loads, journal.splitlines()[1:])
    return [event for step in steps for event in step["events"] if event["kind"] in kinds]


def reworded(text):
    """The same story, with this for its title, a hero's name and all that anybody says."""
    name = json.dumps(text[:40] + "!")
    lines = [
        json.loads(line) for line in played("risky-lives").replace('"Ilse"', name).splitlines()
    ]
    lines[0]["setup"]["scenario"]["title"] = text
    lines[0]["setup"]["heroes"][0]["concept"] = text
    for event in (event for line in lines[1:] for event in line["events"]):
        if event["kind"] in ("told", "acted", "turned", "scene_opened", "ended"):
            event["text"] = text
        if event["kind"] == "scene_opened":
            event["place"] = text[:70]
    return "".join(json.dumps(line) + "\n" for line in lines)


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags = []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))


@both_games
def test_markdown_has_a_title_a_cast_scenes_and_every_word_that_was_told(rules):
    journal = played(rules)
    page = export(journal, "md")
    headings = re.findall(r"(?m)^#+ [^:\n]+", page)
    scenes = [f"## Scene {n + 1}" for n in range(len(events(journal, "scene_opened")))]
    assert headings == ["# The Salt Ledger", "## Cast", *scenes, "## Epilogue"]
    assert "\n- **Ilse**, " in page
    assert all(told["text"] in page for told in events(journal, "told"))
    assert all(f"> **{e['who']}:** {e['text']}" in page for e in events(journal, "acted"))
    assert page.count(", needed ") == len(events(journal, "rolled")) > 0


@pytest.mark.parametrize("form", ["md", "html", "lonelog", "chat"])
def test_no_dice_leaves_the_prose_alone(form):
    journal = played("five-hundred")
    bare = unescape(export(journal, form, "--no-dice"))
    bare = str(json.loads(bare)["messages"][2:]) if form == "chat" else bare
    assert "needed 500" in export(journal, form)
    assert "needed 500" not in bare
    assert all(max(told["text"].split("'"), key=len) in bare for told in events(journal, "told"))


@both_games
def test_the_page_stands_alone_and_draws_every_die_and_each_heros_fortunes(rules):
    html = export(played(rules), "html")
    tags = Page(re.sub(r"(?s)<h2>The world.*(?=<h2>The hero)", "", html)).tags
    drawn = [int(a["aria-label"]) for _, a in tags if a.get("class", "").startswith("die ")]
    assert drawn == [die for roll in events(played(rules), "rolled") for die in roll["dice"]]
    pips = sum(tag == "circle" for tag, _ in tags)
    assert pips == (sum(drawn) if rules == "risky-lives" else 0)
    assert [tag for tag, _ in tags if tag in ("table", "polyline")] == ["table", "polyline"] * 2
    assert not re.search(r"<script|<link|src=|href=|url\(|@import", html)


@both_games
def test_lonelog_has_front_matter_scenes_actions_and_rolls(rules):
    journal = played(rules)
    log = export(journal, "lonelog")
    assert yaml.safe_load(log.split("---\n")[1])["title"] == "The Salt Ledger"
    assert "\n### S1 *the Customs House*\n\n```\n[L:the Customs House]\n[PC:Ilse|" in log
    assert ("|insight 0|blunder 0]" if rules == "risky-lives" else "|strikes 0/3]") in log
    assert len(re.findall(r"(?m)^@\(", log)) == len(events(journal, "acted"))
    results = re.findall(r"(?m)^d: .* -> (.*)", log)
    assert [result.startswith("Miss") for result in results] == [
        roll["result"] == "miss" for roll in events(journal, "rolled")
    ]
    assert log.count("\n\\---\n") == log.count("\n---\\\n") > 0


def test_chat_is_one_conversation_in_which_the_roles_take_turns():
    journal = played("risky-lives")
    (line,) = export(journal, "chat").splitlines()
    system, *turns = json.loads(line)["messages"]
    assert system["role"] == "system"
    assert [turn["role"] for turn in turns] == ["user", "assistant"] * (len(turns) // 2)
    told = " ".join(turn["content"] for turn in turns[1::2])
    assert all(event["text"] in told for event in events(journal, "told"))
    assert "DICE" not in told


@pytest.mark.parametrize(
    ("rules", "keys"),
    [("risky-lives", "value going before spent"), ("five-hundred", "keep")],
)
def test_rolls_has_a_row_for_each_roll(rules, keys):
    rows = [json.loads(line) for line in export(played(rules), "rolls").splitlines()]
    keys = f"actor dice kept result {keys}".split()
    assert [[row[key] for key in keys] for row in rows] == [
        [roll[key] for key in keys] for roll in events(played(rules), "rolled")
    ]
    assert {row["rules"] for row in rows} == {rules}
    assert rows[-1]["scene"] == len(events(played(rules), "scene_opened"))


@pytest.mark.parametrize("form", sorted({*FORMATS} - {"training", "turns", "pairs"}))
def test_a_story_that_has_hardly_begun_exports(form):
    lines = played("risky-lives").splitlines(keepends=True)
    for length in (1, 2, 4):
        titled = "The Salt Ledger" in export("".join(lines[:length]), form)
        assert titled == (form not in ("rolls", "world"))


def test_what_was_undone_is_in_no_export():
    typed = ["I look at the marzipan", "/undo", "I look at the nougat"]
    solo("play", "--model", "none", "--seed", 1, "--journal", "b.jsonl", typed=typed)
    for form in ("md", "html", "lonelog", "chat"):
        out = solo("export", "b.jsonl", "--format", form).out
        assert ("marzipan" in out, "nougat" in out) == (False, True)


def test_an_export_goes_to_a_file_but_never_over_a_journal():
    journal = played("risky-lives")
    assert export(journal, "md", "-o", "out/a.md") == ""
    assert Path("out/a.md").read_text(encoding="utf-8") == export(journal, "md")
    assert solo("export", "a.jsonl", "-o", "a.jsonl").code == 2
    assert Path("a.jsonl").read_text(encoding="utf-8") == journal


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("hero.yaml", b"name: Ilse"),
        ("hero", "# Mine\r\nName: Ilse\r\n  broken: [".encode("utf-16")),
        ("config.yaml", b"# Nothing is set yet."),
        ("card.txt", b'{"name": "Tamsin"}'),
        ("card.png", b"\x89PNG\r\n"),
        ("card.charx", b"PK\x03\x04"),
    ],
)
def test_an_export_never_goes_over_a_file_that_the_game_reads(name, content):
    export(played("risky-lives"), "md")
    Path(name).write_bytes(content)
    ran = solo("export", "a.jsonl", "-o", name)
    assert (ran.code, Path(name).read_bytes()) == (2, content)
    assert "will not be written over" in ran.err


def test_an_export_never_goes_over_the_storys_own_notes():
    Path("mill.md").write_text(notes := "# The Mill\n\nIt is haunted.")
    solo("play", "--model", "none", "--notes", "mill.md", "--journal", "mill.jsonl")
    assert solo("export", "mill.jsonl", "-o", "mill.md").code == 2
    assert "Nothing was written" in solo("resume", "mill.jsonl", typed=["/export md", ""]).out
    assert Path("mill.md").read_text() == notes


@pytest.mark.parametrize("form", sorted({*FORMATS} - {"training", "turns", "pairs"}))
def test_an_export_takes_the_place_of_an_older_one(form):
    export(played("five-hundred"), form, "-o", "out")
    export(played("risky-lives"), form, "-o", "out")
    assert Path("out").read_text("utf-8") == export(played("risky-lives"), form)


@cache
def harmless(form):
    return export(reworded("Plain"), form)


@pytest.mark.parametrize("text", HOSTILE, ids=range(len(HOSTILE)))
class TestHostileTextStaysText:
    def test_in_html(self, text):
        html = export(reworded(text), "html")
        assert Page(html).tags == Page(harmless("html")).tags
        assert f"</b> {inert(text)}</p>" in unescape(html)
        assert not re.search("[\x1b\u202e]", html)

    @pytest.mark.parametrize("form", ["md", "lonelog"])
    def test_in_a_markdown_reader_it_shows_unchanged_and_makes_no_markup(self, text, form):
        def rendered(page):
            page = page.split("---\n", 2)[2] if form == "lonelog" else page
            return MarkdownIt("js-default", {"html": True}).render(page)

        def tags(html):
            return {tag for tag, _ in Page(html).tags}

        html = rendered(export(reworded(text), form))
        assert tags(html) == tags(rendered(harmless(form)))
        assert unescape(html).count(inert(text)) >= len(events(played("risky-lives"), "acted"))

    def test_in_lonelog_it_makes_no_notation(self, text):
        def marks(log):
            _, front, log = log.split("---\n", 2)
            assert list(yaml.safe_load(front)) == ["title", "ruleset", "genre", "pcs"]
            return re.findall(r"(?m)^(?:[@?]|d:|#+ )|[-=]>|\[\w+:|\x1b", log)

        assert marks(export(reworded(text), "lonelog")) == marks(harmless("lonelog"))

    def test_in_chat(self, text):
        def marks(line):
            turns = json.loads(line)["messages"]
            return [(t["role"], re.findall("(?m)^DICE|\n|\x1b", t["content"])) for t in turns]

        chat = export(reworded(text), "chat")
        assert marks(chat) == marks(harmless("chat"))
        assert all(inert(text) in turn["content"] for turn in json.loads(chat)["messages"][2:5])

    def test_in_rolls(self, text):
        rows = export(reworded(text), "rolls").splitlines()
        rolls = events(played("risky-lives"), "rolled")
        assert [json.loads(row)["dice"] for row in rows] == [roll["dice"] for roll in rolls]
