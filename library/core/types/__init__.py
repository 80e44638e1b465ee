"""The run-time types of Lean core. Each module also declares its types' names and instances."""

from .. import hierarchy
from .data import DataType
from .functions import DependentFunctionType, FunctionType
from .numbers import INT, NAT, RAT, FinType
from .products import ProdType, SigmaType, SubtypeType, SumType
from .scalars import BOOL, CHAR, EMPTY, ORDERING, PROP, UNIT, ProofType
from .sequences import STRING, ArrayType, ListType, OptionType

__all__ = [
    "BOOL",
    "CHAR",
    "EMPTY",
    "INT",
    "NAT",
    "ORDERING",
    "PROP",
    "RAT",
    "STRING",
    "UNIT",
    "ArrayType",
    "DataType",
    "DependentFunctionType",
    "FinType",
    "FunctionType",
    "ListType",
    "OptionType",
    "ProdType",
    "ProofType",
    "SigmaType",
    "SubtypeType",
    "SumType",
    "hierarchy",
]
