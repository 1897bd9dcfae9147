from PySide6.QtWidgets import QWidget

from app.core.action import Action, Change
from app.core.text.words import capitalised
from app.games.d20.build import hero
from app.games.d20.build.attacks import attacks
from app.games.d20.build.follower_build import build
from app.games.d20.build.stats import derive
from app.games.d20.state import Follower, Roster
from app.games.d20.tables import TOP_LEVEL, stat_key
from ui.games.d20 import options
from ui.roster.action_dialog import ActionDialog
from ui.roster.controller import RosterController
from ui.roster.homebrew.add_your_own import with_own
from ui.widgets.before_and_after import BeforeAndAfter, Comparison, stat_change
from ui.widgets.choices import Option
from ui.widgets.layout import STRETCH, row, titled
from ui.widgets.picker import Picker
from ui.widgets.stepper import Stepper

ALWAYS = ("hit_points", "reflex", "fortitude", "will", "threshold", "base_attack", "grapple")


def _compared(before: Roster, after: Roster, follower: Follower) -> Comparison:
    was = build(before, follower)
    now = build(after, follower)
    old = derive(was)
    new = derive(now)
    skills = sorted(stat_key(key) for key in {"perception", *now.trained})
    fighting = [key for each in attacks(now) for key in (each.to_hit, each.damage)]
    changed = (key for key in fighting + skills if key in old and old[key].value != new[key].value)
    shifts = [stat_change(old[key], new[key]) for key in dict.fromkeys((*ALWAYS, *changed))]
    gained = [grant.feat.name for grant in now.feats if not was.has(grant.id)]
    return Comparison(follower.title, shifts, f"Gains {', '.join(gained)}" if gained else "")


class LevelUpDialog(ActionDialog[Roster]):
    def __init__(self, controller: RosterController[Roster], parent: QWidget) -> None:
        leader = controller.roster.leader
        who = "The group" if controller.roster.is_leaderless else capitalised(leader.title)
        super().__init__(controller, parent, f"{who} levels up", "Level up", 720)
        self._level = Stepper("new level", leader.level + 1, TOP_LEVEL)
        self._level.show_value(leader.level + 1)
        self._level.stepped.connect(self._set_level)
        self._talent = with_own(controller, Picker("New talent", self._talent_options), "talents")
        self._talent.show_value("", "None")
        self._talent.chosen.connect(self._take)
        self._followers = BeforeAndAfter()
        self.body.addLayout(
            row(titled("To level", self._level), titled("New follower talent", self._talent), STRETCH, gap=24)
        )
        self.body.addWidget(self._followers)

    def _talent_options(self) -> list[Option]:
        raised = self.controller.session.preview(hero.set_level(self._level.value)).roster
        return [Option("", "None"), *options.talents(raised)]

    def _set_level(self, level: int) -> None:
        self._level.show_value(level)
        self.refresh()

    def _take(self, key: str) -> None:
        self._talent.show_value(key, self.controller.roster.catalogue.talents[key].name if key else "None")
        self.refresh()

    def action(self) -> Action[Roster]:
        return hero.set_level(self._level.value, self._talent.current or "")

    def outcome(self, change: Change[Roster]) -> str:
        before = self.controller.roster
        after = change.roster
        self._followers.compare({each.id: _compared(before, after, each) for each in after.serving})
        new = [each.text for each in self.new_problems(change)]
        hurt = any(each.vitals.wounds for each in after.serving)
        return " ".join([*new, *(["Wounds stay as they are."] if hurt else [])])
