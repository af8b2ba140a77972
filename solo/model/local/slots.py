"""The built-in server's caches, one for each kind of prompt."""

SLOTS = ("narrate", "risk", "skill", "trait", "stakes", "complication", "outcome")
"""Prompts that each keep a cache. The rest share one more."""


def slot(prompt: str) -> int:
    return SLOTS.index(prompt) if prompt in SLOTS else len(SLOTS)
