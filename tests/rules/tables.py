"""A table at which the test is every seat: nothing happens unless the test says so."""

from itertools import count

from solo.core import events as shared
from solo.core.characters import Person
from solo.core.questions import Blank
from solo.story import events as story
from solo.story.story import Passage
from solo.table import legality
from tests.playing import Sitting, hero

CLERK = Person(name="the clerk")
GANG = Person(name="the gang", rank="mob", size=3)
REEVE = Person(
    name="the reeve",
    rank="major",
    good_at=("swordplay",),
    bad_at=("temper",),
    beaten_by="read the ledger aloud",
)


class Scene(Sitting):
    """Passages are closed as soon as they are owed, and dice are thrown only where given."""

    def __init__(self, rules, heroes, creation=(), **setup):
        super().__init__(rules, heroes, **setup)
        self.first, self._attempts = heroes[0].name, count(1)
        for each in heroes:
            self.do(shared.Joined(hero=each), creation if each is heroes[0] else ())
        self.do(shared.SceneOpened(place="the quay", own=True))

    def do(self, move, dice=()):
        consequences = self.make(move, dice)
        if isinstance(self.state.due(), Passage):
            self.make(story.Closed())
        return consequences

    def sheet(self, who=None):
        return self.state.board.sheets[who or self.first]

    @property
    def menu(self):
        return self.state.due()

    @property
    def labels(self):
        return [option.label for option in self.menu.options]

    @property
    def asked(self):
        return " ".join(note.text for note in self.menu.notes)

    @property
    def result(self):
        return self.seen(shared.Settled)[-1]

    def lines(self, *events):
        board = self.state.board
        return [note.text for event in events for note in self.state.game.describe(event, board)]

    def act(self, who=None):
        acted = shared.Acted(who=who or self.first, text=f"I try plan {next(self._attempts)}.")
        self.do(acted)
        return acted

    def pose(self, who=None, dice=(), **about):
        acted = self.act(who)
        about = {"action": acted.text, "goal": "get across", "cost": "you fall", **about}
        return self.do(shared.Posed(proposition=shared.Proposition(who=acted.who, **about)), dice)

    def pick(self, label, *dice, text=""):
        """Take the first option whose label starts so."""
        return self.do(_move(self.menu.options, label, text), dice)

    def write(self, text):
        return self.do(self.menu.blank.filled(text))

    def offers(self, name, who=None, storyteller=False):
        named = [each for each in self.state.game.commands if each.name == name]
        command = named[-1 if storyteller else 0]
        return legality.offers(self.state, command, who or self.first)

    def command(self, name, label="", *dice, who=None, text="", storyteller=False):
        return self.do(_move(self.offers(name, who, storyteller), label, text), dice)

    def meet(self, *foes):
        for foe in foes:
            self.do(story.Summoned(foe=foe))

    def next_scene(self, pursued=False):
        ended = self.do(shared.SceneEnded(pursued=pursued))
        if self.menu is None:
            self.do(shared.SceneOpened(place="the road", own=True))
        return ended


def _move(options, label, text):
    move = next(option.move for option in options if option.label.startswith(label))
    return move.filled(text) if isinstance(move, Blank) else move


def ilse(name="Ilse", **keys):
    return hero(name, **{"characteristics": {"Nerve": 3, "Wits": 4, "Charm": 2}, **keys})


def risky(*others, seating="play", **keys):
    return Scene("risky-lives", [ilse(**keys), *map(ilse, others)], seating=seating)


def mylenia(name="Mylenia", **keys):
    """The example hero of the Five Hundred book."""
    areas = {"specialties": ["healing", "investigating"], "weaknesses": ["denying vices"]}
    return hero(name, **{**areas, **keys})


def five(*others, seating="play", **keys):
    return Scene("five-hundred", [mylenia(**keys), *map(mylenia, others)], seating=seating)


class Faces:
    """Dice that show these faces, and remember what kind of die was asked for."""

    def __init__(self, *faces):
        self.left, self.kinds = list(faces), set()

    def roll(self, faces):
        self.kinds.add(faces)
        return self.left.pop(0)
