"""The area beside the sidebar, which shows one roster, one campaign or the welcome page."""

import sys
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from app.core.errors import Newer
from app.session import Session
from app.storage.campaigns import OWN_CAMPAIGN
from app.storage.library import Library
from app.storage.memory_copy import MemoryCopies
from app.storage.snapshot import Unreadable
from ui.roster.controller import RosterController
from ui.shell.library.campaign_view import CampaignView
from ui.shell.library.sidebar import Sidebar
from ui.shell.memory import PageCollector
from ui.shell.navigator import CAMPAIGN_PAGES, ROSTER_PAGES, Location
from ui.shell.roster_view import RosterView
from ui.shell.safety.library_monitor import was_replaced
from ui.shell.safety.save_failures import save_or_ask
from ui.shell.toast import Toast
from ui.theme.style import apply_style
from ui.widgets.layout import Box, column


class ViewFactories(NamedTuple):
    roster: Callable[[RosterController[Any]], RosterView]
    campaign: Callable[[str], CampaignView]
    welcome: Callable[[], QWidget]


class PageStack(Box):
    """The shell's `Navigator`. It keeps the sidebar in step with what is open."""

    view_changed = Signal()  # emitted before the new view is shown
    open_failed = Signal(str, object)  # a roster's id, and the error
    library_replaced = Signal()

    def __init__(self, library: Library, sidebar: Sidebar, toast: Toast, factories: ViewFactories) -> None:
        self._layout = column()
        super().__init__(self._layout)
        self._library = library
        self._sidebar = sidebar
        self._toast = toast
        self._factories = factories
        self._view: QWidget | None = None
        self._selections: dict[str, str] = {}  # the selected follower of each roster that has been open
        self.memory_copies = MemoryCopies()  # what can be rescued if the library's file is replaced
        self.current_campaign = OWN_CAMPAIGN
        self._collector = PageCollector(self)

    @property
    def roster_view(self) -> RosterView | None:
        return self._view if isinstance(self._view, RosterView) else None

    @property
    def campaign_view(self) -> CampaignView | None:
        return self._view if isinstance(self._view, CampaignView) else None

    @property
    def controller(self) -> RosterController[Any] | None:
        return self.roster_view.controller if self.roster_view else None

    @property
    def page(self) -> QWidget:
        return self.roster_view.page if self.roster_view else self._view or self

    @property
    def location(self) -> Location:
        if view := self.roster_view:
            return Location(view.controller.roster.id, view.page_name)
        if campaign := self.campaign_view:
            return Location(page=campaign.page_name, campaign=campaign.name)
        return Location()

    def restore(self, location: Location) -> None:
        """Make the view of `location` anew, or the welcome page if that cannot be opened."""
        self._reload_sidebar()
        self.close_view()
        try:
            if self._library.holds(location.roster):
                self.open_roster(location.roster, location.page if location.page in ROSTER_PAGES else "")
            elif location.campaign in self._sidebar.model.campaigns:
                self.open_campaign(location.campaign, location.page)
        except Exception as error:  # or a fault in one roster's page would stop every launch
            self.close_view()
            sys.excepthook(type(error), error, error.__traceback__)
        if self._view is None:
            self._show(self._factories.welcome())

    def reload(self, roster_id: str = "") -> None:
        if self.controller:
            self.controller.abandoned = True
        self.memory_copies.rosters.clear()
        self.memory_copies.homebrew.clear()
        self.restore(self.location._replace(roster=roster_id or self.location.roster))

    def refresh(self) -> None:
        with self._toast.reporting():
            self._reload_sidebar()
            location = self.location
            self._sidebar.mark_open(location)
            if self.roster_view and self._library.holds(location.roster):
                self.current_campaign = self._library.campaigns.of(location.roster)
                self.roster_view.controller.catch_up()
                if location.page == "Print":  # its campaign may have changed
                    self.roster_view.show_print_panel().refresh()
            elif self.campaign_view and location.campaign in self._sidebar.model.campaigns:
                self.campaign_view.refresh()
            elif self.roster_view or self.campaign_view:
                self.open_welcome()

    def may_leave(self, retry: Callable[[], object]) -> bool:
        if was_replaced(self._library):
            self.library_replaced.emit()
            return False
        if self.campaign_view:
            self.campaign_view.save()
        return not self.controller or save_or_ask(self.controller, self, retry)

    def open_welcome(self) -> None:
        if self.may_leave(self.open_welcome):
            self._show(self._factories.welcome())

    def open_campaign(self, name: str, page: str = "") -> None:
        with self._toast.reporting():
            if name != self.location.campaign and self.may_leave(partial(self.open_campaign, name, page)):
                self._show(self._factories.campaign(name))
                self.current_campaign = name
            if self.campaign_view and name == self.campaign_view.name and page in CAMPAIGN_PAGES:
                self.campaign_view.show_page(page)

    def open_roster(self, roster_id: str, page: str = "", owner: str = "", added: bool = False) -> None:
        with self._toast.reporting():
            if added:
                self.refresh()
            if roster_id != self.location.roster:
                if not self.may_leave(partial(self.open_roster, roster_id, page, owner)):
                    return
                try:
                    session = Session[Any](self._library, roster_id)
                except (Unreadable, Newer) as error:
                    self.open_failed.emit(roster_id, error)
                    return
                was = self.location.page if self.roster_view or self.location.page == "Play" else ""
                self._show_roster(session, page or (was if was in ROSTER_PAGES else "Build"))
            if self.roster_view and owner:
                self.roster_view.controller.select(owner)
                if self.roster_view.page_name == "Print":  # which shows no selection
                    self.roster_view.show_page("Build")

    def open_next_roster(self, step: int) -> None:
        """`step` is 1, or -1 for the one before. The sidebar's ends join."""
        if roster_id := self._sidebar.roster_beside_open(step):
            self.open_roster(roster_id)

    def close_view(self) -> None:
        view = self._view
        if view is None:
            return
        if isinstance(view, RosterView | CampaignView):
            view.shut_down()
        view.hide()
        if isinstance(view, RosterView):
            self._selections[view.controller.roster.id] = view.controller.selected
            self._collector.discard(view)
        else:
            view.deleteLater()
        self._view = None

    def _reload_sidebar(self) -> None:
        self._sidebar.reload()
        if self.current_campaign not in (names := self._sidebar.model.campaigns):
            self.current_campaign = next(iter(names), OWN_CAMPAIGN)

    def _replace_view(self, view: QWidget) -> None:
        self.close_view()
        self._view = view
        self._collector.page_changed()
        self._toast.hide()
        self._sidebar.mark_open(self.location)
        self.view_changed.emit()

    def _show(self, view: QWidget) -> None:
        self._replace_view(view)
        self._layout.addWidget(apply_style(view))
        view.show()
        view.setFocus()

    def _show_roster(self, session: Session[Any], page: str) -> None:
        roster_id = session.roster.id
        controller = RosterController(session, self, page == "Play", self._selections.get(roster_id, ""))
        view = self._factories.roster(controller)
        controller.changed.connect(self._keep_memory_copies)
        controller.changed.connect(self._toast.hide)
        controller.changed.connect(self._collector.put_off)
        controller.message.connect(self._toast.tell)
        controller.saved.connect(self._toast.offer_to_open)
        controller.removed.connect(self._toast.offer_undo)
        controller.refused.connect(self._toast.refuse)
        view.hide()
        view.resize(self.size())
        self._layout.addWidget(view)
        self._replace_view(apply_style(view, controller.game.accent))
        self.current_campaign = self._library.campaigns.of(roster_id)
        self._keep_memory_copies()
        view.prepare()
        view.show_page(page)
        view.show()
        view.setFocus()

    def _keep_memory_copies(self) -> None:
        if self.controller:
            self.keep_memory_copy(self.controller)

    def keep_memory_copy(self, controller: RosterController[Any]) -> None:
        self.memory_copies.rosters[controller.roster.id] = controller.memory_copy
        self.memory_copies.homebrew[controller.game.id] = controller.session.library_homebrew
