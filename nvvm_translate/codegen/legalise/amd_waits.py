"""The waits of a release, which LLVM 22 loses on AMD's chips.

It drops a wait for a counter that it believes to be zero. In a loop it decides that before it has
seen the accesses of the iteration before, and it does not count the write-back of the L2 cache at
all. It never drops a wait that the IR spells out, and one that finds its counter at zero is free.
"""

import re
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from xdsl_nvvm.amd_chips import is_outside
from xdsl_nvvm.target import Target

from ..llvm_text import VALUE, split_metadata
from .cycles import cycles
from .rewriter import Rewriter

_RELEASE = re.compile(
    rf"\n  (?:fence|store atomic .*?|{VALUE} = (?:atomicrmw|cmpxchg) .*?)"
    r'(?P<scope> syncscope\("(?P<name>[\w-]*)"\))?'
    r" (?P<ordering>release|acq_rel|seq_cst)\b(?P<rest>.*)"
)
_WITHOUT_RELEASE = {"release": "monotonic", "acq_rel": "acquire", "seq_cst": "seq_cst"}
_LDS_ONLY = r'\n(!\d+) = !\{!"amdgpu-synchronize-as", !"local"\}'
_COPY_TO_LDS = re.compile(r"@llvm\.amdgcn\.[\w.]*load\.(to\.)?lds")
_WRITE = re.compile(
    r"(?m)^.*(?:\b(?:store|atomic\w*|cmpxchg|scatter)\b|@llvm\.mem|call .*@(?!llvm\.)).*"
)
_LDS_WRITE = re.compile(r"(?:store .*,|(?:atomicrmw|cmpxchg)(?: \w+)*) ptr addrspace\(3\) ")

# The bits of s_waitcnt that wait for LDS, and for both LDS and vector memory.
_BEFORE_GFX11, _GFX11 = (0xC07F, 0x0070), (0xFC07, 0x0007)


class _Loop(NamedTuple):
    has_stores: bool  # other than to LDS
    has_copies: bool  # to LDS


def keep_waits(match: re.Match[str], rewriter: Rewriter) -> str:
    """`match` is a function."""
    if not _RELEASE.search(match[0]):
        return match[0]
    blocks = re.split(r'(?=\n(?:"[^"]*"|[\w$.-]+):)', match[0])
    names = ["%" + block.lstrip("\n").partition(":")[0] for block in blocks]
    texts = dict(zip(names, blocks, strict=True))
    successors = {name: re.findall(rf"label ({VALUE})", text) for name, text in texts.items()}
    loops: dict[str, _Loop] = {}
    for cycle in cycles(successors):
        text = "".join(texts[name] for name in cycle)
        has_stores = any(not _LDS_WRITE.search(line) for line in _WRITE.findall(text))
        loops |= dict.fromkeys(cycle, _Loop(has_stores, _COPY_TO_LDS.search(text) is not None))
    return "".join(
        _RELEASE.sub(partial(_with_waits, loops.get(name), rewriter), texts[name]) for name in names
    )


def _with_waits(loop: _Loop | None, rewriter: Rewriter, release: re.Match[str]) -> str:
    """`loop` is the outermost one around the release."""
    target, scope = rewriter.target, (release["name"] or "").removesuffix("one-as").rstrip("-")
    if scope in ("singlethread", "wavefront"):
        return release[0]
    is_fence, location = release[0].startswith("\n  fence"), split_metadata(release["rest"])[1]
    tag = re.search(r"!mmra (!\d+)", release["rest"])
    is_lds_only = is_fence and tag is not None and tag[1] in rewriter.find_all(_LDS_ONLY)

    def waits(for_memory: bool, for_stores: bool) -> str:
        calls = _waits(target, for_memory, for_stores)
        return "".join(f"\n  call void {call}{location}" for call in calls)

    writers_back = "gfx90a gfx94x gfx950" if not scope else "gfx94x gfx950"
    if scope != "workgroup" and not is_lds_only and not is_outside(target.chip, writers_back):
        if is_fence:
            return release[0] + waits(True, False)
        # The write-back must be waited for before the atomic, so a fence makes it instead.
        start, end = (at - release.start() for at in release.span("ordering"))
        atomic = release[0][:start] + _WITHOUT_RELEASE[release["ordering"]] + release[0][end:]
        return f"\n  fence{release['scope'] or ''} release{location}{waits(True, False)}{atomic}"
    if loop is None:
        return release[0]
    # Before gfx10, the waves of a work-group share one cache, unless the group may be split.
    shares_cache = is_outside(target.chip, "gfx10+") and not target.setting_of("tgsplit")
    for_memory = not is_lds_only and not (scope == "workgroup" and shares_cache)
    return waits(for_memory or loop.has_copies, for_memory and loop.has_stores) + release[0]


def _waits(target: Target, for_memory: bool, for_stores: bool) -> Iterator[str]:
    """For LDS, and perhaps for vector memory. From gfx10 on, stores have their own counter."""
    if not is_outside(target.chip, "gfx12"):
        for counter in ("ds", *["load"] * for_memory, *["store"] * for_stores):
            yield f"@llvm.amdgcn.s.wait.{counter}cnt(i16 0)"
        return
    bits = _BEFORE_GFX11 if is_outside(target.chip, "gfx11") else _GFX11
    yield f"@llvm.amdgcn.s.waitcnt(i32 {bits[for_memory]})"
    if for_stores and not is_outside(target.chip, "gfx10+"):
        yield 'asm sideeffect "s_waitcnt_vscnt null, 0x0", "~{memory}"()'  # it has no intrinsic
