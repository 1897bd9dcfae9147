"""The rules that entries' effects run."""

import pytest
from msgspec.structs import replace

from app.core import edits
from app.core.action import with_leader
from app.core.effects import active, triggers, uses
from app.core.effects.roll_options import RollExtras
from app.core.entries import Bonus, Entry, Requirement, Step, Trigger, Use
from app.core.homebrew import with_entries
from app.core.roster import LEADER, ActiveEffect
from app.games.summoner.build import choosing, picks
from app.games.summoner.build.holders import hero_value
from app.games.summoner.catalogue import ClassFeature
from app.games.summoner.play import (
    attacks,
    battlefield,
    conditions,
    damage,
    hero_stamina,
    heroic_abilities,
    placing,
    summoning,
    transforming,
    turns,
)
from app.games.summoner.play.attacks import Attack
from app.games.summoner.play.essence import Payment
from app.games.summoner.play.power_roll import Circumstances, power_roll
from app.games.summoner.state import Placement
from app.games.summoner.vocabulary import VOCABULARY
from tests.summoner.rosters import (
    GAME,
    after,
    conditions_of,
    counts,
    fighting,
    give,
    hit,
    knockback_total,
    lost,
    numbers,
    squads,
    summoner,
    use,
)

SPECIAL = battlefield.FIRST_SPECIAL_ID


def prompts(roster):
    return {each.use.name: each for each in triggers.open_prompts(GAME, roster)}


def take_up(roster, name):
    return after(roster, uses.press(GAME, prompts(roster)[name].prompt.use))


def ticking(roll, name):
    (key,) = (each.key for each in roll.options if each.name == name)
    return RollExtras(((key, 1),))


def with_ward(roster, *effects):
    return with_leader(
        with_entries(roster, {("wards", "own"): Entry("Own", effects=effects)}), wards=("own",)
    )


def speed(roster):
    return battlefield.squad_holder(roster, roster.squads[0]).stats["speed"].value


def test_a_condition_changes_a_squads_speed_once_all_have_it_however_it_ends():
    roster = after(fighting(("skeleton", 2)), give("slowed", [1]))
    both = after(roster, give("slowed", [2], lasts="end-of-turn"))
    assert [speed(roster), speed(both), speed(after(both, give("grabbed", [1, 2])))] == [6, 2, 0]
    assert "Slowed ends for Skeleton." in turns.end_turn()(both).sentence


def test_a_minion_does_not_inherit_the_condition_of_the_last_with_its_number():
    roster = after(fighting(("skeleton", 2), essence=1), give("dazed", [1, 2]))
    roster = after(
        roster, summoning.call_forth(summoning.Call((Placement("skeleton", 1, 1),), Payment(((1, 2),))))
    )
    assert counts(roster) == [("skeleton", 2)] and conditions_of(roster) == {("dazed", "save"): [1]}
    assert (
        after(roster, placing.dismiss(1)).adjustments == after(roster, turns.end_combat()).adjustments == ()
    )


def test_a_copy_keeps_its_conditions():
    roster = after(fighting(("elemental-mote", 2), ("fire-plume", 1), circle="storms"), give("slowed", [2]))
    roster = after(roster, transforming.transform((1, 2), transforming.forms(roster, roster.squads[0])[0]))
    assert (conditions_of(roster, 0), conditions_of(roster, 1)) == ({}, {("slowed", "save"): [2]})


@pytest.mark.parametrize(("maneuver", "banes"), [("knockback", 1), ("hide", 1), ("search", 0)])
def test_restrained_hinders_abilities_and_physical_tests(maneuver, banes):
    roster = after(fighting(("skeleton", 1)), give("restrained", [1]))
    assert power_roll(attacks.maneuver_roll(roster, 1, maneuver), Circumstances()).banes == banes


