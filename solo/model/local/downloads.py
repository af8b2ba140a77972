"""Fetch models into the user's cache. A file appears under its name only when it is whole."""

import math
import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from fnmatch import fnmatch
from importlib.util import find_spec
from pathlib import Path

from platformdirs import user_cache_path

from solo.core.errors import BadInput, SoloError


@dataclass(frozen=True)
class ModelFile:
    repo: str
    file: str
    weights: str = ""
    """A safetensors repository to repack, where a mirror lacks the ready file."""

    @classmethod
    def named(cls, spec: str) -> "ModelFile":
        parts = spec.removeprefix("hf:").split("/")
        odd = any(part in ("", ".", "..") or "\\" in part for part in parts)
        if len(parts) < 3 or odd or not spec.endswith(".gguf"):
            raise BadInput(f"'{spec}' should look like hf:OWNER/REPO/FILE.gguf.")
        return cls("/".join(parts[:2]), "/".join(parts[2:]))

    @property
    def path(self) -> Path:
        return cache() / self.repo.replace("/", "--") / self.file


EMBEDDER = ModelFile("Xenova/all-MiniLM-L6-v2", "onnx/model.onnx")
EMBEDDER_WORDS = ModelFile(EMBEDDER.repo, "tokenizer.json")
_WEIGHTS = ["config.json", "tokenizer.json", "tokenizer_config.json", "model*.safetensors"]


def lacking(library: str = "xllamacpp") -> str:
    """Why one of the built-in model's runtimes is not here, if it is not."""
    return "" if find_spec(library) else f"{library} has no build installed for this computer"


def cache() -> Path:
    return user_cache_path("solo", appauthor=False)


def fetch(source: ModelFile) -> Path:
    if source.path.exists():
        return source.path
    try:
        with _workshop(source) as work:
            if not source.path.exists():
                _make(source, work).replace(source.path)
    except Exception as error:  # The hub's client has many kinds, and all mean the same here.
        cause = getattr(error, "strerror", None) or str(error).partition("\n")[0]
        raise SoloError(
            f"{source.repo} could not be fetched: {cause}\n"
            "Nothing is broken. Try again, or play with no model: --model none"
        ) from None
    return source.path


@contextmanager
def _workshop(source: ModelFile) -> Iterator[Path]:
    """A locked work folder. It outlasts an interruption, so no whole file is fetched twice."""
    from filelock import FileLock

    work = source.path.with_name(f"{source.path.name}.work")
    work.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(work.with_suffix(".lock")):
        work.mkdir(exist_ok=True)
        yield work
        shutil.rmtree(work, ignore_errors=True)


def _make(source: ModelFile, work: Path) -> Path:
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    os.environ.setdefault("HF_HUB_VERBOSITY", "error")
    from huggingface_hub import hf_hub_download, list_repo_files
    from huggingface_hub.utils import tqdm  # type: ignore[attr-defined]

    from solo.model.local.repack import repack

    def announce(what: str, repo: str, *names: str) -> None:
        files = (hf_hub_download(repo, name, local_dir=work, dry_run=True) for name in names)
        size = sum(file.file_size or 0 for file in files) / 10**6
        print(f"Fetching {what}: {math.ceil(size):,} MB. Ctrl-C stops it.", file=sys.stderr)

    try:
        announce(f"{source.repo}/{source.file}", source.repo, source.file)
        return Path(hf_hub_download(source.repo, source.file, local_dir=work))
    except Exception as error:
        if not (source.weights and _is_absent(error)):
            raise
    print("This hub lacks the ready file, so it will be made from the weights.", file=sys.stderr)
    # One by one, since snapshot_download hides a failed listing and returns with nothing.
    listed = list_repo_files(source.weights)
    names = [name for name in listed if any(fnmatch(name, wanted) for wanted in _WEIGHTS)]
    announce(f"{source.weights}, which is deleted afterwards", source.weights, *names)
    for name in names:
        hf_hub_download(source.weights, name, local_dir=work)
    with tqdm(desc="Repacking", unit="tensor", disable=None) as bar:  # type: ignore[no-untyped-call]

        def progress(done: int, total: int) -> None:
            bar.total = total
            bar.update(done - bar.n)

        repack(work, work / "repacked.gguf", progress)
    return work / "repacked.gguf"


def _is_absent(error: BaseException | None) -> bool:
    """Whether the hub refused or lacks the file. Being offline is no reason to fetch weights."""
    if error is None:
        return False
    status = getattr(getattr(error, "response", None), "status_code", None)
    return status in (401, 403, 404) or _is_absent(error.__cause__)
