"""What every hero has in Build, whatever their class."""

from collections.abc import Iterator
from functools import partial
from typing import Literal

from app.core.roster import LEADER
from app.core.text.words import signed
from app.games.summoner.build import followers, picks
from app.games.summoner.state import Roster
from app.games.summoner.tables import BEASTHEART_PRIMARY, CHARACTERISTICS, Characteristic
from ui.games.summoner.choosers import wording
from ui.roster.controller import RosterController
from ui.roster.field_binding import FieldBinding
from ui.roster.homebrew.add_your_own import with_own
from ui.roster.view import View
from ui.widgets.choices import Option, cards
from ui.widgets.fields import LineEdit
from ui.widgets.flow import Flow
from ui.widgets.layout import STRETCH, column, row, titled
from ui.widgets.picker import Picker
from ui.widgets.showing import show_if
from ui.widgets.stepper import Stepper
from ui.widgets.text import Label

Reward = Literal["treasures", "titles"]


def _kits(roster: Roster) -> Iterator[Option]:
    yield Option("", "No kit")
    for key, kit in roster.catalogue.kits.items():
        numbers = {"Stamina an echelon": kit.stamina, "speed": kit.speed, "stability": kit.stability}
        yield Option(
            key, kit.name, ", ".join(f"{signed(amount)} {name}" for name, amount in numbers.items() if amount)
        )


class ScoreSteppers(View[Roster]):
    """The characteristics and the kit of a hero who is no summoner."""

    def __init__(self, controller: RosterController[Roster]) -> None:
        super().__init__(controller)
        self._steppers = {key: self._stepper(key) for key in CHARACTERISTICS}
        self._about = Label(role="small", wrap=True)
        self._kit = Picker("Kit", lambda: _kits(controller.roster))
        controller.wire(with_own(controller, self._kit, "kits", who=LEADER), followers.set_kit)
        scores = (titled(key.capitalize(), each) for key, each in self._steppers.items())
        self.setLayout(column(Flow(*scores, titled("Kit", self._kit), gap=16), self._about))

    def _stepper(self, key: Characteristic) -> Stepper:
        stepper = Stepper(key.capitalize(), -5, 5, "strong")
        stepper.stepped.connect(lambda score: self.controller.do(followers.set_score(key, score)))
        return stepper

    def refresh(self) -> None:
        roster = self.controller.roster
        hero = roster.leader
        for key, stepper in self._steppers.items():
            stepper.show_value(
                hero.characteristics.get(key, 2 * (hero.is_beastheart and key in BEASTHEART_PRIMARY))
            )
        kit = picks.kit(roster)
        self._kit.show_value(hero.kit, kit.name if kit else "No kit")
        self._about.setText(
            "Give the scores of level 1. Retinue adds the increases."
            if hero.is_beastheart
            else "Give the scores as they are now. Your followers need nothing else but level and Renown."
        )


class HeroFields(View[Roster]):
    """Skills, perks, treasures and titles."""

    def __init__(self, controller: RosterController[Roster]) -> None:
        super().__init__(controller)
        skills = LineEdit("Skills", "Separate them with commas")
        perks = LineEdit("Perks", "Separate them with commas")
        self._skills = FieldBinding(controller, skills, partial(followers.set_list, "skills"))
        self._perks = FieldBinding(controller, perks, partial(followers.set_list, "perks"))
        kinds: tuple[Reward, ...] = ("treasures", "titles")
        self._held = {kind: cards(250) for kind in kinds}
        pickers = []
        for kind, held in self._held.items():
            picker = Picker(f"Add a {kind[:-1]}", partial(self._rewards, kind, False))
            controller.wire(
                with_own(controller, picker, kind, who=LEADER), partial(followers.toggle_reward, kind)
            )
            controller.wire(held, partial(followers.toggle_reward, kind))
            pickers.append(picker)
        rewards = titled("Treasures and titles", column(row(*pickers, STRETCH), *self._held.values()))
        self.setLayout(column(row(titled("Skills", skills), titled("Perks", perks), gap=12), rewards, gap=12))

    def _rewards(self, kind: Reward, are_held: bool) -> list[Option]:
        roster = self.controller.roster
        words = wording(roster)
        held = getattr(roster.leader, kind)
        entries = getattr(picks.named(roster), kind).items()
        return [
            Option(key, each.name, words(each.text)) for key, each in entries if (key in held) == are_held
        ]

    def refresh(self) -> None:
        hero = self.controller.roster.leader
        self._skills.show_value(", ".join(hero.skills))
        self._perks.show_value(", ".join(hero.perks))
        for kind, held in self._held.items():
            held.offer(self._rewards(kind, are_held=True), getattr(hero, kind))
            show_if(held, bool(getattr(hero, kind)))
