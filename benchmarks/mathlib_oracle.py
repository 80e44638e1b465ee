"""Holds the library's meanings against a checkout of Mathlib.

    python benchmarks/mathlib_oracle.py MATHLIB [--only GLOB] [--except FILE] [--lemmas N]

For each constant that Mathlib declares, two things are checked on small cases: that it equals
Mathlib's own definition, where that can be read, and some of Mathlib's lemmas that name it.
Prints every disagreement, and the constants that neither check reaches. Exits 1 on a disagreement.
"""

from __future__ import annotations

import argparse
import re
import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from fnmatch import fnmatchcase
from itertools import islice
from pathlib import Path

from preproof.checks import Options, check
from preproof.checks.running.resources import allow_large_terms
from preproof.parser.elaborator.application import Application
from preproof.parser.elaborator.checking import ensure
from preproof.parser.elaborator.failures import Failure, TooCostly
from preproof.parser.elaborator.finishing import Finisher
from preproof.parser.elaborator.holes import fill, head_normal, pis, substitute, unique
from preproof.parser.elaborator.state import Done, State
from preproof.parser.index import Checkout, Index, Name
from preproof.parser.project.assembly import Project
from preproof.parser.project.borrowing import MathlibWorld
from preproof.parser.syntax.entries import Entry
from preproof.spec.document import Declaration, Spec
from preproof.spec.terms import Binder, Const, Pi, Term, apply
from preproof.spec.traverse import constants

MOST_TRIED = 4
"""For each lemma that is wanted, how many are read before the rest of the file is given up."""


def arguments() -> argparse.Namespace:
    line = argparse.ArgumentParser(description=__doc__)
    line.add_argument("mathlib", metavar="MATHLIB")
    line.add_argument("--only", action="append", default=[], metavar="GLOB")
    line.add_argument(
        "--except", dest="others", metavar="FILE", help="an earlier output of `preproof library`"
    )
    line.add_argument("--lemmas", type=int, default=4, metavar="N", help="per constant")
    line.add_argument("--budget", type=float, default=0.05)
    line.add_argument("--jobs", type=int)
    return line.parse_args()


class Oracle:
    def __init__(self, index: Index) -> None:
        project = Project([], None, index)
        assert isinstance(project.world, MathlibWorld)
        self.index, self.world, self.elaborator = index, project.world, project.elaborator

    def names(self) -> list[str]:
        return sorted({*self.world.names.constants, *self.world.names.preludes})

    def equation(self, name: str, row: Name) -> Declaration | None:
        """The statement that the library's constant is Mathlib's, at all arguments."""
        entry = self.world.meaning(name, row)
        if not isinstance(entry, Entry) or entry.kind == "theorem":
            return None
        state = State(self.elaborator, entry.environment)
        try:
            finisher, claim = Finisher(state), self._claim(state, name, entry)
            type = finisher.signature(claim) if claim else None
        except (Failure, TooCostly, RecursionError):
            return None
        if type is None:
            return None
        owners = (self.elaborator.known(key) for key in constants(type))
        uses = tuple({known.entry.key for known in owners if known.entry} | {entry.key})
        return replace(
            entry.blank, kind="theorem", key=f"{name} is Mathlib's", type=type, uses=uses
        )

    def _claim(self, state: State, name: str, entry: Entry) -> Term | None:
        theirs, ours = self.elaborator.meaning(entry), state.builtin(name)
        if theirs.inlined or theirs.constructors or theirs.is_proof:
            return None
        binders, given, explicit, type = [], [], [], theirs.type
        while isinstance(type := head_normal(type), Pi):
            old = type.binder
            binders.append(Binder(unique(old.name), old.type, old.role, old.brackets))
            value = state.push(binders[-1], named=False)
            type = substitute(type.body, {old.name: value})
            given += [value] * (old.role != "instance")
            explicit += [Done(value, old.type)] * (old.brackets == "explicit")
        left = Application(state, (Const(ours.key), ours.type), explicit, (), type, None).run()
        both = ensure(state, left, type), apply(Const(theirs.key), *given)
        state.settle()
        return fill(pis(binders, apply("Eq", type, *both)))

    def lemmas(self, name: str, row: Name, most: int) -> Iterator[Declaration]:
        """The first readable lemmas of the defining file whose text and terms name the constant."""
        word = re.compile(rf"(?<![^\W_]){re.escape(name.rpartition('.')[2])}(?![^\W_])")
        entries = (
            entry
            for entry in self.world.file(row.module)[1].entries
            if entry.keyword in ("theorem", "lemma") and entry.blank.line > row.line
            if word.search(entry.blank.text)
        )
        read = map(self.elaborator.declare, islice(entries, MOST_TRIED * most))
        is_alias = getattr(self.world.names.constants.get(name), "alias", None) is not None
        fitting = (d for d in read if d.type and (is_alias or name in constants(d.type)))
        return islice(fitting, most)


def main() -> int:
    given = arguments()
    allow_large_terms()
    oracle = Oracle(Index(Checkout.at(given.mathlib)))
    others = set(Path(given.others).read_text("utf-8").split()) if given.others else set()
    names = [
        name
        for name in oracle.names()
        if name not in others and any(fnmatchcase(name, glob) for glob in given.only or ["*"])
    ]
    statements: dict[str, Declaration] = {}
    tests: dict[str, dict[str, str]] = {}
    for name in names:
        for row in [row for row in oracle.index.declared(name) if row.kind != "export"][:1]:
            found = [("definition", oracle.equation(name, row))]
            found += [("lemmas", each) for each in oracle.lemmas(name, row, given.lemmas)]
            tests[name] = {each.key: how for how, each in found if each}
            statements |= {each.key: replace(each, origin="input") for _, each in found if each}
    spec = Spec(list((oracle.elaborator.declarations | statements).values()))
    options = Options(budget=given.budget, backend="python", diagnose="none")
    results = {r.key or r.name: r for r in check(spec, options, jobs=given.jobs).statements()}
    reached = {
        name: {how for key, how in keys.items() if results[key].verdict == "confirmed"}
        for name, keys in tests.items()
    }
    counts = Counter(" and ".join(sorted(ways)) or "neither" for ways in reached.values())
    print(f"{len(names)} constants, {len(tests)} of them Mathlib's; reached by {dict(counts)}")
    print("\nReached by neither:", *(name for name, ways in reached.items() if not ways))
    if given.only or given.others:
        print("\nNot declared by Mathlib:", *(name for name in names if name not in tests))
    wrong = [r for r in results.values() if r.verdict == "refuted" or r.internal]
    print(f"\nDisagreements and internal failures: {len(wrong)}")
    for result in wrong:
        print(f"  {result.key or result.name}: {result.counterexample or ''} {result.reason}"[:400])
    return int(bool(wrong))


if __name__ == "__main__":
    sys.exit(main())
