"""Writes LLVM IR as text, with structured control flow.

Every name in the output is a counter or a literal of this package: none comes from the input.
An operand is a Python `int` or `bool` when it is known at compile time, and a `Reg` otherwise.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from enum import IntEnum
from itertools import count
from typing import Any, TypeAlias, TypeVar

Result = TypeVar("Result")

WORD = "i64"
FLAG = "i1"
LANES = "<16 x i8>"
LANE_FLAGS = "<16 x i1>"

MIN_WORD = -(1 << 63)
MAX_WORD = (1 << 63) - 1

MAX_INSTRUCTIONS = 12_000
"""LLVM cannot be interrupted, and takes about a second for this many."""
TICKS = 1 << 22
"""A kernel counts a tick for each line of IR that it runs, and polls after so many."""
TICKS_PER_UNIT = 2_200
"""The discount of machine code: it runs about so many lines in one unit of work."""
WORTH_METERING = 24
"""Paying takes some lines itself, so shorter code is left to the loop around it."""


class Slot(IntEnum):
    """The words at the start of a workspace, which kernels and Python share."""

    STATUS = 0
    TICKS = 1
    ARENA_TOP = 2
    ARENA_END = 3
    STACK_END = 4
    EPOCH = 5
    MEMO = 6
    FUEL = 7
    SERVER = 8
    REQUEST = 9
    EXCHANGE = 16
    """The first of `EXCHANGE_WORDS` words that carry arguments and results."""


EXCHANGE_WORDS = 112


class Status(IntEnum):
    """Why a kernel ended early. The status of one that did not is 0."""

    GAVE_UP = 1
    """Overflow, or no room on the stack or in the arena."""
    TOO_WIDE = 2
    RAISED = 3


class NotLowered(Exception):
    """The term has no native form. The message says which part."""


class TooWide(NotLowered):
    """A `Fin n` is too large for the packed forms that this kernel uses."""


@dataclass(frozen=True, slots=True)
class Reg:
    """A value that is known only at run time. A number lies within `low` and `high`."""

    name: str
    type: str = WORD
    low: int = MIN_WORD
    high: int = MAX_WORD

    def __bool__(self) -> bool:
        raise TypeError("a register has no truth value at compile time")


Word: TypeAlias = int | Reg
Flag: TypeAlias = bool | Reg


def text(operand: Word) -> str:
    return operand.name if isinstance(operand, Reg) else str(operand).lower()


def type_of(operand: Word) -> str:
    if isinstance(operand, Reg):
        return operand.type
    if not isinstance(operand, int):
        raise NotLowered("a value that is not a number")
    return FLAG if isinstance(operand, bool) else WORD


def typed(operand: Word) -> str:
    return f"{type_of(operand)} {text(operand)}"


@dataclass(eq=False)
class Routine:
    """An LLVM function. The registers of enclosing routines that it uses become parameters."""

    name: str
    parameters: list[Reg]
    results: tuple[str, ...]
    lines: list[str] = field(default_factory=list)
    cells: list[str] = field(default_factory=list)
    callees: list[Routine] = field(default_factory=list)

    @property
    def result_type(self) -> str:
        return "{" + ", ".join(self.results) + "}"


@dataclass(frozen=True, slots=True)
class Cell:
    """A mutable variable, which LLVM turns back into registers."""

    address: str
    type: str


@dataclass(eq=False)
class Loop:
    entry: int
    """The number of the line that runs just before the loop, and can be added to."""


class Builder:
    """One module under construction. `width` is the largest `n` at which `Fin n` is packed."""

    def __init__(self, width: int, has_byte_shuffle: bool) -> None:
        self.width = width
        self.has_byte_shuffle = has_byte_shuffle
        self.in_lanes = False
        """Whether sixteen cases run side by side, so that no branch can be taken."""
        self.allocations = 0
        self.depth = 0
        """How many loops and routines enclose the code being emitted."""
        self.outermost = 0
        """The depth of a whole case. Only there may a search without bounds give up the kernel."""
        self.loops: tuple[Loop, ...] = ()
        """The open loops of this routine, outermost first."""
        self.kept: list[tuple[Loop, Cell]] = []
        """Cells with an address below which the arena stays in use for as long as a loop runs."""
        self.routine = Routine("@kernel", [], ())
        self.shared: dict[Hashable, Any] = {}
        """What is emitted once per module, by a key of its user's choice."""
        self._routines = [self.routine]
        self._header: dict[str, None] = {}
        self._types: dict[str, str] = {}
        self._known: dict[str, str] = {}
        self._numbers = count()
        self._size = 0
        self._paid_lines = 0

    # Instructions

    def line(self, instruction: str) -> None:
        self._size += 1
        if self._size > MAX_INSTRUCTIONS:
            raise NotLowered("too much code")
        self.routine.lines.append(instruction)

    def register(self, type: str) -> Reg:
        name = f"%r{next(self._numbers)}"
        self._types[name] = type
        return Reg(name, type)

    def effect(self, type: str, instruction: str) -> Reg:
        """An instruction that must run each time, because it reads or writes memory."""
        result = self.register(type)
        self.line(f"{result.name} = {instruction}")
        return result

    def pure(self, type: str, instruction: str, low: int = MIN_WORD, high: int = MAX_WORD) -> Reg:
        """An instruction that is left out where an equal one has certainly run."""
        name = self._known.get(instruction)
        if name is None:
            name = self._known[instruction] = self.effect(type, instruction).name
        return Reg(name, type, low, high)

    def op(self, name: str, x: Word, y: Word, low: int = MIN_WORD, high: int = MAX_WORD) -> Reg:
        """A binary instruction, which wraps around."""
        return self.pure(type_of(x), f"{name} {typed(x)}, {text(y)}", low, high)

    def test(self, relation: str, x: Word, y: Word) -> Reg:
        type = LANE_FLAGS if type_of(x) == LANES else FLAG
        return self.pure(type, f"icmp {relation} {typed(x)}, {text(y)}")

    def convert(self, how: str, x: Word, type: str) -> Reg:
        return self.pure(type, f"{how} {typed(x)} to {type}")

    def intrinsic(self, name: str, type: str, *operands: Word) -> Reg:
        self.declare(f"declare {type} @llvm.{name}({', '.join(map(type_of, operands))})")
        return self.pure(type, f"call {type} @llvm.{name}({', '.join(map(typed, operands))})")

    def declare(self, declaration: str) -> None:
        self._header[declaration] = None

    # Memory. An address is a word.

    def cell(self, initial: Word) -> Cell:
        cell = self.empty_cell(type_of(initial))
        self.set(cell, initial)
        return cell

    def cell_before(self, loop: Loop, initial: Word) -> Cell:
        """A cell that gets a constant each time that an open loop starts."""
        cell = self.empty_cell(type_of(initial))
        self.routine.lines[loop.entry] += f" store {typed(initial)}, ptr {cell.address}"
        return cell

    def empty_cell(self, type: str) -> Cell:
        address = self.register("ptr").name
        self.routine.cells.append(f"{address} = alloca {type}")
        return Cell(address, type)

    def get(self, cell: Cell, low: int = MIN_WORD, high: int = MAX_WORD) -> Reg:
        loaded = self.effect(cell.type, f"load {cell.type}, ptr {cell.address}")
        return Reg(loaded.name, cell.type, low, high)

    def set(self, cell: Cell, value: Word) -> None:
        self.line(f"store {cell.type} {text(value)}, ptr {cell.address}")

    def _pointer(self, base: Word | None, index: Word) -> str:
        start = "%shared" if base is None else self.convert("inttoptr", base, "ptr").name
        return self.pure("ptr", f"getelementptr i64, ptr {start}, i64 {text(index)}").name

    def load(self, base: Word | None, index: Word, type: str = WORD) -> Reg:
        """What is `index` words past an address, or past the start of the workspace."""
        index = index if isinstance(index, Reg) else int(index)
        return self.effect(type, f"load {type}, ptr {self._pointer(base, index)}, align 8")

    def store(self, base: Word | None, index: Word, value: Word) -> None:
        index = index if isinstance(index, Reg) else int(index)
        self.line(f"store {typed(value)}, ptr {self._pointer(base, index)}, align 8")

    def constant_table(self, name: str, words: Callable[[], Sequence[int]], index: Word) -> Reg:
        """One entry of a read-only table. The caller keeps `index` within it."""
        if name not in self.shared:
            self.shared[name] = entries = ", ".join(f"i64 {word}" for word in words())
            size = entries.count(",") + 1
            self.declare(f"@{name} = private constant [{size} x i64] [{entries}]")
        address = self.pure("ptr", f"getelementptr i64, ptr @{name}, {typed(index)}")
        return self.pure(WORD, f"load i64, ptr {address.name}")

    # Control

    def _label(self) -> str:
        return f"b{next(self._numbers)}"

    def jump(self, label: str) -> None:
        """Leaves for a label. What is emitted next cannot be reached."""
        self.line(f"br label %{label}")
        self.line(f"{self._label()}:")

    def jump_if(self, flag: Flag, label: str) -> None:
        if flag is not False:
            after = self._label()
            self.line(f"br i1 {text(flag)}, label %{label}, label %{after}")
            self.line(f"{after}:")

    def jump_unless(self, flag: Flag, label: str) -> None:
        if flag is not True:
            after = self._label()
            self.line(f"br i1 {text(flag)}, label %{after}, label %{label}")
            self.line(f"{after}:")

    def require(self, flag: Flag, otherwise: Status = Status.GAVE_UP) -> None:
        """Ends the kernel with that status unless the flag is set."""
        if type_of(flag) != FLAG:
            raise NotLowered("a check that differs between lanes")
        key = f"require {text(flag)}"
        if flag is not True and key not in self._known:
            self._known[key] = after = self._label()
            self.line(f"br i1 {text(flag)}, label %{after}, label %{otherwise.name}, !prof !0")
            self.line(f"{after}:")

    @contextmanager
    def block(self) -> Iterator[str]:
        """Gives the label of its end. Registers made inside must not be used after it."""
        if self.in_lanes:
            raise NotLowered("a branch within lanes")
        known, end = self._known, self._label()
        self._known = dict(known)
        try:
            yield end
        finally:
            self._known = known
        self.line(f"br label %{end}")
        self.line(f"{end}:")

    @contextmanager
    def when(self, flag: Flag) -> Iterator[None]:
        with self.block() as end:
            self.jump_unless(flag, end)
            yield

    def mark(self) -> str:
        """A label at this point, to jump back to."""
        label = self._label()
        self.line(f"br label %{label}")
        self.line(f"{label}:")
        return label

    @contextmanager
    def loop(self, cost: int = 1) -> Iterator[str]:
        """Repeats its body until that jumps to the label.

        Each round pays for its lines `cost` times. With 0, the loop around it pays for them.
        """
        first, paid = len(self.routine.lines), self._paid_lines
        with self.block() as end:
            self.loops += (Loop(len(self.routine.lines)),)
            self.line("")
            start = self.mark()
            self.depth += 1
            try:
                yield end
            finally:
                self.loops = self.loops[:-1]
                self.depth -= 1
            own = len(self.routine.lines) - first - (self._paid_lines - paid)
            self._paid_lines += own * bool(cost)
            self.spend(cost * max(own, 1))
            self.jump(start)

    @contextmanager
    def metered(self) -> Iterator[None]:
        """Code that is often skipped. If it is long, it pays for itself whenever it has run."""
        first, paid = len(self.routine.lines), self._paid_lines
        yield
        own = len(self.routine.lines) - first - (self._paid_lines - paid)
        if own > WORTH_METERING:
            self.spend(own)
            self._paid_lines = paid + len(self.routine.lines) - first

    def surcharge(self, lines: int) -> None:
        """Counts a slow instruction as so many more lines."""
        self._paid_lines -= lines

    def spend(self, ticks: Word) -> None:
        """Counts work done, and now and then lets Python spend it and look at signals."""
        if ticks == 0:
            return
        left = self.op("sub", self.load(None, Slot.TICKS), ticks)
        self.store(None, Slot.TICKS, left)
        with self.block() as end:
            poll = self._label()
            self.line(
                f"br {typed(self.test('sge', left, 0))}, label %{end}, label %{poll}, !prof !0"
            )
            self.line(f"{poll}:")
            self.ask(0)

    def stack_pointer(self) -> Reg:
        self.declare("declare ptr @llvm.stacksave.p0()")
        return self.convert("ptrtoint", self.effect("ptr", "call ptr @llvm.stacksave.p0()"), WORD)

    def ask(self, request: int) -> None:
        """Has Python serve a request, by its number. Number 0 only polls."""
        self.require(self.effect(FLAG, f"call i1 @ask(ptr %shared, i64 {request})"), Status.RAISED)

    def attempt(self, emit: Callable[[], Result]) -> Result | None:
        """The result of `emit`, or None, with its code taken back, if it cannot be lowered."""
        routine, length, known = self.routine, len(self.routine.lines), dict(self._known)
        size, paid = self._size, self._paid_lines
        try:
            return emit()
        except NotLowered:
            del routine.lines[length:]
            self._known, self._paid_lines = known, paid
            # A failed attempt counts for a little, so that nested attempts end.
            self._size = size + (self._size - size) // 4 + 1
            if self._size > MAX_INSTRUCTIONS:
                raise
            return None

    # Routines

    def new_routine(self, parameters: Sequence[str], results: Sequence[str]) -> Routine:
        name = f"@f{next(self._numbers)}"
        return Routine(name, [self.register(type) for type in parameters], tuple(results))

    @contextmanager
    def inside(self, routine: Routine) -> Iterator[None]:
        """Emits a routine's body, which ends with `finish`."""
        outer, paid = (self.routine, self._known, self.in_lanes, self.loops), self._paid_lines
        self.routine, self._known, self.in_lanes, self.loops = routine, {}, False, ()
        self.depth += 1
        try:
            yield
            self._routines.append(routine)
        finally:
            self.routine, self._known, self.in_lanes, self.loops = outer
            self._paid_lines = paid
            self.depth -= 1

    def finish(self, results: Sequence[Word]) -> None:
        type = self.routine.result_type
        whole = "zeroinitializer"
        for index, result in enumerate(results):
            whole = self.effect(type, f"insertvalue {type} {whole}, {typed(result)}, {index}").name
        self.line(f"ret {type} {whole}")

    def call(self, routine: Routine, arguments: Sequence[Word]) -> list[Reg]:
        if self.in_lanes:
            raise NotLowered("a call within lanes")
        self.routine.callees.append(routine)
        listed = "".join(f", {typed(argument)}" for argument in arguments)
        type = routine.result_type
        whole = self.effect(
            type, f"call {type} {routine.name}(ptr %shared{listed}«{routine.name}»)"
        )
        after = self._label()
        fine = self.test("eq", self.load(None, Slot.STATUS), 0)
        self.line(f"br {typed(fine)}, label %{after}, label %failed, !prof !0")
        self.line(f"{after}:")
        return [
            self.pure(part, f"extractvalue {typed(whole)}, {index}")
            for index, part in enumerate(routine.results)
        ]

    def helper(self, body: Callable[..., Word], *arguments: Word) -> Reg:
        """Calls a routine from words to a word, whose body is emitted once per module."""
        if self.in_lanes:
            raise NotLowered("a call within lanes")
        if body not in self.shared:
            routine = self.new_routine([WORD] * len(arguments), [WORD])
            with self.inside(routine):
                self.finish([body(self, *routine.parameters)])
            self.shared[body] = routine
        return self.call(self.shared[body], arguments)[0]

    # The module

    def module(self) -> str:
        captured = self._captured()
        extra = {
            routine.name: "".join(f", {self._types[name]} {name}" for name in sorted(names))
            for routine, names in captured.items()
        }
        parts = [_PREAMBLE, *self._header]
        for routine in self._routines:
            own = "".join(f", {typed(parameter)}" for parameter in routine.parameters)
            linkage = "" if routine is self._routines[0] else "internal "
            parts.append(
                f"define {linkage}{routine.result_type} {routine.name}"
                f"(ptr %shared{own}{extra[routine.name]}) nounwind {{"
            )
            parts += routine.cells + routine.lines
            for status in (Status.GAVE_UP, Status.TOO_WIDE, Status.RAISED):
                parts.append(f"{status.name}: store i64 {status:d}, ptr %shared br label %failed")
            parts.append(f"failed: ret {routine.result_type} zeroinitializer }}")
        return re.sub("«(.*?)»", lambda call: extra[call[1]], "\n".join(parts))

    def _captured(self) -> dict[Routine, set[str]]:
        """For each routine, the registers that it or its callees use and that it does not make."""
        made: dict[Routine, set[str]] = {}
        captured: dict[Routine, set[str]] = {}
        for routine in self._routines:
            code = "\n".join(routine.cells + routine.lines)
            made[routine] = {*re.findall(r"(%r\d+) =", code), *(p.name for p in routine.parameters)}
            captured[routine] = set(re.findall(r"%r\d+", code)) - made[routine]
        changed = True
        while changed:
            changed = False
            for routine, names in captured.items():
                for callee in routine.callees:
                    if f"«{callee.name}»" in "".join(routine.lines):
                        missing = captured[callee] - made[routine] - names
                        names |= missing
                        changed = changed or bool(missing)
        return captured


_PREAMBLE = f"""
!0 = !{{!"branch_weights", i32 2000, i32 1}}
declare ptr @PyObject_CallNoArgs(ptr)
declare void @Py_DecRef(ptr)
define internal i1 @ask(ptr %shared, i64 %request) noinline cold nounwind {{
  %request.at = getelementptr i64, ptr %shared, i64 {Slot.REQUEST:d}
  store i64 %request, ptr %request.at
  %server.at = getelementptr i64, ptr %shared, i64 {Slot.SERVER:d}
  %server = load ptr, ptr %server.at
  %reply = call ptr @PyObject_CallNoArgs(ptr %server)
  call void @Py_DecRef(ptr %reply)
  %ticks.at = getelementptr i64, ptr %shared, i64 {Slot.TICKS:d}
  store i64 {TICKS}, ptr %ticks.at
  %served = icmp ne ptr %reply, null
  ret i1 %served
}}
"""
