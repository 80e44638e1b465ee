"""The reader's choices and the gate's decision, which every format receives beside the results."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property
from urllib.parse import quote

from ..checks.results import Result, Results
from ..spec.document import Finding
from .alerts import Alert, result_alerts, run_alerts
from .blocks import Block, blocks
from .dependencies import Dependencies
from .paths import project_path, url_path
from .wording import count, qualifier


@dataclass
class Comparison:
    """How a run differs from a baseline."""

    new: list[Alert] = field(default_factory=list[Alert])
    old: list[Alert] = field(default_factory=list[Alert])
    """Failures that the baseline has too, and that therefore pass."""
    fixed: list[str] = field(default_factory=list[str])
    unchecked: list[str] = field(default_factory=list[str])
    """Statements that the baseline decided, and that are now undecided or gone."""

    def line(self) -> str:
        parts = [count(len(self.new), "new failure"), f"{len(self.old):,} old"]
        parts += [f"{len(self.fixed):,} fixed"] * bool(self.fixed)
        parts += [f"{len(self.unchecked):,} no longer checked"] * bool(self.unchecked)
        return f"Against the baseline: {', '.join(parts)}."


@dataclass(frozen=True)
class View:
    verbose: bool = False
    color: bool = False
    width: int = 100
    source_url: str | None = None
    failures: frozenset[Alert] = frozenset()
    comparison: Comparison | None = None

    def findings(self, result: Result) -> list[Finding]:
        return [finding for finding in result.findings if self.verbose or not finding.minor]

    def blocks(self, result: Result, dependencies: Dependencies | None = None) -> list[Block]:
        return [block for block in blocks(result, dependencies) if self.verbose or not block.minor]

    def alerts(self, results: Results) -> list[Alert]:
        """The alerts to show, those that fail the run first."""
        shown = [a for a in run_alerts(results) if self.verbose or not a.minor or self.fails(a)]
        return sorted(shown, key=lambda alert: not self.fails(alert))

    def fails(self, alert: Alert) -> bool:
        return alert in self.failures

    @cached_property
    def _old(self) -> frozenset[Alert]:
        return frozenset(self.comparison.old if self.comparison else ())

    def age(self, *alerts: Alert) -> str:
        """`new` if one is a failure that the baseline lacks, `old` if it has one, else nothing."""
        if self.comparison and any(map(self.fails, alerts)):
            return "new"
        return "old" if self._old.intersection(alerts) else ""

    def marks(self, result: Result) -> list[str]:
        """The words that go with a verdict wherever it is shown."""
        age = self.age(*result_alerts(result)) if self.comparison else ""
        return list(filter(None, [qualifier(result), "known" * result.known, age]))

    def link(self, file: str, line: int) -> str | None:
        """The address of a line: `source_url` is a prefix, or holds `{file}` and `{line}`."""
        template = self.source_url
        if not template or not (path := project_path(file)):
            return None
        if "{file}" not in template:
            template = template.rstrip("/") + "/{file}" + ("#L{line}" if line else "")
        address = template.replace("{line}", str(line)).replace("{file}", url_path(path))
        return quote(address, safe="%/:?#&=+,;@~", errors="replace")
