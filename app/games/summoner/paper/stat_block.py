"""The blocks of minions, champions, fixtures, artisans and sages, with this hero's numbers in every line."""

from app.core.block import (
    Badge,
    Blanks,
    Block,
    Boxes,
    Part,
    Strip,
    Track,
    Tracks,
    lasting,
    line,
    own_words,
    sections,
)
from app.core.effects.printing import active_names, granted_traits, use_boxes
from app.core.holder import Holder
from app.core.stat import Stats
from app.core.text.words import capitalised
from app.games.summoner.build import picks
from app.games.summoner.build.holders import hero_stats
from app.games.summoner.build.wording import Wording
from app.games.summoner.catalogue import Creature
from app.games.summoner.paper import parts
from app.games.summoner.play.battlefield import Pool, pool
from app.games.summoner.play.hero_stamina import squad_health
from app.games.summoner.state import Follower, Roster, Squad
from app.games.summoner.tables import CHARACTERISTICS, GROWTH_LEVELS, SQUAD_SIZE

_SET_SIZES = ("essence", "for two", "for three", "for four", "for five", "for six", "for seven", "for eight")


def size(roster: Roster, creature: Creature) -> str:
    return "3" if roster.leader.level >= GROWTH_LEVELS.get(creature.kind, 99) else creature.size


def squads_of(roster: Roster, follower: Follower) -> list[Squad]:
    return [each for each in roster.squads if each.follower == follower.id]


def subtitle(follower: Follower, creature: Creature) -> str:
    if creature.kind == "specialist":
        return capitalised(f"{follower.keyword} {creature.name.lower()} follower".strip())
    kind = " ".join(filter(None, ("signature" if creature.tier == 1 else "", creature.role, creature.kind)))
    renamed = creature.name if follower.title != creature.name else ""
    return capitalised(" · ".join(filter(None, (renamed, ", ".join(creature.keywords), kind))))


def _numbers(roster: Roster, follower: Follower, stats: Stats) -> list[Part | None]:
    creature = roster.creature(follower)
    if creature.kind == "specialist":
        bonus = stats["project_roll"]
        return [
            line(("Skills", ", ".join(follower.skills))),
            line(("Languages", ", ".join(("Caelian", *follower.languages)))),
            line((bonus.label, bonus.text if bonus.value else "")),
        ]
    keys = (key for key in ("speed", "stamina", "stability", "free_strike") if key in stats)
    types = " or ".join(("untyped", *creature.free_strike_types)) if creature.free_strike_types else ""
    return [
        Strip((("Size", size(roster, creature)), *((stats[key].label, stats[key].text) for key in keys))),
        parts.resistances(stats, ("Movement", ", ".join(creature.movement)), ("Free strike", types)),
    ]


def _pencil(follower: Follower, creature: Creature, stats: Stats, squads: list[tuple[Squad, Pool]]) -> Part:
    """A champion and a fixture have no place on the squad sheet, so their Stamina is here."""
    if creature.kind == "specialist":
        project = follower.project
        points = f"{project.points} of {project.goal}" if project.goal else str(project.points or "")
        return lasting(("Project", project.name), ("Points", points))
    if creature.tier:
        pools = tuple(str(stats["stamina"].value * count) for count in range(1, SQUAD_SIZE + 1))
        return Tracks((Track("Pool", SQUAD_SIZE, numbers=pools),))
    lines = [("Stamina left", str(squads[0][1].left) if squads else "")]
    if creature.kind == "champion":
        lines.append(("Temporary", str(squads[0][0].temporary or "") if squads else ""))
    return Blanks(tuple(lines))


def _in_the_field(creature: Creature, pools: list[Pool]) -> str:
    if creature.tier and pools:
        left = " and ".join(str(each.left) for each in pools)
        return f"{sum(each.count for each in pools)} standing, pool {left}"
    if pools:
        return f"{pools[0].left} of {pools[0].full} Stamina"
    return "at home" if creature.kind == "specialist" else "not summoned"


def _squad_line(creature: Creature, squad: Squad, now: Pool) -> Part | None:
    standing = f"{now.count} standing, " if creature.tier else ""
    label = f"Squad {squad.id}:" if squad.kind == "squad" else "In the field:"
    return line((label, f"{standing}{now.left} of {now.full} Stamina"))


def _damage(creature: Creature) -> tuple[Blanks | Boxes, ...]:
    if creature.tier:
        return Blanks((("Pool", ""),)), Boxes("", ("",) * SQUAD_SIZE)
    return (Blanks((("Points" if creature.kind == "specialist" else "Stamina", ""),)),)


def creature_block(roster: Roster, follower: Follower, holder: Holder, most_minions: int) -> Block:
    stats = holder.stats
    in_play = holder.in_play
    words = Wording(roster, hero_stats(roster, in_play), stats)
    creature = roster.creature(follower)
    resists = ", ".join(
        f"{key[0].upper()} {stats[f'resist_{key}'].text}"
        for key in CHARACTERISTICS
        if f"resist_{key}" in stats
    )
    shown = squads_of(roster, follower) if in_play or not creature.tier else []
    squads = [(each, pool(roster, each)) for each in shown]
    is_specialist = creature.kind == "specialist"
    body = sections(
        _numbers(roster, follower, stats),
        [parts.characteristics(stats), line(("Against potencies", resists), is_quiet=True)]
        if "might" in stats
        else [],
        [parts.ability_part(roster, creature.signature, words, stats["power_roll"].value)]
        if creature.signature and "power_roll" in stats
        else [],
        [
            *parts.trait_parts(roster, follower, holder, words),
            *granted_traits(holder),
            line(("Conditions", active_names(holder))),
            *use_boxes(holder),
            *own_words(follower),
        ],
        [_squad_line(creature, *each) for each in squads if in_play],
        [_pencil(follower, creature, stats, squads)] if not in_play or creature.tier or is_specialist else [],
    )
    fielded = squads if in_play else []
    full = sum(now.full for _, now in fielded)
    return Block(
        follower.id,
        follower.title,
        subtitle(follower, creature),
        body,
        follower.portrait,
        retired=not picks.is_in_portfolio(roster, follower),
        brief=parts.brief(stats),
        damage=_damage(creature),
        status=_in_the_field(creature, [now for _, now in squads]) if in_play else "",
        squares=0 if is_specialist else parts.squares(size(roster, creature)),
        tokens=SQUAD_SIZE if creature.tier > 1 else most_minions if creature.tier else 1,
        badge=Badge(stats["cost"].text, unit=_SET_SIZES[creature.count - 1]) if "cost" in stats else None,
        colour=parts.ROLE_COLOURS.get(creature.role.lower(), ""),
        health="hurt" if any(squad_health(roster, each) == "hurt" for each, _ in fielded) else "well",
        share_left=sum(now.left for _, now in fielded) / full if full else None,
    )
