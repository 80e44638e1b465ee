"""Lean's and Mathlib's operators with their precedences, and the table in force at one place."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache, partial
from typing import Any

from . import measures
from .lexer import Symbols
from .tree import (
    Alternative,
    Apply,
    Hole,
    Ident,
    Infix,
    Match,
    Notation,
    Number,
    Paren,
    Postfix,
    Prefix,
    Symbol,
    Syntax,
    Tactic,
    TypeOf,
)

MAX = 1024
ARGUMENT = 1023
LEAD = 1022
"""The level of an application, and of `∀`, `if` and the like: any operand, but no argument."""


@dataclass(frozen=True, slots=True, eq=False)
class Operator:
    """Notation made of `tokens`, with an operand between each two.

    `left` and `right` are the least levels of the operands before and after it, or None where it
    has none. `build` takes all the operands in order. An operator with a `scope` is Mathlib's,
    and needs that namespace to be open.
    """

    tokens: tuple[str, ...]
    level: int
    left: int | None
    right: int | None
    build: Callable[..., Syntax]
    scope: str = ""
    priority: int = 1000
    """Of the notations that fit the same text, only those of the highest priority count."""
    gaps: frozenset[int] = frozenset()
    """The places, in `tokens`, of those that follow the token before with no operand between."""
    repeats: tuple[int, str] | None = None
    """The place of a token that a list of operands comes before, and what parts its items."""


@dataclass(frozen=True, slots=True, eq=False)
class Quantifier:
    """The user's `token binders, body`, or `token binders word operand, body`.

    `build` takes the binders, the operand or None, and the body, which is read at `body_level`.
    """

    token: str
    word: str
    level: int
    body_level: int
    build: Callable[..., Syntax]


@dataclass(frozen=True, slots=True, eq=False)
class Rewrite:
    """A macro for built-in syntax. `change` gives a node's expansion, or None to pass."""

    change: Callable[[Syntax], Syntax | None]


def applied(function: Syntax, *args: Syntax) -> Syntax:
    """`function` with further arguments, as one flat application."""
    if isinstance(function, Apply):
        return replace(function, args=function.args + args, span=None)
    return Apply(function, args) if args else function


def _infixes(level: int, grouping: str, symbols: str, scope: str = "") -> Iterator[Operator]:
    left, right = level + (grouping not in ("left", "both")), level + (grouping == "left")
    for symbol in symbols.split():
        yield Operator(
            (symbol,), level, left, right + (grouping == "none"), partial(Infix, symbol), scope
        )


def _prefixes(level: int, operand: int, symbols: str, scope: str = "") -> Iterator[Operator]:
    for symbol in symbols.split():
        yield Operator((symbol,), level, None, operand, partial(Prefix, symbol), scope)


def _postfixes(level: int, operand: int, symbols: str, scope: str = "") -> Iterator[Operator]:
    for symbol in symbols.split():
        yield Operator((symbol,), level, operand, None, partial(Postfix, symbol), scope)


def _mixed(
    op: str, tokens: str, level: int = MAX, left: int | None = None, scope: str = ""
) -> Operator:
    def build(*args: Syntax) -> Syntax:
        return Notation(op, args)

    return Operator(tuple(tokens.split()), level, left, None, build, scope)


def _calling(constant: str) -> Callable[..., Syntax]:
    return lambda *args: Apply(Ident(f"_root_.{constant}"), args)


def _along_filter(symbol: str, level: int, constant: str) -> Operator:
    """As in `f =O[l] g`."""

    def build(f: Syntax, along: Syntax, g: Syntax) -> Syntax:
        return _calling(constant)(along, f, g)

    return Operator((symbol, "]"), level, 0, level, build)


def _point(*coordinates: Syntax) -> Syntax:
    return _calling("WithLp.toLp")(Number(2), Notation("![]", coordinates))


def _inner(x: Syntax, y: Syntax, k: Syntax) -> Syntax:
    return _calling("Inner.inner")(k, x, y)


def _one_sided(symbol: str, side: Callable[[Syntax], Syntax]) -> Operator:
    """As in `𝓝[>] x`."""
    return Operator((symbol,), LEAD, None, 100, lambda x: _calling("nhdsWithin")(x, side(x)))


