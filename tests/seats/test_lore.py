import json
from dataclasses import replace
from pathlib import Path

import pytest

from solo.formats.cards import read_lore
from solo.seats.lore import fitted, triggered
from tests.playing import Sitting


def fires(said, seed=1, **entry):
    entries = [{"content": "It is so.", "keys": ["bell"], **entry}]
    Path("lore.json").write_text(json.dumps({"entries": entries}))
    return bool(triggered(Sitting(seed=seed, lore=read_lore(Path("lore.json"))).state, said))


@pytest.mark.parametrize(
    ("key", "meant", "not_meant"),
    [
        ("bell", "The Bells ring", "My belly"),
        ("кот", "Это Кот.", "который"),
        ("O'Hara", "Ask O’Hara", "Ohara"),
        ("l’église", "Dans l'église", "l'églisette"),
        ("灯台", "古い灯台を見る", "灯を見る"),
        ("등대", "등대는 어둡다", "대등"),
        ("राम", "राम आया", "रामायण"),
        ("Room 1", "Room 1's door", "Room 12"),
    ],
)
def test_a_key_is_a_whole_word_in_any_script(key, meant, not_meant):
    assert (fires(meant, keys=[key]), fires(not_meant, keys=[key])) == (True, False)


@pytest.mark.parametrize("in_a_card", [False, True])
@pytest.mark.parametrize(("logic", "firing"), [(0, "011"), (1, "110"), (2, "100"), (3, "001")])
def test_secondary_keys_follow_each_logic(logic, firing, in_a_card):
    how = {"extensions": {"selectiveLogic": logic}} if in_a_card else {"selectiveLogic": logic}
    entry = {"selective": True, "secondary_keys": ["dusk", "fog"], **how}
    said = ("bell", "bell at dusk", "bell in fog at dusk")
    assert "".join(str(int(fires(each, **entry))) for each in said) == firing
    assert not fires("fog at dusk", **entry)


@pytest.mark.parametrize(
    ("said", "entry", "firing"),
    [
        ("bell", {"secondary_keys": ["dusk"], "selective": False}, True),
        ("Bell", {"extensions": {"case_sensitive": True}}, False),
        ("Bell", {"case_sensitive": True, "extensions": {"case_sensitive": None}}, False),
        ("bell", {"extensions": {"probability": 0}}, False),
        ("bell", {"probability": 0, "useProbability": False}, True),
        ("bell", {"content": "@@dont_activate\nIt is so."}, False),
        ("gong", {"content": "@@dont_activate\n@@activate\nIt is so."}, True),
    ],
)
def test_an_entrys_own_settings_hold(said, entry, firing):
    assert fires(said, **entry) == firing


def test_an_entry_with_a_probability_fires_about_that_often():
    assert 15 <= sum(fires("bell", seed, probability=30) for seed in range(100)) <= 45


def test_long_entries_share_the_room_and_short_ones_stay_whole():
    long, short, also_long = fitted(["a" * 5000, "Short.", "b" * 900], 500)
    assert short == "Short." and len(long) == len(also_long) > 200
    assert len(long + short + also_long) <= 500


@pytest.mark.parametrize(
    ("key", "meant", "not_meant"),
    [
        ("Don", "Don's boat", "I don't know"),
        ("Tim", "Ask Tim", "how many times"),
        ("Hi", "Hi there", "I rang his bell"),
        ("Haven", "At Haven", "I haven’t"),
        ("Thi", "Thi waits", "this one"),
        ("witch", "Two witches", "a switch"),
        ("قلعة", "أذهب إلى القلعة", "مقلعة"),
        ("قلعة", "وبالقَلْعَة", "قلع"),
        ("טירה", "אני בטירה", "פטירה"),
        ("ışık", "Işık yanıyor", "karışık"),
        ("İzmir", "izmir'de", "izmirli"),
    ],
)
def test_a_key_is_found_as_its_language_writes_it(key, meant, not_meant):
    assert (fires(meant, keys=[key]), fires(not_meant, keys=[key])) == (True, False)


def sent(entries, turn=0, seed=1):
    Path("lore.json").write_text(json.dumps({"entries": [{"key": ["bell"], **e} for e in entries]}))
    state = Sitting(seed=seed, lore=read_lore(Path("lore.json"))).state
    return triggered(replace(state, story=replace(state.story, turn=turn)), "a bell")


def test_one_entry_of_a_group_is_sent():
    entries = [{"content": text, "group": "weather"} for text in ("Rain.", "Fog.")]
    drawn = {tuple(sent([*entries, {"content": "Bronze."}], seed=seed)) for seed in range(12)}
    assert drawn == {("Rain.", "Bronze."), ("Fog.", "Bronze.")}
    entries[1]["groupOverride"] = True
    assert {tuple(sent(entries, seed=seed)) for seed in range(12)} == {("Fog.",)}


@pytest.mark.parametrize(
    "held_back",
    [
        {"content": "Late.", "delay": 6},
        {"content": "Late.", "constant": True, "extensions": {"delay": 6}},
        {"content": "@@activate_only_after 3\nLate."},
    ],
)
def test_an_entry_that_is_held_back_waits_for_its_turn(held_back):
    assert [sent([held_back], turn) for turn in (2, 3)] == [[], ["Late."]]


def test_a_key_may_ask_to_be_found_inside_words():
    assert fires("a doorbell", matchWholeWords=False) and not fires("a doorbell")


def test_settings_that_are_not_obeyed_are_named_on_loading(capsys):
    entries = [
        {"content": "@@depth 4\nA.", "sticky": 2},
        {"content": "B.", "delayUntilRecursion": True},
    ]
    assert sent(entries) == ["A."]
    said = capsys.readouterr().err
    assert "ignored: @@depth and sticky" in said and "1 entry with a recursion delay" in said
