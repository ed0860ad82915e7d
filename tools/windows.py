"""Test, build and play on a Windows Python under Wine: `python -m tools.windows --help`.

It needs Wine, micromamba and pip, on x86-64 Linux. All that it makes is kept in one folder outside
the checkout. docs/app.md has the steps, and what Wine cannot show.
"""

import argparse
import filecmp
import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import platformdirs

ROOT = Path(__file__).resolve().parent.parent
HOME = Path(os.getenv("BJGAME_WINE") or platformdirs.user_cache_path("bjgame-wine")).absolute()
PYTHON = HOME / "python"
APP = HOME / "dist/Blackjack"

_VERSION = "3.13"
_EXTRAS = ("test", "app")
# What pytest and PyInstaller need on Windows alone, which a pip that runs on Linux leaves out.
_WINDOWS_ONLY = ("colorama", "pefile", "pywin32-ctypes")
_FULL_SCALE_DPI = 96
_SYSTEM = HOME / "prefix/drive_c/windows/system32"
_C_RUNTIME = "ucrtbase.dll"

_WINE = {
    "WINEPREFIX": str(HOME / "prefix"),
    "WINEDEBUG": "-all",
    # Wine 8's C runtime is too old for NumPy 2, so Microsoft's goes first. The others are turned
    # off because each opens a dialog and waits: two installers and the debugger.
    "WINEDLLOVERRIDES": "ucrtbase=n,b;mscoree=;mshtml=;winedbg.exe=",
}
_FOR_PYTHON = {
    "WINEPATH": f"Z:{PYTHON};Z:{PYTHON / 'Library/bin'}",
    "PYTHONPYCACHEPREFIX": f"Z:{HOME / 'bytecode'}",
    "HYPOTHESIS_STORAGE_DIRECTORY": f"Z:{HOME / 'hypothesis'}",
}


def requirements() -> list[str]:
    """What pyproject.toml asks for to play, test and build."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    extras = [each for name in _EXTRAS for each in project["optional-dependencies"][name]]
    return [*project["dependencies"], *extras, *_WINDOWS_ONLY]


def set_up() -> None:
    """Fetch Python and the libraries, and make Wine's C: drive. What is up to date is left."""
    if not (PYTHON / "python.exe").exists():
        create = ["micromamba", "create", "--yes", "--quiet", "--prefix", str(PYTHON)]
        source = ["--channel", "conda-forge", "--platform", "win-64", f"python={_VERSION}"]
        subprocess.run(create + source, env=os.environ | {"CONDA_OVERRIDE_WIN": "10"}, check=True)
    # Each of these calls a function that Wine 8 lacks, and Python has a way to do without it.
    (PYTHON / "DLLs/_wmi.pyd").unlink(missing_ok=True)
    at_start_up = "import _winapi; vars(_winapi).pop('CopyFile2', None)\n"
    (PYTHON / "Lib/site-packages/wine.pth").write_text(at_start_up)
    installed, wanted = HOME / "requirements.txt", "\n".join(requirements())
    if not installed.exists() or installed.read_text() != wanted:
        install = [sys.executable, "-m", "pip", "install", "--quiet", "--upgrade", "--no-compile"]
        wheels = ["--only-binary=:all:", "--platform=win_amd64", f"--python-version={_VERSION}"]
        target = f"--target={PYTHON / 'Lib/site-packages'}"
        subprocess.run([*install, *wheels, target, *requirements()], check=True)
        installed.write_text(wanted)
    if not (HOME / "prefix/system.reg").exists():
        wine("wineboot", "--init")
        wine("winecfg", "-v", "win10")
        stop()
    if not filecmp.cmp(PYTHON / _C_RUNTIME, _SYSTEM / _C_RUNTIME):
        shutil.copy2(PYTHON / _C_RUNTIME, _SYSTEM)  # where Windows has it, so the app needs none


def wine(*command: str | Path, **variables: str) -> None:
    """Run a Windows program in the checkout and pass on what it prints; raise if it fails."""
    arguments, environment = ["wine", *map(str, command)], os.environ | _WINE | variables
    # Under Wine 8, Python cannot start if its output is a file of Linux's. A pipe always works.
    with subprocess.Popen(["cat"], stdin=subprocess.PIPE) as relay:
        pipe = relay.stdin
        subprocess.run(arguments, cwd=ROOT, env=environment, check=True, stdout=pipe, stderr=pipe)


def python(*arguments: str) -> None:
    """Run the Windows Python."""
    wine(PYTHON / "python.exe", *arguments, **_FOR_PYTHON)


def build() -> None:
    """Build the app, and check that it starts."""
    python("-m", "tools.build_app", f"Z:{HOME}")
    python("-m", "tools.check_app", f"Z:{HOME}")


def scale(percent: int) -> None:
    """Set Windows' display scaling, which takes a restart."""
    dpi = str(_FULL_SCALE_DPI * percent // 100)
    desktop = r"HKCU\Control Panel\Desktop"
    wine("reg", "add", desktop, "/f", "/v", "LogPixels", "/t", "REG_DWORD", "/d", dpi)
    stop()


def stop() -> None:
    """End the programs that this tool has running under Wine, and no others."""
    for option in ("--kill", "--wait"):
        subprocess.run(["wineserver", option], env=os.environ | _WINE, check=False)


def _parse() -> tuple[argparse.Namespace, list[str]]:
    parser = argparse.ArgumentParser(
        prog="python -m tools.windows",
        description=f"bjgame under Wine. Everything is kept in {HOME}; BJGAME_WINE moves it.",
    )
    commands = parser.add_subparsers(dest="command", required=True)
    for name, purpose in {
        "setup": "fetch what is missing, as the next five also do",
        "test": "run pytest, with any further arguments",
        "python": "run Python, with any further arguments",
        "build": "build Blackjack.exe and check that it starts",
        "installer": "build, and make the installer",
        "play": "run Blackjack.exe, at --scale PERCENT and with any further arguments",
        "stop": "end what is still running",
    }.items():
        commands.add_parser(name, help=purpose, add_help=False, allow_abbrev=False)
    commands.choices["play"].add_argument("--scale", type=int, default=100)
    return parser.parse_known_args()


def main() -> int:
    """Carry out the command; return the exit code of the program that failed, if one did."""
    args, further = _parse()
    needed = ["wine", "micromamba", *(["makensis"] if args.command == "installer" else [])]
    if missing := [name for name in needed if not shutil.which(name)]:
        sys.exit(f"Install {' and '.join(missing)} first: see docs/app.md.")
    if args.command == "play" and not APP.exists():
        sys.exit("There is no app yet: run `python -m tools.windows build`.")
    try:
        if args.command != "stop":
            set_up()
        match args.command:
            case "test":
                python("-m", "pytest", "-p", "no:cacheprovider", *further)
            case "python":
                python(*further)
            case "build":
                build()
            case "installer":
                from tools.installer import nsis  # here, since only this needs the app's extras

                build()
                print(f"Made {nsis.pack(APP.parent)}")
            case "play":
                scale(args.scale)
                wine(APP / "Blackjack.exe", *further)
            case "stop":
                stop()
    except subprocess.CalledProcessError as error:
        return error.returncode
    return 0


if __name__ == "__main__":
    sys.exit(main())
