"""Ways to keep what was worked out, for values that `functools.cache` cannot take."""

import functools
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import ParamSpec, TypeVar

MOST_REMEMBERED = 8

P = ParamSpec("P")
T = TypeVar("T")


def remembering(function: Callable[P, T]) -> Callable[P, T]:
    """Keeps the last few results by the identity of their arguments, since a catalogue has no hash."""
    known: dict[tuple[int, ...], tuple[object, T]] = {}

    @functools.wraps(function)
    def recall(*args: P.args, **kwargs: P.kwargs) -> T:
        key = tuple(map(id, args))
        found = known.pop(key, None) or (args, function(*args, **kwargs))  # `args` keeps their ids taken
        known[key] = found
        if len(known) > MOST_REMEMBERED:
            del known[next(iter(known))]
        return found[1]

    return recall


class LazyMap(Mapping[str, T]):
    """Each value is made from its key when it is first looked up, and then kept."""

    def __init__(self, keys: Iterable[str], make: Callable[[str], T]) -> None:
        self._keys = dict.fromkeys(keys)
        self._make = make
        self._made: dict[str, T] = {}

    def __getitem__(self, key: str) -> T:
        if key not in self._keys:
            raise KeyError(key)
        if key not in self._made:
            self._made[key] = self._make(key)
        return self._made[key]

    def __contains__(self, key: object) -> bool:
        return key in self._keys

    def __iter__(self) -> Iterator[str]:
        return iter(self._keys)

    def __len__(self) -> int:
        return len(self._keys)
