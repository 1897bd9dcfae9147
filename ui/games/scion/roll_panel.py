"""The command roll, set up in the dock. An attack that hits goes on to its stunts."""

import random
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from app.core.action import Action
from app.core.text.words import counted
from app.games.scion.build.follower_build import Build, build_of
from app.games.scion.play import attacks, commands, rolling
from app.games.scion.play.commands import Command, CommandRoll
from app.games.scion.play.dice import DicePool, Throw
from app.games.scion.play.stunts import Hit
from app.games.scion.state import Roster
from app.games.scion.tables import ARENAS, ATTRIBUTES, TOP_SCALE
from ui.games.scion.mixed_action_row import MixedActionRow, labelled
from ui.games.scion.stunt_bar import StuntBar
from ui.roster.controller import RosterController
from ui.roster.play.attack_panel import AttackPanel
from ui.roster.play.roster_play import RosterPlay, Target
from ui.roster.roll_panel import Odds, working
from ui.theme.text_size import scaled
from ui.widgets.buttons import CheckBox, Toggle
from ui.widgets.choices import Option
from ui.widgets.fields import NumberEdit
from ui.widgets.layout import Box, row
from ui.widgets.picker import Picker
from ui.widgets.showing import show_if
from ui.widgets.stepper import Stepper
from ui.widgets.text import Label, set_tooltip

SWITCHES = {
    "grapple": "The attack is made in a grapple, which has stunts of its own.",
    "interval": "The roll is one Interval of the complex action.",
    "specialty": "A Specialty applies, so a failure earns 1 more Momentum.",
}
NUMBERS = {
    "soft_armor": ("Soft Armor", "The foe’s. Each point makes Inflict Damage cost 1 more."),
    "enhancement": ("Other Enhancement", "From gear, teamwork or anything else."),
    "skill_dots": ("Hero’s Skill", "The follower has the hero’s full pool: this Skill replaces Leadership."),
}
PURPOSES = {"command": "", "knack": "Knack, ", "birthright": "Birthright, ", "replenish": "Replenish, "}


class TypedSuccesses(Struct, frozen=True):
    """A pool whose real dice are typed as a count of successes. `one_showed` tells a botch from a failure."""

    pool: DicePool
    one_showed: Callable[[], bool]

    def throw(self, chance: random.Random) -> Throw:
        return self.pool.throw(chance)

    def read(self, typed: str) -> Throw:
        return self.pool.read(typed, self.one_showed())

    def __str__(self) -> str:
        return "successes"


