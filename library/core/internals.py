"""The library's constants that neither Lean nor Mathlib declares."""

from ..registry import internal

internal("Numerals", "Abs", "sameType", "unknownAnswer", "multiplicity?")
internal("Matrix.hMul", "Polynomial.rootList", "Rat.mk", "PNat.mk")
internal(*(f"{type}.getElem{mark}" for type in ("List", "Array") for mark in ("", "?", "!")))
internal("WithTop.getD", "WithBot.getD", "Sym.val", "NNReal.val", after_a_dot=True)
