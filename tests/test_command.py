"""The command's files, streams and exit status."""

import os
import pty
import resource
import select
import signal
import subprocess
import time

import pytest

from nvvm_translate import __version__, translate
from nvvm_translate.cli import run
from nvvm_translate.cli.job import Job
from nvvm_translate.system import System

from .support import BIN, SAXPY, command, environment, function

SOURCE = SAXPY.read_bytes()
EXPECTED = translate(SOURCE).encode()
WRONG = function("  %a = llvm.ad %b, %b : i32").encode()


def fails_cleanly(result, status, text):
    assert (result.returncode, b"Traceback" in result.stderr) == (status, False)
    assert text in " ".join(result.stderr.decode().replace("│", " ").split())


@pytest.mark.parametrize(
    "arguments",
    [
        [],
        ["-"],
        [SAXPY],
        ["-o", "-"],
        ["-o", "/dev/stdout"],
        ["-mlir-to-llvmir", "-triple=nvptx64-nvidia-cuda"],
    ],
)
def test_standard_streams(arguments):
    result = command(*arguments, stdin=SOURCE)
    assert (result.returncode, result.stdout, result.stderr) == (0, EXPECTED, b"")


def test_the_output_does_not_depend_on_hashing():
    kernel = SAXPY.parents[1] / "tests/kernels/triton-vecadd_divars.sm_90.mlir"
    outputs = {command(kernel, env=environment(PYTHONHASHSEED=seed)).stdout for seed in "123"}
    assert outputs == {translate(kernel.read_text()).encode()}


def test_an_output_file_keeps_its_mode_and_its_link(tmp_path):
    (tmp_path / "real").write_text("old")
    (tmp_path / "real").chmod(0o640)
    (tmp_path / "link").symlink_to("real")
    assert command(SAXPY, f"-o={tmp_path / 'link'}").returncode == 0
    assert (tmp_path / "link").is_symlink()
    assert (tmp_path / "real").read_bytes() == EXPECTED
    assert (tmp_path / "real").stat().st_mode & 0o777 == 0o640


def test_devices_and_pipes_are_written_not_replaced(tmp_path):
    assert command(SAXPY, "-o", "/dev/null").returncode == 0
    os.mkfifo(tmp_path / "pipe")
    with subprocess.Popen(["cat", tmp_path / "pipe"], stdout=subprocess.PIPE) as reader:
        command(SAXPY, "-o", tmp_path / "pipe")
        assert reader.stdout.read() == EXPECTED


def test_a_failure_leaves_the_output_alone(tmp_path):
    (tmp_path / "out").write_text("old")
    fails_cleanly(command("-o", tmp_path / "out", stdin=WRONG), 1, "<stdin>:2:8: error: unknown op")

    def small_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

    fails_cleanly(command(SAXPY, "-o", tmp_path / "out", preexec_fn=small_disk), 1, "too large")
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("out", "old")]


def test_files_that_cannot_be_used(tmp_path):
    fails_cleanly(command(tmp_path / "none.mlir"), 1, "none.mlir: No such file")
    fails_cleanly(command(tmp_path), 1, "Is a directory")
    fails_cleanly(command(SAXPY, "-o", tmp_path / "none/out"), 1, "none/out: No such file")
    fails_cleanly(command(SAXPY, "-o", "/dev/full"), 1, "No space left")
    with open("/dev/full", "wb") as full:
        fails_cleanly(command(SAXPY, stdout=full), 1, "<stdout>: No space left")
    with open(tmp_path / "vast.mlir", "wb") as vast:
        vast.truncate(2 << 30)
    fails_cleanly(command(tmp_path / "vast.mlir"), 1, "too large")


def test_a_closed_pipe_ends_it_quietly():
    reading, writing = os.pipe()
    os.close(reading)
    result = command(SAXPY, stdout=writing)
    os.close(writing)
    assert (result.returncode, result.stderr) == (1, b"")


