"""The user's own entries: those that the library holds, and the copies that a roster carries."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from msgspec import Struct, inspect
from msgspec.structs import asdict, fields, replace

from app.core.action import Change, R, action
from app.core.caching import remembering
from app.core.effects.checking import check_effects
from app.core.entries import Catalogue, Entry, EntryEffect, Ref
from app.core.errors import Refused, RetinueError
from app.core.game import Game
from app.core.record import new_id
from app.core.roster import Roster
from app.core.text.words import folded, listed

STAT_KINDS = ("stats", "measures")  # the kinds of id that an entry or a follower can add to

Entries = dict[Ref, Entry]
Paths = tuple[tuple[str, inspect.Type], ...]

_known_paths: dict[type, Paths] = {}


def new_key(name: str) -> str:
    """An id for a new entry: readable in a file, and unlike any that the app or another user has."""
    return "-".join([*re.findall("[a-z0-9]+", folded(name)[:40]), new_id()[:6]])


def key_words(key: str) -> str:
    return re.sub(r"(^|-)[0-9a-f]{6}$", "", key).replace("-", " ")


@remembering
def entries_of(catalogue: Catalogue) -> Entries:
    """The result is shared, so leave it as it is."""
    return {(kind, key): entry for kind, held in asdict(catalogue).items() for key, entry in held.items()}


def with_entries(roster: R, entries: Entries) -> R:
    kinds: dict[str, Any] = {}
    for (kind, key), entry in entries.items():
        kinds.setdefault(kind, {})[key] = entry
    return replace(roster, homebrew=type(roster.homebrew)(**kinds))


def _holds_ids(shape: inspect.Type) -> bool:
    match shape:
        case inspect.Metadata():
            return "ids" in (shape.extra or {}) or _holds_ids(shape.type)
        case inspect.UnionType():
            return any(map(_holds_ids, shape.types))
        case inspect.StructType():
            return bool(_paths(shape.cls, shape))
        case inspect.VarTupleType():
            return _holds_ids(shape.item_type)
        case inspect.DictType():
            return _holds_ids(shape.key_type) or _holds_ids(shape.value_type)
    return False


def _field_shapes(kind: type[Struct]) -> Iterable[tuple[str, inspect.Type]]:
    """Without a roster's homebrew, whose entries are looked through only if they are used."""
    types = {each.name: each.type for each in fields(kind) if each.name != "homebrew"}
    return zip(types, inspect.multi_type_info(types.values()), strict=True)


def _paths(kind: type[Struct], shape: inspect.StructType | None = None) -> Paths:
    """The fields that hold ids. Inspecting a type is slow, so pass its `shape` if that is known."""
    if kind not in _known_paths:
        shapes = [(each.name, each.type) for each in shape.fields] if shape else _field_shapes(kind)
        _known_paths[kind] = tuple((name, each) for name, each in shapes if _holds_ids(each))
    return _known_paths[kind]


def _within(value: Any, shape: inspect.Type) -> Iterator[Ref]:
    match shape:
        case inspect.Metadata() if "ids" in (shape.extra or {}):
            yield (shape.extra or {})["ids"], value
        case inspect.Metadata():
            yield from _within(value, shape.type)
        case inspect.UnionType() if isinstance(value, Struct):
            yield from references(value)
        case inspect.UnionType() if value is not None and not isinstance(value, int):
            yield from _within(value, next(each for each in shape.types if _holds_ids(each)))
        case inspect.StructType():
            yield from references(value)
        case inspect.VarTupleType():
            for item in value:
                yield from _within(item, shape.item_type)
        case inspect.DictType():
            for key, item in value.items():
                yield from _within(key, shape.key_type)
                yield from _within(item, shape.value_type)


def references(holder: Struct) -> Iterator[Ref]:
    """Every id that a roster or an entry holds, found through the `one_of` marks of its type."""
    for name, shape in _paths(type(holder)):
        if value := getattr(holder, name):
            yield from _within(value, shape)
    if isinstance(holder, EntryEffect) and holder.entry:
        yield holder.kind, holder.entry


def with_needs(wanted: Iterable[Ref], among: Entries) -> Entries:
    """The wanted entries, and those that they refer to in turn."""
    found: Entries = {}
    waiting = list(wanted)
    for ref in waiting:
        if ref in among and ref not in found:
            found[ref] = among[ref]
            waiting += references(among[ref])
    return found


@remembering
def _ids_in(roster: Roster) -> list[Ref]:
    return list(dict.fromkeys(references(roster)))


@remembering
def in_use(roster: Roster) -> Entries:
    """The result is shared, so leave it as it is."""
    own = entries_of(roster.homebrew)
    return with_needs(_ids_in(roster), own) if own else {}


class LibraryHomebrew:
    """The library's entries for one game."""

    def __init__(self, entries: Entries) -> None:
        self.entries = entries
        self._last: tuple[Entries, Catalogue] | None = None

    def offered_to(self, roster: R) -> R:
        """The roster with all of them to pick from. Its own copies win, so its numbers stay."""
        if not self.entries:
            return roster
        own = {
            ref: entry
            for ref, entry in entries_of(roster.homebrew).items()
            if ref not in self.entries or (self.entries[ref] != entry and ref in in_use(roster))
        }
        # The same catalogue serves edit after edit, and so does all that is remembered of it.
        if self._last is None or self._last[0] != own:
            self._last = own, with_entries(roster, self.entries | own).homebrew
        return replace(roster, homebrew=self._last[1])


@remembering
def _not_among(own: Entries, library_entries: Entries) -> list[Ref]:
    return [ref for ref in own if ref not in library_entries]


def carried(roster: R, library_entries: Entries, game: Game[R]) -> R:
    """The roster as it is stored: with the library's entries that it uses, and any that the library lacks."""
    if not library_entries:
        return roster
    own = entries_of(roster.homebrew)
    needed = [*_ids_in(roster), *_not_among(own, library_entries)]
    trimmed = with_entries(roster, with_needs(needed, own))
    # An entry can bring stats of its own, which an adjustment may still name.
    named = {key for each in roster.adjustments for kind, key in references(each) if kind in STAT_KINDS}
    unusual = (
        named - roster.vocabulary.known_ids(roster.vocabulary.stats)["measures"].keys() if named else named
    )
    if unusual and (lost := unusual - game.stat_names(trimmed).keys()):
        needed += [ref for ref in own if lost & _stats(game, trimmed, with_needs([ref], own))]
        return with_entries(roster, with_needs(needed, own))
    return trimmed


def _stats(game: Game[R], roster: R, entries: Entries) -> set[str]:
    return set(game.stat_names(with_entries(roster, entries_of(roster.homebrew) | entries)))


def outdated(roster: Roster, library_entries: Entries) -> Entries:
    """The library's version of each entry of which the roster uses a different version."""
    return {
        ref: library_entries[ref]
        for ref, entry in entries_of(roster.homebrew).items()
        if library_entries.get(ref, entry) != entry and ref in in_use(roster)
    }


@action
def take_updates(roster: R, game: Game[R], newer: Entries) -> Change[R]:
    updated = with_entries(roster, entries_of(roster.homebrew) | newer)
    try:
        check_effects(updated, newer)
        game.check(updated)
    except RetinueError as error:
        raise Refused(f"The new version does not suit this roster as it stands: {error}") from error
    return Change(
        updated, "Update homebrew", f"Homebrew brought up to date: {listed(e.name for e in newer.values())}."
    )
