"""The window, with a library that is full, read-only, damaged or changed behind its back."""

import os
import sys
from contextlib import closing

import pytest
from PySide6.QtWidgets import QApplication, QDialog

from app.core import edits
from app.exchange import roster_file
from app.games import GAMES
from app.session import Session
from app.storage.library import Library
from tests.safety.faults import (
    DAMAGE,
    age,
    change_stored,
    contents,
    example,
    overwrite_table,
    spoil_step,
    sql,
)
from tests.safety.test_unknown_ids import lose_species
from ui.cli import main
from ui.shell.safety.crash_handler import LARGEST_LOG, CrashHandler
from ui.widgets.buttons import Button


def stored(user):
    """The first roster, as another process finds it."""
    with closing(Library(user.path, read_only=True)) as library:
        return library.bundle(library.listings()[0].id)


def notes(user):
    return stored(user).roster.followers[0].notes


def status(user):
    (found,) = (each for each in ("Saved", "Saving…", "Not saved") if each in user.labels())
    return found


def read_only(user, on=True):
    user.library.database.sqlite.pragma("query_only", int(on))


def titles(user):
    return [each.title for each in user.window.sidebar.model.rows if not isinstance(each, str)]


def open_by_search(user, title):
    user.press("Ctrl+K")
    user.type(f"{title}\r")


def test_typing_is_stored_on_a_pause_on_leaving_and_before_printing(company):
    company.click("Name and notes")
    company.type("One", into="Notes")
    assert (status(company), notes(company) == "One") == ("Saving…", False)
    company.wait_for(lambda: status(company) == "Saved")
    assert notes(company) == "One"
    company.type(" two")
    company.press("Tab")
    assert notes(company) == "One two"
    company.type("Three", into="Notes")
    company.press("Ctrl+Shift+P")
    assert notes(company) == "Three"


def test_on_a_full_disk_typing_is_kept_exported_and_stored_later(company, tmp_path):
    sqlite = company.library.database.sqlite
    typed = os.urandom(10_000).hex()
    sqlite.pragma("max_page_count", sqlite.pragma("page_count"))
    company.click("Name and notes")
    company.find("Notes").setPlainText(typed)
    company.click("Tock", "Corvin Hale")
    assert status(company) == "Not saved" and "cannot be written: the disk is full" in company.reads()
    assert company.find("Notes").toPlainText() == typed != notes(company)

    company.click("Export…")
    company.choose_file(tmp_path / "rescued")
    assert roster_file.load(tmp_path / "rescued.retinue").roster.followers[0].notes == typed
    company.click("Try again")
    assert status(company) == "Not saved"
    sqlite.pragma("max_page_count", 100_000)
    company.click("Try again")
    assert (status(company), notes(company)) == ("Saved", typed)
    assert "disk is full" not in company.reads()


def test_a_change_that_is_not_stored_is_not_shown_as_made(company):
    read_only(company)
    company.pick("More for this follower", "Remove")
    assert status(company) == "Not saved" and "read-only. Nothing was changed." in company.reads()
    assert "Corvin Hale" in company.names()
    assert company.window.close(), "nothing is waiting, so there is nothing to ask"


def test_leaving_or_closing_with_unsaved_typing_asks_first(company):
    read_only(company)
    company.type("Renamed", into="Roster name")
    company.click("+ New roster")
    assert "What you typed is not saved" in company.reads()
    company.click("Cancel")
    company.menu("Quit")
    assert company.window.isVisible()
    company.find("Go on without saving").click()
    assert not company.window.isVisible()
    assert stored(company).roster.name == "The Lantern Company"


def test_a_journal_note_that_is_not_stored_holds_the_window_open(company, tmp_path):
    company.click("Play")
    read_only(company)
    company.type("The bridge fell.\r", into="Journal note")
    company.menu("Quit")
    company.click("Export…")
    company.choose_file(tmp_path / "rescued")
    assert [each.text for each in roster_file.load(tmp_path / "rescued.retinue").journal] == [
        "The bridge fell."
    ]
    read_only(company, False)
    assert company.window.close()
    assert [each.text for each in stored(company).journal] == ["The bridge fell."]


