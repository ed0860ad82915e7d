"""The app as a Mac disk image, from which it is dragged to Applications."""

import platform
import shutil
import subprocess
import tempfile
from pathlib import Path

from bjgame import __version__
from tools.installer import notices
from tools.installer.contents import NAME


def pack(dist: Path) -> Path:
    """Make the image from the bundle in this folder, and beside it."""
    image = dist / f"{NAME}-{__version__}-{platform.machine()}.dmg"
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(dist / f"{NAME}.app", Path(folder, f"{NAME}.app"), symlinks=True)
        shutil.copy(dist / NAME / notices.FILE_NAME, folder)
        Path(folder, "Applications").symlink_to("/Applications")
        options = ["-volname", NAME, "-srcfolder", folder, "-format", "UDZO", "-ov"]
        subprocess.run(["hdiutil", "create", *options, image], check=True)
    return image
