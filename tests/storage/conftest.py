"""Linux is made as strict as Windows about renaming a file that is open."""

import os
import sys
from pathlib import Path

import pytest


@pytest.fixture(autouse=True)
def open_files_cannot_be_renamed(monkeypatch):
    replace = Path.replace

    def refusing(path, target):
        held = {os.path.realpath(link) for link in Path("/proc/self/fd").glob("*")}
        if held & {os.path.realpath(path), os.path.realpath(target)}:
            raise PermissionError(f"{path} is open")
        return replace(path, target)

    if sys.platform == "linux":
        monkeypatch.setattr(Path, "replace", refusing)
