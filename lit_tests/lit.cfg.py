"""Run with `lit lit_tests`, or through pytest."""

import os
import sys

import lit.formats

config.name = "nvvm-translate"
config.test_format = lit.formats.ShTest()
config.suffixes = [".mlir"]
config.test_source_root = os.path.dirname(__file__)
config.test_exec_root = os.path.join(config.test_source_root, os.pardir, "build", "lit")

# The tools are beside the Python that runs lit: nvvm-translate, and PyPI's FileCheck.
config.environment["PATH"] = os.pathsep.join((os.path.dirname(sys.executable), os.environ["PATH"]))
config.substitutions.append((r"\bFileCheck\b", "filecheck"))
for name in ("NVVM_TRANSLATE_SERVER", "XDG_RUNTIME_DIR", "PYTHONPATH"):
    if name in os.environ:
        config.environment[name] = os.environ[name]