def _prime_power_part(p: Syntax, n: Syntax) -> Syntax:
    return Paren(Infix("^", p, _calling("Nat.factorization")(n, p)))


def _part_prime_to(p: Syntax, n: Syntax) -> Syntax:
    return Paren(Infix("/", n, _prime_power_part(p, n)))


def _matches(value: Syntax, pattern: Syntax) -> Syntax:
    yes, no = Ident("_root_.Bool.true"), Ident("_root_.Bool.false")
    return Match((value,), (Alternative((pattern,), yes), Alternative((Hole(),), no)))


def _over_scalars(constant: str) -> Callable[..., Syntax]:
    return lambda source, scalars, target: _calling(constant)(scalars, source, target)


def _line(scalars: Syntax, vector: Syntax) -> Syntax:
    return _calling("Submodule.span")(scalars, Notation("{}", (vector,)))


_ALGEBRA = (
    *(
        Operator((symbol,), 25, 25 + (symbol[0] == "→"), 25 + (symbol[0] == "≃"), _calling(name))
        for symbol, name in {
            "→ₙ*": "MulHom",
            "→ₙ+": "AddHom",
            "→*": "MonoidHom",
            "→+": "AddMonoidHom",
            "→*₀": "MonoidWithZeroHom",
            "→+*": "RingHom",
            "≃*": "MulEquiv",
            "≃+": "AddEquiv",
            "≃+*": "RingEquiv",
        }.items()
    ),
    Operator(("→ₗ[", "]"), 25, 0, 0, _over_scalars("LinearMap")),
    Operator(("→ₐ[", "]"), 25, 0, 0, _over_scalars("AlgHom")),
    Operator(("≃ₗ[", "]"), 50, 0, 0, _over_scalars("LinearEquiv")),
    Operator(("≃ₐ[", "]"), 50, 0, 0, _over_scalars("AlgEquiv")),
    Operator(("∘ₗ",), 80, 81, 80, _calling("LinearMap.comp")),
    Operator(("⧸",), 35, 0, 34, _calling("HasQuotient.Quotient")),
    Operator(("∙",), 70, 70, 70, _line),
    Operator(("ᵒᵈ",), MAX, 0, None, _calling("OrderDual")),
    Operator(("⁅", ",", "⁆"), MAX, None, None, _calling("Bracket.bracket")),
    Operator(("⟦", "⟧"), MAX, None, None, _calling("Quotient.mk''")),
)

