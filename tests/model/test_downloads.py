"""Fetching from a hub that is only pretended: a file has its name only once it is whole."""

from pathlib import Path
from types import SimpleNamespace

import pytest
from huggingface_hub.errors import LocalEntryNotFoundError

from solo.core.errors import BadInput, SoloError
from solo.model.local import downloads
from solo.model.local.downloads import ModelFile, fetch

SOURCE = ModelFile("maker/tiny-GGUF", "tiny.gguf", weights="maker/tiny")


def unavailable(status=None):
    """As the hub's client reports it: its own error, caused by the response if there was one."""
    error, cause = LocalEntryNotFoundError("The file cannot be found.\nMore."), OSError()
    cause.response = SimpleNamespace(status_code=status) if status else None
    error.__cause__ = cause
    return error


class Hub:
    def __init__(self):
        self.asked, self.faults = [], {}

    def download(self, repo, name, local_dir, dry_run=False):
        if dry_run:
            return SimpleNamespace(file_size=1_250_000_000)
        self.asked.append(f"{repo}/{name}")
        path = Path(local_dir) / name
        self._write(path.with_suffix(".incomplete"), name, b"GGUF ready")
        return str(path.with_suffix(".incomplete").replace(path))

    def listing(self, repo):
        if "listing" in self.faults:
            raise self.faults["listing"]
        return ["README.md", "config.json", "model.safetensors", "onnx/model.onnx"]

    def repack(self, folder, target, progress):
        assert (folder / "model.safetensors").exists()
        progress(1, 2)
        self._write(target, "repack", b"GGUF repacked")

    def _write(self, path, step, content):
        path.write_bytes(content[:2])
        if step in self.faults:
            raise self.faults[step]
        path.write_bytes(content)


@pytest.fixture
def hub(tmp_path, monkeypatch):
    hub = Hub()
    monkeypatch.setattr(downloads, "cache", lambda: tmp_path / "cache")
    monkeypatch.setattr("huggingface_hub.hf_hub_download", hub.download)
    monkeypatch.setattr("huggingface_hub.list_repo_files", hub.listing)
    monkeypatch.setattr("solo.model.local.repack.repack", hub.repack)
    return hub


def left():
    files = (path for path in downloads.cache().rglob("*") if path.is_file())
    return [path.name for path in files if path.suffix != ".lock"]


def test_the_ready_file_is_fetched_once_and_then_needs_no_hub(hub):
    assert fetch(SOURCE).read_bytes() == b"GGUF ready"
    assert fetch(SOURCE) == SOURCE.path
    assert hub.asked == ["maker/tiny-GGUF/tiny.gguf"]
    assert left() == ["tiny.gguf"]


@pytest.mark.parametrize("status", [401, 403, 404])
def test_a_mirror_without_the_ready_file_has_its_weights_repacked_and_deleted(hub, capsys, status):
    hub.faults["tiny.gguf"] = unavailable(status)
    assert fetch(SOURCE).read_bytes() == b"GGUF repacked"
    assert "2,500 MB" in capsys.readouterr().err
    assert [Path(name).name for name in hub.asked[1:]] == ["config.json", "model.safetensors"]
    assert left() == ["tiny.gguf"]


def test_a_hub_that_cannot_list_the_weights_is_named_as_the_cause(hub):
    hub.faults = {"tiny.gguf": unavailable(404), "listing": ConnectionError("The hub is down")}
    with pytest.raises(SoloError, match="could not be fetched: The hub is down"):
        fetch(SOURCE)


@pytest.mark.parametrize("status", [None, 429, 503])
def test_being_offline_or_busy_does_not_start_the_larger_download(hub, status):
    hub.faults["tiny.gguf"] = unavailable(status)
    with pytest.raises(SoloError, match=r"cannot be found\.\nNothing is broken.*--model none"):
        fetch(SOURCE)
    assert hub.asked == ["maker/tiny-GGUF/tiny.gguf"]


@pytest.mark.parametrize("step", ["tiny.gguf", "model.safetensors", "repack"])
@pytest.mark.parametrize(
    ("fault", "seen"),
    [(KeyboardInterrupt(), KeyboardInterrupt), (OSError(28, "No space left"), SoloError)],
)
def test_an_interruption_leaves_no_broken_model_and_the_next_try_succeeds(hub, step, fault, seen):
    hub.faults = {"tiny.gguf": unavailable(404), step: fault}
    with pytest.raises(seen):
        fetch(SOURCE)
    assert not SOURCE.path.exists()
    hub.faults = {"tiny.gguf": unavailable(404)}
    assert fetch(SOURCE).read_bytes() == b"GGUF repacked"
    assert left() == ["tiny.gguf"]


@pytest.mark.parametrize("spec", ["hf:a/b", "hf:a/b/c.bin", "hf:a/../c.gguf", "hf:a//c.gguf"])
def test_a_hub_name_must_be_a_gguf_file_inside_a_repository(spec):
    with pytest.raises(BadInput, match="should look like"):
        ModelFile.named(spec)


def test_the_size_is_told_before_anything_is_downloaded(hub, capsys):
    hub.faults["tiny.gguf"] = KeyboardInterrupt()
    with pytest.raises(KeyboardInterrupt):
        fetch(SOURCE)
    assert "tiny.gguf: 1,250 MB" in capsys.readouterr().err
    hub.faults = {"tiny.gguf": unavailable(404), "config.json": KeyboardInterrupt()}
    with pytest.raises(KeyboardInterrupt):
        fetch(SOURCE)
    assert "2,500 MB" in capsys.readouterr().err
