import hashlib
import json
import shutil
from contextlib import closing

import pytest
from msgspec.structs import replace

from app.core import edits
from app.core.block import Block
from app.core.errors import RetinueError
from app.core.faces.emblems import emblem_names, find_emblems
from app.core.forms import copy_of
from app.exchange import roster_file
from app.games import GAMES
from app.importing.comparing import compared
from app.paper.document import fingerprint
from app.storage.library import Library
from resources import RESOURCES
from tests.formats.make import FOLDER
from tests.safety.faults import example, sql

WITH_FACES = [
    ("d20", "species"),
    ("summoner", "minions"),
    ("cohorts", "types"),
    ("cohorts", "playbooks"),
    ("wild", "creatures"),
    ("wild", "summons"),
]


def typed(tmp_path, **fields):
    path = tmp_path / "typed.retinue"
    path.write_text(json.dumps({"format": 2, "game": "d20", **fields}))
    return roster_file.load(path).roster


def emblems(roster):
    return [block.emblem for block in GAMES[roster.game].sheet(roster).blocks]


def test_each_emblem_has_a_drawing_and_no_drawing_is_spare():
    assert json.loads((RESOURCES / "emblems" / "drawings.json").read_bytes()).keys() == emblem_names().keys()


@pytest.mark.parametrize(("game", "kind"), WITH_FACES)
def test_every_shipped_creature_type_and_species_has_an_emblem_of_its_own(game, kind):
    found = [entry.emblem for entry in getattr(GAMES[game].new_roster("").catalogue, kind).values()]
    assert found and set(found) <= emblem_names().keys() and len(set(found)) == len(found)


@pytest.mark.parametrize("game", GAMES)
def test_every_block_and_an_empty_roster_have_an_emblem(game):
    empty = GAMES[game].new_roster("")
    found = {*emblems(roster_file.load(GAMES[game].example).roster), GAMES[game].roster_face(empty)[0]}
    assert len(found) > 1 and found | {GAMES[game].emblem} <= emblem_names().keys()


def test_their_own_emblem_wins_over_their_species_and_that_over_the_games(tmp_path):
    roster = typed(
        tmp_path,
        homebrew={"species": {"elf": {"name": "Elf", "emblem": "fairy"}, "ooze": {"name": "Ooze"}}},
        followers=[{"species": "elf", "emblem": "Wolf Head"}, {"species": "elf"}, {"species": "ooze"}],
    )
    assert emblems(roster) == ["wolf-head", "fairy", GAMES["d20"].emblem]


def test_a_companion_that_was_recruited_without_an_emblem_has_its_creatures():
    roster = roster_file.load(GAMES["wild"].example).roster
    pony = next(each for each in roster.followers if each.kind == "Moor pony")
    assert GAMES["wild"].emblem_of(roster, replace(pony, emblem="")) == "horse-head"


@pytest.mark.parametrize(
    "fields",
    [
        {"followers": [{"emblem": "wolf-hed"}]},
        {"homebrew": {"species": {"elf": {"name": "Elf", "emblem": "wolf-hed"}}}},
    ],
)
def test_an_unknown_emblem_is_refused_with_the_nearest(tmp_path, fields):
    with pytest.raises(RetinueError, match=r'emblem is "wolf-hed".* the nearest are wolf-head'):
        typed(tmp_path, **fields)


def test_copies_keep_their_emblem(library):
    game = GAMES["summoner"]
    assert copy_of(game, game.new_roster("").catalogue.minions["skeleton"]).emblem == "skeleton"
    session = example(library)
    who = session.roster.followers[0].id
    session.apply(edits.set_emblem(who, "owl"))
    session.apply(edits.duplicate(session.game, who, "twin"), anyway=True)
    assert session.sheet().block("twin").emblem == "owl"


def test_search_takes_names_first_then_other_words_and_groups():
    assert find_emblems(" WOLF ") == ["wolf-head", "wolf-howl"]
    assert find_emblems("pony") == ["horse-head"]
    assert find_emblems("undead king") == ["crowned-skull"]
    assert find_emblems("dog")[:1] == ["sitting-dog"] and "hound" in find_emblems("dog")


def test_an_emblem_is_no_part_of_what_was_printed():
    as_in_format_1 = hashlib.sha256(b'["Tock","Utility",[],""]').hexdigest()[:16]
    assert fingerprint(Block("tock", "Tock", "Utility", (), emblem="owl")) == as_in_format_1


def test_an_upgraded_library_lists_faces_and_a_damaged_roster_does_not_stop_it(tmp_path):
    path = tmp_path / "old.db"
    shutil.copy(FOLDER / "format-1-schema-1" / "library.db", path)
    sql(
        path,
        "UPDATE snapshot SET state = x'00' WHERE roster_id IN (SELECT id FROM roster WHERE game = 'wild')",
    )
    with closing(Library(path)) as library:
        found = {each.game: each.emblem for each in library.listings()}
    assert found.pop("wild") == "" and found["cohorts"] == "hooded-assassin"
    assert len(found) == 4 and set(found.values()) <= emblem_names().keys()


def test_a_comparison_tells_of_a_new_emblem(library):
    session = example(library)
    before = session.roster
    session.apply(edits.set_emblem(before.followers[0].id, "owl"))
    assert compared(session.game, before, session.roster) == ["Corvin Hale: another emblem."]
