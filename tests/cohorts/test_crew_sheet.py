"""The crew's sheet, against the Blades SRD and the pages of Buried Secrets."""

import itertools
import random
from collections import Counter
from fractions import Fraction

import pytest

from app.core.errors import Refused, RetinueError
from app.core.roster import LEADER
from app.exchange import roster_file
from app.games.cohorts.build import crew_lists, purchases, recruiting, spending
from app.games.cohorts.build.crew_stats import crew_stat, hold_of, rep_of
from app.games.cohorts.play import (
    activities,
    crew_tracks,
    entanglements,
    fortune,
    harm,
    missions,
    payoff,
    pool,
    rolls,
)
from app.games.cohorts.play.activities import Activity
from app.games.cohorts.play.payoff import Payoff
from tests.cohorts import moves
from tests.cohorts.crews import GAME, after, cohort_of, crew, gang, squad, values

WAR = [{"name": "Hive", "status": -3}]


def sheet(*followers, **leader):
    return crew(*followers, rules="blades", leader=leader)


def scored(roster, faces=(), **plan):
    return after(roster, missions.start_mission({}, ""), payoff.settle(Payoff(**plan), faces, {}))


@pytest.mark.parametrize(
    ("leader", "plan", "rep"),
    [
        ({"tier": 1}, {"target_tier": 3}, 4),
        ({"tier": 3}, {"target_tier": 1}, 0),
        ({"tier": 1}, {"target_tier": 3, "secret": True}, 0),
        ({"tier": 1}, {"target_tier": 3, "succeeded": False}, 0),
        ({"abilities": ["no-traces"]}, {"target_tier": 1, "secret": True}, 2),
        ({"claims": ["victim-trophies"]}, {}, 3),
        ({"turf": 3, "rep": 8}, {"target_tier": 1}, 9),
    ],
)
def test_rep_for_a_score(leader, plan, rep):
    assert scored(sheet(**leader), **plan).leader.rep == rep


@pytest.mark.parametrize(
    ("leader", "plan", "heat", "wanted"),
    [
        ({"heat": 7}, {"exposure": 4}, 2, 1),
        ({"heat": 7, "wanted": 4}, {"exposure": 4}, 2, 4),
        ({"factions": WAR}, {"exposure": 2, "prominent": True, "hostile_turf": True, "killing": True}, 7, 0),
        ({"abilities": ["death-veil"]}, {"exposure": 2, "killing": True}, 2, 0),
        ({"heat": 3, "claims": ["cover-operation"]}, {"exposure": 0}, 3, 0),
        ({"heat": 3, "claims": ["cover-operation"]}, {"exposure": 4}, 5, 0),
    ],
)
def test_heat_for_a_score(leader, plan, heat, wanted):
    done = scored(sheet(**leader), **plan).leader
    assert (done.heat, done.wanted) == (heat, wanted)


@pytest.mark.parametrize(
    ("leader", "needed", "cost"),
    [
        ({"turf": 3}, 9, 8),
        ({"tier": 1}, 12, 16),
        ({"tier": 1, "hold": "weak"}, 12, 0),
        ({"tier": 1, "abilities": ["patron"]}, 12, 8),
        ({"tier": 1, "claims": ["hardcase"]}, 12, 14),
        ({"turf": 4, "wanted": 3, "abilities": ["fiends"]}, 6, 8),
        ({"factions": [{"status": 3}] * 4 + [{"status": 2}], "abilities": ["accord"]}, 9, 8),
    ],
)
def test_what_advancing_takes(leader, needed, cost):
    assert values(sheet(**leader), LEADER, "rep_needed", "advance_cost") == [needed, cost]


def test_advancing_buys_a_tier_and_then_strong_hold():
    risen = after(sheet(tier=1, rep=12, coin=16), crew_tracks.advance())
    assert (risen.leader.tier, risen.leader.hold, risen.leader.rep, risen.leader.coin) == (2, "weak", 0, 0)
    assert "takes 12 rep" in crew_tracks.advance()(risen).broken_rule
    firm = after(risen, crew_tracks.set_rep(12), crew_tracks.advance())
    assert (firm.leader.tier, firm.leader.hold, firm.leader.rep) == (2, "strong", 0)
    fallen = after(firm, crew_tracks.lose_hold(), crew_tracks.lose_hold())
    assert (fallen.leader.tier, fallen.leader.hold) == (1, "weak")


