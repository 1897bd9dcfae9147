"""What the controls of one entry's form can offer."""

from collections.abc import Callable, Mapping
from typing import Any

from app.core import homebrew
from app.core.effects.wording import EffectWords
from app.core.entries import CHOSEN, Entry, Ref
from app.core.forms import forms
from app.core.game import Game
from app.core.homebrew import Entries
from ui.widgets.choices import Option

# Opens the editor for a new entry of a kind, with a name. The last argument is given the entry's id.
WriteEntry = Callable[[str, str, Callable[[str], None]], None]


class FormContext:
    """`ref` is the entry that is edited, whose id is empty if it is new. `own` is the user's homebrew.

    `stats` are for effects that stay in one roster, and so can name all of its numbers.
    """

    def __init__(
        self,
        game: Game[Any],
        ref: Ref,
        start: Entry,
        own: Entries,
        write: WriteEntry,
        stats: Mapping[str, str] | None = None,
    ) -> None:
        self._game = game
        self._bare = game.new_roster("")
        self.ref = ref
        self.write = write
        self.wording = forms(game.id)
        self.vocabulary = self._bare.vocabulary
        # A stat that another entry brings would be unknown wherever this one went without it.
        self._stats = stats or game.stat_names(
            homebrew.with_entries(self._bare, {ref: start} if ref[1] else {})
        )
        self.set_homebrew(own)

    def set_homebrew(self, own: Entries) -> None:
        self.own = own
        roster = homebrew.with_entries(self._bare, own)
        self.known = {**self._game.known_ids(roster), **self.vocabulary.known_ids(self._stats)}
        self.words = EffectWords.for_roster(roster, self._stats)

    def options(self, kind: str) -> list[Option]:
        """`kind` is a kind of entry, or of the vocabulary's ids."""
        names = self.known.get(kind, {})
        return [Option(key, name, own=(kind, key) in self.own) for key, name in names.items()]

    def measures(self, with_chosen: bool = False) -> list[Option]:
        """The numbers that an amount can follow. Only an option or a condition has a chosen amount."""
        return [each for each in self.options("measures") if with_chosen or each.key != CHOSEN]
