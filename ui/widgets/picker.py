"""One of many options, from a list that drops down and can be filtered."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QSize, Signal
from PySide6.QtWidgets import QMenu, QStyle, QStyleOptionButton

from ui.widgets.buttons import Button
from ui.widgets.call_later import call_later
from ui.widgets.choices import Option
from ui.widgets.option_list import OptionList


class Picker(Button):
    """Its options are worked out only when it opens."""

    chosen = Signal(str)
    pointed = Signal(object)  # a key, or None
    adding = Signal(str)  # what was typed in the list's filter

    def __init__(
        self,
        name: str,
        options: Callable[[], Iterable[Option]],
        icon: str = "",
        role: str = "",
        bare: bool = False,
    ) -> None:
        self.name = name
        self._options = options
        self.current: str | None = None
        self.extended: Callable[[list[Option]], list[Option]] = list
        super().__init__(name, self.open, role, icon, bare, drops_down=not icon)
        # Qt tells screen readers that a button drops something down only if it has a menu. This one is
        # empty, and gives way to the list. The mouse and the keys go straight to the list, by `clicked`.
        self._empty_menu = QMenu(self)
        self._empty_menu.aboutToShow.connect(lambda: call_later(self, self.open))
        self.setMenu(self._empty_menu)
        self.pressed.disconnect()

    def initStyleOption(self, option: QStyleOptionButton) -> None:
        super().initStyleOption(option)
        # The button paints its own arrow, so the style must leave no room for another.
        option.features &= ~QStyleOptionButton.ButtonFeature.HasMenu  # type: ignore[attr-defined]

    def sizeHint(self) -> QSize:
        arrow_width = self.style().pixelMetric(QStyle.PixelMetric.PM_MenuButtonIndicator, None, self)
        return super().sizeHint() - QSize(arrow_width, 0)

    def show_value(self, key: str | None, title: str) -> None:
        self.current = key
        title = self.extended([Option(key or "", title)])[0].marked_title
        self.show_text(title)
        self.setAccessibleName(f"{self.name}: {title}")

    def open(self) -> None:
        self._empty_menu.hide()
        options = list(self._options())
        groups = list(dict.fromkeys(option.group for option in options))
        options.sort(key=lambda option: groups.index(option.group))
        popup = OptionList(self, self.name, self.extended(options), self.current)
        popup.chosen.connect(self.chosen)
        popup.pointed.connect(self.pointed)
        popup.adding.connect(self.adding)
        popup.open_below()
