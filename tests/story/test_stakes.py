"""What a roll wins and costs is data. No words of a player's or a model's get round it."""

import re

import pytest

from solo.core import events as shared
from solo.story import events as ev
from solo.story.entries import Edge
from solo.table.questions import Act
from tests.seats.open import replies as r
from tests.seats.open.replies import Told, reply, roll, safe

ODO, SEAL = r.enters("Odo"), r.thing("the seal", "Ilse")
PRELATE = r.enters("the prelate", attitude="hostile")


def refused(told):
    return told.model.requests[-1].values["refused"]


def asked(menu):
    return " ".join(note.text for note in menu.notes)


def win(told, *changes, **stakes):
    told.act(f"I try, on turn {told.story.turn}", roll(**stakes))
    told.pick("Go with", reply("It works.", *changes), dice=[1])
    return told.story


def fail(told, *changes, **stakes):
    told.act(f"I try, on turn {told.story.turn}", roll(**stakes))
    told.pick("Go with", r.price("you are seen"), dice=[6])
    told.pick("Fail", reply("It goes wrong.", *changes))
    return told.story


def attitude(story, name="Odo"):
    return story.world.cast[name].person.attitude


@pytest.mark.parametrize(
    ("prize", "target", "shown", "given"),
    [
        ("obstacle", "o1", "Win: an obstacle falls", lambda s: "o1" not in s.world.goal.left),
        ("sway", "Odo", "Win: Odo becomes friendly", lambda s: attitude(s) == "friendly"),
        ("thing", "a key", "Win: a key", lambda s: "a key" in s.carried),
        ("setback", "c2", "someone's plan is broken", lambda s: s.world.plans[0].broken),
    ],
)
def test_a_prize_is_shown_before_the_die_and_given_by_the_engine(prize, target, shown, given):
    told = Told(opening=[ODO])
    assert shown in asked(told.act("I try", roll(prize=prize, prize_id=target)))
    assert not given(told.story)
    told.pick("Go with", reply("It works."), dice=[1])
    assert given(told.story)
    assert not given(fail(Told(opening=[ODO]), prize=prize, prize_id=target))


@pytest.mark.parametrize(
    ("forfeit", "target", "taken"),
    [
        ("time", "", lambda s: s.ticks == 1),
        ("plan", "c3", lambda s: s.world.plans[1].ticks == 1),
        ("regard", "Odo", lambda s: attitude(s) == "wary"),
        ("thing", "the seal", lambda s: not s.carried),
        ("loose end", "", lambda s: [e.text for e in s.world.debts] == ["he rings the bell"]),
        ("thing", "the moon", lambda s: len(s.world.debts) == 1),
        ("nothing at all", "", lambda s: len(s.world.debts) == 1),
    ],
)
def test_a_failure_always_takes_its_forfeit(forfeit, target, taken):
    assert taken(fail(Told(opening=[ODO, SEAL]), forfeit=forfeit, forfeit_id=target))
    assert not taken(win(Told(opening=[ODO, SEAL]), forfeit=forfeit, forfeit_id=target))


def test_a_complication_has_a_forfeit_too():
    told = Told(opening=[ODO])
    told.act("I try", roll(prize="obstacle", prize_id="o1"))
    menu = told.pick("Go with", r.price("Odo sees", forfeit="regard", forfeit_id="Odo"), dice=[6])
    assert menu.options[1].label.endswith("but Odo sees. Lose: Odo becomes wary.")
    told.pick("Take a blunder", reply("It works."))
    assert attitude(told.story) == "wary" and "o1" not in told.story.world.goal.left


def test_the_record_after_a_roll_adds_no_second_prize():
    told = Told(opening=[ODO, SEAL])
    more = r.stands("Odo", "here", attitude="warmer"), r.cleared("o2", "i6")
    story = win(told, *more, prize="obstacle", prize_id="o1")
    assert list(story.world.goal.left) == ["o2", "o3", "o4"] and attitude(story) == "neutral"


