"""The Wild's Build page: a card for each creature, and the tabs of the selected one."""

from collections.abc import Callable, Iterator

from PySide6.QtWidgets import QWidget

from app.core import edits
from app.core.record import new_id
from app.core.roster import LEADER
from app.core.sheet import Problem
from app.games.wild.build import building, tokens
from app.games.wild.build.stats import strength
from app.games.wild.state import Creature, Hero, Roster
from ui.games.wild.basics_tabs import CompanionBasicsTab, HeroBasicsTab, SummonBasicsTab
from ui.games.wild.item_dialogs import PoolSizesDialog
from ui.games.wild.item_tabs import GearTab, LedgerTab, PowersTab
from ui.games.wild.recruit import RecruitDialog
from ui.games.wild.roll_panel import WildRollPanel
from ui.games.wild.stat_labels import DEFENSE_LABELS, SUMMON_LABELS
from ui.games.wild.token_dialogs import SpendDialog
from ui.games.wild.traits_tab import TraitsTab
from ui.roster.build.follower_cards import FollowerCards
from ui.roster.build.follower_menu import FollowerMenu
from ui.roster.build.notes_tab import NotesTab
from ui.roster.build.problems import ProblemList, problem_count
from ui.roster.controller import RosterController
from ui.roster.effects.effect_bar import EffectBar
from ui.roster.field_binding import FieldBinding
from ui.roster.homebrew.add_your_own import with_own
from ui.roster.numbers import InLine, Numbers, Tile, own_labels
from ui.roster.page import Page
from ui.widgets.buttons import Button
from ui.widgets.choices import Option
from ui.widgets.fields import LineEdit
from ui.widgets.flow import Flow
from ui.widgets.layout import STRETCH, panel, row, titled
from ui.widgets.lazy_widget import LazyWidget
from ui.widgets.picker import Picker
from ui.widgets.showing import show_if
from ui.widgets.tabs import Tabs
from ui.widgets.text import Caption, set_tooltip

TabList = dict[str, tuple[str, Callable[[], QWidget]]]
CREATURE_LABELS = own_labels("health", "magic", "stamina") | DEFENSE_LABELS


def role_of(creature: Creature) -> str:
    return "hero" if isinstance(creature, Hero) else "summon" if creature.summon else "companion"


