import pytest

from solo.core import events as shared
from solo.core.errors import Refusal
from solo.core.events import Throw
from solo.story import events as ev
from solo.table.questions import Record
from tests.playing import Sitting


@pytest.fixture
def sitting():
    sitting = Sitting()
    sitting.wait()
    return sitting


def act(sitting, text):
    sitting.make(shared.Acted(who="Ilse", text=text))
    return sitting.wait()


def roll(sitting, die):
    sitting.make(act(sitting, "I sneak out").options[0].move, dice=[die])
    return sitting.wait()


def test_undo_restores_everything_memory_included(sitting):
    before = sitting.state
    act(sitting, "I pick up the brass pass")
    assert sitting.state.story.carried == ("the brass pass",)
    sitting.make(sitting.timeline.undo())
    assert sitting.state == before


def test_undo_goes_back_to_the_choice_after_a_roll_and_no_further(sitting):
    menu = roll(sitting, 6)
    sitting.make(menu.options[1].move)
    sitting.wait()
    sitting.make(sitting.timeline.undo())
    assert sitting.wait() == menu
    with pytest.raises(Refusal, match="as far as the last roll"):
        sitting.timeline.undo()
    with pytest.raises(Refusal, match="past a die"):
        sitting.make(ev.Rewound(why="undo", to=2))


def test_a_retelling_has_other_words_and_the_same_dice(sitting):
    roll(sitting, 1)
    first, board = sitting.seen(ev.Told)[0], sitting.state.board.sheets
    sitting.make(sitting.timeline.retell())
    told = len(sitting.seen(ev.Told))
    sitting.wait()
    assert sitting.seen(ev.Told)[told] != first
    assert len(sitting.seen(Throw)) == 1 and sitting.state.board.sheets == board
    assert first.text not in [line.text for line in sitting.state.story.log.lines]


def test_backing_out_and_undoing_do_not_move_the_dice():
    def first_die(dither):
        sitting = Sitting(seed=9)
        sitting.wait()
        if dither:
            sitting.make(act(sitting, "I leap out").options[-1].move)
            sitting.make(sitting.timeline.undo())
            sitting.make(sitting.timeline.undo())
        return sitting.make(act(sitting, "I sneak out").options[0].move)[0].dice

    assert first_die(dither=True) == first_die(dither=False)


def test_a_move_out_of_turn_is_refused_and_changes_nothing(sitting):
    act(sitting, "I sneak out")
    before, steps = sitting.state, len(sitting.steps)
    for move in (
        shared.Acted(who="Ilse", text="I win"),
        shared.SceneEnded(),
        ev.Told(text="You win."),
    ):
        with pytest.raises(Refusal):
            sitting.make(move)
    assert sitting.state is before and len(sitting.steps) == steps


def test_a_step_that_cannot_be_written_is_neither_applied_nor_shown(sitting):
    def full(step):
        raise OSError("full")

    before, shown = sitting.state, len(sitting.events)
    sitting.table.record = full
    with pytest.raises(OSError, match="full"):
        sitting.make(shared.Acted(who="Ilse", text="I wait"))
    assert sitting.state is before and len(sitting.events) == shown


def test_a_passage_left_open_is_closed_and_not_told_again(sitting):
    sitting.make(shared.Acted(who="Ilse", text="I hum"))
    sitting.advance()
    sitting.make(ev.Told(text="The tune is thin."))
    assert sitting.state.next() == Record()
    sitting.advance()
    assert sitting.events[-1] == ev.Closed()
