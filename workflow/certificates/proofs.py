"""A tactic proof from a counterexample.

The proof follows the statement's logical form, and evaluation chooses the way: the false side of an
`∧`, the witness of an `∃`. What is left has no unbounded quantifier where that can be helped, and
goes to the certificate's `evaluate` tactic. Nothing here is trusted: Lean checks the result.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from itertools import islice
from typing import Any, TypeAlias

from ...checks.logic.claims import at_each_point
from ...checks.logic.connectives import implies, open_binder, open_exists
from ...checks.logic.unfolding import Unfolder
from ...checks.predicates import Program
from ...checks.replay import Interpreter
from ...checks.replay.witness import SpecQuoter
from ...checks.search.cases import attempt
from ...library.quoting import Unquotable
from ...library.values import Value
from ...spec.document import Spec
from ...spec.notation import read_term
from ...spec.terms import TYPE, Binder, Forall, Pi, Term, head, spine
from .errors import NoCertificate
from .values import lean_text

WITNESSES = 3000
"""How many values are tried for a quantifier to which the counterexample gives none."""
SECONDS = 5.0
"""For one evaluation, or one search for a witness."""

Script: TypeAlias = list[str]
Env: TypeAlias = Mapping[Binder, Value]

_CONNECTIVES = ("∀", "Exists", "And", "Or", "Not", "Iff", "Eq")
_BY_EVALUATION = ["revert h", "evaluate"]


def refutation(spec: Spec, proposition: Term, witness: Mapping[str, str]) -> Script:
    """Proves `¬ proposition`, guided by the terms that its refutation kept."""
    script = _Prover(spec, witness).refute(proposition, {}, guided=True)
    if script is None:
        raise NoCertificate("its counterexample could not be turned into a proof")
    return ["intro h", *script]


class _Prover:
    def __init__(self, spec: Spec, witness: Mapping[str, str]) -> None:
        self._program = Program(spec, "python")
        self._unfolder = Unfolder(spec)
        self._spec = spec
        self._interpreter = Interpreter(spec)
        self._witness = {name: spine(read_term(text))[1] for name, text in witness.items()}

    def refute(self, term: Term, env: Env, guided: bool = False) -> Script | None:
        """From `h : term`, proves `False`. None unless the term is seen to be false.

        While `guided`, a variable takes the counterexample's value of its name, or place.
        """
        form = self._logical_form(term)
        if isinstance(form, Forall):
            return self._refute_universal(form, env, guided)
        match spine(form) if form else (None, ()):
            case "And", (left, right):
                for pattern, part in (("⟨h, -⟩", left), ("⟨-, h⟩", right)):
                    if script := self.refute(part, env, guided):
                        return [f"obtain {pattern} := h", *script]
                return None
            case "Or", (left, right):
                both = [self.refute(part, env) for part in (left, right)]
                return _cases("rcases h with h | h", both)
            case "Not", (inner,):
                return _after("apply h", self.prove(inner, env, guided))
            case "Iff", (left, right):
                for field, pair in (("mp", (left, right)), ("mpr", (right, left))):
                    if script := self.refute(implies(*pair), env, guided):
                        return [f"have h := @Iff.{field} _ _ h", *script]
                return None
            case "Eq", (kind, _, _):
                assert form is not None
                pointwise = at_each_point(self._unfolder, form, _names(env))
                if script := self.refute(pointwise, env, guided):
                    step = "congrFun" if isinstance(kind, Pi) else f"{head(kind)}.ext_iff.mp"
                    return [f"have h := {step} h", *script]
            case _:
                pass
        return _BY_EVALUATION if self._value(term, env) is False else None

    def _refute_universal(self, form: Forall, env: Env, guided: bool) -> Script | None:
        binder, body = form.binder, form.body
        if binder.role == "instance":
            return _after("have h := @h inferInstance", self.refute(body, env, guided))
        if binder.role == "proof":
            rest = self.refute(body, env, guided)
            premise = rest and (self.prove(binder.type, env, guided) or guided and ["evaluate"])
            if not (rest and premise):
                return None
            if len(premise) == 1:
                return [f"have h := @h (by {premise[0]})", *rest]
            return ["have h := @h <| by", *(f"  {line}" for line in premise), *rest]
        binder, body = open_binder(binder, body, _names(env))
        for value, text, hinted in self._witnesses(binder, body, env, False, guided):
            if script := self.refute(body, {**env, binder: value}, guided and hinted):
                return [f"have h := @h ({text})", *script]
        return None

    def prove(self, term: Term, env: Env, guided: bool = False) -> Script | None:
        """Proves the term. None unless it is seen to be true."""
        form = self._logical_form(term)
        if isinstance(form, Forall) and form.binder.role == "proof":
            if script := self.prove(form.body, env, guided):
                return ["intro _", *script]
            script = self.refute(form.binder.type, env, guided)
            return script and ["intro h", "exfalso", *script]
        match spine(form) if form else (None, ()):
            case "And", parts:
                return _cases("constructor", [self.prove(part, env, guided) for part in parts])
            case "Iff", (left, right):
                ways = (implies(left, right), implies(right, left))
                return _cases("constructor", [self.prove(way, env) for way in ways])
            case "Or", (left, right):
                first = _after("apply Or.inl", self.prove(left, env))
                return first or _after("apply Or.inr", self.prove(right, env))
            case "Not", (inner,):
                return _after("intro h", self.refute(inner, env, guided))
            case "Exists", _:
                assert form is not None
                binder, body = open_exists(form, _names(env))
                for value, text, hinted in self._witnesses(binder, body, env, True, guided):
                    if script := self.prove(body, {**env, binder: value}, guided and hinted):
                        return [f"refine Exists.intro ({text}) ?_", *script]
                return None
            case _:
                return ["evaluate"] if self._value(term, env) is True else None

    def _logical_form(self, term: Term) -> Term | None:
        """The term's connective, if a quantifier lies below it. Otherwise Lean can evaluate it."""
        form = self._unfolder.to(term, *_CONNECTIVES)
        if form is not None and head(form) == "Eq":
            kind = spine(form)[1][0]
            return form if isinstance(kind, Pi) or head(kind) in ("Set", "PowerSeries") else None
        if form is None or isinstance(form, Forall) or head(form) == "Exists":
            return form
        return form if any(self._logical_form(part) for part in spine(form)[1]) else None

    def _witnesses(
        self, binder: Binder, body: Term, env: Env, wanted: bool, guided: bool
    ) -> Iterator[tuple[Value, str, bool]]:
        """Values that may give the body that truth value: the counterexample's, then a new one."""
        name, is_type = binder.name, binder.role == "type"
        type = None if is_type else self._value(binder.type, env)
        if guided and len(env) < len(self._witness):
            # A variable out of a library definition has another name in the counterexample.
            kind, term = self._witness.get(name) or [*self._witness.values()][len(env)]
            if is_type == (kind == TYPE) and (is_type or _same_type(type, self._value(kind, {}))):
                value = self._value(term, {})
                yield value, lean_text(self._spec, term), True
        if type is None:
            return
        function = self._program.compile(body, [*env, binder]).function

        def search() -> list[Value]:
            for value in islice(type.elements(), WITNESSES):
                if attempt(lambda value=value: function(*env.values(), value), None) is wanted:
                    return [value]
            return []

        for value in attempt(search, SECONDS) or ():
            quoter = SpecQuoter(self._spec, self._interpreter, {b.name: v for b, v in env.items()})
            try:
                term = quoter.term(binder.type, value)
            except Unquotable as error:
                raise NoCertificate(f"{error} cannot be written as a Lean term") from None
            yield value, lean_text(self._spec, term), False

    def _value(self, term: Term, env: Env) -> Any:
        return attempt(lambda: self._program.compile(term, [*env]).function(*env.values()), SECONDS)


def _same_type(first: Any, second: Any) -> bool:
    """By text, since a dependent type holds a function, which cannot be compared."""
    return str(first) == str(second)


def _names(env: Env) -> set[str]:
    return {binder.name for binder in env}


def _after(step: str, script: Script | None) -> Script | None:
    return script and [step, *script]


def _cases(step: str, scripts: list[Script | None]) -> Script | None:
    lines = [step]
    for script in scripts:
        if script is None:
            return None
        lines += [f"· {script[0]}", *(f"  {line}" for line in script[1:])]
    return lines
