"""The notation of measures and probability, as rows of the operator table."""

from __future__ import annotations

from collections.abc import Callable

from .tree import Apply, Ascribe, Binder, Binding, Hole, Ident, Infix, Notation, Paren, Syntax

VOLUME = "_root_.MeasureTheory.MeasureSpace.volume"
"""What `by volume_tac` is read as."""

_MAX = 1024
"""`operators.MAX`, which cannot be imported here, as that file takes in these rows."""
_SCOPE = "ProbabilityTheory"

Row = tuple[tuple[str, ...], int, int | None, int | None, Callable[..., Syntax], str]
"""The fields of an `Operator`."""


class Almost(Notation):
    """`f =ᵐ[μ] g` or `f ≤ᵐ[μ] g`."""

    __slots__ = ()


def _call(constant: str, *args: Syntax) -> Syntax:
    return Paren(Apply(Ident(f"_root_.{constant}"), args))


def _given(measure: Syntax, event: Syntax) -> Syntax:
    return _call("ProbabilityTheory.cond", measure, event)


def _given_values(measure: Syntax, variable: Syntax, values: Syntax) -> Syntax:
    return _given(measure, Infix("⁻¹'", variable, values))


def _given_value(measure: Syntax, variable: Syntax, value: Syntax) -> Syntax:
    return _given_values(measure, variable, Notation("{}", (value,)))


def chance_given(measure: Syntax, event: Syntax, condition: Syntax) -> Syntax:
    """`μ[t | s]`."""
    return Paren(Apply(_given(measure, condition), (event,)))


def _mean(variable: Syntax) -> Syntax:
    function = Ascribe(variable, Infix("→", Hole(), Hole()))
    return Paren(Binding("∫", (Binder("a✝"),), Apply(function, (Ident("a✝"),))))


def _infix(token: str, level: int, constant: str, scope: str = _SCOPE) -> Row:
    return (token,), level, level, level + 1, lambda *args: _call(constant, *args), scope


def _almost(token: str) -> Row:
    return (token, "]"), 50, 0, 50, lambda *args: Almost(f"{token}]", args), ""


def _independent(f: Syntax, measure: Syntax, g: Syntax) -> Syntax:
    return _call("ProbabilityTheory.IndepFun", f, g, measure)


ROWS: tuple[Row, ...] = (
    (("[|", "]"), _MAX, 0, None, _given, _SCOPE),
    (("[|", "in", "]"), _MAX, 0, None, _given_values, _SCOPE),
    (("[|", "←", "]"), _MAX, 0, None, _given_value, _SCOPE),
    (("𝔼[", "]"), _MAX, None, None, _mean, _SCOPE),
    (("⟂ᵢ[", "]"), 1022, 50, 50, _independent, _SCOPE),
    (("⟂ᵢ",), 1022, 50, 50, lambda f, g: _independent(f, Ident(VOLUME), g), _SCOPE),
    (("∘ₘ",), 100, 101, 100, lambda κ, μ: _call("MeasureTheory.Measure.bind", μ, κ), _SCOPE),
    _infix("⊗ₘ", 100, "MeasureTheory.Measure.compProd"),
    _infix("⊗ₖ", 100, "ProbabilityTheory.Kernel.compProd"),
    _infix("∘ₖ", 100, "ProbabilityTheory.Kernel.comp"),
    _infix("×ₖ", 100, "ProbabilityTheory.Kernel.prod"),
    _infix("∥ₖ", 100, "ProbabilityTheory.Kernel.parallelComp"),
    _infix("≪", 50, "MeasureTheory.Measure.AbsolutelyContinuous", "MeasureTheory"),
    _infix("⟂ₘ", 60, "MeasureTheory.Measure.MutuallySingular", "MeasureTheory"),
    _almost("=ᵐ["),
    _almost("≤ᵐ["),
)
