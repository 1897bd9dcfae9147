"""The frame of Play: a header, rows, a dock and a side panel, over one roster or a fight of several."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QKeySequence, QShowEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QWidget

from app.core.action import Action
from app.storage.database import Replaced
from ui.roster.explanation import ExplanationPanel
from ui.roster.play.area_hit import AreaHitDialog
from ui.roster.play.command_bar import CommandPlace, run_command
from ui.roster.play.commands import Key
from ui.roster.play.dock import Dock
from ui.roster.play.focus import ArrowGroup, move_focus, on_key
from ui.roster.play.header import HeaderBar
from ui.roster.play.play_row import PlayRow, row_height
from ui.roster.play.roster_play import Header, Part, RosterPlay, Target
from ui.roster.play.row_list import ListItem, RowList
from ui.roster.play.selection import Selection
from ui.roster.play.side_panel import SCROLL_BAR_WIDTH, SidePanel
from ui.roster.play.typed_amount import TypedAmount
from ui.theme.text_size import scaled
from ui.widgets.buttons import ENTER
from ui.widgets.layout import Box, column, row
from ui.widgets.showing import show_if

SIDE_WIDTH = 326
HINT = "Pick a row, type its {} and press Enter. Press any number to see how it is made."


class PlayFrame(Box):
    """A subclass gives the `plays` and the header. While hidden it does no work."""

    is_table = False

    def __init__(self, header: HeaderBar, journal: QWidget) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.plays: list[RosterPlay[Any]] = []
        self.selection = Selection()
        self._is_stale = True
        self._is_refreshing = False
        self._typed = TypedAmount(self.clear_typing)
        self._roll_panels: dict[RosterPlay[Any], Any] = {}
        self._trays: dict[RosterPlay[Any], Part | None] = {}
        self._explanations: dict[RosterPlay[Any], ExplanationPanel] = {}
        self.header_bar = header
        self.rows = RowList(self.make_item, self.fill_item)
        self._tray = ArrowGroup(column(gap=0))
        self._tray.hide()
        self.dock = Dock()
        self.side = SidePanel(journal)
        self.main = column(header, self.rows, self._tray, self.dock, gap=8, grow=self.rows)
        self.main.setContentsMargins(0, 0, SCROLL_BAR_WIDTH, 0)
        self._main = Box(self.main)
        self.setLayout(row(self._main, self.side, gap=2, grow=self._main))
        self.layout().setContentsMargins(12, 10, 12 - SCROLL_BAR_WIDTH, 10)
        self.rows.setFocusProxy(self)
        on_key(self.rows, "Up", partial(self._step, -1))
        on_key(self.rows, "Down", partial(self._step, +1))
        self.fold(side=True, narrow=False)

    # What a subclass gives.

    def header(self) -> Header:
        raise NotImplementedError

    def items(self, targets: Sequence[Target]) -> list[ListItem]:
        return [ListItem(each, row_height(each.row)) for each in targets]

    def colour_of(self, play: RosterPlay[Any]) -> str:
        return play.controller.game.accent

    def latest_sentence(self) -> str:
        raise NotImplementedError

    def do_together(
        self,
        actions: Sequence[tuple[RosterPlay[Any], Action[Any]]],
        then: Callable[[str], object] | None = None,
    ) -> bool:
        ((play, action),) = actions
        return play.controller.do(action, then=then)

    def follow(self, play: RosterPlay[Any]) -> None:
        """Have the frame refresh when this roster changes."""
        play.controller.changed.connect(self.refresh)
        play.controller.preview_changed.connect(self.refresh)

    # What a game may ask.

    @property
    def widget(self) -> QWidget:
        return self

    def select(self, target: Target) -> None:
        if target != self.selection.target:
            self.clear_typing()
            self.selection.target = target
            controller = target.play.controller
            was = controller.selected
            controller.select(target.row.owner)
            if was == target.row.owner:
                self.refresh()

    def roll_panel(self, play: RosterPlay[Any]) -> Any:
        if play not in self._roll_panels:
            panel = self._roll_panels[play] = play.make_roll_panel()
            panel.toggled.connect(partial(self._roll_toggled, panel))
            panel.finished.connect(self.setFocus)
            self.dock.panels.addWidget(panel)
        return self._roll_panels[play]

    def foes(self, play: RosterPlay[Any]) -> list[Target]:
        return [each for each in self.selection.targets if each.play is not play]

    def ask_for_area_hit(self) -> None:
        states = ((each, each.play.state(each.row)) for each in self.selection.targets)
        if targets := [
            (each, self.selection.distinct_name(each, state.name))
            for each, state in states
            if state.takes_damage
        ]:
            AreaHitDialog(self, targets).open()

    # Showing.

    def fold(self, side: bool, narrow: bool) -> None:
        """In a narrow window the side panel takes the rows' place."""
        had_focus = self.isAncestorOf(QApplication.focusWidget())
        show_if(self.side, side)
        show_if(self._main, not (side and narrow))
        self.side.setMinimumWidth(scaled(SIDE_WIDTH))
        self.side.setMaximumWidth(9_999 if narrow else scaled(SIDE_WIDTH))
        if self._explanations:
            self.refresh()
        if had_focus and not self.isAncestorOf(QApplication.focusWidget()):
            self.setFocus()

    def prepare(self) -> None:
        """Fill it in before it is shown, since in view each new widget would lay the whole page out again."""
        self.layout().activate()
        self.main.activate()
        self._refresh_now()

    def showEvent(self, event: QShowEvent) -> None:
        if self._is_stale:
            self._refresh_now()

    def refresh(self) -> None:
        self._is_stale = True
        if self.isVisible():
            self._refresh_now()

    @contextmanager
    def refreshing_once(self) -> Iterator[None]:
        """For several changes, each of which would refresh it."""
        self._is_refreshing = True
        try:
            yield
        finally:
            self._is_refreshing = False
        self.refresh()

    def _refresh_now(self) -> None:
        if self._is_refreshing:  # as when a row takes the focus; the refresh under way goes round again
            return
        self._is_refreshing = True
        try:
            with suppress(Replaced):  # a banner reports that, and the page stays as it is
                self._is_stale = True
                while self._is_stale:
                    self._is_stale = False
                    self._fill()
        finally:
            self._is_refreshing = False

    def _fill(self) -> None:
        focused = self.window().focusWidget()  # also while a dialog is in front
        had_focus = self.isAncestorOf(focused)
        in_rows = self.rows.isAncestorOf(focused)
        before = self.rows.current
        target = self.selection.follow(self.plays)
        self._typed.work_out(self._current_row())
        self.header_bar.show_header(self.header())
        self.rows.show_items(self.items(self.selection.targets), target)
        self._show_tray(target)
        self._show_dock(target)
        if had_focus and (focused is not self.window().focusWidget() or (in_rows and target != before)):
            self._keep_focus()

    def _keep_focus(self) -> None:
        """Where the focused control has gone, Qt passes the focus on, perhaps to the journal's field."""
        focused = self.window().focusWidget()
        current = self._current_row()
        holders = (current, *self._roll_panels.values())
        if not any(each and each.isAncestorOf(focused) for each in holders):
            self.setFocus()

    def make_item(self, key: Hashable) -> QWidget:
        assert isinstance(key, Target)
        made = PlayRow(key, self.colour_of(key.play), self._press_key)
        made.selected.connect(partial(self.select, key))
        made.damage.textChanged.connect(self.refresh)
        return made

    def fill_item(self, widget: QWidget) -> None:
        assert isinstance(widget, PlayRow)
        target = widget.target
        is_selected = target == self.selection.target
        widget.refresh(is_selected, self._after(target.play), partial(self.selection.distinct_name, target))
        widget.show_refused(
            is_selected and self._typed.outcome is not None and self._typed.outcome.is_refused
        )

    def _after(self, play: RosterPlay[Any]) -> Any:
        """The roster as it would be after the command that is pointed at, or else the typed hit."""
        is_typed_for = self._typed.change and self.selection.target and self.selection.target.play is play
        return play.controller.previewed or (
            self._typed.change.roster if is_typed_for and self._typed.change else None
        )

    def _current_row(self) -> PlayRow | None:
        widget = self.rows.widgets.get(self.selection.target)
        return widget if isinstance(widget, PlayRow) else None

    def _show_tray(self, target: Target | None) -> None:
        play = target.play if target else next(iter(self.plays), None)
        if play and play not in self._trays:
            self._trays[play] = play.make_tray()
            if tray := self._trays[play]:
                self._tray.layout().addWidget(tray)
        for each, tray in self._trays.items():
            if tray:
                show_if(tray, each is play)
                if each is play:
                    tray.refresh(self._after(each))
        show_if(self._tray, bool(play and self._trays[play]))

    def _show_dock(self, target: Target | None) -> None:
        current = self._current_row()
        play = target.play if target else None
        commands = (
            [*current.state.commands, *play.commands(target.row)] if target and play and current else []
        )
        menu = partial(play.menu, target.row) if target and play else None
        self.dock.show_commands(target, current.state.name if current else "", commands, menu)
        self.dock.show_outcome(play, self._typed.outcome)
        for each, panel in self._roll_panels.items():
            if each is not play or self._typed.outcome:
                panel.hide()
            panel.refresh()
        is_explaining = self._show_explanation(target)
        is_busy = (
            self._typed.outcome
            or is_explaining
            or any(not each.isHidden() for each in self._roll_panels.values())
        )
        previewed = play.controller.previewed_sentence if play else ""
        hint = HINT.format(play.damage_prompt.lower()) if play else ""
        sentence = "" if is_busy else previewed or self.latest_sentence() or hint
        self.dock.show_details(None if is_busy else target, self._after(play) if play else None, sentence)
        self.dock.show_prompts(self.plays, bool(is_busy))
        self.side.show_card_of(play.controller if play else None)

    def _show_explanation(self, target: Target | None) -> bool:
        """Returns whether it is in the dock, as it is while the side panel is folded."""
        play = target.play if target else None
        if play and play.controller.explained and play not in self._explanations:
            self._explanations[play] = ExplanationPanel(play.controller, in_play=True)
        for each, panel in self._explanations.items():
            home = self.dock.panels if self.side.isHidden() else self.side.top
            if home.indexOf(panel) < 0:
                home.addWidget(panel)
            was_hidden = panel.isHidden()
            holder = each.holder(target.row) if target and each is play else None
            if target and each is play and each.controller.selected != target.row.owner:
                holder = each.controller.holder(each.controller.selected)  # the leader, who has no row
            panel.show_stats(holder.stats if holder else {})
            if was_hidden and not panel.isHidden():
                self.side.scroll_area.verticalScrollBar().setValue(0)
        return self.side.isHidden() and any(not each.isHidden() for each in self._explanations.values())

    def _roll_toggled(self, panel: QWidget) -> None:
        if panel.isHidden():
            self.setFocus()
        else:
            self.clear_typing()
        self.refresh()

    def clear_typing(self) -> None:
        if current := self._current_row():
            was_blocked = current.damage.blockSignals(True)  # its row may be about to go
            current.damage.clear()
            current.damage.blockSignals(was_blocked)

    # The keys.

    def _step(self, step: int) -> None:
        if target := self.selection.neighbour(step):
            self.select(target)
            self.rows.reveal(target)
            self.setFocus()

    def _press_key(self, event: QKeyEvent) -> bool:
        """Run the command that has this key. Returns whether there was one."""
        modifiers = event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
        key = Qt.Key.Key_Return if event.key() in ENTER else event.key()
        pressed = QKeySequence(int(key) | modifiers.value).toString()
        places = (
            [self.dock.outcome().commands.place]
            if self._typed.outcome
            else [self.dock.commands.place, *self.header_places()]
        )
        for bar, commands, owner in places:
            for command in commands:
                if command.key == pressed:
                    if not event.isAutoRepeat():
                        run_command(owner, command, bar.anchor_for(command))
                    return True
        return not self._typed.outcome and pressed == Key.RESPOND and self.dock.respond()

    def header_places(self) -> list[CommandPlace]:
        return self.header_bar.places()

    def _type(self, text: str) -> None:
        if (current := self._current_row()) and current.damage.isEnabled():
            self.rows.reveal(current.target)
            current.damage.setFocus()
            current.damage.end(False)
            current.damage.insert(text)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        in_a_field = isinstance(QApplication.focusWidget(), QLineEdit) and not self.rows.isAncestorOf(
            self.focusWidget()
        )
        if event.key() == Qt.Key.Key_Escape:
            self._escape()
        elif in_a_field and not event.text().isalpha():
            event.ignore()
        elif event.text().isdecimal():
            self._type(event.text())
        elif event.text().upper() == Key.DAMAGE:
            self._type("")
        elif event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self._step(-1 if event.key() == Qt.Key.Key_Up else +1)
        elif not self._press_key(event):
            event.ignore()

    def _escape(self) -> None:
        self.clear_typing()
        for panel in self._roll_panels.values():
            panel.hide()
        if (target := self.selection.target) and target.play.controller.explained:
            target.play.controller.explain("")
        self.refresh()
        self.setFocus()

    def focusInEvent(self, event: QFocusEvent) -> None:
        if (current := self._current_row()) and not self._main.isHidden():
            current.setFocus()

    def focusNextPrevChild(self, forward: bool) -> bool:
        focused = self.window().focusWidget()
        if focused is not None and not (focused.isVisible() and focused.isEnabled()):
            self.setFocus()  # Qt calls this too when the focused control goes away
            return True
        return (
            focused is not None and move_focus(self.window(), focused, forward)
        ) or super().focusNextPrevChild(forward)
