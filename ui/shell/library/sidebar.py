"""The list of campaigns and rosters at the window's left edge, with its buttons."""

from collections.abc import Sequence
from contextlib import suppress

from PySide6.QtCore import QEvent, QItemSelectionModel, QModelIndex, QPoint, QSize, Qt, Signal
from PySide6.QtGui import QDrag
from PySide6.QtWidgets import QAbstractItemView, QListView, QSizePolicy

from app.storage.database import StorageError
from app.storage.library import Library
from ui.shell.library.sidebar_delegate import SidebarDelegate
from ui.shell.library.sidebar_model import SidebarModel
from ui.shell.navigator import Location
from ui.theme.text_size import scaled
from ui.widgets.buttons import Button
from ui.widgets.call_later import call_later
from ui.widgets.layout import Box, column, row
from ui.widgets.model_index import Index
from ui.widgets.text import Label, key_name

WIDTH = 212
LOAD_DELAY_MS = 100  # so that the page is painted first


def _wide(button: Button) -> Button:
    button.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
    return button


class RosterList(QListView):
    """The selected row is the open one. The keys and the mouse move only the current row."""

    def __init__(self, model: SidebarModel) -> None:
        super().__init__()
        self.setAccessibleName("Rosters")
        self.setModel(model)
        self.setItemDelegate(SidebarDelegate(model))
        self.setUniformItemSizes(True)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setDragDropMode(QListView.DragDropMode.DragDrop)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)

    def dataChanged(self, first: Index, last: Index, roles: Sequence[int] = ()) -> None:
        """A list would lay every row out again, though none changes its height."""
        QAbstractItemView.dataChanged(self, first, last, roles)

    def selectionCommand(
        self, index: Index, event: QEvent | None = None
    ) -> QItemSelectionModel.SelectionFlag:
        return QItemSelectionModel.SelectionFlag.NoUpdate

    def selectedIndexes(self) -> list[QModelIndex]:
        """Qt asks this for the rows that a drag would take."""
        return [self.currentIndex()]

    def startDrag(self, actions: Qt.DropAction) -> None:
        """Without Qt's picture of the row, which would hide the line that shows where it lands."""
        drag = QDrag(self)
        drag.setMimeData(self.model().mimeData([self.currentIndex()]))
        drag.exec(Qt.DropAction.MoveAction)


class Sidebar(Box):
    search_requested = Signal()
    new_roster_requested = Signal()
    roster_activated = Signal(str)
    campaign_activated = Signal(str)
    menu_requested = Signal(object, QPoint)  # for a row of the model, or None for the whole library
    roster_dropped = Signal(str, str, str)  # as the model's

    def __init__(self, library: Library) -> None:
        super().__init__(role="sidebar")
        self._location = Location()
        self.model = SidebarModel(library, self)
        self.list = RosterList(self.model)
        self._empty = Label(role="small", wrap=True)
        self._empty.setMargin(8)
        self._more = Button("More for the library", self._request_menu, "on-dark", "ellipsis", bare=True)
        brand = Label("Retinue")
        brand.setIndent(6)
        search = _wide(Button("Search", self.search_requested.emit, "search"))
        search.setText(f"Search   {key_name('Ctrl+K')}")
        foot = row(_wide(Button("+ New roster", self.new_roster_requested.emit)), self._more, gap=6)
        self.setLayout(column(brand, search, self._empty, self.list, foot, margin=(10, 12)))
        self.apply_text_size()
        self.list.customContextMenuRequested.connect(self._request_row_menu)
        self.list.clicked.connect(self._activate)
        self.list.activated.connect(self._activate)
        self.list.selectionModel().selectionChanged.connect(lambda: call_later(self, self._open_selected))
        self.list.verticalScrollBar().valueChanged.connect(self._load_all_soon)
        # Queued, since the list must not be refilled in the middle of its own drop.
        self.model.roster_dropped.connect(self.roster_dropped, Qt.ConnectionType.QueuedConnection)

    def apply_text_size(self) -> None:
        self.setFixedWidth(scaled(WIDTH))
        self._more.setIconSize(QSize(scaled(16), scaled(16)))

    def reload(self) -> None:
        scrolled = self.list.verticalScrollBar().value()
        self.model.reload()
        if scrolled:
            self.list.doItemsLayout()
            self.list.verticalScrollBar().setValue(scrolled)
        self._empty.show_text("" if self.model.rows else "Your rosters will be listed here.")

    def mark_open(self, location: Location) -> None:
        self._location = location
        self._select_open_row()
        if self.model.open_row is not None:
            self.list.setCurrentIndex(self.model.index(self.model.open_row))
        elif location != Location():
            self._load_all_soon()

    def roster_beside_open(self, step: int) -> str:
        """The id of the next roster after what is open, or with a `step` of -1 of the one before."""
        self._load_all()
        rows = self.model.rows
        start = self.model.open_row or 0
        in_turn = (rows[(start + step * count) % len(rows)] for count in range(1, len(rows) + 1))
        return next((each.id for each in in_turn if not isinstance(each, str)), "")

    def _select_open_row(self) -> None:
        self.model.mark_open(self._location)
        selection = self.list.selectionModel()
        if self.model.open_row is None:
            selection.clearSelection()
        else:
            selection.select(self.model.index(self.model.open_row), selection.SelectionFlag.ClearAndSelect)

    def _open_selected(self) -> None:
        """A screen reader presses a row by selecting it."""
        selected = self.list.selectionModel().selectedIndexes()
        if selected and selected[0].row() != self.model.open_row:
            self._activate(selected[0])
            self._select_open_row()  # in case it did not open

    def _load_all_soon(self) -> None:
        """A long list starts with its first rows. Scrolling, or opening one of the rest, loads them all."""
        if not self.model.is_complete:
            call_later(self, self._load_all, LOAD_DELAY_MS)

    def _load_all(self) -> None:
        if self.model.is_complete:
            return
        current = self.list.currentIndex().row()
        was_listed = self.model.open_row is not None
        self.model.lift_limit()
        with suppress(StorageError):  # the library's monitor reports it
            self.reload()
        self._select_open_row()
        if self.model.open_row is not None and not was_listed:
            self.list.setCurrentIndex(self.model.index(self.model.open_row))
        else:
            self.list.setAutoScroll(False)  # the user is scrolling, perhaps away from the current row
            self.list.setCurrentIndex(self.model.index(current))
            self.list.setAutoScroll(True)

    def _activate(self, index: QModelIndex) -> None:
        entry = self.model.rows[index.row()]
        if isinstance(entry, str):
            self.campaign_activated.emit(entry)
        else:
            self.roster_activated.emit(entry.id)

    def _request_menu(self) -> None:
        self.menu_requested.emit(None, self._more.mapToGlobal(self._more.rect().topRight()))

    def _request_row_menu(self, position: QPoint) -> None:
        index = self.list.indexAt(position)
        entry = self.model.rows[index.row()] if index.isValid() else None
        self.menu_requested.emit(entry, self.list.viewport().mapToGlobal(position))
