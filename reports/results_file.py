"""The JSON results file: the format that `preproof report` and `--baseline` read back."""

from __future__ import annotations

import json
from dataclasses import asdict
from pathlib import Path
from typing import Any

from ..checks.results import VERDICTS, Results
from ..spec.errors import InputError
from . import summary
from .escaping import printable, visible
from .view import View

FORMAT = 1
MAX_BYTES = 512 * 2**20
"""Far above any real run (5,000 statements take about 10 MB), and an end to endless files."""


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
        return _results(_document(Path(path)))
    except InputError as error:
        raise InputError(printable(f"{path}: {error}")) from None


def _document(path: Path) -> Any:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except (OSError, ValueError) as error:
        raise InputError(f"cannot be read: {getattr(error, 'strerror', error)}") from None
    if len(data) > MAX_BYTES:
        raise InputError(f"larger than {MAX_BYTES // 2**20} MiB, so not a results file")
    try:
        return json.loads(data)
    except json.JSONDecodeError as error:
        raise InputError(f"line {error.lineno}: not JSON: {error.msg}") from None
    except (ValueError, RecursionError):
        raise InputError("not a results file: undecodable, or nested too deeply") from None


def _results(document: Any) -> Results:
    from ..spec.records import from_plain

    version = document.get("format") if isinstance(document, dict) else None
    if type(version) is not int or version < 1 or "results" not in document:
        raise InputError("not a results file: write one with `preproof check --format json`")
    if version > FORMAT:
        raise InputError(
            f"results format {version} is newer than format {FORMAT}, which this preproof reads"
        )
    results = from_plain(Results, document)
    for index, result in enumerate(results.results):
        if (result.verdict is None) != (result.kind == "definition"):
            raise InputError(f"results[{index}]: a theorem has a verdict, and a definition none")
    return results
