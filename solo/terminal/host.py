"""The person as the storyteller: plain text is narration, and rulings are short commands."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from itertools import takewhile
from typing import get_args

from solo.core import characters
from solo.core import events as shared
from solo.core.english import keywords, mentions
from solo.core.errors import Refusal
from solo.core.events import Move
from solo.core.questions import Suggest
from solo.core.stakes import Forfeit
from solo.core.text import as_clause, asides, listed, pick_name, words
from solo.seats.oracle import journeys, reading, staking
from solo.seats.oracle.aims import as_theirs
from solo.seats.oracle.pacing import pace
from solo.seats.oracle.questions import answer_given
from solo.seats.oracle.ruling import Ruling, Stakes
from solo.story import events as ev
from solo.story import stakes
from solo.story.changes import Changes
from solo.story.story import Passage
from solo.table import upkeep
from solo.table.questions import Judge, Pace, Question
from solo.table.state import State
from solo.table.table import Answers
from solo.terminal import coaching, menus
from solo.terminal.again import again
from solo.terminal.commands import COMMON, of_the_game
from solo.terminal.desk import Desk, Slash
from solo.terminal.person import KeyboardSeat

_TO_THE_COACH = (
    r"(?i)(?:how|what|when|should|can|could|do|is|am)\b[^\"“]*\b(?:I|my)\b[^\"“]*\?|"
    r"(?:\w+ )?coach[,:].*"
)


class Host(KeyboardSeat):
    def __init__(self, desk: Desk, play_a_turn: Callable[[Desk], bool] | None) -> None:
        """With no `play_a_turn`, this is a turn that is being played again."""
        own = of_the_game(each for each in desk.state.game.commands if each.storyteller)
        super().__init__(desk, (*_COMMANDS, *own, *COMMON))
        self._briefed = 0 if play_a_turn else desk.state.story.scene.number
        if play_a_turn:
            summary = "Play a turn again, and compare the two tries"
            self.commands = (
                *self.commands,
                Slash("again", "[TURN]", summary, partial(again, play_a_turn)),
            )

    def answer(self, state: State, question: Question) -> Answers:
        if isinstance(question, Pace):
            yield pace(state), "oracle"
        else:
            yield from super().answer(state, question)

    def pose(self, state: State, question: Question) -> None:
        if self._briefed != state.story.scene.number:
            coaching.brief(self.desk, whole=not self._briefed)
            self._briefed = state.story.scene.number
        self.desk.screen.hint(coaching.cue(state, question))

    def hear(self, state: State, question: Question, line: str) -> Iterator[Move]:
        to_the_coach, rest = asides(line)
        if state.story.ending or (not to_the_coach and self._is_for_the_coach(line)):
            to_the_coach, rest = line, ""
        if to_the_coach:
            coaching.ask_the_coach(self.desk, to_the_coach)
            yield from self.hear(state, question, rest) if words(rest) else ()
        elif not words(line):
            if not isinstance(question, Passage):
                raise Refusal(coaching.cue(state, question))
            yield ev.Closed()
        elif isinstance(question, Suggest):
            text = as_clause(re.sub(r"(?i)^(?:\.+\s*)?but\s+(?=\w)", "", line))
            lost = _forfeit(self.desk) if question.harm is None else None
            harm, staked = bool(lost and lost.kind == "harm"), question.proposition.forfeit
            yield shared.Suggested(text=text, forfeit=lost if staked else None, harm=harm)
        else:
            if isinstance(question, Judge):
                yield shared.Allowed(who=question.acted.who)
            yield from _narrate(self.desk, line)

    def _is_for_the_coach(self, line: str) -> bool:
        """What the players have heard cannot be unsaid, so a question of one's own is checked."""
        if not re.fullmatch(_TO_THE_COACH, line):
            return False
        choices = [("The coach", "the players do not hear it"), ("The players", "")]
        return not menus.pick(self.desk.keyboard, "Who is that for?", choices, passable=True)


def _narrate(desk: Desk, text: str) -> Iterator[Move]:
    """Lasting harm to a hero is the one thing for which play is stopped."""
    story = desk.state.story
    yield ev.Told(text=text)
    changes = Changes(story)
    for person in story.scenario.people if desk.state.setup.notes else ():
        if keywords(person.name) <= keywords(text):
            changes.whereabouts[changes.member(person).id] = "here"
    changes.put(*answer_given(story, [text]))
    yield changes.closed([text])
    you = story.owed.who if story.owed else ""
    for hero in story.heroes:
        harm = reading.grave(text, hero.name) or (hero.name == you and reading.grave(text, "you"))
        if harm and not desk.state.board.view(hero.name).gone:
            yield shared.Menaced(who=hero.name, text=text, fatal=harm == "death", told=True)
            return


def _forfeit(desk: Desk) -> Forfeit:
    """One question, whose answer also says what the engine will take."""
    story = desk.state.story
    options = {
        "No": stakes.forfeit(story, "loose end"),
        "Yes": Forfeit(kind="harm", shown="a hurt"),
    }
    here = (
        story.world.cast[name].id for name in story.scene.people[:3] if name in story.world.cast
    )
    others = (
        stakes.forfeit(story, "time"),
        stakes.forfeit(story, "plan"),
        *(stakes.forfeit(story, "regard", key) for key in here),
    )
    for each in () if desk.state.setup.drill else others:
        if each.kind != "loose end":
            options[f"No, but {'it costs ' * (each.kind == 'time')}{each.shown}"] = each
    labels = [(label, "it comes back later in the story" * (label == "No")) for label in options]
    index = menus.pick(desk.keyboard, "Does that hurt the hero?", labels)
    return list(options.values())[index or 0]


