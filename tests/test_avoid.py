"""`/avoid` holds wherever the player reads."""

from pathlib import Path

import pytest

from solo.core.topics import masked, touches
from solo.story.events import Tuned
from tests.playing import solo
from tests.seats.open import replies as r

PLAY = ("play", "--seed", 1, "--journal", "j.jsonl")
SCENARIO = """
title: The Loft
goal: find the will
opening: The house is shut up. Spiders hang from every beam.
clock: {name: Dusk, signs: [A spider drops., The spiders stir., Night falls.]}
places:
  - name: the hall
    look: It is dim. A spider waits.
    details: [A spider sits on the clock., The clock has stopped.]
    people: [Odo]
  - {name: the spider nest, look: It is white.}
  - {name: the pantry, look: Jars of spiders line it. It is cold.}
people: [{name: Odo, says: [Mind the spiders.]}]
climax:
  name: the loft
  threats:
    - danger: The floor gives way. Spiders pour out.
      goal: reach the chest
      cost: the spiders get you
      tries: [I stamp on the spiders., I leap.]
      success: You shake off a spider.
      failure: A spider bites.
complications: [{text: a spider crawls into your sleeve}]
endings: {triumph: The spiders are gone., costly: Spiders remain., defeat: The spiders win.}
"""


@pytest.mark.parametrize(
    ("topic", "about_it", "not_about_it"),
    [
        ("blood or gore", "The blade is bloodied.", "The flood has gone."),
        ("blood or gore", "Gore drips.", "A gorge opens."),
        ("蜘蛛", "一只大蜘蛛爬了过来。", "门开了。"),
        ("пауки", "Он видит паука.", "Он видит паром."),
        ("arañas", "Una araña baja.", "Una rana salta."),
        ("العناكب", "هناك عناكب كثيرة", "هناك باب"),
        ("मकड़ी", "एक मकड़ी है", "एक मकान है"),
        ("anything with rats, please", "A rat runs by.", "You would rather not."),
        ("wolves, mice", "A wolf howls.", "A wall looms."),
        ("knife", "Knives flash.", "He knows."),
        ("I am scared of rats", "A rat runs.", "The rate is high."),
        ("harm to children", "The children come to harm.", "The children sing."),
    ],
)
def test_a_topic_is_found_in_any_script(topic, about_it, not_about_it):
    assert touches(about_it, [topic]) and not touches(not_about_it, [topic])
    assert not touches(masked(about_it, [topic]), [topic])


@pytest.mark.parametrize("seed", range(4))
def test_a_scenarios_own_text_keeps_to_it(monkeypatch, seed):
    Path("loft.yaml").write_text(SCENARIO)
    monkeypatch.setenv("SOLO_AVOID", "spiders")
    turn = ["I look around", "I ask Odo", "/suggest", "/roll I leap", "1", "1", "/recap", "/scene"]
    options = ("--model", "none", "--scenario", "loft.yaml", "--scenes", 3, "--seed", seed)
    shown = solo(*PLAY, *options, typed=turn * 8).out
    assert "The house is shut up." in shown and "Epilogue" in shown
    assert "spider" not in (shown + solo("export", "j.jsonl").out).lower()


@pytest.mark.parametrize(
    ("refused", "then"),
    [
        (r.roll(cost="a spider bites you"), r.roll()),
        (r.safe(next=r.scene("the spider pit")), r.reply(next=r.scene())),
    ],
)
def test_a_model_is_asked_again_for_stakes_and_headings(refused, then):
    told = r.Told(taste=Tuned(avoid=("spiders",)))
    told.act("I go on", refused, then)
    assert "to be kept out: spiders" in told.model.prompt()
    assert "spider" not in "".join(map(repr, told.events))


def test_what_was_told_before_is_kept_out_of_what_is_looked_up(server, monkeypatch):
    monkeypatch.setenv("SOLO_SMALL", "false")
    thread = r.loose_end("a spider has your ring")
    changes = (r.fact("Spiders rule here."), thread, r.enters("the Spider Queen"))
    server.script = [r.reply("A spider sings.", *changes), '{"lines": ["I pet the spider."]}']
    typed = ["/avoid spiders", "/recap", "/threads", "/cast", "/suggest", "/forget", ""]
    after = solo(*PLAY, *server.options, typed=typed).out.partition("Kept out: spiders.")[2]
    assert "has your ring" in after and "/inspire" in after and "spider" not in after.lower()


def test_a_story_that_is_about_the_topic_says_so_before_play(monkeypatch):
    assert (
        "partly about the judge" in solo(*PLAY, "--model", "none", typed=["/avoid the judge"]).out
    )
    monkeypatch.setenv("SOLO_AVOID", "ledgers")
    shown = solo("play", "--model", "none").out
    assert shown.index("partly about ledgers") < shown.index("==")
    assert "partly about" in solo("generate", "--scenario", "salt-ledger", "--scenes", 1).err
