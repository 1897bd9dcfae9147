"""A roll: its exact odds, then the app's dice or the table's."""

import random
from collections.abc import Sequence
from fractions import Fraction
from functools import partial
from typing import Generic, Protocol, TypeVar

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QBoxLayout

from app.core.action import Action, R
from app.core.dice import percent
from app.core.errors import Gone, Refused
from app.core.stat import Stat
from app.core.text.words import capitalised
from ui.roster.controller import RosterController
from ui.roster.effects.roll_extras import RollExtrasBar
from ui.theme.style import apply_style
from ui.theme.text_size import scaled
from ui.widgets.accessibility import announce
from ui.widgets.buttons import Button
from ui.widgets.fields import NumberEdit
from ui.widgets.flow import Flow
from ui.widgets.layout import STRETCH, Box, Repeater, column, row, scroll_into_view
from ui.widgets.notice import SpokenNotice
from ui.widgets.showing import show_if
from ui.widgets.text import ElidedLabel, Label

WIDTH_FOR_ONE_LINE = 560

Odds = Sequence[tuple[str, Fraction]]
T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)


class Throwable(Protocol[T_co]):
    """Dice, or a game's pool of them. As a string it says what to type."""

    def throw(self, chance: random.Random) -> T_co: ...

    def read(self, typed: str) -> T_co: ...


class OddsTile(Box):
    def __init__(self) -> None:
        self.figure = Label(role="small-figure")
        self.label = Label(role="tiny")
        for each in (self.figure, self.label):
            each.setAlignment(Qt.AlignmentFlag.AlignCenter)
        super().__init__(column(self.figure, self.label, gap=0, margin=(5, 0)))


def working(stat: Stat) -> str:
    terms = (f"{term.label} {term.text}" for term in stat.terms if term.amount and not term.lost)
    return " · ".join(term.replace(" ", "\N{NO-BREAK SPACE}") for term in terms)


