"""The cohorts' implementation of the `Game` contract."""

import random
from collections import Counter
from collections.abc import Mapping

from msgspec.structs import asdict

from app.core.action import Change
from app.core.block import Block, PaperStyle
from app.core.entries import Step, Use
from app.core.game import Game, KnownIds, QuickChoice, Wanted
from app.core.holder import Holder
from app.core.merging import Together
from app.core.roster import LEADER, Character
from app.core.sheet import Sheet
from app.core.stat import Stats
from app.core.text.words import capitalised, counted
from app.games.cohorts import normalise
from app.games.cohorts.build import agents, crew, quick, recruiting
from app.games.cohorts.build.crew_stats import crew_holder
from app.games.cohorts.build.problems import crew_problems
from app.games.cohorts.build.showcase import showcase
from app.games.cohorts.build.stats import holder_of
from app.games.cohorts.crew_records import Clock
from app.games.cohorts.paper.crew_sheet import crew_block, mission_sheet
from app.games.cohorts.paper.reference import reference
from app.games.cohorts.paper.stat_block import QUICK_EDGE_COUNTS, stat_block
from app.games.cohorts.play import uses
from app.games.cohorts.play.turns import CrewTurns
from app.games.cohorts.sheet_cache import cohort_sheets
from app.games.cohorts.state import Cohort, Crew, HouseNumbers, Roster
from app.games.cohorts.tables import RULES_NAMES
from app.games.cohorts.upgrades import UPGRADES

KIND_EMBLEMS = {"squad": "dark-squad", "gang": "dark-squad", "expert": "sherlock-holmes", "agent": "spy"}


