"""A call leaves its host as it found it, through interrupts, threads and forks.

What could take its process down runs in one of its own.
"""

import gc
import subprocess
import sys

import pytest

from nvvm_translate import translate

from .support import KERNELS, SAXPY, command, environment, function, refusal

PRELUDE = """
import gc, os, random, signal, sys, threading, time
from nvvm_translate import translate
body = "".join(f"  %v{i + 1} = llvm.add %v{i}, %v0 : i32\\n" for i in range(300))
text = "llvm.func @k(%v0: i32) {\\n" + body + "  llvm.return\\n}\\n"
expected = translate(text)
"""


def run(script):
    argv = [sys.executable, "-c", PRELUDE + script]
    result = subprocess.run(argv, capture_output=True, text=True, timeout=300)
    assert (result.returncode, result.stderr) == (0, "")
    return result.stdout


def test_an_interrupt_at_any_call_leaves_the_library_usable():
    script = """
def interrupt_after(count):
    def profile(frame, event, argument):
        nonlocal count
        # Where Python looks for signals, which is not between `__enter__` and its block.
        count -= event == "call" or (event == "c_return" and argument.__name__ != "__enter__")
        if count == 0:
            raise KeyboardInterrupt
    return profile

sys.unraisablehook, interrupted = lambda _: None, 0
small, limit = "llvm.func @k() {\\n  llvm.return\\n}", sys.getrecursionlimit()
for count in range(1, 10**6):
    try:
        sys.setprofile(interrupt_after(count))
        translate(small)
        break
    except KeyboardInterrupt:
        interrupted += 1
    finally:
        sys.setprofile(None)
    results = []
    other = threading.Thread(target=lambda: results.append(translate(small)), daemon=True)
    other.start()
    other.join(60)
    assert results and gc.isenabled() and sys.getrecursionlimit() == limit, count
assert translate(text) == expected
print(interrupted)
"""
    assert int(run(script)) > 100


def test_a_real_interrupt_never_leaves_the_lock_held():
    """The test above relies on this, which Python 3.14 does not give."""
    script = """
from xdsl_nvvm.process_lock import lock
signal.signal(signal.SIGALRM, signal.default_int_handler)
for _ in range(1000):
    try:
        signal.setitimer(signal.ITIMER_REAL, 5e-5)
        while True:
            with lock:
                pass
    except KeyboardInterrupt:
        print(int(lock._is_owned()), end="")
"""
    assert run(script) == "0" * 1000


def test_a_child_forked_beside_a_translating_thread_can_translate():
    script = """
import warnings; warnings.filterwarnings("ignore", ".*multi-threaded", module="__main__")
stop = threading.Event()
def work():
    while not stop.is_set():
        translate(text)
thread = threading.Thread(target=work)
thread.start()
for _ in range(20):
    time.sleep(random.random() / 200)
    if not (child := os.fork()):
        signal.alarm(60)
        os._exit(translate(text) != expected or not gc.isenabled())
    print(os.waitpid(child, 0)[1], end="")
stop.set()
"""
    assert run(script) == "0" * 20


def test_a_translation_imports_no_library():
    """An import takes a lock that a fork or an interrupt could leave held."""
    script = f"""
before = set(sys.modules)
for path in {list(map(str, KERNELS))}:
    translate(open(path).read())
print([name for name in sys.modules.keys() - before if not name.startswith("xdsl_nvvm.")])
"""
    assert run("import warnings; warnings.simplefilter('ignore')" + script) == "[]\n"


@pytest.mark.parametrize("enabled", [True, False])
def test_the_collector_and_the_recursion_limit_are_left_as_they_were(enabled):
    deep = f"llvm.func @f({'!llvm.struct<(' * 100}i8{')>' * 100})"
    limit = sys.getrecursionlimit()
    (gc.enable if enabled else gc.disable)()
    try:
        translate(deep)
        refusal("?")
        assert (gc.isenabled(), sys.getrecursionlimit()) == (enabled, limit)
    finally:
        gc.enable()


@pytest.mark.parametrize(
    "arguments",
    [(), ("--emit=bc",), ("--emit=ptx", "--chip=sm_80"), ("--output-dir=out", "-j2", "old.mlir")],
)
def test_everything_works_without_fork(arguments, tmp_path):
    (tmp_path / "sitecustomize.py").write_text(
        "import os, sys\ndel os.fork\nsys.modules['resource'] = sys.modules['fcntl'] = None\n"
    )
    old = function('  llvm.call_intrinsic "llvm.nvvm.barrier0"() : () -> ()')
    (tmp_path / "old.mlir").write_text(old)
    env = environment(PYTHONPATH=str(tmp_path), NVVM_TRANSLATE_SERVER="1")
    without, usual = (command(SAXPY, *arguments, env=each, cwd=tmp_path) for each in (env, None))
    assert (without.returncode, without.stdout, without.stderr) == (0, usual.stdout, b"")


@pytest.mark.parametrize(
    "node",
    [
        "",
        '#llvm.md_global_value<@f>, #llvm.md_string<"kernel">',
        "#llvm.md_global_value<@f>, #llvm.md_const<1 : i32>, #llvm.md_const<1 : i32>",
        '#llvm.md_global_value<@f>, #llvm.md_string<"maxntidx">, #llvm.md_string<"64">',
    ],
)
def test_a_malformed_annotation_is_an_error_and_no_abort(node):
    source = f'llvm.func @f()\nllvm.named_metadata "nvvm.annotations" [#llvm.md_node<{node}>]'
    error = refusal(source)
    assert (error.line, "pairs of a name and a value" in error.message) == (2, True)


def test_nor_is_a_call_graph_that_is_no_list():
    source = 'llvm.module_flags [#llvm.mlir.module_flag<error, "CG Profile", 1 : i32>]'
    assert "a list of edges" in refusal(source).message
