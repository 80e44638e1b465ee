"""Functions on `Fin n`. Most maps between two sizes keep the number."""

from __future__ import annotations

from ..registry import Matcher, alias, define, export, inline
from ..values import Function, Value
from ._proofs import below

define(
    "Fin.mk {n : ℕ} (val : ℕ) (isLt : val < n) : Fin n", matcher=Matcher("True", ("{0}", "None"))
)(lambda val, n: below(val, n))
inline("Fin.val {n : ℕ} (self : Fin n) : ℕ", "{self}")
inline("Fin.isLt {n : ℕ} (self : Fin n) : Fin.val self < n", "None")
export("Fin.isLt", "Fin.is_lt", "Fin.prop")
alias("protected Fin.toNat {n : ℕ} (i : Fin n) : ℕ", "Fin.val i")
inline("protected Fin.ofNat (n : ℕ) [NeZero n] (a : ℕ) : Fin n", "({a} % {n})")
inline("Fin.last (n : ℕ) : Fin (n + 1)", "{n}")
inline("Fin.succ {n : ℕ} (i : Fin n) : Fin (n + 1)", "({i} + 1)")
define("Fin.pred {n : ℕ} (i : Fin (n + 1)) (h : i ≠ 0) : Fin n")(lambda n, i: below(i - 1, n))
inline("Fin.rev {n : ℕ} (i : Fin n) : Fin n", "({n} - 1 - {i})")
define("protected Fin.cast {n m : ℕ} (eq : n = m) (i : Fin n) : Fin m")(lambda m, i: below(i, m))
define("Fin.castLT {n m : ℕ} (i : Fin m) (h : Fin.val i < n) : Fin n")(lambda n, i: below(i, n))
define("Fin.castLE {n m : ℕ} (h : n ≤ m) (i : Fin n) : Fin m")(lambda m, i: below(i, m))
inline("Fin.castAdd {n : ℕ} (m : ℕ) (i : Fin n) : Fin (n + m)", "{i}")
inline("Fin.castSucc {n : ℕ} (i : Fin n) : Fin (n + 1)", "{i}")
define("Fin.castPred {n : ℕ} (i : Fin (n + 1)) (h : i ≠ Fin.last n) : Fin n")(
    lambda n, i: below(i, n)
)
inline("Fin.addNat {n : ℕ} (i : Fin n) (m : ℕ) : Fin (n + m)", "({i} + {m})")
inline("Fin.natAdd {m : ℕ} (n : ℕ) (i : Fin m) : Fin (n + m)", "({n} + {i})")
define("Fin.subNat {n : ℕ} (m : ℕ) (i : Fin (n + m)) (h : m ≤ Fin.val i) : Fin n")(
    lambda n, m, i: below(i - m, n)
)
inline("Fin.divNat {m n : ℕ} (i : Fin (m * n)) : Fin m", "({i} // {n})")
inline("Fin.modNat {m n : ℕ} (i : Fin (m * n)) : Fin n", "({i} % {n})")
inline("Fin.mkDivMod {m n : ℕ} (i : Fin m) (j : Fin n) : Fin (m * n)", "({n} * {i} + {j})")
inline("Fin.log2 {m : ℕ} (n : Fin m) : Fin m", "(({n} | 1).bit_length() - 1)")
define("Fin.modn {n : ℕ} (i : Fin n) (m : ℕ) : Fin n")(lambda i, m: i % m if m else i)
for _name, _symbol in {"add": "+", "sub": "-", "mul": "*", "div": "/", "mod": "%"}.items():
    alias(f"protected Fin.{_name} {{n : ℕ}} (a b : Fin n) : Fin n", f"a {_symbol} b")


@define("protected Fin.addNat? {n : ℕ} (i : Fin n) (m : ℕ) : Option (Fin n)")
def add_within(n: int, i: int, m: int) -> Value:
    return (i + m,) if i + m < n else None


@define("Fin.succAbove {n : ℕ} (p : Fin (n + 1)) (i : Fin n) : Fin (n + 1)")
def skip(p: int, i: int) -> int:
    return i if i < p else i + 1


@define("Fin.predAbove {n : ℕ} (p : Fin n) (i : Fin (n + 1)) : Fin n")
def merge_at(p: int, i: int) -> int:
    return i - 1 if p < i else i


@define("Fin.foldl {α : Type} (n : ℕ) (f : α → Fin n → α) (init : α) : α")
def fold_left(n: int, f: Function, init: Value) -> Value:
    for i in range(n):
        init = f(init)(i)
    return init


@define("Fin.foldr {α : Type} (n : ℕ) (f : Fin n → α → α) (init : α) : α")
def fold_right(n: int, f: Function, init: Value) -> Value:
    for i in reversed(range(n)):
        init = f(i)(init)
    return init
