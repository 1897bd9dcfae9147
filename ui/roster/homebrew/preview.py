"""The editor's preview: the block of someone who has the entry, and what the entry does in Play."""

from typing import Any

from PySide6.QtWidgets import QSizePolicy

from app.core import homebrew
from app.core.block import blank
from app.core.effects.trying import Trial
from app.core.entries import Entry, Ref
from app.core.forms import showcase
from app.core.holder import CONDITIONS
from app.core.homebrew import Entries
from app.core.roster import LEADER, Roster
from app.exchange import roster_file
from app.games import GAMES
from app.storage.library import Library
from ui.roster.block_picture import BlockPicture
from ui.widgets.layout import STRETCH, Box, GutterScroll, Repeater, SnugScroll, column
from ui.widgets.showing import show_if
from ui.widgets.text import Caption, Label

WIDTH = 330
TALLEST_PLAY = 210


class EntryPreview(Box):
    """It uses the numbers of `roster`, or of the example if that has no followers. `who` is tried first."""

    def __init__(self, library: Library, roster: Roster, who: str) -> None:
        self._game = GAMES[roster.game]
        self._sample = roster if roster.followers else roster_file.load(self._game.example).roster
        self._who = who or LEADER
        self.picture = BlockPicture(library)
        whose = Label(f"With the numbers of {self._game.leader_line(self._sample)}.", "small", wrap=True)
        block = GutterScroll(column(self.picture, whose, STRETCH, gap=5))
        self._lines: Repeater[int, Label] = Repeater(column(gap=6), lambda _: Label(wrap=True))
        lines = SnugScroll(self._lines.layout)
        lines.setMaximumHeight(TALLEST_PLAY)
        self._play = Box(column(Caption("In Play"), lines, gap=4, margin=(12, 8)), "panel")
        self._play.setAccessibleName("In Play")
        super().__init__(column(Caption("As it would print"), block, self._play, gap=5, grow=block))
        self._play.hide()
        self.setFixedWidth(WIDTH)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Ignored)

    def show_entry(self, ref: Ref, entry: Entry, own: Entries) -> None:
        """`own` is the user's homebrew, which the entry may name."""
        game = self._game
        others = own | homebrew.in_use(self._sample)

        def with_version(version: Entry) -> tuple[Any, str]:
            roster = game.rested(homebrew.with_entries(self._sample, others | {ref: version}))
            roster, who = showcase(game, roster, *ref, self._who)
            return game.normalise(roster), who

        trial = Trial(game, entry, with_version)
        block = game.sheet(trial.roster).block(trial.who)
        self.picture.show_block(lambda: block and blank(block), game.paper_style)
        lines = trial.lines("while it lasts" if ref[0] == CONDITIONS else "always")
        for number, label in self._lines.show(range(len(lines))).items():
            label.setText(lines[number])
        self._play.setAccessibleDescription(" ".join(lines))
        show_if(self._play, bool(lines))
