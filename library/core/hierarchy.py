"""The classes of Lean core and Mathlib, and the instances that hold for every type.

A module that declares instances imports this one first.
"""

from __future__ import annotations

from ..classes import coercion, declare_class, rule
from ..registry import internal

# Each entry is a class, and after a colon the classes that it extends or implies.
_OPERATIONS = """
Zero; One; Add; Sub; Mul; Div; Mod; Neg; Inv; Dvd; LE; LT; Max; Min; Top; Bot; Append; AndOp; OrOp
XorOp; Complement; Compl; HasCompl: Compl; Union; Inter; SDiff; HasSubset; HasSSubset; Ord; HImp
EmptyCollection; SupSet; InfSet; NatPow; OfScientific; Numerals: Zero One
NatCast; IntCast; RatCast; Abs; Norm; Dist; Hashable; ToString; Repr
"""

_ALGEBRA = """
CommMagma: Mul; AddCommMagma: Add; Semigroup: Mul Dvd; AddSemigroup: Add
CommSemigroup: Semigroup CommMagma; AddCommSemigroup: AddSemigroup AddCommMagma
MulOneClass: Mul One; AddZeroClass: Add Zero; MulZeroClass: Mul Zero; Distrib: Add Mul
Monoid: Semigroup MulOneClass NatPow; AddMonoid: AddSemigroup AddZeroClass
CommMonoid: Monoid CommSemigroup; AddCommMonoid: AddMonoid AddCommSemigroup
LeftCancelSemigroup: Semigroup IsLeftCancelMul; RightCancelSemigroup: Semigroup IsRightCancelMul
AddLeftCancelSemigroup: AddSemigroup IsLeftCancelAdd
AddRightCancelSemigroup: AddSemigroup IsRightCancelAdd
LeftCancelMonoid: Monoid LeftCancelSemigroup; RightCancelMonoid: Monoid RightCancelSemigroup
AddLeftCancelMonoid: AddMonoid AddLeftCancelSemigroup
AddRightCancelMonoid: AddMonoid AddRightCancelSemigroup
CancelMonoid: LeftCancelMonoid RightCancelMonoid IsCancelMul
CancelCommMonoid: CancelMonoid CommMonoid
AddCancelMonoid: AddLeftCancelMonoid AddRightCancelMonoid IsCancelAdd
AddCancelCommMonoid: AddCancelMonoid AddCommMonoid
InvolutiveNeg: Neg; InvolutiveInv: Inv; DivInvMonoid: Monoid Inv Div
SubNegMonoid: AddMonoid Neg Sub; DivisionMonoid: DivInvMonoid InvolutiveInv
SubtractionMonoid: SubNegMonoid InvolutiveNeg; DivisionCommMonoid: DivisionMonoid CommMonoid
SubtractionCommMonoid: SubtractionMonoid AddCommMonoid
Group: DivisionMonoid CancelMonoid; AddGroup: SubtractionMonoid AddCancelMonoid
CommGroup: Group DivisionCommMonoid CancelCommMonoid
AddCommGroup: AddGroup SubtractionCommMonoid AddCancelCommMonoid
MulZeroOneClass: MulOneClass MulZeroClass; SemigroupWithZero: Semigroup MulZeroClass
MonoidWithZero: Monoid MulZeroOneClass SemigroupWithZero
CommMonoidWithZero: MonoidWithZero CommMonoid
CancelCommMonoidWithZero: CommMonoidWithZero IsCancelMulZero
GroupWithZero: MonoidWithZero DivisionMonoid IsCancelMulZero
CommGroupWithZero: GroupWithZero CancelCommMonoidWithZero DivisionCommMonoid
AddMonoidWithOne: AddMonoid NatCast Numerals; AddCommMonoidWithOne: AddMonoidWithOne AddCommMonoid
AddGroupWithOne: AddMonoidWithOne AddGroup IntCast
AddCommGroupWithOne: AddGroupWithOne AddCommGroup AddCommMonoidWithOne
NonUnitalNonAssocSemiring: AddCommMonoid Distrib MulZeroClass
NonUnitalSemiring: NonUnitalNonAssocSemiring SemigroupWithZero
NonUnitalCommSemiring: NonUnitalSemiring CommSemigroup
NonAssocSemiring: NonUnitalNonAssocSemiring MulZeroOneClass AddCommMonoidWithOne
Semiring: NonUnitalSemiring NonAssocSemiring MonoidWithZero
CommSemiring: Semiring CommMonoidWithZero NonUnitalCommSemiring
NonUnitalNonAssocRing: NonUnitalNonAssocSemiring AddCommGroup
NonUnitalRing: NonUnitalNonAssocRing NonUnitalSemiring
NonAssocRing: NonUnitalNonAssocRing NonAssocSemiring AddCommGroupWithOne
NonUnitalCommRing: NonUnitalRing NonUnitalCommSemiring
Ring: Semiring NonUnitalRing NonAssocRing; CommRing: Ring CommSemiring NonUnitalCommRing
EuclideanDomain: CommRing Div Mod IsDomain CancelCommMonoidWithZero; GCDMonoid
NormalizedGCDMonoid: GCDMonoid
DivisionSemiring: Semiring GroupWithZero IsDomain
DivisionRing: Ring DivisionSemiring RatCast OfScientific
Semifield: CommSemiring DivisionSemiring CommGroupWithZero
Field: DivisionRing Semifield EuclideanDomain
"""

