# PyInstaller's recipe, which tools/build_app.py runs. One folder starts three times as fast as
# one file would.
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_submodules

from bjgame import __version__
from tools.installer import contents, notices

found = Analysis(
    [str(contents.ROOT / "main.py")],
    datas=[(str(source), str(place.parent)) for place, source in contents.data().items()],
    hiddenimports=collect_submodules("rich"),
    excludes=contents.UNUSED_MODULES,
)
files = [entry for entry in found.binaries + found.datas if contents.is_wanted(entry[0])]

licences = Path(workpath, notices.FILE_NAME)
licences.write_text(notices.for_app(files + found.pure + found.scripts), encoding="utf-8")
files.append((licences.name, str(licences), "DATA"))

# A Linux program has no icon of its own: the window sets one, and a launcher names the file.
icon = None if sys.platform == "linux" else str(contents.ICON)
modules = PYZ(found.pure)


def program(name, console):
    return EXE(modules, found.scripts, name=name, console=console, icon=icon, exclude_binaries=True)


programs = [program(contents.NAME, console=False)]
if sys.platform == "win32":  # where a program either always has a console or never has
    programs.append(program("bjgame", console=True))
folder = COLLECT(*programs, files, name=contents.NAME)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name=f"{contents.NAME}.app",
        icon=icon,
        version=__version__,
        bundle_identifier="bjgame",
        info_plist={
            "CFBundleVersion": __version__,
            "LSApplicationCategoryType": "public.app-category.card-games",
        },
    )
