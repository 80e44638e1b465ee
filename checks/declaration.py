"""All that is done for one declaration, in one process: search, engine and diagnosis."""

from __future__ import annotations

import os
import traceback
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from ..spec.document import Declaration, Finding, Spec
from .engines.comparison import ENGINE_SHARE, compare_definition, engine_pass
from .engines.models import BoundModel, bound_models, stand_ins
from .options import Options
from .predicates import Program
from .results import Result
from .search import search


def check_declaration(
    spec: Spec,
    declaration: Declaration,
    options: Options,
    engine_names: Mapping[str, str],
    share: float = 1.0,
    part: tuple[int, int] = (0, 1),
) -> Result:
    """`spec` holds the declaration and what it uses. The search gets `share` of its time."""
    models = bound_models(spec, engine_names, options.engine_files)
    if declaration.kind == "theorem":
        return _check_statement(spec, declaration, options, models, share, part)
    result = Result(declaration.name, "definition")
    if declaration.key in models:
        with _follow_up("the comparison with the engine", result):
            compare_definition(spec, models, declaration.key, options, result)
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
    outcome = search(spec, statement, replace(options, budget=seconds), program=program, part=part)
    result = outcome.result
    for model in assumed.values():
        missing = f"`{model.definition.name}` is not defined in the input"
        advice = f"{model.engine}'s stands in; --with FILE.lean supplies the real one"
        result.findings.append(Finding("assumed", f"{missing}, so {advice}"))
    whole = part[1] == 1 or result.verdict == "refuted"
    if has_engine and whole and result.verdict not in ("unsupported", "error"):
        with _follow_up("the run against the engine", result):
            engine_pass(spec, models, statement, options, program, outcome)
    return result


@contextmanager
def _follow_up(work: str, result: Result) -> Iterator[None]:
    """A failure in work that comes after the verdict is reported, but does not cost the verdict."""
    try:
        yield
    except Exception as error:
        result.findings.append(Finding("unfinished", f"{work} ended: {failure(error).reason}"))


def failure(error: Exception) -> Result:
    """The result for an exception that nothing expected."""
    if isinstance(error, MemoryError):
        return Result("", verdict="inconclusive", reason="out of memory", stopped="memory")
    if isinstance(error, RecursionError):
        return Result("", verdict="inconclusive", reason="nested too deeply", stopped="memory")
    if os.environ.get("PREPROOF_DEBUG"):
        traceback.print_exception(error)
    frame = traceback.extract_tb(error.__traceback__)[-1]
    where = f"{Path(frame.filename).name}:{frame.lineno}"
    reason = f"internal failure: {type(error).__name__}: {error!s:.200} ({where})"
    return Result("", verdict="error", reason=reason, internal=True)
