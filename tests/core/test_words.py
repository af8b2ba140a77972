import pytest
from hypothesis import given
from hypothesis import strategies as st

from solo.core.dice import Draws, SeededDice
from solo.core.english import is_question
from solo.core.text import inert, pick_name, sentences, split_sentences
from tests.playing import hero


def test_the_dice_of_a_seed_never_change():
    dice = SeededDice(7)
    assert [dice.roll(range(1, 7)) for _ in range(8)] == [5, 3, 6, 3, 3, 4, 1, 3]


def test_a_die_depends_only_on_the_seed_and_its_place():
    dice = SeededDice(3)
    fifth = [dice.roll(range(1000)) for _ in range(5)][-1]
    assert SeededDice(3, thrown=4).roll(range(1000)) == fifth


def test_every_face_comes_up_about_as_often():
    dice = SeededDice(1)
    faces = [dice.roll(range(1, 7)) for _ in range(6000)]
    assert all(900 < faces.count(face) < 1100 for face in range(1, 7))


def test_a_draw_is_the_same_however_many_came_before():
    draws = Draws.of(5)
    first = draws.at(1, 2).pick("threat", range(1000))
    draws.pick("other", range(1000))
    assert (
        draws.at(1, 2).pick("threat", range(1000))
        == first
        != draws.at(1, 3).pick("threat", range(1000))
    )


@given(st.text(st.characters() | st.sampled_from("\x1b[]0m\x07\n")))
def test_inert_text_is_one_line_that_no_terminal_obeys(text):
    once = inert(text)
    assert len(once.splitlines()) <= 1 and not {"\x1b", "\x07", "\x9b"} & set(once)
    assert inert(once) == once


@given(st.text('Ab ."!?”“'))
def test_splitting_sentences_loses_nothing(text):
    done, rest = split_sentences(text)
    assert "".join((*done, rest)).replace(" ", "") == text.replace(" ", "")


def test_speech_and_titles_do_not_end_a_sentence():
    text = 'Dr. Vane nods. "Go. Now," she says. It rains.'
    assert sentences(text) == ["Dr. Vane nods.", '"Go. Now," she says.', "It rains."]


@pytest.mark.parametrize(
    ("text", "asks"),
    [
        ("is the door locked?", True),
        ("how many are there", True),
        ("I open the door", False),
        ("how hard can it be? Up I go", False),
        ("do a somersault", False),
    ],
)
def test_a_question_is_told_from_an_action(text, asks):
    assert is_question(text) == asks


def test_part_of_a_name_will_do_unless_it_is_part_of_two():
    names = ["Captain Hask", "Captain Orr", "Wren"]
    assert [pick_name(typed, names) for typed in ("hask", "captain", "WREN")] == [
        "Captain Hask",
        None,
        "Wren",
    ]


def test_a_misspelt_key_is_refused_even_with_no_value():
    with pytest.raises(ValueError, match="concpet"):
        hero(concpet=None, characteristics=["Wit"])
    assert hero(concept=None, specialties=None, characteristics=["Wit"]).traits == {
        "characteristics": {"Wit": None}
    }
