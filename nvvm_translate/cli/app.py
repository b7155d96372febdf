"""The options, and the exit status: 0 done, 1 the input is wrong, 2 the command line is wrong."""

import sys
from contextlib import suppress
from functools import cache
from typing import Annotated, Any, Literal

import typer

from .. import __version__
from ..system import STREAM, System
from .command import QuickCommand
from .messages import report_failure

SPLIT_MARKER = "// -----"
_EXAMPLES = """Examples:

\b
  nvvm-translate in.mlir -o out.ll
  nvvm-translate in.mlir | llc -mcpu=sm_90a
  nvvm-translate in.mlir --emit ptx --chip sm_90a -o out.ptx
  nvvm-translate *.mlir --output-dir build
"""

_RENAMED_WITH_VALUE = {"-o": "--output", "--split-input-file": "--split-marker"}
_RESPELLED = {
    "--split-input-file=": "--split-input-file",
    "--verify-diagnostics=all": "--verify-diagnostics",
    "--verify-diagnostics=only-expected": "--only-expected",
}
# These only change how upstream runs or shows things, so they are dropped.
_DISPLAY_OPTIONS = ("--mlir-print-", "--mlir-disable-threading", "--error-diagnostics-only")

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


def _options(panel: str) -> Any:
    def option(*names: str, help: str, **settings: Any) -> Any:
        return typer.Option(
            *names, help=help, rich_help_panel=panel, show_default=False, **settings
        )

    return option


_output, _target, _test, _other = map(_options, ("Output", "Target", "For test suites", "Other"))


@app.command(
    cls=QuickCommand, epilog=_EXAMPLES, context_settings={"help_option_names": ["-h", "--help"]}
)
def nvvm_translate(
    context: typer.Context,
    inputs: Annotated[
        list[str] | None,
        typer.Argument(help="MLIR files. Without one, or for -, standard input.", metavar="FILE"),
    ] = None,
    output: Annotated[
        str | None, _output("-o", "--output", metavar="FILE", help="Default: standard output.")
    ] = None,
    output_dir: Annotated[
        str | None, _output(metavar="DIR", help="Write DIR/NAME.ll for each NAME.mlir.")
    ] = None,
    emit: Annotated[
        Literal["llvm", "bc", "ptx", "asm", "cubin", "hsaco"],
        _output(help="LLVM IR (the default), bitcode, PTX, AMD assembly, or a binary."),
    ] = "llvm",
    module: Annotated[
        str | None, _output(metavar="NAME", help="Which module to translate, of several.")
    ] = None,
    llvm_version: Annotated[
        int | None,
        _output(metavar="22|24", help="Whose intrinsics to use. Default: the oldest that can."),
    ] = None,
    opt_level: Annotated[
        int | None,
        _output("-O", metavar="0..3", help="Optimise. For PTX: the target attribute's, else 3."),
    ] = None,
    link: Annotated[
        list[str] | None,
        _output(metavar="FILE", help="Link this .bc or .ll file. May be repeated."),
    ] = None,
    kernel: Annotated[
        list[str] | None,
        _output(metavar="NAME", help="Make this function a kernel. May be repeated."),
    ] = None,
    chip: Annotated[
        str, _target(metavar="NAME", help="Such as sm_90a or gfx1250. Default: the module's.")
    ] = "",
    features: Annotated[str, _target(metavar="LIST", help="Such as +ptx86 or -tdm-insts.")] = "",
    triple: Annotated[
        str, _target(metavar="NAME", help="Default: the module's, else NVPTX or AMDGCN.")
    ] = "",
    flags: Annotated[
        str, _target(metavar="LIST", help="Such as ftz, fast or contract: inexact arithmetic.")
    ] = "",
    split_input_file: Annotated[
        bool, _test("--split-input-file", help=f"Translate each part between '{SPLIT_MARKER}'.")
    ] = False,
    split_marker: Annotated[
        str | None, _test(metavar="TEXT", help="Split at this text instead.")
    ] = None,
    output_split_marker: Annotated[
        str, _test(metavar="TEXT", help="Write this line between the parts' outputs.")
    ] = "",
    verify_diagnostics: Annotated[
        bool, _test("--verify-diagnostics", help="Check errors against expected-error comments.")
    ] = False,
    only_expected: Annotated[
        bool, _test("--only-expected", help="As that, but other errors are not a failure.")
    ] = False,
    mlir_to_llvmir: Annotated[
        bool, _test("--mlir-to-llvmir", help="Changes nothing: it is what this program does.")
    ] = False,
    allow_unregistered_dialect: Annotated[
        bool,
        _test("--allow-unregistered-dialect", help="Changes nothing: their attributes always are."),
    ] = False,
    jobs: Annotated[
        int | None,
        _other("-j", "--jobs", min=1, metavar="N", help="Processes. Default: all cores."),
    ] = None,
    verbose: Annotated[
        bool, _other("--verbose", help="Show the tools that ran, and each kernel's resources.")
    ] = False,
    list_ops: Annotated[
        bool, _other("--list-ops", help="List the NVVM and ROCDL ops and the targets they need.")
    ] = False,
    stop_server: Annotated[
        bool, _other("--stop-server", help="Stop the resident process, if there is one.")
    ] = False,
    version: Annotated[bool, _other("--version", help="Print the version.")] = False,
) -> None:
    """Translate MLIR's LLVM, NVVM and ROCDL dialects to LLVM IR, PTX or a GPU binary."""
    system: System = context.obj
    if version:
        return system.write(STREAM, f"nvvm-translate {__version__}\n".encode())
    if stop_server:
        from ..server.client import stop_server as stop

        _require_local(system)
        return stop()

    from ..options import Options
    from .job import Job, translate_one

    try:
        options = Options(
            *(chip, features, triple, module, llvm_version, emit, opt_level),
            *(tuple(link or ()), tuple(kernel or ()), verbose, flags),
        ).check()
    except ValueError as error:
        raise typer.BadParameter(str(error)) from None
    if list_ops:
        from .op_list import op_list

        return system.write(output or STREAM, op_list().encode())
    marker = split_marker or (SPLIT_MARKER if split_input_file else None)
    if marker and options.emits_bytes:
        raise typer.BadParameter(f"--emit {emit} holds one module, so the input cannot be split")
    verifies = verify_diagnostics or only_expected
    job = Job(options, marker, output_split_marker, verifies, only_expected, jobs or system.cores())
    if output_dir is not None:
        from .batch import translate_all

        if output is not None:
            raise typer.BadParameter("give -o or --output-dir, not both")
        if not options.only_translates:  # its workers read libraries and run tools themselves
            _require_local(system)
        succeeded = translate_all(job, system, inputs or [], output_dir)
    elif inputs and len(inputs) > 1:
        raise typer.BadParameter("several inputs need --output-dir")
    else:
        succeeded = translate_one(job, system, inputs[0] if inputs else STREAM, output or STREAM)
    raise typer.Exit(0 if succeeded else 1)


