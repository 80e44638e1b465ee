"""Operators, brackets and literals: each becomes an application of a library constant."""

from __future__ import annotations

from dataclasses import replace

from ...spec.terms import (
    NAT,
    PROOF,
    PROP,
    TYPE,
    App,
    Binder,
    Const,
    Num,
    Pi,
    Term,
    Text,
    apply,
    spine,
)
from ..syntax import tree
from .application import call
from .arithmetic import OPERATORS, RELATIONS, operation, relation
from .binders import codomain, function_type, role_of
from .checking import (
    ascribed,
    check,
    check_type,
    ensure,
    kept_or_cast,
    when_known,
)
from .choices import is_choice
from .coercions import as_function, as_sort
from .failures import unknown_notation, unsupported
from .holes import arrow, unique
from .measures import mean
from .messages import show
from .own_instances import is_own
from .records import anonymous_constructor
from .rivals import refuse_instances, rival
from .state import Builtin, Done, State, Typed, rule

_CONNECTIVES = {"∧": "And", "∨": "Or", "↔": "Iff"}

_INFIXES = {
    "×": "Prod",
    "×'": "Prod",
    "⊕": "Sum",
    "≃": "Equiv",
    "↪": "Function.Embedding",
    "≃o": "OrderIso",
    "↪o": "OrderEmbedding",
    "→o": "OrderHom",
    "→₀": "Finsupp",
    "→g": "SimpleGraph.Hom",
    "↪g": "SimpleGraph.Embedding",
    "≃g": "SimpleGraph.Iso",
    "□": "SimpleGraph.boxProd",
    "||": "Bool.or",
    "&&": "Bool.and",
    "^^": "Bool.xor",
    "∣": "Dvd.dvd",
    "⊆": "HasSubset.Subset",
    "⊂": "HasSSubset.SSubset",
    "≍": "HEq",
    "<+": "List.Sublist",
    "<+:": "List.IsPrefix",
    "<:+": "List.IsSuffix",
    "<:+:": "List.IsInfix",
    "~": "List.Perm",
    "<+~": "List.Subperm",
    "~r": "List.IsRotated",
    "≈": "Setoid.r",
    "+ᵥ": "HVAdd.hVAdd",
    "⇨": "HImp.himp",
    "⋖": "CovBy",
    "⩿": "WCovBy",
    "∪": "Union.union",
    "∩": "Inter.inter",
    "\\": "SDiff.sdiff",
    "⊔": "Max.max",
    "⊓": "Min.min",
    "∆": "symmDiff",
    "::": "List.cons",
    "::ₘ": "Multiset.cons",
    "/.": "Rat.divInt",
    "/ₘ": "Polynomial.divByMonic",
    "%ₘ": "Polynomial.modByMonic",
    "⬝ᵥ": "dotProduct",
    "*ᵥ": "Matrix.mulVec",
    "ᵥ*": "Matrix.vecMul",
    "<<<": "HShiftLeft.hShiftLeft",
    ">>>": "HShiftRight.hShiftRight",
    "''": "Set.image",
    "⁻¹'": "Set.preimage",
    "∘": "Function.comp",
}
_FLIPPED = {"∈": "Membership.mem", "⊇": "HasSubset.Subset", "⊃": "HasSSubset.SSubset"}
_PRODUCTS = {
    "Finset": "Finset.product",
    "Set": "Set.prod",
    "Multiset": "Multiset.product",
    "List": "List.product",
}

_PREFIXES = {
    "!": "Bool.not",
    "~~~": "Complement.complement",
    "√": "Real.sqrt",
    "#": "Finset.card",
    "⋃₀": "Set.sUnion",
    "⋂₀": "Set.sInter",
    "𝒫": "Set.powerset",
}

