"""A follower's picks, with the rules and numbers that follow from them."""

from collections.abc import Iterator
from functools import cached_property, partial

from msgspec.structs import replace

from app.core.action import find
from app.core.caching import remembering
from app.core.catalogue import as_named_by
from app.core.entries import Bonus, Use
from app.core.holder import Held, Holder
from app.core.stat import Stats
from app.core.text.words import listed
from app.games.scion.build import weapons
from app.games.scion.build.picks import Picks
from app.games.scion.build.stats import dots_left, make_stats, size_of
from app.games.scion.state import SESSION_KNACK, Follower, Roster
from app.games.scion.tables import ALONE, SIZES


def _may_change_rating(holder: Holder) -> bool:
    return any(each.stat == "rating" or each.bonuses for each in holder.active) or any(
        "rating" in held.modifiers
        or any(type(each) is Bonus and each.stat == "rating" for each in held.effects)
        for held in holder.held
    )


class Build(Picks, frozen=True, dict=True):
    in_play: bool

    def _held(self) -> Iterator[Held]:
        catalogue = self.catalogue
        for key, tag in self.tags.items():
            held = Held.of("tags", key, tag)
            if key == self.drawn_tag:
                held = replace(held, name=f"{tag.name}, from Divine Draw")
            elif tag.asks == "skill" and (skills := self.skills(key)):
                names = listed((catalogue.skills[each].name for each in skills), "or")
                held = replace(held, name=f"{tag.name} ({names})")
            yield held
        shared = self.roster.catalogue  # what is remembered of it serves every follower
        chosen: dict[tuple[str, str], None] = {}
        for index, pick in self.picks.items():
            if pick.own_knack and index != self.adapted_knack:
                chosen["knacks", pick.own_knack] = None
            chosen["skills", pick.skill] = chosen["callings", pick.calling] = None
            for key in weapons.tags_in_effect(shared, pick.weapon):
                chosen["weapon_tags", key] = None
        chosen["knacks", self._session_knack] = None
        chosen |= {("stunts", key): None for key in self.roster.table.stunts if shared.stunts[key].effects}
        yield from (Held.of(kind, key, getattr(catalogue, kind)[key]) for kind, key in chosen if key)

    @property
    def _session_knack(self) -> str:
        """Its entry counts only while its chip does."""
        key = self.follower.vitals.session_knack if self.in_play else ""
        own = (each for each in self.roster.adjustments if each.follower == self.follower.id)
        return key if key and any(each.source == SESSION_KNACK and each.active for each in own) else ""

    def _with_short_use(self, held: Held) -> Held:
        once_a = self.catalogue.tags[held.key].once_a if held.kind == "tags" else None
        return replace(held, effects=(Use(per=once_a), *held.effects)) if once_a else held

    @cached_property
    def holder(self) -> Holder:
        hero = self.roster.leader
        facts = {
            "thousands": self.thousands,
            "wounded": self.in_play and self.follower.vitals.damage > 0,
            "hero-out": self.in_play and hero.injuries.taken_out,
        }
        measures = {
            "dots": self.follower.dots,
            "legend": hero.legend,
            "hero_scale": hero.scale,
            "hero_leadership": hero.leadership,
            "tier": hero.tier_rules.rank,
        }
        holder = Holder(
            self.roster,
            self.follower.id,
            self._held(),
            partial(make_stats, Picks(self.roster, self.follower, self.catalogue, self.picks)),
            in_play=self.in_play,
            facts=[*(fact for fact, is_so in facts.items() if is_so), "many" if self.size_tag else "alone"],
            measures=measures,
            lower_is_better=("target_number", "difficulty"),
        )
        # These come last, since a grant can bring a tag with a short use, or a size.
        holder.held = list(map(self._with_short_use, holder.held))
        if size_of(holder):
            holder.facts = holder.facts - {"alone"} | {"many"}
        if not _may_change_rating(holder):
            # Several tags take a share of it, which would otherwise have every stat worked out twice.
            measures["rating"] = dots_left(self, self.in_play)
        return holder

    @property
    def stats(self) -> Stats:
        return self.holder.stats

    def follows(self, rule: str) -> bool:
        return self.holder.follows(rule)

    def rule_amount(self, rule: str) -> int:
        return sum(int(term.amount) for term in self.holder.rule_terms(rule))

    @cached_property
    def size(self) -> str:
        return size_of(self.holder)

    @property
    def head_count(self) -> str:
        return "1,000s" if self.thousands else SIZES.get(self.size, ALONE).head_count

    @property
    def takes_two_orders(self) -> bool:
        return self.follows("two-orders")

    @property
    def has_knack(self) -> bool:
        return (
            self.follows("uses-knack")
            or self.follows("any-knack")
            or any(each.kind == "knacks" for each in self.holder.held)
        )

    def named(self, source: str) -> str:
        """What the player typed for this game session's Knack, or for a lent Birthright."""
        return next((each.reason for each in self.holder.active if each.source == source and each.active), "")


def make_build(roster: Roster, follower: Follower, in_play: bool = True) -> Build:
    return _build(roster, follower, in_play)


@remembering  # a row of Play asks for it several times
def _build(roster: Roster, follower: Follower, in_play: bool) -> Build:
    picks = {index: pick for index, pick in enumerate(follower.tags) if not pick.dormant}
    return Build(roster, follower, as_named_by(follower, roster.catalogue), picks, in_play)


def build_of(roster: Roster, who: str, in_play: bool = True) -> Build:
    return make_build(roster, find(roster.followers, who), in_play)


def slots_left(build: Build) -> int:
    """Negative when too many are used."""
    as_built = replace(build, in_play=False) if build.in_play else build
    return as_built.stats["tag_slots"].value - build.slots_used
