from collections import Counter

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QLineEdit, QScrollArea, QWidgetItem
from shiboken6 import Shiboken

from app.core import edits
from ui.roster.play.play_row import PlayRow


@pytest.fixture
def table(company):
    company.click("Play")
    company.clicks = 0
    return company


def hit(user, name, damage):
    user.type(str(damage), into=f"Damage to {name}")
    user.press("Return")


def for_row(user, name, picker, title):
    """Picks from the dock, with that follower selected."""
    user.click(name)
    user.pick(picker, title, nth=-1)


def threshold(user, place):
    return user.controller.holder(user.controller.roster.followers[place].id).stats["threshold"].value


def test_three_followers_are_in_view_at_once(table):
    rows = table.in_view(PlayRow)
    assert [row.visibleRegion().boundingRect() for row in rows] == [row.rect() for row in rows]
    assert len(rows) == 3


def test_an_ordered_attack_is_two_clicks_and_ends_fighting_defensively(table):
    assert "Reflex 15: Corvin Hale" in table.names() and "defensively" not in table.reads()
    table.press("T")
    assert {"Reflex 17: Corvin Hale", "Flat-footed 15: Corvin Hale"} <= set(table.names())
    table.click("Rifle +6", "Roll")
    assert table.clicks == 2
    assert "Corvin Hale’s rifle," in table.reads()
    assert "Reflex 15: Corvin Hale" in table.names() and table.find("Standard").isChecked()
    table.press("N")
    assert "Reflex 17: Corvin Hale" in table.names() and "Round 2" in table.reads()
    table.press("Ctrl+Shift+E")
    assert "Round 1" in table.reads()


def test_a_whole_round_by_keyboard_alone(table):
    table.press("T", "A")
    table.type("12\r9\r")
    table.press("Down", "M")
    table.type("Move\r")
    table.press("Down", "M")
    table.type("Fall prone\r")
    table.type("7\r")
    assert [table.find(each).isChecked() for each in ("Standard", "Move", "Swift")] == [True] * 3
    assert "Corvin Hale’s rifle, for 9 damage (3d8)." in table.reads()
    table.press("N")
    assert {"Tock, Fighting defensively, Prone", "Hit points of Tock: 13 / 20"} <= set(table.names())
    assert "Round 2" in table.reads() and not table.find("Move").isChecked() and table.clicks == 0


def test_a_press_on_the_track_moves_a_follower_there(table):
    track = table.find("Condition track of Tock")
    table.click_on(track, track.box(3).center().toPoint())
    assert "Reflex 11: Tock" in table.names()


def test_a_roll_shows_its_odds_and_takes_the_tables_dice(table):
    table.click("Rifle +6")
    table.pick("Range", "Short")
    table.type("15", into="Target number")
    assert "50% Miss 45% Hit 5% Critical" in table.reads()
    table.type("21", into="My 1d20")
    table.press("Return")
    assert "1 to 20" in table.reads()
    table.type("20", into="My 1d20")
    table.type("8 4 2", into="My 3d8")
    table.press("Return")
    assert "20 + 4 = 24 against 15, a critical hit, for 28 damage" in table.reads()


def test_the_tables_damage_can_follow_its_attack(table):
    table.click("Rifle +6")
    table.type("20\r14\r")
    assert "Corvin Hale’s rifle, for 28 damage (3d8, doubled)." in table.reads()
    assert "Ruling" not in table.reads()


def test_no_die_is_invented_beside_the_tables(table):
    table.click("Rifle +6")
    table.type("14\r", into="My 3d8")
    assert "Type your 1d20 too" in table.reads() and not table.find("Undo").isEnabled()


def test_a_sum_is_added_and_anything_else_is_refused(table):
    hit(table, "Corvin", "8+4")
    hit(table, "Corvin", "2x")
    assert (
        "Hit points of Corvin Hale: 8 / 20" in table.names() and "“2x” is not a whole number" in table.reads()
    )


def test_a_roll_goes_with_its_follower(table):
    table.click("Rifle +6", "Build")
    table.pick("More for this follower", "Remove")
    table.click("Play")
    assert "My 1d20" not in table.names()


def test_a_note_without_enter_is_kept(table):
    table.type("The bridge fell", into="Journal note")
    table.restart()
    assert "Note. The bridge fell" in table.reads()


