"""`Bool` and `Ordering`."""

from __future__ import annotations

from ..registry import Matcher, export, inline

inline("Bool.true : Bool", "True", matcher=Matcher("{0}", ()))
inline("Bool.false : Bool", "False", matcher=Matcher("not {0}", ()))
inline("Bool.not (x : Bool) : Bool", "(not {x})")
inline("Bool.and (x y : Bool) : Bool", "({x} and {y})")
inline("Bool.or (x y : Bool) : Bool", "({x} or {y})")
inline("Bool.xor (x y : Bool) : Bool", "({x} != {y})")
inline("Bool.toNat (b : Bool) : ℕ", "int({b})")
inline("Bool.toInt (b : Bool) : ℤ", "int({b})")
for _name in ("true", "false", "not", "and", "or", "xor"):
    export(f"Bool.{_name}", _name)

inline("Ordering.lt : Ordering", "(-1)", matcher=Matcher("{0} == -1", ()))
inline("Ordering.eq : Ordering", "0", matcher=Matcher("{0} == 0", ()))
inline("Ordering.gt : Ordering", "1", matcher=Matcher("{0} == 1", ()))
inline("Ordering.swap (o : Ordering) : Ordering", "(-{o})")
inline("Ordering.then (a b : Ordering) : Ordering", "({a} or {b})")
for _name, _test in {"Eq": "==", "Ne": "!=", "LT": "<", "LE": "<=", "GT": ">", "GE": ">="}.items():
    inline(f"Ordering.is{_name} (o : Ordering) : Bool", f"({{o}} {_test} 0)")
