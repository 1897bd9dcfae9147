"""The Lantern Company against six guards, at a campaign's table."""

from app.core import quick
from app.core.bundle import RosterBundle
from app.games import GAMES
from tests.window.shell.test_library import row_rect

GUARDS = [f"Guard {number}" for number in range(1, 7)]


def rosters(user):
    """As they are stored in the fight: the company, and the guards."""
    found = (each.roster for each in user.window.page.table_page.table.sessions.values())
    return sorted(found, key=lambda each: each.quick)


def wounds(roster):
    return [
        each.vitals.wounds if each.vitals.state == "up" else each.vitals.state for each in roster.followers
    ]


def activate(user, name):
    user.tab_to(name)
    user.press("Space")


def choose(user, picker, typed):
    activate(user, picker)
    user.type(f"{typed}\r")


def set_initiative(user, side, number):
    user.tab_to(f"Initiative of {side}")
    user.press("Ctrl+A")
    user.type(f"{number}\r")
    user.press("Esc")


def attack(user, dice, target=""):
    """The selected row's usual attack. The last target stays until another is picked."""
    user.press("A")
    if target:
        user.press("Down")
        user.type(f"{target}\r")
    user.type(dice)


def test_six_guards_are_in_a_fight_with_a_roster_within_eight_clicks(user):
    user.click("Open an example: d20")
    user.click_on(user.window.sidebar.list.viewport(), row_rect(user, "My rosters").center())
    user.click("Play", "Add to the fight…", "New quick group…", "All alike", "Add to the fight")
    company, guards = rosters(user)
    assert user.clicks <= 8
    assert company.name == "The Lantern Company" and [each.name for each in guards.followers] == GUARDS


def test_three_followers_fight_six_guards_by_keyboard_alone(user):
    activate(user, "Open an example: d20")
    user.press("Ctrl+4", "Ctrl+2")
    activate(user, "Add to the fight…")
    activate(user, "New quick group…")
    user.tab_to("Name of the group")
    user.type("Dock guards")
    # Each has 21 hit points, Reflex 17, a threshold of 19 or 20, and a rifle at +6.
    choose(user, "Level", "Level 6")
    choose(user, "Role", "Aggressive")
    choose(user, "Species", "Hardy")
    choose(user, "Weapon", "Carbine")
    activate(user, "All alike")
    activate(user, "Add to the fight")
    set_initiative(user, "Dock guards", 14)
    user.press("Up")  # to the last row, which brings the company into view
    set_initiative(user, "The Lantern Company", 19)
    user.press("T")
    assert "Round 1 Now: The Lantern Company" in user.reads()

    # Corvin's rifle is at +6, so it hits from 11 up. A critical 2 × 12 is past the threshold, and kills.
    attack(user, "", "Guard 4")
    assert "50% Miss 45% Hit 5% Critical" in user.reads()
    user.type("20\r12\r")
    assert wounds(rosters(user)[1]) == [0, 0, 0, "dead", 0, 0]

    # Having attacked, Corvin has Reflex 15. Tock fights defensively, at 18.
    user.press("T")
    attack(user, "9\r8\r", "Corvin")
    user.press("Down")
    attack(user, "8\r")
    user.press("Down")
    attack(user, "12\t13\r", "Tock")
    assert wounds(rosters(user)[0]) == [8, 0, 13]

    user.restart()
    assert "Round 1 Now: Dock guards" in user.reads()
    assert wounds(rosters(user)[0]) == [8, 0, 13] and wounds(rosters(user)[1])[3] == "dead"
    user.press("Ctrl+Z")
    company, guards = rosters(user)
    assert wounds(company) == [8, 0, 0]
    assert [each.actions.spent for each in guards.followers[:3]] == [("standard",), ("standard",), ()]

    user.press("Down", "Down")
    attack(user, "18\t5\r", "Nessa")
    user.press("Down", "Down")
    attack(user, "17\r")
    user.press("Down")
    attack(user, "12\t6\r", "Tock")
    company, guards = rosters(user)
    assert wounds(company) == [8, 5, 6]
    assert [each.orders for each in guards.followers].count(("attack",)) == 5
    assert "Ruling" not in user.reads()

    user.press("T")
    assert "Round 2 Now: The Lantern Company" in user.reads()
    assert "Reflex 17: Corvin Hale" in user.names()
    user.press("Ctrl+Shift+E", "Return")
    assert "No fight yet" in user.reads() and user.clicks == 0


