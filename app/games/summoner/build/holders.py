"""The summoner and their creatures as effects see them."""

from collections.abc import Callable, Collection, Hashable, Iterable, Iterator
from functools import cached_property, partial
from typing import Any, cast

from msgspec.structs import replace

from app.core.action import find
from app.core.holder import Held, Holder
from app.core.roster import LEADER, ActiveEffect
from app.core.stat import Stats
from app.games.summoner.build import held, partners
from app.games.summoner.build.partner_stats import make_partner_stats
from app.games.summoner.build.stats import make_creature_stats, make_hero_stats
from app.games.summoner.build.wording import Wording
from app.games.summoner.catalogue import Creature
from app.games.summoner.state import Follower, Roster, Vitals
from app.games.summoner.tables import PORTFOLIOS, RAMPAGE_STEPS, echelon
from app.games.summoner.vocabulary import HERO_STATS, RULES, SUMMONERS_REASON

_MOST_CACHED = 5_000
_MOST_KEPT_APART = 32
_LOWER_IS_BETTER = ("overflow_damage", "cost", "banes")


class _HeroHolder(Holder):
    def measure(self, key: str) -> int:
        return super().measure("reason" if key == SUMMONERS_REASON else key)

    @cached_property
    def for_followers(self) -> list[Held]:
        given = (each for each in self.held if any(effect.to == "followers" for effect in each.effects))
        return [replace(each, is_own=False) for each in given]

    @cached_property
    def minions_basis(self) -> object:
        """All that a minion or its block takes from the hero, most of whose picks are no part of it."""
        roster: Any = self.roster
        return (
            _shared_basis(roster),
            _measures(roster),
            roster.leader.title,
            Wording(roster, self.stats).numbers,
            self.measure("minion_max"),
            self.for_followers,
        )


class _Cache:
    """A page asks for the same holders many times, and most changes leave them as they are.

    They are kept for as long as `basis` gives the same. Play tries each summons before it is pressed, so
    what is made with other givers in the field is kept apart, and does not push the rest out.
    """

    def __init__(self, basis: Callable[[Roster, bool], object]) -> None:
        self._basis = basis
        self._latest: dict[bool, tuple[Roster, dict[Hashable, Holder]]] = {}
        self._kept: dict[Hashable, tuple[object, dict[Hashable, Holder]]] = {}

    def _known(self, roster: Roster, in_play: bool) -> dict[Hashable, Holder]:
        if len(self._kept) > _MOST_KEPT_APART:
            self._kept = {}
        place = (in_play, frozenset(held.fielded_givers(roster) if in_play else ()))
        basis = self._basis(roster, in_play)
        old_basis, known = self._kept.get(place, (None, {}))
        if basis != old_basis or len(known) > _MOST_CACHED:
            known = {}
        self._kept[place] = basis, known
        return known

    def get(self, roster: Roster, in_play: bool, key: Hashable, make: Callable[[], Holder]) -> Holder:
        latest, known = self._latest.get(in_play, (None, {}))
        if roster is not latest:
            known = self._known(roster, in_play)
            self._latest[in_play] = roster, known
        if key not in known:
            known[key] = make()
        return known[key]


def _shared_basis(roster: Roster) -> object:
    spent = [each for each in roster.spent if each.use.kind != RULES]
    return roster.adjustments, spent, roster.homebrew, tuple(_moment(roster))


_cache = _Cache(
    lambda roster, _: (_shared_basis(roster), replace(roster.leader, vitals=Vitals()), roster.followers)
)
_minions_cache = _Cache(lambda roster, in_play: _hero(roster, in_play).minions_basis)


def _moment(roster: Roster) -> Iterator[str]:
    if roster.combat:
        yield "in-combat"
        if roster.combat.turn == "during":
            yield "your-turn"
        yield from (fact for rampage, fact in RAMPAGE_STEPS.items() if roster.combat.rampage >= rampage)


def creature_facts(creature: Creature) -> set[str]:
    facts = {word.lower() for word in creature.keywords} & set(PORTFOLIOS.values())
    facts |= {creature.kind, "minion"} if creature.kind == "champion" else {creature.kind}
    return facts | {"signature"} if creature.tier == 1 else facts


def _measures(roster: Roster) -> dict[str, int]:
    hero = roster.leader
    return {"level": hero.level, "echelon": echelon(hero.level), "victories": hero.victories}


def hero_holder(roster: Roster, in_play: bool = True) -> Holder:
    def make() -> Holder:
        return _HeroHolder(
            roster,
            LEADER,
            (*held.of_hero(roster, in_play), *held.from_creatures(roster, in_play)),
            lambda book, _: make_hero_stats(book, roster, in_play),
            in_play=in_play,
            facts=_moment(roster) if in_play else (),
            measures=_measures(roster),
            lower_is_better=_LOWER_IS_BETTER,
            # An adjustment for all followers is the summoner's only if it is to a stat that none of them has.
            active=(
                each
                for each in roster.adjustments
                if each.follower == LEADER or (not each.follower and each.stat in HERO_STATS)
            ),
            wording=partial(Wording, roster),
        )

    return _cache.get(roster, in_play, LEADER, make)


