"""Keep a model's thinking out of its reply, in each form that servers send it."""

import re

_NAME = r"(?:\w{1,8}:)?(?:think|thinking|thought|reasoning)"
# In gpt-oss's format, all from any mark up to the start of the final channel is hidden.
_OPENS = re.compile(
    rf"<{_NAME}>|\[THINK\]|<\|channel>thought|<\|(?:channel|start|end|return)\|>|"
    r"\A[\s*#]*(?:thinking|thought) process\**:",
    re.IGNORECASE,
)
_CLOSES = re.compile(
    rf"</{_NAME}>|\[/THINK\]|<channel\|>|(?<=<\|channel\|>)final.{{0,30}}?<\|message\|>|"
    r"\n[*# ]*final (?:answer|response)\**:\**",
    re.IGNORECASE,
)
_MIGHT_BE_A_TAG = re.compile(r"[<\[][\w/|>:]{0,20}\Z")
_LONGEST_TAG = 64


class Unthinker:
    """Feed it a stream; it returns only what is meant for the reader."""

    def __init__(self, holding: bool) -> None:
        self.holding = holding
        """Whether all text is held back, in case a closing tag shows that it was reasoning."""
        self.thought = False
        self.bare = 0
        """How many closing tags had no opening tag. At each, all earlier output was reasoning."""
        self._inside = False
        self._held = ""

    def feed(self, text: str) -> str:
        self._held += text
        shown = ""
        while tag := _CLOSES.search(self._held):
            if not self._inside:
                if opening := _OPENS.search(self._held, 0, tag.start()):
                    shown += self._held[: opening.start()]
                else:
                    shown, self.bare = "", self.bare + 1
            self._held, self._inside = self._held[tag.end() :], False
            self.thought, self.holding = True, False
        if not self._inside and (opening := _OPENS.search(self._held)):
            shown, self._held = shown + self._held[: opening.start()], self._held[opening.start() :]
            self._inside = self.thought = True
        if self._inside:
            self._held = self._held[-_LONGEST_TAG:]
        elif not self.holding:
            unsure = _MIGHT_BE_A_TAG.search(self._held)
            safe = unsure.start() if unsure else len(self._held)
            shown, self._held = shown + self._held[:safe], self._held[safe:]
        return shown

    def rest(self) -> str:
        return "" if self._inside else self._held
