"""Where the ROCDL dialect differs from upstream on purpose."""

from . import Differs, Refused

_RESOURCE = r"(%v\d+ = call .*make\.buffer\.rsrc\.p\d\.p\d)\.({0})\((.*), \2 (%a2),"

ROWS = [
    Refused(
        r"rocdl\.(cos|sin|exp2|log|tanh|fmed3).*f64",
        "found f64",
        "No chip has this instruction for f64, and no back end can compile the call",
    ),
    *(
        Differs(
            rf"make\.buffer\.rsrc.*i16, ({types}),",
            _RESOURCE.format(types),
            rf"%size = {cast} \2 \4 to i64\n\1.i64(\3, i64 %size,",
            "A buffer's size becomes the i64 that LLVM 22 and both 24s all read",
        )
        for types, cast in (("i32|i45", "zext"), ("i128", "trunc"))
    ),
]
