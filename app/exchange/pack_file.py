"""`.retinue-pack` files: one game's homebrew."""

from typing import Any

import msgspec
from msgspec import Struct

from app.core import homebrew
from app.core.effects.checking import check_effects
from app.core.errors import RetinueError
from app.core.format import FORMAT, upgrade
from app.core.forms import forms
from app.core.homebrew import Entries
from app.core.record import Record
from app.core.text.words import listed
from app.exchange.json_file import as_bytes, json_object, refusing_export
from app.exchange.reading import read
from app.exchange.roster_file import game_of, take_format
from app.games import GAMES

SUFFIX = ".retinue-pack"


class Pack(Struct, frozen=True):
    name: str
    game: str
    entries: Entries


class PackName(Record, frozen=True):
    pack: str = "Unnamed pack"


def from_json(data: dict[str, Any]) -> Pack:
    number = take_format(data)
    game = game_of(data, "pack")
    name = read({"pack": data.pop("pack") or None}, PackName).pack
    upgrade(data, number, game.upgrades)
    if strange := sorted(data.keys() - {"game", "homebrew"}):
        raise RetinueError(
            f'a pack has the fields format, pack, game and homebrew, and not "{strange[0][:50]}".'
        )
    bare = game.new_roster("")
    # Entries may refer to each other, so they are read once to learn their ids.
    known = game.known_ids(read(data, game.roster_type))
    holding = read(data, game.roster_type, known)
    entries = homebrew.entries_of(holding.homebrew)
    check_effects(holding, entries)
    if not entries:
        raise RetinueError("its homebrew has 0 entries, but must have one or more.")
    shipped = homebrew.entries_of(bare.catalogue)
    kinds = forms(game.id).kinds
    for kind, key in entries:
        if kind not in kinds:
            raise RetinueError(f"homebrew.{kind} cannot be in a pack, which may hold {listed(kinds)}.")
        if (kind, key) in shipped or not any(map(str.isalnum, key)):
            raise RetinueError(
                f'homebrew.{kind} has the id "{key}", but needs one that is not Retinue’s own or empty.'
            )
    return Pack(name, game.id, entries)


def encode(pack: Pack) -> bytes:
    held = homebrew.with_entries(GAMES[pack.game].new_roster(""), pack.entries).homebrew
    content = as_bytes(
        {"format": FORMAT, "pack": pack.name, "game": pack.game, "homebrew": msgspec.to_builtins(held)}
    )
    with refusing_export():  # an entry can rely on one that is not in the pack
        from_json(json_object(content, "pack"))
    return content
