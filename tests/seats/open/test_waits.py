"""What is done so that a player waits less for a capable model."""

import threading

import pytest

from solo.cli.models.seating import OpenSeating
from solo.core.events import Acted
from solo.model.client import Client
from solo.model.request import Endpoint
from solo.seats.connection import Connection
from tests.playing import Sitting
from tests.seats.open.replies import Told, reply, roll, safe


def test_the_aim_and_then_the_cost_are_shown_before_the_rest_of_a_ruling_has_come():
    told, shown = Told(), []
    told.connection.preview = shown.append
    start, harm, rest = roll("*Win* him over.", "He rings the bell.").partition('"harm"')
    with pytest.raises(KeyboardInterrupt):
        told.act("I smile", [start + harm, KeyboardInterrupt(), rest])
    assert shown == ["Win him over.", "Win him over. If you fail: he rings the bell"]


@pytest.mark.parametrize("answer", [safe(), roll().replace('"win him over"', "7")])
def test_nothing_is_shown_early_for_a_ruling_with_no_aim(answer):
    told, shown = Told(), []
    told.connection.preview, told.model.otherwise = shown.append, lambda request: safe()
    told.act("I smile", answer)
    assert shown == []


def seated(server, ahead=True):
    connection = Connection(Client(Endpoint(server.url, "scripted", context=64000)))
    server.script, server.answers["other"] = [reply("A candle is coming up the stair.")], safe()
    sitting = Sitting(lineup=OpenSeating("", 24000, ahead).lineup(connection))
    return sitting, sitting.wait()


def think_and_act(sitting, asked):
    for _ in range(2):
        sitting.lineup.storyteller.think_ahead(sitting.state, asked)
    sitting.make(Acted(who="Ilse", text="I blow it out"))
    sitting.wait()


def test_all_but_the_players_words_and_the_task_are_read_once_while_they_type(server):
    think_and_act(*seated(server))
    _, ahead, real = server.requests
    assert real.prompt.startswith(f"{ahead.prompt}\n\nIlse's player: I blow it out\n\nRule on")
    assert ahead.body["max_tokens"] == 16 and real.prompt.count("I blow it out") == 1


@pytest.mark.parametrize(("ahead", "thinks"), [(False, 0), (True, 2000)])
def test_nothing_is_read_ahead_unless_that_is_free_and_quick(server, ahead, thinks):
    sitting, asked = seated(server, ahead)
    sitting.lineup.connection.client.quirks.allowance = thinks
    think_and_act(sitting, asked)
    assert len(server.requests) == 2


def test_a_turn_waits_for_the_reading_and_is_none_the_worse_if_that_fails(server):
    sitting, asked = seated(server)
    overtaken = threading.Event()

    def fail(to):
        overtaken.wait(0.2)
        failed.append(overtaken.is_set())
        to.error(500, "Out of memory.")

    failed, server.script = [], [fail, lambda to: overtaken.set() or to.say(safe("It goes out."))]
    think_and_act(sitting, asked)
    assert failed == [False] and not sitting.lineup.connection.fallbacks
    assert sitting.state.story.log.lines[-1].text == "It goes out."
