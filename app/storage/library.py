"""The one file that holds every campaign and roster."""

import logging
import os
from collections.abc import Callable, Iterable
from contextlib import nullcontext, suppress
from pathlib import Path
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from app.core.bundle import RosterBundle, portrait_hash
from app.core.errors import reporting
from app.core.record import name_from, new_id
from app.core.roster import Roster
from app.core.text.words import folded
from app.storage import models
from app.storage.backups import Backup, Backups
from app.storage.campaigns import OWN_CAMPAIGN, Campaigns
from app.storage.database import Database, MissingLibrary, Stamp, StorageError
from app.storage.history import History, sidebar_columns
from app.storage.migrations import migrate
from app.storage.models import Campaign, Portrait, RosterRow, Setting
from app.storage.versions import VersionStore


class Listing(Struct, frozen=True):
    id: str
    game: str
    title: str
    summary: str
    search: str
    names: str
    accent: str
    emblem: str
    portrait: str
    campaign: str


def library_exists(path: Path) -> bool:
    """False only where there has never been one: a library that has left backups is `MissingLibrary`."""
    if os.path.exists(path):  # noqa: PTH110 (Path.exists raises on a folder that is closed to the user)
        return True
    if Backups(path).exist():
        raise MissingLibrary(path)
    return False


class Library:
    def __init__(self, path: Path, read_only: bool = False, sound: Stamp | None = None) -> None:
        self.backups = Backups(path)
        self.open(path, read_only, sound)

    def open(self, path: Path, read_only: bool = False, sound: Stamp | None = None) -> None:
        database = Database(path, read_only, library_exists(path) and self.backups.exist(), sound)
        try:
            if database.schema < models.SCHEMA and not read_only:
                self.backups.take("before-upgrade")
                migrate(database)
        except StorageError:
            database.close()
            raise
        self.database = database

    def keep_replaced(self) -> Backup | None:
        """Back up a file that was deleted or renamed over, which would be gone once it is closed."""
        database = self.database
        if not (database.moved and database.replaced) or database.sqlite.is_closed():
            return None
        return self.backups.take("replaced", source=database.connection)

    def close(self) -> None:
        """Makes the day's backup if anything was written, since the window may never be opened."""
        database = self.database
        if database.sqlite.is_closed():
            return
        try:
            if database.damage:
                return
            if database.is_replaced():
                self.keep_replaced()
            elif database.written:
                self.backups.keep_up()
        except StorageError as error:
            logging.getLogger("retinue").warning("%s", error)
        finally:
            database.written = False
            database.close()

    @property
    def campaigns(self) -> Campaigns:
        return Campaigns(self.database)

    def history(self, roster_id: str) -> History:
        return History(self.database, roster_id)

    def versions(self, roster_id: str) -> VersionStore:
        return VersionStore(self.database, roster_id)

    def listings(self, binned: bool = False, limit: int | None = None, campaign: str = "") -> list[Listing]:
        with self.database.transaction():
            columns = (RosterRow.id, RosterRow.game, RosterRow.title, RosterRow.summary, RosterRow.search)
            face = (RosterRow.accent, RosterRow.emblem, RosterRow.portrait)
            query: Any = (
                self.database.select(RosterRow, *columns, RosterRow.names, *face, Campaign.name)
                .join(Campaign)
                .where(RosterRow.binned == binned)
                .order_by(RosterRow.campaign, RosterRow.position)
                .limit(limit)
            )
            query = query.where(Campaign.name == campaign) if campaign else query
            # The driver's own rows, since all is text and peewee need convert nothing.
            rows = self.database.connection.execute(*query.sql())
            return [Listing(*row) for row in rows]

    def add(self, bundle: RosterBundle, campaign: str = OWN_CAMPAIGN) -> Roster:
        """Store a roster. One that is here already stays, and the newcomer becomes a copy beside it."""
        roster = bundle.roster
        with self.database.transaction(writing=True):
            if twin := self.database.select(RosterRow).where(RosterRow.id == roster.id).first():
                name = roster.name if twin.binned else self.free_name(roster.title)
                roster = replace(roster, id=new_id(), name=name)
            home = self.campaigns.get_or_create(campaign)
            last = self.campaigns.last_position()
            self.database.insert(
                RosterRow,
                id=roster.id,
                game=roster.game,
                campaign=home,
                position=last + 1,
                **sidebar_columns(roster),
            ).execute()
            for key, picture in bundle.portraits.items():
                self.keep_portrait(key, picture)
            history = self.history(roster.id)
            history.record(0, roster, "", "")
            history.write(*bundle.journal)
        return roster

    def duplicate(self, roster_id: str) -> Roster:
        """The copy has the journal, and starts an undo history of its own."""
        with self.database.transaction(writing=True):
            return self.add(self.bundle(roster_id), self.campaigns.of(roster_id))

    def holds(self, roster_id: str) -> bool:
        with self.database.transaction():
            rows = self.database.select(RosterRow).where(RosterRow.id == roster_id, ~RosterRow.binned)
            return bool(rows.exists())

    def free_name(self, title: str) -> str:
        taken = {each.title for each in self.listings()}
        names = (name_from(title, f" ({number})") for number in range(2, len(taken) + 3))
        return next(name for name in names if name not in taken) if title in taken else title

    def bundle(self, roster_id: str) -> RosterBundle:
        with self.database.transaction():
            history = self.history(roster_id)
            roster = history.state()
            portraits = self.portraits(each.portrait for each in roster.characters.values())
            return RosterBundle(roster, portraits, tuple(reversed(history.journal())))

    def bundles_in(
        self, campaign: str, left_out: Callable[[str], object] | None = None
    ) -> list[RosterBundle]:
        """With `left_out`, a roster that cannot be opened is reported to it and stops no other."""
        bundles = []
        with self.database.transaction():
            for each in self.listings():
                if folded(each.campaign) == folded(campaign):
                    with reporting(left_out) if left_out else nullcontext():
                        bundles.append(self.bundle(each.id))
        return bundles

    def set_binned(self, roster_id: str, binned: bool) -> None:
        with self.database.transaction(writing=True):
            if binned:
                self.database.update(RosterRow, binned=True).where(RosterRow.id == roster_id).execute()
            else:
                self.campaigns.bring_back(self.campaigns.of(roster_id), [roster_id])

    def keep_portrait(self, key: str, picture: bytes) -> None:
        with self.database.transaction(writing=True):
            self.database.insert(Portrait, hash=key, picture=picture).on_conflict_replace().execute()

    def portraits(self, keys: Iterable[str]) -> dict[str, bytes]:
        """The pictures under these keys. A damaged one is left out, since it would fail a whole PDF."""
        wanted = [key for key in keys if key]
        if not wanted:
            return {}
        with self.database.transaction():
            rows: Any = self.database.select(Portrait, Portrait.hash, Portrait.picture).where(
                Portrait.hash.in_(wanted)
            )
            return {
                key: picture
                for key, picture in rows.tuples()
                if isinstance(picture, bytes) and portrait_hash(picture) == key
            }

    def settings(self, *keys: str) -> dict[str, str]:
        with suppress(StorageError), self.database.transaction():
            return {row.key: row.value for row in self.database.select(Setting).where(Setting.key.in_(keys))}
        return {}

    def setting(self, key: str) -> str:
        return self.settings(key).get(key, "")

    def remember(self, **settings: str) -> None:
        """Stores preferences. A failure is ignored, so that a full disk stops no export or print."""
        with suppress(StorageError), self.database.transaction(writing=True, worth_a_backup=False):
            for key, value in settings.items():
                self.database.insert(Setting, key=key, value=value).on_conflict_replace().execute()
