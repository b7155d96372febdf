"""The NVVM dialect, one module a family. Any op's class can be imported from here."""

from typing import Any

from ..registry import export

# Each family, with how the names of its ops and attributes begin.
FAMILIES = {
    "registers": "read.ptx.sreg.",
    "shuffle": "shfl",
    "warp": "elect vote match",
    "redux": "redux reduction_kind",
    "barrier": "bar reduction",
    "cluster": "cluster mapa",
    "fence": "fence memory.barrier mem_ proxy_kind shared_space",
    "mbarrier": "mbarrier",
    "async_copy": "cp.async. cp.async.bulk.commit cp.async.bulk.wait load_cache",
    "async_store": "store.async",
    "bulk": "cp.async.bulk. st.bulk",
    "tma": "cp.async.bulk.tensor tma_",
    "tma_override": "cp.async.bulk.tensor.global.shared.cta.override"
    " cp.async.bulk.tensor.reduce.override",
    "tensormap": "tensormap",
    "prefetch": "prefetch cache_eviction",
    "control": "exit breakpoint nanosleep pmevent grid setmaxregister action",
    "rounding": "fp_rnd_mode sat_mode",
    "arithmetic": "addf subf mulf divf fma sqrt rsqrt sin cos ex2 log2 rcp",
    "packed": "prmt permute_mode dot",
    "convert": "convert.",
    "formats": "convert_fp",
    "sparse": "sparse",
    "inline_ptx": "inline_ptx",
    "matrix": "ldmatrix stmatrix movmatrix ld_st_matrix mma_layout",
    "fragments": "shape mma_type mma_int_overflow block_scale_kind",
    "mma": "mma.s mma_b1op mma_kind",
    "mma_block_scale": "mma.block_scale mma.sp.block_scale scale_vec block_scale_format",
    "wmma": "wmma mma_frag",
    "wgmma": "wgmma.mma_async wgmma_",
    "wgmma_sync": "wgmma.",
    "tcgen05_sync": "tcgen05.fence tcgen05.wait tcgen05.commit tcgen05_fence tcgen05_wait"
    " tcgen05_group",
    "tcgen05_memory": "tcgen05. tcgen05_cp",
    "tcgen05_registers": "tcgen05.ld tcgen05.st tcgen05_ldst",
    "tcgen05_mma": "tcgen05.mma tcgen05_mma",
    "tcgen05_decompress": "tcgen05.mma.decompress_b tcgen05.mma.block_scale.decompress_b",
    "tcgen05_descriptor": "tcgen05.mma_smem_desc",
    "module": "target memory_space",
}


# Classes whose op is now only an old name for another.
_MERGED = {"Barrier0Op": "BarrierOp"}


def __getattr__(name: str) -> Any:
    return export("nvvm", _MERGED.get(name, name))
