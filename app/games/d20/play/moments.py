"""Clocks that run out, events that set off triggers, and conditions that the rules start and end."""

from collections.abc import Collection, Iterable

from msgspec.structs import replace

from app.core.action import find
from app.core.caching import remembering
from app.core.effects.active import after_clock, ended, started
from app.core.effects.triggers import after_event
from app.core.entries import Trigger
from app.core.holder import CONDITIONS
from app.core.homebrew import entries_of
from app.core.roster import ActiveEffect
from app.games.d20.build.picks import hero_holder
from app.games.d20.build.stats import present_holder
from app.games.d20.catalogue import Catalogue
from app.games.d20.play.fatigue import with_fatigue
from app.games.d20.state import Follower, Roster


def joined(*sentences: str) -> str:
    return " ".join(filter(None, sentences))


def after_time(roster: Roster, clock: str) -> tuple[Roster, str]:
    roster, endings = after_clock(roster, clock)
    roster, tired = with_fatigue(roster)
    return roster, joined(endings, tired)


@remembering
def _awaited(catalogue: Catalogue) -> set[str]:
    """The events that any entry has a trigger for. Others need no look at each follower."""
    effects = (effect for entry in entries_of(catalogue).values() for effect in entry.effects)
    return {each.on for each in effects if isinstance(each, Trigger)}


def after_events(
    roster: Roster, events: Iterable[str], who: str = "", facts: Collection[str] = ()
) -> tuple[Roster, str]:
    """Events that befall one follower or, with no `who`, all who are up. The hero's triggers answer both."""
    events = [each for each in events if each in _awaited(roster.catalogue)]
    if not events:
        return roster, ""
    up = (each for each in roster.serving if each.vitals.state == "up")
    followers = [find(roster.followers, who)] if who else up
    holders = [hero_holder(roster), *(present_holder(roster, each) for each in followers)]
    sentences = []
    for event in events:
        roster, sentence = after_event(roster, event, holders, facts, who)
        sentences.append(sentence)
    return roster, joined(*sentences)


def in_encounter(roster: Roster) -> tuple[Roster, str]:
    """Starts the encounter, unless it is under way."""
    if roster.round.in_encounter:
        return roster, ""
    begun = replace(roster, round=replace(roster.round, begun=True))
    return after_events(begun, ("encounter-starts", "round-starts"))


def with_condition(roster: Roster, follower: Follower, key: str) -> Roster:
    if present_holder(roster, follower).has(CONDITIONS, key):
        return roster
    condition = roster.catalogue.conditions[key]
    effect = ActiveEffect(follower=follower.id, lasts=condition.lasts, condition=key, left=condition.count)
    return started(roster, effect)


def without_conditions_ended_by(roster: Roster, follower: Follower, order: str) -> tuple[Roster, str]:
    if not roster.adjustments:
        return roster, ""
    over = [held.active for held, _ in present_holder(roster, follower).rules("ended-by-order", order)]
    keys = {each.condition for each in over if each}
    # What lies on all followers is first shared out, since the others keep it.
    for each in roster.adjustments:
        if each.condition in keys and not each.follower:
            roster = ended(roster, each.__eq__)[0]
            for one in roster.serving:
                roster = started(roster, replace(each, follower=one.id, id=""))
    return ended(roster, lambda each: each.condition in keys and each.follower == follower.id)
