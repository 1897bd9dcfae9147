from app.core.forms import copy_of, forms
from app.core.homebrew import entries_of


def shipped(game):
    kinds = forms(game.id).kinds
    return {ref: each for ref, each in entries_of(game.new_roster("").catalogue).items() if ref[0] in kinds}


def own_entries(game):
    """A copy of the last shipped entry of each kind."""
    return {(kind, f"own-{kind}"): copy_of(game, entry) for (kind, _), entry in shipped(game).items()}
