"""How time and memory grow with the input, and what start-up costs.

    python benchmarks/scaling.py [SMALL] [file|files|rows ...]

Checks SMALL statements (default 1,000) and ten times as many: in one file, in a file each, and as
the rows of a data set.
Time is the CPU time of preproof and its workers; memory is that of the largest process.
"""

from __future__ import annotations

import json
import os
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

COMMAND = [sys.executable, "-P", "-m", "preproof.cli.main"]


class Cost(NamedTuple):
    wall: float
    cpu: float
    megabytes: float


def cost(command: list[str]) -> Cost:
    started = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode not in (0, 1):
        sys.exit(f"{command} ended with status {process.returncode}")
    wall = time.perf_counter() - started
    return Cost(wall, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def checking(statements: int, files: int) -> Cost:
    with TemporaryDirectory() as folder:
        for file in range(files):
            lines = (
                f"theorem t{k} (n : ℕ) : n + {k} ≤ n * n + {k} := by sorry\n"
                for k in range(file, statements, files)
            )
            Path(folder, f"F{file}.lean").write_text("".join(lines), encoding="utf-8")
        return cost([*COMMAND, "check", folder, "--no-cache", "--max-size", "3"])


def checking_rows(statements: int) -> Cost:
    with TemporaryDirectory() as folder:
        path = Path(folder, "rows.jsonl")
        with path.open("w", encoding="utf-8") as file:
            for k in range(statements):
                text = f"theorem t (n : ℕ) : n + {k} ≤ n * n + {k} := by"
                print(json.dumps({"header": "import Mathlib", "formal_statement": text}), file=file)
        flags = ["--no-cache", "--max-size", "3", "--format", "jsonl"]
        return cost([*COMMAND, "check", str(path), *flags])


LAYOUTS = {
    "file": ("statements in one file", lambda statements: checking(statements, 1)),
    "files": ("files", lambda statements: checking(statements, statements)),
    "rows": ("rows", checking_rows),
}


def start_up() -> None:
    with TemporaryDirectory() as folder:
        path = Path(folder, "False.lean")
        path.write_text("theorem t (n : ℕ) : n / 2 * 2 = n := by sorry", encoding="utf-8")
        runs = {
            "an empty Python program": [sys.executable, "-c", ""],
            "--help": [*COMMAND, "--help"],
            "one easy false statement": [*COMMAND, "check", str(path), "--no-cache"],
        }
        walls = {label: min(cost(run).wall for _ in range(5)) for label, run in runs.items()}
    for label, wall in walls.items():
        print(f"{label}: {wall:.2f} s, {wall / min(walls.values()):.1f} times the first")


def main() -> None:
    small = int(sys.argv[1]) if len(sys.argv) > 1 else 1000
    if not sys.argv[2:]:
        start_up()
    for label, measure in map(LAYOUTS.__getitem__, sys.argv[2:] or LAYOUTS):
        few, many = measure(small), measure(10 * small)
        print(
            f"{10 * small:,} {label} against {small:,}: "
            f"{many.cpu / few.cpu:.1f} times the time ({many.cpu:.1f} s), "
            f"{many.megabytes / few.megabytes:.1f} times the memory ({many.megabytes:.0f} MB)"
        )


if __name__ == "__main__":
    main()
