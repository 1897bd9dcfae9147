"""The entries that the summoner and each creature have, with their short forms turned into effects."""

from collections.abc import Iterator

from msgspec.structs import replace

from app.core.caching import remembering
from app.core.entries import SCENE, AnyEffect, Bonus, Entry, Trigger, Use
from app.core.holder import Held
from app.core.record import name_from
from app.games.summoner.build import partners, picks
from app.games.summoner.catalogue import Catalogue, Creature, CreatureTrait
from app.games.summoner.state import Follower, Roster
from app.games.summoner.vocabulary import CREATURE_STATS

TRAITS = "traits"
OWN_ABILITIES = "own-abilities"


def _heros(kind: str, key: str, entry: Entry) -> Held:
    """A modifier to a minion's number, such as speed, is theirs, but for gear's and titles'."""
    if kind in ("treasures", "titles", "kits"):
        return Held.of(kind, key, entry)
    own = {stat: amount for stat, amount in entry.modifiers.items() if stat not in CREATURE_STATS}
    theirs = (
        Bonus(*each, to="followers", when=("minion",))
        for each in entry.modifiers.items()
        if each[0] not in own
    )
    return replace(Held.of(kind, key, entry), modifiers=own, effects=(*entry.effects, *theirs))


def of_hero(roster: Roster, in_play: bool) -> Iterator[Held]:
    """The effects of a lasting heroic ability count only while it lasts."""
    for kind, key, entry in picks.training(roster):
        yield _heros(kind, key, entry)
    if kit := picks.kit(roster):
        yield _heros("kits", roster.leader.kit, kit)
    for key, feature in picks.features(roster).items():
        yield _heros("features", key, feature)
    abilities = picks.named(roster).abilities
    lasting = [
        each.source for each in roster.adjustments if in_play and each.active and each.source in abilities
    ]
    for key in dict.fromkeys((*picks.abilities(roster), *lasting)):
        ability = abilities[key]
        waits = ability.lasts and key not in lasting
        yield _heros("abilities", key, replace(ability, effects=()) if waits else ability)


def _short_form(trait: CreatureTrait) -> tuple[AnyEffect, ...]:
    costs = {name: cost for name, cost in (("essence", trait.essence), ("eidos", trait.eidos)) if cost}
    per = SCENE if trait.eidos else ""
    if trait.on_death:
        return (Trigger(on="dies", text=trait.text, costs=costs, per=per, at_will=bool(costs)),)
    return (Use(text=trait.text, costs=costs, per=per),) if costs else ()


def traits(roster: Roster, follower: Follower) -> Iterator[tuple[CreatureTrait, Held]]:
    """Those that the summoner's level allows. A trait's key is its name."""
    names = set()
    for number, trait in enumerate(roster.creature(follower).traits, 1):
        key = name_from(trait.name, f" {number}") if trait.name in names else trait.name
        names.add(trait.name)
        if trait.level <= partners.level_of(roster, follower):
            yield trait, Held(TRAITS, key, trait.name, trait.text, (*_short_form(trait), *trait.effects))


def of_creature(roster: Roster, follower: Follower) -> Iterator[Held]:
    creature = roster.creature(follower)
    yield Held.of(*follower.entry, creature)
    if follower.is_partner:
        for key, each in partners.abilities(roster, follower).items():
            yield Held(OWN_ABILITIES, key, each.name, each.text, each.effects, each.modifiers)
    elif (ability := creature.signature) and ability.effects:
        yield Held("signatures", follower.minion, ability.name, ability.text, ability.effects)
    yield from (held for _, held in traits(roster, follower))


def fielded_givers(roster: Roster) -> set[str]:
    """The minions in the field that have an effect for someone else."""
    fielded = {squad.follower for squad in roster.squads}
    givers = _givers(roster.catalogue)
    return {each.id for each in roster.followers if each.id in fielded and each.minion in givers}


@remembering
def _givers(catalogue: Catalogue) -> set[str]:
    def gives(creature: Creature) -> bool:
        parts = (creature, creature.signature, *creature.traits)
        return any(each.to != "holder" for part in parts if part for each in part.effects)

    return {key for key, each in catalogue.minions.items() if gives(each)}


def from_creatures(roster: Roster, in_play: bool) -> Iterator[Held]:
    """What those in the field, and the specialists, give to others. The same trait twice does not stack."""
    fielded = fielded_givers(roster) if in_play else set()
    fielded |= {each.id for each in partners.in_the_field(roster)}
    found = {
        (held.kind, held.key): replace(held, is_own=False)
        for follower in roster.followers
        if follower.id in fielded or roster.creature(follower).kind == "specialist"
        for held in of_creature(roster, follower)
        if any(each.to != "holder" for each in held.effects)
    }
    return iter(found.values())
