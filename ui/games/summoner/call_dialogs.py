"""Summoning and heroic abilities with every option: splitting, sacrifices and eidos."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, cast

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from app.core.action import Action, find
from app.games.summoner.build.holders import hero_stats
from app.games.summoner.build.wording import Wording, plural
from app.games.summoner.paper.parts import ability_effect, ability_facts
from app.games.summoner.play import essence, heroic_abilities, placing, summoning
from app.games.summoner.play.battlefield import Token, full_name, lowest_unused, ordinary_squads
from app.games.summoner.play.essence import Payment
from app.games.summoner.state import Offer, Placement, Roster, Squad
from app.games.summoner.tables import AFFINITIES, ENLARGING, DamageType
from ui.roster.action_dialog import ActionDialog
from ui.roster.controller import RosterController
from ui.theme.text_size import scaled
from ui.widgets.buttons import CheckBox
from ui.widgets.choices import Choices, Option, pills
from ui.widgets.layout import STRETCH, Box, Repeater, column, row, titled
from ui.widgets.showing import show_if
from ui.widgets.stepper import Stepper
from ui.widgets.text import ElidedLabel, Label

SIGNATURES = ""  # in place of a follower's id


class Destination(NamedTuple):
    """Where summoned minions can go: a squad in the field, or a new one."""

    follower: str
    squad: int | None = None  # None for a new squad
    second: bool = False  # the second of two new squads


class TokenPicker(Box):
    """Some of the minions in the field, by their numbers."""

    changed = Signal()

    def __init__(self, roster: Roster, squads: Iterable[Squad], chosen: Iterable[Token] = ()) -> None:
        self.tokens = tuple(chosen)
        super().__init__(column(*(self._row(roster, squad) for squad in squads), gap=4))

    def _row(self, roster: Roster, squad: Squad) -> Box:
        numbers = pills()
        name = ElidedLabel(full_name(roster, squad))
        name.setFixedWidth(scaled(180))

        def mark() -> None:
            numbers.mark([str(number) for squad_id, number in self.tokens if squad_id == squad.id])

        def toggle(key: str) -> None:
            self.tokens = tuple(sorted(set(self.tokens) ^ {(squad.id, int(key))}))
            mark()
            self.changed.emit()

        acted = {"acted": "It has acted this turn.", "sits-out": "It has used its maneuver."}
        numbers.offer(
            Option(str(each.number), str(each.number), why_not=acted.get(each.turn, ""))
            for each in squad.minions
        )
        for key, button in numbers.buttons.widgets.items():
            button.setAccessibleName(f"{name.text()} {key}")
        numbers.chosen.connect(toggle)
        mark()
        return Box(row(name, numbers, grow=numbers))


class DestinationRow(Box):
    def __init__(self, name: str, where: str, stepped: Callable[[int], None]) -> None:
        self.count = Stepper(f"{name}, {where}", 0, 99, "strong")
        place = ElidedLabel(where, "muted")
        self.count.stepped.connect(stepped)
        super().__init__(row(ElidedLabel(name, "strong"), place, self.count, grow=place))


class PlacementEditor(Box):
    """How many go to each squad that could take them."""

    changed = Signal()

    def __init__(self, roster: Roster) -> None:
        self._roster = roster
        rows = column(gap=4)
        self._counts: dict[Destination, int] = {}
        self._rows = Repeater(rows, self._row)
        super().__init__(rows)

    def _row(self, place: Destination) -> DestinationRow:
        def step(count: int) -> None:
            self._counts[place] = count
            made.count.show_value(count)
            self.changed.emit()

        standing = {squad.id: len(squad.minions) for squad in self._roster.squads}
        if place.squad is None:
            where = "another new squad" if place.second else "a new squad"
        else:
            where = f"squad {place.squad}, which has {standing[place.squad]}"
        made = DestinationRow(plural(find(self._roster.followers, place.follower).title), where, step)
        return made

    def offer(self, followers: Sequence[str], start: Sequence[Placement]) -> None:
        squads = ordinary_squads(self._roster)
        self._counts = {}
        for each in start:
            if any(squad.id == each.squad for squad in squads):
                place = Destination(each.follower, each.squad)
            else:
                place = Destination(each.follower, second=Destination(each.follower) in self._counts)
            self._counts[place] = each.count
        places = []
        for who in followers:
            places += [Destination(who, squad.id) for squad in squads if squad.follower == who]
            places.append(Destination(who))
            if placing.spare_squads(self._roster) > 1:
                places.append(Destination(who, second=True))
        for place, line in self._rows.show(dict.fromkeys((*places, *self._counts))).items():
            line.count.show_value(self._counts.get(place, 0))

    def placements(self) -> tuple[Placement, ...]:
        ids = iter(lowest_unused((squad.id for squad in self._roster.squads), len(self._counts)))
        return tuple(
            Placement(place.follower, count, place.squad or next(ids))
            for place, count in self._counts.items()
            if count
        )


class PaymentDialog(ActionDialog[Roster]):
    def add_payment(self, marked: Iterable[Token]) -> None:
        roster = self.controller.roster
        self._sacrifices = self.token_picker(marked)
        epic = roster.leader.basics.epic_resource or "eidos"
        self._eidos = Stepper(f"{epic} to spend", 0, roster.leader.eidos, "strong")
        self._eidos.show_value(0)
        self._eidos.stepped.connect(self._eidos.show_value)
        self._eidos.stepped.connect(self.refresh)
        saving = "1 essence each" if essence.saves_for_each_sacrifice(roster) else "1 essence in all"
        if essence.squads_to_sacrifice(roster):
            self.body.addWidget(titled(f"Sacrifice, to save {saving}", self._sacrifices))
        if roster.combat and roster.leader.eidos:
            self.body.addWidget(
                titled(f"Pay with {epic}, of {roster.leader.eidos}", row(self._eidos, STRETCH))
            )

    def token_picker(self, chosen: Iterable[Token] = ()) -> TokenPicker:
        roster = self.controller.roster
        picker = TokenPicker(roster, (squad for squad in roster.squads if squad.has_minions), chosen)
        picker.changed.connect(self.refresh)
        return picker

    def payment(self) -> Payment:
        return Payment(self._sacrifices.tokens, self._eidos.value)

    def one_of(self, options: Sequence[Option]) -> Choices:
        """Pills that keep their own choice, starting with the first."""
        choices = pills()
        choices.offer(options, options[0].key if options else None)
        choices.chosen.connect(choices.mark)
        choices.chosen.connect(self.refresh)
        return choices


class CallDialog(PaymentDialog):
    def __init__(
        self,
        controller: RosterController[Roster],
        parent: QWidget,
        who: str = SIGNATURES,
        marked: Iterable[Token] = (),
    ) -> None:
        roster = controller.roster
        super().__init__(controller, parent, "Call Forth" if roster.combat else "Summon", "Summon", 560)
        sets = summoning.paid_summons(roster)
        options = [
            Option(SIGNATURES, "Signature minions"),
            *(Option(each.id, f"{each.title} · {summoning.cost(roster, each)}") for each in sets),
        ]
        self._kinds = pills()
        self._placement = PlacementEditor(roster)
        self._kinds.offer(options)
        self._kinds.chosen.connect(self._choose)
        self._kinds.chosen.connect(self.refresh)
        self._placement.changed.connect(self.refresh)
        affinities = [Option(each, each.capitalize()) for each in AFFINITIES]
        sizes = [
            Option("0", "No"),
            *(Option(str(size), f"Size {size} · +{cost}") for size, cost in ENLARGING.items()),
        ]
        self._affinity = self.one_of(affinities)
        self._size = self.one_of(sizes)
        self._affinities = titled("Affinity", self._affinity)
        self._sizes = titled("Enlarge one", self._size)
        self._free = CheckBox("After a Summoner Strike’s kill", lambda _: self.refresh())
        for widget in (self._kinds, self._placement, self._affinities, self._sizes, self._free):
            self.body.addWidget(widget)
        self.add_payment(marked)
        self._choose(who)

    def _choose(self, who: str) -> None:
        roster = self.controller.roster
        usual = placing.offered_minions(roster, Offer(""))
        signature = who in (SIGNATURES, *usual)
        called = None if signature else find(roster.followers, who)
        self._champion = who if called and roster.creature(called).kind == "champion" else ""
        self._kinds.mark(SIGNATURES if signature else who)
        first = who or next(iter(usual), "")
        start = summoning.usual_call(roster, first).placements if first and not self._champion else ()
        self._placement.offer([] if self._champion else usual if signature else [who], start)
        show_if(self._affinities, called is not None and summoning.needs_affinity(roster, called))
        show_if(self._sizes, not self._champion and summoning.can_enlarge(roster))
        show_if(self._free, not self._champion and summoning.can_call_after_kill(roster))

    def action(self) -> Action[Roster]:
        if self._champion:
            return summoning.call_champion(
                self._champion,
                self.payment(),
                None if self._affinities.isHidden() else cast(DamageType, self._affinity.current),
            )
        return summoning.call_forth(
            summoning.Call(
                self._placement.placements(), self.payment(), int(self._size.current), self._free.isChecked()
            )
        )


class FreeMinionsDialog(ActionDialog[Roster]):
    def __init__(self, controller: RosterController[Roster], parent: QWidget, offer: Offer) -> None:
        roster = controller.roster
        placed = placing.placed(roster)
        count = placing.offer_size(roster, offer)
        super().__init__(controller, parent, f"{offer.source}: {count} free", "Place", 520)
        self._placement = PlacementEditor(placing.without_free_minions(roster))
        self._placement.offer(placing.offered_minions(roster, offer), placed)
        self._placement.changed.connect(self.refresh)
        self.body.addWidget(self._placement)
        if offer.routine:
            self.body.addWidget(Label("The next free minions will go the same way.", "small"))

    def action(self) -> Action[Roster]:
        return placing.place_free(self._placement.placements())


class AbilityDialog(PaymentDialog):
    def __init__(
        self, controller: RosterController[Roster], parent: QWidget, key: str, marked: Iterable[Token]
    ) -> None:
        roster = controller.roster
        ability = heroic_abilities.ability_of(roster, key)
        consumed = heroic_abilities.consumed_minions(roster, key)
        resource = roster.leader.basics.resource
        title = f"{ability.name} · {ability.cost} {resource}" if ability.cost else ability.name
        super().__init__(controller, parent, title, "Use", 560)
        words = Wording(roster, hero_stats(roster))
        self._key = key
        self.body.addWidget(
            Label(f"{ability_facts(ability, words)} {ability_effect(ability, words)}", wrap=True)
        )
        self._spends = CheckBox(f"Spend {ability.spend} {resource} more", lambda _: self.refresh())
        if ability.spend:
            self.body.addWidget(self._spends)
            self.body.addWidget(Label(words(ability.spend_text), "small", wrap=True))
        self.consumed = self.token_picker(marked if consumed else ())
        if consumed and roster.squads:
            self.body.addWidget(titled(consumed, self.consumed))
        riders = heroic_abilities.riders(roster, key)
        self._rider = self.one_of([Option(who, find(roster.followers, who).title) for who in riders])
        if riders:
            self.body.addWidget(titled("Who rides", self._rider))
        self.add_payment(() if consumed else marked)

    def action(self) -> Action[Roster]:
        return heroic_abilities.use_ability(
            self._key, self.payment(), self.consumed.tokens, self._rider.current, self._spends.isChecked()
        )
