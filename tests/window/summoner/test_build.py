from PySide6.QtCore import QMimeData, QPoint, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication

from app.games.summoner.play import turns
from tests.summoner.hero_files import hero, slot


def test_a_new_summoner_reaches_paper_in_ten_clicks(user, tmp_path):
    user.click(
        "New roster: Draw Steel", "Graves", "Elite", "Skeleton", "Husk", "Grave Knight", "Stalker Shade"
    )
    text = user.save_pdf(tmp_path / "minions.pdf")
    assert user.clicks == 10
    assert "signature harrier minion 1 essence 1M Size 6 Speed 5 Stamina 1 Stability" in text
    assert "7 corruption damage; M<1 bleeding (end of turn)" in text and "DRAW STEEL Creator License" in text


def test_every_choice_of_level_1_by_hand(user):
    user.click("New roster: Draw Steel", "Storms", "Horde", "Fire Plume", "Crux of Ash", "Flow of Magma")
    user.click("Summoner", "Halt!", "+2, +1, +1, −1")
    user.pick("Might", "+2")
    user.click("Heroic abilities", "Rallying Cry", "Numbers")
    assert {"Might +2", "Minion maximum 12", "Free minions each turn 4"} <= set(user.names())
    assert user.controller.sheet().problems == () and "Elemental Mote" in user.names()


def test_candidates_stand_side_by_side_with_their_numbers(watch):
    shrieker, husk = watch.find("Shrieker"), watch.find("Husk: signature minions")
    assert shrieker.y() == husk.y()
    assert "Stamina 5 Strike 2" in shrieker.accessibleDescription()


def test_victories_and_a_respite_lead_to_a_level_up_with_only_what_is_new(watch):
    watch.type("62", into="XP")
    watch.click("Play", "Respite", "Level up…")
    assert "Dread March" in watch.reads() and "Stamina 33 → 39" in watch.reads()
    assert "Rise!" not in watch.reads() and "Snare Ward" not in watch.names()
    watch.click("Zombie Titan", "Level up")
    assert "Zombie Titan" in watch.names() and watch.controller.sheet().problems == ()
    watch.click("Undo")
    assert "Zombie Titan" not in watch.names() and watch.controller.roster.leader.level == 4


def test_the_artisan_comes_at_level_6(watch):
    watch.click(
        "Raise level",
        "Raise level",
        "Quick build",
        "Followers",
        "Recruit an artisan",
        "Undead",
        "Agility",
    )
    watch.type("alchemy, cooking, forgery, tailoring", into="Artisan’s skills")
    watch.type("Tholl, Anjali\r", into="Artisan’s languages")
    watch.click("Artisan", "Numbers")
    assert {"Agility +1", "Might +0"} <= set(watch.names()) and watch.controller.sheet().problems == ()


def test_the_summoners_own_block_takes_notes_and_adjustments(watch):
    watch.click("Name and notes")
    watch.type("Perk: Linguist", into="Notes")
    watch.click("Numbers", "Range 8", "Add an adjustment…")
    watch.type("3\r")
    assert "Range 11" in watch.names() and watch.controller.roster.leader.notes == "Perk: Linguist"


def drop(user, path):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(path))])
    for kind in (QDragEnterEvent, QDropEvent):
        event = kind(
            QPoint(400, 300),
            Qt.DropAction.CopyAction,
            data,
            Qt.MouseButton.LeftButton,
            Qt.KeyboardModifier.NoModifier,
        )
        QApplication.sendEvent(user.window, event)
    user.settle()


def test_a_hero_is_dropped_then_updated_from_the_menu_then_kept_beside(user, tmp_path):
    path = tmp_path / "Vex.ds-hero"
    path.write_bytes(
        hero(slots=[slot("summoner-1-1-4a", "Ensnarer", [False] * 3, 2), slot("", "Wolf", [False], 0)])
    )
    drop(user, path)
    assert "Vex" in user.reads() and "Wolf" in user.reads()
    user.click("Import", "Play")
    assert "16 / 18 · Squad 1" in user.reads()

    user.controller.do(turns.set_resource("essence", 4))
    path.write_bytes(hero(5))
    user.menu("Import…")
    user.choose_file(path)
    assert "Followers: Gorrre added" in user.reads() and user.find("Keep yours: The fight").isChecked()
    user.click("Import")
    assert "level 5" in user.reads() and "16 / 18 · Squad 1" in user.reads()
    assert len(user.library.listings()) == 1

    drop(user, path)
    user.click("Keep both", "Import")
    assert [each.title for each in user.library.listings()] == ["Vex", "Vex (2)"]


def test_picking_minions_leaves_the_candidates_where_they_were(user):
    user.click("New roster: Draw Steel", "Graves", "Elite")
    place = user.find("Shrieker").mapToGlobal(QPoint())
    for name in ("Skeleton", "Husk", "Grave Knight", "Stalker Shade"):
        user.click(name)
        assert user.find("Shrieker").mapToGlobal(QPoint()) == place, name


def test_a_long_list_of_problems_opens_on_request(watch):
    for name in ("Ensnarer", "Rasquine", "Razor", "Nixie Soakreed", "Pixie Bellringer", "Sprite Dandeknight"):
        watch.pick("Recruit", name)
    every = len(watch.controller.sheet().problems)
    assert every >= 6, "none of them is of the Circle of Graves"
    assert watch.names().count("Allow") == 4
    watch.click(f"Show {every - 4} more")
    assert watch.names().count("Allow") == every
