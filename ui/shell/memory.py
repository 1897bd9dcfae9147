"""Keeps the window small, and the garbage collector's pauses out of the user's way."""

import ctypes
import gc
import linecache
import sys

from PySide6.QtCore import QObject, QTimer

from ui.widgets.call_later import call_later

IDLE_MS = 1_000


def _settle() -> None:
    """For once a page is made, and its game's modules are imported."""
    linecache.clearcache()  # PySide reads the source of each module, and Python keeps it
    gc.freeze()  # so that the collections in the middle of an edit look only at what is new


def _free() -> None:
    gc.unfreeze()
    gc.collect()
    gc.freeze()
    if sys.platform == "linux":  # where glibc keeps what typst and Qt have freed until it is asked
        ctypes.CDLL(None).malloc_trim(0)


class PageCollector(QTimer):
    """Frees a closed page, whose Python objects refer to one another and hold its roster."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.setSingleShot(True)
        self.setInterval(IDLE_MS)
        self.timeout.connect(_free)
        self.destroyed.connect(lambda: gc.unfreeze())

    def page_changed(self) -> None:
        self.start()
        call_later(self, _settle)

    def put_off(self) -> None:
        """It takes two frames, so it waits until the user pauses."""
        if self.isActive():
            self.start()
