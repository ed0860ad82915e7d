"""A table's rules. Their stored names are the keys of a rule file, which are public."""

import dataclasses
from typing import Any

from bjgame.rules import Rules
from bjgame.storage.codec.shapes import Codec, Converted

_KEYS = {field.name for field in dataclasses.fields(Rules)}


def _read(data: dict[str, Any]) -> Rules:
    return Rules.from_keys({key: value for key, value in data.items() if key in _KEYS})


RULES: Codec[Rules] = Converted(Rules.as_keys, _read)
