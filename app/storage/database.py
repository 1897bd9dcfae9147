"""Opening the library file, and transactions on it."""

import os
import re
import sqlite3
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any, cast
from weakref import WeakSet

import peewee

from app.core.errors import RetinueError
from app.core.record import new_id
from app.storage import models
from app.storage.lineage import Edition, Lineage, advance, edition_of, lineage_of
from app.storage.models import MODELS, RosterRow

APPLICATION_ID = int.from_bytes(b"Rtnu")
PATIENCE_MS = 5_000
# On macOS, only `fullfsync` gets a commit past the drive's own cache. Other systems ignore it.
DURABLE = {"synchronous": "full", "fullfsync": 1}
SQL_ERRORS = (peewee.DatabaseError, sqlite3.DatabaseError)

Stamp = tuple[int, int, int]  # tells one state of a file from another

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
        self.path = path
        self.how = how


class MissingLibrary(StorageError):
    """There is no file, though its backups show that there was one."""

    def __init__(self, path: Path) -> None:
        super().__init__(
            f"The library {path} is missing, but it has backups: put the file back, "
            "or open the window to restore a backup or to start an empty library."
        )
        self.path = path


class Replaced(StorageError):
    """The file has gone, or lacks changes that it had a moment ago. Nothing is read from it or written."""

    def __init__(self, path: Path, gone: bool = False) -> None:
        fate = "moved or deleted" if gone else "replaced by another copy"
        super().__init__(f"The library {path} was {fate} while it was open.")
        self.gone = gone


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


def _is_access_error(error: BaseException) -> bool:
    """Whether the file could not be got at, which says nothing of what it holds."""
    return getattr(error, "sqlite_errorname", "").startswith(tuple(_CAUSES))


def read_through(connection: sqlite3.Connection, tables: Iterable[str]) -> None:
    """Reads every row. That fails on overwritten text, which SQLite's own checks do not notice."""
    for table in tables:
        with closing(connection.cursor()) as rows:
            deque(rows.execute(f'SELECT * FROM "{table}"'), maxlen=0)


def address(path: Path, mode: str) -> str:
    # SQLite takes a Windows share only as part of the path, not as a host.
    uri = re.sub("^file://(?!/)", "file:////", path.absolute().as_uri())
    return f"{uri}?mode={mode}"


def connect(path: Path, mode: str = "ro") -> closing[sqlite3.Connection]:
    """A connection without the models, which any thread may make."""
    connection = sqlite3.connect(address(path, mode), uri=True)
    if mode != "ro":
        for name, value in DURABLE.items():
            connection.execute(f"PRAGMA {name} = {value}")
    return closing(connection)


def _schema_of(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchall()[0][0])


def _read_rosters_text(connection: sqlite3.Connection) -> None:
    """As one text for each column, since fetching row by row would slow the launch of a large library."""
    texts = (each for each in RosterRow._meta.sorted_fields if isinstance(each, peewee.TextField))
    columns = ", ".join(f'group_concat("{each.column_name}")' for each in texts)
    with closing(connection.cursor()) as rows:
        rows.execute(f"SELECT {columns} FROM roster").fetchall()


def _stamp(path: Path) -> Stamp:
    file = path.stat()
    return file.st_ino, file.st_size, file.st_mtime_ns


def stamp_if_sound(path: Path) -> Stamp | None:
    """The slow checks of `Database`, for another thread to make ahead. That reports any fault."""
    with suppress(OSError, UnicodeDecodeError, *SQL_ERRORS), connect(path) as connection:
        stamp = _stamp(path)
        if connection.execute("PRAGMA quick_check(1)").fetchall() == [("ok",)]:
            _read_rosters_text(connection)
            return stamp
    return None


class _Sqlite(peewee.SqliteDatabase):
    """Closes its cursors too. A failed read leaves one open, and Windows will not rename an open file."""

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._cursors: WeakSet[sqlite3.Cursor] = WeakSet()

    def cursor(self, named_cursor: Any = None) -> Any:
        cursor = super().cursor(named_cursor)  # type: ignore[no-untyped-call]
        self._cursors.add(cursor)
        return cursor

    def close(self) -> bool:
        while self._cursors:
            self._cursors.pop().close()
        return super().close()


