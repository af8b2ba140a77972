"""The command line. Each command imports its work only when it runs, so `--help` is instant."""

import gc
import io
import os
import sys
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import Any

import click

from solo import __version__
from solo.core.errors import SoloError
from solo.formats.exports import FORMATS

Decorator = Callable[[Any], Any]
_FILE = click.Path(path_type=Path, dir_okay=False)
_ONE_OR_MORE = click.IntRange(min=1)

_MODEL = (
    click.option(
        "--model",
        help="builtin, builtin-12b, none, a .gguf file, hf:REPO/FILE, or a server's model.",
    ),
    click.option("--base-url", metavar="URL", help="An OpenAI-compatible server."),
    click.option("--config", type=_FILE, help="A config file to use in place of your own."),
)
_PLAIN = click.option("--plain", is_flag=True, default=None, help="Linear text, with no colour.")
_RULES = click.option("--rules", metavar="GAME", help="risky-lives or five-hundred.")
_STORY = (
    _RULES,
    click.option("--scenario", metavar="NAME|FILE", help="A scenario that ships, or your own."),
    click.option("--premise", metavar="TEXT", help="What the story is about, in your words."),
    click.option("--notes", type=_FILE, help="An adventure that only the storyteller reads."),
    click.option("--hero", metavar="NAME|FILE", help="A hero, a character card, or 'new'."),
    click.option(
        "--companion", metavar="NAME|FILE", multiple=True, help="Another hero; repeatable."
    ),
    click.option("--lore", type=_FILE, multiple=True, help="A lorebook; repeatable."),
    click.option("--seed", type=int, help="The same seed gives the same dice."),
    click.option("--scenes", type=_ONE_OR_MORE, help="The scene in which the climax comes."),
    *_MODEL,
    _PLAIN,
)
_JOURNAL = click.option("--journal", type=_FILE, help="Where to save the story.")
_JOURNALS = click.argument(
    "journals",
    metavar="JOURNAL|FOLDER...",
    type=click.Path(path_type=Path),
    nargs=-1,
    required=True,
)
_JSON = click.option("--json", "as_json", is_flag=True, help="Print JSON.")


_ONE_ONLY = ("premise", "premises", "scenario", "notes", "hero", "opening", "after")


class _Command(click.Command):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """Left to itself, click drops all but the last of a repeated option, without a word."""
        _, _, given = self.make_parser(ctx).parse_args(list(args))
        for option in dict.fromkeys(given):
            if given.count(option) > 1 and not option.multiple:
                twice = f"{option.opts[-1]} is given more than once"
                if option.name in _ONE_ONLY:
                    raise click.UsageError(f"{twice}, and a story has only one.", ctx)
                click.echo(f"solo: {twice}, so the last is used.", err=True)
        return super().parse_args(ctx, args)


def _call(command: str, **options: Any) -> None:
    work = import_module(f"solo.cli.commands.{command}").run
    # Exempt the imported modules from garbage collection: scanning them would delay the prompt.
    gc.freeze()
    work(**options)


@click.group(invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="solo")
@click.pass_context
def solo(context: click.Context) -> None:
    """A solo role-playing game. A model tells the story, and an engine owns the dice.

    With no command, it helps you to start a story or go on with the last one.
    """
    if not context.invoked_subcommand:
        _call("welcome")


def _command(name: str, summary: str, *options: Decorator, alias: str = "") -> None:
    """Declares a command. Its work is the `run` of `commands/<name>.py`."""

    def run(**given: Any) -> None:
        _call(name, **given)

    for option in reversed(options):
        run = option(run)
    command = solo.command(name, cls=_Command, help=summary, short_help=summary)(run)
    if alias:
        hidden = _Command(alias, callback=run, params=command.params, help=summary, hidden=True)
        solo.add_command(hidden)


