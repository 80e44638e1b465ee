"""JSON Lines: a line for each statement, which can be written as soon as it is decided."""

from __future__ import annotations

import json

from ..checks.results import Result, Results
from ..spec.records import to_plain
from .escaping import visible
from .results_file import FORMAT
from .view import View


def line(result: Result) -> str:
    """The keys of a result in the JSON report, with `row` first. Nothing for a definition."""
    data = {"format": FORMAT, "row": result.row, **to_plain(result)}
    return visible(json.dumps(data, ensure_ascii=False)) + "\n" if result.verdict else ""


def render(results: Results, view: View) -> str:
    return "".join(map(line, results.results))