OPERATORS = (
    Operator(("<|",), 10, 0, 10, applied),
    Operator(("$",), 10, 0, 10, applied),
    Operator(("|>",), 10, 0, 11, lambda value, function: applied(function, value)),
    Operator(("on",), 2, 2, 3, _calling("Function.onFun"), "Function"),
    *_infixes(20, "none", "↔"),
    Operator(("→",), 25, 0, 25, partial(Infix, "→")),
    *_infixes(25, "left", "≃ ≃o ↪o"),
    *_infixes(25, "right", "↪ →o →₀"),
    *_infixes(30, "right", "∨ ⊕ ⊕'"),
    *_infixes(30, "left", "||"),
    *_infixes(33, "left", "^^"),
    *_infixes(35, "right", "∧ × ×'"),
    *_infixes(35, "left", "&&"),
    *_infixes(50, "none", "= ≠ < ≤ > ≥ == != ∣ ⊆ ⊂ ⊇ ⊃ ≈ ≍"),
    *_infixes(50, "both", "∈ ∉"),
    *_infixes(50, "left", "<+: <:+ <:+: →g ↪g ≃g ⋖ ⩿"),
    *_infixes(50, "left", "<+ ~ <+~", "List"),
    *_infixes(50, "right", "~r"),
    *_infixes(55, "left", "||| >>="),
    *_infixes(58, "left", "^^^"),
    *_infixes(60, "left", "&&&"),
    *_infixes(60, "right", "⇨"),
    *_infixes(65, "left", "+ - ++ ∪ -ᵥ"),
    *_infixes(65, "right", "+ᵥ"),
    *_infixes(67, "right", ":: ::ₘ"),
    *_infixes(68, "left", "⊔"),
    *_infixes(69, "left", "⊓"),
    *_infixes(70, "left", "* / % ∩ /ₘ %ₘ □"),
    *_infixes(70, "left", "/.", "Rat"),
    *_infixes(70, "none", "\\"),
    *_infixes(72, "left", "⬝ᵥ"),
    *_infixes(73, "right", "•"),
    *_infixes(73, "right", "*ᵥ", "Matrix"),
    *_infixes(73, "left", "ᵥ*", "Matrix"),
    *_infixes(75, "left", "<<< >>>"),
    Operator(("▸",), 75, 0, 75, lambda proof, value: Tactic()),
    *_infixes(80, "right", "^ '' ⁻¹'"),
    *_infixes(82, "right", "×ˢ"),
    *_infixes(90, "right", "∘"),
    *_infixes(100, "right", "<$> <&>"),
    *_infixes(100, "left", "∆", "symmDiff"),
    *_prefixes(75, 75, "-"),
    *_prefixes(100, 100, "~~~ 𝒫"),
    *_prefixes(110, 110, "⋃₀ ⋂₀"),
    *_prefixes(ARGUMENT, ARGUMENT, "#", "Finset"),
    *_prefixes(MAX, 40, "¬ !"),
    *_prefixes(MAX, MAX, "↑ ⇑ ↥ √"),
    Operator(("type_of%",), MAX, None, MAX, TypeOf),
    *_postfixes(MAX, MAX, "⁻¹ ᶜ ˣ ⁺ ⁻"),
    *_postfixes(MAX, MAX, "ᵀ", "Matrix"),
    *_postfixes(9000, 0, "[X]", "Polynomial"),
    *_postfixes(9000, 0, "⟦X⟧", "PowerSeries"),
    *_postfixes(10000, 0, "! ‼", "Nat"),
    *(Operator((symbol,), MAX, None, None, partial(Symbol, symbol)) for symbol in "∅⊤⊥"),
    _mixed("||", "| |"),
    _mixed("‖‖", "‖ ‖"),
    _mixed("⌊⌋", "⌊ ⌋"),
    _mixed("⌊⌋₊", "⌊ ⌋₊"),
    _mixed("⌈⌉", "⌈ ⌉"),
    _mixed("⌈⌉₊", "⌈ ⌉₊"),
    _mixed("s()", "s( , )"),
    _mixed("answer()", "answer( )"),
    _mixed("[[]]", "[[ , ]]", scope="Interval"),
    Operator(("[[", ",", "]]"), MAX, None, None, _calling("Finset.uIcc"), "FinsetInterval"),
    _mixed("^[]", "^[ ]", MAX, 0),
    _mixed("[MOD]", "≡ [MOD ]", 50, 0),
    _mixed("[ZMOD]", "≡ [ZMOD ]", 50, 0),
    Operator(("J(", "|", ")"), MAX, None, None, _calling("jacobiSym"), "NumberTheorySymbols"),
    Operator(("ordProj[", "]"), LEAD, None, ARGUMENT, _prime_power_part),
    Operator(("ordCompl[", "]"), LEAD, None, ARGUMENT, _part_prime_to),
    Operator(("ofNat(", ")"), MAX, None, None, _calling("OfNat.ofNat")),
    *_ALGEBRA,
    Operator(("ℤ√",), 100, None, 100, _calling("Zsqrtd")),
    *_infixes(20, "right", "<|>"),
    Operator(("matches",), 50, 51, 51, _matches),
    Operator(("-[", "+1]"), MAX, None, None, _calling("Int.negSucc"), "Int"),
    _along_filter("=O[", 100, "Asymptotics.IsBigO"),
    _along_filter("=o[", 100, "Asymptotics.IsLittleO"),
    _along_filter("=Θ[", 100, "Asymptotics.IsTheta"),
    _along_filter("~[", 50, "Asymptotics.IsEquivalent"),
    _along_filter("=ᶠ[", 50, "Filter.EventuallyEq"),
    _along_filter("≤ᶠ[", 50, "Filter.EventuallyLE"),
    Operator(("!₂[", "]"), MAX, None, None, _point, repeats=(1, ",")),
    Operator(("⟪", ",", "⟫_"), MAX, None, MAX, _inner, "InnerProductSpace"),
    *(
        Operator(("⟪", ",", "⟫"), MAX, None, None, partial(_inner, k=Ident(field)), scope)
        for field, scope in (("ℝ", "RealInnerProductSpace"), ("ℂ", "ComplexInnerProductSpace"))
    ),
    Operator(("𝓝[", "]"), LEAD, None, 100, lambda s, x: _calling("nhdsWithin")(x, s)),
    _one_sided("𝓝[>]", _calling("Set.Ioi")),
    _one_sided("𝓝[≥]", _calling("Set.Ici")),
    _one_sided("𝓝[<]", _calling("Set.Iio")),
    _one_sided("𝓝[≤]", _calling("Set.Iic")),
    _one_sided("𝓝[≠]", lambda x: Postfix("ᶜ", Notation("{}", (x,)))),
    *(Operator(*row) for row in measures.ROWS),
)

