import pytest
from msgspec.structs import replace

from app.core.forms import forms
from app.games import GAMES
from app.games.summoner.play import battlefield
from app.storage.homebrew_store import HomebrewStore
from tests.window.user import User
from ui.roster.block_picture import BlockPicture
from ui.widgets.choices import Choices
from ui.widgets.picker import Picker


def preview(user):
    return user.in_view(BlockPicture)[0].block


def fill(user, **fields):
    for name, text in fields.items():
        user.type(text, into=name.replace("_", " "))


def numbers(user, name):
    sheet = user.controller.sheet()
    block = next(each for each in sheet.blocks if each.name == name)
    return {key: stat.value for key, stat in sheet.stats[block.owner].items()}


def add_weapon(user, name, damage):
    user.pick("Weapon", "Add your own…")
    fill(user, Name=name, Damage=damage)
    user.click("Add")


def test_a_custom_signature_minion_fights_prints_and_travels(watch, tmp_path):
    watch.click("Add your own…", nth=1)
    fill(watch, Name="Candle Wight", Stamina="3", Free_strike="2", Speed="6")
    watch.click("Add trait")
    fill(watch, Trait_1_name="Guttering", Trait_1_text="Adjacent foes take {R} fire damage.")
    watch.click("Add signature ability")
    fill(watch, Signature_ability_name="Wax Lash")
    for tier, damage in enumerate(("2", "4", "6"), 1):
        watch.click("Add signature ability tier")
        watch.type(damage, into=f"Signature ability tiers {tier} damage".replace("tiers", "tier"))
    assert preview(watch).name == "Candle Wight"
    watch.click("Add")

    assert watch.find("Candle Wight (yours)").isChecked()
    # Level 4 gives a signature minion +1 Stamina, and Elite +3 and +1 stability.
    made = numbers(watch, "Candle Wight")
    assert (made["stamina"], made["free_strike"], made["speed"], made["stability"]) == (7, 2, 6, 1)
    watch.click("Play", "Start combat")
    watch.click("Candle Wight · 1")
    if watch.top is not watch.window:
        watch.press("Return")
    roster = watch.controller.roster
    squad = next(
        each for each in roster.squads if battlefield.follower_of(roster, each).name == "Candle Wight"
    )
    assert battlefield.pool(roster, squad).left == 7 * len(squad.minions)
    standing = len(squad.minions)
    watch.type(
        "7\r", into=next(name for name in watch.names() if name.startswith("Damage") and "Candle" in name)
    )
    assert (
        sum(len(each.minions) for each in watch.controller.roster.squads if each.id == squad.id)
        == standing - 1
    )

    text = watch.save_pdf(tmp_path / "out.pdf")
    assert (
        "Guttering. Adjacent foes take 3 fire damage." in text
        and "Wax Lash" in text
        and "17+ 6 damage" in text
    )
    watch.menu("Roster file")
    watch.choose_file(tmp_path / "watch.retinue")
    sheets = watch.controller.sheet(), watch.controller.sheet(in_play=True)
    watch.quit()
    gm = User(tmp_path / "empty.db")
    gm.window.import_files([tmp_path / "watch.retinue"])
    assert (gm.controller.sheet(), gm.controller.sheet(in_play=True)) == sheets and numbers(
        gm, "Candle Wight"
    ) == made
    gm.quit()
    watch.start()


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_each_chooser_that_takes_homebrew_needs_only_a_name(user, game):
    user.click(f"Open an example: {game.title}")
    if game.id == "cohorts":
        user.controller.select(user.controller.roster.followers[0].id)
    user.settle()
    choosers = [
        each for kind in (Picker, Choices) for each in user.in_view(kind) if each.extended is not list
    ]
    assert choosers
    for number, chooser in enumerate(each for each in choosers if each.isVisible()):
        step = user.controller.session.cursor.step
        chooser.adding.emit("")
        user.settle()
        user.type(f"Zephyr{number}\r")
        assert user.top is user.window and user.controller.session.cursor.step == step + 1
        assert f"Zephyr{number}" in str(user.controller.session.stored.homebrew)


def test_an_entry_is_selected_in_place_in_a_dialog(company):
    company.click("Recruit")
    company.pick("Species", "Add your own…")
    company.type("Mothfolk\r")
    assert "Species: Mothfolk (yours)" in company.names()
    company.click("Recruit")
    assert "mothfolk" in company.controller.sheet().blocks[-1].subtitle


def test_what_will_not_do_is_named_and_nothing_is_lost(company):
    company.pick("Weapon", "Add your own…")
    fill(company, Name="Laser", Damage="lots")
    assert 'Damage is "lots", but must be dice such as 3d6' in company.reads()
    assert not company.find("Add").isEnabled()
    fill(company, Damage="2 D 8")
    assert "name='Laser', bonus='+6', damage='2d8+1'" in str(preview(company))


