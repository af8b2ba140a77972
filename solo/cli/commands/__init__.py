"""One module for each command, named for it. Its `run` takes the options that `main.py` lists."""
