"""The tab where the 24 traits are set directly, at no cost in tokens."""

from PySide6.QtCore import Qt

from app.core.action import Action
from app.core.roster import LEADER
from app.games.wild.build import building
from app.games.wild.build.problems import trait_cap, trait_tokens
from app.games.wild.build.stats import score
from app.games.wild.state import Hero, Roster
from app.games.wild.tables import CREATION_TRAIT_TOKENS, HIGHEST_TRAIT, TRAITS, VIRTUES, TraitId, trait_key
from ui.roster.controller import RosterController
from ui.roster.view import View
from ui.widgets.buttons import CheckBox
from ui.widgets.flow import Flow
from ui.widgets.layout import Box, column, row
from ui.widgets.showing import show_if
from ui.widgets.stepper import QuietStepper
from ui.widgets.text import Caption, Label
from ui.widgets.text_button import TextButton, TextLine


class TraitRow:
    """Pressing the name explains the score."""

    def __init__(self, controller: RosterController[Roster], trait: TraitId) -> None:
        self._controller = controller
        self._trait = trait
        self._name = TextButton("number", (5, 2))
        self._name.setFocusPolicy(Qt.FocusPolicy.ClickFocus)  # so that Tab goes from score to score
        self._name.clicked.connect(lambda: controller.explain(trait_key(trait)))
        self._score = QuietStepper(trait.capitalize(), 0, HIGHEST_TRAIT, "strong")
        self._score.stepped.connect(lambda value: controller.do(self._setting(value)))
        self._score.pointed.connect(
            lambda value: controller.preview(None if value is None else self._setting(value))
        )
        self.layout = row(self._name, self._score, gap=2, margin=(5, 1), grow=self._name)

    def _setting(self, value: int) -> Action[Roster]:
        return building.set_trait(self._controller.selected, self._trait, value)

    def refresh(self) -> None:
        controller = self._controller
        name = self._trait.capitalize()
        bought = score(controller.roster.creature(controller.selected), self._trait)
        stat = controller.sheet().stats[controller.selected][trait_key(self._trait)]
        now = [(f"now {stat.text}", "good" if stat.value > bought else "bad")] if stat.value != bought else []
        self._name.write(TextLine(((name, "plain"), *now), gap=6))
        self._name.setAccessibleName(f"{name} trait {stat.text}")
        self._score.show_value(bought)


class TraitsTab(View[Roster]):
    def __init__(self, controller: RosterController[Roster]) -> None:
        super().__init__(controller)
        self._rows = {trait: TraitRow(controller, trait) for trait in TRAITS}
        virtues = []
        for virtue, traits in VIRTUES.items():
            rows = (self._rows[trait].layout for trait in traits)
            virtues.append(
                Box(column(row(Caption(virtue), margin=(10, 3)), *rows, gap=1, margin=(2, 5)), "well")
            )
        self._budget = Label(role="small", wrap=True)
        self._creating = CheckBox(
            "Check a new hero’s budget", lambda on: controller.do(building.set_switch(LEADER, "creating", on))
        )
        foot = row(self._budget, self._creating, grow=self._budget)
        self.setLayout(column(Flow(*virtues, cell=180), foot))

    def refresh(self) -> None:
        creature = self.controller.roster.creature(self.controller.selected)
        for line in self._rows.values():
            line.refresh()
        show_if(self._creating, isinstance(creature, Hero))
        self._creating.setChecked(self.controller.roster.leader.creating)
        free = "Type a score, then Tab for the next. It costs nothing here: “Spend tokens…” pays for a raise."
        if not isinstance(creature, Hero):
            self._budget.setText(f"At rank {creature.rank}, traits stop at {trait_cap(creature)}. {free}")
        elif creature.creating:
            self._budget.setText(
                f"{trait_tokens(creature)} of {CREATION_TRAIT_TOKENS} tokens are spent on traits."
            )
        else:
            self._budget.setText(f"These are worth {trait_tokens(creature)} tokens. {free}")
