"""What can be told from a line of text with no model. Each reading errs towards finding nothing."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Literal

from solo.core.english import keywords, mentions, stem
from solo.core.text import words
from solo.seats.oracle.stock import stock


def _pattern(source: str) -> str:
    """Left as text, since compiling every pattern at import would delay the first screen."""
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
_GOING = _pattern(
    r"^(?:(?:i|we|let'?s)\s+)?(?:leave\b.*?\b(?:and\s+)?)?(?P<verb>go|head|walk|return|hurry|"
    r"travel|"
    r"journey|ride|sail|fly|drive|leave|set (?:off|out)|make (?:my|our) way)"
    r"(?:\s+(?:back|off|straight|over|down|up|out))?\s+(?:to|for|towards?)\s+"
    r"(?P<where>(?:the |a |an |my |our )?[\w'’ -]+?)(?=\s+(?:and|to|instead|so)\b|[.,;!]|$)"
)
_PLACES = _pattern(
    r"\b(?:tavern|inn|temple|church|forest|woods|docks?|harbou?r|market|town|city|village|castle|"
    r"palace|library|home|house|station|mountains?|hills|coast|river|camp|shop|prison|tower|farm|"
    r"graveyard|cemetery|school|hospital|mine|caves?|swamp|desert|island|saloon|pub)\b"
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


@cache
def _verbs() -> dict[str, str]:
    ways = reversed(stock().approaches.items())
    return {stem(verb): name for name, way in ways for verb in way.verbs.split()}


def approach(action: str) -> str:
    """The kind of attempt that its first telling verb makes it, if any."""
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


def plain_goal(action: str) -> str:
    """`climb the wall` from `I try to climb the wall`, where the words are that simple."""
    found = re.match(
        r"(?i)(?:(?:i|we)(?:'ll| will)? )?(?:(?:try|attempt|want) (?:to|and) )?"
        r"([a-z]+(?: [\w'’-]+){1,6}?)(?= (?:and|then|so|but|before|while|because)\b|[.,;!]|$)",
        action,
    )
    if not found:
        return ""
    verb, _, rest = found[1].partition(" ")
    known = any(verb.lower() in way.verbs.split() for way in stock().approaches.values())
    whole = words(rest)[-1:] not in ([], ["the"], ["a"], ["to"], ["my"], ["of"], ["with"])
    return f"{verb.lower()} {second_person(rest)}" if known and whole else ""


def destination(action: str, places: Sequence[str]) -> str:
    """Where the hero sets out for, if it is somewhere other than across the room."""
    going = re.match(_GOING, action)
    if not going or not keywords(where := going["where"].strip()):
        return ""
    if known := [place for place in places if keywords(where) <= keywords(place)]:
        return known[0]
    far = going["verb"].lower() not in ("go", "head", "walk", "return", "hurry")
    named = where[0].isupper() or where.split()[0].lower() in ("the", "a", "an", "my", "our")
    return second_person(where)[:80] if named and (far or re.search(_PLACES, where)) else ""


def edge(action: str) -> str:
    """The advantage that the words describe."""
    return next((why for why, cue in _EDGES.items() if re.search(cue, action, re.IGNORECASE)), "")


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
    for name, way in stock().approaches.items():
        kin = keywords(f"{way.traits} {way.verbs}")
        if own & kin:
            kinship = max(kinship, 2 if name == main else bool(said & kin))
    return 3 * len(own & said) + kinship


def gloss(trait: str) -> str:
    """`Quick tongue: deceit, persuasion`, since embeddings take a figure of speech at its word."""
    ways = (way for way in stock().approaches.values() if keywords(trait) & keywords(way.traits))
    return f"{trait}: {', '.join(way.skill.lower() for way in ways)}".rstrip(": ")
