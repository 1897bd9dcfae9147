"""One creature or squad in Play: its face, name, effects, pools, numbers, usual action and damage."""

from collections.abc import Callable
from typing import Any, NamedTuple

from PySide6.QtCore import QEvent, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFocusEvent, QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QLineEdit

from app.core.action import find
from app.core.effects.wording import EffectWords
from app.core.roster import LEADER, Character
from app.core.text.words import capitalised
from ui.roster.numbers import Numbers, SmallTile
from ui.roster.play.command_bar import CommandBar
from ui.roster.play.roster_play import NUMBER_WIDTH, RosterPlay, Row, RowState, Target
from ui.theme.faces import paint_face
from ui.theme.painting import set_text_style
from ui.theme.style import colours
from ui.theme.text_size import scaled
from ui.theme.text_styles import elided, measure
from ui.widgets.buttons import ENTER
from ui.widgets.fields import NumberEdit, asks_for_undo
from ui.widgets.layout import row
from ui.widgets.owner_names import name_with_owner
from ui.widgets.text import restyle, set_tooltip

HEIGHT = 48
POOL_HEIGHT = 24  # for each pool past the first
FACE = 36
DAMAGE_WIDTH = 76
MARGIN = 10
GAP = 10
HEALTH_ROLES = {"well": "term", "hurt": "hurt", "dying": "bad", "down": "bad", "dead": "term"}


def row_height(shown: Row) -> int:
    return scaled(HEIGHT + POOL_HEIGHT * max(0, shown.pools - 1) - 8 * (shown.pools > 1))


class Columns(NamedTuple):
    """Each as its left edge and its width. They follow from the width alone, so all rows line up."""

    name: tuple[int, int]
    pools: tuple[int, int]
    numbers: tuple[int, int]
    commands: tuple[int, int]
    damage: tuple[int, int]


