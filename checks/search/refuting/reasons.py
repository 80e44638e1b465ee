"""Why a conclusion is false at a counterexample, in the terms that the user wrote.

    (n : ℕ) : 0 < n + 1 ∧ ∀ k < n, Nat.Prime (k * k + 3)        at n = 2

is followed into its false conjunct, and then to the instance that fails:

    at k = 1, `Nat.Prime (k * k + 3)` is false: `k * k + 3` is 4
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import Any

from ....library.values import Value
from ....spec.document import Spec
from ....spec.terms import (
    PROP,
    TRUE,
    App,
    Binder,
    Forall,
    Lam,
    Num,
    Pi,
    Term,
    Var,
    apply,
    head,
    spine,
)
from ....spec.traverse import free_variables
from ...logic.arguments import parameters_at
from ...logic.claims import Claim, sides
from ...logic.connectives import Signed, junction, open_binder, open_exists
from ...logic.naming import renamed
from ...logic.unfolding import Unfolder
from ...logic.written import as_text
from ...predicates import Program
from ...wording import cut_short, listed
from ..cases import Case, attempt

INSTANCES = 2000
"""As many as the search itself tries at first."""
MAX_PARTS = 3
"""Alternatives, or values, that one sentence names."""
MAX_TEXT = 120
"""Characters of one term or value: a reason is read at a glance."""


@dataclass(frozen=True)
class Point:
    """Values for the variables of a term."""

    program: Program
    values: dict[Binder, Value]
    written: Sequence[Term]
    """The binders that the user wrote."""
    shown: dict[str, str] = field(default_factory=dict)
    """The values that the counterexample itself does not give."""

    @property
    def spec(self) -> Spec:
        return self.program.spec

    @property
    def unfolder(self) -> Unfolder:
        return Unfolder(self.program.spec, self.program.replaced)

    @property
    def types(self) -> dict[str, Term]:
        return {binder.name: binder.type for binder in self.values}

    def evaluate(self, term: Term, program: Program | None = None) -> Any:
        function = (program or self.program).compile(term, [*self.values]).function
        return function(*self.values.values())

    def is_so(self, part: Signed) -> bool:
        return attempt(lambda: bool(self.evaluate(part.term)), None) is part.holds

    def text(self, type: Term, term: Term) -> str | None:
        return attempt(lambda: self.evaluate(type).show(self.evaluate(term)), None)


def point_of(case: Case) -> Point:
    """May raise `Undecided`."""
    values = {each: case.values[each.name] for each in case.claim.variables}
    return Point(case.plan.program, values, case.claim.written)


def deciding_part(part: Signed, point: Point) -> tuple[Signed, Point]:
    """Follows connectives, quantifiers and definitions to the smallest part that settles it."""
    form = point.unfolder.until(part.term, _is_compound)
    if form is None:
        name, args = spine(part.term)
        is_built = name == "Membership.mem" and head(args[2]) == "setOf"
        relation = point.unfolder.until(part.term, lambda found: sides(found) is not None)
        plainer = relation or (point.unfolder.step(part.term) if is_built else None)
        return Signed(plainer or part.term, part.holds), point
    if found := junction(form, part.holds):
        # Of a failed implication, it is the conclusion that the reader wants to see.
        is_single = len(found.parts) == 1 or (isinstance(form, Forall) and found.needs_all)
        settling = filter(point.is_so, () if found.needs_all else found.parts)
        inner = found.parts[-1] if is_single else next(settling, None)
        return (part, point) if inner is None else deciding_part(inner, point)
    if isinstance(form, Forall) == part.holds:
        return part, point
    taken = {*point.types, *free_variables(form)}
    is_universal = isinstance(form, Forall)
    opened = (
        open_binder(form.binder, form.body, taken) if is_universal else open_exists(form, taken)
    )
    binder, body = renamed(*opened, point.written, point.unfolder, taken)
    at = attempt(lambda: _instance(binder, Signed(body, part.holds), point), None)
    return (part, point) if at is None else deciding_part(Signed(body, part.holds), at)


def _is_compound(term: Term) -> bool:
    return isinstance(term, Forall) or head(term) == "Exists" or junction(term) is not None


def _instance(binder: Binder, body: Signed, point: Point) -> Point | None:
    if binder.role != "data":
        return None
    type, known = point.evaluate(binder.type), point.values.values()
    holds = point.program.compile(body.term, [*point.values, binder]).function
    for value in islice(type.elements(), INSTANCES):
        if attempt(lambda value=value: bool(holds(*known, value)), None) is body.holds:
            shown = point.shown | {binder.name: type.show(value)}
            return replace(point, values=point.values | {binder: value}, shown=shown)
    return None


def why(part: Signed, point: Point) -> str:
    """That the part is as it is, with the values that make it so."""
    part, inner = deciding_part(part, point)
    new = {name: text for name, text in inner.shown.items() if name not in point.shown}
    return f"at {listed(new)}, " * bool(new) + _why_here(part, inner)


def despite(claim: Claim, spec: Spec) -> str:
    """The hypotheses that came out of a definition, and that the reader has therefore not seen."""
    premises = (each.type for each in claim.hypotheses if each.role == "proof")
    unseen = [
        quoted(spec, term) for term in premises if isinstance(term, App) and term.span is None
    ]
    return f", though {' and '.join(unseen[-MAX_PARTS:])}" if unseen else ""


def _why_here(part: Signed, point: Point) -> str:
    term, holds = part
    form = point.unfolder.until(term, _is_compound)
    if form is not None and (found := junction(form, holds)) and found.needs_all:
        return "; and ".join(why(each, point) for each in _flattened(found.parts)[:MAX_PARTS])
    if head(term) == "Iff":
        both = (Signed(side, point.is_so(Signed(side))) for side in spine(term)[1])
        if len(known := [side for side in both if point.is_so(side)]) == 2:
            return f"{why(known[0], point)}; but {why(known[1], point)}"
    values = _true_value(term, point) or ", ".join(islice(values_in(term, point), MAX_PARTS))
    if head(term) == "Exists" and not holds:
        taken = {*point.types, *free_variables(term)}
        binder, body = renamed(*open_exists(term, taken), point.written, point.unfolder, taken)
        type = as_text(point.spec, binder.type)
        said = f"no `{binder.name} : {type}` has {quoted(point.spec, body)}"
    else:
        said = f"{quoted(point.spec, term)} is {str(holds).lower()}"
    return f"{said}: {values}" if values else said


def _true_value(term: Term, point: Point) -> str | None:
    """For a claim that states a limit, a sum or a derivative, what that is."""
    match spine(term):
        case "Filter.Tendsto", (source, kind, f, along, _):
            standard = apply("StandardTopology.assumed", kind)  # no other is ever decided
            value = apply("Filter.limUnder", source, kind, standard, along, f)
            noun, exists = "limit", TRUE
        case "HasSum", (kind, *family, _):
            noun, value = "sum", apply("tsum", kind, *family)
            exists = apply("Summable", kind, *family)
        case "HasDerivAt", (over, kind, f, _, x):
            noun, value = "derivative", apply("deriv", over, kind, f, x)
            exists = apply("DifferentiableAt", over, over, kind, f, x)
        case _:
            return None
    if point.is_so(Signed(exists, False)):
        return f"there is no {noun}"
    text = point.text(kind, value)
    return text and f"the {noun} is {cut_short(text, MAX_TEXT)}"


def _flattened(parts: Sequence[Signed]) -> list[Signed]:
    found: list[Signed] = []
    for part in parts:
        inner = junction(*part)
        found += _flattened(inner.parts) if inner and inner.needs_all else [part]
    return found


def values_in(term: Term, point: Point) -> Iterator[str]:
    """The values of the outermost compound parts that mention no variable bound inside."""
    known = point.types.keys()
    both = sides(term)
    if both and free_variables(term) <= known:
        left, right = (point.text(both[0], side) for side in both[1:])
        if left and right:
            yield f"left side {cut_short(left, MAX_TEXT)}, right side {cut_short(right, MAX_TEXT)}"
            return
    if isinstance(term, Forall | Lam):
        if term.binder.name not in known:
            yield from values_in(term.body, point)
    elif isinstance(term, App):
        binders, _ = parameters_at(term, point.unfolder, point.types)
        pairs = zip(binders, term.args, strict=False)
        for binder, arg in (pair for pair in pairs if pair[0].brackets == "explicit"):
            is_value = (
                binder.role == "data" and binder.type != PROP and not isinstance(binder.type, Pi)
            )
            if not (is_value and free_variables(arg) | free_variables(binder.type) <= known):
                yield from values_in(arg, point) if binder.role == "data" else ()
            elif not isinstance(arg, Var | Num):
                text = point.text(binder.type, arg)
                if text and text != as_text(point.spec, arg):
                    yield f"{quoted(point.spec, arg)} is {cut_short(text, MAX_TEXT)}"


def quoted(spec: Spec, term: Term) -> str:
    return f"`{cut_short(as_text(spec, term), MAX_TEXT)}`"
