"""Buttons, check boxes and the controls that are made of them."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QPoint, QSize, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QEnterEvent,
    QFocusEvent,
    QIcon,
    QKeyEvent,
    QPainter,
    QPaintEvent,
)
from PySide6.QtWidgets import QButtonGroup, QCheckBox, QDialog, QMenu, QPushButton, QSizePolicy, QWidget

from ui.theme.faces import emblem_icon
from ui.theme.icons import icon
from ui.theme.style import colours, font
from ui.theme.text_size import scaled
from ui.theme.text_styles import measure
from ui.widgets.layout import Box, row
from ui.widgets.text import Label, caption_text, restyle, set_tooltip, shortened

Handler = Callable[[], object]
ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
PREVIOUS_KEYS = (Qt.Key.Key_Left, Qt.Key.Key_Up)
NEXT_KEYS = (Qt.Key.Key_Right, Qt.Key.Key_Down)
LIST_KEYS = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)


def key_width(key: str) -> int:
    """The room that a button keeps for its key, or for an arrow."""
    return max(scaled(16), measure(key, "tiny")[0] + scaled(6))


class Button(QPushButton):
    """A `bare` button shows only its icon: its text is its name and tip.

    A checkable one is checked only by `setChecked`, so that it never shows a state that was refused.
    """

    hovered = Signal(bool)  # by the mouse or the keyboard

    def __init__(
        self,
        text: str = "",
        pressed: Handler | None = None,
        role: str = "",
        icon: str = "",
        bare: bool = False,
        drops_down: bool = False,
    ) -> None:
        super().__init__()
        self._icon = icon
        self._key = ""
        self._bare = bare
        self._drops_down = drops_down
        self._icon_colour = ""
        self._emblem = ""
        self._checked = False
        self.setAutoDefault(False)
        # No focus from a click, so that the ring shows only for keyboard users.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        if role:
            self.setObjectName(role)
        if bare or drops_down:
            self.setProperty("bare" if bare else "marked", True)
        if text:
            self.show_text(text)
        if icon:
            self.setIconSize(QSize(scaled(16), scaled(16)))
            self._tint_icon()
        if pressed:
            self.clicked.connect(lambda: pressed())

    def show_text(self, text: str) -> None:
        self.setAccessibleName(text)
        if self._bare:
            set_tooltip(self, text)
        else:
            self.setText((" " if self._icon or self._emblem else "") + caption_text(text))

    def show_key(self, key: str) -> None:
        """For a key that something else handles. It takes the place of any arrow."""
        if key != self._key:
            self._key = key
            restyle(self, marked=bool(key or self._drops_down))
            self.updateGeometry()

    def show_emblem(self, emblem: str) -> None:
        """Call it before `show_text`."""
        if emblem != self._emblem:
            self._emblem = emblem
            self._icon_colour = ""
            self.setIcon(QIcon())
        if emblem:
            self._tint_icon()

    def _tint_icon(self) -> None:
        ink = "#ffffff" if self.objectName() in ("primary", "on-dark") else colours().ink
        if ink != self._icon_colour:
            self._icon_colour = ink
            self.setIcon(emblem_icon(self._emblem, ink) if self._emblem else icon(self._icon, ink))

    def sizeHint(self) -> QSize:
        return super().sizeHint() + QSize(key_width(self._key) if self._key or self._drops_down else 0, 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._icon or self._emblem:
            self._tint_icon()  # the theme may have changed
        super().paintEvent(event)
        if self._key or self._drops_down:
            colour = "#ffffff" if self.objectName() == "primary" else colours().muted
            corner = self.rect().adjusted(self.width() - 7 - key_width(self._key), 0, -9, 0)
            with QPainter(self) as painter:
                if not self._key:
                    icon("chevron-down", colour).paint(painter, corner)
                else:
                    painter.setPen(QColor(colour))
                    painter.setFont(font(12))
                    painter.drawText(corner, Qt.AlignmentFlag.AlignCenter, self._key)

    def setChecked(self, checked: bool) -> None:
        self._checked = checked
        super().setChecked(checked)

    def nextCheckState(self) -> None:
        """A press leaves the state as it is, for the next refresh to set."""

    def checkStateSet(self) -> None:
        # A screen reader presses with `toggle()`, which changes the state and emits no `clicked`.
        if self.isCheckable() and self.isChecked() != self._checked:
            super().setChecked(self._checked)
            self.click()

    def make_radio(self) -> None:
        """Have screen readers take it for a radio button, which Qt does if it is auto-exclusive."""
        if not self.autoExclusive():
            self.setCheckable(True)
            self.setAutoExclusive(True)
            # In a group of its own, Qt neither unchecks its neighbours nor takes them out of the tab order.
            group = QButtonGroup(self)
            group.setExclusive(False)
            group.addButton(self)

    def enterEvent(self, event: QEnterEvent) -> None:
        self.hovered.emit(True)

    def leaveEvent(self, event: QEvent) -> None:
        self.hovered.emit(False)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.hovered.emit(True)
        super().focusInEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.hovered.emit(False)
        super().focusOutEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # On one of a dialog's choices, Enter confirms the dialog.
        if event.key() in ENTER and not (self.isCheckable() and isinstance(self.window(), QDialog)):
            self.click()
        elif self.autoExclusive() and event.key() in PREVIOUS_KEYS + NEXT_KEYS:
            self.focusNextPrevChild(event.key() in NEXT_KEYS)  # Qt would look only within its group
        else:
            super().keyPressEvent(event)


class Toggle(Button):
    """A button that is on or off."""

    def __init__(self, text: str = "", pressed: Handler | None = None, role: str = "") -> None:
        super().__init__(text, pressed, role)
        self.setCheckable(True)


class CheckBox(QCheckBox):
    def __init__(self, text: str, ticked: Callable[[bool], object], checked: bool = False) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setChecked(checked)
        self.show_text(text)
        self.clicked.connect(lambda: ticked(self.isChecked()))
        self.toggled.connect(self._click_if_toggled_by_reader)

    def setChecked(self, checked: bool) -> None:
        self._checked = checked
        super().setChecked(checked)

    def nextCheckState(self) -> None:
        self.setChecked(not self.isChecked())

    def _click_if_toggled_by_reader(self, checked: bool) -> None:
        # A screen reader presses with `toggle()`, which changes the state and emits no `clicked`.
        if checked != self._checked:
            self._checked = checked
            self.clicked.emit()

    def show_text(self, text: str) -> None:
        self.setText(caption_text(text, 30))
        self.setAccessibleName(text)

    def hitButton(self, place: QPoint) -> bool:
        return self.rect().contains(place)


class Chip(Box):
    """A short text on a rounded background. It may be pressable, and may have a button to remove it."""

    def __init__(self, pressed: Handler | None = None, removed: Handler | None = None) -> None:
        self.body = Button("", pressed, "in-chip") if pressed else Label()
        self.remove_button = removed and Button("", removed, "in-chip", icon="x", bare=True)
        self._note: Label | None = None
        super().__init__(row(self.body, gap=2), "chip")
        if self.remove_button:
            self.remove_button.setIconSize(QSize(scaled(13), scaled(13)))
            self.layout().addWidget(self.remove_button)
        self.layout().setContentsMargins(6 if pressed else 10, 0, 5 if removed else 10, 0)
        self.setFixedHeight(scaled(26))

    def show_text(self, text: str, detail: str = "") -> None:
        self.body.show_text(text if isinstance(self.body, Button) else shortened(text))
        set_tooltip(self.body, detail)
        if self.remove_button:
            self.remove_button.show_text(f"Remove {text}")

    def show_note(self, text: str) -> None:
        """Quieter words after its text."""
        if self._note is None:
            self._note = Label(role="small")
            self.layout().insertWidget(1, self._note)  # type: ignore[attr-defined]
        self._note.setText(text)

    def show_switched(self, on: bool) -> None:
        """For a chip that a press switches on and off."""
        assert isinstance(self.body, Button)
        self.body.setCheckable(True)
        self.body.setChecked(on)
        restyle(self.body, unavailable=not on)


def open_menu(menu: QMenu, button: QWidget) -> None:
    """Open a menu under its button, and delete it when it closes."""
    menu.aboutToHide.connect(menu.deleteLater)
    menu.popup(button.mapToGlobal(button.rect().bottomLeft()))
