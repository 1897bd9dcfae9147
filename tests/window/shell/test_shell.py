import json

import pytest
from PIL import Image
from PySide6.QtCore import Qt, QUrl
from PySide6.QtWidgets import QApplication, QLabel

from app.exchange import roster_file
from app.games import GAMES
from app.games.d20.build import hero
from app.session import Session
from resources import MANUAL
from ui.cli import main
from ui.roster.block_picture import BlockPicture
from ui.roster.play.focus import ArrowGroup
from ui.shell.window import Window


def names(user):
    return [each.name for each in user.controller.roster.followers]


def test_followers_are_duplicated_reordered_and_removed(company):
    company.pick("More for this follower", "Duplicate")
    company.pick("More for this follower", "Move later")
    assert names(company) == ["Corvin Hale", "Nessa Quill", "Corvin Hale (copy)", "Tock"]
    company.click("Corvin Hale")
    company.pick("More for this follower", "Remove")
    assert names(company) == ["Nessa Quill", "Corvin Hale (copy)", "Tock"]


def test_typing_is_one_step_keeps_the_cursor_and_survives_closing(company):
    company.click("Name and notes")
    company.type("Cor & <i>", into="Name")
    company.press("Left")
    company.wait_for(lambda: "Cor & <i>" in company.names())
    company.type("mg")
    assert company.find("Name").text() == "Cor & <img>"
    company.press("Ctrl+Z")
    assert company.find("Name").text() == "Corvin Hale"
    company.type("Owes a debt.", into="Notes")
    company.restart()
    assert company.controller.roster.followers[0].notes == "Owes a debt."


def test_what_was_typed_goes_to_the_follower_it_was_typed_for(company):
    company.click("Name and notes")
    company.type("Bo", into="Name")
    company.click("Tock")
    assert names(company) == ["Bo", "Nessa Quill", "Tock"]
    assert company.find("Name").text() == "Tock"


def test_a_feature_and_a_portrait_reach_the_live_card(company, tmp_path):
    (card,) = company.in_view(BlockPicture)
    company.wait_for(lambda: not card.picture.isNull())
    plain_height = card.picture.height()
    company.click("Name and notes", "Add a feature")
    company.type("Keen\tSees far.")
    company.wait_for(
        lambda: "Keen. Sees far." in card.accessibleDescription() and card.picture.height() > plain_height
    )

    (tmp_path / "broken.png").write_text("no picture")
    company.click("Choose a portrait")
    company.choose_file(tmp_path / "broken.png")
    assert "broken.png: it is not a whole PNG" in company.reads()
    Image.new("RGB", (300, 300), "red").save(tmp_path / "face.png")
    company.click("Choose a portrait")
    company.choose_file(tmp_path / "face.png")
    company.wait_for(lambda: card.picture.pixelColor(30, 30).name() == "#fe0000")


def test_export_then_import_keeps_both(company, tmp_path):
    company.menu("Roster file…")
    company.choose_file(tmp_path / "company")
    assert roster_file.load(tmp_path / "company.retinue").roster == company.controller.roster
    company.menu("Import…")
    company.choose_file(tmp_path / "company.retinue")
    assert "It is the same as yours." in company.reads()
    company.click("Keep both", "Import")
    assert company.find("Roster name").text() == "The Lantern Company (2)"
    assert "both are kept" in company.reads()


def test_a_bad_file_gets_its_sentence_and_nothing_is_stored(user, tmp_path):
    (tmp_path / "bad.retinue").write_text(json.dumps({"game": "d20", "leader": {"level": 0}}))
    user.click("Import…")
    user.choose_file(tmp_path / "bad.retinue")
    assert "bad.retinue: leader.level is 0, but must be a whole number from 1 to 20." in user.reads()
    assert user.library.listings() == []


def test_the_sidebar_finds_a_roster_by_its_follower(company):
    company.click("+ New roster", "New roster: d20")
    company.press("Ctrl+K")
    company.type("NESSA\r")
    assert company.find("Roster name").text() == "The Lantern Company"


def test_a_roster_comes_back_from_the_bin(company):
    company.menu("Move roster to the bin")
    company.restart()
    assert company.library.listings() == []
    company.menu("The Lantern Company (")
    assert "Corvin Hale" in company.names()


def test_an_import_on_the_command_line_shows_when_the_window_is_next_used(company):
    main(["import", str(company.controller.game.example)])
    company.click("Level up…", "Cancel")
    assert company.window.sidebar.model.rowCount() == 3


def test_the_theme_is_remembered(company):
    def lightness():
        return company.window.grab().toImage().pixelColor(700, 40).lightness()

    assert lightness() > 200
    company.menu("Dark")
    company.restart()
    assert lightness() < 60


def test_help(company):
    company.press("F2")
    assert "Orders in a vehicle" in company.reads()
    company.press("Esc")
    company.menu("About")
    assert "unofficial" in company.reads()


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
@pytest.mark.parametrize("page", ["Build", "Play", "Print"])
def test_tab_reaches_every_control_and_each_has_a_name(user, game, page):
    user.click(f"Open an example: {game.title}", page)
    if page == "Print":
        user.wait_for(lambda: user.window.view.page.panel.preview.result)
    controls = {
        each for each in user.in_view() if each.focusPolicy() & Qt.FocusPolicy.TabFocus and each.isEnabled()
    }
    reached = set()
    for _ in range(len(controls) + 10):
        user.press("Tab")
        reached.add(QApplication.focusWidget())
    if page == "Play":  # the arrows go on within each part, and Down to the other rows
        rows = user.window.page.rows
        groups = user.in_view(ArrowGroup)
        controls -= {each for each in controls if rows.isAncestorOf(each)} - set(rows.controls())
        for stop in [each for each in reached if any(group.isAncestorOf(each) for group in groups)]:
            stop.setFocus()
            group = next(group for group in groups if group.isAncestorOf(stop))
            for _ in range(len(group.controls()) + 1):
                user.press("Right")
                reached.add(QApplication.focusWidget())
    assert {each for each in controls if not each.focusProxy()} <= reached
    assert [each for each in reached if not each.accessibleName()] == []
    assert all(each.textFormat() == Qt.TextFormat.PlainText for each in user.in_view(QLabel))


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_f1_opens_the_games_page_of_the_manual(user, game):
    user.click(f"Open an example: {game.title}")
    user.press("F1")
    title = (MANUAL / f"{game.id}.md").read_text(encoding="utf-8").splitlines()[0].removeprefix("# ")
    assert user.find("Help").toPlainText().startswith(title)
    user.find("Help").anchorClicked.emit(QUrl("library.md#homebrew"))
    assert user.find("Library").isChecked() and user.find("Help").verticalScrollBar().value() > 0


def test_a_roster_is_found_as_it_was_left_with_what_changed_meanwhile(company):
    first = company.controller.roster.id
    company.click("Tock", "+ New roster", "Open an example: Scion")
    Session(company.library, first).apply(hero.set_level(9))
    company.press("Ctrl+K")
    company.type("lantern\r")
    assert company.find("Tock").isChecked() and "level 9 soldier" in company.reads()


def test_the_first_window_leaves_room_on_the_screen_for_its_title_bar(qtbot, library):
    window = Window(library)
    qtbot.addWidget(window)
    room = window.screen().availableSize()
    assert window.width() < room.width()
    assert window.height() <= room.height() - 30