def test_the_input_is_never_overwritten(tmp_path):
    (tmp_path / "a.mlir").write_bytes(SOURCE)
    os.link(tmp_path / "a.mlir", tmp_path / "b.mlir")
    fails_cleanly(command("a.mlir", "-o", "b.mlir", cwd=tmp_path), 2, "overwrite")
    assert (tmp_path / "a.mlir").read_bytes() == SOURCE


def test_an_interrupt_ends_it_quietly(tmp_path):
    os.mkfifo(tmp_path / "in")
    argv = [BIN / "nvvm-translate", tmp_path / "in", "-o", tmp_path / "out"]
    with (
        subprocess.Popen(argv, env=environment(), stderr=subprocess.PIPE) as process,
        open(tmp_path / "in", "wb"),  # which returns once the command is reading
    ):
        time.sleep(0.1)
        process.send_signal(signal.SIGINT)
        assert (process.wait(60), process.stderr.read()) == (130, b"")
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("arguments", "text"),
    [
        (["--chp", "sm_80"], "--chip"),
        (["--chip", "sm90a"], "did you mean 'sm_90a'"),
        (["-O7"], "0, 1, 2 or 3"),
        (["a.mlir", "b.mlir"], "need --output-dir"),
        (["--output-dir", "d"], "input files"),
        (["a/k.mlir", "b/k.mlir", "--output-dir", "d"], "same output"),
    ],
)
def test_a_wrong_command_line(arguments, text, tmp_path):
    fails_cleanly(command(*arguments, cwd=tmp_path), 2, text)
    assert not list(tmp_path.iterdir())


def test_version_help_and_ops():
    assert command("--version").stdout.decode() == f"nvvm-translate {__version__}\n"
    assert b"--output-dir build" in command("-help").stdout
    ops = dict(
        line.split(maxsplit=1) for line in command("--list-ops").stdout.decode().splitlines()
    )
    assert ops["nvvm.wgmma.mma_async"] == "sm_90a, PTX 8.0"
    assert "tdm-insts" in ops["rocdl.tensor.load.to.lds"]


def on_terminal(*arguments, **variables):
    ours, theirs = pty.openpty()
    env = {k: v for k, v in environment(TERM="xterm").items() if k != "NO_COLOR"} | variables
    command(*arguments, stdin=WRONG, stderr=theirs, env=env)
    shown = os.read(ours, 1 << 16)
    os.close(ours)
    os.close(theirs)
    return shown


def test_a_terminal_gets_colour_and_progress(tmp_path):
    assert b"\x1b[1;31merror:" in on_terminal()
    assert b"\x1b" not in on_terminal(NO_COLOR="1")
    assert b"1/1" in on_terminal(SAXPY, "--output-dir", tmp_path)


@pytest.mark.parametrize("jobs", ["1", "3"])
def test_a_batch_goes_on_after_errors_and_reports_them_in_order(jobs, tmp_path):
    names = [f"{letter}.mlir" for letter in "zyxwvu"]
    for index, name in enumerate(names):
        (tmp_path / name).write_bytes(WRONG if index % 2 else SOURCE)
    result = command(*names, "lost.mlir", "--output-dir", "out", "--jobs", jobs, cwd=tmp_path)
    errors = [line for line in result.stderr.decode().splitlines() if "error" in line]
    assert result.returncode == 1
    assert [line.partition(":")[0] for line in errors] == [*names[1::2], "nvvm-translate"]
    outputs = {path.name: path.read_bytes() for path in (tmp_path / "out").iterdir()}
    assert outputs == dict.fromkeys(("z.ll", "x.ll", "v.ll"), EXPECTED)


