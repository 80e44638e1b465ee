"""The library's constants that neither Lean nor Mathlib declares."""

from ..registry import internal

internal("Numerals", "Abs", "sameType", "unknownAnswer", "multiplicity?")
internal("Matrix.hMul", "Polynomial.rootList", "Rat.mk", "PNat.mk")
internal(*(f"{type}.getElem{mark}" for type in ("List", "Array") for mark in ("", "?", "!")))
internal("WithTop.getD", "WithBot.getD", "Sym.val", "NNReal.val", after_a_dot=True)
internal("unreadablePart", "SetLike.Members", "HasQuotient.mk", "HasQuotient.lift", "Equipment")
internal(*(f"Equipment.{n}" for n in ("none", "constant", "unary", "relation", "binary", "action")))
internal("Equipment.on", "ENNReal.infinity", "MeasurableSpace.borelOf")
internal(*(f"MeasureTheory.Measure.almost{kind}" for kind in ("All", "Eq", "LE")))
