"""An action roll, set up in the dock."""

from collections.abc import Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from app.core.action import Action, find
from app.games.cohorts.build.stats import derive
from app.games.cohorts.play import pool, rolls
from app.games.cohorts.play.harm import why_not_act
from app.games.cohorts.play.pool import DiceToThrow, Faces
from app.games.cohorts.play.rolls import AN_AGENT, ActionRoll, GroupLeader
from app.games.cohorts.state import Roster
from app.games.cohorts.tables import ACTIONS, EFFECTS, POSITIONS
from ui.games.cohorts.stress_dialogs import ask_about_full_bars
from ui.roster.controller import RosterController
from ui.roster.form_dialog import options_from_keys
from ui.roster.roll_panel import Odds, RollPanel, working
from ui.theme.text_size import scaled
from ui.widgets.buttons import Button, Toggle
from ui.widgets.choices import Option
from ui.widgets.fields import NumberEdit
from ui.widgets.layout import Box, row
from ui.widgets.picker import Picker
from ui.widgets.showing import show_if
from ui.widgets.stepper import Stepper
from ui.widgets.text import Label, set_tooltip

POSITION_HINTS = ("Minor consequences.", "The usual position.", "Severe consequences.")
EFFECT_HINTS = ("No ticks.", "1 tick of a clock.", "2 ticks.", "3 ticks.", "Beyond great.")
MOST_LEADER_DICE = 9


