"""The app as a Debian package. It holds no scripts, and dpkg never touches a player's own files."""

import platform
import shutil
import subprocess
import tempfile
from pathlib import Path

from bjgame import __version__
from tools.installer import notices
from tools.installer.contents import ICON, NAME

# SDL opens the display's and the speakers' libraries as it runs, so no tool would find them.
_CONTROL = """\
Package: bjgame
Version: {version}
Architecture: {architecture}
Maintainer: The bjgame authors
Installed-Size: {kilobytes}
Depends: libc6 (>= {glibc}), libgcc-s1, libstdc++6, zlib1g, libx11-6, libxext6
Recommends: libpulse0 | libasound2, libudev1, libxcursor1, libxi6, libxrandr2, fontconfig, xdg-utils
Suggests: orca
Section: games
Priority: optional
Description: blackjack that knows the exact odds of every decision
 Play for ten minutes, or learn basic strategy and counting.
"""


def pack(dist: Path) -> Path:
    """Make the package from the app in this folder, and beside it."""
    architecture = subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip()
    package = dist / f"bjgame_{__version__}_{architecture}.deb"
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder)
        lay_out(dist / NAME, root, architecture)
        build = ["dpkg-deb", "--root-owner-group", "-Zzstd", "-z9", "--build"]
        subprocess.run([*build, root, package], check=True, stdout=subprocess.DEVNULL)
    return package


def lay_out(app: Path, root: Path, architecture: str) -> None:
    """Put each file under `root` where it will be installed."""
    shutil.copytree(app, root / "usr/lib/bjgame", symlinks=True)
    for place, source in {
        "applications/bjgame.desktop": Path(__file__).with_name("bjgame.desktop"),
        "icons/hicolor/scalable/apps/bjgame.svg": ICON.with_suffix(".svg"),
        "pixmaps/bjgame.png": ICON,
        "doc/bjgame/copyright": app / notices.FILE_NAME,
    }.items():
        target = root / "usr/share" / place
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, target)
    (root / "usr/bin").mkdir()
    (root / "usr/bin/bjgame").symlink_to(f"../lib/bjgame/{NAME}")
    size = sum(path.lstat().st_size for path in root.rglob("*"))
    (root / "DEBIAN").mkdir()
    (root / "DEBIAN/control").write_text(
        _CONTROL.format(
            version=__version__,
            architecture=architecture,
            kilobytes=size // 1024,
            glibc=platform.libc_ver()[1],  # the app runs on nothing older than what built it
        ),
        encoding="utf-8",
    )
    # Whatever the builder's umask, every user must be able to play.
    subprocess.run(["chmod", "-R", "u=rwX,go=rX", root], check=True)
