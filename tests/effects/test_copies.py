"""A shipped entry has no rule but what its data says, so a copy under another id does all that it does."""

import importlib
import json
import random

import msgspec
import pytest
from msgspec import Struct, inspect
from msgspec.structs import replace

from app.core import homebrew
from app.core.catalogue import game_data
from app.core.errors import Refused
from app.core.forms import copy_of, showcase
from app.exchange import roster_file
from app.games import GAMES
from tests.effects.moves import effect_moves

COPY = "pasted-copy"
STEPS = 12


def with_id_changed(value, shape, kind, old):
    """Every reference to one entry, outside the homebrew, now names the copy."""
    match shape:
        case inspect.Metadata() if "ids" in (shape.extra or {}):
            return COPY if (shape.extra["ids"], value) == (kind, old) else value
        case inspect.Metadata():
            return with_id_changed(value, shape.type, kind, old)
        case inspect.UnionType() if isinstance(value, Struct):
            return with_id_changed(value, inspect.type_info(type(value)), kind, old)
        case inspect.UnionType() if value is not None:
            return with_id_changed(value, shape.types[0], kind, old)
        case inspect.StructType():
            own = (each for each in shape.fields if each.name != "homebrew")
            fields = {
                each.name: with_id_changed(getattr(value, each.name), each.type, kind, old) for each in own
            }
            return replace(value, **fields)
        case inspect.VarTupleType():
            return tuple(with_id_changed(each, shape.item_type, kind, old) for each in value)
    return value


def as_in_the_catalogue_file(game, kind, key):
    for path in sorted(game.example.parent.glob("*.json")):
        data = game_data(game.id, path.name, dict | list)
        if isinstance(data, dict) and isinstance(data.get(kind), dict) and key in data[kind]:
            return data[kind][key]
    # A family such as Skill Focus is made from a list of skills.
    return msgspec.to_builtins(getattr(game.new_roster("").catalogue, kind)[key])


def with_pasted(roster, kind, entry):
    data = json.loads(msgspec.json.encode(roster))
    data.setdefault("homebrew", {}).setdefault(kind, {})[COPY] = entry
    return roster_file.from_json({"format": 2, **data}).roster


def all_that_shows(game, roster):
    """Without ids, which differ by design."""
    sheets = (game.sheet(roster, in_play) for in_play in (False, True))
    return [
        (
            sheet.blocks,
            [(each.label, each.value) for stats in sheet.stats.values() for each in stats.values()],
            sorted(each.text for each in sheet.problems),
        )
        for sheet in sheets
    ]


def story(game, roster, who, seed):
    """What the journal and the blocks say over a seeded stretch of play."""
    moves = importlib.import_module(f"tests.{game.id}.moves")
    chance = random.Random(seed)
    told = [all_that_shows(game, roster)]
    for action in getattr(moves, "bring_into_play", lambda *_: ())(roster, who):
        roster = game.normalise(action(roster).roster)
    for number in range(STEPS):
        choices = effect_moves(game, chance, roster) if number % 3 == 1 else []
        action = chance.choice(choices) if choices else moves.play_move(chance, roster, f"id{number}")
        try:
            change = action(roster)
        except Refused as error:
            told.append(str(error))
        else:
            roster = game.normalise(change.roster)
            told.append((change.step, change.sentence, change.broken_rule))
    return [*told, all_that_shows(game, roster)]


KINDS = [
    (game, kind)
    for game in GAMES.values()
    for kind in dict.fromkeys(kind for kind, _ in homebrew.entries_of(game.new_roster("").catalogue))
]


@pytest.mark.parametrize(("game", "kind"), KINDS, ids=[f"{game.id} {kind}" for game, kind in KINDS])
def test_an_entry_pasted_under_a_new_id_gives_the_same_sheet_and_the_same_play(game, kind):
    example = game.rested(roster_file.load(game.example).roster)
    shape = inspect.type_info(game.roster_type)
    for key, entry in getattr(game.new_roster("").catalogue, kind).items():
        shown, who = showcase(game, example, kind, key)
        original = with_pasted(shown, kind, as_in_the_catalogue_file(game, kind, key))
        copied = game.normalise(with_id_changed(original, shape, kind, key))
        assert (kind, COPY) in homebrew.in_use(copied), key
        assert story(game, copied, who, key) == story(game, original, who, key), key
        # The editor's copy is the pasted one, but for its name and what only an importer reads.
        made = replace(copy_of(game, entry), name=entry.name)
        assert all_that_shows(game, homebrew.with_entries(copied, {(kind, COPY): made})) == all_that_shows(
            game, copied
        ), key
