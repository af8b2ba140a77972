import base64
import json
import struct
import zipfile
import zlib
from io import BytesIO
from pathlib import Path

import pytest

from solo.cli.sitting import casting
from solo.formats.cards import read_card, read_lore
from solo.journal.reading import Reader
from solo.journal.verify import verify
from solo.table.setup import Lore
from tests.playing import solo

V1 = {
    "name": "Zoë",
    "description": "{{Char}} is a smuggler. <BOT> owes {{USER}} and <user> {{roll:d20}} money.",
    "personality": "wry",
    "first_mes": "Hello.",
}
ABOUT = "Zoë is a smuggler. Zoë owes the player and the player some money."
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


def packed(card):
    return zlib.compress(base64.b64encode(json.dumps(card).encode()))


def charx(content, name="card.json"):
    with zipfile.ZipFile(file := BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, content)
    return file.getvalue()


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
        png(chunk(b"zTXt", b"ccv3\0\0" + packed(V3))),
        png(after=chunk(b"iTXt", b"chara\0\1\0en\0\0" + packed(V2))),
        png(text(b"chara", V2))[:-12],
        charx(json.dumps(V3)),
        b"\xff\xd8\xff" + charx(json.dumps(V3), "Zoe/card.json"),
        {"data": {"name": "Your Wry Smuggler | v2", "nickname": "Zoë"}},
    ],
    ids=range(11),
)
def test_a_card_is_found_wherever_other_programs_put_it(content):
    assert read_card(save(content)).name == "Zoë"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (png(), "a picture with no character card in it"),
        (png(text(b"chara", V2))[:90], "card.png"),
        (png(chunk(b"tEXt", b"chara\0a")), "holds no readable JSON"),
        (b"RIFF\0\0\0\0WEBP\xff", "not JSON, PNG or CHARX"),
        (b'{"name": "Zoe",\n"description"}', "line 2: not valid JSON"),
        (b"[" * 100_000, "holds no readable JSON"),
        ([], "should hold a JSON object"),
        ({"description": "Nobody."}, "names no character"),
        ({"name": "The Storyteller"}, "a hero cannot be called"),
        ({"name": "Zoë", "character_book": {"entries": [1]}}, "should be a list of objects"),
        (charx("{}", "other.json"), "no card.json"),
        (charx("{}")[:40], "cannot be read as a CHARX card"),
        (charx(" " * (2**25 + 1)), "limit of 32 MB"),
        (png(chunk(b"zTXt", b"chara\0\0" + zlib.compress(b"A" * (2**25 + 9)))), "limit of 32 MB"),
        (b'{"entries": [' + b"{}," * 800_000 + b"{}]}", "limit of 1,000,000 values"),
        ({"name": "Zoë", "character_book": {"entries": [{}] * 20_001}}, "20,000 entries"),
        ({"name": "Zoë", "description": "x" * 200_001}, "200,000 characters"),
    ],
    ids=range(17),
)
def test_what_is_not_a_card_is_refused_with_the_cause(content, cause):
    card = save(content, "card.png")
    for ran in (solo("check", card), solo("play", "--model", "none", "--hero", card)):
        assert ran.code == 2
        assert cause in ran.err


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("{{// ask {{user}} }}{{char}} has a {{random:knife,oar}}.", "Zoë has a knife."),
        ("She is {{pick::tall::short}}.{{setvar::mood::{{random:a,b}}}}", "She is tall."),
        (
            "She rows. {{#if {{getvar::cursed}}}}She howls.{{/if}} She sings.",
            "She rows. She sings.",
        ),
        ("She {{if .cursed}}howls{{else}}sings{{/if}}.", "She sings."),
        ("She rows. Her mood is {{getvar::mood}}. She sings {{", "She rows. She sings"),
        ("She rows a\nlong way.\n\n**Age:** 31", "She rows a long way. Age: 31."),
        ('[Character("Zoë"){Likes("tea" + "fog")}]', "Character: Zoë. Likes: tea, fog."),
    ],
)
def test_macros_and_markup_leave_whole_sentences(written, read):
    assert read_card(save({"name": "Zoë", "description": written})).description == read


def test_a_card_in_headings_and_lists_gives_a_readable_concept():
    about = (
        "<character>\n# Basics\n- Name: {{char}}\n# Work\nA ferry pilot who climbs.\n</character>"
    )
    card = save({"name": "Zoë", "description": about})
    assert begin("--model", "none", "--hero", card).heroes[0].concept == "A ferry pilot who climbs."


def test_a_long_text_is_kept_whole_and_leaves_room_for_the_lore(server):
    about = "A ferry pilot. " + "She has carried wool across the sound. " * 200 + "She is done."
    entries = [
        {"keys": ["lighthouse"], "content": "The lighthouse is dark."},
        {"constant": True, "content": "Magic does not exist.", "insertion_order": 100},
    ]
    card = save({"name": "Tamsin", "description": about, "character_book": {"entries": entries}})
    setup = begin(*server.options, "--companion", card, typed=["I ask Tamsin about the lighthouse"])
    assert setup.lore[0].content == about
    prompt = server.asked("narrate")[-1].prompt
    assert all(entry["content"] in prompt for entry in entries)


@pytest.mark.parametrize(
    ("content", "said"),
    [
        ({"entries": []}, "gives no lore"),
        ({"entries": [{"content": "No key."}]}, "gives no lore"),
        ({"entries": [{"keys": ["/b.ll/i"], "content": "Cracked."}]}, "never match"),
        ({"name": "Zoë"}, "says nothing of Zoë"),
        ({"name": "Zoë", "description": "It is {{time}}. She rows."}, "macros: 1 passage"),
    ],
)
def test_what_a_file_does_not_yield_is_said(content, said):
    assert said in solo("check", save(content)).err


def test_a_novelai_lorebook_is_read():
    entries = [{"text": "Dark.", "keys": ["lamp"]}, {"text": "Cold.", "forceActivation": True}]
    assert read_lore(save({"lorebookVersion": 5, "entries": entries}, "a.lorebook")) == (
        Lore(content="Dark.", keys=("lamp",)),
        Lore(content="Cold.", constant=True),
    )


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


def test_check_tells_a_card_from_a_lorebook():
    assert solo("check", save(WORLD)).out.splitlines() == [
        "A lorebook, with 2 entries in use.",
        "  On zeppelin: It is moored by moths.",
        "  On kraken: It sleeps in the cistern.",
    ]
    assert solo("check", save(V2)).out.startswith(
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
    assert ran.code == 2 and ran.err.endswith("There would be two called Zoë in this story.\n")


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
    monkeypatch.setattr(casting, "MOST_LORE", 10)
    ran = solo("play", "--model", "none", "--lore", save(WORLD), "--journal", "a.jsonl")
    assert ran.code == 2 and "A story's lore is limited to 10 characters" in ran.err
    assert not Path("a.jsonl").exists()
