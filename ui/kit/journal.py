import html
from typing import Any

from PySide6.QtWidgets import QTextBrowser, QWidget

from app.core.journal import JournalEntry
from ui.kit.buttons import Button
from ui.kit.desk import Desk, View
from ui.kit.fields import Line
from ui.kit.layout import column, keep_gutter, row
from ui.kit.text import Caption

RECENT = 8
LONGEST_NOTE = 5_000
_MARKS = {"ruling": "<b>Ruling.</b> ", "note": "<b>Note.</b> "}


def paragraph(entry: JournalEntry, head: str = "") -> str:
    words = _MARKS.get(entry.kind, "") + html.escape(entry.text)
    return f'<p style="margin: 0 0 {9 if head else 5}px 0">{head}{words}</p>'


def show_journal(desk: Desk[Any], parent: QWidget) -> None:
    from ui.kit.journal_dialog import JournalDialog

    JournalDialog(desk, parent).open()


class JournalPanel(View[Any]):
    def __init__(self, desk: Desk[Any]) -> None:
        super().__init__(desk, "panel")
        self._shown: list[JournalEntry] | None = None
        self._entries = QTextBrowser()
        self._entries.setObjectName("clear")
        self._entries.setAccessibleName("Journal")
        self._entries.setPlaceholderText("What happens is told here, newest first.")
        self._entries.document().setDocumentMargin(0)
        self._entries.setMinimumHeight(40)
        keep_gutter(self._entries)
        self._note = Line("Journal note", "Add a note, then Enter")
        self._note.setMaxLength(LONGEST_NOTE)
        self._note.returnPressed.connect(self._write)
        desk.flushing.connect(self._write)
        title = Caption("Journal")
        head = row(title, Button("Search or go back…", lambda: show_journal(desk, self), "link"), grow=title)
        self.setLayout(column(head, self._entries, self._note, gap=4, margin=(14, 9), grow=self._entries))

    def refresh(self) -> None:
        entries = self.desk.session.history.journal(RECENT)
        if entries != self._shown:
            self._shown = entries
            self._entries.setHtml("".join(map(paragraph, entries)))

    def _write(self) -> None:
        if text := self._note.text().strip():
            self._note.clear()
            if not self.desk.note(text):
                self._note.setText(text)
