"""A layout that wraps, so that pages hold up in a narrow window."""

from msgspec import Struct
from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QLayout, QLayoutItem, QWidget

from ui.theme.text_size import scaled


class Place(Struct):
    item: QLayoutItem
    in_column: bool
    left: int
    top: int
    width: int
    height: int


class Flow(QLayout):
    """Items keep their own widths or, given the least width of a `cell`, share equal columns.

    That width grows with the text size.
    """

    def __init__(
        self, *widgets: QWidget, gap: int = 8, down: int | None = None, cell: int = 0, fill: bool = True
    ) -> None:
        super().__init__()
        # Qt asks for the same sizes many times between two changes.
        self._places_by_width: dict[int, tuple[list[Place], int]] = {}
        self._shown: list[tuple[QLayoutItem, QSize, bool]] | None = None
        self._items: list[QLayoutItem] = []
        self._gap = gap
        self._row_gap = gap if down is None else down
        self._cell = scaled(cell)
        self._fill = fill  # whether a few items widen to use all the room
        self.trailing_widget: QWidget | None = None  # keeps its own size, and is not counted in the columns
        self.setContentsMargins(0, 0, 0, 0)
        for widget in widgets:
            self.addWidget(widget)

    def addItem(self, item: QLayoutItem) -> None:
        self._items.append(item)
        self.invalidate()

    def invalidate(self) -> None:
        self._places_by_width = {}
        self._shown = None
        super().invalidate()

    def count(self) -> int:
        return len(self._items)

    def itemAt(self, index: int) -> QLayoutItem | None:  # type: ignore[override]
        return self._items[index] if 0 <= index < len(self._items) else None

    def takeAt(self, index: int) -> QLayoutItem | None:  # type: ignore[override]
        self._places_by_width = {}
        self._shown = None
        return self._items.pop(index) if 0 <= index < len(self._items) else None

    def expandingDirections(self) -> Qt.Orientation:
        return Qt.Orientation(0)

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        # For each size hint, Qt asks about the width of one long line, which is slow to lay out in vain.
        owner = self.parentWidget()
        if owner and width > max(owner.window().width(), QGuiApplication.primaryScreen().size().width()):
            return self.sizeHint().height()
        return self._placed(width)[1]

    def minimumSize(self) -> QSize:
        return QSize(0, 0)

    def _shown_items(self) -> list[tuple[QLayoutItem, QSize, bool]]:
        """Each item that is shown, with its own size and whether it is in the columns."""
        if self._shown is None:
            self._shown = [
                (item, item.sizeHint(), bool(self._cell) and item.widget() is not self.trailing_widget)
                for item in self._items
                if not item.isEmpty()
            ]
        return self._shown

    def sizeHint(self) -> QSize:
        hints = [hint for _, hint, _ in self._shown_items()]
        width = sum((self._cell or hint.width()) + self._gap for hint in hints) - self._gap
        return QSize(max(width, 0), max((hint.height() for hint in hints), default=0))

    def setGeometry(self, rect: QRect) -> None:
        super().setGeometry(rect)
        places, height = self._placed(rect.width())
        # Beside something taller, a single line sits at its middle.
        one_line = not self._cell and sum(place.left == 0 for place in places) == 1
        left = rect.left()
        top = rect.top() + (max(0, rect.height() - height) // 2 if one_line else 0)
        for place in places:
            place.item.setGeometry(QRect(left + place.left, top + place.top, place.width, place.height))

    def _column_width(self, room: int) -> int:
        cells = sum(in_column for _, _, in_column in self._shown_items())
        if not cells:
            return 0
        fitting = max(1, (room + self._gap) // (self._cell + self._gap))
        # As few columns as give the same number of rows, so that the last row is not nearly empty.
        rows = -(-cells // fitting)
        columns = -(-cells // rows) if self._fill else fitting
        return (room + self._gap) // columns - self._gap

    def _lines(self, room: int) -> list[list[Place]]:
        lines: list[list[Place]] = []
        left = 0
        column_width = self._column_width(room)
        for item, hint, in_column in self._shown_items():
            width = column_width if in_column else min(hint.width(), room)
            if not lines or left + width > room:
                lines.append([])
                left = 0
            height = item.heightForWidth(width) if item.hasHeightForWidth() else hint.height()
            lines[-1].append(Place(item, in_column, left, 0, width, height))
            left += width + self._gap
        return lines

    def _placed(self, room: int) -> tuple[list[Place], int]:
        if room not in self._places_by_width:
            lines = self._lines(room)
            top = 0
            for line in lines:
                tallest = max(place.height for place in line)
                for place in line:
                    place.height = tallest if place.in_column else place.height
                    place.top = top + (tallest - place.height) // 2
                top += tallest + self._row_gap
            self._places_by_width[room] = (
                [place for line in lines for place in line],
                max(0, top - self._row_gap),
            )
        return self._places_by_width[room]
