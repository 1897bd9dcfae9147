"""The vocabulary of stat blocks. Paper and text exports walk these parts and know no game."""

from collections.abc import Iterable
from typing import Literal

from msgspec.structs import replace

from app.core.record import Derived
from app.core.roster import Character

Health = Literal["well", "hurt", "dying", "down", "dead"]
Pairs = tuple[tuple[str, str], ...]


class PaperStyle(Derived, frozen=True):
    """How a game's blocks look. The typst templates draw each head and frame."""

    accent: str
    head: Literal["banner", "tint", "crest", "plate", "medal"] = "banner"
    frame: Literal["line", "rules", "double", "square", "round"] = "line"


class Heading(Derived, frozen=True, tag=True):
    """Names a section, as its first part."""

    text: str


class Strip(Derived, frozen=True, tag=True):
    """A row of large numbers, as (label, value)."""

    cells: Pairs


class Scores(Derived, frozen=True, tag=True):
    """A row of small numbers, each after a chip with its short label, as (label, value)."""

    cells: Pairs


class Properties(Derived, frozen=True, tag=True, omit_defaults=True):
    """One line of (label, text) pairs."""

    pairs: Pairs
    is_quiet: bool = False  # seldom looked up


class Trait(Derived, frozen=True, tag=True, omit_defaults=True):
    name: str
    text: str
    emblem: str = ""


class Tiers(Derived, frozen=True, tag=True):
    """The outcomes of a roll, as (range, text)."""

    rows: Pairs


class Ability(Derived, frozen=True, tag=True, kw_only=True):
    """An action under a heading of its own."""

    name: str
    roll: str = ""  # "2d10 + 3"
    cost: str = ""
    action: str = ""  # "Main action"
    keywords: str = ""
    distance: str = ""
    target: str = ""
    before: Pairs = ()  # labelled text above the tiers, such as a trigger
    tiers: Pairs = ()  # a potency such as "M<2" is drawn as a chip
    after: Pairs = ()
    emblem: str = ""


class Attack(Derived, frozen=True):
    name: str
    bonus: str = ""
    damage: str = ""
    note: str = ""
    cost: str = ""
    emblem: str = ""


class Attacks(Derived, frozen=True, tag=True):
    """Attacks or powers, with their numbers in columns."""

    rows: tuple[Attack, ...]


class Track(Derived, frozen=True):
    label: str
    length: int
    marked: int = 0
    marks: str = ""  # where filling will not do: the character in each box, or a space
    shape: Literal["box", "slash", "dot"] = "box"
    numbers: tuple[str, ...] = ()  # one inside each box
    note: str = ""
    colour: str = ""
    emblem: str = ""


class Tracks(Derived, frozen=True, tag=True):
    """Tracks whose boxes line up. A long one goes on in rows of equal length."""

    rows: tuple[Track, ...]


class Clock(Derived, frozen=True):
    name: str  # with none, it has a line for a pencil
    segments: int
    filled: int = 0


class Clocks(Derived, frozen=True, tag=True):
    rows: tuple[Clock, ...]


class Boxes(Derived, frozen=True, tag=True):
    """Tick boxes, each with its caption."""

    label: str
    captions: tuple[str, ...]
    marked: int = 0
    marks: str = ""  # where crosses will not do: the character in each box, or a space


class Blanks(Derived, frozen=True, tag=True, omit_defaults=True):
    """Lines for a pencil, as (label, what is already written there)."""

    lines: Pairs
    lasting: tuple[str, ...] = ()  # the labels of those that no scene or rest clears


class Table(Derived, frozen=True, tag=True):
    """Rows of short cells under their headings. The first cell names its row."""

    headings: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]


class Notes(Derived, frozen=True, tag=True):
    text: str


Numbers = Strip | Scores | Tiers | Attacks | Table
Words = Heading | Properties | Trait | Ability | Notes
ForPencil = Boxes | Tracks | Clocks | Blanks
Part = Numbers | Words | ForPencil
Section = tuple[Part, ...]


class Badge(Derived, frozen=True):
    """The one number in a block's head, such as a level or a cost."""

    figure: str
    label: str = ""  # before it: "Level"
    unit: str = ""  # after it: "essence"
    dots: int = 0  # if any, the figure is drawn as filled dots out of so many


class Block(Derived, frozen=True):
    owner: str  # whose stats these are: the key in `Sheet.stats`
    name: str
    subtitle: str
    sections: tuple[Section, ...]
    portrait: str = ""
    retired: bool = False  # kept for the record, and printed only when asked for
    brief: Pairs = ()  # what a GM looks up most. Each label heads a column of the summary
    damage: tuple[Blanks | Boxes, ...] = ()  # what the summary has for a pencil, if not just a line
    status: str = ""  # how they are, in a few words; out of play, only what no scene or rest clears
    squares: int = 1  # the side of a token; 0 for what never stands on a map
    tokens: int = 1  # more than one are numbered
    emblem: str = ""
    badge: Badge | None = None
    colour: str = ""  # in place of the game's, such as that of a role
    is_sheet: bool = False  # a leader's sheet, which has a plain head and no frame
    health: Health = "well"  # in Play
    share_left: float | None = None  # of what a hit takes from, in Play; None if it cannot be hit


def _erased(part: Part) -> Part:
    if not isinstance(part, Blanks):
        return part
    # A printed 0 would only be in the pencil's way.
    kept = {label: text for label, text in part.lines if label in part.lasting and text not in ("", "0")}
    return Blanks(tuple((label, kept.get(label, "")) for label, _ in part.lines), tuple(kept))


def blank(block: Block) -> Block:
    """A rested roster's block with its lines emptied for a pencil, except those marked as lasting."""
    return replace(block, sections=tuple(tuple(map(_erased, section)) for section in block.sections))


def lasting(*lines: tuple[str, str]) -> Blanks:
    """Lines that no scene or rest clears, and that paper therefore always fills in."""
    return Blanks(lines, tuple(label for label, _ in lines))


def line(*pairs: tuple[str, str], is_quiet: bool = False) -> Properties | None:
    """A line of the properties that have something to say."""
    filled = tuple(pair for pair in pairs if pair[1])
    return Properties(filled, is_quiet) if filled else None


def ticked(label: str, *boxes: tuple[str, bool]) -> Boxes:
    """Boxes that are each marked or not, where a track fills from the left."""
    marks = "".join("×" if marked else " " for _, marked in boxes).rstrip()
    return Boxes(label, tuple(caption for caption, _ in boxes), len(marks), marks)


def sections(*groups: Iterable[Part | None]) -> tuple[Section, ...]:
    """A group with nothing but its heading is left out."""
    kept = (tuple(part for part in group if part is not None) for group in groups)
    return tuple(section for section in kept if not all(isinstance(part, Heading) for part in section))


def own_words(owner: Character) -> list[Part]:
    """The features and notes that any follower can have."""
    parts: list[Part] = [
        Trait(feature.name.strip(), feature.text.strip())
        for feature in owner.features
        if feature.name.strip() or feature.text.strip()
    ]
    return [*parts, Notes(owner.notes.strip())] if owner.notes.strip() else parts
