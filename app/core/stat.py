"""A stat is its terms applied in order, so its explanation cannot drift from its number."""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from typing import Literal

from msgspec.structs import replace

from app.core.record import Derived
from app.core.text.words import plain, signed

Exact = int | Fraction  # a game's own terms may keep a fraction, until one of them rounds it
_MINIMUM = "Minimum"
_MAXIMUM = "Maximum"


class Term(Derived, frozen=True):
    label: str
    amount: Exact
    step: Literal["add", "scale", "at_most", "at_least"] = "add"  # scaling rounds down
    lost: str = ""  # why it does not count
    adjustment: str = ""  # the id of the active effect behind it

    def after(self, total: Exact) -> Exact:
        if self.lost:
            return total
        match self.step:
            case "add":
                return total + int(self.amount)
            case "scale":
                return math.floor(total * self.amount)
            case "at_most":
                return min(total, int(self.amount))
            case "at_least":
                return max(total, int(self.amount))

    def losing(self, reason: str) -> "Term":
        return replace(self, lost=reason)

    @property
    def text(self) -> str:
        if self.step == "add":
            return signed(int(self.amount))
        return f"{'×' if self.step == 'scale' else self.step.replace('_', ' ')} {self.amount}"


def exact_total(terms: Iterable[Term]) -> Exact:
    value: Exact = 0
    for term in terms:
        value = term.after(value)
    return value


def total(terms: Iterable[Term]) -> int:
    return int(exact_total(terms))


def higher_of(first: Term, second: Term | None) -> tuple[Term, ...]:
    """Two bonuses that do not stack. The loser stays in the explanation."""
    if second is None:
        return (first,)
    if second.amount > first.amount:
        return first.losing("does not stack"), second
    return first, second.losing("does not stack")


def _in_order(terms: Iterable[Term]) -> list[Term]:
    """Sums come before shares, and limits last, whichever entry brought each."""
    return sorted(terms, key=lambda term: ("add", "scale", "at_least", "at_most").index(term.step))


def _within_limits(
    terms: tuple[Term, ...], least: int | None, most: int | None
) -> tuple[tuple[Term, ...], int]:
    """The terms and their total. A limit shows among them only where it changes the number."""
    value = total(terms)
    if least is not None and value < least:
        return (*terms, Term(_MINIMUM, least, "at_least")), least
    if most is not None and value > most:
        return (*terms, Term(_MAXIMUM, most, "at_most")), most
    return terms, value


class Stat(Derived, frozen=True):
    key: str
    label: str
    terms: tuple[Term, ...]
    value: int
    groups: tuple[str, ...] = ()  # wider keys that also reach it, such as "defenses"
    bonus: bool = False  # shown with its sign
    lower_is_better: bool = False
    least: int | None = None
    most: int | None = None

    def plus(self, *terms: Term | None) -> "Stat":
        """With further terms, as for one roll. Its limits come last again."""
        added = _in_order(filter(None, terms))
        if not added:
            return self
        own = (each for each in self.terms if each.step == "add" or each.label not in (_MINIMUM, _MAXIMUM))
        every, value = _within_limits((*own, *added), self.least, self.most)
        return replace(self, terms=every, value=value)

    @property
    def text(self) -> str:
        return signed(self.value) if self.bonus else plain(self.value)

    def becoming(self, new: "Stat") -> str:
        return f"{self.label} {self.text} → {new.text}"

    def worth(self, new: "Stat") -> int:
        """Above 0 if a change to `new` is for the better, and below if for the worse."""
        return self.value - new.value if self.lower_is_better else new.value - self.value


Stats = dict[str, Stat]


class StatBook:
    """Builds one creature's stats. Each takes its modifiers as it is made, so later stats build on them."""

    def __init__(self, lower_is_better: Iterable[str] = ()) -> None:
        self.stats: Stats = {}
        self._lower_is_better = frozenset(lower_is_better)  # keys and groups
        self._modifiers: defaultdict[str, list[Term]] = defaultdict(list)
        self._only_adds = True

    def __getitem__(self, key: str) -> Stat:
        return self.stats[key]

    def add(self, key: str, term: Term) -> None:
        self._modifiers[key].append(term)
        self._only_adds &= term.step == "add"

    def modify(self, source: str, modifiers: Mapping[str, int], adjustment: str = "") -> None:
        for key, amount in modifiers.items():
            self._modifiers[key].append(Term(source, amount, adjustment=adjustment))

    def modifiers(self, key: str) -> Sequence[Term]:
        return self._modifiers.get(key, ())

    def make(
        self,
        key: str,
        label: str,
        *terms: Term | None,
        groups: tuple[str, ...] = (),
        then: Iterable[Term | None] = (),
        bonus: bool = False,
        least: int | None = None,
        most: int | None = None,
    ) -> Stat:
        """Make a stat from `terms`, the modifiers to its key and groups, `then`, and lastly its limits."""
        keys = (key, *groups)
        if self._modifiers:
            modifiers = [term for each in keys for term in self._modifiers.get(each, ())]
            terms = (*terms, *(modifiers if self._only_adds else _in_order(modifiers)))
        present, value = _within_limits(tuple(filter(None, (*terms, *then))), least, most)
        lower_is_better = not self._lower_is_better.isdisjoint(keys)
        made = self.stats[key] = Stat(key, label, present, value, groups, bonus, lower_is_better, least, most)
        return made
