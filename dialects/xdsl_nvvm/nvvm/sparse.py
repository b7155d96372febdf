"""Between a dense vector, and a few elements from each group of it with their indices."""

from typing import ClassVar

from xdsl.dialects.builtin import i8, i16, i32
from xdsl.ir import Attribute, SSAValue
from xdsl.irdl import irdl_op_definition, operand_def, prop_def, result_def

from ..constraints import ANY_VECTOR, Integer, Is, require
from ..steps import Cast, Const, Extract, Intrinsic, Results, Value
from ..suggest import either
from ..target import Chips, Target
from ..types import scalar_of, struct, vector, vector_length
from .base import PureNVVMOp
from .ptx import Operand, Out, braced, from_words, instruction, word_count, words_of

ELEMENTS: Is[Attribute] = Is(
    "a vector of i8 or of i16", lambda type: ANY_VECTOR.test(type) and scalar_of(type) in (i8, i16)
)
INDICES: Is[Attribute] = Is(
    "i32 or a vector of i32",
    lambda type: type == i32 or (ANY_VECTOR.test(type) and scalar_of(type) == i32),
)
GROUP_COUNTS = (1, 2, 4, 8, 16, 32, 64)
# For each size of a group, how many of its elements may be kept.
KEPT = {2: (1,), 4: (1, 2), 8: (1, 2, 4), 16: (1, 2, 4)}
MOST_DENSE_BITS = 4096


def _length(value: SSAValue) -> int:
    return vector_length(value.type) or 1


def _outputs(type: Attribute) -> Operand:
    return braced([Out(i32)] * word_count(type))


class SparseOp(PureNVVMOp):
    """`metadata` has an index of `idxSize` bits for each element of `compressed_data`."""

    REQUIRES: ClassVar = Chips("sm_107a", ptx=94)

    idxSize = prop_def(Integer(i32, (2, 4)))

    @property
    def parts(self) -> tuple[SSAValue, SSAValue, SSAValue]:
        """The dense vector, the compressed one, and the indices."""
        raise NotImplementedError

    @property
    def element_bits(self) -> int:
        return 8 if scalar_of(self.parts[0].type) == i8 else 16

    @property
    def index_type(self) -> Attribute:
        """As the intrinsic has the indices, which is bare if one register holds them."""
        count = -(-_length(self.parts[1]) * self.idxSize.value.data // 32)
        return vector(count, i32) if count > 1 else i32

    def verify_elements(self) -> None:
        dense, compressed, _ = (scalar_of(part.type) for part in self.parts)
        require(dense == compressed, f"the compressed elements are {dense}, not {compressed}")

    def verify_indices(self) -> None:
        wanted, given = self.index_type, self.parts[2].type
        require(word_count(wanted) == word_count(given), f"the metadata is {wanted}, not {given}")

    def opcode(self, verb: str, kept: int, group: int, repetitions: int) -> str:
        sizes = f"b{self.element_bits}.b{self.idxSize.value.data}"
        return f"{verb}.{sizes}.sp::{kept}:{group}.x{repetitions}"


@irdl_op_definition
class SparseCompressOp(SparseOp):
    """Keep two of every four elements of `data`, chosen as the descriptor `spDesc` says."""

    name = "nvvm.sparse.compress"
    SYNTAX: ClassVar = (
        "operands `idx_size` `=` $idxSize attr-dict `:` type(operands) `->` type(results)"
    )

    spDesc = operand_def(i32)
    data = operand_def(ELEMENTS)
    metadata = result_def(INDICES)
    compressed_data = result_def(ELEMENTS)

    @property
    def parts(self) -> tuple[SSAValue, SSAValue, SSAValue]:
        return self.data, self.compressed_data, self.metadata

    def verify_(self) -> None:
        self.verify_elements()
        length, kept = _length(self.data), _length(self.compressed_data)
        allowed = [count * 64 // self.element_bits for count in GROUP_COUNTS]
        require(length in allowed, f"the data has {either(allowed)} elements, not {length}")
        require(
            2 * kept == length, f"{length} elements are compressed to {length // 2}, not {kept}"
        )
        self.verify_indices()

    def lower(self, target: Target) -> Results:
        indices, kept = self.metadata.type, self.compressed_data.type
        if target.is_llvm_22:
            opcode = self.opcode("spcompress", 2, 4, word_count(kept))
            data = braced(words_of(self.data))
            both = instruction(opcode, _outputs(indices), _outputs(kept), data, self.spDesc)
            first = word_count(indices)
            words = [Extract(both, index) for index in range(first + word_count(kept))]
            return Results([from_words(words[:first], indices), from_words(words[first:], kept)])
        arguments = [self.data, self.spDesc, Const(self.idxSize.value.data), Const(4)]
        both = Intrinsic("nvvm.spcompress", arguments, struct(self.index_type, kept))
        return Results([Cast("bitcast", Extract(both, 0), indices), Extract(both, 1)])


@irdl_op_definition
class SparseDecompressOp(SparseOp):
    """Put each element where its index says in a group of `numTgt`. The others are zero."""

    name = "nvvm.sparse.decompress"
    SYNTAX: ClassVar = (
        "operands `idx_size` `=` $idxSize `num_tgt` `=` $numTgt"
        " attr-dict `:` type(operands) `->` type($data)"
    )

    metadata = operand_def(INDICES)
    compressed_data = operand_def(ELEMENTS)
    data = result_def(ELEMENTS)
    numTgt = prop_def(Integer(i32, tuple(KEPT)))

    @property
    def parts(self) -> tuple[SSAValue, SSAValue, SSAValue]:
        return self.data, self.compressed_data, self.metadata

    @property
    def groups(self) -> int:
        return _length(self.data) // self.numTgt.value.data

    def verify_(self) -> None:
        self.verify_elements()
        group, bits = self.numTgt.value.data, self.element_bits
        length, kept = _length(self.data), _length(self.compressed_data)
        require(group <= 4 or self.idxSize.value.data == 4, f"a group of {group} needs idx_size 4")
        lengths = [n * group for n in GROUP_COUNTS if 32 <= n * group * bits <= MOST_DENSE_BITS]
        require(length in lengths, f"the data has {either(lengths)} elements, not {length}")
        allowed = [each * self.groups for each in KEPT[group] if each * bits <= 32]
        require(kept in allowed, f"{length} elements come from {either(allowed)}, not {kept}")
        self.verify_indices()

    def lower(self, target: Target) -> Value:
        group, dense = self.numTgt.value.data, self.data.type
        if target.is_llvm_22:
            kept = _length(self.compressed_data) // self.groups
            opcode = self.opcode("spdecompress", kept, group, self.groups)
            inputs = (braced(words_of(operand)) for operand in self.operands)
            call, count = instruction(opcode, _outputs(dense), *inputs), word_count(dense)
            words = [Extract(call, index) for index in range(count)] if count > 1 else [call]
            return from_words(words, dense)
        indices = Cast("bitcast", self.metadata, self.index_type)
        sizes = Const(self.idxSize.value.data), Const(group)
        return Intrinsic("nvvm.spdecompress", [indices, self.compressed_data, *sizes])
