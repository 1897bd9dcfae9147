"""The rows of Play. Only those in view have widgets."""

import bisect
import itertools
from collections.abc import Callable, Hashable, Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QApplication, QScrollBar, QWidget

from ui.roster.play.focus import ArrowGroup
from ui.widgets.showing import show_if

SCROLL_BAR_WIDTH = 10
BORDER = 1


class ListItem(NamedTuple):
    key: Hashable
    height: int


class RowList(ArrowGroup):
    """`make` gives an item's widget, and `fill` brings one up to date."""

    def __init__(self, make: Callable[[Any], QWidget], fill: Callable[[Any], object]) -> None:
        super().__init__(role="panel")
        self.setAccessibleName("Creatures")
        self.widgets: dict[Hashable, QWidget] = {}
        # The current item keeps its widget out of view too, and with it the focus and any typing.
        self.current: Hashable = None
        self._make = make
        self._fill = fill
        self._items: Sequence[ListItem] = ()
        self._places: dict[Hashable, int] = {}
        self._tops = [0]
        self._viewport = QWidget(self)
        self.scroll_bar = QScrollBar(Qt.Orientation.Vertical, self)
        self.scroll_bar.setSingleStep(24)
        self.scroll_bar.valueChanged.connect(lambda: self._arrange(refill=False))

    def show_items(self, items: Sequence[ListItem], current: Hashable) -> None:
        """A new `current` is scrolled into view, before any row is filled in."""
        if items != self._items:
            self._items = items
            self._places = {each.key: place for place, each in enumerate(items)}
            self._tops = [0, *itertools.accumulate(each.height for each in items)]
            self._set_range()
        if current != self.current:
            self.current = current
            with QSignalBlocker(self.scroll_bar):
                self.reveal(current)
        self._arrange(refill=True)

    def reveal(self, key: Hashable) -> None:
        if (place := self._places.get(key)) is not None:
            bottom = self._tops[place + 1] - self._viewport.height()
            self.scroll_bar.setValue(min(self._tops[place], max(self.scroll_bar.value(), bottom)))

    def controls(self) -> list[QWidget]:
        """Those of the current row."""
        widget = self.widgets.get(self.current)
        return [each for each in super().controls() if widget and widget.isAncestorOf(each)]

    def _set_range(self) -> None:
        inner = self.rect().adjusted(BORDER, BORDER, -BORDER, -BORDER)
        self._viewport.setGeometry(inner)
        # The bar lies over the rows' margin, so that its coming and going moves nothing.
        self.scroll_bar.setGeometry(
            inner.right() - SCROLL_BAR_WIDTH + 1, 6, SCROLL_BAR_WIDTH, inner.height() - 10
        )
        with QSignalBlocker(self.scroll_bar):
            self.scroll_bar.setRange(0, max(0, self._tops[-1] - inner.height()))
        self.scroll_bar.setPageStep(inner.height())
        show_if(self.scroll_bar, self.scroll_bar.maximum() > 0)

    def _arrange(self, refill: bool) -> None:
        top = self.scroll_bar.value()
        first = max(0, bisect.bisect_right(self._tops, top) - 1)
        last = bisect.bisect_left(self._tops, top + self._viewport.height())
        wanted = {each.key: None for each in self._items[first:last]}
        if self.current in self._places:
            wanted[self.current] = None
        for key in self.widgets.keys() - wanted.keys():
            gone = self.widgets.pop(key)
            if gone.isAncestorOf(QApplication.focusWidget()):
                self.setFocus()  # or Qt would pass the focus on to whatever comes next, such as the journal
            gone.hide()
            gone.deleteLater()
        for key in wanted:
            place = self._places[key]
            is_new = key not in self.widgets
            if is_new:
                self.widgets[key] = self._make(key)
                self.widgets[key].setParent(self._viewport)
            widget = self.widgets[key]
            widget.setGeometry(0, self._tops[place] - top, self._viewport.width(), self._items[place].height)
            if is_new or refill:
                self._fill(widget)
            if is_new:
                widget.show()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._set_range()
        self._arrange(refill=False)

    def wheelEvent(self, event: QWheelEvent) -> None:
        QApplication.sendEvent(self.scroll_bar, event)
