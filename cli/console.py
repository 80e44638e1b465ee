"""Results to standard output or a file; progress and messages to standard error."""

from __future__ import annotations

import os
import shutil
import sys
from collections.abc import Callable, Generator
from contextlib import contextmanager, suppress
from typing import TextIO

from ..spec.errors import InputError
from ..spec.files import write_file


def say(message: str) -> None:
    from ..reports.escaping import printable

    with suppress(OSError, AttributeError):
        sys.stderr.write(printable(message) + "\n")


def emit(text: str, output: str | None = None) -> None:
    """A reader that has gone away, as `head` does, is no error."""
    if output not in (None, "-"):
        write_file(output, text)
        return
    if sys.stdout is None:
        raise InputError("cannot write to standard output: it is closed")
    try:
        sys.stdout.write(text)
        sys.stdout.flush()
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or exit flushes again
        if not isinstance(error, BrokenPipeError):
            raise InputError(f"cannot write to standard output: {error.strerror}") from None


def _is_terminal(stream: TextIO | None) -> bool:
    """Python has None for a stream that was closed when it started."""
    return stream is not None and stream.isatty()


def wants_color() -> bool:
    if os.environ.get("NO_COLOR"):
        return False
    capable = _is_terminal(sys.stdout) and os.environ.get("TERM") != "dumb"
    return capable or bool(os.environ.get("FORCE_COLOR"))


def width() -> int:
    return max(shutil.get_terminal_size((100, 24)).columns, 40) if _is_terminal(sys.stdout) else 100


@contextmanager
def progress_bar() -> Generator[Callable[[int, int], None] | None]:
    """A bar on a terminal, and nothing elsewhere."""
    if not _is_terminal(sys.stderr):
        yield None
        return
    from rich import progress
    from rich.console import Console

    columns = (
        progress.TextColumn("{task.description}"),
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TimeElapsedColumn(),
    )
    with progress.Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("Reading", total=None)
        yield lambda done, total: bar.update(
            task, description="Checking", completed=done, total=total
        )
