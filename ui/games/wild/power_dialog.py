"""Entering a spell or a technique, with its effects."""

from collections.abc import Callable

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from app.core.action import Action, Change
from app.core.entries import UNTIL_REMOVED, Bonus, Entry
from app.core.forms import new_entry
from app.core.homebrew import entries_of
from app.core.record import name_from
from app.core.text.words import capitalised, joined, read_numbers
from app.games.wild.build import building, tokens
from app.games.wild.build.held import POWERS
from app.games.wild.build.ids import entry
from app.games.wild.build.stats import holder_of
from app.games.wild.catalogue import Power
from app.games.wild.paper.actions import ACTIONS, main_number, power_price
from app.games.wild.state import Roster
from app.games.wild.tables import REVIVING_FATE
from app.games.wild.vocabulary import BIND
from ui.games.wild.bind_dialogs import ENDINGS, REVIVES
from ui.games.wild.item_dialogs import text_area
from ui.games.wild.power_fields import (
    AddedEffectFields,
    DamageFields,
    HealingFields,
    condition_options,
    small_number,
)
from ui.roster.controller import RosterController
from ui.roster.form_dialog import FormDialog, captioned, options_from_keys, side_by_side
from ui.roster.homebrew.context import FormContext
from ui.roster.homebrew.editor import EntryEditor
from ui.roster.homebrew.effect_list import EffectList
from ui.theme.text_size import scaled
from ui.widgets.choices import Option
from ui.widgets.flow import Flow
from ui.widgets.layout import Box, titled
from ui.widgets.showing import show_if

WAYS = [
    Option("spend", "Spend", "Back when the scene ends."),
    Option("bind", "Bind", "Back when its effect ends."),
    Option("burn", "Burn", "Back only by rest, food or elixirs."),
]
TARGETS = [
    Option("one", "One"),
    Option("several", "Several"),
    Option("area", "An area"),
    Option("self", "Only its user"),
]
UNITS = [Option("use", "The whole use"), Option("target", "Each target"), Option("square", "Each square")]


