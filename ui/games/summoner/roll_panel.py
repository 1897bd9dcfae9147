"""Strikes, maneuvers, abilities and saves, set up in the dock."""

from collections.abc import Callable, Sequence
from typing import Any, cast

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from app.core.action import Action
from app.core.text.words import listed, read_numbers
from app.games.summoner.play import attacks, targets
from app.games.summoner.play.attacks import MANEUVERS, MOST_SURGES
from app.games.summoner.play.battlefield import squad_of
from app.games.summoner.state import Roster
from app.games.summoner.tables import CHARACTERISTICS, DAMAGE_TYPES
from ui.games.summoner.roll_kinds import Description, RollKind, RollOptions, SquadStrike
from ui.roster.controller import RosterController
from ui.roster.play.attack_panel import AttackPanel
from ui.roster.play.roster_play import RosterPlay, Target
from ui.widgets.buttons import Toggle
from ui.widgets.choices import Option
from ui.widgets.fields import NumberEdit
from ui.widgets.layout import Box, row
from ui.widgets.picker import Picker
from ui.widgets.showing import show_if
from ui.widgets.stepper import Stepper
from ui.widgets.text import Label, set_tooltip

# A press steps each of these through its values: the label, and the highest.
CYCLES = {
    "edges": ("Edge", 2),
    "banes": ("Bane", 2),
    "surges": ("Surge", MOST_SURGES),
    "potent": ("Potency +1", 1),
    "opportunity": ("Opportunity attack", 1),
    "spends": ("Spend", 1),
    "free": ("No action", 1),
    "skilled": ("A skill applies", 1),
}


