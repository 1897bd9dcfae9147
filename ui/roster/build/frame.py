"""The body of a Build page: a card for each follower, and the selected one's numbers and tabs."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from PySide6.QtWidgets import QHBoxLayout, QWidget

from app.core.sheet import Problem
from ui.roster.build.follower_cards import FollowerCards
from ui.roster.build.problems import ProblemList
from ui.roster.controller import RosterController
from ui.roster.effects.effect_bar import EffectBar
from ui.roster.numbers import Numbers, Tile
from ui.roster.page import no_followers
from ui.widgets.buttons import Button, Handler
from ui.widgets.choices import Option
from ui.widgets.layout import STRETCH, Box, column, panel, row
from ui.widgets.showing import show_if
from ui.widgets.tabs import Tabs
from ui.widgets.text import restyle


def follower_line(cards: QWidget, recruit: Button, level_up: Button | None) -> QHBoxLayout:
    """In every game, Recruit and Level up stand at the top right of the followers' cards."""
    buttons = row(recruit, *filter(None, [level_up]), gap=6)
    return row(cards, column(buttons, STRETCH, gap=0), grow=cards)


class BuildFrame(Box):
    def __init__(
        self,
        controller: RosterController[Any],
        tabs: Tabs,
        recruit: Handler,
        mend: Callable[[Problem], object],
        advice: str,
        level_up: Button | None = None,
    ) -> None:
        """`level_up` stands after Recruit, and stays while there is nobody to show."""
        self._controller = controller
        self._level_up = level_up
        self._cards = FollowerCards(controller)
        self._tiles = Numbers(controller, Tile)
        self._effects = EffectBar(controller, in_play=False)
        self.problems = ProblemList(controller, mend)  # for the page to place
        self._cards.chosen.connect(controller.select)
        card_row = follower_line(self._cards, Button("Recruit", recruit, icon="user-plus"), level_up)
        self._body = panel(self._tiles, self._effects, tabs)
        self._empty = no_followers("No followers yet", advice, recruit)
        super().__init__(column(card_row, self._body, self._empty, gap=10))

    @property
    def empty(self) -> bool:
        return self._body.isHidden()

    def show_followers(self, followers: Sequence[Option], headline: Mapping[str, str]) -> None:
        show_if(self._body, bool(followers))
        self._empty.show(not followers)
        if self._level_up:  # with nobody yet, recruiting is the thing to do
            restyle(self._level_up, role="primary" if followers else "")
        who = self._controller.selected
        self._cards.offer(followers, who)
        if followers:
            self._tiles.show_for(who, headline)
            self._effects.show_for(("", who))
            self.problems.show_for(who)
        else:
            self.problems.show_for()
