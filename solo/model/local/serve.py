"""The built-in server's own process. It ends with its standard input, and so with its parent."""

import json
import os
import sys
import time
from typing import Any


def main(wanted: dict[str, Any]) -> None:
    from xllamacpp import CommonParams, Server, get_device_info

    # Send the library's logs to stderr, keeping the real stdout for the server's address.
    to_parent = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    params = CommonParams()
    params.model.path, params.chat_template = wanted["path"], wanted["template"]
    params.hostnames, params.port = ["127.0.0.1"], 0
    params.api_keys, params.ui, params.endpoint_slots = [wanted["key"]], False, False
    params.cors_origins, params.cors_credentials = "http://127.0.0.1", False
    params.n_parallel, params.n_ctx = wanted["slots"], wanted["context"]
    params.kv_unified = wanted["shared"]
    params.slot_save_path = wanted["prompt_cache"]
    params.cache_ram_mib, params.cache_idle_slots = 0, False
    # Do not mmap the model: it would count twice in memory, as read and as repacked for the CPU.
    params.load_mode = 0
    # On a processor, small batches are no slower, and let a draft be cancelled quickly.
    graphics = any("GPU" in device["type"].name for device in get_device_info())
    params.n_batch = params.n_ubatch = 512 if graphics else 32
    if wanted["threads"]:
        params.cpuparams.n_threads = params.cpuparams_batch.n_threads = wanted["threads"]
    server = Server(params)
    print(server.listening_address, file=to_parent, flush=True)
    sys.stdin.read()


if __name__ == "__main__":
    asked = json.loads(sys.stdin.readline())
    try:
        main(asked)
    except Exception as error:
        print(f"{asked['path']}: {error}", file=sys.stderr, flush=True)
        # The library logs the cause from a thread of its own, which cannot be flushed.
        time.sleep(0.5)
    os._exit(0)
