"""Chapters: what is handed on, the time between, the search, the list and the book."""

import json
import shutil
from contextlib import nullcontext
from pathlib import Path
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solo.core.characters import Person
from solo.journal.reading import Reader
from solo.story import carry
from solo.story.changes import Changes
from solo.story.entries import Edge, Fact, Goal, LooseEnd, Member, Plan, Site, Thing
from solo.terminal.keyboard import Keyboard
from tests.campaigns import chapter, open_table
from tests.playing import Sitting, solo
from tests.seats.open import replies as r

CANAL = "The boatman poles you down the Rio dei Morti, a canal that smells of tar."
PRICE = LooseEnd(text="a beggar saw you", place="the market", bought=True)
WORDS = st.text("abc ", min_size=1).map("x{}".format)
ENTRIES = st.one_of(
    st.builds(Member, person=st.builds(Person, name=WORDS), known=st.booleans()),
    st.builds(Member, person=st.builds(Person, name=WORDS), fate=st.just("dead")),
    st.builds(Site, name=WORDS),
    st.builds(Thing, name=WORDS, count=st.integers(1, 9), known=st.booleans()),
    st.builds(Fact, text=WORDS, question=WORDS, rolled=st.booleans(), pinned=st.booleans()),
    st.builds(LooseEnd, text=WORDS, state=st.sampled_from(("open", "shelved", "resolved"))),
    st.builds(Edge, text=WORDS),
)


def story_of(path):
    return Reader(Path(path)).fold().state.story


def next_chapter_at_a_terminal(*typed):
    with (
        patch.object(
            Keyboard, "interactive", property(lambda _: True, lambda *_: None), create=True
        ),
        patch.multiple(Keyboard, muted=lambda _: nullcontext(), _pasted=lambda _, line: line),
    ):
        solo("play", "--after", "1.jsonl", "--journal", "2.jsonl", "--model", "none", typed=typed)


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.lists(ENTRIES, max_size=12))
def test_nothing_is_dropped_between_chapters_but_what_is_over(entries):
    sitting = Sitting()
    sitting.wait()
    changes = Changes(sitting.state.story)
    changes.put(*entries)
    sitting.make(changes.corrected())
    story = sitting.state.story
    after = {
        each.id: each for each in carry.established(carry.handed_on(story), ["Ilse"], (), True)
    }
    for entry in story.world:
        if isinstance(entry, Goal | Edge) or getattr(entry, "state", "") == "resolved":
            assert entry.id not in after
        elif isinstance(entry, Plan):
            assert after[entry.id] == entry.but(ticks=entry.ticks + 1)
        else:
            assert after[entry.id] == entry


def test_with_no_model_the_next_goal_grows_from_an_unpaid_price_and_the_changes_are_shown():
    wary = Member(person=Person(name="Odo", attitude="wary"))
    chapter(Path("1.jsonl"), entries=(PRICE, wary))
    shown = solo("play", "--after", "1.jsonl", "--journal", "2.jsonl").out
    assert "Odo is now neutral" in shown and "Chapter 2: Put right" in shown
    story = story_of("2.jsonl")
    assert story.goal == "put right what went wrong at the market"
    assert not story.world.debts and story.world.plans[0].ticks == 1
    assert solo("verify", "2.jsonl").code == 0


def test_a_win_earns_insight_that_training_spends_and_the_player_has_the_last_word():
    chapter(Path("1.jsonl"), entries=(Member(person=Person(name="Odo", attitude="wary")),))
    text = Path("1.jsonl").read_text("utf-8").replace('"ending": "open"', '"ending": "triumph"')
    Path("1.jsonl").write_text(text, "utf-8")
    typed = ["trains", "Lockpicks", "trains", "Say", "a judge's clerk", "correct", "Odo", "1"]
    next_chapter_at_a_terminal(*typed, "my own", "go home")
    story = story_of("2.jsonl")
    (hero,) = story.heroes
    assert (hero.traits["characteristics"]["Lockpicks"], hero.traits["insight"]) == (4, 0)
    assert (hero.concept, story.goal) == ("a judge's clerk", "go home")
    assert story.person("Odo").attitude == "wary"


def test_a_hero_who_retires_stays_in_the_story_and_a_new_one_takes_it_up():
    chapter(Path("1.jsonl"))
    new = ["a smuggler", "Pia", "tall", "calm", "Knives, Boats, Lies"]
    next_chapter_at_a_terminal("trains", "Retire", "", *new)
    story = story_of("2.jsonl")
    assert [hero.name for hero in story.heroes] == ["Pia"]
    assert "retired" in story.person("Ilse").role


def test_a_capable_model_updates_the_record_but_not_a_dies_answer_and_shows_no_secret(
    server, monkeypatch
):
    monkeypatch.setenv("SOLO_SMALL", "false")
    entries = (
        Member(id="p90", person=Person(name="Lena", role="your only friend", attitude="loyal")),
        Fact(id="f91", text="You were not restored."),
        Fact(id="f92", text="Is it a forgery? Yes.", rolled=True),
        Fact(id="f93", text="Lena is a spy.", known=False),
    )
    chapter(Path("1.jsonl"), entries=entries)
    server.answers["open/interval"] = json.dumps(
        {
            "heroes": [{"name": "Ilse", "concept": "a notary again"}],
            "people": [{"id": "p90", "role": "the friend you betrayed", "attitude": "hostile"}],
            "reworded": [
                {"id": "f92", "text": "It is real."},
                {"id": "f93", "text": "Lena spied."},
            ],
            "over": ["f91", "f92", "p90"],
            "goals": [{"goal": goal, "why": "She is owed."} for goal in ("win Lena back", "flee")],
        }
    )
    shown = solo("play", "--after", "1.jsonl", "--journal", "2.jsonl", *server.options).out
    assert "Lena is now the friend you betrayed" in shown and "spied" not in shown
    story = story_of("2.jsonl")
    assert (story.goal, story.heroes[0].concept) == ("win Lena back", "a notary again")
    assert [bool(story.world.get(key)) for key in ("p90", "f91")] == [True, False]
    assert story.world.get("f92") == entries[2]


