"""The JSON results file: the format that `preproof report` and `--baseline` read back."""

from __future__ import annotations

import json
import re
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

from ..checks.results import VERDICTS, Result, Results
from ..spec.errors import InputError
from ..spec.files import read_file
from ..spec.records import check_format, from_plain
from . import obstacles, summary
from .escaping import printable, visible
from .migration import from_format_1
from .view import Comparison, View

FORMAT = 2

_LINE_START = re.compile(r'\{"format": *\d+, *"row"')


def render(results: Results, view: View) -> str:
    """Every key is always present, and minor findings are kept, whatever the view."""
    document: dict[str, Any] = {"format": FORMAT, "summary": _summary(results), **asdict(results)}
    if view.comparison:
        document["baseline"] = _changes(view.comparison)
    # What `visible` spells out can only stand inside a string, where its escapes are JSON's own.
    return visible(json.dumps(document, ensure_ascii=False, indent=1)) + "\n"


def _counts(statements: Sequence[Result]) -> dict[str, int]:
    counts, apart = summary.tally(statements), summary.qualified(statements)
    return {
        "statements": len(statements),
        **{verdict: counts.get(verdict, 0) for verdict in VERDICTS},
        **{word: apart[word] for word in summary.QUALIFIERS.values()},
    }


def _summary(results: Results) -> dict[str, Any]:
    ready = summary.ready(results)
    return {
        **_counts(results.statements()),
        "ready": len(ready),
        "ready_undecided": summary.undecided(ready),
        "unproved": _counts(summary.unproved(results)),
        "nodes": len(results.nodes),
        "nodes_without_statement": summary.lacks(results).total(),
        "obstacles": list(map(asdict, obstacles.commonest(results.results))),
    }


def _changes(comparison: Comparison) -> dict[str, Any]:
    new, old = (
        [{"kind": a.kind, "name": a.name, "file": a.file, "line": a.line} for a in alerts]
        for alerts in (comparison.new, comparison.old)
    )
    return {"new": new, "old": old, "fixed": comparison.fixed, "unchecked": comparison.unchecked}


def load_results(path: str | Path) -> Results:
    """Reads a results file. Unknown keys are ignored, and anything malformed is an `InputError`."""
    return results_of(load_document(path), path)


def load_document(path: str | Path) -> dict[str, Any]:
    """The JSON of a results file or a baseline, in a format that this release reads."""
    text = read_file(path)
    try:
        document = _from_lines(text) if _LINE_START.match(text) else json.loads(text)
    except json.JSONDecodeError as error:
        raise InputError(f"{path}:{error.lineno}: not JSON: {error.msg}") from None
    except (ValueError, RecursionError):
        raise InputError(f"{path}: nested too deeply, or holds too long a number") from None
    check_format(document, FORMAT, "results file", path)
    return document


def _from_lines(text: str) -> dict[str, Any]:
    """What `--format jsonl` wrote, as a results file."""
    decoder, position, rows = json.JSONDecoder(), 0, list[Any]()
    while start := re.compile(r"\S").search(text, position):
        row, position = decoder.raw_decode(text, start.start())
        rows.append(row)
    return {"format": rows[0]["format"], "results": rows, "selection": rows[0].get("selection", {})}


def results_of(document: dict[str, Any], path: str | Path) -> Results:
    try:
        return _results(document)
    except InputError as error:
        raise InputError(printable(f"{path}: {error}")) from None


def _results(document: dict[str, Any]) -> Results:
    if document.get("kind") == "baseline":
        raise InputError("a baseline holds no results to show; write them with --format json")
    if "results" not in document:
        raise InputError("`results` is missing")
    results = from_plain(Results, document)
    for index, result in enumerate(results.results):
        if (result.verdict is None) != (result.kind == "definition"):
            raise InputError(f"results[{index}]: a theorem has a verdict, and a definition none")
    if document["format"] == 1:
        from_format_1(results)
    return results
