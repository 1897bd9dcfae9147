"""The stunts of a hit, in the roll panel."""

from collections.abc import Callable, Iterator
from functools import partial

from msgspec.structs import replace

from app.core.roster import LEADER
from app.core.text.words import capitalised, counted
from app.games.scion.build.follower_build import Build
from app.games.scion.catalogue import Stunt
from app.games.scion.play import injury
from app.games.scion.play.readiness import why_out
from app.games.scion.play.stunts import Hit, Spending, StuntList
from app.games.scion.tables import FOE_NUMBERS, SOFT_ARMOR
from ui.games.scion.mixed_action_row import labelled
from ui.roster.play.roster_play import Target
from ui.widgets.buttons import Toggle
from ui.widgets.choices import Option
from ui.widgets.fields import NumberEdit
from ui.widgets.flow import Flow
from ui.widgets.layout import Box, Repeater, column, row
from ui.widgets.picker import Picker
from ui.widgets.showing import show_if
from ui.widgets.stepper import Stepper
from ui.widgets.text import Label, restyle, set_tooltip, shortened

LONGEST_NAME = 24


class Times(Box):
    """How many times a stunt is bought."""

    def __init__(self, name: str, most: int, stepped: Callable[[int], None]) -> None:
        self.stepper = Stepper(f"times of {name}", 1, most, "strong")
        self.stepper.stepped.connect(stepped)
        super().__init__(row(Label(f"{shortened(name, LONGEST_NAME)} ×", "small"), self.stepper, gap=2))


