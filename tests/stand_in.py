"""A stand-in for a capable model, which can keep a story going for ever.

Its replies are about as long as a large model's, and depend only on the request's last two turns.
No two of its sentences are alike: each has a number of six digits.
"""

import json
import random
import re

from tests.seats.open import replies as r

ACTIONS = (
    "I ask whoever is nearest what they know about the lighthouse, and watch their face",
    "I look the place over for anything that seems out of the ordinary",
    "I try to talk my way past, by claiming to be the harbour inspector",
    "I thank them, and take a moment to go through my pockets",
    "I leave, and walk on along the coast road",
)
_WORDS = (
    "the a of and lamp harbour rope quietly stranger turns salt window under waits old door gull "
    "letter towards nobody coat rain says lifts"
).split()


def answer(messages):
    *_, last, task = (message["content"] for message in messages)
    chance = random.Random(last + task)
    moves = "".join(re.findall(r"Open for `next`: (.*)", task))

    def words(count):
        return f"{' '.join(chance.choices(_WORDS, k=count - 1))} {chance.randrange(10**5, 10**6)}"

    def prose():
        return " ".join(f"{words(15).capitalize()}." for _ in range(7))

    if "What do you do? `kind`" in task:
        return json.dumps({"kind": "act", "text": chance.choice(ACTIONS), "aim": ""})
    if "Choose as your hero would" in task:
        return '{"option": 1}'
    judging = "Rule on what" in task
    if judging and "I try" in last:
        # `meets` names nothing, and makes up the length of a real ruling's traits and foe.
        return _compact(r.roll(words(9), words(11), traits=(), meets=words(6)))
    if "`price` ruling" in task:
        return _compact(r.price(words(16)))
    changes = [r.fact(f"{words(16)}.")] * (chance.random() < 0.7)
    following = None
    if "scene" in moves and ("I leave" in last or "null" not in moves):
        met = [r.enters(f"Stranger{words(1).strip()}", role=words(8), wants=words(8))]
        following = r.scene(words(3), True, prose(), met) | {"summary": f"{words(45)}."}
    telling = "" if "only `next`" in task or "has been told, but" in task else prose()
    return _compact(
        r.reply(telling, *changes, ruling="safe" if judging else "none", next=following)
    )


def _compact(reply):
    return json.dumps(json.loads(reply), separators=(",", ":"))
