"""Whatever the editor lets through is played, edited in mid-play, and sent on."""

import importlib
import os
import random

import pytest
from msgspec.structs import replace

from app.core import homebrew
from app.core.action import Change
from app.core.errors import Refused
from app.core.forms import forms, new_entry, showcase
from app.exchange import imported_file, pack_file, roster_file
from app.exchange.text import TEXT_FORMATS
from app.games import GAMES
from app.session import Session
from app.storage.homebrew_store import HomebrewStore
from tests.effects.moves import effect_moves
from tests.homebrew.odd_values import odd_entry
from tests.paper.prints import printed
from ui.roster.homebrew.context import FormContext
from ui.roster.homebrew.entry_form import EntryForm
from ui.roster.homebrew.preview import EntryPreview

ROUNDS = int(os.environ.get("ODD_ROUNDS", 1))
KINDS = [(game, kind) for game in GAMES.values() for kind in forms(game.id).kinds]


@pytest.mark.parametrize(("game", "kind"), KINDS, ids=[f"{game.id} {kind}" for game, kind in KINDS])
@pytest.mark.parametrize("seed", range(ROUNDS))
def test_an_odd_entry_plays_and_travels(game, kind, seed, library):
    chance = random.Random(f"{kind} {seed}")
    moves, store = importlib.import_module(f"tests.{game.id}.moves"), HomebrewStore(library.database, game)
    session = Session(library, library.add(roster_file.load(game.example)).id)
    for version in range(2):
        known = game.known_ids(game.new_roster(""))
        entry = odd_entry(chance, game, kind, known)
        store.put({(kind, "own"): entry})
        pack = pack_file.Pack("Odd", game.id, store.entries())
        assert imported_file.decode(pack_file.encode(pack)).pack == pack
        session.reload_homebrew()
        actions = [
            homebrew.take_updates(game, {(kind, "own"): entry})
            if version
            else lambda roster: Change(showcase(game, game.rested(roster), kind, "own")[0], "Try", "")
        ]
        for number in range(11):
            try:
                if not actions and number % 2:
                    actions = chance.sample(
                        found := effect_moves(game, chance, session.roster), min(1, len(found))
                    )
                action = (
                    actions.pop()
                    if actions
                    else moves.play_move(chance, session.roster, f"{version}-{number}")
                )
                session.apply(action, anyway=True)
            except Refused:
                continue
            session.sheet(in_play=True)
        elsewhere = roster_file.decode(roster_file.encode(session.bundle())).roster
        assert game.sheet(elsewhere, in_play=True) == session.sheet(in_play=True)
        assert all(as_text(elsewhere) for as_text in TEXT_FORMATS.values())
    assert printed(elsewhere, layout=chance.choice(["blocks", "cards", "summary", "tokens"]), filled=True)


@pytest.mark.parametrize(("game", "kind"), KINDS, ids=[f"{game.id} {kind}" for game, kind in KINDS])
@pytest.mark.parametrize("seed", range(ROUNDS))
def test_odd_effects_are_edited_without_loss_and_previewed(game, kind, seed, library, qapp):
    bare = game.new_roster("")
    effects = odd_entry(random.Random(f"{kind} {seed}"), game, kind, game.known_ids(bare)).effects
    entry = replace(new_entry(game, kind, name="Odd"), effects=effects)
    assert EntryForm(entry, FormContext(game, (kind, ""), entry, {}, None)).value() == entry
    preview = EntryPreview(library, bare, "")
    preview.show_entry((kind, "own"), entry, {})
    assert preview.picture.block
