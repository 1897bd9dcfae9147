"""Starts the application: opens the library and its window, or hands the files to a window that is open."""

import os
import sys
import traceback
from collections.abc import Sequence
from contextlib import closing
from functools import cache, partial
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication, QWidget

from app.core.errors import RetinueError
from app.storage.backups import Backup
from app.storage.database import Damaged, MissingLibrary, Stamp, StorageError
from app.storage.library import Library
from app.storage.restoring import replace_damaged
from resources import RESOURCES
from ui.shell.safety.crash_handler import CrashDialog, CrashHandler, log
from ui.shell.safety.library_monitor import POLL_MS, dialog_or_menu_is_open
from ui.shell.safety.lost_library_dialog import LostLibraryDialog
from ui.shell.single_instance import SingleInstance
from ui.shell.window import Window
from ui.theme.style import HOUSE_ACCENT, application, set_theme
from ui.widgets.dialog import Dialog
from ui.widgets.text import Label


class FileOpenEvents(QObject):
    """macOS passes a double-clicked file as an event, and not on the command line."""

    def __init__(self, application: QObject) -> None:
        super().__init__(application)
        self._paths: list[Path] = []
        if sys.platform == "darwin":  # the filter sees every event, which would only slow other systems
            application.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self._paths.append(Path(event.file()))
        return False

    def take_requests(self) -> list[list[Path]]:
        paths = self._paths
        self._paths = []
        return [paths] if paths else []


def launch(library_path: Path, files: Sequence[Path], sound: Stamp | None = None) -> None:
    if "KDE" in os.environ.get("XDG_CURRENT_DESKTOP", ""):
        # KDE's own plugin does not fit our copy of Qt, so its file dialog comes through the portal.
        os.environ.setdefault("QT_QPA_PLATFORMTHEME", "xdgdesktopportal")
    app = application()
    app.setApplicationName("Retinue")
    QApplication.setDesktopFileName("retinue")
    QApplication.setWindowIcon(QIcon(str(RESOURCES / "icons" / "retinue.svg")))
    opened = FileOpenEvents(app)
    with closing(SingleInstance(library_path)) as instance, closing(CrashHandler(library_path)) as crashes:
        try:
            if instance.hand_over(files):
                return
            library, outcome = _open_library(library_path, sound)
            window = Window(library)
            crashes.toast = window.toast
        except (Damaged, MissingLibrary):  # the user has cancelled the dialog about it
            raise
        except RetinueError as error:
            # Someone who started the app from a menu never sees standard error.
            refusal = Dialog(_hidden_parent(), "Retinue cannot start", width=540)
            refusal.body.addWidget(Label(str(error), wrap=True))
            _run_dialog(refusal)
            raise
        except Exception:
            report = traceback.format_exc()
            _run_dialog(CrashDialog(_hidden_parent(), report, crashes.record(report)))
            raise
        with closing(library):
            window.show()
            if outcome:
                window.toast.tell_until_dismissed(outcome)
            _import_launch_files(window, instance, opened, files)
            app.exec()
            try:  # back up today's work, since the next launch may be weeks away
                if not (library.database.damage or library.database.is_replaced()):
                    library.backups.keep_up(again_today=True)
            except StorageError as error:
                log.warning("%s", error)


@cache
def _hidden_parent() -> QWidget:
    """The parent of the dialogs that come before the window."""
    set_theme("system", HOUSE_ACCENT)
    return QWidget()


def _run_dialog(dialog: Dialog) -> bool:
    dialog.setParent(None, Qt.WindowType.Dialog)  # so that the taskbar lists it
    dialog.open()
    return bool(dialog.exec())


def _replace_library(loss: Damaged | MissingLibrary, backup: Backup | None) -> Path | None:
    if isinstance(loss, MissingLibrary) and loss.path.exists():
        raise StorageError("The library has come back meanwhile. Cancel, and start Retinue again.")
    return replace_damaged(loss.path, backup)


def _open_library(path: Path, sound: Stamp | None) -> tuple[Library, str]:
    try:
        return Library(path, sound=sound), ""
    except (Damaged, MissingLibrary) as loss:
        dialog = LostLibraryDialog(_hidden_parent(), loss, partial(_replace_library, loss))
        if not _run_dialog(dialog):
            raise
    return Library(path), dialog.outcome


def _import_launch_files(
    window: Window, instance: SingleInstance, opened: FileOpenEvents, first: Sequence[Path]
) -> None:
    """Import this launch's files and those of later ones, each launch's once no dialog is open."""
    waiting = [first] if first else []

    def poll() -> None:
        timer.setInterval(POLL_MS)
        if launches := instance.take_requests() + opened.take_requests():
            waiting.extend(filter(None, launches))
            window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
            window.raise_()
            window.activateWindow()
        if waiting and not dialog_or_menu_is_open():
            window.import_files(waiting.pop(0))

    timer = QTimer(window)
    timer.timeout.connect(poll)
    timer.start(0)  # not `singleShot`, whose errors PySide keeps from the hook
