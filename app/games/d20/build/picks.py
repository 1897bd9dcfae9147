"""The entries that a follower and the hero have, as effects see them."""

import functools
from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from app.core.caching import remembering
from app.core.catalogue import as_named_by
from app.core.entries import Entry, Ref, Requirement, Use
from app.core.holder import Held, Holder
from app.core.homebrew import entries_of
from app.core.roster import LEADER
from app.core.text.words import folded
from app.games.d20 import tables
from app.games.d20.catalogue import Catalogue, Feat, HeroClass, Talent, serves_as, shipped
from app.games.d20.defaults import DEFAULTS
from app.games.d20.state import Follower, Item, Roster
from app.games.d20.tables import TEMPLATES, Template

_ROLL_OPTIONS = Held("", "roll-options", "Every follower", effects=DEFAULTS.roll_options)


class GrantedFeat(Struct, frozen=True):
    id: str
    feat: Feat
    source: str  # empty if no template, species or talent gives it
    picked: bool = False
    stands_in: bool = False  # it was listed, and takes the place of a given feat that it counts as


class Picks(Struct, frozen=True):
    catalogue: Catalogue  # with the follower's own names
    template: Template | None
    feats: tuple[GrantedFeat, ...]
    trained: frozenset[str]
    held: tuple[Held, ...]


def base_attack(template: Template | None, level: int) -> int:
    return tables.base_attack(template.progression if template else "three-quarters", level)


def _feats(follower: Follower, catalogue: Catalogue, talents: list[Talent], level: int) -> list[GrantedFeat]:
    feats = catalogue.feats
    template = TEMPLATES[follower.template] if follower.template else None
    species = catalogue.species[follower.species]
    sources = [(key, "Every follower") for key in DEFAULTS.feats]
    if template and len(template.feats) == 1:
        sources.append((template.feats[0], "Template"))
    sources += [(key, species.name) for key in species.feats]
    attack = base_attack(template, level)
    for talent in talents:
        sources += [(key, talent.name) for key in talent.feats if feats[key].needs_attack <= attack]
    given = [GrantedFeat(key, feats[key], source) for key, source in sources]

    picked = [(follower.template_feat, "Template")]
    if follower.talent and catalogue.talents[follower.talent].armor_pick:
        picked.append((follower.talent_feat, catalogue.talents[follower.talent].name))
    if species.bonus_feat:
        picked.append((follower.species_feat, species.name))
    # A file may list the feats that come anyway; each is counted once.
    unmatched = dict(enumerate(given))
    for key in follower.feats:
        place = next((n for n, each in unmatched.items() if serves_as(key, feats[key], each.id)), None)
        if place is None:
            picked.append((key, ""))
        elif unmatched.pop(place).id != key:
            given[place] = replace(given[place], id=key, feat=feats[key], stands_in=True)

    grants = []
    seen = set()
    for each in (*given, *(GrantedFeat(key, feats[key], source, True) for key, source in picked if key)):
        original = each.feat.counts_as or each.id
        if each.feat.stacks or original not in seen:
            seen.add(original)
            grants.append(each)
    return grants


@functools.cache
def _gear_by_name() -> dict[str, str]:
    names = ((key, name) for key, each in shipped().items.items() for name in (key, each.name))
    return {folded(name) + ending: key for key, name in names for ending in ("", "s")}


def gear_id(item: Item) -> str:
    """An item that was typed counts as the shipped one of its name, if there is any."""
    return item.entry or _gear_by_name().get(folded(item.name).strip(), "")


def _grants_follower(entry: Entry) -> bool:
    return isinstance(entry, Talent) and entry.grants_follower


def _as_a_followers(kind: str, key: str, entry: Talent | HeroClass) -> Held:
    """Without the effects that are the hero's."""
    heros = Requirement if _grants_follower(entry) else (Requirement, Use)
    effects = tuple(each for each in entry.effects if each.to != "holder" or not isinstance(each, heros))
    return Held(kind, key, entry.name, entry.text, effects, entry.modifiers, entry.counts_as)


