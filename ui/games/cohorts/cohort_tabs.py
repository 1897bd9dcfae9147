"""The tabs of Build for the selected cohort."""

from collections.abc import Callable
from functools import partial

from app.core.action import Action
from app.games.cohorts.build import building, crew, members, promotion
from app.games.cohorts.build.stats import elite_types, type_names
from app.games.cohorts.state import Cohort, Roster
from app.games.cohorts.tables import LONGEST_TRACK, PROMOTION_XP
from ui.games.cohorts.choosers import (
    EXPERTISE_PROMPTS,
    SKILL_PROMPT,
    ActionPoints,
    EdgesAndFlaws,
    entry_option,
    type_option,
)
from ui.games.cohorts.promotion_dialogs import PromoteExpertDialog, PromoteMemberDialog
from ui.games.cohorts.recruit import RefillDialog
from ui.roster.controller import RosterController
from ui.roster.field_binding import FieldBinding
from ui.roster.homebrew.add_your_own import with_own
from ui.roster.homebrew.shortlist import Shortlist
from ui.roster.view import View
from ui.theme.text_size import scaled
from ui.widgets.buttons import Button, CheckBox
from ui.widgets.choices import Choices, Option, cards, pills
from ui.widgets.fields import LineEdit
from ui.widgets.flow import Flow
from ui.widgets.layout import STRETCH, Box, Repeater, column, row, titled
from ui.widgets.showing import show_if
from ui.widgets.stepper import Stepper
from ui.widgets.text import Label, restyle, set_tooltip
from ui.widgets.track import Track


class CohortTab(View[Roster]):
    def refresh(self) -> None:
        if isinstance(cohort := self.controller.roster.characters.get(self.controller.selected), Cohort):
            self.show_cohort(self.controller.roster, cohort)

    def show_cohort(self, roster: Roster, cohort: Cohort) -> None:
        raise NotImplementedError


def offer_promotion(button: Button, name: str, xp: int) -> None:
    button.setAccessibleName(f"Promote {name}")
    is_due = promotion.is_due(xp)
    restyle(button, role="primary" if is_due else "", unavailable=not is_due)
    set_tooltip(button, "" if is_due else f"Promotion takes {PROMOTION_XP} xp.")


def _second_type_option(roster: Roster, key: str) -> Option:
    if not key:
        return Option("", "None")
    first = type_option(roster, key)
    return Option(key, f"Also {first.title}", first.detail)


class BasicsTab(CohortTab):
    """Each kind of cohort shows the parts that it has."""

    def __init__(self, controller: RosterController[Roster]) -> None:
        super().__init__(controller)
        self._types = self._shortlist(cards(180), "types", building.set_type)
        self._second_types = self._shortlist(pills(), "types", building.set_second_type)
        self._playbooks = self._shortlist(cards(150), "playbooks", building.set_playbook)
        self._elite = CheckBox("Elite", self._set_elite)
        self._second_elite = CheckBox("", lambda on: self._set_elite(on, second=True))
        self._type = titled("Type", self._types, row(self._elite, STRETCH))
        self._second_type = titled("Second type", self._second_types, row(self._second_elite, STRETCH))
        self._playbook = titled("Playbook", self._playbooks)

        first = LineEdit("Expertise", EXPERTISE_PROMPTS[controller.roster.rules])
        skills = LineEdit("Investigative skill", SKILL_PROMPT)
        second = LineEdit("Second expertise", "None")
        self._first = FieldBinding(
            controller, first, lambda typed: building.set_expertise(controller.selected, typed)
        )
        self._second = FieldBinding(
            controller, second, lambda typed: building.set_expertise(controller.selected, typed, True)
        )
        self._skills = FieldBinding(
            controller, skills, lambda typed: building.set_skills(controller.selected, typed)
        )
        self._second_field = titled("Second expertise", second)
        self._skill_field = titled("Investigative skill", skills)
        self._training = Box(
            Flow(titled("Expertise", first), self._second_field, self._skill_field, cell=220)
        )
        self._points = ActionPoints(controller.do)

        self._xp = Track(lambda xp: controller.do(members.set_expert_xp(controller.selected, xp)), dots=True)
        self._promote = Button(
            "Promote…", lambda: PromoteExpertDialog(controller, self, controller.selected).open()
        )
        self._xp_row = Box(row(Label("Xp", "muted"), self._xp, self._promote, STRETCH))
        self._armor = Stepper("armor", 0, LONGEST_TRACK, "strong")
        self._armor.stepped.connect(
            lambda armor: controller.do(building.set_armor(controller.selected, armor))
        )
        self._armor_field = titled("Armor", row(self._armor, STRETCH))
        parts = (self._type, self._second_type, self._playbook, self._training, self._points)
        self.setLayout(column(*parts, self._xp_row, self._armor_field, gap=12))

    def _shortlist(
        self, choices: Choices, kind: str, pick: Callable[[str, str], Action[Roster]]
    ) -> Shortlist:
        controller = self.controller
        with_own(
            controller, choices, kind, lambda: {"rules": controller.roster.rules} if kind == "types" else {}
        )
        controller.wire(choices, lambda key: pick(controller.selected, key))
        return Shortlist(controller, choices, kind)

    def _set_elite(self, elite: bool, second: bool = False) -> None:
        self.controller.do(crew.set_elite_through(self.controller.selected, elite, second))

    def show_cohort(self, roster: Roster, cohort: Cohort) -> None:
        grouped = cohort.kind == roster.group_kind
        for part, shown in (
            (self._type, grouped),
            (self._second_type, cohort.kind == "gang"),
            (self._playbook, cohort.kind == "agent"),
            (self._training, not grouped),
            (self._second_field, roster.blades),
            (self._skill_field, not roster.blades),
            (self._points, not grouped and not roster.blades),
            (self._xp_row, cohort.kind == "expert" and not roster.blades),
            (self._armor_field, roster.blades),
        ):
            show_if(part, shown)
        types = roster.types
        playbooks = roster.catalogue.playbooks
        self._types.offer(types, partial(type_option, roster), cohort.type)
        if cohort.kind == "gang":
            seconds = ["", *(key for key in types if key != cohort.type)]
            self._second_types.offer(seconds, partial(_second_type_option, roster), cohort.second_type)
        if cohort.kind == "agent":
            self._playbooks.offer(playbooks, partial(entry_option, playbooks), cohort.playbook)
        ticks = (self._elite, self._second_elite)
        reach = "every gang of the type" if roster.blades else "what the type is trained in"
        for tick, name, elite in zip(
            ticks, type_names(roster, cohort), elite_types(roster, cohort), strict=True
        ):
            tick.show_text(f"Elite {name}".strip())
            tick.setChecked(elite)
            set_tooltip(tick, f"A crew upgrade: +1d for {reach}.")
        self._second_elite.setEnabled(bool(cohort.second_type))
        self._first.show_value(cohort.expertise, cohort.id)
        self._second.show_value(cohort.second_expertise, cohort.id)
        self._skills.show_value(", ".join(cohort.skills), cohort.id)
        self._points.show_cohort(cohort)
        self._xp.show_marks(f"Xp of {cohort.title}", cohort.xp, PROMOTION_XP)
        offer_promotion(self._promote, cohort.title, cohort.xp)
        self._armor.show_value(cohort.armor)


