"""Build the wheel, install it in a new environment, and use it away from the checkout."""

import os
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

ROOT = Path(__file__).parents[1]


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        work = Path(folder)
        programs = work / "venv" / ("Scripts" if os.name == "nt" else "bin")

        def run(*command: object, typed: str = "") -> str:
            done = subprocess.run(
                list(map(str, command)),
                input=typed,
                text=True,
                stdout=subprocess.PIPE,
                cwd=work,
                env={**os.environ, "SOLO_HOME": folder},
                check=True,
            )
            return done.stdout

        run(sys.executable, "-m", "build", "--wheel", "--outdir", work, ROOT)
        venv.create(work / "venv", with_pip=True)
        wheel, pins = next(work.glob("*.whl")), ROOT / "constraints.txt"
        run(programs / "python", "-m", "pip", "install", "--quiet", "-c", pins, wheel)
        solo = programs / "solo"
        assert "DICE" in run(solo, "play", "--model", "none", typed="I climb the ladder\n1\n1\n")
        assert "Debrief" in run(solo, "practise", "--drill", "stakes", typed="/scene\n")
        run(solo, "generate", "--model", "none", "--premise", "a heist", "--out", "out")
        journal = next(work.glob("out/*.jsonl"))
        assert "Verified" in run(solo, "verify", journal)
        assert "<style>" in run(solo, "export", journal, "--format", "html")
        assert "judged right" in run(solo, "audition", "--model", "none")
        run(solo, "new", "scenario")
        prompts = "from solo.model import prompts; print(*prompts.load())"
        assert "narrate" in run(programs / "python", "-c", prompts)
        print(f"{wheel.name} works: {run(solo, '--version').strip()}")


if __name__ == "__main__":
    main()
