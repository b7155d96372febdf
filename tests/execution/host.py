"""Running IR on this machine, through LLVM's JIT. It may crash, so it is for a `Worker`."""

import ctypes

import llvmlite.binding as llvm

from .floats import FORMATS

BF16, F32, F64 = FORMATS["bf16"], FORMATS["f32"], FORMATS["f64"]


def _to_bf16(value):
    """In the low half of a float's register, as the ABI returns it."""
    return F32.value(BF16.bits(value))


# Conversions that LLVM calls, and that libgcc has only from version 13 on.
_RUNTIME = {
    "__truncsfbf2": ctypes.CFUNCTYPE(ctypes.c_float, ctypes.c_float)(_to_bf16),
    "__truncdfbf2": ctypes.CFUNCTYPE(ctypes.c_float, ctypes.c_double)(_to_bf16),
}


def run(ir, inputs, output_size):
    """What `@k(input, output)` leaves in the output, for each input."""
    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    for library in ("libm.so.6", "libgcc_s.so.1"):
        llvm.load_library_permanently(library)
    for name, function in _RUNTIME.items():
        llvm.add_symbol(name, ctypes.cast(function, ctypes.c_void_p).value)
    machine = llvm.Target.from_default_triple().create_target_machine(opt=0)
    module = llvm.parse_assembly(ir, llvm.create_context())
    module.triple, module.data_layout = machine.triple, str(machine.target_data)
    if "@llvm.matrix" in ir or "@llvm.ssa.copy" in ir:  # which only the optimiser lowers
        llvm.set_option("", "-enable-matrix")
        builder = llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options(1))
        builder.getModulePassManager().run(module, builder)
    with llvm.create_mcjit_compiler(module, machine) as engine:
        engine.finalize_object()
        kernel = ctypes.CFUNCTYPE(None, ctypes.c_void_p, ctypes.c_void_p)(
            engine.get_function_address("k")
        )
        storage = ctypes.create_string_buffer(2048)
        start = ctypes.addressof(storage) + -ctypes.addressof(storage) % 64
        outputs = []
        for input in inputs:
            ctypes.memmove(start, input.ljust(1024, b"\0"), 1024)
            kernel(start, start + 512)
            outputs.append(ctypes.string_at(start + 512, output_size))
    return outputs
