"""Ctrl+Tab and Ctrl+Shift+Tab."""

import weakref

import pytest

GAMES = {"d20": "d20", "Draw Steel": "summoner", "Scion": "scion"}


@pytest.mark.parametrize("page", ["Build", "Play", "Print"])
def test_they_go_round_the_sidebar_and_stay_on_the_page(user, page):
    user.press("Ctrl+Tab")  # with no roster it does nothing
    for title in GAMES:
        user.press("Ctrl+N")
        user.click(f"Open an example: {title}")
    user.click(page)
    seen = []
    for key in ("Ctrl+Tab", "Ctrl+Tab", "Ctrl+Shift+Tab", "Ctrl+Shift+Backtab"):
        user.press(key)
        seen.append((user.controller.game.id, user.window.place.page))
    assert seen == [(game, page) for game in ("d20", "summoner", "d20", "scion")]


def test_what_is_being_typed_is_stored_first(company):
    company.press("Ctrl+N")
    company.click("Open an example: Scion")
    company.click("Name and notes")
    company.type("Half a thought", into="Notes")
    company.press("Ctrl+Tab")
    assert company.controller.game.id == "d20"
    company.press("Ctrl+Tab")
    assert company.controller.roster.followers[0].notes == "Half a thought"


@pytest.mark.parametrize("title", ["d20", "Draw Steel", "Scion", "Cohorts", "Wild"])
def test_a_roster_that_was_left_is_freed(user, title):
    user.click(f"Open an example: {title}", "Play", "Build")
    session = weakref.ref(user.controller.session)
    user.press("Ctrl+N")
    user.wait_for(lambda: session() is None)
    assert session() is None
