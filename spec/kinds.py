"""The kinds of finding and of blueprint entry, which the parser and the reports both know."""

FINDING_KINDS = {
    "answer-in-comment": "The answer that the statement names was read from a comment.",
    "assumed": "A definition is missing from the input, and the engine's stands in for it.",
    "from-source": "A definition was read from Mathlib's source, since the library lacks it.",
    "auto-bound": "A name is not declared, so Lean binds it as a variable.",
    "constant-definition": "A definition has the same value on every input tried.",
    "cycle": "Blueprint entries rest on each other in a circle.",
    "default-type": "A variable is an integer only because nothing but numerals gives it a type.",
    "degenerate": "Only degenerate cases meet the hypotheses.",
    "empty-search": "A case fails if a set that was searched in vain is empty.",
    "engine-mismatch": "A Lean definition disagrees with the engine's independent model.",
    "exists-implies": "The statement has the form ∃ x, P → Q, which any x that fails P satisfies.",
    "field-gcd": "A gcd or lcm is taken in a field, where it is 1 or 0.",
    "fin-wrap": "A numeral is too large for its Fin type, and wraps around.",
    "formulas-only": "A function variable was tried only at a few simple formulas.",
    "function-order": "Two functions are compared with <, which does not mean at every point.",
    "idle-guard": "A guard inside the statement held in no case that was tried.",
    "lone-variable": "Only the conclusion names a variable, while one like it is constrained.",
    "lean-version": "The refutation may turn on the Lean version, which is not known.",
    "loose-bound": "The statement also holds below the bound that a hypothesis sets.",
    "missing-declaration": "A blueprint entry names a declaration that was not found.",
    "needed-hypothesis": "The statement fails without one of its hypotheses.",
    "negated-power": "-1 ^ k is -(1 ^ k).",
    "no-witness": "The range ends at a case for which no witness was found.",
    "numeric-mismatch": "A converged numerical value disagrees with the statement.",
    "proof-conflict": "A statement that is marked proved is refuted.",
    "prose-mismatch": "The prose gives a bound, a formula or a value that the Lean does not.",
    "real-index": "An infinite sum or product ranges over the reals.",
    "same-operand": "An operator has the same operand twice.",
    "status-conflict": "The blueprint's status contradicts the Lean source.",
    "stray-conjunct": "A conjunct stands under a ∀ that it does not depend on.",
    "thin": "The statement is confirmed, but with little behind that.",
    "trivial": "The conclusion is true for a trivial reason.",
    "unbounded-sup": "A supremum is taken of a set that seems unbounded, and so is 0.",
    "unfinished": "preproof failed in work that follows the verdict, such as the engine pass.",
    "unreached": "No case was found that meets the hypotheses.",
    "unused-hypothesis": "No case needed one of the hypotheses.",
    "zero-quotient": "A quotient such as 1 / 3 is computed among integers, and rounded.",
}
"""Each with what it means. `--fail-on` and `-- preproof: allow` take these names."""

DEFINITION_KINDS = frozenset(
    {"def", "definition", "abbrev", "abbreviation", "structure", "class", "inductive"}
    | {"instance", "opaque", "irreducible_def"}
)
"""The kinds of blueprint entry that owe no proof."""
