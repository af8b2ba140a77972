"""Revision 2 of the rules. Nothing here may change what it makes of a released journal.

It kept the record by names, as a list of changes; compared names without their marks; and left
the clock and the ending to the storyteller. Entries are made in the order in which it made them,
since its steps refer to them by number.
"""

import re
from dataclasses import replace
from typing import Any

from solo.core.characters import Hero, Person
from solo.core.dice import SeededDice
from solo.core.errors import Refusal
from solo.core.events import Dropped, Joined, Posed
from solo.core.text import as_clause, as_sentence
from solo.story import events as ev
from solo.story.changes import Changes
from solo.story.entries import HEROES, Fact, LooseEnd, Thing
from solo.story.recording import new_goal, visited
from solo.story.scenario import Clock, Scenario
from solo.story.story import Story
from solo.story.world import World
from solo.table import upkeep
from solo.table.timeline import Step, Timeline

Json = dict[str, Any]


def name_key(name: str) -> tuple[str, ...]:
    return tuple(re.findall(r"[^\W_]+(?:'[^\W_]+)?", name.casefold().replace("’", "'")))


def upgraded_header(header: Json) -> Json:
    """A sequel's history was a list of facts, and its record a list of changes."""
    setup = dict(header["setup"])
    history, established = setup.pop("history", ()), setup.pop("established", ())
    if history or established:
        # The goal has the first number.
        changes = Changes(Story(Scenario.model_validate(setup["scenario"]), World(newest=1)))
        changes.put(*(Fact(text=as_sentence(text)) for text in history))
        for change in established:
            _apply(changes, change)
        setup["established"] = changes.corrected().entries
    return header | {"setup": setup}


def upgraded(move: Json, story: Story) -> Json:
    match kind := move["kind"]:
        case "closed" | "corrected":
            amended = _amended(move, story)
            return {"kind": kind, **{key: getattr(amended, key) for key in ev.Amended.model_fields}}
        case "turned":
            return {"kind": "ticked" if move.get("tick") else kind, "text": move["text"]}
        case "summoned":
            return _with_the_dead(move, "foe", move["foe"]["name"], story)
        case "loomed" | "posed":
            foe = move["threat" if kind == "loomed" else "proposition"].get("foe", "")
            newcomer = move.get("newcomer") or dict(story.person(foe or "nobody"))
            if kind == "posed" and newcomer.get("rank") == "mob":
                # Nothing took a whole mob at once.
                move = move | {"proposition": move["proposition"] | {"exploits": False}}
            return _with_the_dead(
                move, "newcomer", move.get("newcomer", {}).get("name", foe), story
            )
    return move


def rederived(timeline: Timeline, step: Step) -> Step:
    move = step.move
    if isinstance(move, ev.Ticked):
        # A tick was legal whenever the other moves of pace were, and had no consequences.
        move = ev.Continued()
    if isinstance(move, ev.Ended):
        _check_ending(timeline.state.story, move.ending)
        move = upkeep.ending(timeline.state)
    derived = timeline.derive(move, step.by)
    events = [event for event in derived.consequences if not isinstance(event, ev.Ticked)]
    # A foe stayed on after a roll that was dropped.
    last = next((at for at, event in enumerate(events) if isinstance(event, Dropped)), len(events))
    derived = replace(derived, consequences=tuple(events[: last + 1]))
    return _with_a_rolled_foe(timeline, derived) if isinstance(move, Posed) else derived


def _with_a_rolled_foe(timeline: Timeline, step: Step) -> Step:
    """In Risky Lives, a foe's sheet was rolled like a hero's, for what they are good at."""
    state, (*before, last) = timeline.state, step.events
    if last.kind != "created" or not isinstance(step.move, Posed):
        return step
    foe = step.move.newcomer or state.story.person(step.move.proposition.foe)
    hero = Hero.model_validate(
        {"name": "foe", "characteristics": dict.fromkeys(foe.good_at or ("Resolve",))}
    )
    dice = SeededDice(timeline.seed, step.thrown)
    (created,) = state.game.decide(state.board, Joined(hero=hero), dice)
    created = created.but(foe=True, sheet=dict(created)["sheet"].but(name=foe.name))
    return replace(step, consequences=(*before[1:], created), thrown=dice.thrown)


