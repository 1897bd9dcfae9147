"""A button that paints several lines of text. A label for each would double the time to open a page."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from app.core.record import Derived
from app.storage.library import Library
from ui.theme.faces import paint_face
from ui.theme.painting import set_text_style
from ui.theme.style import colours
from ui.theme.text_size import cache_for_text_size, scaled
from ui.theme.text_styles import CACHE_SIZE, elided, measure
from ui.widgets.buttons import Button

MIN_ELIDED_WIDTH = 40
FACE_GAP = 5
FACE_OUTSET = 3  # into the margin, since a disc looks further from an edge than text does
ONE_LINE = int(Qt.AlignmentFlag.AlignVCenter) | Qt.TextFlag.TextSingleLine | Qt.TextFlag.TextDontClip

Words = tuple[str, str]  # text and role
Alignment = Literal["left", "centred", "spread", "columns", "wrapped"]


class TextLine(Derived, frozen=True):
    """When room is short, its first words are elided."""

    words: tuple[Words, ...]
    alignment: Alignment = "left"
    above: int = 0
    gap: int = 4

    @property
    def widths(self) -> list[int]:
        return [measure(*each)[0] for each in self.words]

    @property
    def width(self) -> int:
        return sum(self.widths) + self.gap * (len(self.words) - 1)


class PlacedText(Derived, frozen=True):
    text: str
    role: str
    box: tuple[int, int, int, int]
    flags: int


def _place_words(line: TextLine, room: int) -> Iterator[tuple[str, str, int, int]]:
    """Each text as it fits, with its role, left edge and width."""
    if line.alignment == "columns":
        share = room / len(line.words)
        for number, (text, role) in enumerate(line.words):
            shown = elided(text, role, int(share))
            width = measure(shown, role)[0]
            yield shown, role, round(number * share + (share - width) / 2), width
        return
    widths = line.widths
    extra = room - line.width
    if extra < 0 or line.alignment == "spread":
        widths[0] = max(0, widths[0] + extra)
    left = max(0, extra // 2) if line.alignment == "centred" else 0
    for (text, role), width in zip(line.words, widths, strict=True):
        yield elided(text, role, width), role, left, width
        left += width + line.gap


@cache_for_text_size(CACHE_SIZE // 8)
def _lay_out(lines: tuple[TextLine, ...], room: int) -> tuple[list[PlacedText], int]:
    pieces = []
    top = 0
    for line in lines:
        top += line.above
        if line.alignment == "wrapped":
            height = measure(*line.words[0], room)[1]
            pieces.append(PlacedText(*line.words[0], (0, top, room, height), Qt.TextFlag.TextWordWrap))
        else:
            height = max(measure(*each)[1] for each in line.words)
            for text, role, left, width in _place_words(line, room):
                pieces.append(PlacedText(text, role, (left, top, width, height), ONE_LINE))
        top += height
    return pieces, top


class _Face(NamedTuple):
    emblem: str
    portrait: str
    library: Library
    colour: str


class TextButton(Button):
    """The margin is horizontal and vertical. Only one that `wraps` is taller when it is narrower."""

    top_aligned = False  # otherwise the text is centred in a button that is taller than it
    face_side = 36

    def __init__(self, role: str, margin: tuple[int, int], wraps: bool = False) -> None:
        self.lines: tuple[TextLine, ...] = ()
        self.face: _Face | None = None
        self._indent = 0
        self._margin = margin
        self._wraps = wraps
        self._size_hint = QSize()
        self._minimum_hint = QSize()
        super().__init__(role=role)
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(wraps)
        self.setSizePolicy(policy)

    def write(self, *lines: TextLine) -> None:
        if lines == self.lines:
            return
        self.lines = lines
        self._measure()

    def show_face(self, emblem: str, portrait: str, library: Library, colour: str = "") -> None:
        """Left of the text, once that is written. With no `colour`, its disc has the open roster's accent."""
        if (face := _Face(emblem, portrait, library, colour)) != self.face:
            self.face = face
            self._indent = scaled(self.face_side) + FACE_GAP
            self._measure()

    def _measure(self) -> None:
        lines = self.lines
        before = (self._size_hint, self._minimum_hint)
        across, down = (2 * each for each in self._margin)
        across += self._indent
        unwrapped = [line for line in lines if line.alignment != "wrapped"]
        height = down + sum(line.above + max(measure(*each)[1] for each in line.words) for line in lines)
        self._size_hint = QSize(across + max(line.width for line in unwrapped), height)
        least = max(line.width - max(0, line.widths[0] - scaled(MIN_ELIDED_WIDTH)) for line in unwrapped)
        self._minimum_hint = QSize(across + least, height)
        if self._wraps or before != (self._size_hint, self._minimum_hint):
            self.updateGeometry()
        self.update()

    def _layout_at(self, width: int) -> tuple[list[PlacedText], int]:
        return _lay_out(self.lines, max(1, width - 2 * self._margin[0] - self._indent))

    def sizeHint(self) -> QSize:
        return self._size_hint

    def minimumSizeHint(self) -> QSize:
        return self._minimum_hint

    def heightForWidth(self, width: int) -> int:
        return self._layout_at(width)[1] + 2 * self._margin[1]

    def paintEvent(self, event: QPaintEvent) -> None:
        # A number has no background until it is pointed at, focused or explained, and styling one is slow.
        if (
            self.objectName() != "number"
            or self.underMouse()
            or self.hasFocus()
            or self.property("explained")
        ):
            super().paintEvent(event)
        pieces, height = self._layout_at(self.width())
        across, down = self._margin
        with QPainter(self) as painter:
            if face := self.face:
                side = scaled(self.face_side)
                disc = QRect(across - FACE_OUTSET, (self.height() - side) // 2, side, side)
                colour = face.colour or colours().accent
                paint_face(painter, disc, face.emblem, face.portrait, colour, face.library)
            painter.translate(
                across + self._indent, down if self.top_aligned else (self.height() - height) // 2
            )
            for piece in pieces:
                set_text_style(painter, piece.role)
                painter.drawText(*piece.box, piece.flags, piece.text)
