"""The docs' tables are well formed."""

import re
from pathlib import Path

ROOT = Path(__file__).parent.parent


def test_every_table_has_one_header_row():
    pages = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]
    tables = [
        (page.name, table.splitlines())
        for page in pages
        for table in re.findall(r"(?:^\|.*\n)+", page.read_text(encoding="utf-8"), re.MULTILINE)
    ]
    assert tables
    assert [(name, rows[0]) for name, rows in tables if not rows[1].startswith("|--")] == []
