"""The resident process changes nothing but the time."""

import os
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import pytest

from nvvm_translate import translate

from .support import BIN, KERNELS, ROOT, SAXPY, command, environment, kernel

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="finds processes through /proc")
SOURCE = SAXPY.read_bytes()
EXPECTED = translate(SOURCE).encode()


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


class Server:
    def __init__(self, base):
        self.folder = base / f"nvvm-translate-{os.getuid()}"
        self.env = environment(NVVM_TRANSLATE_SERVER="1", XDG_RUNTIME_DIR=str(base))

    def processes(self):
        found = []
        for path in Path("/proc").glob("[0-9]*/cmdline"):
            with suppress(OSError):
                found += [int(path.parent.name)] * (bytes(self.folder) in path.read_bytes())
        return found

    def is_listening(self):
        return any(path.is_socket() for path in self.folder.glob("*"))

    def start(self):
        assert command(SAXPY, env=self.env).stdout == EXPECTED
        wait_until(self.is_listening)

    def serves(self):
        """Whether a client gets its answer without importing the translator."""
        result = command(SAXPY, env=self.env | {"PYTHONPROFILEIMPORTTIME": "1"})
        assert result.stdout == EXPECTED
        return b"xdsl" not in result.stderr


@pytest.fixture
def server():
    with tempfile.TemporaryDirectory() as base:  # a socket's path must be short
        server = Server(Path(base))
        yield server
        for process in server.processes():
            with suppress(ProcessLookupError):
                os.kill(process, signal.SIGKILL)


def test_one_run_starts_nothing_and_a_burst_does(server):
    del server.env["NVVM_TRANSLATE_SERVER"]
    assert not server.serves()
    assert server.processes() == []
    wait_until(lambda: server.serves() or server.processes())
    wait_until(server.serves)


def test_it_can_be_turned_off(server):
    server.start()
    server.env["NVVM_TRANSLATE_SERVER"] = "0"
    assert not server.serves()
    assert command("--stop-server", env=server.env).returncode == 0
    assert not any(server.serves() for _ in range(4))
    wait_until(lambda: not server.processes())


def test_no_client_inherits_anything_from_the_first(server, tmp_path):
    own = server.env
    (tmp_path / "first").mkdir()
    server.env = own | {"TMPDIR": str(tmp_path / "first"), "CUDA_HOME": "/nowhere"}
    server.start()
    (tmp_path / "first").rmdir()
    arguments = (SAXPY, "--emit=cubin", "--chip=sm_80")
    served = command(*arguments, env=own | {"PYTHONPROFILEIMPORTTIME": "1"})
    assert (served.stdout, b"xdsl" in served.stderr) == (command(*arguments).stdout, False)
    assert served.stdout.startswith(b"\x7fELF")


def test_a_client_with_other_limits_is_not_served_under_ours(server):
    server.start()
    argv = ["bash", "-c", f"ulimit -n 200; nvvm-translate {SAXPY}"]
    env = server.env | {"PYTHONPROFILEIMPORTTIME": "1", "NVVM_TRANSLATE_SERVER": ""}
    assert b"xdsl" in subprocess.run(argv, env=env, capture_output=True).stderr


def test_only_the_client_opens_what_it_names(server, tmp_path):
    """These names mean other files in any other process."""
    server.start()
    (tmp_path / "in.mlir").write_bytes(SOURCE)
    (tmp_path / "empty.ll").write_text("")
    env, here = server.env | {"PYTHONPROFILEIMPORTTIME": "1"}, "/proc/self/cwd"
    for arguments in (
        ("-o", f"{here}/in.ll", "--link", f"{here}/empty.ll"),
        ("--output-dir", here),
    ):
        result = command(f"{here}/in.mlir", *arguments, env=env, cwd=tmp_path)
        assert (result.returncode, b"xdsl" in result.stderr) == (0, False)
        assert b"@saxpy" in (tmp_path / "in.ll").read_bytes()
        (tmp_path / "in.ll").unlink()


