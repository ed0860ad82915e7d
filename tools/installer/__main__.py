"""Build and check the app, and make its installer: `python -m tools.installer [FOLDER]`."""

import shutil
import sys
from pathlib import Path

from tools import build_app, check_app
from tools.installer import debian, mac, nsis
from tools.installer.contents import ROOT

_PACKERS = {
    "linux": (debian.pack, "dpkg-deb"),
    "win32": (nsis.pack, "makensis"),
    "darwin": (mac.pack, "hdiutil"),
}


def main(into: Path = ROOT) -> None:
    """Leave the installer in dist/."""
    pack, program = _PACKERS[sys.platform]
    if not shutil.which(program):
        sys.exit(f"Put {program} on the PATH first: see docs/app.md.")
    build_app.main(into)
    check_app.main(into)
    print(f"Made {pack(into / 'dist')}")


if __name__ == "__main__":
    main(*(Path(folder).absolute() for folder in sys.argv[1:]))
