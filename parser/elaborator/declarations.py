"""Statements and definitions."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field

from ...spec.document import Constructor
from ...spec.terms import PROOF, PROP, Binder, Const, Term, apply
from ..syntax import tree
from ..syntax.entries import Entry
from ..syntax.lexer import ANY_NAME
from . import older
from .binders import bind_all
from .checking import check, check_type
from .choices import is_choice
from .control import body_of
from .failures import unsupported
from .headers import generalise, included, open_section, report_auto_bound, with_auto_binding
from .holes import arguments, fill, lambdas, loose_parts, overwrite, pis, result_of, unique
from .instances import class_name
from .known import Known
from .state import Helper, State


@dataclass
class Reading:
    """A constant as elaborated. One with an `entry` of its own, or a helper, enters the spec."""

    known: Known
    value: Term | None = None
    parameters: Sequence[Binder] = ()
    constructors: Sequence[Constructor] | None = None
    members: list[Known] = field(default_factory=list)


def read_header(
    state: State, binders: Sequence[tree.Binder], type: tree.Syntax | None, sort: Term | None = None
) -> tuple[list[Binder], Term]:
    """The parameters, auto-bound ones first, and the result type. They are left in scope."""

    def read() -> tuple[list[Binder], Term]:
        parameters = bind_all(state, binders)
        if type is None:
            return parameters, state.hole()
        result = check_type(state, type) if sort is None else check(state, type, sort)
        state.settle()
        return parameters, result

    bound, (parameters, result) = with_auto_binding(state, read)
    report_auto_bound(state, bound)
    return [*generalise(state, bound), *parameters], result


def statement(state: State, entry: Entry, node: tree.Definition) -> Reading:
    if node.type is None:
        raise unsupported("the statement is not written out")
    rules = "example" if entry.keyword == "example" else "theorem"
    if older.SECTION_HYPOTHESES.is_before(state.environment.version):
        rules = "example"
    section = open_section(state, [*node.binders, node.type], rules)
    state.owner = entry.key, entry.name
    is_theorem = entry.keyword not in ("axiom", "example")
    parameters, result = read_header(state, node.binders, node.type, PROP if is_theorem else None)
    if state.helpers:
        raise unsupported("a `let rec` inside a statement")
    if not state.unify(state.type_of(result), PROP):
        raise unsupported(f"this {entry.keyword} states no proposition")
    type = pis(parameters, result)
    in_proof = ANY_NAME.findall(entry.proof) if rules == "example" else ()
    named = {name.partition(".")[0] for name in in_proof} - {each.name for each in node.binders}
    variables = included(state, section, [type], named)
    if any(binder.role == "proof" and binder not in variables for binder in section.binders):
        older.is_before(state, older.SECTION_HYPOTHESES)  # for its warning
    report_auto_bound(state, variables)
    return Reading(Known(entry.key, entry.name, fill(pis(variables, type)), is_proof=True))


def signature(state: State, entry: Entry, node: tree.Definition) -> Term:
    """The type of a definition whose value does not matter."""
    section = open_section(state, [*node.binders, *filter(None, [node.type])])
    type = pis(*read_header(state, node.binders, node.type))
    return fill(pis(included(state, section, [type]), type))


def definitions(state: State, group: Sequence[tuple[Entry, tree.Definition]]) -> list[Reading]:
    """Reads the definitions of one `mutual` block, or a single one."""
    section = open_section(state, [node for _, node in group])
    outer = state.scope
    headers = []
    for entry, node in group:
        if entry.keyword in ("opaque", "axiom"):
            raise unsupported(f"`{entry.name}` is opaque: Lean's logic gives it no value")
        state.environment = entry.environment
        parameters, result = read_header(state, node.binders, node.type)
        is_value = is_choice(state, result) and not state.implied(result)
        if class_name(state, result) and not is_value and not state.is_proposition(result):
            raise unsupported(f"`{entry.name}` is an instance")
        binder = Binder(unique(entry.name.rpartition(".")[2]), pis(parameters, result))
        headers.append((Helper(binder, entry.key, entry.name), parameters, result))
        state.scope = outer
    for (entry, _), (helper, _, _) in zip(group, headers, strict=True):
        if "nonrec" not in entry.modifiers:
            state.recursive[entry.key] = helper.binder
            state.push(helper.binder, named=False)
    inside = state.scope
    for (entry, node), (helper, parameters, result) in zip(group, headers, strict=True):
        state.environment, state.owner = entry.environment, (entry.key, entry.name)
        for parameter in parameters:
            state.push(parameter)
        helper.value = lambdas(parameters, check(state, body_of(node), result))
        state.settle()
        state.scope = inside
    mains = [helper for helper, _, _ in headers]
    terms = [term for h in (*mains, *state.helpers) for term in (h.binder.type, h.value or PROOF)]
    variables = included(state, section, terms)
    readings = _lift(state, mains, variables)
    for (entry, _), reading in zip(group, readings, strict=False):
        reading.known.entry = entry
        reading.known.reducible = entry.keyword == "abbrev" or "reducible" in entry.modifiers
    return readings


def _lift(state: State, mains: Sequence[Helper], variables: Sequence[Binder]) -> list[Reading]:
    """Makes constants of the functions being defined. A helper gets what it uses as parameters."""
    everything = [*mains, *state.helpers]
    by_name = {helper.binder.name: helper for helper in everything}
    mentions = {h.key: loose_parts(h.binder.type, h.value or PROOF)[0] for h in everything}
    captured = _captured(state, everything, mentions, {h.key for h in mains}, variables)
    calls = {
        name: apply(Const(helper.key), *arguments(captured[helper.key]))
        for name, helper in by_name.items()
    }
    readings = []
    for helper in everything:
        assert helper.value is not None
        parameters = captured[helper.key]
        value = helper.value if helper in mains else _without_lets(state, helper.value)
        type = fill(pis(parameters, _without_lets(state, helper.binder.type)))
        value = fill(lambdas(parameters, overwrite(value, calls)))
        known = Known(helper.key, helper.name, type)
        if state.is_proposition(type):
            known.is_proof = True
        elif not mentions[helper.key] & by_name.keys():
            known.value = value
            known.inlined = _gives_a_type(state, type)
        readings.append(Reading(known, value))
    return readings


def _without_lets(state: State, term: Term) -> Term:
    """Puts the value of each `let` variable from outside in its place."""
    while names := loose_parts(term)[0] & state.let_values.keys():
        term = overwrite(term, {name: state.let_values[name] for name in names})
    return term


def _captured(
    state: State,
    helpers: Sequence[Helper],
    mentions: dict[str, set[str]],
    mains: set[str],
    variables: Sequence[Binder],
) -> dict[str, list[Binder]]:
    """For each function, the local variables that it needs, also through those it calls."""
    keys = {helper.binder.name: helper.key for helper in helpers}
    shared = {binder.name for binder in variables}
    needs = {key: set(names) | shared for key, names in mentions.items()}
    scopes = {helper.key: helper.scope for helper in helpers}
    growing = len(helpers) > len(mains)
    while growing:
        growing = False
        for key, names in needs.items():
            more: set[str] = set()
            for name in names if key not in mains else ():
                if name in keys:
                    more |= shared if keys[name] in mains else needs[keys[name]] & scopes[key]
                else:
                    parts = [state.binders[name].type, state.let_values.get(name, PROOF)]
                    more |= loose_parts(*parts)[0]
            growing |= not more <= names
            names |= more
    captured = {}
    for helper in helpers:
        if helper.key in mains:
            captured[helper.key] = list(variables)
            continue
        names = needs[helper.key] - keys.keys() - state.let_values.keys()
        captured[helper.key] = [b for name, b in state.binders.items() if name in names]
    return captured


def _gives_a_type(state: State, type: Term) -> bool:
    return result_of(type) != PROP and state.is_sort(result_of(type))
