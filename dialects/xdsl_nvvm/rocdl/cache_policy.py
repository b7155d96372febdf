"""The cache policy of a memory access: a number, or named bits as in `gfx12<nt|scope_se>`."""

from typing import Any

from xdsl.dialects.builtin import IntegerAttr, i32
from xdsl.ir import Attribute
from xdsl.irdl import prop_def
from xdsl.parser import AttrParser
from xdsl.printer import Printer

from ..attribute import parse_word
from ..constraints import Integer, require
from ..suggest import either
from ..target import Gfx, Target
from ..xdsl_internals import next_token
from .base import NamedBits, bit_names

_VOLATILE = {"volatile": 1 << 31}
_OLD_CHIPS, _NEW_CHIPS = Gfx("gfx6 gfx7 gfx8 gfx9 gfx10 gfx11"), Gfx("gfx12+")


class PreGfx12CachePolicy(NamedBits):
    name = "rocdl.pre_gfx12_cache_policy"
    CASES = {"all": 0b10111} | bit_names("glc slc dlc swz scc") | _VOLATILE


class Gfx942CachePolicy(NamedBits):
    name = "rocdl.gfx942_cache_policy"
    CASES = bit_names("sc0 nt - swz sc1") | _VOLATILE


class Gfx12CachePolicy(NamedBits):
    name = "rocdl.gfx12_cache_policy"
    CASES = (
        {"nt_wb": 7, "nt_ht": 6, "rt_nt": 5, "lu": 3, "scope_sys": 24}
        | bit_names("nt ht nt_rt scope_se scope_dev nv swz - - - - scal")
        | _VOLATILE
    )


class Gfx12AtomicCachePolicy(NamedBits):
    name = "rocdl.gfx12_atomic_cache_policy"
    CASES = {"scope_sys": 24} | bit_names("return nt cascade scope_se scope_dev nv") | _VOLATILE


def _prefix(policy: NamedBits | type[NamedBits]) -> str:
    return policy.name.removeprefix("rocdl.").removesuffix("_cache_policy")


class CachePolicy(Integer):
    """Any number, or the named bits of one of these generations."""

    def __init__(self, *generations: type[NamedBits]) -> None:
        super().__init__(i32)
        self.generations = {_prefix(generation): generation for generation in generations}

    def verify(self, attr: Attribute, constraint_context: Any) -> None:
        if not isinstance(attr, NamedBits):
            return super().verify(attr, constraint_context)
        known = either(self.generations)
        require(_prefix(attr) in self.generations, f"expected a policy for {known}, found {attr}")

    def parse_short(self, parser: AttrParser) -> Any:
        if not next_token(parser)[:1].isalpha():
            return super().parse_short(parser)
        generation = self.generations[parse_word(parser, self.generations, "a cache policy")]
        with parser.in_angle_brackets():
            return generation(generation.parse_words(parser))

    def print_short(self, printer: Printer, attr: Any) -> None:
        if isinstance(attr, NamedBits):
            printer.print_string(f"{_prefix(attr)}<{attr.spelling()}>")
        else:
            super().print_short(printer, attr)


BEFORE_GFX12 = CachePolicy(PreGfx12CachePolicy, Gfx942CachePolicy)
FROM_GFX12 = CachePolicy(Gfx12CachePolicy)
BUFFER_ACCESS = CachePolicy(PreGfx12CachePolicy, Gfx942CachePolicy, Gfx12CachePolicy)
BUFFER_ATOMIC = CachePolicy(PreGfx12CachePolicy, Gfx942CachePolicy, Gfx12AtomicCachePolicy)


def policy_def(policy: CachePolicy) -> Any:
    return prop_def(policy, default_value=IntegerAttr(0, i32))


def check_generation(policy: Attribute, target: Target) -> None:
    """gfx12 gave the bits new meanings, so the names of the other generation would mislead."""
    if isinstance(policy, NamedBits) and policy.data and target.checks_ops:
        chips = _NEW_CHIPS if _prefix(policy).startswith("gfx12") else _OLD_CHIPS
        lack, written = chips.lacking_in(target), f"{_prefix(policy)}<{policy.spelling()}>"
        require(not lack, f"the cache policy {written} is for {chips}, but {lack}")
