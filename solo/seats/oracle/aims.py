"""What a player's own words say that the hero is trying to do, as a verb phrase."""

import re

from solo.core.text import COMMON_WORDS, words
from solo.seats.oracle import reading
from solo.seats.oracle.speech import QUOTED, WHOM
from solo.seats.oracle.stock import stock

_LONGEST = 14
"""Words."""
_SUBJECT = (
    r"(?i)^\W*(?:(?:i|we)(?:['’]ll| will)? )?(?:(?:\w+ly|already|just|now|also|still) )?"
    r"(?:(?:try|attempt|want) (?:to|and) )?"
)
_BETWEEN_DEEDS = r"[.;!?]\s*|,? (?:and then|and|then|but) |, "
_PURPOSE = r"(?i)\b(?:so (?:that )?(?:i|we) can|in order to|hoping to|trying to) (.+)"
_AFTERTHOUGHT = r"(?i) (?:so|when|while|before|because|as|until|if|which|who)\b.*"
_MEANS = r"(?i) (?:with|by|using)\b.*"
_INFLECTED = r"[aeiouy].*(?:ing|(?<!e)ed)$|^(?:saw|took|went|came|got|gave|found|told|knew|made)$"
"""`Sneaked`, `sneaking` and `saw`, but not `feed` or `swing`."""
_ASKED = {
    rf"(?:ask|tell|beg|order) {WHOM} ((?:not )?to .+)": r"get \1 \2",
    rf"(?:ask|beg) {WHOM} for (.+)": r"get \2 from \1",
    rf"tell {WHOM} (that .+)": r"convince \1 \2",
}


def plain_goal(action: str) -> str:
    """`climb the wall` from `I try to climb the wall`, where the words are that simple."""
    tried = re.search(r"\b(?:I|then|and|but) (try to .+)", re.sub(QUOTED, ".", action))
    deeds = (_deeds(f"I {tried[1]}")[:1] if tried else []) or _deeds(action)
    return stated_aim(action) or max(
        reversed(deeds), key=lambda deed: len(words(deed)) > 2, default=""
    )


def stated_aim(action: str) -> str:
    """The line's request, its risky deed or its purpose, if it plainly has one."""
    deeds = _deeds(action)
    for at, deed in enumerate(deeds):
        for pattern, aim in _ASKED.items():
            if found := re.fullmatch(pattern, deed):
                return found.expand(aim)
        if _is_an_attempt(deed):
            # Only attempts are added, so that a wish cannot ride along with one.
            before = deeds[:at][-1:] if "it" in words(deed) or len(words(deed)) < 3 else []
            whole = " and ".join((*before, deed, *filter(_is_an_attempt, deeds[at + 1 : at + 2])))
            return whole if len(words(whole)) <= _LONGEST else deed
        if (to := re.search(r" to (\w+ .+)", deed)) and _is_an_attempt(to[1]):
            return to[1]
    purpose = re.search(_PURPOSE, re.sub(QUOTED, "", action))
    return "".join(_deeds(f"I {purpose[1]}")[:1]) if purpose else ""


def as_done(goal: str) -> str:
    """The goal as it reads after `you`."""
    return re.sub(r"^be\b", "are", re.sub(r"^not\b", "do not", goal))


def as_theirs(goal: str) -> str:
    """The goal as it is told of a hero, at a table that has several, and not to them."""
    theirs = {"you": "them", "your": "their", "yourself": "themselves"}
    return re.sub(r"\byou(?:r|rself)?\b", lambda you: theirs[you[0]], goal)


def _is_an_attempt(deed: str) -> bool:
    verb = deed.partition(" ")[0]
    known = any(verb in way.verbs.split() for way in stock().approaches.values())
    return known or (verb == "pick" and "lock" in words(deed))


def _deeds(action: str) -> list[str]:
    """Each clause that is sure to be grammatical after `you try to`."""
    deeds, own = [], False
    for clause in re.split(_BETWEEN_DEEDS, re.sub(QUOTED, ".", action)):
        own = own or bool(re.match(r"(?i)\W*(?:i|we)\b", clause))
        clause = re.sub(_SUBJECT, "", clause).strip(" :")
        clause = re.sub(_AFTERTHOUGHT, "", clause) if len(words(clause)) > 8 else clause
        clause = re.sub(_MEANS, "", clause) if len(words(clause)) > _LONGEST else clause
        verb, _, rest = clause.partition(" ")
        deed = f"{verb.lower()} {reading.second_person(rest)}".strip()
        # After `I`, any word is a verb. Some tell of no deed, and a past tense would not fit.
        told = verb.lower() in (*COMMON_WORDS - {"get", "make", "go"}, "say", "think", "want", "")
        plain = own and not (told or re.search(_INFLECTED, verb) or verb[0].isupper())
        whole = words(deed)[-1:] not in (["the"], ["a"], ["to"], ["your"], ["of"], ["with"])
        if (plain or _is_an_attempt(deed)) and whole and len(words(deed)) <= _LONGEST:
            deeds.append(deed)
    return deeds
