"""An MLIR 24 that comes as a wheel: a JSON list of modules in, a JSON line for each out.

Upstream aborts on some inputs, so the work is done in a fork, and a new fork takes over after the
module that killed the last. As its own program, it keeps the wheel's LLVM away from llvmlite's.
"""

import ctypes
import json
import os
import re
import resource
import sys
import tempfile
from functools import partial
from pathlib import Path


class Triton:
    def __init__(self, folder):
        from triton._C import libtriton

        self.api, self.source = libtriton, folder / "case.mlir"
        self.context = libtriton.ir.context()
        for backend in (libtriton.ir, libtriton.nvidia, libtriton.amd):
            backend.load_dialects(self.context)
        # Its bindings cannot ask for the generic form, but MLIR's command line can.
        self.library = ctypes.CDLL(libtriton.__file__)
        self.library._ZN4mlir27registerAsmPrinterCLOptionsEv()

    def parse(self, text):
        self.source.write_text(text)
        return self.api.ir.parse_mlir_module(str(self.source), self.context)

    def print(self, module, locations, generic=False, aliases=True):
        options = b"--mlir-print-op-generic=%d --mlir-print-local-scope=%d" % (generic, not aliases)
        arguments = (ctypes.c_char_p * 3)(b"", *options.split())
        self.library.LLVMParseCommandLineOptions(3, arguments, b"")
        return module.str() if locations else module.str_nodebug()

    def translate(self, module):
        context = self.api.llvm.context()
        return str(self.api.llvm.to_module(module, context))

    def expand_ptx_ops(self, module):
        manager = self.api.ir.pass_manager(self.context)
        self.api.passes.convert.add_nvvm_to_llvm(manager)
        manager.run(module, "")


class IREE:
    def __init__(self, folder):
        from iree.compiler import api, ir, passmanager
        from iree.compiler.dialects import llvm

        self.ir, self.llvm, self.passes = ir, llvm, passmanager
        api.ctypes_dl._initializeGlobalCL("iree", "--iree-gpu-test-target=sm_80")  # for the pass
        self.session = api.Session()
        # Compiling anything registers the translations of the GPU dialects.
        invocation = self.session.invocation()
        invocation.parse_source(api.Source.wrap_buffer(self.session, b"module {}"))
        invocation.execute()
        self.context = self.session.context
        self.context.enable_multithreading(False)  # a fork has no other threads

    def parse(self, text):
        return self.ir.Module.parse(text, self.context)

    def print(self, module, locations, generic=False, aliases=True):
        return module.operation.get_asm(
            enable_debug_info=locations, print_generic_op_form=generic, use_local_scope=not aliases
        )

    def translate(self, module):
        return self.llvm.translate_module_to_llvmir(module.operation)

    def expand_ptx_ops(self, module):
        pipeline = "builtin.module(iree-convert-to-nvvm)"
        self.passes.PassManager.parse(pipeline, self.context).run(module.operation)


def answer_for(text, mlir, log, answers):
    answer = {}
    try:
        module = mlir.parse(text)
        show = partial(mlir.print, module, "loc(" in text)
        answer["printed"] = [custom := show(), show(generic=True)]
        if re.search("(?m)^[#!]", custom) and "{-#" not in custom:  # it would lose its resources
            answer["printed"].append(show(aliases=False))
        print("?" + json.dumps(answer), file=answers, flush=True)  # in case translating aborts
        try:
            answer["ir"] = mlir.translate(module)
        except Exception:  # perhaps a form that upstream leaves to a pass
            mlir.expand_ptx_ops(module)
            answer["ir"] = mlir.translate(module)
    except Exception as error:
        answer["error"] = complaint(log) or first_error(str(error))
    return answer


def complaint(log):
    log.seek(0)
    return first_error(log.read(2000).decode(errors="replace"))


def first_error(said):
    lines = [line for line in said.splitlines() if "error: " in line] or said.splitlines()
    return lines[0].rpartition("error: ")[2] if lines else ""


def main():
    texts, done = json.load(sys.stdin), 0
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryFile(buffering=0) as log:
        mlir = {"triton": Triton, "iree": IREE}[sys.argv[1]](Path(folder))
        while done < len(texts):
            reader, writer = os.pipe()
            if not (child := os.fork()):
                try:
                    os.dup2(log.fileno(), 2)
                    answers = os.fdopen(writer, "w")
                    for text in texts[done:]:
                        log.seek(0)
                        log.truncate()
                        answer = answer_for(text, mlir, log, answers)
                        print(json.dumps(answer), file=answers, flush=True)
                finally:
                    os._exit(0)
            os.close(writer)
            so_far = {}
            with os.fdopen(reader) as answers:
                for line in answers:
                    so_far = json.loads(line[1:]) if line[0] == "?" else {}
                    if line[0] != "?":
                        sys.stdout.write(line)
                        done += 1
            os.waitpid(child, 0)
            if done < len(texts):
                print(json.dumps(so_far | {"error": f"aborted: {complaint(log)[-200:]}"}))
                done += 1
    sys.stdout.flush()


if __name__ == "__main__":
    main()
    os._exit(0)  # the bindings are slow to take themselves apart