RANGE = Operator(("..",), 0, 0, 0, lambda *ends: Notation("..", ends))
"""Between the ends of an integral."""
MEASURE = Operator(("∂",), -1, 0, 70, lambda *parts: Notation("∂", parts))
"""Its level is below all others, so that only the integral before it takes it."""
INTEGRALS = ("∫", "∫⁻")
WITH_DOMAIN = (*INTEGRALS, "∀ᶠ", "∃ᶠ")
"""The binders after which `in` gives a set, a range or a filter."""

INDEXING = (
    _mixed("x[]", "[ ]", MAX, 0),
    Operator(("[", "|", "]"), MAX, 0, None, measures.chance_given),
    _mixed("x[]?", "[ ]?", MAX, 0),
    _mixed("x[]!", "[ ]!", MAX, 0),
    Operator(("[", "]'"), LEAD, 0, MAX, lambda items, i, proof: Notation("x[]", (items, i))),
)
"""What a `[` starts where it touches an operand."""

NAMED_PATTERN = Operator(("@",), MAX, MAX, MAX, partial(Infix, "@"))

SPELLINGS = {
    "->": "→",
    "<->": "↔",
    "<=": "≤",
    ">=": "≥",
    "/\\": "∧",
    "\\/": "∨",
    "↦": "=>",
    "λ": "fun",
    "forall": "∀",
    "Π": "∀",
    "exists": "∃",
    "∀ᵉ": "∀",
    "∃ᵉ": "∃",
    "let_fun": "have",
    "<-": "←",
    "bif": "if",
    ".": "·",
}

BINDERS = {
    **dict.fromkeys(["∀", "∃", "∃!", "Σ", "Σ'", "∀ᶠ", "∃ᶠ", "∀ᵐ", "∃ᵐ"], 0),
    **dict.fromkeys([*"⋃⋂⨆⨅", *INTEGRALS], 60),
    **dict.fromkeys(["∑", "∏", "∑'", "∏'", "∑ᶠ", "∏ᶠ"], 67),
}
"""The level at which each binder reads its body."""

NAMES = frozenset(["ℕ+", "ℕ∞", "ℝ≥0", "ℚ≥0", "ℝ≥0∞", "∞", "d⁄dX", "∠"])
"""Symbols that stand for a constant, and are resolved as names are."""

_KEYWORDS = """
    ( ) [ ] { } ⟨ ⟩ ⦃ ⦄ ‹ › ![ !![ #[ @[ ]' , ; : := => | // |>. @ · .. ? ?_ ←
    fun let have letI haveI if then else match with by do show from calc suffices nomatch nofun
    sorry Prop Type Sort Type* Sort* where extends deriving in open set_option private protected
    termination_by termination_by? decreasing_by partial_fixpoint finally @&
"""

