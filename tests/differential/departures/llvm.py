"""Where the LLVM dialect differs from upstream on purpose."""

from nvvm_translate.targets import DATA_LAYOUTS

from . import Differs, Refused

_REFUSED = [
    (
        r"inline_asm|internal hidden|(fptrunc|fpext|addrspacecast).*vector|!llvm.metadata|spirv"
        r"|@g\(\) : !llvm.func",
        r"describe \d (in|out)puts|one output cannot return struct|local symbol cannot be hidden"
        r"|elements must not change|return !llvm.metadata|for null constant|found !llvm.func",
        "The newest MLIR's wheel does not verify what it writes, which is not valid LLVM IR",
    ),
    (
        r"mlir\.(constant|global)|switch %i8|module_flag",
        r"constant \S+ does not fit in|256 is out of range",
        "Upstream truncates a number that does not fit, or makes it infinite or NaN",
    ),
    (
        r"dense<1\.0> : vector<2xf(16|32)>.*xi|dense<7> : tensor<1xi32>.*array<4",
        "the elements have the type|has 1 elements",
        "A dense constant has the element type and the number of elements of its LLVM type",
    ),
    (
        r"llvm\.(getelementptr|ptrtoaddr|intr\.(abs|ldexp|powi|is\.fpclass|vector\.deinter|sincos))",
        "the result is|must not change|as elsewhere in the op|cannot have the type",
        "Upstream ignores the result type that the op declares, and gives the value another",
    ),
    (
        r"\bi0\b|ptr<(-1|16777216)>|shufflevector.*\[-2\]"
        r"|alignment = (3|-4|8589934592)\b|align(stack)? = 3",
        "widths are 1 to|24-bit number|mask index -2|power of two",
        "LLVM has no such width, address space, mask index or alignment",
    ),
    (
        r"coro|x86|\.vp\.|ppc_fp128|llvm\.label|personality|arm_streaming|ifunc",
        "out of scope",
        "Exceptions, coroutines and what only a CPU has are out of scope",
    ),
    (
        r"llvm\.byte|bin_op = 2[12]|masked\.(expandload|compressstore).*ptr<5>",
        "newer than LLVM 22|cannot have the type",
        "LLVM 22, which checks our output, lacks this type, atomic operation or overload",
    ),
    (
        r"dead_on_|writable|nofpclass|allocsize = array<i32: 2>|associated = @m|symbol = \[0\]",
        "does not suit the type|a result has an attribute of|allocsize gives|is not defined"
        "|unfinished range",
        "An older MLIR ignores these attributes of a newer one's, even where they cannot apply",
    ),
    (
        r"llvm\.(round\.fzt|unheard\.of)",
        "unknown intrinsic",
        "A misspelt intrinsic would become another one, or an external call",
    ),
    (
        r"llvm\.(immarg|noalais|align\}|byval = 1)|convergent = 1|array<i32>"
        '|ident = 1|"text"',
        "unknown argument attribute|takes a|kind unit|expected array<i32: size>|only strings",
        "Upstream silently drops an attribute that is misspelt, or has the wrong kind of value",
    ),
    (
        'atomicrmw.*syncscope = "agent"',
        "no syncscope",
        "NVPTX has no such scope, and on an atomicrmw llc ignores it",
    ),
    (
        "extern_weak",
        "has no initialiser|cannot have a body",
        "Upstream drops the initialiser or the body of an extern_weak symbol",
    ),
    (
        r"call @quick\(\)|vararg\(!llvm.func<i32 \(\.\.\.",
        "calling convention is not that|the call has the type",
        "A call with another convention or type than its callee's is undefined behaviour",
    ),
    (
        r'@""|^%0 = llvm.mlir.constant\(1 : i32\) : i32$|struct<"c", ',
        "cannot be empty|must be inside a function|another body",
        "A symbol has a name, a struct has one body, and a value is inside a function",
    ),
    (
        r"compile_unit<id = distinct\[7\]<>, file|di_label<scope = #block",
        "needs a (sourceLanguage|file)",
        "LLVM cannot read back a compile unit without a language, or a label without a place",
    ),
]
# llc-22 or ptxas must refuse what upstream makes of these.
_UNBUILDABLE = [
    ('syncscope = "agent"', "no syncscope", "NVPTX has no such scope"),
    (r"@g\(1 : i32\) \{addr_space = 3", "cannot have an initialiser", "Shared memory starts empty"),
    (r'inline_asm .*("\$1"|"=y")', "uses operand|unknown constraint", "The assembly is invalid"),
]

