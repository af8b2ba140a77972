"""The models that the game offers to run itself."""

from dataclasses import dataclass
from pathlib import Path

from solo.model.local import downloads
from solo.model.local.downloads import ModelFile

_UNDATED_CHAT = (
    "{% for turn in messages %}"
    "{{ '<|im_start|>' + turn.role + '\\n' }}"
    "{% if turn.role == 'assistant' %}{{ '<think>\\n\\n</think>\\n' }}{% endif %}"
    "{{ turn.content + '<|im_end|>\\n' }}"
    "{% endfor %}"
    "{% if add_generation_prompt %}"
    "{{ '<|im_start|>assistant\\n<think>\\n\\n</think>\\n' }}"
    "{% endif %}"
)
"""A chat template with no date. SmolLM3's own has one, which would spoil saved caches daily."""


_MEMORY_FOR_LARGE = 12 * 10**9


@dataclass(frozen=True)
class BuiltIn:
    name: str
    source: ModelFile
    needs: str
    small: bool = False
    """It is guided, with no try-out."""
    template: str = ""
    """A chat template to use in place of the file's own."""

    @property
    def prompt_cache(self) -> Path | None:
        """The folder in which the prompts that it has read are kept."""
        return downloads.cache() / "prompts-read" if self.small else None

    @property
    def offer(self) -> str:
        return f"{self.needs} (downloaded already)" if self.source.path.exists() else self.needs


USUAL = BuiltIn(
    "builtin",
    ModelFile(
        "ggml-org/SmolLM3-3B-GGUF", "SmolLM3-Q4_K_M.gguf", weights="HuggingFaceTB/SmolLM3-3B"
    ),
    "a 2 GB download, and about 3 GB of memory",
    small=True,
    template=_UNDATED_CHAT,
)
LARGE = BuiltIn(
    "builtin-12b",
    ModelFile("google/gemma-4-12B-it-qat-q4_0-gguf", "gemma-4-12b-it-qat-q4_0.gguf"),
    "a 7 GB download, and about 10 GB of memory",
)


def built_in(model: str) -> BuiltIn | None:
    return {USUAL.name: USUAL, "builtin-3b": USUAL, LARGE.name: LARGE}.get(model.lower())


def large_on_a_menu() -> list[tuple[str, str, str]]:
    """The large model's label, description and name, if this computer has the memory for it."""
    if downloads.lacking():
        return []
    from xllamacpp import get_device_info

    roomy = [each for each in get_device_info() if each["memory_total"] >= _MEMORY_FOR_LARGE]
    fast = any("GPU" in each["type"].name for each in roomy)
    speed = "recommended for your graphics processor" if fast else "slow on this processor"
    about = f"Gemma 4 12B, built in too; {speed}, and unmeasured; {LARGE.offer}"
    return [("A larger model", about, LARGE.name)] if roomy else []
