"""Text fields. A width or height that they are given grows with the text size."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QDialog, QLineEdit, QPlainTextEdit

from app.core.errors import Refused
from app.core.text.words import read_number
from ui.theme.text_size import scaled

LONGEST_NUMBER = 200
UNLIMITED = 2**31 - 1  # the most that Qt takes


def asks_for_undo(event: QEvent) -> bool:
    keys = (QKeySequence.StandardKey.Undo, QKeySequence.StandardKey.Redo)
    return (
        isinstance(event, QKeyEvent)
        and event.type() == QEvent.Type.ShortcutOverride
        and any(map(event.matches, keys))
    )


class LineEdit(QLineEdit):
    def __init__(self, name: str, placeholder: str = "", width: int = 0) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setPlaceholderText(placeholder)
        self.setMaxLength(UNLIMITED)  # Qt would cut a long paste silently; the roster refuses it instead
        self.setAcceptDrops(False)  # a dropped file is for the window, and would be typed here as its address
        if width:
            self.setFixedWidth(scaled(width))


class NumberEdit(LineEdit):
    """A field for numbers. It takes any key, since dropping letters would turn 2d6 into 26.

    While it is empty, letters go to the page's shortcuts.
    """

    def __init__(self, name: str, placeholder: str = "", width: int = 64, negative: bool = False) -> None:
        super().__init__(name, placeholder, width)
        self._negative = negative

    @property
    def number(self) -> int | None:
        if len(self.text()) > LONGEST_NUMBER:  # or the refusal would quote all of a stray paste
            raise Refused(f"That has {len(self.text()):,} characters, which is too many for a number.")
        return read_number(self.text(), self._negative)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # On a page, a first letter was meant as a shortcut. Typing it would block the next shortcut.
        if self.text() or not event.text().isalpha() or isinstance(self.window(), QDialog):
            super().keyPressEvent(event)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            letter = event.text().isalpha() and event.modifiers() == Qt.KeyboardModifier.NoModifier
            if asks_for_undo(event) or (letter and not self.text()):
                return False
        return super().event(event)


class TextArea(QPlainTextEdit):
    def __init__(self, name: str, placeholder: str, height: int) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setPlaceholderText(placeholder)
        self.setTabChangesFocus(True)
        self.setAcceptDrops(False)
        self.setFixedHeight(scaled(height))