def test_a_batch_gives_each_module_a_file_of_its_own(tmp_path):
    modules = [f"gpu.module @{name} {{ llvm.func @f() }}\n" for name in ("b", "c", '"../d"')]
    (tmp_path / "a.mlir").write_text("".join(modules))
    assert command("a.mlir", "--output-dir", "out", cwd=tmp_path).returncode == 0
    names = {path.name for path in (tmp_path / "out").iterdir()}
    assert names == {"a.b.ll", "a.c.ll", "a...%2Fd.ll"}
    (tmp_path / "a.b.mlir").write_bytes(SOURCE)
    result = command("a.mlir", "a.b.mlir", "--output-dir", "out", cwd=tmp_path)
    fails_cleanly(result, 1, "belongs to a.b.mlir")
    assert (tmp_path / "out/a.b.ll").read_bytes() == EXPECTED


def test_a_non_blocking_input_is_read_to_its_end():
    reading, writing = os.pipe()
    os.set_blocking(reading, False)
    streams = {"stdin": reading, "stdout": subprocess.PIPE}
    with subprocess.Popen([BIN / "nvvm-translate"], env=environment(), **streams) as process:
        os.write(writing, b"llvm.func @first()\n")
        while select.select([reading], [], [], 0)[0] and process.poll() is None:
            time.sleep(0.05)  # until the command has taken that
        time.sleep(0.2)
        os.write(writing, b"llvm.func @second()\n")
        os.close(writing)
        assert b"@second" in process.stdout.read()
    os.close(reading)


def test_a_killed_batch_leaves_no_worker_behind(tmp_path):
    for name in "ab":
        os.mkfifo(tmp_path / name)
    argv = [BIN / "nvvm-translate", "a", "b", "--output-dir", "out", "-j2"]
    process = subprocess.Popen(argv, cwd=tmp_path, env=environment(), stdout=subprocess.PIPE)
    with open(tmp_path / "a", "wb"):  # which returns once a worker is reading
        process.terminate()
        assert process.communicate(timeout=60)[0] == b""  # the workers hold the pipe too


def test_upstreams_spellings_of_the_test_options():
    source = b"llvm.fnuc @a() // expected-error-re {{{{[[:alpha:]]+}} op}}\n// -----\n?"
    flags = ["-split-input-file=", "--mlir-print-op-on-diagnostic=false", "-mlir-disable-threading"]
    assert command(*flags, "--verify-diagnostics=only-expected", stdin=source).returncode == 0
    fails_cleanly(command(*flags, "--verify-diagnostics=all", stdin=source), 1, ":3:1: error: un")


def test_a_file_named_through_proc_is_replaced(tmp_path):
    for _ in range(2):
        assert command(SAXPY, "-o", "/proc/self/cwd/out.ll", cwd=tmp_path).returncode == 0
    assert (tmp_path / "out.ll").read_bytes() == command(SAXPY).stdout


def test_a_file_that_kills_its_process_stops_no_other(tmp_path, monkeypatch, capfd):
    run_job = Job.run

    def run_or_die(job, source, *arguments, **options):
        if "fatal" in source.name:
            os.kill(os.getpid(), signal.SIGKILL)
        return run_job(job, source, *arguments, **options)

    monkeypatch.setattr(Job, "run", run_or_die)
    paths = [tmp_path / f"{name}.mlir" for name in ("a", "fatal", "b", "c")]
    for path in paths:
        path.write_text("llvm.func @k()")
    assert run([*map(str, paths), "--output-dir", str(tmp_path / "out"), "-j2"], System()) == 1
    assert sorted(path.stem for path in (tmp_path / "out").iterdir()) == ["a", "b", "c"]
    assert "fatal.mlir" in capfd.readouterr().err


def test_a_warning_is_shown_and_can_be_expected():
    source = function("  nvvm.exit {origin = 1}")
    result = command(stdin=source.encode())
    assert (result.returncode, b"<stdin>:2:3: warning: " in result.stderr) == (0, True)
    assert command("--verify-diagnostics", stdin=source.encode()).returncode == 1
    expecting = source.replace("1}", "1} // expected-warning {{has no effect}}")
    assert command("--verify-diagnostics", stdin=expecting.encode()).returncode == 0
