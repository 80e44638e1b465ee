"""What has changed in Lean and Mathlib since 4.9. The library itself is that of 4.33.

A project at 4.9 writes `Sym2.mk (a, b)` where one at 4.33 writes `Sym2.mk a b`. So there the name
stands for an alias that takes a pair, and the spec holds today's constant either way.
"""

from __future__ import annotations

from dataclasses import dataclass

from ...library import Constant
from ...spec.document import Finding
from ...spec.terms import Term, spine
from ..syntax.entries import Entry, Meaning
from ..syntax.versions import Version
from .failures import unsupported
from .state import State

FINDING = "lean-version"
"""The kind of a finding that is shown only beside a refutation."""


@dataclass(frozen=True)
class Change:
    """Releases up to 4.`until` have the old behaviour, and from 4.`since` on the new.

    Mathlib changes between releases, so those in between may have either.
    """

    until: int
    since: int
    old: str = ""

    def is_before(self, version: Version | None) -> bool | None:
        if version is None or self.until < version.minor < self.since:
            return None
        return version.minor <= self.until


FIN_CASTS = Change(
    20, 22, "a number was cast into `Fin n`, where now `Fin n` is cast to the number"
)
SECTION_HYPOTHESES = Change(10, 11, "a proof could use any hypothesis of the section")
_MULTIPLICITY_AT_INFINITY = Change(33, 35)


def _alias(declaration: str, value: str) -> tuple[str, Constant]:
    name, _, signature = declaration.partition(" ")
    return name, Constant(f"{name}@older", signature, alias=value)


_MULTIPLICITY = "multiplicity {α : Type} [Monoid α] (a b : α)"
_ZERO_AT_INFINITY = Constant(
    "multiplicity@newer",
    "{α : Type} [Monoid α] (a b : α) : ℕ",
    alias="ENat.toNat (emultiplicity a b)",
)

_MEANINGS = {
    name: (change, constant)
    for change, (name, constant) in [
        (
            Change(12, 14, "`multiplicity` could be infinite"),
            _alias(f"{_MULTIPLICITY} : ℕ∞", "emultiplicity a b"),
        ),
        (
            Change(9, 12, "the `girth` of a graph with no cycle was infinite"),
            _alias("SimpleGraph.girth {V : Type} (G : SimpleGraph V) : ℕ∞", "G.egirth"),
        ),
    ]
}
"""Names whose value has changed, so that one text can be well typed with either."""

_SERIES = "(R : Type) [Semiring R]"
_RELATION = "{α : Type} (r : α → α → Prop)"
_SIGNATURES = {
    name: (Change(*releases), constant)
    for releases, declaration, value in [
        ((27, 29), "Sym2.mk {α : Type} (p : α × α) : Sym2 α", "Sym2.mk p.1 p.2"),
        ((21, 27), f"Finset.sort {_RELATION} (s : Finset α) : List α", "s.sort r"),
        ((21, 27), f"Multiset.sort {_RELATION} (s : Multiset α) : List α", "s.sort r"),
        ((11, 14), f"List.mergeSort {_RELATION} (l : List α) : List α", "l.mergeSort (r · ·)"),
        ((21, 24), f"PowerSeries.coeff {_SERIES} (n : ℕ) (φ : R⟦X⟧) : R", "PowerSeries.coeff n φ"),
        ((21, 24), f"PowerSeries.constantCoeff {_SERIES} (φ : R⟦X⟧) : R", "PowerSeries.coeff 0 φ"),
        ((21, 24), f"PowerSeries.C {_SERIES} (a : R) : R⟦X⟧", "PowerSeries.C a"),
        (
            (21, 24),
            f"PowerSeries.monomial {_SERIES} (n : ℕ) (a : R) : R⟦X⟧",
            "PowerSeries.monomial n a",
        ),
        (
            (24, 27),
            "Polynomial.Splits {K L : Type} [CommRing K] [Field L] (i : RingHom K L) "
            "(f : Polynomial K) : Prop",
            "(f.map i).Splits",
        ),
    ]
    for name, constant in [_alias(declaration.replace("R⟦X⟧", "PowerSeries R"), value)]
}
"""Names whose arguments have changed. Where the release does not say which, the types do."""

