"""The offer to bring a roster's copies of homebrew up to date."""

import hashlib
from collections.abc import Callable
from typing import Any

import msgspec
from PySide6.QtWidgets import QWidget

from app.core import homebrew
from app.core.action import Action, Change
from app.core.homebrew import Entries
from app.core.text.words import listed
from app.importing.comparing import compared
from ui.roster.action_dialog import ActionDialog
from ui.roster.controller import RosterController
from ui.roster.line_notice import LineNotice
from ui.widgets.buttons import Button
from ui.widgets.layout import titled
from ui.widgets.text import Label, shortened


class UpdateDialog(ActionDialog[Any]):
    def __init__(self, controller: RosterController[Any], parent: QWidget, newer: Entries) -> None:
        super().__init__(
            controller, parent, f"Update {listed(each.name for each in newer.values())}", "Update", 560
        )
        self._newer = newer
        self._changes = Label(wrap=True)
        self.body.addWidget(titled(f"What would change in {controller.roster.title}", self._changes))

    def action(self) -> Action[Any]:
        return homebrew.take_updates(self.controller.game, self._newer)

    def outcome(self, change: Change[Any]) -> str:
        lines = compared(self.controller.game, self.controller.roster, change.roster)
        self._changes.setText("\n".join(lines) or "Nothing that a stat block shows.")
        return ""


class UpdateBanner(LineNotice):
    def __init__(self, controller: RosterController[Any], declined: Callable[[], None]) -> None:
        review = Button("See the update…", lambda: UpdateDialog(controller, self, self._newer).open())
        keep = Button("Keep this version", self._decline, "quiet")
        keep.clicked.connect(lambda: declined())
        super().__init__(review, keep)
        self._library = controller.session.library
        self._newer: Entries = {}
        self._setting = f"homebrew kept in {controller.roster.id}"
        self._declined = self._library.setting(self._setting)

    @property
    def _offer(self) -> str:
        return hashlib.sha256(msgspec.json.encode(list(self._newer.values()))).hexdigest()[:16]

    def _decline(self) -> None:
        self._declined = self._offer
        self._library.remember(**{self._setting: self._declined})

    def offer(self, newer: Entries) -> bool:
        """Returns whether it shows, which it does not for versions that the user has declined."""
        self._newer = newer
        offering = self._offer != self._declined
        names = shortened(listed(each.name for each in newer.values()), 90)
        self.show_text(f"Your homebrew has another version of {names}." if offering else "", "warning")
        return offering
