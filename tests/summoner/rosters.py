"""Short ways to set up a summoner's roster and read its field."""

from msgspec.structs import replace

from app.core.roster import ActiveEffect
from app.games import GAMES
from app.games.summoner.play import attacks, battlefield, conditions, damage, features, hero_stamina
from app.games.summoner.state import Combat, Follower, Hero, Minion, Roster, Squad

GAME = GAMES["summoner"]
PORTFOLIOS = {
    "graves": "skeleton husk grave-knight stalker-shade phase-ghoul zombie-titan",
    "blight": "ensnarer razor archer-spittlich fanged-musilex violent gorrre",
    "spring": "sprite-dandeknight pixie-bellringer pixie-hydrain pixie-loftlilly sprite-foxglow",
    "storms": "fire-plume crux-of-ash desolation-of-sand dancing-silk iron-reaver",
}


def summoner(level=1, circle="graves", minions=None, house_rules=None, **hero):
    followers = tuple(Follower(id=key, minion=key) for key in (minions or PORTFOLIOS[circle]).split())
    rules = {"house_rules": house_rules} if house_rules else {}
    return GAME.normalise(
        Roster(
            "summoner",
            id="r",
            leader=Hero("Morwen", level=level, circle=circle, **hero),
            followers=followers,
            **rules,
        )
    )


def fighting(*squads, essence=0, surges=0, level=1, **choices):
    """On the summoner's turn, with squads given as ("skeleton", 5)."""
    roster, numbered = summoner(level, **choices), {}
    for squad_id, (who, count) in enumerate(squads, 1):
        first = numbered.get(who, 0) + 1
        numbered[who] = first + count - 1
        roster = battlefield.with_squad(
            roster, Squad(squad_id, who, tuple(map(Minion, range(first, first + count))))
        )
    return replace(roster, combat=Combat(turn="during", essence=essence, surges=surges))


def after(roster, *actions):
    """Apply actions that the rules must allow."""
    for action in actions:
        change = action(roster)
        assert not change.broken_rule
        roster = GAME.normalise(change.roster)
    return roster


def hit(typed, squad=1):
    return damage.hit_squad(squad, damage.read_hit(typed))


def squads(roster):
    """Each squad's minion, head count and pool."""
    return [
        (battlefield.follower_of(roster, each).minion, len(each.minions), battlefield.pool(roster, each).left)
        for each in roster.squads
    ]


def counts(roster):
    return [each[:2] for each in squads(roster)]


def lost(roster):
    return GAME.sheet(roster).stats["leader"]["stamina"].value - hero_stamina.stamina(roster)


def numbers(roster, who, keys):
    stats = GAME.sheet(roster).stats[who]
    values = [stats[key].value for key in keys.split()]
    return values if len(values) > 1 else values[0]


def use(name, for_an_ally=False):
    """Press the use or trigger of that name."""

    def press(roster):
        (key,) = (each.key for _, each in features.at_hand(roster) if each.name == name)
        return features.use_feature(GAME, key, for_an_ally)(roster)

    return press


def at_hand(roster):
    return [each.name for _, each in features.at_hand(roster)]


def give(name, numbers, squad=1, lasts="save"):
    return conditions.give_condition(squad, ActiveEffect(condition=name, lasts=lasts), numbers)


def conditions_of(roster, place=0):
    return {
        (each.condition, each.lasts): who for each, who in conditions.in_squad(roster, roster.squads[place])
    }


def knockback_total(roster):
    """Of the first squad, with all who can take part and nothing added."""
    squad = roster.squads[0]
    roll = attacks.power_roll(attacks.maneuver_roll(roster, squad.id, "knockback"), attacks.ORDINARY)
    return attacks.maneuver_result(roll, len(attacks.able(squad)))[0]
