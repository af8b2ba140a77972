"""Commands that only show something."""

import shutil

from solo.core.english import keywords
from solo.core.errors import Refusal
from solo.core.questions import Choose, Note
from solo.core.text import as_sentence, capital, counted, listed, pick_name, sentences, words
from solo.core.topics import masked, without_topics
from solo.story import overview
from solo.story.entries import Edge, Member
from solo.story.story import Story
from solo.table.state import State
from solo.terminal import menus
from solo.terminal.desk import Desk, Slash

_WITH_SECRETS = ("open/turn", "open/prepare", "open/interval")
_MOST_PEOPLE, _FOUND = 20, 5
_THREADS = {"open": "open", "shelved": "shelved", "resolved": "closed"}


def toolbar(state: State) -> str:
    story, clock = state.story, state.story.clock
    scene = f" Scene {story.scene.number}"
    if state.human_storyteller:
        heroes = [f"{h.name}: {state.board.view(h.name).status}" for h in story.heroes]
        pairs = [" | ".join(heroes[first : first + 2]) for first in range(0, len(heroes), 2)]
        fit = max(map(len, pairs), default=0) < shutil.get_terminal_size().columns
        time = "" if state.setup.drill else f" · time {story.ticks}/{len(clock.signs)}"
        return "\n ".join((f"{scene}{time} · /hint · /coach · /help", *(pairs if fit else heroes)))
    status = state.board.view(state.lead).status
    ticks = f"{clock.name} {story.ticks}/{len(clock.signs)}"
    goal = story.world.goal
    way = (
        f"goal {len(goal.obstacles) - len(goal.left)}/{len(goal.obstacles)}"
        if goal.obstacles
        else ""
    )
    parts = [scene, state.lead, status, way, ticks, "/help"]
    if len(" · ".join(parts)) >= shutil.get_terminal_size().columns:
        parts[4] = f"time {story.ticks}/{len(clock.signs)}"
    return masked(" · ".join(filter(None, parts)), story.taste.avoid)


def world(desk: Desk, _: str) -> None:
    story, screen = desk.state.story, desk.screen
    known, goal = story.world.known, story.world.goal
    screen.note(Note("WORLD", f"The goal: {as_sentence(goal.text)}"))
    screen.rows(
        [("[x]" if each.cleared else "[ ]", as_sentence(each.text)) for each in goal.obstacles]
    )
    clocks = []
    for dial in overview.dials(story):
        bar = f"[{'#' * dial.ticks}{'-' * (dial.of - dial.ticks)}]"
        clocks.append(
            (bar, f"{dial.name} ({dial.owner or 'the deadline'}){', broken' * dial.broken}")
        )
    people = [
        (each.person.attitude, f"{capital(each.label)} ({overview.state_of(story, each)})")
        for each in known.all(Member)[-_MOST_PEOPLE:]
        if each.fate != "dead"
    ]
    edges = [("edge", as_sentence(each.text)) for each in known.all(Edge)]
    prices = [("unpaid", as_sentence(each.text)) for each in known.debts]
    for rows in (clocks, people, [*edges, *prices]):
        if rows:
            screen.gap()
            screen.rows(rows)


def sheet(desk: Desk, name: str) -> None:
    state = desk.state
    names = [hero.name for hero in state.story.heroes]
    if name and not pick_name(name, names):
        raise Refusal(f"The heroes are {listed(names)}.")
    for who in [pick_name(name, names) or name] if name else names:
        about = state.story.hero(who).introduction
        desk.screen.note(Note("SHEET", f"{who}, {about}" if about else who))
        desk.screen.rows(state.board.view(who).rows)
    if things := state.story.carried:
        if len(names) > 1:
            desk.screen.note(Note("SHEET", "Shared by the heroes"))
        desk.screen.rows([("Carrying", listed(things))])


def odds(desk: Desk, _: str) -> None:
    desk.screen.verbatim(desk.state.game.odds())
    if isinstance(menu := desk.state.due(), Choose):
        desk.screen.menu(menu.options)


def why(desk: Desk, _: str) -> None:
    if not desk.teacher.latest:
        raise Refusal("No rule has come into it yet.")
    told = set()
    for note in desk.teacher.latest:
        if lessons := [lesson for lesson in note.lessons if lesson not in told]:
            desk.screen.hint(note.text)
            source = {"book": "From the book", "house": "House ruling"}
            desk.screen.rows([(source[lesson.source], lesson.text) for lesson in lessons])
            told.update(lessons)


