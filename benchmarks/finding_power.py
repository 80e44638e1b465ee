"""How many faults the search finds, beside plain random testing on the same faults.

    python benchmarks/finding_power.py PATH... [--sample N] [--mutants K] [--budget S] [--seed N]

Takes the proved theorems that have variables and are confirmed, and plants one fault in each
mutant: a constant shifted, an operator swapped, a hypothesis weakened or dropped, a cast moved.
Some mutants stay true, so no tool can reach 100%; compare the two columns. A mutant that the search
goes through exhaustively without a failure is known to be true, and is counted apart. The
others are refuted, thin, plainly confirmed, or undecided; `--plain` lists some of the third kind.

The baseline has the same evaluator and budget. It draws 100 cases of growing size, tries up to ten
times for each to meet the hypotheses, and takes ℤ for every type variable.
"""

from __future__ import annotations

import argparse
import random
import sys
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from preproof import parser
from preproof.checks import Options, Result
from preproof.checks.predicates import Program
from preproof.checks.running.resources import allow_large_terms
from preproof.checks.running.watchdog import Watchdog
from preproof.checks.search import Claim, read_shape, search
from preproof.library.core.types import INT
from preproof.library.values import Undecided, Unsupported
from preproof.library.work import OutOfWork, Work
from preproof.spec.display import show_term
from preproof.spec.document import Declaration, Spec
from preproof.spec.terms import PROOF, TYPE, App, Forall, Lam, Num, Term, apply, spine
from preproof.spec.traverse import subterms

NUMBERS = ("Nat", "Int", "Rat", "Real")
SWAPS = {
    "Add.add": "Sub.sub",
    "Sub.sub": "Add.add",
    "Mul.mul": "Add.add",
    "Div.div": "Mod.mod",
    "Max.max": "Min.min",
    "Min.min": "Max.max",
    "LE.le": "LT.lt",
    "GE.ge": "GT.gt",
}
WEAKER = {"LT.lt": "LE.le", "GT.gt": "GE.ge", "Eq": "LE.le"}
BASELINE_CASES = 100
BASELINE_RETRIES = 10


def on_numbers(args: tuple[Term, ...]) -> bool:
    return bool(args) and spine(args[0])[0] in NUMBERS


def shift_constant(term: Term) -> Term | None:
    is_number = isinstance(term, Num) and on_numbers((term.type,))
    return Num(term.value + 1, term.type) if is_number and isinstance(term, Num) else None


def swap_operator(term: Term) -> Term | None:
    name, args = spine(term)
    if name in ("And", "Or"):
        return apply("Or" if name == "And" else "And", *args)
    return apply(SWAPS[name], *args) if name in SWAPS and on_numbers(args) else None


def weaken_hypothesis(term: Term) -> Term | None:
    if isinstance(term, Forall) and term.binder.role == "proof":
        name, args = spine(term.binder.type)
        if name in WEAKER and on_numbers(args):
            return Forall(replace(term.binder, type=apply(WEAKER[name], *args)), term.body)
    return None


def drop_hypothesis(term: Term) -> Term | None:
    return term.body if isinstance(term, Forall) and term.binder.role == "proof" else None


def move_cast(term: Term) -> Term | None:
    """`↑a - ↑b` to `↑(a - b)`, and the same for division."""
    name, args = spine(term)
    if name not in ("Sub.sub", "Div.div") or len(args) != 3 or not on_numbers(args):
        return None
    casts = [spine(arg)[1] for arg in args[1:] if spine(arg)[0] == "Coe.coe"]
    source = casts[0][0] if casts and on_numbers(casts[0]) else None
    inner = []
    for arg in args[1:]:
        if source and isinstance(arg, Num) and isinstance(arg.value, int):
            inner.append(Num(arg.value, source))
        elif spine(arg)[0] == "Coe.coe" and spine(arg)[1][0] == source:
            inner.append(spine(arg)[1][2])
    if source is None or len(inner) != 2:
        return None
    return apply("Coe.coe", source, args[0], apply(name, source, *inner))


def spread_cast(term: Term) -> Term | None:
    """`↑(a - b)` to `↑a - ↑b`, and the same for division."""
    match spine(term):
        case "Coe.coe", (source, target, inner) if on_numbers((source,)) and on_numbers((target,)):
            name, args = spine(inner)
            if name in ("Sub.sub", "Div.div"):
                return apply(name, target, *(apply("Coe.coe", source, target, a) for a in args[1:]))
    return None


CASTS = (move_cast, spread_cast)
MUTATIONS = (shift_constant, swap_operator, weaken_hypothesis, drop_hypothesis)


def rewritten(term: Term, mutate: Callable[[Term], Term | None]) -> Iterator[Term]:
    """The term with one part changed, in every way. Types are left as they are."""
    if (changed := mutate(term)) is not None:
        yield changed
    if isinstance(term, App) and spine(term)[0] not in ("Fin", "ZMod"):
        for index, arg in enumerate(term.args):
            for new in rewritten(arg, mutate):
                yield App(term.function, (*term.args[:index], new, *term.args[index + 1 :]))
    elif isinstance(term, Forall | Lam):
        if term.binder.role == "proof":
            for new in rewritten(term.binder.type, mutate):
                yield replace(term, binder=replace(term.binder, type=new))
        yield from (replace(term, body=new) for new in rewritten(term.body, mutate))