def test_a_text_past_its_limit_is_not_called_saved(company):
    company.click("Name and notes")
    company.find("Notes").setPlainText("word " * 20_001)
    company.wait_for(lambda: status(company) == "Not saved")
    assert "may have 100,000" in company.reads()


def test_changes_from_elsewhere_appear_unasked_and_typing_goes_on_top(company):
    company.type("Renamed", into="Roster name")
    with closing(Library(company.path)) as elsewhere:
        Session(elsewhere, company.controller.roster.id).apply(
            edits.remove(company.controller.roster.followers[2].id)
        )
    main(["import", str(GAMES["wild"].example)])
    company.wait_for(lambda: len(titles(company)) == 2 and status(company) == "Saved")
    assert "Tock" not in company.names()
    assert (stored(company).roster.name, len(stored(company).roster.followers)) == ("Renamed", 2)


@pytest.fixture
def eager_backups(monkeypatch):
    for name in ("auto_backup.FIRST_BACKUP_MS", "auto_backup.BACKUP_INTERVAL_MS", "library_monitor.POLL_MS"):
        monkeypatch.setattr(f"ui.shell.safety.{name}", 20)


def test_a_window_that_stays_open_makes_each_days_backup(eager_backups, company):
    backups = company.library.backups
    company.wait_for(backups.all)
    company.type("Renamed\r", into="Roster name")
    company.window.monitor.backup.finish()  # Windows will not rename a backup that the thread is reading
    age(backups.all()[0], days=1)
    company.wait_for(lambda: len(backups.all()) == 2)
    assert sql(backups.all()[0].path, "SELECT title FROM roster") == [("Renamed",)]


def test_a_failed_backup_is_told_and_work_goes_on(eager_backups, user):
    user.library.backups.folder.write_text("in the way")
    user.click("Open an example: d20")
    user.wait_for(lambda: "No backup could be made" in user.reads())
    user.type("Renamed\r", into="Roster name")
    assert (status(user), stored(user).roster.name) == ("Saved", "Renamed")


def test_one_roster_is_restored_and_undo_takes_that_back(company):
    company.menu("Backups…")
    company.click("Back up now", "Close")
    company.pick("More for this follower", "Remove")
    company.menu("Backups…")
    assert company.find("Rosters in this backup").item(0).text().startswith("The Lantern Company\nd20")
    company.click("Restore this roster")
    assert "Corvin Hale" in company.names()
    company.press("Ctrl+Z")
    assert "Corvin Hale" not in company.names()


def test_the_whole_library_is_restored_and_that_is_taken_back(company):
    age(company.library.backups.keep_up(), days=1)
    company.library.backups.take("by-hand")
    company.click("+ New roster", "New roster: d20")
    company.type("Newcomers", into="Roster name")
    company.menu("Backups…")
    company.find("Backups").setFocus()
    company.press("Down")
    company.click("Restore the whole library")
    assert titles(company) == ["The Lantern Company"] and company.window.view is None
    company.click("Take back")
    assert titles(company) == ["The Lantern Company", "Newcomers"]


def test_a_damaged_backup_cannot_be_restored(company):
    DAMAGE["overwritten page"](company.library.backups.keep_up().path)
    company.menu("Backups…")
    assert "is itself damaged" in company.reads()
    assert not company.find("Restore the whole library").isEnabled()


def test_an_unreadable_roster_goes_back_to_its_last_good_step(company):
    company.pick("More for this follower", "Remove")
    company.type("Renamed\r", into="Roster name")
    spoil_step(company.path, company.controller.roster.id, 2)
    company.restart()
    assert "Renamed is damaged" in company.reads() and "Remove Corvin Hale" in company.reads()
    company.click("Cancel", "Open an example: Draw Steel")
    assert company.controller.game.id == "summoner"
    open_by_search(company, "Renamed")
    company.click("Go back to that step")
    assert company.find("Roster name").text() == "The Lantern Company"
    assert [each.name for each in company.controller.roster.followers] == ["Nessa Quill", "Tock"]
    company.click("Redo")
    assert "is damaged" in company.reads() and status(company) == "Saved"


