"""The preview of a print job, which another process typesets."""

from collections.abc import Callable

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QProgressBar

from app.core.errors import RetinueError
from app.core.text.words import counted
from app.paper.typeset_process import Job, TypesetProcess, TypesetResult
from ui.shell.memory import IDLE_MS, return_freed_memory
from ui.shell.printing.page_view import PageView
from ui.theme.text_size import scaled
from ui.widgets.buttons import Button
from ui.widgets.call_later import call_later
from ui.widgets.dialog import Dialog
from ui.widgets.layout import Box, column, row
from ui.widgets.text import ElidedLabel, Label, set_tooltip


def _busy_bar() -> QProgressBar:
    bar = QProgressBar()
    bar.setRange(0, 0)
    bar.setTextVisible(False)
    return bar


class Preview(Box):
    ready = Signal()
    failed = Signal(str)

    def __init__(self) -> None:
        self._typesetter = TypesetProcess()
        self._typesetter.prepare()
        self.result: TypesetResult | None = None
        pages = PageView()
        self.pages = pages
        self._job: Job | None = None
        self._wait_dialog: Dialog | None = None
        self._status = ElidedLabel(role="small")
        self._progress = _busy_bar()
        self._progress.setFixedWidth(scaled(70))
        self._cancel = Button("Cancel", self.cancel, "link")
        self._empty = Label(role="muted", wrap=True)
        self._empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._empty.hide()
        self._fit_button = Button("", lambda: pages.set_zoom(None), "link")
        set_tooltip(self._fit_button, "Fit the width")
        zoom_out = Button("Zoom out", lambda: pages.step_zoom(False), "quiet", "minus", bare=True)
        zoom_in = Button("Zoom in", lambda: pages.step_zoom(True), "quiet", "plus", bare=True)
        status = row(
            self._status,
            self._progress,
            self._cancel,
            zoom_out,
            self._fit_button,
            zoom_in,
            gap=6,
            grow=self._status,
        )
        status.setContentsMargins(14, 0, 14, 0)
        super().__init__(column(status, pages, self._empty, gap=2, margin=(2, 4)), "tray")
        self.layout().setStretchFactor(self._empty, 1)  # type: ignore[attr-defined]
        for keys, button in (
            (("Ctrl+-",), zoom_out),
            (("Ctrl++", "Ctrl+="), zoom_in),
            (("Ctrl+0",), self._fit_button),
        ):
            shortcut = QShortcut(button)
            shortcut.setKeys([QKeySequence(key) for key in keys])
            shortcut.activated.connect(button.click)
        pages.zoomed.connect(self._show_zoom)
        self._poll = QTimer(self)
        self._poll.setInterval(5)
        self._poll.timeout.connect(self._take_result)

    def _show_zoom(self) -> None:
        self._fit_button.show_text(f"{self.pages.zoom:.0%}")
        self._fit_button.setAccessibleName(f"Fit the width, now {self.pages.zoom:.0%}")

    def _show_status(self, status: str) -> None:
        self._status.setText(status)
        self._progress.setVisible(self._typesetter.busy)
        self._cancel.setVisible(self._typesetter.busy)

    def show_job(self, job: Job) -> None:
        if job != self._job:
            self._job = None
            self.result = None
            self._typesetter.start(job)
            self._job = job
            self._poll.start()
            self._show_status("Setting the pages…")

    def when_ready(self, use: Callable[[TypesetResult], None], then: Callable[[], None]) -> None:
        """Calls `use` with the finished pages. `then` follows, even if the wait fails or is cancelled.

        A modal dialog shows meanwhile, since leaving the page would stop the typesetter unnoticed.
        """

        def finish() -> None:
            self._wait_dialog = None
            if self.result:
                use(self.result)
            then()

        if self.result or not self._job:
            finish()
        else:
            self._wait_dialog = Dialog(self, "Setting the pages…", width=320)
            self._wait_dialog.confirm.show_text("Cancel")
            self._wait_dialog.confirm.setDefault(False)
            self._wait_dialog.body.addWidget(_busy_bar())
            self._wait_dialog.finished.connect(finish)
            self._wait_dialog.open()

    def cancel(self) -> None:
        if self._typesetter.busy:
            self._job = None
            self._poll.stop()
            self._typesetter.stop()
            self._show_status("Cancelled, so the preview is out of date.")
        self._typesetter.stop()

    def shut_down(self) -> None:
        self.cancel()
        self.pages.close_pdf()

    def _take_result(self) -> None:
        if not (self._job and self._typesetter.finished):
            return
        self._poll.stop()
        try:
            self._show(self._typesetter.result(), self._job)
        except RetinueError as error:
            self._job = None
            self._show_status("The preview is out of date.")
            self.failed.emit(str(error))
        if self._wait_dialog:
            self._wait_dialog.accept()

    def _show(self, result: TypesetResult, job: Job) -> None:
        self.result = result
        self.pages.show_pdf(result.pdf)
        self.pages.setVisible(bool(result.pdf))
        unchanged = "Nothing that is ticked has changed since it was last printed."
        empty = "Nothing to print. Recruit a follower in Build, or tick one on the left."
        self._empty.show_text("" if result.pdf else unchanged if job.options.changed_only else empty)
        self._show_status(counted(self.pages.count, "page") if result.pdf else "")
        self.ready.emit()
        call_later(self, return_freed_memory, IDLE_MS)
