"""The names that `@[to_additive]` and `@[to_dual]` make up.

`Finset.prod_mul_distrib` is cut into the words `prod _ mul _ distrib`. Each word is translated, and
then any run of words that has a name of its own: `zero _ le` becomes `nonneg`. The namespace is
translated as the declaration of that name was.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from .scanning import twins_in


@dataclass(frozen=True)
class _Vocabulary:
    words: dict[str, list[str]]
    """By the word in lower case."""
    phrases: dict[str, str]
    """By the phrase with its leading capitals lowered."""


def _pairs(table: str) -> list[tuple[str, str]]:
    return [(entry.partition(">")[0], entry.partition(">")[2]) for entry in table.split()]


def _both_ways(table: str) -> list[tuple[str, str]]:
    return [*_pairs(table), *((right, left) for left, right in _pairs(table))]


def _lowered(name: str) -> str:
    return re.sub("^[A-Z]+", lambda capitals: capitals[0].lower(), name)


_GAIN_ADD = """
    Commutator Commute Conj Conjugates Cyclic Group Grp Haar Irreducible Magma Monoid Prehaar
    Quantale Semiconj Semigroup Semigrp Subgroup Submonoid Torsor Unit Units
"""
_ADDITIVE_WORDS = """
    div>Sub finprod>Finsum gpfree>APFree hdiv>HSub hmul>HAdd hpow>HSMul hsmul>HVAdd inv>Neg mabs>Abs
    mconv>Conv mlconvolution>LConvolution mul>Add multipliable>Summable npow>NSMul one>Zero
    pow>NSMul powers>Multiples prod>Sum rootable>Divisible sdiv>VSub smul>VAdd square>Even
    tprod>TSum zpow>ZSMul zpowers>ZMultiples
"""
_LOSE_ADD = "Antidiagonal Exact Indicator Pointed Shift Single Spanning Subshift Support TSupport"
_STAY = "IsCancelAdd IsLeftCancelAdd IsRightCancelAdd"
_ADDITIVE_PHRASES = """
    cancelAdd>AddCancel cancelCommAdd>AddCancelComm commAdd>AddComm conGen>AddConGen
    divisionAddMonoid>SubtractionMonoid hasFundamentalDomain>HasAddFundamentalDomain
    isCentralScalar>IsCentralVAdd isEven>Even isLeftRegular>IsAddLeftRegular
    isOfFinOrder>IsOfFinAddOrder isRegular>IsAddRegular isRightRegular>IsAddRightRegular
    isScalarTower>VAddAssocClass leZeroPart>NegPart le_zero>Nonpos leftCancelAdd>AddLeftCancel
    lezero>Nonpos lt_zero>Neg ltzero>Neg negFun>InvFun orderOf>AddOrderOf
    quotientMeasure>AddQuotientMeasure rightCancelAdd>AddRightCancel uniqueProds>UniqueSums
    unone>Unzero unoneD>UnzeroD zeroLE>Nonneg zeroLT>Pos zeroLePart>PosPart zero_le>Nonneg
    zero_lt>Pos
"""
_DUAL_WORDS = """
    Above>Below Atom>Coatom Bot>Top Codisjoint>Disjoint Cofinal>Coinitial Coframe>Frame
    Coheyting>Heyting Epigraph>Hypograph GLB>LUB Gfp>Lfp Greatest>Least Ici>Iic Ico>Ioc Iio>Ioi
    Inf>Sup Inf₂>Sup₂ Lower>Upper Max>Min Maximal>Minimal Next>Prev Pred>Succ SInf>SSup Unbot>Untop
"""
_DUAL_PHRASES = """
    CodirectedOrder>DirectedOrder GaloisCoinsertion>GaloisInsertion NhdsGE>NhdsLE NhdsGT>NhdsLT
    LeftOrdContinuous>RightOrdContinuous RelIsoGT>RelIsoLT WellFoundedGT>WellFoundedLT
"""

_VOCABULARIES = {
    "to_additive": _Vocabulary(
        {word.lower(): ["Add", word] for word in _GAIN_ADD.split()}
        | {word: [twin] for word, twin in _pairs(_ADDITIVE_WORDS)},
        {f"add{word}": word for word in _LOSE_ADD.split()}
        | {_lowered(phrase): phrase for phrase in _STAY.split()}
        | dict(_pairs(_ADDITIVE_PHRASES)),
    ),
    "to_dual": _Vocabulary(
        {word.lower(): [twin] for word, twin in _both_ways(_DUAL_WORDS)},
        {_lowered(phrase): twin for phrase, twin in _both_ways(_DUAL_PHRASES)},
    ),
}

_DOCSTRING = re.compile("/-.*?-/", re.DOTALL)
_WORD = re.compile(r"[_']|(?:LE|LT|GE|GT|WF)(?=[A-Z])|[A-Z]*[^A-Z_']*")
_LONGEST_PHRASE = 5
"""In words. `subNegZeroAddMonoid` and the like have five."""


def additive_twin(name: str, attributes: Iterable[str], known: Mapping[str, str]) -> str | None:
    """The name that a declaration's `to_additive` makes, if it has that attribute."""
    for attribute, given in twins_in(", ".join(_DOCSTRING.sub("", each) for each in attributes)):
        if attribute == "to_additive":
            return twin_name(attribute, name, given, {**_namespace_twins(name), **known})
    return None


def _namespace_twins(name: str) -> dict[str, str]:
    """Without Mathlib's index, a guess that `Subgroup.…` goes to `AddSubgroup.…`."""
    first = name.partition(".")[0]
    twin = translated_word("to_additive", first)
    return {first: twin} if twin.startswith("Add") else {}


def twin_name(attribute: str, source: str, given: str, known: Mapping[str, str]) -> str:
    """The full name of a declaration's twin. `known` holds the twins of earlier declarations."""
    if given.startswith("_root_."):
        return given.removeprefix("_root_.")
    *spaces, last = source.split(".")
    for length in range(len(spaces), 0, -1):
        if translated := known.get(".".join(spaces[:length])):
            spaces[:length] = translated.split(".")
            break
    if given:  # it replaces as many components as it has
        return ".".join([*spaces[: max(0, len(spaces) - given.count("."))], given])
    return ".".join([*spaces, translated_word(attribute, last)])


def translated_word(attribute: str, component: str) -> str:
    """One component of a name, as the attribute would translate it."""
    vocabulary = _VOCABULARIES[attribute]
    words: list[str] = []
    for word in filter(None, _WORD.findall(component)):
        first, *rest = vocabulary.words.get(word.lower(), [word])
        words += [_cased_like(word, first), *rest]
    result, start = "", 0
    while start < len(words):
        piece, length = _phrase(words[start : start + _LONGEST_PHRASE], vocabulary.phrases)
        result, start = result + piece, start + length
    return result


def _phrase(words: list[str], phrases: dict[str, str]) -> tuple[str, int]:
    """The name of the shortest run of first words that has one, and the length of that run."""
    run = ""
    for count, word in enumerate(words, 1):
        run += word
        if word == "_" and run[0].isupper():
            break
        if (name := phrases.get(_lowered(run) if run[0].isupper() else run)) is not None:
            return _cased_like(run, name), count
    return words[0], 1


def _cased_like(model: str, word: str) -> str:
    return word if model[0].isupper() else _lowered(word)
