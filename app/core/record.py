"""What all stored state is made of: records, and the values that they hold."""

import uuid
from typing import Annotated, Self

from msgspec import Meta, Struct

LONGEST_NAME = 200

Name = Annotated[str, Meta(max_length=LONGEST_NAME)]
Text = Annotated[str, Meta(max_length=100_000)]
Amount = Annotated[int, Meta(ge=-9_999, le=9_999)]
Count = Annotated[int, Meta(ge=0, le=9_999)]


def one_of(kind: str) -> Meta:
    """Marks a string as an id, which files must take from `Game.known_ids` under this kind."""
    return Meta(extra={"ids": kind})


StatKey = Annotated[str, one_of("stats")]
EmblemId = Annotated[str, one_of("emblems")]


def new_id() -> str:
    return uuid.uuid4().hex[:16]


def name_from(start: str, ending: str = "") -> str:
    """Joins the two within a name's limit. It shortens `start`, since `ending` tells the new name apart."""
    room = LONGEST_NAME - len(ending)
    return f"{start}{ending}" if len(start) <= room else f"{start[: room - 1]}…{ending}"


class Derived(Struct, frozen=True, gc=False):
    """A plain value that the rules make by the thousand. The garbage collector, whose pauses grow with
    what it tracks, need not look at one, since it can be in no cycle.
    """


class Record(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True, gc=False):
    """Stored state. Defaults are left out of what is stored, so changing one needs a new format."""

    def after_rest(self) -> Self:
        """For a field that a rest clears only sometimes, and so cannot be marked as `Passing`."""
        return self
