"""The start of a mission, its xp, and the downtime after it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from app.core.action import Action
from app.core.text.words import listed
from app.games.cohorts.build import agents, promotion
from app.games.cohorts.paper.stat_block import describe
from app.games.cohorts.play import harm, missions, stress
from app.games.cohorts.state import Cohort, Roster
from app.games.cohorts.tables import SECONDARY_XP
from ui.games.cohorts.choosers import AgentField
from ui.roster.controller import RosterController
from ui.roster.form_dialog import FormDialog
from ui.widgets.buttons import Button
from ui.widgets.choices import Choices, Option, segments
from ui.widgets.flow import Flow
from ui.widgets.layout import Box, column, row
from ui.widgets.showing import show_if
from ui.widgets.stepper import Stepper
from ui.widgets.text import ElidedLabel, Label, restyle, set_tooltip


def _steps() -> Choices:
    return segments("step")


def _cohort_row(cohort: Cohort, detail: str, chooser: Choices) -> Box:
    words = column(ElidedLabel(cohort.title, "strong"), Label(detail, "small", wrap=True), gap=0)
    for button in chooser.buttons.widgets.values():
        button.setAccessibleName(f"{cohort.title}: {button.accessibleName()}")
    return Box(row(words, chooser, margin=(12, 6), grow=words), "panel")


class StartMissionDialog(FormDialog[Roster]):
    def __init__(self, controller: RosterController[Roster], parent: QWidget) -> None:
        roster = controller.roster
        super().__init__(
            controller, parent, f"Start {roster.mission_word} {roster.mission.number + 1}", "Start", 600
        )
        self._agent = AgentField(roster, "Agent in charge", "", self.refresh)
        self.body.addWidget(self._agent)
        show_if(self._agent, not (roster.blades or roster.acts_alone))
        usual = missions.everyone_able(roster) if roster.quick else {}
        rows = column(gap=6)
        for cohort in roster.living:
            options = (Option(*each) for each in missions.assignment_names(roster).items())
            chooser = self.choice(cohort.id, options, usual.get(cohort.id, cohort.assignment), _steps)
            rows.addWidget(_cohort_row(cohort, self._status(cohort), chooser))
        self.body.addLayout(rows)
        excess = missions.excess_money(roster)
        # Outside downtime, more likely than not the crew has a vault that is yet to be entered.
        self._share = self.check_box(f"Share out {excess} {roster.money}", roster.downtime.is_open)
        set_tooltip(self._share, "The crew has no room for it. A vault holds more.")
        self.body.addWidget(self._share)
        show_if(self._share, excess > 0)
        if not roster.blades:
            rule = (
                "Those at home get R&R, which clears stress. "
                "A secondary mission normally takes one squad and up to two agents."
            )
            self.body.addWidget(Label(rule, "small", wrap=True))

    def _status(self, cohort: Cohort) -> str:
        roster = self.controller.roster
        facts = (
            describe(roster, cohort),
            "" if roster.blades else "stress {} of {}".format(*stress.bar(roster, cohort)),
            cohort.harm.capitalize() if cohort.harm_level else "",
            f"distrusts {listed(agents.distrusted(roster, cohort))}" if cohort.distrusts else "",
        )
        return " · ".join(filter(None, facts))

    def action(self) -> Action[Roster]:
        return missions.start_mission(dict(self.picks), self._agent.agent, self._share.isChecked())


class XpAwards(Box):
    """The xp of one cohort that went: a number for each member, or the expert's own."""

    def __init__(self, cohort: Cohort, changed: Callable[[], object]) -> None:
        self._cohort = cohort
        self._changed = changed
        self.awards = missions.usual_awards(cohort)
        self._most = missions.most_award(cohort)
        self._steppers: list[Stepper] = []
        self._totals: list[Label] = []
        if cohort.assignment == "secondary":
            rule = f"Secondary mission: survivors mark {SECONDARY_XP} xp."
        else:
            rule = f"Mark 1 for each, or 2 if it happened a lot: {'; '.join(missions.triggers(cohort))}."
        name = ElidedLabel(cohort.title, "strong")
        head = row(name, grow=name)
        if len(self.awards) > 1:
            everyone = Button("Everyone +1", self._raise_all, "link")
            everyone.setAccessibleName(f"Everyone in {cohort.title} +1")
            head.addWidget(everyone)
        earners = [self._earner(index, each) for index, (each, _) in enumerate(missions.earners(cohort))]
        grid = Flow(*earners, cell=240, gap=22, down=3, fill=False)
        super().__init__(column(head, Label(rule, "small", wrap=True), grid, gap=4, margin=(12, 8)), "panel")
        self._show()

    def _earner(self, index: int, name: str) -> Box:
        stepper = Stepper(f"xp for {name}", 0, self._most, "strong")
        total = Label()
        label = ElidedLabel(name)
        stepper.stepped.connect(partial(self._award, index))
        self._steppers.append(stepper)
        self._totals.append(total)
        return Box(row(label, total, stepper, grow=label))

    def _award(self, index: int, xp: int) -> None:
        self.awards[index] = xp
        self._show()
        self._changed()

    def _raise_all(self) -> None:
        self.awards = [min(self._most, each + 1) for each in self.awards]
        self._show()
        self._changed()

    def _show(self) -> None:
        before = missions.earners(self._cohort)
        after = missions.earners(missions.with_awards(self._cohort, self.awards))
        for index, ((_, old), (_, new)) in enumerate(zip(before, after, strict=True)):
            self._steppers[index].show_value(self.awards[index])
            self._totals[index].setText(f"{old} xp" if new == old else f"{old} → {new} xp")
            restyle(self._totals[index], role="good" if promotion.is_due(new) else "small")


class DowntimeDialog(FormDialog[Roster]):
    def __init__(self, controller: RosterController[Roster], parent: QWidget) -> None:
        super().__init__(controller, parent, "Downtime", "Take downtime", 600)
        roster = controller.roster
        rule = (
            "Each cohort that can recover heals one level of harm, or two if one of the "
            f"{roster.agent_word}s spends a downtime activity helping."
        )
        self.body.addWidget(Label(rule, "muted", wrap=True))
        options = [
            Option("0", "No recovery"),
            Option(str(harm.HEALED), "One level"),
            Option(str(harm.HEALED_WITH_HELP), "Two, with help"),
        ]
        rows = column(gap=6)
        for cohort in roster.living:
            if cohort.harm_level:
                chooser = self.choice(cohort.id, options, str(harm.usual_healing(cohort)), _steps)
                rows.addWidget(_cohort_row(cohort, harm.harm_line(cohort.harm), chooser))
        self.body.addLayout(rows)

    def action(self) -> Action[Roster]:
        return harm.downtime({who: int(levels) for who, levels in self.picks.items()})
