"""Where the program starts, as `solo` or as `python -m solo`."""

import gc
import os


def main() -> None:
    # Importing makes many objects and no garbage, so collecting often only delays the start.
    gc.set_threshold(100_000)
    # Looking for plugins reads every installed package, and one that was found would see the story.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")
    from solo.cli.main import main as run

    run()


if __name__ == "__main__":
    main()
