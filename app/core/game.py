"""The contract between a game and everything else."""

import random
from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, Generic, Literal, NamedTuple, get_args

from msgspec.structs import fields, replace

from app.core import play_state
from app.core.action import Change, R
from app.core.block import Block, PaperStyle, Trait
from app.core.catalogue import entry_names, game_data
from app.core.entries import Step, Use
from app.core.faces.emblems import emblem_names
from app.core.format import Upgrades
from app.core.holder import Holder
from app.core.merging import Together
from app.core.roster import Character
from app.core.sheet import Sheet
from app.core.text.words import listed
from resources import RESOURCES

KnownIds = Mapping[str, Mapping[str, str]]  # kind, then id, to name
Wanted = Mapping[str, str]  # the id that is picked for each QuickChoice; the others are left to chance


class QuickChoice(NamedTuple):
    """Something that a GM can fix for a quick group, such as its species."""

    label: str
    options: Mapping[str, str]  # id to name


class Importer(ABC, Generic[R]):
    """Reads another program's JSON files."""

    source: str  # the program's name
    suffixes: tuple[str, ...]

    @abstractmethod
    def recognises(self, data: dict[str, Any]) -> bool: ...

    @abstractmethod
    def read(self, data: dict[str, Any]) -> tuple[R, dict[str, str], list[str]]:
        """The roster, its portraits as base64, and sentences on what was left out."""

    def after_update(self, before: R, merged: R) -> R:
        """Apply any rule that an update sets off and that the other program does not track."""
        return merged


class Exporter(ABC, Generic[R]):
    """Writes creatures in another program's own form, within one of the text formats."""

    format: str  # "obsidian"

    @abstractmethod
    def block(self, roster: R, owner: str) -> str | None:
        """With None, that block is written as the format writes any other."""


class TurnRules(Generic[R]):
    """How a game's rosters take part in a campaign's fight.

    Each step gives the changed roster and its news, without the round or the turn, which the fight tells.
    """

    order: Literal["initiative", "alternating", "none"] = "none"
    span = "fight"  # what the game calls it
    endings: Mapping[str, str] = {"": "End the fight"}

    def span_of(self, rosters: Sequence[R]) -> str:
        """For a game whose word for it depends on who takes part."""
        return self.span

    def initiative(self, roster: R, chance: random.Random) -> int | None:
        """None where the roster lacks the number, so that the user types it."""
        return None

    def join(self, roster: R, round_number: int) -> tuple[R, str]:
        return roster, ""

    def start_turn(self, roster: R) -> tuple[R, str]:
        return roster, ""

    def end_turn(self, roster: R) -> tuple[R, str]:
        return roster, ""

    def next_round(self, roster: R) -> tuple[R, str]:
        return roster, ""

    def end(self, roster: R, ending: str) -> tuple[R, str]:
        return roster, ""


