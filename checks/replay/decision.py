"""Whether a proposed case refutes a claim.

For `(l : List ℕ) : ∃ m, m <+: l ∧ m.length = 1` at `l = []`, the interpreter finds no `m`, but
cannot try them all. The search declared the lemma that bounds settle that part, so the refutation
stands and rests on `bounds`. Had a small `m` turned up, the search would have been wrong.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import partial

from ...library.values import Undecided, Unsupported, Value
from ...library.work import UNITS_PER_SECOND, Work
from ...spec.display import show_term
from ...spec.document import Spec
from ...spec.notation import write_term
from ...spec.terms import Term
from ...spec.traverse import constants
from ..logic.claims import Claim
from .interpreter import Interpreter
from .membership import belongs
from .quantifiers import FIRST_REACH
from .witness import SpecQuoter, Watched, closed_terms, watched

FURTHER_REACHES = (16, 64, 256, 1024, 4096)
"""An endless domain is searched again with each of these, so that nested searches grow together."""
FURTHER_UNITS = UNITS_PER_SECOND // 10
"""For those searches, in each part. A part that is really unbounded always uses all of it."""


class Method(StrEnum):
    """A way of settling a proposition that the interpreter does not have."""

    COMPILED = "compiled"
    """Generated Python or machine code, which goes further in the same work."""
    BOUNDS = "bounds"
    """A derived region, outside which a quantifier need not look."""
    PERIOD = "period"
    """One period of a condition on residues."""
    SMT = "smt"
    """A proof by Z3, or by comparing coefficients."""
    ANALYSIS = "analysis"
    """The library's reasoning about a formula, such as its signs or its growth."""
    CONSTRUCTION = "construction"
    """A value was built to meet the hypothesis, as a sequence is from its recurrence."""


@dataclass(frozen=True)
class Lemma:
    """The search took one part of the claim as settled, by this method.

    The part is a hypothesis (true), the conclusion (false), or the type of a variable (its value
    is of that type).
    """

    part: Term
    method: Method


@dataclass(frozen=True)
class Candidate:
    claim: Claim
    """As written, never rewritten."""
    values: Mapping[str, Value]
    """Of the claim's variables, and of any others that `formulas` mention."""
    lemmas: tuple[Lemma, ...] = ()
    formulas: Mapping[str, Term] = field(default_factory=dict[str, Term])
    """Terms for the functions and sets that are given by one. They take the place of `values`."""


@dataclass(frozen=True)
class Refutation:
    rests_on: list[str]
    """The methods trusted beyond the interpreter."""
    terms: dict[str, str] = field(default_factory=dict[str, str])
    """The values that can be written as closed core terms, in the notation of a spec."""


@dataclass(frozen=True)
class Disagreement:
    """The interpreter finds the opposite of what the search did: a fault of preproof's own."""

    reason: str


@dataclass(frozen=True)
class Unfinished:
    reason: str


def decide(spec: Spec, candidate: Candidate, work: Work) -> Refutation | Disagreement | Unfinished:
    """Looks for every hypothesis to be true and the conclusion false."""
    interpreter, values = Interpreter(spec), dict(candidate.values)
    methods: set[Method] = set()
    for name, formula in candidate.formulas.items():
        made = _attempt(partial(interpreter.value, formula, candidate.values), work, work.left / 4)
        if made is None:
            methods.add(Method.COMPILED)
        else:
            values[name] = made
    parts = list(_parts(interpreter, candidate.claim, values))
    for index, (part, is_as_claimed, opposite) in enumerate(parts):
        # Half is kept for the parts that follow. Most take next to nothing.
        units = work.left / (1 if index == len(parts) - 1 else 2)
        answer = _settle(interpreter, is_as_claimed, work, units)
        if answer is None and interpreter.quantifiers.fell_short:
            answer = _by_formulas(interpreter, is_as_claimed, work)
            methods.update([Method.ANALYSIS] if answer else ())
        if answer is False:
            return Disagreement(f"a case seemed to fail, but the interpreter finds {opposite}")
        if answer is None:
            if missing := _undefined_in(spec, part):
                return Unfinished(
                    f"a case fails, but through {missing}, which the input does not define"
                )
            declared = {lemma.method for lemma in candidate.lemmas if lemma.part == part}
            if not declared:
                return Unfinished(f"a case seems to fail, but `{show_term(part)}` is not settled")
            methods |= declared
    write = partial(_written, spec, candidate, values, work)
    return Refutation(sorted(m.value for m in methods), _attempt(write, work, work.left) or {})


