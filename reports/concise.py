"""A line for each problem, as compilers write them: `file:line:column: severity: message`."""

from __future__ import annotations

from ..checks.results import Results
from . import summary, wording
from .alerts import VERDICT_KINDS, Alert, run_alerts
from .escaping import printable, without_log_commands
from .view import View


def render(results: Results, view: View) -> str:
    """`error` fails the run, `warning` deserves a look, and `info` was not decided or is known."""
    alerts = [
        alert
        for alert in run_alerts(results)
        if view.verbose or not alert.minor or alert.kind in VERDICT_KINDS or view.fails(alert)
    ]
    lines = [_line(alert, view) for alert in alerts]
    lines += [
        f"{r.file}:{r.line}:{r.column or 1}: info: {r.name}: {wording.evidence(r)} [confirmed]"
        for r in results.results
        if view.verbose and r.verdict == "confirmed"
    ]
    lines += [f"preproof: info: {line}" for line in summary.selection_lines(results)]
    return without_log_commands("".join(printable(line) + "\n" for line in lines))


def _line(alert: Alert, view: View) -> str:
    age = view.age(alert)
    quiet = alert.minor or alert.known or age == "old"
    severity = "error" if view.fails(alert) else "info" if quiet else "warning"
    column = alert.column or (alert.result.column if alert.result else 1)
    tags = ", ".join(filter(None, [alert.kind, "known" * alert.known, age]))
    where = f"{alert.file}:{max(alert.line, 1)}:{max(column, 1)}"
    return f"{where}: {severity}: {alert.name}: {alert.message} [{tags}]"