_ORDERS = """
Preorder: LE LT Std.IsPreorder Std.LawfulOrderLT; PartialOrder: Preorder Std.IsPartialOrder
SemilatticeSup: PartialOrder Max Std.LawfulOrderSup
SemilatticeInf: PartialOrder Min Std.LawfulOrderInf
Lattice: SemilatticeSup SemilatticeInf; DistribLattice: Lattice
OrderBot: LE Bot; OrderTop: LE Top; BoundedOrder: OrderBot OrderTop
LinearOrder: DistribLattice Ord Std.IsLinearOrder Std.LawfulOrderMax Std.LawfulOrderMin \
    Std.LawfulOrderLeftLeaningMax Std.LawfulOrderLeftLeaningMin Std.LawfulOrderOrd Std.TransOrd \
    Std.LawfulEqOrd Std.LawfulBEqOrd Std.LawfulOrderBEq
GeneralizedBooleanAlgebra: DistribLattice OrderBot SDiff
BooleanAlgebra: GeneralizedBooleanAlgebra BoundedOrder HasCompl HImp
ConditionallyCompleteLattice: Lattice SupSet InfSet
ConditionallyCompleteLinearOrder: ConditionallyCompleteLattice LinearOrder
ConditionallyCompleteLinearOrderBot: ConditionallyCompleteLinearOrder OrderBot
CompleteLattice: ConditionallyCompleteLattice BoundedOrder
CompleteLinearOrder: CompleteLattice ConditionallyCompleteLinearOrderBot
CompleteBooleanAlgebra: CompleteLattice BooleanAlgebra
LocallyFiniteOrder; LocallyFiniteOrderBot; LocallyFiniteOrderTop; SuccOrder; PredOrder
FloorSemiring; FloorRing: FloorSemiring
OrderedAddCommMonoid: AddCommMonoid PartialOrder IsOrderedAddMonoid
OrderedAddCommGroup: OrderedAddCommMonoid AddCommGroup IsOrderedCancelAddMonoid
LinearOrderedAddCommGroup: OrderedAddCommGroup LinearOrder
OrderedSemiring: Semiring OrderedAddCommMonoid IsOrderedRing
OrderedRing: OrderedSemiring Ring OrderedAddCommGroup
LinearOrderedSemiring: OrderedSemiring LinearOrder IsStrictOrderedRing
LinearOrderedRing: LinearOrderedSemiring OrderedRing LinearOrderedAddCommGroup
LinearOrderedCommRing: LinearOrderedRing CommRing; LinearOrderedField: LinearOrderedCommRing Field
"""

