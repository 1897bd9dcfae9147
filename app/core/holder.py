"""One creature as effects see it: the entries that it has, and the stats that follow from them."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import cached_property
from typing import Literal, Self, TypeVar

from msgspec.structs import replace

from app.core.entries import CHOSEN, AnyEffect, Bonus, Effect, Entry, Grant, Quantity, Rule
from app.core.record import Derived
from app.core.roster import LEADER, ActiveEffect, Roster
from app.core.stat import Stat, StatBook, Stats, Term

E = TypeVar("E", bound=Effect)

CONDITIONS = "conditions"
_STEPS: dict[str, Literal["add", "at_most", "at_least"]] = {
    "add": "add",
    "at-most": "at_most",
    "at-least": "at_least",
}


class Held(Derived, frozen=True):
    """An entry that a creature has, or anything else with effects, such as one of a minion's traits."""

    kind: str
    key: str
    name: str
    text: str = ""
    effects: tuple[AnyEffect, ...] = ()
    modifiers: Mapping[str, int] = {}
    counts_as: str = ""
    is_own: bool = True  # if not, it is someone else's, and only what that gives to others counts
    granted_by: str = ""  # the name of the entry that brought it
    active: ActiveEffect | None = None  # the active effect that brought it

    @classmethod
    def of(cls, kind: str, key: str, entry: Entry, is_own: bool = True) -> Self:
        return cls(kind, key, entry.name, entry.text, entry.effects, entry.modifiers, entry.counts_as, is_own)


def _only_the_best(terms: list[tuple[Bonus, Term]]) -> list[tuple[Bonus, Term]]:
    rivals = defaultdict(list)
    for place, (bonus, term) in enumerate(terms):
        if bonus.best_of and not term.lost:
            rivals[bonus.stat, bonus.best_of].append(place)
    for places in rivals.values():
        places.remove(max(places, key=lambda place: terms[place][1].amount))
        for place in places:
            terms[place] = terms[place][0], terms[place][1].losing("does not stack")
    return terms