class StuntBar(Box):
    """A toggle for each stunt. What a bought stunt asks for comes on a second line, so that none moves."""

    def __init__(self, amended: Callable[[], None], confirm: Callable[[], None]) -> None:
        self._amended = amended
        self.is_open = False
        self.hit = Hit("", "close", 0)
        self.spending = Spending()
        self.guard = ""  # the foe's follower who takes the whole attack
        self._allies: list[Option] = []
        self._guards: list[Option] = []
        self._numbers = {key: NumberEdit(capitalised(name), "", 36) for key, name in FOE_NUMBERS.items()}
        del self._numbers[SOFT_ARMOR]  # which the roll has asked for
        for field in self._numbers.values():
            field.textEdited.connect(amended)
            field.returnPressed.connect(confirm)
        self._asked = {key: labelled(each.accessibleName(), each) for key, each in self._numbers.items()}
        self._complication = Toggle("", self._toggle_complication)
        set_tooltip(self._complication, "Unless it is bought off, the attacker takes an Injury.")
        self._pierces_hard = Toggle("Pierce Hard Armor", self._toggle_piercing)
        set_tooltip(self._pierces_hard, "The weapon ignores the foe’s Hard Armor, and not its Soft Armor.")
        self._ally = Picker("Ally", lambda: self._allies)
        self._ally.chosen.connect(lambda key: self._spend(ally=key))
        self._guard = Picker("Bodyguard", lambda: self._guards)
        self._guard.chosen.connect(self._choose_guard)
        toggles = Flow(gap=4, down=3)
        details = Flow(gap=8, down=3)
        self._toggles: Repeater[str, Toggle] = Repeater(
            toggles, lambda key: Toggle("", partial(self._toggle, key))
        )
        self._toggles.last = [self._complication, self._pierces_hard, self._guard]
        self._times: Repeater[tuple[str, str, int], Times] = Repeater(
            details, lambda key: Times(key[1], key[2], partial(self._buy, key[0]))
        )
        self._times.last = [*self._asked.values(), self._ally]
        super().__init__(column(toggles, details, gap=3))
        self.hide()

    def open_hit(self, build: Build, hit: Hit) -> None:
        self.is_open = True
        self.hit = hit
        self.spending = StuntList(build, hit).usual()
        self.guard = ""
        for field in self._numbers.values():
            field.clear()

    def close_hit(self) -> None:
        self.is_open = False
        self.hide()

    def _spend(self, **fields: object) -> None:
        self.spending = replace(self.spending, **fields)
        self._amended()

    def _buy(self, key: str, times: int) -> None:
        bought = {**self.spending.bought, key: times}
        self._spend(bought={each: count for each, count in bought.items() if count})

    def _toggle(self, key: str) -> None:
        self._buy(key, 0 if key in self.spending.bought else 1)

    def _toggle_complication(self) -> None:
        self._spend(pays_complication=not self.spending.pays_complication)

    def _toggle_piercing(self) -> None:
        self.hit = replace(self.hit, pierces_hard=not self.hit.pierces_hard)
        self._amended()

    def _choose_guard(self, key: str) -> None:
        self.guard = key
        self._amended()

    def _show_toggle(self, stunts: StuntList, key: str, stunt: Stunt, toggle: Toggle) -> None:
        is_bought = key in self.spending.bought
        price = str(stunts.price(stunt)) if stunts.is_priced(stunt) else "?"
        toggle.show_text(f"{shortened(stunt.name, LONGEST_NAME)} {price}")
        toggle.setChecked(is_bought)
        more = replace(self.spending, bought={**self.spending.bought, key: 1})
        can_tell = all(stunts.is_priced(stunts.offered[each]) for each in more.bought)
        why_not = capitalised(stunts.why_not(more)) if can_tell and not is_bought else ""
        restyle(toggle, unavailable=bool(why_not))
        set_tooltip(toggle, f"{stunt.text} {why_not}".strip())

    def _show_ally(self, build: Build, is_wanted: bool) -> None:
        show_if(self._ally, is_wanted)
        if is_wanted:
            roster = build.roster
            self._allies = [Option(each.id, each.title) for each in roster.followers if not why_out(each)]
            if not roster.leaderless:
                self._allies.append(Option(LEADER, capitalised(roster.leader.title)))
            if all(each.key != self.spending.ally for each in self._allies):
                self.spending = replace(self.spending, ally="")
            ally = self.spending.ally or self.hit.who
            self._ally.show_value(ally, f"For {roster.title_of(ally)}")

    def _show_guards(self, foe: Target | None, is_hurt: bool) -> None:
        self._guards = list(_guards(foe)) if foe and is_hurt and foe.row.owner == LEADER else []
        titles = {each.key: each.title for each in self._guards}
        self.guard = self.guard if self.guard in titles else ""
        show_if(self._guard, len(titles) > 1)
        self._guard.show_value(self.guard, titles.get(self.guard, ""))

    def show_stunts(self, build: Build, foe: Target | None) -> str:
        """Returns how the spending stands. Raises Refused while a number of the foe's is missing."""
        self.show()
        soft_armor = self.hit.foe_numbers.get(SOFT_ARMOR, 0)
        typed = {key: number for key, each in self._numbers.items() if (number := each.number) is not None}
        self.hit = replace(self.hit, foe_numbers={SOFT_ARMOR: soft_armor, **typed})
        stunts = StuntList(build, self.hit)
        bought = {key: each for key, each in stunts.offered.items() if key in self.spending.bought}
        self.spending = replace(self.spending, bought={key: self.spending.bought[key] for key in bought})
        for key, toggle in self._toggles.show(stunts.offered).items():
            self._show_toggle(stunts, key, stunts.offered[key], toggle)
        repeating = [
            (key, each.name, stunts.most(each)) for key, each in bought.items() if stunts.most(each) > 1
        ]
        for (key, _, _), times in self._times.show(repeating).items():
            times.stepper.show_value(self.spending.bought[key])
        for asked, box in self._asked.items():
            show_if(box, any(each.plus == asked for each in bought.values()))
            self._numbers[asked].setPlaceholderText(str(stunts.foe_number(asked) or ""))
        show_if(self._complication, self.hit.complication > 0)
        self._complication.show_text(f"Buy off the Complication {self.hit.complication}")
        self._complication.setChecked(self.spending.pays_complication)
        show_if(self._pierces_hard, bool(self.hit.piercing and soft_armor))
        self._pierces_hard.setChecked(self.hit.pierces_hard)
        self._show_ally(build, any(each.ally_gains for each in bought.values()))
        injuries = stunts.injuries(self.spending)
        self._show_guards(foe, injuries > 0)
        left = stunts.left(self.spending)
        balance = f"{left} left to spend" if left >= 0 else f"{-left} too many spent"
        return f"{counted(injuries, 'Injury', 'Injuries')}, {balance}"


def _guards(foe: Target) -> Iterator[Option]:
    yield Option("", "No Bodyguard")
    for build in injury.able_to_share(foe.play.roster):
        if (guard := injury.guard_of(build)) and not guard.is_used_up:
            yield Option(build.follower.id, f"{build.follower.title} takes it all")
