"""The constants of one run, each elaborated once, when it is first needed."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from ... import library
from ...library import Constant
from ...library.choices import CHOICES
from ...library.work import OutOfWork, Work, uncounted
from ...spec.document import Constructor, Declaration
from ...spec.terms import Binder, Term, Var, apply
from ...spec.traverse import constants
from ..syntax import tree
from ..syntax.entries import Entry, Environment, Meaning, Member
from ..syntax.parsing import parse_signature, parse_term
from . import additive, datatypes, declarations, dual, older, owed
from .binders import bind_all
from .checking import check, check_type
from .declarations import Reading
from .equipment import as_equipment
from .failures import Failure, unknown_constant, unsupported
from .finishing import Finisher
from .holes import detached, given_parameters, lambdas, pis
from .known import Known
from .own_instances import as_definition
from .parts import without_part
from .problems import failure_through, problem_of
from .state import State

BASE_WORK = 5_000_000
WORK_PER_CHARACTER = 10_000
"""What reading one declaration may take: half a second, and more for a long text. Ordinary
declarations use about a hundredth of it."""

_parsed_signature = cache(parse_signature)
"""The library's signatures are few, and each row of a data set has an elaborator of its own."""


class Elaborator:
    """Turns entries into declarations. `root` is the scope of the library's own signatures."""

    def __init__(self, root: Environment) -> None:
        self.declarations: dict[str, Declaration] = {}
        self._root = root
        self._constants = library.constants()
        self._known: dict[str, Known] = {}
        self._builtins: dict[str, Known | None] = {}
        self._instance_types: dict[str, Term | None] = {}
        self._active: set[str] = set()
        self._lent: set[str] = set()

    def declare(self, entry: Entry) -> Declaration:
        """The entry with its terms, or else with the reason why it has none. Never raises."""
        if entry.key not in self.declarations:
            group = _group(entry)
            self._active.update(member.key for member in group)
            try:
                # What it uses has a limit of its own, so the order of reading does not matter.
                with uncounted(), Work(_allowance(group)):
                    if entry.twin is None:
                        self._in_any_spelling(entry, group)
                    else:
                        self._translate(entry.twin, entry)
            except (Exception, OutOfWork) as caught:
                for member in group:
                    self._known.pop(member.key, None)
                    problem = problem_of(member, caught, placed=len(group) == 1)
                    is_claim = owed.lacks_value(member) and owed.looks_like_a_claim(member)
                    blank = _as_statement(member.blank) if is_claim else member.blank
                    blank = self._readable_part(member, caught) or blank
                    self.declarations[member.key] = replace(blank, problem=problem)
            finally:
                self._active.difference_update(member.key for member in group)
        return self.declarations[entry.key]

    def signature(self, constant: Constant) -> Term:
        """A library constant's result type, under a `fun` for each parameter but instances."""
        state, binders, result = self._read_signature(constant.signature)
        return Finisher(state).term(lambdas(binders, result))

    def _read_signature(self, signature: str) -> tuple[State, list[Binder], Term]:
        """The parameters and the result, and a state in which those parameters are in scope."""
        state = State(self, self._root, trusted=True)
        node = _parsed_signature(signature)
        assert node.type is not None
        binders = bind_all(state, node.binders)
        result = check_type(state, node.type)
        state.settle()
        return state, binders, result

    def _state(self, entry: Entry) -> State:
        state = State(self, entry.environment, trusted=entry.blank.origin == "library")
        opens = any(command.startswith("open") for command in entry.blank.context)
        state.may_have_scoped_names = entry.environment.mathlib is not False and opens
        return state

    def _in_any_spelling(self, entry: Entry, group: Sequence[Entry]) -> None:
        """Reads it, and if that fails, once more with the other spelling that `older.py` allows."""
        if owed.lacks_value(entry) and self._elaborate_claim(entry):
            return
        first, second = self._state(entry), self._state(entry)
        second.takes_other_spelling = True
        try:
            self._elaborate(first, entry, group)
        except Failure as failure:
            if not first.has_other_spelling:
                raise
            try:
                self._elaborate(second, entry, group)
            except Failure:
                raise failure from None

    def _readable_part(self, entry: Entry, caught: BaseException) -> Declaration | None:
        """A statement of the input with `unreadablePart` in the places where it fails."""
        is_own = entry.kind == "theorem" and not entry.twin and entry.blank.origin == "input"
        node = entry.tree() if is_own and isinstance(caught, Failure) else None
        while isinstance(node, tree.Definition) and isinstance(caught, Failure):
            section = {binder.name for binder in entry.environment.variables().binders}
            node = without_part(node, caught.span, section)
            if node is None or caught.kind != "unsupported":
                break
            try:
                with uncounted(), Work(_allowance([entry])):
                    state = self._state(entry)
                    reading = declarations.statement(state, entry, node)
                    return self._finish(state, reading, entry, entry)
            except (Exception, OutOfWork) as again:  # the statement keeps its first problem
                caught = again
        return None

    def _elaborate_claim(self, entry: Entry) -> bool:
        """Declares a definition with no value as a statement, if it is one: see `owed.py`."""
        state, node = self._state(entry), entry.tree()
        reading = owed.claim(state, entry, node) if isinstance(node, tree.Definition) else None
        if reading is not None:
            self.declarations[entry.key] = _as_statement(self._finish(state, reading, entry, entry))
            self._known |= {entry.key: reading.known} if reading.known.is_proof else {}
        return reading is not None

    def _elaborate(self, state: State, entry: Entry, group: Sequence[Entry]) -> None:
        node = entry.tree()
        if isinstance(node, tree.Structure):
            readings = [datatypes.structure(state, entry, node)]
        elif isinstance(node, tree.Inductive):
            readings = [datatypes.inductive(state, entry, node)]
        elif entry.kind == "theorem":
            readings = [declarations.statement(state, entry, node)]
        else:
            nodes = [(member, _tree(member)) for member in group]
            readings = declarations.definitions(
                state, [(member, n) for member, n in nodes if isinstance(n, tree.Definition)]
            )
        for reading in readings:
            reading.known.entry = reading.known.entry or entry
            self._known.update((k.key, k) for k in (reading.known, *reading.members))
        owners = {member.key: member for member in group}
        finished = [self._finish(state, r, owners.get(r.known.key), entry) for r in readings]
        self.declarations.update((declaration.key, declaration) for declaration in finished)

    def _translate(self, source: Entry, entry: Entry) -> None:
        """Declares the additive or dual twin of `source`."""
        kind = dual.Reversal if entry.keyword == "to_dual" else additive.Translation
        translation = kind(self, source, entry)
        self._known[entry.key] = translation.known(self.meaning(source))
        model = self.declarations[source.key]
        type, value = (term and translation.term(term) for term in (model.type, model.value))
        named = sorted(set().union(*map(constants, filter(None, (type, value)))) - {entry.key})
        uses = tuple(dict.fromkeys(filter(None, map(self._declaring_key, named))))
        self.declarations[entry.key] = replace(entry.blank, type=type, value=value, uses=uses)

    def _finish(
        self, state: State, reading: Reading, entry: Entry | None, owner: Entry
    ) -> Declaration:
        known = reading.known
        if entry is not None:
            blank = entry.blank
        else:
            origin = "library" if owner.blank.origin == "library" else "import"
            blank = replace(owner.blank, name=known.name, key=known.key, origin=origin)
        finisher = Finisher(state)
        result = replace(blank, type=finisher.signature(known.type), findings=(*state.findings,))
        if reading.constructors is not None:
            constructors = []
            data = [binder for binder in reading.parameters if binder.role != "instance"]
            with finisher.binding(data) as parameters:
                for constructor in reading.constructors:
                    with finisher.binding(constructor.fields) as fields:
                        pass
                    constructors.append(Constructor(constructor.name, tuple(fields)))
            result.parameters, result.constructors = tuple(parameters), tuple(constructors)
        elif reading.value is not None:
            result.kind, result.value = "definition", finisher.term(reading.value)
        result.findings = (*blank.findings, *result.findings)
        uses = (self._declaring_key(key) for key in finisher.constants)
        result.uses = tuple(dict.fromkeys(key for key in uses if key and key != known.key))
        used = filter(None, map(self.declarations.get, result.uses))
        inherited = (f for each in used for f in each.findings if f.kind == older.FINDING)
        result.findings = tuple(dict.fromkeys((*result.findings, *inherited)))
        return result

    def _declaring_key(self, key: str) -> str | None:
        """The key of the declaration behind a constant, unless Python gives it its meaning."""
        known = self.known(key)
        if known.entry is None:
            return key if key in self.declarations else None
        is_member = known.entry.kind == "type"
        return known.entry.key if is_member else key

    # What the elaborator of one declaration asks for

    def known(self, key: str) -> Known:
        found = self._known.get(key) or self.builtin(key)
        if found is None:
            raise unknown_constant(key)
        return found

    def builtin(self, name: str) -> Known | None:
        if name not in self._builtins:
            meaning = self._constants.get(name) or self._root.find(name)
            if meaning is None and name in library.exports():
                meaning = self._root.find(library.exports()[name])
            self._builtins[name] = meaning and self.meaning(meaning)
        return self._builtins[name]

    def meaning(self, meaning: Meaning) -> Known:
        if isinstance(meaning, Constant):
            if meaning.name not in self._known:
                with uncounted():
                    self._known[meaning.name] = self._from_library(meaning)
            return self._known[meaning.name]
        entry = meaning.owner if isinstance(meaning, Member) else meaning
        if entry.key in self._active and entry.key not in self._known:
            raise unsupported(f"`{meaning.name}` is used while it is being declared")
        if entry.key not in self._known and (problem := self.declare(entry).problem):
            raise failure_through(entry, problem)
        if entry.doubt or entry.key not in self._known:
            message = entry.doubt or f"`{entry.name}` has `sorry` for its value"
            raise failure_through(entry, entry.problem("unsupported", message))
        known = self.known(meaning.key)
        if meaning.key not in self._lent:
            self._lent.add(meaning.key)
            with uncounted():
                for part in (known, *known.constructors):
                    part.type = detached(part.type)
                    part.value = part.value and detached(part.value)
        return known

    def _from_library(self, constant: Constant) -> Known:
        try:
            known = self._from_signature(constant.name, constant.signature, constant.alias)
        except (Failure, tree.SyntaxProblem) as failure:
            message = f"the library's `{constant.name}` cannot be read: {failure.message}"
            raise unsupported(message) from None
        if constant.matcher is not None:
            known.field_count = len(constant.matcher.fields)
        if constant.name in CHOICES:
            known.is_class = known.is_choice = True
            parameters = given_parameters(known.type)
            parents = (apply(name, Var(parameters[0].name)) for name in CHOICES[constant.name])
            known.implied = tuple(lambdas(parameters, parent) for parent in parents)
        return known

    def _from_signature(self, name: str, signature: str, alias: str | None = None) -> Known:
        state, binders, result = self._read_signature(signature)
        known = Known(name, name, detached(pis(binders, result)))
        if alias is not None:
            value = lambdas(binders, check(state, parse_term(alias), result))
            state.settle()
            known.value, known.reducible, known.inlined = detached(value), True, True
        return known

    def assumed(self, name: str) -> Known | None:
        if name not in library.ASSUMED:
            return None
        key = name if name not in self.declarations else f"{name}@assumed"
        if name in self.declarations and self.declarations[name].origin == "assumed":
            key = name
        if key not in self.declarations:
            self._known[key] = known = self._from_signature(name, library.ASSUMED[name])
            known.key = key
            type = Finisher(State(self, self._root)).signature(known.type)
            text = f"def {name} {library.ASSUMED[name]}"
            self.declarations[key] = Declaration(
                name, "definition", key, "assumed", text=text, type=type
            )
        return self._known[key]

    def instance_type(self, entry: Entry) -> Term | None:
        if entry.key not in self._instance_types:
            self._instance_types[entry.key] = None
            try:
                node = _tree(entry)
                if isinstance(node, tree.Definition):
                    state = State(self, entry.environment, trusted=True)
                    self._instance_types[entry.key] = declarations.signature(state, entry, node)
            except (Failure, tree.SyntaxProblem):
                pass
        return self._instance_types[entry.key]


def _allowance(group: Sequence[Entry]) -> int:
    return BASE_WORK + WORK_PER_CHARACTER * sum(len(entry.blank.text) for entry in group)


def _as_statement(declaration: Declaration) -> Declaration:
    return replace(declaration, kind="theorem", status="ready")


def _tree(entry: Entry) -> tree.Command:
    node = entry.tree()
    if entry.keyword == "instance" and isinstance(node, tree.Definition):
        return as_definition(node) or as_equipment(entry, node) or node
    return node


def _group(entry: Entry) -> Sequence[Entry]:
    """The entries that must be read together with this one."""
    if entry.kind != "definition":
        return [entry]
    return [member for member in entry.mutual if member.kind == "definition"] or [entry]
