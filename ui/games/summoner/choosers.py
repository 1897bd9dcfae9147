"""A summoner's choices, for Build and for Level up alike."""

from collections.abc import Callable, Collection, Iterable, Iterator
from functools import partial
from typing import Any, NamedTuple, cast

from app.core.action import Action
from app.core.caching import remembering
from app.core.effects.wording import EffectWords
from app.core.text.words import capitalised, signed
from app.games.summoner.build import choosing, picks
from app.games.summoner.build.holders import creature_stats, hero_stats
from app.games.summoner.build.wording import Wording
from app.games.summoner.catalogue import Ability, shipped
from app.games.summoner.paper.parts import ability_effect, ability_facts, resistance_text
from app.games.summoner.paper.stat_block import size
from app.games.summoner.state import Follower, Roster
from app.games.summoner.tables import (
    ABILITY_LEVELS,
    ARRAYS,
    MINION_LEVELS,
    MINION_PICKS,
    PORTFOLIOS,
    SPREAD,
    WARD_LEVELS,
    Circle,
    tier_name,
)
from ui.roster.controller import RosterController
from ui.roster.homebrew.add_your_own import with_own
from ui.roster.homebrew.shortlist import Shortlist
from ui.widgets.choices import Choices, Option, StatCard, cards, pills
from ui.widgets.layout import Box, column
from ui.widgets.owner_names import name_with_owner
from ui.widgets.showing import show_if
from ui.widgets.text import Caption

FIGURES = {"stamina": "Stamina", "free_strike": "Strike", "speed": "Speed", "stability": "Stability"}
SET_SIZES = {1: 1, 3: 2, 5: 3, 7: 2}  # as most minions of each cost have


class BuildChoice(NamedTuple):
    title: str
    levels: tuple[int, ...]  # at which there is something to pick
    make: Callable[[], Choices]
    keys: Callable[[Roster], Iterable[str]]
    describe: Callable[[Roster, str], Option]
    chosen: Callable[[Roster], str | Collection[str] | None]
    action: Callable[[Any], Action[Roster]]
    kind: str = ""  # of homebrew that can be added here
    start: dict[str, object] = {}
    stays: bool = False  # it shows even with no options, for its “Add your own…”


@remembering
def wording(roster: Roster) -> Wording:
    return Wording(roster, hero_stats(roster, in_play=False))


def _keys(kind: str, roster: Roster) -> Iterable[str]:
    entries = getattr(roster.catalogue, kind)
    return (key for key in entries if kind != "features" or key not in shipped().features)


def _entry(kind: str, roster: Roster, key: str) -> Option:
    each = getattr(picks.named(roster), kind)[key]
    text = each.text or " ".join(map(EffectWords.for_roster(roster).effect, each.effects))
    return Option(key, each.name, wording(roster)(text))


def _candidates(tier: int, roster: Roster) -> Iterable[str]:
    held = (each.minion for each in picks.of_tier(roster, tier))
    return dict.fromkeys((*picks.candidates(roster, tier), *held)) if roster.leader.circle else ()


def _candidate(roster: Roster, key: str) -> Option:
    words = wording(roster)
    held = next((each for each in roster.followers if each.minion == key), None) or Follower(minion=key)
    creature = roster.catalogue.minions[key]
    stats = creature_stats(roster, held, in_play=False)
    facts = (
        capitalised(creature.role),
        f"size {size(roster, creature)}",
        f"{creature.count} a set" if creature.tier > 1 else "",
        *creature.movement,
        "granted" if creature.granted else "",
    )
    lines = [capitalised(", ".join(filter(None, facts))) + "."]
    lines += [
        f"{name} {text}."
        for name, kind in (("Immune:", "immunity"), ("Weak:", "weakness"))
        if (text := resistance_text(stats, kind))
    ]
    traits = [words.trait(each) for each in creature.traits]
    if ability := creature.signature:
        damage = "/".join(str(words.damage(ability, each)) for each in ability.tiers)
        effect = "; ".join(filter(None, (damage and f"{damage} damage", words(ability.tier(2).text))))
        traits.insert(0, (ability.name, ", ".join(filter(None, (words(ability.distance), effect))) + "."))
    return Option(
        key,
        creature.name,
        " ".join(lines),
        traits=tuple(traits),
        figures=tuple((label, stats[stat].text) for stat, label in FIGURES.items()),
    )


def ability_option(key: str, ability: Ability, words: Wording, note: str = "") -> Option:
    middle = f"At tier 2: {words.outcome(ability, ability.tier(2))}." if ability.is_rolled else ""
    parts = (
        note,
        ability_facts(ability, words),
        words(ability.trigger),
        middle,
        ability_effect(ability, words),
    )
    return Option(key, ability.name, " ".join(filter(None, parts)))


def _abilities(cost: int, roster: Roster) -> Iterable[str]:
    abilities = roster.catalogue.abilities if roster.leader.is_summoner else {}
    return (key for key, each in abilities.items() if each.cost == cost)


