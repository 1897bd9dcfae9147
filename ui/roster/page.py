"""The frame of Build: a main column, and a side panel that can fold away."""

from collections.abc import Callable
from typing import Any, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from app.core.action import R
from ui.roster.controller import RosterController
from ui.roster.explanation import ExplanationPanel, PreviewPanel
from ui.roster.live_card import LiveCard
from ui.roster.roll_panel import RollPanel
from ui.roster.view import View
from ui.theme.text_size import scaled
from ui.widgets.buttons import Button, Handler, open_menu
from ui.widgets.call_later import call_later
from ui.widgets.layout import STRETCH, Box, GutterScroll, SnugScroll, column, row, settle_layouts
from ui.widgets.lazy_widget import LazyWidget
from ui.widgets.showing import show_if
from ui.widgets.text import Caption, Label

SIDE_WIDTH = 346
LOW_HEIGHT = 560
DOCK_WIDTH = 260
WIDTH_TO_DOCK_BESIDE = 850
SCROLL_BAR_WIDTH = 10

P = TypeVar("P", bound=RollPanel[Any, Any])


class Page(View[R]):
    """Subclasses fill `main`, and may add to `dock`, which stays in view when the side is folded."""

    def __init__(self, controller: RosterController[R]) -> None:
        super().__init__(controller, follows_preview=True)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.main = column(gap=10)
        self._explanation = LazyWidget(lambda: ExplanationPanel(controller, in_play=False))
        self._preview = LazyWidget(lambda: PreviewPanel(controller))
        self._roll_panel: LazyWidget[Any] | None = None
        self.dock = column(self._explanation)
        self._dock = Box(self.dock)
        self._dock.setParent(self)  # or, if it were never used, it would outlive the page and keep it
        self._dock.hide()
        self._dock_scroll: SnugScroll | None = None  # made when first needed
        self._layout_of: dict[QWidget, QBoxLayout] = {}
        self.card = LiveCard(controller, in_play=False)
        self._hint = Label(role="small", wrap=True)
        caption = Caption("As it prints")
        self._copy: Button = Button("Copy…", lambda: open_menu(self.card.copy_menu(), self._copy), "link")
        title = row(caption, self._copy, grow=caption)

        self.main_scroll = GutterScroll(column(self.main, STRETCH, gap=0))
        side_top = column(column(title, self.card, self._hint, gap=3), STRETCH)
        self._side_scroll = GutterScroll(side_top)
        self._main_foot = column()
        self._side_foot = column(self._preview)
        for end in (self._main_foot, self._side_foot):
            end.setContentsMargins(0, 0, SCROLL_BAR_WIDTH, 0)
        self._main = Box(column(self.main_scroll, self._main_foot, gap=6, grow=self.main_scroll))
        self._side = Box(column(self._side_scroll, self._side_foot, grow=self._side_scroll))
        self._dock_column_layout = column(STRETCH, gap=0)
        self._dock_column = Box(self._dock_column_layout)
        self._dock_column_layout.setContentsMargins(0, 0, SCROLL_BAR_WIDTH, 0)
        self._dock_column.setFixedWidth(scaled(DOCK_WIDTH) + SCROLL_BAR_WIDTH)
        self.setLayout(row(self._main, self._dock_column, self._side, gap=2, grow=self._main))
        self.layout().setContentsMargins(12, 12, 12 - SCROLL_BAR_WIDTH, 12)
        self.fold(side=True, narrow=False)

    def fold(self, side: bool, narrow: bool) -> None:
        """In a narrow window the side panel takes the main column's place."""
        focused = self.window().focusWidget()
        show_if(self._side, side)
        show_if(self._main, not (side and narrow))
        self._side.setMinimumWidth(scaled(SIDE_WIDTH))
        self._side.setMaximumWidth(9_999 if narrow else scaled(SIDE_WIDTH))
        self.refresh_dock()
        if focused and self.isAncestorOf(focused):
            (focused if focused.isVisible() else self).setFocus()

    def refresh_dock(self) -> None:
        """With the side folded the dock goes under the main column or, in a low window, beside it."""
        folded = self._side.isHidden()
        beside = (
            folded and self.height() < scaled(LOW_HEIGHT) and self.width() >= scaled(WIDTH_TO_DOCK_BESIDE)
        )
        layout = self._dock_column_layout if beside else self._main_foot if folded else self._side_foot
        used = any(isinstance(each, QWidget) and not each.isHidden() for each in self._dock.children())
        if used or self._dock_scroll:
            self._dock_scroll = self._dock_scroll or SnugScroll(column(self._dock))
            self._move_to(self._dock_scroll, layout, 0 if beside else -1)
            show_if(self._dock, True)
            show_if(self._dock_scroll, used)
        show_if(self._dock_column, beside and used)

    def resizeEvent(self, event: QResizeEvent) -> None:
        call_later(self, self.refresh_dock)  # not at once, since arranging can itself resize the page

    def _move_to(self, widget: QWidget, layout: QBoxLayout, index: int) -> None:
        if (old := self._layout_of.get(widget)) is not layout:
            if old is not None:
                old.removeWidget(widget)
            layout.insertWidget(index, widget)
            self._layout_of[widget] = layout

    def refresh(self) -> None:
        if self._roll_panel and self._roll_panel.made:
            self._roll_panel().refresh()
        if self.controller.explained or self._explanation.made:
            self._explanation().refresh()
        if self.controller.previewed or self._preview.made:
            self._preview().refresh()
        show_if(self._copy, bool(self.controller.selected))
        hint = "" if self._explanation.shown else "Click any number to see how it is made, or to adjust it."
        self._hint.show_text(hint if self.controller.selected else "A follower’s stat block will show here.")
        self.refresh_dock()

    def add_roll_panel(self, kind: Callable[[RosterController[R]], P]) -> LazyWidget[P]:
        def make() -> P:
            panel = kind(self.controller)
            panel.toggled.connect(self.refresh_dock)
            panel.finished.connect(self.setFocus)
            panel.finished.connect(lambda: call_later(self, lambda: self._show_end_of(panel)))
            return panel

        lazy_panel = LazyWidget(make)
        self._roll_panel = lazy_panel
        self.dock.insertLayout(0, lazy_panel)
        return lazy_panel

    def _show_end_of(self, panel: QWidget) -> None:
        """The result is at the foot of a panel that may be taller than its room."""
        if scroll := self._dock_scroll:
            settle_layouts()
            scroll.ensureVisible(0, int(panel.mapTo(scroll.widget(), panel.rect().bottomLeft()).y()), 0, 0)


def empty_state(title: str, text: str, button: QWidget) -> Box:
    heading = Label(title, "name")
    words = Label(text, "muted", wrap=True)
    for label in (heading, words):
        label.setAlignment(Qt.AlignmentFlag.AlignCenter)
    lines = column(heading, words, row(STRETCH, button, STRETCH), gap=10, margin=(40, 16))
    lines.setAlignment(Qt.AlignmentFlag.AlignVCenter)
    return Box(lines, "panel")


def no_followers(title: str, text: str, recruit: Handler, noun: str = "follower") -> LazyWidget[Box]:
    return LazyWidget(
        lambda: empty_state(title, text, Button(f"Recruit a {noun}", recruit, "primary", "user-plus"))
    )
