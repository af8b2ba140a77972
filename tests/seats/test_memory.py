from functools import cache

import pytest

from solo.core import events as shared
from solo.model import prompts
from solo.model.client import Client
from solo.model.prompts import render
from solo.model.request import Endpoint
from solo.seats.connection import Connection
from solo.seats.guided.model import Model
from solo.seats.guided.narration import Narration
from solo.story import events as ev
from solo.story.story import Passage
from tests.playing import Sitting, unhurried

PLANTED = {
    "The silver flute is buried under the elm.": "I dig for the flute",
    "Marguerite owes you eleven crowns.": "I go looking for Marguerite",
    "The password is heron.": "I try to remember the password",
    "Your brother sailed on the Petrel.": "I ask after my brother",
    "The tinker is afraid of geese.": "I call on the tinker",
    "A red scarf marks the safe house.": "I look for the safe house",
    "The abbot is left-handed.": "What do I know about the abbot?",
    "Your boots are a size too small.": "I pull off my boots",
    "The well behind the tannery is poisoned.": "I draw water at the tannery",
    "Nobody may whistle in Ketter Lane.": "I walk down Ketter Lane",
    "The locket holds a curl of white hair.": "I open the locket",
    "Tobin has a scar shaped like a hook.": "describe tobin",
    "The mayor's parrot repeats everything.": "I talk to the parrot",
    "Your dagger was a wedding present.": "I sharpen my dagger",
    "The eastern lighthouse has been dark for a year.": "I row to the lighthouse",
    "Widow Asch keeps bees.": "i visit asch",
    "The map has a false coastline.": "I unfold the map",
    "Cinnamon makes you sneeze.": "I sniff the cinnamon buns",
    "The midwife knows your real name.": "I send for the midwife",
    "The clock tower runs ten minutes fast.": "I glance at the clock tower",
}


@cache
def after_many_scenes(how):
    """Facts are planted in the first scene, and then the oracle plays on for a thousand turns."""
    sitting = Sitting(seating="generate", scenes=1000, scenario=unhurried())
    sitting.wait()
    for fact in PLANTED:
        if how == "remembered":
            sitting.make(ev.Noted(text=fact))
        else:
            for move in (
                shared.Acted(who="Ilse", text="I wait"),
                shared.Allowed(who="Ilse"),
                ev.Told(text=fact),
                ev.Closed(),
            ):
                sitting.make(move)
    while sitting.state.story.turn < 1000:
        sitting.advance()
    sitting.wait()
    assert sitting.state.story.scene.number >= 40
    return sitting.state


def prompt(state, action, small):
    client = Client(Endpoint("", "", context=1536 if small else 4096))
    model = Model(Connection(client))
    request = Narration(model, state, Passage("action", "Ilse", action)).request()
    return "\n".join(text for _, text in render(prompts.load()["narrate"], request.values))


@pytest.mark.parametrize("small", [True, False])
@pytest.mark.parametrize("how", ["remembered", "narrated"])
def test_a_fact_from_the_first_scene_reaches_the_prompt_when_its_subject_comes_up(how, small):
    state = after_many_scenes(how)
    prompts = {fact: prompt(state, action, small) for fact, action in PLANTED.items()}
    assert [fact for fact, text in prompts.items() if fact not in text] == []
    assert max(map(len, prompts.values())) < 3 * (1536 if small else 4096)


def test_what_is_forgotten_leaves_the_prompt():
    fact = "The password is heron."
    state = after_many_scenes("narrated").after(ev.Forgot(text=fact))
    assert "heron" not in prompt(state, PLANTED[fact], small=False)


def test_the_longest_line_still_fits_the_context():
    assert len(prompt(after_many_scenes("narrated"), "ledger " * 570, small=True)) < 3 * 1536