def test_results_are_the_same_with_and_without_it(server, tmp_path):
    server.start()
    assert server.serves()
    (tmp_path / "in.mlir").write_bytes(SOURCE)
    (tmp_path / "input-link").symlink_to("/dev/stdin")
    lines = [
        "in.mlir",
        "< in.mlir",
        "in.mlir -o out.ll; cat out.ll; ls -l out.ll | cut -c1-10; rm out.ll",
        "--emit ptx --chip sm_80 in.mlir",
        "<(cat in.mlir) -o /dev/stdout",
        "<<< 'llvm.fnuc @\"é\"()'",
        "input-link < in.mlir",
        "missing.mlir",
        "--chip sm_1 in.mlir",
        "--no-such-option",
        "-o in.mlir < in.mlir",
        "in.mlir > /dev/full",
        "--version",
        str(ROOT / "tests/kernels/mlir22-printf_funchost.sm_80.mlir"),
    ]
    for line in lines:
        argv = ["bash", "-c", f"umask 027; nvvm-translate {line}"]
        served, alone = (
            subprocess.run(argv, env=env, cwd=tmp_path, capture_output=True)
            for env in (server.env, environment())
        )
        assert vars(served) == vars(alone)
    assert server.serves()


def test_a_waiting_client_holds_up_no_other(server):
    server.start()
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([BIN / "nvvm-translate"], env=server.env, **pipes) as waiting:
        with ThreadPoolExecutor(6) as pool:
            outputs = list(pool.map(lambda path: command(path, env=server.env).stdout, KERNELS))
        assert outputs == [translate(path.read_bytes()).encode() for path in KERNELS]
        assert waiting.communicate(SOURCE)[0] == EXPECTED


def test_a_client_survives_the_server_being_killed(server):
    server.start()
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([BIN / "nvvm-translate"], env=server.env, **pipes) as client:
        client.stdin.write(SOURCE[:100])
        client.stdin.flush()
        wait_until(lambda: len(server.processes()) == 2)
        time.sleep(0.3)
        for process in server.processes():
            os.kill(process, signal.SIGKILL)
        assert client.communicate(SOURCE[100:])[0] == EXPECTED
    wait_until(server.serves)  # and its stale socket does not stop the next one


def test_it_stops_when_told_and_when_idle(server):
    server.start()
    assert command("--stop-server", env=server.env).returncode == 0
    assert not server.is_listening()
    wait_until(lambda: not server.processes())
    assert command("--stop-server", env=server.env).returncode == 0
    server.env["NVVM_TRANSLATE_IDLE_SECONDS"] = "1"
    server.start()
    wait_until(lambda: not server.processes())
    assert not server.is_listening()


@pytest.mark.parametrize("fault", ["open", "link"])
def test_it_does_not_use_a_directory_that_others_could_reach(server, fault, tmp_path):
    if fault == "open":
        server.folder.mkdir()
        server.folder.chmod(0o750)
    else:
        server.folder.symlink_to(tmp_path)
    assert not server.serves()
    assert (server.processes(), list(server.folder.iterdir())) == ([], [])


def test_an_edit_never_meets_the_old_code(server, tmp_path):
    shutil.copytree(ROOT / "nvvm_translate", tmp_path / "nvvm_translate")
    server.env["PYTHONPATH"] = str(tmp_path)
    server.start()
    assert server.serves()
    edited = tmp_path / "nvvm_translate/lowering/module.py"
    edited.write_text(edited.read_text().replace("LLVMDialectModule", "edited"))
    assert b'source_filename = "edited"' in command(SAXPY, env=server.env).stdout


def test_a_build_leaves_nothing_for_the_next(server, tmp_path):
    """Each flag sets options of LLVM, which last as long as the worker that is kept."""
    server.start()
    body = "%q = llvm.fdiv %x, %x : f32\n%e = llvm.intr.exp(%q) : (f32) -> f32\n"
    divide = kernel(f"{body}llvm.store %e, %p : f32, !llvm.ptr", "%x: f32, %p: !llvm.ptr")
    aborts = kernel('llvm.call_intrinsic "llvm.nvvm.wgmma.fence.sync.aligned"() : () -> ()')
    jobs = [("", divide), ("fast", divide), ("", divide), ("", aborts), ("ftz", divide)] * 2
    outputs = set()
    for flag, function in jobs:
        target = f'#nvvm.target<chip = "sm_80", flags = {{{flag}}}>'
        (path := tmp_path / "in.mlir").write_text(f"gpu.module @m [{target}] {{\n{function}}}")
        served, alone = command(path, "--emit=ptx", env=server.env), command(path, "--emit=ptx")
        assert (served.stdout, served.stderr) == (alone.stdout, alone.stderr)
        outputs.add(served.stdout)
    assert len(outputs) == 4
    assert command("--stop-server", env=server.env).returncode == 0
    wait_until(lambda: not server.processes())
