"""What a summoner has at their level. Picks above it are kept, and do not count."""

from collections.abc import Mapping

from app.core.caching import remembering
from app.core.catalogue import as_named_by
from app.core.entries import Entry
from app.games.summoner.catalogue import Ability, Catalogue, ClassFeature, Creature, Kit, shipped
from app.games.summoner.state import Follower, Roster
from app.games.summoner.tables import ABILITY_LEVELS, PORTFOLIOS, WARD_LEVELS, Circle


def named(roster: Roster) -> Catalogue:
    """With the names that the player has given to the summoner's picks."""
    return as_named_by(roster.leader, roster.catalogue)


@remembering
def granted(catalogue: Catalogue) -> dict[str, Creature]:
    """The creatures that come without a pick. A copy of one does not come beside it."""
    return {
        key: each for key, each in catalogue.minions.items() if each.granted and each.counts_as in ("", key)
    }


def specialists() -> dict[str, Creature]:
    return {key: each for key, each in shipped().minions.items() if each.kind == "specialist"}


def is_in_portfolio(roster: Roster, follower: Follower) -> bool:
    return (
        not (follower.borrowed or follower.is_partner)
        and roster.creature(follower).level <= roster.leader.level
    )


def portfolio(roster: Roster) -> list[Follower]:
    """The picked followers that the summoner's level allows, in order of cost."""
    return [each for each in roster.followers if is_in_portfolio(roster, each)]


def of_tier(roster: Roster, tier: int) -> list[Follower]:
    return [each for each in roster.followers if not each.borrowed and roster.creature(each).tier == tier]


def signatures(roster: Roster) -> list[Follower]:
    return of_tier(roster, 1)


@remembering
def _by_tier_and_circle(catalogue: Catalogue) -> dict[tuple[int, Circle | None], dict[str, Creature]]:
    found: dict[tuple[int, Circle | None], dict[str, Creature]] = {}
    for key, each in catalogue.minions.items():
        for circle in (each.circle,) if each.circle else (None, *PORTFOLIOS):
            found.setdefault((each.tier, circle), {})[key] = each
    return found


def candidates(roster: Roster, tier: int) -> Mapping[str, Creature]:
    return _by_tier_and_circle(roster.catalogue).get((tier, roster.leader.circle), {})


def why_not_minion(roster: Roster, creature: Creature) -> str:
    if creature.circle not in (None, roster.leader.circle):
        return "Of another circle"
    return f"From level {creature.level}" if creature.level > roster.leader.level else ""


def kept_for_later(roster: Roster) -> list[Follower]:
    """The picks that are above the summoner's level."""
    return [each for each in roster.followers if roster.creature(each).level > roster.leader.level]


def ward_slots(level: int) -> int:
    return sum(level >= each for each in WARD_LEVELS)


def wards(roster: Roster) -> dict[str, Entry]:
    hero = roster.leader
    held = list(dict.fromkeys(hero.wards)) if hero.is_summoner else []
    # No later level has a slot for a fourth ward, so it takes effect now, as any illegal pick does.
    active = held[: ward_slots(hero.level)] + held[len(WARD_LEVELS) :]
    return {key: named(roster).wards[key] for key in active}


def ability_level(ability: Ability) -> int:
    return ABILITY_LEVELS.get(ability.cost, 1)


def abilities(roster: Roster) -> dict[str, Ability]:
    known = {key: named(roster).abilities[key] for key in roster.leader.abilities}
    by_cost = sorted(known.items(), key=lambda pair: pair[1].cost)
    hero = roster.leader
    if hero.is_summoner:
        return {key: each for key, each in by_cost if ability_level(each) <= hero.level}
    return {key: each for key, each in by_cost if key not in shipped().abilities}


def features(roster: Roster) -> dict[str, ClassFeature]:
    """A picked one that counts as a shipped one takes its place."""
    hero = roster.leader
    known = named(roster).features

    def is_due(key: str) -> bool:
        return known[key].level <= hero.level and known[key].circle in (None, hero.circle)

    picked = [key for key in hero.class_features if is_due(key)]
    replacing = {known[key].counts_as: key for key in picked}
    usual = (
        replacing.get(key, key)
        for key, each in shipped().features.items()
        if each.hero_class == hero.hero_class
    )
    return {key: known[key] for key in (*usual, *picked) if is_due(key)}


def training(roster: Roster) -> list[tuple[str, str, Entry]]:
    """The formation, quick command, wards, treasures and titles, each with its kind and id."""
    hero = roster.leader
    chosen = (
        (("formations", hero.formation), ("quick_commands", hero.quick_command)) if hero.is_summoner else ()
    )
    rewards = (*(("treasures", key) for key in hero.treasures), *(("titles", key) for key in hero.titles))
    return [
        *((kind, key, getattr(named(roster), kind)[key]) for kind, key in chosen if key),
        *(("wards", key, each) for key, each in wards(roster).items()),
        *((kind, key, getattr(named(roster), kind)[key]) for kind, key in dict.fromkeys(rewards)),
    ]


def kit(roster: Roster) -> Kit | None:
    return named(roster).kits[roster.leader.kit] if roster.leader.kit else None


def hired_specialists(roster: Roster) -> list[Follower]:
    return [each for each in roster.followers if roster.creature(each).kind == "specialist"]