def test_war_takes_one_hold_until_peace():
    two_wars = [*WAR, {"name": "Crows", "status": -3}]
    roster = sheet(gang(), tier=2, hold="weak", factions=two_wars)
    assert values(roster, LEADER, "tier", "activities") + values(roster, "knives", "type_dice") == [1, 1, 1]
    peace = after(roster, crew_lists.shift_status("hive", 1), crew_lists.remove("factions", "crows"))
    assert values(peace, "knives", "type_dice") == [2]
    strong = sheet(tier=2, factions=WAR)
    assert (crew_stat(strong, "tier"), hold_of(strong)) == (2, "weak")
    dogs = sheet(tier=2, hold="weak", factions=WAR, abilities=["war-dogs"])
    assert values(dogs, LEADER, "tier", "activities", "score_heat") == [2, 2, 1]


def test_upgrades_and_claims_reach_every_gang_of_their_type():
    gangs = gang(), gang("clubs"), gang("rats", type="skulks")
    roster = sheet(*gangs, tier=1, elite=["thugs"], claims=["training-rooms"], training_type="thugs")
    found = [values(roster, who, "type_dice", "scale") for who in ("knives", "clubs", "rats")]
    assert found == [[2, 2], [2, 2], [1, 1]]
    vaults = ([], ["vault"], ["vault", "large-vault"])
    assert [crew_stat(sheet(upgrades=each), "coin_max") for each in vaults] == [4, 8, 16]


def test_crew_xp_buys_upgrades_and_a_cohort_takes_two():
    roster = scored(sheet(xp=7), crew_xp=2)
    assert (roster.leader.xp, roster.leader.advances) == (1, 1)
    recruit = recruiting.recruit(recruiting.candidate(roster, "gang", "new"), True)
    assert spending.upgrades_to_spend(after(roster, recruit)) == 0
    vault = next(each for each in purchases.on_offer(roster, "upgrades") if each.name == "Vault")
    assert "the crew has 1 to spend" in recruit(after(roster, purchases.buy("upgrades", vault))).broken_rule


def test_an_entanglement_is_read_at_the_new_heat_and_bought_off():
    roster = scored(sheet(heat=3, coin=3), (6, 2), exposure=2)
    (cell,) = roster.downtime.entanglements
    assert entanglements.cell_text(roster, cell) == "Gang Trouble or Questioning"
    trouble, questioning = entanglements.in_cell(roster, cell)
    assert after(roster, entanglements.settle(trouble.name, trouble.ways[0])).leader.rep == 1
    paid = after(roster, entanglements.settle(questioning.name, questioning.ways[0]))
    assert (paid.leader.coin, paid.downtime.entanglements) == (1, ())


def test_a_bold_plan_with_a_helpful_contact_starts_risky():
    factors = tuple(
        each for each in fortune.FACTORS["blades"] if each.name in ("A bold plan", "A contact helps")
    )
    assert (
        "3d (2, 4, 5). The crew starts in a risky position."
        in fortune.engage(factors, (2, 4, 5))(sheet()).sentence
    )


def test_activities_are_counted_and_a_third_costs_coin():
    roster = scored(
        sheet(agents=[{"name": "Kit"}], heat=8, coin=2, clocks=[{"name": "Tunnel", "segments": 8}])
    )
    cool = activities.take(Activity(kind="heat", who="Kit", dice=2), (6, 6), "")
    dig = activities.take(Activity(kind="project", who="kit", dice=1, clock="tunnel", raised=1), (4,), "")
    roster = after(roster, cool, dig)
    assert (roster.leader.heat, roster.leader.clocks[0].filled, roster.leader.coin) == (3, 3, 1)
    assert after(roster, cool).leader.coin == 0
    assert spending.activities_left(scored(roster), "kit") == 2


@pytest.mark.parametrize(
    ("faces", "raised", "quality", "coin"),
    [((3,), 0, 1, 4), ((5,), 0, 2, 4), ((6,), 0, 3, 4), ((6, 6), 0, 4, 4), ((6,), 2, 5, 1)],
)
def test_a_hired_cohort_has_the_quality_of_the_roll(faces, raised, quality, coin):
    plan = Activity(kind="asset", who="Kit", asset="Hired Blades", asset_kind="gang", raised=raised)
    roster = after(sheet(tier=2, coin=4), activities.take(plan, faces, "hired"))
    assert (*values(roster, "hired", "quality"), roster.leader.coin) == (quality, coin)


def test_a_claim_pays_the_best_die_less_heat_once_a_downtime():
    roster = after(sheet(tier=2, heat=3, claims=["vice-den"], abilities=["high-society"]), harm.downtime({}))
    paid = after(roster, activities.collect_income((5, 1)))
    assert (paid.leader.coin, activities.incomes_left(paid)) == (3, [])


