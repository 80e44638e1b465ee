"""All that is done for one declaration, in one process: search, engine and diagnosis."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

from ..spec.document import Declaration, Finding, Spec
from .diagnosis import Subject, describe_definition, diagnose
from .engines.comparison import ENGINE_SHARE, compare_definition, engine_pass
from .engines.models import BoundModel, bound_models, stand_ins
from .failures import follow_up
from .options import Options
from .predicates import Program
from .results import Kind, Result
from .search import search


def check_declaration(
    spec: Spec,
    declaration: Declaration,
    options: Options,
    engine_names: Mapping[str, str],
    share: float = 1.0,
    part: tuple[int, int] = (0, 1),
) -> Result:
    """`spec` holds the declaration and what it uses. The search gets `share` of its budget."""
    models = bound_models(spec, engine_names, options.engine_files)
    if declaration.kind == "theorem":
        return _check_statement(spec, declaration, options, models, share, part)
    result = Result(declaration.name, "definition")
    if declaration.key in models:
        with follow_up("the comparison with the engine", result):
            compare_definition(spec, models, declaration.key, options, result)
    if options.diagnose != "none":
        with follow_up("listing its values", result):
            program = Program(spec, "python", stand_ins(models))
            describe_definition(Subject(spec, declaration, options, program), result)
    return result


def _check_statement(
    spec: Spec,
    statement: Declaration,
    options: Options,
    models: Mapping[str, BoundModel],
    share: float,
    part: tuple[int, int],
) -> Result:
    assumed = stand_ins(models)
    has_engine = len(models) > len(assumed)
    seconds = options.budget * share * (1 - ENGINE_SHARE if has_engine else 1)
    program = Program(spec, options.backend, assumed)
    brief = replace(options, budget=seconds)
    outcome = search(spec, statement, brief, program=program, part=part)
    result = outcome.result
    for model in assumed.values():
        missing = f"`{model.definition.name}` is not defined in the input"
        advice = f"{model.engine}'s stands in; --with FILE.lean supplies the real one"
        result.findings.append(Finding(Kind.ASSUMED, f"{missing}, so {advice}"))
    whole = part[1] == 1 or result.verdict == "refuted"
    if whole and options.diagnose != "none":
        with follow_up("the diagnosis", result):
            diagnose(Subject(spec, statement, options, program), outcome)
    if has_engine and whole and result.verdict not in ("unsupported", "error"):
        with follow_up("the run against the engine", result):
            engine_pass(spec, models, statement, options, program, outcome)
    return result
