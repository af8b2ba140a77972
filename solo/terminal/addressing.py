"""Which hero a typed line is for. A companion gets the turn only if that is plainly meant."""

import re

from solo.core.english import is_question
from solo.core.events import Acted
from solo.core.text import COMMON_WORDS, first_word, words
from solo.seats.oracle.stock import stock
from solo.table.state import State
from solo.terminal import menus
from solo.terminal.desk import Desk

_ERRANDS = r"(?i)(?:look (?:at|for|around|under)|search|examine|check|open|read|guard|fetch|take)\b"
_THE_SPEAKER = {"i", "i'm", "i'll", "i've", "i'd", "me", "my", "we", "us", "our", "you"}


def acted(desk: Desk, line: str, insists: bool = False) -> Acted:
    """The typed line as an action: the lead hero's, or that of a companion named at its start."""
    state = desk.state
    own = Acted(who=state.lead, text=line, insists=insists)
    if not (named := _companion(state, line)):
        return own
    who, mark, rest = named
    theirs = Acted(who=who, text=rest if mark or line[0] == "@" else line, insists=insists)
    if line[0] == "@" or mark in (":", "：") or (mark and _is_an_order(rest)):
        return theirs
    # The open storyteller reads the line, and says itself whose roll it is.
    if desk.lineup.open or who not in state.present or is_question(rest):
        return own
    choices = [(f"{state.lead}, who says or does this", ""), (who, "")]
    picked = menus.pick(desk.keyboard, "Whose turn is that?", choices, passable=True)
    return theirs if picked else own


def _companion(state: State, line: str) -> tuple[str, str, str] | None:
    """The companion whom the line starts by naming, the mark after the name, and the rest."""
    for hero in state.story.heroes:
        others = " ".join(each.name for each in state.story.heroes if each != hero).lower().split()
        short = [word for word in hero.name.split() if word.lower() not in (*COMMON_WORDS, *others)]
        name = "|".join(map(re.escape, (hero.name, *short)))
        found = re.match(rf"(?i)@?(?:{name})(\s*[,:，、：]\s*|\s+)(?!and )(.*\w.*)", line)
        if found and hero.name != state.lead:
            return hero.name, found[1].strip(), found[2]
    return None


def _is_an_order(text: str) -> bool:
    """Whether the text is an order: an action verb first, no question, no `I`, `we` or `you`."""
    verb, rest = first_word(text), words(text)[1:]
    acts = re.match(_ERRANDS, text) or any(
        verb in way.verbs.split() for way in stock().approaches.values()
    )
    return bool(acts) and _THE_SPEAKER.isdisjoint(rest) and "?" not in text
