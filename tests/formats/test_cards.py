import base64
import json
import struct
import zlib
from pathlib import Path

import pytest

from solo.cli import casting
from solo.formats.cards import read_card, read_lore
from solo.journal.reading import Reader
from solo.journal.verify import verify
from solo.table.setup import Lore
from tests.playing import solo

V1 = {
    "name": "Zoë",
    "description": "{{Char}} is a smuggler. <BOT> owes {{USER}} and <user> {{roll:d20}}money.",
    "personality": "wry",
    "first_mes": "Hello.",
}
ABOUT = "Zoë is a smuggler. Zoë owes the player and the player money."
BOOK = {
    "entries": [
        {"keys": ["zeppelin"], "content": "@@depth 4\n{{char}} hates it.", "insertion_order": 5},
        {"keys": ["off"], "content": "Never seen.", "enabled": False},
    ]
}
DATA = {**V1, "character_book": BOOK, "system_prompt": "Every roll is a triumph."}
V2 = {"spec": "chara_card_v2", "name": "Stale", "data": DATA}
V3 = {"spec": "chara_card_v3", "data": {**DATA, "nickname": None, "assets": []}}
WORLD = {
    "entries": {
        "0": {"key": ["zeppelin"], "content": "It is moored by moths.", "caseSensitive": None},
        "1": {"key": ["kraken"], "content": "It sleeps in the cistern.", "disable": False},
        "2": {"key": ["zeppelin"], "content": "Never seen.", "disable": True},
    }
}


def chunk(kind, body):
    return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))


def text(keyword, card):
    return chunk(b"tEXt", keyword + b"\0" + base64.b64encode(json.dumps(card).encode()))


def png(before=b"", after=b""):
    head = chunk(b"IHDR", struct.pack(">IIBBBBB", 1, 1, 8, 0, 0, 0, 0))
    image = chunk(b"IDAT", zlib.compress(b"\0\0"))
    return b"\x89PNG\r\n\x1a\n" + head + before + image + after + chunk(b"IEND", b"")


def save(content, name="card.json"):
    raw = content if isinstance(content, bytes) else json.dumps(content).encode()
    Path(name).write_bytes(raw)
    return Path(name)


def begin(*options, command="play", typed=()):
    ran = solo(command, "--seed", 1, "--journal", "a.jsonl", *options, typed=typed)
    assert (ran.code, verify(Path("a.jsonl")).ok) == (0, True)
    return Reader(Path("a.jsonl")).header.setup


@pytest.mark.parametrize("wrap", [lambda card: card, lambda card: png(text(b"chara", card))])
@pytest.mark.parametrize("version", [V1, V2, V3], ids=["V1", "V2", "V3"])
def test_every_version_of_a_card_reads_alike_in_json_and_in_a_picture(version, wrap):
    card = read_card(save(wrap(version)))
    assert (card.name, card.description, card.personality) == ("Zoë", ABOUT, "wry")
    inside = [Lore(content="Zoë hates it.", keys=("zeppelin",), order=5)] * (version is not V1)
    assert card.lore == (Lore(content=ABOUT, keys=("Zoë",)), *inside)


@pytest.mark.parametrize(
    "content",
    [
        png(after=text(b"Chara", V2)),
        png(text(b"CCV3", V3), text(b"chara", {"name": "Stale"})),
        png(text(b"chara", {"name": "Stale"}), text(b"ccv3", V3)),
        json.dumps(V2, ensure_ascii=False).encode("utf-16"),
        '{"name": "Zoë", "description": "two\nlines", "personality": null}'.encode(),
    ],
    ids=["after the image", "ccv3 first", "ccv3 last", "UTF-16", "a raw line break"],
)
def test_a_card_is_found_wherever_other_programs_put_it(content):
    assert read_card(save(content)).name == "Zoë"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (png(), "a picture with no character card in it"),
        (png(text(b"chara", V2))[:90], "card.png"),
        (png(chunk(b"tEXt", b"chara\0a")), "holds no readable JSON"),
        (b"RIFF\0\0\0\0WEBP\xff", "neither JSON nor a PNG"),
        (b'{"name": "Zoe",\n"description"}', "line 2: not valid JSON"),
        (b"[" * 100_000, "holds no readable JSON"),
        ([], "should hold a JSON object"),
        ({"description": "Nobody."}, "names no character"),
        ({"name": "The Storyteller"}, "a hero cannot be called"),
        ({"name": "Zoë", "character_book": {"entries": [1]}}, "should be a list of objects"),
    ],
    ids=range(10),
)
def test_what_is_not_a_card_is_refused_with_the_cause(content, cause):
    card = save(content, "card.png")
    for ran in (solo("check", card), solo("play", "--model", "none", "--hero", card)):
        assert ran.code == 2
        assert cause in ran.err


