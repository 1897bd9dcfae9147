"""The tabs of basic details: one each for the hero, a companion and a summon."""

from collections.abc import Iterator

from app.core.action import Action
from app.core.catalogue import as_named_by
from app.core.roster import LEADER
from app.games.wild.build import building, companions
from app.games.wild.build.costs import SUMMONING, cost_key
from app.games.wild.build.problems import why_not_feat
from app.games.wild.build.stats import strength
from app.games.wild.state import Hero, Roster
from app.games.wild.tables import MOST_MAGIC, ORDERS, SIZES, TOP_RANK, VIRTUES, trait_key
from ui.roster.build.house_rules import HouseRuleSwitches
from ui.roster.controller import RosterController
from ui.roster.field_binding import FieldBinding
from ui.roster.form_dialog import options_from_keys
from ui.roster.homebrew.add_your_own import with_own
from ui.roster.numbers import InLine, Numbers, own_labels
from ui.roster.view import View
from ui.widgets.buttons import CheckBox, Chip
from ui.widgets.choices import Option, cards
from ui.widgets.fields import LineEdit
from ui.widgets.flow import Flow
from ui.widgets.layout import Repeater, column, titled
from ui.widgets.picker import Picker
from ui.widgets.stepper import Stepper
from ui.widgets.text import set_tooltip

TRAITS_ACROSS = [trait for line in zip(*VIRTUES.values(), strict=True) for trait in line]


class DetailsTab(View[Roster]):
    """Makes controls that each set one field of whoever is selected."""

    def setting(self, field: str, value: str | int) -> Action[Roster]:
        return building.set_detail(self.controller.selected, field, value)

    def stepper(self, field: str, least: int, most: int) -> Stepper:
        made = Stepper(building.DETAILS[field], least, most, "strong")
        made.stepped.connect(lambda value: self.controller.do(self.setting(field, value)))
        made.pointed.connect(
            lambda value: self.controller.preview(None if value is None else self.setting(field, value))
        )
        return made

    def picker(self, field: str, options: list[Option]) -> Picker:
        made = Picker(building.DETAILS[field].capitalize(), lambda: options)
        self.controller.wire(made, lambda key: self.setting(field, key))
        return made

    def switch(self, field: str, text: str, hint: str) -> CheckBox:
        made = CheckBox(
            text, lambda on: self.controller.do(building.set_switch(self.controller.selected, field, on))
        )
        set_tooltip(made, hint)
        return made


class HeroBasicsTab(DetailsTab):
    def __init__(self, controller: RosterController[Roster]) -> None:
        super().__init__(controller)
        self._size = self.picker("size", options_from_keys(SIZES))
        self._speed = self.stepper("speed", 0, 99)
        feat = Picker("Feat", self._feat_options, "plus")
        controller.wire(with_own(controller, feat, "feats"), building.take_feat)
        chips = Flow(gap=6)
        self._feats: Repeater[str, Chip] = Repeater(
            chips, lambda key: Chip(removed=lambda: controller.do(building.drop_feat(key)))
        )
        self._feats.last = [feat]
        body = Flow(titled("Size", self._size), titled("Movement", self._speed), gap=20)
        feats = titled("Feats for pools and companions", chips)
        self.setLayout(column(body, feats, titled("House rules", HouseRuleSwitches(controller)), gap=12))

    def _feat_options(self) -> Iterator[Option]:
        roster = self.controller.roster
        for key, feat in roster.catalogue.feats.items():
            yield Option(key, feat.name, feat.text, why_not_feat(roster, key))

    def refresh(self) -> None:
        hero = self.controller.roster.leader
        feats = as_named_by(hero, self.controller.roster.catalogue).feats
        self._size.show_value(hero.size, hero.size.capitalize())
        self._speed.show_value(hero.speed)
        for key, chip in self._feats.show(dict.fromkeys(hero.feats)).items():
            times = hero.feats.count(key)
            chip.show_text(f"{feats[key].name} ×{times}" if times > 1 else feats[key].name, feats[key].text)


