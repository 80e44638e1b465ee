"""Surface trees: Lean as it is written, before any name is resolved or any type is known.

Sugar that Lean expands without looking at types is already gone: `·`, `<|`, `$`, `|>`, `|>.`,
`fun | …`, patterns in `fun`, `let` and `∑`, `if let`, `show`, `(a : T) → U` (a `∀`), ASCII
spellings (`->` is `→`), the user's own notation, `Id.run do`, and tactic blocks that only wrap a
term (`by classical exact e`). Names that this makes up contain `✝`, which no source can.

A pattern is a term, as it is in Lean: only name resolution tells a constructor from a variable.

A `span` holds offsets into the declaration's text. It is None for what was written elsewhere,
such as in a `variable` command.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal

from ...spec.terms import Brackets, Span


@dataclass(slots=True)
class Syntax:
    """The base of all surface nodes. Treat a tree as frozen: parts of it may be shared."""

    span: Span | None = field(default=None, kw_only=True, compare=False, repr=False)


@dataclass(slots=True)
class Ident(Syntax):
    """A name with its dots, as in `I.card`, without `«»` or universes. `explicit` is `@f`.

    `ℕ`, `ℤ`, `ℚ`, `ℝ`, `ℂ`, `ℕ+`, `ℕ∞`, `ℝ≥0`, `ℚ≥0`, `ℝ≥0∞`, `π`, `φ`, `σ` and `𝓝` are names too.
    """

    name: str
    explicit: bool = False


@dataclass(slots=True)
class DotIdent(Syntax):
    """`.some`: a name in the namespace of the expected type."""

    name: str


@dataclass(slots=True)
class Hole(Syntax):
    """`_` or `?_`."""


@dataclass(slots=True)
class Sorry(Syntax):
    """`sorry`, `by sorry`, or the body of a `def_wanted`."""


@dataclass(slots=True)
class Tactic(Syntax):
    """A tactic block, `‹p›`, `calc` or `h ▸ e`: fine as a proof, unsupported as data."""

    refutes: bool = field(default=False, repr=False)
    """Whether it can only be showing that its place is never reached, as `by omega` does."""


@dataclass(slots=True)
class Unsupported(Syntax):
    """Notation that is recognised but has no meaning here. `what` names it: "integral `∫`"."""

    what: str


@dataclass(slots=True)
class Number(Syntax):
    """A numeral. It is a `Fraction` exactly when it has a decimal point or an exponent."""

    value: int | Fraction


@dataclass(slots=True)
class Text(Syntax):
    value: str
    is_char: bool = False


@dataclass(slots=True)
class Sort(Syntax):
    """`Prop`, `Type u`, `Type*`, `Sort _` and so on, without the level."""

    name: Literal["Prop", "Type", "Sort"]


@dataclass(slots=True)
class Symbol(Syntax):
    """Notation with no operand: `∅`, `⊤` or `⊥`."""

    op: str


@dataclass(slots=True)
class Field(Syntax):
    """`e.name`, one component at a time, or `e.1` with an `int` that counts from 1."""

    value: Syntax
    name: str | int


@dataclass(slots=True)
class Apply(Syntax):
    """`f a b (x := c) ..`. `function` is an `Apply` only inside a `Paren`."""

    function: Syntax
    args: tuple[Syntax, ...]
    named: tuple[tuple[str, Syntax], ...] = ()
    ellipsis: bool = False


@dataclass(slots=True)
class Paren(Syntax):
    inner: Syntax


@dataclass(slots=True)
class Ascribe(Syntax):
    """`(e : T)`, or `(e :)` with no type."""

    value: Syntax
    type: Syntax | None
    firm: bool = field(default=False, repr=False)
    """For `show T from e`, which has the type `T` even where `e` has one that unfolds to it."""


@dataclass(slots=True)
class TypeOf(Syntax):
    """`type_of% e`. It also keeps the type of a `let mut` variable from changing."""

    value: Syntax


@dataclass(slots=True)
class CoercionFunction(Syntax):
    """`(↑)`, with the `fun x => ↑x` that it stands for once its domain is known."""

    function: Syntax


@dataclass(slots=True)
class Returning(Syntax):
    """What an `Id.run do` block expands to. In `body`, `name` stands for the type of the whole."""

    name: str
    body: Syntax


@dataclass(slots=True)
class Infix(Syntax):
    """`left op right`, for each infix of `operators.py`, `→` too. In a pattern, `x@p` has `@`."""

    op: str
    left: Syntax
    right: Syntax


@dataclass(slots=True)
class Prefix(Syntax):
    """`op` is one of `- ¬ ! ~~~ ↑ ⇑ ↥ √ # ⋃₀ ⋂₀ 𝒫`."""

    op: str
    operand: Syntax


@dataclass(slots=True)
class Postfix(Syntax):
    """`op` is one of `! ‼ ⁻¹ ᶜ ᵀ ˣ ⁺ ⁻ [X] ⟦X⟧`."""

    op: str
    operand: Syntax


@dataclass(slots=True)
class Notation(Syntax):
    """Brackets and mixed notation, with the operands in the order in which they are written.

    | `op` | source | | `op` | source |
    |---|---|---|---|---|
    | `()` | `()`, `(a, b, c)` | | `⟨⟩` | `⟨a, b⟩` |
    | `[]` `#[]` `![]` | `[a, b]` and so on | | `{}` | `{}`, `{a, b}` |
    | `!![]` | a `![]` per row | | `s()` | `s(a, b)` |
    | `||` `‖‖` | `|a|`, `‖a‖` | | `⌊⌋` `⌈⌉` `⌊⌋₊` `⌈⌉₊` | `⌊a⌋₊` |
    | `x[]` `x[]?` `x[]!` | `l[i]?`; `l[i]'h` is `x[]` | | `^[]` | `f^[n]` |
    | `[MOD]` `[ZMOD]` | `a ≡ b [MOD n]` | | `answer()` | `answer(t)` |
    | `[[]]` | `[[a, b]]`, once `Interval` is open | | `..` `∂` | `a..b` and `f ∂μ`, under `∫` |
    """

    op: str
    args: tuple[Syntax, ...]


@dataclass(slots=True)
class OverloadedBrackets(Notation):
    """`⟨a, b⟩` where the user's notation gives it an `other` reading too."""

    other: Syntax


