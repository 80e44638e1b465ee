"""GitHub Actions annotations: errors for what fails the run, and warnings or notices otherwise."""

from __future__ import annotations

from ..checks.results import Results
from . import summary
from .alerts import Alert
from .escaping import printable, visible
from .view import View, project_path


def render(results: Results, view: View) -> str:
    """GitHub shows only the first ten annotations of each level, so failures come first."""
    lines = [_command("notice", summary.one_line(results), title="preproof")]
    lines += [_command("warning", line, title="preproof") for line in summary.cautions(results)]
    lines += [_annotation(alert, view) for alert in view.alerts(results)]
    lines += [_command("notice", warning, title="preproof") for warning in results.warnings]
    return "\n".join(lines) + "\n"


def _annotation(alert: Alert, view: View) -> str:
    level = "error" if view.fails(alert) else "notice" if alert.minor or alert.known else "warning"
    place = {}
    if path := project_path(alert.file):
        place = {"file": path, **({"line": str(alert.line)} if alert.line > 0 else {})}
    return _command(level, alert.full_text(), **place, title=f"{alert.kind}: {alert.name}")


def _command(level: str, message: str, **properties: str) -> str:
    listed = ",".join(f"{name}={_property(text)}" for name, text in properties.items())
    return f"::{level} {listed}::{_data(message)}"


def _data(text: str) -> str:
    return visible(text).replace("%", "%25").replace("\n", "%0A")


def _property(text: str) -> str:
    return _data(printable(text)).replace(":", "%3A").replace(",", "%2C")
