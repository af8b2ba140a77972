"""Resolve the dependencies for each platform and Python, from wheels alone. Nothing is run."""

import os
import subprocess
import sys
import tomllib
from pathlib import Path

from packaging.requirements import Requirement

ROOT = Path(__file__).parents[1]
PYTHONS = ("3.11", "3.12", "3.13", "3.14", "3.15")
PLATFORMS = {
    "Linux, x86-64": ("x86_64-manylinux_2_28", "linux", "x86_64", "6.1.0-13-amd64"),
    "Linux, Arm": ("aarch64-manylinux_2_28", "linux", "aarch64", "6.1.0-13-arm64"),
    "Windows, x86-64": ("x86_64-pc-windows-msvc", "win32", "AMD64", "11"),
    "Windows, Arm": ("aarch64-pc-windows-msvc", "win32", "ARM64", "11"),
    "macOS 12, Intel": ("x86_64-apple-darwin", "darwin", "x86_64", "21.6.0"),
    "macOS 13, Intel": ("x86_64-apple-darwin", "darwin", "x86_64", "22.6.0"),
    "macOS 15, Intel": ("x86_64-apple-darwin", "darwin", "x86_64", "24.6.0"),
    "macOS 12, Arm": ("aarch64-apple-darwin", "darwin", "arm64", "21.6.0"),
    "macOS 13, Arm": ("aarch64-apple-darwin", "darwin", "arm64", "22.6.0"),
    "macOS 14, Arm": ("aarch64-apple-darwin", "darwin", "arm64", "23.6.0"),
}
PURE_PYTHON = "pyyaml"
"""With no wheel and no compiler it still builds, as plain Python."""


def resolved(platform: str, python: str) -> str:
    """The markers are applied here, since the resolver knows no `platform_release`."""
    target, system, machine, release = PLATFORMS[platform]
    given = {"sys_platform": system, "platform_machine": machine, "platform_release": release}
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    wanted = [
        f"{each.name}{each.specifier}"
        for each in map(Requirement, project["dependencies"])
        if not each.marker or each.marker.evaluate(given | {"python_version": python})
    ]
    macos = {"MACOSX_DEPLOYMENT_TARGET": f"{int(release[:2]) - 9}.0"} if system == "darwin" else {}
    options = ["--python-platform", target, "--python-version", python, "--python", sys.executable]
    options += ["--only-binary", ":all:", "--no-binary", PURE_PYTHON, "-c", "constraints.txt"]
    done = subprocess.run(
        [sys.executable, "-m", "uv", "pip", "compile", "-", "--system-certs", *options],
        input="\n".join(wanted),
        capture_output=True,
        text=True,
        cwd=ROOT,
        env=os.environ | macos,
    )
    if done.returncode:
        print(done.stderr, file=sys.stderr)
        return "FAILS"
    has = {name for name in ("xllamacpp", "onnxruntime") if f"\n{name}==" in done.stdout}
    return "all" if len(has) == 2 else "less sure" if "xllamacpp" in has else "no built-in"


def main() -> None:
    failed = False
    print(f"{'':<18}", *(f"{python:<12}" for python in PYTHONS))
    for platform in PLATFORMS:
        row = [resolved(platform, python) for python in PYTHONS]
        print(f"{platform:<18}", *(f"{each:<12}" for each in row), flush=True)
        failed |= "FAILS" in row
    sys.exit(failed)


if __name__ == "__main__":
    main()
