"""The "Add your own…" at the end of a chooser."""

from collections.abc import Callable
from typing import Any, TypeVar

from msgspec.structs import replace

from app.core.forms import new_entry
from app.core.record import name_from
from ui.roster.controller import RosterController
from ui.roster.homebrew.editor import EntryEditor
from ui.widgets.choices import ADD_YOUR_OWN, Choices, Option
from ui.widgets.picker import Picker

C = TypeVar("C", Choices, Picker)


def with_own(
    controller: RosterController[Any],
    chooser: C,
    kind: str,
    start: Callable[[], dict[str, object]] = dict,
    who: str = "",
) -> C:
    """Mark the user's entries, and offer a new one, which is then chosen.

    `start` gives fields that suit the place. The preview is of `who`, or else of the selected follower.
    """

    def extended(options: list[Option]) -> list[Option]:
        own = getattr(controller.roster.homebrew, kind)
        marked: list[Option] = [replace(each, own=True) if each.key in own else each for each in options]
        return [*marked, Option(ADD_YOUR_OWN, "Add your own…")]

    def chosen(key: str) -> None:
        controller.catch_up()
        name = controller.session.library_homebrew[kind, key].name
        with controller.with_message(f"{name} is added. To edit it, open Homebrew in the Library menu."):
            chooser.chosen.emit(key)

    def write(name: str) -> None:
        controller.flushing.emit()
        entry = new_entry(controller.game, kind, name=name_from(name), **start())
        library = controller.session.library
        editor = EntryEditor(chooser, library, controller.roster, kind, entry, who=who or controller.selected)
        editor.saved.connect(chosen)
        editor.open()

    chooser.extended = extended
    chooser.adding.connect(write)
    return chooser
