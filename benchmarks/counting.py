"""What it costs to count work: the same searches, in CPU time, with and without the counting.

    python benchmarks/counting.py PATH... [--sample N] [--max-size N]

Both run in plain Python to the same size. Without counting, generated code has no calls to pay, and
`spend` does nothing; the time that its empty calls take is measured, and taken off as well.
"""

from __future__ import annotations

import argparse
import random
import sys
import time
import timeit

from preproof import library, parser
from preproof.checks import Options
from preproof.checks.predicates import Program
from preproof.checks.running.resources import allow_large_terms, collect_seldom
from preproof.checks.search import search
from preproof.library import work
from preproof.spec.document import Declaration, Spec

MOST = 0.10
REPEATS = 3


def free(units: int) -> None:
    pass


def tallied(units: int) -> None:
    globals()["calls"] += 1  # runs with the globals of `work`


def seconds(spec: Spec, statement: Declaration, options: Options, counts: bool) -> float:
    program = Program(spec, "python")
    program._linker.counts = counts
    library.forget()
    start = time.process_time()
    search(spec, statement, options, program=program)
    return time.process_time() - start


def main() -> int:
    line = argparse.ArgumentParser(description=__doc__)
    line.add_argument("paths", nargs="+", metavar="PATH")
    line.add_argument("--sample", type=int, default=100)
    line.add_argument("--max-size", type=int, default=12)
    given = line.parse_args()
    allow_large_terms()
    spec, options = parser.read(*given.paths), Options(0.15, given.max_size, backend="python")
    readable = [each for each in spec.statements() if not each.problem]
    random.Random(0).shuffle(readable)
    collect_seldom()
    empty_call = min(timeit.repeat("free(1)", globals=globals(), timer=time.process_time)) / 1e6
    real, counted, plain, taken = work.spend.__code__, 0.0, 0.0, 0
    for statement in readable:
        result = search(spec, statement, options).result
        if result.stopped != "max-size" or result.undecided or not result.cases:
            continue
        vars(work)["calls"], work.spend.__code__ = 0, tallied.__code__
        seconds(spec, statement, options, False)
        times = []
        for code in (free.__code__, real) * REPEATS:
            work.spend.__code__ = code
            times.append(seconds(spec, statement, options, code is real))
        plain += min(times[::2]) - vars(work)["calls"] * empty_call
        counted += min(times[1::2])
        if (taken := taken + 1) == given.sample:
            break
    cost = counted / plain - 1
    print(f"{taken} statements: {counted:.2f} s counted, {plain:.2f} s not, {cost:+.1%}")
    return int(cost > MOST)


if __name__ == "__main__":
    sys.exit(main())
