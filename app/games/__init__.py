"""The games. Only this list and its twin in `ui.games` name them."""

import importlib
from collections.abc import Mapping
from typing import Any

from app.core.caching import LazyMap
from app.core.game import Game

_CLASSES = {"d20": "D20", "summoner": "Summoner", "scion": "Scion", "cohorts": "Cohorts", "wild": "Wild"}


def _game(game_id: str) -> Game[Any]:
    made: Game[Any] = getattr(importlib.import_module(f"app.games.{game_id}.game"), _CLASSES[game_id])()
    return made


# Each game's rules are imported when they are first needed, which keeps four of them out of a launch.
GAMES: Mapping[str, Game[Any]] = LazyMap(_CLASSES, _game)
