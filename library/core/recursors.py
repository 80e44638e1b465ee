"""Recursors, where they compute a value of one type. A dependent motive does not fit these."""

from __future__ import annotations

from ..registry import alias, define, inline
from ..values import Function, Value
from ..work import counted

inline("Bool.rec {α : Type} (no yes : α) (t : Bool) : α", "({yes} if {t} else {no})")
inline("Bool.casesOn {α : Type} (t : Bool) (no yes : α) : α", "({yes} if {t} else {no})")
alias("Option.casesOn {α β : Type} (t : Option α) (b : β) (f : α → β) : β", "Option.elim t b f")


@define("Nat.rec {α : Type} (zero : α) (succ : ℕ → α → α) (t : ℕ) : α")
def on_naturals(zero: Value, succ: Function, t: int) -> Value:
    for n in counted(range(t), 2):
        zero = succ(n)(zero)
    return zero


define("protected Nat.recOn {α : Type} (t : ℕ) (zero : α) (succ : ℕ → α → α) : α")(on_naturals)


@define("Nat.casesOn {α : Type} (t : ℕ) (zero : α) (succ : ℕ → α) : α")
def by_successor(t: int, zero: Value, succ: Function) -> Value:
    return succ(t - 1) if t else zero


@define("Int.rec {α : Type} (ofNat negSucc : ℕ → α) (t : ℤ) : α")
def by_sign(ofNat: Function, negSucc: Function, t: int) -> Value:
    return ofNat(t) if t >= 0 else negSucc(~t)


define("Int.casesOn {α : Type} (t : ℤ) (ofNat negSucc : ℕ → α) : α")(by_sign)


@define("List.rec {α β : Type} (nil : β) (cons : α → List α → β → β) (t : List α) : β")
def on_lists(nil: Value, cons: Function, t: tuple[Value, ...]) -> Value:
    for index in reversed(range(len(t))):
        nil = cons(t[index])(t[index + 1 :])(nil)
    return nil