def test_an_edit_is_offered_with_a_preview(company):
    add_weapon(company, "Laser", "2d8")
    company.menu("Homebrew")
    company.click("Edit…")
    company.pick("Add to Modifiers", "Will")
    company.type("2")
    company.click("Save", "Close")
    assert numbers(company, "Corvin Hale")["will"] == 15
    company.click("See the update…")
    assert "Corvin Hale: Will 15 → 17." in company.reads()
    company.click("Update", "Will")
    assert numbers(company, "Corvin Hale")["will"] == 17 and "Laser +2" in company.reads()
    company.click("Undo", "Keep this version")
    company.restart()
    assert "another version" not in company.reads() and numbers(company, "Corvin Hale")["will"] == 15


def test_a_copy_travels_as_a_pack_and_a_roster_outlives_it(company, tmp_path):
    company.menu("Homebrew")
    company.pick("Copy an entry", "Heavy rifle")
    fill(company, Name="Long Tom")
    company.click("Add", "Export as a pack…")
    company.choose_file(tmp_path / "Big guns")
    company.click("Delete")
    assert "Nothing yet" in company.reads()
    company.click("Import a pack…")
    company.choose_file(tmp_path / "Big guns.retinue-pack")
    company.pick("Weapon", "Long Tom")
    company.menu("Homebrew")
    company.pick("Show", "Big guns")
    company.click("Delete this pack")
    assert "only in The Lantern Company" in company.find("Entries").item(0).text()
    company.click("Restore")
    assert "Big guns" in company.find("Entries").item(0).text()
    company.click("Delete", "Close")
    company.restart()
    assert "Long Tom +6 (3d10)" in company.reads()


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_kind_can_be_started_with_no_roster_open(user, game):
    user.menu("Homebrew")
    user.pick("Game", game.title)
    for kind in forms(game.id).kinds.values():
        user.pick("New", kind.noun[0].upper() + kind.noun[1:])
        user.type("Zephyr")
        assert preview(user)
        user.click("Add")
    assert user.find("Entries").count() == len(forms(game.id).kinds)


def test_a_stray_key_loses_no_typing(company):
    company.pick("Weapon", "Add your own…")
    company.press("Esc")
    assert company.top is company.window
    company.pick("Weapon", "Add your own…")
    fill(company, Name="Laser", Damage="2d8\r")
    assert company.top is not company.window and not company.find("Damage").hasFocus()
    company.press("Esc", "Esc")
    company.top.windowHandle().close()
    company.settle()
    assert company.find("Name").text() == "Laser" and "Cancel discards" in company.reads()
    company.click("Cancel")
    assert company.top is company.window and company.controller.session.library_homebrew == {}


def test_enter_on_an_entry_opens_its_editor(company):
    add_weapon(company, "Laser", "2d8")
    company.menu("Homebrew")
    company.tab_to("Entries")
    company.press("Return")
    assert company.find("Damage").text() == "2d8"


def test_what_was_deleted_or_overwritten_comes_back_after_a_restart(company):
    add_weapon(company, "Laser", "2d8")
    company.menu("Homebrew")
    company.click("Edit…")
    fill(company, Damage="9d4")
    company.click("Save")
    company.pick("New", "Weapon")
    company.type("Maser\r")
    company.click("Delete")
    company.restart()
    company.menu("Homebrew")
    company.pick("Bring back", "Maser")
    company.pick("Bring back", "Laser")
    company.click("Close")
    assert {each.name: each.damage for each in company.controller.session.library_homebrew.values()} == {
        "Laser": "2d8",
        "Maser": "1d6",
    }


def test_a_new_part_scrolls_into_view(watch):
    watch.click("Add your own…", nth=1)
    watch.click("Add trait", "Add trait")
    watch.wait_for(lambda: not watch.find("Trait 2 from level").visibleRegion().isEmpty())
    assert not watch.find("Trait 2 name").visibleRegion().isEmpty()


def test_one_rosters_version_of_a_shipped_entry_cannot_replace_it_for_all(user, tmp_path):
    own = '{"game": "d20", "homebrew": {"weapons": {"rifle": {"name": "Rifle", "damage": "9d9"}}}}'
    (tmp_path / "own.retinue").write_text(own)
    user.window.import_files([tmp_path / "own.retinue"])
    user.menu("Homebrew")
    assert not user.find("Edit…").isEnabled() and not user.find("Export as a pack…").isEnabled()


def test_more_of_ones_own_than_fit_go_into_a_list(company):
    suit = GAMES["d20"].new_roster("any").catalogue.armor["combat-suit"]
    own = {("armor", f"own-{number}"): replace(suit, name=f"Plate {number}") for number in range(7)}
    HomebrewStore(company.library.database, GAMES["d20"]).put(own)
    company.restart()
    assert not any(name.startswith("Plate") for name in company.names())
    company.pick("7 more of your own", "Plate 5")
    assert company.find("Plate 5 (yours)").isChecked() and "plate 5" in company.reads().lower()
    assert company.controller.roster.followers[0].armor == "own-5"
    assert "6 more of your own" in company.names()
