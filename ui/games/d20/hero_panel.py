"""The hero: what of them the followers' rules need."""

from app.core import edits
from app.core.action import Action
from app.core.text.words import capitalised
from app.games.d20.build import hero
from app.games.d20.state import Roster
from app.games.d20.tables import TOP_LEVEL
from ui.games.d20 import options
from ui.games.d20.hero_points import hero_points_stepper
from ui.roster.build.house_rules import HouseRuleSwitches
from ui.roster.controller import RosterController
from ui.roster.field_binding import FieldBinding
from ui.roster.homebrew.add_your_own import with_own
from ui.roster.view import View
from ui.widgets.buttons import Button, Chip
from ui.widgets.choices import pills
from ui.widgets.fields import LineEdit, NumberEdit
from ui.widgets.flow import Flow
from ui.widgets.layout import STRETCH, Box, Repeater, column, row, titled
from ui.widgets.lazy_widget import LazyWidget
from ui.widgets.picker import Picker
from ui.widgets.stepper import Stepper
from ui.widgets.text import ElidedLabel, Label, set_tooltip


class HeroEditor(View[Roster]):
    def __init__(self, controller: RosterController[Roster]) -> None:
        super().__init__(controller)
        self.name = LineEdit("Hero’s name", "Who leads them?", 220)
        languages = LineEdit("Hero’s languages", "Common, …", 220)
        set_tooltip(self.name, "A quick group takes orders from a hero once the hero has a name.")
        self._attack = NumberEdit("Hero’s base attack")
        set_tooltip(self._attack, "Some talents need it. Leave it empty to follow the first class.")
        self._name = FieldBinding(controller, self.name, edits.rename_leader)
        self._languages = FieldBinding(controller, languages, hero.set_hero_languages)
        self._base_attack = FieldBinding(controller, self._attack, self._typed_attack)
        self._classes = pills()
        self._points = hero_points_stepper(controller)
        controller.wire(with_own(controller, self._classes, "classes"), hero.set_first_class)
        fields = Flow(
            titled("Name", self.name),
            titled("First class", self._classes),
            titled("Languages", languages),
            titled("Base attack", self._attack),
            titled("Hero Points", self._points),
            gap=18,
            down=10,
        )
        self.setLayout(
            column(Box(role="rule"), fields, titled("House rules", HouseRuleSwitches(controller)), gap=10)
        )

    def _typed_attack(self, typed: str) -> Action[Roster]:
        return hero.set_base_attack(self._attack.number)

    def refresh(self) -> None:
        leader = self.controller.roster.leader
        self._name.show_value(leader.name)
        self._languages.show_value(", ".join(leader.languages))
        self._base_attack.show_value("" if leader.base_attack is None else str(leader.base_attack))
        self._attack.setPlaceholderText(f"+{self.controller.roster.hero_attack}")
        self._classes.offer(options.classes(self.controller.roster), leader.first_class)
        self._points.show_value(leader.hero_points)


class HeroPanel(View[Roster]):
    def __init__(self, controller: RosterController[Roster]) -> None:
        super().__init__(controller, "panel")
        self._name = ElidedLabel(role="name")
        self._level = Stepper("level", 1, TOP_LEVEL)
        self._level.stepped.connect(lambda level: controller.do(hero.set_level(level)))
        self._level.pointed.connect(lambda level: controller.preview(level and hero.set_level(level)))
        self._editor = LazyWidget(lambda: HeroEditor(controller))
        self._edit = Button("", lambda: self.edit(not self._editor.shown))
        self.talent_picker = Picker("Talent", lambda: options.talents(controller.roster), "plus")
        controller.wire(with_own(controller, self.talent_picker, "talents"), hero.take_talent)
        chips = Flow(gap=6)
        self._talents: Repeater[str, Chip] = Repeater(
            chips, lambda key: Chip(removed=lambda: controller.do(hero.drop_talent(key)))
        )
        talents = row(column(self.talent_picker, STRETCH, gap=0), chips, gap=6, grow=chips)
        self._level_label = Label(role="muted")
        top = row(self._name, self._level_label, self._level, STRETCH, self._edit)
        self.setLayout(column(top, talents, self._editor, margin=(14, 10)))
        self.edit(not (controller.roster.followers or controller.roster.leader.name))

    def edit(self, unfolded: bool) -> None:
        self._editor.show(unfolded)
        self._edit.show_text("Done" if unfolded else "Edit hero")

    def refresh(self) -> None:
        roster = self.controller.roster
        leader = roster.leader
        talents = roster.catalogue.talents
        self._name.setText("No hero" if roster.is_leaderless else capitalised(leader.title))
        self._level_label.setText(
            "each acts for itself, at level" if roster.is_leaderless else "heroic level"
        )
        self._level.show_value(leader.level)
        for key, chip in self._talents.show(dict.fromkeys(leader.talents)).items():
            times = leader.talents.count(key)
            chip.show_text(talents[key].name + (f" ×{times}" if times > 1 else ""), talents[key].text)
