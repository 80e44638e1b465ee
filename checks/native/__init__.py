"""Costly loops as machine code. Importing this is cheap: LLVM is loaded for the first kernel."""

from .sites import Accelerator

__all__ = ["Accelerator"]
