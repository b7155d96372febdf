"""What the steps of one build share."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field

from ..backend import LLVMError, Worker
from ..diagnostics import InputError, Report
from ..lowering import LoweredModule
from ..options import Options
from ..system import System
from .compiler import Compiled, Request, run


@dataclass
class Build:
    options: Options
    lowered: LoweredModule
    system: System
    report: Report
    worker: Worker
    log: list[str] = field(default_factory=list[str])  # the lines that `--verbose` shows

    def request(self, text: str) -> Request:
        """With what every target has in common."""
        target, level = self.lowered.target, self.options.opt_level
        if level is None and target.generates_code:
            level = target.attribute.get("O", 3)
        # LLVM 22 has no feature for AMD's tensor instructions, and the PTX version is added later.
        features = tuple(f for f in target.for_ops.features if not re.match(".(ptx|tdm-insts)", f))
        emit = "asm" if target.generates_code else self.options.emit
        options = ("-enable-matrix",) * ("@llvm.matrix." in text)  # nothing else compiles those
        for_llvm = target.for_ops._replace(features=features)
        return Request(text, emit, target.triple, for_llvm, level, llvm_options=options)

    def compile(self, request: Request) -> Compiled:
        self.worker.prepare_for(request.llvm_options)
        return self.in_worker(run, request)

    def in_worker[T](self, function: Callable[..., T], *arguments: object) -> T:
        result = self.worker.call(function, *arguments)
        # LLVM only warns about a chip or a feature that it does not know, and then ignores it.
        unknown = re.search(r"'([^']*)' is not a recognized (processor|feature)", self.worker.said)
        if unknown:
            raise LLVMError(f"LLVM 22 does not know the {unknown[2]} '{unknown[1]}'")
        return result

    def error_at_symbol(self, name: str, message: str) -> InputError:
        """At the symbol's declaration, or at the op that needs it, or else at the module."""
        lowered = self.lowered
        if name in lowered.symbols:
            return InputError(lowered.symbols[name].position, message)
        if name in lowered.declared:
            return InputError(lowered.declared[name].locate(), message)
        return InputError(lowered.module.position, message)