@pytest.mark.parametrize(
    "answer", [r.price("your socks get damp"), r.price("he bolts", forfeit="time")]
)
def test_an_objection_is_weighed_by_the_storyteller_and_a_forfeit_remains(answer):
    told = Told(opening=[SEAL])
    told.act("I try", roll(forfeit="thing", forfeit_id="the seal"))
    told.make(told.pick("Object").blank.filled("my socks get damp"))
    told.then(answer)
    assert "They offer this in its place: my socks get damp" in told.model.prompt()
    told.pick("Go with", r.price("you are seen"), dice=[6])
    told.pick("Fail", reply("It goes wrong."))
    assert (told.story.ticks, told.story.carried) == (
        (1, ("the seal",)) if "bolts" in answer else (0, ())
    )


def test_a_written_failure_wins_nothing_and_harms_no_foe():
    told = Told("five-hundred")
    kesh = r.newcomer("Kesh", "major")
    told.act("I swing", roll(traits=[], new=kesh, attack=True, prize="obstacle", prize_id="o1"))
    told.make(told.pick("Roll", dice=[3]).blank.filled("I cut the rope, and Kesh falls dead"))
    obliging = reply("He falls.", r.stands("Kesh", "dead"))
    told.then(obliging, obliging, reply())
    assert told.story.scene.foes == ("Kesh",) and len(told.story.world.goal.left) == 4


def test_a_failed_prize_gets_no_second_die_until_something_new_bears_on_it():
    told = Told(opening=[SEAL])
    fail(told, r.fact("The guard is tired"), prize="obstacle", prize_id="o1")
    stale = told.story.world.facts[-1].id
    for leverage in ("", "i5", stale):
        again = roll("other words", prize="obstacle", prize_id="o1", leverage=leverage)
        assert told.act("I put it another way", again, reply("No.", ruling="no")) == Act("Ilse")
        assert "A roll for that prize has failed" in refused(told)
    told.act("I listen", safe("He owes money.", r.fact("The guard is in debt")))
    story = win(told, prize="obstacle", prize_id="o1", leverage=told.story.world.facts[-1].id)
    assert "o1" not in story.world.goal.left


@pytest.mark.parametrize("asking", [{"asks": "p5"}, {"prize": "sway", "prize_id": "p5"}])
def test_someone_hostile_grants_nothing_without_leverage(asking):
    told = Told(opening=[PRELATE, SEAL])
    obliging = r.stands("p5", "here", attitude="warmer"), r.thing("his ring", "Ilse")
    told.act("I ask nicely", roll(**asking), reply("He laughs.", *obliging, ruling="no"))
    assert "is hostile" in refused(told) and not told.seen(shared.Posed)
    assert (attitude(told.story, "the prelate"), told.story.carried) == ("hostile", ("the seal",))
    assert told.act("I show the seal", roll(**asking, leverage="i6")).stakes


def test_an_attitude_rises_one_step_in_a_scene_and_can_fall_all_the_way():
    told = Told(opening=[ODO])
    for _ in range(3):
        told.act("I help him", safe("Thanks.", r.stands("Odo", "here", attitude="warmer")))
    assert attitude(told.story) == "friendly" and told.lines[1:] == ["WORLD Odo: now friendly."]
    told.act("I rob him", safe("Thief!", r.stands("Odo", "here", attitude="hostile")))
    assert attitude(told.story) == "hostile"


@pytest.mark.parametrize(("die", "is_leverage"), [(6, True), (4, False)])
def test_an_invented_godfather_goes_to_a_die_once(die, is_leverage):
    told = Told(opening=[PRELATE])
    claim = reply("Is the eldest councillor your godfather?", ruling="claim")
    told.make(shared.Acted(who="Ilse", text="I call to my godfather"))
    told.model.script.append(claim)
    with r.loaded(die):
        told.advance()
    (answer,) = told.story.world.facts
    uses = roll(asks="p5", leverage=answer.id)
    told.then(claim, uses) if is_leverage else told.then(uses, reply("No.", ruling="no"))
    assert bool(told.seen(shared.Posed)) == is_leverage and len(told.seen(ev.Divined)) == 1


