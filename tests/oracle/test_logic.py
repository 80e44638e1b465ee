"""Random formulas, against their truth as Python finds it by brute force.

Lean computes only decidable statements. These quantify over a type variable, or over ℕ with no
visible bound, and so take the three-valued route through the compiler.
"""

from random import Random

import pytest
from lean_oracle.asking import ask_preproof

NAMES = "abcde"
CONNECTIVES = {
    "∧": lambda p, q: p and q,
    "∨": lambda p, q: p or q,
    "→": lambda p, q: not p or q,
    "↔": lambda p, q: p == q,
}
RELATIONS = {"<": int.__lt__, "≤": int.__le__, "=": int.__eq__, "≠": int.__ne__}


def formula(random, bound, depth, type, term):
    """Lean text, and its truth as a function of the bound names' values, each 0, 1 or 2."""
    form = random.choice("∧∧∨∨→↔¬∀∃?") if depth else None
    if bound == 0 or (form in ("∀", "∃") and bound < len(NAMES)):
        symbol = random.choice("∀∃")
        text, holds = formula(random, bound + 1, depth, type, term)
        over = all if symbol == "∀" else any
        return (
            f"({symbol} {NAMES[bound]} : {type}, {text})",
            lambda values: over(holds((*values, value)) for value in range(3)),
        )
    if form in (None, "∀", "∃"):
        x, y = random.randrange(bound), random.randrange(bound)
        symbol = random.choice(list(RELATIONS))
        text = f"{term.format(NAMES[x])} {symbol} {term.format(NAMES[y])}"
        return text, lambda values: RELATIONS[symbol](values[x], values[y])
    (first, p), (second, q), (third, r) = (
        formula(random, bound, random.choice([depth - 1, depth - 1, 0]), type, term)
        for _ in range(3)
    )
    if form == "¬":
        return f"(¬ {first})", lambda values: not p(values)
    if form == "?":
        text = f"(if {first} then {second} else {third})"
        return text, lambda values: q(values) if p(values) else r(values)
    return f"({first} {form} {second})", lambda values: CONNECTIVES[form](p(values), q(values))


def formulas(count, type, term, seed=0):
    random = Random(seed)
    made = (formula(random, 0, 4, type, term) for _ in range(count))
    return {text: str(holds(())).lower() for text, holds in made}


def test_formulas_over_a_type_variable():
    expected = formulas(150, "α", "{}")
    asked = {f"over{index} (Fin 3)": text for index, text in enumerate(expected)}
    definitions = "\n".join(
        f"def {call.split()[0]} (α : Type) [LinearOrder α] : Prop := {text}"
        for call, text in asked.items()
    )
    answers = ask_preproof(list(asked), definitions)
    assert {asked[call]: answer for call, answer in answers.items()} == expected


@pytest.mark.parametrize("term", ["{} % 3", "min {} 2"])
def test_formulas_over_the_naturals_are_right_or_unknown(term):
    expected = {
        text: value for text, value in formulas(60, "ℕ", term).items() if text.count(":") < 3
    }
    answers = ask_preproof(list(expected), budget=0.1)
    given = {text: answer for text, answer in answers.items() if isinstance(answer, str)}
    assert given
    assert given == {text: expected[text] for text in given}
