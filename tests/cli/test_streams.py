"""Every command, where its output is cut off, missing, narrow or redirected, and under Ctrl-C."""

import io
import os
import subprocess
import sys

import pytest

from bjgame.cli import main
from tests.support import ROOT, run_bjgame

COMMANDS = [
    "--help",
    "--version",
    "terminal",
    "tables",
    "history",
    "history --csv",
    "stats",
    "odds 10,6 10 --table tens",
    "chart --table tens",
    "chart --table tens --csv",
    "edge --table tens",
    "simulate --table tens --rounds 10",
]


def exit_code(command):
    try:
        return main(command.split())
    except SystemExit as leaving:
        return leaving.code


@pytest.fixture
def closed_pipe():
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer, "w", encoding="utf-8") as pipe:
        yield pipe


@pytest.mark.parametrize("command", COMMANDS)
def test_a_closed_pipe_is_quiet(command, closed_pipe, capsys, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stdin", io.StringIO())
        patch.setattr(sys, "stdout", closed_pipe)
        assert exit_code(command) == 0
    closed_pipe.flush()  # as Python does on its way out
    assert capsys.readouterr().err == ""


@pytest.mark.parametrize(("command", "code"), [("tables", 0), ("--help", 0), ("--stack ZZ", 2)])
def test_the_exit_code_holds_when_errors_go_to_the_closed_pipe_too(command, code, closed_pipe):
    streams = {"stdin": subprocess.DEVNULL, "stdout": closed_pipe, "stderr": closed_pipe}
    arguments = [sys.executable, "main.py", *command.split()]
    assert subprocess.run(arguments, cwd=ROOT, timeout=60, **streams).returncode == code


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_a_full_disk_is_not_taken_for_a_closed_pipe(capsys, monkeypatch):
    with open("/dev/full", "w") as full, monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", full)
        assert exit_code("tables") == 1
    assert "No space left" in capsys.readouterr().err


@pytest.mark.parametrize(("command", "code"), [*((each, 0) for each in COMMANDS), ("dance", 2)])
def test_no_command_needs_a_console(command, code, monkeypatch):
    with monkeypatch.context() as patch:
        for name in ("stdin", "stdout", "stderr"):
            patch.setattr(sys, name, None)
        assert exit_code(command) == code
        for stream in (sys.stdin, sys.stdout, sys.stderr):
            stream.close()


@pytest.mark.parametrize("command", [each for each in COMMANDS if "simulate" not in each])
def test_a_narrow_terminal_loses_nothing(command, capsys, monkeypatch):
    def letters(columns):
        monkeypatch.setenv("COLUMNS", columns)
        monkeypatch.setattr(sys, "stdin", io.StringIO())
        assert exit_code(f"--seed 1 {command}" if "terminal" in command else command) == 0
        return "".join(capsys.readouterr().out.split())

    assert letters("4") == letters("100")


def test_redirected_output_is_utf_8_whatever_the_system_uses(tmp_path):
    (tmp_path / "tables").mkdir()
    (tmp_path / "tables/good.toml").write_text('name = "Стол é"', encoding="utf-8")
    (tmp_path / "tables/bad.toml").write_text('"ключ" = 1', encoding="utf-8")
    old_locale = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    done = run_bjgame("tables", "--data-dir", tmp_path, PYTHONIOENCODING=None, **old_locale)
    assert "Стол é" in done.stdout
    assert "ключ" in done.stderr


# Presses Ctrl-C as a module is imported. Some libraries then raise an error of their own.
PRESSING = """
import runpy, signal, sys

class Pressing:
    def find_spec(self, name, *_):
        if name == {module!r}:
            try:
                signal.raise_signal(signal.SIGINT)
            except KeyboardInterrupt:
                raise {raised}

signal.signal(signal.SIGINT, signal.default_int_handler)
sys.meta_path.insert(0, Pressing())
runpy.run_path("main.py", run_name="__main__")
"""


@pytest.mark.parametrize(
    ("command", "module", "raised"),
    [
        ("tables", "bjgame", "KeyboardInterrupt"),
        ("terminal", "bjgame.rules", "KeyboardInterrupt"),
        ("stats", "argparse", "KeyboardInterrupt"),
        ("edge", "numpy", "ImportError"),
        ("--seed 1", "pygame", "RuntimeError"),
    ],
)
def test_ctrl_c_during_the_imports_is_quiet(command, module, raised):
    program = PRESSING.format(module=module, raised=raised)
    done = run_bjgame(*command.split(), python=("-c", program))
    assert (done.returncode, done.stdout, done.stderr) == (130, "", "")
