"""Build the app into dist/, here or in a folder: `python -m tools.build_app [FOLDER]`."""

import shutil
import sys
from pathlib import Path

import PyInstaller.__main__

from tools.installer import notices
from tools.installer.contents import NAME, ROOT


def main(into: Path = ROOT) -> None:
    """Follow tools/installer/app.spec, and put the licences where they will be seen."""
    options = [
        *("--noconfirm", "--clean", "--log-level", "WARN"),
        *("--distpath", into / "dist", "--workpath", into / "build"),
    ]
    try:
        PyInstaller.__main__.run([*map(str, options), str(ROOT / "tools/installer/app.spec")])
    except notices.UnlicensedError as error:
        sys.exit(str(error))
    app = into / "dist" / NAME
    shutil.copy(app / "_internal" / notices.FILE_NAME, app)
    print(f"Built in {into / 'dist'}")


if __name__ == "__main__":
    main(*(Path(folder).absolute() for folder in sys.argv[1:]))
