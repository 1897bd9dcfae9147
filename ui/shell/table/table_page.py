"""A campaign's Play: the frame of Play over several rosters, with one clock, one journal and one Undo."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from app.core.action import Action
from app.core.errors import AgainstTheRules, RetinueError
from app.core.text.words import capitalised
from app.fight import turns
from app.fight.table import Table, TableAction, TableStep
from app.games import GAMES
from ui.games import play_of
from ui.roster.controller import RosterController
from ui.roster.journal.dialog import JournalDialog
from ui.roster.journal.panel import JournalPanel
from ui.roster.page import empty_state
from ui.roster.play.command_bar import CommandPlace
from ui.roster.play.commands import Command, Key
from ui.roster.play.frame import PlayFrame
from ui.roster.play.header import HeaderBar
from ui.roster.play.roster_play import Header, RosterPlay, Target
from ui.roster.play.row_list import ListItem
from ui.shell.table import band
from ui.shell.table.add_dialog import AddToFightDialog
from ui.shell.table.band import Band
from ui.shell.toast import Toast
from ui.theme.text_size import scaled
from ui.widgets.accessibility import announce
from ui.widgets.buttons import Button
from ui.widgets.choices import Option
from ui.widgets.showing import show_if

FOE_COLOUR = "#8f4a38"


class TableServices(NamedTuple):
    """What the table needs of the shell."""

    toast: Toast
    open_roster: Callable[[str], object]
    make_quick_group: Callable[[QWidget, str, Callable[[str], None]], None]
    keep_copy: Callable[[RosterController[Any]], None]  # for a rescue, should the library be replaced


class TablePage(PlayFrame):
    is_table = True
    refreshed = Signal()

    def __init__(self, table: Table, services: TableServices) -> None:
        self.table = table
        self._services = services
        self._toast = services.toast
        self._journal = JournalPanel(table.journal, self._write_note, self._search_journal, "Search…")
        super().__init__(HeaderBar(None), self._journal)
        self._plays: dict[str, RosterPlay[Any]] = {}
        self._turn = ""
        self._sentence = ""
        self._empty = empty_state(
            "No fight yet",
            "Put rosters of one game into a fight, with a quick group and anyone who is tracked elsewhere.",
            Button("Add to the fight…", self._ask_whom_to_add, "primary", "plus"),
        )
        self.main.insertWidget(1, self._empty, 1)
        self._follow_the_fight()
        for text in table.unopened:
            self._toast.refuse(text)

    @property
    def controller(self) -> RosterController[Any] | None:
        """That of the selected row's roster."""
        return self.selection.target.play.controller if self.selection.target else None

    def _play(self, roster_id: str) -> RosterPlay[Any]:
        if roster_id not in self._plays:
            controller = RosterController(self.table.session(roster_id), self, in_play=True)
            self._plays[roster_id] = play = play_of(controller.game.id)(controller, self)
            controller.changed.connect(partial(self._roster_changed, controller))
            controller.message.connect(self._toast.tell)
            controller.refused.connect(self._toast.refuse)
            self.follow(play)
            self._services.keep_copy(controller)
        return self._plays[roster_id]

    def _roster_changed(self, controller: RosterController[Any]) -> None:
        self._sentence = controller.last_sentence or self._sentence
        controller.last_sentence = ""
        if controller.save_error:
            self._toast.refuse(controller.save_error)
        else:
            self._toast.hide()

    def _follow_the_fight(self) -> None:
        """Whoever's turn has just come is selected."""
        fight = self.table.fight
        with self.refreshing_once():
            self.plays = [self._play(each.id) for each in turns.in_order(fight) if not each.name]
            for play in self.plays:
                play.controller.refresh()
            acting = self._plays.get(fight.turn)
            is_new_turn = fight.turn != self._turn
            if is_new_turn and acting and acting in self.plays:
                self.selection.follow(self.plays)
                able = (each for each in acting.rows() if acting.state(each).health not in ("down", "dead"))
                if first := next(able, None) or next(iter(acting.rows()), None):
                    self.select(Target(acting, first))
            self._turn = fight.turn
        if is_new_turn:
            self.rows.reveal(fight.turn)

    def catch_up(self) -> None:
        self.table.catch_up()
        for session in self.table.sessions.values():
            session.reload_homebrew()
        self._follow_the_fight()

    # Changing the fight.

    def save(self) -> None:
        """Store what is being typed."""
        self._journal.write_note()
        for play in self.plays:
            play.controller.save()

    def do(
        self, action: TableAction, anyway: bool = False, then: Callable[[str], object] | None = None
    ) -> bool:
        self.save()
        try:
            self._sentence = self.table.apply(action, anyway)
        except AgainstTheRules as error:
            self._toast.refuse(str(error), lambda: self.do(action, True, then))
            return False
        except RetinueError as error:
            self._toast.refuse(str(error))
            return False
        self._toast.hide()
        if then:
            then(self._sentence)
        self._follow_the_fight()
        announce(self, self._sentence)
        return True

    def do_together(
        self,
        actions: Sequence[tuple[RosterPlay[Any], Action[Any]]],
        then: Callable[[str], object] | None = None,
    ) -> bool:
        by_id = [(play.roster.id, action) for play, action in actions]
        return self.do(lambda _: TableStep(actions=by_id), then=then)

    def move_in_history(self, forward: bool) -> None:
        self.save()
        with self._toast.reporting():
            if name := self.table.move_in_history(forward):
                self._sentence = ""
                self._follow_the_fight()
                self._toast.tell(f"{'Redone' if forward else 'Undone'}: {name}")

    def _write_note(self, text: str) -> bool:
        with self._toast.reporting():
            self.table.note(text)
            self._journal.refresh()
            return True
        return False

    def _search_journal(self) -> None:
        self.save()
        JournalDialog(self, [(each, 0) for each in self.table.journal()]).open()

    def _ask_whom_to_add(self) -> None:
        with self._toast.reporting():
            self.table.catch_up()
            AddToFightDialog(self, self.table, self.do, self._services.make_quick_group).open()

    # Showing it.

    def header(self) -> Header:
        fight = self.table.fight
        rules = turns.rules_of(fight)
        show_if(self._empty, not fight.sides)
        for part in (self.header_bar, self.rows, self.dock):
            show_if(part, bool(fight.sides))
        self._journal.refresh()
        self.refreshed.emit()
        acting = next((turns.name_of(self.table, each) for each in fight.sides if each.id == fight.turn), "")
        if not fight.round:
            title = "Getting ready"
            subtitle = "Type each initiative, then start." if rules.order == "initiative" else ""
        else:
            title = f"The {turns.span_of(self.table)}" if rules.order == "none" else f"Round {fight.round}"
            subtitle = f"Now: {acting}" if acting else ""
        return Header(title=title, subtitle=subtitle, clock=self._clock())

    def _clock(self) -> list[Command]:
        fight = self.table.fight
        rules = turns.rules_of(fight)
        advance = partial(self.do, turns.next_turn())
        text = "Next turn" if fight.round else f"Start the {turns.span_of(self.table)}"
        commands = [Command(text, run=advance, key=Key.TURN, name="turn", is_primary=True)]
        if fight.round and rules.order == "none":
            commands = []
        if self.plays and self.plays[0].has_area_hits:
            commands.append(self.plays[0].area_command())
        endings = rules.endings if fight.round else {"": "Send everyone away, unchanged"}

        def end(ending: str) -> None:
            self.do(turns.end(ending))

        return [
            *commands,
            Command("Add to the fight…", run=self._ask_whom_to_add),
            Command(
                "End", options=lambda: (Option(*each) for each in endings.items()), choose=end, key=Key.END
            ),
        ]

    def items(self, targets: Sequence[Target]) -> list[ListItem]:
        rows = super().items(targets)
        found = []
        for side in turns.in_order(self.table.fight):
            found.append(ListItem(side.id, scaled(band.HEIGHT)))
            play = self._plays.get(side.id)
            found += (item for item, target in zip(rows, targets, strict=True) if target.play is play)
        return found

    def make_item(self, key: Hashable) -> QWidget:
        if isinstance(key, str):
            return Band(key, self._plays.get(key), self.do, self._toast.refuse, self._services.open_roster)
        return super().make_item(key)

    def fill_item(self, widget: QWidget) -> None:
        if isinstance(widget, Band):
            side = next(each for each in self.table.fight.sides if each.id == widget.side_id)
            widget.show_side(self.table, side)
        else:
            super().fill_item(widget)

    def colour_of(self, play: RosterPlay[Any]) -> str:
        is_foe = any(each.is_foe for each in self.table.fight.sides if each.id == play.roster.id)
        return FOE_COLOUR if is_foe else GAMES[play.roster.game].accent

    def latest_sentence(self) -> str:
        return capitalised(self._sentence)

    def header_places(self) -> list[CommandPlace]:
        """The selected roster's own commands keep their keys."""
        places = super().header_places()
        if target := self.selection.target:
            shown = self.rows.widgets.get(target.play.roster.id)
            bar = shown.commands if isinstance(shown, Band) else self.dock.commands
            places.append(CommandPlace(bar, target.play.header().commands, target.play.controller))
        return places
