"""The immediates that are numbers up to MLIR 22 and words after it, and other changes of form."""

from xdsl_nvvm.versions import Version

# The properties that take each enum, its type as a number, and its words from 0 up.
ENUMS = {
    "wmma_c_modifier": ("modC", "i16", "none neg abs neg_abs"),
    "matrix_format": ("fmt[AB]", "i32", "fp8_e4m3 fp8_e5m2 fp6_e2m3 fp6_e3m2 fp4_e2m1"),
    "wmma_matrix_scale": ("scale[AB]Type", "i32", "row0 row1"),
    "wmma_matrix_scale_format": ("fmtScale[AB]", "i32", "e8 e5m3 e4m3"),
}
MASKS = {"none": 0, "valu|salu": 6, "mfma_wmma": 8}
PAIRS = [
    (rf"\b({keys}) = ", f"#rocdl<{kind} {word}>", f"{number} : {type}")
    for kind, (keys, type, words) in ENUMS.items()
    for number, word in enumerate(words.split())
]

AS_NUMBERS = [(key + word, rf"\1 = {number}") for key, word, number in PAIRS]
AS_WORDS = [
    *((key + number, rf"\1 = {word}") for key, word, number in PAIRS),
    *((rf"(rocdl.sched[.\w]+) {number}\b", rf"\1 {word}") for word, number in MASKS.items()),
    (r"(rocdl.\w+.prefetch %\w+,) scope", r"\1"),
]
SINCE_20 = [(r"(rocdl.[.\w]+) \{range = array<i32: (\d+, \d+)>\}", r"\1 range <i32, \2>")]
SINCE_21 = [*SINCE_20, (r"rocdl\.waitcnt", "rocdl.s.waitcnt")]

RESPELLINGS = {
    Version.MLIR_20: SINCE_20,
    Version.MLIR_21: SINCE_21,
    Version.MLIR_22: SINCE_21 + AS_NUMBERS,
    Version.EARLY_24: SINCE_21 + AS_WORDS,
    Version.NEWEST: [*SINCE_21, *AS_WORDS, (r"#rocdl<(\w+) ?<?([^<>]*)>?>", r"#rocdl.\1<\2>")],
}
