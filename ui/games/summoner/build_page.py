import math
from collections.abc import Iterator

from PySide6.QtGui import QResizeEvent

from app.core import edits
from app.core.action import Change, action
from app.core.roster import LEADER
from app.core.sheet import Problem
from app.core.text.words import capitalised
from app.games.summoner.build import choosing, followers, picks, quick_build
from app.games.summoner.paper.stat_block import subtitle
from app.games.summoner.play import turns
from app.games.summoner.state import Roster
from app.games.summoner.tables import CLASSES, KIND_LEVELS, MINION_LEVELS, MINION_PICKS, TOP_LEVEL, tier_name
from ui.games.summoner import choosers
from ui.games.summoner.followers_tab import FollowersTab, partner_options
from ui.games.summoner.level_up import LevelUpDialog
from ui.games.summoner.tabs import ChoiceTab, NumbersTab, PortfolioTab, hero_tab, summoner_tab
from ui.roster.build.follower_cards import FollowerCards
from ui.roster.build.follower_menu import FollowerMenu
from ui.roster.build.frame import follower_line
from ui.roster.build.notes_tab import NotesTab
from ui.roster.build.problems import ProblemList
from ui.roster.controller import RosterController
from ui.roster.effects.effect_bar import EffectBar
from ui.roster.field_binding import FieldBinding
from ui.roster.homebrew.add_your_own import with_own
from ui.roster.page import Page
from ui.roster.view import View
from ui.theme.text_size import scaled
from ui.widgets.buttons import Button
from ui.widgets.choices import Option
from ui.widgets.fields import LineEdit, NumberEdit
from ui.widgets.layout import STRETCH, Box, column, panel, row
from ui.widgets.picker import Picker
from ui.widgets.stepper import Stepper
from ui.widgets.tabs import Tabs
from ui.widgets.text import ElidedLabel, Label, set_tooltip

USUAL_CARD_WIDTH = 145
CARD_GAP = 6


def progress(roster: Roster) -> str:
    level = roster.leader.level
    if turns.earned_level(roster) > level:
        return f"earns level {level + 1}"
    needed = turns.xp_for_next_level(roster)
    return f"of {needed} for level {level + 1}" if needed else ""


def _every_minion(roster: Roster) -> Iterator[Option]:
    for key, each in roster.catalogue.minions.items():
        if each.tier or key in roster.homebrew.minions:
            why_not = picks.why_not_minion(roster, each)
            yield Option(
                key,
                each.name,
                f"{tier_name(each.tier) if each.tier else each.kind} {each.role}".capitalize(),
                why_not,
                each.circle or "Any circle",
            )


def _recruits(roster: Roster) -> Iterator[Option]:
    return _every_minion(roster) if roster.leader.is_summoner else partner_options(roster, "retainers")


@action
def _recruit(roster: Roster, key: str) -> Change[Roster]:
    is_minion = key in roster.catalogue.minions and (
        roster.leader.is_summoner or key not in roster.catalogue.retainers
    )
    return (choosing.add_minion(key) if is_minion else followers.recruit("retainers", key))(roster)


class HeroPanel(View[Roster]):
    def __init__(self, controller: RosterController[Roster]) -> None:
        super().__init__(controller, "panel")
        name = LineEdit("Hero’s name", "Name the hero")
        xp = NumberEdit("XP", width=52)
        name.setObjectName("title")
        self._name = FieldBinding(controller, name, edits.rename_leader)
        self._xp = FieldBinding(controller, xp, lambda _: turns.set_resource("xp", xp.number or 0))
        self._level = Stepper("level", 1, TOP_LEVEL)
        self._victories = Stepper("Victories", 0, 9_999, "strong")
        self._victories.stepped.connect(lambda victories: controller.do(turns.set_victories(victories)))
        self._progress = ElidedLabel(role="muted")
        self._level.stepped.connect(lambda level: controller.do(choosing.set_level(level)))
        self._level.pointed.connect(lambda level: controller.preview(level and choosing.set_level(level)))
        self._quick = Button("Quick build", lambda: controller.do(quick_build.quick_build()))
        set_tooltip(self._quick, "Make every choice that is still open. Each can be changed after.")
        self._class = Picker("Class", lambda: (Option(key, key.capitalize()) for key in CLASSES))
        controller.wire(self._class, followers.set_class)
        top = row(name, self._class, Label("Level", "muted"), self._level, grow=name)
        below = row(
            Label("Victories", "muted"),
            self._victories,
            Label("XP", "muted"),
            xp,
            self._progress,
            self._quick,
            grow=self._progress,
        )
        self.setLayout(column(top, below, gap=6, margin=(14, 9)))

    def refresh(self) -> None:
        roster = self.controller.roster
        hero = self.controller.roster.leader
        self._name.show_value(hero.name)
        self._xp.show_value(str(hero.experience))
        self._class.show_value(hero.hero_class, capitalised(hero.hero_class))
        self._level.show_value(hero.level)
        self._victories.show_value(hero.victories)
        self._progress.setText(progress(roster))
        self._quick.setEnabled(
            any(
                each.kind == "todo" and quick_build.mends(roster, each)
                for each in self.controller.sheet().problems
            )
        )