def layout_item_wrappers():
    return [each for each in Shiboken.getAllValidWrappers() if isinstance(each, QWidgetItem)]


def test_tabbing_and_folding_leave_no_stale_wrappers_to_crash_on(table):
    table.click("Rifle +6")
    table.press("Tab", "Ctrl+J")
    before = layout_item_wrappers()  # held, so that no collection frees those of earlier tests
    table.press(*["Tab", "Ctrl+J"] * 6)
    assert len(layout_item_wrappers()) == len(before)


def test_a_second_standard_action_is_refused_and_can_be_done_anyway(table):
    table.click("Rifle +6", "Roll", "Pistol +4", "Roll")
    assert "Tock’s pistol" not in table.reads()
    table.click("Do it anyway")
    assert "Ruling. Tock’s pistol" in table.reads()


def test_typing_damage_shows_the_outcome_first_and_shift_enter_heals(table):
    table.press("D")
    table.type("17")
    assert "3 hit points left. That reaches threshold 17" in table.reads()
    assert "Hit points of Corvin Hale: 20 → 3 / 20" in table.names()
    table.press("Return")
    assert "Corvin Hale, Badly hurt, Track −1" in table.names()
    table.type("5")
    table.press("Shift+Return")
    assert "Hit points of Corvin Hale: 8 / 20" in table.names()
    table.press("Down", "4", "Return")
    assert "Hit points of Nessa Quill: 21 / 25" in table.names()


def test_recovering_and_resting(table):
    hit(table, "Corvin", 17)
    hit(table, "Nessa", 16)
    for _ in range(3):
        table.pick("Order all", "Recover")
    assert [threshold(table, 0), threshold(table, 1)] == [17, 16]
    assert "Hit points of Corvin Hale: 3 / 20" in table.names()
    table.pick("Rest", "A night’s rest")
    assert {"Hit points of Corvin Hale: 8 / 20", "Hit points of Nessa Quill: 14 / 25"} <= set(table.names())


def test_death_a_hero_point_and_waking(table):
    hit(table, "Tock", 20)
    table.click("Spend a Hero Point", "End", "Check to wake")
    assert "30% Dies 20% Stays down 50% Wakes" in table.reads()
    table.type("11\r")
    assert "Hit points of Tock: 5 / 20" in table.names()
    assert table.controller.roster.leader.hero_points == 2


def test_a_replacement_takes_the_dead_followers_place(table):
    hit(table, "Tock", 20)
    table.click("Recruit a replacement…")
    assert "Talent: Inspire Loyalty" in table.names()
    table.type("Tick\r")
    assert "Damage to Tick" in table.names() and "Damage to Tock" not in table.names()
    assert table.controller.sheet().problems == ()
    table.click("Print")
    tick, tock = (
        table.find("What to print").findItems(name, Qt.MatchFlag.MatchExactly)[0] for name in ("Tick", "Tock")
    )
    assert (tick.checkState(0), tock.checkState(0)) == (Qt.CheckState.Checked, Qt.CheckState.Unchecked)


def test_one_blast_hits_several_in_one_step(table):
    table.press("B")
    table.type("15")
    assert not table.top.findChild(QScrollArea).verticalScrollBar().isVisible(), "the dialog grows to fit"
    table.click("Nessa Quill: half", "Corvin Hale: not hit", "Apply")
    assert {
        "Hit points of Corvin Hale: 20 / 20",
        "Hit points of Nessa Quill: 18 / 25",
        "Hit points of Tock: 5 / 20",
        "Condition track of Tock: 1 of 5",
    } <= set(table.names())
    table.click("Undo")
    assert (
        "Hit points of Tock: 5 / 20" not in table.names()
        and "Hit points of Nessa Quill: 25 / 25" in table.names()
    )


def test_death_can_be_put_right(table):
    hit(table, "Tock", 20)
    for_row(table, "Tock", "More", "Set health")
    table.click("Up", "−2")
    table.type("9", into="Hit points")
    table.click("Set")
    assert {"Hit points of Tock: 9 / 20", "Condition track of Tock: 2 of 5"} <= set(table.names())
    for_row(table, "Tock", "More", "Bonus hit points")
    table.type("4\r")
    assert "Hit points of Tock: 9 / 20 + 4 bonus" in table.names()


