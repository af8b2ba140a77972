"""What a launch leaves unloaded. Its speed is in the benchmarks."""

import os
import subprocess

from tests.playing import SOLO


def test_a_story_with_no_model_opens_without_what_only_a_model_needs():
    ran = subprocess.run(
        [*SOLO, "play", "--model", "none"],
        input="",
        capture_output=True,
        text=True,
        env={**os.environ, "PYTHONPROFILEIMPORTTIME": "1"},
        check=True,
    )
    loaded = {line.rpartition("|")[2].strip() for line in ran.stderr.splitlines()}
    assert "Scene 1" in ran.stdout and "solo.story.entries" in loaded
    assert not loaded & {"solo.seats.open.schema", "solo.story.review", "openai", "langchain_core"}
