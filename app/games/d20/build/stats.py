"""All of one follower's stats, and the names of those that can be adjusted."""

from functools import partial

from app.core.caching import remembering
from app.core.holder import Holder
from app.core.stat import StatBook, Stats, Term
from app.core.text.words import capitalised
from app.games.d20.build.abilities import make_abilities
from app.games.d20.build.attacks import make_attacks, weapon_attacks
from app.games.d20.build.defenses import make_defenses
from app.games.d20.build.follower_build import FollowerBuild, build, new_holder
from app.games.d20.build.load import load, make_speed
from app.games.d20.build.skills import make_skills
from app.games.d20.build.vehicle import make_vehicle
from app.games.d20.catalogue import MOST_VEHICLE_WEAPONS, Catalogue
from app.games.d20.state import Follower, Roster
from app.games.d20.vocabulary import STAT_NAMES


def _make_stats(made: FollowerBuild, book: StatBook, _: Holder) -> None:
    for grant in made.feats:
        for key, amount in grant.feat.per_level.items():
            book.add(key, Term(grant.feat.name, amount * made.level))
    make_abilities(book, made, made.stance)
    burden = load(made, book["strength"].value)
    make_defenses(book, made, made.stance)
    make_speed(book, made, made.stance, burden)
    make_attacks(book, made, made.stance)
    make_skills(book, made, made.stance, burden)
    make_vehicle(book, made)


def holder_of(made: FollowerBuild) -> Holder:
    return new_holder(made.roster, made.follower, made.picks, made.stance, partial(_make_stats, made))


def derive(made: FollowerBuild) -> Stats:
    return holder_of(made).stats


def present_holder(roster: Roster, follower: Follower) -> Holder:
    return holder_of(build(roster, follower, in_play=True))


def present(roster: Roster, follower: Follower) -> Stats:
    return present_holder(roster, follower).stats


@remembering
def stat_names(catalogue: Catalogue) -> dict[str, str]:
    attacks = {"unarmed": "unarmed", "natural": "natural weapon"} | {
        attack.key: attack.name
        for key in catalogue.weapons
        for attack in weapon_attacks(key, catalogue.weapons, 0)
    }
    attacks |= {f"vehicle_{n}": f"vehicle weapon {n}" for n in range(1, MOST_VEHICLE_WEAPONS + 1)}
    return {
        **STAT_NAMES,
        **{f"attack_{key}": f"{capitalised(name)} attack" for key, name in attacks.items()},
        **{f"damage_{key}": f"{capitalised(name)} damage" for key, name in attacks.items()},
    }
