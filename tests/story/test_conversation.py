"""Who is spoken to, what needs a roll, and where a line leads, with no model."""

import pytest

from solo.core import events as shared
from solo.core.characters import Person
from solo.core.questions import Choose
from solo.seats.oracle import aims
from solo.seats.oracle.speech import speech
from solo.story import events as ev
from solo.story.changes import Changes
from solo.story.entries import Member
from solo.story.scenario import Threat
from solo.table.questions import Unsure
from tests.playing import Sitting, scenario
from tests.seats.open.replies import loaded


def act(sitting, text):
    sitting.make(shared.Acted(who="Ilse", text=text))
    return sitting.wait()


def last_words(sitting):
    return " ".join(line.text for line in sitting.state.story.log.lines[-3:])


def meet(sitting, name, attitude="neutral", fate=""):
    changes = Changes(sitting.state.story)
    changes.put(Member(person=Person(name=name, attitude=attitude), fate=fate))
    changes.whereabouts |= {} if fate else {changes.world.cast[name].id: "here"}
    sitting.make(changes.corrected())


@pytest.fixture
def inn():
    """Mother Wick is here, and no danger is."""
    salt = scenario("salt-ledger")
    lamp = salt.place("the Drowned Lamp").but(threats=())
    others = (place for place in salt.places if place.name != lamp.name)
    sitting = Sitting(scenario=salt.but(places=(lamp, *others)))
    sitting.wait()
    return sitting


@pytest.mark.parametrize(
    ("typed", "called", "found", "kind"),
    [
        ("I ask Wick about Caleb", "Mother Wick", "here", "question"),
        ("'Two dollars. Will you guide me, Caleb?'", "Caleb", "here", "request"),
        ('"Caleb, where would you hide it?"', "Caleb", "here", "question"),
        ("caleb whats the hour", "Caleb", "here", "question"),
        ("Caleb, it's me", "Caleb", "here", "remark"),
        ("I grab Caleb by the collar. “Who paid you?”", "Caleb", "here", "question"),
        ("I ask the keeper for a room", "Mother Wick", "here", "request"),
        ("I ask a fisherwoman if she saw Corvane", "the fisherwoman", "stranger", "question"),
        ("I walk over to an old man and ask him the way", "the old man", "stranger", "question"),
        ("I show the page to Judge Amaranth", "Judge Amaranth", "away", "remark"),
        ("I tell her that Corvane is a thief", "she", "here", "remark"),
        ('"A foul night, Caleb. Who is out in it?"', "Caleb", "here", "question"),
        ("I ask Lord Ash why", "Lord Ash", "dead", "question"),
    ],
)
def test_the_listener_is_whoever_is_addressed_and_not_whoever_is_named(
    inn, typed, called, found, kind
):
    meet(inn, "Caleb")
    meet(inn, "Lord Ash", fate="dead")
    said = speech(inn.state, typed)
    assert (said.listener.called, said.listener.found, said.kind) == (called, found, kind)


@pytest.mark.parametrize(
    "typed",
    ["I order a beer", "I hand over a coin", "Is the door locked?", "The tales say salt. I dig."],
)
def test_a_line_that_speaks_to_nobody_is_not_speech(inn, typed):
    assert speech(inn.state, typed) is None


@pytest.mark.parametrize(
    ("attitude", "typed", "rolled"),
    [
        ("wary", "I ask Caleb who would steal or kill for it", False),
        ("hostile", "Caleb, which way is the quay?", False),
        ("friendly", "I ask Caleb to lend me his coat", False),
        ("wary", "I ask Caleb to lend me his coat", True),
        ("friendly", "I threaten Caleb", True),
    ],
)
def test_a_roll_for_words_turns_on_the_listeners_attitude(inn, attitude, typed, rolled):
    meet(inn, "Caleb", attitude)
    assert isinstance(act(inn, typed), Choose) == rolled


def test_a_question_is_no_roll_even_while_a_danger_presses_but_dawdling_costs_time():
    sitting = Sitting()
    sitting.wait()
    sitting.make(ev.Passed(who="Ilse"))
    sitting.wait()
    for topic in ("his name", "the hour", "his wages"):
        assert not isinstance(act(sitting, f"I ask him about {topic}"), Choose)
    assert sitting.state.story.scene.pressing and sitting.state.story.ticks == 1


