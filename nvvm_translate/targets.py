"""Choosing the triple, data layout, chip and features: from the options, else from the module."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from xdsl.dialects.builtin import ArrayAttr, IntegerAttr, StringAttr
from xdsl.ir import Attribute

from xdsl_nvvm.attribute import RecordAttr
from xdsl_nvvm.target import Target

from .diagnostics import InputError
from .options import Options, check_chip, check_triple, split_features
from .reading import DeviceModule

NVPTX, AMDGCN = "nvptx64-nvidia-cuda", "amdgcn-amd-amdhsa"

# LLVM 22's, by the first part of the triple. Asking LLVM would cost every run its targets' set-up.
_NVPTX_LAYOUT = "p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
DATA_LAYOUTS = {
    "nvptx64": f"e-{_NVPTX_LAYOUT}",
    "nvptx": "e-p:32:32-p6:32:32-p7:32:32-" + _NVPTX_LAYOUT.removeprefix("p6:32:32-"),
    "amdgcn": "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32"
    "-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64"
    "-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9",
}
_MODULE_ATTRIBUTES = ("llvm.target_triple", "llvm.data_layout")


class Machine(NamedTuple):
    """All that an op's translation may depend on, besides the op."""

    vendor: str  # "nvvm", "rocdl", or "" for a triple that is neither's
    target: Target


class ModuleTarget(NamedTuple):
    machine: Machine
    triple: str
    data_layout: str
    attribute: Mapping[str, Any]  # the fields of the `#nvvm.target` or `#rocdl.target` in force
    generates_code: bool  # the IR is on its way to our own code generator

    @property
    def for_ptx(self) -> bool:
        return self.generates_code and self.machine.vendor == "nvvm"

    @property
    def flags(self) -> Mapping[str, Attribute]:
        return getattr(self.attribute.get("flags"), "data", {})

    def has_flag(self, name: str) -> bool:
        value = self.flags.get(name)
        return bool(value.value.data) if isinstance(value, IntegerAttr) else value is not None

    @property
    def flushes_denormals(self) -> bool:
        return self.generates_code and self.has_flag("ftz" if self.for_ptx else "daz")


def choose_target(module: DeviceModule, options: Options) -> ModuleTarget:
    triple, chip = options.triple, options.chip
    declared = {}
    for name in _MODULE_ATTRIBUTES:
        value = module.attributes.get(name, StringAttr(""))
        if not isinstance(value, StringAttr):
            raise InputError(module.position, f"'{name}' is a string, not {value}")
        declared[name] = value.data
    candidates = list(_target_attributes(module))
    for_amd = chip.startswith("gfx") or triple.startswith("amdgcn")
    matching = [each for each in candidates if each["chip"] == chip]
    if chip or triple:
        matching += [each for each in candidates if (each.name == "rocdl.target") == for_amd]
    matching += candidates
    record = matching[0] if matching else None
    attribute = record.data if record else {}
    own_chip = attribute.get("chip", "")
    own_features = attribute.get("features", "") if chip in ("", own_chip) else ""
    if not isinstance(own_features, str):
        own_features = ",".join(own_features.data)
    own_triple = declared["llvm.target_triple"] or attribute.get("triple", "")
    chip = chip or own_chip
    if chip or record:
        is_amd = chip.startswith("gfx") if chip else record and record.name == "rocdl.target"
    else:
        is_amd = not (triple or own_triple) and _uses_rocdl(module)
    triple = triple or own_triple or (AMDGCN if is_amd else NVPTX)
    architecture = triple.partition("-")[0]
    vendor = {"nvptx": "nvvm", "nvptx64": "nvvm", "amdgcn": "rocdl"}.get(architecture, "")
    try:
        check_triple(triple)
        given = split_features(options.features)
        # A PTX version among the options replaces the module's.
        replaces_ptx = any(feature.startswith("+ptx") for feature in given)
        own = [f for f in split_features(own_features) if not (replaces_ptx and "ptx" in f)]
        if chip and vendor:
            check_chip(chip)
            if chip.startswith("gfx") != (vendor == "rocdl"):
                raise ValueError(f"the chip {chip} does not go with the triple {triple}")
            for feature in (*own, *given):
                if feature.startswith("+sm_") and feature[1:] != chip:
                    raise ValueError(f"the feature {feature} does not go with the chip {chip}")
    except ValueError as error:
        raise InputError(module.position, str(error)) from None
    # A module's layout is for the module's own architecture.
    same_architecture = own_triple.partition("-")[0] in ("", architecture)
    layout = (
        (declared["llvm.data_layout"] or _specified_layout(module)) if same_architecture else ""
    )
    # Whatever goes beyond translation is done by our own LLVM.
    llvm_version = options.llvm_version or (None if options.only_translates else 22)
    machine = Machine(vendor, Target(chip, (*own, *given), llvm_version))
    layout = layout or _default_layout(triple, module)
    return ModuleTarget(machine, triple, layout, attribute, options.generates_code)


def _specified_layout(module: DeviceModule) -> str:
    if "dlti.dl_spec" not in module.attributes:
        return ""
    from .reading.data_layout import layout_of_spec

    try:
        return layout_of_spec(module.attributes["dlti.dl_spec"])
    except ValueError as error:
        raise InputError(module.position, str(error)) from None


def _default_layout(triple: str, module: DeviceModule) -> str:
    if layout := DATA_LAYOUTS.get(triple.partition("-")[0]):
        return layout
    from .backend import data_layout_of

    if layout := data_layout_of(triple):
        return layout
    raise InputError(module.position, f"LLVM has no target '{triple}'; use {NVPTX} or {AMDGCN}")


def _target_attributes(module: DeviceModule) -> Iterator[RecordAttr]:
    listed = module.attributes.get("targets")
    others: list[Attribute | None] = [module.attributes.get("llvm.target")]
    for each in (*(listed.data if isinstance(listed, ArrayAttr) else ()), *others):
        if isinstance(each, RecordAttr) and each.name.endswith(".target"):
            yield each


def _uses_rocdl(module: DeviceModule) -> bool:
    """Whether anything in it is AMD's: an op, an intrinsic, an attribute or a convention."""
    shapes = {shape for item in module.items if item.body for shape in item.body.counts}
    for op in (*(item.op for item in module.items), *(s.op for s in shapes if s.op)):
        if getattr(op.properties.get("CConv"), "data", "").startswith("amdgpu"):
            return True
        named = op.properties.get("intrin") or op.properties.get("sym_name")
        names = (op.name, *op.attributes, getattr(named, "data", ""))
        if any(name.startswith(("rocdl.", "llvm.amdgcn.")) for name in names):
            return True
    return False