class SummonerRollPanel(AttackPanel[Roster, int]):
    def __init__(self, controller: RosterController[Roster], play: RosterPlay[Roster]) -> None:
        super().__init__(controller, play)
        self._kind = RollKind()
        self._options = RollOptions()
        self._described = controller.roster  # as it stood at the last refresh
        self._rolled_from: Roster | None = None  # as it stood before the roll whose result is showing
        self._cycles = {key: Toggle(label, self._cycle(key, most)) for key, (label, most) in CYCLES.items()}
        set_tooltip(self._cycles["potent"], "It takes 2 surges.")
        self._groups = NumberEdit("Minions on each target", width=84)
        set_tooltip(
            self._groups,
            "3 2 sends three at one target and two at another. Surges and extra damage go to the first.",
        )
        self._groups.textEdited.connect(self.amended)
        self._maneuver = Picker(
            "Maneuver",
            lambda: (
                Option(key, each.name, " / ".join(filter(None, each.tiers)))
                for key, each in MANEUVERS.items()
            ),
        )
        self._maneuver.chosen.connect(lambda key: self._amend(maneuver=key))
        self._within = Stepper("minions within distance", 1, 99, "strong")
        self._within.stepped.connect(lambda count: self._amend(within=count))
        self._damage_type = Picker("Damage type", self._damage_types)
        self._damage_type.chosen.connect(lambda key: self._amend(damage_type=key or None))
        set_tooltip(self._cycles["free"], "Something grants it, so it uses none of the turn’s actions.")
        self._characteristic = Picker(
            "Characteristic", lambda: (Option(key, key.capitalize()) for key in CHARACTERISTICS)
        )
        self._characteristic.chosen.connect(lambda key: self._amend(characteristic=key))
        self._inputs: dict[str, QWidget] = {
            "groups": Box(row(Label("On each target", "muted"), self._groups)),
            "maneuver": self._maneuver,
            "within": Box(row(Label("In reach", "muted"), self._within)),
            "characteristic": self._characteristic,
            **self._cycles,
            "damage_type": self._damage_type,
        }
        self._groups.returnPressed.connect(self.roll)
        for widget in self._inputs.values():
            self.options.addWidget(widget)

    def _cycle(self, key: str, most: int) -> Callable[[], None]:
        return lambda: self._amend(**{key: (getattr(self._options, key) + 1) % (most + 1)})

    def _damage_types(self) -> list[Option]:
        """Those that a free strike can have."""
        roster = self._rolled_from or self.controller.roster
        kind = self._kind
        if not isinstance(kind, SquadStrike) or kind.signature:
            return []
        types = attacks.free_strike_types(roster, squad_of(roster, kind.squad))
        return [
            Option("", "Untyped"),
            *(Option(each, each.capitalize()) for each in types if each in DAMAGE_TYPES),
        ]

    def _amend(self, **fields: Any) -> None:
        self._options = replace(self._options, **fields)
        self.amended()

    def _start(self, kind: RollKind) -> None:
        self._kind = kind
        self._options = kind.start(self.controller.roster)
        self._rolled_from = None
        self._groups.clear()

    def set_up(self, kind: RollKind) -> None:
        self._start(kind)
        self.open_panel()

    def amended(self) -> None:
        self._rolled_from = None
        super().amended()

    def action(self, thrown: Sequence[int | None]) -> Action[Roster]:
        return self._kind.action(self.controller.roster, self._options, thrown[0] or 0 if thrown else 0)

    def action_on_foe(self, thrown: Sequence[int | None], foe: Target) -> Action[Any]:
        roster = self.controller.roster
        tier = self._kind.tier(roster, self._options, thrown[0] or 0 if thrown else 0)
        return targets.hit_target(
            cast(int | str, foe.row.key), self._kind.hits(roster, self._options)[tier - 1]
        )

    def next_roll(self, thrown: Sequence[int | None]) -> bool:
        self._rolled_from = self._described
        if follow_up := self._kind.follow_up(self.controller.roster):
            self._start(follow_up)
        return follow_up is not None

    def describe(self) -> Description:
        groups = tuple(filter(None, read_numbers(self._groups.text())))
        self._options = replace(self._options, groups=groups, extras=self.extras.value)
        self._described = self.controller.roster
        # While a result shows, describe the roster from before the roll, which may have changed who can act.
        roster = self._rolled_from or self.controller.roster
        self.offer_foes(bool(self._kind.hits(roster, self._options)))
        ability = self._kind.rolled_ability(roster, self._options)
        foe = self.foe
        exposed = (
            targets.edges_against(foe.play.roster, cast(int | str, foe.row.key), ability)
            if foe and ability
            else []
        )
        options = self._options = replace(self._options, target_edges=len(exposed))
        self.extras.offer(self._kind.roll(roster, options))
        shown = self._kind.controls(roster)
        if self.foe and len(self._damage_types()) > 1:
            shown.add("damage_type")
        self._damage_type.show_value(
            options.damage_type or "", (options.damage_type or "untyped").capitalize()
        )
        for key, widget in self._inputs.items():
            show_if(widget, key in shown)
        for key, toggle in self._cycles.items():
            count = getattr(options, key)
            toggle.show_text(CYCLES[key][0] + (f" ×{count}" if count > 1 else ""))
            toggle.setChecked(bool(count))
        self._maneuver.show_value(options.maneuver, MANEUVERS[options.maneuver].name)
        self._characteristic.show_value(options.characteristic, options.characteristic.capitalize())
        self._within.show_value(options.within)
        if isinstance(self._kind, SquadStrike):
            self._groups.setPlaceholderText(str(attacks.groups_of(roster, self._kind.attack(options))[0]))
        title, working, odds, dice = self._kind.describe(roster, options)
        if foe:
            hits = self._kind.hits(roster, options)[:3]  # the tiers, without a critical hit's own
            taken = (
                targets.after_defenses(foe.play.roster, cast(int | str, foe.row.key), each) for each in hits
            )
            name = foe.play.state(foe.row).name
            edges = f"The target is {listed(exposed).lower()}, which gives an edge.\n" if exposed else ""
            working = (
                f"{edges}After immunity and weakness, {listed(map(str, taken), 'or')} to {name}.\n{working}"
            )
        return title, working, odds, dice
