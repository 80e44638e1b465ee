"""From elaborated terms to the core terms of a spec.

Holes are filled, aliases unfolded and proofs erased. `∀` is told from a function type, each binder
gets its role, and bound names go back to the user's, with primes where one would hide another.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from ...library.classes import SET_LIKE
from ...library.work import spend
from ...spec.terms import (
    PROOF,
    TYPE,
    App,
    Arm,
    Binder,
    Const,
    Construct,
    Equal,
    Forall,
    Lam,
    Let,
    Match,
    Named,
    Num,
    Offset,
    Pattern,
    Pi,
    Proj,
    Role,
    Sort,
    Span,
    Term,
    Text,
    Var,
    apply,
    spine,
)
from ...spec.traverse import free_variables
from .equipment import equipments, instances_at
from .failures import unsupported
from .holes import beta, head_normal, hole_at_head, rename_pattern, substitute, written
from .instances import class_name, refuse_class_as_type, refuse_open_choice
from .own_instances import METHODS, may_have_instances, operation
from .state import State

_FINISHED_NODE = 1000
"""The work charged for a node of a finished term, which every later stage will pass many times."""


class Finisher:
    """Finishes the terms of one declaration, and collects the constants that they name."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.constants: dict[str, None] = {}
        self._has_instances = not state.trusted and may_have_instances(state)
        self._equipped = set(equipments(state))
        self._names: dict[str, Term] = {}
        self._taken: set[str] = set()
        self._users_names = {written(name) for name in state.binders}
        self._used: set[str] = set()

    def term(self, term: Term) -> Term:
        term = head_normal(term)
        if type(term) is Var:
            return self._variable(term.name)
        if type(term) is Const:
            return self._application(term, (), None)
        if hole := hole_at_head(term):
            if hole.is_sort:
                return TYPE
            if self.state.is_proposition(hole.type):
                return PROOF
            raise unsupported("a type or an implicit argument could not be inferred", hole.span)
        spend(_FINISHED_NODE)
        match term:
            case App():
                return self._application(term.function, term.args, term.span)
            case Num():
                return self._numeral(term)
            case Pi():
                return self._pi(term, keep_name=False)
            case Lam():
                with self.binding([term.binder]) as binders:
                    body = self.term(term.body)
                return Lam(binders[0], body)
            case Let():
                value = self.term(term.value)
                self.state.let_values[term.binder.name] = term.value
                if self._is_type(term.binder.type):
                    return self.term(substitute(term.body, {term.binder.name: term.value}))
                with self.binding([term.binder]) as binders:
                    body = self.term(term.body)
                return body if binders[0].role == "proof" else Let(binders[0], value, body)
            case Proj():
                return Proj(self.term(term.value), term.index)
            case Match():
                values = tuple([self.term(value) for value in term.values])
                arms = tuple([self._arm(arm) for arm in term.arms])
                return Match(values, arms, self.term(term.type))
        return term

    def signature(self, type: Term) -> Term:
        """A declaration's own type, in which a parameter keeps its name even if it is unused."""
        type = head_normal(type)
        return self._pi(type, keep_name=True) if isinstance(type, Pi) else self.term(type)

    def _variable(self, name: str) -> Term:
        found = self._names.get(name)
        if found is None:
            if name in self.state.let_values:
                return self.term(self.state.let_values[name])
            binder = self.state.binders.get(name)
            if binder is not None and binder.role == "proof":
                return PROOF
            if binder is not None and binder.role == "instance":
                raise unsupported(f"the instance `{written(name)}` is used as a value")
            raise unsupported(f"a type depends on `{written(name)}` outside its scope")
        self._used.add(name)
        return found

    def _application(self, function: Term, args: Sequence[Term], span: Span | None) -> Term:
        if type(function) is not Const:
            return apply(self.term(function), *[self.term(arg) for arg in args], span=span)
        if function.name in self._equipped:
            return self._with_instances(function, args, span)
        return self._constant(function, args, span)

    def _with_instances(self, function: Const, args: Sequence[Term], span: Span | None) -> Term:
        """A type of the user's, with the operations that the instances in force give it."""
        type, whole = self._constant(function, args, span), apply(function, *args)
        if not isinstance(self.state.type_of(whole), Sort):
            raise unsupported(f"`{function.name}` has instances, and lacks an argument here")
        for instance in list(instances_at(self.state, whole)):
            self._equipped.remove(function.name)
            try:
                finished = self.term(instance)
            finally:
                self._equipped.add(function.name)
            type = App(Const("Equipment.on"), (type, Text(function.name), finished), span)
        return type

    def _constant(self, function: Const, args: Sequence[Term], span: Span | None) -> Term:
        known = self.state.world.known(function.name)
        if known.is_proof:
            # In `refl a : r a a`, unifying can take a type former for the relation.
            sort = self.state.whnf(self.state.type_of(self.state.type_of(apply(function, *args))))
            if isinstance(sort, Sort) and sort.name != "Prop":
                raise unsupported(f"the theorem `{known.name}` stands where a value must", span)
            return PROOF
        # Only the proofs, which are erased, would say what the first argument of `absurd` is.
        if function.name == "absurd" and len(args) > 3:
            return self.term(apply("False.elim", args[1], PROOF, *args[4:], span=span))
        if own := self._own_operation(function.name, args, span):
            return self.term(own)
        self.constants[function.name] = None
        if known.inlined and known.value is not None:
            unfolded = beta(known.value, args)
            if isinstance(unfolded, App):
                unfolded = App(unfolded.function, unfolded.args, span)
            return self.term(unfolded)
        if not args:
            return function
        finished = tuple([self.term(arg) for arg in args])
        refuse_class_as_type(self.state, function.name, finished)
        last = finished[-1]
        if function.name == "Subtype" and (members := _members(last)):
            return App(Const("SetLike.Members"), members, span)
        if function.name == "Exists" and isinstance(last, Lam) and last.binder.role == "proof":
            return App(Const("And"), (last.binder.type, last.body), span)
        return App(function, finished, span)

    def _numeral(self, term: Num) -> Term:
        if self._has_instances and isinstance(term.value, int):
            name = {0: "Zero", 1: "One"}.get(term.value, "Numerals")
            if own := operation(self.state, name, [term.type], term.value):
                return self.term(own)
        return Num(term.value, self.term(term.type), term.span)

    def _own_operation(self, method: str, args: Sequence[Term], span: Span | None) -> Term | None:
        """A call of the user's instance, where that is what an operator means."""
        name = METHODS.get(method) if self._has_instances else None
        count = 2 if name in ("HSMul", "HPow", "Membership") else 1
        if name is None or len(args) < count:
            return None
        function = operation(self.state, name, args[:count], None)
        operands = list(args[count:])
        if function is not None and method in ("GE.ge", "GT.gt", "bne"):
            if len(operands) != 2:
                raise unsupported(f"`{method}` of the user's, as a function")
            if method == "bne":
                return apply("Bool.not", apply(function, *operands), span=span)
            operands.reverse()
        return function and apply(function, *operands, span=span)

    def _pi(self, term: Pi, keep_name: bool, earlier: tuple[str, ...] = ()) -> Term:
        """`earlier` holds the variables that the same run of `∀`s has bound."""

        def rest() -> Term:
            body = head_normal(term.body)
            if not isinstance(body, Pi):
                return self.term(body)
            spend(_FINISHED_NODE)
            return self._pi(body, keep_name, (*earlier, term.binder.name))

        self.state.binders[term.binder.name] = term.binder
        is_proposition = self.state.is_proposition(term.body)
        if term.binder.role == "instance" and not is_proposition:
            # A declaration is used only where it has its instances. But `[NeZero n] → Fin n`, as a
            # type of values, is not `Fin n`.
            name = class_name(self.state, term.binder.type) or ""
            if not (keep_name or self.state.trusted or name.startswith("Decidable")):
                raise unsupported(f"a type of functions that take an instance of `{name}`")
            return rest()
        if term.binder.role == "instance":
            refuse_open_choice(self.state, term.binder.type, earlier)
        implied = self.state.implied(term.binder.type) if is_proposition else ()
        for parent in implied:
            refuse_open_choice(self.state, parent, earlier)
        with self.binding([term.binder], is_proposition or keep_name) as binders:
            body = rest()
        result: Term = (Forall if is_proposition else Pi)(binders[0], body)
        for parent in reversed(implied):
            given = Binder("_", self.term(parent), "instance", "instance", term.binder.span)
            result = Forall(given, result)
        return result

    def _arm(self, arm: Arm) -> Arm:
        with self.binding(arm.binders) as binders:
            body = self.term(arm.body)
            patterns = [self._pattern(pattern) for pattern in arm.patterns]
        names = {old.name: new.name for old, new in zip(arm.binders, binders, strict=True)}
        return Arm(
            tuple(binder for binder in binders if binder.name != "_"),
            tuple(rename_pattern(pattern, names) for pattern in patterns),
            body,
        )

    def _pattern(self, pattern: Pattern) -> Pattern:
        match pattern:
            case Equal():
                return Equal(self.term(pattern.value))
            case Named():
                return Named(pattern.name, self._pattern(pattern.inner))
            case Offset():
                return Offset(self._pattern(pattern.inner), pattern.amount)
            case Construct():
                self.constants[pattern.constructor] = None
                return Construct(pattern.constructor, tuple(map(self._pattern, pattern.fields)))
        return pattern

    @contextmanager
    def binding(self, binders: Sequence[Binder], keep_names: bool = True) -> Iterator[list[Binder]]:
        """Brings binders into scope. The list that it gives is complete once the block ends."""
        entered = []
        for binder in binders:
            type, role = self.term(binder.type), self._role(binder)
            self.state.binders[binder.name] = binder
            name = self._name_for(binder.name)
            hidden = self._names.get(binder.name)
            if binder.name != "_":
                self._taken.add(name)
                self._used.discard(binder.name)
                if role != "instance":
                    self._names[binder.name] = PROOF if role == "proof" else Var(name)
            entered.append((binder, name, type, role, hidden))
        finished: list[Binder] = []
        yield finished
        for binder, name, type, role, hidden in entered:
            if binder.name != "_":
                self._taken.discard(name)
                self._names.pop(binder.name, None)
            if hidden is not None:
                self._names[binder.name] = hidden
            is_named = keep_names and written(binder.name) != "_"
            name = name if is_named or (binder.name in self._used and role != "proof") else "_"
            finished.append(Binder(name, type, role, binder.brackets, binder.span))
            if hidden is not None:
                self._used.add(binder.name)

    def _name_for(self, name: str) -> str:
        """The user's own name if it is free. One that we make up keeps clear of all the user's."""
        name = written(name)
        is_made_up = name == "_" or "✝" in name
        name = "x" if name == "_" else name.partition("✝")[0] or "x"
        while name in self._taken or (is_made_up and name in self._users_names):
            name += "'"
        return name

    def _role(self, binder: Binder) -> Role:
        if binder.role == "instance":
            name = class_name(self.state, binder.type)
            is_users = name is None or self.state.world.known(name).entry is not None
            return "proof" if is_users and self.state.is_proposition(binder.type) else "instance"
        if binder.role == "proof" or self.state.is_proposition(binder.type):
            return "proof"
        return "type" if self._is_type(binder.type) else "data"

    def _is_type(self, type: Term) -> bool:
        """Whether the values of a type are themselves types. A proposition counts as data."""
        type = self.state.whnf(type)
        hole = hole_at_head(type)
        return hole.is_sort if hole else isinstance(type, Sort) and type.name == "Type"


def _members(test: Term) -> tuple[Term, ...] | None:
    """`α`, `S` and `s`, if this is `fun x : α => x ∈ s` and `S` is a `set_like` type."""
    if not isinstance(test, Lam):
        return None
    name, args = spine(test.body)
    if name != "Membership.mem" or spine(args[1])[0] not in SET_LIKE:
        return None
    is_plain = args[3] == Var(test.binder.name) and test.binder.name not in free_variables(args[2])
    return args[:3] if is_plain else None
