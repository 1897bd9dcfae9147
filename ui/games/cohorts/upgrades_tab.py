"""The crew's upgrades, abilities and claims."""

from functools import partial

from PySide6.QtWidgets import QWidget

from app.core.action import Action
from app.core.errors import Refused
from app.core.text.words import counted
from app.games.cohorts import tables
from app.games.cohorts.build import purchases
from app.games.cohorts.build.crew_stats import crew_holder, crew_picks
from app.games.cohorts.state import Roster
from app.games.cohorts.tables import CREW_KINDS, CrewKind
from ui.games.cohorts.recruit import RecruitCostDialog
from ui.games.cohorts.resources import CrewNumbers
from ui.roster.controller import RosterController
from ui.roster.homebrew.add_your_own import with_own
from ui.roster.view import View
from ui.widgets.buttons import Button
from ui.widgets.choices import Option, pills
from ui.widgets.layout import STRETCH, Box, Repeater, column, row, titled
from ui.widgets.picker import Picker
from ui.widgets.showing import show_if
from ui.widgets.stepper import Stepper
from ui.widgets.text import Caption, ElidedLabel, Label

ARTICLES: dict[CrewKind, str] = {"upgrades": "an upgrade", "abilities": "an ability", "claims": "a claim"}


class PurchaseDialog(RecruitCostDialog):
    def __init__(
        self, controller: RosterController[Roster], parent: QWidget, kind: CrewKind, in_play: bool = False
    ) -> None:
        super().__init__(controller, parent, f"Gain {ARTICLES[kind]}", "Gain it", 480)
        roster = controller.roster
        self._kind = kind
        self._chosen: purchases.Purchase | None = None
        self.paid = in_play or purchases.can_pay(roster, kind)
        picker = Picker(f"Choose {ARTICLES[kind]}", self._options)
        self._picker = with_own(controller, picker, kind, lambda: {"rules": roster.rules})
        self._picker.chosen.connect(self._choose)
        self._text = Label(role="muted", wrap=True)
        self._supply = Stepper("price in supply", 0, tables.MOST_SUPPLY, "strong")
        self._supply.show_value(1)
        self._supply.stepped.connect(self._supply.show_value)
        self._supply.stepped.connect(self.refresh)
        price = titled("Price in supply", row(self._supply, STRETCH))
        self.body.addLayout(column(row(self._picker, STRETCH), self._text, price))
        show_if(price, kind == "upgrades" and not roster.blades)
        if kind == "claims":
            self.payment.hide()
        self._picker.setFocus()

    def _options(self) -> list[Option]:
        offers = purchases.on_offer(self.controller.roster, self._kind)
        return [Option(each.key, each.name, each.text, group=each.group) for each in offers]

    def _choose(self, key: str) -> None:
        offers = purchases.on_offer(self.controller.roster, self._kind)
        self._chosen = next((each for each in offers if each.key == key), None)
        if self._chosen:
            self._picker.show_value(key, self._chosen.name)
            self._text.show_text(self._chosen.text)
        self.refresh()

    def _price(self) -> str:
        if not self.controller.roster.blades:
            return f"{tables.ABILITY_SUPPLY if self._kind == 'abilities' else self._supply.value} supply"
        if self._kind == "abilities":
            return "the first ability" if self.controller.roster.leader.unspent_abilities else "an advance"
        return counted(self._chosen.boxes if self._chosen else 1, "crew upgrade")

    def refresh(self) -> None:
        self.show_price(self._price())
        super().refresh()

    def action(self) -> Action[Roster]:
        if self._chosen is None:
            raise Refused(f"Choose {ARTICLES[self._kind]}.")
        return purchases.buy(self._kind, self._chosen, self._supply.value) if self.paid else self._chosen.take


class PickRow(Box):
    def __init__(self, controller: RosterController[Roster], kind: CrewKind, key: str) -> None:
        self._name = ElidedLabel(role="strong")
        self._text = Label(role="small", wrap=True)
        self._lose = Button("", role="quiet", icon="x", bare=True)
        controller.wire_button(self._lose, lambda: purchases.lose(kind, key))
        words = column(self._name, self._text, gap=0)
        super().__init__(row(words, self._lose, grow=words))

    def show_pick(self, name: str, text: str) -> None:
        self._name.setText(name)
        self._text.show_text(text)
        self._lose.show_text(f"Remove {name}")


class PickList(Box):
    def __init__(self, controller: RosterController[Roster], kind: CrewKind) -> None:
        self._kind = kind
        add = Button(f"Add {ARTICLES[kind]}…", lambda: PurchaseDialog(controller, self, kind).open(), "link")
        self._rows = Repeater[str, PickRow](column(gap=4), partial(PickRow, controller, kind))
        super().__init__(column(row(Caption(kind.capitalize()), add, STRETCH), self._rows.layout, gap=3))

    def show_picks(self, roster: Roster) -> None:
        picks = {held.key: held for held in crew_picks(roster) if held.kind == self._kind}
        for key, line in self._rows.show(picks).items():
            line.show_pick(picks[key].name, picks[key].text)


class UpgradesTab(View[Roster]):
    def __init__(self, controller: RosterController[Roster]) -> None:
        super().__init__(controller)
        unspent = {"advances": "Advances", "unspent_upgrades": "Upgrades", "unspent_abilities": "Abilities"}
        self._unspent = titled("Not yet spent", CrewNumbers(controller, unspent, most=99))
        self._lists = {kind: PickList(controller, kind) for kind in CREW_KINDS}
        self._types = pills()
        controller.wire(self._types, purchases.set_training_type)
        self._training = titled("The type that the crew trains", self._types)
        self.setLayout(column(self._unspent, *self._lists.values(), self._training, gap=12))

    def refresh(self) -> None:
        roster = self.controller.roster
        show_if(self._unspent, roster.blades)
        show_if(self._lists["claims"], roster.blades or bool(roster.leader.claims))
        for each in self._lists.values():
            each.show_picks(roster)
        show_if(self._training, roster.blades and crew_holder(roster).follows("larger-gangs"))
        options = (Option(key, each.name) for key, each in roster.types.items())
        self._types.offer(options, roster.leader.training_type)
