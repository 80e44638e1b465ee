"""SARIF 2.1.0, for code scanning: a result per alert, and a rule per kind."""

from __future__ import annotations

import json
import re
from hashlib import sha256
from pathlib import Path
from typing import Any

from ..checks.results import Results
from . import summary
from .alerts import DEFAULT_FAIL_ON, KINDS, Alert
from .escaping import printable, visible
from .view import View, project_path, url_path


def render(results: Results, view: View) -> str:
    alerts = view.alerts(results)
    kinds = list(dict.fromkeys(alert.kind for alert in alerts))
    notices = [("note", summary.one_line(results))]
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
        "results": [_result(alert, view) for alert in alerts],
    }
    return json.dumps({"version": "2.1.0", "runs": [run]}, indent=1) + "\n"


def _message(text: str) -> dict[str, str]:
    """In SARIF's plain text, square brackets make a link and braces a placeholder."""
    escaped = re.sub(r"[\\\[\]]", r"\\\g<0>", visible(text))
    return {"text": re.sub(r"[{}]", r"\g<0>\g<0>", escaped)}


def _rule(kind: str) -> dict[str, Any]:
    return {
        "id": kind,
        "shortDescription": {"text": KINDS.get(kind, "A finding.")},
        "defaultConfiguration": {"level": "error" if kind in DEFAULT_FAIL_ON else "warning"},
    }


def _result(alert: Alert, view: View) -> dict[str, Any]:
    identity = json.dumps([alert.kind, alert.name]).encode()
    result = {
        "ruleId": alert.kind,
        "level": "error" if view.fails(alert) else "note" if alert.minor else "warning",
        "message": _message(alert.full_text()),
        "locations": [_location(alert)],
        "partialFingerprints": {"declaration/v1": sha256(identity).hexdigest()},
    }
    if alert.known:
        result["suppressions"] = [{"kind": "inSource", "justification": "preproof: known"}]
    return result


def _location(alert: Alert) -> dict[str, Any]:
    location: dict[str, Any] = {"logicalLocations": [{"fullyQualifiedName": printable(alert.name)}]}
    if alert.file:
        path = project_path(alert.file)
        uri = url_path(path) if path else Path(visible(alert.file)).absolute().as_uri()
        location["physicalLocation"] = {
            "artifactLocation": {"uri": uri},
            "region": {"startLine": max(alert.line, 1)},
        }
    return location