class PortfolioCards(FollowerCards):
    """It keeps room for all that the level allows, so that picking a minion does not move the page."""

    def __init__(self, controller: RosterController[Roster]) -> None:
        super().__init__(controller, names_only=True)

    def keep_room(self) -> None:
        hero = self._controller.roster.leader
        level = hero.level if hero.is_summoner else 0
        minions = sum(count for tier, count in MINION_PICKS.items() if MINION_LEVELS[tier] <= level)
        others = 1 + sum(KIND_LEVELS[kind] <= level for kind in ("fixture", "champion"))
        lines = math.ceil((minions + others) / max(1, self.width() // scaled(USUAL_CARD_WIDTH)))
        if card := next(iter(self.buttons.widgets.values()), None):
            self.setMinimumHeight(lines * (card.sizeHint().height() + CARD_GAP) - CARD_GAP)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.keep_room()


class BuildPage(Page[Roster]):
    def __init__(self, controller: RosterController[Roster]) -> None:
        super().__init__(controller)
        self._problems = ProblemList(controller, self._mend)
        self._effects = EffectBar(controller, in_play=False)
        self._blocks = PortfolioCards(controller)
        self._blocks.chosen.connect(controller.select)
        self._more = FollowerMenu(controller)
        recruit = Picker("Recruit", lambda: _recruits(controller.roster), "user-plus")
        set_tooltip(recruit, "Add a retainer or, for a summoner, a minion of any circle.")
        is_summoner = controller.roster.leader.is_summoner
        controller.wire(with_own(controller, recruit, "minions" if is_summoner else "retainers"), _recruit)
        self._level_up = Button("Level up…", lambda: LevelUpDialog(controller, self).open())
        self._tabs = Tabs(
            {
                "portfolio": ("Portfolio", lambda: PortfolioTab(controller)),
                "summoner": ("Summoner", lambda: summoner_tab(controller)),
                "hero": ("Hero", lambda: hero_tab(controller)),
                "abilities": (
                    "Heroic abilities",
                    lambda: ChoiceTab(controller, *choosers.ABILITIES, choosers.OWN_ABILITIES),
                ),
                "followers": ("Followers", lambda: FollowersTab(controller)),
                "numbers": ("Numbers", lambda: NumbersTab(controller)),
                "story": ("Name and notes", lambda: NotesTab(controller)),
            }
        )
        if not controller.roster.leader.is_summoner:
            self._tabs.show_page("followers")
        self.main.addWidget(HeroPanel(controller))
        self._problems.dock_in(self)
        cards = Box(row(self._blocks, column(self._more, STRETCH), grow=self._blocks))
        self.main.addLayout(follower_line(cards, recruit, self._level_up))
        self.main.addWidget(panel(self._effects, self._tabs))

    def _mend(self, problem: Problem) -> None:
        self.controller.select(problem.follower or self.controller.selected)
        self._tabs.show_page(problem.place)

    def refresh(self) -> None:
        super().refresh()
        controller = self.controller
        roster = controller.roster
        owners = controller.sheet().by_owner
        self._problems.show_for("", *owners)
        hero = Option(LEADER, capitalised(roster.leader.title), controller.game.leader_line(roster))
        others = (
            Option(each.id, each.title, subtitle(each, roster.creature(each)))
            for each in roster.followers
            if each.id in owners
        )
        self._blocks.offer((hero, *others), controller.selected)
        self._blocks.keep_room()
        self._effects.show_for(("", controller.selected))
        self._level_up.setEnabled(controller.roster.leader.level < TOP_LEVEL)
        is_summoner = controller.roster.leader.is_summoner
        for key, is_offered in (
            ("hero", not is_summoner),
            ("summoner", is_summoner),
            ("portfolio", is_summoner),
        ):
            self._tabs.offer(key, is_offered)
