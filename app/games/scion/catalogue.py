"""The kinds of entry: shipped in `catalogue.json`, or carried by a roster as homebrew."""

from typing import Annotated, Literal

from msgspec import Meta

from app.core import entries
from app.core.caching import remembering
from app.core.catalogue import game_data
from app.core.entries import ConditionId, Entry, Rule
from app.core.record import Name, one_of
from app.games.scion.tables import (
    Arena,
    AttackKind,
    Attribute,
    DamageType,
    FoeNumber,
    KnackLevel,
    TierId,
    WeaponKind,
)

TagId = Annotated[str, one_of("tags")]
WeaponTagId = Annotated[str, one_of("weapon_tags")]
SkillId = Annotated[str, one_of("skills")]
CallingId = Annotated[str, one_of("callings")]
KnackId = Annotated[str, one_of("knacks")]
StuntId = Annotated[str, one_of("stunts")]
Small = Annotated[int, Meta(ge=0, le=99)]
Choice = Literal["knack", "calling", "place", "skill", "area", "mode", "archetype", "weapon"]

MOST_TAGS = 99


class Tag(Entry, frozen=True):
    brief: Name = ""  # its line in the picker
    slots: Annotated[int, Meta(ge=0, le=9)] = 1
    most: Annotated[int, Meta(ge=1, le=MOST_TAGS)] = 1
    asks: Choice | None = None
    requires: tuple[TagId, ...] = ()
    excludes: tuple[TagId, ...] = ()
    tiers: tuple[TierId, ...] = ()  # none: any tier
    once_a: Literal["scene", "session", "episode"] | None = None  # the short form of a use
    in_numbers: bool = False  # a block only names it, which lets the block fit on a card

    def rule(self, rule: str) -> Rule | None:
        """For the rules that shape the picks themselves, and so are needed before there is a holder."""
        return next((each for each in self.effects if type(each) is Rule and each.rule == rule), None)

    @property
    def size(self) -> str:
        found = self.rule("head-count")
        return found.choice if found else ""


class WeaponTag(Entry, frozen=True):
    points: Annotated[int, Meta(ge=-9, le=9)] = 1
    excludes: tuple[WeaponTagId, ...] = ()
    not_for: tuple[WeaponKind, ...] = ()
    damage_type: DamageType | None = None  # it comes free with this one

    @property
    def flaw(self) -> bool:
        return self.points < 0


class Skill(Entry, frozen=True):
    arenas: tuple[Arena, ...] = ()
    attacks: tuple[WeaponKind, ...] = ()


class Calling(Entry, frozen=True):
    group: Name = "Homebrew"


class Knack(Entry, frozen=True):
    level: KnackLevel = "heroic"
    calling: CallingId = ""
    is_rolled: bool = True
    attribute: Attribute | None = None  # None: the best of the follower's own


class Stunt(Entry, frozen=True):
    """What a hit can buy. A condition that has a strength gets the successes that were paid."""

    attacks: tuple[AttackKind, ...] = ()  # none: any attack
    cost: Small = 1
    plus: FoeNumber | None = None  # added to the cost
    most: Annotated[int, Meta(ge=1, le=99)] = 1  # times on one hit
    further_cost: Small = 0  # of each time after the first; 0 for the same again
    repeats_with_scale: bool = False
    is_critical: bool = False
    needs: Literal["injury", "control"] | None = None
    weapon_tag: WeaponTagId = ""
    injuries: Small = 0
    enhancement: Small = 0  # for the other stunts of this hit
    shoves: bool = False  # by Might in metres, each time
    foe_gains: ConditionId = ""
    foe_loses: tuple[ConditionId, ...] = ()
    attacker_gains: ConditionId = ""
    attacker_loses: tuple[ConditionId, ...] = ()
    ally_gains: ConditionId = ""


class Catalogue(entries.Catalogue, frozen=True):
    tags: dict[Name, Tag] = {}
    weapon_tags: dict[Name, WeaponTag] = {}
    skills: dict[Name, Skill] = {}
    callings: dict[Name, Calling] = {}
    knacks: dict[Name, Knack] = {}
    stunts: dict[Name, Stunt] = {}


def shipped() -> Catalogue:
    return game_data("scion", "catalogue.json", Catalogue)


@remembering
def size_tags(catalogue: Catalogue) -> dict[str, str]:
    """The first tag of each size, which is the one that Divine Draw gives."""
    return {tag.size: key for key, tag in reversed(catalogue.tags.items()) if tag.size}


@remembering
def damage_tags(catalogue: Catalogue) -> dict[str, str]:
    """The first weapon tag that comes with each damage type."""
    return {tag.damage_type: key for key, tag in reversed(catalogue.weapon_tags.items()) if tag.damage_type}
