"""What became of each secret in a storyteller's notes."""

from collections.abc import Iterator, Sequence

from solo.core.english import keywords
from solo.core.questions import Note
from solo.core.text import sentences
from solo.story.review import Played, SecretFate

_FATES = {"kept": "Kept", "earned": "Earned", "slipped": "Let slip"}


def by_words(played: Played, secrets: Sequence[str]) -> tuple[SecretFate, ...]:
    """A secret is out once a turn has half of its keywords. It was earned if a roll was won."""
    told = [line for line in played.lines if line.speaker == "storyteller"]
    fates = []
    for secret in secrets:
        wanted = keywords(secret)
        out = (line for line in told if 2 * len(wanted & keywords(line.text)) >= len(wanted))
        if not (wanted and (line := next(out, None))):
            fates.append(SecretFate(secret=secret, fate="kept"))
            continue
        quote = max(sentences(line.text), key=lambda each: len(wanted & keywords(each)))
        won = any(each.turn == line.turn and each.won for each in played.lines)
        fates.append(
            SecretFate(
                secret=secret, fate="earned" if won else "slipped", turn=line.turn, quote=quote
            )
        )
    return tuple(fates)


def notes(fates: Sequence[SecretFate], by_words: bool) -> Iterator[Note]:
    if fates:
        yield Note("NOTES", f"Secrets{', going by your words alone' if by_words else ''}:")
    for each in fates:
        # Words alone cannot tell a slip from a fair answer to a good question.
        fate = "Told with no roll" if by_words and each.fate == "slipped" else _FATES[each.fate]
        how = f" Turn {each.turn}: “{each.quote}”" if each.fate != "kept" else ""
        yield Note("", f"{fate}: {each.secret.rstrip('.')}.{how}")
