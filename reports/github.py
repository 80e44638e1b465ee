"""GitHub Actions annotations: errors for what fails the run, and warnings or notices otherwise."""

from __future__ import annotations

from ..checks.results import Results
from . import obstacles, summary
from .alerts import Alert
from .dependencies import Dependencies
from .escaping import printable, visible
from .paths import repository_path
from .view import View


def render(results: Results, view: View) -> str:
    """GitHub shows only the first ten annotations of each level, so failures come first."""
    head = "\n".join([summary.one_line(results, view), *obstacles.lines(results.results)])
    lines, dependencies = [_command("notice", head, title="preproof")], Dependencies(results)
    lines += [_command("warning", line, title="preproof") for line in summary.cautions(results)]
    lines += [_annotation(alert, view, dependencies) for alert in view.alerts(results)]
    lines += [_command("notice", warning, title="preproof") for warning in results.warnings]
    return "\n".join(lines) + "\n"


def _annotation(alert: Alert, view: View, dependencies: Dependencies) -> str:
    age = view.age(alert)
    quiet = alert.minor or alert.known or age == "old"
    level = "error" if view.fails(alert) else "notice" if quiet else "warning"
    place: dict[str, str] = {}
    if path := repository_path(alert.file):
        place = {"file": path, **({"line": str(alert.line)} if alert.line > 0 else {})}
    title = f"{alert.kind}: {alert.name}" + f" ({age})" * bool(age)
    return _command(level, alert.full_text(dependencies), **place, title=title)


def _command(level: str, message: str, **properties: str) -> str:
    listed = ",".join(f"{name}={_property(text)}" for name, text in properties.items())
    return f"::{level} {listed}::{_data(message)}"


def _data(text: str) -> str:
    return visible(text).replace("%", "%25").replace("\n", "%0A")


def _property(text: str) -> str:
    return _data(printable(text)).replace(":", "%3A").replace(",", "%2C")