def test_taunted_offers_a_double_bane_and_a_one_off_modifier_counts():
    roster = after(fighting(("grave-knight", 1)), give("taunted", [1]))
    extras = ticking(attacks.strike_roll(roster, Attack(1, True)), "Not at the taunter")
    roll = attacks.attack_roll(
        roster, Attack(1, True, added=Circumstances(extras=replace(extras, modifier=1)))
    )
    assert (roll.bonus, roll.net) == (2 + 1, -2)


def test_the_summoner_has_conditions_and_one_save_serves_all():
    weakened = active.start(ActiveEffect(condition="weakened", follower=LEADER, lasts="save"))
    roster = after(fighting(("skeleton", 1)), weakened)
    assert (
        heroic_abilities.ability_power_roll(roster, heroic_abilities.AbilityRoll("essence-transfer")).net
        == -1
    )
    assert knockback_total(roster) == 8 + 2 + 1
    roster = after(roster, give("weakened", [1]), turns.end_turn())
    assert roster.combat.saves == ("weakened",)
    assert after(roster, conditions.save("weakened", 6)).adjustments == ()


def test_armys_idol_reaches_saves_while_it_lasts():
    roster = after(
        fighting(("skeleton", 1), level=6, essence=9, abilities=("armys-idol",)), give("slowed", [1])
    )
    assert conditions.to_save(after(roster, conditions.save("slowed", 4))) == ("slowed",)
    roster = after(roster, heroic_abilities.use_ability("armys-idol"))
    assert conditions.to_save(after(roster, conditions.save("slowed", 4))) == ()
    assert hero_value(after(roster, hero_stamina.hit_summoner(45)), "saves") == 0
    assert "Army’s Idol ends" in turns.end_combat()(roster).sentence


def test_a_bellringer_in_the_field_offers_its_chime_on_saves():
    assert conditions.save_roll(fighting(circle="spring")).options == []
    roll = conditions.save_roll(fighting(("pixie-bellringer", 1), circle="spring"))
    assert roll.with_extras(ticking(roll, "In a Fairy Chime"))[0].value == 1


def test_pixie_dust_costs_a_recovery_and_needs_a_death_in_range():
    roster = fighting(("pixie-bellringer", 2), circle="spring")
    assert "gains 4 temporary Stamina" in prompts(after(roster, hit("2")))["Pixie Dust"].text
    assert hero_stamina.recoveries(take_up(after(roster, hit("2")), "Pixie Dust")) == 10 - 1
    assert not prompts(
        after(roster, damage.hit_squad(1, damage.Hit((2,), modifiers=frozenset(["out-of-range"]))))
    )


def test_death_snap_has_the_demons_own_free_strike():
    roster = after(fighting(("fanged-musilex", 2), circle="blight"), hit("6"))
    assert "deals 5 damage" in prompts(roster)["Death Snap"].text


def test_memento_mori_gives_a_surge_once_a_round_from_level_5():
    def after_a_death(level):
        return after(
            fighting(("skeleton", 8), level=level), summoning.raise_fixture("barrow-gates"), hit("3")
        )

    assert "Memento Mori" not in prompts(after_a_death(4))
    roster = after(take_up(after_a_death(5), "Memento Mori"), hit("3"))
    assert roster.combat.surges == 1 and "Memento Mori" not in prompts(roster)
    assert "Memento Mori" in prompts(after(roster, turns.new_round(), hit("3")))


def test_emergency_ward_leaves_a_minion_once_a_round():
    roster = after(fighting(level=3, wards=("emergency-ward",)), hero_stamina.hit_summoner(1))
    roster = after(take_up(roster, "Emergency Ward"), hero_stamina.hit_summoner(1))
    assert counts(roster) == [("skeleton", 1)] and not prompts(roster)


def test_a_mummy_sheds_dust_only_when_damage_lands():
    roster = fighting(("accursed-mummy", 2), level=2, minions="accursed-mummy")
    assert [list(prompts(after(roster, hit(typed)))) for typed in ("1", "1 poison")] == [["Mummy Dust"], []]


