"""The entries and facts from which a creature's effects come."""

from collections.abc import Iterator

from msgspec.structs import replace

from app.core.caching import remembering
from app.core.catalogue import as_named_by
from app.core.entries import Bonus
from app.core.holder import Held
from app.core.roster import LEADER
from app.games.wild.state import Creature, Follower, Hero, Roster

POWERS = "powers"
BOSSES = ("miniboss", "boss")


def _entries(roster: Roster, creature: Creature) -> Iterator[Held]:
    """A creature's or a summon's text only describes it, and so does not stand for its effects."""
    catalogue = as_named_by(creature, roster.catalogue)
    if isinstance(creature, Hero):
        yield from (Held.of("feats", key, catalogue.feats[key]) for key in creature.feats)
    elif creature.summon:
        yield replace(Held.of("summons", creature.summon, catalogue.summons[creature.summon]), text="")
    elif creature.beast:
        # Its modifiers became adjustments when it was recruited.
        beast = catalogue.creatures[creature.beast]
        yield Held("creatures", creature.beast, beast.name, effects=beast.effects)


def _powers(creature: Creature) -> Iterator[Held]:
    """A power's bonuses wait for it to be used, and all of a bind's effects for it to be bound."""
    for power in creature.powers:
        if not power.effects:
            continue
        if power.way != "bind" or any(bind.power == power.id for bind in creature.vitals.binds):
            effects = tuple(each for each in power.effects if not isinstance(each, Bonus))
            yield Held(POWERS, power.id, power.name, power.text, effects)


@remembering
def for_others(roster: Roster) -> dict[tuple[str, str], Held]:
    """Whatever those who are present have that gives something to the hero or to every follower."""
    summoned = (each for each in roster.summons if roster.holding(each.id))
    present: tuple[Creature, ...] = (roster.leader, *roster.active, *summoned)
    return {
        (held.kind, held.key): replace(held, is_own=False)
        for creature in present
        for held in (*_entries(roster, creature), *_powers(creature))
        if any(effect.to != "holder" for effect in held.effects)
    }


def picks(roster: Roster, creature: Creature) -> list[Held]:
    own = [*_entries(roster, creature), *_powers(creature)]
    taken = {(each.kind, each.key) for each in own}
    return [*own, *(held for key, held in for_others(roster).items() if key not in taken)]


def facts(roster: Roster, creature: Creature, in_play: bool) -> list[str]:
    """All but being in Peril, which follows from the stats."""
    mount = roster.leader.riding
    is_companion = isinstance(creature, Follower) and not creature.summon
    is_boss = isinstance(creature, Follower) and creature.order in BOSSES
    known = {
        "hero": creature.id == LEADER,
        "companion": is_companion,
        "boss": is_boss,
        "no-boss": not is_boss,
        "mounted": in_play and bool(mount) and creature.id in (LEADER, mount),
    }
    return [fact for fact, is_so in known.items() if is_so]
