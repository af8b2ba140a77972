"""`make bench`: each figure beside its baseline. `make bench ARGS=engine` leaves out the model."""

import os
import sys
import tempfile

from benchmarks import engine, model

PARTS = {"engine": engine.run, "model": model.run}

with tempfile.TemporaryDirectory() as home:
    os.environ["SOLO_HOME"] = home
    for part in sys.argv[1:] or PARTS:
        for what, figure, baseline, unit in PARTS[part]():
            beside = f"against {baseline:7.2f}{figure / baseline:7.2f}x" if baseline else ""
            print(f"{what:<58}{figure:8.2f} {unit:<6}{beside}", flush=True)