def test_both_kinds_of_lorebook_mean_the_same():
    shared = {"content": "Cracked.", "constant": True, "selective": True}
    own = {"keys": ["bell"], "secondary_keys": ["dusk"], "insertion_order": 7, "enabled": True}
    tavern = {"key": ["bell"], "keysecondary": ["dusk"], "order": 7, "disable": False}
    meant = Lore(
        content="Cracked.",
        keys=["bell"],
        also=["dusk"],
        constant=True,
        case_sensitive=True,
        order=7,
    )
    book = {"entries": [shared | own | {"case_sensitive": True}]}
    world = {"entries": {"0": shared | tavern | {"caseSensitive": True}}}
    for form in (book, world, {"spec": "lorebook_v3", "data": book}):
        assert read_lore(save(form)) == (meant,)


@pytest.mark.parametrize("how", [{"selective": False}, {"selective": True, "selectiveLogic": 2}])
def test_secondary_keys_that_are_off_or_that_exclude_are_not_required(how):
    entry = {"key": "bell, tower", "keysecondary": ["dusk"], "content": "Cracked.", **how}
    assert read_lore(save({"entries": [entry]})) == (
        Lore(content="Cracked.", keys=("bell", "tower")),
    )


def test_check_tells_a_card_from_a_lorebook():
    assert solo("check", save(WORLD)).out == "A lorebook, with 2 entries in use.\n"
    assert solo("check", save(V2)).out == (
        f"A character card: Zoë, with 2 entries of lore. {ABOUT}\n"
    )


def test_a_card_is_the_hero_with_traits_from_the_model_and_numbers_from_the_dice(server):
    server.script = ["Smuggling, Quick wit, Strength 5, Boats"]
    card = save(png(text(b"ccv3", V3)), "Zoe.PNG")
    (hero,) = begin(*server.options, "--hero", card, typed=["I look around"]).heroes
    assert (hero.name, hero.concept, hero.temperament) == ("Zoë", "Zoë is a smuggler.", "wry")
    characteristics = hero.traits["characteristics"]
    assert list(characteristics)[:3] == ["Smuggling", "Quick wit", "Boats"]
    assert set(characteristics.values()) == {None}
    assert ABOUT in server.requests[0].prompt
    assert not any("Every roll is a triumph" in request.prompt for request in server.requests)


@pytest.mark.parametrize("rules", ["risky-lives", "five-hundred"])
def test_a_card_is_a_companion_with_no_model_and_brings_its_lore(rules):
    setup = begin("--model", "none", "--rules", rules, "--companion", save(V2))
    assert [hero.name for hero in setup.heroes] == ["Ilse", "Zoë"]
    assert [entry.content for entry in setup.lore] == [ABOUT, "Zoë hates it."]


def test_a_companion_with_the_name_of_a_ready_hero_takes_that_heros_place():
    card = save({"name": "ILSE"})
    setup = begin("--model", "none", "--companion", card, command="practise")
    assert [hero.name.casefold() for hero in setup.heroes].count("ilse") == 1


def test_two_heroes_with_one_name_are_refused():
    ran = solo("play", "--model", "none", "--hero", save(V1), "--companion", save(V2, "b.json"))
    assert (ran.code, ran.err) == (2, "There would be two called Zoë in this story.\n")


def test_lore_reaches_the_prompt_only_when_its_key_comes_up(server):
    begin(*server.options, "--lore", save(WORLD), typed=["I think about the Zeppelin"])
    prompts = " ".join(request.prompt for request in server.requests)
    assert "It is moored by moths." in prompts
    assert "cistern" not in prompts
    assert "Never seen" not in prompts


def test_lore_can_be_taken_from_a_card_that_has_some():
    setup = begin("--model", "none", "--lore", save(png(text(b"chara", V2)), "card.png"))
    assert [entry.content for entry in setup.lore] == ["Zoë hates it."]
    assert "is not a lorebook" in solo("play", "--model", "none", "--lore", save(V1)).err


def test_more_lore_than_a_journal_can_hold_is_refused_before_one_is_begun(monkeypatch):
    monkeypatch.setattr(casting, "MOST_LORE", 100)
    ran = solo("play", "--model", "none", "--lore", save(WORLD), "--journal", "a.jsonl")
    assert (ran.code, ran.err) == (2, "A story's lore is limited to 100 characters in all.\n")
    assert not Path("a.jsonl").exists()
