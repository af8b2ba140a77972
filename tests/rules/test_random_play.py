"""Random legal play in every seating: the sheets stay lawful, and there is always a way on."""

from contextlib import suppress
from random import Random

import pytest
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule, run_state_machine_as_test

from solo.core import events as shared
from solo.core.errors import Refusal
from solo.core.questions import Blank, Choose, matches
from solo.rules.five_hundred import events as five
from solo.rules.risky_lives import events as risky
from solo.story import events as story
from solo.table import legality
from solo.table.questions import Act, Direct, Judge, Unsure
from solo.table.timeline import Timeline
from tests.playing import Sitting
from tests.rules.tables import CLERK, GANG, REEVE, ilse, mylenia

SEATINGS = {
    "solo": ("play", 1),
    "party": ("play", 2),
    "no_human_hero": ("generate", 3),
    "human_storyteller": ("practise", 2),
}
SEEDS = st.integers(0, 2**32)


class Play(RuleBasedStateMachine):
    @initialize(seed=SEEDS)
    def sit_down(self, seed):
        seating, size = SEATINGS[self.seating]
        heroes = [self.hero(name, Random(seed)) for name in ("Ana", "Bo", "Cy")[:size]]
        self.sitting = Sitting(self.game, heroes, seed, seating=seating, scenes=40)
        while isinstance(self.state.next(), shared.Move):
            self.sitting.advance()

    @property
    def state(self):
        return self.sitting.state

    @rule(seed=SEEDS)
    def play_on(self, seed):
        random = Random(seed)
        for _ in range(15):
            before = self.state
            if (asked := before.next()) is None:
                assert before.story.ending
                return
            commands = [] if isinstance(asked, shared.Move) else self.commands()
            self.refuse_a_stray_move(random, commands)
            if commands and random.random() < 0.15:
                self.sitting.make(worded(random.choice(commands)))
            else:
                self.answer(asked, random)
            assert self.state is not before
            for name in (hero.name for hero in before.story.heroes):
                self.check(before.board.sheets[name], self.state.board.sheets[name])
            assert not (tried := self.state.board.proposition) or tried.who in self.state.present

    def commands(self):
        moves = []
        free = self.state.due() is None or self.state.board.proposition
        for command in self.state.game.commands if self.state.story.scene.open else ():
            for hero in self.state.story.heroes if free or command.storyteller else ():
                with suppress(Refusal):
                    options = legality.offers(self.state, command, hero.name)
                    assert options, f"/{command.name} offers nothing, and does not say why"
                    moves += [option.move for option in options]
        return moves

    def answer(self, asked, random):
        make, state = self.sitting.make, self.state
        match asked:
            case Choose():
                moves = [option.move for option in asked.options]
                make(worded(random.choice(moves + [asked.blank] * bool(asked.blank))))
            case Judge(acted=acted) if acted.who in state.present and random.random() < 0.8:
                make(shared.Posed(proposition=self.proposition(acted, random)))
            case Judge(acted=acted):
                make(shared.Allowed(who=acted.who))
            case Act(who=who) if random.random() < 0.8:
                make(shared.Acted(who=who, text=f"I try plan {state.choices}."))
            case Act() | Direct() if state.human_storyteller:
                foe = random.choice((CLERK, GANG, REEVE))
                moves = [story.Summoned(foe=foe), story.Told(text="Rain.")] * 2
                moves += [shared.SceneEnded(pursued=random.random() < 0.5)]
                moves += [shared.Withdrew(name=name) for name in state.story.scene.foes]
                moves += [
                    shared.Menaced(who=n, text="a fall", fatal=True) for n in state.present[:1]
                ]
                make(random.choice(moves))
            case _:
                try:
                    self.sitting.advance()
                except Unsure as unsure:
                    make(worded(random.choice([*unsure.choices.values(), unsure.guess])))

    def proposition(self, acted, random):
        traits, scene = self.state.board.view(acted.who).traits, self.state.story.scene
        foe = random.choice(("", *scene.foes))
        return shared.Proposition(
            who=acted.who,
            action=acted.text,
            goal="get by",
            cost="it goes badly",
            harm=random.random() < 0.8,
            fits=tuple(random.sample(traits, random.randrange(2))),
            foe=foe,
            attack=bool(foe),
            exploits=random.random() < 0.1,
            aimed=scene.threat is not None,
        )

    def refuse_a_stray_move(self, random, commands):
        state, steps, due = self.state, len(self.sitting.steps), self.state.due()
        move = random.choice(self.strays(random.choice(("Ana", "Bo", "Nobody"))))
        listed = isinstance(due, Choose) and due.allows(move)
        if listed or state.story.passage or any(matches(offer, move) for offer in commands):
            return
        if isinstance(state.next(), shared.Move):
            return
        with pytest.raises(Refusal):
            self.sitting.make(move)
        assert (self.state is state, len(self.sitting.steps)) == (True, steps)

    def teardown(self):
        """The same moves give the same dice: no refusal has left a trace."""
        if sitting := getattr(self, "sitting", None):
            again = Timeline(self.state.game, self.state.setup, sitting.timeline.seed)
            for step in sitting.steps:
                assert again.derive(step.move, step.by) == step
                for moment in again.apply(step):
                    self.state.game.describe(moment.event, moment.after.board)


