"""What this game supplies to the table."""

from pathlib import Path

from solo.core.events import vocabulary
from solo.core.game import Ask, Game
from solo.rules.five_hundred import between, events, menus, referee, report
from solo.rules.five_hundred.board import Board

GAME = Game(
    name="five-hundred",
    title="Five Hundred",
    blurb="competent heroes, few rolls, and failures that you write yourself",
    revision=3,
    events=vocabulary(events),
    creation=(
        Ask("specialties", "broad things they are good at, such as healing or deceit", 2),
        Ask(
            "weaknesses",
            "broad things they are bad at, one fewer than the specialties",
            1,
            flaws=True,
        ),
    ),
    board=Board,
    question=menus.question,
    decide=referee.decide,
    commands=menus.COMMANDS,
    describe=report.describe,
    rolls=report.rolls,
    marks=report.marks,
    odds=report.odds,
    guide=Path(__file__).with_name("guide.md"),
    trainings=between.trainings,
    training_rule=between.RULE,
    competent=True,
    features=frozenset(("advantage", "aid", "appeals", "foe attacks", "maiming", "weak points")),
)
