from xdsl_nvvm.versions import Version

# Where a later version lowers an old op otherwise, it must see the op to overrule the old one.
SINCE_22 = [
    (r'"(nvvm\.mbarrier\.[\w.]+)\.shared"', r'"\1"'),
    (r'"nvvm\.prefetch\.tensormap"(\(.*?\))', r'"nvvm.prefetch"\1 <{tensormap}>'),
]
SINCE_24 = [
    (
        r'"nvvm\.barrier"(\(%\w+\) <\{reductionOp = \S+),'
        r" operandSegmentSizes = array<i32: 0, 0, 1>",
        r'"nvvm.barrier.reduction"\1',
    ),
]

RESPELLINGS = {
    Version.MLIR_22: SINCE_22,
    Version.EARLY_24: [*SINCE_22, *SINCE_24],
    Version.NEWEST: [*SINCE_22, *SINCE_24, (r"#nvvm<(\w+) ?<?([^<>]*)>?>", r"#nvvm.\1<\2>")],
}
