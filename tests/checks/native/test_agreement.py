"""Both compilers give what the reference interpreter gives, on random well-typed terms.

The arguments are small, or at the edges of a machine word.
"""

import os
import re
from contextlib import suppress
from random import Random

import pytest
from preproof.checks.replay import Interpreter
from preproof.library.values import Undecided

SEEDS = range(*map(int, os.environ.get("PREPROOF_NATIVE_SEEDS", "0 40").split()))
EDGES = [2**31, 2**32 - 1, 3037000500, 2**62, 2**63 - 1, 2**63, 2**64 + 1]

# In a form, `<T>` is a term of type T, and `<x:T|U>` is a term of type U in which a fresh
# variable of type T, written `x` elsewhere in the form, is in scope. S is a small natural number.
TYPES = {
    "N": "ℕ",
    "S": "ℕ",
    "Z": "ℤ",
    "Q": "ℚ",
    "P": "Prop",
    "I": "Fin (k + 1)",
    "G": "Fin (k + 1) → Fin (k + 1)",
    "E": "Equiv.Perm (Fin (k + 1))",
    "M": "Finset (Fin (k + 1))",
    "F": "Finset ℕ",
    "L": "List ℕ",
}
LEAVES = {
    "N": ["a", "b", "k", "0", "1", "2", "10", "4611686018427387904"],
    "S": ["k", "0", "1", "3", "6"],
    "Z": ["z", "-1", "0", "3", "-9223372036854775807"],
    "Q": ["1 / 2", "0", "-3"],
    "P": ["a < b", "z ≤ 0", "k = 2"],
    "I": ["0", "1", "Fin.last k"],
    "G": ["id", "Fin.rev"],
    "E": ["1", "finRotate (k + 1)"],
    "M": ["univ", "∅"],
    "F": ["range k", "{a, b}", "∅"],
    "L": ["[]", "[a, 2, b]", "List.range k"],
}
FORMS = {
    "N": """<N> + <N>; <N> - <N>; <N> * <N>; <N> / <N>; <N> % <N>; <N> ^ <S>; <S> ^ <S> % <N>;
        Nat.gcd <N> <N>; max <N> <N>; Nat.sqrt <N>; <Z>.natAbs; <Z>.toNat; <I>.val; <M>.card;
        <F>.card; <L>.sum; <L>.length; <L>.getD <S> <N>; if <P> then <N> else <N>; <Q>.den;
        ∑ x ∈ <F>, <x:N|N>; ∏ x ∈ range <S>, <x:S|N>; ∑ x ∈ <M>, <x:I|N>; <N> ^^^ <N>;
        <F>.sup fun x => <x:N|N>; let x := <N>!; <x:N|N>; let x := <F>!; <x:F|N>; <S>;
        let x := <G>!; <x:G|N>; climb <N> <S>;
        #(univ.filter fun x : Equiv.Perm (Fin (k + 1)) => <x:E|P>);
        #(univ.filter fun x : Finset (Fin (k + 1)) => <x:M|P>); ∑ x ∈ (range <S>).powerset, <x:F|N>;
        match <N> with | 0 => <N> | x + 1 => <x:N|N>; <L>.foldl (fun y x => y + <x:N|N>) <N>""",  # noqa: E501
    "S": "<N> % 7; <I>.val; min <N> 5",
    "Z": """<Z> + <Z>; <Z> - <Z>; <Z> * <Z>; <Z> / <Z>; <Z> % <Z>; -<Z>; |<Z>|; ↑<N>; <Z> ^ <S>;
        ⌊<Q>⌋; ∑ x ∈ <F>, <x:N|Z>; if <P> then <Z> else <Z>; min <Z> <Z>""",
    "Q": "<Q> + <Q>; <Q> * <Q>; <Q> / <Q>; <Q> - <Q>; ↑<Z>; ↑<N>; ∑ x ∈ range <S>, <x:S|Q>",
    "P": """<P> ∧ <P>; <P> ∨ <P>; ¬ <P>; <P> → <P>; <P> ↔ <P>; <N> = <N>; <N> < <N>; <Z> ≤ <Z>;
        <Q> < <Q>; <N> ∣ <N>; <Z> ∣ <Z>; <I> = <I>; <I> < <I>; <I> ∈ <M>; <N> ∈ <F>; <N> ∈ <L>;
        <M> ⊆ <M>; <F> = <F>; <L> = <L>; <G> = <G>; <E> = <E>; Even <N>; <I>.val ≤ <N>;
        ∀ x < <S>, <x:S|P>; ∃ x ∈ Icc <S> 40, x ∣ <N> ∧ <x:N|P>; ∀ x ∈ <M>, <x:I|P>;
        ∃ x ∈ range 9, <N> < x ∧ 2 * x + <S> = <N>; ∃ x ≤ <S>, <x:S|P>;
        ∀ x ∈ <F>, <x:N|P>; ∃ x ∈ <L>, <x:N|P>;
        ∀ x : Fin (k + 1), <x:I|P>; ∃ x : Fin (k + 1), <x:I|P>; ∃ x, x * x + <S> = <S> ∧ <x:S|P>""",
    "I": "<G> <I>; <E> <I>; <I> + <I>; <I> - <I>; <I> * <I>; if <P> then <I> else <I>; max <I> <I>",
    "G": """fun x => <x:I|I>; <G> ∘ <G>; ⇑<E>; if <P> then <G> else <G>; twist <G> <S>;
        Function.update <G> <I> <I>""",
    "E": "<E> * <E>; <E>⁻¹; Equiv.swap <I> <I>; if <P> then <E> else <E>; <E> ^ <S>",
    "M": """<M>.filter fun x => <x:I|P>; <M> ∪ <M>; <M> \\ <M>; <M>ᶜ; <M>.image <G>; insert <I> <M>;
        <E>.support; Ioo <I> <I>; if <P> then <M> else <M>""",
    "F": """<F>.filter fun x => <x:N|P>; <F>.image fun x => <x:N|N>; <F> ∪ <F>; <F> ∩ <F>;
        Icc <S> <S>; (<N> % 100).divisors; <L>.toFinset; <F>.erase <N>; if <P> then <F> else <F>""",
    "L": """<N> :: <L>; <L> ++ <L>; <L>.reverse; <L>.map fun x => <x:N|N>; <L>.take <S>; <L>.tail;
        <L>.filter fun x => <x:N|P>; Nat.digits (<S> + 60) <N>; if <P> then <L> else <L>""",
}
PRELUDE = """
def climb (a : ℕ) : ℕ → ℕ | 0 => a | 1 => 1 | n + 2 => climb a n + 2 * climb a (n + 1)
def twist {n : ℕ} (g : Fin n → Fin n) : ℕ → Fin n → Fin n
  | 0 => g
  | r + 1 => let h := twist g r; fun i => if h i = i then i.rev else h (h i)
"""


