"""A launch that ends at its first paint: Retinue's with a library, or a bare window's without.

The bare window imports peewee and msgspec before PySide6, which slows the imports that come after it.
"""

import os
import sys
from pathlib import Path


def paint_and_end(*_):
    from PySide6.QtCore import QEventLoop
    from PySide6.QtWidgets import QApplication

    # Without the timers, which start on the live card once the page can be used.
    QApplication.processEvents(QEventLoop.ProcessEventsFlag.X11ExcludeTimers)
    (window,) = (each for each in QApplication.topLevelWidgets() if each.isVisible())
    assert window.windowHandle().isExposed()  # and so painted
    print(window.windowTitle(), flush=True)
    os._exit(0)


def bare():
    import msgspec  # noqa: F401
    import peewee  # noqa: F401
    from PySide6.QtGui import QFont, QFontDatabase
    from PySide6.QtWidgets import QApplication, QLabel

    application = QApplication([])
    for font in Path("resources/fonts").glob("*.ttf"):
        QFontDatabase.addApplicationFont(str(font))
    application.setFont(QFont("Source Sans 3"))
    window = QLabel("Retinue")
    window.resize(1280, 720)
    window.show()
    paint_and_end()


def retinue(library):
    import ui.commands  # noqa: F401 (before PySide6, as in a real launch)
    from ui.cli import main

    # isort: split
    from PySide6.QtWidgets import QApplication

    QApplication.exec = paint_and_end
    main(["--library", library])


if __name__ == "__main__":
    retinue(sys.argv[1]) if sys.argv[1:] else bare()
