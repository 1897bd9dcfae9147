"""What squads do on the summoner's turn: strikes and maneuvers, and what each has used."""

from collections.abc import Collection, Sequence

from msgspec import Struct
from msgspec.structs import replace

from app.core.action import Change, action
from app.core.effects.roll_options import Roll
from app.core.errors import Gone, Refused
from app.core.text.words import counted, joined, listed
from app.games.summoner.build.holders import creature_stats, hero_holder, hero_stats
from app.games.summoner.build.wording import Wording
from app.games.summoner.catalogue import Ability
from app.games.summoner.play import essence
from app.games.summoner.play.battlefield import (
    creature_of,
    first_objection,
    follower_of,
    full_name,
    squad_holder,
    squad_of,
    token_names,
    why_helpless,
    with_squad,
)
from app.games.summoner.play.events import Event, after_events, riders
from app.games.summoner.play.power_roll import (
    CRITICAL,
    ORDINARY,
    Circumstances,
    PowerRoll,
    extra_damage,
    power_roll,
    roll_of,
)
from app.games.summoner.state import Minion, Roster, Squad, SquadAction
from app.games.summoner.tables import Characteristic, DamageType

MOST_SURGES = 3
POTENCY_SURGES = 2
MANEUVER_BASE = 8
NO_DAMAGE = "minions deal no damage"
STRIKERS = (3, 5, 7)  # by Strike for Me's tier


class Attack(Struct, frozen=True):
    squad: int
    signature: bool = False
    groups: tuple[int, ...] = ()  # how many strike each target; none for all at one
    surges: int = 0  # as damage to the first target
    potent: bool = False  # two more surges, for +1 potency
    opportunity: bool = False
    added: Circumstances = ORDINARY


class Maneuver(Struct, frozen=True):
    name: str
    characteristics: tuple[Characteristic, ...]  # the highest counts
    tiers: tuple[str, str, str]
    facts: tuple[str, ...] = ("ability",)


MANEUVERS = {
    "knockback": Maneuver("Knockback", ("might",), ("push 1", "push 2", "push 3")),
    "grab": Maneuver(
        "Grab", ("might",), ("no effect", "it is grabbed, after its free strike", "it is grabbed")
    ),
    "escape": Maneuver(
        "Escape Grab", ("might", "agility"), ("no effect", "free, after its free strike", "free")
    ),
    "hide": Maneuver("Agility test", ("agility",), ("", "", ""), ("physical-test",)),
    "search": Maneuver("Intuition test", ("intuition",), ("", "", ""), ()),
}


def able(squad: Squad) -> list[Minion]:
    """Who would take part in the squad's next action. Once it has acted, that is only its newcomers."""
    newcomers = [each for each in squad.minions if each.turn == "ready"]
    return (
        newcomers if newcomers and not squad.extra_actions else [each for each in squad.minions if each.able]
    )


def joins_late(squad: Squad) -> bool:
    """Whether newcomers are catching up with a main action that the rest have taken."""
    newcomers = any(each.turn == "ready" for each in squad.minions)
    return newcomers and "main" in squad.used and not squad.extra_actions


def is_opportunity_attack(roster: Roster, signature: bool) -> bool:
    """Outside the summoner's turn, a free strike is most likely an opportunity attack."""
    return not signature and roster.combat is not None and roster.combat.turn != "during"


def free_strike_types(roster: Roster, squad: Squad) -> list[str]:
    """The damage types that the squad's free strike can have, besides none."""
    types = creature_of(roster, squad).free_strike_types
    return [(squad.affinity or each) if each == "affinity" else each for each in types]


def is_bleeding(roster: Roster, squad: Squad) -> bool:
    """Whether the squad loses Stamina for acting."""
    return bool(able(squad)) and squad_holder(roster, squad, able(squad), anyone=True).follows(
        "loses-stamina"
    )


def rolls_maneuvers(squad: Squad) -> bool:
    """Only the champion rolls. A squad's total is fixed by how many take part."""
    return squad.kind == "champion"


def can_sit_out(roster: Roster, squad: Squad) -> bool:
    return roster.combat is not None and squad.kind in ("squad", "cavalry")


