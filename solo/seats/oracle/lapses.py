"""Bad habits of storytelling that are plain from the words alone. It errs towards seeing none."""

import re
from dataclasses import dataclass
from typing import TYPE_CHECKING

from solo.core import events as shared
from solo.core.text import COMMON_WORDS, words
from solo.story import events as ev
from solo.table.state import State

if TYPE_CHECKING:
    from solo.story.review import Craft

_SPEECH = r"\"[^\"]*\"|“[^”]*”"
_FAILS = r"{who} (?:\w+ly |still )?(?:fails?|miss(?:es)?)\b|(?:dice|die|roll) do(?:es)?(?:n't| not)"
_WINS = r"{who} (?:\w+ly |still )?(?:succeeds?\b|(?:\w+ ){{1,5}}(?:anyway|after all)\b)"
_BLOCKS = (
    r"{who} (?:can't|cannot|may not) do that|(?:not|n't) supposed to|"
    r"\b(?:my|the) (?:story|plot|adventure|module) (?:goes|says|needs|is)|\bmy (?:plot|notes)\b"
)
_DECIDES = (
    r"{who} (?:all |both |\w+ly )?(?:decides?|resolves?|chooses?|agrees?) (?:to|that|not)|"
    r"{who} (?:feels?|are|is) (?:so |very |\w+ly )?"
    r"(?:terrified|afraid|ashamed|guilty|in love|furious|overcome with)"
)
_SOLVES = r"\bmy (?:npc|own character)\b|solves (?:it all|everything)|saves the day"


@dataclass(frozen=True)
class Lapse:
    craft: "Craft"
    who: str
    """The hero whom it wrongs, if any one of them."""


def latest(state: State) -> Lapse | None:
    """The lapse, if any, in the storyteller's latest words. None if a player has spoken since."""
    events = [each.event for each in reversed(state.happened)]
    spoke = ev.Told | shared.Acted | ev.Interjected
    if not isinstance(told := next((e for e in events if isinstance(e, spoke)), None), ev.Told):
        return None
    earlier = events[events.index(told) + 1 :]
    cause = next(
        (e for e in earlier if isinstance(e, shared.Settled | shared.Allowed | spoke)), None
    )
    text = re.sub(_SPEECH, "", told.text).replace("’", "'")

    def about(pattern: str, who: str) -> bool:
        subject = rf"\b(?:you|{re.escape(who)})"
        return bool(re.search(pattern.format(who=subject), text, re.IGNORECASE))

    if isinstance(cause, shared.Settled) and cause.verdict != "stalemate":
        who = cause.proposition.who
        if about(_WINS if cause.verdict == "failure" else _FAILS, who):
            return Lapse("verdict", who)
    if isinstance(cause, shared.Allowed) and about(_BLOCKS, cause.who):
        return Lapse("plans", cause.who)
    for who in sorted(state.present, key=lambda name: name not in text):
        if about(_DECIDES, who):
            return Lapse("agency", who)
    return Lapse("limelight", "") if re.search(_SOLVES, text, re.IGNORECASE) else None


def unreadable(text: str) -> bool:
    """Whether the text seems not to be English: five or more words, and none a common one."""
    return len(words(text)) >= 5 and COMMON_WORDS.isdisjoint(words(text))
