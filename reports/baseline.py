"""A baseline: all that the gate needs of a run, a line per declaration.

It holds no positions and no counts, so it changes only when a verdict or a statement does.
"""

from __future__ import annotations

import json
import re
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path

from ..checks.results import Result, Results, Verdict
from ..spec.errors import InputError
from ..spec.records import from_plain, to_plain
from .alerts import node_alerts, result_alerts
from .escaping import printable, visible
from .results_file import FORMAT, load_document, results_of
from .view import View
from .wording import lean_text

_COMMENT = re.compile(r'("(?:\\.|[^"\\])*")|--[^\n]*|/-.*?-/', re.DOTALL)


@dataclass(frozen=True)
class Record:
    name: str
    file: str = ""
    verdict: Verdict | None = None
    alerts: tuple[str, ...] = ()
    """The kinds of its alerts, but for the verdict."""
    digest: str = ""
    """Of its Lean, without comments and layout. Empty if the results had no text."""

    @property
    def kinds(self) -> tuple[str, ...]:
        """All the kinds under which it can fail."""
        if self.verdict is None or self.verdict == "confirmed" or "internal" in self.alerts:
            return self.alerts
        return (self.verdict, *self.alerts)


@dataclass(frozen=True)
class EntryRecord:
    """An alert on an entry of the blueprint."""

    label: str
    message: str


@dataclass
class Baseline:
    declarations: list[Record] = field(default_factory=list[Record])
    entries: list[EntryRecord] = field(default_factory=list[EntryRecord])


def record(result: Result) -> Record:
    kinds = dict.fromkeys(a.kind for a in result_alerts(result) if a.kind != result.verdict)
    words = "".join(_COMMENT.sub(lambda found: found[1] or "", lean_text(result)).split())
    digest = sha256(words.encode("utf-8", "replace")).hexdigest()[:12] if words else ""
    return Record(result.name, result.file, result.verdict, tuple(kinds), digest)


def baseline_of(results: Results) -> Baseline:
    """A definition with no finding can never be an old failure, so it is left out."""
    return Baseline(
        [record(result) for result in results.results if result.verdict or result.findings],
        [EntryRecord(a.name, a.message) for node in results.nodes for a in node_alerts(node)],
    )


def render(results: Results, view: View) -> str:
    lists = [
        f'"{key}": ['
        + ",".join(f"\n {json.dumps(row, ensure_ascii=False)}" for row in rows)
        + "\n]"
        for key, rows in (to_plain(baseline_of(results), brief=True)).items()
    ]
    return visible(", ".join([f'{{"format": {FORMAT}, "kind": "baseline"', *lists])) + "}\n"


def load_baseline(path: str | Path) -> Baseline:
    """Reads a baseline, or the results file that stands for one."""
    document = load_document(path)
    if document.get("kind") != "baseline":
        return baseline_of(results_of(document, path))
    try:
        return from_plain(Baseline, document)
    except InputError as error:
        raise InputError(printable(f"{path}: {error}")) from None
