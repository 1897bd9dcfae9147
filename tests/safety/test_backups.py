import os
import sys
from contextlib import closing
from datetime import datetime, timedelta
from pathlib import Path

import pytest

from app.core import edits
from app.games import GAMES
from app.session import Session
from app.storage import restoring
from app.storage.backups import Backup, worth_keeping
from app.storage.database import Damaged, stamp_if_sound
from app.storage.library import Library
from app.storage.snapshot import Unreadable
from tests.safety.faults import (
    DAMAGE,
    age,
    contents,
    example,
    give_portrait,
    overwrite_table,
    python,
    spoil_step,
    sql,
)
from ui.cli import main

EXAMPLE = str(GAMES["d20"].example)


def titles(backup):
    with restoring.opened(backup) as old:
        return [each.title for each in old.listings()]


def newest_first(backups):
    return sorted(backups, key=lambda each: each.when, reverse=True)


def test_one_backup_a_day_and_only_after_a_change(library):
    backups = library.backups
    assert backups.keep_up() is None, "an empty library needs none"
    session = example(library)
    first = backups.keep_up()
    session.apply(edits.rename_roster("Later"))
    assert backups.keep_up() is None
    age(first, days=2)
    age(backups.keep_up(), days=1)
    library.remember(theme="dark")
    assert backups.keep_up() is None
    assert [titles(each) for each in backups.all()] == [["Later"], ["The Lantern Company"]]


def test_the_command_line_alone_makes_them_and_reading_makes_none(library):
    main(["import", EXAMPLE])
    main(["import", EXAMPLE])
    (first,) = library.backups.all()
    age(first, days=1)
    main(["list"])
    assert len(library.backups.all()) == 1
    main(["import", EXAMPLE])
    assert [len(titles(each)) for each in library.backups.all()] == [3, 1]


def test_a_failed_backup_is_told_and_the_work_is_done(library):
    library.backups.folder.write_text("in the way")
    with python(
        "import ui.cli; exit(ui.cli.main())", "--library", library.database.path, "import", EXAMPLE
    ) as run:
        (sentence,) = run.communicate()[1].splitlines()
    assert run.returncode == 0 and sentence.startswith("No backup could be made in")
    assert len(library.listings()) == 1


def test_a_year_of_them_thins_to_days_weeks_and_months():
    kept = set()
    for day in range(365):
        for hour in (9, 21):
            when = datetime(2026, 1, 1, hour) + timedelta(days=day)
            kept = worth_keeping([Backup(when, "daily", Path()), *newest_first(kept)])
    days = [f"12-{day}" for day in range(31, 24, -1)]
    # 24 December is a Thursday, and was thinned with its week; 20 December is a Sunday.
    assert [f"{each.when:%m-%d}" for each in newest_first(kept)][:11] == [
        *days,
        *("12-24", "12-20", "12-13", "12-06"),
    ]
    assert sorted(each.when.month for each in kept)[:6] == [6, 7, 8, 9, 10, 11]
    assert len(kept) == 17 and {each.when.hour for each in kept} == {21}


def test_thinning_clears_what_a_kill_left_and_spares_other_files(library):
    session = example(library)
    library.backups.keep_up()
    folder = library.backups.folder
    for name in ("mine.db", "0123.partial"):
        (folder / name).write_text("x")
        os.utime(folder / name, (0, 0))
    by_hand = library.backups.take("by-hand")
    session.apply(edits.rename_roster("Later"))
    last = library.backups.keep_up(again_today=True)
    assert set(folder.iterdir()) == {last.path, by_hand.path, folder / "mine.db"}


@pytest.mark.parametrize("fault", ["page", "text", "roster"])
def test_none_is_made_from_a_damaged_library(library, fault):
    session, path = example(library), library.database.path
    age(library.backups.keep_up(), days=1)
    before = contents(library.backups.folder)
    session.apply(edits.rename_roster("Later"))
    match fault:
        case "page":
            overwrite_table(path, "journal")
        case "text":
            sql(path, "UPDATE journal SET text = CAST(x'ff' AS TEXT)")
        case "roster":
            spoil_step(path, session.roster.id, 1)
    with pytest.raises(Unreadable if fault == "roster" else Damaged):
        library.backups.keep_up()
    assert contents(library.backups.folder) == before


def test_a_roster_that_is_gone_comes_back_with_its_portrait_and_journal(library):
    session = example(library)
    prepared = give_portrait(session)
    session.note("Met at the docks.")
    backup, journal = library.backups.keep_up(), session.history.journal()
    for table in ("snapshot", "journal", "roster", "portrait"):
        sql(library.database.path, f"DELETE FROM {table}")
    restoring.restore_roster(library, backup, session.roster.id)
    bundle = library.bundle(session.roster.id)
    assert (bundle.roster, list(bundle.portraits.values())) == (session.roster, [prepared])
    assert list(reversed(bundle.journal)) == journal


def test_one_damaged_roster_does_not_bar_a_whole_restore(library):
    session = example(library)
    backup = library.backups.keep_up()
    spoil_step(library.database.path, session.roster.id, 0)
    restoring.restore_library(library, backup)
    assert Session(library, session.roster.id).roster == session.roster
    assert restoring.newest_good(library.database.path) == (backup, 1), "not the one from just before"


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_library_is_left_alone_until_it_is_replaced(library, damage, refusal, tmp_path):
    session, path = example(library), library.database.path
    age(library.backups.keep_up(), days=1)
    session.apply(edits.rename_roster("Later"))
    DAMAGE["cut in half"](library.backups.keep_up().path)
    library.database.close()
    library.database.written = False
    damage(path)
    before = contents(tmp_path)
    for command in (["list"], ["import", EXAMPLE], ["show", "Later"]):
        assert refusal(*command).startswith(f"The library {path} is damaged")
    assert contents(tmp_path) == before
    with pytest.raises(Damaged) as refused:  # kept, as the window keeps it while it offers a backup
        Library(path)
    if sys.platform == "linux":  # which would rename an open file, unlike Windows
        assert refused.value.path not in {each.resolve() for each in Path("/proc/self/fd").iterdir()}

    kept = restoring.replace_damaged(path, restoring.newest_good(path)[0])
    assert kept.read_bytes() == before[path]
    with closing(Library(path)) as mended:
        assert Session(mended, session.roster.id).roster.title == "The Lantern Company"


def test_one_damaged_roster_does_not_stop_the_others(library, refusal, capsys):
    damaged, sound = example(library), example(library, "wild")
    spoil_step(library.database.path, damaged.roster.id, 0)
    assert "The Lantern Company is damaged" in refusal("show", damaged.roster.id)
    assert main(["show", sound.roster.id]) == 0
    assert sound.roster.followers[0].name in capsys.readouterr().out


def test_a_roster_from_a_newer_retinue_is_not_taken_for_damage(library, refusal):
    session = example(library)
    sql(library.database.path, "UPDATE snapshot SET format = 99")
    assert "comes from a newer Retinue" in refusal("show", session.roster.id)
    assert library.backups.keep_up()


@pytest.mark.parametrize("damage", DAMAGE)
@pytest.mark.parametrize("checked_first", [True, False])
def test_a_check_made_ahead_hides_no_damage(library, damage, checked_first):
    example(library).apply(edits.rename_roster("Later"))
    library.close()
    path = library.database.path
    sound = stamp_if_sound(path)
    assert sound
    DAMAGE[damage](path)
    with pytest.raises(Damaged):
        Library(path, sound=sound if checked_first else stamp_if_sound(path))
