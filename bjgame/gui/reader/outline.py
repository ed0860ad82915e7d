"""A frame as a screen reader meets it: every control, text and picture, in reading order."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, NamedTuple

from pygame import Rect

from bjgame.gui.ui.commands import key_cap
from bjgame.gui.ui.controls import Control
from bjgame.gui.ui.stage import Stage
from bjgame.gui.ui.transcript import Cell, Passage

Role = Literal[
    "button", "link", "tab", "tabs", "choice", "field",
    "text", "picture", "table", "row", "cell", "row heading", "column heading",
]  # fmt: skip
_ORNAMENTS = ("", "‹", "›", "…")


class Item(NamedTuple):
    """One thing on the screen, whose `key` is the same from frame to frame.

    `control` is the id of the control that it is, if any.
    """

    key: tuple[object, ...]
    role: Role
    name: str
    rect: Rect
    value: str = ""
    control: str = ""
    shortcut: str = ""
    is_dimmed: bool = False
    is_chosen: bool = False
    takes_focus: bool = False
    is_scenery: bool = False
    parts: tuple["Item", ...] = ()


def outline(stage: Stage) -> list[Item]:
    """The top scene, as last composed with a transcript.

    It is in the order drawn, as the Tab key goes. At a table the cards come first, then the news,
    the buttons and the rest.
    """
    canvas, transcript = stage.canvas, stage.canvas.transcript
    assert transcript
    controls = list(stage.top.ui.all.values())
    rects = [canvas.in_pixels(each.rect) for each in controls]
    written_on: dict[int, list[tuple[int, str]]] = defaultdict(list)
    placed: list[tuple[float, Item]] = []
    for place, passage in _uncovered(transcript.passages):
        under = Rect(passage.rect.center, (1, 1)).collidelistall(rects)
        if under and passage.kind == "text":
            smallest = min(under, key=lambda each: rects[each].width * rects[each].height)
            written_on[smallest].append((place, passage.words))
        else:
            placed += [(place, each) for each in _items(passage, place in transcript.scenery)]
    after = 0.0
    for number, (control, rect) in enumerate(zip(controls, rects, strict=True)):
        written = written_on[number]
        after = written[0][0] if written else after  # one with no words follows the last
        placed.append((after, _control(control, rect, [words for _place, words in written])))
    items = _in_lines(item for _place, item in sorted(placed, key=lambda each: each[0]))
    return list(_keyed(sorted(items, key=_at_the_table) if transcript.scenery else items))


def speakable(words: str) -> str:
    """Without the signs that only part words on a screen, which a voice would name."""
    return words.replace(" · ", ", ").strip()


def _uncovered(passages: Sequence[Passage]) -> Iterator[tuple[int, Passage]]:
    """All but the text that a description, made after it was written, stands for."""
    described = [(place, each.rect) for place, each in enumerate(passages) if each.kind != "text"]
    for place, passage in enumerate(passages):
        is_covered = passage.kind == "text" and any(
            later > place and rect.collidepoint(passage.rect.center) for later, rect in described
        )
        if not is_covered and passage.words.strip() not in _ORNAMENTS:
            yield place, passage


def _items(passage: Passage, is_scenery: bool) -> Iterator[Item]:
    words, rect, kind, rows = passage
    if kind == "table":
        lines = tuple(_row(cells, is_first=not number) for number, cells in enumerate(rows))
        yield Item((), "table", words, rect, parts=lines)
    elif kind == "picture":
        yield Item((), "picture", speakable(words), rect, is_scenery=is_scenery)
    else:
        for paragraph in filter(None, words.splitlines()):
            yield Item((), "text", speakable(paragraph), rect, is_scenery=is_scenery)


def _row(cells: Sequence[Cell], *, is_first: bool) -> Item:
    parts = tuple(
        Item((), "column heading" if is_first else "cell" if number else "row heading", *cell)
        for number, cell in enumerate(cells)
    )
    return Item((), "row", cells[0].words, cells[0].rect.union(cells[-1].rect), parts=parts)


def _control(control: Control, rect: Rect, written: Sequence[str]) -> Item:
    command = control.command
    shortcut = key_cap(command.keys[0]) if command.keys else ""
    value = control.value
    if value is None:
        value = ", ".join(
            words for words in written if words != shortcut and words not in command.label
        )
    role: Role = control.role
    if role == "button" and (control.adjust or control.edit):
        role = "choice" if control.adjust else "field"
    return Item(
        (control.id,),
        role,
        speakable(str(command.spoken) or command.label),
        rect,
        speakable(str(value)),
        control.id,
        shortcut,
        is_dimmed=not control.press,
        is_chosen=control.is_chosen,
        takes_focus=control.takes_focus,
    )


def _in_lines(items: Iterable[Item]) -> list[Item]:
    """Texts that follow each other along a line, as a caption and its figure do, are one."""
    joined: list[Item] = []
    for item in items:
        last = joined[-1] if joined else None
        if (
            last
            and (last.role, item.role, last.is_scenery) == ("text", "text", item.is_scenery)
            and last.rect.right <= item.rect.left
            and abs(last.rect.centery - item.rect.centery) < item.rect.height / 2
        ):
            name = f"{last.name.rstrip(':')}, {item.name}"
            joined[-1] = last._replace(name=name, rect=last.rect.union(item.rect))
        else:
            joined.append(item)
    return joined


def _at_the_table(item: Item) -> tuple[int, int]:
    if item.role == "picture":
        return 0, item.rect.top
    return 2 if item.control else 3 if item.is_scenery else 1, 0


def _keyed(items: Iterable[Item], within: tuple[object, ...] = ()) -> Iterator[Item]:
    """What is no control is known by its words, and by how many like it came before."""
    met: Counter[tuple[Role, str]] = Counter()
    for item in items:
        met[item.role, item.name] += 1
        key = item.key or (*within, item.role, item.name, met[item.role, item.name])
        yield item._replace(key=key, parts=tuple(_keyed(item.parts, key)))
