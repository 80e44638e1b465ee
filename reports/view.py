"""The reader's choices, which every format receives beside the results."""

from __future__ import annotations

import os
from dataclasses import dataclass
from pathlib import PurePath
from urllib.parse import quote

from ..checks.results import Result, Results
from ..spec.document import Finding
from .alerts import Alert, run_alerts


@dataclass(frozen=True)
class View:
    verbose: bool = False
    color: bool = False
    width: int = 100
    source_url: str | None = None
    failures: frozenset[Alert] = frozenset()

    def findings(self, result: Result) -> list[Finding]:
        return [finding for finding in result.findings if self.verbose or not finding.minor]

    def alerts(self, results: Results) -> list[Alert]:
        """The alerts to show, those that fail the run first."""
        shown = [a for a in run_alerts(results) if self.verbose or not a.minor or self.fails(a)]
        return sorted(shown, key=lambda alert: not self.fails(alert))

    def fails(self, alert: Alert) -> bool:
        return alert in self.failures

    def link(self, file: str, line: int) -> str | None:
        """The address of a line: `source_url` is a prefix, or holds `{file}` and `{line}`."""
        path = project_path(file)
        if not self.source_url or not path:
            return None
        template = self.source_url
        if "{file}" not in template:
            template = template.rstrip("/") + "/{file}" + ("#L{line}" if line else "")
        address = template.replace("{line}", str(line)).replace("{file}", url_path(path))
        return quote(address, safe="%/:?#&=+,;@~", errors="replace")


def project_path(file: str) -> str | None:
    """`file` relative to the working folder, or None if it lies outside or is standard input."""
    if file in ("", "-", "<stdin>"):
        return None
    path = PurePath(os.path.normpath(file))
    if path.is_relative_to(os.getcwd()):
        path = path.relative_to(os.getcwd())
    return None if path.anchor or ".." in path.parts else path.as_posix()


def url_path(path: str) -> str:
    return quote(path, errors="replace")
