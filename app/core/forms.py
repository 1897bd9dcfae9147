"""What the homebrew editor asks for each kind of entry, from a game's `homebrew.json`."""

import functools
from typing import Any, get_args

import msgspec
from msgspec import Struct
from msgspec.structs import asdict, fields, replace

from app.core.action import R, with_follower
from app.core.catalogue import game_data
from app.core.effects.trying import with_condition
from app.core.entries import Entry
from app.core.game import Game
from app.core.holder import CONDITIONS
from app.core.record import name_from

Titles = dict[str, str | tuple[str, str]]
COUNTS_AS = "Counts as", "Whatever needs that entry accepts this one in its place."


def _with_shared_fields(titles: Titles) -> Titles:
    """Unless the game places them, effects follow the modifiers, and what it counts as comes last."""
    found: Titles = {}
    for field, words in titles.items():
        found[field] = words
        if field == "modifiers" and "effects" not in titles:
            found["effects"] = "Effects"
    found.setdefault("effects", "Effects")
    found.setdefault("counts_as", COUNTS_AS)
    return found


class Kind(Struct, frozen=True, forbid_unknown_fields=True):
    noun: str
    plural: str
    start: dict[str, Any] = {}  # what makes a new one usable with only a name
    note: str = ""


class Forms(Struct, frozen=True, forbid_unknown_fields=True):
    kinds: dict[str, Kind]
    # By type, then field in the order asked: its title, or its title and a hint.
    fields: dict[str, Titles]
    with_amount: tuple[str, ...] = ()  # the types whose bonuses can follow a chosen amount

    def asked(self, record: type[Struct]) -> dict[str, tuple[str, str]]:
        """Each field's title and hint. Every entry is asked for its effects, and for what it counts as."""
        titles = self.fields[record.__name__]
        if issubclass(record, Entry):
            titles = _with_shared_fields(titles)
        return {field: (words, "") if isinstance(words, str) else words for field, words in titles.items()}


@functools.cache
def forms(game_id: str) -> Forms:
    """The game's own kinds, and then those that every game has."""
    own = game_data(game_id, "homebrew.json", Forms)
    shared = game_data("", "homebrew.json", Forms)
    return Forms(own.kinds | shared.kinds, shared.fields | own.fields, own.with_amount)


def entry_type(game: Game[Any], kind: str) -> type[Entry]:
    catalogue = type(game.new_roster("").homebrew)
    found: type[Entry] = next(get_args(each.type)[1] for each in fields(catalogue) if each.name == kind)
    return found


def new_entry(game: Game[Any], kind: str, **given: object) -> Entry:
    return msgspec.convert({"name": "", **forms(game.id).kinds[kind].start, **given}, entry_type(game, kind))


def copy_of(game: Game[Any], entry: Entry, key: str = "") -> Entry:
    """A copy with only the fields that the editor asks for. Others, such as being granted, stay behind.

    Given the original's `key`, the copy counts as the original.
    """
    asked = {*forms(game.id).asked(type(entry)), "emblem"}
    copy = type(entry)(**{field: value for field, value in asdict(entry).items() if field in asked})
    return replace(copy, name=name_from(entry.name, " (copy)"), counts_as=entry.counts_as or key)


def showcase(game: Game[R], roster: R, kind: str, key: str, wanted: str = "") -> tuple[R, str]:
    """For the editor's preview: the roster with someone who has this entry, and their id.

    That is the follower `wanted`, if they can have it.
    """
    # A game gives the entry to its first follower, or else to one that it makes up.
    roster = replace(roster, followers=tuple(sorted(roster.followers, key=lambda each: each.id != wanted)))
    if kind == CONDITIONS:
        has_block = wanted in roster.characters and game.holder(roster, wanted)
        who = wanted if has_block else roster.followers[0].id
        return with_condition(roster, who, key), who
    shown, who = game.showcase(roster, kind, key)
    follower = next((each for each in roster.followers if each.id == wanted), None)
    if who != wanted and follower and isinstance(picks := getattr(follower, kind, None), tuple):
        given = with_follower(roster, replace(follower, **{kind: tuple(dict.fromkeys((*picks, key)))}))
        if (holder := game.holder(game.normalise(given), wanted)) and holder.has(kind, key):
            return given, wanted
    return shown, who
