"""The main window. It makes the shell's parts, hands each what it needs, and lays them out."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from PySide6.QtCore import QByteArray, QEvent, QPoint, QSize
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QGuiApplication, QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea, QApplication, QLineEdit, QMainWindow, QWidget

from app.core.errors import Newer, RetinueError
from app.storage.library import Library, Listing
from ui.roster.build.portrait import holds_picture, local_files, take_portrait
from ui.roster.controller import RosterController
from ui.shell.appearance import Appearance
from ui.shell.importing.importer import Importer
from ui.shell.library.campaign_view import CampaignView
from ui.shell.library.homebrew_dialog import HomebrewDialog
from ui.shell.library.library_actions import LibraryActions
from ui.shell.library.new_roster_actions import NewRosterActions
from ui.shell.library.search_dialog import SearchDialog
from ui.shell.library.sidebar import Sidebar
from ui.shell.library.welcome_page import WelcomePage
from ui.shell.menus import Menus, WindowCommands
from ui.shell.message_line import MessageLine
from ui.shell.navigator import Location
from ui.shell.page_stack import PageStack, ViewFactories
from ui.shell.roster_view import RosterView
from ui.shell.safety.library_monitor import LibraryMonitor, was_replaced
from ui.shell.safety.unopened_roster import DamagedRosterDialog, NewerRosterDialog
from ui.shell.table.table_page import TableServices
from ui.theme.style import HOUSE_ACCENT, apply_style
from ui.theme.text_size import scaled, text_size
from ui.widgets.layout import Box, order_tabs, row, settle_layouts

FIRST_SIZE = QSize(1366, 768)
FRAME = QSize(16, 40)  # room for the title bar and borders, whose size is unknown until the window shows
SMALLEST_WIDTH = 600
SMALLEST_HEIGHT = 420
DOCKED_SIDEBAR_WIDTH = 1_180  # in a narrower window the sidebar folds away


class Window(QMainWindow):
    def __init__(self, library: Library) -> None:
        self.appearance = Appearance(library)
        super().__init__()
        self.library = library
        self._discarding = False  # the user chose to close without saving
        self._sidebar_docked = True
        self._layout = row(gap=0)
        self.setCentralWidget(Box(self._layout))
        self.messages = MessageLine(self)
        self.toast = self.messages.toast
        self.sidebar = apply_style(Sidebar(library))
        factories = ViewFactories(self._make_roster_view, self._make_campaign_view, self._make_welcome_page)
        self.pages = PageStack(library, self.sidebar, self.toast, factories)
        self._layout.addWidget(self.sidebar)
        self._layout.addWidget(self.pages, 1)

        self.importer = Importer(self, library, self.pages, self.toast)
        self.new_rosters = NewRosterActions(self, library, self.pages, self.toast)
        self.library_actions = LibraryActions(self, library, self.pages, self.toast, self.show_homebrew)
        self.monitor = LibraryMonitor(self, library, self.pages, self.toast, self.pages.memory_copies)
        self.menus = self._make_menus()
        self._connect_parts()
        self.setAcceptDrops(True)
        self._set_minimum_size()

        stored = library.settings("geometry", *Location._fields)
        if not self.restoreGeometry(QByteArray.fromHex(stored.get("geometry", "").encode())):
            self.resize((self.screen().availableSize() - FRAME).boundedTo(FIRST_SIZE))
        self.pages.restore(Location(*(stored.get(key, "") for key in Location._fields)))

    def _make_menus(self) -> Menus:
        commands = WindowCommands(
            quick_group=self.new_rosters.ask_for_quick_group,
            import_files=self.importer.ask_for_files,
            show_backups=self.monitor.show_backups,
            quit=self.close,
            search=self.search,
            toggle_sidebar=self.toggle_sidebar,
            set_text_size=self.set_text_size,
        )
        return Menus(apply_style(self.menuBar()), self.pages, self.library_actions, self.appearance, commands)

    def _connect_parts(self) -> None:
        self.sidebar.search_requested.connect(self.search)
        self.sidebar.new_roster_requested.connect(self.pages.open_welcome)
        self.sidebar.roster_activated.connect(self.open_roster)
        self.sidebar.campaign_activated.connect(self.open_campaign)
        self.sidebar.menu_requested.connect(self._show_context_menu)
        self.sidebar.roster_dropped.connect(self.library_actions.move)
        self.pages.view_changed.connect(self._follow_view)
        self.pages.open_failed.connect(self._explain_unopened)
        self.pages.library_replaced.connect(self.monitor.offer_rescue)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._follow_system_theme)

    def _make_roster_view(self, controller: RosterController[Any]) -> RosterView:
        view = RosterView(controller, self.toggle_sidebar, self.monitor.offer_rescue, self._open_table)
        view.refreshed.connect(self._update_titles)
        return view

    def _make_campaign_view(self, name: str) -> CampaignView:
        services = TableServices(
            self.toast, self.open_roster, self.new_rosters.ask_for_foes, self.pages.keep_memory_copy
        )
        view = CampaignView(
            name, self.library, self.pages, services, self.library_actions, self.toggle_sidebar
        )
        view.refreshed.connect(self._follow_table)
        return view

    def _open_table(self) -> None:
        self.pages.open_campaign(self.pages.current_campaign, "Play")

    def _follow_table(self) -> None:
        if view := self.pages.campaign_view:
            self.appearance.set_accent(view.accent)
        self.menus.refresh()

    def _make_welcome_page(self) -> WelcomePage:
        return WelcomePage(self.new_rosters, self.importer.ask_for_files)

    @property
    def view(self) -> RosterView | None:
        return self.pages.roster_view

    @property
    def place(self) -> Location:
        return self.pages.location

    @property
    def page(self) -> QWidget:
        return self.pages.page

    def open_roster(self, roster_id: str, page: str = "", owner: str = "", added: bool = False) -> None:
        self.pages.open_roster(roster_id, page, owner, added)

    def open_campaign(self, name: str, page: str = "") -> None:
        self.pages.open_campaign(name, page)

    def import_files(self, paths: Sequence[Path]) -> None:
        self.importer.import_files(paths)

    def set_theme(self, theme: str) -> None:
        self.appearance.set_theme(theme)

    def set_text_size(self, percent: int) -> None:
        """Widgets take their sizes when they are made, so the open page is made again."""
        if percent != text_size() and self.pages.may_leave(lambda: self.set_text_size(percent)):
            location = self.place
            self.pages.close_view()
            self.appearance.set_text_size(percent)
            self.sidebar.apply_text_size()
            self._set_minimum_size()
            self.pages.restore(location)

    def search(self) -> None:
        with self.toast.reporting():
            SearchDialog(self.page, self.library, self.pages, self.menus.all).open()

    def show_homebrew(self) -> None:
        with self.toast.reporting():
            dialog = HomebrewDialog(self, self.library, self.pages.controller, self.importer.ask_for_files)
            dialog.finished.connect(self._homebrew_closed)
            dialog.open()

    def toggle_sidebar(self) -> None:
        self.sidebar.setVisible(self.sidebar.isHidden())
        self._lay_out()

    def _homebrew_closed(self) -> None:
        self.pages.refresh()
        self.pages.memory_copies.read_homebrew(self.library)

    def _show_context_menu(self, entry: Listing | str | None, position: QPoint) -> None:
        self.library_actions.context_menu(entry).popup(position)

    def _explain_unopened(self, roster_id: str, error: RetinueError) -> None:
        with self.toast.reporting():
            if isinstance(error, Newer):
                NewerRosterDialog(self, self.library, roster_id, error, self.monitor.show_backups).open()
            else:
                DamagedRosterDialog(
                    self, self.library, roster_id, self.pages, self.toast, self.monitor
                ).open()

    def _follow_system_theme(self) -> None:
        self.appearance.apply()

    def _follow_view(self) -> None:
        controller = self.pages.controller
        self.appearance.set_accent(controller.game.accent if controller else HOUSE_ACCENT)
        self.messages.show_banners(apply_style(self.view.banners) if self.view else None)
        self.sidebar.setVisible(self._sidebar_docked)
        self._lay_out()
        self._update_titles()

    def _update_titles(self) -> None:
        title = self.place.campaign
        if controller := self.pages.controller:
            title = controller.roster.title
            face = controller.game.roster_face(controller.roster)
            self.sidebar.model.update_open_roster(title, controller.game.summary(controller.roster), *face)
        self.setWindowTitle(f"{title} – Retinue" if title else "Retinue")
        self.menus.refresh()

    def _set_minimum_size(self) -> None:
        smallest = QSize(scaled(SMALLEST_WIDTH), scaled(SMALLEST_HEIGHT))
        self.setMinimumSize(smallest.boundedTo(self.screen().availableSize()))

    def _lay_out(self) -> None:
        """In a narrow window the sidebar is hidden, and lies over the page when it is shown."""
        view = self.view or self.pages.campaign_view
        docked = view is None or self.width() >= scaled(DOCKED_SIDEBAR_WIDTH)
        if docked != self._sidebar_docked:
            self._sidebar_docked = docked
            self._layout.removeWidget(self.sidebar)
            if docked:
                self._layout.insertWidget(0, self.sidebar)
            self.sidebar.setVisible(docked)
        if view and not docked:
            top = view.header_height()
            self.sidebar.setGeometry(0, top, self.sidebar.width(), self.centralWidget().height() - top)
            self.sidebar.raise_()
        if view:
            beside = self.sidebar.width() if docked and not self.sidebar.isHidden() else 0
            view.fit_width(self.width() - beside)
        self.messages.reposition()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.UpdateRequest:
            # Finish all pending layouts and updates first, so that the page is painted only once.
            settle_layouts()
            QApplication.sendPostedEvents(None, QEvent.Type.UpdateLater)
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def focusNextPrevChild(self, forward: bool) -> bool:
        order_tabs(self)
        before = self.focusWidget()
        moved = super().focusNextPrevChild(forward)
        # Qt also calls this when the focused widget goes away. If a text field got the focus then,
        # it would swallow the page's shortcut keys.
        gone = before is not None and not (before.isVisible() and before.isEnabled())
        if gone and self.view and isinstance(self.focusWidget(), QLineEdit | QAbstractScrollArea):
            self.view.setFocus()
        return moved

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(holds_picture(event.mimeData()) or bool(local_files(event.mimeData())))

    def dropEvent(self, event: QDropEvent) -> None:
        """A picture becomes a portrait, and other files are imported."""
        data = event.mimeData()
        if not holds_picture(data):
            self.import_files(local_files(data))
        elif self.view:
            take_portrait(self.view.controller, data)
        else:
            self.toast.refuse("Open a roster and select a follower, to give them this portrait.")

    def _may_close(self) -> bool:
        if self._discarding:
            return True
        if was_replaced(self.library):
            self.monitor.offer_rescue(self._close_without_saving)
            return False
        return self.pages.may_leave(self.close)

    def _close_without_saving(self) -> None:
        self._discarding = True
        self.close()

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self._may_close():
            event.ignore()
            return
        self.monitor.stop()
        location = self.place
        self.pages.close_view()
        self.library.remember(geometry=self.saveGeometry().toHex().toStdString(), **location._asdict())
