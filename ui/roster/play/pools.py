"""Pools as a row draws them: a bar for points, and cells for boxes or for a squad's members."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QVBoxLayout

from ui.roster.play.roster_play import Health
from ui.theme.style import colours, font, mixed
from ui.theme.text_size import scaled
from ui.widgets.buttons import Button
from ui.widgets.layout import STRETCH, column
from ui.widgets.track import Track

BAR_HEIGHT = 22
TRACK_HEIGHT = 21
TRACK_LABEL = 38
PoolKind = Literal[Health, "magic", "stamina", "stress", "armor"]

# Each reads under white text, in both themes.
FILLS: dict[PoolKind, str] = {
    "well": "#37794a",
    "hurt": "#a86400",
    "dying": "#b3261e",
    "down": "#b3261e",
    "dead": "#6b645a",
    "magic": "#3a62b0",
    "stamina": "#177a80",
    "stress": "#7a4a9c",
    "armor": "#5b6775",
}
LOST = "#b3261e"  # what a pending hit would take


class Segment(NamedTuple):
    """A stretch of a bar. Without a fill it is empty."""

    share: float
    fill: str = ""


def segments_of(kind: PoolKind, left: int, after: int, most: int) -> list[Segment]:
    """What stays, what a pending change would take or give, and the rest."""
    low, high = (max(0, min(1, each / max(most, 1))) for each in sorted((left, after)))
    pending = mixed(LOST, "#000000", 0.35) if kind in ("dying", "down") else LOST
    gain = mixed(FILLS[kind], "#000000", 0.3)
    return [
        Segment(low, FILLS[kind]),
        Segment(high - low, pending if after < left else gain),
        Segment(1 - high),
    ]


def paint_bar(
    painter: QPainter, area: QRectF, segments: Sequence[Segment], text: str, centred: bool = False
) -> None:
    """The text is drawn over each segment in the colour that reads on it."""
    outline = QPainterPath()
    outline.addRoundedRect(area, 5, 5)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setFont(font(13, QFont.Weight.Bold))
    words = area if centred else area.adjusted(8, 0, -4, 0)
    # A cell's number is never cut short, since half of it would name another.
    shown = (
        text
        if centred
        else painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(words.width()))
    )
    start = 0.0
    for share, fill in segments:
        first = round(area.width() * start)
        start += share
        if (width := round(area.width() * start) - first) > 0:
            painter.setClipRect(QRectF(area.left() + first, area.top(), width, area.height()))
            painter.fillPath(outline, QColor(fill or colours().line))
            painter.setPen(QColor("#ffffff" if fill else colours().ink))
            painter.drawText(
                words, Qt.AlignmentFlag.AlignCenter if centred else Qt.AlignmentFlag.AlignVCenter, shown
            )
    painter.restore()


class PoolBar(Button):
    """A pool's bar, or one cell of a row of them. It can be pressed, and a checked one is ringed."""

    def __init__(self, centred: bool = False) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setObjectName("pool")
        self.setFixedHeight(scaled(BAR_HEIGHT))
        self._centred = centred
        self.words = ""
        self.segments: Sequence[Segment] = ()

    def show_segments(self, words: str, segments: Sequence[Segment], name: str) -> None:
        """`name` is all that a screen reader says of it."""
        self.setAccessibleName(name)
        if (words, segments) != (self.words, self.segments):
            self.words = words
            self.segments = segments
            self.update()

    def show_pool(self, kind: PoolKind, left: int, after: int, most: int, name: str, note: str = "") -> None:
        """`name` is such as "Hit points of Tock", and `note` such as "+ 4 bonus"."""
        figure = f"{left:,}" if after == left else f"{left:,} → {after:,}"
        words = f"{figure} / {most:,} {note}".strip().replace("-", "−")
        self.show_segments(words, segments_of(kind, left, after, most), f"{name}: {words}")

    def paintEvent(self, event: QPaintEvent) -> None:
        is_ringed = self.isChecked() or self.hasFocus()
        inset = (2 if self._centred else 3) if is_ringed else 0
        with QPainter(self) as painter:
            area = QRectF(self.rect())
            paint_bar(
                painter, area.adjusted(inset, inset, -inset, -inset), self.segments, self.words, self._centred
            )
            if is_ringed:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                pen = painter.pen()
                pen.setColor(QColor(colours().ink))
                pen.setWidth(2)
                pen.setStyle(Qt.PenStyle.DotLine if self.hasFocus() else Qt.PenStyle.SolidLine)
                painter.setPen(pen)
                painter.drawRoundedRect(area.adjusted(1, 1, -1, -1), 6, 6)


def track_lines(*tracks: Track) -> QVBoxLayout:
    """One or two labelled tracks in the height of a row, with their boxes under each other."""
    for track in tracks:
        track.setFixedHeight(scaled(TRACK_HEIGHT))
        track.label_room = scaled(TRACK_LABEL)
    return column(STRETCH, *tracks, STRETCH, gap=0)
