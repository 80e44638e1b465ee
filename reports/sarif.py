"""SARIF 2.1.0, for code scanning: a result per alert, and a rule per kind."""

from __future__ import annotations

import json
import re
from collections import Counter
from hashlib import sha256
from pathlib import Path
from typing import Any

from ..checks.results import Results
from . import obstacles, summary
from .alerts import DEFAULT_FAIL_ON, KINDS, Alert
from .dependencies import Dependencies
from .escaping import printable, visible
from .paths import repository_path, url_path
from .view import View

SCHEMA = "https://json.schemastore.org/sarif-2.1.0.json"


def render(results: Results, view: View) -> str:
    """A `known` statement has no result: GitHub ignores suppressions, and would open an alert."""
    shown = view.alerts(results)
    alerts, known = [a for a in shown if not a.known], [a for a in shown if a.known]
    dependencies, seen = Dependencies(results), Counter[tuple[str, str, str]]()
    kinds = list(dict.fromkeys(alert.kind for alert in alerts))
    notices = [("note", summary.one_line(results, view))]
    notices += [("note", line) for line in obstacles.lines(results.results)]
    notices += [("note", f"Known: {alert.full_text()}") for alert in known]
    notices += [("warning", text) for text in (*summary.cautions(results), *results.warnings)]
    invocation = {
        "executionSuccessful": not results.interrupted,
        "toolExecutionNotifications": [
            {"level": level, "message": _message(text)} for level, text in notices
        ],
    }
    run = {
        "tool": {"driver": {"name": "preproof", "rules": [_rule(kind) for kind in kinds]}},
        "invocations": [invocation],
        "columnKind": "unicodeCodePoints",
        "results": [_result(alert, view, dependencies, seen) for alert in alerts],
    }
    return json.dumps({"$schema": SCHEMA, "version": "2.1.0", "runs": [run]}, indent=1) + "\n"


def _message(text: str) -> dict[str, str]:
    """In SARIF's plain text, square brackets make a link and braces a placeholder."""
    escaped = re.sub(r"[\\\[\]]", r"\\\g<0>", visible(text))
    return {"text": re.sub(r"[{}]", r"\g<0>\g<0>", escaped)}


def _rule(kind: str) -> dict[str, Any]:
    meaning = KINDS.get(kind, "A finding.")
    advice = "Run `preproof explain NAME --in FILE` to see how the statement was read and checked."
    return {
        "id": kind,
        "shortDescription": {"text": meaning},
        "fullDescription": {"text": f"preproof ran a Lean statement on small cases. {meaning}"},
        "help": {"text": f"{meaning} {advice}"},
        "defaultConfiguration": {"level": "error" if kind in DEFAULT_FAIL_ON else "warning"},
    }


def _result(
    alert: Alert, view: View, dependencies: Dependencies, seen: Counter[tuple[str, str, str]]
) -> dict[str, Any]:
    identity = sha256(json.dumps([alert.kind, alert.name]).encode()).hexdigest()
    seen[alert.file, alert.kind, alert.name] += 1
    # GitHub reads only the first. Made from the name, it outlives edits to the lines around.
    fingerprints = {
        "primaryLocationLineHash": f"{identity[:16]}:{seen[alert.file, alert.kind, alert.name]}",
        "declaration/v1": identity,
    }
    result: dict[str, Any] = {
        "ruleId": alert.kind,
        "level": "error" if view.fails(alert) else "note" if alert.minor else "warning",
        "message": _message(alert.full_text(dependencies)),
        "locations": [_location(alert)],
        "partialFingerprints": fingerprints,
    }
    if age := view.age(alert):
        result["baselineState"] = "new" if age == "new" else "unchanged"
    return result


def _location(alert: Alert) -> dict[str, Any]:
    location: dict[str, Any] = {"logicalLocations": [{"fullyQualifiedName": printable(alert.name)}]}
    if alert.file:
        path = repository_path(alert.file)
        uri = url_path(path) if path else Path(visible(alert.file)).absolute().as_uri()
        location["physicalLocation"] = {
            "artifactLocation": {"uri": uri},
            "region": _region(alert),
        }
    return location


def _region(alert: Alert) -> dict[str, int]:
    """The place of the words that a finding is about, or else the declaration without its proof."""
    if alert.column:
        return {"startLine": alert.line, "startColumn": alert.column}
    text, column = (alert.result.text, alert.result.column) if alert.result else ("", 1)
    line, column, lines = max(alert.line, 1), max(column, 1), text.split("\n")
    return {
        "startLine": line,
        "startColumn": column,
        "endLine": line + len(lines) - 1,
        "endColumn": (column if len(lines) == 1 else 1) + max(len(lines[-1]), 1),
    }
