"""What is named after something else fits, however long the other name is."""

import random

import pytest
from msgspec.structs import replace

from app.core import edits
from app.core.bundle import RosterBundle
from app.core.forms import copy_of
from app.core.homebrew import with_entries
from app.exchange import roster_file
from app.games import GAMES
from app.games.summoner.build.choosing import new_follower
from app.games.summoner.play import placing
from app.games.summoner.state import Offer
from app.games.wild.build import building
from app.games.wild.play import summoning
from tests.paper.prints import example
from tests.summoner import rosters as summoner_rosters
from tests.wild import rosters as wild_rosters

LONGEST = "Aldous " * 28 + "Finn"  # 200 characters


def reopened(roster):
    return roster_file.decode(roster_file.encode(RosterBundle(roster))).roster


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
@pytest.mark.parametrize(
    ("length", "ending"), [(193, "Aldo (copy)"), (196, "Ald… (copy)"), (200, "Ald… (copy)")]
)
def test_a_duplicate(game, length, ending):
    roster = example(game.id, name=LONGEST[:length])
    name = (
        reopened(edits.duplicate(game, roster.followers[0].id, "twin")(roster).roster).characters["twin"].name
    )
    assert name.startswith("Aldous Aldous") and name.endswith(ending) and len(name) == 200


def test_a_copy_of_an_entry():
    entry = replace(summoner_rosters.summoner().catalogue.minions["skeleton"], name=LONGEST)
    assert copy_of(GAMES["summoner"], entry).name == f"{LONGEST[:192]}… (copy)"


def test_a_second_quick_minion_of_a_kind():
    roster = summoner_rosters.summoner()
    renamed = {
        ("minions", key): replace(each, name=LONGEST) for key, each in roster.catalogue.minions.items()
    }
    roster = with_entries(roster, renamed)
    for number in range(30):  # more than there are kinds
        roster = summoner_rosters.GAME.quick_follower(
            roster, random.Random(number), f"new-{number}", {}
        ).roster
    assert f"{LONGEST[:197]}… 2" in [each.name for each in reopened(roster).followers]


def test_free_minions_from_two_sources():
    roster, _ = placing.grant(summoner_rosters.fighting(), Offer(LONGEST, 1))
    roster, _ = placing.grant(roster, Offer("Eidos", 1), True)
    assert reopened(roster).offer.source == f"{LONGEST[:199]}…"


def test_what_is_named_after_an_entrys_id():
    key, roster = "k" * 200, summoner_rosters.summoner()
    roster = with_entries(roster, {("minions", key): roster.catalogue.minions["skeleton"]})
    for _ in range(2):
        roster = replace(roster, followers=(*roster.followers, new_follower(roster, key)))
    assert [each.minion for each in reopened(roster).followers].count(key) == 2

    party = wild_rosters.party_with_pools()
    party = with_entries(party, {("summons", key): party.catalogue.summons["fighter"]})
    party = wild_rosters.play(party, building.add_summon(key, "shade"), summoning.summon("shade"))
    assert reopened(party).holding("shade").name == "Bound fighter"
