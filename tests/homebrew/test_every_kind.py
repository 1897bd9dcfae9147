import re

import pytest
from msgspec.structs import replace

from app.core import homebrew
from app.core.action import Change
from app.core.effects import uses
from app.core.forms import copy_of, entry_type, forms, new_entry, showcase
from app.exchange import imported_file, pack_file, roster_file
from app.exchange.text import block_text
from app.games import GAMES
from app.session import Session
from app.storage.homebrew_store import HomebrewStore
from resources import MANUAL
from tests.homebrew.entries import own_entries, shipped
from ui.roster.homebrew.context import FormContext
from ui.roster.homebrew.entry_form import EntryForm
from ui.roster.homebrew.preview import EntryPreview

KINDS = [(game, kind) for game in GAMES.values() for kind in forms(game.id).kinds]
each_kind = pytest.mark.parametrize(
    ("game", "kind"), KINDS, ids=[f"{game.id} {kind}" for game, kind in KINDS]
)


def wearing(game, library, kind, entry):
    """The game's example, in which someone has an entry from the library's shelf."""
    HomebrewStore(library.database, game).put({(kind, "own"): entry})
    session = Session(library, library.add(roster_file.load(game.example)).id)
    _, who = showcase(game, session.roster, kind, "own")
    session.apply(lambda roster: Change(showcase(game, game.rested(roster), kind, "own")[0], "Try", ""))
    return session, who


@each_kind
def test_a_name_is_enough_and_the_roster_opens_anywhere(game, kind, library):
    session, who = wearing(game, library, kind, new_entry(game, kind, name="Zephyrine"))
    elsewhere = roster_file.decode(roster_file.encode(library.bundle(session.roster.id))).roster
    assert game.sheet(elsewhere) == session.sheet()
    is_the_leaders = kind in ("talents", "classes")
    assert "zephyrine" in block_text(game.sheet(elsewhere).block(who)).lower() or is_the_leaders


@pytest.mark.parametrize(
    ("game", "kind"),
    [pair for pair in KINDS if "modifiers" in forms(pair[0].id).asked(entry_type(*pair))],
    ids=lambda each: getattr(each, "id", each),
)
def test_a_modifier_shows_in_the_explanation(game, kind, library):
    stat = {
        "d20": "will",
        "summoner": "stamina",
        "scion": "defense",
        "cohorts": "engagement" if kind in ("upgrades", "abilities", "claims") else "stress_max",
        "wild": "evasion",
    }[game.id]
    plain, who = wearing(game, library, kind, new_entry(game, kind, name="Zephyrine"))
    lucky, lucky_one = wearing(
        game, library, kind, new_entry(game, kind, name="Zephyrine", modifiers={stat: 3})
    )
    before, after = plain.sheet().stats[who][stat], lucky.sheet().stats[lucky_one][stat]
    assert after.value == before.value + 3
    assert ("Zephyrine", 3) in [(term.label, term.amount) for term in after.terms]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_any_shipped_entry_can_be_copied_shown_and_edited_without_loss(game, library, qapp):
    example = roster_file.load(game.example).roster
    preview = EntryPreview(library, example, "")
    for (kind, _), entry in shipped(game).items():
        copy = copy_of(game, entry)
        assert EntryForm(copy, FormContext(game, (kind, ""), copy, {}, None)).value() == copy
        preview.show_entry((kind, "own"), copy, {})
        assert preview.picture.block
        assert replace(copy, name=entry.name).modifiers == entry.modifiers


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_pack_comes_back_as_it_went(game):
    pack = pack_file.Pack("Żółć <b>", game.id, own_entries(game))
    assert imported_file.decode(pack_file.encode(pack)).pack == pack
    assert (
        imported_file.decode(pack_file.encode(pack).decode().replace("\n", "\r\n").encode("utf-16")).pack
        == pack
    )


def test_the_manuals_pack_does_what_it_says():
    (typed,) = re.findall(r"```json(.*?)```", (MANUAL / "effects.md").read_text(encoding="utf-8"), re.DOTALL)
    game = GAMES["cohorts"]
    entries = imported_file.decode(typed.encode()).pack.entries
    example = homebrew.with_entries(roster_file.load(game.example).roster, entries)
    roster, who = showcase(game, example, "edges", "berserk")
    calm = game.holder(roster, who)
    (use,) = uses.at_hand(calm)
    raging = game.holder(uses.press(game, use.key)(roster).roster, who)
    assert raging.stats["skirmish"].value == calm.stats["skirmish"].value + 2
