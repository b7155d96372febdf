"""LLVM IR as the newest LLVM reads it, which is with its intrinsics upgraded."""

import re
import subprocess
import tempfile
from pathlib import Path

from nvvm_translate.backend.passes import parse
from nvvm_translate.targets import DATA_LAYOUTS

from ..references import newest_lld
from .instructions import instructions
from .modules import in_llvm_22_spelling


def instructions_in_newest(irs):
    """The instructions of each module's `@case`, or a line that says why they were not read."""
    if not irs:
        return []
    printed = read_by_newest(*(ir.replace("@case(", f"@case{i}(") for i, ir in enumerate(irs)))
    if functions := dict(re.findall(r"(?ms)^define [^\n]*@case(\d+)(\(.*?^})", printed)):
        definitions = "\n".join(re.findall(r"(?m)^(?:attributes #|!)\d+ = .*", printed))
        texts = (f"define @case{functions[str(i)]}\n{definitions}" for i in range(len(irs)))
        return list(map(instructions, texts))
    if len(irs) == 1:
        return [[f"the newest LLVM cannot read it: {printed[:300]}"]]
    half = len(irs) // 2
    return instructions_in_newest(irs[:half]) + instructions_in_newest(irs[half:])


def read_by_newest(*irs, verifies=True):
    """What it prints of these modules once it has linked them, or its complaint."""
    options = ["--lto-newpm-passes=print", "-mllvm", "-stop-before=nvptx-isel"]
    try:
        return run_newest(irs, *options, *["--disable-verify"] * (not verifies))[1]
    except RuntimeError as error:  # it is no LLVM IR at all
        return str(error)


def run_newest(irs, *options, triple="nvptx64-nvidia-cuda"):
    """The assembly that its back end writes, and what it says. `-plugin-opt=mcpu=` names a chip."""
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder, f"{index}.bc") for index in range(len(irs))]
        for ir, path in zip(irs, paths, strict=True):
            path.write_bytes(_as_bitcode(ir, triple))
        command = [newest_lld(), "-flavor", "gnu", "-r", *paths, "-o", "out", "--lto-emit-asm"]
        command += ["-mllvm", "-disable-symbolication", *options]
        run = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")
        return "".join(path.read_text() for path in Path(folder).glob("out*")), run.stderr


def _as_bitcode(ir, triple):
    """LLVM 22 writes it, and must take intrinsics that it does not know for plain functions."""
    ir = in_llvm_22_spelling(ir).replace("@llvm.", "@Llvm.")
    ir = re.sub(r"(?m)^(declare .*\)) #\d+$|^target .*", r"\1", ir).replace(" immarg", "")
    layout = DATA_LAYOUTS[triple.partition("-")[0]]
    module = parse(f'target triple = "{triple}"\ntarget datalayout = "{layout}"\n{ir}')
    return module.as_bitcode().replace(b"Llvm.", b"llvm.")
