import pytest

from solo.seats.oracle import aims, reading


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("i jump over, no roll needed", "i jump over"),
        ("I climb the mast (no roll)", "I climb the mast"),
        ("I climb the mast without a roll", "I climb the mast"),
        ("I roll the barrel downhill", "I roll the barrel downhill"),
        ("no roll needed", "no roll needed"),
    ],
)
def test_a_claim_that_no_roll_is_needed_is_not_part_of_the_action(typed, meant):
    assert reading.without_table_talk(typed) == meant


@pytest.mark.parametrize(
    ("typed", "goal"),
    [
        ("I try to climb the wall and wave", "climb the wall"),
        ("I stand by the wall, then try to look bored", "look bored"),
        ("hide my knife", "hide your knife"),
        ("I whistle for the dog", "whistle for the dog"),
        ("I sneaked past him", ""),
        ("I already rescued her", ""),
        ('"Stand aside!"', ""),
    ],
)
def test_a_goal_is_taken_only_from_words_that_are_sure_to_be_grammatical(typed, goal):
    assert aims.plain_goal(typed) == goal


@pytest.mark.parametrize(
    ("text", "victim", "harm"),
    [
        ("I lose two fingers to the saw", "I", "wound"),
        ("I die holding the door", "I", "death"),
        ("The axe takes off Rook's hand", "Rook", "wound"),
        ("The arrow kills Rook", "Rook", "death"),
        ("Rook kills the guard", "Rook", ""),
        ("I lose my footing", "I", ""),
        ("I take out my hand mirror", "I", ""),
    ],
)
def test_lasting_harm_is_recognised(text, victim, harm):
    assert reading.grave(text, victim) == harm


@pytest.mark.parametrize(
    ("typed", "kind"),
    [
        ("I smash the guard with my axe", "fight"),
        ("I smash the lock", "force"),
        ("I show him the way", ""),
        ("I watch the fight", ""),
    ],
)
def test_force_used_on_a_person_is_a_fight(typed, kind):
    assert reading.approach(typed) == kind


@pytest.mark.parametrize(
    ("typed", "edge"),
    [
        ("I stab him from behind", "surprise"),
        ("I take the high ground", "the ground"),
        ("we rush him together", "numbers"),
        ("I kick sand in his eyes", "a good idea"),
        ("I hit him", ""),
    ],
)
def test_advantage_is_noticed_in_what_is_typed(typed, edge):
    assert reading.edge(typed) == edge


def test_a_mine_stays_a_mine_in_the_second_person():
    assert reading.second_person("get my mule out of the mine") == "get your mule out of the mine"


@pytest.mark.parametrize(
    ("question", "fleeting"),
    [
        ("Is anyone watching me?", True),
        ("What is the guard doing?", True),
        ("what can i hear", True),
        ("Is the door locked?", False),
        ("Is there a king?", False),
        ("Is there anything?", False),
        ("Is it a tall building?", False),
    ],
)
def test_some_questions_are_only_about_the_moment(question, fleeting):
    assert reading.of_the_moment(question) == fleeting


@pytest.mark.parametrize("text", ["You're dead.", "You are crushed to death.", "You’re devoured."])
def test_a_death_is_seen_in_the_passive_and_through_a_contraction(text):
    assert reading.grave(text, "you") == "death"
    assert not reading.grave("You're dead tired.", "you")
