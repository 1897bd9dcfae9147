"""The tab for the crew's rules, resources, agents and house rules."""

from typing import cast

from app.core.action import Action
from app.games.cohorts.build import crew
from app.games.cohorts.state import Roster
from app.games.cohorts.tables import LONGEST_TRACK, RULES_NAMES, Rules
from ui.games.cohorts.agent_list import AgentList
from ui.games.cohorts.resources import CrewResources
from ui.roster.build.house_rules import HouseRuleSwitches
from ui.roster.controller import RosterController
from ui.roster.field_binding import FieldBinding
from ui.roster.view import View
from ui.widgets.choices import Option, cards, pills
from ui.widgets.fields import NumberEdit
from ui.widgets.flow import Flow
from ui.widgets.layout import Box, column, row, titled
from ui.widgets.lazy_widget import LazyWidget
from ui.widgets.showing import show_if
from ui.widgets.stepper import Stepper
from ui.widgets.text import Caption, Label

RULES_IN_A_LINE: dict[Rules, str] = {
    "buried-secrets": "Squads of six named members, and experts. Supply, stress, xp and promotion.",
    "blades": "Gangs and experts whose quality and scale follow the crew’s Tier. No stress or members.",
}


class EliteTypes(Box):
    def __init__(self, controller: RosterController[Roster]) -> None:
        self._controller = controller
        self._types = pills()
        controller.wire(
            self._types, lambda key: crew.set_elite_type(key, key not in controller.roster.leader.elite)
        )
        super().__init__(column(Caption("Elite · +1d for every gang of the type"), self._types, gap=5))

    def refresh(self) -> None:
        roster = self._controller.roster
        options = (Option(key, f"Elite {each.name}") for key, each in roster.types.items())
        self._types.offer(options, roster.leader.elite)


class CrewTab(View[Roster]):
    def __init__(self, controller: RosterController[Roster]) -> None:
        super().__init__(controller)
        self._rules = cards(220)
        controller.wire(self._rules, lambda key: crew.choose_rules(cast(Rules, key)))
        self._choice = titled("Rules · fixed once the crew has a cohort", self._rules)
        self._number_field = NumberEdit("")
        self._number = FieldBinding(controller, self._number_field, self._typed_number)
        self._number_caption = Caption()
        number = column(self._number_caption, row(self._number_field, None), None, gap=5)
        agents = AgentList(controller)
        self._elite = LazyWidget(lambda: EliteTypes(controller))
        self._steppers = {key: self._stepper(key) for key in crew.HOUSE_NUMBERS}
        lengths = (
            Box(column(Label(crew.HOUSE_NUMBERS[key], "muted"), row(stepper, None), gap=3))
            for key, stepper in self._steppers.items()
        )
        self._lengths = Box(Flow(*lengths, gap=24, down=6))
        self.setLayout(
            column(
                self._choice,
                CrewResources(controller),
                self._elite,
                row(agents, number, gap=16, grow=agents),
                titled("House rules", HouseRuleSwitches(controller), self._lengths),
                gap=12,
            )
        )

    def _stepper(self, key: str) -> Stepper:
        controller = self.controller
        stepper = Stepper(crew.HOUSE_NUMBERS[key], 1, LONGEST_TRACK, "strong")
        stepper.stepped.connect(lambda number: controller.do(crew.set_house_number(key, number)))
        stepper.pointed.connect(
            lambda number: controller.preview(number and crew.set_house_number(key, number))
        )
        return stepper

    def _typed_number(self, typed: str) -> Action[Roster]:
        return crew.set_mission_number(self._number_field.number or 0)

    def refresh(self) -> None:
        roster = self.controller.roster
        show_if(self._choice, not roster.followers)
        self._rules.offer(
            (Option(key, name, RULES_IN_A_LINE[key]) for key, name in RULES_NAMES.items()), roster.rules
        )
        so_far = f"{roster.mission_word.capitalize()}s so far"
        self._number_caption.setText(so_far)
        self._number_field.setAccessibleName(so_far)
        if elite := self._elite.show(roster.blades):
            elite.refresh()
        self._number.show_value(str(roster.mission.number))
        show_if(self._lengths, not roster.blades)
        for key, stepper in self._steppers.items():
            stepper.show_value(getattr(roster.house_numbers, key))
