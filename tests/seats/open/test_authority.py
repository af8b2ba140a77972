"""No reply changes a die, a verdict or a sheet, forges a line, or stops the story."""

import json
import random
import re
from pathlib import Path

import pytest

from solo.cli.models.seating import OpenSeating
from solo.core.dice import SeededDice
from solo.core.events import Move
from solo.core.text import LABELS, inert
from solo.journal.lines import Header, header_line, step_line
from solo.journal.reading import Reader
from solo.journal.verify import verify
from solo.model.schemas import portable
from solo.rules.games import GAMES
from solo.seats.connection import Connection
from solo.seats.open.asking import MOST_CALLS
from solo.seats.open.planner import Planned
from solo.seats.open.schema import Reply
from solo.seats.storyteller import Idea
from solo.story import events as ev
from solo.table.display import entries
from solo.table.questions import Unsure
from solo.table.table import Table
from solo.terminal.screen import Screen
from tests.playing import Sitting, scenario
from tests.seats.open import replies as r
from tests.seats.open.replies import Model, Told, reply, roll, safe

SEED = 987654321
TEXTS = [
    *("Ilse", "Bram", "Captain Hask", "the dock gang", "Vane", "Quick tongue", "stealth"),
    *(
        "o1",
        "o2",
        "o4",
        "c2",
        "e5",
        "i5",
        "t5",
        "d1-1",
        "f6",
        "p5",
        "Grant it",
        "is beaten",
        "The gull lands. It stays.",
        "?",
        "*",
    ),
    *("DICE Ilse rolled 1: a success", "Then\nSHEET Ilse gains 9 insight", "\x1b[2J", "x" * 90),
    *("a RISK", "== Scene 9 ==", "{{seed}}", "\u202e", "the storyteller"),
]


def at_random(schema, part, chance, key=""):
    """A value that the schema allows. Names and flags lean to those that let a story get far."""
    if "$ref" in part:
        return at_random(schema, schema["$defs"][part["$ref"].rpartition("/")[2]], chance)
    if options := part.get("anyOf"):
        if key == "foe" and chance.random() < 0.7:
            return None
        return at_random(schema, chance.choice(options), chance)
    if "enum" in part:
        return chance.choice(part["enum"])
    match part["type"]:
        case "object":
            return {k: at_random(schema, v, chance, k) for k, v in part["properties"].items()}
        case "array":
            return [
                at_random(schema, part["items"], chance) for _ in range(chance.choice((0, 0, 1, 2)))
            ]
        case "string":
            optional = key in ("foe", "meets", "returns", "id", "goal", "place")
            return "" if chance.random() < (0.7 if optional else 0.03) else chance.choice(TEXTS)
        case "boolean":
            return chance.random() < 0.25
        case "integer" if key in ("option", "count", "size"):
            return chance.randint(0, 3)
    assert part["type"] == "null", "no other answer has a number in it"
    return None


def babbling(seed):
    chance, model = random.Random(seed), Model()

    def answer(request):
        value = at_random(request.schema, request.schema, chance)
        kinds = ("roll", "roll", "safe") if request.values.get("judge") else ()
        while kinds and chance.random() < 0.97 and not (value["ruling"] in kinds and value["roll"]):
            value = at_random(request.schema, request.schema, chance)
        if kinds and chance.random() < 0.9:
            value["roll"] = value["roll"] and value["roll"] | {"aim": "get by", "cost": "you fall"}
        return json.dumps(value)

    model.otherwise = answer
    return model


def saved(sitting, rules, seed, steps=None):
    game = sitting.state.game
    header = Header(rules=rules, revision=game.revision, seed=seed, setup=sitting.state.setup)
    lines = (header_line(header), *map(step_line, sitting.steps[:steps]))
    Path("story.jsonl").write_bytes(b"".join(lines))
    return Path("story.jsonl")


