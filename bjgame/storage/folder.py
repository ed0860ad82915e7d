"""Where the player's data lives."""

from contextlib import suppress
from pathlib import Path

_MOUNTS = Path("/proc/mounts")
_NETWORK_SYSTEMS = {"nfs", "nfs4", "cifs", "smb3", "9p", "afs", "ceph", "fuse.sshfs", "vboxsf"}


def data_folder(given: Path | None = None) -> Path:
    """The folder that was asked for, or else the platform's own."""
    if given:
        return given.absolute()
    import platformdirs  # here, so that the terminal game needs nothing installed

    return platformdirs.user_data_path("bjgame", appauthor=False)


def is_on_network(folder: Path) -> bool:
    """Whether a folder is on a network share, as far as Windows or Linux can tell."""
    real = folder.resolve()  # on Windows this turns a mapped drive into its share
    if real.drive:
        return not real.drive.endswith(":")
    systems = {}
    with suppress(OSError):
        for mount in _MOUNTS.read_text(errors="surrogateescape").splitlines():
            _, place, system, *_ = mount.split(" ")
            systems[place.replace(r"\040", " ")] = system
    places = (str(place) for place in (real, *real.parents))
    return next((systems[place] for place in places if place in systems), "") in _NETWORK_SYSTEMS