def test_vehicle_orders_appear_when_someone_boards(table):
    table.click("Order all")
    assert "Reroute power" not in [table.top.list.item(n).text() for n in range(table.top.list.count())]
    table.press("Esc")
    for_row(table, "Tock", "More", "Board")
    table.type("the Skiff")
    table.click("System operator", "Board")
    for _ in range(3):
        for_row(table, "Tock", "Order", "Recharge shields")
    table.type("11\r")
    assert "11 + 9 = 20 against DC 20, a success. The shield rating rises by 5" in table.reads()


@pytest.mark.parametrize(("die", "shoots"), [(20, True), (1, False)])
def test_winning_a_dogfights_check_brings_a_shot_that_costs_no_more(table, die, shoots):
    for_row(table, "Tock", "More", "Board")
    table.type("the Skiff")
    table.click("Pilot", "Board")
    for_row(table, "Tock", "Order", "Fire in a dogfight")
    table.type("15", into="Target number")
    table.type(f"{die}\r", into="My 1d20")
    assert table.find("Standard").isChecked()
    assert ("Reflex 10" in table.labels()) == shoots
    assert ("Order: Just roll" in table.names()) == shoots


def test_any_skill_can_be_rolled_and_an_opportunity_is_shared(table):
    table.pick("Check", "Swim")
    table.type("10\r")
    assert "Corvin Hale rolls Swim: 10 + 3 = 13." in table.reads()
    table.pick("Order", "Attack of opportunity")
    assert "Baton +1 (1d6+1)" in table.reads()
    table.click("Roll")
    assert table.find("Opportunity").isChecked()


def test_a_passing_adjustment_is_a_chip_until_the_encounter_ends(table):
    table.click("Start", "Reflex 17: Corvin Hale", "Add an adjustment…")
    table.type("5")
    table.type("cover\r", into="Reason")
    assert {"Reflex 22: Corvin Hale", "Reflex +5, cover: Corvin Hale"} <= set(table.names())
    table.click("End")
    assert "Reflex +5, cover: Corvin Hale" not in table.names()


def test_a_note_goes_in_the_journal_and_its_letters_are_no_shortcuts(table):
    table.type("<b>Ned</b> & Bede\r", into="Journal note")
    assert "Note. <b>Ned</b> & Bede" in table.reads() and "Round 1" in table.reads()


@pytest.mark.parametrize("size", [(1280, 720), (853, 480), (640, 720)])
def test_nothing_is_cropped_sideways(table, size):
    table.window.resize(*size)
    table.settle()
    for step in (
        "Rifle +6",
        "Hit points of Corvin Hale",
        "Print",
        "Build",
        "Edit hero",
        "Feats",
        "Abilities",
        "Gear",
        "Name and",
    ):
        table.click(step)
        assert table.window.size().toTuple() == size
        assert all(each.widget().width() <= each.viewport().width() for each in table.in_view(QScrollArea)), (
            step
        )


def test_a_pilot_is_reminded_to_move_each_round(table):
    for_row(table, "Tock", "More", "Board")
    table.click("Pilot", "Board")
    assert "must move the vehicle" in table.reads()
    table.pick("Order all", "Move vehicle")
    assert "must move the vehicle" not in table.reads()
    table.click("Next round")
    assert "must move the vehicle" in table.reads()


def test_a_rows_controls_are_named_with_their_follower_even_after_a_new_name(table):
    table.controller.do(edits.rename(table.controller.roster.followers[2].id, "Tick"))
    table.type("3", into="Damage to Tick")
    assert {"Pistol +4: Tick", "Condition track of Tick: 0 of 5", "Fortitude 14: Tick"} <= set(table.names())
    assert not any(name.endswith("Tock") for name in table.names())


def test_every_control_has_a_name_of_its_own(table):
    hit(table, "Tock", 30)
    hit(table, "Nessa", 40)
    page = table.window.page
    controls = [*table.in_view(QAbstractButton, page), *table.in_view(QLineEdit, page)]
    names = Counter(each.accessibleName() for each in controls)
    assert len(controls) > 30 and "" not in names
    assert [name for name, count in names.items() if count > 1] == []


def test_followers_of_one_name_are_numbered_in_their_controls_names(table):
    table.controller.do(edits.rename(table.controller.roster.followers[0].id, "Tock"))
    assert {"Rifle +6: Tock 1", "Pistol +4: Tock 2", "Damage to Tock 2", "Damage to Nessa Quill"} <= set(
        table.names()
    )
