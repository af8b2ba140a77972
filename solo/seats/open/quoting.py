"""Checking that a model's quotation is really in the text that it was given."""

from collections.abc import Iterable

from solo.core.text import words


def found(quote: str, texts: Iterable[str]) -> str:
    """The quote if it is exact, else the text that has its words, else "".

    Words are compared because a model may change capitals, punctuation and markup.
    """
    wanted = words(quote)
    for text in texts if wanted else ():
        if quote in text:
            return quote
        if f" {' '.join(wanted)} " in f" {' '.join(words(text))} ":
            return text
    return ""
