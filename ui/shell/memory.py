"""Keeps the window small, and the garbage collector's pauses out of the user's way."""

import ctypes
import gc
import linecache
import sys

from PySide6.QtCore import QObject, QTimer

from ui.widgets.call_later import call_later

IDLE_MS = 700
DELETION_MS = 50  # by when Qt has deleted what it was asked to
MOST_CLOSED = 5  # with more, switching roster does not put their deletion off


def _settle() -> None:
    """For once a page is made, and its game's modules are imported."""
    linecache.clearcache()  # PySide reads the source of each module, and Python keeps it
    gc.freeze()  # so that the collections in the middle of an edit look only at what is new


def return_freed_memory() -> None:
    if sys.platform == "linux":  # where glibc keeps what typst, PDFium and Qt have freed until it is asked
        ctypes.CDLL(None).malloc_trim(0)


def _free() -> None:
    gc.unfreeze()
    gc.collect()
    gc.freeze()
    return_freed_memory()


class PageCollector(QTimer):
    """Deletes closed pages, and frees their Python objects, which refer to one another and hold the roster.

    That takes a few frames, so it waits until the user pauses.
    """

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._closed: list[QObject] = []
        self.setSingleShot(True)
        self.setInterval(IDLE_MS)
        self.timeout.connect(self._collect)
        self.destroyed.connect(lambda: gc.unfreeze())

    def discard(self, page: QObject) -> None:
        self._closed.append(page)

    def page_changed(self) -> None:
        call_later(self, _settle)
        if len(self._closed) < MOST_CLOSED or not self.isActive():
            self.start()

    def put_off(self) -> None:
        if self.isActive():
            self.start()

    def _collect(self) -> None:
        while self._closed:
            self._closed.pop().deleteLater()
        call_later(self, _free, DELETION_MS)
