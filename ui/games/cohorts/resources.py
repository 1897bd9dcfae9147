"""The crew's numbers and tracks in Build, where they are set as they stand and cost nothing."""

from collections.abc import Callable, Mapping
from functools import partial

from app.core.action import Action
from app.games.cohorts import tables
from app.games.cohorts.build import crew
from app.games.cohorts.build.crew_stats import crew_stat, rep_of
from app.games.cohorts.play import crew_tracks
from app.games.cohorts.state import Roster
from ui.roster.controller import RosterController
from ui.roster.view import View
from ui.roster.wired_track import wired_track
from ui.widgets.choices import Option, segments
from ui.widgets.flow import Flow
from ui.widgets.layout import Box, Repeater, column, row
from ui.widgets.lazy_widget import LazyWidget
from ui.widgets.stepper import Stepper
from ui.widgets.text import Label
from ui.widgets.track import Track

SETTERS: dict[str, Callable[[int], Action[Roster]]] = {
    "tier": crew.set_tier,
    "coin": crew.set_coin,
    "supply": crew.set_supply,
    "rep": crew_tracks.set_rep,
    "heat": crew_tracks.set_heat,
    "wanted": crew_tracks.set_wanted,
    "threat": crew_tracks.set_wanted,
    "xp": crew_tracks.set_xp,
}


def _setter(field: str) -> Callable[[int], Action[Roster]]:
    return SETTERS.get(field) or partial(crew.set_field, field)


class CrewNumbers(View[Roster]):
    """A stepper for each of some of the crew's fields, given with their labels."""

    def __init__(self, controller: RosterController[Roster], labels: Mapping[str, str], most: int) -> None:
        super().__init__(controller)
        self._steppers = {field: self._stepper(field, label, most) for field, label in labels.items()}
        pairs = (Box(row(Label(labels[field], "muted"), each)) for field, each in self._steppers.items())
        self.setLayout(row(*pairs, None, gap=16))

    def _stepper(self, field: str, label: str, most: int) -> Stepper:
        controller = self.controller
        setter = _setter(field)
        is_tier = field == "tier"
        stepper = Stepper(
            label if is_tier else label.lower(), 0, tables.TOP_TIER if is_tier else most, "strong"
        )
        stepper.stepped.connect(lambda value: controller.do(setter(value)))
        stepper.pointed.connect(lambda value: controller.preview(None if value is None else setter(value)))
        return stepper

    def refresh(self) -> None:
        for field, stepper in self._steppers.items():
            stepper.show_value(getattr(self.controller.roster.leader, field))


class TierAndHold(Box):
    def __init__(self, controller: RosterController[Roster]) -> None:
        self.hold = segments()
        controller.wire(self.hold, partial(crew.set_field, "hold"))
        numbers = CrewNumbers(controller, {"tier": "Tier", "coin": "Coin"}, 9_999)
        super().__init__(Flow(numbers, self.hold, gap=8))


class CrewResources(View[Roster]):
    def __init__(self, controller: RosterController[Roster]) -> None:
        super().__init__(controller)
        self._blades = LazyWidget(lambda: TierAndHold(controller))
        self._intel = LazyWidget(lambda: CrewNumbers(controller, {"intel": "Intel"}, 9_999))
        self._tracks = Repeater[str, Track](Flow(gap=18, down=4), self._track)
        self.setLayout(column(self._blades, self._intel, self._tracks.layout))

    def _track(self, field: str) -> Track:
        return wired_track(self.controller, _setter(field), dots=field in ("wanted", "threat"))

    def refresh(self) -> None:
        roster = self.controller.roster
        sheet = roster.leader
        self._intel.show(not roster.blades)
        if blades := self._blades.show(roster.blades):
            blades.hold.offer([Option("weak", "Weak hold"), Option("strong", "Strong hold")], sheet.hold)
            # Turf comes first, since it changes the length of rep's track.
            marks = {"turf": ("Turf", sheet.turf, tables.MOST_TURF)}
            marks["rep"] = "Rep", rep_of(roster), crew_stat(roster, "rep_needed")
        else:
            marks = {"supply": ("Supply", sheet.supply, max(tables.MOST_SUPPLY, sheet.supply))}
        marks["heat"] = "Heat", sheet.heat, tables.HEAT_TRACK
        marks[roster.wanted_word] = (
            roster.wanted_word.capitalize(),
            roster.wanted,
            tables.MOST_WANTED[roster.rules],
        )
        marks["xp"] = "Crew xp", sheet.xp, tables.CREW_XP
        for field, track in self._tracks.show(marks).items():
            track.label(marks[field][0])
            track.show_marks(*marks[field])
