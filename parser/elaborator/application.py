"""Applying a function to its written arguments, and filling in the rest."""

from __future__ import annotations

from collections.abc import Sequence

from ... import library
from ...spec.terms import PROOF, PROP, TYPE, Binder, Const, Lam, Pi, Span, Term, Var, apply, spine
from ..syntax import tree
from .bundled import note_function
from .checking import check, when_known
from .choices import Choice
from .coercions import as_function
from .failures import error, unsupported
from .holes import (
    Optional,
    head_normal,
    lambdas,
    loose_parts,
    parameters_of,
    pis,
    substitute,
    unique,
    written,
)
from .instances import Goal, can_differ, class_name
from .messages import show
from .own_instances import METHODS
from .state import Builtin, Done, State, Task, Typed

Named = Sequence[tuple[str, tree.Syntax]]

FOUND_AT_USE = Const("MeasureTheory.MeasureSpace.volume")
"""The default value `by volume_tac`, whose instance is sought where the function is applied."""

_OPERATIONS = "Add Sub Mul Div Mod Append Pow SMul ShiftLeft ShiftRight"
_OPEN_ENDED = frozenset(f"H{name}.h{name}" for name in _OPERATIONS.split())
"""In Lean the instance gives their result's type, so an expected type does not reach inside."""


def call(
    state: State,
    name: str,
    args: Sequence[tree.Syntax],
    expected: Term | None,
    span: Span | None = None,
) -> Typed:
    """Applies the library constant behind a notation."""
    known = state.builtin(name)
    return Application(state, (Const(known.key), known.type), args, (), expected, span).run()


