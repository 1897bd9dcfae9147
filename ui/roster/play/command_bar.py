"""Commands as one line of buttons. Those that do not fit go in a menu at its end."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any, NamedTuple

from msgspec.structs import replace
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QMenu, QSizePolicy, QWidget

from ui.roster.controller import RosterController
from ui.roster.play.commands import Command
from ui.theme.text_size import scaled
from ui.theme.text_styles import elided, measure
from ui.widgets.buttons import Button, Toggle, key_width, open_menu
from ui.widgets.option_list import OptionList
from ui.widgets.picker import Picker
from ui.widgets.showing import show_if
from ui.widgets.text import caption_text, key_name, restyle, set_tooltip

HEIGHT = 30
GAP = 6
PADDING = 26
EMBLEM = 22
MORE_WIDTH = 30
WIDEST_TEXT = 230


def run_command(controller: RosterController[Any] | None, command: Command, anchor: QWidget) -> None:
    """`anchor` is what a list of options drops from."""
    if command.options:
        popup = OptionList(anchor, command.text, list(command.options()), None)
        popup.chosen.connect(partial(_choose, controller, command))
        popup.pointed.connect(partial(_point_at, controller, command))
        popup.open_below()
    elif command.action and controller:
        controller.do(command.action, then=lambda _: command.run and command.run())
    elif command.run:
        command.run()


def _choose(controller: RosterController[Any] | None, command: Command, key: str) -> None:
    if command.choose and (action := command.choose(key)) and controller:
        controller.do(action)


def _point_at(controller: RosterController[Any] | None, command: Command, key: str | None) -> None:
    if controller and command.choose and command.previews_options:
        controller.preview(None if key is None else command.choose(key))


def _fitted(text: str, role: str, room: int) -> str:
    """Cut to fit. A bonus at the end stays, so a long weapon reads “Hold-out… +2”."""
    name, _, bonus = text.rpartition(" ")
    if measure(text, role)[0] > room and name and bonus.startswith(("+", "−")):
        return f"{elided(name, role, room - measure(f' {bonus}', role)[0])} {bonus}"
    return elided(text, role, room)


class _Look(NamedTuple):
    """What a button is made with. If any of it changes, the button is made again."""

    name: str
    number: int  # among those of that name
    drops_down: bool
    is_checkable: bool
    is_pip: bool


class CommandBar(QWidget):
    """With `has_menu`, there is a ⋯ for what does not fit and for `menu`. Without, that is left out."""

    def __init__(self, has_menu: bool = True, shows_keys: bool = True, from_right: bool = False) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setFixedHeight(scaled(HEIGHT))
        self.before_running: Callable[[], object] = lambda: None
        self.menu_name = "More"  # for a screen reader, while the commands have no owner
        self._shows_keys = shows_keys
        self._from_right = from_right
        self._controller: RosterController[Any] | None = None
        self._commands: Sequence[Command] = ()
        self._menu: Callable[[], Iterable[Command]] | None = None
        self._owner = ""
        self._laid_out_width = 0
        self._shown: dict[_Look, Command] = {}
        self._buttons: dict[_Look, Button] = {}
        self._left_out: Sequence[Command] = ()
        self._more: Button | None = None
        if has_menu:
            self._more = Button("More", self._open_menu, "quiet", "ellipsis", bare=True)
            self._more.setParent(self)
            self._more.hide()

    def show_commands(
        self,
        controller: RosterController[Any] | None,
        commands: Sequence[Command],
        owner: str = "",
        menu: Callable[[], Iterable[Command]] | None = None,
    ) -> None:
        """`owner` ends the name that a screen reader gives each button."""
        self._controller = controller
        self._commands = commands
        self._owner = owner
        self._menu = menu
        self._lay_out()

    def _key_mark(self, command: Command) -> str:
        """A key that takes Ctrl is too long for its button, and shows in its tip."""
        return key_name(command.key) if self._shows_keys and "Ctrl" not in command.key else ""

    def _margins(self, command: Command) -> int:
        mark = key_width(self._key_mark(command)) if self._key_mark(command) or command.options else 0
        return mark + scaled(PADDING + EMBLEM * bool(command.emblem))

    def _width(self, command: Command) -> int:
        role = "strong" if command.is_primary or command.is_pip else "plain"
        return self._margins(command) + min(measure(command.text, role)[0], scaled(WIDEST_TEXT))

    def wanted_width(self) -> int:
        widths = sum(self._width(each) + GAP for each in self._commands)
        return widths + (scaled(MORE_WIDTH) if self._menu else -GAP if widths else 0)

    def _lay_out(self) -> None:
        self._laid_out_width = self.width()
        needs_more = self._more is not None and bool(self._menu or self.wanted_width() > self.width())
        room = self.width() - (scaled(MORE_WIDTH) + GAP) * needs_more
        seen: Counter[str] = Counter()
        places = {}
        left = 0
        self._shown = {}
        for command in self._commands:
            if command.emblem and not left and self._width(command) > room:
                command = replace(command, emblem="")  # its words matter more
            width = self._width(command)
            if left + width > room and (left or room < 2 * self._margins(command)):
                break
            name = command.name or command.text
            look = _Look(
                name, seen[name], bool(command.options), command.is_checked is not None, command.is_pip
            )
            seen[name] += 1
            self._shown[look] = command
            places[look] = left, min(width, room)
            left += width + GAP
        self._left_out = self._commands[len(self._shown) :]
        start = max(0, room - left + GAP) if self._from_right else 0
        for look in self._buttons.keys() - self._shown.keys():
            gone = self._buttons.pop(look)
            gone.hide()
            gone.deleteLater()
        for look, command in self._shown.items():
            button = self._buttons.get(look) or self._buttons.setdefault(look, self._make(look))
            self._show(button, command, places[look][1])
            button.setGeometry(start + places[look][0], 0, places[look][1], self.height())
            show_if(button, True)
        if self._more:
            self._more.show_text(f"More for {self._owner}" if self._owner else self.menu_name)
            self._more.setGeometry(self.width() - scaled(MORE_WIDTH), 0, scaled(MORE_WIDTH), self.height())
            show_if(self._more, needs_more)

    def _make(self, look: _Look) -> Button:
        button: Button
        if look.drops_down:
            button = Picker(self._shown[look].text, partial(self._options, look))
            button.chosen.connect(lambda key: _choose(self._controller, self._shown[look], key))
            button.pointed.connect(partial(self._point_at, look))
        else:
            kind = Toggle if look.is_checkable else Button
            button = kind("", lambda: self._run(self._shown[look], button), "pip" if look.is_pip else "")
            button.hovered.connect(partial(self._preview, look))
        button.setParent(self)
        return button

    def _point_at(self, look: _Look, key: str | None) -> None:
        if look in self._shown:
            _point_at(self._controller, self._shown[look], key)

    def _options(self, look: _Look) -> Iterable[Any]:
        command = self._shown[look]
        self.before_running()
        return command.options() if command.options else ()

    def _show(self, button: Button, command: Command, width: int) -> None:
        role = "strong" if command.is_primary or command.is_pip else "plain"
        if not command.is_pip:
            restyle(button, role="primary" if command.is_primary else "", unavailable=command.is_faded)
        button.show_emblem(command.emblem)
        button.show_key(self._key_mark(command))
        button.show_text(_fitted(command.text, role, width - self._margins(command)))
        button.setAccessibleName(f"{command.text}: {self._owner}" if self._owner else command.text)
        key = f"({key_name(command.key)})" if command.key and self._shows_keys else ""
        is_cut = width < self._margins(command) + measure(command.text, role)[0]
        set_tooltip(button, " ".join(filter(None, (command.text * is_cut, command.hint, key))))
        if command.is_checked is not None:
            button.setChecked(command.is_checked)

    def _preview(self, look: _Look, on: bool) -> None:
        if self._controller and (command := self._shown.get(look)) and command.action:
            self._controller.preview(command.action if on else None)

    def _run(self, command: Command, anchor: QWidget) -> None:
        controller = self._controller
        self.before_running()
        run_command(controller, command, anchor)

    @property
    def place(self) -> "CommandPlace":
        return CommandPlace(self, self._commands, self._controller)

    def anchor_for(self, command: Command) -> QWidget:
        """Its button or, if it has none, the menu's."""
        shown = (self._buttons[look] for look, each in self._shown.items() if each.text == command.text)
        return next(shown, self._more if self._more and self._more.isVisible() else self)

    def _open_menu(self) -> None:
        assert self._more is not None
        self.before_running()
        menu = QMenu(self)
        for group in (self._left_out, list(self._menu()) if self._menu else ()):
            menu.addSeparator()
            for command in group:
                text = caption_text(command.text + "…" * bool(command.options), 60)
                item = menu.addAction(f"{text}\t{key_name(command.key)}" if command.key else text)
                item.triggered.connect(partial(self._run_item, command))
                item.setCheckable(command.is_checked is not None)
                item.setChecked(bool(command.is_checked))
        open_menu(menu, self._more)

    def _run_item(self, command: Command) -> None:
        self._run(command, self._more or self)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.width() != self._laid_out_width:
            self._lay_out()


class CommandPlace(NamedTuple):
    """Commands whose keys work, with the bar that shows them."""

    bar: CommandBar
    commands: Sequence[Command]
    controller: RosterController[Any] | None
