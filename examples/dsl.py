"""A tiny DSL: a Python function of floats becomes an elementwise kernel, and then PTX."""

from collections.abc import Callable
from dataclasses import dataclass

from xdsl.builder import ImplicitBuilder
from xdsl.dialects import llvm
from xdsl.dialects.builtin import ModuleOp, UnitAttr, f32
from xdsl.ir import Block, Region, SSAValue

from nvvm_translate import translate
from xdsl_nvvm import nvvm


@dataclass
class Float:
    value: SSAValue

    def __add__(self, other: Float) -> Float:
        return Float(llvm.FAddOp(self.value, other.value).res)

    def __mul__(self, other: Float) -> Float:
        return Float(llvm.FMulOp(self.value, other.value).res)


def elementwise(name: str, function: Callable[..., Float]) -> ModuleOp:
    """A kernel of an array for each argument and one for the results, with a thread an element."""
    pointers = [llvm.LLVMPointerType()] * (function.__code__.co_argcount + 1)
    body = Block(arg_types=pointers)
    with ImplicitBuilder(body):
        first = llvm.MulOp(nvvm.BlockIdXOp().res, nvvm.BlockDimXOp().res)
        index = llvm.AddOp(first.res, nvvm.ThreadIdXOp().res)
        *inputs, output = (llvm.GEPOp.from_mixed_indices(p, [index], f32) for p in body.args)
        result = function(*(Float(llvm.LoadOp(p, f32).results[0]) for p in inputs))
        llvm.StoreOp(result.value, output)
        llvm.ReturnOp()
    type, attributes = llvm.LLVMFunctionType(pointers), {"nvvm.kernel": UnitAttr()}
    return ModuleOp([llvm.FuncOp(name, type, body=Region(body), extra_attrs=attributes)])


if __name__ == "__main__":
    print(translate(elementwise("axpy", lambda a, x, y: a * x + y), emit="ptx", chip="sm_80"))
