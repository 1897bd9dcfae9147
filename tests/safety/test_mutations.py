"""A valid file, changed at random, is read whole or refused in a sentence.

`MUTATIONS` and `MUTATION_SEED` make a longer run. Another kind of file is one more entry in `KINDS`.
"""

import json
import os
import random
from contextlib import suppress
from functools import partial

import pytest

from app.core.errors import RetinueError
from app.core.forms import showcase
from app.core.homebrew import with_entries
from app.exchange import imported_file, roster_file
from app.exchange.text import TEXT_FORMATS
from app.games import GAMES
from app.importing.items import Ambiguous, import_items, take
from app.paper.document import compose
from app.paper.options import Options
from app.session import Session
from tests.homebrew.entries import shipped
from tests.safety.faults import example, give_portrait
from tests.safety.mid_play import in_full, play
from tests.summoner import hero_files

ROUNDS, SEED = int(os.environ.get("MUTATIONS", 150)), os.environ.get("MUTATION_SEED", "1")
NUMBERS = (0, 1, -1, 2, 10, 20, 99, 9_999, -9_999, 10**30, 0.5, 1e308, float("nan"), "7")
TEXTS = (
    "",
    " ",
    "x",
    "leader",
    "x" * 200,
    "x" * 201,
    "\ud800",
    "\0",
    "a\nb",
    "../x",
    "99d100",
    "0001-01-01T00:00:00",
)
EXAMPLES = {key: roster_file.load(game.example).roster for key, game in GAMES.items()}
SHAPES = (None, True, [], {}, [[]], [None], [{}], {"": {}})


def roster_in_play(game, library, chance):
    session = play(example(library, game), 25, chance.random())
    if session.roster.followers:
        give_portrait(session)
    data = json.loads(roster_file.encode(library.bundle(session.roster.id))) | in_full(session.roster)
    # The shipped entries that it uses stand in as homebrew, which reaches the rules with any values.
    text = json.dumps(data)
    for kind, entries in in_full(session.roster.catalogue).items():
        used = [key for key in entries if f'"{key}"' in text]
        data["homebrew"][kind] |= {key: entries[key] for key in chance.sample(used, min(2, len(used)))}
    return data | {"journal": data["journal"][:2]}


def forge_steel_hero(library, chance):
    squad = hero_files.slot(
        "summoner-1-1-4a", "Ensnarer", [False, True, False], 3, [{"type": "Slowed", "ends": "Save ends"}]
    )
    return json.loads(hero_files.hero(level=5, slots=[squad], essence=3))


def use_roster(library, content):
    """All that follows an import."""
    bundle = roster_file.decode(content)
    try:
        session = Session(library, library.add(bundle).id)
        session.sheet(in_play=True)
        stored = library.bundle(session.roster.id)
        compose([stored], Options())
        TEXT_FORMATS["markdown"](stored.roster)
        assert roster_file.decode(roster_file.encode(stored)).roster == session.stored.without_gm_notes()
    except RetinueError as error:
        raise AssertionError("It was taken, and then refused.") from error


def pack_of(game_id, library, chance):
    game = GAMES[game_id]
    entries = {
        (kind, f"own-{key}"): entry for (kind, key), entry in chance.sample(list(shipped(game).items()), 6)
    }
    own = in_full(with_entries(game.new_roster(""), entries).homebrew)
    return {
        "format": 1,
        "pack": "Ours",
        "game": game_id,
        "homebrew": {kind: held for kind, held in own.items() if held},
    }


def campaign(library, chance):
    return {
        "campaign": "Ours",
        "rosters": [roster_in_play(game, library, chance) for game in ("d20", "cohorts")],
    }


def use_imported_file(library, content):
    brought = imported_file.decode(content)
    try:
        for item in import_items(brought, "Ours"):
            with suppress(Ambiguous):
                take(library, item, "update")
        for kind, key in brought.pack.entries if brought.pack else ():
            game = GAMES[brought.pack.game]
            model = with_entries(EXAMPLES[game.id], brought.pack.entries)
            game.sheet(game.normalise(showcase(game, model, kind, key)[0]), in_play=True)
    except RetinueError as error:
        raise AssertionError("It was taken, and then refused.") from error


# How to make a valid file's JSON, and how to take a file in and use it.
KINDS = {
    **{f"{game} roster": (partial(roster_in_play, game), use_roster) for game in GAMES},
    **{f"{game} pack": (partial(pack_of, game), use_imported_file) for game in GAMES},
    "campaign": (campaign, use_imported_file),
    "Forge Steel hero": (forge_steel_hero, use_roster),
}


def places(value):
    keys = value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    for key in keys:
        yield value, key
        yield from places(value[key])


def mutated(valid, chance):
    if chance.random() < 0.1:
        content, at = valid.encode(), chance.randrange(len(valid))
        return content[:at] + chance.choice([b"", chance.randbytes(1) + content[at + 1 :], content[at + 9 :]])
    data = json.loads(valid)
    for _ in range(chance.choice([1, 1, 2, 3])):
        found = list(places(data))
        (parent, key), way = chance.choice(found), chance.random()
        alike = [each[at] for each, at in found if type(each[at]) is type(parent[key])]
        if way < 0.2:
            del parent[key]
        elif way < 0.35 and isinstance(parent, list):
            parent.append(json.loads(json.dumps(parent[key])))
        elif way < 0.55:
            parent[key] = json.loads(json.dumps(chance.choice(alike)))
        elif way < 0.9 and type(parent[key]) in (int, str):
            parent[key] = chance.choice(NUMBERS if isinstance(parent[key], int) else TEXTS)
        else:
            parent[key] = json.loads(json.dumps(chance.choice(NUMBERS + TEXTS + SHAPES)))
    return json.dumps(data).encode()


@pytest.mark.parametrize(("make", "use"), KINDS.values(), ids=KINDS)
def test_a_changed_file_is_read_or_refused_in_a_sentence(make, use, library, tmp_path):
    chance, refusals = random.Random(SEED), []
    for number in range(ROUNDS):
        if number % 200 == 0:
            valid = json.dumps(make(library, chance))
            use(library, valid.encode())
        content = mutated(valid, chance)
        (tmp_path / "last").write_bytes(content)  # to look at, if it fails
        try:
            use(library, content)
        except RetinueError as error:
            refusals.append(str(error))
    assert [each for each in refusals if not each.endswith(".") or "\n" in each or len(each) > 700] == []
    assert ROUNDS / 10 < len(refusals) < ROUNDS * 9 / 10
