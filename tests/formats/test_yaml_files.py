import re
import unicodedata
from pathlib import Path

import pytest

from solo.cli.settings import Settings
from solo.core.characters import Hero
from solo.core.errors import BadInput
from solo.formats import library
from solo.formats.yaml_files import Document
from solo.story.scenario import Scenario
from tests.playing import solo

HERO = """\
name: Zoë
concept: 灯台守
style: quiet
characteristics:
  Head for heights: 4
  Stubborn:
"""
SCENARIO = """\
title: Čtvrtá věž
goal: ring the bell
opening: It is dark.
places:
  - name: the stair
    threats:
      - danger: A step gives way.
        harm: true
"""
CONFIG = "base_url: http://localhost:1234/v1\ntone: très noir\nscenes: 4\nplain: true\n"

SAVED = {
    "clean": str.encode,
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "Notepad's UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 with no mark": lambda text: text.encode("utf-16-be"),
    "decomposed accents": lambda text: unicodedata.normalize("NFD", text).encode(),
    "capital keys": lambda text: re.sub(r"(?m)^\w+:", lambda key: key[0].upper(), text).encode(),
    "stray spaces": lambda text: text.replace(": ", " :   ").replace("\n", " \t\n\n").encode(),
    "no-break spaces": lambda text: text.replace(" ", "\xa0").encode(),
    "quoted numbers": lambda text: text.replace(": 4", ': "4"').encode(),
    "no last newline": lambda text: text.rstrip().encode(),
    "copied from a chat": lambda text: f"```yaml\n{text}```\n".encode(),
}


def read(content, model=Hero):
    Path("f.yaml").write_bytes(content if isinstance(content, bytes) else content.encode())
    return Document(Path("f.yaml")).read(model)


def refusal(content, model=Hero):
    with pytest.raises(BadInput) as refused:
        read(content, model)
    return str(refused.value)


@pytest.mark.parametrize("way", SAVED)
def test_a_file_means_the_same_however_it_was_saved(way):
    hero = read(SAVED[way](HERO))
    assert (hero.name, hero.concept, hero.style) == ("Zoë", "灯台守", "quiet")
    assert hero.traits == {"characteristics": {"Head for heights": 4, "Stubborn": None}}
    scenario = read(SAVED[way](SCENARIO), Scenario)
    assert (scenario.title, scenario.places[0].threats[0].harm) == ("Čtvrtá věž", True)
    config = read(SAVED[way](CONFIG), Settings)
    assert (config.tone, config.scenes, config.plain) == ("très noir", 4, True)
    assert config.base_url == "http://localhost:1234/v1"


def test_words_that_yaml_would_take_for_something_else_stay_words():
    hero = read("name: No\nconcept: 1e3\nlooks: 12:30\ncharacteristics: {007: 3, on: 2, 1.10: 1}")
    assert (hero.name, hero.concept, hero.looks) == ("No", "1e3", "12:30")
    assert hero.traits["characteristics"] == {"007": 3, "on": 2, "1.10": 1}


def test_escape_sequences_and_tags_are_inert():
    assert read("name: A\x1b[31mnn\x07").name == "Ann"
    assert read('name: "A\\e[2Jnn"').name == "Ann"
    assert read("name: !!python/name:os.getcwd Ann").name == "Ann"


def test_a_joiner_in_a_name_does_not_upset_the_indentation():
    text = SCENARIO.partition("  -")[0] + "-   name: می\u200cخانه\n    look: Dim.\n"
    place = read(text, Scenario).places[0]
    assert (place.name, place.look) == ("می\u200cخانه", "Dim.")


def test_aliases_and_merges_work():
    text = f"{SCENARIO}dangers:\n  - &fall {{danger: You slip., harm: yes}}\n"
    first, second = read(f"{text}  - <<: *fall\n    danger: You trip.\n", Scenario).dangers
    assert (first.danger, second.danger, second.harm) == ("You slip.", "You trip.", True)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (f"{HERO}concpet: x", "line 7: unknown key 'concpet' (did you mean 'concept'?)"),
        (f"{HERO}Name: Ann", "line 7: the key 'Name' is given twice, first on line 1"),
        (f"{HERO}  stubborn: 2", "line 7: the key 'stubborn' is given twice, first on line 6"),
        (f"{HERO}  Locks: 6", "line 7: 'Locks': it should be less than or equal to 5"),
        (f"{HERO}  Locks: high", "line 7: 'Locks' should be a whole number"),
        (f"{HERO}\tLocks: 2", "Use spaces, not tabs"),
        (f"{HERO}looks: tall: thin", "line 7: this is not valid YAML"),
        (f'{HERO}looks: "tall\ninsight: 1\n', "line 7: this is not valid YAML"),
        (f"{HERO}specialties: [a, b", "line 7: this is not valid YAML"),
        (f"{HERO}looks: [tall]", "line 7: 'looks' should be text"),
        (f"{HERO}looks: {{{{char}}}}", "line 7: a key must be plain text; put braces in quotes"),
        (f"{HERO}specialties: a, b\nweaknesses: c", "line 7: 'specialties' needs at least 2 items"),
        ("name: A\ncharacteristics: {Locks:5}", "line 2: 'Locks:5' needs a space after the colon"),
        ("name: A\ncharacteristics:\n- Locks:5", "line 3: 'Locks:5' needs a space after the colon"),
        ("name: A\ncharacteristics: [a, b, c, d, e, f, g, h]", "can have at most 7 items"),
        (f"name: {'A' * 81}", "line 1: 'name' is limited to 80 characters"),
        ("concept: x", "line 1: 'name' is missing"),
        ("- Ann", "line 1: the file should be made of 'key: value' lines"),
        ("looks: x\nname: Zoë".encode("cp1252"), "line 2: this is not UTF-8"),
    ],
)
def test_a_mistake_is_told_with_its_file_its_line_and_its_cause(text, message):
    told = refusal(text)
    assert told.startswith("f.yaml, line ")
    assert message in told


