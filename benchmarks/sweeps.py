"""Whole searches against plain C programs for the same range, in CPU time.

    python benchmarks/sweeps.py [NAME...]

Every ratio comes from this one run. Starting Python, reading the statement and loading LLVM are
left out. Planning, compiling, the first cases in Python and the replay of a failure are not. Two of
the searches fail within milliseconds, so each has a twin that holds, and that takes C longer.
"""

from __future__ import annotations

import shutil
import sys
import tempfile
import time
from pathlib import Path

from native import MOST_OF_C, run
from preproof.checks.options import Options
from preproof.checks.search import search
from preproof.parser import read_text

_BRICK = """(a b c d e f {} : ℕ) (ha : 0 < a) (hb : 0 < b) (hc : 0 < c) (hd : a ^ 2 + b ^ 2 = d ^ 2)
    (he : a ^ 2 + c ^ 2 = e ^ 2)"""
SEARCHES = {
    "fourth_powers": (200, "(a b c d : ℕ) (h : a ^ 4 + b ^ 4 = c ^ 4 + d ^ 4) : a = c ∨ a = d"),
    "fifth_powers": (1200, "(a b c d : ℕ) (h : a ^ 5 + b ^ 5 = c ^ 5 + d ^ 5) : a = c ∨ a = d"),
    "euler_brick": (300, _BRICK.format("") + ": b ^ 2 + c ^ 2 ≠ f ^ 2"),
    "perfect_brick": (
        8000,
        _BRICK.format("g") + "(hf : b ^ 2 + c ^ 2 = f ^ 2) : a ^ 2 + b ^ 2 + c ^ 2 ≠ g ^ 2",
    ),
    "divisor_sum": (1_000_000, "(n : ℕ) : ∑ d ∈ n.divisors, d ≠ 2 * n + 1"),
    "subsets": (
        24,
        """(n : ℕ) (s : Finset ℕ) (h : s ⊆ Finset.Icc 1 n) (free : ∀ a ∈ s, ∀ b ∈ s, a + b ∉ s) :
        2 * s.card ≤ n + 1""",
    ),
    "graphs": (
        8,
        "(n : ℕ) (G : SimpleGraph (Fin n)) (h : G.CliqueFree 3) : 4 * G.edgeFinset.card ≤ n * n",
    ),
}
"""Each with the size up to which it is searched."""


def ours(name: str) -> tuple[str, float]:
    """The size of the first failure or `none`, as the C program prints it, and the CPU seconds."""
    size, text = SEARCHES[name]
    spec = read_text(f"import Mathlib\ntheorem claim {text} := sorry")
    before = time.process_time()
    result = search(spec, spec.statements()[0], Options(budget=600, max_size=size)).result
    seconds = time.process_time() - before
    if result.verdict == "refuted":
        return str((result.size or 0) + 1), seconds
    return "none" if result.size == size else f"only {result.size}: {result.reason}", seconds


def main() -> None:
    compiler = shutil.which("cc") or sys.exit("No C compiler is on PATH.")
    missed = []
    ours("euler_brick")
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder) / "sweeps"
        run(compiler, "-O2", Path(__file__).with_suffix(".c"), "-o", program, "-lm")
        for name in sys.argv[1:] or SEARCHES:
            size = SEARCHES[name][0]
            (found, seconds), (expected, rival) = ours(name), run(program, name, str(size))
            if found != expected:
                sys.exit(f"{name}: preproof gives {found}, and C gives {expected}")
            print(
                f"{name:<14} to {size:>9,}   first failure {found:>4}   preproof {seconds:6.3f} s"
                f"   C {rival:6.3f} s   {seconds / rival:6.2f} times C's time",
                flush=True,
            )
            missed += [name] * (seconds > MOST_OF_C * rival)
    if missed:
        sys.exit(f"More than {MOST_OF_C} times the time of C: {', '.join(missed)}")


if __name__ == "__main__":
    main()
