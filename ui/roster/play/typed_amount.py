"""What is typed in a row's field for damage, and what it would do."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from app.core.action import Action, Change
from app.core.dice import with_dice_thrown
from app.core.errors import Refused
from app.core.record import new_id
from app.core.text.words import capitalised, joined
from ui.roster.play.commands import Command, Key
from ui.roster.play.dock import Outcome
from ui.roster.play.play_row import PlayRow


def _telling(action: Action[Any], thrown: str) -> Action[Any]:
    """With what any typed dice showed at the start of its sentence."""

    def act(roster: Any) -> Change[Any]:
        change = action(roster)
        return replace(change, sentence=joined(thrown, change.sentence))

    return act


class TypedAmount:
    """`clear` empties the field, once its amount has been used."""

    def __init__(self, clear: Callable[[], None]) -> None:
        self.outcome: Outcome | None = None
        self.change: Change[Any] | None = None  # that of the hit
        self._clear = clear
        self._dice_seed = new_id()  # so that typed dice fall the same way in the preview and in the hit

    def work_out(self, row: PlayRow | None) -> None:
        self.outcome = None
        self.change = None
        if row is None or not row.damage.text().strip():
            return
        play, shown = row.target
        others: list[Command] = []
        try:
            typed, thrown = with_dice_thrown(row.damage.text(), self._dice_seed)
            others = [self._using_it(row, each, thrown) for each in play.amount_commands(shown, typed)]
            hit = _telling(play.hit(shown, typed), thrown)
            change = self.change = play.controller.session.preview(hit)
        except Refused as error:
            self.outcome = Outcome(str(error), True, others)
        else:
            apply = self._using_it(row, Command("Apply", hit, key=Key.APPLY, is_primary=True), "")
            sentence = (
                play.controller.previewed_sentence or capitalised(change.broken_rule) or change.sentence
            )
            self.outcome = Outcome(sentence, bool(change.broken_rule), [apply, *others])

    def _using_it(self, row: PlayRow, command: Command, thrown: str) -> Command:
        """A command with an action uses the amount up."""
        if command.action is None:
            return command
        play, shown = row.target
        before = play.roster

        def used() -> None:
            self._dice_seed = new_id()
            self._clear()
            play.after_hit(shown, before)

        return replace(command, action=_telling(command.action, thrown), run=used)