_POSTFIXES = {
    "!": "Nat.factorial",
    "‼": "Nat.doubleFactorial",
    "⁻¹": "Inv.inv",
    "ᶜ": "Compl.compl",
    "ᵀ": "Matrix.transpose",
    "ˣ": "Units",
    "⁺": "PosPart.posPart",
    "⁻": "NegPart.negPart",
    "[X]": "Polynomial",
    "⟦X⟧": "PowerSeries",
}

_BRACKETS = {
    "||": "abs",
    "‖‖": "Norm.norm",
    "⌊⌋": "Int.floor",
    "⌈⌉": "Int.ceil",
    "⌊⌋₊": "Nat.floor",
    "⌈⌉₊": "Nat.ceil",
    "^[]": "Nat.iterate",
    "s()": "Sym2.mk",
    "[[]]": "Set.uIcc",
}

_SYMBOLS = {"∅": "EmptyCollection.emptyCollection", "⊤": "Top.top", "⊥": "Bot.bot"}


@rule(tree.Infix)
def _infix(state: State, node: tree.Infix, expected: Term | None) -> Typed:
    op = node.op
    if op in RELATIONS:
        return relation(state, node)
    if op in OPERATORS:
        return operation(state, node, expected)
    if op in _CONNECTIVES:
        sides = check(state, node.left, PROP), check(state, node.right, PROP)
        return App(Const(_CONNECTIVES[op]), sides, node.span), PROP
    if op == "→":
        outer, source = state.scope, check_type(state, node.left)
        binder = Binder("_", source, role_of(state, source), span=node.left.span)
        if is_choice(state, source):
            binder = replace(binder, name=unique("inst✝"))
        if binder.role == "instance" or binder.name != "_":
            state.push(binder, named=False)
        target, sort = codomain(state, node.right, expected)
        state.scope = outer
        return Pi(binder, target), sort
    if op == "∉":
        member, _ = call(state, "Membership.mem", [node.right, node.left], PROP, node.span)
        return App(Const("Not"), (member,), node.span), PROP
    if op in _FLIPPED:
        return call(state, _FLIPPED[op], [node.right, node.left], expected, node.span)
    if op == "×ˢ":
        return _product(state, node, expected)
    if op == "<|>":
        return _alternative(state, node, expected)
    if op in ("<$>", "<&>"):
        function, items = (node.left, node.right) if op == "<$>" else (node.right, node.left)
        mapped = tree.Apply(tree.Field(items, "map"), (function,), span=node.span)
        term, type = state.infer(mapped, expected)
        refuse_instances(state, "Functor", [type])
        return term, type
    if op not in _INFIXES:
        raise unknown_notation(op)
    return call(state, _INFIXES[op], [node.left, node.right], expected, node.span)


def _alternative(state: State, node: tree.Infix, expected: Term | None) -> Typed:
    """`<|>` on options. On a list or a set it means something else, and no `some` is put in."""
    left = Done(*state.infer(node.left, expected))
    if spine(state.whnf(left.type))[0] != "Option":
        raise unsupported(f"`<|>` on `{show(left.type)}`", node.span)
    return call(state, "Option.or", [left, node.right], expected, node.span)


def _product(state: State, node: tree.Infix, expected: Term | None) -> Typed:
    """Both sides of `×ˢ` are the same kind of collection, and a `Set` if any of the three is."""
    sides = [state.infer(node.left), state.infer(node.right)]
    state.retry()
    types = [type for _, type in sides] + ([expected] if expected else [])
    for _, type in sides:
        if is_own(state, type):  # Lean looks for its own instance, and coerces neither side
            raise unsupported(f"`×ˢ` on `{show(type)}`", node.span)
    heads = [head for type in types if (head := spine(state.reduce(type))[0]) in _PRODUCTS]
    name = _PRODUCTS["Set" if "Set" in heads or not heads else str(heads[0])]
    return call(state, name, [Done(*side) for side in sides], expected, node.span)


