"""Checks a checkout of Lean sources, with its proved theorems as the oracle.

    python benchmarks/corpus.py PATH... [--budget S] [--sample N] [--parse-only] [--list VERDICT]

Prints the count per verdict, the commonest reasons for each undecided one, and every proved
theorem that came out refuted. Exits 1 if there is such a theorem, or an internal failure.
"""

from __future__ import annotations

import argparse
import random
import re
import sys
import time
from collections import Counter, defaultdict
from collections.abc import Sequence

from preproof import parser, reports
from preproof.checks import Options, Result, check
from preproof.checks.results import VERDICTS
from preproof.checks.running.pool import usable_cores
from preproof.checks.running.resources import allow_large_terms
from preproof.checks.running.selection import select_statements
from preproof.spec.document import Declaration
from preproof.spec.files import write_file


def arguments() -> argparse.Namespace:
    line = argparse.ArgumentParser(description=__doc__)
    line.add_argument("paths", nargs="+", metavar="PATH")
    line.add_argument("--budget", type=float, default=Options().budget)
    line.add_argument("--jobs", type=int, default=usable_cores())
    line.add_argument("--mathlib", metavar="PATH", help="a checkout of Mathlib")
    line.add_argument("--only", action="append", default=[], metavar="GLOB")
    line.add_argument("--sample", type=int, metavar="N", help="check N statements, seeded")
    line.add_argument("--seed", type=int, default=0, help="which sample")
    line.add_argument("--parse-only", action="store_true", help="only read the statements")
    line.add_argument("--reasons", type=int, default=25, metavar="N", help="reasons per verdict")
    line.add_argument("--list", action="append", default=[], choices=VERDICTS, metavar="VERDICT")
    line.add_argument("--json", metavar="FILE", help="keep the results")
    return line.parse_args()


def as_read(statement: Declaration) -> Result:
    result = Result(statement.name, file=statement.file, line=statement.line)
    if problem := statement.problem:
        result.verdict, result.reason, result.internal = (
            problem.kind,
            problem.message,
            problem.internal,
        )
    return result


def is_proved(result: Result) -> bool:
    """In the Lean source, whatever the blueprint says of it."""
    return (result.lean_status or result.status) == "proved"


def place(result: Result) -> str:
    return f"{result.file}:{result.line} {result.name}"


def print_reasons(results: Sequence[Result], verdict: str, most: int) -> None:
    groups: dict[str, list[Result]] = defaultdict(list)
    for result in results:
        if result.verdict == verdict:
            groups[re.sub(r"\(line .*?\)|\b\d[\d,.]*", "…", result.reason)[:110]].append(result)
    if groups and most:
        print(f"\nCommonest reasons for {verdict}:")
    for reason, group in sorted(groups.items(), key=lambda item: -len(item[1]))[:most]:
        print(f"{len(group):6}  {reason}   [{group[0].file}:{group[0].line}]")


def print_list(heading: str, results: Sequence[Result]) -> None:
    print(f"\n{heading}: {len(results)}")
    for result in results:
        case = result.counterexample or result.suspect or ""
        print(f"  {place(result)} [{result.status}] {case} {result.reason}"[:400])


def print_shares(results: Sequence[Result]) -> None:
    decided = [r for r in results if r.verdict in ("confirmed", "refuted")]
    research = [r for r in decided if any("category research" in each for each in r.attributes)]
    print(f"decided {len(decided)}, of which {len(research)} are marked `category research`")
    proved = [r for r in results if r.verdict == "confirmed" and is_proved(r)]
    print(f"thin: {sum(r.thin for r in proved)} of {len(proved)} confirmed, proved statements")
    flagged = Counter(
        kind
        for result in decided
        if is_proved(result)
        for kind in {finding.kind for finding in result.findings if not finding.minor}
    )
    print(f"default findings on decided, proved statements: {dict(flagged.most_common())}")


def main() -> int:
    given = arguments()
    allow_large_terms()
    started = time.perf_counter()
    spec = parser.read(*given.paths, jobs=given.jobs, mathlib=given.mathlib)
    statements = select_statements(spec, given.only)
    print(f"read {len(statements)} statements in {time.perf_counter() - started:.1f} s")
    if given.sample and given.sample < len(statements):
        statements = random.Random(given.seed).sample(statements, given.sample)
    if given.parse_only:
        results = [as_read(statement) for statement in statements]
    else:
        keys = {statement.key for statement in statements}
        run = check(spec, Options(budget=given.budget), keys=keys, jobs=given.jobs)
        results = run.statements()
        print(f"checked {len(results)}, {time.perf_counter() - started:.1f} s in all")
        if given.json:
            write_file(given.json, reports.render(run, "json"))
        print_shares(results)
    print(dict(Counter(result.verdict or "read" for result in results).most_common()))
    for verdict in ("error", "unsupported", "inconclusive"):
        print_reasons(results, verdict, given.reasons)
    for verdict in given.list:
        print_list(verdict, [result for result in results if result.verdict == verdict])
    internal = [result for result in results if result.internal]
    conflicts = [r for r in results if r.verdict == "refuted" and is_proved(r)]
    print(f"\nInternal failures: {len(internal)}")
    print_list("Proved theorems that came out refuted", conflicts)
    return int(bool(conflicts or internal))


if __name__ == "__main__":
    sys.exit(main())
