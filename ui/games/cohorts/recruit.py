"""Recruiting a cohort, replacing one, and refilling squads."""

from collections.abc import Callable
from functools import partial
from typing import cast

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from app.core.action import Action, Change, find, with_follower
from app.core.errors import Refused
from app.core.record import new_id
from app.games.cohorts.build import building, members, quick, recruiting
from app.games.cohorts.build.problems import cohort_problems
from app.games.cohorts.build.stats import holder_of
from app.games.cohorts.paper.stat_block import QUICK_EDGE_COUNTS
from app.games.cohorts.state import Cohort, Roster
from app.games.cohorts.tables import RECRUITS_A_SUPPLY, Kind
from ui.games.cohorts.choosers import (
    EXPERTISE_PROMPTS,
    SKILL_PROMPT,
    ActionPoints,
    EdgesAndFlaws,
    type_option,
)
from ui.roster.action_dialog import ActionDialog
from ui.roster.controller import RosterController
from ui.roster.homebrew.add_your_own import with_own
from ui.widgets.buttons import CheckBox
from ui.widgets.choices import Option, cards, pills, segments
from ui.widgets.fields import LineEdit
from ui.widgets.flow import Flow
from ui.widgets.layout import STRETCH, Box, column, row, titled
from ui.widgets.showing import show_if
from ui.widgets.stepper import Stepper
from ui.widgets.text import ElidedLabel, Label


class RecruitCostDialog(ActionDialog[Roster]):
    """A dialog with a choice between paying and entering, for free, what the crew already has."""

    def __init__(
        self, controller: RosterController[Roster], parent: QWidget, title: str, confirm: str, width: int
    ) -> None:
        super().__init__(controller, parent, title, confirm, width)
        self.paid = True
        self.payment = pills()
        self.payment.chosen.connect(self._choose_payment)
        self.layout().insertWidget(self.layout().indexOf(self.notice), self.payment)  # type: ignore[attr-defined]
        show_if(self.payment, not controller.roster.quick)

    def _choose_payment(self, key: str) -> None:
        self.paid = key == "paid"
        self.refresh()

    def show_price(self, price: str) -> None:
        options = [Option("paid", f"Spend {price}"), Option("free", "Free: the crew has them already")]
        self.payment.offer(options, "paid" if self.paid else "free")


