"""Native code against C, against Lean's `#eval` and against plain Python, in CPU time.

    python benchmarks/native.py [--blueprint PATH] [--size N] [--only c|lean|python]

Every ratio comes from this one run. It exits with 1 if two answers differ or a target is missed.
"""

from __future__ import annotations

import argparse
import re
import resource
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from preproof import parser
from preproof.checks.predicates import evaluate

HERE = Path(__file__).resolve().parent
MOST_OF_C = 2
LEAST_OVER_PYTHON = 20
LEAN_SIZE = 9

WORKLOADS = {
    "subsets": """Fintype.card {s : Finset (Fin 24) //
        ∀ a ∈ s, ∀ b ∈ s, a + b ∉ s}""",
    "graphs": """Fintype.card {G : SimpleGraph (Fin 7) //
        ∀ u v w, ¬ (G.Adj u v ∧ G.Adj v w ∧ G.Adj u w)}""",
    "divisor sum": "∑ n ∈ Finset.Icc 1 16000, ∑ d ∈ Finset.Icc 1 n, if d ∣ n then d else 0",
    "Diophantine search": """∃ a ∈ Finset.Icc 1 1000, ∃ b ∈ Finset.Icc 1 a, ∃ c ∈ Finset.Icc 1 b,
        IsSquare (a ^ 2 + b ^ 2) ∧ IsSquare (a ^ 2 + c ^ 2) ∧ IsSquare (b ^ 2 + c ^ 2) ∧
          IsSquare (a ^ 2 + b ^ 2 + c ^ 2)""",
}


def run(*command: str | Path) -> tuple[str, float]:
    """A program's output and its CPU seconds, start-up included."""

    def used() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    before = used()
    done = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True)
    return done.stdout.strip(), used() - before


def renamed(blueprint: Path, folder: Path) -> tuple[Path, dict[str, str]]:
    """A copy in which no definition has its own name, so that no engine can stand in."""
    text = blueprint.read_text(encoding="utf-8")
    found = re.findall(r"^(?:noncomputable )?def (\w+)", text, re.MULTILINE)
    names = {name: f"renamed{index}" for index, name in enumerate(found)}
    copy = folder / blueprint.name
    copy.write_text(re.sub(r"\w+", lambda m: names.get(m[0], m[0]), text), encoding="utf-8")
    return copy, names


def three_guesses(blueprint: Path, size: int, folder: Path) -> tuple[str, float]:
    copy, names = renamed(blueprint, folder)
    count = f"{names['permWordleCoeff']} {names['cyclicShiftStrategy']} {size} 3"
    return run(sys.executable, "-P", "-m", "preproof.cli.main", "eval", count, "--in", copy)


def compare(label: str, rival: str, ours: tuple[str, float], theirs: tuple[str, float]) -> float:
    """Prints one line, and gives how many times as fast native code was."""
    if ours[0] != theirs[0]:
        sys.exit(f"{label}: native code gives {ours[0]}, and {rival} gives {theirs[0]}")
    ratio = theirs[1] / ours[1]
    print(
        f"{label:<24} {ours[0]:>10}   native {ours[1]:6.2f} s"
        f"   {rival:<6} {theirs[1]:6.2f} s   {ratio:6.1f} times as fast",
        flush=True,
    )
    return ratio


def against_c(blueprint: Path, size: int, folder: Path) -> bool:
    compiler = shutil.which("cc") or shutil.which("gcc")
    if compiler is None:
        print("No C compiler is on PATH, so the C baseline is skipped.")
        return True
    run(compiler, "-O2", HERE / "three_guesses.c", "-o", folder / "baseline")
    ours, theirs = three_guesses(blueprint, size, folder), run(folder / "baseline", str(size))
    return compare(f"three guesses, n = {size}", "C -O2", ours, theirs) * MOST_OF_C >= 1


def against_lean(blueprint: Path, folder: Path) -> None:
    if shutil.which("lean") is None:
        print("Lean is not on PATH, so its #eval is skipped.")
        return
    source = (HERE / "three_guesses.lean").read_text(encoding="utf-8")
    (folder / "Count.lean").write_text(f"{source}\n#eval threeGuesses {LEAN_SIZE}\n", "utf-8")
    ours, theirs = three_guesses(blueprint, LEAN_SIZE, folder), run("lean", folder / "Count.lean")
    compare(f"three guesses, n = {LEAN_SIZE}", "#eval", ours, theirs)


def evaluated(text: str, backend: str) -> tuple[str, float]:
    """Reading the expression is left out. Compiling it is not, nor is loading LLVM."""
    spec, declaration = parser.read_expression(text)
    before = time.process_time()
    return evaluate(spec, declaration, backend), time.process_time() - before


def against_python() -> bool:
    ratios = [
        compare(label, "Python", evaluated(text, "native"), evaluated(text, "python"))
        for label, text in WORKLOADS.items()
    ]
    return min(ratios) >= LEAST_OVER_PYTHON


def main() -> None:
    options = argparse.ArgumentParser(description="Measures native code.")
    example = HERE.parent / "examples" / "wordle" / "blueprint.lean"
    options.add_argument("--blueprint", type=Path, default=example, help="the Wordle definitions")
    options.add_argument("--size", type=int, default=11, help="n for the comparison with C")
    options.add_argument("--only", choices=["c", "lean", "python"])
    given, met = options.parse_args(), True
    with tempfile.TemporaryDirectory() as name:
        if given.only in (None, "c"):
            met &= against_c(given.blueprint, given.size, Path(name))
        if given.only in (None, "lean"):
            against_lean(given.blueprint, Path(name))
    if given.only in (None, "python"):
        met &= against_python()
    if not met:
        sys.exit(
            f"Missed a target: at most {MOST_OF_C} times the time of C, "
            f"and at least {LEAST_OVER_PYTHON} times as fast as Python."
        )


if __name__ == "__main__":
    main()