def random_term(random, type, depth, scope):
    if depth <= 0:
        variables = [name for name, of in scope if of == type or (of, type) == ("S", "N")]
        text = random.choice(variables if variables and random.random() < 0.8 else LEAVES[type])
        return f"({text} : {TYPES[type]})"
    forms = FORMS[type].replace("!;", "!").split(";")
    form = random.choice(forms).strip().replace("!", ";")
    name, pieces = f"x{len(scope)}", re.split(r"<(?:x:(\w)\|)?([A-Z])>", form)
    text = ""
    for index in range(0, len(pieces), 3):
        text += re.sub(r"\bx\b", name, pieces[index])
        if index + 1 < len(pieces):
            bound, wanted = pieces[index + 1 : index + 3]
            inner = [*scope, (name, bound)] if bound else scope
            text += random_term(random, wanted, depth - random.choice((1, 1, 2)), inner)
    return f"({text} : {TYPES[type]})"


def random_arguments(random):
    def number():
        return random.choice(EDGES) if random.random() < 0.2 else random.randrange(12)

    return number(), number(), number() * random.choice((1, -1)), random.randrange(4)


@pytest.mark.parametrize("seed", SEEDS)
def test_both_compilers_agree_with_the_interpreter(subject, seed):
    random = Random(seed)
    type = random.choice("NNNZQP")
    body = random_term(random, type, 4, [("i", "S"), ("j", "I")])
    total = "∑ i ∈ range 3, ∑ j : Fin (k + 1), " + (
        f"if {body} then 2 ^ i else 0" if type == "P" else body
    )
    f = subject(f"{PRELUDE}noncomputable def f (a b : ℕ) (z : ℤ) (k : ℕ) := {total}")
    f.kernel()  # every form above can be lowered
    native = f.on("native")
    interpreter, compared = Interpreter(f.spec), 0
    interpreter.quantifiers.reach = 40
    for arguments in [(2, 1, -1, 1), *(random_arguments(random) for _ in range(12))]:
        try:
            expected = f.python(*arguments)
        except Undecided:
            continue
        with suppress(Undecided):  # for `∃ x, x * x + …`, the one form that has no plain bound
            values = dict(zip("abzk", arguments, strict=True))
            assert interpreter.value(f.body, values) == expected, (total, arguments)
            compared += 1
        assert f.native(*arguments) in (expected, f.GAVE_UP), (total, arguments)
        assert native(*arguments) == expected, (total, arguments)
    assert compared or re.search(r"x\d+ \* x\d+ \+", total), total