class CohortRollPanel(RollPanel[Roster, Faces]):
    def __init__(self, controller: RosterController[Roster]) -> None:
        super().__init__(controller)
        self._plan = ActionRoll("", "")
        self._before = controller.roster
        self._leaders: list[GroupLeader] = []
        self._possible_partners: list[ActionRoll] = []
        self._position = Picker("Position", partial(self._options_with_hints, POSITIONS, POSITION_HINTS))
        self._effect = Picker("Effect", partial(self._options_with_hints, EFFECTS, EFFECT_HINTS))
        self._helper = Picker("Assist", self._helpers)
        self._leader = Picker("Led by", self._leader_options)
        self._partners = Picker("With", self._partner_options)
        self._position.chosen.connect(lambda key: self._amend(position=key))
        self._effect.chosen.connect(lambda key: self._amend(effect=key))
        self._helper.chosen.connect(lambda key: self._amend(helper=key))
        self._leader.chosen.connect(self._choose_leader)
        self._partners.chosen.connect(self._choose_partner)
        self._switches = {
            "push_die": self._switch("push_die", "Push +1d", "2 stress."),
            "push_effect": self._switch("push_effect", "Push +effect", "2 stress."),
            "bargain": self._switch("bargain", "Bargain +1d", "A devil’s bargain. Not with a push’s die."),
        }
        self._rating = Stepper("the leader’s dice", 0, MOST_LEADER_DICE, "strong")
        self._rating_name = Label()
        self._leader_action = Picker("Leader’s action", partial(options_from_keys, ACTIONS))
        self._leader_action.chosen.connect(self._choose_leader_action)
        self._rating.stepped.connect(self._rate_leader)
        self._leader_dice = Box(row(self._leader_action, self._rating_name, self._rating, gap=6))
        why = Button("Adjust…", lambda: controller.explain(self._plan.key, self._plan.who), "link")
        for widget in (
            self._position,
            self._effect,
            why,
            *self._switches.values(),
            self._helper,
            self._leader,
        ):
            self.options.addWidget(widget)
        self.options.addWidget(self._leader_dice)
        self.options.addWidget(self._partners)

    def _switch(self, field: str, text: str, hint: str) -> Toggle:
        switch = Toggle(text, lambda: self._amend(**{field: not getattr(self._plan, field)}))
        set_tooltip(switch, hint)
        return switch

    def dice_field(self, number: int) -> NumberEdit:
        field = super().dice_field(number)
        field.setFixedWidth(scaled(64))
        return field

    def set_up(self, who: str, key: str) -> None:
        self._plan = ActionRoll(who, key)
        self.controller.select(who)
        self.open_panel()

    def _amend(self, **fields: object) -> None:
        self._plan = replace(self._plan, **fields)
        self.amended()

    def _options_with_hints(self, keys: Sequence[str], hints: Sequence[str]) -> list[Option]:
        return [Option(key, key.capitalize(), hint) for key, hint in zip(keys, hints, strict=True)]

    def _helpers(self) -> Iterator[Option]:
        roster = self.controller.roster
        yield Option("", "Nobody")
        yield Option(
            AN_AGENT, f"One of the {roster.agent_word}s", "+1d. They take 1 stress, and do not roll."
        )
        for who, name in roster.agent_names.items():
            yield Option(who, name, "+1d. They mark 1 stress, and do not roll.")
        for helper, why_not in rolls.possible_helpers(roster, self._plan):
            yield Option(helper.id, helper.title, "+1d. They mark 1 stress.", why_not)

    def _leader_options(self) -> Iterator[Option]:
        roster = self.controller.roster
        dice = self._plan.leader.dice if self._plan.leader else 2
        names = (*roster.agents, "")
        self._leaders = [GroupLeader(name, dice, commands) for commands in (True, False) for name in names]
        yield Option("", "Nobody", "The cohort acts alone.")
        for number, each in enumerate(self._leaders):
            group = "Gives orders, and rolls Command" if each.commands else "Joins in, and rolls the action"
            yield Option(str(number), self._leader_title(each), group=group)

    def _leader_title(self, leader: GroupLeader) -> str:
        name = leader.name or f"Any {self.controller.roster.agent_word}"
        return f"{name}, {'by Command' if leader.commands else 'alongside'}"

    def _choose_leader(self, key: str) -> None:
        if key:
            self._lead(self._leaders[int(key)])
        else:
            self._amend(leader=None, partners=())

    def _lead(self, leader: GroupLeader) -> None:
        self._amend(leader=rolls.rated_leader(self.controller.roster, self._plan, leader))

    def _choose_leader_action(self, key: str) -> None:
        assert self._plan.leader
        self._lead(replace(self._plan.leader, action=key))

    def _rate_leader(self, dice: int) -> None:
        assert self._plan.leader
        self._amend(leader=replace(self._plan.leader, dice=dice))

    def _partner_options(self) -> Iterator[Option]:
        roster = self.controller.roster
        self._possible_partners = rolls.possible_partners(roster, self._plan)
        for number, partner in enumerate(self._possible_partners):
            cohort = find(roster.followers, partner.who)
            stat = derive(roster, cohort)[partner.key]
            verb = "Leave out" if partner in self._plan.partners else "With"
            detail = f"{stat.label} {stat.value}d"
            yield Option(str(number), f"{verb} {cohort.title}", detail, why_not_act(roster, cohort))

    def _choose_partner(self, number: str) -> None:
        self._plan = rolls.with_partner_toggled(self._plan, self._possible_partners[int(number)])
        self.amended()

    def _show_controls(self) -> None:
        roster = self.controller.roster
        plan = self._plan
        self._position.show_value(plan.position, plan.position.capitalize())
        self._effect.show_value(plan.effect, f"{plan.effect.capitalize()} effect")
        for field, switch in self._switches.items():
            switch.setChecked(getattr(plan, field))
            show_if(switch, field == "bargain" or not roster.blades)
        helper = roster.agent_word if plan.helper == AN_AGENT else roster.agent_name(plan.helper)
        helper = helper or next((each.title for each in roster.serving if each.id == plan.helper), "")
        self._helper.show_value(plan.helper, f"Assist: {helper}" if helper else "Assist")
        self._leader.show_value(None, self._leader_title(plan.leader) if plan.leader else "Led by")
        show_if(self._leader_dice, plan.leader is not None)
        show_if(self._partners, plan.leader is not None and len(roster.living) > 1)
        if plan.leader:
            self._rating_name.setText("Command dice" if plan.leader.commands else "Leader’s dice")
            self._rating.show_value(plan.leader.dice)
            self._leader_action.show_value(plan.leader.action, plan.leader.action.capitalize())
            show_if(self._leader_action, roster.blades and not plan.leader.commands)

    def _rollers(self) -> list[str]:
        roster = self.controller.roster
        plan = self._plan
        cohorts = [rolls.roller(roster, each).title for each in (plan, *plan.partners)]
        return [*cohorts, plan.leader.name or "the leader"] if plan.leader else cohorts

    def describe(self) -> tuple[str, str, Odds, Sequence[DiceToThrow]]:
        roster = self.controller.roster
        plan = self._plan = replace(self._plan, extras=self.extras.value)
        self.extras.offer(rolls.roll_of(roster, plan))
        self._before = roster  # to tell which bars the roll fills
        self._show_controls()
        rating = rolls.dice(roster, plan)
        pools = rolls.pools(roster, plan)
        rollers = self._rollers()
        reach = rolls.effect(roster, plan)
        each_pool = ", then ".join(f"{name} {dice}d" for name, dice in zip(rollers, pools, strict=True))
        notes = (
            working(rating),
            f"Dice: {each_pool}." if plan.leader else "",
            "With no dice, throw two and read the lower." if 0 in pools else "",
            f"The effect comes to {reach}." if reach != plan.effect else "",
        )
        odds = [
            (pool.RANGES[result], chance)
            for result, chance in pool.odds(pools, rolls.shares_sixes(roster)).items()
        ]
        title = f"{rating.label} {rating.value}d · {rollers[0]}"
        return title, "\n".join(filter(None, notes)), odds, [DiceToThrow(pool.thrown(dice)) for dice in pools]

    def name_field(self, number: int, field: NumberEdit) -> None:
        name = self._rollers()[number]
        field.setAccessibleName(f"Dice of {name}")
        set_tooltip(field, f"The dice of {name}: every face, or only those that count.")

    def warning(self) -> str:
        return " ".join(rolls.warnings(self.controller.roster, self._plan))

    def action(self, thrown: Sequence[Faces | None]) -> Action[Roster]:
        return rolls.roll(self._plan, [faces or () for faces in thrown])

    def next_roll(self, thrown: Sequence[Faces | None]) -> bool:
        # What was paid for is used up, so that rolling again spends nothing by accident.
        self._plan = replace(self._plan, push_die=False, push_effect=False, bargain=False, helper="")
        ask_about_full_bars(self.controller, self, self._before)
        return False