def _written(
    spec: Spec, candidate: Candidate, values: Mapping[str, Value], work: Work
) -> dict[str, str]:
    """The values as terms. The claim is read once more, to see where it reads its functions."""
    interpreter, claim, seen = Interpreter(spec), candidate.claim, dict(values)
    for variable in claim.variables:
        if variable.role == "data" and variable.name not in candidate.formulas:
            type = interpreter.type(variable.type, values)
            seen[variable.name] = watched(type, values[variable.name])
    if any(isinstance(value, Watched) for value in seen.values()):
        for _, test, _ in _parts(interpreter, claim, seen):
            _settle(interpreter, test, work, work.left / 2)
    terms = closed_terms(
        SpecQuoter(spec, interpreter, values), claim.variables, seen, candidate.formulas
    )
    return {name: write_term(term, []) for name, term in terms.items()}


def _parts(
    interpreter: Interpreter, claim: Claim, values: Mapping[str, Value]
) -> Iterator[tuple[Term, Callable[[], bool], str]]:
    """Each part, the test that it is as a refutation needs it, and the words for the opposite."""

    def has_type(name: str, type: Term) -> bool:
        return belongs(values[name], interpreter.type(type, values))

    def is_true(term: Term, wanted: bool) -> bool:
        return bool(interpreter.value(term, values)) == wanted

    for binder in claim.binders:
        part = binder.type
        if binder.role == "data":
            yield part, partial(has_type, binder.name, part), f"`{binder.name}` outside its type"
        elif binder.role != "type":
            yield part, partial(is_true, part, True), f"`{show_term(part)}` false"
    yield claim.conclusion, partial(is_true, claim.conclusion, False), "the conclusion true"


def _settle(
    interpreter: Interpreter, test: Callable[[], bool], work: Work, units: float
) -> bool | None:
    """The answer, with searches that reach further each time. None if there is none."""
    searches = interpreter.quantifiers
    searches.reach, searches.fell_short = FIRST_REACH, False
    before = work.used
    answer = _attempt(test, work, units)
    is_endless = searches.fell_short
    stop = min(before + units, work.used + FURTHER_UNITS)
    for reach in FURTHER_REACHES:
        if answer is not None or not searches.fell_short:
            break
        searches.reach, searches.fell_short = reach, False
        answer = _attempt(test, work, stop - work.used)
    searches.fell_short = is_endless
    return answer


def _by_formulas(interpreter: Interpreter, test: Callable[[], bool], work: Work) -> bool | None:
    """The last resort, since the compiled code may have used the very same reasoning."""
    searches = interpreter.quantifiers
    searches.reach, searches.reads_formulas = FIRST_REACH, True
    try:
        return _attempt(test, work, work.left / 2)
    finally:
        searches.reads_formulas = False


def _attempt(compute: Callable[[], Value], work: Work, units: float) -> Value:
    """None for a value that cannot be had with so much of the work."""
    try:
        return work.attempt(lambda: Work(units).attempt(compute))
    except (Undecided, Unsupported, RecursionError, MemoryError, OverflowError):
        return None


def _undefined_in(spec: Spec, part: Term) -> str:
    """The definitions that the part uses, and for which only an engine stands in."""
    used = spec.closure(sorted(constants(part)))
    return ", ".join(found.name for found in used if found.origin == "assumed")