_command(
    "play",
    "Start a new story.",
    *_STORY,
    _JOURNAL,
    click.option("--opening", metavar="TEXT", help="Set the opening situation yourself."),
    click.option("--after", type=_FILE, help="Play the chapter that follows this journal."),
)
_command(
    "resume",
    "Go on with a story; the latest by default.",
    click.argument("journal", type=_FILE, required=False),
    *_MODEL,
    _PLAIN,
)
_command("list", "List the saved stories.")
_command(
    "generate",
    "Have models play whole stories, unattended.",
    click.option("--count", type=_ONE_OR_MORE, help="Story k uses seed + k, from 0."),
    click.option("--premises", type=_FILE, help="One premise to a line, taken in turn."),
    click.option("--max-tokens", type=_ONE_OR_MORE, help="Stop once the batch has spent this."),
    click.option("--out", type=click.Path(path_type=Path, file_okay=False), default="stories"),
    click.option("--jobs", type=_ONE_OR_MORE, default=1, help="Stories at a time."),
    click.option("--turns", type=_ONE_OR_MORE, help="End a story after so many actions."),
    click.option("--player-model", metavar="NAME", help="A model for the heroes alone."),
    click.option("--player-base-url", metavar="URL", help="Its server, if that is another."),
    *_STORY,
)
_command(
    "practise",
    "Be the storyteller for model players, with a debrief.",
    click.option("--drill", metavar="NAME", help="A five-minute drill; 'list' names them."),
    click.option(
        "--progress", "show_progress", is_flag=True, help="Chart your skills over all sittings."
    ),
    *_STORY,
    _JOURNAL,
    alias="practice",
)
_command(
    "prep",
    "Find what will go wrong with an adventure, and make a crib.",
    click.argument("notes", type=_FILE),
    click.option("--crib", is_flag=True, help="Print only the crib, which fits one page."),
    *_MODEL,
)
_command(
    "export",
    "Write stories out in another format.",
    _JOURNALS,
    click.option(
        "--format",
        "given",
        type=click.Choice(list(FORMATS)),
        help="By default, what the file's name calls for, or md.",
    ),
    click.option("-o", "--output", type=_FILE, help="A file, in place of standard output."),
    click.option("--force", is_flag=True, help="Replace a file that is not an untouched export."),
    click.option("--campaign", is_flag=True, help="One book, of the chapters up to this one."),
    click.option("--no-dice", is_flag=True, help="Leave out the engine's lines."),
    click.option(
        "--secrets", is_flag=True, help="In --format world, add what the heroes do not know."
    ),
)
_FOLDER = click.Path(path_type=Path, file_okay=False, exists=True)
_command(
    "judge",
    "Score a folder's stories, or compare two folders.",
    click.argument("folder", type=_FOLDER),
    click.argument("other", metavar="[FOLDER]", type=_FOLDER, required=False),
    *_MODEL,
)
_command(
    "verify",
    "Recompute a story's dice and their consequences.",
    _JOURNALS,
    _JSON,
)
_command("odds", "Print the exact odds.", _RULES)
_command(
    "audition",
    "Measure a model as a storyteller.",
    click.option("--cases", type=_FILE, help="Your own cases, one JSON object to a line."),
    _JSON,
    *_MODEL,
)
_command(
    "setup",
    "Choose a model or a server, and write the config.",
    click.option(
        "--server",
        help="openai, openrouter, anthropic, gemini, ollama, lm-studio, llama.cpp, koboldcpp, "
        "vllm or custom.",
    ),
    *_MODEL,
)
_command("doctor", "Check the config and the model, and say what to mend.", *_MODEL)
_command(
    "new",
    "Start a hero or a scenario from an example.",
    click.argument("kind", type=click.Choice(["hero", "scenario"])),
    click.argument("file", type=_FILE, required=False),
)
_command(
    "check",
    "Show what is understood of a hero, scenario, config, card, lorebook or notes.",
    click.argument("file", type=_FILE),
)


def main() -> None:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace", encoding=None if stream.isatty() else "utf-8")
    try:
        solo(prog_name="solo")
    except (SoloError, OSError) as error:
        print(f"solo: {error}", file=sys.stderr)
        _leave(getattr(error, "exit_code", 1))
    except SystemExit as done:
        _leave(int(done.code or 0))


def _leave(code: int) -> None:
    """Everything is on the disk already, so a model that is still loading is not waited for."""
    if "solo.model.client" not in sys.modules:
        sys.exit(code)
    try:
        sys.stdout.flush()
        sys.stderr.flush()
    finally:
        os._exit(code)
