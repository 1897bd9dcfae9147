"""The numbers of the hero, of a companion and of a summon."""

import math
from collections.abc import Callable
from fractions import Fraction
from functools import cache, partial
from typing import Literal

from msgspec.structs import replace

from app.core.caching import remembering
from app.core.holder import Holder
from app.core.roster import LEADER
from app.core.stat import Stat, StatBook, Stats, Term, total
from app.games.wild.build import held
from app.games.wild.build.costs import SUMMONING, cost_key, cost_label, make_cost
from app.games.wild.build.power_stats import make_power_stats, power_stat_names
from app.games.wild.catalogue import Attack, Power, Scale
from app.games.wild.rounding import mixed, nearest
from app.games.wild.state import STATES_WITH_HEALTH, Creature, Follower, Roster
from app.games.wild.tables import (
    DAMAGE_TYPES,
    ORDERS,
    POINTS_PER_TRAIT,
    POOL_TRAITS,
    POOLS,
    TOP_RANK,
    TRAITS,
    VIRTUES,
    PoolId,
    TraitId,
    resistance_key,
    trait_key,
)
from app.games.wild.vocabulary import AIM_PENALTY, RESISTANCES, STAT_NAMES

DEFENSE_TRAITS: dict[str, TraitId] = {
    "evasion": "agility",
    "concentration": "discipline",
    "vitality": "fortitude",
}
LOWER_IS_BETTER = ("costs", AIM_PENALTY, "critical_on")
DAMAGE_RESISTANCES = frozenset(map(resistance_key, DAMAGE_TYPES))


def stat_names(roster: Roster) -> dict[str, str]:
    names = STAT_NAMES | {cost_key(SUMMONING, "magic"): cost_label(SUMMONING, "magic")}
    for each in roster.creatures:
        for attack in each.attacks:
            names[to_hit_key(attack)] = f"{attack.name} to hit"
            names[damage_key(attack)] = f"{attack.name} damage"
        for power in each.powers:
            names |= {cost_key(power, pool): cost_label(power, pool) for pool in power.price}
            if power.is_aimed or power.healing or power.up_to:
                names |= power_stat_names(each, power)
    return names


def to_hit_key(attack: Attack) -> str:
    return f"to_hit:{attack.id}"


def damage_key(attack: Attack) -> str:
    return f"damage:{attack.id}"


def score(creature: Creature, trait: TraitId) -> int:
    """As bought, before any adjustment."""
    return creature.traits.get(trait, 1)


def _trait_label(trait: TraitId) -> str:
    """Two traits share their names with pools."""
    return f"{trait.capitalize()} trait" if trait in POOLS else trait.capitalize()


def _make_trait(book: StatBook, trait: TraitId, bought: int) -> Stat:
    return book.make(
        trait_key(trait), _trait_label(trait), Term("Score", bought), groups=("traits",), least=0
    )


@cache
def _plain_trait(trait: TraitId, bought: int) -> Stat:
    """Traits are most of a creature's stats, and few of them have a bonus."""
    return _make_trait(StatBook(), trait, bought)


def _trait(book: StatBook, trait: TraitId) -> Term:
    return Term(trait.capitalize(), book[trait_key(trait)].value)


def _pools(book: StatBook, creature: Creature) -> None:
    order = creature.order if isinstance(creature, Follower) else "ordinary"
    for pool, trait in POOL_TRAITS.items():
        times = ORDERS[order][0 if pool == "health" else 1]
        book.make(
            pool,
            STAT_NAMES[pool],
            Term(f"{trait.capitalize()} trait", book[trait_key(trait)].value),
            Term("Points for each", POINTS_PER_TRAIT, "scale"),
            Term(order.capitalize(), times, "scale") if times != 1 else None,
            least=1 if pool == "health" else 0,
        )


def _defenses(book: StatBook, creature: Creature, in_play: bool) -> None:
    worn = [
        (piece.name.strip() or f"{slot.capitalize()} armor", piece) for slot, piece in creature.armor.items()
    ]
    defense = [Term(name, piece.defense) for name, piece in worn]
    evasion = [Term(name, -piece.penalty) for name, piece in worn if piece.penalty]
    if isinstance(creature, Follower) and creature.natural_defense:
        natural = [Term("Natural Defense", creature.natural_defense)]
        if worn:
            natural.append(Term("Under armor: rank + 1", -min(creature.natural_defense, creature.rank + 1)))
            evasion.insert(0, Term("Natural Defense given up", 1))
        defense = natural + defense
    book.make("defense", "Defense", *(defense or [Term("No armor", 0)]), least=0)

    state = creature.vitals.state
    down = Term(state.capitalize(), 0, "scale") if in_play and state != "up" else None
    for key, trait in DEFENSE_TRAITS.items():
        armor = evasion if key == "evasion" else []
        book.make(
            key,
            STAT_NAMES[key],
            Term("Base", 10),
            _trait(book, trait),
            *armor,
            groups=("guards",),
            then=[down],
        )


