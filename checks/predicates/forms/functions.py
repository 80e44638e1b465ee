"""Functions, their types, and constructors."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from ....library.base import LeanType
from ....library.core import types
from ....library.models.catalogue import witnesses
from ....library.values import Data, Fn
from ....spec.terms import App, Binder, Lam, Pi, Sort, Term, Var, spine
from ....spec.traverse import subterms
from ...logic.facts import Cost
from ...logic.signatures import UNKNOWN_TYPE
from ...logic.symbols import taking_arguments
from ..runtime.memory import remembering
from .table import FORMS

if TYPE_CHECKING:
    from ..emitter import Emitter


class Universe(LeanType):
    """`Type`, of which only a few small types with the given classes are listed."""

    head = "Type"

    def __init__(self, classes: Sequence[str] = ()) -> None:
        self._classes = classes

    def elements(self) -> Iterator[LeanType]:
        return witnesses(self._classes)


_UNIVERSE = Universe()


def closure(emitter: Emitter, binders: Sequence[Binder], body: Term, depth: int = 0) -> str:
    """A Python function of these variables. To `depth`, its result may be a bare callable too."""
    looping, emitter.looping = emitter.looping, None
    try:
        with emitter.nested(repeats=bool(binders)) as block:
            names = ", ".join([emitter.bind(binder) for binder in binders])
            if depth:
                block.add(f"return {bare(emitter, body, depth)}")
            else:
                emitter.result(body, "return ")
    finally:
        emitter.looping = looping
    if binders:
        emitter.pay_on_entry(block)
    if len(block.lines) == 1:
        return f"(lambda {names}: {block.lines[0].removeprefix('return ')})"
    name = emitter.fresh(f"given_{binders[-1].name}" if binders else "part")
    emitter.block.nest(f"def {name}({names}):", block)
    return name


def bare(emitter: Emitter, term: Term, depth: int) -> str:
    """A function that will only be applied, to `depth` arguments, and so needs no domain."""
    if not (depth and isinstance(term, Lam)):
        return emitter.expression(term)
    found = _library_function(emitter, term) or _partial_call(emitter, term)
    return found or closure(emitter, [term.binder], term.body, depth - 1)


def _library_function(emitter: Emitter, term: Lam) -> str | None:
    """`fun n => Nat.Prime n` is the library's own function, which `Nat.nth` can recognise."""
    name, args = emitter.symbols.spine(term.body)
    constant = emitter.symbols.library.get(name or "")
    if constant and constant.meaning and constant.needs == (0,) and name not in FORMS:
        is_whole = args == (Var(term.binder.name),) and len(constant.parameters) == 1
        return emitter.refer(constant.meaning, name) if is_whole else None
    return None


def function(emitter: Emitter, term: Lam) -> str:
    """A function that may be stored and compared."""
    if partial := _partial_call(emitter, term):
        return partial
    # Where its proposition is false, a function of a proof must not be tried to compare it.
    domain = UNKNOWN_TYPE if term.binder.role == "proof" else term.binder.type
    if emitter.linker.quoter.wants(term):
        return emitter.linker.quoter.code(emitter, term, lasting(emitter, term), domain)
    return emitter.call(Fn, emitter.type(domain), lasting(emitter, term))


def _partial_call(emitter: Emitter, term: Lam) -> str | None:
    """A definition that lacks its last arguments does, once, the work that does not need them."""
    body: Term = term
    missing = []
    while isinstance(body, Lam) and body.binder.brackets == "auto":
        missing.append(Var(body.binder.name))
        body = body.body
    name, args = spine(body)
    given = args[: len(args) - len(missing)]
    if not (name and missing and given and list(args[len(given) :]) == missing):
        return None
    if emitter.symbols.graph.body(name) is None or emitter.symbols.graph.is_recursive(name):
        return None
    used = frozenset().union(*(emitter.facts(arg).free for arg in given))
    is_apart = len(args) == emitter.symbols.arity(name) and used.isdisjoint(v.name for v in missing)
    return emitter.declared_call(name, given) if is_apart else None


def lasting(emitter: Emitter, term: Lam) -> str:
    """The callable of a function that may be applied many times at the same point."""
    code = bare(emitter, term, 1)
    # `fun i => row (i - 1) + row i`, made anew at each step, would double the work each time.
    calls = sum(isinstance(t, App) and isinstance(t.function, Var) for t in subterms(term.body))
    costly = calls > 1 or emitter.facts(term.body).cost == Cost.LOOP
    if costly and emitter.symbols.is_plain(term.binder.type):
        return emitter.call(remembering, code)
    return code


def function_type(emitter: Emitter, term: Pi | Sort) -> str:
    if isinstance(term, Sort):
        return emitter.refer(types.PROP if term.name == "Prop" else _UNIVERSE, term.name)
    binder = term.binder
    if binder.role == "instance":
        return emitter.type(term.body)
    if binder.role == "proof":
        domain = emitter.call(types.ProofType, emitter.expression(binder.type))
    else:
        domain = emitter.type(binder.type)
    if binder.role == "proof" or binder.name in emitter.facts(term.body).free:
        family = closure(emitter, [binder], term.body)
        return emitter.call(types.DependentFunctionType, domain, family)
    return emitter.call(types.FunctionType, domain, emitter.type(term.body))


def constructed(emitter: Emitter, name: str, args: Sequence[Term]) -> str:
    owner, _ = emitter.symbols.constructors[name]
    fields = args[len(taking_arguments(owner.parameters)) :]
    return emitter.call(Data, repr(str(name)), emitter.tuple(fields))
