"""The built-in server's caches, one for each kind of prompt."""

SLOTS = ("narrate", "risk", "skill", "trait", "stakes", "complication", "outcome")
"""Prompts that each have their own cache slot. Other top-level prompts share one more."""


def slot(prompt: str) -> int:
    """The prompt's cache slot. Prompts in subfolders get -1: the server picks the best match."""
    if "/" in prompt:
        return -1
    return SLOTS.index(prompt) if prompt in SLOTS else len(SLOTS)
