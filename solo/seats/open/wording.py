"""The state of a story in words, for a model to read. No die is among them."""

import re
from collections.abc import Iterator, Sequence

from solo.core import events as shared
from solo.core.stakes import Prize
from solo.core.text import listed, space_after
from solo.story import events as ev
from solo.story import stakes
from solo.story.entries import Edge, Entry, Goal
from solo.story.world import World
from solo.table.admission import last_is_in_reach, last_scene
from solo.table.setup import Setup
from solo.table.state import Happening, State

_NUMBERS = r"(?: \d ->)? \d(?=\.$)(?<!scene \d)"
"""How the engine's own lines give a trait's number."""
_MANNERS = {
    "plain": "",
    "luck": " It came by luck, and not by skill.",
    "flourish": " It was exceptional, so give them a little more than they were after.",
    "effortless": " It took no effort.",
}


def notes(setup: Setup) -> Iterator[str]:
    """What the storyteller knows before play, besides any notes of an author's."""
    scenario = setup.scenario
    if setup.premise:
        yield f"The player's premise: {setup.premise}"
    yield f"{scenario.title}: {scenario.genre}. How it starts: {scenario.opening}"
    yield from (f"Person: {person.description}" for person in scenario.people)
    yield from (f"Secret: {secret}" for secret in scenario.secrets)
    for place in scenario.all_places:
        found = f" Often here: {listed(place.people)}." if place.people else ""
        trouble = "".join(f" Could happen: {t.setup or t.danger}" for t in place.threats[:1])
        yield f"Place: {place.name}. {' '.join((place.look, *place.details))}{found}{trouble}"
    for plan in scenario.plans:
        yield f"If nobody interferes, {plan.owner}'s plan: {' '.join(plan.steps)}"
    yield from (f"Lore: {entry.content}" for entry in setup.lore if entry.always)


def heroes(state: State) -> str:
    """Whoever picks the traits is told their names, in no telling order, and not their numbers."""
    traits = {
        hero.name: ", ".join(sorted(state.board.view(hero.name).traits))
        for hero in state.story.heroes
    }
    return "\n".join(
        f"{h.name}: {h.introduction}. Traits: {traits[h.name]}" for h in state.story.heroes
    )


def entry(each: Entry) -> str:
    return f"[{each.id}] {'' if each.known else 'Unknown to the heroes. '}{each.description}"


def failed_rolls(state: State) -> list[str]:
    """The ids by which this scene's transcript gives them."""
    settled = (
        now for now in state.happened if isinstance(now.event, shared.Settled) and not now.event.won
    )
    return [_roll_id(now) for now in settled]


def _roll_id(now: Happening) -> str:
    return f"r{now.story.scene.tempo.propositions}"


def plot(state: State) -> Iterator[str]:
    story, scene = state.story, state.story.scene
    yield f"Scene {scene.number} of about {last_scene(state)}: {scene.place}"
    yield f"Deadline: {story.clock.name}, at {story.ticks} of {len(story.clock.signs)}"
    if story.out_of_time:
        yield "It has run out, so the thing feared has come."
    yield from map(entry, story.world.all(Edge))
    if scene.climax:
        yield f"This is the climax{', and it has been decided' if scene.decided else ''}."


def goal_and_plans(state: State, secrets: bool = True) -> str:
    """As they stand now. They seldom change within a scene, so they go where a cache holds them."""
    story, lines = state.story, [f"Goal: {state.story.goal}"]
    for number, obstacle in enumerate(story.world.goal.obstacles, 1):
        prize = Prize(kind="obstacle", target=f"o{number}")
        by = f" by [{obstacle.leverage}], which will not serve again" if obstacle.leverage else ""
        now = f"cleared{by}" if obstacle.cleared else _prospect(state, prize)
        lines.append(f"Obstacle [{prize.target}], {now}: {obstacle.text}")
    for plan in story.world.plans_under_way:
        lines += [entry(plan)] if secrets else [f"Plan: {plan.name} ({plan.owner})"] * plan.known
    return "\n".join(lines)


def _prospect(state: State, prize: Prize) -> str:
    if stakes.is_barred(state.story, prize):
        return "failed, and needs a newer edge or leverage"
    if prize.target != state.story.world.goal.last:
        return "standing"
    return "the climax" if last_is_in_reach(state) else "the climax, not yet in reach"


def standing(state: State, numbers: bool) -> Iterator[str]:
    """What anyone at the table can see."""
    story, scene = state.story, state.story.scene
    if len(story.heroes) > 1 and state.setup.seating == "play":
        yield f"One player plays all the heroes, {story.lead} above all."
    for hero in story.heroes:
        view = state.board.view(hero.name)
        rows = (f"{name}: {value}" for name, value in view.rows)
        yield f"{hero.name}'s sheet: {'; '.join(rows if numbers else (view.status, *view.scars))}"
    here = (story.world.cast[name] for name in scene.people if name in story.world.cast)
    lists = {
        "The heroes carry": [f"[{t.id}] {t.label}" for t in story.world.things if story.is_ours(t)],
        "Here": [f"[{each.id}] {each.label} ({each.person.attitude})" for each in here],
        "Opposing the heroes": scene.foes,
        "Beaten": scene.beaten,
    }
    yield from (f"{label}: {listed(names)}" for label, names in lists.items() if names)
    if danger := scene.danger:
        text = danger.threat.danger if danger.pressing else danger.threat.setup
        yield f"Danger [{danger.id}], until a roll meets it or you record it as resolved: {text}"


