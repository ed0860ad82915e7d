"""Every message is one that a translator will be given, with fields that they can move about."""

import ast
import io
from pathlib import Path
from string import Formatter

import pytest
from babel.messages.extract import DEFAULT_KEYWORDS, extract

import bjgame

# How many of each function's first arguments are the message and its context.
_TEXTS = {"_": 1, "lazy": 2, "pgettext": 2, "ngettext": 2}
_KEYWORDS = DEFAULT_KEYWORDS | {"lazy": (1,)}


def fields(message):
    return {field for _, field, _, _ in Formatter().parse(message) if field is not None}


def name_called(node):
    return node.func.id if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) else ""


def faults(source):
    """What is wrong with the messages in a module, each with its line."""
    extracted = set()
    for _, message, *_ in extract("python", io.BytesIO(source.encode()), _KEYWORDS):
        extracted |= {message} if isinstance(message, str) else set(message)
    nodes = list(ast.walk(ast.parse(source)))
    filled = {
        node.func.value: node
        for node in nodes
        if isinstance(node, ast.Call) and getattr(node.func, "attr", "") == "format"
    }
    for call in (node for node in nodes if name_called(node) in _TEXTS):
        name = name_called(call)
        if not all(isinstance(text, ast.Constant) for text in call.args[: _TEXTS[name]]):
            yield call.lineno, "not a literal"
            continue
        texts = [text.value for text in call.args[: _TEXTS[name]]]
        forms = {"pgettext": texts[1:], "lazy": texts[:1]}.get(name, texts)
        wanted = set().union(*map(fields, forms))
        if not extracted.issuperset(forms):
            yield call.lineno, "not extracted"
        elif not all(field.isidentifier() for field in wanted):
            yield call.lineno, "a field has no plain name"
        elif call in filled:
            given = {keyword.arg for keyword in filled[call].keywords}
            if None not in given and wanted - given:
                yield call.lineno, "a field is not given"


def test_every_message_of_the_game_is_sound():
    package = Path(bjgame.__file__).parent
    found = [
        f"{path.relative_to(package)}:{line}: {fault}"
        for path in sorted(set(package.rglob("*.py")) - {package / "language.py"})
        for line, fault in faults(path.read_text(encoding="utf-8"))
    ]
    assert found == []


@pytest.mark.parametrize(
    ("source", "fault"),
    [
        ('_(f"You win {chips}.")', "not a literal"),
        ("lazy(words)", "not a literal"),
        ('_("You " + verb)', "not a literal"),
        ('_("You win {}.").format(5)', "a field has no plain name"),
        ('lazy("You win {0}.")', "a field has no plain name"),
        ('_("You win {round.net}.").format(round=last)', "a field has no plain name"),
        ('_("You win {chips}.").format(net=5)', "a field is not given"),
        ('ngettext("One chip", "{chips} chips", 2).format()', "a field is not given"),
    ],
)
def test_a_bad_message_is_found(source, fault):
    assert list(faults(source)) == [(1, fault)]
