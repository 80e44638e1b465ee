import json
from dataclasses import replace
from itertools import islice, product

import pytest
from preproof.checks.options import Options
from preproof.checks.predicates import Program
from preproof.checks.results import Part
from preproof.checks.search import Search, merge, search
from preproof.checks.search.walking.seen import Seen
from preproof.library.work import Work
from preproof.parser import read_text
from preproof.spec.records import from_plain, to_plain


def test_cases_and_range(result):
    found = result("(a b : ℕ) (h : a < b) : a ≠ b", 5)
    assert (found.verdict, found.stopped, found.exhaustive) == ("confirmed", "max-size", False)
    assert found.cases == sum(a < b for a, b in product(range(6), repeat=2))
    assert found.complete == {"a": 5, "b": 5}


def test_no_range_is_claimed_while_another_variable_has_values_left(result):
    found = result("(n : ℕ) (x : ℤ) : x ≤ x + n", 3)
    assert (found.cases, found.complete, found.size) == (4 * 7, {}, 3)


def test_a_finite_search_is_exhaustive(result):
    found = result("(n : ℕ) (h : n < 30) (i : Fin 3) : n + i < 32", None)
    assert (found.cases, found.exhaustive, found.stopped) == (90, True, "exhausted")


def test_a_threshold_is_where_the_search_starts(result):
    assert result("(n : ℕ) (h : 10 ^ 9 ≤ n) : n % 7 ≠ 0").counterexample == {"n": "1000000001"}


def test_a_refutation_shows_both_sides_and_the_range_below_it(result):
    found = result("(n : ℕ) : n * n ≤ 2 * n + 1")
    assert (found.counterexample, found.complete) == ({"n": "3"}, {"n": 2})
    assert (found.sides.left, found.sides.right) == ("9", "7")
    assert found.reason == "left side 9, right side 7"
    assert [(row.left, row.right) for row in found.table] == [("0", "1"), ("1", "3"), ("4", "5")]


def test_no_variable_is_starved(result):
    found = result("(a b c : ℕ) (l : List ℕ) : a + l.length ≠ 3 ∨ b * c ≠ 4")
    assert max(int(found.counterexample[name]) for name in "abc") == 2


def test_dependent_variables(result):
    assert result("(n : ℕ) (σ : Equiv.Perm (Fin n)) : σ * σ⁻¹ = 1", 4).cases == 1 + 1 + 2 + 6 + 24


def test_type_variables_meet_their_classes(result):
    assert result("{α : Type} (a b : α) : a = b").counterexample["α"] == "Fin 2"
    assert result("{G : Type} [Group G] (a b : G) : a * b = b * a", 12).verdict == "refuted"
    found = result("{G : Type} [CommGroup G] (a b : G) : a * b = b * a")
    assert (found.verdict, found.exhaustive) == ("confirmed", False)


def test_vacuity_names_the_hypothesis_and_claims_no_more_than_it_knows(result):
    open_ended = result("(n : ℕ) (odd : n * (n + 1) % 2 = 1) : n = 7")
    assert open_ended.verdict == "vacuous"
    assert "odd" in open_ended.reason
    assert open_ended.evidence == "proof"
    closed = result("(n : ℕ) (h : n < 3) (big : 7 < n * n) : n = 7")
    assert (closed.verdict, closed.exhaustive) == ("vacuous", True)
    assert "up to" not in closed.reason


FULL = "def Full (k n : ℕ) : Prop := ∀ p ∈ n.primeFactors, p ^ k ∣ n\ntheorem claim "


@pytest.mark.parametrize(
    "statement",
    [
        FULL + "(k : ℕ) : Full k 1",
        "(x : ℕ) : ({x} : Set ℕ).Pairwise (· < ·)",
        ": (∅ : Set ℕ).Pairwise (· < ·)",
        "def Both (s : Finset ℕ) := (∀ a ∈ s, 0 < a) ∧ ∀ a ∈ s, ∀ b ∈ s, a ∣ b\ntheorem t : Both ∅",
    ],
)
def test_a_statement_about_an_edge_case_of_a_definition_has_cases(result, statement):
    found = result(statement)
    assert (found.verdict, found.thin, found.cases > 0) == ("confirmed", True, True)


