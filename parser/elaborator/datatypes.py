"""Structures and inductive types.

A structure of proofs becomes the conjunction of its fields, and a field becomes a projection.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce
from itertools import takewhile

from ...library.classes import CLASSES
from ...spec.document import Constructor
from ...spec.terms import (
    FALSE,
    PROP,
    TRUE,
    TYPE,
    App,
    Binder,
    Const,
    Lam,
    Pi,
    Proj,
    Term,
    Var,
    apply,
    spine,
)
from ..syntax import tree
from ..syntax.entries import Entry
from .binders import bind, bind_all
from .checking import check_type
from .declarations import Reading, read_header
from .failures import error, unsupported
from .fields import field_names
from .headers import Section, generalise, included, open_section, with_auto_binding
from .holes import (
    Optional,
    arguments,
    fill,
    head_normal,
    lambdas,
    overwrite,
    pis,
    substitute,
    unique,
    written,
)
from .known import Known
from .projections import output_parameters, with_explicit_parameters
from .state import Done, State


def structure(state: State, entry: Entry, node: tree.Structure) -> Reading:
    section = open_section(state, [node])
    parameters, sort = read_header(state, node.binders, node.type)
    fields: list[Binder] = []
    implied: list[Term] = []
    is_class = entry.keyword == "class"
    for parent in node.parents:
        type = check_type(state, parent)
        if is_class and spine(type)[0] in CLASSES and not state.is_proposition(type):
            implied.append(type)
            state.push(Binder(unique("_"), type, "instance"), named=False)
        else:
            implied += state.implied(type)
            fields += _parent(state, parent, type)
    parents = tuple(written(binder.name) for binder in fields)
    inherited = dict(state.let_values)
    fields += bind_all(state, node.fields)
    state.settle()
    fields = [_through_parents(binder, inherited) for binder in fields]
    types = [binder.type for binder in (*parameters, *fields)]
    variables = included(state, section, [pis([*parameters, *fields], TYPE), *implied])
    parameters = [*variables, *parameters]
    only_proofs = bool(fields) and all(map(state.is_proposition, types[-len(fields) :]))
    if head_normal(sort) == PROP or (node.type is None and only_proofs and not implied):
        return _conjunction(entry, parameters, fields)
    if any(binder.role == "instance" for binder in fields):
        raise unsupported(f"`{entry.name}` has an instance as a field")
    reading = _datatype(entry, parameters, [(node.constructor, fields)])
    reading.known.parents = parents
    reading.known.is_class = reading.known.is_choice = is_class
    reading.known.implied = tuple(fill(lambdas(parameters, type)) for type in implied)
    brackets = "instance" if is_class else "explicit"
    self = Binder(unique("self"), apply(entry.key, *arguments(parameters)), brackets=brackets)
    outputs = output_parameters([*section.written.values(), *node.binders])
    earlier: dict[str, Term] = {}
    for index, binder in enumerate(fields):
        field_type = fill(substitute(binder.type, earlier))
        binders = [*_implicit(parameters), self]
        if is_class:
            binders = with_explicit_parameters(binders, field_type, outputs)
        new = {b.name: b.brackets for name, b in node.restated if name == written(binder.name)}
        binders = [replace(b, brackets=new.get(written(b.name), b.brackets)) for b in binders]
        type = pis(binders, field_type)
        earlier[binder.name] = Proj(Var(self.name), index)
        member = _member(entry, written(binder.name), type)
        member.value = fill(lambdas(binders, earlier[binder.name]))
        member.reducible = member.inlined = True
        member.is_proof = binder.role == "proof"
        reading.members.append(member)
    return reading


def _parent(state: State, node: tree.Syntax, type: Term) -> list[Binder]:
    """The field that holds a parent structure, whose own fields come into scope."""
    key = spine(state.whnf(type))[0] or ""
    known = state.world.known(key)
    name = f"to{known.name.rpartition('.')[2]}"
    if state.is_proposition(type) or (known.is_choice and known.entry is None):
        return [bind(state, tree.Binder(name), type)]
    if known.entry is None and (inherited := field_names(state, key)):
        binder = bind(state, tree.Binder(name), type)
        _inherit_from_library(state, Done(Var(binder.name), type), key, inherited)
        return [binder]
    if len(known.constructors) != 1:
        raise unsupported(f"a structure that extends `{known.name}`", node.span)
    binder = bind(state, tree.Binder(name), type)
    _inherit(state, Var(binder.name), type)
    return [binder]


def _inherit_from_library(state: State, parent: Done, key: str, names: Sequence[str]) -> None:
    """Brings into scope those fields of a library type, such as `Equiv`, that it has names for."""
    for name in names:
        if name in map(written, state.let_values):
            raise unsupported(f"the field `{name}` is inherited twice")
        if state.world.builtin(f"{key}.{name}"):
            value, type = state.infer(tree.Field(parent, name))
            field = Binder(unique(name), type)
            state.let_values[field.name] = value
            state.push(field)


def _inherit(state: State, parent: Term, type: Term) -> None:
    key, parameters = spine(state.whnf(type))
    known = state.world.known(str(key))
    rest = fill(state.result_type(known.constructors[0].type, parameters))
    for index in range(known.constructors[0].field_count or 0):
        assert isinstance(rest, Pi)
        field, rest = rest.binder, rest.body
        if written(field.name) in map(written, state.let_values):
            raise unsupported(f"the field `{written(field.name)}` is inherited twice")
        state.let_values[field.name] = Proj(parent, index)
        state.push(field)
        if written(field.name) in known.parents and field.role != "proof":
            _inherit(state, Proj(parent, index), field.type)


def _through_parents(field: Binder, inherited: dict[str, Term]) -> Binder:
    """A field whose type and default reach inherited fields by projection."""
    if written(field.name) in map(written, inherited):
        raise unsupported(f"the inherited field `{written(field.name)}` is declared again")
    if isinstance(field, Optional) and field.default is not None:
        field = replace(field, default=substitute(field.default, inherited))
    return replace(field, type=substitute(field.type, inherited))


def _conjunction(entry: Entry, parameters: Sequence[Binder], fields: Sequence[Binder]) -> Reading:
    parts = [binder.type for binder in reversed(fields)] or [TRUE]
    body = reduce(lambda rest, part: apply("And", part, rest), parts)
    known = Known(entry.key, entry.name, fill(pis(parameters, PROP)), entry=entry)
    known.is_class = entry.keyword == "class"
    reading = Reading(known, fill(lambdas(parameters, body)))
    self = Binder("_", apply(entry.key, *arguments(parameters)), "proof")
    for binder in fields:
        type = pis([*_implicit(parameters), self], binder.type)
        reading.members.append(replace(_member(entry, written(binder.name), type), is_proof=True))
    return reading


def inductive(state: State, entry: Entry, node: tree.Inductive) -> Reading:
    if len(entry.mutual) > 1:
        raise unsupported("mutually inductive types")
    section = open_section(state, [node])
    parameters, sort = read_header(state, node.binders, node.type)
    state.unify(sort, TYPE)
    indices, last = _unfolded(sort)
    if last == PROP:
        return _predicate(state, entry, node, section, parameters, indices)
    if indices:
        raise unsupported(f"`{entry.name}` is an indexed family of types")
    self = Binder(unique(entry.name), pis(parameters, TYPE))
    state.recursive[entry.key] = self
    state.push(self, named=False)
    result = apply(Var(self.name), *arguments(parameters))
    if any(_restated(case, node) for case in node.constructors):
        raise unsupported(f"a constructor of `{entry.name}` changes the brackets of a parameter")
    constructors = [(case.name, _fields(state, case, result)) for case in node.constructors]
    terms = [pis([*parameters, *fields], TYPE) for _, fields in constructors]
    variables = included(state, section, [self.type, *terms])
    itself = {self.name: apply(Const(entry.key), *arguments(variables))}
    constructors = [
        (name, [replace(binder, type=substitute(binder.type, itself)) for binder in fields])
        for name, fields in constructors
    ]
    return _datatype(entry, [*variables, *parameters], constructors)


def _restated(constructor: tree.Definition, node: tree.Inductive) -> int:
    """How many of its binders only give a parameter new brackets, as in `| refl (a) : R a a`."""
    names = {binder.name for binder in node.binders}
    return len([*takewhile(lambda binder: binder.restates(names), constructor.binders)])


def _unfolded(type: Term) -> tuple[list[Binder], Term]:
    """The binders of a function type, each with a name, and its result."""
    binders = []
    while isinstance(type := head_normal(type), Pi):
        binder = type.binder
        binders.append(replace(binder, name=unique("_")) if binder.name == "_" else binder)
        type = type.body
    return binders, type


def _constructor(state: State, node: tree.Definition, result: Term) -> tuple[list[Binder], Term]:
    outer = state.scope

    def read() -> Term:
        binders = bind_all(state, node.binders)
        type = result if node.type is None else check_type(state, node.type)
        state.settle()
        return pis(binders, type)

    bound, type = with_auto_binding(state, read)
    fields, built = _unfolded(pis(generalise(state, bound), type))
    state.scope = outer
    return fields, built


def _fields(state: State, node: tree.Definition, result: Term) -> list[Binder]:
    fields, built = _constructor(state, node, result)
    if not state.unify(built, result):
        raise error(f"the constructor `{node.name}` does not build its type", node.span)
    return fields


def _predicate(
    state: State,
    entry: Entry,
    node: tree.Inductive,
    section: Section,
    parameters: Sequence[Binder],
    indices: Sequence[Binder],
) -> Reading:
    """An inductive predicate as a recursive definition: one of its constructors applies.

    Unfolding that is sound for the least fixed point. It ends in true only along a derivation, and
    in false only when every attempt at one has failed.
    """
    binders = [*parameters, *indices]
    self = Binder(unique(entry.name), pis(binders, PROP))
    state.recursive[entry.key] = self
    state.push(self, named=False)
    cases = []
    for constructor in node.constructors:
        if indices and constructor.type is None:
            raise error(f"the constructor `{constructor.name}` needs a type", constructor.span)
        result = apply(Var(self.name), *arguments(parameters))
        own = constructor.binders[_restated(constructor, node) :]
        fields, built = _constructor(state, replace(constructor, binders=own), result)
        values = built.args if isinstance(built, App) else ()
        if (built.function if isinstance(built, App) else built) != Var(self.name):
            raise error(f"the constructor `{constructor.name}` does not build its type")
        cases.append(_case(state, fields, indices, values[len(values) - len(indices) :]))
    body = reduce(lambda rest, case: apply("Or", case, rest), reversed(cases or [FALSE]))
    variables = included(state, section, [self.type, lambdas(binders, body)])
    body = overwrite(body, {self.name: apply(Const(entry.key), *arguments(variables))})
    known = Known(entry.key, entry.name, fill(pis([*variables, *binders], PROP)), entry=entry)
    entry.blank.inductive = True
    return Reading(known, fill(lambdas([*variables, *binders], body)))


def _case(
    state: State, fields: Sequence[Binder], indices: Sequence[Binder], values: Sequence[Term]
) -> Term:
    """`∃ fields, indices = values ∧ premises`, less the fields that are simply an index."""
    state.binders.update((binder.name, binder) for binder in fields)
    premises = [binder for binder in fields if state.is_proposition(binder.type)]
    witnesses = {binder.name: binder for binder in fields if binder not in premises}
    same: dict[str, Term] = {}
    parts = []
    for index, value in zip(indices, map(head_normal, values), strict=True):
        if isinstance(value, Var) and witnesses.pop(value.name, None):
            same[value.name] = Var(index.name)
        else:
            parts.append(apply("Eq", index.type, Var(index.name), value))
    parts += [binder.type for binder in premises]
    body = reduce(lambda rest, part: apply("And", part, rest), reversed(parts or [TRUE]))
    for binder in reversed(witnesses.values()):
        if binder.role == "instance":
            raise unsupported("a constructor of an inductive predicate takes an instance")
        body = apply("Exists", binder.type, Lam(binder, body))
    return substitute(body, same)


def _datatype(
    entry: Entry, parameters: Sequence[Binder], constructors: Sequence[tuple[str, list[Binder]]]
) -> Reading:
    known = Known(entry.key, entry.name, fill(pis(parameters, TYPE)), entry=entry)
    result = apply(entry.key, *arguments(parameters))
    for name, fields in constructors:
        member = _member(entry, name, pis([*_implicit(parameters), *fields], result))
        member.field_count = len(fields)
        known.constructors.append(member)
    cases = [Constructor(f"{entry.key}.{name}", tuple(fields)) for name, fields in constructors]
    return Reading(known, None, parameters, cases, members=list(known.constructors))


def _member(entry: Entry, name: str, type: Term) -> Known:
    return Known(f"{entry.key}.{name}", f"{entry.name}.{name}", fill(type), entry=entry)


def _implicit(parameters: Sequence[Binder]) -> list[Binder]:
    return [
        Binder(
            b.name, b.type, b.role, "instance" if "instance" in (b.role, b.brackets) else "implicit"
        )
        for b in parameters
    ]