def _own_abilities(roster: Roster) -> Iterator[str]:
    """Those that fill none of a summoner's picks."""
    for key, each in roster.catalogue.abilities.items():
        if key not in shipped().abilities and not (roster.leader.is_summoner and each.cost in ABILITY_LEVELS):
            yield key


def _ability(roster: Roster, key: str, with_cost: bool = False) -> Option:
    each = picks.named(roster).abilities[key]
    cost = f"{each.cost} {roster.leader.basics.resource}." if with_cost and each.cost else ""
    return ability_option(key, each, wording(roster), cost)


def _minions(tier: int) -> BuildChoice:
    return BuildChoice(
        f"{tier_name(tier)} minions: pick {MINION_PICKS[tier]}",
        (MINION_LEVELS[tier],),
        partial(cards, 196, StatCard),
        partial(_candidates, tier),
        _candidate,
        lambda roster: [each.minion for each in picks.of_tier(roster, tier)],
        choosing.toggle_minion,
        "minions",
        {"cost": tier, "count": SET_SIZES[tier]},
    )


def _increase(level: Any) -> BuildChoice:
    return BuildChoice(
        f"Level {level}: Reason rises, and one more",
        (level,),
        pills,
        lambda _: SPREAD,
        lambda _, key: Option(key, key.capitalize()),
        lambda roster: getattr(roster.leader, f"increase_{level}"),
        partial(choosing.set_increase, level),
    )


def _array_key(scores: Iterable[int]) -> str:
    return ", ".join(map(signed, sorted(scores, reverse=True)))


CIRCLE = BuildChoice(
    "Circle",
    (1,),
    partial(cards, 120),
    lambda _: PORTFOLIOS,
    lambda _, key: Option(key, key.capitalize(), f"{PORTFOLIOS[cast(Circle, key)].capitalize()} minions"),
    lambda roster: roster.leader.circle,
    choosing.set_circle,
)
FORMATION = BuildChoice(
    "Formation",
    (1,),
    partial(cards, 145),
    partial(_keys, "formations"),
    partial(_entry, "formations"),
    lambda roster: roster.leader.formation,
    choosing.set_formation,
    "formations",
)
COMMAND = BuildChoice(
    "Quick command",
    (1,),
    partial(cards, 250),
    partial(_keys, "quick_commands"),
    partial(_entry, "quick_commands"),
    lambda roster: roster.leader.quick_command,
    choosing.set_quick_command,
    "quick_commands",
)
ARRAY = BuildChoice(
    "Characteristics besides Reason, at level 1",
    (1,),
    pills,
    lambda _: map(_array_key, ARRAYS),
    lambda _, key: Option(key, key),
    lambda roster: _array_key(roster.leader.characteristics.get(key, 0) for key in SPREAD),
    lambda key: choosing.set_array(next(each for each in ARRAYS if _array_key(each) == key)),
)
WARDS = BuildChoice(
    "Wards: one each at levels 3, 6 and 9",
    WARD_LEVELS,
    partial(cards, 250),
    partial(_keys, "wards"),
    partial(_entry, "wards"),
    picks.wards,
    choosing.toggle_ward,
    "wards",
)
FEATURES = BuildChoice(
    "Class features of your own",
    (1,),
    partial(cards, 250),
    partial(_keys, "features"),
    partial(_entry, "features"),
    lambda roster: roster.leader.class_features,
    choosing.toggle_feature,
    "features",
    stays=True,
)
MINIONS = [_minions(tier) for tier in MINION_LEVELS]
INCREASES = [_increase(4), _increase(10)]
ABILITIES = [
    BuildChoice(
        f"{cost}-essence ability",
        (level,),
        partial(cards, 250),
        partial(_abilities, cost),
        _ability,
        lambda roster: roster.leader.abilities,
        choosing.pick_ability,
        "abilities",
        {"cost": cost},
    )
    for cost, level in ABILITY_LEVELS.items()
]

OWN_ABILITIES = BuildChoice(
    "Other abilities of your own",
    (1,),
    partial(cards, 250),
    _own_abilities,
    partial(_ability, with_cost=True),
    lambda roster: roster.leader.abilities,
    choosing.pick_ability,
    "abilities",
    {"cost": 0},
    stays=True,
)


class Chooser(Box):
    def __init__(self, controller: RosterController[Roster], choice: BuildChoice) -> None:
        self.choice = choice
        self.options = choice.make()
        if choice.kind:
            with_own(controller, self.options, choice.kind, choice.start.copy)
        self._shortlist = Shortlist(controller, self.options, choice.kind)
        super().__init__(column(Caption(choice.title), self._shortlist, gap=5))

    def show_roster(self, roster: Roster, above: int = 0) -> None:
        """Show the choice if it comes at a level higher than `above`, and the summoner has reached that."""
        due = any(above < level <= roster.leader.level for level in self.choice.levels)
        keys = list(self.choice.keys(roster)) if due else []
        shown = bool(keys) or (due and self.choice.stays)
        show_if(self, shown)
        if shown:
            self._shortlist.offer(keys, partial(self.choice.describe, roster), self.choice.chosen(roster))
            name_with_owner(self.choice.title, self.options)
