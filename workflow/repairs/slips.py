"""Edits that undo a slip of the pen, and ask nothing more of the variables."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ...spec.document import Declaration
from ...spec.implied_witness import implied_witness
from ...spec.terms import INT, NAT, Forall, Num, Term, spine
from ...spec.traverse import free_variables, subterms
from .edits import Edit, Kind, has_proofs, span_of, spliced, text_of

_BIG_OPERATORS = ("∑", "∏")
_CLOSED_RANGES = {
    "Finset.Ico": "Icc",
    "Finset.Ioo": "Ioc",
    "Finset.Icc": "Ico",
    "Finset.Ioc": "Icc",
}
_WEAKER = {"LT.lt": ("<", "≤"), "GT.gt": (">", "≥")}
_ASCRIPTION = re.compile(r"\s*:\s*(ℕ|Nat|ℤ|Int)\s*\)")


def slips(statement: Declaration) -> Iterator[Edit]:
    """The likeliest first."""
    assert statement.type is not None
    terms = [] if has_proofs(statement) else list(subterms(statement.type))
    for kind in (_bracket, _conjunction, _quantifier, _cast, _fin_value, _range, _numeral, _weaker):
        for term in terms:
            yield from kind(statement, term)


def _bracket(statement: Declaration, term: Term) -> Iterator[Edit]:
    """`∑ i, a + b` adds `b` once, after the sum."""
    name, span = spine(term)[0], span_of(term)
    if name not in ("Add.add", "Sub.sub") or span is None:
        return
    text, inner = statement.text, term
    while spine(inner)[0] in ("Add.add", "Sub.sub") and len(spine(inner)[1]) == 3:
        inner = spine(inner)[1][1]
    while spine(inner)[0] == "Mul.mul" and len(spine(inner)[1]) == 3:
        inner = spine(inner)[1][2]
    big = span_of(inner)
    if big and text.startswith(_BIG_OPERATORS, big[0]):
        depth = 0
        for index in range(*big):
            depth += (text[index] in "([{⟨") - (text[index] in ")]}⟩")
            if text[index] == "," and depth == 0:
                body = text[index + 1 : span[1]]
                new = f"{body[: len(body) - len(body.lstrip())]}({body.lstrip()})"
                yield Edit(
                    f"bracket the body of the `{text[big[0]]}`",
                    spliced(text, (index + 1, span[1]), new),
                )
                return


def _conjunction(statement: Declaration, term: Term) -> Iterator[Edit]:
    implication = implied_witness(term)
    premise = implication and span_of(implication.binder.type)
    if premise and (arrow := re.compile(r"[\s)]*(→|->)").match(statement.text, premise[1])):
        yield Edit("under `∃`, write `∧` for `→`", spliced(statement.text, arrow.span(1), "∧"))


def _quantifier(statement: Declaration, term: Term) -> Iterator[Edit]:
    """An auto-bound name that one hypothesis alone uses was meant to be bound there."""
    if not (isinstance(term, Forall) and term.binder.brackets == "auto"):
        return
    name, body = term.binder.name, term.body
    while isinstance(body, Forall):
        binder, body = body.binder, body.body
        if name in free_variables(binder.type):
            opening = re.search(rf"[({{]{re.escape(binder.name)}\s*:\s*", statement.text)
            if opening and binder.role == "proof" and name not in free_variables(body):
                text = spliced(statement.text, (opening.end(), opening.end()), f"∀ {name}, ")
                yield Edit(f"bind `{name}` inside `{binder.name}`", text)
            return


def _cast(statement: Declaration, term: Term) -> Iterator[Edit]:
    (name, args), span = spine(term), span_of(term)
    if span is None or (name, *args[:1]) not in (
        ("Sub.sub", NAT),
        ("Div.div", NAT),
        ("Div.div", INT),
    ):
        return
    text, written = statement.text, statement.text[slice(*span)]
    # `ℤ` and `ℚ` are Mathlib's notation. The file has it if it uses its like, and defines none.
    is_own = any(re.search("notation.*[ℕℤℚℝ]", command) for command in statement.context)
    in_words = is_own or not re.search("[ℕℤℚℝ]", text)
    wider = [("ℤ", "Int")] * (name == "Sub.sub") + [("ℚ", "Rat")]
    wider += [("ℝ", "Real")] * ("ℝ" in text or "Real" in text)
    for spellings in wider:
        type = spellings[in_words]
        description = f"compute `{written}` in {type}, where it is exact"
        if ascribed := _ASCRIPTION.match(text, span[1]):
            yield Edit(description, spliced(text, ascribed.span(1), type))
        elif text[span[0] - 1 : span[0]] == "(" and text[span[1] : span[1] + 1] == ")":
            yield Edit(description, spliced(text, span, f"{written} : {type}"))
        else:
            yield Edit(description, spliced(text, span, f"({written} : {type})"))


def _fin_value(statement: Declaration, term: Term) -> Iterator[Edit]:
    """`(i + 1).val` wraps around, and `i.val + 1` does not."""
    span, written = span_of(term), text_of(statement, term)
    if span and (found := re.fullmatch(r"\((\w+)(\s*[+*]\s*\d+)\)(\.val|\.1)", written or "")):
        new = f"({found[1]}{found[3]}{found[2]})"
        yield Edit(
            f"take `{found[1]}{found[3]}` first, so that nothing wraps around",
            spliced(statement.text, span, new),
        )


def _range(statement: Declaration, term: Term) -> Iterator[Edit]:
    (name, args), span = spine(term), span_of(term)
    written = text_of(statement, term)
    if span is None or written is None:
        return
    if name in ("Finset.range", "List.range") and (end := text_of(statement, args[0])):
        function = written.split()[0]
        shorter = re.fullmatch(r"(.*?)\s*\+\s*1", end)
        ends = (f"{end} + 1", shorter[1] if shorter else f"{end} - 1")
        options = [f"{function} {each if each.isalnum() else f'({each})'}" for each in ends]
    elif name in _CLOSED_RANGES:
        options = [written.replace(name.partition(".")[2], _CLOSED_RANGES[name], 1)]
    else:
        return
    for new in options:
        yield Edit(f"shift the range by one, to `{new}`", spliced(statement.text, span, new))


def _numeral(statement: Declaration, term: Term) -> Iterator[Edit]:
    if isinstance(term, Num) and term.span and text_of(statement, term) == str(term.value):
        for value in (term.value + 1, term.value - 1):
            if value >= 0:
                text = spliced(statement.text, term.span, str(value))
                yield Edit(f"change the constant {term.value} to {value}", text, Kind.ADJUSTMENT)


def _weaker(statement: Declaration, term: Term) -> Iterator[Edit]:
    name, span = spine(term)[0], span_of(term)
    if span and name in _WEAKER:
        strict, loose = _WEAKER[name]
        written = statement.text[slice(*span)]
        if written.count(f" {strict} ") == 1:
            new = written.replace(f" {strict} ", f" {loose} ")
            text = spliced(statement.text, span, new)
            yield Edit(f"write `{loose}` for `{strict}`", text, Kind.ADJUSTMENT)
