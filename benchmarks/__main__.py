"""`make bench`: each figure beside its baseline. `make bench ARGS=engine` runs just that part."""

import os
import sys
import tempfile

from benchmarks import (
    balance,
    campaign,
    careless,
    engine,
    kills,
    limits,
    model,
    open_turns,
    record,
    slips,
)

PARTS = {
    "engine": engine.run,
    "limits": limits.run,
    "balance": balance.run,
    "record": record.run,
    "campaign": campaign.run,
    "slips": slips.run,
    "open": open_turns.run,
    "careless": careless.run,
    "kills": kills.run,
    "model": model.run,
    "first": model.first_actions,
}

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ |= {"SOLO_HOME": home, "SOLO_LOOK_FOR_SERVERS": "false"}
        for part in sys.argv[1:] or PARTS:
            for what, figure, baseline, unit in PARTS[part]():
                beside = f"against {baseline:9.2f}{figure / baseline:7.2f}x" if baseline else ""
                print(f"{what:<58}{figure:10.2f} {unit:<6}{beside}", flush=True)
