"""A table's rules. Their stored names are the keys of a rule file, which are public."""

import dataclasses
import functools
from typing import Any

from bjgame.rules import Rules
from bjgame.storage.codec.shapes import Codec, Converted

_KEYS = {field.name for field in dataclasses.fields(Rules)}


def _read(data: dict[str, Any]) -> Rules:
    return _checked(**{key: value for key, value in data.items() if key in _KEYS})


@functools.lru_cache(maxsize=64, typed=True)
def _checked(**keys: Any) -> Rules:
    """Checking rules is slow, and a change of table reads those of every seat."""
    return Rules.from_keys(keys)


RULES: Codec[Rules] = Converted(Rules.as_keys, _read)
