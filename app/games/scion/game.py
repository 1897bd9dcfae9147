"""Scion's implementation of the `Game` contract."""

import random

from msgspec.structs import replace

from app.core.action import Change
from app.core.block import Block, PaperStyle
from app.core.entries import Step, Use
from app.core.game import Game, QuickChoice, Wanted
from app.core.holder import Holder
from app.core.merging import Together
from app.core.roster import LEADER, Character
from app.core.sheet import Sheet
from app.core.text.words import counted
from app.games.scion.build import quick
from app.games.scion.build.follower_build import make_build
from app.games.scion.build.problems import check_file
from app.games.scion.build.showcase import showcase
from app.games.scion.changes import mid_scene
from app.games.scion.paper import tracks
from app.games.scion.paper.reference import reference
from app.games.scion.paper.stat_block import stat_block
from app.games.scion.play import scenes, uses
from app.games.scion.play.turns import ScionTurns
from app.games.scion.sheet_cache import follower_sheets
from app.games.scion.state import Follower, Hero, Roster, TableState
from app.games.scion.upgrades import UPGRADES

EMBLEMS = {"heavy": "spartan-helmet", "entourage": "three-friends", "consultant": "owl", None: "person"}


class Scion(Game[Roster]):
    id = "scion"
    title = "Scion followers"
    rules = "Birthright followers built from tags, by one table’s house rules for Scion 2e."
    paper_style = PaperStyle("#8a5d0b", "crest", "double")
    emblem = tracks.EMBLEM
    compatible_with = ("Scion",)
    roster_type = Roster
    together = (
        Together(
            "the story so far",
            TableState,
            ("arc", "episode", "session", "scene", "mid_scene"),
            when_empty="not begun",
        ),
        Together("complex action", TableState, ("complex_action",), when_empty="none"),
        Together("stunts", TableState, ("stunts",), when_empty="the usual ones"),
        Together("injuries", Hero, ("injuries",), when_empty="unhurt"),
        Together("health", Follower, ("vitals",), when_empty="unhurt", is_status=True),
        Together("Fatebinding", Follower, ("bond",), when_empty="serving"),
    )
    field_names = {
        "own_knack": "Knack",
        "session_knack": "this game session’s Knack",
        "mid_scene": "in a scene",
        "allowed": "Intervals allowed",
        "dormant": "set aside",
    }
    quick_levels = quick.LEVELS
    usual_quick_level = 2
    quick_level_label = "Rating"
    alike_name = "Guard"
    turns = ScionTurns()
    upgrades = UPGRADES

    def sheet(self, roster: Roster, in_play: bool = False) -> Sheet:
        each_follower = follower_sheets(roster, in_play)
        return Sheet(
            self.with_emblems(roster, (each.block for each in each_follower)),
            {each.follower.id: each.stats for each in each_follower},
            tuple(problem for each in each_follower for problem in each.problems),
        )

    def block(self, roster: Roster, who: str) -> Block | None:
        if who == LEADER:
            return None if roster.leaderless else tracks.table_sheet(roster)
        blocks = (stat_block(make_build(roster, each)) for each in roster.followers if each.id == who)
        return self.with_emblems(roster, blocks).get(who)

    def holder(self, roster: Roster, who: str, in_play: bool = True) -> Holder | None:
        return next(
            (make_build(roster, each, in_play).holder for each in roster.followers if each.id == who), None
        )

    def why_not_use(self, roster: Roster, who: str, use: Use) -> str:
        return uses.why_not_use(roster, who, use)

    def pay(self, roster: Roster, who: str, resource: str, amount: int, name: str) -> Change[Roster]:
        return uses.pay(roster, who, resource, amount)

    def take_step(self, roster: Roster, who: str, step: Step, amount: int, name: str) -> Change[Roster]:
        return uses.take_step(roster, who, step, amount)

    def after_use(self, roster: Roster) -> Roster:
        return mid_scene(roster)

    def rested(self, roster: Roster) -> Roster:
        roster = super().rested(roster)
        return replace(roster, followers=tuple(scenes.after_rest(roster, each) for each in roster.followers))

    def play_sheets(self, roster: Roster) -> tuple[Block, ...]:
        return (tracks.table_sheet(roster),) if roster.serving and not roster.leaderless else ()

    def quick_roster(self, roster_id: str, level: int, chance: random.Random) -> Roster:
        return quick.quick_roster(self.new_roster(roster_id), level, chance)

    def quick_follower(
        self, roster: Roster, chance: random.Random, follower_id: str, wanted: Wanted
    ) -> Change[Roster]:
        return quick.quick_follower(roster, chance, follower_id, wanted)

    def quick_choices(self, roster: Roster) -> dict[str, QuickChoice]:
        return quick.quick_choices()

    def check(self, roster: Roster) -> None:
        check_file(roster)

    def showcase(self, roster: Roster, kind: str, key: str) -> tuple[Roster, str]:
        return showcase(roster, kind, key)

    def emblem_by_kind(self, roster: Roster, character: Character) -> str:
        assert isinstance(character, Follower)
        return EMBLEMS[character.archetype]

    def summary(self, roster: Roster) -> str:
        return f"Scion · {roster.leader.tier_rules.name} · {counted(len(roster.serving), 'follower')}"

    def leader_line(self, roster: Roster) -> str:
        name = roster.leader.name.strip()
        tier = roster.leader.tier_rules.name
        return f"{name}, {tier}" if name else f"{tier} tier"

    def reference(self, roster: Roster) -> tuple[Block, ...]:
        return reference(roster)
