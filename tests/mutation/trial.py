"""Translates in a child process, so that an abort or a hang is a result like any other."""

import faulthandler
import os
import pickle
import resource
import signal
import traceback
from tempfile import TemporaryFile
from typing import NamedTuple

from nvvm_translate import TranslationError, translate

SECONDS = 20  # for one text
MEMORY = 4 << 30


class Result(NamedTuple):
    ir: str = ""
    ir_24: str = ""  # with LLVM 24's signatures
    ir_22: str = ""  # for LLVM 22, if it can express the text
    error: str = ""  # a proper refusal's message
    fault: str = ""


def translate_each(texts):
    results = []
    while len(results) < len(texts):
        with TemporaryFile() as answers, TemporaryFile() as errors:
            if not (child := os.fork()):
                _work(texts[len(results) :], answers, errors)
            status = os.waitpid(child, 0)[1]
            answers.seek(0)
            while answers.peek(1):
                results.append(pickle.load(answers))
            if len(results) < len(texts):
                errors.seek(0)
                said = errors.read().decode(errors="replace").strip()[-300:]
                hung = os.WIFSIGNALED(status) and os.WTERMSIG(status) == signal.SIGALRM
                results.append(Result(fault="hang" if hung else f"abort: {said or status}"))
    return results


def _work(texts, answers, errors):
    try:
        os.dup2(errors.fileno(), 2)
        faulthandler.disable()
        signal.signal(signal.SIGALRM, signal.SIG_DFL)
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_DATA, (MEMORY, MEMORY))
        for text in texts:
            signal.alarm(SECONDS)
            answers.write(pickle.dumps(_attempt(text)))
            answers.flush()
    finally:
        os._exit(0)


def _attempt(text):
    first = _translate(text, None)
    if not first.ir:
        return first
    oldest, newest = _translate(text, 22), _translate(text, 24)
    fault = oldest.fault or newest.fault
    return Result(fault=fault) if fault else Result(first.ir, newest.ir, oldest.ir)


def _translate(text, llvm_version):
    try:
        return Result(translate(text, llvm_version=llvm_version))
    except TranslationError as error:
        first = error.diagnostics[0]
        if first.message.startswith("internal error"):
            return Result(fault=_describe(error.__cause__))
        if not (
            1 <= first.line <= text.count("\n") + text.count("\r") + 1
            and first.column >= 1
            and str(error)
        ):
            return Result(fault=f"an error outside the text: {first.message}")
        return Result(error=first.message)
    except Exception as error:
        return Result(fault=_describe(error))


def _describe(error):
    frame = traceback.extract_tb(error.__traceback__)[-1]
    return f"{type(error).__name__} in {os.path.basename(frame.filename)}:{frame.lineno}: {error}"