class CompanionBasicsTab(DetailsTab):
    def __init__(self, controller: RosterController[Roster]) -> None:
        super().__init__(controller)
        kind = LineEdit("Kind of creature", "Horse, dog, hawk", 170)
        self._kind = FieldBinding(controller, kind, lambda typed: self.setting("kind", typed))
        self._rank = self.stepper("rank", 0, TOP_RANK)
        self._speed = self.stepper("speed", 0, 99)
        self._natural_defense = self.stepper("natural_defense", 0, 99)
        self._size = self.picker("size", options_from_keys(SIZES))
        self._order = self.picker("order", options_from_keys(ORDERS))
        self._mountable = self.switch("mountable", "Mountable", "It can carry a rider of its own size.")
        self._acts_mounted = self.switch(
            "acts_mounted",
            "Dragoon’s Animal",
            "A feat of 3 tokens: it can use spells and techniques while ridden.",
        )
        self._sworn = self.switch("sworn", "Sworn to the hero", "Only sworn companions grow with the hero.")
        self._stabled = CheckBox("In the stable", self._stable)
        self._weapon_rank = Numbers(controller, InLine, Flow())
        fields = Flow(
            titled("Kind", kind),
            titled("Size", self._size),
            titled("Toughness", self._order),
            titled("Rank", self._rank),
            titled("Movement", self._speed),
            titled("Natural Defense", self._natural_defense),
            gap=20,
            down=10,
        )
        ticks = Flow(self._stabled, self._sworn, self._mountable, self._acts_mounted, gap=18, down=2)
        self.setLayout(column(fields, ticks, self._weapon_rank, gap=10))

    def _stable(self, on: bool) -> None:
        who = self.controller.selected
        self.controller.do(companions.stable(who) if on else companions.bring_along(who))

    def refresh(self) -> None:
        creature = self.controller.roster.creature(self.controller.selected)
        if isinstance(creature, Hero) or creature.summon:
            return  # Qt shows this tab before the page has had its turn to hide it.
        self._kind.show_value(creature.kind, creature.id)
        self._rank.show_value(creature.rank)
        self._speed.show_value(creature.speed)
        self._natural_defense.show_value(creature.natural_defense)
        self._size.show_value(creature.size, creature.size.capitalize())
        self._order.show_value(creature.order, creature.order.capitalize())
        self._mountable.setChecked(creature.mountable)
        self._acts_mounted.setChecked(creature.acts_mounted)
        self._sworn.setChecked(creature.sworn)
        self._stabled.setChecked(creature.stabled)
        upgrades = self.controller.roster.house_rules.weapon_upgrades
        self._weapon_rank.show_for(creature.id, own_labels("weapon_rank") if upgrades else {})


class SummonBasicsTab(DetailsTab):
    def __init__(self, controller: RosterController[Roster]) -> None:
        super().__init__(controller)
        self._variants = cards(170)
        self._amount = self.stepper("amount", 1, MOST_MAGIC)
        controller.wire(
            with_own(controller, self._variants, "summons"),
            lambda key: building.set_variant(controller.selected, key),
        )
        self._limit = Numbers(controller, InLine, Flow())
        self._cost = Numbers(controller, InLine, Flow())
        self._traits = Numbers(controller, InLine, Flow(gap=24, down=0, cell=170))
        amount = titled("Magic to bind", Flow(self._amount, self._cost, self._limit, gap=14))
        self.setLayout(
            column(titled("Variant", self._variants), amount, titled("Traits", self._traits), gap=12)
        )

    def refresh(self) -> None:
        roster = self.controller.roster
        creature = roster.creature(self.controller.selected)
        if isinstance(creature, Hero) or not creature.summon:
            return
        named = as_named_by(creature, roster.catalogue).summons
        variants = (Option(key, each.name, each.text) for key, each in named.items())
        self._variants.offer(variants, creature.summon)
        self._amount.show_value(strength(roster, creature, in_play=False))
        self._cost.show_for(creature.id, {cost_key(SUMMONING, "magic"): "Costs"})
        self._limit.show_for(LEADER, {"summon_limit": "At most"})
        self._traits.show_for(creature.id, {trait_key(trait): trait.capitalize() for trait in TRAITS_ACROSS})
