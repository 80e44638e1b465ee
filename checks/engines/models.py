"""Models as functions that compiled Lean can call in place of definitions."""

from __future__ import annotations

import sys
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, lru_cache
from typing import Any

from ...engine import Model, RuleError
from ...library.values import Undecided, Value
from ...library.work import spend
from ...spec.document import Declaration, Spec
from ...spec.terms import Binder, Term
from ...spec.traverse import free_variables
from ..predicates import Program
from .binding import engines, last_name
from .conversion import from_python, to_python
from .signatures import leading_binders, read_signature

MODEL_UNITS, EVENT_UNITS = 30, 3
"""The work of calling a model, and of each call or return inside it."""


class ModelFailed(Exception):
    """A model raised an exception, or gave an answer of the wrong type."""


class BoundModel:
    """Called with all the core arguments of its definition, proofs included."""

    def __init__(self, definition: Declaration, engine: str, model: Model, spec: Spec) -> None:
        assert definition.type is not None
        self.definition = definition
        self.engine = engine
        self._model = model
        self._spec = spec
        binders, self._result = leading_binders(definition.type, read_signature(model.signature)[1])
        self._binders = [binder for binder in binders if binder.role != "instance"]

    def covers(self, *args: Value) -> bool:
        """Whether the rules say anything about these arguments."""
        where = self._model.where
        return where is None or bool(self._run(lambda: where(*self._arguments(args))))

    def __call__(self, *args: Value) -> Value:
        if not self.covers(*args):
            raise Undecided(f"the engine's {self._model.name} does not cover these arguments")
        result_type = self._result_type(args)
        plain = self._arguments(args)
        value = self._run(lambda: from_python(result_type, self._model.function(*plain)))
        for further in args[len(self._binders) :]:
            value = self._run(lambda function=value, point=further: function(point))
        return value

    def _arguments(self, args: Sequence[Value]) -> list[Any]:
        return [converter(args)(args[index]) for index, converter in self._converters]

    @cached_property
    def _converters(self) -> list[tuple[int, Callable[[Sequence[Value]], Any]]]:
        return [
            (index, self._for_type(binder.type, self._binders[:index], to_python))
            for index, binder in enumerate(self._binders)
            if binder.role == "data"
        ]

    @cached_property
    def _result_type(self) -> Callable[[Sequence[Value]], Any]:
        return self._for_type(self._result, self._binders, lambda found: found)

    def _for_type(
        self, type: Term, scope: Sequence[Binder], make: Callable[[Any], Any]
    ) -> Callable[[Sequence[Value]], Any]:
        """`make` of the run-time type, as a function of the arguments, such as its size."""
        named = free_variables(type)
        places = sorted({b.name: i for i, b in enumerate(scope) if b.name in named}.values())
        build = Program(self._spec, "python").compile(type, [scope[i] for i in places]).function
        made = lru_cache(maxsize=256)(lambda *values: make(build(*values)))
        return lambda args: made(*[args[place] for place in places])

    def _run(self, call: Callable[[], Any]) -> Any:
        spend(MODEL_UNITS)
        profiler = sys.getprofile()
        try:
            # A model is plain Python that spends nothing, so its calls are counted from outside.
            sys.setprofile(_count_call)
            try:
                return call()
            finally:
                sys.setprofile(profiler)
        except (MemoryError, RecursionError):
            raise
        except (Exception, SystemExit) as error:
            ours = type(error).__module__.startswith(f"{_ROOT}.")
            if ours and not isinstance(error, RuleError | ValueError):
                raise  # from an argument that the model evaluated, such as a strategy
            what = f"{type(error).__name__}: {error}"
            raise ModelFailed(f"{self.engine}'s {self._model.name} failed: {what}") from None


def _count_call(*_: object) -> None:
    spend(EVENT_UNITS)


_ROOT = __name__.partition(".")[0]


def bound_models(
    spec: Spec, engine_names: Mapping[str, str], engine_files: Sequence[str] = ()
) -> dict[str, BoundModel]:
    """The model of each bound definition, by its key."""
    known = engines(engine_files) if engine_names else {}
    models = {}
    for key, name in engine_names.items():
        definition = spec.by_key[key]
        models[key] = BoundModel(definition, name, known[name].models[last_name(definition)], spec)
    return models


def stand_ins(models: Mapping[str, BoundModel]) -> dict[str, BoundModel]:
    """The models of the definitions that the input lacks."""
    return {key: model for key, model in models.items() if model.definition.origin == "assumed"}
