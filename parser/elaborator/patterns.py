"""`match`, and so definitions by equations."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from ...library import Constant
from ...spec.terms import (
    INT,
    NAT,
    PROOF,
    Arm,
    Bind,
    Binder,
    Const,
    Construct,
    Equal,
    Match,
    Named,
    Num,
    Offset,
    Pattern,
    Term,
    Var,
    apply,
    spine,
)
from ..syntax import tree
from ..syntax.entries import Entry, Member
from .checking import check, check_type, when_known
from .failures import error, unsupported
from .fields import in_namespace_of
from .holes import given_parameters, head_normal, result_of, substitute, unique
from .known import Known
from .messages import show
from .pattern_definitions import Constructed, unfolded
from .records import constructor_of, regrouped
from .state import State, Typed, rule

Matched = tuple[Pattern, Term]
"""A pattern, and the term that it spells."""


@rule(tree.Match)
def _match(state: State, node: tree.Match, expected: Term | None) -> Typed:
    values = [state.infer(value) for value in node.values]
    types: list[Term | None] = [expected, *(type for _, type in values)]

    def resume(expected: Term | None) -> Typed:
        type = state.hole(span=node.span) if expected is None else expected
        arms = tuple(_arm(state, node, arm, values, type) for arm in node.alternatives)
        if not arms:
            raise unsupported("a `match` with no alternatives")
        return Match(tuple(value for value, _ in values), arms, type), type

    return when_known(state, types, expected, node.span, resume)


def _arm(
    state: State, node: tree.Match, arm: tree.Alternative, values: Sequence[Typed], type: Term
) -> Arm:
    if len(arm.patterns) != len(values):
        raise error(f"{len(values)} patterns are expected", arm.span)
    outer = state.scope
    reader = _Reader(state)
    patterns = []
    for index, (written, (value, value_type)) in enumerate(zip(arm.patterns, values, strict=True)):
        with state.apart():
            pattern, term = reader.read(written, value_type)
            state.apply_defaults()
        patterns.append(pattern)
        value = head_normal(value)
        if isinstance(value, Var) and term is not PROOF:
            refinements = {**state.scope.refinements, value.name: term}
            state.scope = replace(state.scope, refinements=refinements)
        if node.hypotheses and (name := node.hypotheses[index]):
            state.push(Binder(unique(name), apply("Eq", value_type, value, term), "proof"))
    body = check(state, arm.body, type)
    state.scope = outer
    return Arm(tuple(reader.binders), tuple(patterns), body)


class _Reader:
    """Reads the patterns of one arm, and brings their variables into scope."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.binders: list[Binder] = []

    def read(self, node: tree.Syntax, type: Term) -> Matched:
        state = self.state
        if state.is_proposition(type):
            if isinstance(node, tree.Ident):
                state.push(Binder(unique(node.name), type, "proof"))
            else:
                self._proof_parts(node)
            return Bind("_"), PROOF
        match node:
            case tree.Paren():
                return self.read(node.inner, type)
            case tree.Hole():
                return self._variable("_", type)
            case tree.Ascribe() if node.type is not None:
                return self._ascribed(node.value, check_type(state, node.type), type)
            case tree.Number() | tree.Text() | tree.Prefix(op="-", operand=tree.Number()):
                literal = check(state, node, type)
                return Equal(literal), literal
            case tree.Infix(op="@", left=tree.Ident(name=name)):
                inner, term = self.read(node.right, type)
                self._variable(name, type)
                state.let_values[self.binders[-1].name] = term
                return Named(self.binders[-1].name, inner), term
            case tree.Infix(op="+", right=tree.Number(value=int(amount))):
                if not state.unify(type, NAT):
                    raise unsupported(f"the pattern `+` on `{show(type)}`", node.span)
                return self._offset(node.left, amount)
            case tree.Symbol(op="⊤" | "⊥"):
                literal = check(state, node, type)
                return Equal(literal), literal
            case tree.Infix(op="::"):
                return self._construct(state.builtin("List.cons"), (node.left, node.right), type)
            case tree.Notation(op="[]", args=()):
                return self._construct(state.builtin("List.nil"), (), type)
            case tree.Notation(op="[]"):
                rest = replace(node, args=node.args[1:])
                return self._construct(state.builtin("List.cons"), (node.args[0], rest), type)
            case tree.Notation(op="()", args=()):
                return self._construct(state.builtin("Unit.unit"), (), type)
            case tree.Notation(op="()"):
                rest = node.args[1] if len(node.args) == 2 else replace(node, args=node.args[1:])
                return self._construct(state.builtin("Prod.mk"), (node.args[0], rest), type)
            case tree.Notation(op="⟨⟩"):
                (constant, _), fields = constructor_of(state, type)
                args = regrouped(node.args, sum(f.brackets == "explicit" for f in fields))
                return self._construct(state.world.known(str(spine(constant)[0])), args, type)
            case Constructed():
                return self._construct(node.constructor, node.args, type)
            case tree.Ident() | tree.DotIdent():
                if known := self._constructor(node, type):
                    return self._construct(known, (), type)
                if "." not in node.name:
                    return self._variable(node.name, type)
            case tree.Apply(named=()):
                if known := self._constructor(node.function, type):
                    return self._construct(known, node.args, type, node.ellipsis)
        raise unsupported("this form of pattern", node.span)

    def _proof_parts(self, node: tree.Syntax) -> None:
        """Taking a proof apart gives only proofs, which nothing but other proofs can use."""
        if isinstance(node, tree.Ident):
            self.state.push(Binder(unique(node.name), Const("True"), "proof"))
        elif isinstance(node, tree.Notation | tree.Apply):
            for arg in node.args:
                self._proof_parts(arg)

    def _variable(self, name: str, type: Term) -> Matched:
        binder = Binder(unique(name), type)
        self.binders.append(binder)
        return Bind(binder.name), self.state.push(binder, named=name != "_")

    def _ascribed(self, node: tree.Syntax, declared: Term, type: Term) -> Matched:
        state = self.state
        if state.unify(declared, type):
            return self.read(node, type)
        if state.unify(declared, NAT) and state.unify(type, INT):
            return self._construct(state.builtin("Int.ofNat"), (node,), type)
        raise unsupported("a pattern with a cast", node.span)

    def _offset(self, node: tree.Syntax, amount: int) -> Matched:
        inner, term = self.read(node, NAT)
        term = apply("Add.add", NAT, term, Num(amount, NAT))
        if isinstance(inner, Offset):
            return Offset(inner.inner, inner.amount + amount), term
        return Offset(inner, amount), term

    def _constructor(self, node: tree.Syntax, type: Term) -> Known | None:
        state = self.state
        if isinstance(node, tree.DotIdent):
            key = spine(in_namespace_of(state, node.name, type)[0])[0]
            return state.world.known(str(key))
        if not isinstance(node, tree.Ident) or node.explicit:
            return None
        found = [
            state.world.meaning(meaning)
            for meaning, fields in state.environment.resolve(node.name)
            if not fields and _is_constructor(meaning)
        ]
        head = spine(state.whnf(type))[0]
        fitting = [known for known in found if spine(result_of(known.type))[0] == head]
        return next(iter(fitting or found), None)

    def _construct(
        self, known: Known, args: Sequence[tree.Syntax], type: Term, ellipsis: bool = False
    ) -> Matched:
        state = self.state
        if known.key in ("Nat.zero", "Nat.succ") and state.unify(type, NAT):
            return self._offset(args[0], 1) if args else (Equal(Num(0, NAT)), Num(0, NAT))
        if known.entry is not None and known.entry.kind == "definition":
            return self.read(unfolded(state, known, args), type)
        if known.field_count is None:
            raise unsupported(f"`{known.name}` as a pattern")
        binders, result = given_parameters(known.type), result_of(known.type)
        count = len(binders) - known.field_count
        values: dict[str, Term] = {}
        terms: list[Term] = []
        for binder in binders[:count]:
            terms.append(state.hole(substitute(binder.type, values)))
            values[binder.name] = terms[-1]
        head, parts = spine(state.whnf(type))
        if head in ("WithTop", "WithBot"):  # Lean defines both as `Option`, and so do the values.
            type = apply("Option", *parts)
        if not state.unify(substitute(result, values), type):
            raise unsupported(f"`{known.name}` is not a constructor of `{show(type)}`")
        left, fields = list(reversed(args)), []
        for binder in binders[count:]:
            if binder.brackets == "explicit" and not left and not ellipsis:
                raise error(f"`{known.name}` has more fields than this pattern")
            node = left.pop() if left and binder.brackets == "explicit" else tree.Hole()
            pattern, values[binder.name] = self.read(node, substitute(binder.type, values))
            fields.append(pattern)
            terms.append(values[binder.name])
        if left:
            raise error(f"`{known.name}` has fewer fields than this pattern")
        return Construct(known.key, tuple(fields)), apply(known.key, *terms)


def _is_constructor(meaning: object) -> bool:
    if isinstance(meaning, Constant):
        return meaning.matcher is not None or meaning.name in ("Nat.zero", "Nat.succ")
    if isinstance(meaning, Entry):
        return "match_pattern" in meaning.modifiers
    return isinstance(meaning, Member) and meaning.role == "constructor"
