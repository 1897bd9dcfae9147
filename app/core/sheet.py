"""All that the rules derive from a roster, and the cache that keeps it between edits."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any, Literal, TypeVar

from msgspec import Struct

from app.core.block import Block
from app.core.roster import MOST_FOLLOWERS, Allowance
from app.core.stat import Stat, Stats

MOST_CACHES = 4  # a roster as it prints and in Play, each with a preview
MOST_RESULTS = 8  # for each follower in one cache

T = TypeVar("T")


class Problem(Struct, frozen=True):
    kind: Literal["todo", "illegal"]
    key: str  # stable, since allowances attach to it
    text: str
    follower: str = ""
    place: str = ""  # the part of Build that mends it
    item: int | None = None  # which of the things listed there

    @property
    def allowance(self) -> Allowance:
        return Allowance(self.key, self.follower)


class Sheet(Struct, frozen=True):
    """Either mapping may be a `LazyMap`, so a page should look up only those whom it shows."""

    by_owner: Mapping[str, Block]  # in the order in which they print
    stats: Mapping[str, Stats]  # by owner
    problems: tuple[Problem, ...]

    @property
    def blocks(self) -> tuple[Block, ...]:
        return tuple(self.by_owner.values())

    def block(self, owner: str) -> Block | None:
        return self.by_owner.get(owner)

    def open_problems(self, allowed: tuple[Allowance, ...]) -> list[Problem]:
        return [problem for problem in self.problems if problem.allowance not in allowed]

    def problems_since(self, before: "Sheet") -> list[Problem]:
        return self.open_problems(tuple(problem.allowance for problem in before.problems))


def _recall(recent: list[tuple[object, T]], most: int, inputs: object, work: Callable[[], T]) -> T:
    """`recent` holds inputs and their results, last used first. Inputs may have no hash."""
    if recent and recent[0][0] == inputs:
        return recent[0][1]
    found = next((each for each in recent[1:] if each[0] == inputs), None) or (inputs, work())
    recent[:] = [found, *(each for each in recent if each is not found)][:most]
    return found[1]


class FollowerCache:
    """Keeps what was worked out for each follower, so that an edit to one does not redo the others."""

    def __init__(self) -> None:
        self._results_of: Callable[[str], list[tuple[object, Any]]] = lru_cache(MOST_FOLLOWERS)(lambda _: [])

    def get(self, who: str, inputs: object, work: Callable[[], T]) -> T:
        """`inputs` is all that `work` reads, apart from what was given to `follower_cache`."""
        results: list[tuple[object, T]] = self._results_of(who)
        return _recall(results, MOST_RESULTS, inputs, work)


_caches: list[tuple[object, FollowerCache]] = []


def follower_cache(game_id: str, common_inputs: object) -> FollowerCache:
    """The cache for rosters that agree in `common_inputs`, which is what every follower depends on."""
    return _recall(_caches, MOST_CACHES, (game_id, common_inputs), FollowerCache)


def differences(before: Stats, after: Stats) -> list[tuple[Stat, Stat]]:
    return [
        (old, after[key]) for key, old in before.items() if key in after and after[key].value != old.value
    ]


def differences_text(before: Stats, after: Stats, most: int | None = None, space: str = " ") -> str:
    """Such as "Reflex 15 → 16, and 2 more". `space` stands within each change."""
    # Scores and defenses say more than the many bonuses that follow from them.
    found = sorted(differences(before, after), key=lambda pair: pair[0].bonus)
    told = [old.becoming(new).replace(" ", space) for old, new in found[:most]]
    if len(found) > len(told):
        told.append(f"and {len(found) - len(told)} more")
    return ", ".join(told)
