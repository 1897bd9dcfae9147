"""A full stress bar, distrust, and lowering their guard."""

from functools import partial
from typing import Literal

from PySide6.QtWidgets import QWidget

from app.core.action import Action, find
from app.core.errors import Refused
from app.games.cohorts.play import stress
from app.games.cohorts.play.stress import Penalty
from app.games.cohorts.state import Roster
from ui.games.cohorts.choosers import AgentField
from ui.roster.action_dialog import ActionDialog
from ui.roster.controller import RosterController
from ui.roster.homebrew.add_your_own import with_own
from ui.widgets.choices import Choices, Option, pills
from ui.widgets.layout import STRETCH, row, titled
from ui.widgets.showing import show_if
from ui.widgets.stepper import Stepper
from ui.widgets.text import Label

PenaltyKind = Literal["edge", "flaw", "members"]


class FullBarDialog(ActionDialog[Roster]):
    """It offers only the penalties that are still possible."""

    def __init__(self, controller: RosterController[Roster], parent: QWidget, who: str) -> None:
        roster = controller.roster
        cohort = find(controller.roster.followers, who)
        super().__init__(controller, parent, f"Full stress: {cohort.title}", "Pay the penalty", 520)
        self._who = who
        self._leaving = stress.members_to_lose(cohort)
        self._penalty = None if stress.has_a_penalty_left(roster, cohort) else Penalty("none")
        in_charge = roster.agent_name(cohort.penalties_due[0])
        self._agent = AgentField(roster, "Agent in charge", in_charge, self.refresh)
        distrust = "" if roster.acts_alone else " They also distrust the agent in charge."
        rule = f"They spend no more stress this mission, and pay one penalty.{distrust}"
        self.body.addWidget(Label(rule, "muted", wrap=True))
        self.body.addWidget(self._agent)
        show_if(self._agent, not roster.acts_alone)
        edges = roster.catalogue.edges
        penalties: dict[PenaltyKind, tuple[str, list[Option]]] = {
            "edge": ("Lose an edge", [Option(key, edges[key].name, edges[key].text) for key in cohort.edges]),
            "flaw": ("Gain a flaw", self._flaws()),
            "members": (
                "Lose two members" if self._leaving > 1 else "Lose the last member",
                [Option(str(n), f"{each.title} · {each.xp} xp") for n, each in enumerate(cohort.member_list)],
            ),
        }
        self._choosers: dict[PenaltyKind, Choices] = {}
        for kind, (title, options) in penalties.items():
            if options:
                heading = f"Or {title.lower()}" if self._choosers else title
                chooser = self._choosers[kind] = pills()
                if kind == "flaw":
                    with_own(controller, chooser, "flaws").chosen.connect(
                        lambda: self._choosers["flaw"].offer(self._flaws())
                    )
                chooser.offer(options)
                chooser.chosen.connect(partial(self._choose, kind))
                self.body.addWidget(titled(heading, chooser))

    def _flaws(self) -> list[Option]:
        roster = self.controller.roster
        flaws = self.controller.roster.catalogue.flaws
        gainable = stress.flaws_to_gain(roster, find(roster.followers, self._who))
        return [Option(key, flaws[key].name, flaws[key].text) for key in gainable]

    def _choose(self, kind: PenaltyKind, key: str) -> None:
        if kind != "members":
            self._penalty = Penalty(kind, key)
        else:
            picked = self._penalty.members if self._penalty else ()
            index = int(key)
            picked = tuple(each for each in picked if each != index) if index in picked else (*picked, index)
            self._penalty = Penalty(kind, members=picked[-self._leaving :])
        for each, chooser in self._choosers.items():
            chooser.mark([self._penalty.key, *map(str, self._penalty.members)] if each == kind else None)
        self.refresh()

    def action(self) -> Action[Roster]:
        if self._penalty is None:
            raise Refused("Choose the penalty.")
        return stress.settle_full_bar(self._who, self._agent.agent, self._penalty)


def ask_about_full_bars(controller: RosterController[Roster], parent: QWidget, before: Roster) -> None:
    """Open the penalty of each bar that has filled since `before`, one after another."""

    def ask(*filled: str) -> None:
        if filled:
            dialog = FullBarDialog(controller, parent, filled[0])
            dialog.accepted.connect(lambda: ask(*filled[1:]))
            dialog.open()

    ask(*stress.newly_filled(before, controller.roster))


def do_and_check_stress(
    controller: RosterController[Roster], parent: QWidget, action: Action[Roster]
) -> None:
    """Run an action, and then ask for the penalty of each stress bar that it filled."""
    before = controller.roster
    controller.do(action, then=lambda _: ask_about_full_bars(controller, parent, before))


class DistrustDialog(ActionDialog[Roster]):
    def __init__(self, controller: RosterController[Roster], parent: QWidget, who: str) -> None:
        super().__init__(
            controller, parent, f"Distrust: {find(controller.roster.followers, who).title}", "Add"
        )
        self._who = who
        self._agent = AgentField(controller.roster, "Distrusted agent", "", self.refresh)
        self.body.addWidget(self._agent)

    def action(self) -> Action[Roster]:
        return stress.distrust(self._who, self._agent.agent)


class LowerGuardDialog(ActionDialog[Roster]):
    def __init__(self, controller: RosterController[Roster], parent: QWidget, who: str) -> None:
        cohort = find(controller.roster.followers, who)
        super().__init__(controller, parent, f"Lower their guard: {cohort.title}", "Clear stress")
        self._who = who
        self._cleared = Stepper("stress cleared", 1, stress.bar(controller.roster, cohort)[0])
        self._cleared.show_value(1)
        self._cleared.stepped.connect(self._step)
        rule = "They let their guard down in mid-mission. The GM says how much stress that clears."
        self.body.addWidget(Label(rule, "muted", wrap=True))
        self.body.addWidget(titled("Stress cleared", row(self._cleared, STRETCH)))

    def _step(self, cleared: int) -> None:
        self._cleared.show_value(cleared)
        self.refresh()

    def action(self) -> Action[Roster]:
        return stress.lower_guard(self._who, self._cleared.value)