class ScionRollPanel(AttackPanel[Roster, Throw]):
    def __init__(self, controller: RosterController[Roster], play: RosterPlay[Roster]) -> None:
        super().__init__(controller, play)
        self._hit: Hit | None = None  # of the roll that is being stored
        self._stunts = StuntBar(self.amended, self.roll)
        self._difficulty_label = Label(role="small")
        self._command = Command("", "might")
        self._restores_ticks = False  # the panel clears its options as it opens, and after a roll
        self._difficulty = NumberEdit("Difficulty", "1", 36)
        self._momentum = Stepper("Momentum spent", 0, 40, "strong")
        self._momentum.stepped.connect(lambda spent: self._amend(momentum=spent))
        self._attribute = Picker("Attribute", self._attributes)
        self._arena = Picker("Arena", self._arenas)
        self._scale = Picker("Scale", self._scales)
        self._foe = Picker("Opposing Scale", self._foe_scales)
        self._attribute.chosen.connect(lambda key: self._amend(attribute=key))
        self._arena.chosen.connect(lambda key: self._amend(arena=key))
        self._scale.chosen.connect(lambda key: self._amend(scale=key))
        self._foe.chosen.connect(lambda key: self._amend(foe_scale=int(key)))
        self._switches = {field: Toggle("", partial(self._toggle, field)) for field in SWITCHES}
        for field, switch in self._switches.items():
            set_tooltip(switch, SWITCHES[field])
        self._numbers = {
            field: NumberEdit(name, "0" if field == "soft_armor" else "", 36, field == "enhancement")
            for field, (name, _) in NUMBERS.items()
        }
        self._labelled = {field: labelled(NUMBERS[field][0], each) for field, each in self._numbers.items()}
        for field, digits in self._numbers.items():
            set_tooltip(digits, NUMBERS[field][1])
        for digits in (self._difficulty, *self._numbers.values()):
            digits.textEdited.connect(self.amended)
            digits.returnPressed.connect(self.roll)
        self._mixed = MixedActionRow(self.amended, self.roll)
        self._more = Toggle("More options", self._toggle_more)
        self._one_showed = CheckBox("A die showed 1: a botch", lambda _: None)
        self._one_showed.hide()
        self._always_shown = (
            Box(row(self._difficulty_label, self._difficulty, gap=4)),
            labelled("Momentum", self._momentum),
            self._more,
        )
        self._roll_controls = (
            self._always_shown[0],
            self._labelled["soft_armor"],
            self._always_shown[1],
            self._more,
            self._switches["interval"],
            self._switches["grapple"],
            self._scale,
            self._foe,
            self._switches["specialty"],
            self._attribute,
            self._arena,
            self._labelled["enhancement"],
            self._labelled["skill_dots"],
            self._mixed.picker,
            self._mixed,
            self._one_showed,
        )
        for widget in (*self._roll_controls, self._stunts):
            self.options.addWidget(widget)

    def set_up(self, command: Command) -> None:
        self._command = command
        self._stunts.close_hit()
        self._restores_ticks = True
        for digits in (self._difficulty, *self._numbers.values()):
            digits.clear()
        self._mixed.clear()
        # These rolls name no Attribute of their own, so the choice should be in view.
        self._more.setChecked(command.basis != "command")
        self.controller.select(command.who)
        self.open_panel()

    def dice_field(self, number: int) -> NumberEdit:
        field = super().dice_field(number)
        field.setFixedWidth(scaled(84))
        set_tooltip(field, "The successes on the dice, before Enhancement; or every face.")
        field.textChanged.connect(self._ask_about_ones)
        return field

    def _ask_about_ones(self, typed: str) -> None:
        self._one_showed.setChecked(False)
        show_if(self._one_showed, typed.strip() == "0")

    def _amend(self, **fields: object) -> None:
        self._command = replace(self._command, **fields)
        self.amended()

    def _toggle(self, field: str) -> None:
        self._amend(**{field: not getattr(self._command, field)})

    def _toggle_more(self) -> None:
        self._more.setChecked(not self._more.isChecked())
        self.amended()

    @property
    def _build(self) -> Build:
        return build_of(self.controller.roster, self._command.who)

    def _attributes(self) -> Iterator[Option]:
        dots = self.controller.roster.leader.attributes
        own = self._build.arenas
        for attribute, arena in sorted(ATTRIBUTES.items(), key=lambda pair: pair[1] not in own):
            yield Option(attribute, attribute.capitalize(), counted(dots[attribute], "dot"), group=arena)

    def _arenas(self) -> list[Option]:
        own = self._build.arenas
        return [Option(each, each.capitalize(), "Full pool" if each in own else "Halved") for each in ARENAS]

    def _scales(self) -> list[Option]:
        build = self._build
        stats = build.stats
        areas = commands.scales(build, stats)
        return [
            Option("", "No Scale"),
            *(Option(key, f"Scale {stats[key].text}, {areas[key]}") for key in areas),
        ]

    def _foe_scales(self) -> list[Option]:
        return [Option(str(scale), f"Against Scale {scale}") for scale in range(TOP_SCALE + 1)]

    def _show_options(self, build: Build) -> None:
        command = self._command
        roster = build.roster
        more = self._more.isChecked()
        stats = build.stats
        for widget in (*self._always_shown, self.extras.modifier):
            show_if(widget, True)
        self._show_difficulty()
        offered = {}
        if command.attack and (more or command.grapple):
            offered["grapple"] = "In a grapple"
        if roster.table.intervals_open:
            offered["interval"] = "Interval"
        if more or command.specialty:
            offered["specialty"] = "Specialty"
        for field, switch in self._switches.items():
            show_if(switch, field in offered)
            switch.show_text(offered.get(field, ""))
            switch.setChecked(getattr(command, field))
        scales = {option.key: option.title for option in self._scales()}
        show_if(self._scale, len(scales) > 1 and command.is_action)
        self._scale.show_value(command.scale, scales.get(command.scale, "No Scale"))
        show_if(self._foe, bool(command.scale))
        self._foe.show_value(str(command.foe_scale), f"Against Scale {command.foe_scale}")
        self._momentum.show_value(command.momentum)
        arena = command.arena or ATTRIBUTES[command.attribute]
        self._attribute.show_value(command.attribute, command.attribute.capitalize())
        self._arena.show_value(arena, arena.capitalize())
        # The Attribute of a shot depends on the range.
        is_shot = command.attack and commands.attack_kind(build, command) == "ranged"
        show_if(self._attribute, more or is_shot)
        show_if(self._arena, more and command.is_action)
        self._mixed.show_for(build, stats, more)
        show_if(self._labelled["skill_dots"], commands.uses_heros_skill(build, command))
        show_if(self._labelled["enhancement"], more or bool(self._numbers["enhancement"].text()))
        show_if(self._labelled["soft_armor"], command.attack or (more and build.armed is not None))

    @property
    def _usual_difficulty(self) -> int:
        """A follower who is the target gives its Defense. A hero's is rolled, and is 1 at the least."""
        defense = self.foe.play.stats(self.foe.row).get("defense") if self.foe else None
        return defense.value if defense else 1

    def _show_difficulty(self) -> None:
        name = "Foe’s Defense" if self._command.attack else "Difficulty"
        self._difficulty_label.setText(name)
        self._difficulty.setAccessibleName(name)
        self._difficulty.setPlaceholderText(str(self._usual_difficulty))

    def _read_extras(self, build: Build) -> None:
        if self._restores_ticks:
            self._restores_ticks = False
            self.extras.tick(self._command.extras)
        self._command = commands.with_ticks(build, self._command, self.extras.value)
        self.extras.tick(self._command.extras)
        self.extras.offer(commands.roll_of(build, self._command))

    def _worked_out(self) -> CommandRoll:
        typed = self._difficulty.number
        difficulty = self._usual_difficulty if typed is None else typed
        self._command = replace(
            self._command,
            difficulty=difficulty if self._command.attack else max(1, difficulty),
            soft_armor=self._numbers["soft_armor"].number or 0,
            enhancement=self._numbers["enhancement"].number or 0,
            mix=self._mixed.mix(),
            skill_dots=self._numbers["skill_dots"].number,
            interval=self._command.interval and self.controller.roster.table.intervals_open,
        )
        self._read_extras(self._build)
        return commands.work_out(self.controller.roster, self._command)

    def _describe_stunts(self, build: Build) -> tuple[str, str, Odds, Sequence[TypedSuccesses]]:
        for widget in (*self._roll_controls, self.extras.modifier):
            show_if(widget, False)
        self.extras.offer(None)
        # The target stays, but it is too late to pick another.
        foe = self.foe
        self.offer_foes(False)
        self.foe = foe
        whom = f"at {foe.play.state(foe.row).name}" if foe else build.follower.title
        return f"Stunts: {self._stunts.show_stunts(build, foe)} · {whom}", "", [], []

    def warning(self) -> str:
        return self.controller.session.preview(self.action([])).sentence if self._stunts.is_open else ""

    def describe(self) -> tuple[str, str, Odds, Sequence[TypedSuccesses]]:
        build = self._build
        self.offer_foes(self._command.attack)
        if self._stunts.is_open:
            return self._describe_stunts(build)
        self._show_options(build)
        roll = self._worked_out()
        command = self._command
        dice = "1 die" if roll.dice.value == 1 else f"{roll.dice.value} dice"
        boost = f" {roll.enhancement.text}" if roll.enhancement.value else ""
        purpose = f"{command.knack.name}, " if command.knack else PURPOSES[command.basis]
        title = f"{purpose}{dice}{boost} · {build.follower.title}"
        lines = [f"{working(roll.dice)} · Target\N{NO-BREAK SPACE}{roll.target}"]
        if enhancement := working(roll.enhancement):
            lines.append(f"Enhancement: {enhancement}")
        if roll.difficulty.value != command.difficulty:
            extra = ", ".join(
                f"{term.label} {term.text}" for term in roll.difficulty.terms[1:] if not term.lost
            )
            lines.append(f"Difficulty {roll.difficulty.value}, with {extra}")
        if roll.other and command.mix and roll.other.difficulty != command.mix.difficulty:
            lines.append(f"Difficulty {roll.other.difficulty} for the second order")
        if command.knack and (knack := build.catalogue.knacks.get(command.knack.entry)) and knack.text:
            lines.append(knack.text)
        odds = attacks.odds(build, command, roll) if command.attack and not command.mix else roll.odds
        return title, "\n".join(lines), odds, [TypedSuccesses(roll.pool, self._one_showed.isChecked)]

    def action(self, thrown: Sequence[Throw | None]) -> Action[Roster]:
        if self._stunts.is_open:
            return attacks.spend(self._stunts.hit, self._stunts.spending)
        assert thrown[0] is not None
        return rolling.command_roll(self._command, thrown[0])

    def action_on_foe(self, thrown: Sequence[Throw | None], foe: Target) -> Action[Roster] | None:
        if not self._stunts.is_open:
            return None
        blow = attacks.blow_of(self.controller.roster, self._stunts.hit, self._stunts.spending)
        if not (blow.injuries or blow.gains or blow.loses):
            return None
        return attacks.take_blow(self.controller.game, foe.row.owner, blow, self._stunts.guard)

    def apply(self, thrown: Sequence[Throw | None]) -> None:
        # Worked out first, since the roll ends conditions that bear on it.
        throw = thrown[0] if thrown else None
        self._hit = attacks.hit_of(self.controller.roster, self._command, throw) if throw else None
        super().apply(thrown)

    def next_roll(self, thrown: Sequence[Throw | None]) -> bool:
        self._command = replace(self._command, momentum=0)  # so that a second roll does not spend it again
        self._restores_ticks = True
        self._more.setChecked(False)  # which leaves room for the result
        if self._hit:
            self._stunts.open_hit(self._build, self._hit)
        else:
            self._stunts.close_hit()
        return self._hit is not None
