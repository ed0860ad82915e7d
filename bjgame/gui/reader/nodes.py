"""An outline as AccessKit's nodes."""

import sys
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from accesskit import Action, Live, Node, Rect, Role, TextDirection, Toggled, TreeUpdate
from accesskit import Tree as Root

from bjgame.gui.reader.news import with_value
from bjgame.gui.reader.outline import Item
from bjgame.language import _

_WINDOW = 0
_ROLES = {
    "button": Role.BUTTON,
    "link": Role.BUTTON,
    "tab": Role.TAB,
    "tabs": Role.TAB_LIST,
    "choice": Role.SPIN_BUTTON,
    "field": Role.TEXT_INPUT,
    "text": Role.LABEL,
    "picture": Role.IMAGE,
    "table": Role.TABLE,
    "row": Role.ROW,
    "cell": Role.CELL,
    "row heading": Role.ROW_HEADER,
    "column heading": Role.COLUMN_HEADER,
}


class View(NamedTuple):
    """What a reader is shown. `screen` and `news` are each a number and words.

    A new number makes it another screen, or has the same news said again. With `echoes`, the news
    is also the description of what has the focus, for a reader that ignores announcements.
    """

    title: str
    pixels: tuple[int, int]
    screen: tuple[int, str]
    items: Sequence[Item]
    focus: str
    news: tuple[int, str]
    echoes: bool


class Tree:
    """Remembers what was sent, so that only what differs is made and sent again."""

    def __init__(self) -> None:
        self.controls: dict[int, str] = {}  # ids, by their nodes'
        self._sent: dict[int, tuple[Item, str]] = {}
        self._focus = self._news = 0
        self._echo = ""

    def update(self, view: View) -> Any:
        """The nodes that bring the reader up to a view. With no control, the title has focus."""
        (screen, name), (number, news) = view.screen, view.news
        title, status = _id(screen), _id("news", number)
        items = {_id(screen, item.key): _as_sent(item, view.focus) for item in view.items}
        self.controls = {node: item.control for node, item in items.items() if item.control}
        focus = next((node for node, id_ in self.controls.items() if id_ == view.focus), title)
        if number != self._news:
            self._echo = news + " " * (number % 2) if view.echoes else ""
        elif focus != self._focus:
            self._echo = ""
        self._focus, self._news = focus, number
        before = self._sent
        self._sent = {node: (item, self._echo * (node == focus)) for node, item in items.items()}
        whole = Rect(0, 0, *view.pixels)
        # Orca reads all the text of a panel that it enters, so there is none around the items.
        frame = _parent(Role.WINDOW, view.title, whole, [title, *items, *[status] * bool(news)])
        heading = _parent(Role.HEADING, name, Rect(0, 0, 1, 1), [])
        heading.add_action(Action.FOCUS)
        heading.set_description(self._echo * (focus == title))
        update = TreeUpdate(focus)
        update.tree = Root(_WINDOW)
        update.nodes.extend([(_WINDOW, frame), (title, heading)])
        if news:
            line = Node(Role.LABEL)
            line.set_value(news)
            line.set_live(Live.POLITE)
            update.nodes.append((status, line))
        for node, shown in self._sent.items():
            if shown != before.get(node):
                update.nodes.extend(_nodes(screen, *shown))
        return update


def _as_sent(item: Item, focus: str) -> Item:
    """AccessKit does not tell AT-SPI that a button is dimmed, so its words must.

    The one with the focus is left alone, or each moment that it dims for would be spoken.
    """
    if item.control and item.control == focus:
        return item._replace(is_dimmed=False)
    if item.is_dimmed and sys.platform == "linux":
        return item._replace(value=", ".join(filter(None, (item.value, _("unavailable")))))
    return item


def _id(*key: object) -> int:
    return hash(key) % 2**63 + 1


def _parent(role: Any, name: str, bounds: Any, children: list[int]) -> Any:
    node = Node(role)
    node.set_label(name)
    node.set_bounds(bounds)
    node.set_children(children)
    return node


def _nodes(screen: int, item: Item, description: str = "") -> Iterator[tuple[int, Any]]:
    bounds = Rect(*item.rect.topleft, *item.rect.bottomright)
    parts = [_id(screen, part.key) for part in item.parts]
    # AT-SPI has a value in words only for a field.
    is_one = item.role != "field" and (sys.platform == "linux" or item.role != "choice")
    node = _parent(_ROLES[item.role], with_value(item) if is_one else item.name, bounds, parts)
    node.set_description(description)
    if item.role == "text":
        node.set_value(item.name)
    elif item.role == "choice":
        node.set_value(item.value)
    elif item.role == "field":
        run = _id(screen, item.key, "text")
        node.push_child(run)
        yield run, _text_run(item.value, bounds)
    elif item.role == "table":
        node.set_row_count(len(item.parts))
        node.set_column_count(len(item.parts[0].parts))
    if item.control:
        _make_control(node, item)
    yield _id(screen, item.key), node
    for part in item.parts:
        yield from _nodes(screen, part)


def _text_run(text: str, bounds: Any) -> Any:
    run = Node(Role.TEXT_RUN)
    run.set_value(text)
    run.set_bounds(bounds)
    run.set_text_direction(TextDirection.LEFT_TO_RIGHT)
    run.set_character_lengths([len(character.encode()) for character in text])
    return run


def _make_control(node: Any, item: Item) -> None:
    node.set_author_id(item.control)
    if item.shortcut:
        node.set_keyboard_shortcut(item.shortcut)
    if item.role == "tab":
        node.set_selected(item.is_chosen)
    elif item.is_chosen:
        node.set_toggled(Toggled.TRUE)
    node.add_action(Action.CLICK)  # dimmed too: a reader asks only once what a node can do
    if item.is_dimmed:
        node.set_disabled()
    elif item.takes_focus:
        node.add_action(Action.FOCUS)
