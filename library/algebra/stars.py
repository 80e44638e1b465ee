"""`star`: the conjugate of a number, and the conjugate transpose of a matrix."""

from __future__ import annotations

from ..base import LeanType
from ..classes import declare_class, instance
from ..registry import define, export
from ..values import Unsupported, Value
from .matrices import build

declare_class("Star")
declare_class("StarRing", "Star")
for _type in ("Nat", "Int", "Rat", "Real", "Complex", "Zsqrtd d"):
    instance(_type, "StarRing")
instance("Matrix n n α", "Star", given="Star α")


@define("Star.star {R : Type} [Star R] (r : R) : R")
def star(R: LeanType, r: Value) -> Value:
    match R.head:
        case "Nat" | "Int" | "Rat" | "Real":
            return r
        case "Complex" | "Zsqrtd":
            return r[0], -r[1]
        case "Matrix":
            rows, columns, entry = R.args
            return build(rows, columns, lambda i, j: star(entry, r(j)(i)))
    raise Unsupported(f"`star` in {R}")


export("Star.star", "star")