def _check_ending(story: Story, claimed: ev.Ending) -> None:
    """Giving up was a defeat or an open ending, by the storyteller. A win had to be earned."""
    scene = story.scene
    won = scene.climax and (scene.climax.won or scene.tempo.won)
    dear = story.ticks + len(story.world.debts) >= len(story.clock.signs)
    if claimed not in ("open", "defeat", won and ("costly" if dear else "triumph")):
        raise Refusal(f"The ending that was earned is not {claimed}.")


def _with_the_dead(move: Json, field: str, name: str, story: Story) -> Json:
    """A foe who was then taken for someone dead is given that person's very name."""
    dead = [each for each in story.world.dead if name and name_key(each) == name_key(name)]
    return move | {field: {"name": dead[0]}} if dead else move


def _amended(move: Json, story: Story) -> ev.Amended:
    changes = Changes(story)
    for name in move.get("people", ()):
        changes.whereabouts[changes.member(story.person(name)).id] = "here"
    for name in move.get("gained", ()):
        _hold(changes, name, HEROES)
    changes.remove(*(each for each in changes.world.things if each.name in move.get("lost", ())))
    if move.get("question") and story.owed and story.passage:
        answer = as_sentence(f"{story.owed.action} {story.passage[0]}")
        changes.put(Fact(text=answer, question=move["question"]))
    for change in move.get("changes", ()):
        _apply(changes, change)
    return changes.closed(story.passage)


def _apply(changes: Changes, change: Json) -> None:
    story, scene = changes.story, changes.story.scene
    match change["kind"]:
        case "newcomer":
            who = change["who"]
            clauses = {key: as_clause(who[key]) for key in ("role", "wants", "beaten_by")}
            changes.whereabouts[changes.member(Person(**who | clauses)).id] = "here"
        case "person":
            member, where = changes.member(story.person(change["name"])), change["where"]
            person = member.person.but(wants=as_clause(change["wants"]) or member.person.wants)
            dies = where == "dead" and person.name not in scene.foes
            changes.put(member.but(person=person, fate="dead" if dies else member.fate))
            changes.whereabouts[member.id] = "away" if where == "dead" else where
        case "thing" if change["holder"]:
            _hold(changes, change["name"], change["holder"])
        case "thing":
            changes.remove(*(each for each in changes.world.things if each.name == change["name"]))
        case "fact":
            changes.put(Fact(text=as_sentence(change["text"]), known=change["known"]))
        case "thread":
            changes.put(LooseEnd(text=change["text"], scene=scene.number, place=scene.place))
        case "place":
            changes.world, changes.place = visited(changes.world, change["name"]), change["name"]
        case "goal":
            clock = Clock(name=change["clock"], signs=change["signs"])
            changes.put(new_goal(story.world, change["text"], clock, scene))
        case "resolved" | "shelved" | "revealed" as mark:
            changes.ends_danger |= bool(scene.danger and scene.danger.id == change["id"])
            _mark(changes, change["id"], mark)
        case unknown:
            raise ValueError(unknown)


def _hold(changes: Changes, name: str, holder: str) -> None:
    thing = next((each for each in changes.world.things if each.name == name), Thing(name=name))
    changes.put(thing.but(holder=holder))


def _mark(changes: Changes, key: str, mark: str) -> None:
    match changes.world.get(key):
        case Fact() as fact if mark == "revealed":
            changes.put(fact.but(known=True))
        case Fact(pinned=False, question="") as fact:
            changes.remove(fact)
        case LooseEnd(state="open" | "shelved") as thread if mark != "revealed":
            resolved = mark == "resolved" and not thread.bought
            changes.put(thread.but(state="resolved" if resolved else "shelved"))
