"""Choosing the triple, data layout, chip and features: from the options, else from the module."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from xdsl.dialects.builtin import ArrayAttr, StringAttr, UnitAttr
from xdsl.ir import Attribute

from xdsl_nvvm.amd_chips import chip_of_architecture
from xdsl_nvvm.attribute import RecordAttr
from xdsl_nvvm.nvidia_chips import NVIDIA_CHIPS
from xdsl_nvvm.suggest import either
from xdsl_nvvm.target import Target
from xdsl_nvvm.versions import OUR_LLVM

from .backend import data_layout_of
from .diagnostics import InputError
from .ir import DeviceModule, ModuleTarget
from .kernels import triton_setting
from .options import FLAGS, Options, check_chip, check_triple, split_features

NVPTX, AMDGCN = "nvptx64-nvidia-cuda", "amdgcn-amd-amdhsa"
_VENDORS = {"nvptx": "nvvm", "nvptx64": "nvvm", "amdgcn": "rocdl"}  # by the triple's first part
_DEFAULT_CHIPS = {"nvvm.target": "sm_75", "rocdl.target": "gfx900"}  # the newest MLIR's

# LLVM 22's, by the first part of the triple. Asking LLVM would cost every run its targets' set-up.
_NVPTX_TYPES = "i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
_SHORT_POINTER_LAYOUT = f"e-p3:32:32-p4:32:32-p5:32:32-p6:32:32-p7:32:32-{_NVPTX_TYPES}"
DATA_LAYOUTS = {
    "nvptx64": f"e-p6:32:32-{_NVPTX_TYPES}",
    "nvptx": f"e-p:32:32-p6:32:32-p7:32:32-{_NVPTX_TYPES}",
    "amdgcn": "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32"
    "-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64"
    "-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9",
}


def choose_target(module: DeviceModule, options: Options) -> ModuleTarget:
    try:
        return _choose(module, options)
    except ValueError as error:
        raise InputError(module.position, str(error)) from None


def _choose(module: DeviceModule, options: Options) -> ModuleTarget:
    record = _target_attribute(module, options)
    attribute = record.data if record else {}
    own_triple = _string(module, "llvm.target_triple") or attribute.get("triple", "")
    own_chip = attribute.get("chip", "")
    # The newest LLVM names the chip in the triple, and still reads the older triple.
    if (in_triple := chip_of_architecture(own_triple.partition("-")[0])) is not None:
        own_triple, own_chip = re.sub("^[^-]*", "amdgcn", own_triple), own_chip or in_triple
    target_id = options.chip or own_chip
    if not target_id and options.generates_code:
        target_id = _DEFAULT_CHIPS.get(record.name, "") if record else _triton_chip(module)
    chip, *modes = target_id.split(":")  # as in gfx942:xnack-

    triple = options.triple or own_triple or (AMDGCN if _is_amd(module, chip, record) else NVPTX)
    check_triple(triple)
    architecture = triple.partition("-")[0]
    vendor = _VENDORS.get(architecture, "")

    own_features = (
        attribute.get("features", "")
        if options.chip.split(":")[0] in ("", own_chip.split(":")[0])
        else ""
    )
    features = _features(own_features, modes, options)
    if chip and (vendor or options.chip):
        check_chip(target_id)
        if vendor != ("rocdl" if chip.startswith("gfx") else "nvvm"):
            right = AMDGCN if chip.startswith("gfx") else NVPTX
            raise ValueError(
                f"the chip {chip} does not go with the triple {triple}; give --triple {right}"
            )
        for feature in features:
            if feature.startswith("+sm_") and feature[1:] != chip:
                raise ValueError(f"the feature {feature} does not go with the chip {chip}")

    # A module's layout is for the module's own architecture.
    layout = _own_layout(module) if own_triple.partition("-")[0] in ("", architecture) else ""
    if not layout and triple == NVPTX and _has_short_pointers(module, options, attribute):
        layout = _SHORT_POINTER_LAYOUT
    layout = layout or DATA_LAYOUTS.get(architecture) or data_layout_of(triple)
    if not layout:
        raise ValueError(f"LLVM has no target '{triple}'; use {NVPTX} or {AMDGCN}")
    # Whatever goes beyond translation is done by our own LLVM. Code shows no version of the IR.
    asked = None if options.generates_code else options.llvm_version
    llvm_version = asked or (None if options.only_translates else OUR_LLVM)
    for_ops = Target(chip, features, llvm_version, vendor, attribute.get("verifyTarget", True))
    flags = _flags(attribute, options, vendor)
    return ModuleTarget(for_ops, triple, layout, attribute, flags, options.generates_code)


def _flags(attribute: Mapping[str, Any], options: Options, vendor: str) -> dict[str, Attribute]:
    for name in options.flag_names:
        if vendor and name not in FLAGS[vendor]:
            raise ValueError(f"a flag for this target is {either(FLAGS[vendor])}, not '{name}'")
    own = getattr(attribute.get("flags"), "data", {})
    return {**own, **{name: UnitAttr() for name in options.flag_names}}


def _has_short_pointers(
    module: DeviceModule, options: Options, attribute: Mapping[str, Any]
) -> bool:
    """Triton compiles with 32-bit addresses for all but global memory, which saves registers.

    A library of the user's may have been built for the longer ones.
    """
    is_tritons = triton_setting(module.attributes, "num-warps") is not None
    return is_tritons and options.generates_code and not (options.link or attribute.get("link"))


def _string(module: DeviceModule, name: str) -> str:
    value = module.attributes.get(name, StringAttr(""))
    if not isinstance(value, StringAttr):
        raise ValueError(f"'{name}' is a string, not {value}")
    return value.data


def _target_attribute(module: DeviceModule, options: Options) -> RecordAttr | None:
    """The one for the chip that is asked for, else one for its vendor, else the first."""
    candidates = list(_target_attributes(module))
    for_amd = options.chip.startswith("gfx") or options.triple.startswith("amdgcn")
    matching = [each for each in candidates if each["chip"] == options.chip]
    if options.chip or options.triple:
        matching += [each for each in candidates if (each.name == "rocdl.target") == for_amd]
    return next(iter(matching + candidates), None)


def _target_attributes(module: DeviceModule) -> Iterator[RecordAttr]:
    listed = module.attributes.get("targets")
    others: list[Attribute | None] = [module.attributes.get("llvm.target")]
    for each in (*(listed.data if isinstance(listed, ArrayAttr) else ()), *others):
        if isinstance(each, RecordAttr) and each.name.endswith(".target"):
            yield each


def _triton_chip(module: DeviceModule) -> str:
    """From `cuda:90` or `hip:gfx942`. Triton uses a chip's own features wherever it has some."""
    written = getattr(triton_setting(module.attributes, "target"), "data", "")
    found = re.fullmatch(r"cuda:(\d+)|hip:(gfx.*)", written) if isinstance(written, str) else None
    if not found or found[2]:
        return found[2] if found else ""
    return f"sm_{found[1]}a" if f"sm_{found[1]}a" in NVIDIA_CHIPS else f"sm_{found[1]}"


def _is_amd(module: DeviceModule, chip: str, record: RecordAttr | None) -> bool:
    if chip:
        return chip.startswith("gfx")
    if record:
        return record.name == "rocdl.target"
    return _triton_chip(module).startswith("gfx") or module.has_amd_ops


def _features(own: str | Attribute, modes: list[str], options: Options) -> tuple[str, ...]:
    """A PTX version among the options replaces the module's."""
    listed = split_features(own if isinstance(own, str) else ",".join(getattr(own, "data", ())))
    given = split_features(options.features)
    if any(feature.startswith("+ptx") for feature in given):
        listed = tuple(feature for feature in listed if "ptx" not in feature)
    return (*listed, *(mode[-1:] + mode[:-1] for mode in modes), *given)


def _own_layout(module: DeviceModule) -> str:
    layout = _string(module, "llvm.data_layout")
    if layout or "dlti.dl_spec" not in module.attributes:
        return layout
    from .reading.data_layout import layout_of_spec

    return layout_of_spec(module.attributes["dlti.dl_spec"])
