"""Orders that need an entry: a rule that opens them, or a use that they spend."""

from app.core.caching import remembering
from app.core.effects.active import started
from app.core.effects.uses import HeldUse, at_hand, spend, with_step
from app.core.effects.wording import EffectWords
from app.core.entries import Rule
from app.core.holder import Holder
from app.core.roster import ActiveEffect
from app.games.d20.build.picks import hero_holder
from app.games.d20.order_list import SECOND_WIND
from app.games.d20.state import Roster
from app.games.d20.vocabulary import OPENS_ORDER


def second_wind(holder: Holder) -> HeldUse | None:
    """The use that a second wind would spend: one with some left, if there is any."""
    return min(with_step(holder, {SECOND_WIND}), key=lambda each: each.is_used_up, default=None)


@remembering
def opening_uses(roster: Roster) -> dict[str, HeldUse]:
    """By order, the hero's uses that do nothing but open it to the followers. The order spends them."""
    found = {}
    for each in at_hand(hero_holder(roster)):
        use = each.use
        if use.starts and use.affects == "followers" and not (use.costs or use.steps or use.bonuses):
            for rule in roster.catalogue.conditions[use.starts].effects:
                if isinstance(rule, Rule) and rule.rule == OPENS_ORDER:
                    found[rule.choice] = each
    return found


def opened_by_rules(holder: Holder) -> set[str]:
    return {rule.choice for _, rule in holder.rules(OPENS_ORDER)}


def after_opening(roster: Roster, found: HeldUse) -> Roster:
    hero = hero_holder(roster)
    lasts, count = EffectWords.of(hero).ending(found.use)
    effect = ActiveEffect(lasts=lasts, condition=found.use.starts, left=max(0, hero.value(count)))
    return started(spend(roster, hero, found)[0], effect)
