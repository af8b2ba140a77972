import json
import shutil
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from solo.core.errors import BadInput
from solo.journal import reading
from solo.journal.reading import Reader
from solo.journal.verify import verify
from tests.playing import solo

fuzzed = settings(max_examples=25, suppress_health_check=list(HealthCheck))


def resume(path, typed=()):
    return solo("resume", path, "--model", "none", typed=typed)


def test_a_torn_last_line_is_set_aside_and_reported_and_the_story_goes_on(saved):
    whole = saved.write(saved.lines[:10])
    saved.write([whole, saved.lines[10][:30]])
    ran = resume(saved.path)
    assert ran.code == 0
    assert "story.jsonl.torn" in ran.out
    assert Path("story.jsonl.torn").read_bytes() == saved.lines[10][:30] + b"\n"
    assert saved.path.read_bytes().startswith(whole)
    report = verify(saved.path)
    assert (report.ok, report.torn, report.ended) == (True, False, True)


@pytest.mark.parametrize("command", ["verify", "export"])
def test_commands_that_only_read_report_a_torn_line_and_leave_it(saved, command):
    content = saved.write([*saved.lines[:10], '{"step": 10, "text": "é'.encode()[:-1]])
    ran = solo(command, saved.path)
    assert (ran.code, ran.err) == (0, "solo: the last line is torn, and was left out.\n")
    assert saved.path.read_bytes() == content


def test_a_last_line_that_lacks_only_its_newline_is_kept(saved):
    saved.write([*saved.lines[:10], saved.lines[10].rstrip()])
    assert resume(saved.path).code == 0
    assert saved.path.read_bytes().startswith(b"".join(saved.lines[:11]))
    assert not Path("story.jsonl.torn").exists()


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        (b'{"step": 5, "by\n', "it is not valid JSON"),
        (b"\0\0\xff\xfe\n", "it is not valid JSON"),
        (b"[" * 100_000 + b"\n", "it is not valid JSON"),
        (b"[5]\n", "it is not a JSON object"),
        (b"", "it holds step 6, where step 5 should be"),
        (
            b'{"step": 5, "by": "human", "thrown": 0, "events": [{"kind": "wished"}]}\n',
            "it has an unknown event, 'wished'",
        ),
        (
            b'{"step": 5, "by": "human", "thrown": 0, "events": [{"kind": "captured"}]}\n',
            "it does not start with a move",
        ),
        (
            b'{"step": 5, "by": "human", "thrown": 0, "events": '
            b'[{"kind": "rewound", "why": "undo", "to": 99}]}\n',
            "its events do not fit the story so far",
        ),
    ],
    ids=["cut", "binary", "nested", "list", "missing", "unknown", "no move", "misfit"],
)
def test_damage_in_the_middle_is_refused_by_line_with_the_file_untouched(saved, line, reason):
    content = saved.write([*saved.lines[:5], line, *saved.lines[6:], b'{"torn'])
    for ran in (resume(saved.path), solo("export", saved.path)):
        assert ran.code == 2
        assert f"story.jsonl, line 6, cannot be read: {reason}." in ran.err
    assert saved.path.read_bytes() == content
    assert not Path("story.jsonl.torn").exists()


@pytest.mark.parametrize("saved", ["five-hundred"], indirect=True)
def test_a_number_that_no_sheet_can_hold_is_refused_by_line(saved):
    step, strike = saved.first("told"), {"kind": "struck", "who": "Ilse", "strikes": -1}
    saved.change(step, lambda line: line["events"].append(strike))
    assert f"line {step + 1}, cannot be read: its events do not fit" in resume(saved.path).err


def test_blank_lines_do_not_put_the_line_number_out(saved):
    saved.write([*saved.lines[:3], b"\n\n", *saved.lines[3:5], b"oops\n", *saved.lines[6:]])
    assert "line 8," in resume(saved.path).err
    assert "At step 5 (line 8)" in solo("verify", saved.path).out


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"format": 2, "novelty": 1}, "it has format 2, from a newer solo"),
        ({"revision": 99}, "revision 99 of the rules, from a newer solo"),
        ({"rules": "chess"}, "a game that this solo does not have, 'chess'"),
        ({"journal": "diary"}, "not the header of a solo journal"),
        ({"base_url": "elsewhere"}, "base_url: Extra inputs are not permitted"),
        ({"\x1b[2Jkey": 1}, "cannot be read: key: Extra inputs"),
    ],
)
def test_a_header_that_this_version_does_not_know_is_refused_untouched(saved, change, reason):
    content = saved.change(0, lambda header: header.update(change))
    for ran in (resume(saved.path), solo("verify", saved.path), solo("export", saved.path)):
        assert ran.code == 2
        assert "line 1" in ran.err
        assert reason in ran.err
    assert saved.path.read_bytes() == content


