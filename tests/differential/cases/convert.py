from itertools import product

from ..case import combinations, enums, generic, mistyped

FORMATS = {
    "f4": ["f4E2M1FN"],
    "f6": ["f6E2M3FN", "f6E3M2FN"],
    "f8": ["f8E4M3FN", "f8E5M2", "f8E8M0FNU"],
}
EVERY_FORMAT = [*(type for types in FORMATS.values() for type in types), "f8E4M3", "f16"]
RELU = {"relu": (None, False, True)}
SAT = {"sat": enums("sat_mode", "- satfinite sat"), **RELU}
ROUNDED = {"rnd": enums("fp_rnd_mode", "- rn rm rp rz rna rs"), **SAT}
PZO = {"pzo": (None, True)}
PAIRED = {"rnd": enums("fp_rnd_mode", "- rn rz none rp"), **RELU, **PZO}
BYTES, HALVES, BFLOATS = "vector<2xi8>", "vector<2xf16>", "vector<2xbf16>"
PACKED = ("i16", BYTES, "i8")


def forms():
    """The name, the lists of operands, the results, and each property's choices."""
    yield "float.to.tf32", [["f32"]], ["i32"], ROUNDED
    for half, type in (("f16", HALVES), ("bf16", BFLOATS)):
        operands = [["f32", "f32"], ["f32", "f32", "i32"]]
        yield f"f32x2.to.{half}x2", operands, [type], ROUNDED | PZO
    for source, operands in (("f32", ["f32", "f32"]), ("f16", [HALVES]), ("bf16", [BFLOATS])):
        for width in FORMATS:
            choices = ROUNDED | PZO if width == "f8" and source != "f16" else PAIRED
            results = PACKED[::-1] if width == "f4" else PACKED
            yield f"{source}x2.to.{width}x2", [operands], results, choices | formats("dstTy", width)
        if source != "f16":
            yield f"{source}x2.to.s2f6x2", [operands, [*operands, "i16"]], PACKED, RELU
    for width in FORMATS:
        packed, results = ("i8", ["i16"]) if width == "f4" else (BYTES, ["vector<4xi8>"])
        operands = [["vector<4xf32>", "i32"]]
        yield f"f32x4.to.{width}x4", operands, results, RELU | formats("dstTy", width)
        source = formats("srcType", width)
        yield f"{width}x2.to.f16x2", [[packed]], [HALVES], RELU | source
        yield f"{width}x2.to.bf16x2", [[packed], [packed, "i16"]], [BFLOATS], SAT | source
    yield "s2f6x2.to.bf16x2", [[BYTES], [BYTES, "i16"]], [BFLOATS], SAT


def formats(key, width):
    """Those of the width, and one that is not."""
    return {key: [*FORMATS[width], "f6E2M3FN" if width == "f8" else "f8E5M2"]}


def cases():
    for suffix, operand_lists, results, choices in forms():
        name = f"nvvm.convert.{suffix}"
        for operands, result, options in product(operand_lists, results, combinations(**choices)):
            yield generic(name, operands, result, **options)
        valid = {key: values[key in ROUNDED] for key, values in choices.items()}
        yield from mistyped(name, operand_lists[0], results[0], **valid)
        for key, format in product(sorted(valid.keys() & {"dstTy", "srcType"}), EVERY_FORMAT):
            yield generic(name, operand_lists[0], results[0], **valid | {key: format})
