"""All the user's homebrew for a game, and its packs."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any, cast

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from app.core import homebrew
from app.core.effects.wording import EffectWords
from app.core.entries import Entry, Ref
from app.core.forms import copy_of, forms, new_entry
from app.core.homebrew import Entries
from app.core.record import LONGEST_NAME
from app.core.roster import Roster
from app.core.text.words import capitalised, folded, listed
from app.exchange import disk, pack_file
from app.games import GAMES
from app.storage.homebrew_store import HomebrewStore
from app.storage.library import Library
from ui.roster.controller import RosterController
from ui.roster.file_dialogs import ask_where_to_save, save_file
from ui.roster.homebrew.editor import EntryEditor
from ui.roster.page import empty_state
from ui.widgets.accessibility import announce
from ui.widgets.buttons import ENTER, Button
from ui.widgets.choices import Option
from ui.widgets.dialog import Dialog
from ui.widgets.flow import Flow
from ui.widgets.layout import STRETCH, column, row
from ui.widgets.picker import Picker
from ui.widgets.text import shortened
from ui.widgets.two_line_list import TwoLineList


class HomebrewDialog(Dialog):
    def __init__(
        self,
        parent: QWidget,
        library: Library,
        controller: RosterController[Any] | None,
        ask_to_import: Callable[[], None],
    ) -> None:
        super().__init__(parent, "Homebrew", width=680)
        self._library = library
        self._controller = controller
        self._ask_to_import = ask_to_import
        self._game = controller.game if controller else next(iter(GAMES.values()))
        self._pack = ""
        self._refs = list[Ref]()
        self._deleted: list[Ref] = []
        self._offered: dict[str, Ref] = {}  # by the key of its option in a picker
        self._binned = Picker("Bring back", self._bin_options, "undo-2")
        self._binned.chosen.connect(lambda picked: self._bring_back([self._offered[picked]]))
        self._games = Picker("Game", lambda: (Option(key, each.title) for key, each in GAMES.items()))
        self._packs = Picker("Show", self._pack_options)
        new = Picker("New", self._kind_options, "plus")
        copy = Picker("Copy an entry", self._every_entry, "copy")
        self._games.chosen.connect(self._choose_game)
        self._packs.chosen.connect(self._choose_pack)
        new.chosen.connect(lambda kind: self._open_editor(kind, new_entry(self._game, kind)))
        copy.chosen.connect(self._copy)
        self._list = TwoLineList("Entries", 6)
        self._list.itemActivated.connect(self._edit)
        self._list.currentRowChanged.connect(self._enable_buttons)
        self._empty = empty_state(
            "Nothing yet",
            "Write an entry of your own, copy one of the game’s to change it, or import a pack.",
            Button("Write an entry", new.open, icon="plus"),
        )
        self._empty.setFixedHeight(self._list.height())
        self._edit_button = Button("Edit…", self._edit)
        self._delete = Button("Delete", self._delete_one)
        self._delete_pack = Button("Delete this pack", lambda: self._remove(self._refs))
        self._restore = Button("Restore", lambda: self._bring_back(self._deleted))
        self.notice.layout().addWidget(self._restore)
        self._export = Button("Export as a pack…", self._export_pack)
        self.body.addLayout(Flow(self._games, self._packs, new, copy, self._binned, gap=6))
        self.body.addLayout(
            column(self._empty, self._list, row(self._edit_button, self._delete, STRETCH, self._delete_pack))
        )
        self.buttons.insertWidget(0, Button("Import a pack…", self._import))
        self.buttons.insertWidget(1, self._export)
        self._refresh()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter on an entry opens its editor, and would go on to close both dialogs."""
        if not (event.key() in ENTER and self.focusWidget() is self._list):
            super().keyPressEvent(event)

    @property
    def _store(self) -> HomebrewStore:
        return HomebrewStore(self._library.database, self._game)

    @property
    def _roster(self) -> Roster:
        """The open roster if it is of this game, for its numbers and its own homebrew. Else a blank one."""
        controller = self._controller
        if controller and controller.game is self._game:
            return cast(Roster, controller.session.stored)
        return cast(Roster, self._game.new_roster(""))

    def _reporting(self) -> AbstractContextManager[None]:
        self._restore.hide()
        self.notice.show_text("")
        return self.reporting()

    def _tell(self, outcome: str) -> None:
        self.notice.show_text(outcome)
        announce(self, outcome)

    def _option_key(self, ref: Ref) -> str:
        key = " ".join(ref)
        self._offered[key] = ref
        return key

    def _kind_options(self) -> list[Option]:
        return [Option(key, capitalised(each.noun)) for key, each in forms(self._game.id).kinds.items()]

    def _pack_options(self) -> list[Option]:
        return [
            Option("", "Everything"),
            *(Option(name, name) for name in sorted(set(self._origins.values()) - {""})),
        ]

    def _catalogue(self) -> Entries:
        return homebrew.entries_of(homebrew.with_entries(self._roster, self._entries).catalogue)

    def _every_entry(self) -> Iterator[Option]:
        kinds = forms(self._game.id).kinds
        for (kind, key), entry in self._catalogue().items():
            if kind in kinds:
                yield Option(
                    self._option_key((kind, key)),
                    entry.name,
                    group=kinds[kind].plural,
                    own=(kind, key) in self._entries,
                )

    def _bin_options(self) -> Iterator[Option]:
        kinds = forms(self._game.id).kinds
        for (kind, key), entry in sorted(self._store.bin.entries().items()):
            detail = "As it was before its last change" if (kind, key) in self._origins else "Deleted"
            yield Option(self._option_key((kind, key)), entry.name, detail, group=kinds[kind].plural)

    def _choose_game(self, game_id: str) -> None:
        self.notice.show_text("")
        self._game = GAMES[game_id]
        self._choose_pack("")

    def _choose_pack(self, name: str) -> None:
        self._pack = name
        self._refresh()

    def _refresh(self, chosen: str = "") -> None:
        kinds = forms(self._game.id).kinds
        self._origins = self._store.packs()
        self._entries = homebrew.entries_of(self._roster.homebrew) | self._store.entries()
        self._words = EffectWords.for_roster(homebrew.with_entries(self._roster, self._entries))
        self._pack = self._pack if self._pack in self._origins.values() else ""
        # A roster's own version of a shipped entry is left out: once stored, it would change every roster.
        shipped = homebrew.entries_of(self._game.new_roster("").catalogue)
        refs = (
            ref
            for ref in self._entries.keys() - (shipped.keys() - self._origins.keys())
            if ref[0] in kinds and self._pack in ("", self._origins.get(ref))
        )
        self._refs = sorted(
            refs, key=lambda ref: (list(kinds).index(ref[0]), folded(self._entries[ref].name), ref)
        )
        self._list.fill((self._entries[ref].name, self._detail(ref)) for ref in self._refs)
        self._list.setCurrentRow(next((n for n, ref in enumerate(self._refs) if ref[1] == chosen), 0))
        self._games.show_value(self._game.id, self._game.title)
        self._packs.show_value(self._pack, self._pack or "Everything")
        self._packs.setVisible(any(self._origins.values()))
        self._binned.setVisible(bool(self._store.bin.packs()))
        self._empty.setVisible(not self._refs)
        self._list.setVisible(bool(self._refs))
        self._delete_pack.setVisible(bool(self._pack))
        self._export.setEnabled(bool(self._refs))
        self._enable_buttons()

    def _detail(self, ref: Ref) -> str:
        origin = self._origins.get(ref, f"only in {self._roster.title}")
        entry = self._entries[ref]
        about = entry.text or " ".join(map(self._words.effect, entry.effects))
        return " · ".join(filter(None, (capitalised(forms(self._game.id).kinds[ref[0]].noun), origin, about)))

    def _enable_buttons(self) -> None:
        self._edit_button.setEnabled(bool(self._refs))
        self._delete.setEnabled(bool(self._refs) and self._refs[self._list.currentRow()] in self._origins)

    def _open_editor(self, kind: str, start: Entry, key: str = "") -> None:
        def saved(key: str) -> None:
            with self._reporting():
                self._pack = self._pack if (kind, key) in self._origins else ""
                self._refresh(key)

        who = self._controller.selected if self._controller and self._controller.game is self._game else ""
        editor = EntryEditor(self, self._library, self._roster, kind, start, key, who)
        editor.saved.connect(saved)
        editor.open()

    def _copy(self, picked: str) -> None:
        ref = self._offered[picked]
        self._open_editor(ref[0], copy_of(self._game, self._catalogue()[ref], ref[1]))

    def _edit(self) -> None:
        kind, key = ref = self._refs[self._list.currentRow()]
        self._open_editor(kind, self._entries[ref], key)

    def _delete_one(self) -> None:
        self._remove([self._refs[self._list.currentRow()]])

    def _remove(self, refs: list[Ref]) -> None:
        with self._reporting():
            names = shortened(listed(self._entries[ref].name for ref in refs), 80)
            self._store.remove(refs)
            self._deleted = refs
            self._refresh()
            self._tell(f"Deleted {names}. Rosters keep the copies that they use.")
            self._restore.show()

    def _bring_back(self, refs: list[Ref]) -> None:
        with self._reporting():
            self._store.bring_back(refs)
            self._refresh(refs[0][1])

    def _import(self) -> None:
        self.reject()
        self._ask_to_import()

    def _export_pack(self) -> None:
        def save(path: Path) -> None:
            with self._reporting():
                entries = homebrew.with_needs(self._refs, self._entries)
                pack = pack_file.Pack(path.stem[:LONGEST_NAME], self._game.id, entries)
                self._tell(save_file(self._library, path, pack_file.encode(pack)))

        name = disk.file_name(self._pack or f"{self._game.title} homebrew", pack_file.SUFFIX)
        ask_where_to_save(self, self._library, "Pack", name, save)
