"""Rep, heat, xp and hold: what happens as each fills or empties."""

from msgspec.structs import replace

from app.core.action import Change, action, with_leader
from app.core.errors import Refused
from app.core.text.words import joined
from app.games.cohorts import tables
from app.games.cohorts.build import spending
from app.games.cohorts.build.crew_stats import crew_stat, rep_of
from app.games.cohorts.state import Roster
from app.games.cohorts.tables import CREW_XP, HEAT_TRACK, MOST_SUPPLY, MOST_WANTED


def with_rep(roster: Roster, gain: int) -> tuple[Roster, str]:
    needed = crew_stat(roster, "rep_needed")
    before = rep_of(roster)
    after = max(0, min(needed, before + gain))
    full = ": the crew can advance" if after == needed else ""
    return with_leader(roster, rep=after), f"Rep {before} → {after} of {needed}{full}."


def with_heat(roster: Roster, gain: int) -> tuple[Roster, str]:
    before = roster.leader.heat
    levels, heat = divmod(max(0, before + gain), HEAT_TRACK)
    wanted = min(MOST_WANTED[roster.rules], roster.wanted + levels)
    changed = with_leader(roster, heat=heat, **{roster.wanted_word: wanted})
    rise = f", and {roster.wanted_word} {roster.wanted} → {wanted}" if levels else ""
    is_over = levels and not roster.blades and wanted == MOST_WANTED[roster.rules]
    told = f"Heat {before} → {heat}{rise}." if levels or heat != before else f"Heat stays at {heat}."
    return changed, joined(told, "That is the end of the crew." if is_over else "")


def with_xp(roster: Roster, gain: int) -> tuple[Roster, str]:
    crew = roster.leader
    fills, xp = divmod(max(0, crew.xp + gain), CREW_XP)
    changed = with_leader(roster, xp=xp)
    sentence = f"Crew xp {crew.xp} → {xp}."
    if not fills:
        return changed, sentence
    if roster.blades:
        stash = fills * (crew_stat(roster, "tier") + tables.STASH_OVER_TIER)
        news = f"The track fills: take an ability or two upgrades, and each scoundrel stashes {stash} coin."
        return with_leader(changed, advances=crew.advances + fills), joined(sentence, news)
    supply = max(crew.supply, min(MOST_SUPPLY, crew.supply + fills * tables.SUPPLY_AN_ADVANCE))
    news = f"The track fills: supply {crew.supply} → {supply}."
    return with_leader(changed, supply=supply), joined(sentence, news)


def _change(step: str, result: tuple[Roster, str]) -> Change[Roster]:
    return Change(result[0], step, result[1])


@action
def set_rep(roster: Roster, rep: int) -> Change[Roster]:
    return _change("Change rep", with_rep(roster, rep - rep_of(roster)))


@action
def set_heat(roster: Roster, heat: int) -> Change[Roster]:
    return _change("Change heat", with_heat(roster, heat - roster.leader.heat))


@action
def set_xp(roster: Roster, xp: int) -> Change[Roster]:
    return _change("Change crew xp", with_xp(roster, xp - roster.leader.xp))


@action
def set_wanted(roster: Roster, level: int) -> Change[Roster]:
    word = roster.wanted_word
    return Change(with_leader(roster, **{word: level}), f"Change {word}", f"The {word} level is {level}.")


@action
def convict(roster: Roster) -> Change[Roster]:
    crew = roster.leader
    wanted = max(0, crew.wanted - 1)
    sentence = f"Someone goes to prison for the crew. Wanted {crew.wanted} → {wanted}. Heat {crew.heat} → 0."
    return Change(with_leader(roster, wanted=wanted, heat=0), "Conviction", sentence)


@action
def lose_hold(roster: Roster) -> Change[Roster]:
    crew = roster.leader
    if crew.hold == "strong":
        return Change(with_leader(roster, hold="weak"), "Lose hold", "The crew’s hold turns weak.")
    if not crew.tier:
        return Change(roster, "Lose hold", "The crew has no hold to lose: its lair is in danger.", event=True)
    sentence = f"The crew falls to Tier {crew.tier - 1}, with weak hold."
    return Change(with_leader(roster, tier=crew.tier - 1), "Lose hold", sentence)


def can_advance(roster: Roster) -> bool:
    is_at_the_top = (roster.leader.tier, roster.leader.hold) == (tables.TOP_TIER, "strong")
    return roster.blades and rep_of(roster) == crew_stat(roster, "rep_needed") and not is_at_the_top


@action
def advance(roster: Roster, from_purses: int = 0) -> Change[Roster]:
    """`from_purses` is the coin that the scoundrels put in themselves."""
    crew = roster.leader
    needed = crew_stat(roster, "rep_needed")
    short = f"advancing takes {needed} rep, and the crew has {crew.rep}." if crew.rep < needed else ""
    if crew.hold == "weak":
        changed = with_leader(roster, hold="strong", rep=0)
        return Change(changed, "Advance", "The crew’s hold turns strong, and its rep is cleared.", short)
    if crew.tier == tables.TOP_TIER:
        raise Refused(f"There is no Tier above {tables.TOP_TIER}.")
    changed = replace(roster, leader=replace(crew, tier=crew.tier + 1, hold="weak", rep=0))
    sentence = joined(
        f"The crew rises to Tier {crew.tier + 1} with weak hold, and its rep is cleared.",
        f"The scoundrels put in {from_purses} coin." if from_purses else "",
    )
    cost = crew_stat(roster, "advance_cost") - from_purses
    return spending.spend(Change(changed, "Advance", sentence, short), "coin", cost)
