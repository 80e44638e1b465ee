"""Fresh questions to real Lean. `benchmarks/lean_agreement.py` asks many more."""

import pytest
from lean_oracle.asking import ask_lean, ask_preproof, disagreements
from lean_oracle.calls import calls
from lean_oracle.expressions import generate
from lean_oracle.signatures import compare_signatures
from preproof import library
from preproof.library.classes import CLASSES

SIMPLIFIED = {"Coe.coe", "Fin.cases", "Fin.lastCases", "SizeOf.sizeOf", "Option.casesOn"}
SIMPLIFIED |= {"Bool.rec", "Bool.casesOn", "Int.rec", "Int.casesOn", "List.rec"}
SIMPLIFIED |= {"Nat.rec", "Nat.recOn", "Nat.casesOn"}
SIMPLIFIED |= {f"String.{name}" for name in ("all", "any", "contains", "startsWith", "endsWith")}
SIMPLIFIED |= {f"H{name}.h{name}" for name in ("Add", "Sub", "Mul", "Div", "Mod", "Append")}
SIMPLIFIED |= {"Nat.strongRecOn", "WellFounded.fix", "Quot.lift", "Setoid.mk"}
SIMPLIFIED |= {f"Quotient.{name}" for name in ("lift", "lift₂", "liftOn", "liftOn₂")}
"""Signatures that differ on purpose: no instance parameter, one motive, one type for several, or
`True` for a proof that is never looked at."""


@pytest.fixture(scope="module")
def signatures(lean):
    return compare_signatures(lean)


def test_generated_expressions_agree(lean):
    answers = ask_lean(lean, generate(400, start=1))
    ours = ask_preproof(list(answers))
    # Which expressions come up depends on Hypothesis's version, so a rare one may be declined.
    given = {text: value for text, value in ours.items() if isinstance(value, str)}
    assert len(given) > max(100, 0.97 * len(answers))
    assert given == {text: answers[text] for text in given}


def test_signatures_are_those_of_lean(signatures):
    different = {name for name, (same, _) in signatures.items() if not same}
    assert len(signatures) > 500
    assert different - set(CLASSES) == SIMPLIFIED


def test_protected_names_are_those_of_lean(signatures):
    constants = library.constants()
    assert [
        name for name, (_, flag) in signatures.items() if flag != constants[name].protected
    ] == []


def test_core_constants_agree(lean, signatures):
    answers = ask_lean(lean, list(calls(sorted(set(signatures) - SIMPLIFIED), tries=1, seed=1)))
    assert len(answers) > 300
    assert disagreements(answers) == []
