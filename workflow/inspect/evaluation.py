"""The value of one expression."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from ... import parser
from ...checks.options import Backend
from ...checks.predicates import evaluate
from ...library.values import Undecided, Unsupported
from ...library.work import OutOfWork
from ...spec.document import Declaration, Spec
from ...spec.errors import InputError
from ...spec.storage import declaration_from_data


class NoValue(Exception):
    """The expression was read, but its value could not be decided."""


def evaluate_expression(
    text: str,
    paths: Sequence[str] = (),
    extra: Sequence[str] = (),
    backend: Backend = "auto",
    budget: float | None = None,
    mathlib: str | None = None,
    lean_version: str | None = None,
) -> str:
    """The value as Lean text."""
    spec, expression = parser.read_expression(
        text, *paths, extra=extra, mathlib=mathlib, lean_version=lean_version
    )
    return _value(spec, expression, backend, budget)


def evaluate_stored(request: Any) -> dict[str, str]:
    """A worker's side of `Session.evaluate`. The first declaration is the expression."""
    spec = Spec([declaration_from_data(data) for data in request["declarations"]])
    try:
        return {"value": _value(spec, spec.declarations[0], request["backend"], request["budget"])}
    except (InputError, NoValue) as error:
        return {"fault" if isinstance(error, InputError) else "undecided": str(error)}


def _value(spec: Spec, expression: Declaration, backend: Backend, budget: float | None) -> str:
    used = spec.closure([expression.key])
    for declaration in used or [expression]:
        if problem := declaration.problem:
            place = "" if declaration is expression else f"{declaration.file}:"
            position = f"{place}{problem.line}:{problem.column}"
            raise InputError(f"{position}: {problem.kind}: {problem.message}")
    try:
        return evaluate(spec, expression, backend, budget, replaced=_stand_ins(Spec(used)))
    except Unsupported as error:
        raise InputError(f"unsupported: {error}") from None
    except Undecided as error:
        raise NoValue(f"inconclusive: {error}") from None
    except OutOfWork:
        raise NoValue(f"inconclusive: no value within {budget:g} s") from None
    except (MemoryError, RecursionError):
        raise NoValue("inconclusive: out of memory") from None


def _stand_ins(spec: Spec) -> dict[str, Callable[..., object]]:
    if all(declaration.origin != "assumed" for declaration in spec.declarations):
        return {}
    from ...checks.engines.binding import bind
    from ...checks.engines.models import bound_models, stand_ins

    return dict(stand_ins(bound_models(spec, bind(spec, ()).engine_names)))
