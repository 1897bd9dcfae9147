"""A group of random followers, for a GM who needs them now."""

from collections.abc import Callable

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from app.core import quick
from app.core.block import Block
from app.core.game import QuickChoice
from app.core.record import LONGEST_NAME, new_id
from app.core.roster import Roster
from app.games import GAMES
from ui.widgets.buttons import Button, CheckBox
from ui.widgets.choices import Option, pills
from ui.widgets.dialog import Dialog
from ui.widgets.fields import LineEdit
from ui.widgets.layout import STRETCH, Box, Repeater, column, row, titled
from ui.widgets.picker import Picker
from ui.widgets.stepper import Stepper
from ui.widgets.text import Caption, ElidedLabel

USUAL_COUNT = 6
LARGEST_COUNT = 30
ANY = "Any"


class FollowerRow(Box):
    def __init__(self, reroll: Callable[[], None]) -> None:
        self._name = ElidedLabel(role="strong")
        self._subtitle = ElidedLabel(role="small")
        self._brief = ElidedLabel(role="small")
        self._reroll = Button("", reroll, "quiet", "dices", bare=True)
        words = column(row(self._name, self._subtitle, grow=self._subtitle), self._brief, gap=0)
        super().__init__(row(words, self._reroll, margin=(12, 4), grow=words), "panel")

    def show_block(self, block: Block) -> None:
        self._name.setText(block.name)
        self._subtitle.setText(block.subtitle)
        self._brief.setText(" · ".join(" ".join(filter(None, pair)) for pair in block.brief))
        self._reroll.show_text(f"Reroll {block.name}")


class ChoicePicker(Box):
    def __init__(self) -> None:
        self._choice = QuickChoice("", {})
        self._title = Caption()
        self.picker = Picker("", self._options)
        super().__init__(column(self._title, self.picker, gap=5))

    def _options(self) -> list[Option]:
        return [Option("", ANY), *(Option(*each) for each in self._choice.options.items())]

    def show_choice(self, choice: QuickChoice, picked: str) -> None:
        self._choice = choice
        self._title.setText(choice.label)
        self.picker.name = choice.label
        self.picker.show_value(picked, choice.options.get(picked, ANY))


class QuickGroupDialog(Dialog):
    """For a fight, `fight_game` is its game's id, or empty while any will do."""

    def __init__(
        self, parent: QWidget, create: Callable[[Roster, str], None], fight_game: str | None = None
    ) -> None:
        super().__init__(
            parent, "Quick group", "Create and print" if fight_game is None else "Add to the fight", 720
        )
        self._create = create
        self._page = "Print"
        self._games = pills()
        self._wanted: dict[str, str] = {}
        self._name = LineEdit("Name of the group")
        self._level_title = Caption()
        self._level = Picker("Level", self._levels)
        self._choice_row = row(gap=16)
        self._choices: Repeater[str, ChoicePicker] = Repeater(self._choice_row, self._make_choice)
        self._alike = CheckBox("All alike, numbered", lambda _: self._refresh())
        self._alike_name = LineEdit("Each is called", width=160)
        self._count = Stepper("count", 1, LARGEST_COUNT)
        lines = column(gap=4)
        self._rows: Repeater[int, FollowerRow] = Repeater(
            lines, lambda index: FollowerRow(lambda: self._reroll(index))
        )
        self._games.chosen.connect(self._choose_game)
        self._level.chosen.connect(self._choose_level)
        self._count.stepped.connect(self._resize)
        self._count.show_value(USUAL_COUNT)
        self._alike_name.textEdited.connect(self._refresh)
        for field in (self._name, self._alike_name):
            field.setMaxLength(LONGEST_NAME)
        again = Button("Reroll all", lambda: self._roll(self._roster.quick), icon="dices")
        name = titled("Name", self._name)
        level = column(self._level_title, self._level, gap=5)
        self.body.addWidget(self._games)
        self.body.addLayout(row(name, level, titled("How many", self._count), gap=16, grow=name))
        self.body.addLayout(self._choice_row)
        self.body.addLayout(row(self._alike, self._alike_name, STRETCH, again))
        self.body.addLayout(lines)
        if fight_game is None:
            self.buttons.insertWidget(2, Button("Create and play", self._play))
        self._choose_game(fight_game or next(iter(GAMES)))
        self._games.setVisible(not fight_game)

    def _levels(self) -> list[Option]:
        return [Option(str(level), name) for level, name in enumerate(self._game.quick_levels, 1)]

    def _choose_game(self, game_id: str) -> None:
        self._game = GAMES[game_id]
        self._games.offer((Option(key, each.title) for key, each in GAMES.items()), game_id)
        self._level_title.setText(self._game.quick_level_label)
        self._level.name = self._game.quick_level_label
        self._alike_name.setPlaceholderText(self._game.alike_name)
        self._alike.setEnabled(bool(self._game.alike_name))
        self._alike.setChecked(self._alike.isChecked() and self._alike.isEnabled())
        self._wanted = {}
        self._choose_level(str(self._game.usual_quick_level))

    def _choose_level(self, key: str) -> None:
        """What was picked stays, where the new level offers it too."""
        level = int(key)
        self._level.show_value(key, self._game.quick_levels[level - 1])
        self._offered = self._game.quick_choices(quick.quick_group(self._game, new_id(), level, 0))
        self._wanted = {
            key: picked
            for key, picked in self._wanted.items()
            if key in self._offered and picked in self._offered[key].options
        }
        self._roll(level)

    def _make_choice(self, key: str) -> ChoicePicker:
        made = ChoicePicker()
        made.picker.chosen.connect(lambda picked: self._want(key, picked))
        return made

    def _want(self, key: str, picked: str) -> None:
        self._wanted = {each: value for each, value in (self._wanted | {key: picked}).items() if value}
        self._roll(self._roster.quick)

    def _roll(self, level: int) -> None:
        self._show(quick.quick_group(self._game, new_id(), level, self._count.value, self._wanted))

    def _resize(self, count: int) -> None:
        self._count.show_value(count)
        self._show(quick.resized(self._game, self._roster, count, new_id(), self._wanted))

    def _reroll(self, index: int) -> None:
        who = self._roster.followers[0 if self._alike.isChecked() else index].id
        self._show(quick.reroll(self._game, who, new_id(), self._wanted)(self._roster).roster)

    def _show(self, roster: Roster) -> None:
        self._roster: Roster = self._game.normalise(roster)
        self._name.setPlaceholderText(roster.name)
        for key, choice in self._choices.show(self._offered).items():
            choice.show_choice(self._offered[key], self._wanted.get(key, ""))
        self._refresh()

    def _group(self) -> Roster:
        group = replace(self._roster, name=self._name.text().strip() or self._roster.name)
        if not self._alike.isChecked():
            return group
        name = self._alike_name.text().strip() or self._game.alike_name
        alike: Roster = quick.all_alike(self._game, group, name)
        return alike

    def _refresh(self) -> None:
        group = self._group()
        self._alike_name.setEnabled(self._alike.isChecked())
        blocks = {each.owner: each for each in self._game.sheet(group).blocks}
        for index, line in self._rows.show(range(len(group.followers))).items():
            line.show_block(blocks[group.followers[index].id])

    def _play(self) -> None:
        self._page = "Play"
        self.accept()

    def accept(self) -> None:
        super().accept()
        self._create(self._group(), self._page)
