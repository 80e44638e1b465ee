"""Lists that are bounded letter by letter, each from its place and the letters before it.

`∀ i < n, l.getD i 0 ≤ i` and `∀ i, l[i + 1] ≤ l[i] + 1` give no one range for all the members,
but they do say what may follow a given prefix.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from ....spec.terms import NAT, PROOF, Binder, Const, Forall, Lam, Num, Term, Var, apply
from ....spec.traverse import bound_names, map_children, subterms
from ...logic.symbols import delayed, python
from ..regions.collections import provided, words
from .atoms import Bound, meet, solved
from .conditions import Reader
from .containers import lengths_of

if TYPE_CHECKING:
    from .derivation import Derivation

_AT_INDEX = ("List.getElem", "List.getElem!", "List.getElem?", "List.getD")
_AT_START = ("List.head", "List.head!", "List.head?", "List.headD")


class Rule(NamedTuple):
    """Where all the guards hold, which are tested in order, the next letter meets the claim."""

    guards: list[Term]
    claim: Term


class Letters:
    """Reads a claim about a list as rules for the letter that follows a prefix."""

    def __init__(
        self, reader: Reader, whole: Binder, element: Term, unknowns: Collection[str]
    ) -> None:
        self._reader = reader
        self._element = element
        self._own = Var(whole.name)
        self.length = reader.variable("length", NAT)
        self.prefix = reader.variable("prefix", whole.type)
        self.letter = reader.variable("letter", element)
        self._place = apply("List.length", element, Var(self.prefix.name))
        self._unknowns = {whole.name, self.letter.name, *unknowns}

    def rules(self, claim: Term) -> Iterator[Rule]:
        for conjunct in self._reader.conjuncts(self._own, claim):
            conjunct = self._measured(conjunct)
            if isinstance(conjunct, Forall) and conjunct.binder.role == "data":
                yield from self._of_every_index(conjunct)
            elif chained := self._of_neighbours(conjunct):
                yield chained
            elif indices := self._indices(conjunct):
                at_place = apply("Eq", NAT, indices[0], self._place)
                yield self._rule(conjunct, indices[0], [at_place], lambda term: term)

    def _of_neighbours(self, claim: Term) -> Rule | None:
        match self._reader.symbols.spine(claim):
            case "List.IsChain" | "List.Pairwise", (_, related, whole) if whole == self._own:
                before = apply("Sub.sub", NAT, self._place, Num(1, NAT))
                last = apply("List.getElem", self._element, Var(self.prefix.name), before, PROOF)
                follows = self._reader.simplify(apply(related, last, Var(self.letter.name)))
                return Rule([apply("LT.lt", NAT, Num(0, NAT), self._place)], follows)
        return None

    def _with_letter(self, claim: Term) -> Term:
        """`∀ a, some letter = some a → p a` says `p letter`."""
        match claim:
            case Forall(binder, Forall(premise, body)) if premise.role == "proof":
                letter, named = Var(self.letter.name), Var(binder.name)
                sides = tuple(apply("Option.some", self._element, x) for x in (letter, named))
                name, args = self._reader.symbols.spine(premise.type)
                if name == "Eq" and args[1:] == sides:
                    return self._reader.replace(body, binder.name, letter)
        return claim

    def _measured(self, term: Term) -> Term:
        if self._reader.symbols.spine(term) == ("List.length", (self._element, self._own)):
            return Var(self.length.name)
        return map_children(term, self._measured)

    def _of_every_index(self, claim: Forall) -> Iterator[Rule]:
        """Takes the instance whose furthest letter, at `i` or `i + c`, is the next one."""
        reader = self._reader
        point = reader.variable(claim.binder.name, claim.binder.type)
        body = reader.replace(claim.body, claim.binder.name, Var(point.name))
        kind, size = reader.symbols.spine(point.type)
        if not (point.type == NAT or kind == "Fin") or not self._is_known(point.type):
            return
        number = apply("Fin.val", *size, Var(point.name)) if size else Var(point.name)
        offsets = {}
        for index in self._indices(body):
            match reader.symbols.spine(index):
                case _ if index == number:
                    offsets[0] = index
                case "Coe.coe", (_, Const("Nat"), base) if size and base == Var(point.name):
                    offsets[0] = index
                case "Add.add", (Const("Nat"), base, Num(int(offset))) if base == number:
                    offsets[offset] = index
        if not offsets:
            return
        offset = Num(max(offsets), NAT)
        value = apply("Sub.sub", NAT, self._place, offset) if max(offsets) else self._place
        guards = [apply("LE.le", NAT, offset, self._place)]
        if size:
            guards.append(apply("LT.lt", NAT, value, *size))
            value = apply("Fin.mk", *size, value, PROOF)
        index = offsets[max(offsets)]
        yield self._rule(body, index, guards, lambda term: reader.replace(term, point.name, value))

    def _is_known(self, term: Term) -> bool:
        return self._unknowns.isdisjoint(self._reader.facts(term).free)

    def _index(self, term: Term) -> Term | None:
        """The place of the letter that a term reads."""
        match self._reader.symbols.spine(term):
            case name, (_, whole, index, *_) if name in _AT_INDEX and whole == self._own:
                return index
            case name, (_, whole, *_) if name in _AT_START and whole == self._own:
                return Num(0, NAT)
            case "List.get", (_, whole, index) if whole == self._own:
                if self._reader.symbols.spine(index)[0] == "Fin.mk":
                    return self._reader.symbols.spine(index)[1][1]
                return apply("Fin.val", Var(self.length.name), index)
        return None

    def _fixed(self, claim: Term) -> Callable[[Term], bool]:
        """Whether a part of the claim is known, and means the same outside of the claim."""
        bound = bound_names(claim)
        return lambda part: self._is_known(part) and bound.isdisjoint(self._reader.facts(part).free)

    def _indices(self, claim: Term) -> list[Term]:
        is_fixed = self._fixed(claim)
        found = map(self._index, subterms(claim))
        return [index for index in found if index is not None and is_fixed(index)]

    def _rule(
        self, claim: Term, own_index: Term, guards: list[Term], instance: Callable[[Term], Term]
    ) -> Rule:
        """Given the guards, `own_index` is the place of the next letter."""
        symbols, is_fixed = self._reader.symbols, self._fixed(claim)
        prefix, letter = Var(self.prefix.name), Var(self.letter.name)
        within: list[Term] = []

        def replaced(term: Term) -> Term:
            name, args = symbols.spine(term)
            index = self._index(term)
            if index is not None and is_fixed(index):
                value = letter
                if index != own_index:
                    within.append(apply("LT.lt", NAT, index, self._place))
                    value = apply("List.getElem", self._element, prefix, index, PROOF)
                return apply("Option.some", self._element, value) if "?" in str(name) else value
            if name == "List.take" and args[2] == self._own and is_fixed(args[1]):
                within.append(apply("LE.le", NAT, args[1], self._place))
                return apply(name, args[0], args[1], prefix)
            return map_children(term, replaced)

        claim = self._with_letter(instance(replaced(claim)))
        guards = [*guards, *map(instance, within)]
        while isinstance(claim, Forall) and claim.binder.role == "proof":
            if not self._is_known(claim.binder.type):
                break
            guards.append(claim.binder.type)
            claim = claim.body
        return Rule(guards, claim)


def of_word(
    derivation: Derivation, variable: Binder, claim: Term, others: Sequence[Binder]
) -> Bound | None:
    reader = derivation.reader
    name, args = reader.symbols.spine(variable.type)
    lengths = lengths_of(derivation, variable, claim, others) if name == "List" else None
    if not (lengths and lengths.finite):
        return None
    whole = reader.variable(variable.name, variable.type)
    unknowns = {binder.name: binder for binder in (whole, *others)}
    letters = Letters(reader, whole, args[0], unknowns)
    unknowns[letters.letter.name] = letters.letter
    parts = []
    for guards, rule in letters.rules(reader.replace(claim, variable.name, Var(whole.name))):
        if found := derivation.within(letters.letter, reader.read(rule, True, unknowns), unknowns):
            term = python(provided, *map(delayed, (found.term, *guards)))
            parts.append(found._replace(term=term))
    if not (parts and meet(parts).finite):
        return None
    following = Lam(letters.length, Lam(letters.prefix, meet(parts).term))
    return solved(words, lengths.term, following)
