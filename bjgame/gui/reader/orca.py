"""Whether Linux's screen reader speaks announcements, which it has done since its version 45."""

import re
import subprocess
import sys

_FIRST_TO_ANNOUNCE = 45


def ignores_announcements() -> bool:
    """If that cannot be told, it may: news said twice is better than none. This is slow."""
    if sys.platform != "linux":
        return False
    try:
        answer = subprocess.run(["orca", "--version"], capture_output=True, timeout=5).stdout
    except (OSError, subprocess.TimeoutExpired):
        return True
    version = re.search(rb"\d+", answer)
    return not version or int(version[0]) < _FIRST_TO_ANNOUNCE