class Application:
    """Walks along a function's parameters as Lean does, taking or making an argument for each."""

    def __init__(
        self,
        state: State,
        function: Typed,
        args: Sequence[tree.Syntax],
        named: Named,
        expected: Term | None,
        span: Span | None,
        *,
        explicit: bool = False,
        ellipsis: bool = False,
    ) -> None:
        self.state = state
        self.function, self.type = function
        self.args = list(reversed(args))
        self.named = dict(named)
        self.expected = expected
        self.span = span
        self.explicit = explicit
        self.ellipsis = ellipsis
        self.values: dict[str, Term] = {}
        """The arguments so far by parameter, which are not yet substituted into `type`."""
        self.taken: list[Term] = []
        self.goals: list[Task] = []
        self.missing: list[Binder] = []
        self.is_open_ended = spine(self.function)[0] in _OPEN_ENDED
        self.propagate = expected is not None and not self.is_open_ended
        self.propagate = self.propagate and not _ends_in_operator(self.function)

    def run(self) -> Typed:
        state = self.state
        outer = state.scope
        while True:
            if not isinstance(self.type, Pi):
                self.type, self.values = head_normal(substitute(self.type, self.values)), {}
                if not (self.args or self.named) and not isinstance(self.type, Pi):
                    break
                if not isinstance(self.type, Pi) and not self._expose_function():
                    return self._wait()
            assert isinstance(self.type, Pi)
            if not self._parameter(self.type):
                break
        term = apply(self.function, *self.taken, span=self.span)
        type = substitute(self.type, self.values) if self.values else self.type
        state.scope = outer
        term, type = lambdas(self.missing, term), pis(self.missing, type)
        note_function(state, self.function, type)
        if self.is_open_ended and state.is_unknown(type):
            state.pending.extend(self.goals)
            self.goals = []
            state.apply_defaults()
        if self.expected is not None:
            self._try_goals()
            state.unify(self.expected, type)
        self._try_goals()
        state.pending.extend(self.goals)
        return term, type

    def _expose_function(self) -> bool:
        state = self.state
        self._try_goals()
        if state.is_unknown(self.type):
            state.retry()
        type = state.whnf(self.type)
        if isinstance(type, Pi):
            self.type = type
            return True
        if state.is_unknown(type):
            if state.may_wait:
                return False
            raise unsupported("the type of this function could not be inferred", self.span)
        term = apply(self.function, *self.taken, span=self.span)
        found = as_function(state, term, self.type, self.span)
        if found is None:
            if not self.args:
                raise unsupported(f"no parameter named `{next(iter(self.named))}` is known")
            is_plain = type in (Const("Nat"), Const("Int"), PROP)
            # Mathlib's `HasSum` has a last, optional parameter that the library's lacks.
            is_shorter = type == PROP and spine(self.function)[0] in library.constants()
            kind = error if is_plain and not is_shorter else unsupported
            raise kind(f"a value of type `{show(self.type)}` is applied as a function")
        (self.function, self.type), self.taken = found, []
        # What it became may need a coercion in turn, as a `Matrix` does.
        return isinstance(self.type, Pi) or self._expose_function()

    def _wait(self) -> Typed:
        state = self.state
        state.pending.extend(self.goals)
        function = apply(self.function, *self.taken, span=self.span), self.type
        args, named = self.args[::-1], list(self.named.items())

        def resume(expected: Term | None) -> Typed:
            return Application(state, function, args, named, expected, self.span).run()

        return when_known(state, [self.type], self.expected, self.span, resume)

    def _parameter(self, type: Pi) -> bool:
        """Deals with the next parameter. False means that the application ends before it."""
        binder = type.binder
        wanted = substitute(binder.type, self.values) if self.values else binder.type
        syntax = self.named.get(written(binder.name)) if self.named else None
        is_explicit = self.explicit or binder.brackets == "explicit"
        if binder.role == "instance":
            if syntax is None and is_explicit:
                if not self.args:
                    return False
                syntax = self.args.pop()
            self.named.pop(written(binder.name), None)
            self._instance(wanted, syntax)
            self.type = type.body
            return True
        value: Term | None
        if binder.brackets == "instance" and self._is_left_to_search(binder, is_explicit):
            self.goals.append(choice := Choice(self.state, wanted, self.span))
            value = choice.hole
        elif syntax is not None or (is_explicit and self.args):
            self._propagate(syntax or self.args[-1])
            syntax = self.named.pop(written(binder.name)) if syntax else self.args.pop()
            if self.goals and self.state.is_unknown(wanted):
                self._try_goals()
            value = check(self.state, _as_type(syntax) if wanted == TYPE else syntax, wanted)
        elif is_explicit:
            value = self._omitted(type, wanted)
        elif binder.brackets == "strict" and not self.args and not self.named:
            value = None
        else:
            value = self._implicit(wanted)
        if value is None:
            return False
        self.taken.append(value)
        if binder.name != "_":
            self.values[binder.name] = value
        self.type = type.body
        return True

    def _is_left_to_search(self, binder: Binder, is_explicit: bool) -> bool:
        """Whether no instance is written for this parameter. A placeholder for one is used up."""
        if written(binder.name) in self.named:
            return False
        if is_explicit and self.args and _is_inferred(self.args[-1]):
            self.args.pop()
            return True
        return not is_explicit

    def _implicit(self, type: Term) -> Term:
        return PROOF if self.state.is_proposition(type) else self.state.hole(type, self.span)

    def _instance(self, goal: Term, given: tree.Syntax | None) -> None:
        state = self.state
        name = class_name(state, goal) if given else None
        is_other = given and not _is_inferred(given) and not _is_local(state, given, goal)
        if given and is_other and can_differ(name) and not state.is_proposition(goal):
            raise unsupported("an instance is passed explicitly", given.span)
        self.goals.append(Goal(state, goal, self.span, spine(self.function)[0] in METHODS))

    def _omitted(self, type: Pi, wanted: Term) -> Term | None:
        """The value of an explicit parameter for which no argument is left."""
        binder = type.binder
        if isinstance(binder, Optional) and binder.default is not None and not self.explicit:
            if binder.default == FOUND_AT_USE:
                return check(self.state, Builtin(FOUND_AT_USE.name, span=self.span), wanted)
            self.state.runs_tactics |= binder.default is PROOF
            return substitute(binder.default, self.values)
        later = parameters_of(type.body)
        named_types = [other.type for other in later if written(other.name) in self.named]
        if self.ellipsis or binder.name in loose_parts(*named_types)[0]:
            return self._implicit(wanted)
        if self.named and not named_types:
            raise unsupported(f"no parameter named `{next(iter(self.named))}` is known")
        if self.named or (not self.explicit and any(isinstance(b, Optional) for b in later)):
            self.missing.append(Binder(unique(binder.name), wanted))
            self.state.push(self.missing[-1], named=False)
            return Var(self.missing[-1].name)
        return None

    def _try_goals(self) -> None:
        if self.goals:
            self.goals = [goal for goal in self.goals if not goal.run(self.state)]

    def _propagate(self, argument: tree.Syntax) -> None:
        """Unifies the result with the expected type before an argument is read, if Lean would."""
        if not self.propagate or self.missing or self.expected is None:
            return
        if isinstance(argument, Done | tree.Hole | tree.Tactic):
            return
        if head_normal(self.expected) == PROP:
            self.propagate = False
        elif (result := self._result()) is not None:
            self._try_goals()
            self.propagate = not self.state.unify(self.expected, result)

    def _result(self) -> Term | None:
        """The type of the whole application, unless it depends on the arguments to come."""
        type, left, named = self.type, len(self.args), set(self.named)
        coming = set()
        while isinstance(type, Pi):
            binder = type.binder
            if named and written(binder.name) in named:
                named.remove(written(binder.name))
            elif self.explicit or binder.brackets == "explicit":
                if left:
                    left -= 1
                elif not (self.ellipsis or isinstance(binder, Optional)):
                    break
            coming.add(binder.name)
            type = type.body
        if left or named:
            return None
        if not isinstance(type, Const) and coming & loose_parts(type)[0]:
            return None
        return substitute(type, self.values)


def _is_inferred(given: tree.Syntax) -> bool:
    return isinstance(given, tree.Hole) or given == tree.Ident("inferInstance")


def _is_local(state: State, given: tree.Syntax, goal: Term) -> bool:
    """Whether an instance passed by hand is the one in scope, which the type already has."""
    local = state.scope.names.get(given.name) if isinstance(given, tree.Ident) else None
    if not isinstance(local, Binder) or local.role != "instance":
        return False
    same = [each for each in state.scope.instances if state.could_unify(each, local.type)]
    return len(same) == 1 and state.unify(local.type, goal)


def _ends_in_operator(function: Term) -> bool:
    """For `(· - 4)`, whose result's type Lean ties to its argument's only after reading that."""
    body = function
    while isinstance(body, Lam):
        body = head_normal(body.body)
    return body is not function and str(spine(body)[0]).partition(".")[0] in _OPERATIONS.split()


def _as_type(syntax: tree.Syntax) -> tree.Syntax:
    """`(α := fun _ => ℕ)`, where Lean takes a family of types and the library a single one."""
    inner = syntax.inner if isinstance(syntax, tree.Paren) else syntax
    if isinstance(inner, tree.Binding) and inner.op == "fun":
        return inner.body if all(binder.name == "_" for binder in inner.binders) else syntax
    return syntax