_RETIRED = dict(
    _alias(declaration, value)
    for declaration, value in [
        ("Complex.abs (z : ℂ) : ℝ", "‖z‖"),
        ("Nat.factors (n : ℕ) : List ℕ", "n.primeFactorsList"),
        ("Int.div (a b : ℤ) : ℤ", "a.tdiv b"),
        ("Int.mod (a b : ℤ) : ℤ", "a.tmod b"),
        ("List.bind {α β : Type} (a : List α) (b : α → List β) : List β", "a.flatMap b"),
        ("List.iota (n : ℕ) : List ℕ", "(List.range' 1 n).reverse"),
        ("List.groupBy {α : Type} (R : α → α → Bool) (l : List α) : List (List α)", "l.splitBy R"),
        ("WithBot.unbot' {α : Type} (d : α) (x : WithBot α) : α", "WithBot.unbotD d x"),
        ("WithTop.untop' {α : Type} (d : α) (x : WithTop α) : α", "WithTop.untopD d x"),
        ("Fin.ofNat' (n : ℕ) [NeZero n] (a : ℕ) : Fin n", "Fin.ofNat n a"),
        (
            "Matrix.dotProduct {m α : Type} [Mul α] [AddCommMonoid α] (v w : m → α) : α",
            "_root_.dotProduct v w",
        ),
        (
            "Matrix.stdBasisMatrix {m n α : Type} [Zero α] (i : m) (j : n) (a : α) : Matrix m n α",
            "Matrix.single i j a",
        ),
    ]
)
"""Names that are gone. They are tried last, where nothing else has the name."""

_OLD_FIRST = "Sym2.mk"
"""Given a pair, today's is well typed too, as a function. So in doubt the old one comes first."""


def is_before(state: State, change: Change) -> bool:
    """Whether the old behaviour holds. It fails between releases, and warns if there is none."""
    version = state.environment.version
    answer = False if state.trusted else change.is_before(version)
    if answer is None and version is not None:
        raise unsupported(f"the meaning changed during Lean {version}: until then {change.old}")
    if answer is None:
        message = (
            f"no Lean version is known, and up to 4.{change.until} {change.old}: "
            "name yours with --lean-version"
        )
        state.findings += {Finding(FINDING, message, minor=True)} - {*state.findings}
    return bool(answer)


def in_release(state: State, meaning: Meaning) -> Meaning:
    """What a name of the library's stands for in the release that is being read."""
    name, version = meaning.name, state.environment.version
    if name not in _MEANINGS and name not in _SIGNATURES or state.trusted:
        return meaning
    if isinstance(meaning, Entry) and meaning.blank.origin != "library":
        return meaning
    if name in _SIGNATURES:
        change, older = _SIGNATURES[name]
        if (is_old := change.is_before(version)) is None:
            state.has_other_spelling = True
            is_old = state.takes_other_spelling != (name == _OLD_FIRST)
        return older if is_old else meaning
    change, older = _MEANINGS[name]
    if is_before(state, change):
        return older
    if name != "multiplicity" or (is_one := _MULTIPLICITY_AT_INFINITY.is_before(version)):
        return meaning
    if is_one is None:  # this one is undecided where the two differ
        return state.environment.find("multiplicity?") or meaning
    return _ZERO_AT_INFINITY


def retired(state: State, name: str) -> Constant | None:
    """The constant of an older release that has this name, in full or in an open namespace."""
    for full, constant in _RETIRED.items():
        namespace, _, last = full.partition(".")
        if name == full or (name == last and state.environment.is_open(namespace)):
            return constant
    return None


def casts_into_fin(state: State, size: Term) -> bool:
    """Whether Mathlib casts a number into `Fin size` unasked, as it did if that has a zero."""
    has_zero = state.offset(size)[1] > 0 or any(
        spine(local)[0] == "NeZero" and state.could_unify(spine(local)[1][-1], size)
        for local in map(state.reduce, state.scope.instances)
    )
    if not has_zero or state.environment.mathlib is False or not is_before(state, FIN_CASTS):
        return False
    if state.environment.mathlib is None:
        raise unsupported("a cast into `Fin` is Mathlib's, and no import says if that is meant")
    return True
