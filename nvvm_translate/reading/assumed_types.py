"""The one operand whose type neither the text nor the op gives.

`rocdl.make.buffer.rsrc` takes an i32 size up to MLIR 21 and an i64 from 22, in the same syntax.
A shape cannot depend on other lines, so it assumes the i64, and the body is corrected here.
"""

from typing import Any

from xdsl.dialects.builtin import i32
from xdsl.parser import ForwardDeclaredValue

from ..ir import Body, Shape


def with_assumed_types_corrected(body: Body) -> Body:
    slots = {
        shape: shape.slot_indices()[id(operand)]
        for shape in body.distinct_shapes
        if shape.is_amd and (operand := getattr(shape.op, "assumed_operand", None))
    }
    if not slots:
        return body
    narrow, variants = _values_of_i32(body), {each: _with_i32(each, slots[each]) for each in slots}
    shapes = [
        variants[shape] if shape in slots and body.name(index, slots[shape]) in narrow else shape
        for index, shape in enumerate(body.shapes)
    ]
    return body if shapes == body.shapes else body.rewritten(shapes, body.names)


def _values_of_i32(body: Body) -> set[str]:
    slots = {
        shape: [slot for slot in shape.defined if shape.type_in(slot) == i32]
        for shape in body.distinct_shapes
    }
    return {body.name(index, at) for index, shape in enumerate(body.shapes) for at in slots[shape]}


def _with_i32(shape: Shape, slot: int) -> Shape:
    op: Any = shape.op
    operand = ForwardDeclaredValue(i32)
    other = op.create(
        operands=[operand if each is shape.slots[slot] else each for each in op.operands],
        result_types=op.result_types,
        attributes=op.attributes,
        location=op.location,
    )
    replaced = {id(shape.slots[slot]): operand, id(op.res): other.res}
    return Shape(other, tuple(replaced.get(id(each), each) for each in shape.slots))
