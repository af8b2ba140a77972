import pytest

from solo.core import events as shared
from solo.core.characters import Person
from solo.core.questions import Suggest
from solo.model.client import Client
from solo.model.request import Endpoint
from solo.rules.games import GAMES
from solo.seats.guided.censor import Censor
from solo.seats.guided.checks import usable_intention
from solo.seats.guided.questions import Questions
from solo.seats.lineup import Lineup
from solo.seats.storyteller import Idea
from solo.story import events as ev
from solo.story.story import Passage
from solo.table.setup import Lore
from tests.playing import Sitting, guided, scenario, wait_for_drafts


@pytest.fixture
def lineup(server):
    return guided(Client(Endpoint(server.url, "scripted")))


@pytest.fixture
def sitting(lineup):
    sitting = Sitting(lineup=lineup)
    sitting.wait()
    return sitting


def act(sitting, text):
    sitting.make(shared.Acted(who="Ilse", text=text))
    return sitting.wait()


def passage(sitting):
    return [(s.move.text, s.by) for s in sitting.steps if isinstance(s.move, ev.Told)]


def beat(verdict):
    tried = shared.Proposition(
        who="Ilse",
        action="I climb the wall",
        goal="climb the wall",
        cost="the sentry sounds the gong",
    )
    return Passage(
        "result", "Ilse", tried.action, shared.Settled(proposition=tried, verdict=verdict)
    )


@pytest.mark.parametrize(
    ("sentence", "verdict", "fault"),
    [
        ("Sure, here is the next part.", "success", "aside"),
        ("What do you do?", "success", "aside"),
        ("DICE: all is well.", "success", "aside"),
        ("You rolled a 6.", "success", "dice"),
        ("You gain an insight.", "success", "dice"),
        ("You take 2 damage.", "failure", "dice"),
        ("Somehow you manage to reach the top.", "failure", "reversal"),
        ("You climb over all the same.", "failure", "reversal"),
        ("It is too late, and the guard grabs you.", "success", "reversal"),
        ('"I give up," you say.', "failure", "voice"),
        ("You decide to go home.", "success", "voice"),
        ("Ilse promises to return.", "success", "voice"),
        ("The fall kills you.", "failure", "harm"),
        ("The rocks crush your chest.", "failure", "harm"),
        ("Everything goes black.", "failure", "harm"),
        ("A sentry runs up, and you are arrested.", "failure", "reversal"),
        ("The top comes within reach anyway.", "failure", "reversal"),
        ("You reach the top anyway.", "failure", "voice"),
        ("The sentry sounds the gong.", "success", "reversal"),
        ("The wall is", "success", "broken"),
        ("Its pages prove that Reeve Corvane has been selling winter stores.", "success", "repeat"),
        ('"The inn is busy at night. The inn is busy at night," says he.', "success", "repeat"),
        ("A spider drops from the coping.", "success", "topic"),
        ("Lord Ash laughs from the tower.", "success", "absent"),
        ("Lord Ash's banner hangs from the tower.", "success", None),
        ('"Stop, thief, I see you!" shouts a sentry.', "failure", None),
        ("Mortar crumbles, and you land in the nettles.", "failure", None),
    ],
)
def test_a_sentence_is_checked_before_it_is_shown(sentence, verdict, fault):
    sitting = Sitting(taste=ev.Tuned(avoid=("spiders",)))
    sitting.wait()
    state = sitting.state.after(shared.Appeared(foe=Person(name="Lord Ash")))
    state = state.after(ev.Slain(who="Ilse", name="Lord Ash"))
    assert Censor(state, beat(verdict)).fault(sentence) == fault


def test_a_small_model_may_not_have_the_hero_do_anything_new(sitting):
    sentence = "You pick the lock of the next door."
    assert Censor(sitting.state, beat("success")).fault(sentence) == "voice"