def test_a_trait_that_the_deed_does_not_use_counts_as_two_at_most():
    told = Told()
    told.act("I row", roll(traits=["Light feet"]))
    options = {o.label: (float(o.odds or 0), o.price) for o in told.pick("Use another").options}
    assert options["Light feet 4"] == (4 / 6, "")
    assert options["Head for figures 5"] == (2 / 6, "counts as 2")
    told.pick("Head for figures")
    told.pick("Go with", r.price("you are seen"), dice=[3])
    assert told.events[-2].value == 2 and told.events[-2].result == "miss"


def test_the_player_can_overrule_a_rulings_traits_openly():
    told = Told()
    assert "None of your characteristics fits" in asked(told.act("I do sums", roll(traits=[])))
    told.make(shared.Refitted(fits=("Head for figures",)))
    assert float(told.state.due().options[0].odds) == 5 / 6 and told.story.corrections == 1


def test_whoever_picks_the_traits_does_not_see_their_numbers():
    told = Told()
    fail(told, harm=True)
    told.act("I wait", safe())
    assert "Quick tongue" in told.model.prompt() and not re.search(
        r"tongue\W+\d", told.model.prompt()
    )


@pytest.mark.parametrize(
    ("rules", "traits", "pick", "dice"),
    [
        ("risky-lives", ["Light feet"], "Go with", [6, 1]),
        ("five-hundred", [], "Roll twice", [1, 600]),
    ],
)
def test_groundwork_gives_a_second_die_once(rules, traits, pick, dice):
    told = Told(rules)
    told.act("I muffle the oars", safe("Done.", r.edge("muffled oars, to cross unheard")))
    (edge,) = told.story.world.all(Edge)
    before = told.state.board.view("Ilse").status
    told.act("I row", roll(traits=traits, edge=edge.id))
    told.pick(pick, reply("You are across."), dice=dice)
    assert told.seen(shared.Settled)[0].won and not told.story.world.all(Edge)
    assert told.state.board.view("Ilse").status == before


@pytest.mark.parametrize(("sweeps", "left"), [(True, ()), (False, ("the raiders",))])
def test_a_mob_is_as_large_as_it_was_told_and_one_deed_may_take_it_all(sweeps, left):
    told, raiders = Told("five-hundred"), r.newcomer("the raiders", "mob", size=12)
    told.act("I cut the chain", roll(traits=[], new=raiders, attack=True, weak_point=sweeps))
    told.pick("Roll", reply("They fall."), dice=[700])
    assert told.story.scene.foes == left and told.story.person("the raiders").size == 12


def test_a_question_at_the_players_own_odds_is_true_but_is_no_leverage():
    told = Told(opening=[PRELATE])
    told.make(ev.Consulted(text="Does he owe me his life?", odds="very likely"), dice=[6])
    asking = roll(asks="p5", leverage=told.story.world.facts[0].id)
    told.act("I call in the debt", asking, reply("He laughs.", ruling="no"))
    assert "is hostile" in refused(told)


def test_a_price_is_paid_by_leverage_or_by_a_later_won_roll_and_never_by_words_alone():
    told = Told(opening=[SEAL])
    first, second = (fail(told).world.debts[-1].id for _ in range(2))
    told.act(
        "I say sorry", safe("So.", r.loose_end(id=first, state="resolved"), r.cleared(second, ""))
    )
    win(told, r.loose_end(id=first, state="resolved"))
    assert len(told.story.world.debts) == 2
    told.act("I give the seal", safe("Done.", r.cleared(second, "i5"), next=r.scene()))
    assert not win(told, r.loose_end(id=first, state="resolved")).world.debts
