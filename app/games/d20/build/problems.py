"""Missing choices and broken rules."""

from collections.abc import Iterator
from typing import Literal

from msgspec.structs import replace

from app.core.caching import remembering
from app.core.effects.checking import unmet_requirements
from app.core.effects.wording import EffectWords
from app.core.entries import Entry, Requirement, Rule
from app.core.holder import Holder
from app.core.sheet import Problem
from app.core.stat import Stats
from app.core.text.words import capitalised, counted, folded, listed
from app.games.d20.build.attacks import in_prose, too_large
from app.games.d20.build.follower_build import FollowerBuild, languages
from app.games.d20.build.load import kilograms, load
from app.games.d20.build.picks import Picks, base_attack, hero_holder, picks_of
from app.games.d20.catalogue import Catalogue, Feat, Talent, serves_as
from app.games.d20.state import Follower, Roster
from app.games.d20.tables import MOST_FOLLOWERS, POWER_SKILLS, SIZES, SKILLS
from app.games.d20.vocabulary import ARMOR_PROFICIENCY

Findings = Iterator[tuple[Literal["todo", "illegal"], str, str, str]]  # kind, key, what is wrong, place
FeatSlot = Literal["talent_feat", "species_feat"]


def lacking_for(holder: Holder, entry: Entry) -> list[str]:
    """The requirements among the effects of an entry that someone is yet to take, which they do not meet."""
    words = EffectWords.for_roster(holder.roster)
    return [
        words.effect(each).removeprefix("Needs ").removesuffix(".")
        for each in entry.effects
        if isinstance(each, Requirement)
        and not (
            holder.has(each.kind, each.entry) if each.entry else holder.measure(each.of) >= each.at_least
        )
    ]


def feat_needs(made: FollowerBuild, feat: Feat) -> list[str]:
    """The prerequisites among a feat's own fields that a follower lacks."""
    lacking = [made.catalogue.feats[key].name for key in feat.needs_feats if not made.has(key)]
    if base_attack(made.template, made.level) < feat.needs_attack:
        lacking.append(f"base attack +{feat.needs_attack}")
    if feat.needs_trained and feat.needs_trained not in made.trained:
        lacking.append(f"training in {SKILLS[feat.needs_trained].name}")
    if made.size.rank < SIZES[feat.needs_size].rank:
        lacking.append(f"{feat.needs_size.capitalize()} size or larger")
    return lacking


def adds_nothing(made: FollowerBuild | Picks, key: str, feat: Feat) -> bool:
    has_it = any(serves_as(each.id, each.feat, feat.counts_as or key) for each in made.feats)
    return (has_it and not feat.stacks) or feat.trains in made.trained


def talent_needs(roster: Roster, talent: Talent) -> list[str]:
    catalogue = roster.catalogue
    lacking = []
    taken = (serves_as(key, catalogue.talents[key], talent.needs_talent) for key in roster.leader.talents)
    if talent.needs_talent and not any(taken):
        lacking.append(catalogue.talents[talent.needs_talent].name)
    if roster.hero_attack < talent.needs_attack:
        lacking.append(f"base attack +{talent.needs_attack}")
    return lacking


def followers_granted(roster: Roster) -> int:
    talents = roster.catalogue.talents
    return sum(talents[key].grants_follower for key in roster.leader.talents)


def why_not_talent(roster: Roster, key: str) -> str:
    """What stands against the hero taking a talent once more."""
    talent = roster.catalogue.talents[key]
    if roster.leader.talents.count(key) >= talent.most:
        return "Already taken" if talent.most == 1 else f"Already taken {talent.most} times"
    if talent.grants_follower and followers_granted(roster) >= MOST_FOLLOWERS:
        return f"A hero leads {MOST_FOLLOWERS} followers at most"
    required = lacking_for(hero_holder(roster, in_play=False), talent)
    needs = listed([*talent_needs(roster, talent), *required])
    return f"Needs {needs}" if needs else ""


def hero_problems(roster: Roster) -> Iterator[Problem]:
    hero = roster.leader
    catalogue = roster.catalogue
    led = max(followers_granted(roster), len(roster.serving))
    if led > MOST_FOLLOWERS:
        leads = "leads" if led == len(roster.serving) else "has talents for"
        text = f"{capitalised(hero.title)} {leads} {led} followers, and the limit is {MOST_FOLLOWERS}."
        yield Problem("illegal", f"followers:{led}", text, place="hero")
    for key in dict.fromkeys(hero.talents):
        talent = catalogue.talents[key]
        taken = hero.talents.count(key)
        if needs := listed(talent_needs(roster, talent)):
            yield Problem("illegal", f"needs:{key}", f"{talent.name} needs {needs}.", place="hero")
        # A talent that may fill every place is already covered by the limit on followers.
        if taken > talent.most and not (talent.grants_follower and talent.most >= MOST_FOLLOWERS):
            text = f"{talent.name} is taken {taken} times, and the limit is {talent.most}."
            yield Problem("illegal", f"repeats:{key}:{taken}", text, place="hero")
        if talent.grants_follower and (free := roster.free_picks(key)) > 0:
            text = f"{talent.name} has {counted(free, 'follower')} still to recruit."
            yield Problem("todo", f"recruit:{key}", text, place="recruit")
    unmet = unmet_requirements(hero_holder(roster, in_play=False), "hero")
    yield from dict.fromkeys(replace(each, follower="") for each in unmet)


def follower_problems(roster: Roster, made: FollowerBuild, holder: Holder) -> Iterator[Problem]:
    follower = made.follower
    if follower.replaced:
        return
    for found in (
        _template(made),
        _talent(roster, made),
        _feats(roster, made),
        _gear_and_languages(roster, made, holder.stats),
    ):
        for kind, key, text, place in found:
            yield Problem(kind, key, f"{follower.title} {text}.", follower.id, place)
    yield from unmet_requirements(holder, "feats")