def why_not_act(roster: Roster, squad: Squad, which: SquadAction) -> str:
    if not squad.takes_actions:
        return f"{'minions on standby' if squad.kind == 'standby' else 'a fixture'} cannot move or act."
    if not able(squad):
        return "none of them can take part this turn."
    if roster.combat is None or (which == "main" and squad.extra_actions):
        return ""
    dazed = squad_holder(roster, squad, able(squad)).rules("one-action")
    fresh = any(each.turn == "ready" for each in squad.minions)
    taken = next((each for each in squad.used if each != "move"), "")
    return first_objection(
        roster.combat.turn != "during"
        and f"squads act on {'their own' if roster.quick else 'the summoner’s'} turn.",
        which != "move"
        and taken
        and not fresh
        and f"they have used their {'main action' if taken == 'main' else taken}.",
        len(squad.used) >= 2 and (which == "move" or not taken) and "they have used both of their actions.",
        dazed and squad.used and f"{dazed[0][0].name.lower()}, they have one action.",
    )


def _after_acting(roster: Roster, squad: Squad, which: SquadAction, critical: bool = False) -> Roster:
    """A squad acts together, so none who could take part can then be sacrificed."""
    if roster.combat is None:
        return roster
    acting = able(squad)
    minions = tuple(
        replace(each, turn="acted", free=False) if each in acting else each for each in squad.minions
    )
    extra = which == "main" and "main" in squad.used and squad.extra_actions > 0
    used = squad.used if which in squad.used else (*squad.used, which)
    return with_squad(
        roster,
        replace(squad, minions=minions, used=used, extra_actions=squad.extra_actions - extra + critical),
    )


def spend_surges(roster: Roster, surges: int, potent: bool = False) -> tuple[Roster, str]:
    after, short = essence.spend_surges(roster, surges + POTENCY_SURGES * potent)
    return after, f"one target takes {MOST_SURGES} surges at most." if surges > MOST_SURGES else short


def signature_of(roster: Roster, attack: Attack) -> Ability | None:
    return creature_of(roster, squad_of(roster, attack.squad)).signature if attack.signature else None


def groups_of(roster: Roster, attack: Attack) -> tuple[int, ...]:
    squad = squad_of(roster, attack.squad)
    strikes = 2 if creature_of(roster, squad).double_strike and not attack.signature else 1
    return attack.groups or (strikes * (1 if attack.opportunity else max(1, len(able(squad)))),)


def strike_roll(roster: Roster, attack: Attack) -> Roll:
    """A free strike is not rolled, so its one-off modifier goes to its damage."""
    squad = squad_of(roster, attack.squad)
    holder = squad_holder(roster, squad, () if attack.opportunity else able(squad))
    ability = signature_of(roster, attack)
    facts = {
        "ability": True,
        "strike": True,
        "free-strike": ability is None,
        "squad-action": not attack.opportunity and not joins_late(squad),
        "alone": groups_of(roster, attack)[0] == 1,
        "joined": groups_of(roster, attack)[0] > 1,
        "one-target": len(groups_of(roster, attack)) == 1,
    }
    so = [fact for fact, is_so in facts.items() if is_so]
    if ability is None:
        return Roll(holder, [holder.stats["extra_damage"]], so)
    return roll_of(holder, "power_roll", so, deals_damage=True)


def attack_roll(roster: Roster, attack: Attack) -> PowerRoll:
    return power_roll(strike_roll(roster, attack), attack.added)


def damage_terms(roster: Roster, attack: Attack, tier: int = 0) -> list[list[tuple[str, int]]]:
    """For each target, what its one strike is made of."""
    hero = hero_stats(roster)
    groups = groups_of(roster, attack)
    roll = strike_roll(roster, attack)
    free = roll.holder.stats["free_strike"].value
    ability = signature_of(roster, attack)
    targets = []
    for count in groups:
        if ability is None:
            targets.append([(counted(count, "free strike"), count * free)])
        else:
            edge = ability.with_edge if attack_roll(roster, attack).net > 0 else 0
            base = Wording(roster, hero).damage(ability, ability.tier(tier))
            targets.append(
                [(f"tier {tier}", base), (f"{count - 1} joining", (count - 1) * free), ("edge", edge)]
            )
    targets[0] += [
        *extra_damage(roll, attack.added),
        (counted(attack.surges, "surge"), attack.surges * hero["surge_damage"].value),
    ]
    return [[term for term in terms if term[1]] for terms in targets]


