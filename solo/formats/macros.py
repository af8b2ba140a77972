"""A card's text without its macros. None is obeyed, and none leaves a hole in a sentence."""

import re
from dataclasses import dataclass

from solo.core.text import as_sentence, inert, words

_HOLE = "\0"
_DEEPEST = 8
_SILENT = "comment hidden_key setvar setglobalvar addvar trim noop original banned newline".split()
_INNERMOST = re.compile(r"\{\{([^{}]*+)\}\}")
_BLOCK = re.compile("([\1\2\3])")
"""Stand-ins for the start of a condition, its else, and its end."""


@dataclass
class Macros:
    name: str
    left_out: int = 0
    """How many sentences and conditions were dropped, as their macros cannot be evaluated here."""

    def filled(self, given: object) -> str:
        """Replace the macros, and drop any sentence with an unknown one. Line breaks are kept."""
        text = re.sub("[\0-\3]", "", str(given)) if isinstance(given, str | int) else ""
        text = re.sub(r"(?i)<(bot|char|user)>", r"{{\1}}", text)
        for _ in range(_DEEPEST if "{{" in text else 0):
            text = _INNERMOST.sub(self._value, text)
        text = self._unconditional(re.sub(r"\{\{+|\}\}+", "", text))
        if _HOLE not in text:
            return text
        parts = re.split(r"(?<=[.!?])(?=\s)|(?<=[\n。！？])", text)
        self.left_out += sum(_HOLE in part for part in parts)
        return "".join(part for part in parts if _HOLE not in part)

    def _value(self, macro: re.Match[str]) -> str:
        kind, *rest = re.split(r"::?|\s", macro[1].strip(), maxsplit=1)
        kind, given = kind.lower(), "".join(rest).lstrip(" :")
        if kind in ("random", "pick") and given:
            return re.split("::" if "::" in given else r"(?<!\\),", given)[0].strip()
        if kind.startswith("//") or kind in _SILENT:
            return " "
        if kind.startswith(("#", "/")) or kind == "if":
            return "\3" if kind.startswith("/") else "\1"
        known = {"char": self.name, "bot": self.name, "user": "the player", "roll": "some"}
        return (known | {"else": "\2"}).get(kind, _HOLE)

    def _unconditional(self, text: str) -> str:
        """Drop each conditional block and keep its `else`, since no variable is ever set."""
        kept: list[str] = []
        hidden = [False]
        for part in _BLOCK.split(text):
            if part == "\1":
                hidden.append(True)
                self.left_out += 1
            elif part in ("\2", "\3") and len(hidden) > 1:
                hidden[-1:] = [hidden[-2]] if part == "\2" else []
            elif not hidden[-1]:
                kept.append(part)
        return "".join(kept)


def readable(text: str) -> str:
    """Turn a card's tags, headings, lists and `Age("31")` notation into plain sentences."""
    text = re.sub(r"</?[A-Za-z][^<>\n]{,80}>", "\n", text)
    text = re.sub(r'(?<=\w)\("([^()\n]{,2000})"\)', r": \1\n", text).replace('" + "', ", ")
    # Unwrap lines: join one that starts in lower case, unless it is a `key: value`.
    text = re.sub(r"\n(?=[a-zà-ÿа-я][^:\n]*$)", " ", text, flags=re.MULTILINE)
    lines = [
        inert(re.sub(r"^[\s#>*+•-]+|[*`\[\]{}]", "", line))
        for line in text.splitlines()
        if words(line)
    ]
    return lines[0] if len(lines) == 1 else " ".join(map(as_sentence, lines))


def without_staging(text: str, name: str) -> str:
    """What a card written as an interview or a scene says of its character.

    The questions and the stage directions go, and the character's own answers stay.
    """
    text = re.sub(r"(?im)^\W*(?:the player|you|user|interviewer|q)\W{,2}:.*$", "", text)
    text = re.sub(
        r"(?m)(?:^|(?<=[.!?:\"”]\s))\*(?![\s*])[^*\n]+ [^*\n]+\*(?!\*|[ ,]*[a-z:])", "", text
    )
    answer = rf"(?im)^\W*(?:{re.escape(name)}|a)\W{{,2}}:(.*)$"
    return re.sub(answer, lambda line: re.sub(r'["“”]|\([^()]*\)', "", line[1]), text)