def is_mutable(proposition: Term) -> bool:
    """Whether no proof or type inside it could be broken by a change to a number."""
    dependent = ("Fin", "ZMod", "Subtype", "BitVec", "Vector")
    return not any(part == PROOF or spine(part)[0] in dependent for part in subterms(proposition))


def mutants(statement: Declaration, most: int, chance: random.Random) -> list[tuple[str, Term]]:
    """At most one mutant of each kind. Casts are rare, so they come first."""
    assert statement.type is not None
    found = []
    for mutate in (*CASTS, *chance.sample(MUTATIONS, len(MUTATIONS))):
        if options := list(rewritten(statement.type, mutate)):
            kind = "move cast" if mutate in CASTS else mutate.__name__.replace("_", " ")
            found.append((kind, chance.choice(options)))
    return found[:most]


def randomly_refuted(spec: Spec, proposition: Term, budget: float, seed: int) -> bool:
    program = Program(spec, "python")
    with suppress(OutOfWork, Unsupported), Work.of_seconds(budget):
        claims = read_shape(spec, proposition).claims
        return any(_fails(claim, program, random.Random(seed)) for claim in claims)
    return False


def _fails(claim: Claim, program: Program, chance: random.Random) -> bool:
    variables = claim.variables
    types = [
        None if variable.type == TYPE else program.compile(variable.type, variables[:at]).function
        for at, variable in enumerate(variables)
    ]
    tests = [program.compile(h.type, variables).function for h in claim.hypotheses]
    conclusion = program.compile(claim.conclusion, variables).function
    for size in range(1, BASELINE_CASES + 1):
        for _ in range(BASELINE_RETRIES):
            with suppress(Undecided):
                values: list[object] = []
                for kind in types:
                    values.append(kind(*values).sample(chance, size) if kind else INT)
                if all(test(*values) for test in tests):
                    if not conclusion(*values):
                        return True
                    break
    return False


def originals(
    spec: Spec, options: Options, chance: random.Random, casts: int
) -> Iterator[Declaration]:
    """So many of those with a cast that can be moved come first."""
    proved = [s for s in spec.statements() if s.status == "proved" and not s.problem]
    chance.shuffle(proved)
    with_casts = [s for s in proved if s.type and any(any(rewritten(s.type, m)) for m in CASTS)]
    first = {statement.key for statement in with_casts[:casts]}
    for statement in sorted(proved, key=lambda statement: statement.key not in first):
        if isinstance(statement.type, Forall) and is_mutable(statement.type):
            quick = replace(options, budget=options.budget / 10)
            if search(spec, statement, quick).result.verdict == "confirmed":
                yield statement


def standing(result: Result) -> str:
    if result.verdict != "confirmed":
        return "refuted" if result.verdict == "refuted" else "undecided"
    return "known true" if result.exhaustive else "thin" if result.thin else "plain"


def print_table(counts: dict[str, Counter[str]]) -> None:
    columns = ("refuted", "thin", "plain", "known true", "undecided", "random", "only random")
    print(f"{'':18}{'mutants':>8}" + "".join(f"{column:>12}" for column in columns))
    for kind, seen in [*sorted(counts.items()), ("all", sum(counts.values(), Counter[str]()))]:
        shares = (seen[column] / (seen["mutants"] or 1) for column in columns)
        print(f"{kind:18}{seen['mutants']:8}" + "".join(f"{share:12.1%}" for share in shares))


def main() -> int:
    line = argparse.ArgumentParser(description=__doc__)
    line.add_argument("paths", nargs="+", metavar="PATH")
    line.add_argument("--sample", type=int, default=200, metavar="N", help="theorems to mutate")
    line.add_argument("--mutants", type=int, default=3, metavar="K", help="at most, per theorem")
    line.add_argument("--budget", type=float, default=Options().budget)
    line.add_argument("--seed", type=int, default=0)
    line.add_argument("--missed", action="store_true", help="print what only the baseline finds")
    line.add_argument("--plain", type=int, default=0, metavar="N", help="print N plainly confirmed")
    given = line.parse_args()
    allow_large_terms()
    spec = parser.read(*given.paths)
    options, chance = Options(budget=given.budget, seed=given.seed), random.Random(given.seed)
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    plain = []
    for statement in islice(originals(spec, options, chance, given.sample // 4), given.sample):
        for kind, mutant in mutants(statement, given.mutants, chance):
            with Watchdog(given.budget * 5 + 3):
                result = search(spec, replace(statement, type=mutant), options).result
                baseline = randomly_refuted(spec, mutant, given.budget, given.seed)
            is_missed = baseline and result.verdict != "refuted"
            counts[kind].update(["mutants", standing(result)])
            counts[kind].update({"random": baseline, "only random": is_missed})
            text = f"{statement.name}, {kind}, {result.cases} cases: {show_term(mutant)}"
            if standing(result) == "plain":
                plain.append(text)
            if (given.missed and is_missed) or result.verdict == "error":
                print(result.verdict, text, result.reason)
    print("\n".join(chance.sample(plain, min(given.plain, len(plain)))))
    print_table(counts)
    return 0


if __name__ == "__main__":
    sys.exit(main())
