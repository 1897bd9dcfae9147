"""A number between − and +."""

from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtGui import (
    QEnterEvent,
    QIcon,
    QPainter,
    QPaintEvent,
)

from app.core.text.words import capitalised
from ui.theme.icons import icon
from ui.theme.style import colours
from ui.theme.text_size import scaled
from ui.widgets.buttons import Button
from ui.widgets.figure_edit import FigureEdit
from ui.widgets.layout import Box, row
from ui.widgets.text import restyle


class Stepper(Box):
    """Its number can be typed too. Unlike a spin box, it lets the wheel scroll the page."""

    stepped = Signal(int)
    pointed = Signal(object)  # the value that a press would give, or None

    def __init__(self, name: str, least: int, most: int, role: str = "figure") -> None:
        self.value = least
        self._least = least
        self._most = most
        self.figure = FigureEdit(capitalised(name), role)
        self._name = name
        self._buttons: dict[int, Button] = {}  # by their step
        self._row = row(self.figure, gap=2)
        super().__init__(self._row)
        self.figure.requested.connect(self.stepped)
        self._add_buttons()

    def _add_buttons(self) -> None:
        self._buttons = {
            -1: self._button(f"Lower {self._name}", "minus", -1),
            +1: self._button(f"Raise {self._name}", "plus", +1),
        }
        self._row.insertWidget(0, self._buttons[-1])
        self._row.addWidget(self._buttons[+1])

    def _button(self, name: str, symbol: str, step: int) -> Button:
        button = Button(name, lambda: self.stepped.emit(self.value + step), icon=symbol, bare=True)
        button.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the figure takes the arrow keys
        button.hovered.connect(lambda on: self.pointed.emit(self.value + step if on else None))
        return button

    def show_value(self, value: int) -> None:
        self.value = value
        self.figure.show_range(value, self._least, self._most)
        for step, button in self._buttons.items():
            button.setAccessibleDescription(f"Now {value}")
            button.setEnabled(self._may_step(step))

    def _may_step(self, step: int) -> bool:
        return self.value > self._least if step < 0 else self.value < self._most


class QuietStepper(Stepper):
    """For where there are dozens. Its − and + have no frames, and are only painted until it is pointed at."""

    def _add_buttons(self) -> None:
        self._side = scaled(16) + 4
        self._row.setContentsMargins(self._side + 2, 0, self._side + 2, 0)
        self.setMinimumHeight(scaled(20) + 4)

    def _place(self, step: int) -> QRect:
        return QRect(0 if step < 0 else self.width() - self._side, 0, self._side, self.height())

    def enterEvent(self, event: QEnterEvent) -> None:
        if not self._buttons:
            super()._add_buttons()
            self._row.setContentsMargins(0, 0, 0, 0)
            for step, button in self._buttons.items():
                restyle(button, role="in-chip")
                button.setFixedWidth(self._side)
                button.setGeometry(self._place(step))  # or it would first come under the pointer
                button.show()
            self.show_value(self.value)

    def show_value(self, value: int) -> None:
        if value != self.value:
            self.update()
        super().show_value(value)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._buttons:
            return
        with QPainter(self) as painter:
            for step, symbol in ((-1, "minus"), (+1, "plus")):
                mode = QIcon.Mode.Normal if self._may_step(step) else QIcon.Mode.Disabled
                icon(symbol, colours().ink).paint(painter, self._place(step).adjusted(2, 0, -2, 0), mode=mode)