def test_a_mistake_deep_in_a_scenario_is_found_by_its_line():
    assert refusal(f"{SCENARIO}        sucess: x", Scenario) == (
        "f.yaml, line 9: unknown key 'sucess' (did you mean 'success'?)."
    )
    assert "line 9: 'Orsk' is named in a place" in refusal(f"{SCENARIO}        foe: Orsk", Scenario)


def test_a_key_pasted_into_the_config_is_not_repeated_in_the_message():
    for text in ("api_key: sk-secret", "api_key_env: sk-secret", "context: sk-secret"):
        assert "sk-secret" not in refusal(text, Settings)


def laughs(first, levels):
    lines = (f"k{n + 1}: &k{n + 1} [{', '.join([f'*k{n}'] * 9)}]" for n in range(levels))
    return "\n".join((f"k0: &k0 {first}", *lines))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("#" * (2**20 + 1), "larger than the limit of 1 MB"),
        ("name: " + "[" * 50_000, "nesting is limited to 20 levels"),
        (f"a: &a x\nb: [{'*a, ' * 201}]", "limited to 200 aliases"),
        (laughs("x", 9), "over 50000 values"),
        (laughs("x" * 500_000, 3), "over the limit of 2 MB"),
        ("name: &a [*a]", "with its aliases"),
    ],
    ids=["size", "depth", "aliases", "values", "text", "loop"],
)
def test_a_file_past_a_limit_is_refused_by_naming_the_limit(text, message):
    assert message in refusal(text)


@pytest.mark.parametrize(
    ("kind", "understood"),
    [
        ("hero", "A hero: Marit, for Risky Lives and Five Hundred."),
        ("scenario", "A scenario: The Last Train, with 3 places and 2 threats."),
    ],
)
def test_a_new_file_passes_its_check_and_begins_a_story_of_either_game(kind, understood):
    assert solo("new", kind, "mine/own.yaml").code == 0
    assert solo("check", "mine/own.yaml").out.startswith(understood)
    for rules in ("risky-lives", "five-hundred"):
        options = ("--model", "none", "--rules", rules, "--seed", 1, "--journal", rules)
        assert solo("play", *options, f"--{kind}", "mine/own.yaml").code == 0
        assert ", 1 scene and" in solo("verify", rules).out


def test_new_never_writes_over_a_file():
    Path("hero.yaml").write_text("mine")
    assert solo("new", "hero").code == 2
    assert Path("hero.yaml").read_text() == "mine"


@pytest.mark.parametrize(
    ("text", "code", "told"),
    [
        (HERO, 0, "for Risky Lives. characteristics: Head for heights 4, Stubborn (to be rolled)"),
        (CONFIG, 0, '"scenes":4'),
        ("modle: none", 2, "unknown key 'modle' (did you mean 'model'?)"),
        ("name: Ann", 2, "Ann needs characteristics for Risky Lives or"),
        ("# nothing", 2, "has nothing in it"),
    ],
)
def test_check_tells_what_kind_of_file_it_has_and_what_it_understood(text, code, told):
    Path("f.yaml").write_text(text, encoding="utf-8")
    ran = solo("check", "f.yaml")
    assert ran.code == code
    assert told in ran.out + ran.err


def test_check_sends_a_journal_to_verify():
    assert "verify story.jsonl" in solo("check", "story.jsonl").err


def test_a_whole_name_among_ones_own_heroes_beats_the_start_of_another(home):
    (home / "heroes").mkdir(parents=True)
    (home / "heroes/mine.yaml").write_text("name: Ils\ncharacteristics: [Luck]")
    nearest = library.scenario("salt-ledger").heroes
    assert library.hero("ils", nearest, home).name == "Ils"
    assert library.hero("ilse", nearest, home).name == "Ilse"


def test_a_scenario_is_found_by_its_title_or_among_ones_own(home):
    solo("new", "scenario", home / "scenarios/train.yaml")
    assert library.scenario("train", home).title == "The Last Train"
    assert library.scenario("The Salt Ledger", home).title == "The Salt Ledger"
    with pytest.raises(BadInput, match=r"no scenario called 'moon'\. There are salt-ledger"):
        library.scenario("moon", home)
