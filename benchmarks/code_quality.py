"""Our cubins beside those that Triton builds from the same kernels, with the same ptxas."""

import os
import re
import subprocess
from contextlib import AbstractContextManager
from statistics import geometric_mean
from unittest.mock import patch

from nvvm_translate import translate
from tests.support import nvidia_tools

from . import inputs

TRITONS_FLAGS = "contract,fast_libdevice"  # which give the arithmetic that Triton has by default


def measure(cubin: bytes) -> tuple[int, int]:
    """Its SASS instructions, without the padding at its end, and its registers."""
    (path := inputs.BUILD / "kernel.cubin").write_bytes(cubin)
    sass, usage = (
        subprocess.check_output([nvidia_tools() / "bin" / tool, option, path], text=True)
        for tool, option in (("nvdisasm", "-c"), ("cuobjdump", "-res-usage"))
    )
    instructions = re.findall(r"/\*[0-9a-f]{4,}\*/ +(?!NOP)\S", sass)
    return len(instructions), max(map(int, re.findall(r"REG:(\d+)", usage)))


def tritons_settings() -> AbstractContextManager:
    """Within this, Triton uses the ptxas that we do."""
    ptxas = os.path.realpath(f"{os.environ['CUDA_ROOT']}/bin/ptxas")
    return patch.dict(
        os.environ, TRITON_PTXAS_PATH=ptxas, TRITON_CACHE_DIR=f"{inputs.BUILD}/triton"
    )


def main() -> None:
    print("| Ours | Triton | Count | Geometric mean | Greatest | Over 1.05 |\n" + "|---" * 6 + "|")
    with tritons_settings():
        for flags, is_inexact in ((TRITONS_FLAGS, True), ("", True), ("", False)):
            title = f"`--flags {flags}`" if flags else "exact"
            title += " | as it comes" if is_inexact else " | without fusing and flushing"
            ours = {
                path.stem: measure(translate(path.read_text(), emit="cubin", flags=flags))
                for path in inputs.fresh_kernels()
            }
            jobs = inputs.triton_jobs(enable_fp_fusion=is_inexact, enable_reflect_ftz=is_inexact)
            theirs = {name: measure(compile().asm["cubin"]) for name, compile in jobs}
            for index, what in enumerate(("SASS instructions", "registers")):
                ratios = {name: ours[name][index] / theirs[name][index] for name in ours}
                print(f"| {title} | {what} | {_summary(ratios)} |", flush=True)


def _summary(ratios: dict[str, float]) -> str:
    over = [name.partition(".")[0] for name, ratio in ratios.items() if ratio > 1.05]
    kernels = f" ({', '.join(dict.fromkeys(over))})" if over else ""
    mean, greatest = geometric_mean(ratios.values()), max(ratios.values())
    return f"{mean:.3f} | {greatest:.2f} | {len(over)} of {len(ratios)}{kernels}"
