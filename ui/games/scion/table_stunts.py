"""Changing, adding and removing the stunts that a table plays with."""

from collections.abc import Iterable
from functools import partial

from msgspec.structs import replace

from app.core.forms import copy_of
from app.core.homebrew import take_updates
from app.core.text.words import capitalised, listed
from app.games.scion.build import table_stunts
from app.games.scion.paper.reference import cost_text
from app.games.scion.state import Roster
from ui.roster.controller import RosterController
from ui.roster.homebrew.add_your_own import with_own
from ui.roster.homebrew.editor import EntryEditor
from ui.widgets.choices import Option
from ui.widgets.flow import Flow
from ui.widgets.layout import Box
from ui.widgets.picker import Picker


class TableStunts(Box):
    def __init__(self, controller: RosterController[Roster]) -> None:
        self._controller = controller
        change = Picker("Change a stunt", lambda: self._options(controller.roster.stunts))
        add = Picker("Add a stunt", self._unused)
        remove = Picker("Remove a stunt", lambda: self._options(controller.roster.stunts))
        change.chosen.connect(self._edit)
        controller.wire(with_own(controller, add, "stunts"), table_stunts.add_stunt)
        controller.wire(remove, table_stunts.drop_stunt)
        super().__init__(Flow(change, add, remove, gap=6))

    def _options(self, keys: Iterable[str]) -> list[Option]:
        known = self._controller.roster.catalogue.stunts
        return [
            Option(
                key,
                known[key].name,
                f"Costs {cost_text(known[key])}",
                group=capitalised(listed(known[key].attacks)) or "Any attack",
            )
            for key in keys
        ]

    def _unused(self) -> list[Option]:
        roster = self._controller.roster
        used = roster.stunts
        return self._options(key for key in roster.catalogue.stunts if key not in used)

    def _edit(self, key: str) -> None:
        """One of the user's own is edited. Any other gives way to a copy, in this roster alone."""
        controller = self._controller
        controller.flushing.emit()
        stunt = controller.roster.catalogue.stunts[key]
        open_editor = partial(EntryEditor, self, controller.session.library, controller.roster, "stunts")
        if own := controller.session.library_homebrew.get(("stunts", key)):
            editor = open_editor(own, key)
            editor.saved.connect(self._update)
        else:
            editor = open_editor(replace(copy_of(controller.game, stunt, key), name=stunt.name))
            editor.saved.connect(self._use)
        editor.open()

    def _update(self, key: str) -> None:
        controller = self._controller
        controller.catch_up()
        ref = "stunts", key
        controller.do(take_updates(controller.game, {ref: controller.session.library_homebrew[ref]}))

    def _use(self, key: str) -> None:
        self._controller.catch_up()
        self._controller.do(table_stunts.add_stunt(key))