class PowerDialog(FormDialog[Roster]):
    """With `keep`, the power is a draft: it is handed to that, and the roster stays as it is."""

    def __init__(
        self,
        controller: RosterController[Roster],
        parent: QWidget,
        old: Power | None,
        keep: Callable[[Power], None] | None = None,
    ) -> None:
        super().__init__(controller, parent, "A spell or technique", "Change" if old else "Add", 700)
        self._keep = keep
        self._who = controller.selected
        self._old = old or Power("")
        old = self._old
        self._name = self.line("Name", old.name)
        self._text = text_area(old.text)
        self._magic = self.number_field("Magic", old.magic or None)
        self._stamina = self.number_field("Stamina", old.stamina or None)
        self._tokens = self.number_field("Tokens to learn", old.tokens or None)
        self._pay = self.check_box("Pay the tokens now")
        self._chosen = self.check_box("I choose the amount each time", old.is_chosen)
        ending = self.choice("ending", ENDINGS, REVIVES if old.revives else old.trigger)
        self._ending = titled("How it can end", ending)
        roster = controller.roster
        self._range = self.line("Range", old.range, "Melee, Projectile 8")
        self._range.setMinimumWidth(scaled(200))
        self._range.setCursorPosition(0)
        self._per = self.number_field("Paid once for every", old.per, "1")
        self._per_box = captioned(self._per)
        self._up_to = self.number_field("Up to Willpower, times", old.up_to or None, "any")
        self._amounts = self.line("Or one of these amounts", " ".join(map(str, old.amounts)), "2 4 10")
        self._limits = side_by_side(captioned(self._up_to), captioned(self._amounts))
        self._mount = self.number_field("Mount’s Stamina", old.mount_stamina or None)
        self._damage = DamageFields(self, old.damage, roster.creature(self._who).attacks)
        self._healing = HealingFields(self, old.healing)
        self._added = AddedEffectFields(self, old.added, roster.catalogue)
        actions = [Option(key, words or "Standard action") for key, words in ACTIONS.items()]
        starts = self.picker("Its user becomes", condition_options(roster.catalogue), old.starts)
        self._context = FormContext(
            controller.game,
            (POWERS, ""),
            Entry(old.name),
            entries_of(roster.homebrew),
            self._write_entry,
            controller.game.stat_names(roster),
        )
        self._effects = EffectList(self._context, old.effects, has_chosen=True)
        self._effects.changed.connect(self.refresh)
        endings = [
            Option(key, capitalised(words))
            for key, words in roster.vocabulary.endings.items()
            if key == old.lasts or key not in (BIND, UNTIL_REMOVED)
        ]
        self._lasts = titled("Its bonuses last", self.picker("Its bonuses last", endings, old.lasts))
        self.add(
            captioned(self._name),
            side_by_side(
                titled("Kind", self.choice("kind", options_from_keys(("spell", "technique")), old.kind)),
                titled("Way of paying", self.choice("way", WAYS, old.way)),
            ),
            Box(
                Flow(
                    *map(captioned, (self._magic, self._stamina, self._tokens, self._mount)),
                    titled("That pays for", self.picker("That pays for", UNITS, old.each)),
                    self._per_box,
                    gap=16,
                    down=8,
                )
            ),
            side_by_side(self._chosen, self._pay),
            self._limits,
            self._ending,
            side_by_side(
                titled("Action", self.picker("Action", actions, old.action)),
                captioned(self._range),
                titled("Targets", self.picker("Targets", TARGETS, old.targets)),
                titled("Its user becomes", starts),
            ),
            self._damage,
            self._healing,
            self._added,
            captioned(self._text),
            titled("Effects", self._effects),
            self._lasts,
        )
        self._name.setFocus()

    def _write_entry(self, kind: str, name: str, then: Callable[[str], None]) -> None:
        """Open the homebrew editor, for a condition or a feat that an effect is to name."""
        controller = self.controller

        def saved(key: str) -> None:
            controller.catch_up()
            self._context.set_homebrew(entries_of(controller.roster.homebrew))
            then(key)

        start = new_entry(controller.game, kind, name=name_from(name))
        editor = EntryEditor(self, controller.session.library, controller.roster, kind, start, who=self._who)
        editor.saved.connect(saved)
        editor.open()

    @property
    def _payable(self) -> bool:
        budgeted = tokens.is_on_creation_budget(self.controller.roster, self._who)
        return bool(self._tokens.text().strip()) and not (self._old.id or self._keep or budgeted)

    @property
    def _paying(self) -> bool:
        return self._payable and self._pay.isChecked()

    def refresh(self) -> None:
        show_if(self._ending, self.picks["way"] == "bind")
        has_bonus = any(isinstance(each.start, Bonus) for each in self._effects.sentences.values())
        show_if(
            self._lasts, bool(has_bonus or self.picks["Its user becomes"]) and self.picks["way"] != "bind"
        )
        show_if(self._limits, self._chosen.isChecked())
        show_if(self._per_box, self.picks["That pays for"] != "use")
        for part in (self._damage, self._healing, self._added):
            part.refresh()
        show_if(self._pay, self._payable)
        super().refresh()

    def _power(self) -> Power:
        ending = self.picks["ending"] if self.picks["way"] == "bind" else "return"
        is_chosen = self._chosen.isChecked()
        return replace(
            self._old,
            name=self._name.text().strip(),
            kind=self.picks["kind"],
            way=self.picks["way"],
            magic=self._magic.number or 0,
            stamina=self._stamina.number or 0,
            chosen=is_chosen,
            up_to=small_number(self._up_to) if is_chosen else 0,
            amounts=tuple(dict.fromkeys(read_numbers(self._amounts.text()))) if is_chosen else (),
            each=self.picks["That pays for"],
            per=small_number(self._per) or 1,
            mount_stamina=self._mount.number or 0,
            action=self.picks["Action"],
            range=self._range.text().strip(),
            targets=self.picks["Targets"],
            starts=self.picks["Its user becomes"],
            damage=self._damage.value,
            healing=self._healing.value,
            added=self._added.value,
            unread=(),  # its user has now seen to them
            trigger=REVIVING_FATE if ending == REVIVES else ending,
            revives=ending == REVIVES,
            tokens=self._tokens.number or 0,
            text=self._text.toPlainText().strip(),
            effects=self._effects.value(),
            lasts=self.picks["Its bonuses last"],
        )

    def action(self) -> Action[Roster]:
        if self._paying:
            return tokens.buy_power(self._who, self._power())
        return building.save_item(self._who, "powers", self._power())

    def outcome(self, change: Change[Roster]) -> str:
        owner = change.roster.creature(self._who)
        power = entry(owner.powers, self._old.id or owner.powers[-1].id)
        stats = holder_of(change.roster, self._who, in_play=False).stats
        number = capitalised(main_number(owner, power, stats))
        price = f"{power_price(owner, power, stats)}."
        return joined(price, number and f"{number}.", change.sentence if self._paying else "")

    def accept(self) -> None:
        if self._keep:
            self._keep(self._power())
            self.done(self.DialogCode.Accepted)
        else:
            super().accept()