class Holder:
    """A game makes one from a creature's picks. It adds their grants, and the creature's active effects.

    `make_stats` makes every stat in the book, which already holds the bonuses. `members` are those of a
    squad whose numbers are wanted. `active` is for a creature that the usual active effects pass by.
    `wording` makes, from the stats, what fills the creature's numbers into a text.

    Neither function may refer to the holder itself: in such a cycle it would wait for the garbage collector.
    """

    def __init__(
        self,
        roster: Roster,
        who: str,
        picks: Iterable[Held],
        make_stats: Callable[[StatBook, "Holder"], object],
        *,
        in_play: bool,
        facts: Iterable[str] = (),
        measures: Mapping[str, int] | None = None,
        lower_is_better: Collection[str] = (),
        members: Collection[int] = (),
        active: Iterable[ActiveEffect] | None = None,
        wording: Callable[[Stats], Callable[[str], str]] | None = None,
    ) -> None:
        self.vocabulary = roster.vocabulary
        self.roster = roster
        self.who = who
        self.in_play = in_play
        self.facts = frozenset(facts)
        self._wording = wording
        self._measures = measures or {}
        self._make_stats = make_stats
        self._lower_is_better = lower_is_better
        self._targets = "leader" if who == LEADER else "followers"
        self._stats_so_far: Stats | None = None  # only while they are being made
        self._needs_second_pass = False
        if active is None:
            owners = (who,) if who == LEADER else (who, "")
            active = (each for each in roster.adjustments if each.follower in owners)
        self.active = [
            each for each in active if not each.members or (members and {*members} <= {*each.members})
        ]
        self.held = [*picks, *self._conditions()]
        self._add_grants()

    def wording(self, text: str) -> str:
        return self._wording(self.stats)(text) if self._wording else text

    def why_not(self, effect: ActiveEffect) -> str:
        """Why an active effect does not count."""
        if not effect.active:
            return "switched off"
        return "in Play only" if effect.is_passing and not self.in_play else ""

    def _conditions(self) -> Iterable[Held]:
        """The same condition twice does not stack: the stronger counts."""
        found: dict[str, Held] = {}
        for each in sorted(self.active, key=lambda each: each.amount):
            if each.condition and not self.why_not(each):
                held = Held.of(CONDITIONS, each.condition, self.roster.catalogue.conditions[each.condition])
                found[held.counts_as or held.key] = replace(held, name=each.reason or held.name, active=each)
        return found.values()

    def _add_grants(self) -> None:
        for held in self.held:  # which grows, so that a granted entry's own grants follow
            for grant in held.effects:
                if (
                    type(grant) is Grant
                    and self.counts(held, grant)
                    and not self.has(grant.kind, grant.entry)
                ):
                    entry = getattr(self.roster.catalogue, grant.kind).get(grant.entry)
                    if entry:
                        granted = Held.of(grant.kind, grant.entry, entry)
                        name = self._pick_name(granted) or granted.name
                        self.held.append(replace(granted, name=name, granted_by=held.name))

    def _pick_name(self, held: Held) -> str:
        owner = self.roster.characters.get(self.who)
        names = owner.pick_names if owner else ()
        return next((each.name for each in names if (each.kind, each.entry) == (held.kind, held.key)), "")

    def has(self, kind: str, key: str) -> bool:
        """For ids that another entry names. The rules ask `follows` instead."""
        return any(
            each.kind == kind and each.is_own and key in (each.key, each.counts_as) for each in self.held
        )

    def reaches(self, held: Held, effect: Effect) -> bool:
        """Whether an effect is this creature's."""
        return held.is_own if effect.to == "holder" else effect.to == self._targets

    def applies(self, effect: Effect, facts: Collection[str] = ()) -> bool:
        """Whether what an effect waits for is so. `facts` are a roll's or an event's."""
        if effect.during and not self.has(CONDITIONS, effect.during):
            return False
        return not effect.when or all(fact in self.facts or fact in facts for fact in effect.when)

    def counts(self, held: Held, effect: Effect, facts: Collection[str] = ()) -> bool:
        return self.reaches(held, effect) and self.applies(effect, facts)

    def effects(self, kind: type[E], facts: Collection[str] = ()) -> Iterator[tuple[Held, E]]:
        """Those of one kind that apply now."""
        for held in self.held:
            for effect in held.effects:
                if isinstance(effect, kind) and self.counts(held, effect, facts):
                    yield held, effect

    @cached_property
    def _rules(self) -> dict[str, list[tuple[Held, Rule]]]:
        found = defaultdict(list)
        for held in self.held:
            for effect in held.effects:
                if type(effect) is Rule:
                    found[effect.rule].append((held, effect))
        return found

    def rules(
        self, rule: str, choice: str | None = None, facts: Collection[str] = ()
    ) -> list[tuple[Held, Rule]]:
        """The entries that give one of the game's rules to this creature."""
        assert rule in self.vocabulary.rules, rule
        return [
            (held, each)
            for held, each in self._rules.get(rule, ())
            if choice in (None, each.choice) and self.counts(held, each, facts)
        ]

    def follows(self, rule: str, choice: str | None = None, facts: Collection[str] = ()) -> bool:
        return bool(self.rules(rule, choice, facts))

    def rule_terms(self, rule: str, choice: str | None = None, facts: Collection[str] = ()) -> list[Term]:
        """A rule's amount from each entry that gives it, under that entry's name."""
        return [
            Term(held.name, self.value(each.amount, held)) for held, each in self.rules(rule, choice, facts)
        ]

    def measure(self, key: str) -> int:
        """0 for a stat that this creature lacks."""
        if key in self._measures:
            return self._measures[key]
        stats = self.stats if self._stats_so_far is None else self._stats_so_far
        self._needs_second_pass |= key not in stats
        return stats[key].value if key in stats else 0

    def value(self, quantity: Quantity, held: Held | None = None, chosen: int = 0) -> int:
        if isinstance(quantity, int):
            return quantity
        if quantity.of != CHOSEN:
            points = self.measure(quantity.of)
        else:
            points = chosen or (held.active.amount if held and held.active else 0)
        shares = -(-points // quantity.per) if quantity.round_up else points // quantity.per
        value = quantity.plus + quantity.times * shares
        return min(value, quantity.most) if quantity.most else value

    def term(self, name: str, bonus: Bonus, held: Held | None = None, chosen: int = 0) -> Term:
        amount = self.value(bonus.amount, held, chosen)
        if bonus.how == "percent":
            return Term(name, Fraction(amount, 100), "scale")
        return Term(name, amount, _STEPS[bonus.how])

    @cached_property
    def _bonuses(self) -> list[tuple[Held, Bonus]]:
        """Every bonus that is this creature's, whether or not it counts now."""
        sources = list(self.held)
        for each in self.active:
            if each.stat or each.bonuses:
                own = (Bonus(each.stat, each.amount),) if each.stat else ()
                name = each.reason or "Adjustment"
                sources.append(Held("", each.id, name, effects=(*own, *each.bonuses), active=each))
        return [(held, each) for held in sources for each in held.effects if type(each) is Bonus]

    def _bonus_terms(self, bonuses: Iterable[tuple[Held, Bonus]]) -> list[tuple[Bonus, Term]]:
        terms = []
        for held, bonus in bonuses:
            term = self.term(held.name, bonus, held)
            if held.active:
                term = replace(term, lost=self.why_not(held.active), adjustment=held.active.id)
            terms.append((bonus, term))
        return _only_the_best(terms)

    def roll_terms(self, facts: Collection[str]) -> list[tuple[Bonus, Term]]:
        """The bonuses that no stat holds, since they count only on a roll of which these facts are so."""
        return self._bonus_terms(
            pair for pair in self._bonuses if self.counts(*pair, facts) and not self.counts(*pair)
        )

    def new_book(self) -> StatBook:
        """With this creature's bonuses, and no stats yet."""
        book = StatBook(self._lower_is_better)
        for held in self.held:
            if held.modifiers and held.is_own:
                book.modify(held.name, held.modifiers, held.active.id if held.active else "")
        for bonus, term in self._bonus_terms(pair for pair in self._bonuses if self.counts(*pair)):
            book.add(bonus.stat, term)
        return book

    @cached_property
    def stats(self) -> Stats:
        """A share of another stat is taken of that stat without any shares, so there can be no circle."""
        self._stats_so_far = {}
        book = self.new_book()
        self._make_stats(book, self)
        if self._needs_second_pass:
            self._stats_so_far = book.stats
            book = self.new_book()
            self._make_stats(book, self)
        self._stats_so_far = None
        return book.stats


def reached(stats: Sequence[Stat], key: str) -> bool:
    """Whether a bonus to `key` changes one of these stats."""
    return any(key == each.key or key in each.groups for each in stats)
