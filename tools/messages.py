"""Bring the catalogues up to date with the source, and compile them: `python -m tools.messages`."""

import io
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from babel.messages.catalog import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

import bjgame
from bjgame.language import CATALOGUES, NAMES
from bjgame.play.tour import stops

_KEYWORDS: dict[str, Any] = {**DEFAULT_KEYWORDS, "lazy": {1: (1,), 2: (1, (2, "c"))}}
# Babel would ask these for a third form, which is only for whole millions written in words.
_PLURALS = {"es": "nplurals=2; plural=(n != 1);", "fr": "nplurals=2; plural=(n > 1);"}
_HEADER = "# A model-made translation of bjgame. docs/languages.md says how to correct it."
_BEGUN = datetime(2026, 12, 29, tzinfo=UTC)  # a fixed date keeps the files the same from run to run


def template(source: Path = Path(bjgame.__file__).parent) -> Catalog:
    """The messages in a folder of source, and those in the files of the Tour's stops."""
    catalog = Catalog(project="bjgame", version=bjgame.__version__)
    for path, line, message, _notes, context in extract_from_dir(source, keywords=_KEYWORDS):
        catalog.add(message, locations=[(path, line)], context=context)
    for stop in stops():
        for words in (stop.name, stop.about):
            catalog.add(words.english, auto_comments=[f"Stop {stop.number} of the Tour"])
    return catalog


def read(code: str) -> Catalog:
    """A language's catalogue; an empty one if it has none yet."""
    path = CATALOGUES / f"{code}.po"
    return read_po(io.BytesIO(path.read_bytes()), code) if path.exists() else Catalog(code)


def compiled(catalog: Catalog) -> bytes:
    """What gettext reads."""
    write_mo(file := io.BytesIO(), catalog)
    return file.getvalue()


def write(code: str, translated: Catalog) -> None:
    """Write a catalogue of today's messages, with those that are translated, and compile it."""
    catalog = Catalog(code, header_comment=_HEADER, fuzzy=False)
    catalog.project, catalog.version, catalog.creation_date = "bjgame", "", _BEGUN
    catalog.revision_date, catalog.last_translator, catalog.language_team = _BEGUN, "", ""
    if plurals := _PLURALS.get(code):
        catalog.mime_headers = [("Plural-Forms", plurals)]
    catalog.msgid_bugs_address = ""
    for message in list(template())[1:]:
        known = translated.get(message.id, message.context)
        places = message.locations[:1]
        catalog.add(message.id, known.string if known else None, places, context=message.context)
    with (CATALOGUES / f"{code}.po").open("wb") as file:
        write_po(file, catalog, width=0, include_lineno=False)
    (CATALOGUES / f"{code}.mo").write_bytes(compiled(read(code)))


if __name__ == "__main__":
    for each in list(NAMES)[1:]:
        write(each, read(each))