class EdgesTab(CohortTab):
    def __init__(self, controller: RosterController[Roster]) -> None:
        super().__init__(controller)
        self._sides = EdgesAndFlaws(controller, controller.do, controller.preview)
        self._veteran = CheckBox(
            "Changed by play", lambda on: controller.do(building.set_veteran(controller.selected, on))
        )
        why = Label("Only a new cohort must have one or two edges, and as many flaws.", "small", wrap=True)
        self.setLayout(column(self._sides, row(self._veteran, why, gap=12, grow=why), gap=10))

    def show_cohort(self, roster: Roster, cohort: Cohort) -> None:
        self._sides.show_cohort(roster, cohort)
        self._veteran.setChecked(cohort.veteran)


class MemberRow(Box):
    def __init__(self, controller: RosterController[Roster], index: int) -> None:
        self._controller = controller
        self._index = index
        name = LineEdit(f"Name of member {index + 1}", "Name")
        name.setMaximumWidth(scaled(240))
        self._name = FieldBinding(controller, name, self._renamed)
        self._xp = Track(
            lambda xp: controller.do(members.set_member_xp(controller.selected, index, xp)), dots=True
        )
        self._promote = Button(
            "Promote…", lambda: PromoteMemberDialog(controller, self, controller.selected, index).open()
        )
        self._promote.setFixedWidth(scaled(96))  # it turns bold when due, and the rows must stay in line
        self._lose = Button(
            "",
            lambda: controller.do(members.lose_member(controller.selected, index)),
            "quiet",
            "trash",
            bare=True,
        )
        line = row(name, Label("xp", "muted"), self._xp, self._promote, self._lose, STRETCH)
        line.setStretchFactor(name, 9)
        super().__init__(line)

    def _renamed(self, typed: str) -> Action[Roster]:
        return members.rename_member(self._controller.selected, self._index, typed)

    def show_member(self, squad: Cohort) -> None:
        member = squad.member(self._index)
        self._name.show_value(member.name, squad.id)
        self._xp.show_marks(f"Xp of {member.title}", member.xp, PROMOTION_XP)
        offer_promotion(self._promote, member.title, member.xp)
        self._lose.show_text(f"Remove {member.title}")


class MembersTab(CohortTab):
    def __init__(self, controller: RosterController[Roster]) -> None:
        super().__init__(controller)
        rows = column(gap=4)
        self._rows: Repeater[int, MemberRow] = Repeater(rows, lambda index: MemberRow(controller, index))
        self._empty = Label(
            "Nobody is left, so the squad cannot act until it is refilled.", "muted", wrap=True
        )
        refill = Button("Refill…", lambda: RefillDialog(controller, self).open(), icon="user-plus")
        add = Button(
            "Add a member for free",
            lambda: controller.do(members.refill({controller.selected: 1}, False)),
            "link",
        )
        self._vacant = Box(row(refill, add, STRETCH, gap=12))
        self.setLayout(column(rows, self._empty, self._vacant))

    def show_cohort(self, roster: Roster, cohort: Cohort) -> None:
        for line in self._rows.show(range(len(cohort.member_list))).values():
            line.show_member(cohort)
        show_if(self._empty, not cohort.member_list)
        show_if(self._vacant, cohort in roster.squads and members.vacancies(roster, cohort) > 0)