_FOREIGN = {
    "an integral": "∮ ⨍ ∫ᶜ ∫ᵛ ∫⋯∫⁻_",
    "an infinite sum or product": "∑'[ ∏'[",
    "a homomorphism": "→L[ ≃L[ ≃ₜ →r ↪r ≃r →.",
    "the p-adic numbers": "ℚ_[ ℤ_[ ℂ_[",
    "metaprogramming": "` by_elab include_str unsafe",
    "a reference to a wanted declaration": "❰",
    "notation": """
        ‖₊ ‖ₑ ⌋ₑ ⌉ₑ |ₘ ℝ* ×ₗ ⊕ₗ [PMOD [SMOD #v[ ... ...= ...< <... ...* *... <* *> <*>
        >> =<< >=> <=< ::: ⁺ᵐ ⁻ᵐ 𝔼 .( ⌈/⌉ ⌊/⌋ <• •> <+ᵥ +ᵥ> $> <$$> <&&> <||> %[
        \\\\ ^< ×ℂ ~> ⁻¹'o →[ ↪[ ≃[ ≃. ∏ᶜ ∣[ ∣_ ≡ᵀ ≤ᵀ ⊤_ ⊥_ line[ [X][Y] ≃ᵃ[ ≃ₗᵢ[ →ᵃ[
    """,
}
FOREIGN = {symbol: what for what, symbols in _FOREIGN.items() for symbol in symbols.split()}
"""Symbols with no meaning here. They are listed so that none is read as two shorter ones."""

_ONLY_WHEN_OPEN = frozenset(
    [
        "FinsetInterval",
        "Function",
        "Interval",
        "Int",
        "List",
        "Polynomial",
        "ProbabilityTheory",
        "Rat",
    ]
    + [f"{field}InnerProductSpace" for field in ("", "Real", "Complex")]
)
"""Scopes whose tokens would otherwise take apart ordinary text, such as `[[1]]` or `a[X]`.

The other scoped operators, such as `n !` and `#s`, are read even where their `open` is missing.
"""

SCOPES = tuple(sorted({operator.scope for operator in OPERATORS} - {""}))

RESERVED = frozenset([*_KEYWORDS.split(), *SPELLINGS, *BINDERS])
"""The symbols that the grammar itself reads, so that no row of the table can begin with one."""

BUILT_IN = RESERVED.union(*(operator.tokens for operator in OPERATORS if not operator.scope))
"""The symbols that have a meaning in every file."""


def _by_first_token(leading: bool) -> dict[str, list[Operator]]:
    found: dict[str, list[Operator]] = {}
    for operator in OPERATORS:
        if not operator.scope and (operator.left is None) == leading:
            found.setdefault(operator.tokens[0], []).append(operator)
    return found


_LEADING, _TRAILING = _by_first_token(True), _by_first_token(False)
_SCOPED = [operator for operator in OPERATORS if operator.scope]
_SYMBOLS = Symbols([*BUILT_IN, *NAMES, *FOREIGN])


class Table:
    """The notation in force: the built-in operators, and those that the user has declared.

    `refused` gives, for a token that the user has redefined in a way that we cannot follow, the
    reason to decline whatever uses it. The empty token stands for every term.
    """

    def __init__(
        self,
        scopes: frozenset[str] = frozenset(),
        declared: Iterable[Operator] = (),
        refused: dict[str, str] | None = None,
    ) -> None:
        self.refused = refused or {}
        self.leading = dict(_LEADING)
        self.trailing = dict(_TRAILING)
        declared = list(declared)
        taken = {operator.tokens[0] for operator in declared}
        symbols = list(filter(None, self.refused))
        for operator in (*_SCOPED, *declared):
            scope, first = operator.scope, operator.tokens[0]
            if scope and scope not in scopes and (scope in _ONLY_WHEN_OPEN or first in taken):
                continue
            side = self.leading if operator.left is None else self.trailing
            side[first] = [*side.get(first, ()), operator]
            symbols += (*operator.tokens, *(operator.repeats or ())[1:])
        self.symbols = Symbols(symbols, _SYMBOLS)
        self.declared = frozenset(declared)
        self.quantifiers: dict[str, list[Quantifier]] = {}
        self.rewrites: list[Rewrite] = []
        """The latest first."""
        self.shapes: list[Any] = []
        """Those of the `syntax` commands, for `macro_rules` to give a meaning to."""

    def continues_term(self, text: str) -> bool:
        """Whether it is an operator that takes the term before it."""
        return text in self.trailing or SPELLINGS.get(text) in self.trailing or text == "|>."

    def add_quantifiers(self, quantifiers: list[Quantifier]) -> None:
        for each in quantifiers:
            self.quantifiers.setdefault(each.token, []).append(each)
        words = [word for each in quantifiers for word in (each.token, each.word) if word]
        self.symbols = Symbols(words, self.symbols)


@cache
def default_table() -> Table:
    return Table()
