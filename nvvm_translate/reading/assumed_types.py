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
    statements = [index for index, shape in enumerate(body.shapes) if shape in slots]
    wanted = {body.name(index, slots[body.shapes[index]]) for index in statements}
    narrow = {name for name in wanted if _defined_type(body, name) == i32}
    if not narrow:
        return body
    shapes, variants = list(body.shapes), {shape: _with_i32(shape, slots[shape]) for shape in slots}
    for index in statements:
        if body.name(index, slots[shapes[index]]) in narrow:
            shapes[index] = variants[shapes[index]]
    return body.rewritten(shapes, body.names)


def _defined_type(body: Body, name: str) -> object:
    mention = -1
    try:
        while True:
            mention = body.names.index(name, mention + 1)
            statement = body.statement_of(mention)
            shape, slot = body.shapes[statement], mention - body.mention(statement, 0)
            if slot in shape.defined:
                return shape.type_in(slot)
    except ValueError:
        return None  # lowering reports the undefined name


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
