from collections.abc import Callable
from typing import Any

from PySide6.QtCore import Signal

from app.core import edits
from app.core.roster import Allowance
from app.core.sheet import Problem
from app.core.text.words import counted
from app.exchange.text import KINDS
from ui.roster.controller import RosterController
from ui.roster.page import Page
from ui.widgets.buttons import Button
from ui.widgets.layout import Box, Repeater, column
from ui.widgets.notice import Notice
from ui.widgets.showing import show_if

MOST_TODOS = 2
MOST_ROWS = 4  # until the rest are asked for


def problem_count(controller: RosterController[Any], owner: str) -> str:
    """Such as "2 problems", for a follower's card. It is empty if there are none."""
    count = sum(
        each.follower == owner for each in controller.sheet().open_problems(controller.roster.allowed)
    )
    return counted(count, "problem") if count else ""


class ProblemRow(Notice):
    def __init__(self, controller: RosterController[Any], mend: Callable[[Problem], object]) -> None:
        self._mend = Button("", lambda: mend(self._problem), "link")
        self._allow = Button("", lambda: controller.do(edits.allow(self._problem, not self._allowed)), "link")
        super().__init__(self._mend, self._allow)

    def show_problem(self, problem: Problem, allowed: bool, more: int) -> None:
        self._problem = problem
        self._allowed = allowed
        todo = problem.kind == "todo"
        role = "well" if allowed else "warning" if todo else "alarm"
        self.show_text(
            f"{'Allowed' if allowed else KINDS[problem.kind]}: {problem.text}"
            + (f" After that, {more} more to do." if more else ""),
            role,
        )
        self._mend.show_text("Choose" if todo else "Change")
        show_if(self._mend, not allowed)
        self._allow.show_text("Stop allowing" if allowed else "Allow")
        for button in self.buttons:
            button.setAccessibleDescription(problem.text)


class ProblemList(Box):
    """One owner's problems. `mend` goes to the place where one is put right."""

    _toggled = Signal()

    def __init__(self, controller: RosterController[Any], mend: Callable[[Problem], object]) -> None:
        self._controller = controller
        rows = column(gap=4)
        self._rows: Repeater[Allowance, ProblemRow] = Repeater(rows, lambda _: ProblemRow(controller, mend))
        self._owners: tuple[str, ...] = ()
        self._shows_all = False
        self._rest = Button("", self._show_all, "link")
        super().__init__(column(rows, self._rest, gap=4))
        self.hide()

    def dock_in(self, page: Page[Any]) -> None:
        """Problems come and go with each edit, and in the main column would move what is being edited."""
        page.dock.addWidget(self)
        self._toggled.connect(page.refresh_dock)

    def _show_all(self) -> None:
        self._shows_all = True
        self.show_for(*self._owners)

    def show_for(self, *owners: str) -> None:
        """Of many choices left, only the next is shown."""
        allowed = self._controller.roster.allowed
        found = [each for each in self._controller.sheet().problems if each.follower in owners]
        todo = [each for each in found if each.kind == "todo" and each.allowance not in allowed]
        later = todo[1:] if len(todo) > MOST_TODOS else []
        problems = {each.allowance: each for each in found if each not in later}
        self._owners = owners
        self._shows_all &= len(problems) > MOST_ROWS
        shown = list(problems)[: None if self._shows_all else MOST_ROWS]
        self._rest.show_text(f"Show {len(problems) - len(shown)} more")
        show_if(self._rest, len(shown) < len(problems))
        for key, line in self._rows.show(shown).items():
            line.show_problem(problems[key], key in allowed, len(later) if problems[key] in todo else 0)
        if self.isHidden() == bool(problems):
            self.setVisible(bool(problems))
            self._toggled.emit()