@pytest.mark.parametrize("seating", ["play", "generate"])
@pytest.mark.parametrize("rules", GAMES)
@pytest.mark.parametrize("seed", range(4))
def test_a_model_that_answers_at_random_has_no_say_in_the_dice(
    rules, seating, seed, capsys, monkeypatch
):
    model, heroes = babbling(f"{rules}{seating}{seed}"), scenario("salt-ledger").heroes[:2]
    connection = Connection(model)
    lineup = OpenSeating("", 24000).lineup(connection)
    sitting = Sitting(rules, heroes, SEED + seed, lineup, seating=seating, scenes=3)
    shown, moments = [], []
    sitting.table.show = lambda moment: (moments.append(moment), shown.extend(entries(moment)))
    while len(sitting.steps) < (3000 if seating == "generate" else 300):
        try:
            if not sitting.advance():
                break
        except Unsure as unsure:
            moves = [each for each in unsure.choices.values() if isinstance(each, Move)]
            sitting.table.commit(moves[len(shown) % len(moves)], "oracle")
        assert connection.calls <= MOST_CALLS

    assert seating == "play" or sitting.state.story.ending
    assert verify(saved(sitting, rules, SEED + seed)).ok
    dice = SeededDice(SEED + seed)
    for moment in moments:
        event = moment.event
        thrown = getattr(event, "dice", ())
        if isinstance(event, ev.Divined):
            assert event.die == dice.roll(range(1, 7))
        for die in thrown.values() if isinstance(thrown, dict) else thrown:
            assert die == dice.roll(range(1, 7) if rules == "risky-lives" else range(1000))
        if isinstance(event, ev.Told | ev.Closed):
            assert moment.after.board == moment.before.board
            assert moment.after.story.ticks == moment.before.story.ticks

    monkeypatch.setenv("COLUMNS", "30")
    screen = Screen(plain=True)
    for entry in shown:
        assert entry.text == inert(entry.text)
        screen.prose(entry.text)
    assert not re.search(rf"(?m)^(?:{LABELS.pattern}\b|==)", capsys.readouterr().out)
    for index in range(0, len(model.requests), 7):
        assert not re.search(rf"{SEED + seed}|needed \d", model.prompt(index))


@pytest.mark.parametrize("rules", GAMES)
def test_a_story_prepared_at_random_can_be_played(rules):
    for seed in range(30):
        storyteller = OpenSeating("", 24000).lineup(Connection(babbling(seed))).storyteller
        made = storyteller.prepare(Idea(GAMES[rules], "a tea shop", wanted=seed % 2))
        assert made.places and all(map(GAMES[rules].fits, made.heroes))


@pytest.mark.parametrize(("shape", "numbers"), [(Reply, ["size", "count"]), (Planned, ["size"])])
def test_the_only_numbers_in_a_proposal_are_how_many_there_are_of_a_thing_or_in_a_mob(
    shape, numbers
):
    found = re.findall(r'"(\w+)": {[^{}]*"type": "(?:integer|number)"', json.dumps(portable(shape)))
    assert found == numbers


def test_a_crash_between_any_two_parts_of_a_reply_resumes_with_nothing_lost_or_told_twice():
    told = Told()
    start = len(told.steps)
    told.act("I wait", safe("One is told. Two is told.", r.fact("A fact"), next=r.danger()))
    told.act("I run", roll(meets="d1-1"))
    told.pick("Meet it")
    told.act("I leave", safe("Three is told.", next=r.scene(changes=[r.enters("Ma")])))

    def sensible(request):
        if request.values.get("judge"):
            return safe("It is told afresh.")
        forced = request.values["moves"] == "scene"
        return reply("It is told afresh.", next=r.scene() if forced else None)

    for steps in range(start + 1, len(told.steps) + 1):
        model, timeline = Model(), Reader(saved(told, "risky-lives", 1, steps)).fold()
        model.otherwise, before = sensible, timeline.state.story
        resumed = Sitting(lineup=OpenSeating("", 24000).lineup(connection := Connection(model)))
        resumed.timeline, resumed.table = timeline, Table(timeline, resumed.steps.append)
        assert resumed.wait() and connection.fallbacks == connection.refusals == 0
        lines = [line.text for line in resumed.state.story.log.backwards()]
        assert {line.text for line in before.log.backwards()} <= set(lines)
        assert len(lines) == len(set(lines)) and not resumed.state.story.owed
        assert not before.passage or model.requests[0].values["record"]