class Cohorts(Game[Roster]):
    id = "cohorts"
    title = "Cohorts"
    rules = "A crew’s squads, gangs and experts, for Buried Secrets or Blades in the Dark."
    paper_style = PaperStyle("#8c2f2f", "plate", "square")
    emblem = "hooded-assassin"
    compatible_with = ("Buried Secrets", "Blades in the Dark")
    credit = (
        "This work is based on Blades in the Dark (found at http://www.bladesinthedark.com/), product of "
        "One Seven Design, developed and authored by John Harper, and licensed for our use under the "
        "Creative Commons Attribution 3.0 Unported license (http://creativecommons.org/licenses/by/3.0/)."
    )
    roster_type = Roster
    together = (
        Together("the mission", Roster, ("mission",), ("assignment", "spent"), "none yet"),
        Together("harm", Cohort, ("harm", "armor_used", "replaced"), when_empty="fit"),
        Together("stress", Cohort, ("stress", "penalties_due"), when_empty="none"),
        Together("downtime", Roster, ("downtime",), ("xp_due",), "none yet"),
        Together("heat", Crew, ("heat", "wanted", "threat"), when_empty="none"),
        Together("Tier, hold and rep", Crew, ("tier", "hold", "rep"), when_empty="those of a new crew"),
        Together("crew xp", Crew, ("xp", "advances", "unspent_upgrades", "unspent_abilities"), (), "none"),
        Together("progress", Clock, ("segments", "filled"), when_empty="0 of 4"),
    )
    field_names = {
        "spent": "ban on spending stress",
        "points": "action points",
        "training_type": "type that is trained",
        "hired_quality": "quality as hired",
        "is_open": "begun",
        "incomes": "claims that have paid out",
    }
    quick_levels = quick.LEVELS
    quick_level_label = "Kind"
    alike_name = "Cohort"
    turns = CrewTurns()
    upgrades = UPGRADES

    def new_roster(self, roster_id: str) -> Roster:
        return crew.with_starting_resources(super().new_roster(roster_id))

    def sheet(self, roster: Roster, in_play: bool = False) -> Sheet:
        blocks = []
        problems = [] if roster.quick else list(crew_problems(roster))
        stats: dict[str, Stats] = {LEADER: crew_holder(roster, in_play).stats}
        for each in cohort_sheets(roster, in_play):
            stats[each.cohort.id] = each.stats
            blocks.append(each.block)
            problems += each.problems
        # A roster opens on its first block, and a quick group's crew is of no interest.
        blocks.insert(len(blocks) if roster.quick else 0, crew_block(roster, in_play))
        return Sheet(self.with_emblems(roster, blocks), stats, tuple(problems))

    def holder(self, roster: Roster, who: str, in_play: bool = True) -> Holder | None:
        if who == LEADER:
            return crew_holder(roster, in_play)
        return next((holder_of(roster, each, in_play) for each in roster.followers if each.id == who), None)

    def block(self, roster: Roster, who: str) -> Block | None:
        cohort = next((each for each in roster.followers if each.id == who), None)
        block = stat_block(roster, cohort, holder_of(roster, cohort)) if cohort else crew_block(roster, True)
        return self.with_emblem(roster, block)

    def why_not_use(self, roster: Roster, who: str, use: Use) -> str:
        return uses.why_not_use(roster, who, use)

    def pay(self, roster: Roster, who: str, resource: str, amount: int, name: str) -> Change[Roster]:
        return uses.pay(roster, who, resource, amount)

    def take_step(self, roster: Roster, who: str, step: Step, amount: int, name: str) -> Change[Roster]:
        return uses.take_step(roster, who, step, amount)

    def normalise(self, roster: Roster) -> Roster:
        return normalise.normalised(roster)

    def play_sheets(self, roster: Roster) -> tuple[Block, ...]:
        return (mission_sheet(roster),) if roster.serving else ()

    def quick_roster(self, roster_id: str, level: int, chance: random.Random) -> Roster:
        return quick.quick_crew(super().new_roster(roster_id), level)

    def quick_choices(self, roster: Roster) -> Mapping[str, QuickChoice]:
        return quick.choices(roster)

    def quick_follower(
        self, roster: Roster, chance: random.Random, follower_id: str, wanted: Wanted
    ) -> Change[Roster]:
        kind = quick.usual_kind(roster)
        cohort = quick.by_chance(roster, kind, chance, follower_id, QUICK_EDGE_COUNTS, wanted)
        return recruiting.recruit(cohort, recruiting.can_pay(roster))(roster)

    def check(self, roster: Roster) -> None:
        normalise.check(roster)

    def showcase(self, roster: Roster, kind: str, key: str) -> tuple[Roster, str]:
        return showcase(roster, kind, key)

    def house_rules(self, roster: Roster) -> list[str]:
        usual = asdict(HouseNumbers())
        numbers = asdict(roster.house_numbers)
        changed = (
            f"{capitalised(key.replace('_', ' '))} {n}" for key, n in numbers.items() if n != usual[key]
        )
        return [*super().house_rules(roster), *changed]

    def known_ids(self, roster: Roster) -> KnownIds:
        return {**super().known_ids(roster), "agents": agents.known_ids(roster)}

    def emblem_by_kind(self, roster: Roster, character: Character) -> str:
        if not isinstance(character, Cohort):
            return ""
        catalogue = roster.catalogue
        entry = catalogue.playbooks.get(character.playbook) or catalogue.types.get(character.type)
        return (entry and entry.emblem) or KIND_EMBLEMS[character.kind]

    def summary(self, roster: Roster) -> str:
        kinds = Counter(each.kind for each in roster.living)
        counts = [counted(kinds[kind], kind) for kind in (roster.group_kind, "expert") if kinds[kind]]
        return f"Cohorts · {', '.join(counts) or 'none yet'}"

    def leader_line(self, roster: Roster) -> str:
        tier = crew_holder(roster).measure("tier")
        rules = f"{RULES_NAMES[roster.rules]} rules"
        return f"{roster.crew_name}, {f'Tier {tier}' if roster.blades else rules}"

    def reference(self, roster: Roster) -> tuple[Block, ...]:
        return reference(roster)