def columns(width: int, play: RosterPlay[Any]) -> Columns:
    start = scaled(FACE) + 2 * MARGIN
    end = width - scaled(DAMAGE_WIDTH) - MARGIN - 2
    room = end - start - 4 * GAP
    name = min(scaled(300), round(room * (0.28 if room > scaled(500) else 0.42)))
    pools = min(scaled(300), round(room * (0.25 if room > scaled(500) else 0.33)))
    count = (
        min(play.most_numbers, room // scaled(156) * NUMBER_WIDTH // play.number_width)
        if room > scaled(500)
        else 0
    )
    numbers = count * scaled(play.number_width)
    widths = (name, pools, numbers, room - name - pools - numbers)
    lefts = (start + sum(widths[:place]) + place * GAP for place in range(4))
    return Columns(*zip(lefts, widths, strict=True), (end, scaled(DAMAGE_WIDTH)))  # type: ignore[call-arg]


class DamageEdit(NumberEdit):
    """While it is empty, letters and arrows go to Play. So does a command's key after a plain amount."""

    focused = Signal()

    def __init__(self, prompt: str, press_key: Callable[[QKeyEvent], bool]) -> None:
        super().__init__("", prompt, DAMAGE_WIDTH)
        self._press_key = press_key

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride and (asks_for_undo(event) or not self.text()):
            return False
        return QLineEdit.event(self, event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        is_letter = event.text().isalpha()
        may_be_a_key = event.key() in ENTER or (is_letter and not any(map(str.isalpha, self.text())))
        if may_be_a_key and not self.text().endswith(" ") and self._press_key(event):
            return
        if event.key() == Qt.Key.Key_Escape or (is_letter and not self.text()):
            event.ignore()
        else:
            QLineEdit.keyPressEvent(self, event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.focused.emit()


class PlayRow(QAbstractButton):
    """To a screen reader it is a button that tells how the creature stands. A press selects it."""

    selected = Signal()

    def __init__(self, target: Target, colour: str, press_key: Callable[[QKeyEvent], bool]) -> None:
        super().__init__()
        self.target = target
        self.state = RowState(name="")
        self._colour = colour
        self._is_selected = False
        self._chips: list[str] = []
        self._face = ("", "")
        self._after: Any = None
        self._owner_name = ""
        play = target.play
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.pools = play.make_pools(target.row)
        self._numbers = Numbers(play.controller, SmallTile, row(gap=0))
        self._commands = CommandBar(has_menu=False, shows_keys=False)
        self._commands.before_running = self.selected.emit
        self.damage = DamageEdit(play.damage_prompt, press_key)
        set_tooltip(self.damage, play.damage_hint)
        self.damage.focused.connect(self.selected)
        self.clicked.connect(self.selected)
        for part in (self.pools, self._numbers, self._commands, self.damage):
            part.setParent(self)

    def refresh(self, is_selected: bool, after: Any, spoken_name: Callable[[str], str]) -> None:
        """`after` is the roster as a typed hit or a pointed-at command would leave it, or None."""
        play, shown = self.target
        roster = play.roster
        look = (self.state.name, self._status, self.state.health, self._chips, self._face, self._is_selected)
        self.state = play.state(shown)
        self._is_selected = is_selected
        self._after = after
        owner_name = self._owner_name = spoken_name(self.state.name)
        game = play.controller.game
        owner = roster.leader if shown.owner == LEADER else find(roster.followers, shown.owner)
        self._face = (
            (game.emblem_of(roster, owner), owner.portrait)
            if isinstance(owner, Character) and not self.state.emblem
            else (self.state.emblem or game.emblem, "")
        )
        effects = [each for each in play.effects(shown) if each.active]
        words = EffectWords.for_roster(roster, play.controller.game.stat_names(roster)) if effects else None
        self._chips = [words.name(each) for each in effects] if words else []
        told = (owner_name, self._health_word, self.state.status, *self._chips)
        self.setAccessibleName(", ".join(filter(None, told)))
        set_tooltip(self, " · ".join(filter(None, (self.state.name, *told[1:]))))
        self.damage.setAccessibleName(f"{play.damage_prompt} to {owner_name}")
        self.damage.setEnabled(self.state.takes_damage)
        self.pools.refresh(after)
        self._lay_out()
        self._commands.show_commands(play.controller, self.state.commands, owner_name)
        if look != (self.state.name, self._status, self.state.health, self._chips, self._face, is_selected):
            self.update()

    def show_refused(self, is_refused: bool) -> None:
        restyle(self.damage, refused=is_refused)

    @property
    def _health_word(self) -> str:
        state = self.state
        return state.health_word or ("" if state.health == "well" else capitalised(state.health))

    @property
    def _status(self) -> tuple[str, str]:
        return self._health_word, self.state.status

    def _lay_out(self) -> None:
        places = columns(self.width(), self.target.play)
        play, shown = self.target
        labels = dict(list(self.state.numbers.items())[: places.numbers[1] // scaled(play.number_width)])
        holder = play.holder(shown) if labels else None
        later = play.holder(shown, self._after) if holder and self._after else None
        self._numbers.show_of(
            shown.owner,
            labels if holder else {},
            holder.stats if holder else {},
            later.stats if later else {},
        )
        name_with_owner(self._owner_name, self._numbers)
        top = (scaled(HEIGHT) - self._commands.height()) // 2
        self.pools.setGeometry(places.pools[0], 2, places.pools[1], self.height() - 5)
        self._numbers.setGeometry(
            places.numbers[0], 3, len(labels) * scaled(play.number_width), scaled(HEIGHT) - 7
        )
        self._commands.setGeometry(places.commands[0], top, places.commands[1], self._commands.height())
        self.damage.setGeometry(places.damage[0], top, places.damage[1], self._commands.height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.state.name:
            self._lay_out()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.selected.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()  # Play's keys are the frame's, and a button would take the arrows

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = colours()
        with QPainter(self) as painter:
            if self._is_selected or self.underMouse():
                painter.fillRect(self.rect(), QColor(theme.tint if self._is_selected else theme.hover))
            painter.fillRect(0, self.height() - 1, self.width(), 1, QColor(theme.line))
            if self._is_selected:
                painter.fillRect(0, 0, 6 if self.hasFocus() else 3, self.height(), QColor(theme.accent_ink))
            side = scaled(FACE)
            place = QRect(MARGIN, (scaled(HEIGHT) - side) // 2, side, side)
            library = self.target.play.controller.session.library
            paint_face(painter, place, *self._face, self._colour, library, self.state.health == "dead")
            self._paint_words(painter)

    def _paint_words(self, painter: QPainter) -> None:
        left, width = columns(self.width(), self.target.play).name
        has_status = any((*self._status, *self._chips))
        line = QRect(left, scaled(3 if has_status else 12), width, scaled(23))
        set_text_style(painter, "row-name")
        if self.state.health == "dead":
            struck = painter.font()
            struck.setStrikeOut(True)
            painter.setFont(struck)
            painter.setPen(QColor(colours().muted))
        painter.drawText(line, Qt.AlignmentFlag.AlignVCenter, elided(self.state.name, "row-name", width))
        line = QRect(left, scaled(25), width, scaled(18))
        if word := self._health_word:
            self._write(painter, line, word, HEALTH_ROLES[self.state.health])
        for place, chip in enumerate(self._chips):
            further = len(self._chips) - place
            is_last = further > 1 and measure(chip, "badge")[0] + scaled(46) > line.width()
            self._write(painter, line, f"{further} effects" if is_last else chip, "badge", is_chip=True)
            if is_last:
                break
        self._write(painter, line, self.state.status, "small")

    def _write(self, painter: QPainter, line: QRect, text: str, role: str, is_chip: bool = False) -> None:
        """Draws at the start of `line`, and leaves it at what remains."""
        padding = scaled(6) * is_chip
        if not text or line.width() < scaled(26):
            return
        shown = elided(text, role, line.width() - 2 * padding)
        width = measure(shown, role)[0] + 2 * padding
        if is_chip:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(colours().panel if self._is_selected else colours().tray))
            painter.drawRoundedRect(QRectF(line.left(), line.top(), width, line.height()), 8, 8)
        set_text_style(painter, role)
        painter.drawText(line.adjusted(padding, 0, 2, 0), Qt.AlignmentFlag.AlignVCenter, shown)
        line.setLeft(line.left() + width + 5)
