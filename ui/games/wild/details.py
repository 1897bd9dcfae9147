"""What the dock shows of the selected creature: its spells and techniques, its binds, and the pack."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from app.core.action import find
from app.core.roster import LEADER
from app.core.stat import Stats
from app.core.text.words import joined
from app.games.wild.build import building
from app.games.wild.build.costs import cost_key, points_text, reduction_text
from app.games.wild.build.stats import holder_of, stats_of, strength
from app.games.wild.catalogue import Power
from app.games.wild.paper.actions import power_price, power_text
from app.games.wild.play import food, paying, powers
from app.games.wild.state import Food, Roster
from app.games.wild.tables import MOST_MAGIC
from ui.games.wild.bind_rows import BindRows
from ui.games.wild.item_dialogs import PoolSizesDialog
from ui.roster.controller import RosterController
from ui.roster.play.roster_play import Part
from ui.widgets.buttons import Button, Toggle
from ui.widgets.choices import Option, pills
from ui.widgets.flow import Flow
from ui.widgets.layout import STRETCH, Box, Repeater, column, row
from ui.widgets.notice import Notice
from ui.widgets.owner_names import name_with_owner
from ui.widgets.showing import show_if
from ui.widgets.stepper import Stepper
from ui.widgets.text import Label, restyle, set_tooltip, shortened

LONGEST_NAME = 24
LONGEST_TIP = 300


def power_option(roster: Roster, who: str, power: Power) -> Option:
    holder = holder_of(roster, who)
    owner = roster.creature(who)
    why_not = paying.brief_why_not_use(roster, who, power, _points(power, holder.stats))
    about = joined(f"{power_price(owner, power, holder.stats)}.", power_text(owner, power, holder))
    return Option(power.id, power.name, shortened(about, LONGEST_TIP), why_not)


def _points(power: Power, stats: Stats) -> paying.Points:
    return {pool: stats[cost_key(power, pool)].value for pool in power.price}


def _power_button(roster: Roster, who: str, power: Power) -> Option:
    """Its caption has the cost as it is paid, and leaves the arithmetic to its tip."""
    way = power.way.capitalize()
    points = _points(power, stats_of(roster, who))
    cost = points_text(points) if power.way == "spend" else f"{way} {points_text(points)}"
    if power.is_chosen or power.each != "use":
        cost = f"{way}…"
    elif not any(points.values()):
        cost = "free"
    return replace(power_option(roster, who, power), title=f"{shortened(power.name, LONGEST_NAME)} · {cost}")


def _food_button(roster: Roster, packed: Food) -> Option:
    verb = "Drink" if packed.meal == "elixir" else "Eat"
    name = shortened(food.food_name(roster, packed), LONGEST_NAME)
    return Option(
        packed.id, f"{verb} {name} ×{packed.count:,}", f"From the pack. It is worth {packed.value:,}."
    )


class CreatureDetails(Part):
    """`last_used` gives the id of the power that it has just used, if any."""

    def __init__(
        self,
        controller: RosterController[Roster],
        who: str,
        use: Callable[[str], object],
        last_used: Callable[[], str],
    ) -> None:
        self._last_used = last_used
        self._controller = controller
        self._who = who
        self._start = Notice(
            Button("Set pool sizes…", lambda: PoolSizesDialog(controller, self).open(), "primary")
        )
        self._powers = pills()
        self._powers.chosen.connect(use)
        self._powers.pointed.connect(lambda key: controller.preview(powers.use(who, key) if key else None))
        once = Flow(gap=6)
        self._once: Repeater[str, Toggle] = Repeater(once, lambda key: Toggle("", partial(self._ready, key)))
        self._once_box = Box(once)
        self._binds = BindRows(controller, who)
        self._text = Label(role="small", wrap=True)
        self._pack = pills()
        self._pack.chosen.connect(lambda key: controller.do(food.eat_from_pack(who, key)))
        self._pack.pointed.connect(
            lambda key: controller.preview(food.eat_from_pack(who, key) if key else None)
        )
        parts = self._powers, self._once_box, self._pack, self._text, self._binds, self._start
        super().__init__(column(*parts, gap=4))

    def _ready(self, key: str) -> None:
        readied = self._controller.roster.creature(self._who).vitals.readied
        self._controller.do(paying.ready(self._who, key, key not in readied))

    def refresh(self, after: Roster | None) -> None:
        roster = self._controller.roster
        creature = roster.creature(self._who)
        is_unsized = self._who == LEADER and not creature.traits and not roster.quick
        self._start.show_text("Three pool sizes are enough to start playing." if is_unsized else "")
        self._powers.offer(_power_button(roster, self._who, each) for each in creature.powers)
        show_if(self._powers, bool(creature.powers))
        once = {each.id: each for each in creature.reductions if each.once}
        for key, toggle in self._once.show(once).items():
            used = roster.is_exhausted(self._who, key)
            toggle.show_text(f"{once[key].name}: used" if used else f"Use {once[key].name} on the next Spend")
            toggle.setChecked(key in creature.vitals.readied)
            set_tooltip(toggle, reduction_text(creature, once[key]))
            restyle(toggle, unavailable=used)
        show_if(self._once_box, bool(once))
        self._binds.show_binds(creature)
        self._pack.offer(_food_button(roster, each) for each in roster.leader.pack)
        show_if(self._pack, bool(roster.leader.pack))
        used_power = next((each for each in creature.powers if each.id == self._last_used()), None)
        text = power_text(creature, used_power, holder_of(roster, self._who)) if used_power else ""
        self._text.show_text(f"{used_power.name}: {text}" if used_power and text else "")


class SummonDetails(Part):
    def __init__(self, controller: RosterController[Roster], who: str) -> None:
        self._controller = controller
        self._who = who
        self._amount = Stepper("the Magic to bind", 1, MOST_MAGIC, "strong")
        self._amount.stepped.connect(lambda magic: controller.do(building.set_detail(who, "amount", magic)))
        super().__init__(row(Label("Magic to bind", "muted"), self._amount, STRETCH))

    def refresh(self, after: Roster | None) -> None:
        roster = self._controller.roster
        summon = find(roster.followers, self._who)
        self._amount.show_value(strength(roster, summon, in_play=True))
        name_with_owner(summon.title, self._amount)
        show_if(self, roster.holding(self._who) is None)
