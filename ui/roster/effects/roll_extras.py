"""A roll's options, and its one-off modifier."""

from PySide6.QtCore import Signal

from app.core.effects.roll_options import ONE_OFF, OfferedOption, OptionKey, Roll, RollExtras
from app.core.holder import Holder
from ui.widgets.buttons import Toggle
from ui.widgets.fields import NumberEdit
from ui.widgets.flow import Flow
from ui.widgets.layout import Box, Repeater, row
from ui.widgets.showing import show_if
from ui.widgets.stepper import Stepper
from ui.widgets.text import Label, set_tooltip, shortened


class OptionControl(Box):
    """A tick or, for an option with an amount, a number from 0 up."""

    chosen = Signal(int)

    def __init__(self, name: str, up_to: int) -> None:
        self._control: Stepper | Toggle
        if up_to:
            self._control = Stepper(name, 0, up_to, "strong")
            super().__init__(row(Label(shortened(name, 24)), self._control, gap=6))
            self._control.stepped.connect(self.chosen)
        else:
            self._control = tick = Toggle(name, lambda: self.chosen.emit(int(not tick.isChecked())))
            super().__init__(row(tick))

    def show_option(self, holder: Holder, option: OfferedOption, amount: int) -> None:
        if isinstance(self._control, Stepper):
            self._control.show_value(min(amount, option.up_to))
        else:
            self._control.setChecked(bool(amount))
        set_tooltip(self._control, option.text(holder))


class RollExtrasBar(Box):
    """It shows the options. The roll panel puts `modifier` beside its dice."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__(controls := Flow(gap=4, down=3))
        self._amounts: dict[OptionKey, int] = {}
        self.modifier = NumberEdit(ONE_OFF, "± other", 62, negative=True)
        set_tooltip(self.modifier, "Added to this roll alone, such as +2 or −1.")
        self.modifier.textEdited.connect(lambda: self.changed.emit())
        # A control is made again if its name or its limit changes.
        self._controls: Repeater[tuple[OptionKey, str, int], OptionControl] = Repeater(
            controls, self._control
        )
        self.hide()

    def _control(self, key: tuple[OptionKey, str, int]) -> OptionControl:
        option, name, up_to = key
        control = OptionControl(name, up_to)
        control.chosen.connect(lambda amount: self._choose(option, amount))
        return control

    def _choose(self, option: OptionKey, amount: int) -> None:
        self._amounts[option] = amount
        self.changed.emit()

    @property
    def value(self) -> RollExtras:
        """Raises Refused while the modifier is not a number."""
        ticked = tuple((key, amount) for key, amount in self._amounts.items() if amount)
        return RollExtras(ticked, self.modifier.number or 0)

    def offer(self, roll: Roll | None) -> None:
        """Show the options that apply to a roll. With none, there is only the modifier."""
        options = {(each.key, each.name, each.up_to): each for each in roll.options} if roll else {}
        show_if(self, bool(options))
        for key, control in self._controls.show(options).items():
            assert roll is not None
            control.show_option(roll.holder, options[key], self._amounts.get(key[0], 0))

    def tick(self, extras: RollExtras) -> None:
        """Tick options for the user, as a button does that stands for a usual roll. Call `offer` next."""
        self._amounts.update(extras.ticked)

    def clear(self) -> None:
        self._amounts = {}
        self.modifier.clear()
