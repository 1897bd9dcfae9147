"""The data that a game ships, and the catalogue that a roster plays by."""

import functools
from typing import Any, TypeVar

import msgspec
from msgspec.structs import asdict, astuple, replace

from app.core.caching import remembering
from app.core.entries import Catalogue
from app.core.roster import Character
from resources import RESOURCES

T = TypeVar("T")
C = TypeVar("C", bound=Catalogue)


@functools.cache
def _decoded(game_id: str, name: str, kind: Any) -> Any:
    return msgspec.json.decode((RESOURCES / "games" / game_id / name).read_bytes(), type=kind)


def game_data(game_id: str, name: str, kind: type[T]) -> T:
    """One of the game's JSON files, read once. An empty id is for those that all games share."""
    data: T = _decoded(game_id, name, kind)  # type: ignore[arg-type]
    return data


@remembering
def _merged(shipped: C, homebrew: C) -> C:
    merged = {kind: getattr(shipped, kind) | own for kind, own in asdict(homebrew).items() if own}
    return replace(shipped, **merged)


def with_homebrew(shipped: C, homebrew: C) -> C:
    """The catalogue that one roster plays by. Its own copies win, so it reads the same anywhere."""
    return _merged(shipped, homebrew) if any(astuple(homebrew)) else shipped


def as_named_by(owner: Character, catalogue: C) -> C:
    """The catalogue with the names that one follower has given to their picks."""
    if not owner.pick_names:
        return catalogue
    kinds = asdict(catalogue)
    for each in owner.pick_names:
        if each.name and (entry := kinds.get(each.kind, {}).get(each.entry)):
            kinds[each.kind] = kinds[each.kind] | {each.entry: replace(entry, name=each.name)}
    return replace(catalogue, **kinds)


@remembering
def entry_names(catalogue: Catalogue) -> dict[str, dict[str, str]]:
    return {
        kind: {key: entry.name for key, entry in entries.items()}
        for kind, entries in asdict(catalogue).items()
    }
