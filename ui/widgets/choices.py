"""One of a few options, all in view."""

from collections.abc import Callable, Collection, Iterable

from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLayout, QSizePolicy

from ui.widgets.buttons import Button
from ui.widgets.flow import Flow
from ui.widgets.layout import Box, Repeater, row
from ui.widgets.text import restyle, set_tooltip
from ui.widgets.text_button import TextButton, TextLine

ADD_YOUR_OWN = "+"  # the key of the option that opens the homebrew editor


class Option(Struct, frozen=True):
    key: str
    title: str
    detail: str = ""
    why_not: str = ""  # it can still be picked, since the GM decides
    group: str = ""
    figures: tuple[tuple[str, str], ...] = ()  # labels and numbers, for comparing
    traits: tuple[tuple[str, str], ...] = ()  # names and texts
    own: bool = False  # homebrew

    @property
    def marked_title(self) -> str:
        return f"{self.title} (yours)" if self.own else self.title


class Pill(Button):
    def show_option(self, option: Option) -> None:
        self.show_text(option.marked_title)
        set_tooltip(self, option.why_not or option.detail)
        restyle(self, unavailable=bool(option.why_not))


class Card(TextButton):
    top_aligned = True

    def __init__(self, one_line: bool = False) -> None:
        super().__init__("card", (11, 7), wraps=not one_line)
        self._one_line = one_line

    def _lines(self, option: Option, detail: str) -> list[TextLine]:
        return [
            TextLine(((option.marked_title, "faded" if option.why_not else "strong"),)),
            TextLine(((detail, "small"),), "left" if self._one_line else "wrapped"),
        ]

    def show_option(self, option: Option) -> None:
        detail = " · ".join(filter(None, (option.detail, option.why_not)))
        self.write(*self._lines(option, detail))
        self.setAccessibleName(option.marked_title)
        set_tooltip(self, detail if self._one_line else "")
        self.setAccessibleDescription(" ".join((detail, *map(" ".join, option.figures + option.traits))))
        restyle(self, unavailable=bool(option.why_not))


class StatCard(Card):
    """A card with a strip of numbers, to compare with those beside it."""

    def _lines(self, option: Option, detail: str) -> list[TextLine]:
        title, about = super()._lines(option, detail)
        lines = [title]
        if option.figures:
            lines.append(TextLine(tuple((value, "strong") for _, value in option.figures), "columns", 3))
            lines.append(TextLine(tuple((label, "tiny") for label, _ in option.figures), "columns"))
        lines.append(replace(about, above=3))
        for name, text in option.traits:
            lines += TextLine(((name, "term"),), "wrapped", 4), TextLine(((text, "small"),), "wrapped")
        return lines


class Choices(Box):
    """Its buttons are radio buttons once one key is marked, check boxes once a collection is, else plain."""

    chosen = Signal(str)
    pointed = Signal(object)  # a key, or None
    adding = Signal(str)  # as a picker's, but with no typed name

    def __init__(self, layout: QLayout, make: Callable[[], Pill | Card], role: str = "") -> None:
        super().__init__(layout, role)
        self._make = make
        self.extended: Callable[[list[Option]], list[Option]] = list
        self.buttons = Repeater(layout, self._button)

    def _button(self, key: str) -> Pill | Card:
        if key == ADD_YOUR_OWN:
            link = Pill(pressed=lambda: self.adding.emit(""), role="link")
            if isinstance(layout := self.layout(), Flow):
                layout.trailing_widget = link
            return link
        button = self._make()
        button.clicked.connect(lambda: self.chosen.emit(key))
        button.hovered.connect(lambda on: self.pointed.emit(key if on else None))
        return button

    def offer(self, options: Iterable[Option], current: str | Collection[str] | None = None) -> None:
        by_key = {option.key: option for option in self.extended(list(options))}
        for key, button in self.buttons.show(by_key).items():
            button.show_option(by_key[key])
        self.mark(current)

    @property
    def current(self) -> str:
        return next((key for key, button in self.buttons.widgets.items() if button.isChecked()), "")

    def mark(self, current: str | Collection[str] | None) -> None:
        marked = [current] if isinstance(current, str) else current or ()
        for key, button in self.buttons.widgets.items():
            if key == ADD_YOUR_OWN:
                continue
            if isinstance(current, str):
                button.make_radio()
            elif current is not None:
                button.setCheckable(True)
            button.setChecked(key in marked)


def cards(cell: int = 170, kind: Callable[[], Card] = Card) -> Choices:
    return Choices(Flow(cell=cell), kind)


def pills(role: str = "") -> Choices:
    return Choices(Flow(gap=6), lambda: Pill(role=role))


def segments(role: str = "segment") -> Choices:
    made = Choices(row(gap=0, margin=3), lambda: Pill(role=role), "tray")
    made.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
    return made
