"""Health, Magic and Stamina in Play: small in each row, and in full for the hero in the tray."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtGui import QResizeEvent

from app.core.action import find
from app.core.roster import LEADER
from app.games.wild.build.stats import stats_of, strength
from app.games.wild.play.pools import Health, PointPool, all_pools, parts_text, standing
from app.games.wild.state import Roster
from app.games.wild.tables import POOL_TRAITS, POOLS, AnyPool
from ui.games.wild.pool_bar import SegmentedPoolBar
from ui.roster.controller import RosterController
from ui.roster.play import roster_play
from ui.roster.play.pools import FILLS, PoolBar, Segment, segments_of
from ui.roster.play.roster_play import Part
from ui.theme.text_size import scaled
from ui.theme.text_styles import measure
from ui.widgets.layout import STRETCH, column, row
from ui.widgets.showing import show_if
from ui.widgets.text import ElidedLabel, set_tooltip

BAR_HEIGHT = 20
TRAY_BAR_HEIGHT = 26


def pools_of(roster: Roster, who: str) -> dict[AnyPool, Health | PointPool]:
    return all_pools(roster.creature(who).vitals, stats_of(roster, who))


def _now_and_after(
    roster: Roster, after: Roster | None, who: str
) -> tuple[dict[AnyPool, Health | PointPool], dict[AnyPool, Health | PointPool]]:
    now = pools_of(roster, who)
    return now, pools_of(after, who) if after and who in after.characters else now


def health_with_word(roster: Roster, who: str) -> tuple[roster_play.Health, str]:
    return standing(roster.creature(who).vitals, stats_of(roster, who))


class PointsBar(PoolBar):
    """Free Magic or Stamina, in the fullest words that fit."""

    def __init__(self) -> None:
        super().__init__(centred=True)
        self.setCheckable(True)
        self._captions = [""]

    def show_points(self, pool: str, free: int, most: int, segments: Sequence[Segment]) -> None:
        self._captions = [
            f"{pool} {free:,} / {most:,}",
            f"{pool[0]} {free:,}/{most:,}",
            f"{pool[0]} {free:,}",
        ]
        self._show_fitting(segments)

    def _show_fitting(self, segments: Sequence[Segment]) -> None:
        fitting = (each for each in self._captions if measure(each, "strong")[0] + 6 <= self.width())
        self.show_segments(next(fitting, self._captions[-1]), segments, self.accessibleName())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._show_fitting(self.segments)


class RowPools(Part):
    """Health over Magic and Stamina. `picked` gives the pool that a typed amount is for, which is ringed."""

    def __init__(
        self,
        controller: RosterController[Roster],
        who: str,
        pick: Callable[[AnyPool], None],
        picked: Callable[[], AnyPool],
    ) -> None:
        self._controller = controller
        self._who = who
        self._picked = picked
        self.bars = {which: PoolBar() if which == "health" else PointsBar() for which in POOL_TRAITS}
        for which, bar in self.bars.items():
            bar.setFixedHeight(scaled(BAR_HEIGHT))
            bar.clicked.connect(partial(pick, which))
        points = row(*(self.bars[which] for which in POOLS), gap=2)
        super().__init__(column(STRETCH, self.bars["health"], points, STRETCH, gap=1))

    def refresh(self, after: Roster | None) -> None:
        roster = self._controller.roster
        creature = roster.creature(self._who)
        pools, later = _now_and_after(roster, after, self._who)
        for which, bar in self.bars.items():
            now = pools[which]
            name = f"{creature.title}’s {which.capitalize()}"
            if which == "health":
                kind = health_with_word(roster, self._who)[0]
                temporary = f"+{later[which].temporary:,}" if later[which].temporary else ""
                left = now.parts["left"]
                bar.show_pool(kind, left, later[which].parts["left"], now.maximum, name, temporary)
            elif isinstance(bar, PointsBar):
                free = later[which].parts["free"]
                fill = "dead" if creature.vitals.state == "dead" else which
                segments = segments_of(fill, now.parts["free"], free, now.maximum)
                bar.show_points(which.capitalize(), free, now.maximum, segments)
                bar.setChecked(self._picked() == which)
            show_if(bar, now.maximum > 0)
            bar.setAccessibleName(f"{name}: {parts_text(now)}")
            hint = "" if which == "health" else " Press it, then type an amount to Spend, Bind or Burn."
            set_tooltip(bar, f"{name}: {parts_text(now)}.{hint}")


class SummonPool(Part):
    """A summon has no Health. What it takes comes off the hero's free Magic, so that is its bar."""

    def __init__(self, controller: RosterController[Roster], who: str) -> None:
        self._controller = controller
        self._who = who
        self._bar = PoolBar()
        self._bar.clicked.connect(lambda: controller.select(who))
        set_tooltip(self._bar, "Damage past its Defense Burns the hero’s free Magic.")
        super().__init__(column(STRETCH, self._bar, STRETCH))

    def refresh(self, after: Roster | None) -> None:
        roster = self._controller.roster
        summon = find(roster.followers, self._who)
        if roster.holding(self._who):
            now, later = (each["magic"] for each in _now_and_after(roster, after, LEADER))
            name = f"The hero’s free Magic, for {summon.title}"
            self._bar.show_pool("magic", now.parts["free"], later.parts["free"], now.maximum, name, "Magic")
        else:
            words = f"Binds {strength(roster, summon, in_play=True):,} Magic"
            self._bar.show_segments(words, [Segment(1)], f"{words}: {summon.title}")


class HeroPools(Part):
    """The hero's pools with every part named, in view however far the rows have scrolled."""

    def __init__(self, controller: RosterController[Roster]) -> None:
        self._controller = controller
        self._titles = {which: ElidedLabel(role="tiny") for which in POOL_TRAITS}
        self.bars = {which: SegmentedPoolBar(TRAY_BAR_HEIGHT) for which in POOL_TRAITS}
        line = row(gap=12, margin=(10, 5))
        for which, share in zip(POOL_TRAITS, (3, 5, 4), strict=True):  # Magic has the most parts
            line.addLayout(column(self._titles[which], self.bars[which], gap=1), share)
        super().__init__(line, "panel")

    def refresh(self, after: Roster | None) -> None:
        roster = self._controller.roster
        pools, later = _now_and_after(roster, after, LEADER)
        for which, now in pools.items():
            name = which.capitalize()
            whose = f"{roster.leader.title}’s " if which == "health" else ""
            fill = FILLS[health_with_word(roster, LEADER)[0] if which == "health" else which]
            self._titles[which].setText(f"{whose}{name} · {now.maximum:,}")
            words = f"The hero’s {name}: {parts_text(now)}"
            self.bars[which].show_parts(words, now.parts, later[which].parts, fill)
