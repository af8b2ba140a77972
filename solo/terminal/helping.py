"""`/help`: the commands in groups, with those that a newcomer needs first."""

from collections.abc import Sequence

from solo.terminal.desk import Desk, Slash

_PLAYERS_FIRST = "suggest undo world ooc quit"
_STORYTELLERS_FIRST = "hint roll brief scene quit"
_GROUPS = {
    "Steer the story": "roll waive scene goal continue tell recruit as finish foe withdraw end",
    "Get better": "coach again",
    "Ask the dice": "ask inspire dice odds why",
    "Look things up": "sheet world recap cast threads items",
    "Put things right": "undo retell edit correct remember forget branch",
    "Suit yourself": "avoid tone length",
    "Files and models": "export model usage prompt help",
}
_OTHERS = "This game's own"


def show(desk: Desk, commands: Sequence[Slash]) -> None:
    left = {command.name: command for command in commands}
    first = _STORYTELLERS_FIRST if desk.state.human_storyteller else _PLAYERS_FIRST
    for title, names in {"To begin with": first, **_GROUPS, _OTHERS: " ".join(left)}.items():
        if group := [left.pop(name) for name in names.split() if name in left]:
            desk.screen.hint(title)
            desk.screen.rows([(f"/{c.name} {c.takes}".strip(), c.summary) for c in group])
    desk.screen.hint("Tab completes. Ctrl-C stops the prose. Ctrl-D saves and leaves.")