@rule(tree.Prefix)
def _prefix(state: State, node: tree.Prefix, expected: Term | None) -> Typed:
    if node.op == "-":
        return operation(state, node, expected)
    if node.op == "¬":
        return App(Const("Not"), (check(state, node.operand, PROP),), node.span), PROP
    if node.op == "↑":

        def cast(target: Term | None) -> Typed:
            typed = state.infer(node.operand)
            return kept_or_cast(state, typed, target, node.span) if target else typed

        return when_known(state, [expected], expected, node.span, cast)
    if node.op in ("⇑", "↥"):
        term, type = state.infer(node.operand)

        def convert(_: Term | None) -> Typed:
            if node.op == "⇑" and isinstance(state.whnf(type), Pi):
                return term, type
            found = (as_function if node.op == "⇑" else as_sort)(state, term, type, node.span)
            if found is None:
                raise unsupported(f"no coercion `{node.op}` is known for `{show(type)}`")
            return found

        return when_known(state, [type], expected, node.span, convert)
    return call(state, _PREFIXES[node.op], [node.operand], expected, node.span)


@rule(tree.Postfix)
def _postfix(state: State, node: tree.Postfix, expected: Term | None) -> Typed:
    return call(state, _POSTFIXES[node.op], [node.operand], expected, node.span)


@rule(tree.Symbol)
def _symbol(state: State, node: tree.Symbol, expected: Term | None) -> Typed:
    return call(state, _SYMBOLS[node.op], [], expected, node.span)


@rule(tree.Notation)
def _notation(state: State, node: tree.Notation, expected: Term | None) -> Typed:
    op, args, span = node.op, node.args, node.span
    if op in _BRACKETS:
        return call(state, _BRACKETS[op], args, expected, span)
    match op:
        case "[]":
            return _list(state, node, expected)
        case "()" if args:
            return state.infer(_nested("Prod.mk", args[:-1], args[-1], node), expected)
        case "()":
            return call(state, "Unit.unit", [], expected, span)
        case "{}" if args:
            last = tree.Apply(Builtin("Singleton.singleton"), args[-1:], span=span)
            return state.infer(_nested("Insert.insert", args[:-1], last, node), expected)
        case "{}" if _is_record(state, expected):
            return state.infer(tree.StructureInstance((), span=span), expected)
        case "{}":
            return call(state, _SYMBOLS["∅"], [], expected, span)
        case "![]":
            return _vector(state, node, expected)
        case "#[]":
            return call(state, "List.toArray", [tree.Notation("[]", args)], expected, span)
        case "!![]":
            return call(state, "Matrix.of", [tree.Notation("![]", args)], expected, span)
        case "[MOD]" | "[ZMOD]":
            name = "Nat.ModEq" if op == "[MOD]" else "Int.ModEq"
            return call(state, name, [args[2], args[0], args[1]], expected, span)
        case "⟨⟩":
            return anonymous_constructor(state, node, expected)
        case "x[]" | "x[]?" | "x[]!":
            return _index(state, node, expected)
        case "answer()":
            return _answer(state, args[0], expected)
    raise unknown_notation(op)


def _is_record(state: State, type: Term | None) -> bool:
    """For `{}`: a structure of the user's that has no `∅` of its own."""
    if type is None or state.is_unknown(type) or not is_own(state, type):
        return False
    is_structure = len(state.world.known(str(spine(state.reduce(type))[0])).constructors) == 1
    return is_structure and not rival(state, "EmptyCollection", [type])


def _nested(
    name: str, items: tuple[tree.Syntax, ...], last: tree.Syntax, whole: tree.Syntax
) -> tree.Syntax:
    for item in reversed(items):
        last = tree.Apply(Builtin(name), (item, last), span=whole.span)
    return last


def _list(state: State, node: tree.Notation, expected: Term | None) -> Typed:
    element = state.hole(span=node.span)
    type = apply("List", element)
    if expected is not None:
        state.unify(expected, type)
    items = [check(state, item, element) for item in node.args]
    term = apply("List.nil", element, span=node.span)
    for item in reversed(items):
        term = App(Const("List.cons"), (element, item, term), node.span)
    return term, type


