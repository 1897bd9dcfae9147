"""What the rules let a player choose, and the numbers that are shown before a choice is made."""

from msgspec.structs import replace

from app.games.summoner.build import picks
from app.games.summoner.play import (
    attacks,
    battlefield,
    damage,
    essence,
    heroic_abilities,
    placing,
    summoning,
    turns,
)
from app.games.summoner.play.power_roll import PowerRoll
from tests.summoner.rosters import after, at_hand, fighting, give, hit, knockback_total, numbers, summoner


def test_only_the_next_minion_to_die_is_hurt():
    assert battlefield.Pool(share=6, count=3, damage=4).stamina_of_each == [6, 6, 2]


def test_the_pool_after_a_hit_even_if_nobody_is_left():
    roster = fighting(("skeleton", 3))
    (squad,) = roster.squads
    before = battlefield.pool(roster, squad)
    for amount, left in ((1, before.full - 1), (before.full, 0)):
        remains = battlefield.what_remains(after(roster, hit(str(amount))), squad)
        assert before.for_squad(remains).left == left


def test_a_squads_maneuver_is_8_and_its_characteristic_and_its_head_count():
    roster = fighting(("skeleton", 5))
    assert knockback_total(roster) == 8 + numbers(roster, "skeleton", "might") + 5
    assert attacks.maneuver_result(PowerRoll(2), 2) == (12, 2)
    assert attacks.maneuver_result(PowerRoll(2, banes=1), 2) == (10, 1)


def test_three_hindering_conditions_are_a_double_bane():
    prone = after(fighting(("grave-knight", 1)), give("prone", [1]))
    hindered = after(prone, give("weakened", [1]), give("restrained", [1]))
    assert attacks.attack_roll(hindered, attacks.Attack(1, True)).net == -2
    assert knockback_total(prone) == 8 + 2 + 1


def test_a_free_strike_off_turn_is_an_opportunity_attack():
    during = fighting(("skeleton", 2))
    later = after(during, turns.end_turn())
    assert attacks.is_opportunity_attack(later, signature=False)
    assert not attacks.is_opportunity_attack(later, signature=True)
    assert not attacks.is_opportunity_attack(during, signature=False)


def test_only_those_who_take_part_bleed():
    roster = after(fighting(("skeleton", 2)), give("bleeding", [1]))
    assert attacks.is_bleeding(roster, roster.squads[0])
    roster = after(roster, attacks.sit_out(1, [1]))
    assert not attacks.is_bleeding(roster, roster.squads[0])


def test_sacrifices_are_for_combat_and_errands_for_outside_it():
    combat = fighting(("skeleton", 2))
    peace = replace(combat, combat=None)
    (squad,) = combat.squads
    assert essence.squads_to_sacrifice(combat) == [squad] and not essence.squads_to_sacrifice(peace)
    assert attacks.can_sit_out(combat, squad) and not attacks.can_sit_out(peace, squad)
    assert summoning.errand_runners(peace, squad) == squad.minions
    assert not summoning.errand_runners(combat, squad)
    assert not summoning.errand_runners(peace, replace(squad, kind="fixture"))


def test_what_can_be_summoned_at_level_1():
    roster = fighting(("skeleton", 2))
    assert {each.minion for each in summoning.paid_summons(roster)} == {"grave-knight", "stalker-shade"}
    assert {each.minion for each in picks.kept_for_later(roster)} == {"phase-ghoul", "zombie-titan"}
    assert placing.spare_squads(roster) == 1
    assert not summoning.can_enlarge(roster) and not summoning.can_call_after_kill(roster)
    assert heroic_abilities.riders(roster, "cavalry-call") == ["skeleton", "husk"]
    assert not heroic_abilities.riders(roster, "essence-funnel")


def test_the_champion_of_storms_brings_an_affinity_and_dragon_heart():
    roster = fighting(level=10, circle="storms", essence=20)
    champion = next(each for each in roster.followers if each.minion == "dragons-portent")
    assert summoning.needs_affinity(roster, champion) and not summoning.needs_affinity(
        roster, roster.followers[0]
    )
    assert summoning.can_enlarge(roster) and summoning.can_call_after_kill(roster)
    assert "Dragon Heart" not in at_hand(roster)
    roster = after(roster, summoning.usual_summons(roster, champion))
    assert "Dragon Heart" in at_hand(roster)
    assert attacks.rolls_maneuvers(battlefield.of_kind(roster, "champion"))


def test_what_stands_against_a_minion():
    roster = summoner()
    reasons = [
        picks.why_not_minion(roster, roster.catalogue.minions[key])
        for key in ("husk", "razor", "zombie-titan")
    ]
    assert reasons == ["", "Of another circle", "From level 5"]


def test_a_level_takes_16_xp():
    assert [turns.xp_for_next_level(summoner(level)) for level in (1, 9, 10)] == [16, 144, None]


def test_prone_and_grabbed_take_no_save():
    endings = [summoner().catalogue.conditions[name].lasts for name in ("prone", "grabbed", "dazed")]
    assert endings == ["until-ended", "until-ended", "save"]


def test_the_summoner_takes_the_largest_of_several_amounts():
    assert damage.summoners_damage(damage.read_hit("5 7")) == 7
