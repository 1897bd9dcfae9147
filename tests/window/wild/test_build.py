import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QEnterEvent
from PySide6.QtWidgets import QApplication

from app.games.wild.tables import TRAITS
from tests.window.wild.playing import rows, select
from ui.widgets.figure_edit import FigureEdit


@pytest.fixture
def example(user):
    user.click("Open an example: Wild", "Build")
    return user


def test_three_pool_sizes_are_enough_to_play(user):
    user.click("New roster: Wild", "Play", "Set pool sizes…")
    for size, pool in (("12", "Health"), ("10", "Magic"), ("16\r", "Stamina")):
        user.type(size, into=pool)
    user.type("1 magic", into="Damage to Hero")
    user.click("Burn Magic")
    assert "Hero’s Magic: 9 free, 1 burned" in user.names()
    assert "Set pool sizes…" not in user.names()


def raise_trait(user, name):
    """A trait's buttons come when it is pointed at, and must not move its score."""
    (score,) = (each for each in user.in_view(FigureEdit) if each.accessibleName() == name)
    before = score.geometry(), score.value
    QApplication.sendEvent(score.parentWidget(), QEnterEvent(QPointF(), QPointF(), QPointF()))
    user.settle()
    user.click(f"Raise {name}")
    assert (score.geometry(), score.value - 1) == before


def test_a_hero_and_a_creature_of_ones_own_reach_paper(user, tmp_path):
    user.click("New roster: Wild", "Build")
    raise_trait(user, "Magic")
    raise_trait(user, "Willpower")
    user.click("Spells and", "Spell or technique")
    user.type("Frost Nail", into="Name")
    user.type("6\r", into="Magic")
    user.click("Reduction")
    user.type("Practice", into="Name")
    user.type("25", into="Percent off")
    assert "Magic cost 6 → 4" in user.reads()
    user.click("Add", "Recruit", "A blank companion", "2")
    user.type("Moss\r", into="Name")
    raise_trait(user, "Hearts")
    user.click("Basics", *["Raise natural Defense"] * 4, "Gear", "Attack")
    user.type("Horns", into="Name")
    user.type("4", into="Weapon accuracy")
    user.type("7\r", into="Weapon attack")
    user.click("Edit Torso")
    user.type("3\r", into="Defense")
    assert {"Health 8", "Defense 4", "Evasion 12"} <= set(user.names())
    user.pick("Bound summon", "Rogue")
    printed = user.save_pdf(tmp_path / "party.pdf")
    for words in (
        "Frost Nail Spend 4 Magic",
        "Magic 8",
        "Horns +5 to hit 8 damage",
        "Bound summon, rogue",
    ):
        assert words in printed


def test_all_of_a_heros_traits_are_typed_with_tab_between_them(user):
    user.click("New roster: Wild", "Build")
    scores = [2 + place % 4 for place in range(len(TRAITS))]
    user.find("Combat").setFocus(Qt.FocusReason.TabFocusReason)
    for score in scores:
        user.press(str(score), "Tab")
    assert user.controller.roster.leader.traits == dict(zip(TRAITS, scores, strict=True))


def test_tokens_raise_a_trait_and_grow_the_companions(example):
    example.click("Tokens", "Earn…")
    example.type("2\r")
    example.click("Spend tokens…")
    example.pick("Purchase", "Hearts")
    assert "Health 16 → 20" in example.reads()
    example.click("Buy")
    assert "Health 20" in example.names() and "Hero · 0 tokens" in example.reads()
    assert "Rank 1 · 3 tokens" in example.reads() and "Stabled · 1⅔ tokens" in example.reads()
    example.click("Bracken", "Spend tokens…")
    example.pick("Purchase", "Agility")
    example.click("Buy")
    assert "Evasion 13" in example.names() and "Rank 1 · 0 tokens" in example.reads()


def test_the_recruiting_check_adds_a_companion_only_on_a_success(example):
    example.click("Recruit", "Heath hound", "Roll to recruit…")
    assert "72% Failure 28% Success" in example.reads()
    example.type("8\r", into="My 2d6")
    assert "Heath hound" not in example.names()
    example.click("Recruit", "Lantern moth", "Roll to recruit…")
    example.type("-2", into="One-off modifier")
    example.type("8\r", into="My 2d6")
    assert "Lantern moth" in example.names()


def test_a_second_companion_needs_its_feat(example):
    example.click("Skirl", "Basics", "In the stable")
    assert "Only 1 can travel" in example.reads() and example.find("In the stable").isChecked()
    example.click("Wren", "Feats and basics")
    example.pick("Feat", "Three’s Company")
    example.click("Skirl", "In the stable", "Play")
    assert {"Skirl", "Bracken"} <= set(rows(example))


def test_a_summons_block_follows_its_amount_and_variant(example):
    example.click("Cairn", "Lower Magic to bind", "Lower Magic to bind", "Wizard")
    assert {"Defense 4", "Concentration 13", "To hit +7", "Damage 9"} <= set(example.names())


def test_build_catches_up_with_whoever_play_selected(example):
    example.click("Bracken", "Basics", "Play")
    select(example, "Wren")
    example.click("Build")
    assert "Feats and basics" in example.names() and "Kind of creature" not in example.names()


def test_a_new_spell_can_be_paid_for_as_it_is_entered(example):
    example.click("Spells and", "Spell or technique")
    example.type("Hush", into="Name")
    example.type("4", into="Tokens to learn")
    example.click("Pay the tokens now")
    assert "It costs 4, and Wren has 3 tokens" in example.reads()
    example.type("3\r", into="Tokens to learn")
    assert "Edit Hush" in example.names()
    assert "Hero · 0 tokens" in example.reads() and "Rank 1 · 2⅓ tokens" in example.reads()


def test_a_listed_feat_has_its_price(example):
    example.click("Spend tokens…")
    example.pick("Purchase", "Dragoon")
    example.click("Buy")
    assert "Hero · 0 tokens" in example.reads()


def test_an_arcane_weapon_adds_willpower(example):
    example.click("Gear", "Edit Ash staff", "Willpower", "Change")
    assert "Ash staff damage 10" in example.names()


def test_recruit_offers_a_quick_follower(user):
    user.click("New roster: Wild", "Recruit", "Quick follower")
    (companion,) = user.controller.roster.active
    assert user.top is user.window and user.controller.selected == companion.id
    user.restart()
    user.click("Play")
    assert companion.name and companion.name in rows(user)


def test_a_feat_of_ones_own_is_written_and_bought_while_spending(example):
    example.click("Spend tokens…")
    example.pick("Purchase", "Add your own…")
    example.type("Fell Runner", into="Name")
    example.click("Add")
    example.type("2", into="Cost")
    example.click("Buy")
    assert "Fell Runner" in [each.name for each in example.controller.roster.feats]
    assert "Hero · 1 token" in example.reads()