@dataclass(slots=True)
class Overloaded(Syntax):
    """Text that several notations fit. Types decide among their expansions."""

    token: str
    readings: tuple[Syntax, ...]


@dataclass(slots=True)
class Gap(Syntax):
    """Stands, for the grammar, between two tokens of a notation that have no operand between."""


@dataclass(slots=True)
class Binder(Syntax):
    """One bound name, `_` if it has none. `(a b : T)` is two binders that share their `type`.

    `predicate` is the operator and right side of `x ∈ s` or `x < n`. `default` is the value in
    `(x : T := v)`. In `variable {m}`, which only changes brackets, `type` is None.
    """

    name: str
    type: Syntax | None = None
    brackets: Brackets = "explicit"
    predicate: tuple[str, Syntax] | None = None
    default: Syntax | None = None

    def restates(self, parameters: set[str]) -> bool:
        """Whether it only gives one of these parameters new brackets."""
        return self.type is None and self.name in parameters


@dataclass(slots=True)
class Binding(Syntax):
    """`op binders, body` for `fun ∀ ∃ ∃! Σ Σ' ∑ ∏ ⋃ ⋂ ⨆ ⨅`; `∀ᵉ` and `∃ᵉ` come as `∀` and `∃`.

    `condition` is the `p` of `∑ x ∈ s with p, …`, or what follows `in` after `∫` and `∀ᶠ`.
    """

    op: str
    binders: tuple[Binder, ...]
    body: Syntax
    condition: Syntax | None = None


@dataclass(slots=True)
class SetBuilder(Syntax):
    """`{x | p}`, `{x : T | p}` or `{x ∈ s | p}`.

    The other forms are expanded as Mathlib does: `{(a, b) | p}` to `{x | match x with …}`, and
    `{f a | (a : T) (_ : p)}` or `{f a | a ∈ s}` to `{x | ∃ …, f a = x}`.
    """

    binder: Binder
    body: Syntax


@dataclass(slots=True)
class Subtype(Syntax):
    """`{x : T // p}`."""

    binder: Binder
    body: Syntax


@dataclass(slots=True)
class If(Syntax):
    """`if c then a else b` or `bif`. `hypothesis` is the `h` of `if h : c`."""

    condition: Syntax
    then: Syntax
    otherwise: Syntax
    hypothesis: str | None = None


@dataclass(slots=True)
class Let(Syntax):
    """`let name binders : type := value; body`, and also `have`, `letI` and `haveI`."""

    name: str
    binders: tuple[Binder, ...]
    type: Syntax | None
    value: Syntax
    body: Syntax
    keyword: str = "let"


@dataclass(slots=True)
class Alternative(Syntax):
    """`| p, q => body`. `| p | q => body` is two alternatives that share their body."""

    patterns: tuple[Syntax, ...]
    body: Syntax


@dataclass(slots=True)
class Match(Syntax):
    """`hypotheses` holds, per value, the `h` of `match h : e with` or None; or is empty."""

    values: tuple[Syntax, ...]
    alternatives: tuple[Alternative, ...]
    hypotheses: tuple[str | None, ...] = ()


@dataclass(slots=True)
class StructureInstance(Syntax):
    """`{ source with x := a, f y := b : type }`, or a `where` body. `f y := b` is a `fun`."""

    fields: tuple[tuple[str, Syntax], ...]
    sources: tuple[Syntax, ...] = ()
    type: Syntax | None = None


@dataclass(slots=True)
class Definition(Syntax):
    """Any declaration but a type, or a helper under `where` or `let rec`.

    A statement has no value. A definition by equations has as `value` a `fun` of a `Match`, one
    untyped binder per pattern, exactly as `fun | …` does. `helpers` are those under `where`.
    """

    name: str
    binders: tuple[Binder, ...]
    type: Syntax | None
    value: Syntax | None = None
    helpers: tuple[Definition, ...] = ()


@dataclass(slots=True)
class LetRec(Syntax):
    helpers: tuple[Definition, ...]
    body: Syntax


@dataclass(slots=True)
class Structure(Syntax):
    """A `structure` or `class`. A field's own binders are folded into its type as a `∀`."""

    name: str
    binders: tuple[Binder, ...]
    type: Syntax | None
    fields: tuple[Binder, ...]
    constructor: str = "mk"
    parents: tuple[Syntax, ...] = ()
    restated: tuple[tuple[str, Binder], ...] = ()
    """By field, the parameters that it gives new brackets: `size (α) : ℕ` binds no new `α`."""


@dataclass(slots=True)
class Inductive(Syntax):
    """Each constructor is a `Definition` with no value."""

    name: str
    binders: tuple[Binder, ...]
    type: Syntax | None
    constructors: tuple[Definition, ...]


Command = Definition | Structure | Inductive


class SyntaxProblem(Exception):
    """Text that has no tree. `offset` counts characters into the declaration's text."""

    def __init__(
        self,
        message: str,
        offset: int = 0,
        kind: Literal["unsupported", "error"] = "error",
        notation: str = "",
    ) -> None:
        super().__init__(message)
        self.notation = notation
        """The token at fault, where it is one that is not read."""
        self.message = message
        self.offset = offset
        self.kind: Literal["unsupported", "error"] = kind