def test_the_planner_is_told_how_the_last_chapter_ended_however_long_the_record(
    server, monkeypatch
):
    monkeypatch.setenv("SOLO_SMALL", "false")
    chapter(Path("1.jsonl"), entries=[Fact(text=f"Barge {n} is sunk. " * 5) for n in range(900)])
    solo("play", "--after", "1.jsonl", *server.options)
    assert "It ended so:" in server.asked("open/prepare")[0].prompt


@pytest.mark.parametrize(
    ("told", "asked"),
    [
        (CANAL, "What was that canal called?"),
        ("Лодочник везёт вас по каналу Мёртвых.", "Как назывался тот канал?"),
        ("船頭は死者の運河を下っていく。", "あの運河の名前は？"),
        ("नाविक तुम्हें मुर्दों की नहर से ले जाता है।", "उस नहर का नाम क्या था?"),
    ],
)
def test_what_was_only_told_reaches_the_end_of_the_prompt_chapters_later(told, asked):
    second = chapter(Path("2.jsonl"), chapter(Path("1.jsonl"), told=[told]))
    table = open_table(second)
    table.act(asked, r.safe())
    *cached, (_, last) = table.model.turns(table.model.requests[-1])
    assert len(table.model.requests) == 1 and told in last and told not in str(cached)


def test_a_long_record_from_earlier_chapters_is_capped_and_the_rest_comes_back_by_name():
    facts = [Fact(text=f"Barge{n} is moored at the quay of the tanners.") for n in range(400)]
    debt = LooseEnd(text="you owe the chandler a lamp")
    table = open_table(chapter(Path("1.jsonl"), entries=(debt, *facts)))
    table.act("Where is Barge7?", r.safe())
    prompt = table.model.prompt()
    assert all(each in prompt for each in ("chandler", "Barge399 ", "Barge7 is"))
    assert prompt.count("is moored") < 200


def test_a_model_that_lacks_a_detail_can_search_once_in_words_of_its_own():
    table = open_table(chapter(Path("1.jsonl"), told=[CANAL]))
    table.act("What was that waterway?", r.reply("canal river", ruling="recall"), r.safe())
    assert CANAL not in table.model.prompt(-2) and CANAL in table.model.prompt(-1)
    assert not table.connection.refusals


def test_the_search_survives_a_lost_index_and_a_renamed_journal_but_keeps_no_deleted_one(home):
    chapter(Path("1.jsonl"), told=[CANAL])
    solo("play", "--after", "1.jsonl", "--journal", "2.jsonl")

    def search():
        return solo("resume", "2.jsonl", typed=["/recap canal"]).out

    assert "Chapter 1, scene 1" in search() and "Rio dei Morti" in search()
    (index,) = (home / "index").iterdir()
    index.write_bytes(b"torn" * 999)
    assert "Rio dei Morti" in search() and "Rio dei Morti" in search()
    Path("1.jsonl").rename("first.jsonl")
    assert "Rio dei Morti" in search()
    Path("first.jsonl").unlink()
    assert "Rio dei Morti" not in search() and "saved as 1.jsonl" in search()
    shutil.rmtree(home / "index")
    assert "saved as 1.jsonl" in solo("export", "--campaign", "2.jsonl").err


def test_what_is_forgotten_or_undone_is_not_found():
    chapter(Path("1.jsonl"), told=[CANAL], entries=[Site(name="x"), Fact(text=CANAL)])
    typed = ["/forget Morti", "/recap canal", "I juggle quinces", "/recap quinces", "/undo"]
    out = solo("play", "--after", "1.jsonl", typed=[*typed, "/recap quinces"]).out
    assert out.count("Nothing that has been told") == 2


def test_coming_back_says_who_is_here_and_what_is_at_hand():
    solo("play", "--seed", 1, "--scenes", 1, "--journal", "j.jsonl")
    shown = solo("resume", "j.jsonl").out
    assert all(text in shown for text in ("The climax:", "Judge Amaranth (neutral)", "Still to do"))


def test_chapters_are_listed_together_and_make_one_book(home):
    folder = home / "stories"
    folder.mkdir(parents=True)
    odd = Member(person=Person(name="<b>Odo", role="a *clerk*"))
    first = chapter(folder / "a.jsonl", told=[CANAL], entries=[odd, PRICE])
    last = chapter(folder / "c.jsonl", chapter(folder / "b.jsonl", first))
    listing = solo("list").out.splitlines()
    assert listing[0] == "The Salt Ledger, a campaign of 3 chapters"
    assert [f"Chapter {n}:" in listing[2 * n - 1] for n in (1, 2, 3)] == [True] * 3
    book = solo("export", "--campaign", last).out
    assert book.count("\n## Chapter") == 3 and CANAL in book and book.count("left open") == 6
    assert "(#chapter-1-the-salt-ledger)" in book and r"&lt;b>Odo.** A \*clerk\*." in book
    page = solo("export", "--campaign", last, "--format", "html").out
    assert page.count("href='#chapter-") == 3 and "<b>Odo" not in page
    assert solo("export", "--campaign", last, "--format", "chat").code == 2