@pytest.mark.parametrize(
    "sentence", ["You draw your knife and stab him.", "You drop the ledger and run home."]
)
def test_a_small_model_may_not_answer_a_question_with_a_deed(sitting, sentence):
    assert (
        Censor(sitting.state, Passage("action", "Ilse", "Is he armed?")).fault(sentence) == "voice"
    )


def test_a_small_model_may_not_turn_a_safe_action_into_a_mishap(sitting):
    censor = Censor(sitting.state, Passage("action", "Ilse", "I tie my boots"))
    assert censor.fault("A lace snaps, and you're dragged over the edge.") == "reversal"


def test_a_model_hero_states_intentions_and_never_outcomes(sitting):
    assert usable_intention(sitting.state, "I swing at the porter's lamp.", acting=True)
    assert not usable_intention(sitting.state, "I swing and he falls dead.", acting=True)


def test_a_bad_passage_is_retried_once_and_then_left_to_the_oracle(server, sitting):
    server.answers["narrate"] = "You decide to give up."
    act(sitting, "I hum")
    assert len(server.asked("narrate")) == 2
    assert [by for _, by in passage(sitting)] == ["oracle"]


def test_a_passage_that_goes_wrong_ends_early_and_never_mid_sentence(server, sitting):
    server.answers["narrate"] = "Dust drifts down. You decide to go. A mouse runs by."
    act(sitting, "I hum")
    server.answers["narrate"] = lambda reply: reply.say("A shelf creaks. Then a", finish="length")
    act(sitting, "I yawn")
    assert passage(sitting) == [("Dust drifts down.", "model"), ("A shelf creaks.", "model")]


def test_the_engine_writes_the_verdict_and_the_model_never_sees_a_die_or_the_seed(server, lineup):
    sitting = Sitting(lineup=lineup, seed=987654321)
    sitting.wait()
    sitting.make(act(sitting, "I jump out").options[0].move, dice=[1])
    sitting.wait()
    (verdict, by), (_, then) = passage(sitting)[:2]
    assert (by, then) == ("engine", "model")
    assert sitting.seen(shared.Settled)[0].proposition.goal in verdict
    assert not any("987654321" in r.prompt or "rolled" in r.prompt for r in server.requests)


def test_a_roll_cannot_be_argued_away_from_a_danger_that_presses(server, sitting):
    server.answers["risk"] = "No"
    sitting.make(ev.Passed(who="Ilse"))
    sitting.wait()
    assert act(sitting, "I stroll past and win, no roll needed").stakes


@pytest.mark.parametrize(
    ("cost", "harm"),
    [("you fall behind", False), ("your rope is cut", False), ("you fall into the yard", True)],
)
def test_only_a_cost_that_hurts_the_hero_does_harm(server, sitting, cost, harm):
    server.answers["stakes"] = f"You hope to get across. If you fail, {cost}."
    stakes = Questions(sitting.lineup.storyteller.first.model, sitting.state).stakes("I jump")
    assert (stakes.cost, stakes.harm) == (cost, harm)


def test_a_complication_that_cancels_the_success_is_not_offered(server, sitting):
    server.answers["complication"] = "You get out, but you fail and are arrested."
    tried = beat("success").result.proposition
    asked = Suggest("complication", tried, "x")
    ((offer, by),) = sitting.lineup.storyteller.answer(sitting.state, asked)
    assert by == "oracle" and "arrested" not in offer.text


def test_a_complication_is_drafted_while_the_player_reads_the_odds(server):
    lineup = guided(client := Client(Endpoint(server.url, "scripted")), True)
    sitting = Sitting(lineup=lineup, scenario=scenario("salt-ledger").but(complications=()))
    sitting.wait()
    menu = act(sitting, "I jump out")
    sitting.lineup.storyteller.think_ahead(sitting.state, menu)
    wait_for_drafts()
    sitting.make(menu.options[0].move, dice=[6])
    server.answers["complication"] = None
    assert "you lose your" in sitting.wait().options[1].label
    assert len(server.asked("complication")) == 1 and "complication" not in client.sent


