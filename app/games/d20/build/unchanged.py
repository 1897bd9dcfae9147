"""What a follower's stats depend on, which decides when they are worked out again."""

from collections.abc import Callable
from typing import TypeVar

from msgspec.msgpack import encode

from app.core.caching import remembering
from app.core.sheet import follower_cache
from app.games.d20.build.picks import with_shared
from app.games.d20.state import Follower, Roster

T = TypeVar("T")


@remembering
def _common_to_all(roster: Roster) -> object:
    shared = list(with_shared(roster, ()))
    return encode((roster.leader, roster.quick, roster.house_rules, shared)), roster.homebrew


def unless_unchanged(roster: Roster, follower: Follower, depends_on: object, work: Callable[[], T]) -> T:
    """`depends_on` is whatever `work` reads beyond the follower, its effects and vehicle, and the hero."""
    effects = [each for each in roster.adjustments if each.follower in ("", follower.id)]
    own = encode((follower, effects, roster.vehicle_at(follower.seat), depends_on))
    return follower_cache("d20", _common_to_all(roster)).get(follower.id, own, work)
