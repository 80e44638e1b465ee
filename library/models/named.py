"""The models that Mathlib has names for: `DihedralGroup`, `QuaternionGroup` and `GaloisField`."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import product

from ..base import LeanType
from ..classes import CLASSES, instance, rule
from ..core.types import ProdType
from ..core.types.scalars import BOOL
from ..core.types.tiers import atom
from ..numbers.modular import ZModType
from ..registry import Matcher, inline
from ..traits import Size, Traits, declare_type
from ..values import TooLarge, Value
from .equipped import Action, Equipped
from .groups import dihedral_product
from .rings import LARGEST_FIELD, galois_field


class _Dihedral(Equipped):
    """`(False, i)` is a rotation and `(True, i)` the other kind of element."""

    def __init__(self, head: str, n: int, turns: int, twist: int, letters: tuple[str, str]) -> None:
        def inverse(a: Value) -> Value:
            turn = a[1] + twist if a[0] else -a[1]
            return a[0], turn % turns if turns else turn

        operations = {
            "mul": lambda a, b: dihedral_product(turns, a, b, twist),
            "inv": inverse,
            "one": lambda: (False, 0),
        }
        super().__init__(
            ProdType(BOOL, ZModType(turns)),
            operations,
            name=f"{head} {n}",
            show=lambda a: f"{letters[a[0]]} {atom(str(a[1]))}",
        )
        self.head, self.args = head, (n,)

    def tier(self, size: int) -> Iterable[Value]:
        return product((False, True), self.carrier.args[1].tier(size))

    def elements(self) -> Iterator[Value]:
        return self.carrier.elements() if self.finite else LeanType.elements(self)


for _head, _make, _turns, _letters in (
    ("DihedralGroup", lambda n: (n, 0), "n", ("r", "sr")),
    ("QuaternionGroup", lambda n: (2 * n, n), "(2 * n)", ("a", "xa")),
):
    declare_type(
        f"{_head} (n : ℕ)",
        lambda n, head=_head, make=_make, letters=_letters: _Dihedral(head, n, *make(n), letters),
        traits=Traits(Size.UNLESS_ZERO, inhabited=True),
    )
    instance(f"{_head} n", "Group")
    for _flag, _letter in zip((False, True), _letters, strict=True):
        inline(
            f"{_head}.{_letter} {{n : ℕ}} (i : ZMod {_turns}) : {_head} n",
            f"({_flag}, {{i}})",
            matcher=Matcher(f"{{0}}[0] == {_flag}", ("{0}[1]",)),
        )


def _galois_field(p: int, n: int) -> LeanType:
    if n > 1 and (n > LARGEST_FIELD or p**n > LARGEST_FIELD):
        raise TooLarge(f"a finite field of more than {LARGEST_FIELD} elements")
    K = galois_field(p, max(n, 1))
    if not isinstance(K, Equipped):
        return K
    # The constant polynomials come first, so the residue `r` is element number `r`.
    return K.changed(actions={("smul", ZModType(p)): Action(K.mul, CLASSES["Algebra"])})


declare_type(
    "GaloisField (p : ℕ) [Fact (Nat.Prime p)] (n : ℕ)", _galois_field, traits=Traits(Size.FINITE)
)
instance("GaloisField p n", "Field")
rule("Algebra (ZMod p) (GaloisField q n)")
