"""Opening the library file, and transactions on it."""

import re
import sqlite3
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import cast

import peewee

from app.core.errors import RetinueError
from app.core.roster import new_id
from app.storage import models
from app.storage.models import MODELS, Setting

APPLICATION_ID = int.from_bytes(b"Rtnu")
EDITION = "edition"  # the setting that every change renews, by which a backup is known to be current
PATIENCE_MS = 5_000
SQL_ERRORS = (peewee.DatabaseError, sqlite3.DatabaseError)

# By the beginning of SQLite's name for the error; the first that fits.
_CAUSES = {
    "SQLITE_FULL": "the disk is full",
    "SQLITE_READONLY_DBMOVED": "it was moved or deleted while it was open",
    "SQLITE_READONLY": "it or its folder is read-only",
    "SQLITE_CANTOPEN": "it or its folder is missing, read-only or closed to you",
    "SQLITE_IOERR": "the disk is full, failing or unplugged",
    "SQLITE_BUSY": "another program is holding it",
}


class StorageError(RetinueError):
    """The library could not be read or written."""


class Damaged(StorageError):
    """The file itself is unsound."""

    def __init__(self, path: Path, how: str = "parts of it are missing or overwritten") -> None:
        super().__init__(
            f"The library {path} is damaged ({how}) and was left as it is: "
            "restore a backup from the window’s File menu."
        )
        self.path, self.how = path, how


def cause(error: BaseException) -> str:
    """Why a file could not be used, as a clause. It is empty if the reason is damage."""
    if isinstance(error, OSError):
        return str(error.strerror).lower()
    # SQLite rolls back by itself on a full disk, and the failure of peewee's own rollback hides why.
    while isinstance(error.__context__, SQL_ERRORS):
        error = error.__context__
    name = getattr(error, "sqlite_errorname", "")
    garbled = any(words in str(error) for words in ("decode to UTF-8", "unsupported file format"))
    if garbled or name.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
        return ""
    return next((words for start, words in _CAUSES.items() if name.startswith(start)), str(error))


def read_through(connection: sqlite3.Connection, tables: Iterable[str]) -> None:
    """Fails where text is overwritten, which SQLite's own checks pass."""
    for table in tables:
        with closing(connection.cursor()) as rows:
            deque(rows.execute(f'SELECT * FROM "{table}"'), maxlen=0)


def address(path: Path, mode: str) -> str:
    # SQLite takes a Windows share only as part of the path, not as a host.
    uri = re.sub("^file://(?!/)", "file:////", path.absolute().as_uri())
    return f"{uri}?mode={mode}"


class Database:
    """With `expected`, the file has held rosters before, so that an empty one is no fresh start."""

    def __init__(self, path: Path, read_only: bool = False, expected: bool = False) -> None:
        self.path = path
        self.damage: Damaged | None = None  # once it is found, nothing more is written
        self.written = False
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            expected = expected and path.exists()
        except OSError as error:
            raise StorageError(f"The library {path} cannot be made: {cause(error)}.") from error
        # Not WAL: users copy their library, and a copy of an open WAL file lacks the latest edits.
        self.sqlite = peewee.SqliteDatabase(
            address(path, "ro" if read_only else "rwc"),
            pragmas={"foreign_keys": 1, "synchronous": "full", "busy_timeout": PATIENCE_MS},
            uri=True,
        )
        try:
            if self._is_new(expected):
                self._create()
            self._seen = self._data_version()
        except UnicodeDecodeError as error:  # SQLite quotes a garbled schema in its message
            self.close()
            raise Damaged(path) from error
        except StorageError:
            self.close()
            raise

    @property
    def connection(self) -> sqlite3.Connection:
        return cast(sqlite3.Connection, self.sqlite.connection())  # type: ignore[no-untyped-call]

    @property
    def schema(self) -> int:
        with self.transaction():
            return int(self.sqlite.pragma("user_version"))

    def _is_new(self, expected: bool) -> bool:
        """Refuses a file that is another program's, newer or damaged."""
        with self.transaction():
            tables, size = self.sqlite.get_tables(), self.path.stat().st_size
            # SQLite notices missing pages, but fills in a part of one with zeros.
            if size % self.sqlite.pragma("page_size"):
                raise Damaged(self.path, "its end is missing")
            if not tables and expected:
                raise Damaged(self.path, "it is empty")
            if tables and self.sqlite.pragma("application_id") != APPLICATION_ID:
                if expected:
                    raise Damaged(self.path)
                raise StorageError(f"{self.path} is another program's database, not a Retinue library.")
            if self.schema > models.SCHEMA:
                raise StorageError(
                    f"The library {self.path} comes from a newer Retinue, so update to open it."
                )
            if self.sqlite.pragma("quick_check(1)") != "ok":
                raise Damaged(self.path)
            if self.schema == models.SCHEMA:
                self._check_names()
        return not tables

    def _check_names(self) -> None:
        for model in MODELS:
            held = {column.name for column in self.sqlite.get_columns(model._meta.table_name)}
            if not held.issuperset(model._meta.columns):
                raise Damaged(self.path, "its tables lack columns")
        read_through(self.connection, ("sqlite_master", "campaign", "roster"))

    def _create(self) -> None:
        with self.transaction(writing=True):
            self.sqlite.create_tables(MODELS)
            self.sqlite.pragma("application_id", APPLICATION_ID)
            self.sqlite.pragma("user_version", models.SCHEMA)

    @contextmanager
    def reporting(self, verb: str) -> Iterator[None]:
        try:
            yield
        except SQL_ERRORS as error:
            if why := cause(error):
                raise StorageError(f"The library {self.path} cannot be {verb}: {why}.") from error
            self.damage = Damaged(self.path)  # not the one raised, whose traceback holds the file open
            raise Damaged(self.path) from error

    @contextmanager
    def transaction(self, writing: bool = False, worth_a_backup: bool = True) -> Iterator[None]:
        if writing and self.damage:
            raise Damaged(self.path, self.damage.how)
        if self.sqlite.in_transaction():
            yield
            return
        with self.reporting("written" if writing else "read"):
            with (
                self.sqlite.bind_ctx(MODELS, bind_refs=False, bind_backrefs=False),
                self.sqlite.atomic("IMMEDIATE" if writing else "DEFERRED"),
            ):
                before = self.connection.total_changes
                yield
                changed = worth_a_backup and self.connection.total_changes != before
                if changed:
                    Setting.insert(key=EDITION, value=new_id()).on_conflict_replace().execute()
            self.written |= changed

    def _data_version(self) -> int:
        with self.reporting("read"):
            return int(self.sqlite.pragma("data_version"))

    def changed_elsewhere(self) -> bool:
        """Whether another process has written since the last call. It never waits for one."""
        self.sqlite.pragma("busy_timeout", 0)
        try:
            before, self._seen = self._seen, self._data_version()
        except StorageError:
            return False
        finally:
            self.sqlite.pragma("busy_timeout", PATIENCE_MS)
        return before != self._seen

    def close(self) -> None:
        self.sqlite.close()