def seated(user):
    """The company acts first, against two guards as above."""
    game = GAMES["d20"]
    wanted = {"role": "aggressive", "species": "hardy", "weapon": "carbine"}
    guards = quick.all_alike(game, quick.quick_group(game, "guards", 6, 2, wanted), "Guard")
    user.library.add(RosterBundle(guards), "My rosters")
    user.window.open_campaign("My rosters")
    user.click("Play", "Add to the fight…", "Add")
    user.type("40\r", into="Initiative of The Lantern Company")
    user.click("Start the fight")


def test_an_area_hit_crosses_rosters_and_each_rosters_own_page_agrees(company):
    seated(company)
    company.press("T", "T", "B")
    company.type("9")
    assert company.labels().count("Reflex 17") == 3
    company.click("Tock: half", "Guard 2: full", "Apply")
    assert list(map(wounds, rosters(company))) == [[0, 0, 4], [0, 9]]
    company.pick("More for The Lantern Company", "Open the roster")
    company.click("Play")
    assert {"Hit points of Tock: 16 / 20", "Go to the fight"} <= set(company.names())
    assert "Round 2" in company.reads() and "Rest" not in company.names()


def test_a_targets_conditions_count_and_only_what_the_rules_deal_is_dealt(company):
    seated(company)
    company.click("Guard 1")
    company.press("O")
    company.click("Prone", "Add", "Rifle +6: Corvin Hale", "Autofire")
    company.pick("Target", "Guard 1")
    assert company.find("Prone target").isChecked() and "Rifle −4 (3d8)" in company.reads()
    company.pick("Target", "Guard 2")
    company.type("9\t15\r")  # autofire that misses with a total of 10 deals half
    assert wounds(rosters(company)[1]) == [0, 7]

    company.press("Ctrl+Z")
    company.click("Guard 2")
    company.press("O")
    company.click("Behind cover", "Add", "Rifle +6: Corvin Hale", "Autofire")
    company.type("9\t15\r", into="My 1d20")
    assert "against Guard 2’s Reflex 22, a miss, and no damage behind cover" in company.reads()

    company.press("Ctrl+Z")
    company.click("Rifle +6: Corvin Hale", "Stun")
    company.type("19\t19\r", into="My 1d20")
    assert "a hit, for 19 stun damage" in company.reads() and wounds(rosters(company)[1]) == [0, 9]


def test_a_grenade_is_dealt_to_everyone_in_its_area_in_one_step(company):
    seated(company)
    company.click("Nessa Quill")
    company.press("F")
    company.pick("Target", "Guard 1")
    company.pick("Also in the area", "Guard 2")
    company.pick("Also in the area", "Tock")
    company.type("12\r14\r")  # a total of 17 hits the guards, and misses Tock's 18
    assert list(map(wounds, rosters(company))) == [[0, 0, 7], [14, 14]]
    company.press("Ctrl+Z")
    assert list(map(wounds, rosters(company))) == [[0, 0, 0], [0, 0]]


def test_the_side_whose_turn_has_come_is_scrolled_into_view(user):
    user.click("Open an example: d20")
    user.press("Ctrl+4", "Ctrl+2")
    user.click("Add to the fight…", "New quick group…", "All alike", "Add to the fight", "Add to the fight…")
    user.type("Captain Reyes\r", into="Names of those tracked elsewhere")
    user.click("Start the fight", "Next turn", "Next turn")
    assert "Now: Captain Reyes" in user.labels(), "with no initiative, and added last"
    band = user.find("Initiative of Captain Reyes")
    assert band.visibleRegion().boundingRect() == band.rect()
