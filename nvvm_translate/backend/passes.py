"""Work that needs llvmlite's targets and passes. It runs only in a `Worker`."""

from functools import cache
from typing import Any, NamedTuple

import llvmlite.binding as llvm


class Layout(NamedTuple):
    """Where the data layout puts a type's bytes."""

    size: int
    alignment: int
    members: tuple[tuple[int, Layout], ...]  # a struct's with their offsets, or an array's first


def parse(text: str, context: Any = None) -> Any:
    return llvm.parse_assembly(text, context or llvm.create_context())


def name_of(symbol: Any) -> str:
    try:
        return symbol.name
    except UnicodeDecodeError as error:
        return error.object.decode(errors="surrogateescape")


def layout_of(type: str, definitions: str, data_layout: str) -> Layout:
    """`definitions` has those of the named structs."""
    module = parse(f"{definitions}\n@g = external global {type}")
    data = llvm.create_target_data(data_layout)

    def measure(type: Any) -> Layout:
        members = list(type.elements) if type.is_struct or type.is_array else []
        offsets = [
            data.get_element_offset(type, i) if type.is_struct else 0 for i in range(len(members))
        ]
        inner = tuple(zip(offsets, map(measure, members), strict=True))
        return Layout(data.get_abi_size(type), data.get_abi_alignment(type), inner)

    return measure(module.get_global_variable("g").global_value_type)


def optimise(module: Any, machine: Any, level: int) -> None:
    builder = llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options(level))
    builder.getModulePassManager().run(module, builder)


def drop_unused(module: Any, inline_first: bool = False) -> None:
    passes = llvm.create_new_module_pass_manager()
    if inline_first:
        passes.add_always_inliner_pass()
    passes.add_global_dead_code_eliminate_pass()
    passes.run(module, _builder())


@cache
def set_option(option: str) -> None:
    """Only once, since a worker that is kept is given its options with every build."""
    llvm.set_option("", option)


def target_machine(triple: str, **options: Any) -> Any:
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    return llvm.Target.from_triple(triple).create_target_machine(**options)


def data_layout(triple: str) -> str | None:
    try:
        return str(target_machine(triple).target_data)
    except RuntimeError:
        return None


@cache
def _any_machine() -> Any:
    return target_machine("nvptx64-nvidia-cuda")


def _builder() -> Any:
    """One that was used again would keep the callbacks of each earlier run, and grow slower."""
    return llvm.create_pass_builder(_any_machine(), llvm.create_pipeline_tuning_options())


def combine_instructions(text: str) -> str:
    """The module after its last function has been simplified. Empty if it does not parse."""
    try:
        module = parse(text)
    except RuntimeError:
        return ""
    passes = llvm.create_new_function_pass_manager()
    passes.add_instruction_combine_pass()
    with module:
        passes.run(list(module.functions)[-1], _builder())
        return str(module)
