"""The `preproof` command. Each command imports what it needs, so that `--help` is quick."""

from __future__ import annotations

import io
import os
import signal
import sys
from typing import Annotated

import typer

from ..spec.errors import InputError
from . import certifying, checking, console, hook, inspecting, serving
from .games import commands as games

app = typer.Typer(
    help="Check Lean 4 statements on small cases before you prove them. No Lean needed.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
app.command()(checking.check)
app.command()(checking.demo)
app.command()(inspecting.explain)
# An expression may start with a minus sign.
app.command(
    "eval", context_settings={"ignore_unknown_options": True, "help_option_names": ["--help"]}
)(inspecting.evaluate)
app.command()(inspecting.spec)
app.command()(checking.report)
app.command()(hook.pre_commit)
app.command()(certifying.certify)
app.command()(serving.mcp)
app.command()(inspecting.library)
app.add_typer(games.wordle_app, name="wordle")
app.add_typer(games.zpordle_app, name="zpordle")


def _show_version(asked: bool) -> None:
    if asked:
        from ..spec.cache import VERSION

        console.emit(f"preproof {VERSION}\n")
        raise typer.Exit


@app.callback()
def _before_any_command(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    from ..checks.running.resources import allow_large_terms

    allow_large_terms()


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # Lean is Unicode, whatever the locale says
            stream.reconfigure(encoding="utf-8", errors="replace")
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # a cancelled CI job reports too
    try:
        app(prog_name="preproof")
    except InputError as error:
        console.say(f"preproof: {error}")
        sys.exit(2)
    except Exception as error:
        if os.environ.get("PREPROOF_DEBUG"):
            raise
        console.say(f"preproof: internal failure: {type(error).__name__}: {error}")
        console.say("Set PREPROOF_DEBUG=1 for a traceback.")
        sys.exit(1)


if __name__ == "__main__":
    main()
