"""One entry's editor, beside its preview."""

from collections.abc import Callable

from msgspec.structs import replace
from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QCloseEvent, QKeyEvent
from PySide6.QtWidgets import QWidget

from app.core import homebrew
from app.core.effects.checking import check_effects
from app.core.entries import Entry, Ref
from app.core.errors import Refused, RetinueError
from app.core.forms import forms, new_entry
from app.core.record import name_from
from app.core.roster import Roster
from app.games import GAMES
from app.storage.homebrew_store import HomebrewStore
from app.storage.library import Library
from ui.roster.homebrew.context import FormContext
from ui.roster.homebrew.controls import Typed
from ui.roster.homebrew.entry_form import EntryForm
from ui.roster.homebrew.preview import EntryPreview
from ui.widgets.buttons import ENTER
from ui.widgets.dialog import Dialog
from ui.widgets.fields import LineEdit
from ui.widgets.layout import STRETCH, Box, GutterScroll, column, row
from ui.widgets.showing import show_if
from ui.widgets.text import Label

NARROWEST_WITH_PREVIEW = 760
TALLEST = 620


class EntryEditor(Dialog):
    """Without a `key` it makes a new entry.

    The preview uses the numbers of `roster`, and its follower `who` if it can. The pickers offer the
    roster's homebrew beside the library's.
    """

    saved = Signal(str)

    def __init__(
        self,
        parent: QWidget,
        library: Library,
        roster: Roster,
        kind: str,
        start: Entry,
        key: str = "",
        who: str = "",
    ) -> None:
        self._game = GAMES[roster.game]
        wording = forms(roster.game).kinds[kind]
        title = start.name if key else f"Your own {wording.noun}"
        super().__init__(parent, title, "Save" if key else "Add", 960)
        self._library = library
        self._roster = roster
        self._who = who
        self._kind = kind
        self._key = key
        self._touched = False
        self._store = HomebrewStore(library.database, self._game)
        self._context = FormContext(self._game, (kind, key), start, self._own_entries(), self._write_another)
        self.form = EntryForm(start, self._context)
        self.form.changed.connect(self._edited)
        self._preview = EntryPreview(library, roster, who)
        self._preview.picture.failed.connect(lambda text: self.notice.show_text(text, "alarm"))

        note = Label(role="small", wrap=True)
        self._fields = GutterScroll(column(note, self.form, STRETCH, gap=10))
        note.show_text(wording.note)
        both = Box(row(self._fields, self._preview, gap=8, grow=self._fields))
        room = self.screen().availableGeometry()
        show_if(self._preview, room.width() >= NARROWEST_WITH_PREVIEW)
        both.setFixedHeight(min(TALLEST, room.height() - 175))
        self.body.addWidget(both)
        self.layout().removeWidget(self.notice)
        self.buttons.insertWidget(
            0, self.notice, 99
        )  # here, the dialog keeps its height as it comes and goes
        name = self.form.controls["name"]
        assert isinstance(name, Typed)
        self._name = name.line
        name.line.setPlaceholderText("The name is all that it needs")
        name.line.setFocus()
        name.line.selectAll()
        self._refresh()

    def _own_entries(self) -> homebrew.Entries:
        """Without a roster's version of a shipped entry, which in the library would change every roster."""
        shipped = homebrew.entries_of(self._game.new_roster("").catalogue)
        carried = homebrew.entries_of(self._roster.homebrew)
        return {ref: each for ref, each in carried.items() if ref not in shipped} | self._store.entries()

    def _write_another(self, kind: str, name: str, then: Callable[[str], None]) -> None:
        """Open a second editor, for an entry that this one is to name."""

        def saved(key: str) -> None:
            self._context.set_homebrew(self._own_entries())
            then(key)

        start = new_entry(self._game, kind, name=name_from(name))
        editor = EntryEditor(self, self._library, self._roster, kind, start, who=self._who)
        editor.saved.connect(saved)
        editor.open()

    def _edited(self) -> None:
        self._touched = True
        self._refresh()

    def _has_unsaved_edits(self) -> bool:
        """If so, it tells the user that only Cancel discards them, so that a stray Esc loses nothing."""
        if self._touched:
            self.notice.show_text(
                f"{self.confirm.accessibleName()} keeps what you have written, and Cancel discards it."
            )
        return self._touched

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if (
            event.key() in ENTER
            and isinstance(field := self.focusWidget(), LineEdit)
            and field is not self._name
        ):
            self.focusNextChild()
            self._fields.ensureWidgetVisible(self.focusWidget())
        elif not (event.key() == Qt.Key.Key_Escape and self._has_unsaved_edits()):
            super().keyPressEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        if self._has_unsaved_edits():
            event.ignore()
        else:
            super().closeEvent(event)

    def _check(self, ref: Ref, entry: Entry) -> None:
        holding = homebrew.with_entries(self._game.new_roster(""), self._context.own | {ref: entry})
        check_effects(holding, {ref: entry})

    def _refresh(self) -> None:
        try:
            entry = self.form.value()
            ref = self._kind, self._key or "draft"
            named = replace(entry, name=entry.name or "Unnamed")
            self._check(ref, named)
            self._preview.show_entry(ref, named, self._context.own)
        except RetinueError as error:
            self.notice.show_text(str(error), "well")
            self.confirm.setEnabled(False)
        else:
            self.notice.show_text("")
            self.confirm.setEnabled(bool(entry.name))

    def accept(self) -> None:
        with self.reporting():
            entry = self.form.value()
            if not entry.name:
                raise Refused("It needs a name.")
            ref = self._kind, self._key or homebrew.new_key(entry.name)
            self._check(ref, entry)
            self._store.put(homebrew.with_needs([ref], self._context.own | {ref: entry}))
            super().accept()
            self.saved.emit(ref[1])
