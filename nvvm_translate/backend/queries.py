"""Questions that lowering asks LLVM, so that it need not repeat LLVM's tables or arithmetic."""

import re
from functools import cache, lru_cache
from typing import Any, NamedTuple

from .binding import llvm, parse, target_machine


class Signature(NamedTuple):
    """An intrinsic, with its types as LLVM text."""

    name: str
    result: str
    parameters: tuple[str, ...]
    immediates: tuple[int, ...] = ()  # which parameters must be constants
    variadic: bool = False

    def declare(self, name: str) -> str:
        return f"declare {self.result} {name}({self.parameter_list()})"

    def parameter_list(self) -> str:
        return ", ".join((*self.parameters, *("...",) * self.variadic))


class UnknownIntrinsic(Exception):
    """With `name_exists`, it is the types that LLVM does not know."""

    def __init__(self, name_exists: bool) -> None:
        self.name_exists = name_exists


_ZERO = {"metadata": "!{}", "token": "none"}
_MISMATCH = re.compile("Intrinsic (has incorrect|was not defined)|Callsite was not")
_MOST_FIXED_ARGUMENTS = 2


def _module_calling(signature: Signature, name: str) -> str:
    # Zeros, because the verifier takes immediate arguments for constants without looking.
    zeros = ", ".join(f"{t} {_ZERO.get(t, 'zeroinitializer')}" for t in signature.parameters)
    call = f"call {signature.result} ({signature.parameter_list()}) {name}({zeros})"
    return f"{signature.declare(name)}\ndefine void @caller() {{\n{call}\nret void\n}}"


def _verify_as(signature: Signature) -> tuple[str, str]:
    """The verifier's complaint about a call, and the declaration as LLVM prints it.

    The callee is named only after parsing. The parser would upgrade what it takes for an old
    intrinsic, and it aborts if that has the wrong signature.
    """
    try:
        module = parse(_module_calling(signature, "@callee"))
    except RuntimeError:
        raise UnknownIntrinsic(name_exists=True) from None
    module.get_function("callee").name = signature.name
    try:
        module.verify()
    except RuntimeError as error:
        return str(error), ""
    return "", str(module)


@lru_cache(maxsize=4096)
def resolve_intrinsic(name: str, result: str, arguments: tuple[str, ...]) -> Signature:
    """The intrinsic that this call means, under its full name. Raises `UnknownIntrinsic`."""
    signature = Signature(name, result, arguments)
    if ("token" in (result, *arguments) or "interleave" in name) and not _survives(signature):
        raise UnknownIntrinsic(name_exists=True)
    complaint, printed = _verify_as(signature)
    if "; Unknown intrinsic" in printed:
        if not _upgrades(signature):
            raise UnknownIntrinsic(name_exists=False)
        return signature
    fixed = 0
    while _MISMATCH.match(complaint):  # perhaps all but the first few arguments are variadic
        if fixed > min(len(arguments), _MOST_FIXED_ARGUMENTS):
            raise UnknownIntrinsic(name_exists=True)
        signature = Signature(name, result, arguments[:fixed], variadic=True)
        complaint, fixed = _verify_as(signature)[0], fixed + 1
    if mangled := re.search(r"Should be: (\S+)", complaint):
        signature = signature._replace(name=mangled[1])
    declared = parse(signature.declare(f'@"{signature.name}"'))
    parameters = next(iter(declared.functions)).arguments
    immediates = [i for i, p in enumerate(parameters) if b"immarg" in b" ".join(p.attributes)]
    return signature._replace(immediates=tuple(immediates))


def _survives(signature: Signature) -> bool:
    """LLVM aborts if it must spell a token in a name, or halve a vector of odd length."""
    from .isolation import Crashed, isolated

    try:
        isolated(lambda: _verify_as(signature))
    except Crashed:
        return False
    return True


def _upgrades(signature: Signature) -> bool:
    """Whether this is an intrinsic of an older LLVM, which the parser rewrites."""
    from .isolation import Crashed, isolated

    def attempt() -> bool:
        module = parse(_module_calling(signature, f'@"{signature.name}"'))
        module.verify()
        return "; Unknown intrinsic" not in str(module)

    try:
        return isolated(attempt)[0]
    except (Crashed, RuntimeError):
        return False


@cache
def _pass_builder() -> Any:
    options = llvm.create_pipeline_tuning_options()
    return llvm.create_pass_builder(target_machine("nvptx64-nvidia-cuda"), options)


@lru_cache(maxsize=4096)
def fold(instruction: str, type: str, declarations: str = "") -> str | None:
    """The constant that an instruction on constants gives, if it gives one."""
    try:
        module = parse(
            f"{declarations}define {type} @f() {{\n%r = {instruction}\nret {type} %r\n}}"
        )
    except RuntimeError:
        return None
    passes = llvm.create_new_function_pass_manager()
    passes.add_instruction_combine_pass()
    passes.run(module.get_function("f"), _pass_builder())
    folded = re.search(rf"\{{\n  ret {re.escape(type)} (.*)\n\}}", str(module))
    return folded and folded[1]


def data_layout_of(triple: str) -> str | None:
    try:
        return str(target_machine(triple).target_data)
    except RuntimeError:
        return None
