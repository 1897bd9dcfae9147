"""A cohort in short: its line in the GM's summary, its status and its number of tokens."""

from collections.abc import Iterator

from app.core.block import Health
from app.core.catalogue import as_named_by
from app.core.stat import Stats
from app.core.text.words import capitalised, counted, listed
from app.games.cohorts.build import spending
from app.games.cohorts.build.agents import distrusted
from app.games.cohorts.build.crew_stats import hold_of
from app.games.cohorts.build.stats import trained_rolls
from app.games.cohorts.play import entanglements
from app.games.cohorts.play.missions import earners
from app.games.cohorts.state import Cohort, Roster
from app.games.cohorts.tables import HARMS, MOST_SUPPLY, PROMOTION_XP, SIDES, Harm

MOST_TOKENS = 12
TOKENS_BY_SCALE = (2, 6, MOST_TOKENS)
ROLLS_IN_BRIEF = 3


HEALTH: dict[Harm, Health] = {
    "fit": "well",
    "weakened": "hurt",
    "impaired": "dying",
    "broken": "down",
    "dead": "dead",
}


def share_left(cohort: Cohort) -> float:
    return 1 - cohort.harm_level / (len(HARMS) - 1)


def brief(roster: Roster, cohort: Cohort, stats: Stats) -> tuple[tuple[str, str], ...]:
    """Every cohort of a crew has the same labels, since each heads a column."""
    best_rolls = trained_rolls(roster, cohort, stats)[:ROLLS_IN_BRIEF]
    dice = ", ".join(f"{stats[key].label} {stats[key].value}d" for key in best_rolls)
    if roster.blades:
        fact = ("Scale", stats["scale"].text)
    else:
        fact = ("Xp", "/".join(str(xp) for _, xp in earners(cohort)) or "none")
    catalogue = as_named_by(cohort, roster.catalogue)
    sides = {
        side.capitalize(): ", ".join(catalogue.side(side)[key].name for key in cohort.side(side))
        for side in SIDES
    }
    return (("Dice", dice or "none"), fact, *((label, names or "none") for label, names in sides.items()))


def _whereabouts(roster: Roster, cohort: Cohort) -> str:
    if cohort.sent:
        return "on the score" if roster.blades else f"on the {cohort.assignment} mission"
    return "missing" if cohort.assignment == "missing" else ""


def status(roster: Roster, cohort: Cohort, stats: Stats) -> str:
    if cohort.kind == "agent":
        return "now a field agent"
    if cohort.dead:
        return "destroyed"
    word, marks = ("armor marked", cohort.armor_used) if roster.blades else ("stress", cohort.stress)
    length = stats["armor" if roster.blades else "stress_max"].value
    short = cohort.kind == "squad" and stats["members"].value < stats["members_max"].value
    facts = (
        f"{word} {min(marks, length)} of {length}" if length else "",
        cohort.harm,
        counted(stats["members"].value, "member") if short else "",
        _whereabouts(roster, cohort),
        "cannot spend stress" if cohort.spent else "",
        *_to_settle(roster, cohort),
    )
    return ", ".join(filter(None, facts))


def lasting_status(roster: Roster, cohort: Cohort, stats: Stats) -> str:
    """Only harm, stress and the like, so that an unhurt cohort's line stays blank for writing on."""
    if cohort.kind == "agent" or cohort.dead:
        return ""
    length = stats["stress_max"].value if cohort.stress else 0
    facts = (
        f"stress {min(cohort.stress, length)} of {length}" if length else "",
        cohort.harm if cohort.harm_level else "",
        "missing" if cohort.assignment == "missing" else "",
        *_to_settle(roster, cohort),
    )
    return ", ".join(filter(None, facts))


def _to_settle(roster: Roster, cohort: Cohort) -> tuple[str, ...]:
    return (
        "penalty due" if cohort.penalties_due else "",
        f"distrusts {listed(distrusted(roster, cohort))}" if cohort.distrusts else "",
        "promotion due" if any(xp == PROMOTION_XP for _, xp in earners(cohort)) else "",
    )


def _crew_standing(roster: Roster) -> Iterator[str]:
    """What is due comes first, since a narrow row cuts off the end."""
    downtime = roster.downtime
    if downtime.payoffs_due:
        yield "payoff due"
    yield from (entanglements.cell_text(roster, each) for each in downtime.entanglements)
    if roster.at_war:
        yield "at war"
    if roster.blades:
        yield f"{hold_of(roster)} hold"
    if downtime.is_open and (workers := spending.workers(roster)):
        left = sum(spending.activities_left(roster, who) for who in workers)
        yield f"{counted(left, 'activity', 'activities')} left"


def crew_standing(roster: Roster) -> str:
    return " · ".join(map(capitalised, _crew_standing(roster))) or "Crew"


def crew_status(roster: Roster) -> str:
    crew = roster.leader
    mission = roster.mission
    word = roster.mission_word
    resources = f"{crew.coin} coin" if roster.blades else f"supply {crew.supply} of {MOST_SUPPLY}"
    when = f"on {word} {mission.number}" if mission.under_way else f"between {word}s"
    return ", ".join((resources, when, *_crew_standing(roster)))


def figures(cohort: Cohort, stats: Stats) -> int:
    """How many of them stand on a map."""
    if cohort.dead:
        return 0
    if cohort.kind == "gang":
        return TOKENS_BY_SCALE[min(stats["scale"].value, len(TOKENS_BY_SCALE) - 1)]
    return min(MOST_TOKENS, stats["members"].value) if cohort.kind == "squad" else 1
