"""Going back to a backup: one roster, the whole library, or a library in place of a lost one."""

import gc
import os
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from datetime import datetime
from pathlib import Path

from app.core.bundle import RosterBundle
from app.core.errors import Newer, RetinueError
from app.core.record import new_id
from app.storage import models
from app.storage.backups import Backup, Backups, copy_pages
from app.storage.campaigns import OWN_CAMPAIGN
from app.storage.database import Damaged, Database, StorageError, cause, connect
from app.storage.library import Library
from app.storage.lineage import advance, lineage_of
from app.storage.versions import Descent


def dated(backup: Backup) -> str:
    return f"{backup.when.day} {backup.when:%B %Y, %H:%M}"


@contextmanager
def opened(backup: Backup) -> Iterator[Library]:
    """A backup to read from. One from before a migration is upgraded in a copy, so that it stays as made."""
    with ExitStack() as stack:
        try:
            library = stack.enter_context(closing(Library(backup.path, read_only=True)))
            if library.database.schema < models.SCHEMA:
                scratch = stack.enter_context(tempfile.TemporaryDirectory(prefix="retinue-"))
                copy = shutil.copyfile(backup.path, Path(scratch, "backup.db"))
                library = stack.enter_context(closing(Library(copy)))
        except OSError as error:
            raise StorageError(f"The backup of {dated(backup)} cannot be opened: {cause(error)}.") from error
        except Damaged as error:
            raise StorageError(f"The backup of {dated(backup)} is itself damaged.") from error
        yield library


def newest_good(library_path: Path) -> tuple[Backup, int] | None:
    """The newest backup with no damaged roster, and the number of its rosters.

    Another copy's comes last, where enough of the library is left to tell.
    """
    backups = Backups(library_path)
    others = backups.of_other_copies()
    for backup in sorted(backups.all(), key=others.__contains__):
        with suppress(RetinueError), opened(backup) as old:
            listings = old.listings()
            for each in listings:
                with suppress(Newer):
                    old.history(each.id).state()
            return backup, len(listings)
    return None


def restore_roster(library: Library, backup: Backup, roster_id: str) -> bool:
    """Restores one roster as a step of undo. Gives False if the roster was gone, and so was added anew."""
    with opened(backup) as old:
        bundle = old.bundle(roster_id)
        versions = old.versions(roster_id).leading_to(bundle.roster)
        campaign = old.campaigns.of(roster_id)
    sentence = f"The roster goes back to the backup of {dated(backup)}."
    with library.database.transaction(writing=True):
        undoable = _put_back(library, bundle, campaign, "Restore from backup", sentence)
        # A file that was merged after the backup can then be merged again.
        store = library.versions(roster_id)
        store.keep(versions[:-1])
        store.set_descent(Descent(library.history(roster_id).cursor().step, versions[-1].parents))
    return undoable


def _put_back(library: Library, bundle: RosterBundle, campaign: str, step: str, sentence: str) -> bool:
    history = library.history(bundle.roster.id)
    with library.database.transaction(writing=True):
        if not history.exists():
            library.add(bundle, campaign)
            return False
        for key, picture in bundle.portraits.items():
            library.keep_portrait(key, picture)
        history.record(history.cursor().step + 1, bundle.roster, step, sentence)
        # Notes belong to no step, so any that the library lacks are simply added.
        notes = {each.text for each in history.journal()}
        for entry in bundle.journal:
            if entry.kind == "note" and entry.text not in notes:
                history.write(entry)
        library.set_binned(bundle.roster.id, False)
    return True


def restore_library(library: Library, backup: Backup) -> Backup:
    """Replaces the library with a backup. Gives the backup made just before, which can undo that."""
    database = library.database
    database.check()
    with opened(backup) as old, closing(sqlite3.connect("")) as scratch:
        before = library.backups.take("before-restore", thin=False)  # or `backup` might go
        with database.reporting("written"):
            copy_pages(old.database.connection, scratch)
            if backup in library.backups.own():  # another library's backup stays that library
                _continue_from(database.connection, scratch)
            database.check()
            copy_pages(scratch, database.connection)
        database.adopt()
    library.backups.thin(before)
    return before


def _continue_from(present: sqlite3.Connection, restored: sqlite3.Connection) -> None:
    """Records the restore as one more change to the library, so its later backups stay its own."""
    # Past every revision so far, or a roster that is open elsewhere could pass for unchanged.
    (highest,) = present.execute("SELECT IFNULL(MAX(revision), 0) FROM roster").fetchone()
    with restored:
        restored.execute("UPDATE roster SET revision = revision + ?", (highest + 1,))
        advance(restored, lineage_of(present), new_id())


def replace_damaged(path: Path, backup: Backup | None) -> Path | None:
    """Put a backup, or an empty library, in place of one that is damaged or missing.

    Gives the name that any file that was there is kept under.
    """
    kept = path.with_name(f"{path.stem} damaged {datetime.now():%Y-%m-%d %H.%M.%S}{path.suffix}")
    while kept.exists():
        kept = kept.with_stem(f"{kept.stem}+")
    partial = path.with_name(f"{path.name}.partial")
    try:
        partial.unlink(missing_ok=True)
        if backup:  # first, so that a full disk leaves all as it was
            with connect(backup.path) as source, connect(partial, "rwc") as copy:
                copy_pages(source, copy)
        else:
            Database(partial).close()
        with suppress(FileNotFoundError):
            path.rename(kept)
        with suppress(FileNotFoundError):  # left behind, SQLite would play it into the new file
            Path(f"{path}-journal").rename(f"{kept}-journal")
        partial.rename(path)
    except (OSError, sqlite3.Error) as error:
        why = cause(error) or "the backup is damaged too"
        raise StorageError(f"The library {path} could not be replaced: {why}.") from error
    finally:
        with suppress(OSError):
            partial.unlink()
    return kept if os.path.lexists(kept) else None


def recover(library: Library, backup: Backup | None, open_roster: RosterBundle | None) -> Path | None:
    """Replaces a damaged library that is open, and carries the open roster over into the new one."""
    path = library.database.path
    library.close()
    gc.unfreeze()
    gc.collect()  # a query that failed halfway may still hold the file, which Windows would not rename
    kept = replace_damaged(path, backup)
    library.open(path)
    if open_roster:
        sentence = "The roster is carried over from a damaged library."
        _put_back(library, open_roster, OWN_CAMPAIGN, "Carry over", sentence)
    return kept
