"""Literals of lists and sets, and loops over finite sets that never build the set."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from ....library.base import LeanType
from ....library.traits import Size, traits_of
from ....library.values import MAX_ITEMS, Value, check_items
from ....spec.terms import App, Binder, Const, Lam, Num, Pi, Term, Var, apply, head
from ....spec.traverse import fresh_name
from ...logic.comparisons import interval
from ..code import tuple_of
from ..prices import FRACTION
from ..runtime.metering import charged, multiplied, weighed
from ..runtime.searching import places
from ..runtime.words import candidate_words
from .table import form

if TYPE_CHECKING:
    from ..emitter import Emitter

MAX_KEPT_VALUES = 50_000
"""A finite type with more values lists them afresh for each loop."""

_RANGES = {"Icc": (0, 1), "Ico": (0, 0), "Ioc": (1, 1), "Ioo": (1, 0)}


def every_value(type: LeanType) -> Iterable[Value]:
    if type.head != "Subtype" and type.cardinality() <= MAX_KEPT_VALUES:
        return type.values
    return type.elements()


def values_of(emitter: Emitter, type: Term) -> str:
    """Code for the values of a finite type."""
    name, args = emitter.symbols.spine(type)
    if name == "Fin":
        return f"range({emitter.expression(args[0])})"
    return emitter.call(every_value, emitter.type(type))


def is_worth_bounding(emitter: Emitter, type: Term) -> bool:
    """Whether a type is endless, or is one of substructures, of which a condition keeps few."""
    return (
        not emitter.symbols.is_finite(type)
        or emitter.symbols.traits(type).size is Size.WITHIN_PARTS
    )


def plus(emitter: Emitter, term: Term, amount: int) -> str:
    if isinstance(term, Num) and emitter.symbols.traits(term.type).rational:
        return emitter.literal(int(term.value) + amount, "numeral")
    return emitter.expression(term) + (f" + {amount}" if amount else "")


def as_range(emitter: Emitter, collection: Term) -> str | None:
    match emitter.symbols.spine(collection):
        case "Finset.range" | "List.range", (end,):
            return f"range({emitter.expression(end)})"
        case str(name), (type, low, high) if name.startswith("Finset."):
            offsets = _RANGES.get(name.removeprefix("Finset."))
            if offsets and emitter.symbols.traits(type).euclidean:
                return f"range({plus(emitter, low, offsets[0])}, {plus(emitter, high, offsets[1])})"
        case "Finset.univ", (App(Const("Fin")) as type,):
            return values_of(emitter, type)
    return None


def items(emitter: Emitter, collection: Term) -> str:
    """Code for the members of a finite set or a list."""
    name, args = emitter.symbols.spine(collection)
    if name == "Finset.univ" and emitter.symbols.is_finite(args[0]):
        return values_of(emitter, args[0])
    return as_range(emitter, collection) or emitter.expression(collection)


def _loop(
    emitter: Emitter,
    element: Term,
    collection: Term,
    step: Callable[[Term], str],
    test: Term | None = None,
) -> None:
    """Adds a loop that runs the statement `step(member)` for each member of a finite set."""
    filters = [test] if test else []
    while _is_fused(emitter, collection):
        assert isinstance(collection, App)
        filters.insert(0, collection.args[1])
        collection = collection.args[2]
    source = (
        _among_all(emitter, element, collection, filters)
        or _among_words(emitter, element, collection, filters)
        or items(emitter, collection)
    )
    with emitter.nested(repeats=True) as block:
        member = Binder(fresh_name(_hint(filters), emitter.scope), element)
        name = emitter.bind(member)
        for condition in filters:
            block.add(f"if not {emitter.applied(condition, Var(member.name))}:")
            block.add("    continue")
        block.add(step(Var(member.name)))
    emitter.repeat(charged, name, source, block)


def _among_all(
    emitter: Emitter, element: Term, collection: Term, filters: list[Term]
) -> str | None:
    """Code for the values of a type that may pass the first filter, where that can be told."""
    if head(collection) != "Finset.univ" or not filters or not isinstance(test := filters[0], Lam):
        return None
    if emitter.symbols.traits(element).size is not Size.WITHIN_PARTS or head(element) == "Subtype":
        return None
    bound = emitter.linker.bound(test.binder, test.body, True)
    return (
        bound
        and f"{emitter.call(places, emitter.type(element), emitter.expression(bound.term))}[0]"
    )


def _among_words(
    emitter: Emitter, element: Term, collection: Term, filters: list[Term]
) -> str | None:
    """The same for the members of `Fintype.piFinset`."""
    name, args = emitter.symbols.spine(collection)
    if name != "Fintype.piFinset" or not filters or isinstance(args[1], Pi):
        return None
    letters_at, test = emitter.expression(args[2]), emitter.expression(filters[0])
    return emitter.call(candidate_words, emitter.type(element), letters_at, test)


def _is_fused(emitter: Emitter, collection: Term) -> bool:
    """A filter runs inside the loop over it, unless the set is worth keeping."""
    is_filter = emitter.symbols.spine(collection)[0] == "Finset.filter"
    return is_filter and not emitter.sharing.is_reused(collection)


def _hint(functions: list[Term]) -> str:
    return next((f.binder.name for f in functions if isinstance(f, Lam)), "i")


def _fold(emitter: Emitter, name: str, args: tuple[Term, ...]) -> str | None:
    element, type, collection, function = args
    if not emitter.symbols.traits(type).rational:
        return None
    symbol, start = ("+", 0) if name == "total" else ("*", 1)
    result = emitter.fresh(name)
    emitter.block.add(f"{result} = {emitter.expression(Num(start, type))}")
    is_fraction = traits_of(type).divisible

    def step(member: Term) -> str:
        emitter.block.units += FRACTION * is_fraction
        value = emitter.applied(function, member)
        if emitter.linker.counts and is_fraction:
            return f"{result} {symbol}= {emitter.call(weighed, result, value)}"
        if emitter.linker.counts and symbol == "*":
            return f"{result} = {emitter.call(multiplied, result, value)}"
        return f"{result} {symbol}= {value}"

    _loop(emitter, element, collection, step)
    return result


@form("Finset.sum")
def finset_sum(emitter: Emitter, *args: Term) -> str | None:
    return _fold(emitter, "total", args)


@form("Finset.prod")
def finset_product(emitter: Emitter, *args: Term) -> str | None:
    return _fold(emitter, "product", args)


@form("Finset.card")
def card(emitter: Emitter, element: Term, collection: Term) -> str | None:
    if not _is_fused(emitter, collection):
        return None
    result = emitter.fresh("count")
    emitter.block.add(f"{result} = 0")
    _loop(emitter, element, collection, lambda _: f"{result} += 1")
    return result


@form("Finset.filter")
def filtered(emitter: Emitter, element: Term, test: Term, collection: Term) -> str:
    result = emitter.fresh("kept")
    emitter.block.add(f"{result} = []")

    def step(member: Term) -> str:
        return emitter.call(collect, result, emitter.expression(member))

    _loop(emitter, element, collection, step, test)
    return f"frozenset({result})"


@form("Membership.mem")
def member(emitter: Emitter, _: Term, container: Term, collection: Term, item: Term) -> str | None:
    kind = emitter.symbols.spine(container)[0]
    name, args = emitter.symbols.spine(collection)
    if isinstance(item, Var) and (comparisons := interval(name, args, item)):
        claim = comparisons[0] if len(comparisons) == 1 else apply("And", *comparisons)
        return emitter.expression(claim)
    if kind == "Set":
        return f"({emitter.expression(collection)}).contains({emitter.expression(item)})"
    if not emitter.symbols.traits(container).iterable:
        return None
    found = as_range(emitter, collection) or emitter.expression(collection)
    return f"({emitter.expression(item)} in {found})"


@form("List.cons")
def list_literal(emitter: Emitter, _: Term, first: Term, rest: Term) -> str | None:
    found = [first]
    while (parts := emitter.symbols.spine(rest))[0] == "List.cons":
        found.append(parts[1][1])
        rest = parts[1][2]
    return emitter.tuple(found) if parts[0] == "List.nil" else None


@form("Matrix.vecCons")
def vector_entry(
    emitter: Emitter, _: Term, __: Term, first: Term, rest: Term, index: Term
) -> str | None:
    """`![a, b, c] i` looks its entry up, if all of them are cheap or constant."""
    found = [first]
    while isinstance(rest, Lam) and rest.binder.brackets == "auto":
        name, args = emitter.symbols.spine(rest.body)
        if name != "Matrix.vecCons":
            break
        found.append(args[2])
        rest = args[3]
    end = rest.body if isinstance(rest, Lam) else rest
    costly = any(f.doubtful or (f.cost and f.free) for f in map(emitter.facts, found))
    if costly or emitter.symbols.spine(end)[0] != "Matrix.vecEmpty":
        return None
    return f"{emitter.tuple(found)}[{emitter.expression(index)}]"


@form("Insert.insert")
def set_literal(emitter: Emitter, _: Term, container: Term, first: Term, rest: Term) -> str | None:
    found = [first]
    while (parts := emitter.symbols.spine(rest))[0] == "Insert.insert":
        found.append(parts[1][2])
        rest = parts[1][3]
    if parts[0] != "Singleton.singleton" or emitter.symbols.spine(container)[0] != "Finset":
        return None
    codes = [emitter.expression(term) for term in (*found, parts[1][2])]
    return f"frozenset({tuple_of(codes)})"


def collect(members: list[Value], member: Value) -> None:
    members.append(member)
    if len(members) > MAX_ITEMS:
        check_items(len(members))
