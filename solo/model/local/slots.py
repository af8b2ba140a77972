"""The built-in server's caches, one for each kind of prompt."""

SLOTS = ("narrate", "risk", "skill", "trait", "stakes", "complication", "outcome")
"""Prompts that each keep a cache. The rest share one more."""


def slot(prompt: str) -> int:
    """For a prompt in a subfolder, -1 has the server pick the cache that is most like it."""
    if "/" in prompt:
        return -1
    return SLOTS.index(prompt) if prompt in SLOTS else len(SLOTS)
