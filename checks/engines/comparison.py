"""Where an engine and the Lean definitions disagree. No verdict depends on it."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Mapping
from dataclasses import replace
from itertools import islice

from ...library.values import Value
from ...spec.document import Declaration, Finding, Spec
from ...spec.terms import PROOF, PROP, Binder, Forall, Pi, Term, apply, spine
from ..logic.calls import general_call
from ..options import Options
from ..predicates import Program
from ..results import EnginePass, Kind, Result
from ..search import Case, Outcome, Search, search
from ..search.cases import attempt
from ..wording import listed
from .models import BoundModel, ModelFailed, stand_ins

ENGINE_SHARE = 0.2
"""Of a statement's budget. A definition's comparison gets as much."""
MAX_INPUTS = 5_000
"""For one definition, whatever the budget: statements reach the larger inputs."""
RECHECK_SECONDS = 2.0
"""For one case that a search has already been through once."""

_MODEL, _COVERS, _AGREES = "engine model", "engine covers", "engine agrees"
"""Keys that no Lean name can have."""


def compare_definition(
    spec: Spec, models: Mapping[str, BoundModel], key: str, options: Options, result: Result
) -> None:
    """Searches for the smallest input at which a definition and its model differ."""
    model = models[key]
    extra = _agreement(model.definition)
    together = Spec([*spec.declarations, *extra])
    replaced = {**stand_ins(models), _MODEL: model, _COVERS: model.covers}
    program, brief = Program(together, "python", replaced), _engine_options(options)
    try:
        comparison = Search(together, extra[-1], brief, program=program, replay=False)
        deque(islice(comparison.cases(), MAX_INPUTS), maxlen=0)
        found = comparison.outcome().result
    except ModelFailed as error:
        result.findings.append(Finding(Kind.ENGINE_MISMATCH, str(error)))
        return
    result.engine = EnginePass(model.engine, found.cases, found.complete)
    if found.verdict == "refuted" and found.sides:
        values = f"Lean gives {found.sides.left} and {model.engine} gives {found.sides.right}"
        result.findings.append(
            Finding(Kind.ENGINE_MISMATCH, _at(found.counterexample or {}, values))
        )


def _agreement(definition: Declaration) -> list[Declaration]:
    """The statement that a definition equals its model wherever that applies, and its constants."""
    binders, call, type = general_call(definition)
    args = spine(call)[1]
    sides = call, apply(_MODEL, *args)
    claim = apply("Iff", *sides) if type == PROP else apply("Eq", type, *sides)
    claim, covers = Forall(Binder("_", apply(_COVERS, *args), "proof"), claim), PROP
    for binder in reversed(binders):
        claim, covers = Forall(binder, claim), Pi(binder, covers)
    return [
        Declaration(_MODEL, "definition", origin="import", type=definition.type, value=PROOF),
        Declaration(_COVERS, "definition", origin="import", type=covers, value=PROOF),
        Declaration(_AGREES, "theorem", type=claim, uses=(definition.key, _MODEL, _COVERS)),
    ]


def engine_pass(
    spec: Spec,
    models: Mapping[str, BoundModel],
    statement: Declaration,
    options: Options,
    lean: Program,
    outcome: Outcome,
) -> None:
    """Runs a statement again with the models in place, and adds what that shows to its result."""
    result = outcome.result
    name = ", ".join(sorted({model.engine for model in models.values()}))
    replaced = {key: _or_else_lean(model, lean) for key, model in models.items()}
    engine = Program(spec, "python", replaced)
    try:
        again = search(
            spec,
            statement,
            _engine_options(options),
            program=engine,
            replay=False,
        )
        result.engine = EnginePass(name, again.result.cases, again.result.complete)
        telling = [o.case for o in (outcome, again) if o.result.verdict == "refuted" and o.case]
        passed = [case for problem in again.problems[:1] for case in problem.record.passed[:1]]
        for case in telling + passed:
            with_lean, with_engine = _standing(lean, case), _standing(engine, case)
            if with_lean and with_engine and with_lean != with_engine:
                story = f"{with_lean} with the Lean definitions, but {with_engine} with {name}"
                result.findings.append(Finding(Kind.ENGINE_MISMATCH, _at(case.shown(), story)))
                return
    except ModelFailed as error:
        result.findings.append(Finding(Kind.ENGINE_MISMATCH, str(error)))


def _or_else_lean(model: BoundModel, lean: Program) -> Callable[..., Value]:
    """The model, and the Lean definition for the arguments that it does not cover."""

    def call(*args: Value) -> Value:
        if model.covers(*args):
            return model(*args)
        value = lean.compile(apply(model.definition.key)).function()
        for argument in args:
            value = value(argument)
        return value

    return call


def _standing(program: Program, case: Case) -> str | None:
    """What one case does to its claim, or None if that cannot be told."""
    variables = case.claim.variables

    def holds(proposition: Term) -> bool:
        function = program.compile(proposition, variables).function
        return function(*(case.values[binder.name] for binder in variables))

    def standing() -> str:
        if not all(holds(binder.type) for binder in case.claim.hypotheses):
            return "a hypothesis fails"
        return "the statement holds" if holds(case.claim.conclusion) else "the statement fails"

    return attempt(standing, RECHECK_SECONDS)


def _engine_options(options: Options) -> Options:
    return replace(options, budget=options.budget * ENGINE_SHARE)


def _at(case: Mapping[str, str], story: str) -> str:
    values = listed(case)
    return f"at {values}, {story}" if values else story