class BuildPage(Page[Roster]):
    def __init__(self, controller: RosterController[Roster]) -> None:
        super().__init__(controller)
        self._rolls = self.add_roll_panel(WildRollPanel)
        self._party = FollowerCards(controller)
        self._party.chosen.connect(controller.select)
        self._tiles = Numbers(controller, Tile, Flow(gap=4, cell=90))
        self._effects = EffectBar(controller, in_play=False)
        self._minor_stats = Numbers(controller, InLine, Flow(gap=6))
        self._problems = ProblemList(controller, self._go_to_problem)
        recruit = Button("Recruit", self._recruit, icon="user-plus")
        summon = Picker("Bound summon", self._variants, "plus")
        with_own(controller, summon, "summons").chosen.connect(self._add_summon)
        self._spend = Button(
            "Spend tokens…", lambda: SpendDialog(controller, self, controller.selected).open(), "primary"
        )
        self._sizes = sizes = Button("Set pool sizes…", lambda: PoolSizesDialog(controller, self).open())
        set_tooltip(sizes, "The hero’s three pool sizes are enough to start playing.")
        self._tabs = self._make_tabs()
        self._hero_name = self._ask_for_name()
        self.main.addLayout(row(Caption("Party"), STRETCH, recruit, self._spend, summon, sizes, gap=6))
        self.main.addWidget(self._party)
        self._problems.dock_in(self)
        self.main.addWidget(panel(self._tiles, self._minor_stats, *self._tabs.values(), self._effects, gap=6))

    def _ask_for_name(self) -> FieldBinding | None:
        """Only of a nameless hero. The field then stays, so that nothing moves once it is filled."""
        roster = self.controller.roster
        if roster.quick or roster.leader.name.strip():
            return None
        field = LineEdit("Hero’s name", "What is your hero called?", 280)
        self.main.addWidget(titled("Hero’s name", row(field, STRETCH)))
        return FieldBinding(self.controller, field, lambda typed: edits.rename(LEADER, typed))

    def _make_tabs(self) -> dict[str, LazyWidget[Tabs]]:
        """One set for each role, so that a tab in view always suits who is selected."""
        controller = self.controller
        traits: TabList = {"traits": ("Traits", lambda: TraitsTab(controller))}
        notes: TabList = {"notes": ("Name and notes", lambda: NotesTab(controller))}
        item_tabs: TabList = {
            "powers": ("Spells and techniques", lambda: PowersTab(controller)),
            "gear": ("Gear", lambda: GearTab(controller)),
            "tokens": ("Tokens", lambda: LedgerTab(controller)),
        }
        hero: TabList = {"basics": ("Feats and basics", lambda: HeroBasicsTab(controller))}
        companion: TabList = {"basics": ("Basics", lambda: CompanionBasicsTab(controller))}
        summon: TabList = {"summon": ("Summoning", lambda: SummonBasicsTab(controller))}
        abilities: TabList = {"powers": ("Abilities", lambda: PowersTab(controller))}
        return {
            "hero": LazyWidget(
                lambda: Tabs({**traits, **hero, **item_tabs, **notes}, FollowerMenu(controller, "hero"))
            ),
            "companion": LazyWidget(
                lambda: Tabs(
                    {**traits, **companion, **item_tabs, **abilities, **notes}, FollowerMenu(controller)
                )
            ),
            "summon": LazyWidget(lambda: Tabs({**summon, **notes}, FollowerMenu(controller))),
        }

    def _variants(self) -> Iterator[Option]:
        for key, variant in self.controller.roster.catalogue.summons.items():
            yield Option(key, variant.name, variant.text)

    def _add_summon(self, variant: str) -> None:
        summon_id = new_id()
        if self.controller.do(building.add_summon(variant, summon_id)):
            self.controller.select(summon_id)

    def _recruit(self) -> None:
        RecruitDialog(self.controller, self, self._rolls().set_up_recruiting).open()

    def _go_to_problem(self, problem: Problem) -> None:
        self._tabs[role_of(self.controller.roster.creature(self.controller.selected))]().show_page(
            problem.place
        )

    def _card(self, creature: Creature) -> Option:
        roster = self.controller.roster
        role = role_of(creature).capitalize()
        fact = tokens.tokens_text(tokens.balance(creature))
        if not isinstance(creature, Hero):
            role = role if creature.summon else f"Rank {creature.rank}"
            role = "Dead" if creature.vitals.state == "dead" else "Stabled" if creature.stabled else role
            fact = f"{strength(roster, creature, in_play=False)} Magic" if creature.summon else fact
        return Option(
            creature.id, creature.title, f"{role} · {problem_count(self.controller, creature.id) or fact}"
        )

    def refresh(self) -> None:
        roster = self.controller.roster
        who = self.controller.selected
        role = role_of(roster.creature(who))
        # Hidden first, or a tab would refresh for someone whom it does not suit.
        for key, tabs in self._tabs.items():
            if key != role:
                tabs.show(False)
        self._tabs[role].show(True)
        super().refresh()
        if self._hero_name:
            self._hero_name.show_value(roster.leader.name)
        self._party.offer(map(self._card, roster.in_list_order), who)
        self._tiles.show_for(who, SUMMON_LABELS if role == "summon" else CREATURE_LABELS)
        self._minor_stats.show_for(who, {} if role == "summon" else own_labels("initiative", "speed"))
        self._effects.show_for((who,) if who == LEADER else ("", who))
        self._problems.show_for(who)
        show_if(self._sizes, roster.hero_plays)
        self._spend.setEnabled(role != "summon")
