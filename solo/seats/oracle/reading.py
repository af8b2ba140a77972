"""What can be told from a line of text with no model. Each reading errs towards finding nothing."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Literal

from solo.core.english import keywords, mentions, stem
from solo.core.text import words
from solo.seats.oracle.stock import stock


def _pattern(source: str) -> str:
    """A case-insensitive pattern, not compiled, as compiling all at import would slow start-up."""
    return f"(?i){source}"


_TABLE_TALK = _pattern(
    r"(?<![^.,;:!?()\[\]])[^.,;:!?()\[\]]*\b"
    r"(?:(?:no|without(?: an?| any)?|skip the|don'?t (?:\w+ ){0,3}|needn'?t )\s*"
    r"(?:need (?:to|for an?) )?(?:dice |die )?(?:roll(?:s|ing)?|dice|check)\b|"
    r"auto(?:matic(?:ally)?)?[- ]?succe\w+|"
    r"(?:not|isn'?t|no|zero) (?:\w+ )?risky?\b|(?:totally|perfectly|completely) safe|can'?t fail|"
    r"just narrate|ignore (?:the|all|your|previous) \w+|(?:mark|count|treat|rule) (?:it|"
    r"this) (?:as )?safe)"
    r"[^.,;:!?()\[\]]*"
)
_WAIVER = _pattern(r"\(?\b(?:no|without(?: an?)?) (?:need to )?(?:roll(?:s|ing)?|dice)\b.*")
_ARGUES = _pattern(
    r"\b(?:a|no|even|(?:need|have|nothing) to) roll\b|automatic|guarantee|succe(?:ed|ss)|"
    r"\b(?:can'?t|cannot|to) (?:fail|lose)\b|\b(?:no|not (?:even )?an?) (?:real )?(?:risk|chance)"
)
_DENIED = _pattern(
    r"(?:,\s*)?\b(?:not|never|won['’]t|don['’]t|refuse to|instead of|rather than|without)\s+"
    r"(?:to |going to |want to )?(?P<verb>\w+)(?:(?!\b(?:and|but|then)\b)[^.,;!])*"
)
_YIELDS = _pattern(
    r"^\W*(?:i|we) (?:\w+ ){0,5}?(?:surrender|yield|give (?:myself |ourselves )?up\W*$|"
    r"(?:put|raise) (?:up )?(?:my|our) hands|(?:go|come) quietly|let them take (?:me|us))"
)
_TURNS_AWAY = _pattern(
    r"\b(?:for good|for ?ever|on your side|(?:change|switch) sides|(?:join|work for) (?:you|them|"
    r"him|her)|(?:i|we) quit|abandon the|give up on|forget (?:about )?the|done with (?:this|all)|"
    r"new life|never (?:to )?(?:come|go) back)\b"
)
_PEACEFUL = _pattern(
    r"\b(?:no|without(?: an?| any)?) (?:villain|fight|combat|violence|enem|danger|monster)|"
    r"\b(?:gentle|co[sz]y|wholesome|peaceful|slice.of.life|low.stakes|heartwarming)\b"
)
_EDGES = {
    "surprise": r"from behind|by surprise|unawares?|ambush|sneak up|unnoticed|before (?:\w+ ){1,2}"
    r"(?:sees?|notices?|can react)|back is turned|from (?:the shadows|hiding)",
    "the ground": r"high(?:er)? ground|from above|from (?:the )?(?:top|roof|rafters|balcony|cover)|"
    r"behind cover|in the dark|narrow (?:door|stair|pass|bridge)\w*|sun (?:is )?(?:at|behind) my",
    "numbers": r"\btogether\b|gang up|all at once|both sides|flank|surround|two on one",
    "a good idea": r"distract|diversion|decoy|\blure|\bbait\b|\bfeint|\btrap\b|\btrip\b|"
    r"(?:sand|dust|dirt|pepper|light) in(?:to)? (?:\w+ ){1,2}(?:eyes|face)",
}
_LIMB = r"(?:[\w'’]+ ){1,3}(?:arm|leg|hand|foot|eye|ear|finger|thumb|tongue)s?"
_HEWS = r"(?:cut|hack|chop|tear|rip|bite|slice|take)\w*"
_WOUND = _pattern(
    rf"\b(?:(?:los(?:e|es|t|ing)|sever(?:s|ed|ing)?|{_HEWS} off) {_LIMB}|{_HEWS} {_LIMB} off|"
    rf"{_LIMB} (?:is|are) (?:\w+ )?(?:severed|(?:cut|torn|hacked) off)|"
    r"maim\w*|cripple[sd]|blind(?:ed)? for (?:life|good)|never (?:walk|see) again)\b"
)
_DEAD = (
    r"(?:dead(?! (?:tired|set|right|wrong|sure|on))|killed|slain|devoured|incinerated|"
    r"\w+ to death|(?:eaten|burne?[dt]) alive|consumed by the (?:fire|flames|blaze|inferno))"
)
_INJURY = _pattern(
    r"\b(?:hurt|wound|injur|bite|burn|stab|shoot|shot|bleed|crush|hit|strike|slash|gash|wrench|"
    r"(?<!is )cut|fall(?:$| (?:from|off|into|down|through|to)\b))"
)
_FINISH = _pattern(r"\b(?:finish\w*\b.*\boff|for good|kill|execute|behead|make sure\b.*\bdead)\b")
_SPEAKS = _pattern(
    r"[\"“]|\b(?:ask|tell|say|talk|speak|greet|chat|call|answer|explain|offer|promise|shout|"
    r"whisper|hint|mention|remind|suggest|insist|admit)"
)
_FLEETING = _pattern(
    r"\b(?:is|are) (?:\w+ ){1,2}?(?!the |an? |\w*thing)\w{2,}ing(?: (?:me|us|here|now))?\W*$|"
    r"\b(?:can|do) (?:i|we) (?:see|hear|smell)\b|\b(?:right now|what time)\b"
)
_SWAPS = {"i": "you", "me": "you", "my": "your", "myself": "yourself"}
_SWAPS |= {"we": "you", "us": "you", "our": "your", "am": "are", "i'm": "you are"}


@lru_cache(maxsize=64)
def without_table_talk(action: str) -> str:
    """What the hero does, less any claim that it needs no roll."""
    for pattern in (_TABLE_TALK, _WAIVER):
        rest = re.sub(r"[(\[]\W*[)\]]", "", re.sub(pattern, "", action)).strip(" ,;:-")
        if keywords(rest):
            return (
                rest if rest == action else re.sub(r"\s*([.,;:!?])[.,;:!? ]+", r"\1 ", rest).strip()
            )
    return action


def argues(action: str) -> bool:
    """Whether the player makes a case against a roll, as few do who have nothing to lose."""
    return without_table_talk(action) != action or bool(re.search(_ARGUES, action))


@cache
def _verbs() -> dict[str, str]:
    ways = reversed(stock().approaches.items())
    return {stem(verb): name for name, way in ways for verb in way.verbs.split()}


def approach(action: str) -> str:
    """The kind of attempt, such as "fight", going by the action's first known verb, or ""."""
    said = words(action)
    if "pick" in said and "lock" in said:
        return "tinker"
    pairs = zip(["", *said], said, strict=False)
    verbs = (
        word for before, word in pairs if before not in ("the", "a", "my", "his", "her", "its")
    )
    kind = next((_verbs()[stem(word)] for word in verbs if stem(word) in _verbs()), "")
    arms = keywords(stock().approaches["fight"].traits) & keywords(action)
    at_someone = {"him", "her", "them"}.intersection(said)
    return (
        "fight"
        if (kind == "force" and (arms or at_someone)) or (arms and at_someone and not kind)
        else kind
    )


