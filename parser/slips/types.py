"""Operations that mean something else in the type that Lean gives them."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ...library.traits import traits_of
from ...spec.display import show_term
from ...spec.document import Finding
from ...spec.terms import App, Const, Num, Pi, spine
from ..syntax import tree
from ..syntax.walking import walk
from .subject import Subject, bare, is_numeral

_SERIES = ("tsum", "tprod", "Summable", "Multipliable", "HasSum", "HasProd")
_SERIES_WORDS = re.compile("|".join(_SERIES))
_DIVISORS = re.compile("gcd|lcm")
_REAL = frozenset(["ℝ", "ℚ", "ℂ", "√", "Real.sqrt", "Real.log", "Real.exp"])
_FIN = re.compile(r"\bFin\s+[0-9]")


def zero_quotients(subject: Subject) -> Iterator[Finding]:
    """`1 / 3` in ℕ or ℤ, and any quotient of numerals that is rounded in an exponent."""
    exponents = {id(bare(node.right)) for node in subject.infixes if node.op == "^"}
    exponents |= {id(bare(node.operand)) for node in _negations(subject) if id(node) in exponents}
    meant = set(map(id, _meant_quotients(subject)))
    for node in subject.infixes:
        if node.op != "/" or id(node) in meant or not is_numeral(node.left):
            continue
        effect = _rounding(node, id(node) in exponents)
        if id(node) not in exponents and _is_plainly_exact(node.right):
            continue
        term = subject.term_at(node) if effect else None
        if isinstance(term, App) and traits_of(term.args[0]).euclidean:
            what = "the exponent " * (id(node) in exponents) + subject.quote(node)
            message = f"Lean computes {what} in {show_term(term.args[0])}, where it is {effect}"
            yield subject.finding("zero-quotient", node, message)


def _is_plainly_exact(divisor: tree.Syntax) -> bool:
    """Whether it holds a cast to a field, or a root, so that its type need not be asked for."""
    return any(getattr(part, "name", getattr(part, "op", "")) in _REAL for part in walk(divisor))


def _negations(subject: Subject) -> list[tree.Prefix]:
    return [node for node in subject.nodes if type(node) is tree.Prefix and node.op == "-"]


def _meant_quotients(subject: Subject) -> Iterator[tree.Syntax]:
    """`(1 / 2 : T)` says in which type it is meant, and `1 / 2 = 0` states the rounding."""
    for node in subject.nodes:
        if type(node) is tree.Ascribe:
            yield bare(node.value)
        elif type(node) is tree.Infix and node.op == "=" and is_numeral(node.right):
            yield bare(node.left)


def _rounding(node: tree.Infix, is_exponent: bool) -> str:
    """What a quotient comes to among integers, if that is unlikely to be meant."""
    left, right = bare(node.left), bare(node.right)
    is_negative = isinstance(left, tree.Prefix)
    top = getattr(left.operand if isinstance(left, tree.Prefix) else left, "value", 0)
    if not isinstance(right, tree.Number):
        return "0 once the divisor is above 1" if top == 1 and not is_negative else ""
    if not right.value or top % right.value == 0 or not (is_exponent or top < right.value):
        return ""
    return str((-top if is_negative else top) // right.value)


def wrapped_numerals(subject: Subject) -> Iterator[Finding]:
    """`4` in `Fin 4`."""
    numerals = [node for node in subject.nodes if type(node) is tree.Number and node.value > 1]
    if not numerals or (subject.declaration.problem and not _mentions(subject, _FIN)):
        return
    for node in numerals:
        match subject.term_at(node):
            case Num(int(value), App(Const("Fin"), (size,)) as fin):
                if isinstance(size, Num) and 0 < size.value <= value:
                    message = (
                        f"Lean reads `{value}` here in `{show_term(fin)}`,"
                        f" where it wraps around to {value % size.value}"
                    )
                    yield subject.finding("fin-wrap", node, message)


def function_orders(subject: Subject) -> Iterator[Finding]:
    """`f < g` between functions."""
    functions = {b.name for b in (*subject.section, *subject.binders) if _is_arrow(b.type)}
    for node in subject.infixes:
        if node.op not in ("<", ">"):
            continue
        sides = bare(node.left), bare(node.right)
        named = any(isinstance(side, tree.Ident) and side.name in functions for side in sides)
        if not (named or any(getattr(side, "op", "") == "fun" for side in sides)):
            continue
        term = subject.term_at(node)
        if isinstance(term, App) and isinstance(term.args[0], Pi):
            weak = "≤" if node.op == "<" else "≥"
            message = (
                f"{subject.quote(node)} compares functions: Lean takes it for `{weak}` at every"
                f" point and `{node.op}` at some point, not at all of them"
            )
            yield subject.finding("function-order", node, message)


def _is_arrow(node: tree.Syntax | None) -> bool:
    return getattr(node and bare(node), "op", "") in ("→", "∀")


def sums_over_reals(subject: Subject) -> Iterator[Finding]:
    """`∑' x : ℝ, …`, most often because the index was left for Lean to infer."""
    families = (b for node in subject.bindings if node.op in ("∑'", "∏'") for b in node.binders)
    is_open = any(binder.type != tree.Ident("ℕ") for binder in families)
    if not (is_open or _SERIES_WORDS.search(subject.declaration.text)):
        return
    for term in subject.terms:
        name, args = spine(term)
        if name not in _SERIES or len(args) < 2 or not subject.text(term):
            continue
        index = args[1]
        if traits_of(index).continuum:
            message = (
                f"{subject.quote(term)} ranges over all of {show_term(index)}, where it converges"
                " only if all but countably many terms are trivial; was `ℕ` meant for the index?"
            )
            yield subject.finding("real-index", term, message)


def divisors_in_fields(subject: Subject) -> Iterator[Finding]:
    """`gcd` and `lcm` in ℚ, ℝ or ℂ."""
    if not _DIVISORS.search(subject.declaration.text):
        return
    for term in subject.terms:
        name, args = spine(term)
        is_divisor = _DIVISORS.fullmatch((name or "").rpartition(".")[2])
        if is_divisor and args and subject.text(term) and traits_of(args[0]).divisible:
            message = (
                f"Lean computes {subject.quote(term)} in {show_term(args[0])}, where all numbers"
                " but 0 divide each other, so it is 1 or 0"
            )
            yield subject.finding("field-gcd", term, message)


def _mentions(subject: Subject, words: re.Pattern[str]) -> bool:
    """Whether the text has these words, or the type of a section variable may."""
    return any(map(words.search, (subject.declaration.text, *subject.declaration.context)))
