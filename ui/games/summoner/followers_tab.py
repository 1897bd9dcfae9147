"""The tab for retainers, companions, artisans and sages."""

from collections.abc import Iterator
from functools import partial
from typing import Literal

from app.core.action import find
from app.core.text.words import counted
from app.games.summoner.build import choosing, followers, partners, picks
from app.games.summoner.build.followers import PartnerKind
from app.games.summoner.build.holders import creature_holder, hero_stats
from app.games.summoner.build.problems import is_minion_specialist, portfolio_keywords
from app.games.summoner.catalogue import Retainer
from app.games.summoner.state import Follower, Roster
from ui.games.summoner import partner_choices
from ui.games.summoner.choosers import Chooser
from ui.roster.controller import RosterController
from ui.roster.field_binding import FieldBinding
from ui.roster.homebrew.add_your_own import with_own
from ui.roster.view import View
from ui.widgets.buttons import Button, CheckBox
from ui.widgets.choices import Option, pills
from ui.widgets.fields import LineEdit
from ui.widgets.flow import Flow
from ui.widgets.layout import Box, Repeater, column, row, titled
from ui.widgets.owner_names import name_with_owner
from ui.widgets.picker import Picker
from ui.widgets.showing import show_if
from ui.widgets.stepper import Stepper
from ui.widgets.text import ElidedLabel, Label


def partner_options(roster: Roster, kind: PartnerKind) -> Iterator[Option]:
    for key, each in getattr(roster.catalogue, kind).items():
        about = (
            f"Level {each.starting_level} {each.role}".strip()
            if isinstance(each, Retainer)
            else f"Size {each.size}"
        )
        abilities = (
            ability.name
            for ability in (each.signature if kind == "retainers" else None, *each.abilities)
            if ability
        )
        yield Option(key, each.name, f"{about}, speed {each.speed}. {', '.join(abilities)}")


class PartnerPanel(Box):
    def __init__(self, controller: RosterController[Roster], who: str) -> None:
        self._name = ElidedLabel(role="name")
        self._in_the_field = CheckBox(
            "In the field", lambda is_in: controller.do(followers.set_away(who, not is_in))
        )
        self._choosers = [
            Chooser(controller, each)
            for each in partner_choices.choices(find(controller.roster.followers, who))
        ]
        for chooser in self._choosers:
            controller.wire(chooser.options, chooser.choice.action)
        head = row(self._name, self._in_the_field, grow=self._name)
        super().__init__(column(head, *self._choosers, gap=10, margin=(12, 9)), "well")

    def show_follower(self, roster: Roster, follower: Follower) -> None:
        self._name.setText(f"{follower.title}, level {partners.level_of(roster, follower)}")
        self._in_the_field.setChecked(not follower.away)
        for chooser in self._choosers:
            chooser.show_roster(roster)


class SpecialistPanel(Box):
    def __init__(self, controller: RosterController[Roster], who: str, kind: str, artisan: bool) -> None:
        self._controller = controller
        self._name = ElidedLabel(role="name")
        self._keywords = pills()
        self._knack = pills()
        controller.wire(self._keywords, lambda word: choosing.train(who, "keyword", word))
        controller.wire(self._knack, lambda key: choosing.train(who, "knack", key))

        def field(key: Literal["skills", "languages"], title: str) -> tuple[FieldBinding, Box]:
            line = LineEdit(f"{kind}’s {key}", "Separate them with commas")
            return FieldBinding(controller, line, lambda typed: choosing.train(who, key, typed)), titled(
                title, line
            )

        self._skills, skills = field("skills", f"Four {'crafting' if artisan else 'lore'} skills")
        self._languages, languages = field("languages", "Two languages besides Caelian")
        self._keyword_box = titled("Keyword", self._keywords)
        picked = [self._keyword_box, *([titled("+1 in", self._knack)] if artisan else [])]
        super().__init__(column(self._name, Flow(*picked, gap=18), skills, languages, margin=(12, 9)), "well")

    def show_follower(self, follower: Follower) -> None:
        self._name.setText(follower.title)
        self._keywords.offer(
            (Option(word, word) for word in portfolio_keywords(self._controller.roster)), follower.keyword
        )
        show_if(self._keyword_box, is_minion_specialist(self._controller.roster, follower))
        self._knack.offer((Option(key, key.capitalize()) for key in ("might", "agility")), follower.knack)
        self._skills.show_value(", ".join(follower.skills))
        self._languages.show_value(", ".join(follower.languages))
        name_with_owner(follower.title, self._keywords, self._knack)


class FollowersTab(View[Roster]):
    """Of the retainers and companions it shows the selected one, or else the first."""

    def __init__(self, controller: RosterController[Roster]) -> None:
        super().__init__(controller)
        partner = column()
        specialists = column()
        self._partner: Repeater[tuple[str, str], PartnerPanel] = Repeater(
            partner, lambda key: PartnerPanel(controller, key[0])
        )
        self._specialists: Repeater[tuple[str, str, bool], SpecialistPanel] = Repeater(
            specialists, lambda key: SpecialistPanel(controller, *key)
        )
        self._renown = Stepper("Renown", 0, 9_999, "strong")
        self._renown.stepped.connect(lambda renown: controller.do(followers.set_renown(renown)))
        self._limit = ElidedLabel(role="muted")
        self._companions = self._picker("Take a companion", "companions")
        buttons = (
            Button(
                f"Recruit {'an' if each.name[0] in 'AEIOU' else 'a'} {each.name.lower()}",
                partial(self._hire, key),
                icon="user-plus",
            )
            for key, each in picks.specialists().items()
        )
        recruit = Flow(self._companions, self._picker("Recruit a retainer", "retainers"), *buttons, gap=6)
        renown = row(Label("Renown", "muted"), self._renown, self._limit, grow=self._limit)
        self.setLayout(column(renown, recruit, partner, specialists, gap=10))

    def _hire(self, key: str) -> None:
        self.controller.do(choosing.add_minion(key))

    def _picker(self, name: str, kind: PartnerKind) -> Picker:
        picker = Picker(name, lambda: partner_options(self.controller.roster, kind), "user-plus")
        self.controller.wire(with_own(self.controller, picker, kind), partial(followers.recruit, kind))
        return picker

    def refresh(self) -> None:
        roster = self.controller.roster
        most = hero_stats(roster, in_play=False)["follower_max"].value
        self._renown.show_value(roster.leader.renown)
        self._limit.setText(
            f"You can have {counted(most, 'artisan or sage', 'artisans or sages')}."
            if most
            else "Each 3 attracts an artisan or a sage."
        )
        show_if(self._companions, roster.leader.is_beastheart)
        shown = sorted(partners.partners(roster), key=lambda each: each.id != self.controller.selected)[:1]
        for panel in self._partner.show((each.id, each.entry[0]) for each in shown).values():
            panel.show_follower(roster, shown[0])
        held = {
            (
                each.id,
                roster.creature(each).name,
                creature_holder(roster, each, False).follows("picks-knack"),
            ): each
            for each in picks.hired_specialists(roster)
        }
        for key, specialist in self._specialists.show(held).items():
            specialist.show_follower(held[key])