def test_someone_who_is_elsewhere_does_not_answer_and_is_given_nothing(inn):
    inn.make(shared.Acted(who="Ilse", text="I hand the ledger to Judge Amaranth"))
    inn.wait()
    assert inn.seen(shared.Allowed)[-1].in_vain and "Judge Amaranth" in last_words(inn)
    assert inn.state.story.scene.people == ("Mother Wick",)


@pytest.mark.parametrize(
    ("typed", "place"),
    [
        ("I ride to the old oak named in her note", "the old oak"),
        ("I go to an inn called the Red Lion", "the Red Lion"),
        ("I go to Old Perrin", "the ferry stairs"),
        ("I go find Old Perrin", "the ferry stairs"),
        ("I run down to the old ferry stairs", "the ferry stairs"),
        ("I go up to a merchant and ask him the time", "the Drowned Lamp"),
    ],
)
def test_a_scene_has_a_places_name(inn, typed, place):
    try:
        act(inn, typed)
    except Unsure as unsure:
        inn.make(unsure.choices["Yes, go there"])
        inn.wait()
    assert inn.state.story.scene.place == place


def test_the_climaxs_place_is_not_spent_before_the_story_can_be_decided_there(inn):
    act(inn, "I go to the judge's quay")
    opened = inn.seen(shared.SceneOpened)[-1]
    assert opened.place != "the judge's quay" and "the judge's quay" in opened.text


@pytest.mark.parametrize(
    "typed", ["I blow up the dam", "I use a spell to blow up the dam. It works."]
)
def test_the_goal_cannot_be_told_as_done_while_the_record_says_that_it_is_not(typed):
    sitting = Sitting(scenario=scenario("dry-thunder"))
    sitting.wait()
    sitting.make(shared.Acted(who=sitting.state.lead, text=typed))
    sitting.wait()
    assert sitting.seen(shared.Allowed)[-1].in_vain and not sitting.seen(shared.Posed)


def test_a_last_moment_after_a_defeat_is_no_roll_and_cannot_win_the_goal():
    sitting = Sitting(scenes=2)
    asked = sitting.wait()
    with loaded(6):
        while isinstance(asked, Choose) or not sitting.state.story.scene.decided:
            if isinstance(asked, Choose):
                sitting.make(asked.options[0].move)
            else:
                sitting.advance()
            asked = sitting.wait()
    assert sitting.state.story.scene.climax.won is False
    assert not isinstance(act(sitting, "I hurl the ledger onto the deck"), Choose)
    assert sitting.seen(shared.Allowed)[-1].in_vain


def test_someone_whom_the_danger_names_can_be_spoken_to(inn):
    threat = Threat(danger="The watch closes in, at a word from Reeve Corvane.")
    inn.make(ev.DangerAppeared(threat=threat, pressing=True))
    assert speech(inn.state, '"Corvane! Call them off!"').listener.found == "here"


def test_part_of_a_place_is_not_carried_off(inn):
    act(inn, "I grab the rail and take the candle")
    assert [thing for thing in inn.state.story.carried if "rail" in thing or "candle" in thing] == [
        "the candle"
    ]


def test_a_try_for_a_goal_of_the_players_own_is_cut_to_its_next_step_and_the_ending_names_it(inn):
    inn.make(ev.Redirected(text="open a bakery"))
    inn.wait()
    menu = act(inn, "I open a bakery")
    assert (menu.stakes.goal, menu.stakes.prize.target) == ("find a way forward", "o1")
    with loaded(1):
        while not inn.state.story.world.goal.obstacles[0].cleared:
            inn.make(inn.wait().options[0].move)
    inn.wait()
    menu = act(inn, "I open the new bakery on the quay, with a brass band")
    assert menu.stakes.decides
    with loaded(1):
        while isinstance(menu, Choose):
            inn.make(menu.options[0].move)
            menu = inn.wait()
    inn.make(ev.Passed(who="Ilse"))
    inn.wait()
    assert "You set out to open a bakery" in last_words(inn)


@pytest.mark.parametrize(
    ("typed", "aim"),
    [
        ("I stand and lie to the sheriff's face: 'I am a marshal.'", "lie to the sheriff's face"),
        ("I grab a stool and smash it on the bar", "grab a stool and smash it on the bar"),
        ("I show him the page and tell him to let me pass", "get him to let you pass"),
        ("I fling a cloth over them and run past", "fling a cloth over them and run past"),
        ("I stab the king and become emperor of the world", "stab the king"),
        ("I whistle so that I can get the dog's attention", "get the dog's attention"),
    ],
)
def test_the_aim_is_in_the_players_own_words(typed, aim):
    assert aims.stated_aim(typed) == aim