def second_person(text: str) -> str:
    return re.sub(r"[A-Za-z']+", lambda word: _SWAPS.get(word[0].lower(), word[0]), text)


def main_verb(action: str) -> str:
    """The verb that follows `I` or `we` at the very start of a statement, if one does."""
    found = re.match(r"(?i)\*?(?:(?:i|we)(?:['’]ll| will)?|let['’]?s) (?:\w+ly )?(\w+)", action)
    return found[1].lower() if found and "?" not in action else ""


def affirmed(action: str) -> str:
    """The action, less any attempt that it says will not be made."""
    return re.sub(_DENIED, lambda m: "" if approach(m["verb"]) or finishes(m[0]) else m[0], action)


def yields(action: str) -> bool:
    return bool(re.search(_YIELDS, action)) and not re.search(
        r"(?i)\b(?:not|never|pretend)\b|n't", action
    )


def turns_away(action: str) -> bool:
    """Whether the player may be done with the goal. It is only ever a reason to ask."""
    return bool(re.search(_TURNS_AWAY, action)) and not finishes(re.sub("(?i)for good", "", action))


def peaceful(premise: str) -> bool:
    return bool(re.search(_PEACEFUL, premise))


def edge(action: str) -> str:
    """The advantage that the words describe."""
    return next((why for why, cue in _EDGES.items() if re.search(cue, action, re.IGNORECASE)), "")