def test_an_edge_case_does_not_excuse_the_hypotheses_that_were_written(result):
    assert result(FULL + "(k : ℕ) (h : k < 0) : Full k 1").verdict == "vacuous"


def test_a_sampled_real_equation_is_not_vacuous(result):
    assert result("(x : ℝ) (h : x ^ 2 = 2) : x < 2").verdict in ("inconclusive", "confirmed")
    assert result("(x : ℝ) (h : Real.exp x = 3 * x) : x < 2").verdict == "inconclusive"
    assert result("(x : ℝ) (h : x < 0) (k : 1 < x) : x < 2").verdict == "vacuous"


def test_the_few_types_tried_make_nothing_vacuous(result):
    text = "(G : Type) [Group G] [Fintype G] (h : Fintype.card G = 100003) (a : G) : a = a"
    assert result(text, 6, 0.2).verdict == "inconclusive"


def test_an_infinite_type_that_leaves_cases_open_makes_no_suspect(result):
    found = result("{α : Type} (a : α) : ∀ b, b = a ↔ ∀ y : α, [y, a].reverse = [b, y]", 5)
    assert (found.verdict, found.undecided > 0) == ("confirmed", True)


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        ("(f : ℕ ≃ ℕ) (h : ∀ n, f n ≠ n) : f 0 ≠ 0", "inconclusive"),
        ("(s t : Set ℕ) (h : s ⊂ t) (k : t ⊆ s) : s = t", "inconclusive"),
    ],
)
def test_values_that_are_never_listed_make_nothing_vacuous(result, text, verdict):
    assert result(text, 3, 0.3).verdict == verdict


def test_a_proposition_may_be_used_as_a_type(result):
    assert result("(p : Prop) (h k : p) : h = k").verdict == "confirmed"


def test_a_function_of_sets_is_shown(result):
    found = result("(F : Set ℕ → ℕ → ℕ) : F {1} 0 = 0")
    assert "{1}" in found.counterexample["F"]


def test_an_existence_over_another_type_needs_no_formulas(result):
    assert result("(f : Fin 2 → Bool) : ∃ b, f 0 = b", None).exhaustive


def test_a_claim_about_all_of_a_function_is_tried_at_formulas(result):
    found = result("(f : ℕ → ℕ) : ∃ n, f n = 0", None)
    assert found.counterexample == {"f": "fun x => 1"}


NO_BOUND = "def far (k : ℕ) : ℕ := (Nat.digits 10 k).sum\n"


def test_an_undecided_case_below_a_decided_one_is_a_suspect(result):
    found = result(NO_BOUND + "theorem t (n : ℕ) : ∃ k, far k = if n = 0 then 200 else n", 6, 0.5)
    assert (found.verdict, found.suspect, found.complete) == ("inconclusive", {"n": "0"}, {})


@pytest.mark.parametrize("max_size", [1, 2, 5])
def test_going_past_a_missing_witness_undoes_no_confirmation(result, max_size):
    text = NO_BOUND + "theorem t (n : ℕ) : ∃ k, far k = if n = 2 then 200 else n"
    found = result(text, max_size, 0.3)
    assert (found.verdict, found.complete, found.thin) == ("confirmed", {"n": 1}, True)


def test_the_range_ends_where_witnesses_do(result):
    found = result(NO_BOUND + "theorem t (n : ℕ) : ∃ k, far k = 20 * n", 4, 1.5)
    assert (found.verdict, found.complete) == ("confirmed", {"n": 2})
    assert [f.kind for f in found.findings] == ["no-witness", "thin"]
    assert "n = 3" in found.findings[0].message


def test_a_refutation_outranks_a_suspect(result):
    found = result(
        NO_BOUND + "theorem t (n : ℕ) : n < 4 ∧ ∃ k, far k = if n = 1 then 200 else n", 6, 0.5
    )
    assert found.counterexample == {"n": "4"}


def test_a_case_that_never_ends_is_named(result):
    slow = (
        "def spin : ℕ → ℕ\n  | 0 => 1\n  | n + 1 => ∑ i ∈ Finset.range (10 ^ 6), (spin n + i) % 7\n"
    )
    found = result(slow + "theorem t (n : ℕ) (h : 10 ^ 5 ≤ n) : 0 < spin n", None, 0.2)
    assert (found.verdict, found.cases, found.suspect) == ("inconclusive", 0, {"n": "100000"})


