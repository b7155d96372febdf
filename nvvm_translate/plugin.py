"""What `xdsl-opt` gains: the `nvvm` and `rocdl` dialects, `-f nvvm` and `-t nvvm-llvm`.

xDSL imports this module whenever it lists its plugins, so the rest waits until it is used.
"""

import sys
from dataclasses import dataclass
from functools import partial
from typing import IO

from xdsl.context import Context
from xdsl.dialects.builtin import ModuleOp
from xdsl.universe import Universe
from xdsl.utils.exceptions import VerifyException
from xdsl.utils.frontend import Frontend
from xdsl.utils.target import Target

from xdsl_nvvm.registry import load_dialect

from .diagnostics import TranslationError


@dataclass(frozen=True)
class NVVMFrontend(Frontend):
    """Reads kernels as MLIR prints them, into this package's `llvm` and `nvvm` ops."""

    name = "nvvm"

    def parse(self, ctx: Context, input: IO[bytes], input_name: str) -> ModuleOp:
        from .api import parse, translate

        try:
            text = input.read()
            module = parse(text, filename=input_name)
            try:
                module.verify()
            except VerifyException:
                translate(text, filename=input_name)  # which says where, as xDSL cannot
            return module
        except TranslationError as error:
            sys.exit(str(error))


@dataclass(frozen=True)
class LLVMTarget(Target):
    """Writes LLVM IR. `-t 'nvvm-llvm{chip=sm_90a}'` checks each op against the chip."""

    name = "nvvm-llvm"
    chip: str = ""

    def emit(self, ctx: Context, module: ModuleOp, output: IO[str]) -> None:
        from .api import translate

        try:
            output.write(translate(module, chip=self.chip))
        except (TranslationError, ValueError) as error:
            sys.exit(str(error))


UNIVERSE = Universe(
    all_dialects={name: partial(load_dialect, name) for name in ("nvvm", "rocdl")},
    all_frontends={NVVMFrontend.name: lambda: NVVMFrontend},
    all_targets={LLVMTarget.name: lambda: LLVMTarget},
)
