import random
from collections import Counter
from functools import partial

from app.core.action import Change
from app.core.block import Block, PaperStyle
from app.core.entries import Step, Use
from app.core.errors import Refused
from app.core.game import Game, KnownIds, QuickChoice, Wanted
from app.core.holder import Holder
from app.core.merging import Together
from app.core.roster import LEADER, Character
from app.core.sheet import Problem, Sheet
from app.core.stat import Stats
from app.core.text.words import capitalised, counted
from app.games.d20.build.attacks import in_prose
from app.games.d20.build.follower_build import build
from app.games.d20.build.picks import hero_holder
from app.games.d20.build.problems import follower_problems, hero_problems, lacks_its_talent
from app.games.d20.build.quick import quick_choices, quick_follower
from app.games.d20.build.recruiting import admit_copy, normalise
from app.games.d20.build.showcase import showcase
from app.games.d20.build.stats import holder_of, stat_names
from app.games.d20.build.unchanged import unless_unchanged
from app.games.d20.order_list import ORDERS
from app.games.d20.paper.order_sheet import order_sheet
from app.games.d20.paper.reference import reference
from app.games.d20.paper.stat_block import stat_block
from app.games.d20.paper.vehicle_block import vehicle_blocks
from app.games.d20.play import uses
from app.games.d20.play.fatigue import with_fatigue
from app.games.d20.play.turns import InitiativeTurns
from app.games.d20.stance import stance
from app.games.d20.state import Follower, Hero, Roster, Vehicle
from app.games.d20.tables import POWER_SKILLS, SKILLS, TOP_LEVEL
from app.games.d20.upgrades import UPGRADES


def _worked_out(roster: Roster, follower: Follower, in_play: bool) -> tuple[Block, Stats, list[Problem]]:
    made = build(roster, follower, in_play)
    holder = holder_of(made)
    return stat_block(roster, made, holder), holder.stats, list(follower_problems(roster, made, holder))


class D20(Game[Roster]):
    id = "d20"
    title = "d20 followers"
    rules = "Template followers who level with their hero, for d20 games derived from Saga Edition."
    paper_style = PaperStyle("#2f5d8a", "banner", "line")
    emblem = "astronaut-helmet"
    compatible_with = ("Saga Edition",)
    roster_type = Roster
    together = (
        Together(
            "the round", Roster, ("round",), ("orders", "actions", "swift_actions", "dogfight"), "not begun"
        ),
        Together("health", Follower, ("vitals", "replaced"), when_empty="unhurt", is_status=True),
        Together("seat", Follower, ("seat",), when_empty="on foot"),
        Together("damage", Vehicle, ("vitals", "shields_lost"), when_empty="undamaged"),
    )
    field_names = {
        "skill_abilities": "ability for a skill",
        "bought": "spent on orders",
        "spent": "actions spent",
        "first_class": "class",
        "awaits_turn": "waiting for its turn",
        "begun": "encounter started",
        "species_ability": "species’ +2",
        "treated": "first aid today",
    }
    upgrades = UPGRADES
    turns = InitiativeTurns()
    quick_levels = tuple(f"Level {level}" for level in range(1, TOP_LEVEL + 1))

    def sheet(self, roster: Roster, in_play: bool = False) -> Sheet:
        blocks = []
        stats = {}
        problems = [] if roster.quick else list(hero_problems(roster))
        for follower in roster.followers:
            spent = [each for each in roster.spent if each.follower == follower.id]
            current_stance = stance(roster, follower) if in_play else None
            block, stats[follower.id], own_problems = unless_unchanged(
                roster,
                follower,
                ("sheet", current_stance, spent, lacks_its_talent(roster, follower)),
                partial(_worked_out, roster, follower, in_play),
            )
            blocks.append(block)
            problems += own_problems
        return Sheet(self.with_emblems(roster, blocks), stats, tuple(problems))

    def block(self, roster: Roster, who: str) -> Block | None:
        follower = next((each for each in roster.followers if each.id == who), None)
        if follower is None:
            return None
        made = build(roster, follower, in_play=True)
        return self.with_emblem(roster, stat_block(roster, made, holder_of(made)))

    def holder(self, roster: Roster, who: str, in_play: bool = True) -> Holder | None:
        if who == LEADER:
            return hero_holder(roster, in_play)
        follower = next((each for each in roster.followers if each.id == who), None)
        if follower is None:
            return None
        made = build(roster, follower, in_play)
        holder = holder_of(made)
        holder.stats = unless_unchanged(
            roster, follower, ("stats", in_play, made.stance), lambda: holder.stats
        )
        return holder

    def why_not_use(self, roster: Roster, who: str, use: Use) -> str:
        return uses.why_not_use(roster, who, use)

    def pay(self, roster: Roster, who: str, resource: str, amount: int, name: str) -> Change[Roster]:
        return uses.pay(roster, who, resource, amount)

    def take_step(self, roster: Roster, who: str, step: Step, amount: int, name: str) -> Change[Roster]:
        return uses.take_step(roster, who, step, amount)

    def normalise(self, roster: Roster) -> Roster:
        return with_fatigue(normalise(roster))[0]

    def check(self, roster: Roster) -> None:
        for name, count in Counter(each.id for each in roster.vehicles).items():
            if count > 1:
                raise Refused(f"{count} vehicles are called “{name}”. Give each a name of its own.")

    def play_sheets(self, roster: Roster) -> tuple[Block, ...]:
        return (order_sheet(roster), *vehicle_blocks(roster)) if roster.serving else ()

    def quick_roster(self, roster_id: str, level: int, chance: random.Random) -> Roster:
        return Roster(game=self.id, id=roster_id, leader=Hero(level=level))

    def quick_follower(
        self, roster: Roster, chance: random.Random, follower_id: str, wanted: Wanted
    ) -> Change[Roster]:
        return quick_follower(roster, chance, follower_id, wanted)

    def quick_choices(self, roster: Roster) -> dict[str, QuickChoice]:
        return quick_choices()

    def showcase(self, roster: Roster, kind: str, key: str) -> tuple[Roster, str]:
        return showcase(roster, kind, key)

    def admit_copy(self, change: Change[Roster], copy_id: str) -> Change[Roster]:
        return admit_copy(change, copy_id)

    def stat_names(self, roster: Roster) -> dict[str, str]:
        return stat_names(roster.catalogue)

    def known_ids(self, roster: Roster) -> KnownIds:
        return {
            **super().known_ids(roster),
            "skills": {key: skill.name for key, skill in SKILLS.items()},
            "power_skills": {key: SKILLS[key].name for key in POWER_SKILLS},
            "orders": {key: order.name for key, order in ORDERS.items()},
        }

    def emblem_by_kind(self, roster: Roster, character: Character) -> str:
        assert isinstance(character, Follower)
        return roster.catalogue.species[character.species].emblem

    def summary(self, roster: Roster) -> str:
        return f"d20 · level {roster.leader.level} · {counted(len(roster.serving), 'follower')}"

    def leader_line(self, roster: Roster) -> str:
        hero = roster.leader
        if roster.is_leaderless:
            return f"Level {hero.level}"
        return f"{capitalised(hero.title)}, level {hero.level} {in_prose(roster.hero_class.name)}"

    def reference(self, roster: Roster) -> tuple[Block, ...]:
        return reference(roster)
