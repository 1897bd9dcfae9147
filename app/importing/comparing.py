"""What differs between two versions of a roster, in sentences."""

from collections.abc import Iterator

from app.core.action import R
from app.core.block import blank
from app.core.game import Game
from app.core.homebrew import in_use
from app.core.sheet import Sheet, differences_text
from app.core.text.words import listed

MOST_NUMBERS = 4


def _blocks(before: Sheet, after: Sheet) -> Iterator[str]:
    yield from (f"{each.name} leaves." for each in before.blocks if after.block(each.owner) is None)
    for new in after.blocks:
        if (old := before.block(new.owner)) is None:
            yield f"{new.name} joins."
            continue
        told = differences_text(before.stats[new.owner], after.stats[new.owner], MOST_NUMBERS)
        if old.name != new.name:
            yield f"{old.name} becomes {new.name}."
        if told:
            yield f"{new.name}: {told}."
        elif old.status != new.status:
            yield f"{new.name}: {old.status or 'well'} → {new.status or 'well'}."
        elif (blank(old).sections, old.subtitle, old.portrait) != (
            blank(new).sections,
            new.subtitle,
            new.portrait,
        ):
            yield f"{new.name}: the block reads differently."
        elif old.emblem != new.emblem:
            yield f"{new.name}: another emblem."


def _in_play(game: Game[R], before: R, after: R) -> Iterator[str]:
    was, was_at_rest, now, at_rest = (
        {each.owner: each.status for each in game.sheet(roster, in_play=True).blocks}
        for roster in (before, game.rested(before), after, game.rested(after))
    )
    for who, owner in after.characters.items():
        is_hurt = (was.get(who), now.get(who)) != (was_at_rest.get(who), at_rest.get(who))
        if is_hurt and who in was and who in now and was[who] != now[who]:
            yield f"{owner.title}, in play: {was[who]} → {now[who]}."


def compared(game: Game[R], before: R, after: R) -> list[str]:
    if before == after:
        return []
    lines = []
    if before.title != after.title:
        lines.append(f"{before.title} becomes {after.title}.")
    if game.leader_line(before) != game.leader_line(after):
        lines.append(f"{game.leader_line(before)} → {game.leader_line(after)}.")
    lines += _blocks(game.sheet(game.rested(before)), game.sheet(game.rested(after)))
    lines += _in_play(game, before, after)
    if game.house_rules(before) != game.house_rules(after):
        lines.append(f"House rules: {listed(game.house_rules(after)) or 'none'}.")
    if set(before.allowed) != set(after.allowed):
        lines.append("What the GM has allowed differs.")
    old = in_use(before)
    if own := [entry.name for ref, entry in in_use(after).items() if old.get(ref) != entry]:
        lines.append(f"Homebrew, new or changed: {listed(own)}.")
    return lines