def transcript(state: State, secrets: bool) -> list[str]:
    """This scene, a turn to a string. All but the last stay the same from turn to turn."""
    turns, joined, happened = [""], False, state.happened
    for before, now in zip((*happened[:1], *happened), happened, strict=False):
        if isinstance(now.event, shared.Acted):
            turns.append("")
        if isinstance(now.event, ev.Told):
            turns[-1] += (
                space_after(turns[-1]) if joined else "\n\nStoryteller: "
            ) + now.event.text
            joined = not now.event.ends
            continue
        lines = [
            *said(now, state),
            *(recorded(before.story.world, now.story.world) if secrets else ()),
        ]
        turns[-1] += "".join(f"\n\n{line}" for line in lines)
        joined = False
    return [turn.strip() for turn in turns if turn]


def said(now: Happening, state: State) -> Iterator[str]:
    match event := now.event:
        case shared.SceneOpened():
            yield "# This scene" if state.human_storyteller else f"# This scene: {event.place}"
        case shared.Acted() | shared.Recounted() if event.text:
            yield f"{event.who}'s player: {event.text}"
        case ev.Interjected():
            yield f"{event.who}'s player{', in protest' if event.protest else ''}: {event.text}"
        case ev.Chatted():
            yield f"The player, outside the story: {event.text}"
            yield f"Storyteller, outside the story: {event.answer}"
        case shared.Posed(proposition=attempt):
            lost = f" Forfeit: {attempt.forfeit.shown}." if attempt.forfeit else ""
            terms = f"Aim: {attempt.goal}. Cost: {attempt.cost}.{lost}"
            yield f"[engine] A roll for {attempt.who}. {terms}"
        case ev.Divined():
            yield f"[engine] A die is asked: {event.question} {event.answer}"
        case ev.Ticked() if now.story.out_of_time:
            yield "[engine] The deadline has passed."
        case shared.Dropped():
            why = "it has been tried" if event.repeated else "the player thought better of it"
            yield f"[engine] Nothing in that turn happened: {why}."
        case shared.Settled():
            yield from _result(event, _roll_id(now))
        case ev.DangerAppeared(threat=threat):
            yield f"Storyteller: {threat.danger if event.pressing else threat.setup}"
        case shared.Throw() if not now.board.proposition:
            for roll in state.game.rolls(event):
                yield f"[engine] The attack by {roll['actor']} is a {roll['result']}."
        case ev.SceneEndOffered():
            yield "[engine] This scene ends if the players pass. If not, it goes on."
        case shared.Beaten():
            yield f"[engine] {event.name} is beaten."
        case ev.Slain():
            yield f"[engine] {event.who} has killed {event.name}, who lay beaten."
        case shared.Escaped():
            yield f"[engine] {event.name} is out of the conflict, unbeaten."
        case shared.Withdrew():
            yield f"[engine] {event.name} is not opposing the heroes just now."
        case shared.Menaced():
            yield f"[engine] {event.who}'s player is asked to consent to this: {event.text}."
        case ev.Redirected() if event.text:
            yield "[engine] The player has set a new goal. Follow it."
        case shared.Joined():
            yield f"[engine] {event.hero.name} joins the heroes."
        case ev.Corrected():
            yield "[engine] The player has corrected the record, which now stands."
        case ev.Forgot():
            yield f"[engine] The player has struck this out, so it was never true: {event.text}"
    prose = shared.SceneOpened | shared.Attacked | ev.Climaxed | ev.WorldMoved | ev.Ended
    if isinstance(event, prose) and event.text:
        yield f"Storyteller: {event.text}"
    for note in state.game.describe(event, now.board):
        if note.label not in ("DICE", "MADE") and event.kind != "created":
            text = re.sub(_NUMBERS, "", note.text) if note.label == "SHEET" else note.text
            yield f"[engine] {text}"


def _result(result: shared.Settled, key: str) -> Iterator[str]:
    attempt = result.proposition
    won = (
        f"{attempt.who} succeeds: {attempt.goal}." if result.over else f"{attempt.who} lands a hit."
    )
    verdict = {
        "success": won,
        "complication": f"{won} The price: {result.complication}.",
        "failure": f"{attempt.who} fails [{key}], and the cost falls: {attempt.cost}.",
        "stalemate": f"Neither side wins [{key}], and neither pays.",
    }[result.verdict]
    dear = f" {attempt.foe} pays a price for winning, which you choose." if result.foe_pays else ""
    goes_on = "" if result.over else " The fight goes on, and nobody has won it yet."
    yield f"[engine] {verdict}{_MANNERS[result.manner]}{dear}{goes_on}"
    if result.telling:
        yield f"{attempt.who}'s player: {result.telling}"


def recorded(before: World, after: World) -> Sequence[str]:
    changed, removed = after.since(before)
    changed = tuple(each for each in changed if not isinstance(each, Goal))
    lines = [*map(entry, changed), *(f"[{key}] is gone" for key in removed if before.get(key))]
    return ["\n".join(f"[engine] Recorded: {line}" for line in lines)] if lines else []