class Game(ABC, Generic[R]):
    id: str
    title: str
    rules: str  # names the rules in a line
    paper_style: PaperStyle
    emblem: str  # its own, and that of anyone who has no other
    compatible_with: tuple[str, ...] = ()  # other people's games that it names without a licence
    notice = ""  # what a licence asks for, in the About box and at the foot of each page
    credit = ""  # for the About box alone
    roster_type: type[R]
    importers: tuple[Importer[R], ...] = ()
    exporters: tuple[Exporter[R], ...] = ()
    quick_levels: tuple[str, ...]  # what a quick group's levels are called, from level 1 up
    usual_quick_level = 1
    quick_level_label = "Level"
    alike_name = "Guard"  # what a quick group's followers are called when all are alike; empty if none can be
    turns: TurnRules[R] = TurnRules()
    upgrades: Upgrades = {}
    together: tuple[Together, ...] = ()
    field_names: Mapping[str, str] = {}  # for an update's summary, where the stored name would puzzle

    @property
    def accent(self) -> str:
        return self.paper_style.accent

    @property
    def example(self) -> Path:
        return RESOURCES / "games" / self.id / "example.retinue"

    @property
    def examples(self) -> dict[str, Path]:
        """By what follows `example:` in a command. `example-blades.retinue` is "cohorts-blades"."""
        others = sorted(self.example.parent.glob("example-*.retinue"))
        return {self.id: self.example} | {
            self.id + each.stem.removeprefix("example"): each for each in others
        }

    def new_roster(self, roster_id: str) -> R:
        return self.roster_type(game=self.id, id=roster_id)

    def usual_emblem(self, roster: R, character: Character) -> str:
        """What they show until they pick one of their own."""
        return self.emblem_by_kind(roster, character) or self.emblem

    def emblem_of(self, roster: R, character: Character) -> str:
        return character.emblem or self.usual_emblem(roster, character)

    def roster_face(self, roster: R) -> tuple[str, str]:
        """The emblem and portrait of its leader or, where none has a block, of its first follower."""
        first = next(iter(roster.followers if roster.quick else roster.characters.values()), None)
        return (self.emblem_of(roster, first), first.portrait) if first else (self.emblem, "")

    def with_emblem(self, roster: R, block: Block) -> Block:
        return self.with_emblems(roster, [block])[block.owner]

    def with_emblems(self, roster: R, blocks: Iterable[Block]) -> dict[str, Block]:
        """For `sheet`: its characters' blocks by owner, each with its emblem."""
        owners = roster.characters
        return {
            each.owner: replace(each, emblem=self.emblem_of(roster, owners[each.owner])) for each in blocks
        }

    # What every game must write.

    @abstractmethod
    def sheet(self, roster: R, in_play: bool = False) -> Sheet:
        """The roster as it prints or, `in_play`, with its present wounds and passing adjustments."""

    @abstractmethod
    def holder(self, roster: R, who: str, in_play: bool = True) -> Holder | None:
        """A follower or the leader as effects see them. None for one who is gone, or whom none reach."""

    @abstractmethod
    def summary(self, roster: R) -> str:
        """The roster's line in the sidebar."""

    @abstractmethod
    def leader_line(self, roster: R) -> str:
        """The leader and their level, for the header of the window and of each page."""

    @abstractmethod
    def quick_follower(self, roster: R, chance: random.Random, follower_id: str, wanted: Wanted) -> Change[R]:
        """Recruit someone named, equipped and legal, to a quick group or to any other roster."""

    @abstractmethod
    def showcase(self, roster: R, kind: str, key: str) -> tuple[R, str]:
        """For the homebrew editor: the roster with someone who has this entry, and their id."""

    # What a game overrides where the default will not do.

    def block(self, roster: R, who: str) -> Block | None:
        """One block as it is in Play. A game writes this to cost the same in a roster of any size."""
        return self.sheet(roster, in_play=True).block(who)

    def normalise(self, roster: R) -> R:
        """Settle what follows from a change. It runs after every action and on every file read."""
        return roster

    def check(self, roster: R) -> None:
        """Refuse a file whose parts do not agree with each other, in a sentence that says where."""

    def stat_names(self, roster: R) -> Mapping[str, str]:
        """The keys and groups that can be adjusted, with their names."""
        return roster.vocabulary.stats

    def known_ids(self, roster: R) -> KnownIds:
        """What each `one_of` field may hold."""
        return {
            **entry_names(roster.catalogue),
            **roster.vocabulary.known_ids(self.stat_names(roster)),
            "emblems": emblem_names(),
        }

    def emblem_by_kind(self, roster: R, character: Character) -> str:
        """The emblem of their creature, type or species, if that has one."""
        return ""

    def why_not_use(self, roster: R, who: str, use: Use) -> str:
        """The rule that keeps someone from a use just now, as a clause, such as their being dead."""
        return ""

    def pay(self, roster: R, who: str, resource: str, amount: int, name: str) -> Change[R]:
        """Take the cost of the use `name`. A game with resources in its vocabulary must write this."""
        raise NotImplementedError

    def take_step(self, roster: R, who: str, step: Step, amount: int, name: str) -> Change[R]:
        """Do a step of the use `name`. A game with steps in its vocabulary must write this.

        `who` is the follower to whom a trigger's event happened, if the event named one, or else the user.
        """
        raise NotImplementedError

    def after_use(self, roster: R) -> R:
        """What follows from any use at all, such as a scene being under way."""
        return roster

    def rested(self, roster: R) -> R:
        """Without the wounds, spent points and the like that paper leaves to a pencil."""
        return play_state.rested(play_state.without_passing_effects(roster))

    def admit_copy(self, change: Change[R], copy_id: str) -> Change[R]:
        """Add whatever else happens when a duplicate joins, such as the hero taking its talent."""
        return change

    def play_sheets(self, roster: R) -> tuple[Block, ...]:
        """Blocks for paper alone, with room for what Play tracks beside the followers themselves."""
        return ()

    def quick_roster(self, roster_id: str, level: int, chance: random.Random) -> R:
        """A roster without followers, whose leader is made up as far as the rules need one."""
        return self.new_roster(roster_id)

    def quick_choices(self, roster: R) -> Mapping[str, QuickChoice]:
        """By the keys under which `quick_follower` gets them. Any mix of them gives a legal follower."""
        return {}

    def house_rules(self, roster: R) -> list[str]:
        """The names of the house rules that are switched on."""
        rules = fields(roster.house_rules)
        return [get_args(each.type)[1].title for each in rules if getattr(roster.house_rules, each.name)]

    def reference(self, roster: R) -> tuple[Block, ...]:
        """The rules in brief, to show and to print."""
        return tuple(standing_reference(self.id))


def small_print(games: Collection[Game[Any]]) -> str:
    names = listed(name for game in games for name in game.compatible_with)
    unofficial = f"Retinue is unofficial, and names {names} only to state compatibility." if names else ""
    return " ".join(filter(None, (*(game.notice for game in games), unofficial)))


def standing_reference(game_id: str) -> list[Block]:
    """The rules in brief that are the same for every roster."""
    topics = game_data(game_id, "reference.json", dict[str, dict[str, str]])
    return [
        Block("", name, "Rules in brief", (tuple(Trait(*rule) for rule in rules.items()),))
        for name, rules in topics.items()
    ]