class Database:
    """An open library file. With `expected` it has held rosters before, so an empty file is damage.

    `sound` is from `stamp_if_sound`, whose checks are not repeated if the file is unchanged since.
    """

    def __init__(
        self, path: Path, read_only: bool = False, expected: bool = False, sound: Stamp | None = None
    ) -> None:
        self.path = path
        self.damage: Damaged | None = None  # once it is found, nothing more is written
        self.replaced: Replaced | None = None  # as of the last check: the right file may come back
        self.written = False
        self._writer = new_id()
        self._file: os.stat_result | None = None  # the one that the connection holds, once it is known
        self._edition = Edition()
        self._schema = 0
        self._news = False
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise StorageError(f"The library {path} cannot be made: {cause(error)}.") from error
        # Not WAL: users copy their library, and a copy of an open WAL file lacks the latest edits.
        self.sqlite = _Sqlite(
            address(path, "ro" if read_only else "rwc"),
            pragmas={"foreign_keys": 1, "busy_timeout": PATIENCE_MS, **DURABLE},
            uri=True,
        )
        try:
            if self._is_new(expected, sound):
                self._create()
            self.adopt()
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

    # The models are bound to no database, since several libraries can be open at once. Each query is.

    def select(self, model: type[peewee.Model], *columns: Any) -> Any:
        return model.select(*columns).bind(self.sqlite)

    def insert(self, model: type[peewee.Model], **values: object) -> Any:
        return model.insert(**values).bind(self.sqlite)

    def update(self, model: type[peewee.Model], **values: object) -> Any:
        return model.update(**values).bind(self.sqlite)

    def delete(self, model: type[peewee.Model]) -> Any:
        return model.delete().bind(self.sqlite)

    @property
    def schema(self) -> int:
        with self.transaction():
            return int(self.sqlite.pragma("user_version"))

    def _is_new(self, expected: bool, sound: Stamp | None) -> bool:
        """Refuses a file that is another program's, newer or damaged."""
        with self.transaction():
            tables = self.sqlite.get_tables()
            size = self.path.stat().st_size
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
            is_checked = sound == _stamp(self.path)
            if not is_checked and self.sqlite.pragma("quick_check(1)") != "ok":
                raise Damaged(self.path)
            if self.schema == models.SCHEMA:
                self._check_names()
                if not is_checked:
                    _read_rosters_text(self.connection)
        return not tables

    def _check_names(self) -> None:
        for model in MODELS:
            held = {column.name for column in self.sqlite.get_columns(model._meta.table_name)}
            if not held.issuperset(model._meta.columns):
                raise Damaged(self.path, "its tables lack columns")
        read_through(self.connection, ("sqlite_master", "campaign"))

    def _create(self) -> None:
        with self.transaction(writing=True):
            for model in MODELS:
                peewee.SchemaManager(model, self.sqlite).create_all()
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
        self.check()
        with self.reporting("written" if writing else "read"):
            with self.sqlite.atomic("IMMEDIATE" if writing else "DEFERRED"):
                if not writing:
                    yield
                    return
                self.check()  # again, since it may have waited for another writer
                before = self.connection.total_changes
                yield
                edition = self._edition
                changed = worth_a_backup and self.connection.total_changes != before
                if changed:
                    edition = advance(self.connection, Lineage(edition, {}), self._writer)
                schema = _schema_of(self.connection)
            self._edition = edition
            self._schema = schema
            self.written |= changed
        if self.moved:  # meanwhile, so that the change went into a file that is not the library
            self.check()

    def adopt(self) -> None:
        """Take the file as it stands for this library, whatever it was before."""
        with self.reporting("read"):
            self._edition = edition_of(self.connection)
            self._schema = _schema_of(self.connection)
        with suppress(OSError):
            self._file = self.path.stat()
        self._writer = new_id()

    @property
    def moved(self) -> bool:
        """Whether the connection holds a file that is no longer at the path. It can still be read."""
        try:
            return self._file is not None and not os.path.samestat(self._file, self.path.stat())
        except OSError:
            return True

    def check(self) -> None:
        """Refuses a file that lacks anything that was last read or written. One that only adds is taken."""
        if self._file is None:
            return
        try:
            if self.moved:
                self._reconnect()
            # SQLite trusts its cache while the file's count of changes is the same, as a copy's may be.
            self.connection.execute("PRAGMA shrink_memory")
            edition = self._continuation(self.connection)
        except (*SQL_ERRORS, OSError, UnicodeDecodeError, Replaced) as error:
            if isinstance(error, SQL_ERRORS) and _is_access_error(error):
                raise StorageError(f"The library {self.path} cannot be read: {cause(error)}.") from error
            # Even a file that makes no sense is not yet damage: a copy may be half way there.
            self.replaced = Replaced(self.path, gone=isinstance(error, OSError))
            raise Replaced(self.path, self.replaced.gone) from error
        self._news |= edition != self._edition or self.replaced is not None
        self._edition = edition
        self.replaced = None

    def _continuation(self, connection: sqlite3.Connection) -> Edition:
        edition = edition_of(connection)
        continues = edition == self._edition or lineage_of(connection).includes(self._edition)
        if not continues or _schema_of(connection) != self._schema:
            raise Replaced(self.path)
        return edition

    def _reconnect(self) -> None:
        """Switches to the file that is now at the path, if it has every change that the old one had."""
        file = self.path.stat()
        if self.sqlite.in_transaction():
            raise Replaced(self.path)
        with connect(self.path) as other:
            self._continuation(other)
        self.sqlite.close()
        self._file = file
        self._news = True

    def _data_version(self) -> int:
        with self.reporting("read"):
            return int(self.sqlite.pragma("data_version"))

    def changed_elsewhere(self) -> bool:
        """Whether another process has written since the last call. It never waits for one."""
        self.sqlite.pragma("busy_timeout", 0)
        try:
            self.check()
            before = self._seen
            self._seen = self._data_version()
        except StorageError:
            return False
        finally:
            self.sqlite.pragma("busy_timeout", PATIENCE_MS)
        news = self._news
        self._news = False
        return news or before != self._seen

    def is_replaced(self) -> bool:
        """Looks at the file now, without waiting for another process."""
        self._news = self.changed_elsewhere()
        return self.replaced is not None

    def close(self) -> None:
        self.sqlite.close()