def worded(move):
    return move.filled("the tide turns") if isinstance(move, Blank) else move


class RiskyLives(Play):
    game = "risky-lives"

    def hero(self, name, random):
        frail = {"Nerve": random.randint(1, 2), "Wits": random.choice((1, 2, None))}
        return ilse(name, characteristics=frail, insight=random.randrange(5), blunder=1)

    def strays(self, who):
        plain = risky.Accepted, risky.Bought, risky.Swapped, risky.Discarded, risky.Harmed
        named = risky.Rested, risky.Trained, risky.Picked
        return [
            *(move(who=who) for move in (*plain, risky.Objected, shared.BackedOut)),
            *(move(who=who, characteristic="Nerve") for move in named),
            *(risky.Declared(who=who, going=going, edge=True) for going in ("with", "against")),
            risky.Voted(who=who, change=True),
        ]

    def check(self, was, now):
        assert min(now.insight, now.blunder) >= 0
        assert abs(now.blunder - was.blunder) <= 1
        assert now == was or not was.retired
        for old, new in zip(was.characteristics, now.characteristics, strict=True):
            assert 0 <= new.value <= new.maximum <= 5
            assert abs(new.value - old.value) <= 1
            assert new.value or not now.present
            assert new.maximum == old.maximum or was.absence.why == "training"
        assert not now.absence or now.absence.until > self.state.story.scene.number


class FiveHundred(Play):
    game = "five-hundred"

    def hero(self, name, random):
        return mylenia(name, strikes=random.randrange(4))

    def strays(self, who):
        plain = (
            five.Declared,
            five.Disputed,
            five.Stood,
            five.ChoseToFail,
            five.Failed,
            five.Smitten,
        )
        return [
            *(move(who=who) for move in plain),
            five.Aided(who=who, whom="Ana"),
            five.Consented(who=who, yes=True),
            five.Concluded(name=REEVE.name, beaten=True),
            five.Overruled(text="I say so"),
            five.Ruled(granted=True),
        ]

    def check(self, was, now):
        step = self.sitting.steps[-1]
        assert 0 <= now.strikes <= min(4, was.strikes + 1)
        assert now.strikes < 4 or not now.present
        if (now.dead, now.scars) != (was.dead, was.scars):
            assert step.move == five.Consented(who=now.name, yes=True)
        assert sum(len(e.dice) for e in step.events if isinstance(e, five.Rolled)) <= 2
        if self.state.story.scene.open:
            assert set(self.state.board.foes) == set(self.state.story.scene.foes)


@pytest.mark.parametrize("seating", SEATINGS)
@pytest.mark.parametrize("game", [RiskyLives, FiveHundred])
def test_random_play_keeps_the_rules_and_never_reaches_a_dead_end(game, seating):
    run_state_machine_as_test(
        type(game.__name__, (game,), {"seating": seating}),
        settings=settings(max_examples=4, stateful_step_count=12, phases=[Phase.generate]),
    )
