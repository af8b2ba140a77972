"""Every throw of Risky Lives, against an enumeration that shares no code with the game."""

from fractions import Fraction
from itertools import product

import pytest

from solo.core.events import Settled
from solo.rules.risky_lives import events as ev
from solo.rules.risky_lives.game import GAME
from solo.rules.risky_lives.rolls import Attempt, contest, contest_odds
from tests.playing import solo
from tests.rules.tables import Faces, risky

FACES = (1, 2, 3, 4, 5, 6)
VALUES = (1, 2, 3, 4, 5)
MIXES = [
    # going, second die, blunder held, dice thrown, insight spent
    ("with", False, False, 1, 0),
    ("with", True, False, 2, 1),
    ("with", False, True, 2, 0),
    ("with", True, True, 1, 1),
    ("against", False, False, 1, 1),
    ("against", False, True, 2, 1),
]
CONTESTS = """\
5-26-5 5-21-10 5-16-15 5-11-20 5-6-25
10-21-5 9-18-9 8-15-13 7-11-18 6-7-23
15-16-5 13-15-8 11-14-11 9-12-15 7-9-20
20-11-5 18-11-7 15-12-9 12-12-12 9-11-16
25-6-5 23-7-6 20-9-7 16-11-9 12-12-12"""


def naive_result(value, going, die):
    if die == value:
        return "rousing"
    if (going == "with" and die < value) or (going == "against" and die > value):
        return "success"
    return "miss"


def naive_kept(value, going, blunder, dice):
    """The faces from best to worst: the number itself, then from the safe end."""
    order = FACES if going == "with" else FACES[::-1]
    best_first = [value, *(face for face in order if face != value)]
    return next(face for face in (best_first[::-1] if blunder else best_first) if face in dice)


def naive_contest(mine, theirs):
    results = naive_result(*mine), naive_result(*theirs)
    if results == ("success", "success"):
        lead = abs(mine[0] - mine[2]) - abs(theirs[0] - theirs[2])
        return "win" if lead > 1 else "lose" if lead < -1 else "close"
    if results[0] == results[1]:
        return "close"
    return "win" if results[0] == "rousing" or results[1] == "miss" else "lose"


@pytest.mark.parametrize(("going", "edge", "blunder", "thrown", "price"), MIXES)
def test_every_throw_for_every_value_and_token_mix(going, edge, blunder, thrown, price):
    for value in VALUES:
        scene = risky(characteristics={"Nerve": value}, insight=3, blunder=2 * blunder)
        scene.pose(fits=("Nerve",))
        declared = ev.Declared(who="Ilse", going=going, edge=edge)
        successes = 0
        for faces in product(FACES, repeat=thrown):
            dice, board = Faces(*faces), scene.state.board
            events = GAME.decide(board, declared, dice)
            kept = naive_kept(value, going, blunder, faces)
            result = naive_result(value, going, kept)
            assert (events[0].dice, events[0].kept, events[0].result) == (faces, kept, result)
            assert dice.kinds == {range(1, 7)}

            for event in events:
                board = board.after(event)
            choice = edge and len({naive_result(value, going, face) for face in faces}) == 2
            assert (board.open is not None) == (choice or result == "miss")
            if choice:
                for event in (rest := GAME.decide(board, ev.Accepted(who="Ilse"), dice)):
                    board = board.after(event)
                events = [*events, *rest]
            verdicts = [event.verdict for event in events if isinstance(event, Settled)]
            assert verdicts == ([] if result == "miss" else ["success"])
            sheet = board.sheets["Ilse"]
            assert (sheet.insight, sheet.blunder) == (3 - price + (result == "rousing"), blunder)
            successes += result != "miss"
        [shown] = [option.odds for option in scene.menu.options if option.move == declared]
        assert shown == Fraction(successes, 6**thrown)


@pytest.mark.parametrize("value", VALUES)
def test_the_odds_are_those_of_the_formulas(value):
    along, against = Fraction(value, 6), Fraction(7 - value, 6)
    expected = {
        Attempt(value): (along, Fraction(1, 6)),
        Attempt(value, "against"): (against, Fraction(1, 6)),
        Attempt(value, edge=True): (1 - (1 - along) ** 2, Fraction(11, 36)),
        Attempt(value, blunder=True): (along**2, Fraction(1, 36)),
        Attempt(value, "against", blunder=True): (against**2, Fraction(1, 36)),
    }
    assert {a: (a.odds("success", "rousing"), a.odds("rousing")) for a in expected} == expected


def test_every_pair_of_dice_in_a_contest():
    sides = list(product(VALUES, ("with", "against"), FACES))
    for mine, theirs in product(sides, sides):
        played = contest(Attempt(*mine[:2]), mine[2], Attempt(*theirs[:2]), theirs[2])
        assert played == naive_contest(mine, theirs), (mine, theirs)


@pytest.mark.parametrize(("going", "edge", "blunder", "thrown", "_"), MIXES)
def test_contest_odds_allow_for_the_tokens_on_both_sides(going, edge, blunder, thrown, _):
    ends = [
        naive_contest(
            (3, going, naive_kept(3, going, blunder, mine)),
            (4, "with", naive_kept(4, "with", True, theirs)),
        )
        for mine in product(FACES, repeat=thrown)
        for theirs in product(FACES, repeat=2)
    ]
    assert contest_odds(Attempt(3, going, edge, blunder), Attempt(4, blunder=True)) == {
        end: Fraction(ends.count(end), len(ends)) for end in ("win", "close", "lose")
    }


def test_solo_odds_prints_the_exact_tables():
    lines = [" ".join(line.split()) for line in solo("odds").out.splitlines()]
    assert "with 6/36 17% 12/36 33% 18/36 50% 24/36 67% 30/36 83% 6/36 17%" in lines
    assert "against 36/36 100% 30/36 83% 24/36 67% 18/36 50% 12/36 33% 6/36 17%" in lines
    for value, row in enumerate(CONTESTS.splitlines(), 1):
        assert f"{value} {row}" in lines
    assert lines[-3:] == [
        "keep the higher of two 3/4 75% 19/100 19%",
        "one roll 1/2 50% 1/10 10%",
        "keep the lower of two 1/4 25% 1/100 1%",
    ]
