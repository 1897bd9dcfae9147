"""What the window does unasked: it takes in changes from elsewhere, and sees to the day's backup."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QApplication

from app.storage.backups import Backup
from app.storage.database import Damaged, Database, StorageError
from ui.kit.worker import worker
from ui.shell.recovery import offer_recovery

if TYPE_CHECKING:
    from concurrent.futures import Future

    from ui.shell.window import Window

LOOK_MS = 400
FIRST_BACKUP_MS = 3_000  # out of the launch's way
BACKUP_MS = 600_000


def engaged() -> bool:
    """Whether a dialog or menu is open, under which the roster should hold still."""
    return bool(QApplication.activeModalWidget() or QApplication.activePopupWidget())


class Watch(QObject):
    def __init__(self, window: "Window") -> None:
        super().__init__(window)
        self._window = window
        self._job: Future[Backup | None] | None = None
        self._told_of: Database | None = None
        self.backup_trouble = ""
        self._looking, self._backing_up = QTimer(self), QTimer(self)
        self._looking.timeout.connect(self.look)
        self._looking.start(LOOK_MS)
        self._backing_up.timeout.connect(self._back_up)
        self._backing_up.start(FIRST_BACKUP_MS)
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.WindowActivate and self._looking.isActive():
            self.look()
        return False

    def _back_up(self) -> None:
        self._backing_up.start(BACKUP_MS)
        library = self._window.library
        if self._job is None and not library.database.damage:
            self._job = worker("copier").submit(library.backups.keep_up)

    def look(self) -> None:
        if engaged():
            return
        window, database = self._window, self._window.library.database
        if self._job and self._job.done():
            self.finish_backup()
        if database.damage:
            if database is not self._told_of:
                self._told_of = database
                offer_recovery(window)
        elif database.changed_elsewhere():
            window.catch_up()

    def finish_backup(self) -> None:
        job, self._job = self._job, None
        if job is None:
            return
        try:
            job.result()
            self.backup_trouble = ""
        except Damaged as error:
            self._window.library.database.damage = error
        except StorageError as error:
            if str(error) != self.backup_trouble:  # once is enough, though it is tried again and again
                self._window.toast.refuse(str(error))
            self.backup_trouble = str(error)

    def stop(self) -> None:
        self._looking.stop()
        self._backing_up.stop()
        if self._job:
            self._job.exception()  # waits for it, without raising
