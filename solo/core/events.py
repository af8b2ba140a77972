"""The events that the table and every game share.

A step in the journal is one `Move`, which is a seat's answer, followed by the events that the rules
derive from it.
"""

from types import ModuleType
from typing import ClassVar, Literal

from solo.core.characters import Hero, Person
from solo.core.stakes import Forfeit, Prize
from solo.core.values import Name, Phrase, Text, Value

Author = Literal["human", "model", "oracle", "engine"]
Verdict = Literal["success", "complication", "failure", "stalemate"]


class Event(Value):
    kind: ClassVar[str] = ""
    """Its name in the journal, which never changes. The class can be renamed freely."""

    def __init_subclass__(cls, kind: str = "") -> None:
        cls.kind = kind


class Move(Event):
    """An answer from a seat. No move holds a die, a result or a number for a sheet."""


class Throw(Event):
    """An event that shows dice. Undo stops here."""


def vocabulary(*modules: ModuleType) -> dict[str, type[Event]]:
    """The events that these modules define or import, by kind."""
    return {
        value.kind: value
        for module in modules
        for value in vars(module).values()
        if isinstance(value, type) and issubclass(value, Event)
        if value.kind
    }


class Proposition(Value):
    """Something risky that a hero is about to try, and what rides on it."""

    who: Name
    action: Text
    goal: Phrase
    """A verb phrase: `talk your way out`."""
    cost: Phrase
    """A clause: `you are arrested`."""
    prize: Prize = Prize()
    forfeit: Forfeit | None = None
    """None where the storyteller applies the stakes, as a person does, and not the engine."""
    harm: bool = False
    ranked: tuple[Name, ...] = ()
    """The hero's traits, nearest first. Empty if the storyteller cannot tell."""
    fits: tuple[Name, ...] = ()
    """Those that really apply."""
    judged: bool = False
    """The storyteller has ruled on `fits`. If not, the player says what applies."""
    edge: Text = ""
    """The id of the groundwork that it uses up. `advantage` has that in words."""
    leverage: Text = ""
    """The id of the entry that the heroes bring to bear."""
    foe: Text = ""
    foe_fits: tuple[Name, ...] = ()
    attack: bool = False
    """Whether the aim is to beat the foe, rather than to get by."""
    exploits: bool = False
    """Whether it uses the way in which a major foe can be beaten, or would take a whole mob."""
    advantage: Text = ""
    aimed: bool = False
    """Whether it deals with the threat that is on stage."""
    pressing: bool = False
    """Whether that threat cannot be walked away from."""
    aids: Text = ""
    """The hero whom it is meant to help."""
    repeats: bool = False
    """Whether it is the same deed as the last proposition, however that went."""
    insisted: bool = False
    """Whether a person called for the roll, so that no rule waives it."""
    stated: bool = True
    """Whether the storyteller said what failure costs."""
    retries: bool = False
    """Whether it only repeats an attempt that failed, with nothing changed since."""
    resolves: Text = ""
    """The id of the loose end that a success would put right."""
    decides: bool = False
    """Whether it answers the question of the climax."""
    announce: bool = False
    """The engine gives the verdict a line of its own, not the first words of the passage."""


class Joined(Move, kind="joined"):
    hero: Hero


class Acted(Move, kind="acted"):
    """A player says what a hero tries. It is an intention, and never an outcome."""

    who: Name
    text: Phrase
    insists: bool = False
    """The player wants a roll for it."""
    aim: Text = ""
    """What a model's hero is after, for a person who must rule on it."""


class Allowed(Move, kind="allowed"):
    """The storyteller rules that the action needs no roll."""

    who: Name
    advantage: Text = ""
    aids: Text = ""
    in_vain: bool = False
    """It cannot work as tried, so it wins the heroes nothing."""


class Attacked(Move, kind="attacked"):
    """A foe acts against a hero."""

    foe: Name
    who: Name
    foe_fits: tuple[Name, ...] = ()
    fits: tuple[Name, ...] = ()
    """The traits that bear on it: the foe's above, and here the hero's."""
    text: Text = ""
    """How the blow comes, told before it is rolled."""


class Menaced(Move, kind="menaced"):
    """The story would maim or kill a hero, if the game and the player allow it."""

    who: Name
    text: Text = ""
    fatal: bool = False
    told: bool = False
    """The storyteller narrated it before asking."""


class Posed(Move, kind="posed"):
    proposition: Proposition
    newcomer: Person | None = None
    """The foe, if the story has not met them yet."""


class Refitted(Move, kind="refitted"):
    """Before the die, the player overrules which of their traits the deed uses."""

    fits: tuple[Name, ...]


class BackedOut(Move, kind="backed_out"):
    who: Name


class Suggested(Move, kind="suggested"):
    """The storyteller words a cost or a complication."""

    text: Phrase
    forfeit: Forfeit | None = None
    """None leaves a cost's as it is. A complication's is then its harm, or just its loose end."""
    harm: bool = False


class SceneOpened(Move, kind="scene_opened"):
    place: Phrase
    text: Text = ""
    climax: bool = False
    interlude: bool = False
    own: bool = False
    """The text is the whole opening, so the storyteller adds nothing."""
    people: tuple[Name, ...] = ()
    summary: Text = ""
    """Of the scene before."""


class SceneEnded(Move, kind="scene_ended"):
    pursued: bool = False
    """Whether the danger, and any foes, follow into the next scene."""


class Withdrew(Move, kind="withdrew"):
    """A foe leaves the fight unbeaten."""

    name: Name
    stays: bool = False
    """They are still in the scene."""


class Appeared(Event, kind="appeared"):
    foe: Person


class Beaten(Event, kind="beaten"):
    name: Name


class Escaped(Event, kind="escaped"):
    """A major foe is driven off, and is free to return."""

    name: Name


class Captured(Event, kind="captured"):
    """Every hero is out, and the story goes on from captivity."""


class Dropped(Event, kind="dropped"):
    """The proposition is off, and nothing was rolled."""

    repeated: bool = False


class Settled(Event, kind="settled"):
    """The proposition has its result. The story goes on from here."""

    proposition: Proposition
    verdict: Verdict
    manner: Literal["plain", "luck", "flourish", "effortless"] = "plain"
    complication: Text = ""
    price: Forfeit | None = None
    """The complication's forfeit."""
    foe_pays: bool = False
    """The foe bought this win, and so has a complication of their own."""
    telling: Text = ""
    """The player's own account of a failure."""
    over: bool = True
    """False for one exchange in a fight that goes on."""

    @property
    def won(self) -> bool:
        return self.verdict in ("success", "complication")


class Recounted(Move, kind="recounted"):
    """A player tells a piece of the story that the rules hand to them."""

    who: Name
    text: Text = ""
