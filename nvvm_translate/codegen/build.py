"""The order of the steps. Those that LLVM may abort in run in a worker."""

import re

from ..backend import Crashed, KeptWorker, LLVMError
from ..diagnostics import InputError, Report
from ..lowering import LoweredModule
from ..lowering.llvm_errors import explain
from ..options import Options
from ..system import System
from . import amdgpu, compiler, nvptx
from .checks import check_module
from .context import Build
from .libraries import read_libraries

_BUILDERS = {"nvvm": nvptx.build, "rocdl": amdgpu.build}


def build_output(
    options: Options, lowered: LoweredModule, text: str, system: System, report: Report
) -> tuple[str | bytes, str]:
    """The output, and what `--verbose` shows. `text` is the module as LLVM prints it."""
    check_module(options, lowered, report)
    if report.errors:
        return "", ""
    with KeptWorker.or_new_one() as worker:
        build = Build(options, lowered, system, report, worker)
        try:
            if libraries := read_libraries(build):
                text = build.in_worker(compiler.link_libraries, text, libraries)
            if options.generates_code:
                output = _BUILDERS[lowered.target.vendor](build, text)
            else:
                output = build.compile(build.request(text)).output
        except Crashed as crash:
            raise _explain(_from_last_words(str(crash)), lowered) from None
        except LLVMError as error:
            raise _explain(error, lowered) from None
    return output, "".join(f"{line}\n" for line in build.log)


def _from_last_words(said: str) -> LLVMError:
    """From what LLVM wrote as it died."""
    named = re.findall(r"(?:[Ii]n function:? '?|intrinsic %)([\w$.-]+)", said)
    lines = [line for line in said.split("\n") if re.search("(?i)error", line)] or [said.strip()]
    message = re.sub(r"^.*?(LLVM ERROR|error): (<unknown>:0:0: )?", "", lines[0])
    message = re.sub(r"\b0x[0-9a-f]{6,}: ", "", message)  # addresses differ from run to run
    if re.search("UNREACHABLE|Assertion", said):  # which says nothing that a user could act on
        message = ""
    return LLVMError(message or "its code generator crashed", symbols=[f"@{n}" for n in named])


def _explain(error: LLVMError, lowered: LoweredModule) -> InputError:
    # LLVM names an operation that it cannot compile much as it names the intrinsic.
    lacking = re.search(r"(?:libcall available for|Cannot select: .* =) f?(\w+)", error.message)
    for name, (_, locate) in lowered.declared.items():
        if lacking and name.startswith(f"llvm.{lacking[1]}."):
            return InputError(locate(), f"LLVM 22 cannot compile '{name}' for this chip")
    return explain(error, lowered, "LLVM cannot compile this")
