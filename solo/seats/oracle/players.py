"""The heroes that no person plays. Temperament picks moves; `Intentions` words them."""

from collections.abc import Callable, Iterator

from solo.core.characters import Hero, Style
from solo.core.errors import Refusal
from solo.core.events import Acted, Author, Joined, Move
from solo.core.questions import Blank, Choose, Habit, Option
from solo.seats.oracle.intentions import Intentions
from solo.seats.oracle.phrases import phrase
from solo.story.events import Passed, Slain
from solo.table import legality, upkeep
from solo.table.questions import Act, Question, Recruit
from solo.table.setup import Cue
from solo.table.state import State
from solo.table.table import Answers

_USUAL: dict[Habit, int] = {
    "usual": 60,
    "bold": 36,
    "wary": 30,
    "contrary": 3,
    "dramatic": 2,
    "rare": 1,
}
_LEANINGS: dict[Style, dict[Habit, int]] = {
    "reckless": {"bold": 90, "wary": 12, "dramatic": 4},
    "cautious": {"bold": 15, "wary": 75},
    "lawyer": {"contrary": 14},
    "quiet": {"contrary": 1, "wary": 45},
    "showy": {"dramatic": 6, "bold": 54, "wary": 15},
}
_PASSES: dict[Style, int] = {"showy": 0, "reckless": 15, "quiet": 60}
"""The chance in a hundred of leaving a turn to the others."""


class Players:
    def __init__(self, intentions: Callable[[State, Hero], Intentions] = Intentions) -> None:
        self.intentions = intentions

    def answer(self, state: State, question: Question) -> Answers:
        match question:
            case Act(who=who):
                yield from self._act(state, state.story.hero(who))
            case Choose():
                yield self._choose(state, question)
            case Recruit():
                yield next(newcomers(state), upkeep.ending(state)), "oracle"

    def _choose(self, state: State, menu: Choose) -> tuple[Move, Author]:
        if interjection := _interjection(state, menu):
            return self._take(state, *interjection)
        words = self.intentions(state, state.story.hero(menu.who))
        if not state.setup.drill and (own := words.choosing(menu)):
            return self._take(state, menu.who, own, "model")
        return self._take(state, menu.who, _by_habit(state, menu))

    def _act(self, state: State, hero: Hero) -> Answers:
        scene, draws, who = state.story.scene, state.now.at(hero.name), hero.name
        words = self.intentions(state, hero)
        if protest := words.protest():
            yield protest, "oracle"
            return
        if state.setup.drill and state.setup.drill.cues:
            cue = next_cue(state)
            mine = cue and cue.who == who
            yield (Acted(who=who, text=cue.text) if cue and mine else Passed(who=who)), "oracle"
            return
        if option := _whim(state, who):
            yield self._take(state, who, option)
            return
        if (
            scene.beaten
            and not (scene.threat or scene.climax)
            and draws.chance("finish", words.ruthless)
        ):
            if state.human_storyteller:
                yield Acted(who=who, text=phrase(state, "finish", thing=scene.beaten[-1])), "oracle"
            yield Slain(who=who, name=scene.beaten[-1]), "oracle"
        else:
            yield words.move(_passes(state, hero))

    def _take(
        self, state: State, who: str, option: Option, by: Author = "oracle"
    ) -> tuple[Move, Author]:
        if not isinstance(option.move, Blank):
            return option.move, by
        text, by = self.intentions(state, state.story.hero(who)).filling(option.move)
        return option.move.filled(text), by


def newcomers(state: State) -> Iterator[Joined]:
    """The scenario's heroes who could take over the story."""
    taken = {*(hero.name for hero in state.story.heroes), *state.story.world.cast}
    for hero in state.story.scenario.heroes:
        if hero.name not in taken and state.game.fits(hero):
            yield Joined(hero=hero)


def next_cue(state: State) -> Cue | None:
    """The first of a drill's cues that has not been played and still can be."""
    said = {line.text for line in state.story.log.backwards()}
    cues = state.setup.drill.cues if state.setup.drill else ()
    return next((cue for cue in cues if cue.text not in said and cue.who in state.present), None)


def _passes(state: State, hero: Hero) -> bool:
    scene, draws = state.story.scene, state.now.at(hero.name)
    if state.human_storyteller:
        if state.addressed(hero.name):
            return False
        last = state.story.spoke[-1:] == (hero.name,) and hero.style != "showy"
        return hero.style == "quiet" or last or draws.chance("pass", _PASSES.get(hero.style, 35))
    if scene.decided:
        return True
    if scene.tempo.end_offered:
        return scene.tempo.idle > 0 or not scene.people or draws.chance("move on", 75)
    return len(state.waiting) > 1 and draws.chance("pass", _PASSES.get(hero.style, 20))


def _whim(state: State, who: str) -> Option | None:
    """Now and then, one of the game's commands, unless it would mean missing the climax."""
    draws, scene = state.now.at(who, state.choices), state.story.scene
    for command in state.game.commands:
        if command.storyteller or command.reopens or state.setup.drill:
            continue
        try:
            option = draws.pick(command.name, legality.offers(state, command, who))
        except Refusal:
            continue
        if option.away:
            fits = (
                scene.tempo.end_offered
                and state.story.scene.number + option.away < state.setup.scenes
            )
            chance = 30 if fits and len(state.present) == len(state.story.heroes) else 0
        else:
            opposed = 4 if scene.threat or scene.foes else 0
            chance = opposed if option.habit == "contrary" else 15
        if draws.chance(f"{command.name}?", chance):
            return option
    return None


def _interjection(state: State, question: Choose) -> tuple[str, Option] | None:
    """Players speak up about another's roll half as readily as about their own."""
    for who, option in () if state.setup.drill else question.interjections.items():
        weight = _weights(state.story.hero(who))[option.habit]
        if state.now.at(who, state.choices).chance("interject", weight // 2):
            return who, option
    return None


def _weights(hero: Hero) -> dict[Habit, int]:
    return _USUAL | _LEANINGS.get(hero.style, {})


def _by_habit(state: State, question: Choose) -> Option:
    hero, draws = state.story.hero(question.who), state.now.at(state.choices)
    options = list(question.options)
    if question.blank:
        options.append(Option("", question.blank))
    if drill := state.setup.drill:
        action = question.stakes.action if question.stakes else ""
        for cue in (cue for cue in drill.cues if cue.text == action):
            pleas = [o.move for o in options if isinstance(o.move, Blank) and o.habit == cue.habit]
            if cue.plea and pleas:
                return Option("", pleas[0].filled(cue.plea))
            habits = ("usual",) if cue.plea else (cue.habit, "usual")
            if liked := [option for habit in habits for option in options if option.habit == habit]:
                return liked[0]

    def weight(option: Option) -> int:
        odds = 1 if option.odds is None else 3 * option.odds**2 + 0.6
        return max(1, round(_weights(hero)[option.habit] * odds))

    return draws.weighted("choice", options, [weight(option) for option in options])
