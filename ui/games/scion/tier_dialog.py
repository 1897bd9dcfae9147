"""The dialog that raises the hero's tier, and compares each follower before and after."""

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from app.core.action import Action, Change
from app.core.text.words import capitalised
from app.games.scion.build import levelling
from app.games.scion.build.follower_build import Build, build_of
from app.games.scion.state import Roster
from app.games.scion.tables import MOST_LEGEND, TIERS
from ui.roster.action_dialog import ActionDialog
from ui.roster.controller import RosterController
from ui.widgets.before_and_after import BeforeAndAfter, Comparison, StatChange, stat_change
from ui.widgets.flow import Flow
from ui.widgets.layout import STRETCH, Box, column, row, titled
from ui.widgets.stepper import Stepper
from ui.widgets.text import Label

ALWAYS = ("tag_slots", "health", "target_number")
PERKS = {
    "Perks of Power": "More tag slots: half the rating, rounded up.",
    "Resilience": "Two more Health boxes.",
    "Divine Draw": "One size larger, or the size tag’s slot back.",
}


def _compared(was: Build, now: Build) -> Comparison:
    old = replace(was, in_play=False).stats
    new = replace(now, in_play=False).stats
    keys = dict.fromkeys((*ALWAYS, *(key for key in new if old[key].value != new[key].value)))
    shifts = [
        *(stat_change(old[key], new[key]) for key in keys),
        StatChange("Head count", was.head_count, now.head_count),
    ]
    note = f"{levelling.divine_draw(now)} {levelling.tags_moved(was, now)}"
    return Comparison(now.follower.title, shifts, note.strip())


class TierDialog(ActionDialog[Roster]):
    def __init__(self, controller: RosterController[Roster], parent: QWidget) -> None:
        hero = controller.roster.leader
        self._tier = hero.tier_rules.above or hero.tier
        tier = TIERS[self._tier]
        super().__init__(controller, parent, f"{capitalised(hero.title)} rises to {tier.name}", "Rise", 680)
        self._legend = Stepper(f"new {tier.legend_name}", 0, MOST_LEGEND)
        self._legend.show_value(levelling.usual_legend(hero, self._tier))
        self._legend.stepped.connect(self._set_legend)
        self.body.addWidget(titled(tier.legend_name, row(self._legend, STRETCH)))
        if levelling.gains_perks(hero, self._tier):
            perks = (
                Box(column(Label(name, "strong"), Label(text, "small", wrap=True), STRETCH, gap=0))
                for name, text in PERKS.items()
            )
            self.body.addLayout(Flow(*perks, cell=180, gap=14))
        self._followers = BeforeAndAfter()
        self.body.addWidget(self._followers)

    def _set_legend(self, legend: int) -> None:
        self._legend.show_value(legend)
        self.refresh()

    def action(self) -> Action[Roster]:
        return levelling.set_tier(self._tier, self._legend.value)

    def outcome(self, change: Change[Roster]) -> str:
        before = self.controller.roster
        after = change.roster
        self._followers.compare(
            {
                each.id: _compared(build_of(before, each.id), build_of(after, each.id))
                for each in after.serving
            }
        )
        return ""
