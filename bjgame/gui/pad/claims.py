"""Whose pad is whose, where several people take turns."""

from collections.abc import Collection


class Claims:
    """A pad that is nobody's becomes the pad of whoever has none and presses it on their turn."""

    def __init__(self) -> None:
        self._pads: dict[int, int] = {}  # by seat

    def claim(self, seat: int, pad: int, plugged: Collection[int]) -> bool:
        """Note a press on a seat's turn, and say whether it has just made the pad theirs."""
        self._pads = {owner: each for owner, each in self._pads.items() if each in plugged}
        if seat in self._pads or pad in self._pads.values():
            return False
        self._pads[seat] = pad
        return True

    def allows(self, seat: int, pad: int) -> bool:
        """Whether a pad may answer for a seat. Any may, for one that has none of its own."""
        return self._pads.get(seat, pad) == pad
