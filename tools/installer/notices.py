"""The licence of every file in the app. A file that has none stops the build.

A Python package brings its own. The C libraries inside wheels mostly do not, so `licences/` has
theirs, copied from pygame-ce's source and from Debian's and conda-forge's packages of each.
"""

import re
import sys
import sysconfig
from collections.abc import Iterable
from dataclasses import dataclass
from importlib import metadata
from pathlib import Path

from bjgame import __version__
from tools.installer.contents import ROOT

FILE_NAME = "LICENCES.txt"
KEPT = Path(__file__).with_name("licences")

# How a library's file name starts, without "lib", and the texts that cover it and what is built
# into it. No text means that the package which brought it has the licence.
LIBRARIES = {
    r"SDL2[-.]": ("SDL",),
    r"SDL2_image": ("SDL_image",),
    r"SDL2_mixer": ("SDL_mixer",),
    r"SDL2_ttf": ("SDL_ttf", "FreeType", "HarfBuzz"),
    r"brotli": ("Brotli",),
    r"expat": ("Expat",),
    r"ffi[-.]": ("libffi",),
    r"FLAC": ("FLAC",),
    r"fluidsynth": ("FluidSynth",),
    r"freetype": ("FreeType",),
    r"harfbuzz": ("HarfBuzz",),
    r"jpeg": ("libjpeg",),
    r"mpdec": ("mpdecimal",),
    r"mpg123": ("mpg123",),
    r"ogg|vorbis": ("Ogg-Vorbis",),
    r"opus[-.]": ("Opus",),
    r"opusfile": ("opusfile",),
    r"png16": ("libpng", "zlib"),
    r"portmidi": ("PortMidi",),
    r"sndfile": ("libsndfile", "LGPL-2.1"),
    r"sqlite3": ("SQLite",),
    r"tiff": ("libtiff",),
    r"vcruntime140|msvcp140": ("Visual-C++",),
    r"wavpack": ("WavPack",),
    r"webp|sharpyuv": ("libwebp",),
    r"xmp": ("libxmp", "LGPL-2.1"),
    r"z\.|zlib": ("zlib",),
    r"scipy_openblas|gfortran|quadmath|gcc_s": (),
}
# Packages whose wheels hold no licence.
_PACKAGES = {"pygame-ce": ("pygame-ce", "LGPL-2.1", "sse2neon")}
_LICENCE_FILE = re.compile(r"\.dist-info/(licenses/|LICEN[CS]E|COPYING|NOTICE)")
_PYTHON = re.compile(r"(lib)?python[\d.]*(\.(so|dll|dylib).*)?|base_library\.zip", re.IGNORECASE)
_ADDED = {"site-packages", "dist-packages"}
_PREFACE = """\
Blackjack (bjgame {version}) is under the MIT licence, which comes first. The others cover what is
shipped with it, unchanged. Each library under the LGPL is a file of its own, which you may replace;
its source is published by the project named. This software is based in part on the work of the
Independent JPEG Group and of the FreeType Team.
"""

Entry = tuple[str, str | None, str]  # PyInstaller's: the place in the app, the source and the kind


class UnlicensedError(Exception):
    """The app would hold a file whose licence is not known."""


@dataclass(frozen=True, order=True)
class Notice:
    """A licence's text, and what it is shown as."""

    title: str
    path: Path


def for_app(entries: Iterable[Entry]) -> str:
    """One text with our licence, the fonts', and those of all these files and modules."""
    owners = {
        Path(str(file.locate())).absolute(): package
        for package in metadata.distributions()
        for file in package.files or ()
    }
    packages, notices, unknown = set(), {_python()}, []
    for place, source, kind in entries:
        if kind == "SYMLINK" or source in (None, "-"):  # "-" is a package that is only a folder
            continue
        path = Path(str(source))
        if _is_ours(path) or _PYTHON.fullmatch(path.name):
            continue
        if owner := owners.get(path):
            packages.add(owner)
        if kind == "BINARY":
            texts = texts_for_library(path.name)
            notices.update(map(_kept, texts or ()))
            is_covered = bool(texts) or (texts is not None and owner is not None)
        else:
            is_covered = owner is not None or _is_pythons(path)
        if not is_covered:
            unknown.append(place)
    if unknown:
        raise UnlicensedError(
            f"No licence is known for {', '.join(unknown)}. Add it in tools/installer/notices.py, "
            "or leave the file out in contents.py."
        )
    notices.update(notice for package in packages for notice in _of_package(package))
    others = sorted(notices, key=lambda notice: notice.title.lower())
    return _PREFACE.format(version=__version__) + "".join(map(_section, [*_ours(), *others]))


def texts_for_library(file_name: str) -> tuple[str, ...] | None:
    """Which of the kept texts a C library needs; None if it is a stranger."""
    for start, texts in LIBRARIES.items():
        if re.match(f"(lib)?({start})", file_name, re.IGNORECASE):
            return texts
    return None


def _is_ours(path: Path) -> bool:
    return any(path.is_relative_to(ROOT / part) for part in ("main.py", "bjgame", "assets"))


def _is_pythons(path: Path) -> bool:
    homes = (Path(sys.base_prefix), Path(sys.base_prefix).resolve())
    return any(map(path.is_relative_to, homes)) and not _ADDED.intersection(path.parts)


def _ours() -> list[Notice]:
    fonts = sorted(ROOT.glob("assets/fonts/*-LICENSE.txt"))
    return [
        Notice("bjgame", ROOT / "LICENSE"),
        *(Notice(f"The font {path.name.removesuffix('-LICENSE.txt')}", path) for path in fonts),
    ]


def _python() -> Notice:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        for path in Path(folder).glob("LICENSE*.txt"):
            return Notice(f"Python {sysconfig.get_python_version()}", path)
    raise UnlicensedError("This Python has no LICENSE.txt: build with one that has.")


def _kept(name: str) -> Notice:
    return Notice(name, KEPT / f"{name}.txt")


def _of_package(package: metadata.Distribution) -> list[Notice]:
    notices = [
        Notice(
            f"{package.name} {package.version}: {'/'.join(file.parts[1:])}",
            Path(str(file.locate())),
        )
        for file in package.files or ()
        if _LICENCE_FILE.search(file.as_posix())
    ]
    notices += map(_kept, _PACKAGES.get(package.name, ()))
    if not notices:
        raise UnlicensedError(
            f"{package.name} has no licence: add it in tools/installer/notices.py."
        )
    return notices


def _section(notice: Notice) -> str:
    rule = "=" * 79
    text = notice.path.read_text(encoding="utf-8", errors="replace")
    return f"\n{rule}\n{notice.title}\n{rule}\n\n{text.rstrip()}\n"
