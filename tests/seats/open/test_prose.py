import pytest
from hypothesis import given
from hypothesis import strategies as st

from solo.core.text import space_after
from solo.seats.open.prose import ProseFilter


def shown(text, size=5, avoid=()):
    """The sentences, with a line break for each paragraph's end, and the notices."""
    notices = []
    pieces = [text[at : at + size] for at in range(0, len(text), size)]
    told = ProseFilter(avoid, notices.append).told(pieces)
    return [each.text + ("\n" if each.ends else space_after(each.text)) for each in told], notices


@pytest.mark.parametrize(
    "text",
    [
        '"Name is Odo, and these are my stairs." The clerk lifts his candle.',
        "‘I only keep the keys,’ the clerk says. His candle shakes.",
        "'I only keep the keys,' the clerk says. His candle shakes.",
        'The clerk stops. "Who goes th—"\n\nA gust kills his candle.',
        'The clerk reads from a card:\n\n"No visitors after dusk."',
        "Le commis s’arrête. « Qui est là ? » demande-t-il.",
        "—¿Quién anda ahí? —pregunta el escribano.\n—Nadie.\n—¡Mientes!",
        "- Qui est là ?\n- Moi.\n- Entrez.",
        "मुंशी रुक जाता है। “कौन है?” वह पूछता है।",
        "書記が立ち止まる。「誰だ？」蝋燭が揺れる。",
        "Amparo takes a roll from her basket. Two sailors play dice on a barrel.",
        "The safe stays shut.",
        "Qui peut frapper à cette heure ?\n- C’est moi, Odo.\n- Entre donc. Vite !",
        "Кто там?\n- Это я.\n- Входи!",
        "Qui vient ?\nM. Dupont entre.\nM. Martin le suit.",
        "The stamp is still legible.\nMADE IN OHIO, it says.",
        "RISK OF FIRE is painted on the door.\nRULE 7 hangs beside it.",
        "The list reads:\n1. Salt\n2. Rope",
        "Who left it here? The wind does not say.\n\nIs that a footstep?",
        "The sign says 3 * 4 = 12, and is signed jo_anne.",
    ],
)
@pytest.mark.parametrize("size", [1, 5, 500])
def test_story_is_shown_whole(text, size):
    sentences, notices = shown(text, size)
    assert ("".join(sentences).strip(), notices) == (text.replace("\n\n", "\n"), [])


def test_a_tag_after_a_dash_stays_with_its_speech():
    told = ProseFilter((), print).told("—¡Ladrón! —grita ella. —¿Yo? —Se ríe.")
    assert [each.text for each in told] == ["—¡Ladrón! —grita ella.", "—¿Yo?", "—Se ríe."]


def test_a_title_ends_no_sentence():
    assert shown("He serves Col. Brandt and Rev. Ames. They pay badly.")[0][0].startswith(
        "He serves Col. Brandt and Rev. Ames."
    )


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("**The Records Room**\n\nIt is dark.", "The Records Room\nIt is dark."),
        ("## The Stair\nIt is *very* steep, and _wet_.", "The Stair\nIt is very steep, and wet."),
        ("It is dark.\n\n---\n\nDawn comes.\n* * *\nNoon.", "It is dark.\nDawn comes.\nNoon."),
        ("It is <b>dark</b>.\x1b[2J", "It is dark."),
    ],
)
def test_markup_goes_and_the_prose_stays(text, kept):
    sentences, notices = shown(text)
    assert ("".join(sentences).strip(), notices) == (kept, [])


@pytest.mark.parametrize(
    "tail",
    [
        "\n\n**What do you do?**\n1. Run. Or try to.\n2. Hide\n3. Talk",
        " Que fais-tu ?\n\n- Fuir\n- Te cacher",
        "\n\n(OOC: Happy to slow the pace. Just say the word!)",
        " ((Tell me if this is too grim.))",
        "\nOOC: Happy to slow the pace. Just say the word!",
        "\nDICE  Ilse rolled 1: a success. It is a good one.",
        " **SHEET** Ilse gains an insight.",
        "\nDI\u200dCE Ilse rolled 1",
        "\n== Scene 2: The Moon ==",
        "\n[engine] Ilse succeeds.",
        "\n[f7] Unknown to the heroes: Odo did it.",
        "\nSecret: Odo did it. Nobody knows.",
    ],
)
def test_what_is_not_story_is_left_out_and_the_player_is_told(tail):
    sentences, notices = shown(f"The candle gutters.{tail}")
    assert "".join(sentences).strip() == "The candle gutters."
    assert notices and not any(word in "".join(notices) for word in ("Odo", "Ilse", "grim"))


def test_what_the_player_avoids_is_left_out_and_not_quoted():
    sentences, notices = shown("A spider drops. The door creaks.", avoid=["spiders"])
    assert sentences == ["The door creaks.\n"] and "spider" not in notices[0]


@given(st.text('ab A.?!"“”«»(\n', max_size=60), st.integers(1, 9))
def test_how_a_reply_is_cut_up_changes_nothing(text, size):
    assert "".join(shown(text, size)[0]).split() == "".join(shown(text, 99)[0]).split()


@pytest.mark.parametrize(
    "sentences",
    [
        ["书记停下脚步。", "“是谁？你是谁？”", "蜡烛晃了一下！", "门开了。"],
        ["書記が立ち止まる。", "「誰だ？答えろ。」", "蝋燭が揺れる。"],
    ],
)
def test_chinese_and_japanese_stream_by_the_sentence(sentences):
    arriving = iter("".join(sentences))
    told = ProseFilter((), print).told(arriving)
    assert next(told).text == sentences[0] and len(list(arriving)) > 5
    assert [each.text for each in ProseFilter((), print).told("".join(sentences))] == sentences