class RollPanel(Box, Generic[R, T]):
    """A game fills `options`, and supplies `describe` and `action`. `T` is the result of one throw.

    `describe` puts `extras.value` into the game's plan of the roll, and calls `extras.offer`.
    """

    toggled = Signal()
    finished = Signal()  # the page should take the focus back

    def __init__(self, controller: RosterController[R]) -> None:
        self.controller = controller
        self._dice: Sequence[Throwable[T]] = ()
        self._rolled_at = -1  # the revision that this panel's last roll made
        self._result = ""
        self._is_finished = False  # the last roll called for no other
        self._wants_focus = False
        self._title = ElidedLabel(role="strong")
        self._working = Label(role="small", wrap=True)
        self.options = Flow(gap=4, down=3)
        odds = row(gap=0)
        typed = row(gap=4)
        self._odds: Repeater[int, OddsTile] = Repeater(odds, lambda _: OddsTile())
        self._typed: Repeater[int, NumberEdit] = Repeater(typed, self.dice_field)
        self._roll = Button("Roll", self.roll, "primary")
        self._notice = SpokenNotice()
        self.extras = RollExtrasBar()
        self.extras.changed.connect(self.amended)
        self.extras.modifier.returnPressed.connect(self.roll)
        options = Box(Flow(Box(self.options), self.extras, gap=4, down=3), "roll-options")
        self._controls = apply_style(options, controller.game.accent)
        close = Button("Close the roll", self.close_panel, "in-chip", "x", bare=True)
        self._prompt = Label("I rolled", "muted")
        dice = row(STRETCH, self.extras.modifier, self._prompt, typed, self._roll, close, gap=6)
        self._head = row(self._title, odds, dice, gap=10, grow=self._title)
        # What comes and goes is last, so that nothing that is pressed moves.
        super().__init__(column(self._head, self._controls, self._notice, self._working, gap=4))
        self.hide()

    def resizeEvent(self, event: QResizeEvent) -> None:
        is_wide = self.width() >= scaled(WIDTH_FOR_ONE_LINE)
        self._head.setDirection(
            QBoxLayout.Direction.LeftToRight if is_wide else QBoxLayout.Direction.TopToBottom
        )

    def minimumSizeHint(self) -> QSize:
        return QSize(0, super().minimumSizeHint().height())

    def describe(self) -> tuple[str, str, Odds, Sequence[Throwable[T]]]:
        """The title, the working, the odds and the dice. Raises Refused if the roll no longer exists."""
        raise NotImplementedError

    def action(self, thrown: Sequence[T | None]) -> Action[R]:
        """The first throw is always there. With the table's dice, later ones may be left out."""
        raise NotImplementedError

    def name_field(self, number: int, field: NumberEdit) -> None:
        field.setAccessibleName(f"My {self._dice[number]}")

    def warning(self) -> str:
        """What to know before a roll that breaks no rule."""
        return ""

    def dice_field(self, number: int) -> NumberEdit:
        field = NumberEdit("", width=48)
        field.returnPressed.connect(self.roll)
        field.textChanged.connect(self._update_roll_caption)
        return field

    def _update_roll_caption(self) -> None:
        typed = any(field.text().strip() for field in self._typed.widgets.values())
        self._roll.show_text("Do it" if not self._dice else "Use mine" if typed else "Roll")

    def open_panel(self) -> None:
        self._rolled_at = -1
        self._wants_focus = False
        for field in self._typed.widgets.values():
            field.clear()
        self.extras.clear()
        self._notice.show_text("")  # so that a warning is announced again
        self.show()
        self.refresh()
        self.toggled.emit()
        self.take_focus()
        if self._roll.isEnabled():
            odds = (f"{tile.label.text()} {tile.figure.text()}" for tile in self._odds.widgets.values())
            announce(self, ", ".join((self._title.text(), *odds)))

    def take_focus(self) -> None:
        self._wants_focus = False
        first = self._typed.widgets[0] if self._typed.widgets else self._roll
        first.show()  # a new field is still hidden, and behind a dialog could not take the focus
        first.setFocus()

    def amended(self) -> None:
        self._rolled_at = -1
        self.refresh()

    def close_panel(self) -> None:
        self.hide()
        self.toggled.emit()

    def refresh(self) -> None:
        just_rolled = self._rolled_at == self.controller.session.cursor.revision
        if self.isHidden() or (self._rolled_at >= 0 and not just_rolled):
            self.hide()  # play has moved on, and the journal has the result
            return
        # A finished roll's result takes the place of its options, or it could be out of view.
        show_if(self._controls, not (just_rolled and self._is_finished))
        try:
            title, working, odds, self._dice = self.describe()
            any_throw = [dice.throw(random.Random(0)) for dice in self._dice]
            broken_rule = self.controller.session.preview(self.action(any_throw)).broken_rule
        except Refused as error:
            self._notice.show_text(
                self._result if just_rolled else str(error), "notice" if just_rolled else "alarm"
            )
            self._roll.setEnabled(False)
            self._controls.setEnabled(not isinstance(error, Gone))
            show_if(self, just_rolled or not isinstance(error, Gone))
            return
        self._roll.setEnabled(True)
        self._controls.setEnabled(True)
        show_if(self._prompt, bool(self._dice))
        self._update_roll_caption()
        self._title.setText(title)
        self._working.show_text(working.replace(".\n", ". ").replace("\n", ". "))
        for number, tile in self._odds.show(range(len(odds))).items():
            tile.label.setText(odds[number][0])
            tile.figure.setText(percent(odds[number][1]))
        for number, field in self._typed.show(range(len(self._dice))).items():
            field.setPlaceholderText(str(self._dice[number]))
            self.name_field(number, field)
        if self._wants_focus:
            self.take_focus()
        if just_rolled:
            self._notice.show_text(self._result)
        elif broken_rule:
            self._notice.show_text(capitalised(broken_rule), "alarm")
        else:
            self._notice.show_text(self.warning(), "warning")

    def roll(self) -> None:
        if not self._roll.isEnabled():
            return
        fields = list(self._typed.widgets.values())
        try:
            thrown = [
                dice.read(field.text()) if field.text().strip() else None
                for dice, field in zip(self._dice, fields, strict=True)
            ]
        except Refused as error:
            self._notice.refuse(str(error))
            return
        if all(each is None for each in thrown):
            thrown = [dice.throw(self.controller.chance) for dice in self._dice]
        elif thrown[0] is None:
            self._notice.refuse(f"Type your {self._dice[0]} too, or clear both to use the app’s dice.")
            return
        self.apply(thrown)

    def apply(self, thrown: Sequence[T | None]) -> None:
        self.controller.do(self.action(thrown), then=partial(self.rolled, thrown))

    def rolled(self, thrown: Sequence[T | None], sentence: str) -> None:
        self._result = sentence
        self._rolled_at = self.controller.session.cursor.revision
        for field in self._typed.widgets.values():
            field.clear()
        scroll_into_view(self._notice, 0)
        self._wants_focus = self.next_roll(thrown)
        self._is_finished = not self._wants_focus
        if not (self._wants_focus and self.is_same_roll):
            self.extras.clear()
        if not self._wants_focus:
            self.finished.emit()

    @property
    def is_same_roll(self) -> bool:
        """Whether the next roll keeps the last one's options, as an attack's damage does."""
        return False

    def next_roll(self, thrown: Sequence[T | None]) -> bool:
        """Set up a roll that the last one calls for, if there is any."""
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.close_panel()
        else:
            super().keyPressEvent(event)
