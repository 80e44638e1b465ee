"""Puts a term in the form that the compiler works on.

Afterwards every constant has all its arguments, names of types are unfolded, and the library's
generic Lean definitions stand inline, where their operators meet concrete types.
"""

from __future__ import annotations

from collections.abc import Sequence

from ...spec.terms import (
    NAT,
    PROP,
    TYPE,
    App,
    Binder,
    Const,
    Forall,
    Lam,
    Let,
    Num,
    Term,
    Var,
    apply,
    head,
    spine,
)
from ...spec.traverse import beta, free_variables, fresh_name, map_children, substitute, subterms
from .polynomials import is_arithmetic
from .signatures import usable_binders
from .symbols import Symbols, parameters, taking_arguments, telescope


class Simplifier:
    def __init__(self, symbols: Symbols) -> None:
        self._symbols = symbols
        self._bodies: dict[str, Term] = {}
        self._done: dict[int, Term] = {}

    def __call__(self, term: Term) -> Term:
        if id(term) in self._done:
            return term
        found = self._simplify(term)
        self._done[id(found)] = found
        return found

    def body(self, name: str) -> Term | None:
        """The simplified value of a definition."""
        if name not in self._bodies and (value := self._symbols.graph.body(name)) is not None:
            self._bodies[name] = self(value)
        return self._bodies.get(name)

    def unfold(self, term: Term) -> Term | None:
        """A call to a definition that is not recursive, replaced by its value."""
        value = self._symbols.unfolder.call(term)
        return value and self(value)

    def _simplify(self, term: Term) -> Term:
        match term:
            case Let(binder, value, body) if _is_description(binder, value):
                return self(substitute(body, {binder.name: value}))
            case App(Lam(binder, body), (first, *rest)):
                if isinstance(first, Var | Num | Const) or binder.role != "data" or rest:
                    return self(beta(term.function, term.args))
                return self(Let(binder, first, body))
            case Const(name) | App(Const(name)):
                args = [*map(self, spine(term)[1])]
                return self._application(name, args, term)
            case _:
                return map_children(term, self)

    def _application(self, name: str, args: list[Term], term: Term) -> Term:
        whole = apply(name, *args, span=term.span if isinstance(term, App) else None)
        if len(args) < self._symbols.arity(name):
            return self(self._expanded(name, args, whole))
        if self._is_inlined(name) or self._searches_numbers(name, args):
            return self.unfold(whole) or whole
        match self._symbols.spine(whole):
            case "Membership.mem", (_, _, App(Const("setOf"), (_, predicate)), item):
                return self(apply(predicate, item))
            case "Add.add", (Const("Nat"), Num(a), Num(b)) if _span(whole) is None:
                return Num(a + b, NAT)
            case "Eq" | "Ne", (sort, a, b) if sort == TYPE:
                # Types that are built differently may be one type: `ZMod 3` is `Fin 3`.
                same = apply("sameType", a, b, span=_span(whole))
                return same if name == "Eq" else apply("Not", same)
            case "Prod.fst" | "Prod.snd", (_, _, App(Const("Prod.mk"), (_, _, first, second))):
                return first if name == "Prod.fst" else second
            case "setOf" | "Subtype" | "Exists" | "ExistsUnique", (type, p, *rest):
                return apply(name, type, self._as_fun(type, p), *rest, span=_span(whole))
            case _:
                return whole

    def _as_fun(self, domain: Term, function: Term) -> Term:
        if isinstance(function, Lam):
            return function
        name = fresh_name("x", free_variables(function))
        role = "proof" if self._symbols.sort(domain) == PROP else "data"
        return Lam(Binder(name, domain, role), self(apply(function, Var(name))))

    def _is_inlined(self, name: str) -> bool:
        declaration = self._symbols.declarations.get(name)
        if declaration is None or declaration.value is None:
            return False
        if telescope(declaration.type)[1] == TYPE:
            return True
        generic = any(binder.role == "type" for binder in parameters(declaration.value)[0])
        return generic and declaration.origin == "library"

    def _searches_numbers(self, name: str, args: Sequence[Term]) -> bool:
        """Whether a generic predicate has a quantifier over a type that is here one of numbers.

        Only inline, where its arithmetic is that of the numbers, can the quantifier be bounded.
        """
        if not any(map(is_arithmetic, args)) or (value := self._symbols.graph.body(name)) is None:
            return False
        binders, body = parameters(value)
        given = zip(taking_arguments(binders), args, strict=False)
        numbers = {Var(b.name) for b, arg in given if b.role == "type" and is_arithmetic(arg)}
        bound = (part.binder for part in subterms(body) if isinstance(part, Forall | Lam))
        is_predicate = telescope(self._symbols.declarations[name].type)[1] == PROP
        return is_predicate and any(binder.type in numbers for binder in bound)

    def _expanded(self, name: str, args: Sequence[Term], partial: Term) -> Term:
        """A constant that lacks arguments, as a `fun` of them. Its binders are marked `auto`."""
        taken = free_variables(partial)
        values: dict[str, Term] = {}
        missing: list[Binder] = []
        for index, declared in enumerate(self._declared(name)):
            if index < len(args):
                values[declared.name] = args[index]
                continue
            fresh = fresh_name(declared.name, taken)
            missing.append(Binder(fresh, substitute(declared.type, values), declared.role, "auto"))
            taken.add(fresh)
            values[declared.name] = Var(fresh)
        body = apply(partial, *(Var(binder.name) for binder in missing))
        for binder in reversed(missing):
            body = Lam(binder, body)
        return body

    def _declared(self, name: str) -> list[Binder]:
        if not self._symbols.is_library(name):
            return self._symbols.binders(name)
        return usable_binders(self._symbols, self._symbols.library[name])


def _is_description(binder: Binder, value: Term) -> bool:
    """Whether a `let` names a type, a predicate or a set-builder, which bounds must see into."""
    result = telescope(binder.type)[1]
    is_predicate = isinstance(value, Lam) and result == PROP
    return binder.role == "type" or result == TYPE or is_predicate or head(value) == "setOf"


def _span(term: Term) -> tuple[int, int] | None:
    return term.span if isinstance(term, App) else None
