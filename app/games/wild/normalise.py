"""Refusing a file whose fields disagree, and tidying a roster after each change."""

from collections.abc import Collection
from typing import TypeVar

from msgspec.structs import replace

from app.core.action import with_character
from app.core.caching import remembering
from app.core.effects.checking import check_list
from app.core.entries import Effect
from app.core.errors import RetinueError
from app.core.homebrew import STAT_KINDS, references
from app.core.roster import LEADER
from app.games.wild.build.companions import can_ride_now
from app.games.wild.build.costs import SUMMONING
from app.games.wild.build.ids import with_ids
from app.games.wild.build.stats import stat_names
from app.games.wild.build.weapons import named_weapon
from app.games.wild.catalogue import WIELDED, Attack, Power
from app.games.wild.play.buffs import following_binds
from app.games.wild.state import REDUCTIONS, Bind, Creature, Roster, is_summon, reduction_use

E = TypeVar("E", bound=Effect)


def _with_weapon(power: Power, attacks: tuple[Attack, ...]) -> Power:
    """A power whose weapon has gone takes the one in hand."""
    if not power.damage or power.damage.weapon in ("", WIELDED):
        return power
    weapon = named_weapon(attacks, power.damage.weapon)
    return replace(power, damage=replace(power.damage, weapon=weapon.id if weapon else WIELDED))


def _normalised_fields(roster: Roster, creature: Creature) -> dict[str, object]:
    summons = {each.id: each for each in roster.summons} if creature.vitals.binds else {}
    with_pools = {each.id for each in roster.creatures} if creature.vitals.binds else set()

    def current(bind: Bind) -> Bind:
        if bind.summon:
            return replace(bind, name=summons[bind.summon].title, strength=bind.strength or bind.magic)
        return bind if bind.revives in with_pools else replace(bind, revives="")

    attacks = with_ids(creature.attacks)
    wearing = {each.id for each in attacks if each.durability}
    reductions = with_ids(creature.reductions)
    vitals = creature.vitals
    once = {each.id for each in reductions if each.once}
    binds = tuple(current(bind) for bind in vitals.binds if not bind.summon or bind.summon in summons)
    return {
        "attacks": attacks,
        "powers": tuple(_with_weapon(each, attacks) for each in with_ids(creature.powers, SUMMONING.id)),
        "reductions": reductions,
        "vitals": replace(
            vitals,
            binds=with_ids(binds),
            readied=tuple(key for key in vitals.readied if key in once),
            wear={key: lost for key, lost in vitals.wear.items() if lost and key in wearing},
            weapons_used=tuple(key for key in vitals.weapons_used if key in wearing),
        ),
    }


def with_item_ids(roster: Roster) -> Roster:
    hero = roster.leader
    return replace(
        roster,
        leader=replace(hero, pack=with_ids(hero.pack), **_normalised_fields(roster, hero)),
        followers=tuple(replace(each, **_normalised_fields(roster, each)) for each in roster.followers),
    )


@remembering
def all_stat_names(roster: Roster) -> dict[str, str]:
    """For a roster whose attacks and powers may not have their ids yet."""
    return stat_names(with_item_ids(roster))


def _still_known(effects: tuple[E, ...], known: Collection[str]) -> tuple[E, ...]:
    return tuple(
        each for each in effects if all(key in known for kind, key in references(each) if kind in STAT_KINDS)
    )


def _without_lost_stats(roster: Roster) -> Roster:
    """Whatever names the numbers of an attack or a power goes with it."""
    known = roster.vocabulary.known_ids(stat_names(roster))["measures"]
    for creature in roster.creatures:
        powers = tuple(
            replace(each, effects=_still_known(each.effects, known)) if each.effects else each
            for each in creature.powers
        )
        if powers != creature.powers:
            roster = with_character(roster, creature.id, powers=powers)
    adjustments = tuple(
        replace(each, bonuses=_still_known(each.bonuses, known))
        for each in roster.adjustments
        if not each.stat or each.stat in known
    )
    return replace(roster, adjustments=adjustments)


def normalised(roster: Roster) -> Roster:
    roster = with_item_ids(roster)
    if not any(each.id == roster.leader.riding and can_ride_now(roster, each) for each in roster.followers):
        roster = replace(roster, leader=replace(roster.leader, riding=""))
    once = {
        reduction_use(one.id, each.id) for one in roster.creatures for each in one.reductions if each.once
    }
    spent = tuple(each for each in roster.spent if each.use.kind != REDUCTIONS or each.use in once)
    return following_binds(_without_lost_stats(replace(roster, spent=spent)))[0]


def _check_binds(roster: Roster, creature: Creature, place: str) -> None:
    summons = [each.id for each in roster.summons] if creature.id == LEADER else []
    if creature.vitals.binds and creature.vitals.state != "up":
        raise RetinueError(
            f"{place}.vitals has binds, but they end when a creature is {creature.vitals.state}."
        )
    if sum(bool(bind.summon) for bind in creature.vitals.binds) > 1:
        raise RetinueError(f"{place}.vitals.binds holds several summons, but may hold one.")
    for number, bind in enumerate(creature.vitals.binds, 1):
        where = f"{place}.vitals.binds[{number}]"
        if bind.summon and bind.summon not in summons:
            raise RetinueError(f"{where}.summon must be the id of one of the hero’s summons.")
        if bind.revives and bind.revives not in (each.id for each in roster.creatures):
            raise RetinueError(f'{where}.revives must be "{LEADER}" or a companion’s id.')


def _check_weapons(creature: Creature, place: str) -> None:
    for number, power in enumerate(creature.powers, 1):
        if power.damage and power.damage.weapon not in ("", WIELDED):
            attacks = with_ids(creature.attacks)
            if not named_weapon(attacks, power.damage.weapon):
                allowed = ", ".join((*(each.id for each in attacks), WIELDED))
                raise RetinueError(f"{place}.powers[{number}].damage.weapon must be one of {allowed}.")


def check(roster: Roster) -> None:
    places = ["leader", *(f"followers[{number}]" for number in range(1, len(roster.followers) + 1))]
    for place, creature in zip(places, roster.everyone, strict=True):
        if is_summon(creature) and (
            creature.traits or creature.attacks or creature.powers or creature.armor or creature.vitals.binds
        ):
            raise RetinueError(
                f"{place} is a summon, and cannot have traits, attacks, powers, armor or binds."
            )
        _check_binds(roster, creature, place)
        _check_weapons(creature, place)
        for power in creature.powers:
            check_list(roster.vocabulary, power.name, power.effects)
        powers = [each.id for each in (*with_ids(creature.powers, SUMMONING.id), SUMMONING)]
        for number, reduction in enumerate(creature.reductions, 1):
            if reduction.power and reduction.power not in powers:
                raise RetinueError(f"{place}.reductions[{number}].power must be one of {', '.join(powers)}.")
    if roster.leader.riding and roster.leader.riding not in (each.id for each in roster.active):
        raise RetinueError("leader.riding must be the id of a companion who travels with the hero.")
    names = stat_names(with_item_ids(roster))
    for number, each in enumerate(roster.adjustments, 1):
        if each.stat and each.stat not in names:
            raise RetinueError(f'adjustments[{number}].stat is "{each.stat}", but nobody has that number.')