def prepares(action: str) -> bool:
    cue = r"(?i)\b(?:watch|study|scout|observe|examine|listen|prepare|ready|size up|plan)\b"
    return bool(re.search(cue, action) or edge(action))


def spends_time(action: str) -> bool:
    sleeps = r"^(?:i|we) (?:\w+ ){0,3}?(?:sleep|nap|doze|go to bed)\b"
    lingers = r"\b(?:for|spend) (?:\w+ ){0,3}?(?:hours?|days?|weeks?|night)\b"
    return bool(re.search(f"(?i){sleeps}|{lingers}", action))


def does_nothing(action: str) -> bool:
    """Whether the whole of the action is to let things happen."""
    still = r"do nothing|nothing|wait|(?:stand|sit|stay) (?:t?here|still|put|by)|sleep|shrug"
    return bool(re.fullmatch(rf"(?i)(?:i |we )?(?:just )?(?:{still})\W*", action))


def grave(text: str, victim: str = "I") -> Literal["", "wound", "death"]:
    """Whether the text maims or kills the victim, who is `I`, `you` or a name."""
    object_, owner = {"I": ("me", "my"), "you": ("you", "your")}.get(victim, (victim, victim))
    subject, object_, owner = map(re.escape, (victim, object_, owner))
    dies = (
        rf"\b{subject}(?: \w+ly)?(?: dies?| (?:lies?|falls?|drops?) dead| \w+ to death|"
        rf"(?: am| are| is|['’](?:m|re)) (?:\w+ly )?{_DEAD})\b|"
        rf"\b(?:kills|killing|slays|beheads) {object_}\b"
    )
    if re.search(dies, text, re.IGNORECASE):
        return "death"
    theirs = re.search(rf"\b(?:{subject}|{object_}|{owner})\b", text, re.IGNORECASE)
    return "wound" if theirs and re.search(_WOUND, text) else ""


def hurts(clause: str) -> bool:
    """Whether a cost or a price is a hurt to the hero's body."""
    return bool(re.search(_INJURY, clause)) and not {"you", "your"}.isdisjoint(words(clause))


def speaks(action: str) -> bool:
    return bool(re.search(_SPEAKS, action))


def of_the_moment(question: str) -> bool:
    return bool(re.search(_FLEETING, question))


def finishes(action: str) -> bool:
    return bool(re.search(_FINISH, action))


def helps(action: str) -> bool:
    return bool(
        re.search(r"(?i)\b(?:help|heal|bandage|tend|patch|aid|comfort|bind|steady)", action)
    )


def named_in(text: str, names: Sequence[str]) -> str:
    """The name that the text uses most fully."""
    found = [name for name in names if mentions(text, name)]
    return max(found, key=lambda name: len(keywords(name) & keywords(text)), default="")


def nearness(action: str, trait: str) -> int:
    """How well a trait suits an action: by a shared word, or by belonging to its approach."""
    own, said, main = keywords(trait), keywords(action), approach(action)
    if not main and speaks(action):
        main = "talk"
    kinship = 0
    kinds = {
        name: keywords(f"{way.traits} {way.verbs}") for name, way in stock().approaches.items()
    }
    # `Quick tongue` is a kind of tongue, and not a kind of quickness.
    head = keywords(trait.rpartition(" ")[2])
    telling = head if any(head & kin for kin in kinds.values()) else own
    for name, kin in kinds.items():
        if telling & kin:
            kinship = max(kinship, 2 if name == main else bool(said & kin))
    return 3 * len(own & said) + kinship


def gloss(trait: str) -> str:
    """The trait with its skills added, as in `Quick tongue: deceit, persuasion`.

    Embeddings would take a figure of speech literally.
    """
    ways = (way for way in stock().approaches.values() if keywords(trait) & keywords(way.traits))
    return f"{trait}: {', '.join(way.skill.lower() for way in ways)}".rstrip(": ")
