import json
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
