"""Questions that lowering asks LLVM, so that it need not repeat LLVM's tables or arithmetic."""

import re
from typing import NamedTuple

from ..memo import ProcessMemo, memoised
from .library import Module, ParseError
from .worker import Crashed, Worker


class IntrinsicSignature(NamedTuple):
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
        super().__init__(name_exists)
        self.name_exists = name_exists


_ZERO = {"metadata": "!{}", "token": "none"}
_MISMATCH = re.compile("Intrinsic (has incorrect|was not defined)|Callsite was not")
_MOST_FIXED_ARGUMENTS = 2


def _module_calling(signature: IntrinsicSignature, name: str) -> str:
    # Zeros, because the verifier takes immediate arguments for constants without looking.
    zeros = ", ".join(f"{t} {_ZERO.get(t, 'zeroinitializer')}" for t in signature.parameters)
    call = f"call {signature.result} ({signature.parameter_list()}) {name}({zeros})"
    return f"{signature.declare(name)}\ndefine void @caller() {{\n{call}\nret void\n}}"


def _verify_as(signature: IntrinsicSignature) -> tuple[str, str]:
    """The verifier's complaint about a call, and the declaration as LLVM prints it.

    The callee is named only after parsing. The parser would upgrade what it takes for an old
    intrinsic, and it aborts if that has the wrong signature.
    """
    try:
        with Module(_module_calling(signature, "@callee")) as module:
            module.rename_function("callee", signature.name)
            complaint = module.complaints()
            return complaint, "" if complaint else module.text()
    except ParseError:
        raise UnknownIntrinsic(name_exists=True) from None


@memoised
def resolve_intrinsic(name: str, result: str, arguments: tuple[str, ...]) -> IntrinsicSignature:
    """The intrinsic that this call means, under its full name. Raises `UnknownIntrinsic`."""
    signature = IntrinsicSignature(name, result, arguments)
    if ("token" in (result, *arguments) or "interleave" in name) and not _survives(signature):
        raise UnknownIntrinsic(name_exists=True)
    complaint, printed = _verify_as(signature)
    if "; Unknown intrinsic" in printed:
        if not _is_upgraded(signature):
            raise UnknownIntrinsic(name_exists=False)
        return signature
    fixed = 0
    while _MISMATCH.match(complaint):  # perhaps all but the first few arguments are variadic
        if fixed > min(len(arguments), _MOST_FIXED_ARGUMENTS):
            raise UnknownIntrinsic(name_exists=True)
        signature = IntrinsicSignature(name, result, arguments[:fixed], variadic=True)
        complaint, fixed = _verify_as(signature)[0], fixed + 1
    if mangled := re.search(r"Should be: (\S+)", complaint):
        signature = signature._replace(name=mangled[1])
    return signature._replace(immediates=_immediates(signature))


def _immediates(signature: IntrinsicSignature) -> tuple[int, ...]:
    """LLVM's parser adds an intrinsic's attributes to its declaration."""
    with Module(signature.declare(f'@"{signature.name}"')) as module:
        declaration = re.search(r"(?m)^declare .* @[^(]*\((.*)\)", module.text())
    parameters, is_nested = declaration[1] if declaration else "", True
    while is_nested:
        parameters, is_nested = re.subn(r"[({\[<][^(){}\[\]<>]*[)}\]>]", "", parameters)
    return tuple(i for i, parameter in enumerate(parameters.split(",")) if "immarg" in parameter)


def _survives(signature: IntrinsicSignature) -> bool:
    """LLVM aborts if it must spell a token in a name, or halve a vector of odd length."""
    try:
        with Worker() as worker:
            worker.call(_verify_as, signature)
    except Crashed:
        return False
    return True


def _is_upgraded(signature: IntrinsicSignature) -> bool:
    """Whether this is an intrinsic of an older LLVM, which the parser rewrites."""
    try:
        with Worker() as worker:
            return worker.call(_parses_as_known, signature)
    except Crashed, ParseError:
        return False


def _parses_as_known(signature: IntrinsicSignature) -> bool:
    with Module(_module_calling(signature, f'@"{signature.name}"')) as module:
        return not module.complaints() and "; Unknown intrinsic" not in module.text()


_FOLDED: ProcessMemo[str, str] = ProcessMemo()


def fold(instruction: str, type: str, declarations: str, worker: Worker) -> str | None:
    """The constant that an instruction on constants gives, if it gives one.

    It takes one of LLVM's passes, and llvmlite leaks memory on each run of one. So it is done in
    `worker`, which should end with the module.
    """
    text = f"{declarations}define {type} @0() {{\n%r = {instruction}\nret {type} %r\n}}"
    folded = _FOLDED.get(text)
    if folded is None:
        from .passes import combine_instructions

        try:
            printed = worker.call(combine_instructions, text)
        except Crashed:
            return None
        found = re.search(rf"\{{\n  ret {re.escape(type)} (.*)\n\}}", printed)
        folded = _FOLDED.remember(text, found[1] if found else "")
    return folded or None


@memoised
def data_layout_of(triple: str) -> str | None:
    from .passes import data_layout

    with Worker() as worker:
        return worker.call(data_layout, triple)
