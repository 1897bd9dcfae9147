"""Keeps the window small, and the garbage collector's pauses out of the user's way."""

import ctypes
import functools
import gc
import linecache
import sys

from PySide6.QtCore import QObject, QTimer

from ui.widgets.call_later import call_later

IDLE_MS = 1_000


@functools.cache
def spare_the_modules() -> None:
    """What has been imported stays for good, and would be half of each collection's work."""
    gc.freeze()


def _free() -> None:
    gc.collect()
    if sys.platform == "linux":  # where glibc keeps what typst and Qt have freed until it is asked
        ctypes.CDLL(None).malloc_trim(0)


class PageCollector(QTimer):
    """Frees a closed page, whose Python objects refer to one another and hold its roster."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.setSingleShot(True)
        self.setInterval(IDLE_MS)
        self.timeout.connect(_free)

    def page_changed(self) -> None:
        self.start()
        # PySide reads the source of each module that is imported, such as a game's, and Python keeps it.
        call_later(self, linecache.clearcache)

    def put_off(self) -> None:
        """It takes two frames, so it waits until the user pauses."""
        if self.isActive():
            self.start()
