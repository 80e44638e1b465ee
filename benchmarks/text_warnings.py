"""Counts the warnings about statements' text in a checkout, and what they cost.

    python benchmarks/text_warnings.py PATH... [--every N] [--list KIND] [--cost]

Proved theorems are mostly written as meant, so a warning on one is mostly noise. No case is run.
"""

from __future__ import annotations

import argparse
import random
import time
from collections import Counter
from pathlib import Path
from typing import Any
from unittest.mock import patch

from preproof import parser
from preproof.checks.running.resources import allow_large_terms
from preproof.parser import slips
from preproof.parser.project import assembly
from preproof.parser.readers import annotation
from preproof.parser.syntax.foreign import Skipped
from preproof.parser.syntax.walking import walk
from preproof.spec.document import Declaration
from preproof.spec.storage import dump_spec


def arguments() -> argparse.Namespace:
    line = argparse.ArgumentParser(description=__doc__)
    line.add_argument("paths", nargs="+", metavar="PATH")
    line.add_argument("--every", type=int, metavar="N", help="only every N-th file of the folders")
    line.add_argument("--list", action="append", default=[], metavar="KIND", help="or `default`")
    line.add_argument("--most", type=int, default=50, help="how many to list, seeded")
    line.add_argument("--cost", action="store_true", help="the warnings' share of the CPU time")
    return line.parse_args()


class Timed:
    """A function that adds up the CPU time spent in it."""

    def __init__(self, function: Any) -> None:
        self.function = function
        self.seconds = 0.0

    def __call__(self, *args: Any) -> Any:
        start = time.process_time()
        try:
            return self.function(*args)
        finally:
            self.seconds += time.process_time() - start


def print_cost(paths: list[Path]) -> None:
    text, prose = Timed(assembly.with_slips), Timed(annotation.with_prose_findings)
    with (
        patch.object(assembly, "with_slips", text),
        patch.object(annotation, "with_prose_findings", prose),
    ):
        start = time.process_time()
        dump_spec(parser.read(*paths))
        whole = time.process_time() - start
    rest = whole - text.seconds - prose.seconds
    print(f"{rest:.1f} CPU seconds without the warnings, which add {whole / rest - 1:.1%}")


def statements_and_trees(paths: list[Path]) -> tuple[list[Declaration], Counter[str]]:
    trees: Counter[str] = Counter()
    readable_tree = slips.readable_tree

    def counting(entry: Any, *rest: Any) -> Any:
        node = readable_tree(entry, *rest)
        if entry.kind == "theorem":
            is_partial = node and any(isinstance(part, Skipped) for part in walk(node))
            trees[
                "no tree" if node is None else "a bracket skipped" if is_partial else "whole"
            ] += 1
        return node

    with patch.object(slips, "readable_tree", counting):
        return parser.read(*paths).statements(), trees


def main() -> None:
    given = arguments()
    allow_large_terms()
    paths = [Path(path) for path in given.paths]
    if given.every:
        paths = [file for path in paths for file in sorted(path.rglob("*.lean"))][:: given.every]
    if given.cost:
        return print_cost(paths)
    statements, trees = statements_and_trees(paths)
    print({how: f"{count} ({count / trees.total():.1%})" for how, count in trees.most_common()})
    for label, is_proved in (("proved", True), ("unproved", False)):
        group = [each for each in statements if (each.status == "proved") == is_proved]
        warned = sum(any(not finding.minor for finding in each.findings) for each in group)
        kinds = Counter(
            kind
            for each in group
            for kind in {finding.kind + " (minor)" * finding.minor for finding in each.findings}
        )
        print(f"{label}: {warned} of {len(group)} get a default warning", dict(kinds.most_common()))
    listed = [
        (each, finding)
        for each in statements
        for finding in each.findings
        if finding.kind in given.list or ("default" in given.list and not finding.minor)
    ]
    for each, finding in random.Random(0).sample(listed, min(given.most, len(listed))):
        print(f"{Path(each.file).name}:{finding.line} [{each.status}] {finding.message}")
        print("   ", " ".join(each.text.split())[:300])
        if finding.kind == "prose-mismatch":
            print("   ", " ".join(each.prose.split())[:400])


if __name__ == "__main__":
    main()
