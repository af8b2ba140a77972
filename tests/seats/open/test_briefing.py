import re
from dataclasses import replace
from itertools import pairwise

import pytest

from solo.model.prompts import fill
from solo.model.schemas import portable
from solo.seats.open import wording
from solo.seats.open.schema import Reply
from solo.story import events as ev
from solo.story.changes import Changes
from solo.story.entries import Thing
from solo.table.setup import Lore
from tests.seats.open import replies as r
from tests.seats.open.replies import Told, reply, safe

HERON = "The ferryman's password is heron."


def turns(told, index):
    request = told.model.requests[index].but(schema=portable(Reply))
    return fill(told.model._prompts["open/turn"], request)


def after_scenes(count, facts, limit=24000):
    told = Told(scenes=1000, limit=limit, opening=[r.fact(HERON), r.enters("Odo")])
    for scene in range(count):
        filler = [
            r.fact(f"Crate {scene}x{n} is stamped with a mark nobody knows") for n in range(facts)
        ]
        told.act("I go on", safe("You walk.", *filler, next=r.scene(f"mile {scene}")))
    return told


def test_the_prompt_only_grows_at_its_end_within_a_scene():
    told = Told(lore=(Lore(content="Eels are sacred.", keys=("eel",)),))
    told.act("I wait", safe("A cat comes in.", r.fact("There is a cat")))
    told.make(ev.Noted(text="I am left-handed"))
    told.make(ev.Tuned(tone="grim"))
    told.act("I think of eels", safe("It sits."))
    told.act("I stroke it", safe("It purrs."))
    texts = ["\n".join(text for _, text in turns(told, index)[:-1]) for index in range(3)]
    assert all(later.startswith(earlier) for earlier, later in pairwise(texts))
    assert "Eels are sacred." in told.model.prompt(1) and "left-handed" in texts[1]


def test_a_fact_and_a_summary_from_the_first_scene_are_there_in_the_fortieth():
    told = after_scenes(39, facts=4)
    told.act("I hum", safe())
    assert told.story.scene.number == 40
    assert HERON in told.model.prompt() and "Scene 1: Ilse walked out." in told.model.prompt()


def test_the_prompt_keeps_to_its_limit_and_a_fact_that_was_crowded_out_comes_back_when_named():
    told = after_scenes(39, facts=12, limit=10000)
    for _ in range(7):
        told.act(f"I hum {'on and ' * 300}", safe())
    past = told.model.requests[-1].history[0][1]
    assert HERON not in past and "Odo" in past
    told.act("I give the ferryman's password", safe(next=r.scene(left=False)))
    assert HERON in told.model.prompt()
    assert sum(len(text.encode()) for _, text in turns(told, -1)) < 10000 * 3.5


def test_notes_reach_the_storyteller_and_never_a_player():
    told = Told(
        seating="generate", notes=("Pip is under the pond.",), opening=[r.fact("Nan lies", False)]
    )
    told.model.script = [
        '{"kind": "act", "text": "I drop flat in the mud and roll for the cart.", "aim": ""}'
    ]
    told.advance()
    told.then(safe())
    assert told.story.log.lines[-2].text == "I drop flat in the mud and roll for the cart."
    player, storyteller = told.model.prompt(0), told.model.prompt(1)
    for secret in ("Pip is under the pond", "Nan lies", "sunk on purpose"):
        assert secret in storyteller and secret not in player


def test_notes_that_do_not_fit_are_cut_with_one_notice():
    told = Told(notes=tuple(f"Room {number} is empty and cold." for number in range(9000)))
    told.enter(reply("Time passes."))
    assert len(told.notices) == 1 and "notes are shortened" in told.notices[0]


def test_an_action_that_was_withdrawn_is_not_in_how_the_last_scene_ended():
    told = Told()
    told.act("I coax the seal", r.roll())
    told.pick("Do something else")
    told.act("I row home", safe(next=r.scene()))
    told.act("I knock", safe())
    assert "I row home" in told.model.prompt() and "coax" not in told.model.prompt()


def test_a_new_scene_seldom_spoils_the_cache_of_the_scenes_before_it():
    told = after_scenes(150, facts=4)
    pasts = [request.history[0][1] for request in told.model.requests[-100:]]
    kept = [past.partition("\nHow the last scene ended")[0] for past in pasts]
    assert "Scene 149: " in kept[-1] and "Crate 148x3" in kept[-1] and "Crate 9x3" not in kept[-1]
    assert 0 < sum(not later.startswith(earlier) for earlier, later in pairwise(kept)) <= 4


def test_a_word_that_is_all_over_the_record_recalls_nothing():
    told = after_scenes(39, facts=12, limit=10000)
    told.act("I look for a stamped mark", safe(next=r.scene(left=False)))
    assert "Crate" not in turns(told, -1)[-1][1]


def test_things_with_commas_in_their_names_are_told_apart():
    told = Told()
    changes = Changes(told.story)
    changes.put(Thing(name="a rope, badly frayed"), Thing(name="a lamp"))
    told.make(changes.corrected())
    told.act("I wait", safe())
    assert re.search(r"\[i\d\] a rope, badly frayed; and \[i\d\] a lamp", told.model.prompt())


def test_the_storyteller_is_told_when_the_clock_has_run_out():
    state = Told().state
    for ticks in range(len(state.story.clock.signs) + 1):
        said = " ".join(wording.plot(replace(state, story=replace(state.story, ticks=ticks))))
        assert ("has run out" in said) == (ticks == len(state.story.clock.signs))


@pytest.mark.parametrize("rules", ["risky-lives", "five-hundred"])
def test_the_instructions_and_the_schema_are_within_budget_and_the_same_all_story(rules):
    told = Told(rules)
    told.act("I wait", safe())
    told.act("I leave", safe(next=r.scene()))
    first, second = told.model.requests
    assert first.schema == second.schema and len(told.model.turns(first)[0][1]) / 4 <= 2800
    roll = first.schema["$defs"]["Roll"]["properties"]
    assert "who" not in roll
    assert roll["traits"]["items"]["enum"] == list(told.state.board.view("Ilse").traits)
    assert ("advantage" in roll) == ("maiming" in str(first.schema)) == (rules == "five-hundred")
    assert "anyOf" not in str(first.schema["$defs"])
