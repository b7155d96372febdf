"""MLIR 24, through Triton's bindings: a JSON list of modules in, a JSON line for each out.

Upstream aborts on some inputs, so the work is done in a fork, and a new fork takes over after the
module that killed the last. As its own program, it keeps Triton's LLVM away from llvmlite's.
"""

import json
import os
import resource
import sys
import tempfile
from pathlib import Path

from triton._C.libtriton import amd, ir, llvm, nvidia, passes


def lower(module, context):
    llvm_context = llvm.context()
    try:
        return str(llvm.to_module(module, llvm_context))
    except RuntimeError:  # perhaps a form that upstream leaves to a pass
        manager = ir.pass_manager(context)
        passes.convert.add_nvvm_to_llvm(manager)
        manager.run(module, "")
        return str(llvm.to_module(module, llvm_context))


def work(texts, context, folder, log, answers):
    source = folder / "case.mlir"
    for text in texts:
        log.seek(0)
        log.truncate()
        source.write_text(text)
        try:
            module = ir.parse_mlir_module(str(source), context)
            printed = module.str() if "loc(" in text else module.str_nodebug()
            answer = {"printed": [printed], "ir": lower(module, context)}
        except RuntimeError:
            answer = {"error": complaint(log)}
        print(json.dumps(answer), file=answers, flush=True)


def complaint(log):
    log.seek(0)
    return log.read(2000).decode(errors="replace").partition("\n")[0].rpartition("error: ")[2]


def main():
    texts, done = json.load(sys.stdin), 0
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    context = ir.context()
    for backend in (ir, nvidia, amd):
        backend.load_dialects(context)
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryFile(buffering=0) as log:
        while done < len(texts):
            reader, writer = os.pipe()
            if not (child := os.fork()):
                os.dup2(log.fileno(), 2)
                try:
                    work(texts[done:], context, Path(folder), log, os.fdopen(writer, "w"))
                finally:
                    os._exit(0)
            os.close(writer)
            with os.fdopen(reader) as answers:
                for line in answers:
                    sys.stdout.write(line)
                    done += 1
            os.waitpid(child, 0)
            if done < len(texts):
                print(json.dumps({"error": f"aborted: {complaint(log)[-200:]}"}))
                done += 1


if __name__ == "__main__":
    main()
