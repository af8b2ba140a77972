"""What this game supplies to the table."""

from pathlib import Path

from solo.core.events import vocabulary
from solo.core.game import Ask, Game
from solo.rules.risky_lives import between, events, menus, referee, report
from solo.rules.risky_lives.board import Board

GAME = Game(
    name="risky-lives",
    title="Risky Lives",
    blurb="one six-sided die; a miss can be bought, at a price",
    revision=3,
    events=vocabulary(events),
    creation=(Ask("characteristics", "up to seven traits, powers or treasured things", 4),),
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
    rewarded=between.rewarded,
)