def _resistances(book: StatBook) -> None:
    """Only those that something gives. Of several sources, the best alone counts."""
    to_all = book.modifiers("resistances")
    for key, label in RESISTANCES.items():
        groups = ("resistances",) if key in DAMAGE_RESISTANCES else ()
        if given := [*book.modifiers(key), *(to_all if groups else ())]:
            ranks = [each for each in given if each.step == "add" and each.amount > 0 and not each.lost]
            beaten = sorted(ranks, key=lambda each: each.amount)[:-1]
            terms = [
                each.losing("does not stack") if any(each is other for other in beaten) else each
                for each in sorted(given, key=lambda each: each.step != "add")
            ]
            if total(terms) < 0:
                terms.append(Term("Minimum", 0, "at_least"))
            book.stats[key] = Stat(key, label, tuple(terms), total(terms), groups, least=0)


def _aim_penalty(book: StatBook) -> None:
    """Foes are Hard to Hit only once, whatever makes them so. The worst cause names the penalty."""
    if causes := [each for each in book.modifiers(AIM_PENALTY) if not each.lost]:
        penalty = book.make(AIM_PENALTY, STAT_NAMES[AIM_PENALTY], least=0)
        book.add("to_hit", Term(max(causes, key=lambda each: each.amount).label, -penalty.value))


def _attacks(book: StatBook, creature: Creature) -> None:
    _aim_penalty(book)
    for each in creature.attacks:
        aim = _trait(book, "accuracy"), Term("Weapon accuracy", each.accuracy)
        book.make(to_hit_key(each), f"{each.name} to hit", *aim, groups=("to_hit",), bonus=True)
        force = Term("Weapon attack", each.attack), _trait(book, each.trait)
        book.make(damage_key(each), f"{each.name} damage", *force, groups=("damage", "weapon_attack"))


def _creature_stats(creature: Creature, book: StatBook, holder: Holder, roster: Roster) -> None:
    in_play = holder.in_play
    for trait in TRAITS:
        plain = _plain_trait(trait, score(creature, trait))
        if book.modifiers(plain.key) or book.modifiers("traits"):
            _make_trait(book, trait, plain.value)
        else:
            book.stats[plain.key] = plain
    for against, ranks in creature.resistances.items():
        book.add(resistance_key(against), Term("Its own", ranks))
    _resistances(book)
    _pools(book, creature)
    _defenses(book, creature, in_play)
    book.make("initiative", "Initiative", _trait(book, "agility"), bonus=True)
    pace = Term("Base", creature.speed)
    if in_play and creature is roster.leader and roster.leader.riding:
        mount = roster.creature(roster.leader.riding)
        pace = Term(f"Riding {mount.title}", stats_of(roster, mount.id)["speed"].value)
    book.make("speed", "Movement", pace, least=0)
    _attacks(book, creature)
    for power in creature.powers:
        for pool in power.price:
            make_cost(book, creature, power, pool, in_play)
        make_power_stats(book, creature, power)
    if creature is roster.leader:
        twice = Term("Twice over", 2, "scale")
        book.make("summon_limit", STAT_NAMES["summon_limit"], _trait(book, "willpower"), twice, least=0)
    elif roster.house_rules.weapon_upgrades:
        hardiness = _trait(book, "discipline").amount + _trait(book, "fortitude").amount
        rank = min(nearest(Fraction(hardiness, 4)), TOP_RANK)
        reason = f"A quarter of Discipline + Fortitude ({hardiness}), to {TOP_RANK} at most"
        book.make("weapon_rank", STAT_NAMES["weapon_rank"], Term(reason, rank))


def costs_of(roster: Roster, who: str, power: Power, in_play: bool = True) -> dict[PoolId, Stat]:
    book = holder_of(roster, who, in_play).new_book()
    owner = roster.creature(who)
    return {pool: make_cost(book, owner, power, pool, in_play) for pool in power.price}


