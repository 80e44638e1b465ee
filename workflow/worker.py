"""The program of a run's workers, which read, check and evaluate."""

from __future__ import annotations

from typing import Any

from ..checks.running import worker
from ..spec.processes import serve


def _read(request: Any) -> tuple[Any, bool]:
    from ..parser.project.workers import read

    return read(request)


def _evaluate(request: Any) -> tuple[Any, bool]:
    from .inspect.evaluation import evaluate_stored

    return evaluate_stored(request), False


if __name__ == "__main__":
    serve({"check": worker.check, "read": _read, "evaluate": _evaluate}, worker.prepare)