def _pending(desk: Desk) -> shared.Acted:
    if not isinstance(question := desk.state.due(), Judge):
        raise Refusal("No player is waiting for a ruling. Describe something, and let one act.")
    return question.acted


def _to_roll_for(desk: Desk, hero: str) -> shared.Acted:
    """The action that waits or, if none does, one of those since the last roll.

    It is that of the `hero`, or of whoever a player has since spoken up for, or else the latest.
    """
    latest = (each.event for each in reversed(desk.state.happened))
    events = list(takewhile(lambda event: not isinstance(event, shared.Settled), latest))
    acts = [event for event in events if isinstance(event, shared.Acted)]
    if desk.state.due() or not acts:
        return _pending(desk)
    spoke = next(e for e in events if isinstance(e, ev.Interjected | shared.Acted))
    plea = spoke.text if isinstance(spoke, ev.Interjected) else ""
    meant = (hero, *(each.who for each in acts if mentions(plea, each.who)), spoke.who)
    return next((each for who in meant for each in acts if each.who == who), acts[0])


def _roll(desk: Desk, cost: str) -> Iterator[Move]:
    state = desk.state
    hero = next((name for name in state.present if words(name) == words(cost)), "")
    acted, cost = _to_roll_for(desk, hero), "" if hero else cost
    cost = as_clause(cost or menus.ask(desk.keyboard, f"What happens if {acted.who} fails?"))
    lost, ruling = _forfeit(desk) if cost else None, Ruling(state, acted.but(insists=True))
    goal, harm = as_theirs(ruling.proposition().goal), bool(lost and lost.kind == "harm")
    posed = ruling.proposition(Stakes(goal, cost or "the storyteller has not said", harm))
    if lost and not state.setup.drill:
        posed = posed.but(prize=staking.prize(ruling, posed), forfeit=lost)
    yield shared.Posed(proposition=posed.but(stated=bool(cost), advantage="", repeats=False))


def _waive(desk: Desk, text: str) -> Iterator[Move]:
    yield shared.Allowed(who=_pending(desk).who)
    yield from _narrate(desk, text) if text else ()


def _foe(desk: Desk, rest: str) -> Iterator[Move]:
    story, ranks = desk.state.story, get_args(get_args(characters.Rank)[0])
    rank = next((word for word in words(rest) if word in ranks), "")
    name = re.sub(rf"(?i)\b{rank}\b", "", rest, count=1).strip(" ,")
    known = list(dict.fromkeys((*(p.name for p in story.scenario.people), *story.world.cast)))
    others = f", or {listed(known, 'or')}" if known else ""
    name = name or menus.ask(desk.keyboard, f"Who? Anyone new{others}.")
    if not words(name):
        return
    if found := pick_name(name, known):
        foe = story.person(found)
    else:
        about = ("one weak foe", "several acting as one", "a named and dangerous opponent")
        rank = (
            rank
            or ranks[
                menus.pick(desk.keyboard, "What kind?", [*zip(ranks, about, strict=True)]) or 0
            ]
        )
        foe = characters.Person(name=name)
    foe = foe.but(rank=rank or foe.rank)
    if foe.rank == "major" and not foe.beaten_by:
        good = menus.ask(desk.keyboard, "What are they good at?")
        way = menus.ask(desk.keyboard, "How can they be beaten?")
        learnt = {"good_at": (good,) if good else (), "beaten_by": way or "wear them down"}
        foe = characters.Person.model_validate(dict(foe) | learnt)
    yield ev.Summoned(foe=foe)


def _scene(desk: Desk, place: str) -> Iterator[Move]:
    """The next scene is where the person says, or else where the party was last said to go."""
    state = desk.state
    names = [each.name for each in state.story.scenario.all_places]
    yield shared.SceneEnded()
    to = (pick_name(place, names) or place[:80]) if words(place) else journeys.last_heading(state)
    if to:
        yield ev.Travelled(to=to)


def _withdraw(desk: Desk, name: str) -> Iterator[Move]:
    foes = desk.state.story.scene.foes
    if not (foe := pick_name(name, foes) if name else "".join(foes[-1:])):
        raise Refusal(f"The foes here: {listed(foes) or 'none'}.")
    yield shared.Withdrew(name=foe)


_COMMANDS = (
    Slash("roll", "[COST]", "Call a roll for the action, and say what failure costs", _roll),
    Slash("waive", "[NARRATION]", "Rule that the action needs no roll", _waive),
    Slash("foe", "[NAME] [KIND]", "Bring in a minor, a mob or a major foe", _foe),
    Slash("withdraw", "[FOE]", "Have a foe leave", _withdraw),
    Slash("coach", "QUESTION", "Ask the coach, unheard by the players", coaching.ask_the_coach),
    Slash("hint", "", "Suggest a next move", coaching.hint),
    Slash("brief", "", "Show your notes again", lambda desk, _: coaching.brief(desk, whole=True)),
    Slash("scene", "[PLACE]", "End the scene, and get its debrief", _scene),
    Slash("end", "", "End the session, and get its debrief", lambda d, _: [upkeep.ending(d.state)]),
)
