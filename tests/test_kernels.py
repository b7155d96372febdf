"""Real kernels, and the small inputs in cases/ that each say at the top what must happen."""

import re
import subprocess

import llvmlite.binding as llvm
import pytest

from nvvm_translate import parse, translate
from nvvm_translate.backend.passes import target_machine
from nvvm_translate.targets import DATA_LAYOUTS

from .references import needs
from .support import KERNELS, ROOT, SAXPY, assemble, refusal

CASES = sorted((ROOT / "tests/cases").glob("*.mlir"))
COMPARABLE = [path for path in KERNELS if path.with_suffix(".ll").exists()]


def canonical(text):
    """Each function's and global's text with constants folded, and metadata written in place."""
    module = llvm.parse_assembly(text, llvm.create_context())
    passes = llvm.create_new_module_pass_manager()
    passes.add_instruction_combine_pass()
    options = llvm.create_pipeline_tuning_options()
    passes.run(module, llvm.create_pass_builder(target_machine("nvptx64-nvidia-cuda"), options))
    text = re.sub(r"(?m)^;.*| +; preds = .*", "", str(module))
    nodes = dict(re.findall(r"(?m)^(?:attributes )?([!#]\d+) = (.*)", text))

    def expand(text, seen=()):
        def node(match):
            if match[0] not in nodes or match[0] in seen or len(seen) > 4:
                return match[0] if match[0].startswith('"') else "..."
            return expand(nodes[match[0]], (*seen, match[0]))

        return re.sub(r'"[^"]*"|[!#]\d+', node, text)

    def sort_edges(match):
        return str(sorted(re.findall(r"\[ .*? \]", match[0])))

    entities = re.findall(r"(?ms)^define .*?^}$|^@[^\n]*", text)
    return sorted(expand(re.sub(r"(?<= )\[ .* \]", sort_edges, each)) for each in entities)


@pytest.mark.parametrize("path", COMPARABLE, ids=lambda path: path.stem)
def test_a_kernel_translates_as_upstream_does(path):
    ours = translate(path.read_text())
    target = "".join(re.findall(r"(?m)^target .*\n", ours))
    theirs = target + re.sub(r"(?m)^target .*\n", "", path.with_suffix(".ll").read_text())
    assert canonical(ours) == canonical(theirs)


@pytest.mark.parametrize("path", KERNELS, ids=lambda path: path.stem)
def test_a_kernel_translates_the_same_through_xdsl_ir(path):
    module = parse(path.read_text())
    module.verify()
    assert translate(module) == translate(path.read_text())


@pytest.mark.parametrize("path", CASES, ids=lambda path: path.stem)
def test_a_case_does_what_it_says(path):
    source = path.read_bytes()
    claims = [claim.strip() for claim in re.findall("// EXPECT: (.*)", source.decode())]
    flags = " ".join(re.findall(r"// FLAGS: (.*)", source.decode()))
    options = dict(re.findall(r"--(\w+) (\S+)", flags))
    options["opt_level"] = int(level[1]) if (level := re.search(r"-O(\d)", flags)) else None
    if cause := re.fullmatch(r"error \(it concerns: (.*)\)", claims[0]):
        assert cause[1] in refusal(source, **options).message
        return
    output = translate(source, **options)
    for verb, _, claim in (claim.partition(" ") for claim in claims):
        assert any(part in output for part in claim.split(" | ")) == (verb == "ok"), claim


@pytest.mark.parametrize("architecture", DATA_LAYOUTS)
def test_the_data_layouts_are_llvms(architecture):
    triple = f"{architecture}-{'amd-amdhsa' if architecture == 'amdgcn' else 'nvidia-cuda'}"
    assert DATA_LAYOUTS[architecture] == str(target_machine(triple).target_data)


@needs("llc-22")
def test_saxpy_goes_through_llc_and_ptxas(tmp_path):
    ir = translate(SAXPY.read_text())
    ptx = subprocess.check_output(["llc-22", "-mcpu=sm_80"], input=ir, text=True)
    assert ".entry saxpy" in ptx
    assert assemble(ptx, tmp_path)