class RecruitDialog(RecruitCostDialog):
    """The recruit is edited on a draft of the roster, by the same actions as in Build."""

    def __init__(
        self,
        controller: RosterController[Roster],
        parent: QWidget,
        in_play: bool = False,
        replacing: str = "",
    ) -> None:
        roster = controller.roster
        fallen = find(roster.followers, replacing) if replacing else None
        title = f"Replace {fallen.title}" if fallen else "Recruit a cohort"
        super().__init__(controller, parent, title, "Replace" if fallen else "Recruit", 620)
        self._id = new_id()
        self._replacing = replacing
        self.paid = in_play or recruiting.can_pay(roster)
        start = (
            recruiting.successor(roster, fallen, self._id)
            if fallen
            else recruiting.candidate(roster, quick.usual_kind(roster), self._id)
        )
        self._draft = replace(controller.roster, followers=(*controller.roster.followers, start))
        self._other_kind = recruiting.candidate(
            roster, roster.group_kind if start.kind == "expert" else "expert", self._id
        )

        self._name = name = LineEdit("Name")
        name.textEdited.connect(lambda: self.refresh())
        self._kinds = segments()
        self._types = with_own(controller, cards(170), "types", lambda: {"rules": roster.rules})
        self._kinds.chosen.connect(lambda key: self._change_kind(cast(Kind, key)))
        self._types.chosen.connect(lambda key: self._edit(building.set_type(self._id, key)))
        self._elite = CheckBox("Elite", lambda on: self._edit(building.set_elite(self._id, on)))
        reach = Label("The crew’s upgrade, for every gang of this type." if roster.blades else "", "small")
        self._group = Box(column(self._types, row(self._elite, reach, STRETCH, gap=12), gap=4))
        expertise = self._field(
            "Expertise", EXPERTISE_PROMPTS[roster.rules], start.expertise, building.set_expertise
        )
        skill = self._field("Investigative skill", SKILL_PROMPT, "", building.set_skills)
        fields = Flow(titled("Expertise", expertise), cell=220)
        self._points = ActionPoints(self._edit)
        self._expert = Box(column(fields, self._points, gap=10))
        fields.addWidget(skill_field := titled("Investigative skill", skill))
        self._sides = EdgesAndFlaws(controller, self._edit)
        self.body.addLayout(row(name, self._kinds, grow=name))
        for part in (self._group, self._expert, self._sides):
            self.body.addWidget(part)
        show_if(self._kinds, fallen is None)
        for part in (skill_field, self._points):
            show_if(part, not roster.blades)
        self.accepted.connect(lambda: controller.select(self._id))
        if not fallen:
            self.offer_quick_follower()
        name.setFocus()

    def quick_action(self, follower_id: str) -> Action[Roster]:
        """Chance makes the choices, but the kind and the payment are those that the dialog shows."""
        return quick.recruit_by_chance(self._recruit.kind, self.paid, follower_id, QUICK_EDGE_COUNTS)

    def _field(
        self, name: str, prompt: str, text: str, edit: Callable[[str, str], Action[Roster]]
    ) -> LineEdit:
        field = LineEdit(name, prompt)
        field.setText(text)
        field.textEdited.connect(lambda typed: self._edit(edit(self._id, typed)))
        return field

    @property
    def _recruit(self) -> Cohort:
        return find(self._draft.followers, self._id)

    def _edit(self, edit: Action[Roster]) -> None:
        with self.reporting():
            self._draft = edit(replace(self._draft, homebrew=self.controller.roster.homebrew)).roster
            self.refresh()

    def _change_kind(self, kind: Kind) -> None:
        """The choices made for the other kind are kept, in case the user switches back."""
        was = self._recruit
        if kind != was.kind:
            turned = replace(self._other_kind, edges=was.edges, flaws=was.flaws)
            self._draft = with_follower(self._draft, turned)
            self._other_kind = was
            self.refresh()

    def refresh(self) -> None:
        roster = self._draft
        recruit = self._recruit
        kinds = (Option(kind, kind.capitalize()) for kind in (roster.group_kind, "expert"))
        self._kinds.offer(kinds, recruit.kind)
        self._name.setPlaceholderText(f"{recruit.title}, or type a name")
        show_if(self._group, recruit.kind != "expert")
        show_if(self._expert, recruit.kind == "expert")
        self._types.offer((type_option(roster, key) for key in roster.types), recruit.type)
        upgraded = recruit.type in roster.leader.elite
        self._elite.setChecked(recruit.elite or upgraded)
        self._elite.setEnabled(not upgraded)
        self._points.show_cohort(recruit)
        self._sides.show_cohort(roster, recruit)
        self.show_price(recruiting.price(roster, bool(self._replacing)))
        super().refresh()

    def action(self) -> Action[Roster]:
        named = replace(self._recruit, name=self._name.text().strip() or self._recruit.name)
        return recruiting.recruit(named, self.paid, self._replacing)

    def outcome(self, change: Change[Roster]) -> str:
        cohort = find(change.roster.followers, self._id)
        found = cohort_problems(change.roster, cohort, holder_of(change.roster, cohort, in_play=False))
        problems = sorted(found, key=lambda each: each.kind != "illegal")
        return " ".join([change.sentence, *(each.text for each in problems[:1])])


class RefillDialog(RecruitCostDialog):
    def __init__(self, controller: RosterController[Roster], parent: QWidget) -> None:
        super().__init__(controller, parent, "Refill squads", "Refill", 480)
        roster = controller.roster
        self._recruits = members.usual_recruits(roster, controller.selected)
        self._steppers: dict[str, Stepper] = {}
        terms = f"Each supply brings up to {RECRUITS_A_SUPPLY} recruits, shared among the squads."
        self.body.addWidget(Label(terms, "muted", wrap=True))
        for who in self._recruits:
            squad = find(roster.followers, who)
            short = members.vacancies(roster, squad)
            stepper = self._steppers[who] = Stepper(f"recruits for {squad.title}", 0, short)
            stepper.stepped.connect(partial(self._share, who))
            name = ElidedLabel(squad.title, "strong")
            self.body.addLayout(row(name, Label(f"{short} short", "muted"), stepper, gap=12, grow=name))

    def _share(self, who: str, count: int) -> None:
        self._recruits[who] = count
        self.refresh()

    def refresh(self) -> None:
        for who, stepper in self._steppers.items():
            stepper.show_value(self._recruits[who])
        self.show_price(f"{members.refill_cost(sum(self._recruits.values()))} supply")
        super().refresh()

    def action(self) -> Action[Roster]:
        if not self._recruits:
            raise Refused("Every squad is at full strength.")
        return members.refill(dict(self._recruits), self.paid)