def test_a_roster_with_an_unknown_id_is_named_and_can_be_exported_to_be_mended(company, tmp_path):
    example(company.library, "wild")
    company.type("Renamed\r", into="Roster name")
    change_stored(company.path, company.controller.roster.id, lose_species)
    before = sql(company.path, "SELECT * FROM snapshot")
    company.restart()
    sentence = "Renamed cannot be opened: it uses “moon-elf”"
    assert sentence in company.reads()
    company.click("Export…")
    company.choose_file(file := tmp_path / "odd.retinue")
    company.click("Close")
    open_by_search(company, "My rosters")
    assert sentence in company.reads() and f"Open {titles(company)[1]}" in company.names()
    text = company.save_pdf(tmp_path / "campaign.pdf")
    assert sentence in company.reads() and titles(company)[1] in text
    assert sql(company.path, "SELECT * FROM snapshot") == before

    file.write_text(file.read_text("utf-8").replace("moon-elf", "human"), "utf-8")
    assert main(["import", str(file)]) == main(["show", "Renamed (2)"]) == 0


def test_damage_under_an_open_window_loses_nothing_of_the_open_roster(company, tmp_path):
    example(company.library, "wild")
    company.library.backups.keep_up()
    company.pick("More for this follower", "Remove")
    overwrite_table(company.path, "journal")
    damaged = company.path.read_bytes()
    company.type("Renamed\r", into="Roster name")
    company.wait_for(lambda: "Your library is damaged" in company.reads())
    company.click("Cancel")
    assert status(company) == "Not saved" and company.path.read_bytes() == damaged
    company.menu("Backups…")
    assert "with 2 rosters" in company.reads()
    company.click("Restore this backup")
    assert (status(company), len(titles(company))) == ("Saved", 2)
    assert (stored(company).roster.name, len(stored(company).roster.followers)) == ("Renamed", 2)
    assert [path.read_bytes() for path in tmp_path.glob("library damaged *.db")] == [damaged]


@pytest.fixture
def crashes(company):
    with closing(CrashHandler(company.path)) as catching:
        catching.toast = company.window.toast
        yield catching


def raise_in_slot(user, fault, times=1):
    button = Button("Faulty", fault)
    for _ in range(times):
        button.click()
    user.settle()


def test_the_log_keeps_to_two_files_of_a_quarter_megabyte(crashes):
    for _ in range(8):
        crashes.record("x" * 100_000)
    logs = crashes.log_path.parent.glob("*-errors.log*")
    assert [each.stat().st_size <= 250_000 for each in logs] == [True, True]


def test_an_unexpected_error_gets_one_dialog_and_a_log_and_work_goes_on(company, crashes):
    company.type("Renamed", into="Roster name")
    raise_in_slot(company, lambda: 1 / 0, times=5)
    assert len([each for each in QApplication.topLevelWidgets() if isinstance(each, QDialog)]) == 1
    assert "Something went wrong" in company.reads() and str(crashes.log_path) in company.reads()
    assert crashes.log_path.read_text("utf-8").count("ZeroDivisionError") == 5
    company.click("Close")
    company.pick("More for this follower", "Remove")
    assert (stored(company).roster.name, len(stored(company).roster.followers)) == ("Renamed", 2)


def test_an_error_that_keeps_coming_stops_asking_and_the_log_stays_small(company, crashes, tmp_path):
    def fault():
        raise ValueError("long " * 4_000)

    raise_in_slot(company, fault)
    company.click("Close")
    raise_in_slot(company, fault, times=60)
    assert company.top is company.window and "went wrong again" in company.reads()
    logs = [content for path, content in contents(tmp_path).items() if "errors.log" in path.name]
    assert LARGEST_LOG / 2 < sum(map(len, logs)) <= 2 * LARGEST_LOG


def test_a_fault_in_the_last_rosters_page_does_not_stop_the_next_launch(company, monkeypatch):
    caught = []
    monkeypatch.setattr(sys, "excepthook", lambda kind, error, trace: caught.append(kind))
    monkeypatch.setattr("ui.shell.roster_view.build_page", lambda *_: 1 / 0)
    company.restart()
    assert caught == [ZeroDivisionError] and "Open an example: d20" in company.reads()
