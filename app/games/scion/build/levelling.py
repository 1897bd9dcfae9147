"""Changing a follower's dots, the hero's tier and traits, and the table's numbers."""

from msgspec.structs import replace

from app.core.action import Change, action, find, with_follower, with_leader
from app.core.text.words import capitalised, counted, listed
from app.games.scion.build.follower_build import Build, build_of, make_build, slots_left
from app.games.scion.build.problems import broken_rules
from app.games.scion.changes import with_table
from app.games.scion.state import Follower, Hero, Roster
from app.games.scion.tables import TIERS, TierId

TABLE_NUMBERS = {
    "players": "players",
    "arc": "arc",
    "episode": "episode",
    "session": "game session",
    "target_number": "target number",
}


def _faults(build: Build) -> set[tuple[int, str]]:
    return {(index, rule) for index in build.picks for rule, _ in broken_rules(build, index)}


def _with_picks_refitted(was: Build, roster: Roster, follower: Follower) -> Build:
    """Set aside the picks that the new rating or tier has no room for, and restore those that now fit.

    What was already against the rules stays in view as a problem, since the GM may have allowed it.
    """
    dormant: set[int] = set()
    while True:
        picks = tuple(replace(pick, dormant=index in dormant) for index, pick in enumerate(follower.tags))
        now = make_build(roster, replace(follower, tags=picks), in_play=False)
        faults = _faults(now)
        removable = {index for index, _ in faults and faults - _faults(was)}
        if removable:
            # If a restored pick clashes with an active one, the restored pick is set aside again.
            broken = {rule for _, rule in faults}
            returning = {index: pick for index, pick in now.picks.items() if index not in was.picks}
            removable |= {index for index, pick in returning.items() if f"excludes-{pick.tag}" in broken}
        elif slots_left(now) < 0 and slots_left(now) < slots_left(was):
            refunded = min(now.taken(now.bought_size_tag)) if now.refunded else None
            removable = {index for index in now.picks if now.tag(index).slots and index != refunded}
        if not removable:
            return now
        dormant.add(max(removable, key=lambda index: (index not in was.picks, index)))


def tags_moved(was: Build, now: Build) -> str:
    """Sentences on the picks that a change of level set aside or restored."""
    set_aside = [was.tag(index).name for index in was.picks if index not in now.picks]
    restored = [now.tag(index).name for index in now.picks if index not in was.picks]
    sentences = [f"{now.follower.title} sets aside {listed(set_aside)}."] if set_aside else []
    if restored:
        sentences.append(f"{now.follower.title} takes up {listed(restored)} again.")
    return " ".join(sentences)


def _relevelled(before: Roster, after: Roster, followers: list[str]) -> tuple[Roster, list[str]]:
    refitted = {}
    sentences = []
    for who in followers:
        was = build_of(before, who, in_play=False)
        now = _with_picks_refitted(was, after, find(after.followers, who))
        refitted[who] = now.follower
        sentences.append(tags_moved(was, now))
    everyone = tuple(refitted.get(each.id, each) for each in after.followers)
    return replace(after, followers=everyone), [each for each in sentences if each]


@action
def set_dots(roster: Roster, who: str, dots: int) -> Change[Roster]:
    follower = find(roster.followers, who)
    changed, moved = _relevelled(roster, with_follower(roster, replace(follower, dots=dots)), [who])
    sentence = f"{follower.title} now has {counted(dots, 'dot')}."
    return Change(changed, "Change rating", " ".join([sentence, *moved]))


def usual_legend(hero: Hero, tier: TierId) -> int:
    """The hero's Legend on rising to a tier: as it is, or the least that the tier has."""
    return max(hero.legend, TIERS[tier].least_legend)


def gains_perks(hero: Hero, tier: TierId) -> bool:
    return TIERS[tier].has_perks and not hero.tier_rules.has_perks


@action
def set_tier(roster: Roster, tier: TierId, legend: int | None = None) -> Change[Roster]:
    hero = roster.leader
    new = TIERS[tier]
    risen = with_leader(roster, tier=tier, legend=hero.legend if legend is None else legend)
    changed, moved = _relevelled(roster, risen, [each.id for each in roster.followers])
    sentences = [f"{capitalised(hero.title)} is now of the {new.name} tier."]
    if new.has_perks != hero.tier_rules.has_perks:
        verb = "gain" if new.has_perks else "lose"
        sentences.append(f"Followers {verb} Perks of Power, Resilience and Divine Draw.")
    return Change(changed, f"Change tier to {new.name}", " ".join([*sentences, *moved]))


@action
def set_attribute(roster: Roster, attribute: str, dots: int) -> Change[Roster]:
    hero = roster.leader
    name = attribute.capitalize()
    changed = with_leader(roster, attributes=replace(hero.attributes, **{attribute: dots}))
    return Change(changed, f"Change {name}", f"{capitalised(hero.title)} has {name} {dots}.")


@action
def set_trait(roster: Roster, trait: str, value: int) -> Change[Roster]:
    """Leadership, Legend or Scale."""
    hero = roster.leader
    name = hero.tier_rules.legend_name if trait == "legend" else trait.capitalize()
    sentence = f"{capitalised(hero.title)} has {name} {value}."
    return Change(with_leader(roster, **{trait: value}), f"Change {name}", sentence)


@action
def set_table(roster: Roster, field: str, number: int) -> Change[Roster]:
    name = TABLE_NUMBERS[field]
    return Change(with_table(roster, **{field: number}), f"Change {name}", f"{capitalised(name)}: {number}.")


def divine_draw(build: Build) -> str:
    """What Divine Draw does for this follower."""
    if not build.roster.leader.tier_rules.has_perks:
        return ""
    if not build.drawn:
        return "Divine Draw is declined, so this follower stays alone."
    if build.refunded:
        return f"Divine Draw refunds the slot of {build.tags[build.size_tag].name}."
    if build.bought_size_tag:
        return "Divine Draw makes the Group a Mob. Taking Mob instead gives the same, and frees the slot."
    return "Divine Draw gives Group for free. Mob is free too, since its slot is refunded."


def brief_under_divine_draw(build: Build, tag: str) -> str:
    """What taking a size tag would do while Divine Draw applies. Empty if that changes nothing."""
    size = build.catalogue.tags[tag].size
    if build.drawn and size == "dozens":
        return f"Free by Divine Draw; {build.catalogue.tags[tag].brief}"
    if build.drawn and size == "handful":
        return "Bought for a slot, Divine Draw makes it a Mob"
    return ""
