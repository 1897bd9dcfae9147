"""Colours and fonts. Each part of the window has one style sheet, since one for each widget is slow."""

import functools
import re
from string import Template
from typing import TypeVar
from weakref import WeakSet

from msgspec import Struct
from msgspec.structs import asdict, replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QPalette
from PySide6.QtWidgets import QApplication, QWidget
from shiboken6 import isValid

from resources import RESOURCES
from ui.theme.text_size import cache_for_text_size, scaled, text_size
from ui.theme.text_styles import LABEL_STYLES

ARGUMENTS = ["retinue", "-style", "Fusion"]
HOUSE_ACCENT = "#5c4a36"  # while no roster is open
COOL_HUES = range(90, 320)
SLATE = "#4d6577"  # for outcomes where the accent's own tint would pass for a warning or a refusal
SHEET_LENGTH = re.compile(r"(?P<name>font-size|width|height): (?P<pixels>\d+)px")
SMALLEST_TEXT = 12  # a shorter length is that of a line or a scroll bar, which keeps its size


class Colours(Struct, frozen=True):
    page: str = "#f6f3ee"
    panel: str = "#ffffff"
    tray: str = "#ece7de"
    ink: str = "#23201c"
    muted: str = "#6b645a"
    line: str = "#ddd6ca"
    edge: str = "#c6bdae"
    warning: str = "#fdf1d6"
    warning_edge: str = "#e6c570"
    alarm: str = "#fbe7e3"
    good: str = "#19722f"
    hurt: str = "#8f5400"
    bad: str = "#b3261e"
    sidebar: str = "#26221f"
    sidebar_lit: str = "#453f38"
    sidebar_hover: str = "#312c28"
    sidebar_edge: str = "#5a534a"
    sidebar_ink: str = "#ece6dc"
    sidebar_muted: str = "#b0a89b"
    accent: str = ""  # a fill under white text
    accent_hover: str = ""
    accent_ink: str = ""  # for text and lines on a panel
    tint: str = ""  # what is selected
    outcome: str = ""
    outcome_edge: str = ""
    hover: str = "#f4f1eb"  # under the pointer: neutral, and weaker than the tint


LIGHT = Colours()
DARK = Colours(
    page="#1c1a18",
    panel="#282522",
    tray="#37332e",
    ink="#eee9e1",
    muted="#aea698",
    line="#3e3a35",
    edge="#5a544b",
    warning="#3b321c",
    warning_edge="#80692c",
    alarm="#42231f",
    good="#7fd391",
    hurt="#f0b35a",
    bad="#ff9c8f",
    sidebar="#121110",
    sidebar_lit="#38332d",
    sidebar_hover="#1f1c1a",
    hover="#312e2a",
)

_colours = LIGHT
_accent = ""
_applied_text_size = 0
# Not `allWidgets`, which crashes if the garbage collector frees a widget while PySide lists them.
_styled: WeakSet[QWidget] = WeakSet()

W = TypeVar("W", bound=QWidget)


def colours() -> Colours:
    return _colours


def dark_colours(accent: str) -> Colours | None:
    """Those of the dark theme with this accent, while it is the theme."""
    return _accented(DARK, accent) if _colours.page == DARK.page else None


def mixed(colour: str, other: str, share: float) -> str:
    first = QColor(colour)
    second = QColor(other)
    channels = ((first.red(), second.red()), (first.green(), second.green()), (first.blue(), second.blue()))
    red, green, blue = (round(own + (theirs - own) * share) for own, theirs in channels)
    return QColor(red, green, blue).name()


@cache_for_text_size()
def font(pixels: int = 14, weight: QFont.Weight = QFont.Weight.Normal) -> QFont:
    """`pixels` is its size at a text size of 100%."""
    made = QFont("Source Sans 3")
    made.setPixelSize(scaled(pixels))
    made.setWeight(weight)
    return made


@functools.cache
def application() -> QApplication:
    made = QApplication.instance() or QApplication(ARGUMENTS)
    assert isinstance(made, QApplication)
    for path in (RESOURCES / "fonts").glob("*.ttf"):
        QFontDatabase.addApplicationFont(str(path))
    made.setFont(font())
    return made


def _accented(base: Colours, accent: str) -> Colours:
    dark = base.page == DARK.page
    accent_ink = mixed(accent, "#ffffff", 0.52) if dark else accent
    calm = accent if QColor(accent).hue() in COOL_HUES else SLATE
    return replace(
        base,
        accent=mixed(accent, "#ffffff", 0.08) if dark else accent,
        accent_hover=mixed(accent, "#000000", 0.15),
        accent_ink=accent_ink,
        tint=mixed(base.panel, accent, 0.36 if dark else 0.13),
        outcome=mixed(base.panel, calm, 0.36 if dark else 0.13),
        outcome_edge=mixed(base.panel, calm, 0.8 if dark else 0.35),
    )


def _scaled_length(found: re.Match[str]) -> str:
    pixels = int(found["pixels"])
    return f"{found['name']}: {scaled(pixels) if pixels >= SMALLEST_TEXT else pixels}px"


@cache_for_text_size()
def _style_sheet(theme_colours: Colours, role: str) -> str:
    paths = (RESOURCES / "styles" / f"{each}.qss" for each in ("retinue", role))
    files = (each.read_text(encoding="utf-8") for each in paths if each.exists())
    sheet = Template("".join((LABEL_STYLES, *files)))
    filled = sheet.substitute(asdict(theme_colours), icons=(RESOURCES / "icons").as_posix())
    return SHEET_LENGTH.sub(_scaled_length, filled)


def set_theme(theme: str, accent: str) -> None:
    """Apply the text size and the "light", "dark" or "system" theme. The accent is for new widgets."""
    global _colours, _accent, _applied_text_size
    system_dark = application().styleHints().colorScheme() == Qt.ColorScheme.Dark
    base = DARK if (system_dark if theme == "system" else theme == "dark") else LIGHT
    changed = base.page != _colours.page or text_size() != _applied_text_size
    _colours = _accented(base, accent)
    _accent = accent
    _applied_text_size = text_size()
    if changed:
        application().setFont(font())
        application().setPalette(_palette(_accented(base, HOUSE_ACCENT)))
        for widget in filter(isValid, list(_styled)):
            apply_style(widget, widget.property("accent"))


def apply_style(widget: W, accent: str = "") -> W:
    """Give a part of the window the style sheet, which is quickest while it is still empty.

    One sheet for the whole app would polish every widget again for each game's accent, which takes a second.
    """
    _styled.add(widget)
    widget.setProperty("accent", accent or _accent)
    widget.setStyleSheet(_style_sheet(_accented(_colours, accent or _accent), widget.objectName()))
    return widget


def _palette(theme_colours: Colours) -> QPalette:
    palette = QPalette(QColor(theme_colours.panel), QColor(theme_colours.page))
    role = QPalette.ColorRole
    for colour, roles in (
        (theme_colours.ink, [role.WindowText, role.Text, role.ButtonText]),
        (theme_colours.panel, [role.Base]),
        (theme_colours.muted, [role.PlaceholderText]),
        (theme_colours.accent, [role.Highlight]),
        (theme_colours.accent_ink, [role.Link]),
        ("#ffffff", [role.HighlightedText]),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    return palette