def _template(made: FollowerBuild) -> Findings:
    follower = made.follower
    template = made.template
    if template is None:
        yield "todo", "template", "needs a template", "template"
        return
    kind = template.name.lower()
    abilities = listed(map(str.capitalize, template.abilities), "or")
    if follower.ability is None:
        yield "todo", "ability", f"needs +2 in {abilities}", "template"
    elif follower.ability not in template.abilities:
        yield "illegal", "ability", f"is {kind}, so the +2 belongs in {abilities}", "template"
    elif follower.ability == "constitution" and made.species.no_constitution:
        yield "todo", "ability", "has no Constitution, so the template’s +2 is lost there", "template"
    feat = made.catalogue.feats.get(follower.template_feat)
    if not feat and len(template.feats) > 1:
        yield "todo", "template-feat", "needs the template’s feat", "template"
    elif feat and not any(serves_as(follower.template_feat, feat, key) for key in template.feats):
        yield "illegal", "template-feat", f"has a feat that the {kind} template does not offer", "template"
    skill = follower.template_skill
    if not skill and not template.skill:
        yield "todo", "template-skill", "needs the template’s trained skill", "template"
    elif skill in POWER_SKILLS or (template.skill and skill not in ("", template.skill)):
        yield "illegal", "template-skill", f"cannot take {SKILLS[skill].name} from a template", "template"


@remembering
def _reserved_species(catalogue: Catalogue) -> set[str]:
    return {each.species for each in catalogue.talents.values() if each.grants_follower and each.species}


def suits(talent: Talent, follower: Follower, catalogue: Catalogue) -> bool:
    """A talent that names a species grants only that species, and no other talent grants it."""
    species = catalogue.species[follower.species]
    if talent.species:
        return serves_as(follower.species, species, talent.species)
    return _reserved_species(catalogue).isdisjoint((follower.species, species.counts_as))


def lacks_its_talent(roster: Roster, follower: Follower) -> bool:
    """Whether the followers before it hold all the hero's picks of its talent."""
    holders = [each.id for each in roster.followers if each.talent == follower.talent and not each.replaced]
    return follower.id in holders[roster.leader.talents.count(follower.talent) :]


def _talent(roster: Roster, made: FollowerBuild) -> Findings:
    follower = made.follower
    catalogue = roster.catalogue
    if not follower.talent:
        yield "todo", "talent", "needs a talent that grants a follower", "basics"
        return
    talent = catalogue.talents[follower.talent]
    if not talent.grants_follower:
        yield "illegal", "talent", f"comes from {talent.name}, which grants no follower", "basics"
    elif lacks_its_talent(roster, follower):
        yield "todo", "talent", f"needs {roster.leader.title} to take {talent.name} for them", "hero"
    if not suits(talent, follower, catalogue):
        yield "illegal", "species", f"is of a species that {talent.name} does not grant", "basics"


def open_slots(made: FollowerBuild, catalogue: Catalogue) -> dict[FeatSlot, str]:
    """The feats that a follower gets to pick, beyond its template's."""
    slots: dict[FeatSlot, str] = {}
    if made.follower.talent and (talent := catalogue.talents[made.follower.talent]).armor_pick:
        slots["talent_feat"] = f"an armor proficiency from {talent.name}"
    if made.species.bonus_feat:
        slots["species_feat"] = f"the {made.species.name} bonus feat"
    return slots


def fits_slot(slot: FeatSlot, feat: Feat) -> bool:
    rules = (each.rule for each in feat.effects if isinstance(each, Rule))
    return slot == "species_feat" or ARMOR_PROFICIENCY in rules


def _feats(roster: Roster, made: FollowerBuild) -> Findings:
    follower = made.follower
    catalogue = made.catalogue
    for slot, name in open_slots(made, catalogue).items():
        key = getattr(follower, slot)
        if not key:
            yield "todo", slot, f"needs {name}", "feats"
        elif not fits_slot(slot, catalogue.feats[key]):
            yield "illegal", slot, f"takes {catalogue.feats[key].name} in place of {name}", "feats"
        elif adds_nothing(picks_of(roster, replace(follower, **{slot: ""})), key, catalogue.feats[key]):
            yield "todo", slot, f"has {catalogue.feats[key].name} already, so can pick {name} again", "feats"
    for grant in made.feats:
        if not grant.source:
            yield "todo", f"source:{grant.id}", f"has {grant.feat.name} from no species or talent", "feats"
        if grant.picked and (needs := listed(feat_needs(made, grant.feat))):
            yield "illegal", f"needs:{grant.id}", f"needs {needs} for {grant.feat.name}", "feats"
    for key in POWER_SKILLS:
        if key in made.trained and key not in follower.skill_abilities:
            yield "todo", f"ability:{key}", f"needs an ability for {SKILLS[key].name}", "feats"


def _gear_and_languages(roster: Roster, made: FollowerBuild, stats: Stats) -> Findings:
    spoken = {folded(each) for each in languages(roster, made.follower)}
    if spoken.isdisjoint(map(folded, roster.leader.languages)):
        yield "illegal", "language", f"shares no language with {roster.leader.title}", "story"
    for key, weapon in made.weapons.items():
        if too_large(made, weapon):
            yield "illegal", f"size:{key}", f"is too small to wield the {in_prose(weapon.name)}", "basics"
    burden = load(made, stats["strength"].value)
    if burden.carried > burden.heavy_limit:
        carried = kilograms(burden.carried)
        most = kilograms(burden.heavy_limit)
        yield "illegal", "load", f"carries {carried}, and cannot move with more than {most}", "gear"
