"""Reclaim the Wild's implementation of the `Game` contract."""

import random

from app.core.action import Change
from app.core.block import Block, PaperStyle
from app.core.entries import Step, Use
from app.core.game import Game, QuickChoice, Wanted
from app.core.holder import Holder
from app.core.merging import Together
from app.core.roster import LEADER, Character
from app.core.sheet import Sheet
from app.core.text.words import counted
from app.games.wild import normalise
from app.games.wild.build import quick
from app.games.wild.build.companions import admit_copy
from app.games.wild.build.problems import party_problems
from app.games.wild.build.showcase import showcase
from app.games.wild.build.stats import holder_of, stats_of
from app.games.wild.paper.tracks import binds_sheet
from app.games.wild.play import conditions, uses
from app.games.wild.play.turns import PartyTurns
from app.games.wild.sheet import block_of, creature_sheets
from app.games.wild.state import Follower, Hero, Roster
from app.games.wild.tables import POOL_TRAITS
from app.games.wild.upgrades import UPGRADES


class Wild(Game[Roster]):
    id = "wild"
    title = "Wild pools and companions"
    rules = "Bind, Spend and Burn, with companions and a bound summon, for Reclaim the Wild."
    paper_style = PaperStyle("#2e7049", "medal", "round")
    emblem = "paw-print"
    compatible_with = ("Reclaim the Wild",)
    roster_type = Roster
    together = (
        Together("pools and binds", Hero, ("vitals",), when_empty="full"),
        Together("pools and binds", Follower, ("vitals",), when_empty="full"),
    )
    field_names = {
        "creating": "held to a new hero’s budget",
        "amount": "Magic to bind",
        "acts_mounted": "Dragoon’s Animal",
        "ledger": "token ledger",
        "order": "toughness",
        "beast": "creature entry",
        "each": "what its cost pays for",
        "up_to": "most that it can cost",
        "added": "added effect",
        "mount_stamina": "mount’s Stamina",
        "unread": "parts left as text",
    }
    quick_levels = quick.LEVELS
    usual_quick_level = 2
    quick_level_label = "Rank"
    alike_name = "Beast"
    turns = PartyTurns()
    upgrades = UPGRADES

    def sheet(self, roster: Roster, in_play: bool = False) -> Sheet:
        sheets = creature_sheets(roster, in_play)
        return Sheet(
            self.with_emblems(roster, (sheets[each.id].block for each in roster.in_list_order)),
            {who: each.stats for who, each in sheets.items()},
            (*(problem for each in sheets.values() for problem in each.problems), *party_problems(roster)),
        )

    def block(self, roster: Roster, who: str) -> Block | None:
        if who not in roster.characters:
            return None
        return self.with_emblem(roster, block_of(roster, roster.creature(who), in_play=True))

    def holder(self, roster: Roster, who: str, in_play: bool = True) -> Holder | None:
        return holder_of(roster, who, in_play) if who in roster.characters else None

    def why_not_use(self, roster: Roster, who: str, use: Use) -> str:
        return uses.why_not_use(roster, who, use)

    def pay(self, roster: Roster, who: str, resource: str, amount: int, name: str) -> Change[Roster]:
        return uses.pay(roster, who, resource, amount)

    def take_step(self, roster: Roster, who: str, step: Step, amount: int, name: str) -> Change[Roster]:
        return uses.take_step(roster, who, step, amount, name)

    def after_use(self, roster: Roster) -> Roster:
        return conditions.settled(roster)[0]

    def normalise(self, roster: Roster) -> Roster:
        return normalise.normalised(roster)

    def play_sheets(self, roster: Roster) -> tuple[Block, ...]:
        return (binds_sheet(roster),)

    def quick_follower(
        self, roster: Roster, chance: random.Random, follower_id: str, wanted: Wanted
    ) -> Change[Roster]:
        return quick.quick_follower(roster, chance, follower_id, wanted)

    def quick_choices(self, roster: Roster) -> dict[str, QuickChoice]:
        return quick.choices(roster)

    def check(self, roster: Roster) -> None:
        normalise.check(roster)

    def showcase(self, roster: Roster, kind: str, key: str) -> tuple[Roster, str]:
        return showcase(roster, kind, key)

    def admit_copy(self, change: Change[Roster], copy_id: str) -> Change[Roster]:
        return admit_copy(change, copy_id)

    def stat_names(self, roster: Roster) -> dict[str, str]:
        return normalise.all_stat_names(roster)

    def emblem_by_kind(self, roster: Roster, character: Character) -> str:
        if not isinstance(character, Follower):
            return "bowman"
        if character.summon:
            return roster.catalogue.summons[character.summon].emblem or "magic-swirl"
        # A companion is a copy, and knows its creature by name alone.
        creatures = roster.catalogue.creatures.values()
        return next((each.emblem for each in creatures if each.name == character.kind), "")

    def summary(self, roster: Roster) -> str:
        summons = f" · {counted(len(roster.summons), 'summon')}" if roster.summons else ""
        return f"Wild · {counted(len(roster.companions), 'companion')}{summons}"

    def leader_line(self, roster: Roster) -> str:
        if roster.quick:
            return f"Quick group, rank {quick.rank_for(roster)}"
        stats = stats_of(roster, LEADER, in_play=False)
        pools = ", ".join(f"{stats[pool].text} {stats[pool].label}" for pool in POOL_TRAITS)
        return f"{roster.leader.title}, {pools}"
