"""Prose against Lean. The least values at which two formulas differ are worked out by hand."""

import random
import re

import pytest
from preproof import parser


def mismatches(prose, statement):
    text = f"import Mathlib\n/-- {prose} -/\ntheorem t {statement} := sorry"
    (declaration,) = parser.read_text(text).statements()
    return [each.message for each in declaration.findings if each.kind == "prose-mismatch"]


@pytest.mark.parametrize(
    ("prose", "statement", "where"),
    [
        (r"For $n \geq 4$.", "(n : ℕ) (h : 10 ≤ n) : f n", "at n = 4"),
        (r"For `n > 4`.", ": ∀ n : ℕ, n ≥ 4 → f n", "at n = 4"),
        (r"For \(0 < x \le 1\).", "(x : ℝ) (h : 0 ≤ x) (h' : x ≤ 1) : f x", "at x = 0"),
        (r"If $x > 1,000$.", "(x : ℝ) (h : 10000 < x) : f x", "just above x = 1000"),
        (r"It is $2^n - 2n - 1$.", "(n : ℕ) (h : 4 ≤ n) : f n = 2 ^ n - 2 * n - 2", "at n = 4"),
        (r"It is $2^n - 2n$.", "(n : ℕ) (h : 4 ≤ n) : f n = 2 ^ n - 2 * n - 2", "at n = 4"),
        (r"$$f(n) = \frac{n}{n+1}$$", "(n : ℕ) (h : 2 ≤ n) : f n = (n : ℚ) / (n - 1)", "at n = 2"),
        (r"$\sum k = \frac{n(n-1)}{2}$", "(n : ℕ) : f n = n * (n + 1) / 2", "at n = 1"),
        (r"It is $(n+1) 2^n$.", "(n : ℕ) : f n = (n + 2) * 2 ^ n", "at n = 0"),
        (r"It is $L_n - n - 2$.", "(n : ℕ) (h : 3 ≤ n) : f n = lucas n - n - 1", "at n = 3"),
        (r"$a^2 + b^2 \ge 3ab$", "(a b : ℝ) : 2 * a * b ≤ a ^ 2 + b ^ 2", "at a = 1, b = 1"),
    ],
)
def test_a_difference_is_found_with_its_least_value(prose, statement, where):
    (message,) = mismatches(prose, statement)
    assert message.endswith(f"they first differ {where}")


@pytest.mark.parametrize(
    ("prose", "statement"),
    [
        (r"For $n > 3$.", "(n : ℕ) (h : 4 ≤ n) : f n"),
        (r"For $n \ge 1$.", ": ∀ n > 0, f n"),
        (r"For odd $n \ge 3$.", "(n : ℕ) (h : 1 < n) (o : Odd n) : f n"),
        (r"For $n \ge 2$.", "(n : ℕ) (a : ℕ → ℕ) (h : 1 ≤ n) : a (n + 1) = 0"),
        ("For $n \\ge 2$.\n\nIt is known for $n > 393$.", "(n : ℕ) (h : 2 ≤ n) : f n"),
        ("Is $f(n)$ even?\n\nIt is known for $n > 393$.", "(n : ℕ) (h : 2 ≤ n) : f n"),
        (r"It is $(n+1)^2 - 1$.", "(n : ℕ) : f n = n ^ 2 + 2 * n"),
        (r"It is $2^n - n - 1$.", "(n : ℕ) : f n + 1 = 2 ^ n - n"),
        (r"It is $\frac{n(n+1)}{2}$.", "(n : ℕ) : 2 * f n = n * (n + 1)"),
        (r"It is $\lfloor n^2/4 \rfloor$.", "(n : ℕ) : f n = n ^ 2 / 4"),
        (r"$a^2 + b^2 \ge 2ab + 1$", "(a b : ℝ) : a ^ 2 + b ^ 2 - 1 ≥ 2 * a * b"),
        (r"It is `(m + 1) * f m`.", "(m : ℕ) : g m < (m + 1) * f m"),
        (r"Of $\sqrt{4n + 1}$.", "(n : ℕ) : f n = ⌊√(4 * n + 1)⌋"),
    ],
)
def test_the_same_thing_in_other_words_is_no_difference(prose, statement):
    assert mismatches(prose, statement) == []


def test_a_change_to_the_prose_of_each_ready_wordle_theorem_is_caught(shared, tmp_path):
    page = (shared / "inputs/permutation-wordle.txt").read_text("utf-8")

    def caught(text):
        (path := tmp_path / "page.txt").write_text(text, "utf-8")
        statements = parser.read(path).statements()
        return {s.name for s in statements if any(f.kind == "prose-mismatch" for f in s.findings)}

    ready = {
        s.name
        for s in parser.read(shared / "inputs/permutation-wordle.txt").statements()
        if s.status == "ready"
    }
    raised = re.sub(r"(?<=n \\ge )\d|\d(?= \\le m)", lambda digit: str(int(digit[0]) + 1), page)
    assert caught(page) == set()
    assert caught(raised) >= ready


def test_any_prose_is_survived():
    pieces = [" - ", *"n^{}()0/!|_=$x'⌊,", "9999", r"\frac", r"\sqrt", r"\ge", r"\log", r"\binom"]
    chance = random.Random(0)
    docs = ("".join(chance.choices(pieces, k=chance.randint(1, 14))) for _ in range(400))
    statement = "(n : ℕ) (x : ℝ) (h : 2 ≤ n) : f n = n ^ n / (x - 1) := sorry"
    lines = (
        f"/-- $n^n / {doc} $ and $ {doc} $ -/ theorem t{i} {statement}"
        for i, doc in enumerate(docs)
    )
    statements = parser.read_text("\n".join(lines)).statements()
    assert len(statements) == 400
    assert {each.kind for s in statements for each in s.findings} <= {"prose-mismatch"}


@pytest.mark.parametrize(
    ("prose", "statement"),
    [
        (r"$\sqrt{b} \ge 2ab + 110^{308}$", "(a b : ℝ) : 2 ≥ 2 * a * b"),
        (r"It is $2^n - 2n$.", "(n : ℕ) (h : √n ∣ 110 ^ 308) : f n = 2 ^ n - 2 * n - 2"),
    ],
)
def test_a_root_beside_a_number_too_large_for_a_float_is_survived(prose, statement):
    text = f"import Mathlib\n/-- {prose} -/\ntheorem t {statement} := sorry"
    (declaration,) = parser.read_text(text).statements()
    assert not [each for each in declaration.findings if "internal failure" in each.message]