def _vector(state: State, node: tree.Notation, expected: Term | None) -> Typed:
    element = state.hole(span=node.span)
    type = arrow(apply("Fin", Num(len(node.args), NAT)), element)
    if (wanted := function_type(state, expected)) is not None:
        state.unify(wanted, type)
    items = [check(state, item, element) for item in node.args]
    term = apply(state.constant("Matrix.vecEmpty"), element, span=node.span)
    for size, item in enumerate(reversed(items)):
        args = (element, Num(size, NAT), item, term)
        term = App(state.constant("Matrix.vecCons"), args, node.span)
    return term, type


def _index(state: State, node: tree.Notation, expected: Term | None) -> Typed:
    items, items_type = state.infer(node.args[0], state.hole())
    if spine(state.whnf(items_type))[0] == "MeasureTheory.Measure" and node.op == "x[]":
        return mean(state, Done(items, items_type), node, expected)
    index, index_type = state.infer(node.args[1], state.hole())
    if state.is_unknown(index_type) or state.is_unknown(items_type):
        state.apply_defaults()

    def resume(expected: Term | None) -> Typed:
        head = spine(state.whnf(items_type))[0]
        if head is None:
            raise unsupported(f"indexing into a value of type `{show(items_type)}`")
        refuse_instances(state, "GetElem", [items_type])
        position = Done(ensure(state, (index, index_type), NAT, node.args[1].span), NAT)
        args: list[tree.Syntax] = [Done(items, items_type), position]
        args += [tree.Tactic()] if node.op == "x[]" else []
        return call(state, f"{head}.getElem{node.op[3:]}", args, None, node.span)

    return when_known(state, [items_type, index_type], expected, node.span, resume)


def _answer(state: State, answer: tree.Syntax, expected: Term | None) -> Typed:
    if not isinstance(answer, tree.Sorry):
        return state.infer(answer, expected)
    type = state.hole(span=answer.span) if expected is None else expected
    if state.is_sort(type):
        state.unify(type, PROP)
    return App(Const("unknownAnswer"), (type,), answer.span), type


@rule(tree.Paren)
def _paren(state: State, node: tree.Paren, expected: Term | None) -> Typed:
    return state.infer(node.inner, expected)


@rule(tree.Ascribe)
def _ascribe(state: State, node: tree.Ascribe, expected: Term | None) -> Typed:
    with state.apart():
        if node.type is None:
            typed = state.infer(node.value)
            state.settle()
            return typed
        type = check_type(state, node.type)
        state.apply_defaults()
    return (
        (check(state, node.value, type), type) if node.firm else ascribed(state, node.value, type)
    )


@rule(tree.Hole)
def _hole(state: State, node: tree.Hole, expected: Term | None) -> Typed:
    type = state.hole(span=node.span) if expected is None else expected
    return state.hole(type, node.span), type


@rule(tree.Sort)
def _sort(state: State, node: tree.Sort, expected: Term | None) -> Typed:
    return (PROP if node.name == "Prop" else TYPE), TYPE


@rule(tree.Text)
def _text(state: State, node: tree.Text, expected: Term | None) -> Typed:
    return Text(node.value, node.is_char), state.constant("Char" if node.is_char else "String")


@rule(tree.Sorry)
@rule(tree.Tactic)
def _not_given(state: State, node: tree.Syntax, expected: Term | None) -> Typed:
    if expected is not None and state.is_proposition(expected):
        return PROOF, expected
    if expected is not None and isinstance(node, tree.Tactic) and node.refutes:
        return apply("False.elim", expected, PROOF, span=node.span), expected
    is_sorry = isinstance(node, tree.Sorry)
    raise unsupported("a value is `sorry`" if is_sorry else "a value is built by tactics")


@rule(tree.Unsupported)
def _unsupported(state: State, node: tree.Unsupported, expected: Term | None) -> Typed:
    raise unsupported(node.what)