def test_an_empty_or_missing_journal_is_a_bad_file(saved):
    saved.write([])
    empty, missing = resume(saved.path), solo("verify", "nowhere.jsonl")
    assert (empty.code, missing.code) == (2, 2)
    assert "it has no header" in empty.err
    assert "nowhere.jsonl cannot be read" in missing.err


def test_a_line_over_the_limit_is_refused(saved, monkeypatch):
    monkeypatch.setattr(reading, "LONGEST_LINE", 100_000)
    saved.write([*saved.lines[:3], b"x" * 200_000])
    assert "line 4, cannot be read: it is over the limit" in resume(saved.path).err


def test_a_journal_that_went_through_windows_resumes_and_verifies(saved):
    saved.write([b"\xef\xbb\xbf", *(line[:-1] + b"\r\n" for line in saved.lines[:10]), b"\r\n"])
    assert resume(saved.path).code == 0
    report = verify(saved.path)
    assert (report.ok, report.ended) == (True, True)


@pytest.mark.parametrize("rules", ["risky-lives", "five-hundred"])
def test_a_story_resumes_and_verifies_elsewhere_after_its_files_are_deleted(rules, home):
    solo("new", "scenario")
    solo("new", "hero")
    files = ("--scenario", "scenario.yaml", "--hero", "hero.yaml", "--journal", "a.jsonl")
    assert solo("play", "--model", "none", "--rules", rules, "--seed", 1, *files).code == 0
    Path("scenario.yaml").unlink()
    Path("hero.yaml").unlink()
    shutil.rmtree(home)
    moved = Path("a.jsonl").rename("moved.jsonl")
    before = verify(moved).steps
    ran = resume(moved, ["I look around"])
    assert ran.code == 0
    assert "The Last Train" in ran.out
    after = verify(moved)
    assert after.ok
    assert after.steps > before


def test_the_list_shows_good_stories_beside_damaged_ones_and_skips_exports(saved, home):
    (home / "stories").mkdir(parents=True)
    shutil.copy(saved.path, home / "stories/good.jsonl")
    (home / "stories/bad.jsonl").write_text("oops\n")
    solo("export", saved.path, "--format", "chat", "-o", home / "stories/good.chat.jsonl")
    out = solo("list").out
    assert "The Salt Ledger (Risky Lives): Ilse, ended" in out
    assert out.count("damaged") == 1
    assert "bad.jsonl, line 1" in out


@fuzzed
@given(data=st.data())
def test_a_journal_cut_at_any_byte_keeps_every_whole_step(saved, data):
    content = b"".join(saved.lines)
    cut = data.draw(st.integers(len(saved.lines[0]), len(content)))
    saved.write([content[:cut]])
    assert Reader(saved.path).fold().steps == content[: cut + 1].count(b"\n") - 1


def _slots(value):
    keys = value if isinstance(value, dict) else range(len(value))
    for key in keys:
        yield value, key
        if isinstance(value[key], dict | list):
            yield from _slots(value[key])


_ODD = st.sampled_from([None, True, -1, 0, 7, 10**30, 0.5, "", "Nobody", "\ud800", [], [0], {}])


@pytest.mark.parametrize("saved", ["risky-lives", "five-hundred"], indirect=True)
@fuzzed
@given(random=st.randoms(use_true_random=True), odd=_ODD)
def test_a_journal_with_any_value_changed_is_read_or_refused_in_plain_words(saved, random, odd):
    def spoil(line):
        holder, key = random.choice(list(_slots(line)))
        if random.random() < 0.2:
            del holder[key]
        else:
            holder[key] = odd

    content = saved.change(random.randrange(len(saved.lines)), spoil)
    form = random.choice(["md", "html", "lonelog", "chat", "rolls"])
    exported = solo("export", saved.path, "--format", form)
    checked = solo("verify", saved.path, "--json")
    assert (exported.code, checked.code) in ((0, 0), (0, 1), (2, 1), (2, 2))
    assert checked.code == 2 or json.loads(checked.out)["ok"] == (checked.code == 0)
    assert saved.path.read_bytes() == content


@fuzzed
@given(noise=st.binary(min_size=1, max_size=40))
def test_noise_between_steps_is_refused_or_is_only_space(saved, noise):
    saved.write([*saved.lines[:3], noise + b"\n", *saved.lines[3:6]])
    if noise.strip():
        with pytest.raises(BadInput, match="cannot be read"):
            Reader(saved.path).fold()
    else:
        assert Reader(saved.path).fold().steps == 5
