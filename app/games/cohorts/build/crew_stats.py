"""The crew's own numbers."""

from collections.abc import Iterator

from msgspec.structs import replace

from app.core.caching import remembering
from app.core.catalogue import as_named_by
from app.core.holder import Held, Holder
from app.core.roster import LEADER
from app.core.stat import StatBook, Term
from app.games.cohorts import tables
from app.games.cohorts.catalogue import Catalogue
from app.games.cohorts.state import Roster
from app.games.cohorts.tables import CREW_KINDS, LONGEST_TRACK, MOST_DICE, Hold
from app.games.cohorts.vocabulary import STAT_NAMES


@remembering
def crew_picks(roster: Roster) -> list[Held]:
    catalogue = as_named_by(roster.leader, roster.catalogue)
    return [
        Held.of(kind, key, catalogue.of_crew(kind)[key])
        for kind in CREW_KINDS
        for key in roster.leader.picks(kind)
    ]


@remembering
def picks_for_cohorts(roster: Roster) -> list[Held]:
    """Those of the crew's entries that give something to every cohort."""
    return [
        replace(held, is_own=False)
        for held in crew_picks(roster)
        if any(each.to == "followers" for each in held.effects)
    ]


@remembering
def _given_to_the_crew(homebrew: Catalogue) -> list[Held]:
    return [
        Held.of(kind, key, entry, is_own=False)
        for kind in ("types", "edges", "flaws")
        for key, entry in getattr(homebrew, kind).items()
        if any(each.to == "leader" for each in entry.effects)
    ]


def _picks_from_cohorts(roster: Roster) -> Iterator[Held]:
    """Only homebrew gives something to the crew, so most rosters need not go through their cohorts."""
    for held in _given_to_the_crew(roster.homebrew):
        if any(held.key in each.picks[held.kind] for each in roster.living):
            yield held


def _suffers_from_war(roster: Roster, holder: Holder) -> bool:
    return roster.at_war and not holder.follows("unshaken-by-war")


def _make(book: StatBook, key: str, *terms: Term | None, least: int = 0, most: int = 99) -> int:
    return book.make(key, STAT_NAMES[key], *terms, least=least, most=most).value


def _turf(roster: Roster, holder: Holder) -> Iterator[Term]:
    yield Term("Held", roster.leader.turf)
    allies = sum(each.status == tables.ALLIED for each in roster.leader.factions)
    for term in holder.rule_terms("allies-as-turf"):
        yield replace(term, amount=min(allies, term.amount))


def _blades(book: StatBook, roster: Roster, holder: Holder) -> None:
    crew = roster.leader
    war = Term("At war", -1) if _suffers_from_war(roster, holder) else None
    weak = crew.hold == "weak"
    tier = _make(
        book, "tier", Term("The crew’s Tier", crew.tier), war if weak else None, most=tables.TOP_TIER
    )
    turf = _make(book, "turf", *_turf(roster, holder), most=tables.MOST_TURF)
    full = Term("A full track", tables.MOST_REP)
    _make(book, "rep_needed", full, Term("Turf", -turf), least=tables.LEAST_REP_NEEDED, most=tables.MOST_REP)
    book.make(
        "advance_cost",
        STAT_NAMES["advance_cost"],
        Term(f"Tier {crew.tier + 1}", tables.COIN_A_TIER * (crew.tier + 1)),
        then=[Term("Weak hold turns strong for free", 0, "at_most") if weak else None],
        least=0,
    )
    _make(book, "coin_max", Term("The lair", tables.COIN_HELD), most=999)
    _make(book, "activities", Term("Each scoundrel", tables.ACTIVITIES), war)
    _make(book, "asset_dice", Term("The crew’s Tier", tier), most=MOST_DICE)
    _make(book, "score_rep", Term("A score", tables.SCORE_REP))
    _make(book, "score_heat", Term("At war", 1) if roster.at_war else None, least=-99)


def _buried_secrets(book: StatBook) -> None:
    book.make("coin_max", "Room for intel", Term("Headquarters", tables.COIN_HELD), least=0, most=999)
    _make(book, "activities", Term("The Quartermaster", tables.ACTIVITIES))
    _make(book, "score_heat", least=-99)


def _make_stats(book: StatBook, holder: Holder, roster: Roster) -> None:
    if roster.blades:
        _blades(book, roster, holder)
    else:
        _buried_secrets(book)
    _make(book, "engagement", Term("Luck", 1), most=MOST_DICE)
    _make(book, "payoff", least=-99)
    _make(book, "agent_stress", Term("The usual bar", tables.AGENT_STRESS[roster.rules]), most=LONGEST_TRACK)


@remembering
def _crew_holder(roster: Roster, in_play: bool) -> Holder:
    crew = roster.leader
    return Holder(
        roster,
        LEADER,
        [*crew_picks(roster), *_picks_from_cohorts(roster)],
        lambda book, holder: _make_stats(book, holder, roster),
        in_play=in_play,
        facts=["at-war"] if roster.at_war else [],
        measures={"heat": crew.heat, "wanted": roster.wanted},
        lower_is_better=("rep_needed", "advance_cost", "score_heat"),
    )


def crew_holder(roster: Roster, in_play: bool = True) -> Holder:
    """Every cohort asks for it, so it is worked out once for each state of the roster."""
    return _crew_holder(roster, in_play)


def crew_stat(roster: Roster, key: str) -> int:
    return crew_holder(roster).measure(key)


def rep_of(roster: Roster) -> int:
    """Rep beyond a track that turf has shortened stays stored, but does not count."""
    return min(roster.leader.rep, crew_stat(roster, "rep_needed"))


def hold_of(roster: Roster) -> Hold:
    """As it stands, with what a war takes for the time being."""
    return "weak" if _suffers_from_war(roster, crew_holder(roster)) else roster.leader.hold
