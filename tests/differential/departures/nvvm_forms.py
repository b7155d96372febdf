"""Rewriting a version's instructions into the older or newer ones that say the same.

Each function is the replacement of a `Differs` row, and takes the match of the pattern above it.
"""

import re

ON_A_PAIR = (
    r"(%\w+) = call <2 x float> (@llvm\.nvvm\.[\w.]+)\.v2f32\(((?:<2 x float> %\w+, )+)(i32 \d)\)"
)


def on_each_element(match):
    result, name, pairs, rounding = match.groups()
    pairs, lines = re.findall(r"%\w+", pairs), []
    for lane, whole, packed in ((0, "poison", "%half"), (1, "%half", result)):
        elements = [f"%element{lane}{index}" for index in range(len(pairs))]
        for element, pair in zip(elements, pairs, strict=True):
            lines.append(f"{element} = extractelement <2 x float> {pair}, i32 {lane}")
        arguments = "".join(f"float {element}, " for element in elements)
        lines.append(f"%lane{lane} = call float {name}.f32({arguments}{rounding})")
        lines.append(f"{packed} = insertelement <2 x float> {whole}, float %lane{lane}, i32 {lane}")
    return "\n".join(lines)


TENSOR_COPY = (
    r'call void asm sideeffect "(?:@\$\d+ )?cp\.async\.bulk\.tensor\.(\dd)\.(\S+) (.*);",'
    r' ".*"\((.*)\)'
)


def as_tensor_intrinsic(match):
    """Each argument is found by the place that it has in the instruction."""
    dimensions, qualifiers, operands, arguments = match.groups()
    places = [arguments.split(", ")[int(n)] for n in re.findall(r"\$(\d+)", operands)]
    casts = []

    def cast(pointer, wanted):
        if pointer.rpartition(" ")[0] == wanted:
            return pointer
        casts.append(f"%cast{len(casts)} = addrspacecast {pointer} to {wanted}")
        return f"{wanted} %cast{len(casts) - 1}"

    if qualifiers == "global.shared::cta.bulk_group":
        descriptor, *box, source = places
        name, listed = "s2g.tile", [source, cast(descriptor, "ptr"), *box, "i64 0", "i1 false"]
    else:
        has_mask, has_hint = ".multicast::cluster" in qualifiers, ".L2::cache_hint" in qualifiers
        hint = places.pop() if has_hint else "i64 0"
        mask = places.pop() if has_mask else "i16 0"
        target, descriptor, *box = places
        mbarrier = box.pop(int(dimensions[0]))
        name = "g2s.im2col" if ".im2col" in qualifiers else "g2s.tile"
        flags = [f"i1 {str(flag).lower()}" for flag in (has_mask, has_hint)]
        where = [cast(target, "ptr addrspace(7)"), mbarrier, cast(descriptor, "ptr"), *box]
        listed = [*where, mask, hint, *flags, "i32 0"]
    call = f"call void @llvm.nvvm.cp.async.bulk.tensor.{name}.{dimensions}({', '.join(listed)})"
    return "\n".join([*casts, call])
