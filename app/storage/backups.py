"""Checked copies of the library, in a folder beside it.

They are made through connections of their own and without the models, so that any thread can make one.
"""

import sqlite3
import time
from collections.abc import Callable, Hashable, Iterable
from contextlib import closing, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal, cast, get_args

from msgspec import Struct

from app.core.errors import Newer
from app.core.roster import new_id
from app.storage.database import EDITION, Damaged, StorageError, address, cause, read_through
from app.storage.snapshot import Unreadable, unpack

Reason = Literal["daily", "by-hand", "before-upgrade", "before-restore"]

STAMP = "%Y-%m-%dT%H.%M.%S.%fZ"
DAYS, WEEKS, MONTHS, OTHERS = 7, 4, 6, 3
PAGES_AT_ONCE = 256  # between these the library is free, so an edit never waits long
ABANDONED_AFTER_SECONDS = 3_600

_PRESENT_STATES = """
    SELECT title, game, format, state FROM roster
    LEFT JOIN snapshot ON snapshot.roster_id = roster.id AND snapshot.step = roster.step WHERE NOT binned
"""


class Backup(Struct, frozen=True, order=True):
    when: datetime  # in local time
    reason: Reason
    path: Path


def connect(path: Path, mode: str = "ro") -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(address(path, mode), uri=True))


def copy_pages(source: sqlite3.Connection, target: sqlite3.Connection) -> None:
    """Make `target` the same as `source`, in one transaction on it."""

    def give_up_if_held(status: int, remaining: int, total: int) -> None:
        # Left to itself, Python would try again without end.
        if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
            raise sqlite3.OperationalError("another program is holding the library")

    source.backup(target, pages=PAGES_AT_ONCE, progress=give_up_if_held)


def _edition(path: Path) -> str:
    with connect(path) as connection:
        row = connection.execute("SELECT value FROM setting WHERE key = ?", (EDITION,)).fetchone()
    return row[0] if row else ""


def worth_keeping(backups: Iterable[Backup]) -> set[Backup]:
    """The last of each recent day, then week, then month. Time without a backup does not count."""
    newest_first = sorted(backups, reverse=True)
    kept: set[Backup] = set()
    for reason in set(get_args(Reason)) - {"daily"}:
        kept.update([each for each in newest_first if each.reason == reason][:OTHERS])
    left = [each for each in newest_first if each.reason == "daily"]
    spans: list[tuple[int, Callable[[datetime], Hashable]]] = [
        (DAYS, datetime.date),
        (WEEKS, lambda when: when.isocalendar()[:2]),
        (MONTHS, lambda when: (when.year, when.month)),
    ]
    for count, span in spans:
        for _ in range(count):
            if left:
                kept.add(last := left[0])
                left = [each for each in left if span(each.when) != span(last.when)]
    return kept


class Backups:
    def __init__(self, library_path: Path) -> None:
        self._library = library_path
        self.folder = library_path.parent / f"{library_path.name}-backups"

    def all(self) -> list[Backup]:
        """Newest first. Files that someone else put in the folder are not ours to list or thin."""
        found = []
        with suppress(OSError):
            for path in self.folder.glob("*.db"):
                stamp, _, reason = path.stem.partition(" ")
                with suppress(ValueError):
                    when = datetime.fromisoformat(stamp.replace(".", ":", 2)).astimezone()
                    if reason in get_args(Reason) and stamp == f"{when.astimezone(UTC):{STAMP}}":
                        found.append(Backup(when, cast(Reason, reason), path))
        return sorted(found, reverse=True)

    def keep_up(self, again_today: bool = False) -> Backup | None:
        """Make the day's backup, if anything has changed since the last."""
        made, today = self.all(), datetime.now().date()
        if not again_today and any(each.when.date() == today and each.reason == "daily" for each in made):
            return None
        with suppress(sqlite3.Error):  # taking one finds out what is wrong, and with which file
            edition = _edition(self._library)
            if not edition or (made and edition == _edition(made[0].path)):
                return None
        return self.take("daily")

    def take(self, reason: Reason, thin: bool = True) -> Backup:
        now = datetime.now(UTC)
        backup = Backup(now.astimezone(), reason, self.folder / f"{now:{STAMP}} {reason}.db")
        partial = self.folder / f"{new_id()}.partial"
        try:
            self.folder.mkdir(exist_ok=True)
            with connect(self._library) as source, connect(partial, "rwc") as copy:
                copy_pages(source, copy)
                # The other kinds are the way back from a step, which one bad roster must not bar.
                self._check(copy, rosters=reason in ("daily", "by-hand"))
            partial.replace(backup.path)
        except (OSError, sqlite3.Error) as error:
            if why := cause(error):
                raise StorageError(f"No backup could be made in {self.folder}: {why}.") from error
            raise Damaged(self._library) from error
        finally:
            with suppress(OSError):
                partial.unlink()
        if thin:
            self.thin(backup)
        return backup

    def _check(self, copy: sqlite3.Connection, rosters: bool) -> None:
        if copy.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
            raise Damaged(self._library)
        tables = copy.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        read_through(copy, (name for (name,) in tables))
        for title, *stored in copy.execute(_PRESENT_STATES) if rosters else ():
            try:
                with suppress(Newer):
                    unpack(title, *stored)
            except Unreadable as error:
                raise Unreadable(
                    f"No backup is made while {title} is damaged: open it in the window to mend it."
                ) from error

    def thin(self, spared: Backup) -> None:
        """`spared` stays even where a wrong clock has dated others after it."""
        made = self.all()
        with suppress(OSError):
            for each in set(made) - worth_keeping(made) - {spared}:
                each.path.unlink()
            for path in self.folder.glob("*.partial*"):
                if time.time() - path.stat().st_mtime > ABANDONED_AFTER_SECONDS:
                    path.unlink()
