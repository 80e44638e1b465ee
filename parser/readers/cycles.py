"""Entries that rest on each other in a circle, so that none of them can be proved first."""

from __future__ import annotations

from collections.abc import Sequence
from graphlib import CycleError, TopologicalSorter

from ...spec.document import Finding
from .model import Entry

MAX_CYCLES = 100
"""Each takes a pass over the graph, and a blueprint with more has one fault behind them all."""
MAX_SHOWN = 12
"""Labels in one message."""


def cycle_findings(entries: Sequence[Entry]) -> dict[str, Finding]:
    """By label. An entry that lies on several cycles is told of one."""
    uses = {entry.label: list(entry.uses) for entry in entries}
    findings: dict[str, Finding] = {}
    for _ in range(MAX_CYCLES):
        try:
            TopologicalSorter(uses).prepare()
            break
        except CycleError as error:
            cycle: list[str] = error.args[1][:0:-1]  # each uses the next, the last the first
        uses[cycle[-1]].remove(cycle[0])
        for index, label in enumerate(cycle):
            way = [*cycle[index:], *cycle[:index]]
            shown = " → ".join([*way[:MAX_SHOWN], *["…"] * (len(way) > MAX_SHOWN), label])
            findings.setdefault(label, Finding("cycle", f"it rests on itself: {shown}"))
    return findings