class NeedsLocalSystem(Exception):
    """The resident process cannot do this for a client."""


def _require_local(system: System) -> None:
    if system.is_remote:
        raise NeedsLocalSystem


@cache
def command() -> Any:
    return typer.main.get_command(app)


@cache
def _option_names() -> set[str]:
    return {name for parameter in command().params for name in parameter.opts} | {"--help"}


def _respell(arguments: list[str]) -> list[str]:
    """From the spellings of LLVM's tools, which also take one dash for two, to ours."""
    known, respelled = _option_names(), []
    for index, argument in enumerate(arguments):
        if argument == "--":
            return respelled + arguments[index:]
        name, equals, value = argument.partition("=")
        if f"-{name}".startswith(_DISPLAY_OPTIONS) or name.startswith(_DISPLAY_OPTIONS):
            continue
        name = f"-{name}" if f"-{name}" in known and name.startswith("-") else name
        whole = name + equals + value
        renamed = _RENAMED_WITH_VALUE.get(name, name) if equals else name
        respelled.append(_RESPELLED.get(whole, renamed + equals + value))
    return respelled


def run(arguments: list[str], system: System) -> int:
    """Run the command, and return its exit status with its output flushed."""
    try:
        command().main(_respell(arguments), prog_name="nvvm-translate", obj=system)
        status = 0
    except SystemExit as exit:
        status = exit.code if isinstance(exit.code, int) else 0
    except OSError as error:
        report_failure(system, error)
        status = 1
    for stream in filter(None, (sys.stdout, sys.stderr)):
        with suppress(OSError):  # a failure to write was reported when it happened
            stream.flush()
    return status
