"""The models that the game offers to run itself. Both are small, and so guided."""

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


@dataclass(frozen=True)
class BuiltIn:
    name: str
    source: ModelFile
    needs: str
    folder: str
    template: str = ""
    """A chat template to use in place of the file's own."""

    @property
    def prompt_cache(self) -> Path:
        """The folder for this model's saved prompt caches."""
        return downloads.cache() / self.folder

    @property
    def offer(self) -> str:
        return f"{self.needs} (downloaded already)" if self.source.path.exists() else self.needs


USUAL = BuiltIn(
    "builtin",
    ModelFile(
        "HuggingFaceTB/SmolLM2-1.7B-Instruct-GGUF",
        "smollm2-1.7b-instruct-q4_k_m.gguf",
        weights="HuggingFaceTB/SmolLM2-1.7B-Instruct",
    ),
    "a 1.2 GB download, 1.8 GB of disk, about 3.8 GB of memory",
    "prompts-read",
)
LARGER = BuiltIn(
    "builtin-3b",
    ModelFile(
        "ggml-org/SmolLM3-3B-GGUF", "SmolLM3-Q4_K_M.gguf", weights="HuggingFaceTB/SmolLM3-3B"
    ),
    "a 1.9 GB download, 2.1 GB of disk, about 3.2 GB of memory",
    "prompts-read-3b",
    _UNDATED_CHAT,
)


def larger_on_a_menu() -> tuple[str, str, str]:
    """The larger model's menu entry: its label, its description and its setting's value."""
    about = f"built in too: it writes better, and can take twice as long; {LARGER.offer}"
    return "SmolLM3", about, LARGER.name


def built_in(model: str) -> BuiltIn | None:
    return next((each for each in (USUAL, LARGER) if each.name == model.lower()), None)