def _hero(roster: Roster, in_play: bool) -> _HeroHolder:
    return cast(_HeroHolder, hero_holder(roster, in_play))


def _on_members(roster: Roster, who: str, numbers: Collection[int], anyone: bool) -> list[ActiveEffect]:
    """A condition is on all of them even if it ends one way for some and another way for the rest."""
    own = [each for each in roster.adjustments if each.follower == who and {*each.members} & {*numbers}]

    def is_on_all(effect: ActiveEffect) -> bool:
        alike = (each for each in own if each is effect or (each.condition and each.active))
        having = {number for each in alike if each.condition == effect.condition for number in each.members}
        return having >= {*numbers}

    return [replace(each, members=()) for each in own if anyone or is_on_all(each)]


def partner_wording(roster: Roster, follower: Follower, stats: Stats) -> Wording:
    return Wording(roster, stats, stats, partners.level_of(roster, follower))


def _partner_holder(roster: Roster, follower: Follower, entries: Iterable[Held], hero: Holder) -> Holder:
    level = partners.level_of(roster, follower)
    facts: set[str] = {roster.creature(follower).kind, *hero.facts}
    left = hero.stats["stamina"].value - follower.vitals.damage
    if hero.in_play and follower.companion and left <= hero.stats["winded"].value:
        facts.add("winded")
    return Holder(
        roster,
        follower.id,
        entries,
        lambda book, _: make_partner_stats(book, roster, follower, hero.stats),
        in_play=hero.in_play,
        facts=facts,
        measures=_measures(roster)
        | {"level": level, "echelon": echelon(level), SUMMONERS_REASON: hero.stats["reason"].value},
        lower_is_better=_LOWER_IS_BETTER,
        # An adjustment that names nobody is the hero's, if it is to one of the hero's own stats.
        active=(
            each
            for each in roster.adjustments
            if each.follower == follower.id or not (each.follower or each.stat in HERO_STATS)
        ),
        wording=partial(partner_wording, roster, follower),
    )


def creature_holder(
    roster: Roster,
    follower: Follower,
    in_play: bool = True,
    numbers: Collection[int] = (),
    anyone: bool = False,
) -> Holder:
    """With the conditions that are on all the minions with these `numbers`, or else on `anyone` of them."""
    theirs = _on_members(roster, follower.id, numbers, anyone) if numbers else []

    def make() -> Holder:
        hero = _hero(roster, in_play)
        own = list(held.of_creature(roster, follower))
        keys = {(each.kind, each.key) for each in own}
        given = (each for each in hero.for_followers if (each.kind, each.key) not in keys)
        if follower.is_partner:
            return _partner_holder(roster, follower, (*own, *given), hero)
        return Holder(
            roster,
            follower.id,
            (*own, *given),
            lambda book, holder: make_creature_stats(book, holder, roster, follower, hero.stats),
            in_play=in_play,
            facts=creature_facts(roster.creature(follower)) | hero.facts,
            measures=_measures(roster) | {SUMMONERS_REASON: hero.stats["reason"].value},
            lower_is_better=_LOWER_IS_BETTER,
            active=(*(each for each in roster.adjustments if each.follower in ("", follower.id)), *theirs),
            wording=partial(Wording, roster, hero.stats),
        )

    takes_more = follower.is_partner or roster.creature(follower).kind == "champion"
    cache = _cache if takes_more else _minions_cache
    return cache.get(roster, in_play, (follower, *(each.id for each in theirs)), make)


def holders_of(roster: Roster, wanted: Iterable[str], in_play: bool = True) -> Iterator[Holder]:
    """A creature has what any of its minions in the field has, so that their conditions' uses are found."""
    followers = {each.id: each for each in roster.followers}
    afflicted = {each.follower for each in roster.adjustments if each.members}
    for who in wanted:
        if who == LEADER:
            yield hero_holder(roster, in_play)
        elif who in followers:
            squads = (squad for squad in roster.squads if squad.follower == who) if who in afflicted else ()
            numbers = [each.number for squad in squads for each in squad.minions]
            yield creature_holder(roster, followers[who], in_play, numbers, anyone=True)


def holder_of(roster: Roster, who: str, in_play: bool = True) -> Holder | None:
    return next(holders_of(roster, [who], in_play), None)


def hero_stats(roster: Roster, in_play: bool = True) -> Stats:
    return hero_holder(roster, in_play).stats


def creature_stats(roster: Roster, follower: Follower, in_play: bool = True) -> Stats:
    return creature_holder(roster, follower, in_play).stats


def hero_value(roster: Roster, key: str) -> int:
    return hero_stats(roster)[key].value


def fighter_holder(roster: Roster, who: str, in_play: bool = True) -> Holder:
    """That of the hero, a retainer or a companion."""
    if who == LEADER:
        return hero_holder(roster, in_play)
    return creature_holder(roster, find(roster.followers, who), in_play)
