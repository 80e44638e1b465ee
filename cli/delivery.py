"""Writes a run's reports, and says what its exit status is."""

from __future__ import annotations

from dataclasses import dataclass

from .. import reports
from ..checks import Results
from ..reports import summary
from ..reports.baseline import Baseline
from ..spec.errors import InputError
from ..workflow.ci import gate
from . import console
from .outputs import files_of, refuse_inputs


@dataclass
class Delivery:
    """Where results go, and which of them fail the run."""

    targets: list[tuple[str, str | None]]
    """Each format with its file, or None for standard output. The main report comes first."""
    source_url: str | None
    verbose: bool
    fail_on: frozenset[str]
    baseline: Baseline | None

    def deliver(self, results: Results, *, partial: bool = False) -> int:
        """Writes every report that can be written, and returns the exit status."""
        decision = gate.decide(results, self.fail_on, self.baseline, partial=partial)
        status = decision.status
        for format, path in self.targets:
            text = reports.render(
                results,
                format,
                verbose=self.verbose,
                color=path is None and console.wants_color(),
                width=console.width() if path is None else 100,
                source_url=self.source_url,
                failures=decision.failures,
                comparison=decision.comparison,
            )
            try:
                refuse_inputs(path, files_of(results.results, results.nodes))
                console.emit(text, path)
            except InputError as error:
                console.say(f"preproof: {error}")
                status = 2
        on_screen = ("text", None) in self.targets
        for line in [] if on_screen else _warnings(results):
            console.say(f"preproof: warning: {line}")
        if self.baseline is not None or not on_screen:
            for line in decision.messages():
                console.say(line)
        return status or (130 if results.interrupted else 0)


def _warnings(results: Results) -> list[str]:
    """What the terminal report would have said."""
    lines = list(results.warnings)
    statements = results.statements()
    if statements and summary.undecided(statements) == len(statements):
        lines.append("no statement was decided")
    if results.interrupted:
        lines.append("interrupted; the report holds what was done")
    return lines
