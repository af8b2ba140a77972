"""Install the wheel, and then the last commit by its git URL, and use each away from here."""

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
        pip, solo = (programs / "python", "-m", "pip", "--quiet"), programs / "solo"
        for number, source in enumerate((wheel, f"git+{ROOT.as_uri()}")):
            run(*pip, "install", "-c", pins, source)
            typed, out = "I climb the ladder\n1\n1\n", f"out-{number}"
            assert "DICE" in run(solo, "play", "--model", "none", "--seed", 1, typed=typed)
            assert "Debrief" in run(solo, "practise", "--drill", "stakes", typed="/scene\n")
            run(solo, "generate", "--model", "none", "--premise", "a heist", "--out", out)
            journal = next(work.glob(f"{out}/*.jsonl"))
            assert "Verified" in run(solo, "verify", journal)
            assert "<style>" in run(solo, "export", journal, "--format", "html")
            assert "judged right" in run(solo, "audition", "--model", "none")
            run(solo, "new", "scenario", f"{number}.yaml")
            prompts = "from solo.model import prompts; print(*prompts.load())"
            assert "open/turn" in run(programs / "python", "-c", prompts)
            print(f"{source} works: {run(solo, '--version').strip()}")
            run(*pip, "uninstall", "--yes", "risky-solo")


if __name__ == "__main__":
    main()