def damage_totals(roster: Roster, attack: Attack, tier: int = 0) -> list[int]:
    return [max(0, sum(amount for _, amount in terms)) for terms in damage_terms(roster, attack, tier)]


def damage_type(roster: Roster, attack: Attack, tier: int) -> DamageType | None:
    """That of a signature ability."""
    ability = signature_of(roster, attack)
    harm = ability.tier(tier).type if ability else None
    return squad_of(roster, attack.squad).affinity if harm == "affinity" else None if harm == "all" else harm


def _bleeding(roster: Roster, squad: Squad) -> str:
    return " They are bleeding: roll for the loss." if is_bleeding(roster, squad) else ""


@action
def strike(roster: Roster, attack: Attack, natural: int = 0) -> Change[Roster]:
    squad = squad_of(roster, attack.squad)
    ability = signature_of(roster, attack)
    groups = groups_of(roster, attack)
    creature = creature_of(roster, squad)
    name = full_name(roster, squad)
    each_has = 2 if (creature.double_strike and not ability) or (squad.kind == "champion" and ability) else 1
    most = each_has * len(squad.minions if attack.opportunity else able(squad))
    if squad.kind == "champion" and max(groups) > 1:
        raise Refused("The champion strikes each target once: type 1, or 1 1 for two.")
    after, short = spend_surges(roster, attack.surges, attack.potent)
    dazed = squad_holder(roster, squad).rules("one-action")
    broken_rule = first_objection(
        why_helpless(roster, NO_DAMAGE),
        (not attack.opportunity or squad.kind == "standby") and why_not_act(roster, squad, "main"),
        attack.opportunity and dazed and f"{dazed[0][0].name.lower()}, they make no opportunity attacks.",
        sum(groups) > most and f"they have {counted(most, 'strike')} between them.",
        short,
    )
    tier = 0
    rolled = ""
    effect = ""
    if ability:
        roll = attack_roll(roster, attack)
        tier = roll.tier(natural)
        rolled = f" {roll.working(natural)}."
        effect = Wording(roster, hero_stats(roster))(ability.tier(tier).text)
    totals = listed(map(str, damage_totals(roster, attack, tier)))
    dealt = " ".join(filter(None, (totals, damage_type(roster, attack, tier), "damage")))
    title = ability.name if ability else "Opportunity attack" if attack.opportunity else "Free strike"
    outcome = "; ".join(filter(None, (dealt, effect, "potency +1" if attack.potent else "")))
    sentence = f"{name}, {title}:{rolled} {outcome}."
    critical = ability is not None and natural >= CRITICAL
    if not attack.opportunity:
        after = _after_acting(after, squad, "main", critical)
    sentence += (" A critical hit: they have another main action." if critical else "") + _bleeding(
        roster, squad
    )
    made = strike_roll(roster, attack)
    struck = Event("strikes", [made.holder], made.facts)
    after = after_events(after, struck)[0]
    return Change(after, title, joined(sentence, riders(struck)), broken_rule, event=True)


def maneuver_roll(roster: Roster, squad_id: int, key: str) -> Roll:
    squad = squad_of(roster, squad_id)
    holder = squad_holder(roster, squad, able(squad))
    best = max(MANEUVERS[key].characteristics, key=lambda each: holder.stats[each].value)
    return roll_of(holder, best, MANEUVERS[key].facts)


def maneuver_result(roll: PowerRoll, within: int) -> tuple[int, int]:
    """The total and the tier of a squad's maneuver, with this many minions within distance."""
    base = MANEUVER_BASE + within
    return base + roll.modifier, roll.tier_for(base)