def types_with(holder: Holder, creature: Creature, rule: Literal["vulnerable", "immune"]) -> list[str]:
    """The types of damage to which it is vulnerable or immune, of itself or by an effect."""
    own = creature.vulnerabilities if rule == "vulnerable" else creature.immunities
    return list(dict.fromkeys((*own, *(each.choice for _, each in holder.rules(rule)))))


def summon_limit(roster: Roster, in_play: bool) -> int:
    return stats_of(roster, LEADER, in_play)["summon_limit"].value


def strength(roster: Roster, summon: Follower, in_play: bool) -> int:
    """The Magic that a summon's numbers follow: what holds it now, or else what it is set to bind."""
    if in_play and (bind := roster.holding(summon.id)):
        return bind.strength
    return summon.amount or max(1, summon_limit(roster, in_play))


def _scaled(scale: Scale, magic: int, round_down: bool = False) -> list[Term]:
    share = Fraction(scale.gains, scale.per)
    exact = share * magic
    rounded = "" if exact.denominator == 1 else ", rounded down" if round_down else ", rounded"
    label = f"{mixed(share)} × {magic} Magic{rounded}"
    grown = Term(label, math.floor(exact) if round_down else nearest(exact))
    return [Term("Base", scale.base), grown] if scale.base else [grown]


def _summon_stats(summon: Follower, magic: int, book: StatBook, holder: Holder, roster: Roster) -> None:
    variant = roster.catalogue.summons[summon.summon]
    book.make("defense", "Defense", *_scaled(variant.defense, magic), least=0)
    for key in DEFENSE_TRAITS:
        book.make(key, STAT_NAMES[key], *_scaled(getattr(variant, key), magic), groups=("guards",))
    _resistances(book)
    _aim_penalty(book)
    book.make("to_hit", "To hit", *_scaled(variant.to_hit, magic), bonus=True)
    book.make("damage", "Damage", *_scaled(variant.damage, magic, round_down=True))
    for trait in TRAITS:
        share = _scaled(Scale(per=2 if trait in VIRTUES[variant.virtue] else 4), magic)
        book.make(trait_key(trait), _trait_label(trait), *share, groups=("traits",))
    # The hero pays, so what adjusts the hero's costs counts here, and what adjusts all followers' does not.
    payer = holder_of(roster, LEADER, holder.in_play).new_book()
    own = {each.id for each in holder.active if each.follower}
    for key in (cost_key(SUMMONING, "magic"), "costs", "spell_costs"):
        for term in book.modifiers(key):
            if term.adjustment in own:
                payer.add(key, term)
    cost = make_cost(payer, roster.leader, replace(SUMMONING, magic=magic), "magic", holder.in_play)
    book.stats[cost.key] = cost


def _holder(
    roster: Roster, creature: Creature, make_stats: Callable[..., None], in_play: bool, *facts: str
) -> Holder:
    return Holder(
        roster,
        creature.id,
        held.picks(roster, creature),
        partial(make_stats, roster=roster),
        in_play=in_play,
        facts=(*held.facts(roster, creature, in_play), *facts),
        measures={"rank": creature.rank if isinstance(creature, Follower) else 0},
        lower_is_better=LOWER_IS_BETTER,
    )


def summon_holder(roster: Roster, summon: Follower, magic: int, in_play: bool) -> Holder:
    return _holder(roster, summon, partial(_summon_stats, summon, magic), in_play)


def _new_holder(roster: Roster, who: str, in_play: bool) -> Holder:
    creature = roster.creature(who)
    if isinstance(creature, Follower) and creature.summon:
        return summon_holder(roster, creature, strength(roster, creature, in_play), in_play)
    make_stats = partial(_creature_stats, creature)
    holder = _holder(roster, creature, make_stats, in_play)
    if in_play and creature.vitals.wounds and creature.vitals.state in STATES_WITH_HEALTH:
        left = holder.stats["health"].value - creature.vitals.wounds
        if left <= holder.stats[trait_key("hearts")].value:
            return _holder(roster, creature, make_stats, in_play, "in-peril")
    return holder


@remembering
def _holders(roster: Roster) -> dict[tuple[str, bool], Holder]:
    """Filled as they are asked for, which a page does many times."""
    return {}


def holder_of(roster: Roster, who: str, in_play: bool = True) -> Holder:
    known = _holders(roster)
    if (who, in_play) not in known:
        known[who, in_play] = _new_holder(roster, who, in_play)
    return known[who, in_play]


def stats_of(roster: Roster, who: str, in_play: bool = True) -> Stats:
    return holder_of(roster, who, in_play).stats
