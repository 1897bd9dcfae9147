"""Updating or replacing a roster in the library from a file."""

import functools
from datetime import UTC, datetime
from typing import Any

from app.core import homebrew
from app.core.action import Change
from app.core.bundle import RosterBundle
from app.core.journal import JournalEntry
from app.core.merging import ABSENT
from app.core.roster import Roster
from app.core.text.words import counted
from app.core.versions import Version, latest
from app.importing.combining import Choices, Combiner, Decision
from app.importing.common_state import CommonStateSearch, Source, first_version
from app.importing.comparing import compared
from app.importing.gm_notes import GmNotesUpdate, gm_versions
from app.importing.summary import SummaryLine, journal_text, lines_of
from app.session import Session
from app.storage.library import Library
from app.storage.versions import Descent

AGES = {
    "new": "has nothing new",
    "older": "is older than yours, and changes nothing",
    "imported before": "was imported before, and changes nothing",
    "perhaps older": "seems older by its journal, so nothing comes in unless you choose it",
}
NO_COMMON_STATE = "Retinue has no record of a state that both have seen, so nothing of yours goes unasked."


def add_roster(library: Library, bundle: RosterBundle, campaign: str, file: str = "") -> Roster:
    """A copy beside a roster that is here already is a new roster, and descends from nothing."""
    with library.database.transaction(writing=True):
        roster = library.add(bundle, campaign)
        if roster.id == bundle.roster.id:
            version = first_version(bundle, file)
            store = library.versions(roster.id)
            of_notes = gm_versions(bundle, roster)
            store.keep([*bundle.versions, version, *of_notes])
            store.set_descent(Descent(0, (version.id, *(each.id for each in of_notes[-1:])), version.id))
    return roster


def _with_unused_homebrew(theirs: Roster, ours: Roster) -> Roster:
    """A library drops from a roster the unused entries that it has itself, which is no edit to pass on."""
    held = homebrew.entries_of(theirs.homebrew)
    used = homebrew.in_use(ours)
    unused = {ref: each for ref, each in homebrew.entries_of(ours.homebrew).items() if ref not in used}
    return homebrew.with_entries(theirs, unused | held)


def _worth_telling(decision: Decision) -> bool:
    """Homebrew comes and goes with the picks that use it, and those have lines of their own."""
    difference = decision.difference
    is_entry = difference.path[0].field == "homebrew" and len(difference.path) == 2
    new = difference.ours if difference.changed_by == "ours" else difference.theirs
    return decision.conflict or not (is_entry and new is ABSENT)


class RosterUpdate:
    """What a file would make of a roster. Nothing is stored until `update` or `replace`."""

    def __init__(
        self, library: Library, roster_id: str, bundle: RosterBundle, source: Source, choices: Choices
    ) -> None:
        self.roster_id = roster_id
        self._library = library
        self._bundle = bundle
        self._session = session = Session[Any](library, roster_id)
        self._ours = ours = session.stored
        self._common = common = CommonStateSearch(session, bundle, source).find()
        self._notes = notes = GmNotesUpdate(session, bundle, common.theirs)
        theirs = _with_unused_homebrew(notes.theirs, ours)
        combined = Combiner(session.game, notes.base(common.base), ours, theirs, common.doubt).combine(
            choices
        )
        self._merged = notes.with_notes_of_removed(combined.roster)
        for importer in session.game.importers:
            if importer.source == bundle.source:
                self._merged = importer.after_update(ours, self._merged)
        self.lines = lines_of(session.game, ours, theirs, list(filter(_worth_telling, combined.decisions)))
        self.age = common.age if self.lines and not notes.is_new else "new"
        known = set(session.history.journal())
        self._news = [each for each in bundle.journal if each not in known]
        if common.age != "new":  # its other entries tell of steps that have been undone here
            self._news = [each for each in self._news if each.kind == "note"]

    @property
    def remarks(self) -> list[str]:
        told = []
        if not self._library.holds(self._ours.id):
            told.append("Yours is in the bin, and updating brings it back.")
        if self.age != "new":
            told.append(f"The file {AGES[self.age]}.")
        elif self._common.doubt != "nothing" and any(each.part == "conflict" for each in self.lines):
            told.append(NO_COMMON_STATE)
        if notes := [each for each in self._news if each.kind == "note"]:
            told.append(f"The journal gains {counted(len(notes), 'note')}.")
        return told

    @functools.cached_property
    def effects(self) -> list[str]:
        """How the stat blocks would change."""
        return compared(self._session.game, self._ours, self._merged)

    def portrait(self, key: str) -> bytes:
        return self._bundle.portraits.get(key) or self._library.portraits([key]).get(key, b"")

    def update(self) -> str:
        """Gives a sentence on what was done."""
        changed = self._merged != self._ours
        is_new = self._common.age == "new"
        conflicts = _left_out(self.lines) if is_new or changed else []
        back = self._leave_the_bin()
        store = self._library.versions(self._ours.id)
        settles_notes = self._notes.is_new and any(each.part == "conflict" for each in self.lines)
        if not (changed or conflicts or settles_notes or any(each.kind != "import" for each in self._news)):
            if is_new:
                store.share(self._versions)
            if self._notes.is_new:
                store.share(self._notes.versions)
            return f"{self._ours.title} stays as it is: the file {AGES[self.age]}.{back}"
        heads = [*store.descent().heads, self._common.version.id, *self._notes.their_heads]
        self._store(self._merged, "Updated", conflicts, heads)
        journal = (
            f" The journal has what {counted(len(conflicts), 'conflict')} left out." if conflicts else ""
        )
        return f"Updated {self._merged.title}.{journal}{back}"

    def replace(self) -> str:
        back = self._leave_the_bin()
        notes = self._notes
        heads = [self._common.version.id, *(notes.their_heads or notes.our_heads)]
        self._store(notes.with_notes_of_removed(notes.theirs), "Replaced", [], heads)
        return f"Replaced {self._common.theirs.title} with the file’s.{back}"

    def _leave_the_bin(self) -> str:
        if self._library.holds(self._ours.id):
            return ""
        self._library.set_binned(self._ours.id, False)
        return " It is back from the bin."

    @property
    def _versions(self) -> list[Version]:
        return [*self._bundle.versions, self._common.version]

    def _store(self, roster: Roster, verb: str, entries: list[JournalEntry], heads: list[str]) -> None:
        for key, picture in self._bundle.portraits.items():
            self._library.keep_portrait(key, picture)
        source = self._bundle.source or "a file"
        change = Change(roster, f"Import from {source}", f"{verb} from {source}.")
        self._session.take_in(change, [*self._news, *entries])
        store = self._library.versions(roster.id)
        store.keep([*self._versions, *self._notes.versions])
        last = tuple(latest(store.all(), heads))
        store.set_descent(Descent(self._session.cursor.step, last, self._common.version.id))


def _left_out(lines: tuple[SummaryLine, ...]) -> list[JournalEntry]:
    now = datetime.now(UTC)
    conflicts = (each for each in lines if each.part == "conflict" and each.side != "both")
    return [JournalEntry(now, journal_text(each), "import") for each in conflicts if not each.is_private]
