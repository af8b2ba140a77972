"""Keep a model's thinking out of its reply, in each form that servers send it."""

import re

_OPENS = re.compile(r"<think(?:ing)?>|\[THINK\]|<\|channel>thought", re.IGNORECASE)
_CLOSES = re.compile(r"</think(?:ing)?>|\[/THINK\]|<channel\|>", re.IGNORECASE)
_MIGHT_BE_A_TAG = re.compile(r"[<\[][\w/|>]{0,16}$")


class Unthinker:
    """Feed it a stream; it returns only what is meant for the reader."""

    def __init__(self, holding: bool) -> None:
        self.holding = holding
        """Nothing is let through yet, in case a closing tag shows that it was thinking."""
        self.thought = False
        self.bare = False
        """Whether thinking ended that had no opening tag."""
        self._inside = False
        self._held = ""

    def feed(self, text: str) -> str:
        self._held += text
        shown = ""
        while tag := _CLOSES.search(self._held):
            opening = _OPENS.search(self._held, 0, tag.start())
            if opening and not self._inside:
                shown += self._held[: opening.start()]
            self.bare |= not (opening or self._inside)
            self._held, self._inside = self._held[tag.end() :], False
            self.thought, self.holding = True, False
        if not self._inside and (opening := _OPENS.search(self._held)):
            shown, self._held = shown + self._held[: opening.start()], self._held[opening.end() :]
            self._inside = self.thought = True
        if not (self._inside or self.holding):
            unsure = _MIGHT_BE_A_TAG.search(self._held)
            safe = unsure.start() if unsure else len(self._held)
            shown, self._held = shown + self._held[:safe], self._held[safe:]
        return shown

    def rest(self) -> str:
        return "" if self._inside else self._held
