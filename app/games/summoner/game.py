import random

from msgspec.structs import replace

from app.core.action import Change
from app.core.block import Block, PaperStyle, Trait
from app.core.caching import LazyMap
from app.core.effects.checking import unmet_requirements
from app.core.effects.wording import EffectWords
from app.core.entries import Step, Use
from app.core.game import Game, QuickChoice, Wanted, standing_reference
from app.core.holder import Holder
from app.core.merging import Together
from app.core.roster import LEADER, ActiveEffect, Character
from app.core.sheet import Sheet
from app.core.text.words import capitalised
from app.games.summoner.build.holders import creature_holder, hero_holder, holder_of
from app.games.summoner.build.problems import problems
from app.games.summoner.build.quick import quick_choices, quick_follower
from app.games.summoner.build.showcase import showcase
from app.games.summoner.forge_steel.importer import ForgeSteel
from app.games.summoner.normalise import normalise
from app.games.summoner.obsidian import DrawSteelElements
from app.games.summoner.paper.blocks import block_of
from app.games.summoner.paper.hero_block import calling
from app.games.summoner.paper.squad_sheet import squad_sheet
from app.games.summoner.play import features
from app.games.summoner.play.battlefield import check_followers, check_squads
from app.games.summoner.play.quick_squads import with_squad_of
from app.games.summoner.play.turn_rules import AlternatingTurns
from app.games.summoner.state import Follower, Hero, Roster
from app.games.summoner.tables import PORTFOLIOS, TOP_LEVEL
from app.games.summoner.upgrades import UPGRADES

CIRCLE_EMBLEMS = {
    "blight": "devil-mask",
    "graves": "crowned-skull",
    "spring": "holy-oak",
    "storms": "tornado",
}


class Summoner(Game[Roster]):
    id = "summoner"
    title = "Draw Steel"
    rules = "Any hero’s retainers, artisans and sages, a Summoner’s minions and a Beastheart’s companion."
    paper_style = PaperStyle("#6b3fa0", "tint", "rules")
    emblem = "warlock-hood"
    notice = (
        "Retinue is an independent product published under the DRAW STEEL Creator License and is not "
        "affiliated with MCDM Productions, LLC. DRAW STEEL © 2026 MCDM Productions, LLC."
    )
    roster_type = Roster
    together = (
        Together("the fight", Roster, ("combat", "squads", "offer", "habit"), when_empty="none"),
        Together("health", Hero, ("vitals",), when_empty="unhurt", is_status=True),
        Together("health", Follower, ("vitals",), when_empty="unhurt", is_status=True),
    )
    field_names = {
        "habit": "free minions last went to",
        "offer": "free minions",
        "locked": "used until the next Victory",
        "increase_4": "increase at level 4",
        "increase_10": "increase at level 10",
        "increase_2": "increase at level 2",
        "increase_8": "increase at level 8",
        "hero_class": "class",
        "away": "stays behind",
        "affinity": "damage type",
        "own_damage": "own melee damage in place of the kit’s",
        "borrowed": "only here while summoned",
    }
    upgrades = UPGRADES
    importers = (ForgeSteel(),)
    exporters = (DrawSteelElements(),)
    quick_levels = tuple(f"Level {level}" for level in range(1, TOP_LEVEL + 1))
    alike_name = ""  # a squad is all alike already
    turns = AlternatingTurns()

    def sheet(self, roster: Roster, in_play: bool = False) -> Sheet:
        summoner = hero_holder(roster, in_play)
        fielded = {squad.follower for squad in roster.squads}
        holders = {LEADER: summoner}
        unmet = list(unmet_requirements(summoner, "summoner" if roster.leader.is_summoner else "hero"))
        for follower in roster.followers:
            if roster.creature(follower).level <= roster.leader.level or follower.id in fielded:
                holder = holders[follower.id] = creature_holder(roster, follower, in_play)
                unmet += unmet_requirements(holder, "followers" if follower.is_partner else "portfolio")
        found = () if roster.quick else (*problems(roster), *unmet)
        # Lazily, since a change to the hero reaches every minion, and Build shows one at a time.
        blocks = LazyMap(holders, lambda who: self.with_emblem(roster, block_of(roster, who, in_play)))
        return Sheet(blocks, LazyMap(holders, lambda who: holders[who].stats), found)

    def block(self, roster: Roster, who: str) -> Block | None:
        if who not in roster.characters:
            return None
        return self.with_emblem(roster, block_of(roster, who, in_play=True))

    def emblem_by_kind(self, roster: Roster, character: Character) -> str:
        if isinstance(character, Follower):
            return roster.creature(character).emblem or "evil-minion"
        if not roster.leader.is_summoner:
            return "paw-print" if roster.leader.is_beastheart else "visored-helm"
        return CIRCLE_EMBLEMS.get(roster.leader.circle or "", "")

    def holder(self, roster: Roster, who: str, in_play: bool = True) -> Holder | None:
        return holder_of(roster, who, in_play)

    def why_not_use(self, roster: Roster, who: str, use: Use) -> str:
        return features.why_not_use(roster, who, use)

    def pay(self, roster: Roster, who: str, resource: str, amount: int, name: str) -> Change[Roster]:
        return features.pay(roster, who, resource, amount, name)

    def take_step(self, roster: Roster, who: str, step: Step, amount: int, name: str) -> Change[Roster]:
        return features.take_step(roster, who, step, amount, name)

    def normalise(self, roster: Roster) -> Roster:
        return normalise(roster)

    def rested(self, roster: Roster) -> Roster:
        return normalise(super().rested(roster))  # which sends away the minions that were only borrowed

    def play_sheets(self, roster: Roster) -> tuple[Block, ...]:
        return (squad_sheet(roster),) if roster.leader.is_summoner else ()

    def quick_roster(self, roster_id: str, level: int, chance: random.Random) -> Roster:
        return Roster(
            game=self.id, id=roster_id, leader=Hero(level=level, circle=chance.choice(list(PORTFOLIOS)))
        )

    def quick_follower(
        self, roster: Roster, chance: random.Random, follower_id: str, wanted: Wanted
    ) -> Change[Roster]:
        change = quick_follower(roster, chance, follower_id, wanted)
        return replace(change, roster=with_squad_of(change.roster, follower_id)) if roster.quick else change

    def quick_choices(self, roster: Roster) -> dict[str, QuickChoice]:
        return quick_choices(roster)

    def showcase(self, roster: Roster, kind: str, key: str) -> tuple[Roster, str]:
        return showcase(roster, kind, key)

    def check(self, roster: Roster) -> None:
        check_followers(roster)
        check_squads(roster)

    def summary(self, roster: Roster) -> str:
        hero = roster.leader
        circle = hero.circle.capitalize() if hero.circle and hero.is_summoner else ""
        return " · ".join(filter(None, (capitalised(hero.hero_class), f"level {hero.level}", circle)))

    def leader_line(self, roster: Roster) -> str:
        if roster.quick and not roster.leader.name:
            return f"Level {roster.leader.level}"
        return ", ".join(filter(None, (roster.leader.title, f"level {roster.leader.level}", calling(roster))))

    def reference(self, roster: Roster) -> tuple[Block, ...]:
        words = EffectWords.for_roster(roster)
        conditions = tuple(
            Trait(each.name, words.explained(ActiveEffect(condition=key)))
            for key, each in roster.catalogue.conditions.items()
        )
        return (
            *standing_reference(self.id),
            Block("", "Conditions", "The same one twice does not stack", (conditions,)),
        )
