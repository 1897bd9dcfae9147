"""A dialog that holds one roll of a pool: its odds, and the app's dice or the table's."""

from collections.abc import Sequence

from PySide6.QtWidgets import QSizePolicy, QWidget

from app.core.dice import percent
from app.games.cohorts.play import pool
from app.games.cohorts.play.pool import DiceToThrow, Faces
from app.games.cohorts.state import Roster
from ui.roster.controller import RosterController
from ui.roster.form_dialog import FormDialog
from ui.widgets.buttons import Button
from ui.widgets.fields import NumberEdit
from ui.widgets.layout import Box, column, row
from ui.widgets.stepper import Stepper
from ui.widgets.text import ElidedLabel, Label


class DicePanel(Box):
    """Roll only fills in the field, so that the dialog shows the outcome before it is stored."""

    def __init__(self, dialog: FormDialog[Roster]) -> None:
        self._chance = dialog.controller.chance
        self._dice = DiceToThrow(1)
        self._pool = -1
        self._title = ElidedLabel(role="strong")
        self._odds = [ElidedLabel(role="small") for _ in pool.Result]
        self._field = NumberEdit("My dice", width=96)
        self._field.textChanged.connect(dialog.refresh)
        roll = Button("Roll the dice", self.roll, icon="dices")
        head = row(self._title, Label("I rolled", "muted"), self._field, roll, grow=self._title)
        super().__init__(column(head, *self._odds, gap=1, margin=(12, 8)), "panel")

    def show_pool(self, title: str, dice: int, outcomes: Sequence[str]) -> None:
        if dice != self._pool and not self._field.isModified():  # the app threw them for another pool
            was_blocked = self._field.blockSignals(True)
            self._field.clear()
            self._field.blockSignals(was_blocked)
        self._pool = dice
        self._dice = DiceToThrow(pool.thrown(dice))
        self._title.setText(f"{title} {dice}d")
        self._field.setPlaceholderText(str(self._dice) if dice else "2d6, lower")
        for label, (result, chance) in zip(self._odds, pool.odds([dice]).items(), strict=True):
            label.setText(f"{pool.RANGES[result]} ({percent(chance)}): {outcomes[result]}")

    def roll(self) -> None:
        self._field.setText(" ".join(map(str, self._dice.throw(self._chance))))

    @property
    def faces(self) -> Faces:
        """None until there are any. Raises Refused for what are not the faces of this pool."""
        return self._dice.read(self._field.text()) if self._field.text().strip() else ()


class CrewDialog(FormDialog[Roster]):
    def __init__(
        self,
        controller: RosterController[Roster],
        parent: QWidget,
        title: str,
        confirm: str,
        width: int = 560,
    ) -> None:
        super().__init__(controller, parent, title, confirm, width)
        self.roster = controller.roster

    def stepper(self, name: str, least: int, most: int, value: int = 0) -> Stepper:
        made = Stepper(name, least, most, "strong")
        made.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        made.show_value(value)
        made.stepped.connect(made.show_value)
        made.stepped.connect(self.refresh)
        return made


def labelled(text: str, control: QWidget, role: str = "") -> Box:
    label = ElidedLabel(text, role)
    return Box(row(label, control, grow=label))
