"""Write the template that a translator starts from: `python -m tools.messages > bjgame.pot`."""

import sys
from pathlib import Path
from typing import Any

from babel.messages.catalog import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir
from babel.messages.pofile import write_po

import bjgame
from bjgame.play.tour import stops

_KEYWORDS: dict[str, Any] = {**DEFAULT_KEYWORDS, "lazy": {1: (1,), 2: (1, (2, "c"))}}


def template(source: Path = Path(bjgame.__file__).parent) -> Catalog:
    """The messages in a folder of source, and those in the files of the Tour's stops."""
    catalog = Catalog(project="bjgame", version=bjgame.__version__)
    for path, line, message, _notes, context in extract_from_dir(source, keywords=_KEYWORDS):
        catalog.add(message, locations=[(path, line)], context=context)
    for stop in stops():
        for words in (stop.name, stop.about):
            catalog.add(words.english, auto_comments=[f"Stop {stop.number} of the Tour"])
    return catalog


if __name__ == "__main__":
    write_po(sys.stdout.buffer, template())