def recap(desk: Desk, about: str = "") -> None:
    if words(about):
        _search(desk, about)
        return
    story, scene = desk.state.story, desk.state.story.scene
    world, log, avoid = story.world.known, story.log, story.taste.avoid
    clocks = (
        f"{dial.name}: {dial.ticks}/{dial.of}" for dial in overview.dials(story) if not dial.broken
    )
    here = (world.cast[n] for n in dict.fromkeys((*scene.people, *scene.foes)) if n in world.cast)
    rows = {
        "Goal": capital(story.goal),
        "Still to do": "; ".join(each.text for each in story.world.goal.left.values()),
        "So far": ", then ".join(place for place in story.visited[-8:] if place != "meanwhile"),
        "Lately": without_topics(" ".join(log.summaries[-1:]), avoid),
        "Known": without_topics(" ".join(fact.text for fact in world.facts[-5:]), avoid),
        "Carrying": listed(story.carried),
        "Loose ends": "; ".join(thread.text for thread in world.loose_ends[-4:]),
        "Clocks": "; ".join(clocks),
        "Here": listed(f"{each.label} ({each.person.attitude})" for each in here),
        "At hand": "" if story.ending else _at_hand(story),
    }
    desk.screen.rows([row for row in rows.items() if row[1]])
    for line in log.lines[-4:]:
        text = " ".join(sentences(line.text)[-3:])
        desk.screen.prose(f"({line.who}: {text})" if line.who else text, ends=False)
    desk.screen.prose("")


def _at_hand(story: Story) -> str:
    scene, threat = story.scene, story.scene.threat
    if scene.decided:
        return "The story is decided. Play a last moment, or press Enter for the epilogue."
    climax = (
        f"The climax: {as_sentence(scene.climax.question or story.goal)}" if scene.climax else ""
    )
    danger = "" if not threat else threat.danger if scene.pressing else threat.setup
    return f"{climax} {danger}".strip()


def _search(desk: Desk, about: str) -> None:
    story = desk.state.story
    known = [
        each for each in story.world.known if frozenset() < keywords(about) <= keywords(each.label)
    ]
    rows = [("The record", capital(each.label)) for each in known[-_FOUND:]]
    found = desk.passages.about(story, about, _FOUND, this_scene=True)
    if not (rows := [*rows, *((capital(each.where), each.text) for each in found)]):
        raise Refusal("Nothing that has been told has those words in it.")
    desk.screen.rows(rows)


def cast(desk: Desk, _: str) -> None:
    story = desk.state.story
    here = (*story.scene.people, *story.scene.foes)
    for hero in story.heroes:
        desk.screen.rows([("hero  ", f"{hero.name}, {hero.concept}".rstrip(", "))])
    for name, member in story.world.known.cast.items():
        back = name in here and name not in story.scene.beaten
        where = "here" if back else member.fate or "met"
        desk.screen.rows([(f"{where:<6}", member.person.introduction)])


def threads(desk: Desk, _: str) -> None:
    story = desk.state.story
    rows = [("goal", as_sentence(story.goal))]
    for thread in story.world.known.all_loose_ends:
        since = f"scene {thread.scene}" if thread.scene else "from before"
        rows.append((_THREADS[thread.state], f"{as_sentence(thread.text).rstrip('.')} ({since})."))
    desk.screen.rows(rows)


def prompt(desk: Desk, kind: str) -> None:
    connection = desk.lineup.connection
    if not connection or not (sent := dict(connection.client.sent)):
        raise Refusal("Nothing has been sent to a model.")
    name = pick_name(kind, list(sent)) or ("narrate" if "narrate" in sent else list(sent)[-1])
    if name in _WITH_SECRETS and not desk.state.human_storyteller:
        choices = [("No", ""), ("Yes, spoil the story", "")]
        question = "That prompt has the storyteller's notes and secrets in it. Show it?"
        if not menus.pick(desk.keyboard, question, choices, passable=True):
            return
    for role, text in sent[name]:
        desk.screen.rows(
            [(f"{role if not n else '':<9}", t) for n, t in enumerate(text.splitlines())]
        )
    desk.screen.hint(f"That was the last '{name}' prompt. /prompt takes {listed(sent, 'or')}.")


def usage(desk: Desk, _: str) -> None:
    if not (connection := desk.lineup.connection):
        raise Refusal("The oracle is the storyteller: 0 calls, 0 tokens.")
    used = connection.client.usage
    read = f"{used.read} read ({used.cached} from the cache)"
    desk.screen.rows(
        [
            ("Model", connection.client.endpoint.model),
            ("Calls", f"{counted(used.calls, 'call')}, {used.failed} failed"),
            ("Tokens", f"{read}, {used.written} written ({used.reasoning} of them reasoning)"),
            ("Refused", f"{counted(connection.refusals, 'proposal')}, each sent back or replaced"),
            ("Oracle", f"answered {counted(connection.fallbacks, 'question')} for the model"),
        ]
    )


COMMANDS = (
    Slash("sheet", "[HERO]", "Show the heroes' sheets", sheet),
    Slash("world", "", "The goal's obstacles, the clocks, and how people regard you", world),
    Slash("odds", "", "Show the exact odds", odds),
    Slash("why", "", "The rules behind the last result, and whether book or house", why),
    Slash("recap", "[WORDS]", "Where things stand; with words, search all that was told", recap),
    Slash("cast", "", "Who is in the story", cast),
    Slash("threads", "", "The goal and the loose ends", threads),
    Slash("prompt", "[KIND]", "What was last sent to the model", prompt),
    Slash("usage", "", "Calls and tokens so far", usage),
)
