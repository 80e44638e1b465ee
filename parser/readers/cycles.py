"""Entries that rest on each other in a circle, so that none of them can be proved first.

Lean allows no circular proof. So where all are proved, only the blueprint's graph is wrong.
"""

from __future__ import annotations

from collections.abc import Collection, Sequence
from graphlib import CycleError, TopologicalSorter

from ...spec.document import Finding
from .model import Entry

MAX_CYCLES = 100
"""Each takes a pass over the graph, and a blueprint with more has one fault behind them all."""
MAX_SHOWN = 12
"""Labels in one message."""


def cycle_findings(entries: Sequence[Entry], proved: Collection[str]) -> dict[str, Finding]:
    """By label, as `proved` is. An entry that lies on several cycles is told of the gravest."""
    uses = {entry.label: list(entry.uses) for entry in entries}
    findings: dict[str, Finding] = {}
    for _ in range(MAX_CYCLES):
        try:
            TopologicalSorter(uses).prepare()
            break
        except CycleError as error:
            cycle: list[str] = error.args[1][:0:-1]  # each uses the next, the last the first
        uses[cycle[-1]].remove(cycle[0])
        minor = all(label in proved for label in cycle)
        opening = "it is proved, but is said to rest on itself" if minor else "it rests on itself"
        for index, label in enumerate(cycle):
            way = [*cycle[index:], *cycle[:index]]
            shown = " → ".join([*way[:MAX_SHOWN], *["…"] * (len(way) > MAX_SHOWN), label])
            if label not in findings or (findings[label].minor and not minor):
                findings[label] = Finding("cycle", f"{opening}: {shown}", minor)
    return findings
