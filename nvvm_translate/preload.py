"""Importing at once what the command imports only when an input needs it.

A library call must import nothing outside `process_lock`: if another thread forked meanwhile,
the child would wait for that import for ever.
"""

from importlib import import_module

from xdsl_nvvm import registry

_ON_DEMAND = (
    *(".codegen", ".backend.linking", ".lowering.llvm_errors", ".lowering.metadata.loops"),
    *(".lowering.metadata.module_flags", ".lowering.ops.debug_records"),
    *(".lowering.ops.intrinsic_ops", ".reading.data_layout", ".reading.from_xdsl"),
    *(".reading.to_xdsl", "difflib", "hashlib", "json"),
    *(f"xdsl_nvvm.{vendor}.module" for vendor in ("nvvm", "rocdl")),
)


def preload() -> None:
    for name in _ON_DEMAND:
        import_module(name, __package__)


def preload_every_op() -> None:
    preload()
    for dialect in registry.DIALECTS:
        registry.load_dialect(dialect)