_UNIT = """!llvm.dbg.cu = !{!90}
!90 = distinct !DICompileUnit(language: DW_LANG_C, file: !91, producer: "cc", isOptimized: true,
  runtimeVersion: 0, emissionKind: FullDebug)
!91 = !DIFile(filename: "a.cu", directory: "/src")
"""
_DIFFERENT = [
    (
        r"align(stack)? = 0|dead_on_return = 8|dereferenceable = 0",
        r" (align 0|(alignstack|dereferenceable)\(0\)|dead_on_return\(8\))",
        "",
        "An attribute is left out if it says nothing, or if LLVM 22 cannot say it",
    ),
    (
        r"dead_on_return\}",
        r"dead_on_return\(0\)",
        "dead_on_return",
        "Without a size, all the memory is dead on return; MLIR 24 says that none is",
    ),
    (
        'struct<"", ',
        "%0 = type .*",
        "",
        "A struct whose name is empty is a literal one, as in xDSL",
    ),
    ('struct<"", ', "%0", "{ i8 }", "A struct whose name is empty is a literal one, as in xDSL"),
    (
        r"dl_entry<index, 32 : i32>>",
        r"(?s)\A(.*)align 4",
        rf'target datalayout = "{DATA_LAYOUTS["nvptx64"]}"\n\1align 8',
        "A dlti.dl_spec that gives LLVM no layout leaves the target's own",
    ),
    (
        r'fused\[("name", "a.cu":3:4|"a.cu":3:4, "name")\]$',
        r"(add i32 %0, %0)(\n.*(, !dbg !\d+))",
        r"\1\3\2",
        "Fused with a mere name, a location is kept; upstream drops it",
    ),
    (
        r"llvm.return loc\(fused<#block>\[(unknown)?\]\)",
        "!llvm.dbg.cu = .*",
        "",
        "A compile unit that no location is in may be listed or not",
    ),
    (
        r"\} loc\(fused(\[fused)?<(#block|#llvm.di_lexical_block_file)",
        r"(?s)\A(?!.*llvm.dbg.cu)(.+)",
        rf"\1{_UNIT}",
        "A compile unit that no location is in may be listed or not",
    ),
    (
        "^scope = #main$",
        r"(?s), retainedNodes: (!\d+)(.*emissionKind: FullDebug)",
        r"\2, globals: \1",
        "A function's static variable is listed in its compile unit, as LLVM 22 needs",
    ),
    ("nofreeobj", " nofreeobj", "", "LLVM 22, which checks our output, lacks this promise"),
    ("inrange", r" inrange\(.*?\)", "", "We leave out `inrange`, with a warning"),
    ("dialect = DW", r", dialect: \w+", "", "LLVM 22 lacks a source language's dialect"),
    (
        r"llvm\.(trunc|fptrunc|fpext|bitcast|addrspacecast)",
        r"(define void @case\((.*) %0, ptr %1\) \{\n) +store \2 %0,",
        r"\1%same = bitcast \2 %0 to \2\nstore \2 %same,",
        "A cast of a type to itself is a bitcast; upstream folds it away",
    ),
    (
        r"global_dtors.*data = \[@target",
        r"(@llvm.global_dtors = .*?i32 2, ptr @f, )ptr null",
        r"\1ptr @target",
        "Upstream drops the data of a constructor or a destructor",
    ),
    (
        r"alias external @a \{dso_local",
        "@a = alias",
        "@a = dso_local alias",
        "Upstream ignores dso_local on an alias",
    ),
    (
        r"use_sample_profile = false",
        " #0 {",
        " {",
        "Upstream ignores that use_sample_profile is false",
    ),
    (
        r'"flag", true',
        r'("flag", i32 )-1',
        r"\g<1>1",
        "A module flag that is true is 1; upstream makes it -1",
    ),
]

ROWS = [
    *(Refused(*row) for row in _REFUSED),
    *(Refused(*row, fails_on="sm_90") for row in _UNBUILDABLE),
    *(Differs(*row) for row in _DIFFERENT),
]