@action
def maneuver(
    roster: Roster,
    squad_id: int,
    key: str,
    added: Circumstances = ORDINARY,
    within: int = 0,
    natural: int = 0,
) -> Change[Roster]:
    """A squad's total is fixed by how many are `within` distance. Only the champion rolls."""
    squad = squad_of(roster, squad_id)
    chosen = MANEUVERS[key]
    roll = power_roll(maneuver_roll(roster, squad_id, key), added)
    held_fast = squad_holder(roster, squad).rules("no-knockback")
    within = within or len(able(squad))
    rolls = rolls_maneuvers(squad)
    base = natural if rolls else MANEUVER_BASE + within
    outcome = chosen.tiers[(roll.tier(base) if rolls else roll.tier_for(base)) - 1]
    broken_rule = first_objection(
        why_not_act(roster, squad, "maneuver"),
        within > len(able(squad)) and f"only {len(able(squad))} can take part.",
        key == "knockback" and held_fast and f"{held_fast[0][0].name.lower()}, they cannot use Knockback.",
    )
    result = "; ".join(filter(None, (roll.working(base, rolls), outcome)))
    sentence = f"{full_name(roster, squad)}, {chosen.name}: {result}."
    after = _after_acting(roster, squad, "maneuver")
    return Change(
        after, chosen.name, sentence + _bleeding(roster, squad) * (key != "search"), broken_rule, event=True
    )


@action
def mark_action(roster: Roster, squad_id: int, which: SquadAction) -> Change[Roster]:
    """Mark an action as used without a roll, or take it back. A move cycles: once, twice, unused."""
    squad = squad_of(roster, squad_id)
    name = full_name(roster, squad)
    words = "main action" if which == "main" else which
    if which in squad.used and (which != "move" or len(squad.used) >= 2):
        minions = tuple(
            replace(each, turn="ready") if each.turn == "acted" and which != "move" else each
            for each in squad.minions
        )
        after = with_squad(
            roster, replace(squad, minions=minions, used=tuple(each for each in squad.used if each != which))
        )
        return Change(after, "Take an action back", f"{name}: the {words} is not used after all.")
    if which == "move":
        after = with_squad(roster, replace(squad, used=(*squad.used, which)))
    else:
        after = _after_acting(roster, squad, which)
    return Change(after, words.capitalize(), f"{name}: {words}.", why_not_act(roster, squad, which))


@action
def sit_out(roster: Roster, squad_id: int, numbers: Collection[int]) -> Change[Roster]:
    squad = squad_of(roster, squad_id)
    chosen = [each for each in squad.minions if each.number in numbers]
    if not chosen:
        raise Refused("Pick the minions that take a maneuver of their own.")
    minions = tuple(
        replace(each, turn="sits-out", free=False) if each in chosen else each for each in squad.minions
    )
    broken_rule = first_objection(
        any(each.turn != "ready" for each in chosen) and "one of them has no maneuver left this turn."
    )
    sentence = (
        f"A maneuver of their own, and no part in the squad’s action: {token_names(roster, squad, numbers)}."
    )
    return Change(with_squad(roster, replace(squad, minions=minions)), "Own maneuver", sentence, broken_rule)


def best_strikes(roster: Roster, count: int | None = None) -> Sequence[int]:
    """The free strikes of the hardest-hitting minions that can make one."""
    strikes = [
        creature_stats(roster, follower_of(roster, squad))["free_strike"].value
        * (1 + creature_of(roster, squad).double_strike)
        for squad in roster.squads
        if squad.takes_actions
        for each in squad.minions
        if each.turn != "waits"
    ]
    return sorted(strikes, reverse=True)[:count]


def strike_for_me_name(roster: Roster) -> str:
    """That of the feature by which minions strike in the summoner's place, if there is one."""
    return next((held.name for held, _ in hero_holder(roster).rules("minions-strike")), "")


def strike_for_me_roll(roster: Roster) -> Roll:
    return roll_of(hero_holder(roster), "power_roll", ("ability", "minions-strike"))


@action
def strike_for_me(roster: Roster, added: Circumstances, natural: int) -> Change[Roster]:
    if not (name := strike_for_me_name(roster)):
        raise Gone("No feature lets the minions strike in your place.")
    roll = power_roll(strike_for_me_roll(roster), added)
    count = None if natural >= CRITICAL else STRIKERS[roll.tier(natural) - 1]
    strikes = best_strikes(roster, count)
    who = "Every minion makes a free strike" if count is None else f"Up to {count} minions make a free strike"
    sentence = f"{name}: {roll.working(natural)}. {who}: {sum(strikes)} damage from the best {len(strikes)}."
    broken_rule = first_objection(why_helpless(roster, NO_DAMAGE), not strikes and "no minion can strike.")
    return Change(roster, name, sentence, broken_rule, event=True)
