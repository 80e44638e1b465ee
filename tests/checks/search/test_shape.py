import pytest
from preproof.spec.display import show_term


def outline(shape):
    return [
        ([v.name for v in claim.variables], len(claim.hypotheses), show_term(claim.conclusion))
        for claim in shape.claims
    ]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("(n : ℕ) (h : 0 < n) : ∀ k, k < n → k ≠ n", [(["n", "k"], 2, "k ≠ n")]),
        (": True ↔ ∀ n : ℕ, n ≤ n", [(["n"], 0, "n ≤ n")]),
        (": (∀ n : ℕ, n ≤ n) ∧ 1 < 2", [([], 0, "1 < 2"), (["n"], 0, "n ≤ n")]),
        ("(n : ℕ) : n ≤ n ∧ 0 ≤ n", [(["n"], 0, "n ≤ n ∧ 0 ≤ n")]),
        ("(n : ℕ) : ∀ n : ℕ, n ≤ n", [(["n", "n'"], 0, "n' ≤ n'")]),
        ("def P (m : ℕ) : Prop := ∀ k < m, k ≤ m\ntheorem t : P 3", [(["k"], 1, "k ≤ 3")]),
    ],
)
def test_variables_hypotheses_and_conclusion(outcome, text, expected):
    assert outline(outcome(text, 1).shape) == expected


def test_a_denied_existence_has_variables(result):
    found = result(": ¬ ∃ a b : ℕ, a * b = 6 ∧ 1 < a ∧ a < b")
    assert (found.verdict, found.counterexample) == ("refuted", {"a": "2", "b": "3"})


def test_false_denies_the_last_hypothesis(result):
    assert result("(n : ℕ) (h : 1 < n) (k : n * n = 2) : False").cases == 5
    assert result("(n : ℕ) (h : n * n = 9) : False").counterexample == {"n": "3"}


def test_a_given_answer_is_the_claim(result):
    assert result(": answer(True) ↔ ∀ n : ℕ, n < 3").counterexample == {"n": "3"}
    assert result(": answer(False) ↔ ∃ n : ℕ, n * n = 2").verdict == "confirmed"


@pytest.mark.parametrize(
    ("answer", "question", "verdict"),
    [
        ("True", "∀ n : ℕ, n < n * n + 1", "confirmed"),
        ("True", "∀ n : ℕ, n < 3", "refuted"),
        ("False", "∃ a b : ℕ, a * a = 4 * b + 3", "confirmed"),
        ("False", "∃ n : ℕ, n * n = 9", "refuted"),
    ],
)
@pytest.mark.parametrize("form", ["({}) ↔ said", "said ↔ ({})"])
def test_an_answer_with_a_name_is_the_claim_too(result, form, answer, question, verdict):
    found = result(f"abbrev said : Prop := {answer}\ntheorem t : {form.format(question)}")
    assert found.verdict == verdict


@pytest.mark.parametrize(
    "text",
    [
        ": answer(sorry) ↔ ∀ n : ℕ, n < 3",
        ": answer(sorry) ↔ ∀ n : ℕ, n ≤ n",
        "(n : ℕ) : answer(sorry) ↔ n < 3",
        "(n : ℕ) (h : n = answer(sorry)) : n < 3",
        ": IsLeast {n : ℕ | 2 < n} answer(sorry)",
    ],
)
def test_an_unknown_answer_decides_nothing(result, text):
    found = result(text)
    assert (found.verdict, found.counterexample, found.cases) == ("inconclusive", None, 0)


def test_a_missing_answer_is_named_when_the_other_side_uses_up_the_budget(result):
    found = result(": ∑ i ∈ Finset.range (10 ^ 12), i.totient = answer(sorry)", None, 0.05)
    assert found.reason.startswith("the answer is not given, and the budget ran out")


def test_one_false_conjunct_refutes(result):
    found = result(": (∀ n : ℕ, n ≤ n) ∧ ∀ k : ℕ, k * k ≠ 16")
    assert found.counterexample == {"k": "4"}


def test_a_conjunct_with_no_case_leaves_the_others_confirmed(result):
    assert result(": (∀ n : ℕ, n < 0 → n = 1) ∧ ∀ k : ℕ, k ≤ k").verdict == "confirmed"


def test_functions_and_sets_are_compared_point_by_point(result):
    assert result(": (fun n : ℕ => n + n) = fun n => 2 * n").complete == {"n": 6}
    assert result(": (fun n : ℕ => n - 1 + 1) = fun n => n").counterexample == {"n": "0"}
    sets = result(": {n : ℕ | Even (n * n)} = {n | Even n}")
    assert sets.verdict == "confirmed"
