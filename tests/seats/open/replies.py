"""Short ways to write what a capable model says, and a table at which it says them."""

import json
from unittest.mock import patch

from solo.cli.models.seating import OpenSeating
from solo.core.dice import SeededDice
from solo.core.events import Acted
from solo.model.client import Client
from solo.model.request import Endpoint, ModelFailure, Piece
from solo.seats.connection import Connection
from solo.story import events as ev
from solo.table.display import Note, entries
from tests.playing import Sitting


def reply(telling="", *changes, ruling="none", roll=None, next=None):
    """Each change is one of those below: the name of a list and an item for it, or some words."""
    following, listed = dict(next or {}), {}
    for key, item in (*changes, *following.pop("changes", ())):
        listed |= item if key == "words" else {key: [*listed.get(key, ()), item]}
    head = {"ruling": ruling, "roll": roll, "telling": telling}
    return json.dumps(head | {"changes": listed or None, "next": following or None})


def safe(telling="Rain ticks on the glass.", *changes, **more):
    return reply(telling, *changes, ruling="safe", **more)


def roll(aim="win him over", cost="he rings the bell", traits=("Quick tongue",), new=None, **more):
    """`new` is a newcomer, who is the foe."""
    more |= {"forfeit": "harm"} if more.pop("harm", False) else {}
    stakes = {"aim": aim, "cost": cost, "traits": traits, "foe": new["name"] if new else "", **more}
    return reply("", *([("newcomers", new)] if new else ()), ruling="roll", roll=stakes)


def price(text, harm=False, **forfeit):
    return reply(text, ruling="price", roll={"forfeit": "harm"} if harm else forfeit or None)


def newcomer(name, rank="minor", **more):
    return {"name": name, "rank": rank, **more}


def enters(name, **more):
    return "newcomers", newcomer(name, **more)


def stands(who, state, **more):
    return "people", {"id": who, "state": state, **more}


def thing(name, holder="", **more):
    return "things", {"name": name, "holder": holder, **more}


def fact(text, known=True, **more):
    return "facts", {"text": text, "known": known, **more}


def loose_end(text="", **more):
    return "loose_ends", {"text": text, **more}


def place(name):
    return "words", {"place": name}


def goal(text, clock="Frost"):
    return "words", {"goal": text, "clock": clock}


def edge(text):
    return "words", {"edge": text}


def cleared(obstacle, leverage):
    return "words", {"cleared": obstacle, "cleared_by": leverage}


def time(spent):
    return "words", {"time": spent}


def loaded(face):
    """While it lasts, each of the story's dice shows this face."""

    def roll(dice, _):
        dice.thrown += 1
        return face

    return patch.object(SeededDice, "roll", roll)


def danger(telling="Boots pound on the stair.", new=None, **more):
    foe = (
        {"people": [new["name"]], "changes": [("newcomers", new | {"here": False})]} if new else {}
    )
    return {"kind": "danger", "telling": telling, **foe, **more}


def scene(place="the farm", left=True, telling="The gate hangs open.", changes=()):
    people = [item["name"] for key, item in changes if key == "newcomers"]
    changes = [(key, item | {"here": False}) for key, item in changes]
    about = {"title": place, "summary": "Ilse walked out.", "people": people, "changes": changes}
    return {"kind": "leave" if left else "scene", **about, "telling": telling}


def climax():
    return {"kind": "climax", "telling": "The bailiff is at the gate."}


END = {"kind": "end", "telling": "Years pass.\n\nThe gate is mended."}


class Arriving:
    """A reply that comes seven characters at a time. An exception in it is raised in its turn."""

    def __init__(self, parts):
        self.pieces, self._left = [], []
        for part in [parts] if isinstance(parts, str | BaseException) else parts:
            text = isinstance(part, str)
            self._left += [part[at : at + 7] for at in range(0, len(part), 7)] if text else [part]

    def wait(self, seen):
        if seen == len(self.pieces) and self._left:
            if isinstance(self._left[0], ModelFailure):
                raise self._left[0]
            if isinstance(part := self._left.pop(0), BaseException):
                raise part
            self.pieces.append(Piece(part))
        return seen < len(self.pieces)

    def close(self):
        self._left = []


class Model(Client):
    """Answers from a script, or else by a function of the request, with no server between."""

    def __init__(self, context=128000):
        super().__init__(Endpoint("", "large", context=context))
        self.script, self.requests, self.otherwise = [], [], None
        self.reads_as_won = lambda passage: False

    def start(self, request, cancel=None):
        if request.prompt == "open/verdict":
            return Arriving(json.dumps({"achieved": self.reads_as_won(request.values["passage"])}))
        self.requests.append(request)
        return Arriving(self.script.pop(0) if self.script else self.otherwise(request))

    def prompt(self, index=-1):
        return "\n".join(text for _, text in self.turns(self.requests[index]))


class Told(Sitting):
    """A story that is past its opening. `model.requests` holds only what has been asked since."""

    def __init__(self, rules="risky-lives", opening=(), limit=24000, **setup):
        self.model, self.notices, self.lines = Model(), [], []
        self.connection = Connection(self.model, notify=self.notices.append)
        self.model.notify = self.notices.append
        super().__init__(rules, lineup=OpenSeating("", limit).lineup(self.connection), **setup)
        self.table.show = self._show
        self.then(reply("A candle is coming up the stair.", *opening))
        self.model.requests.clear()

    def _show(self, moment):
        self.events.append(moment.event)
        self.lines += [f"{e.label} {e.text}" for e in entries(moment) if isinstance(e, Note)]

    @property
    def story(self):
        return self.state.story

    def then(self, *replies):
        """Go on until a hero is asked something. Every reply must have been wanted."""
        self.model.script += replies
        asked = self.wait()
        assert not self.model.script
        return asked

    def act(self, text, *replies, who="Ilse"):
        self.make(Acted(who=who, text=text))
        return self.then(*replies)

    def enter(self, *replies, who="Ilse"):
        self.make(ev.Passed(who=who))
        return self.then(*replies)

    def pick(self, label, *replies, dice=None):
        options = self.state.due().options
        self.make(next(each.move for each in options if each.label.startswith(label)), dice)
        return self.then(*replies)

    @property
    def passage(self):
        return " ".join(line.text for line in self.story.log.lines if not line.who)