def test_a_failure_through_an_assumed_definition_is_only_shown():
    spec = read_text("theorem t (n : ℕ) : lucasNumber n < 4 := sorry")
    program = Program(spec, "python", {"lucasNumber": [2, 1, 3, 4, 7].__getitem__})
    found = search(spec, spec.statements()[0], Options(600, 4), program=program).result
    assert (found.verdict, found.suspect, found.counterexample) == (
        "inconclusive",
        {"n": "3"},
        None,
    )
    assert "lucasNumber" in found.reason


def test_a_failure_that_does_not_replay_refutes_nothing():
    spec = read_text("def f (n : ℕ) : ℕ := n\ntheorem t (n : ℕ) : f n = n := sorry")
    arguments = spec, spec.statements()[0], Options(600, 4)
    wrong = Program(spec, "python", {"f": lambda n: min(n, 2)})
    assert search(*arguments, program=wrong).result.verdict == "error"
    assert search(*arguments, program=wrong, replay=False).result.counterexample == {"n": "3"}


def test_what_cannot_be_evaluated_is_named_with_its_position(result):
    found = result("def f (n : ℕ) : ℕ :=\n  mystery n\ntheorem t (n : ℕ) : f n = n")
    assert found.verdict in ("unsupported", "error")
    assert "mystery" in found.reason
    assert "line 4" in found.reason


def test_a_search_goes_only_as_far_as_its_cases_are_read():
    spec = read_text("theorem t (a b : ℕ) (h : b = 2 * a) : b < 500 := sorry")
    begun = Search(spec, spec.by_key["t"], Options())
    assert [case.values for case in islice(begun.cases(), 3)] == [
        {"a": a, "b": 2 * a} for a in range(3)
    ]
    assert begun.outcome().result.verdict == "confirmed"
    assert search(spec, spec.by_key["t"], Options()).case.values == {"a": 250, "b": 500}


@pytest.mark.parametrize(
    "text",
    [
        "(a b c : ℕ) : a * b + c ≠ 11 ∨ a = c",
        "(a b : ℕ) (h : a ≤ b) : a * a ≤ b * b",
        "(f : ℕ → ℕ) (n : ℕ) : f n + f (f n) ≠ 5",
        "(l : List ℕ) (h : l.Nodup) : l.sum < 5",
        "(a b : ℕ) (h : a < b) (k : b < a) : a = 0",
        ": (∀ n : ℕ, n ≤ n) ∧ ∀ a b : ℕ, a + b ≠ 7",
        "(n : ℕ) (h : ∃ m, (Nat.digits 10 m).sum / 2 = n / 3) : n < n + 1",
    ],
)
@pytest.mark.parametrize("parts", [2, 3])
def test_parts_give_what_the_whole_gives(result, text, parts):
    whole = result(text)
    pieces = [result(text, part=(index, parts)) for index in range(parts)]
    merged = merge([from_plain(Part, json.loads(json.dumps(to_plain(piece)))) for piece in pieces])
    if whole.verdict == "refuted":  # each part goes on until it finds a counterexample of its own
        whole, merged = (replace(r, cases=0) for r in (whole, merged))
    assert replace(merged, table=[]) == replace(whole, table=[])


def test_parts_that_searched_different_claims_are_not_merged(result):
    """One part meets only odd numbers, decides none, and takes the conjunction apart."""
    text = "(n : ℕ) : n < n + 1 ∧ ∃ k, (Nat.digits 10 k).sum = n % 2 * 500"
    assert merge([result(text, 3, 0.2, part=(index, 2)) for index in range(2)]) is None


def test_results_repeat_exactly(result):
    text = "(f : ℕ → ℤ) (s : Finset ℕ) (x : ℚ) : ∑ i ∈ s, (f i : ℚ) * x = x * ∑ i ∈ s, (f i : ℚ)"
    assert result(text, 3) == result(text, 3)


def test_telling_cases_apart_is_paid_for():
    class Alike(int):
        def __hash__(self):
            return 0

    assert [*map(Seen([Alike(1), None]).add, (Alike(1), Alike(2), None))] == [False, True, True]
    assert Work(100_000).attempt(lambda: Seen(range(1000)))
    assert Work(100_000).attempt(lambda: Seen(map(Alike, range(1000)))) is None