@pytest.mark.parametrize("pools", [[1, 1], [0, 2], [2, 1, 1]])
def test_shared_sixes_have_the_odds_of_counting_every_throw(pools):
    throws = [itertools.product(range(1, 7), repeat=each or 2) for each in pools]
    found = Counter()
    for throw in itertools.product(*throws):
        counting = [
            die for dice, faces in zip(pools, throw, strict=True) for die in (faces if dice else [min(faces)])
        ]
        found[3 if counting.count(6) > 1 else (0, 0, 0, 1, 1, 2)[max(counting) - 1]] += 1
    assert pool.odds(pools, True) == {each: Fraction(found[each], found.total()) for each in range(4)}


def test_a_leader_keeps_their_rating_and_their_stress():
    plan = rolls.ActionRoll("knives", "type_dice", leader=rolls.GroupLeader("Kit", 3, commands=True))
    roster = after(sheet(gang(), tier=1, agents=[{"name": "Kit"}]), rolls.roll(plan, [(2,), (3, 1, 1)]))
    assert (roster.leader.agents[0].actions, roster.leader.agents[0].stress) == ({"command": 3}, 2)
    assert rolls.rated_leader(roster, plan, rolls.GroupLeader("Kit", 1, True)).dice == 3


def test_buried_secrets_has_intel_threat_and_supply_for_xp():
    roster = scored(
        crew(leader={"supply": 3, "xp": 7, "heat": 8}), (4,), money=2, recon=True, killing=True, crew_xp=1
    )
    done = roster.leader
    assert (done.supply, done.xp, done.intel, done.heat, done.threat) == (5, 0, 4, 1, 1)
    assert entanglements.cell_text(roster, *roster.downtime.entanglements) == "Rivals or Surveillance"


def test_distrust_and_intel_count_in_an_engagement():
    leader = {"intel": 2, "agents": [{"name": "Kit"}]}
    roster = after(
        crew(squad(distrusts=["Kit"]), leader=leader), missions.start_mission({"movers": "primary"}, "Kit")
    )
    factors = (fortune.distrust(roster), *fortune.FACTORS["buried-secrets"][:2])
    assert fortune.engagement_dice(roster, factors).value == 2
    assert after(roster, fortune.engage(factors, (6,))).leader.intel == 1


def test_nothing_is_lost_when_the_table_ends_two_missions_running():
    roster = crew(squad())
    for _ in range(2):
        roster = GAME.turns.end(GAME.turns.join(roster, 1)[0], "")[0]
    for _ in range(2):
        assert missions.earning(roster, overdue=True) == [cohort_of(roster)]
        roster = after(roster, payoff.settle(Payoff(money=1), (), {"movers": [1] * 6}, True))
    assert (roster.leader.intel, cohort_of(roster).members[0].xp) == (2, 2)
    assert not roster.downtime.payoffs_due and not cohort_of(roster).xp_due


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"leader": {"rep": 3}}, "leader.rep is something that Buried Secrets does not have"),
        ({"leader": {"claims": ["vice-den"]}}, "vice-den"),
        ({"leader": {"clocks": [{"segments": 4, "filled": 5}]}}, "has 4 segments"),
        ({"downtime": {"entanglements": ["ghost"]}}, "may hold only"),
    ],
)
def test_a_sheet_that_disagrees_with_itself_is_refused(fields, words):
    with pytest.raises(RetinueError, match=words):
        crew(**fields)


@pytest.mark.parametrize("example", ["example", "example-blades"])
def test_seeded_sequences_keep_every_track_within_its_bounds(example):
    start = roster_file.load(GAME.example.with_stem(example)).roster
    for seed in range(4):
        chance = random.Random(seed)
        roster = start
        for step in range(150):
            try:
                roster = GAME.normalise(moves.crew_move(chance, roster, f"id{step}")(roster).roster)
            except Refused:
                continue
            now = roster.leader
            assert 0 <= now.heat < 9 and 0 <= now.wanted <= 4 and 0 <= now.threat <= 5 and 0 <= now.xp < 8
            assert min(now.coin, now.intel, now.advances, now.unspent_upgrades) >= 0 and 0 <= now.supply <= 6
            assert not roster.blades or 0 <= rep_of(roster) <= 12 - crew_stat(roster, "turf")
            assert (
                0 <= now.turf <= 6
                and 0 <= now.tier <= 6
                and all(0 <= each.stress <= 10 for each in now.agents)
            )
            assert all(0 <= each.filled <= each.segments for each in now.clocks)
            assert all(-3 <= each.status <= 3 for each in now.factions)
        assert roster.mission.number > start.mission.number + 3
        GAME.check(roster)


@pytest.mark.parametrize(
    ("gain", "told"),
    [(0, "Heat stays at 3."), (2, "Heat 3 → 5."), (9, "Heat 3 → 3, and wanted 0 → 1.")],
)
def test_heat_is_told_as_a_change_only_when_something_changes(gain, told):
    assert crew_tracks.with_heat(sheet(heat=3), gain)[1] == told
