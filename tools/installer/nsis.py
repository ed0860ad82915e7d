"""The app as a Windows installer. NSIS runs on Linux too, so this can pack a build from Wine."""

import subprocess
import tempfile
from pathlib import Path

from PIL import Image

from bjgame import __version__
from tools.installer.contents import ICON, NAME


def pack(dist: Path) -> Path:
    """Make the installer from the app in this folder, and beside it."""
    installer = dist / f"{NAME}-{__version__}-setup.exe"
    with tempfile.TemporaryDirectory() as folder:
        icon = Path(folder, "icon.ico")
        Image.open(ICON).save(icon)
        names = {"APP": dist / NAME, "ICON": icon, "VERSION": __version__, "INSTALLER": installer}
        defined = [f"-D{name}={value}" for name, value in names.items()]
        script = Path(__file__).with_name("setup.nsi")
        subprocess.run(
            ["makensis", "-V2", "-WX", "-INPUTCHARSET", "UTF8", *defined, script], check=True
        )
    return installer
