"""Running one case at each setting, and judging it."""

import random
import tempfile
from itertools import product
from pathlib import Path
from typing import NamedTuple

from nvvm_translate import TranslationError, translate
from nvvm_translate.backend import Crashed, Worker

from ..gpu.device import CudaError, launch_each
from ..references import lacking
from ..support import assemble, refusal
from . import host
from .cases import SLOT
from .interpreter import Program, Trap
from .values import edge_values

SETTINGS = (("sm_75", 3), ("sm_80", 0), ("sm_80", 3), ("sm_90", 0), ("sm_90", 3), ("sm_100", 3))
OUTPUT_SIZE = 5 * SLOT
MOST_INPUTS = 160


class Verdict(NamedTuple):
    kernels: int = 0
    runs: int = 0
    faults: tuple[str, ...] = ()


def inputs_of(case):
    """Each is a list with the bits of each operand."""
    chooser = random.Random(case.name)
    rows = list(product(*(edge_values(type.element) for type in case.operands)))
    chooser.shuffle(rows)
    numbers = lambda row: (t.number(bits) for t, bits in zip(case.operands, row, strict=True))  # noqa: E731
    rows = [row for row in rows[:20_000] if case.is_defined(*numbers(row))][:MOST_INPUTS]
    return [
        [
            type.pack([rows[(first + lane) % len(rows)][index] for lane in range(type.lanes)])
            for index, type in enumerate(case.operands)
        ]
        for first in range(len(rows))
    ]


def expected_outputs(case, inputs):
    if case.exact:
        return [_exact_output(case, operands) for operands in inputs]
    ir = translate(case.source(for_host=True))
    with Worker() as worker:
        return worker.call(host.run, ir, [b"".join(_slots(each)) for each in inputs], OUTPUT_SIZE)


def _exact_output(case, operands):
    numbers = (_shown(t, t.unpack(bits)) for t, bits in zip(case.operands, operands, strict=True))
    results = zip(*map(case.exact, *numbers, strict=True), strict=True)
    packed = (
        type.pack([type.format.bits(n) if type.format else n % (1 << type.width) for n in lanes])
        for type, lanes in zip(case.results, results, strict=True)
    )
    return b"".join(_slots(packed))


def _slots(operands):
    return [bits.to_bytes(SLOT, "little") for bits in operands]


class Interpreter:
    """A machine has settings to build for, and runs a build once for each list of arguments."""

    settings = SETTINGS

    def run(self, build, launches):
        with tempfile.TemporaryDirectory() as folder:
            assemble(build.ptx, Path(folder))
        program = Program(build.ptx)
        for arguments in launches:
            program.launch("k", *arguments)


class Gpu:
    """It loads our cubin if that is for its own chip. The driver compiles an older chip's PTX."""

    def __init__(self, sm):
        self.chip = f"sm_{sm}"
        older = [(chip, level) for chip, level in SETTINGS if _sm_of(chip) < sm]
        self.settings = [(self.chip, 0), (self.chip, 3), *older]

    def run(self, build, launches):
        code = build.emit("cubin") if build.chip == self.chip else build.ptx
        launch_each(code, "k", launches)


def _sm_of(chip):
    return int(chip.removeprefix("sm_"))


class Build:
    def __init__(self, case, chip, level):
        self.chip, self._source, self._level = chip, case.source(), level
        self.ptx = self.emit("ptx")

    def emit(self, kind):
        return translate(self._source, emit=kind, chip=self.chip, opt_level=self._level)


def judge(case, machine, settings=None):
    if case.refusal:
        refused = refusal(case.source(), emit="ptx", chip="sm_80").message
        return Verdict(faults=() if case.refusal in refused else (refused,))
    inputs = inputs_of(case)
    try:
        expected = expected_outputs(case, inputs)
    except (Crashed, TranslationError) as error:
        return Verdict(faults=(f"the host cannot run it: {error}",))
    faults, seen = [], set()
    for chip, level in settings or machine.settings:
        if _sm_of(chip) < case.least_sm:
            continue
        try:
            build = Build(case, chip, level)
            if (code := build.ptx.partition(".address_size")[2]) in seen:
                continue
            seen.add(code)
            launches = [_arguments(case, operands) for operands in inputs]
            machine.run(build, launches)
            fault = _first_difference(case, inputs, [each[-1] for each in launches], expected)
        except (TranslationError, Trap, CudaError, AssertionError) as error:
            fault = str(error).partition("\n")[0][:200]
        faults += [f"{chip} -O{level}: {fault}"] * bool(fault)
    faults += _amd_faults(case) if isinstance(machine, Interpreter) else ()
    return Verdict(len(seen), len(seen) * len(inputs), tuple(faults if inputs else ["no inputs"]))


def _arguments(case, operands):
    """The last is the buffer for the output."""
    slots = _slots(operands)
    given = slots if case.by_value else [bytearray(b"".join(slots) or SLOT)]
    return [*given, bytearray(OUTPUT_SIZE)]


def _amd_faults(case):
    """Nothing here can run AMD's code, but it must compile, and link if there is a linker."""
    if "nvvm." in case.body or "llvm.alloca" in case.body:  # its stack is in another address space
        return
    for chip, level in (("gfx942", 3), ("gfx1100", 0)):
        try:
            source = case.source().replace("nvvm.kernel", "rocdl.kernel")
            translate(
                source, emit="asm" if lacking("ld.lld-22") else "hsaco", chip=chip, opt_level=level
            )
        except TranslationError as error:
            yield f"{chip} -O{level}: {error.diagnostics[0].message[:200]}"


def _first_difference(case, inputs, outputs, expected):
    for operands, output, wanted in zip(inputs, outputs, expected, strict=True):
        for index, type in enumerate(case.results):
            ours, theirs = (
                type.unpack(int.from_bytes(each[index * SLOT :][:SLOT], "little"))
                for each in (output, wanted)
            )
            if not all(_agree(case, type, *pair) for pair in zip(ours, theirs, strict=True)):
                given = [
                    _shown(t, t.unpack(bits))
                    for t, bits in zip(case.operands, operands, strict=True)
                ]
                return f"{given} gives {_shown(type, ours)}, not {_shown(type, theirs)}"
    return None


def _shown(type, elements):
    return list(map(type.number, elements))


def _agree(case, type, ours, theirs):
    a, b = type.number(ours), type.number(theirs)
    if not type.format or a != a or b != b:
        return ours == theirs or (a != a and b != b)
    return abs(ours - theirs) <= case.ulps or (case.any_zero and a == b)
