from PySide6.QtWidgets import QWidget

from app.core.action import Action
from app.core.errors import Refused
from app.core.stat import Stats
from app.games.d20.build import equipment
from app.games.d20.build.follower_build import FollowerBuild
from app.games.d20.build.load import kilograms, load
from app.games.d20.state import Item, Roster
from app.games.d20.tables import CREDIT_DICE
from ui.games.d20 import options
from ui.games.d20.tabs import FollowerTab
from ui.roster.action_dialog import ActionDialog
from ui.roster.controller import RosterController
from ui.roster.field_binding import FieldBinding
from ui.roster.homebrew.add_your_own import with_own
from ui.widgets.buttons import Button
from ui.widgets.fields import LineEdit, NumberEdit
from ui.widgets.flow import Flow
from ui.widgets.layout import STRETCH, Box, Repeater, column, row, titled
from ui.widgets.picker import Picker
from ui.widgets.stepper import Stepper
from ui.widgets.text import ElidedLabel, Label


class StartingCreditsDialog(ActionDialog[Roster]):
    def __init__(self, controller: RosterController[Roster], parent: QWidget) -> None:
        super().__init__(controller, parent, "Starting credits", "Keep")
        credits = controller.roster.hero_class.credits
        self._thrown = NumberEdit(f"My {CREDIT_DICE}", str(CREDIT_DICE), 80)
        self._thrown.textChanged.connect(self.refresh)
        roll = Button(
            "Roll", lambda: self._thrown.setText(str(CREDIT_DICE.throw(controller.chance))), icon="dices"
        )
        self.body.addWidget(
            Label(
                f"A follower starts as the hero’s first class does: {CREDIT_DICE} × {credits:,}.",
                wrap=True,
            )
        )
        self.body.addLayout(row(roll, Label("or I rolled", "muted"), self._thrown, STRETCH))

    def action(self) -> Action[Roster]:
        return equipment.roll_credits(self.controller.selected, CREDIT_DICE.read(self._thrown.text()))


class ItemDialog(ActionDialog[Roster]):
    def __init__(self, controller: RosterController[Roster], parent: QWidget) -> None:
        super().__init__(controller, parent, "Add an item", "Add")
        self._name = LineEdit("Item", "tool kit, rope, rations…")
        self._weight = NumberEdit("Weight", "0", 90)
        self._count = NumberEdit("How many", "1", 90)
        self._price = NumberEdit("Price", "issued free", 110)
        for field in (self._name, self._weight, self._count, self._price):
            field.textChanged.connect(self.refresh)
        self.body.addWidget(titled("Item", self._name))
        fields = (
            titled("How many", self._count),
            titled("Kg each", self._weight),
            titled("Credits each", self._price),
        )
        self.body.addLayout(row(*fields, STRETCH, gap=14))
        self._name.setFocus()

    def action(self) -> Action[Roster]:
        if not self._name.text().strip():
            raise Refused("Name the item.")
        weight = equipment.read_weight(self._weight.text())
        item = Item(self._name.text().strip(), weight, self._count.number or 1)
        return equipment.add_item(self.controller.selected, item, self._price.number or 0)


class ItemRow(Box):
    def __init__(self, controller: RosterController[Roster], index: int, name: str) -> None:
        title = ElidedLabel(name)
        self.weight = Label(role="muted")
        self.count = Stepper(f"the count of {name}", 1, 9_999, "strong")
        self.count.stepped.connect(
            lambda count: controller.do(equipment.set_item_count(controller.selected, index, count))
        )
        remove = Button(
            f"Remove {name}",
            lambda: controller.do(equipment.set_item_count(controller.selected, index, 0)),
            "quiet",
            "trash",
            bare=True,
        )
        super().__init__(row(title, self.weight, self.count, remove, gap=10, grow=title))


class GearTab(FollowerTab):
    def __init__(self, controller: RosterController[Roster]) -> None:
        super().__init__(controller)
        purse = NumberEdit("Credits", "0", 100)
        self._credits = FieldBinding(
            controller, purse, lambda _: equipment.set_credits(controller.selected, purse.number or 0)
        )
        weapon = Picker("Buy a weapon", lambda: options.weapons(controller.roster, self.follower, buy=True))
        armor = Picker("Buy armor", lambda: options.armor(controller.roster, self.follower, buy=True))
        controller.wire(
            with_own(controller, weapon, "weapons"),
            lambda key: equipment.add_weapon(controller.selected, key, buy=True),
        )
        controller.wire(
            with_own(controller, armor, "armor"),
            lambda key: equipment.wear(controller.selected, key, buy=True),
        )
        issue = Picker("Issue gear", lambda: options.gear(controller.roster, self.follower))
        buy = Picker("Buy gear", lambda: options.gear(controller.roster, self.follower, buy=True))
        controller.wire(
            with_own(controller, issue, "items"), lambda key: equipment.add_gear(controller.selected, key)
        )
        controller.wire(buy, lambda key: equipment.add_gear(controller.selected, key, buy=True))
        items = column(gap=4)
        self._items: Repeater[tuple[int, str], ItemRow] = Repeater(
            items, lambda key: ItemRow(controller, *key)
        )
        self._carried = Label(role="strong")
        self._limits = Label(role="small", wrap=True)
        roll = Button(
            "Starting credits…", lambda: StartingCreditsDialog(controller, self).open(), icon="dices"
        )
        issued = Label(
            "Weapons and armor chosen under Basics are issued, and cost nothing.", "small", wrap=True
        )
        self.setLayout(
            column(
                titled("Credits", Flow(purse, roll, weapon, armor, gap=6), issued),
                titled(
                    "Other gear",
                    items,
                    Flow(
                        issue,
                        buy,
                        Button("Item", lambda: ItemDialog(controller, self).open(), icon="plus"),
                        gap=6,
                    ),
                ),
                titled("Load", Box(column(self._carried, self._limits, gap=0, margin=(11, 7)), "well")),
                gap=11,
            )
        )

    def show_follower(self, made: FollowerBuild, stats: Stats) -> None:
        follower = made.follower
        burden = load(made, stats["strength"].value)
        self._credits.show_value(str(made.roster.credits_of(follower)), follower.id)
        for (index, _), line in self._items.show(enumerate(item.name for item in follower.gear)).items():
            line.weight.setText(f"{kilograms(follower.gear[index].kg)} each")
            line.count.show_value(follower.gear[index].count)
        self._carried.setText(
            f"Carries {kilograms(burden.carried)}: {'a heavy load' if burden.heavy else 'no penalty'}"
        )
        self._limits.setText(
            f"With Strength {stats['strength'].text}, a load is heavy above {kilograms(burden.light_limit)}. "
            f"They can move with up to {kilograms(burden.heavy_limit)}, "
            f"and lift up to {kilograms(burden.lift_limit)}."
        )
