"""What is dropped on the window: a picture becomes a portrait, and other files are imported."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QMimeData

from ui.kit.portrait import holds_picture, take_portrait

if TYPE_CHECKING:
    from ui.shell.window import Window


def can_take(data: QMimeData) -> bool:
    return holds_picture(data) or any(url.isLocalFile() for url in data.urls())


def take(window: "Window", data: QMimeData) -> None:
    if not holds_picture(data):
        window.import_files([Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()])
    elif window.view:
        take_portrait(window.view.desk, data)
    else:
        window.toast.refuse("Open a roster and select a follower, to give them this portrait.")
