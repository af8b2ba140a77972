"""Help for a person who is the storyteller: the brief, what is wanted now, hints, the debrief."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from solo.coach import progress, secrets
from solo.coach.advice import stock_answer
from solo.coach.coverage import by_words
from solo.coach.debrief import coverage, debrief, next_drill
from solo.coach.notebook import Notebook
from solo.core.events import Author, Move
from solo.core.questions import Note, Suggest
from solo.core.text import capital, listed, words
from solo.journal.reading import standing
from solo.seats.oracle.aims import as_theirs
from solo.seats.oracle.complications import from_the_tables
from solo.seats.oracle.outline import outline
from solo.seats.oracle.phrases import another_cost
from solo.seats.oracle.players import next_cue
from solo.seats.oracle.ruling import Ruling
from solo.seats.oracle.stock import place_here
from solo.story.events import Debriefed, Interjected
from solo.story.review import Consulting, Played
from solo.story.story import Passage
from solo.table.questions import Judge, Question
from solo.table.state import State
from solo.terminal import menus
from solo.terminal.desk import Desk

_MANNERS = {"lawyer": "a rules lawyer", "showy": "hogs the light", "quiet": "easily forgotten"}
_VERDICTS = {
    "success": "succeeded. Tell what that brings",
    "complication": "succeeded, at a price. Tell both",
    "failure": "failed. Tell how the situation changes",
    "stalemate": "is in a stalemate. Tell how it stands",
}


def brief(desk: Desk, whole: bool) -> None:
    state = desk.state
    story, place, drill = state.story, place_here(state.story), state.setup.drill
    players = tuple(
        f"{hero.name} ({_MANNERS.get(hero.style, hero.style)})" for hero in story.heroes
    )
    majors = [person for person in story.scenario.people if person.rank == "major"]
    rows = [("Drill", drill.brief if drill else "")]
    if whole:
        rows += [("Players", listed(players)), ("Their goal", capital(story.goal))]
    rows += [
        ("Dead" if p.name in story.world.dead else "Major foe", f"{p.name}. To win: {p.beaten_by}.")
        for p in majors[:2]
        if whole
    ]
    rows += [("Secret", each) for each in story.scenario.secrets if whole]
    look = place.look if story.scene.number > 1 else ""
    rows += [
        ("This place", " ".join((look, *place.details[: None if state.setup.notes else 2])).strip())
    ]
    for person in map(story.person, place.people):
        wants = f", who wants {person.wants}" if person.wants else ""
        rows += [("Here", f"{person.name} ({person.attitude}){wants}.")]
    for threat in place.threats[:1]:
        cost = f" A failure might be: {threat.cost}." if threat.cost else ""
        rows += [("A threat", f"{threat.setup or threat.danger}{cost}")]
    desk.screen.note(Note("BRIEF", "Your notes. The players cannot see them."))
    if whole and state.setup.notes:
        rows = [("Players", listed(players)), *(("", line) for line in state.setup.notes)]
    desk.screen.rows([row for row in rows if row[1]])


def played(desk: Desk, book: Notebook) -> Played:
    state, setup = desk.state, desk.state.setup
    return Played(
        state.game,
        tuple(hero.name for hero in state.story.heroes),
        tuple(book.lines),
        setup.notes or tuple(f"Secret: {each}" for each in setup.scenario.secrets),
        setup.drill.brief if setup.drill else "",
    )


def review(desk: Desk, scene: int | None, commit: Callable[[Move, Author], None]) -> None:
    """The debrief of one scene, or of the whole session."""
    state, setup, read = desk.state, desk.state.setup, None
    book = Notebook.of(standing(desk.journal.path), scene)
    sitting, raised = played(desk, book), {turn for _, turn in progress.remarked(_debriefs(desk))}
    with suppress(KeyboardInterrupt), desk.waiting():
        read = desk.lineup.storyteller.review(sitting) if book.unjudged else None
    notes = list(debrief(book, read, state.game, setup.drill, raised))
    covered = read or by_words(sitting, setup.scenario)
    fates = [each for each in covered.secrets if not scene or each.fate != "kept"]
    notes += secrets.notes(fates, by_words=not read)
    notes += coverage(covered, by_words=not read) if setup.notes and not scene else ()
    title = f"Debrief: {f'scene {scene}' if scene else 'the whole session'}"
    lines = tuple((note.label, note.text) for note in notes)
    commit(Debriefed(title=title, lines=lines), "model" if read else "oracle")
    if drill := next_drill(book, read, state, or_any=not scene or setup.scenes == 1):
        desk.screen.note(Note("NEXT", f"A drill to try: {desk.program} practise {drill}"))
    if turns := sorted({turn for _, turn in progress.remarked(lines)}):
        commands = listed(
            (f"/again {min(turn, state.story.passages_told)}" for turn in turns), "or"
        )
        desk.screen.note(Note("NEXT", f"To play such a moment again: {commands}"))


def first_fault(desk: Desk) -> int:
    """The turn of the first thing to try, in the latest debrief that has one. 0 if none has."""
    lines = _debriefs(desk)
    latest = next((at for at in reversed(range(len(lines))) if lines[at][0] == "TRY"), None)
    if latest is None:
        return 0
    first = latest - (latest > 0 and lines[latest - 1][0] == "TRY")
    turn = max((turn for _, turn in progress.remarked([lines[first]])), default=0)
    return min(turn, desk.state.story.passages_told)


def _debriefs(desk: Desk) -> list[tuple[str, str]]:
    events = (moment.event for moment in standing(desk.journal.path))
    return [line for event in events if isinstance(event, Debriefed) for line in event.lines]


def consulted(desk: Desk, sitting: Played, wanted: Consulting) -> str | None:
    remarks = (text for label, text in _debriefs(desk) if label in ("WELL", "TRY", "ALSO", "COACH"))
    with desk.waiting():
        return desk.lineup.storyteller.advise(
            sitting, replace(wanted, said=(*dict.fromkeys(remarks), *desk.advice))
        )


def ask_the_coach(desk: Desk, question: str) -> None:
    if not words(question := question or menus.ask(desk.keyboard, "What do you want to ask?")):
        return
    sitting = played(desk, Notebook.of(standing(desk.journal.path)))
    answer = consulted(desk, sitting, Consulting(question=question)) or stock_answer(question)
    desk.advice.append(f"Asked “{question}”, you said: {answer}")
    desk.screen.note(Note("COACH", answer))


def cue(state: State, question: Question) -> str:
    signs = f" Let this show: {' '.join(state.story.signs)}" if state.story.signs else ""
    return f"Turn {state.story.passages_told + 1}. {_wanted(state, question)}{signs}"


def _wanted(state: State, question: Question | Move | None) -> str:
    drill = state.setup.drill
    match question:
        case Judge(acted=acted):
            return f"Tell {acted.who} what happens, or call for dice with /roll."
        case Suggest(objector=""):
            who = question.proposition.who
            return f"{who} can still buy the success. Name its price: {who} succeeds, but..."
        case Suggest():
            outcome = "failure" if question.what == "cost" else "the success"
            return f"{question.objector} wants other stakes. What else could {outcome} cost?"
        case Passage(result=result) if result:
            return f"{question.who} {_VERDICTS[result.verdict]}."
        case Passage():
            return f"Tell {question.who} what happens."
    if isinstance(last := state.happened[-1].event, Interjected) and last.protest:
        return "That is a protest. Answer it, or /undo your words and try again."
    if not state.story.scene.tempo.described:
        return (
            "Set the scene in your own words, and the players will answer. /hint if you are stuck."
        )
    if drill and drill.cues and not next_cue(state):
        return "That is the drill. Say more if you like, then type /scene for the debrief."
    return "The players are waiting. Describe something, turn to a hero by name, or end the /scene."


def hint(desk: Desk, _: str) -> None:
    sitting = played(desk, Notebook.of(standing(desk.journal.path)))
    fitted = consulted(desk, sitting, Consulting(hint=_wanted(desk.state, desk.state.next())))
    desk.screen.note(Note("HINT", fitted or _suggestion(desk.state)))


def _costs_at_hand(state: State, ruling: Ruling) -> str:
    """From this scene and this deed, where a stock cost would fit neither."""
    story, who = state.story, ruling.acted.who
    witness = next(iter((*story.scene.foes, *story.scene.people)), "someone")
    aim = as_theirs(ruling.proposition().goal)
    return (
        f"what would {who} hate to lose in trying to {aim}? It could be that {witness} sees it "
        f"and thinks the worse of {who}, that it takes far too long, or that {who} is hurt."
    )


def _suggestion(state: State) -> str:
    story, question = state.story, state.next()
    match question:
        case Judge(acted=acted):
            if (ruling := Ruling(state, acted)).risky()[0]:
                return (
                    f"That could go wrong. Type /roll and a cost: {_costs_at_hand(state, ruling)}"
                )
            idea = outline(state, Passage("action", acted.who, acted.text))
            return f"Little is at stake, so just tell it. For instance: {idea.lead or idea.middle}"
        case Suggest(what="cost"):
            return f"For instance: {another_cost(state, question.refused)}"
        case Suggest():
            return f"For instance: {from_the_tables(state, question).text}"
        case Passage(result=result) if result and result.verdict == "failure":
            return "Make something new true: someone arrives, a way shuts, or time runs short."
        case Passage():
            return "Say in a sentence what it looks like, then give them something new to react to."
    if story.spoke and (idle := [name for name in state.present if name not in story.spoke]):
        return f"{idle[0]} has not had a turn. Use the name: “{idle[0]}, what do you notice?”"
    if story.scene.tempo.propositions >= 3:
        return "Three rolls make a full scene. End it with /scene."
    threats = (*place_here(state.story).threats, *story.scenario.dangers)
    if threat := next(iter(threats[story.scene.tempo.propositions :]), None):
        foe = f" Bring them on first, with: /foe {threat.foe}" if threat.foe else ""
        return f"Give them something to deal with: {threat.setup or threat.danger}{foe}"
    return "Say where they are, what they can see, and what is about to go wrong."
