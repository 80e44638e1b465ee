"""Tuples, which are functions on `Fin n`: `![a, b]`, `Fin.cons`, `Fin.snoc`."""

from __future__ import annotations

from ..registry import define, export, inline
from ..values import Function, Undecided, Value
from .fin import skip


@define("Fin.elim0 {α : Type} (i : Fin 0) : α")
def impossible() -> Value:
    raise Undecided("Fin 0 has no values")


define("Matrix.vecEmpty {α : Type} (i : Fin 0) : α")(impossible)


@define("Matrix.vecCons {α : Type} {n : ℕ} (h : α) (t : Fin n → α) (i : Fin (n + 1)) : α")
def prepend(h: Value, t: Function, i: int) -> Value:
    return t(i - 1) if i else h


inline("Matrix.vecHead {α : Type} {n : ℕ} (v : Fin (n + 1) → α) : α", "{v}(0)")
inline("Matrix.vecTail {α : Type} {n : ℕ} (v : Fin (n + 1) → α) (i : Fin n) : α", "{v}({i} + 1)")

# Lean's tuples may have a type for each index. Statements use one type, and so do these.
define("Fin.cons {n : ℕ} {α : Type} (h : α) (t : Fin n → α) (i : Fin (n + 1)) : α")(prepend)
define("Fin.cases {n : ℕ} {α : Type} (h : α) (t : Fin n → α) (i : Fin (n + 1)) : α")(prepend)
inline("Fin.tail {n : ℕ} {α : Type} (q : Fin (n + 1) → α) (i : Fin n) : α", "{q}({i} + 1)")
inline("Fin.init {n : ℕ} {α : Type} (q : Fin (n + 1) → α) (i : Fin n) : α", "{q}({i})")
inline(
    "Fin.take {n : ℕ} {α : Type} (m : ℕ) (h : m ≤ n) (v : Fin n → α) (i : Fin m) : α", "{v}({i})"
)


@define("Fin.snoc {n : ℕ} {α : Type} (p : Fin n → α) (x : α) (i : Fin (n + 1)) : α")
def extend(n: int, p: Function, x: Value, i: int) -> Value:
    return p(i) if i < n else x


define("Fin.lastCases {n : ℕ} {α : Type} (x : α) (p : Fin n → α) (i : Fin (n + 1)) : α")(extend)


@define("Fin.append {m n : ℕ} {α : Type} (a : Fin m → α) (b : Fin n → α) (i : Fin (m + n)) : α")
def append(m: int, a: Function, b: Function, i: int) -> Value:
    return a(i) if i < m else b(i - m)


export("Fin.append", "Fin.addCases")


@define(
    "Fin.insertNth {n : ℕ} {α : Type} (i : Fin (n + 1)) (x : α) (p : Fin n → α) "
    "(j : Fin (n + 1)) : α"
)
def insert(i: int, x: Value, p: Function, j: int) -> Value:
    return x if j == i else p(j if j < i else j - 1)


@define("Fin.removeNth {n : ℕ} {α : Type} (p : Fin (n + 1)) (f : Fin (n + 1) → α) (i : Fin n) : α")
def remove(p: int, f: Function, i: int) -> Value:
    return f(skip(p, i))
