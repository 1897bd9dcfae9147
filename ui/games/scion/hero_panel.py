"""The hero's tier, traits and Attributes, which the followers' numbers depend on."""

from collections.abc import Callable
from functools import partial
from typing import cast

from app.core import edits
from app.core.action import Action
from app.core.text.words import capitalised
from app.games.scion import tables
from app.games.scion.build import levelling
from app.games.scion.state import Roster
from app.games.scion.tables import ARENAS, MOST_ATTRIBUTE, MOST_DOTS, MOST_LEGEND, TIERS, TOP_SCALE, TierId
from ui.games.scion.table_stunts import TableStunts
from ui.games.scion.tier_dialog import TierDialog
from ui.roster.build.house_rules import HouseRuleSwitches
from ui.roster.controller import RosterController
from ui.roster.field_binding import FieldBinding
from ui.roster.view import View
from ui.roster.wired_track import wired_track
from ui.theme.text_size import scaled
from ui.widgets.buttons import Button
from ui.widgets.choices import Option
from ui.widgets.fields import LineEdit
from ui.widgets.flow import Flow
from ui.widgets.layout import STRETCH, Box, column, row, titled
from ui.widgets.lazy_widget import LazyWidget
from ui.widgets.picker import Picker
from ui.widgets.showing import show_if
from ui.widgets.stepper import Stepper
from ui.widgets.text import Caption, ElidedLabel, Label, set_tooltip

TIER_OPTIONS = [
    Option(
        key,
        tier.name,
        f"Tier {tier.rank} · target number {tier.target_number}",
        group="Scion" if tier.legend_name == "Legend" else "Dragon",
    )
    for key, tier in TIERS.items()
]
TABLE_LIMITS = {
    "players": (1, tables.MOST_PLAYERS),
    "arc": (1, tables.MOST_ORDINAL),
    "episode": (1, tables.MOST_ORDINAL),
    "session": (1, tables.MOST_ORDINAL),
    "target_number": (tables.LOWEST_TARGET, tables.HIGHEST_TARGET),
}


def wired_stepper(
    controller: RosterController[Roster],
    name: str,
    least: int,
    most: int,
    action: Callable[[int], Action[Roster]],
) -> Stepper:
    stepper = Stepper(name, least, most, "strong")
    stepper.stepped.connect(lambda value: controller.do(action(value)))
    stepper.pointed.connect(lambda value: controller.preview(None if value is None else action(value)))
    return stepper


class AttributeRow(Box):
    def __init__(self, controller: RosterController[Roster], attribute: str) -> None:
        name = attribute.capitalize()
        self.score = wired_stepper(
            controller, name, 1, MOST_ATTRIBUTE, partial(levelling.set_attribute, attribute)
        )
        label = ElidedLabel(name)
        label.setFixedWidth(scaled(88))
        super().__init__(row(label, self.score, STRETCH, gap=2))


class HeroEditor(View[Roster]):
    def __init__(self, controller: RosterController[Roster]) -> None:
        super().__init__(controller)
        name = LineEdit("Hero’s name", "Who leads them?", 200)
        self._name = FieldBinding(controller, name, edits.rename_leader)
        self._legend = wired_stepper(
            controller, "Legend", 0, MOST_LEGEND, partial(levelling.set_trait, "legend")
        )
        self._scale = wired_stepper(controller, "Scale", 0, TOP_SCALE, partial(levelling.set_trait, "scale"))
        self._table = {
            field: wired_stepper(controller, name, *TABLE_LIMITS[field], partial(levelling.set_table, field))
            for field, name in levelling.TABLE_NUMBERS.items()
        }
        set_tooltip(self._table["players"], "The Momentum pool holds two for each player.")
        table = {field: titled(name, self._table[field]) for field, name in levelling.TABLE_NUMBERS.items()}
        self._legend_name = Caption()
        self._own_target = table["target_number"]
        self._attributes = {
            each: AttributeRow(controller, each) for three in ARENAS.values() for each in three
        }
        arenas = [
            Box(column(Caption(arena), *(self._attributes[each] for each in three), gap=3))
            for arena, three in ARENAS.items()
        ]
        fields = Flow(
            titled("Name", name),
            Box(column(self._legend_name, self._legend, gap=5)),
            titled("Scale", self._scale),
            gap=18,
            down=10,
        )
        house_rules = titled("House rules", HouseRuleSwitches(controller))
        stunts = titled("Stunts at this table", TableStunts(controller))
        attributes = Flow(*arenas, gap=16, down=10)
        numbers = Flow(*table.values(), gap=18, down=10)
        self.setLayout(
            column(
                Box(role="rule"), fields, attributes, Box(role="rule"), numbers, house_rules, stunts, gap=10
            )
        )

    def refresh(self) -> None:
        roster = self.controller.roster
        hero = self.controller.roster.leader
        self._name.show_value(hero.name)
        self._legend_name.setText(hero.tier_rules.legend_name)
        self._legend.show_value(hero.legend)
        self._scale.show_value(hero.scale)
        for field, stepper in self._table.items():
            stepper.show_value(getattr(roster.table, field))
        show_if(self._own_target, roster.house_rules.own_target_number)
        for attribute, line in self._attributes.items():
            line.score.show_value(hero.attributes[attribute])


class HeroPanel(View[Roster]):
    def __init__(self, controller: RosterController[Roster]) -> None:
        super().__init__(controller, "panel")
        self._name = ElidedLabel(role="name")
        self._tier = Picker("Tier", lambda: TIER_OPTIONS)
        controller.wire(self._tier, lambda key: levelling.set_tier(cast(TierId, key)))
        self._leadership = wired_track(controller, partial(levelling.set_trait, "leadership"), dots=True)
        self._editor = LazyWidget(lambda: HeroEditor(controller))
        self._edit = Button("", lambda: self.edit(not self._editor.shown))
        # The page places it beside Recruit.
        self.rise = Button("Rise a tier…", lambda: TierDialog(controller, self).open(), "primary")
        leadership = Box(row(Label("Leadership", "muted"), self._leadership, gap=4))
        facts = Box(Flow(self._name, self._tier, leadership, gap=10, down=4))
        top = row(facts, self._edit, grow=facts)
        self.setLayout(column(top, self._editor, margin=(14, 10)))
        self.edit(not (controller.roster.followers or controller.roster.leader.name))

    def edit(self, unfolded: bool) -> None:
        self._editor.show(unfolded)
        self._edit.show_text("Done" if unfolded else "Edit hero")

    def refresh(self) -> None:
        hero = self.controller.roster.leader
        self._name.setText(capitalised(hero.title))
        self._tier.show_value(hero.tier, hero.tier_rules.name)
        self._leadership.show_marks("Leadership", hero.leadership, MOST_DOTS)
        above = hero.tier_rules.above
        self.rise.setEnabled(above is not None)
        set_tooltip(self.rise, f"Rise to {TIERS[above].name}." if above else "There is no higher tier.")