def test_many_sets_of_numbers_do_not_stall_the_samples():
    """Their hashes are all alike, so remembering them all would take minutes."""
    spec = read_text("theorem t (S : Set ℕ) : 1 ∈ S ∪ {2} ↔ 1 ∈ S := sorry")
    assert search(spec, spec.by_key["t"], Options()).result.verdict == "confirmed"


def test_an_arithmetic_function_is_tried_at_formulas(result):
    """`n ↦ n ^ 2` is multiplicative, and is 4 at 2."""
    found = result("(f : ArithmeticFunction ℚ) (h : f.IsMultiplicative) : f 2 ≠ 4", budget=0.5)
    assert found.verdict == "refuted"
    assert "| 3 => 9 | 4 => 16" in found.counterexample["f"]


@pytest.mark.parametrize("kind", ["IsSimpleGroup G ∧ ¬ IsCyclic G", "¬ Group.IsSolvable G"])
def test_simple_and_unsolvable_groups_come_early(result, kind):
    """The orders of A₅ and S₅ are multiples of 5, and 168 is not."""
    found = result(f"(G : Type) [Group G] [Finite G] (h : {kind}) : 5 ∣ Nat.card G", None)
    assert found.counterexample == {"G": "PSL(2, ZMod 7)"}


@pytest.mark.parametrize(
    "text",
    [
        "class C (x : ℕ) : Prop where\n  odd (x) : x % 2 = 1\ntheorem t (d : ℕ) [C d] : 0 < d",
        "structure S (x : ℕ) : Prop where\n  new x : x < 3\ntheorem t : ¬ S 0",
        "inductive R (a : ℕ) : ℕ → Prop | refl (a) : R a a\ntheorem t (a b : ℕ) : R a b ↔ a = b",
    ],
)
def test_a_parameter_in_brackets_without_a_type_is_no_new_variable(result, text):
    assert result(text).verdict == "confirmed"


@pytest.mark.parametrize(
    "text",
    [
        "variable {G : Type} (inst : CommGroup G)\ntheorem t (x y : G) : x * y * x⁻¹ = y",
        "class K (α : Type) extends CompleteLattice α\nvariable {α : Type} (k : K α)\n"
        "theorem t (a : α) : a ≤ sInf ∅",
    ],
)
def test_a_section_variable_of_a_class_is_an_instance_in_any_brackets(result, text):
    assert result(text, None, 0.1).verdict == "confirmed"


def test_an_open_segment_over_other_scalars_refutes_no_lemma_of_mathlibs(result):
    types = "{k E : Type} [Semiring k] [PartialOrder k] [AddCommMonoid E] [SMul k E] (x y : E)"
    claim = "(a b : k) (h : 0 < a ∧ 0 < b ∧ a + b = 1) : a • x + b • y ∈ openSegment k x y"
    assert result(f"{types} {claim}", None, 0.2).verdict in ("confirmed", "inconclusive")


def test_finitely_supported_functions_are_compared_where_both_are_zero(result):
    text = "{ι M : Type} [Zero M] [LE M] (f g : ι →₀ M) : f ≤ g ↔ ∀ i, f i ≤ g i"
    assert result(text, 3).verdict == "confirmed"


@pytest.mark.parametrize(
    "text",
    [
        "{G : Type} [Zero G] [Add G] [Neg G] (a b c : G) : [a, b, c].alternatingSum = a + -b + c",
        "(x : ℝ) : x ∈ openSegment ℝ x x ∧ x ∉ openSegment ℝ x (x + 1)",
        "namespace MulEquiv\ntheorem t {M : Type} [Mul M] (e : M ≃* M) : e.symm.trans e = refl M",
        "(a b : Option ℕ) : (none <|> a <|> b) = a.or b",
        "{α : Type} : Function.Injective (Membership.mem : Set α → α → Prop)",
        "structure P where\n  dom : Prop\n  get : dom → Bool\n"
        "def P.map (f : Bool → Bool) (p : P) : P := ⟨p.dom, f ∘ p.get⟩\n"
        "theorem t (b : Bool) : P.map not ⟨True, fun _ => b⟩ = ⟨True, fun _ => !b⟩",
    ],
)
def test_lemmas_with_rare_forms_are_confirmed(result, text):
    assert result(text, 3).verdict == "confirmed"