_LAWS = """
IsLeftCancelMul; IsRightCancelMul; IsCancelMul: IsLeftCancelMul IsRightCancelMul
IsLeftCancelAdd; IsRightCancelAdd; IsCancelAdd: IsLeftCancelAdd IsRightCancelAdd
NoZeroDivisors; IsCancelMulZero: NoZeroDivisors; IsDomain: IsCancelMulZero; CharZero
UniqueFactorizationMonoid; IsPrincipalIdealRing; Countable; Archimedean; DenselyOrdered
NoMaxOrder; NoMinOrder; WellFoundedLT; WellFoundedGT; OrderedSub; ExistsAddOfLE; ZeroLEOneClass
AddLeftMono; AddRightMono; AddLeftStrictMono; AddRightStrictMono; MulLeftMono; MulRightMono
MulLeftStrictMono; MulRightStrictMono; ExistsMulOfLE; CanonicallyOrderedMul: ExistsMulOfLE
PosMulMono; MulPosMono; PosMulStrictMono; MulPosStrictMono; CanonicallyOrderedAdd: ExistsAddOfLE
IsOrderedAddMonoid: AddLeftMono AddRightMono; IsOrderedMonoid: MulLeftMono MulRightMono
IsOrderedCancelAddMonoid: IsOrderedAddMonoid AddLeftStrictMono AddRightStrictMono IsCancelAdd
IsOrderedCancelMonoid: IsOrderedMonoid MulLeftStrictMono MulRightStrictMono IsCancelMul
IsOrderedRing: IsOrderedAddMonoid ZeroLEOneClass PosMulMono MulPosMono
IsStrictOrderedRing: IsOrderedRing IsOrderedCancelAddMonoid PosMulStrictMono MulPosStrictMono \
    CharZero NoMaxOrder
Std.IsPreorder; Std.IsPartialOrder: Std.IsPreorder; Std.IsLinearPreorder: Std.IsPreorder
Std.IsLinearOrder: Std.IsPartialOrder Std.IsLinearPreorder; Std.LawfulOrderLT; Std.LawfulOrderBEq
Std.LawfulOrderSup; Std.LawfulOrderInf; Std.MaxEqOr; Std.MinEqOr
Std.LawfulOrderMax: Std.LawfulOrderSup Std.MaxEqOr
Std.LawfulOrderMin: Std.LawfulOrderInf Std.MinEqOr
Std.LawfulOrderLeftLeaningMax; Std.LawfulOrderLeftLeaningMin; Std.LawfulOrderOrd; Std.ReflOrd
Std.OrientedOrd: Std.ReflOrd; Std.TransOrd: Std.OrientedOrd; Std.LawfulEqOrd; Std.LawfulBEqOrd
"""

_OF_TWO_TYPES = """
HPow; Pow: HPow; HSMul; SMul: HSMul; MulAction: SMul; SMulZeroClass: SMul
DistribSMul: SMulZeroClass; SMulWithZero: SMulZeroClass; MulActionWithZero: MulAction SMulWithZero
DistribMulAction: MulAction DistribSMul; MulDistribMulAction: MulAction
MulSemiringAction: DistribMulAction MulDistribMulAction; Module: DistribMulAction MulActionWithZero
Algebra: Module; HVAdd; VAdd: HVAdd; AddAction: VAdd
HShiftLeft; HShiftRight; Membership; Insert; Singleton
"""


def _declare(table: str, sort: str = "Type", arity: int = 1) -> frozenset[str]:
    """Declares the classes of a table, and gives their names."""
    names: set[str] = set()
    for entry in filter(str.strip, table.replace("\n", ";").split(";")):
        name, _, extends = entry.partition(":")
        declare_class(name.strip(), extends, sort=sort, arity=arity)
        names.add(name.strip())
    return frozenset(names)


PROPOSITIONS = _declare(_LAWS, sort="Prop")
"""The classes of the tables that are laws alone, and so can be false of a type."""
_declare(_OPERATIONS + _ALGEBRA + _ORDERS)
_declare(_OF_TWO_TYPES, arity=2)

# `[Operations α]` in a signature says that the meaning uses whatever arithmetic or order `α` has.
# Every type has it, but it lets the elaborator decline where a user's instance replaces those.
declare_class("Operations")
rule("Operations α")

rule("Countable α", given="Finite α")
rule("Abs α", given="AddGroup α, Lattice α")
rule("Pow α Nat", given="NatPow α")
rule("Pow α Int", given="DivInvMonoid α")
rule("SMul α α", given="Mul α")
rule("SMul Nat α", given="AddMonoid α")
rule("SMul Int α", given="SubNegMonoid α")
rule("SMul Rat α", given="DivisionRing α")
rule("MulAction α α", given="Monoid α")
rule("MulActionWithZero α α", given="MonoidWithZero α")
rule("VAdd α α", given="Add α")
rule("AddAction α α", given="AddMonoid α")
rule("Module α α", given="Semiring α")
rule("Module Nat α", given="AddCommMonoid α")
rule("Module Int α", given="AddCommGroup α")
rule("Algebra α α", given="CommSemiring α")

coercion("Nat", "α", given="NatCast α")
coercion("Int", "α", given="IntCast α")
coercion("Rat", "α", given="RatCast α")

internal("Numerals", "Abs", "Operations")