def _as_the_heros(kind: str, key: str, entry: Talent | HeroClass) -> Held:
    effects = tuple(
        each
        for each in entry.effects
        if each.to == "leader"
        or isinstance(each, Requirement)
        or (isinstance(each, Use) and not _grants_follower(entry))
    )
    return Held(kind, key, entry.name, entry.text, effects, counts_as=entry.counts_as)


def picks_of(roster: Roster, follower: Follower) -> Picks:
    catalogue = as_named_by(follower, roster.catalogue)
    template = TEMPLATES[follower.template] if follower.template else None
    species = catalogue.species[follower.species]
    talents = {follower.talent: catalogue.talents[follower.talent]} if follower.talent else {}
    for key in dict.fromkeys(roster.leader.talents):
        talent = catalogue.talents[key]
        is_for_it = not talent.species or serves_as(follower.species, species, talent.species)
        if is_for_it and not talent.grants_follower:
            talents[key] = talent
    feats = _feats(follower, catalogue, list(talents.values()), roster.leader.level)
    trained = {template.skill if template else "", follower.template_skill}
    trained.update(skill for talent in talents.values() for skill in talent.trains)
    trained.update(grant.feat.trains for grant in feats)
    trained.discard("")
    # A species' Skill Focus has no effect until the skill is trained.
    feats = [each for each in feats if each.picked or each.feat.needs_trained in ("", *trained)]
    gear = (gear_id(item) for item in follower.gear)
    vehicle = roster.vehicle_at(follower.seat)
    held = (
        Held.of("species", follower.species, species),
        *(_as_a_followers("talents", key, talent) for key, talent in talents.items()),
        *map(_held_feat, feats),
        *([Held.of("armor", follower.armor, catalogue.armor[follower.armor])] if follower.armor else []),
        *(Held.of("weapons", key, catalogue.weapons[key]) for key in dict.fromkeys(follower.weapons)),
        *(Held.of("items", key, catalogue.items[key]) for key in dict.fromkeys(gear) if key),
        *([Held.of("vehicles", vehicle.model, catalogue.vehicles[vehicle.model])] if vehicle else []),
        _as_a_followers("classes", roster.leader.first_class, roster.hero_class),
        _ROLL_OPTIONS,
    )
    return Picks(catalogue, template, tuple(feats), frozenset(trained), held)


def _held_feat(grant: GrantedFeat) -> Held:
    held = Held.of("feats", grant.id, grant.feat)
    return held if grant.picked else replace(held, granted_by=grant.source)


@remembering
def _reaching_others(homebrew: Catalogue) -> set[Ref]:
    """No shipped entry has an effect on anyone but its holder."""
    entries = entries_of(homebrew).items()
    return {ref for ref, entry in entries if any(each.to != "holder" for each in entry.effects)}


@remembering
def _shared(roster: Roster) -> dict[Ref, Held]:
    refs = _reaching_others(roster.homebrew)
    living = (each for each in roster.followers if each.vitals.state != "dead")
    return {
        (held.kind, held.key): replace(held, is_own=False)
        for follower in living
        for held in picks_of(roster, follower).held
        # A talent that grants no follower is the hero's, and reaches only those whom it suits.
        if (held.kind, held.key) in refs and (held.kind != "talents" or held.key == follower.talent)
    }


def with_shared(roster: Roster, own: tuple[Held, ...]) -> Iterator[Held]:
    """A creature's own entries, and those of the followers that reach others. Each of those counts once."""
    yield from own
    if _reaching_others(roster.homebrew):
        has = {(each.kind, each.key) for each in own}
        yield from (held for ref, held in _shared(roster).items() if ref not in has)


def hero_holder(roster: Roster, in_play: bool = True) -> Holder:
    """The hero has uses, triggers and requirements, but no stats."""
    hero = roster.leader
    talents = roster.catalogue.talents
    own = (
        *(_as_the_heros("talents", key, talents[key]) for key in hero.talents),
        _as_the_heros("classes", hero.first_class, roster.hero_class),
    )
    measures = {"level": hero.level, "base_attack": roster.hero_attack}
    return Holder(
        roster, LEADER, with_shared(roster, own), lambda *_: None, in_play=in_play, measures=measures
    )
