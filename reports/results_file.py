"""The JSON results file: the format that `preproof report` and `--baseline` read back."""

from __future__ import annotations

import json
from dataclasses import asdict
from pathlib import Path
from typing import Any

from ..checks.results import VERDICTS, Results
from ..spec.errors import InputError
from ..spec.files import read_file
from ..spec.records import check_format, from_plain
from . import summary
from .escaping import printable, visible
from .view import View

FORMAT = 2


def render(results: Results, view: View) -> str:
    """Every key is always present, and minor findings are kept, whatever the view."""
    counts, ready = summary.tally(results.statements()), summary.ready(results)
    document = {
        "format": FORMAT,
        "summary": {
            "statements": len(results.statements()),
            **{verdict: counts.get(verdict, 0) for verdict in VERDICTS},
            "ready": len(ready),
            "ready_undecided": summary.undecided(ready),
        },
        **asdict(results),
    }
    # What `visible` spells out can only stand inside a string, where its escapes are JSON's own.
    return visible(json.dumps(document, ensure_ascii=False, indent=1)) + "\n"


def load_results(path: str | Path) -> Results:
    """Reads a results file. Unknown keys are ignored, and anything malformed is an `InputError`."""
    try:
        document = json.loads(read_file(path))
    except json.JSONDecodeError as error:
        raise InputError(f"{path}:{error.lineno}: not JSON: {error.msg}") from None
    except (ValueError, RecursionError):
        raise InputError(f"{path}: nested too deeply, or holds too long a number") from None
    check_format(document, FORMAT, "results file", path)
    try:
        return _results(document)
    except InputError as error:
        raise InputError(printable(f"{path}: {error}")) from None


def _results(document: dict[str, Any]) -> Results:
    if "results" not in document:
        raise InputError("`results` is missing")
    results = from_plain(Results, document)
    for index, result in enumerate(results.results):
        if (result.verdict is None) != (result.kind == "definition"):
            raise InputError(f"results[{index}]: a theorem has a verdict, and a definition none")
    return results
