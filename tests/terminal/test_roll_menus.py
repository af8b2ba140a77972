"""Words typed at a roll's menu, before any die is seen."""

import pytest

from tests.model.faults import play


def shown(*typed, rules="risky-lives"):
    return play("--model", "none", "--rules", rules, typed=["I sneak out", *typed])


def test_a_traits_name_takes_the_plainest_option_that_has_it():
    assert "DICE Ilse goes with Light feet" in shown("light feet")


@pytest.mark.parametrize("typed", [["lockpicks"], ["cant i use my lockpicks?", "1"]])
def test_another_traits_name_changes_the_trait_and_rolls_nothing(typed):
    out = shown(*typed)
    assert "Go with Lockpicks" in out and "DICE" not in out


@pytest.mark.parametrize("rules", ["risky-lives", "five-hundred"])
def test_a_new_action_takes_the_place_of_the_old_one(rules):
    out = shown("I look at the grate", rules=rules)
    assert "takes the place of the roll" in out and "DICE" not in out and out.count("choose>") == 1


def test_a_slip_leaves_the_roll_as_it_was():
    assert "DICE" in shown("hmm", "1")
