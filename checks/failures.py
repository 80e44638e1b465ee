"""What becomes of an exception that nothing expected."""

from __future__ import annotations

import os
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ..spec.document import Finding
from .results import Kind, Result, Stop


@contextmanager
def follow_up(work: str, result: Result) -> Iterator[None]:
    """A failure in work that comes after the verdict is reported, but does not cost the verdict."""
    try:
        yield
    except Exception as error:
        result.findings.append(Finding(Kind.UNFINISHED, f"{work} ended: {failure(error).reason}"))


def failure(error: Exception) -> Result:
    if isinstance(error, MemoryError):
        return Result("", verdict="inconclusive", reason="out of memory", stopped=Stop.MEMORY)
    if isinstance(error, RecursionError):
        return Result("", verdict="inconclusive", reason="nested too deeply", stopped=Stop.MEMORY)
    if os.environ.get("PREPROOF_DEBUG"):
        traceback.print_exception(error)
    frame = traceback.extract_tb(error.__traceback__)[-1]
    where = f"{Path(frame.filename).name}:{frame.lineno}"
    reason = f"internal failure: {type(error).__name__}: {error!s:.200} ({where})"
    return Result("", verdict="error", reason=reason, internal=True)
