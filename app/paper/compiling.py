"""Runs a typst template. Users' text reaches it as JSON data, never as markup."""

import functools
import io
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

import msgspec

from app.core.errors import RetinueError
from app.core.faces.crop import chosen_crop, crop_of
from app.core.faces.emblems import emblem_drawings
from app.core.text.printable import printable
from resources import RESOURCES

if TYPE_CHECKING:
    import typst

TEMPLATES = RESOURCES / "typst"
TAB = "\N{EM SPACE}"  # wider than a space, so that what tabs kept apart still reads as apart

Files = Mapping[str, bytes]


@functools.cache
def load_fonts() -> "typst.Fonts":
    import typst

    # The system's fonts supply the scripts that ours lack.
    return typst.Fonts(include_embedded_fonts=False, font_paths=[RESOURCES / "fonts"])


def _prepared(data: object, emblems: set[str]) -> object:
    """typst drops a tab or another control, so that the words on either side would run together.

    The emblems that the data names are added to `emblems`.
    """
    match data:
        case str():
            return printable(data, TAB)
        case dict():
            emblems.add(data.get("emblem", ""))
            return {key: _prepared(value, emblems) for key, value in data.items()}
        case list() | tuple():
            return [_prepared(each, emblems) for each in data]
    return data


def _compile(template: str, data: object, extras: Files, **options: Any) -> object:
    import typst

    # typst reads pictures only from under its root, so each run gets a folder of its own.
    files = {path.name: path.read_bytes() for path in TEMPLATES.glob("*.typ")} | dict(extras)
    emblems: set[str] = set()
    files["data.json"] = msgspec.json.encode(_prepared(msgspec.to_builtins(data), emblems))
    drawings = emblem_drawings()
    files["emblems.json"] = msgspec.json.encode(
        {key: drawings[key] for key in sorted(emblems & drawings.keys())}
    )
    try:
        with tempfile.TemporaryDirectory(prefix="retinue-") as root:
            for name, content in files.items():
                Path(root, name).write_bytes(content)
            compiler = typst.Compiler(Path(root, template), root=Path(root), font_paths=load_fonts())
            return compiler.compile(**options)
    except (RuntimeError, OSError) as error:
        raise RetinueError(f"The page could not be set: {error}.") from error


def to_pdf(template: str, data: object, files: Files, is_final: bool = True) -> bytes:
    """One that is only to be placed in another PDF has no tags, since placing it would drop them."""
    return cast(bytes, _compile(template, data, files, format="pdf", pdf_tags=is_final))


def to_pngs(template: str, data: object, files: Files, ppi: float) -> list[bytes]:
    """One for each page."""
    made = _compile(template, data, files, format="png", ppi=ppi)
    return [made] if isinstance(made, bytes) else cast(list[bytes], made)


def _cropped(picture: bytes) -> bytes:
    """The templates cut a picture that has no crop of its own to the usual square."""
    if chosen_crop(picture) is None:
        return picture
    from PIL import Image  # slow to import, and seldom needed

    encoded = io.BytesIO()
    with Image.open(io.BytesIO(picture)) as whole:
        left, top, side = crop_of(picture, *whole.size)
        whole.crop((left, top, left + side, top + side)).save(encoded, "JPEG", quality=95)
    return encoded.getvalue()


def portrait_files(portraits: Mapping[str, bytes]) -> dict[str, bytes]:
    return {f"{key}.jpg": _cropped(picture) for key, picture in portraits.items()}


def free_memory(runs: int = 11) -> None:
    """Frees typst's cache with empty runs. It keeps a layout until ten runs have not used it."""
    import typst

    for _ in range(runs):
        typst.Compiler(b"", font_paths=load_fonts()).compile()