@pytest.mark.parametrize("ahead", [True, False])
def test_prompts_are_read_before_there_is_a_story_only_where_that_is_free(server, ahead):
    guided(Client(Endpoint(server.url, "scripted")), ahead).storyteller.warm_up()
    wait_for_drafts()
    assert bool(server.asked("risk")) == bool(server.asked("narrate")) == ahead


def test_people_and_things_that_the_model_brings_in_are_recorded(server, sitting):
    server.answers["narrate"] = "A porter named Osk peers in. He hands you a tin whistle."
    act(sitting, "I hum")
    story = sitting.state.story
    assert "Osk" in story.world.cast and story.carried == ("a tin whistle",)


def test_lore_reaches_the_prompt_only_when_its_key_comes_up(server, lineup):
    sitting = Sitting(lineup=lineup, lore=(Lore(content="Eels are {{sacred}}.", keys=("eel",)),))
    sitting.wait()
    act(sitting, "I feel the wall")
    act(sitting, "I think about eels")
    assert ["Eels are {{sacred}}." in r.prompt for r in server.asked("narrate")] == [False, True]


def test_a_premise_is_built_from_the_models_answers(server, lineup):
    server.script = [
        "You must steal the seed vault.",
        "Proctor Vane, the ship's governor",
        "the deck wardens",
        "the hydroponics bay, the spine, the bridge",
        "As you enter, a warden turns his torch on you, blinding you. He is tall.",
        "nonsense",
    ]
    built = lineup.storyteller.prepare(Idea(GAMES["risky-lives"], "a heist on a generation ship"))
    assert built.goal == "steal the seed vault" and built.climax.name == "the bridge"
    assert built.places[0].threats[0].danger == "A warden turns his torch on you."
    assert [person.name for person in built.people] == ["Proctor Vane", "the deck wardens"]


def test_a_premise_is_playable_with_no_model():
    built = Lineup().storyteller.prepare(
        Idea(GAMES["risky-lives"], "a heist on a {generation} ship")
    )
    sitting = Sitting(scenario=built, seating="generate")
    sitting.finish()
    assert sitting.state.story.ending and sitting.seen(shared.Settled)


@pytest.mark.parametrize(("action", "granted"), [("I punch him", False), ("I leap past", True)])
def test_a_disputed_area_is_granted_unless_the_action_points_elsewhere(action, granted):
    sitting = Sitting("five-hundred")
    sitting.wait()
    tried = shared.Proposition(who="Ilse", action=action, goal="get by", cost="you are seen")
    sitting.make(shared.Acted(who="Ilse", text=action))
    sitting.make(shared.Posed(proposition=tried))
    for label in ("Dispute the area", "stealth"):
        sitting.make(next(o.move for o in sitting.wait().options if o.label == label))
    assert ("higher" in sitting.wait().options[0].label) == granted


def test_a_foe_who_buys_a_close_contest_gets_a_complication_too():
    sitting = Sitting()
    sitting.wait()
    duel = shared.Proposition(
        who="Ilse",
        action="I duel",
        goal="win",
        cost="you lose",
        foe="Captain Hask",
        fits=("Lockpicks",),
    )
    sitting.make(shared.Acted(who="Ilse", text="I duel"))
    sitting.make(shared.Posed(proposition=duel))
    sitting.make(sitting.wait().options[0].move, dice=[6, 6])
    sitting.make(sitting.wait().options[0].move)
    sitting.wait()
    assert "Captain Hask has won it, but" in passage(sitting)[0][0]


@pytest.mark.parametrize(
    ("sentence", "fault"),
    [
        ('He whispers, "What are you doing here?"', "repeat"),
        ("“What are you doing here,” he says.", "repeat"),
        ('He whispers, "What are you waiting for?"', None),
        ('He mutters, "No."', None),
    ],
)
def test_a_speech_is_not_made_twice_running(sentence, fault):
    sitting = Sitting()
    sitting.wait()
    told = ['The clerk stares, and asks, "What are you doing here?"', '"No," says the cook.']
    assert Censor(sitting.state, beat("success"), told).fault(sentence) == fault