def test_dragon_heart_comes_once_a_turn_for_whoever_it_is():
    roster = after(fighting(level=8, circle="storms", essence=9), summoning.call_champion("dragons-portent"))
    roster = after(roster, use("Dragon Heart", for_an_ally=True))
    assert (roster.combat.essence, squads(roster)[-1][2]) == (0, 57 - 10)
    assert "once a turn" in use("Dragon Heart")(roster).broken_rule
    assert after(roster, turns.end_turn(), use("Dragon Heart")).combat.essence == 1


def test_their_life_for_mine_is_renewed_by_a_level_or_3_eidos():
    life = use("Their Life for Mine", for_an_ally=True)
    roster = after(fighting(("skeleton", 1), level=9, essence=1, eidos=4), life, turns.start_turn())
    assert after(roster, life).leader.eidos == 1
    assert after(roster, choosing.set_level(10), life).leader.eidos == 4


def test_a_feature_of_your_own_is_a_pick_that_can_replace_a_shipped_one():
    own = ClassFeature("Wake!", counts_as="rise", modifiers={"range": 1}, level=2)
    roster = with_entries(summoner(2), {("features", "wake"): own})
    assert "wake" not in picks.features(roster)
    roster = after(roster, choosing.toggle_feature("wake"))
    assert "rise" not in picks.features(roster) and numbers(roster, LEADER, "range") == 7 + 1
    assert {"rise", "wake"} & picks.features(with_leader(roster, level=1)).keys() == {"rise"}


def test_a_pick_shows_under_the_players_name_for_it():
    roster = after(summoner(formation="elite"), edits.name_pick(LEADER, "formations", "elite", "Old Guard"))
    assert "Old Guard" in [each.label for each in GAME.sheet(roster).stats["husk"]["stamina"].terms]


def test_an_unmet_requirement_is_a_problem():
    roster = with_ward(summoner(3), Requirement(of="level", at_least=5))
    assert "Own needs level 5." in [each.text for each in GAME.sheet(roster).problems]


@pytest.mark.parametrize(
    ("event", "happening"),
    [
        ("combat-starts", (turns.end_combat(), turns.start_combat())),
        ("turn-starts", (turns.start_turn(),)),
        ("turn-ends", (turns.start_turn(),)),
        ("strikes", (heroic_abilities.roll_ability(heroic_abilities.AbilityRoll("essence-transfer"), 5),)),
        ("damaged", (hero_stamina.hit_summoner(1),)),
        ("dies", (hero_stamina.hit_summoner(99),)),
        ("own-minion-dies", (hit("2"),)),
        ("death-in-range", (damage.another_minion_died(),)),
    ],
)
def test_each_event_sets_off_its_triggers(event, happening):
    roster = with_ward(
        fighting(("skeleton", 2), level=3), *(Trigger(on=key, name=key) for key in VOCABULARY.events)
    )
    assert event in prompts(after(roster, *happening))
    assert event not in prompts(after(roster, attacks.mark_action(1, "move")))


def test_a_use_of_your_own_pays_heals_and_ends_with_its_clock():
    steps = (Step("lose-stamina", amount=7), Step("heal", amount=2), Step("temporary", amount=3))
    costs = {"essence": 1, "surges": 2, "recovery": 2, "eidos": 1}
    own = Use(
        per="victory",
        costs=costs,
        steps=steps,
        bonuses=(Bonus("speed", 2),),
        lasts="round",
        count=2,
        affects="followers",
    )
    roster = after(
        with_ward(fighting(("skeleton", 1), level=3, essence=1, surges=2, eidos=1), own), use("Own")
    )
    assert (
        roster.combat.essence,
        roster.combat.surges,
        roster.leader.eidos,
        hero_stamina.recoveries(roster),
    ) == (0, 0, 0, 6)
    assert (lost(roster), roster.leader.vitals.temporary) == (5, 3)
    assert [speed(after(roster, *[turns.new_round()] * rounds)) for rounds in (1, 2)] == [8, 6]
    assert [len(after(roster, turns.end_combat(won)).spent) for won in (0, 1)] == [1, 0]
