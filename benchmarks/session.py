"""What a warm session costs, against a cold start.

    python benchmarks/session.py PROJECT FILE [EDITS]

Refutes an easy statement in the scope of FILE, then edits FILE and checks what changed, and last
makes EDITS more edits (default 1,000). Times are the CPU time of this process and its one worker,
so Linux is needed.
"""

from __future__ import annotations

import gc
import os
import sys
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median

from preproof.spec.cache import Cache, default_folder
from preproof.workflow.session import Session

ROUNDS = 21


def cpu_seconds() -> float:
    tasks = Path("/proc/self/task").glob("*/children")
    children = [child for task in tasks for child in task.read_text().split()]
    spent = (int(Path(f"/proc/{child}/schedstat").read_text().split()[0]) for child in children)
    return time.process_time() + sum(spent) / 1e9


def megabytes() -> float:
    gc.collect()
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGESIZE") / 1e6


def timed(work: Callable[[int], object], rounds: int = ROUNDS) -> float:
    costs = []
    for index in range(rounds):
        started = cpu_seconds()
        work(index)
        costs.append(cpu_seconds() - started)
    return median(costs)


def false_statement(index: int) -> str:
    return f"\ntheorem trial (n : ℕ) : n / 2 * 2 + {index} = n + {index} := by sorry\n"


def main() -> None:
    project, file = sys.argv[1:3]
    edits = int(sys.argv[3]) if sys.argv[3:] else 1000
    original = Path(file).read_text(encoding="utf-8")
    salt = time.time_ns() % 10**6 * 10**4  # so that the cache has none of these results
    with Session(project, jobs=1, cache=Cache(default_folder())) as session:

        def refute(index: int) -> None:
            (result,) = session.check_text(false_statement(salt + index), file)
            assert result.verdict == "refuted", result

        def edit(index: int) -> None:
            changed = session.update(file, original + false_statement(salt + 100 + index))
            assert [result.verdict for result in session.check(changed)] == ["refuted"]

        print(f"loading: {timed(lambda _: session.spec, 1):.1f} s")
        print(f"an easy false statement: {timed(refute) * 1000:.0f} ms")
        print(f"an edit and its verdict: {timed(edit) * 1000:.0f} ms")
        sizes = [megabytes()]
        for index in range(edits):
            session.update(file, original + false_statement(index))
            if (index + 1) % max(edits // 5, 1) == 0:
                sizes.append(megabytes())
        print(f"memory over {edits:,} edits: {', '.join(f'{size:.0f}' for size in sizes)} MB")


if __name__ == "__main__":
    main()
