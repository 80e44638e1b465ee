"""Turns IR into a function that Python can call. This is the only module that loads LLVM."""

from __future__ import annotations

import ctypes
from collections.abc import Callable
from functools import cache
from threading import Lock
from typing import Any

import llvmlite.binding as llvm

from .code.ir import NotLowered

# This kind of call keeps the interpreter's lock, and raises the exception that a request left.
_ENTRY = ctypes.PYFUNCTYPE(None, ctypes.c_void_p)
_lock = Lock()


@cache
def _host() -> tuple[Any, str, str]:
    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    for name in ("PyObject_CallNoArgs", "Py_DecRef"):
        address = ctypes.cast(getattr(ctypes.pythonapi, name), ctypes.c_void_p).value
        llvm.add_symbol(name, address)
    try:
        features = llvm.get_host_cpu_features().flatten()
    except RuntimeError:
        features = ""
    return llvm.Target.from_default_triple(), llvm.get_host_cpu_name(), features


class MachineCode:
    """`run` takes the address of a workspace. The code lives as long as this object."""

    def __init__(self, module_text: str) -> None:
        with _lock:
            target, cpu, features = _host()
            if "x86.ssse3" in module_text and "+ssse3" not in features:
                raise NotLowered("a byte shuffle, which this processor lacks")
            machine = target.create_target_machine(cpu=cpu, features=features, opt=1, jit=True)
            module: Any = llvm.parse_assembly(module_text)
            module.triple, module.data_layout = machine.triple, str(machine.target_data)
            module.verify()
            _optimise(module, machine)
            self._engine = llvm.create_mcjit_compiler(module, machine)
            self._engine.finalize_object()
            self.run: Callable[[int], None] = _ENTRY(self._engine.get_function_address("kernel"))


def _optimise(module: Any, machine: Any) -> None:
    """These few passes give code as quick as LLVM's usual pipeline does, in half the time."""
    passes: Any = llvm.create_new_module_pass_manager()
    passes.add_global_dead_code_eliminate_pass()
    passes.add_sroa_pass()
    passes.add_simplify_cfg_pass()
    passes.add_instruction_combine_pass()
    passes.add_simplify_cfg_pass()
    passes.run(module, llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options()))
