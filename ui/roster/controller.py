"""The open roster, as its widgets see it."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from datetime import UTC, datetime
from functools import partial
from random import Random
from typing import Generic, NamedTuple

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from app.core.action import Action, R
from app.core.bundle import RosterBundle
from app.core.errors import AgainstTheRules, Refused, RetinueError, reporting
from app.core.holder import Holder
from app.core.journal import JournalEntry
from app.core.sheet import Sheet
from app.core.text.words import capitalised
from app.session import Session
from app.storage.database import Replaced, StorageError
from app.storage.memory_copy import MemoryCopy
from app.storage.snapshot import Unreadable
from ui.widgets.accessibility import announce
from ui.widgets.buttons import Button
from ui.widgets.call_later import call_later
from ui.widgets.choices import Choices
from ui.widgets.picker import Picker


class Rejected(NamedTuple):
    """Typing that the roster cannot hold, such as notes that are too long."""

    field: str
    text: str
    reason: str
    is_private: bool = False  # then it must stay out of the journal, which goes to players

    @property
    def note(self) -> str:
        return f"{self.field}: {self.text}"


class RosterController(QObject, Generic[R]):
    changed = Signal()  # the roster, the selected follower or the explained stat
    preview_changed = Signal()
    flushing = Signal()  # fields must store what is still being typed
    saving = Signal()  # `status` may have changed
    leaving = Signal(object)  # rejected typing would be lost; carries the call that goes on afterwards
    reverting = Signal()  # fields must drop what was rejected, and show what is stored
    message = Signal(str)  # a message for the window to show
    saved = Signal(str, object)  # a message, and the file or folder that the window offers to open
    removed = Signal(str, object)  # a sentence on what a step took away, and how to undo it
    refused = Signal(str, object)  # the reason, and how to do it anyway if that can be done

    def __init__(
        self, session: Session[R], parent: QObject, in_play: bool = False, selected: str = ""
    ) -> None:
        super().__init__(parent)
        self.session = session
        self.game = session.game
        self.chance = Random()
        self.selected = selected
        self.explained = ""
        self.in_play = in_play  # whether Play is in view, so that only its sheet is worked out
        self.save_error = ""  # why the library did not take the last change
        self.abandoned = False  # the user gave up what is not saved
        self._fields_being_typed: set[object] = set()
        self._typing_refusal = ""  # the reason that the last typing was refused
        self.rejected: dict[object, Rejected] = {}  # by the field's own token
        self.memory_copy = MemoryCopy(session.library, session.stored, session.cursor)
        call_later(self, self._update_memory_copy)
        self._unsaved_note = ""
        self._message = ""
        self.flushing.connect(self._forget_note)  # first, since the journal then offers any note again
        self.previewed: R | None = None
        self.previewed_sentence = ""
        self.last_sentence = ""  # of the latest action, until it is undone
        self._preview_sheet: Sheet | None = None
        self.refresh()

    @property
    def roster(self) -> R:
        return self.session.roster

    def sheet(self, in_play: bool = False) -> Sheet:
        return self.session.sheet(in_play)

    def holder(self, who: str) -> Holder | None:
        return self.session.holder(who)

    def refresh(self) -> None:
        if not self.in_play:  # Play picks among its own rows, and never works out the whole sheet
            owners = list(self.sheet().by_owner)
            if self.selected not in owners:
                self.selected = owners[0] if owners else ""
        self.previewed = None
        self.previewed_sentence = ""
        self.changed.emit()

    def _update_memory_copy(self) -> None:
        self.memory_copy.follow(self.session.stored, self.session.cursor)

    @property
    def replaced(self) -> Replaced | None:
        return self.session.library.database.replaced

    @property
    def has_unsaved_edits(self) -> bool:
        """Whether something was typed that is not in the library yet."""
        return bool(self.session.unsaved or self._unsaved_note)

    @property
    def status(self) -> str:
        if (
            self.save_error
            or self.has_unsaved_edits
            or self._typing_refusal
            or self.rejected
            or self.replaced
        ):
            return "Not saved"
        return "Saving…" if self._fields_being_typed else "Saved"

    def mark_typing(self, field: object, pending: bool) -> None:
        (self._fields_being_typed.add if pending else self._fields_being_typed.discard)(field)
        self.saving.emit()

    def _store(self, write: Callable[[], object]) -> bool:
        self.flushing.emit()
        try:
            write()
            self._update_memory_copy()
            self._typing_refusal = ""
            if not self.has_unsaved_edits:
                self.save_error = ""
            return True
        except Unreadable:
            raise
        except StorageError as error:
            self.save_error = str(error)
            return False
        finally:
            self.refresh()

    def save(self) -> bool:
        """Store pending typing, and retry failed writes. Returns whether everything is saved."""
        if not self.abandoned:
            self.flushing.emit()
            if self.session.unsaved:
                self._store(self.session.save)
        return self.abandoned or not (self.has_unsaved_edits or self.rejected)

    def resume(self) -> None:
        """Save and refresh, once the library can be reached again."""
        self.save_error = ""
        self.save()
        self.refresh()

    def store_typing(self, action: Action[R], visit: object) -> str:
        """Returns the reason, if the roster cannot hold what was typed."""
        self.flushing.emit()
        self._typing_refusal = ""
        self.do(action, typing=visit)
        return self._typing_refusal

    def may_move_on(self, move_on: Callable[[], object]) -> bool:
        """Whether the user can leave without losing rejected typing. If not, they are asked about it."""
        self.flushing.emit()
        if self.rejected:
            self.leaving.emit(move_on)
        return not self.rejected

    def drop_rejected(self) -> None:
        self.rejected.clear()
        self._typing_refusal = ""
        self.reverting.emit()
        self.refresh()

    @property
    def may_journal_rejected(self) -> bool:
        return not any(each.is_private for each in self.rejected.values())

    def journal_rejected(self) -> bool:
        """Move rejected typing to the journal, which takes any length. Returns whether that worked."""
        if not self.may_journal_rejected:
            return False
        notes = "\n\n".join(each.note for each in self.rejected.values())
        stored = self._store(lambda: self.session.note(notes))
        if stored:
            self.drop_rejected()
        return stored

    def bundle(self) -> RosterBundle:
        """For an export: all that the window shows, saved or not."""
        bundle = self.session.bundle()
        if bundle.remarks and self.memory_copy.filled:  # the library could not be read
            bundle = self.memory_copy.bundle(bundle.roster)
        rejected = (each.note for each in self.rejected.values() if not each.is_private)
        unsaved = filter(None, (self._unsaved_note, *rejected))
        notes = (JournalEntry(datetime.now(UTC), text, "note") for text in unsaved)
        return replace(bundle, journal=(*bundle.journal, *notes))

    def do(
        self,
        action: Action[R],
        anyway: bool = False,
        typing: object = None,
        then: Callable[[str], object] | None = None,
        message: str = "",
    ) -> bool:
        """Apply an action, or have the window say why not.

        `then` gets the action's sentence before anything refreshes, be it now or after "Do it anyway".
        A `message` is shown once it is done. Without one, screen readers are given the action's sentence.
        """
        message = message or self._message

        def apply() -> None:
            before = self.roster
            change = self.session.apply(action, anyway, typing)
            self.last_sentence = change.sentence if typing is None else self.last_sentence
            if then:
                then(change.sentence)
            # Later, since the refresh that follows hides any message, and may move the focus.
            may_remove = typing is None and change.back_to is None
            if change.announce or (may_remove and before.member_ids - self.roster.member_ids):
                undo = partial(self._undo_if_latest, self.session.cursor.revision)
                call_later(self, partial(self.removed.emit, f"{change.sentence} {message}".strip(), undo))
            elif message:
                call_later(self, partial(self.message.emit, message))
            elif typing is None:
                call_later(self, partial(self._announce, change.sentence))

        try:
            return self._store(apply)
        except AgainstTheRules as error:
            self.refused.emit(str(error), lambda: self.do(action, anyway=True, then=then, message=message))
        except RetinueError as error:
            self._typing_refusal = "" if typing is None else str(error)
            self.saving.emit()
            self.refused.emit(str(error), None)
        return False

    @contextmanager
    def with_message(self, message: str) -> Iterator[None]:
        """Give `do` its `message`, for an action that a signal's slot applies."""
        self._message = message
        try:
            yield
        finally:
            self._message = ""

    def _announce(self, text: str) -> None:
        """For what the window shows no message about. It announces `message` and `refused` itself."""
        if isinstance(view := self.parent(), QWidget):
            announce(view, text)

    def reporting(self) -> AbstractContextManager[None]:
        return reporting(lambda text: self.refused.emit(text, None))

    def add_follower(self, action: Action[R], follower_id: str) -> bool:
        """Apply an action that brings in a follower, who is then selected."""
        return self.do(action, then=lambda _: setattr(self, "selected", follower_id))

    def undo(self) -> None:
        self._move_in_history(self.session.undo, "Undone")

    def _undo_if_latest(self, revision: int) -> None:
        self.flushing.emit()
        if revision == self.session.cursor.revision:
            self.undo()

    def redo(self) -> None:
        self._move_in_history(self.session.redo, "Redone")

    def _move_in_history(self, move: Callable[[], str], verb: str) -> None:
        steps: list[str] = []
        self.last_sentence = ""
        with self.reporting():
            if self._store(lambda: steps.append(move())) and steps[0]:
                self.message.emit(f"{verb}: {steps[0]}")

    def note(self, text: str) -> bool:
        """A note that is not stored stays in its field, and is offered again at each flush."""

        def write() -> None:
            self._unsaved_note = text
            self.session.note(text)
            self._unsaved_note = ""

        return self._store(write)

    def _forget_note(self) -> None:
        self._unsaved_note = ""

    def catch_up(self) -> None:
        changed = self.session.catch_up() | self.session.reload_homebrew()
        self._update_memory_copy()
        if changed:
            self.refresh()

    def select(self, owner: str) -> None:
        if owner != self.selected:
            if self.may_move_on(partial(self.select, owner)):
                self.selected = owner
            self.refresh()

    def explain(self, key: str, owner: str = "") -> None:
        self.flushing.emit()
        if owner in ("", self.selected) or self.may_move_on(partial(self.explain, key, owner)):
            self.explained = key
            self.selected = owner or self.selected
        self.refresh()

    def preview(self, action: Action[R] | None) -> None:
        """Show what an action would change, until the next call."""
        before = self.previewed
        self.previewed = None
        self.previewed_sentence = ""
        self._preview_sheet = None
        if action:
            with suppress(Refused):
                change = self.session.preview(action)
                self.previewed = change.roster
                self.previewed_sentence = capitalised(change.broken_rule) or change.sentence
        if before is not self.previewed:
            self.preview_changed.emit()

    def preview_sheet(self) -> Sheet:
        if self.previewed is None:
            return self.sheet()
        self._preview_sheet = self._preview_sheet or self.game.sheet(self.previewed)
        return self._preview_sheet

    def wire(self, chooser: Choices | Picker, action: Callable[[str], Action[R]]) -> None:
        """Pointing at an option previews its action, and choosing it applies it."""
        chooser.pointed.connect(lambda key: self.preview(None if key is None else action(key)))
        chooser.chosen.connect(lambda key: self.do(action(key)))

    def wire_button(self, button: Button, action: Callable[[], Action[R]]) -> Button:
        """As `wire`, for a button."""
        button.hovered.connect(lambda on: self.preview(action() if on else None))
        button.clicked.connect(lambda: self.do(action()))
        return button
