"""A document as a PDF."""

import itertools
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from app.paper import card_sheets
from app.paper.card_sheets import CARD_SIZES, Side
from app.paper.compiling import free_memory, portrait_files, to_pdf
from app.paper.document import Chapter, Document
from app.paper.options import LAYOUT_NAMES

BATCHES = {"blocks": 100, "cards": 54}  # the most blocks in one run
PARTS_AT_A_TIME = 2


class Bookmark(NamedTuple):
    title: str
    level: int  # from 0
    page: int  # from 0


def batches(document: Document, most: int | None) -> list[list[Chapter]]:
    """typst takes megabytes for each block, so a long document is set a part at a time."""
    if most is None:
        return [list(document.chapters)]
    made: list[list[Chapter]] = [[]]
    for chapter in document.chapters:
        for start in range(0, max(1, len(chapter.blocks)), most):
            piece = replace(chapter, blocks=chapter.blocks[start : start + most])
            if sum(len(each.blocks) for each in (*made[-1], piece)) > most:
                made.append([])
            made[-1].append(piece)
    return made


def part_of(document: Document, chapters: Sequence[Chapter]) -> tuple[Document, dict[str, bytes]]:
    """The data and the files that a template needs for these chapters."""
    keys = {block.portrait for each in chapters for block in each.blocks} - {""}
    files = portrait_files({key: document.portraits[key] for key in keys})
    options = document.options
    sizes = {"paper": options.paper_size, "card": CARD_SIZES[options.cards], "bleed": card_sheets.BLEED}
    data = replace(document, chapters=tuple(chapters), portraits={}, fingerprints={}, also=())
    return data, files | {"sizes.json": msgspec.json.encode(sizes)}


def _contents(content: bytes) -> tuple[int, list[Bookmark]]:
    """A PDF's number of pages, and its bookmarks."""
    import pypdfium2

    with closing(pypdfium2.PdfDocument(content)) as pages:
        marks = [
            Bookmark(each.get_title(), each.level, each.get_dest().get_index()) for each in pages.get_toc()
        ]
        return len(pages), marks


def _set(document: Document, chapters: Sequence[Chapter], is_final: bool = False) -> bytes:
    """Cards come out as pages of their own size, with a bookmark at each block's first."""
    layout = document.options.layout if chapters[0].blocks else "blocks"
    return to_pdf(f"{layout}.typ", *part_of(document, chapters), is_final and layout != "cards")


def _on_sheets(
    document: Document, chapters: Sequence[Chapter], pages: bytes, is_final: bool = False
) -> bytes:
    """Places the fronts of cards, and their backs, for cutting. Other pages stay as they are."""
    if document.options.layout != "cards" or not chapters[0].blocks:
        return pages
    count, marks = _contents(pages)
    blocks = ((number, place) for number, each in enumerate(chapters) for place in range(len(each.blocks)))
    spans = itertools.pairwise([*(each.page for each in marks), count])
    sides = [[Side(*block, page) for page in range(*span)] for block, span in zip(blocks, spans, strict=True)]
    sheets = msgspec.json.encode(card_sheets.lay_out(sides, document.options))
    data, files = part_of(document, chapters)
    return to_pdf("card_sheets.typ", data, files | {"cards.pdf": pages, "sheets.json": sheets}, is_final)


def _set_whole(document: Document, is_final: bool = False) -> bytes:
    return _on_sheets(document, document.chapters, _set(document, document.chapters, is_final), is_final)


def _set_unnumbered(document: Document, chapters: Sequence[Chapter]) -> bytes:
    content = _set(replace(document, is_numbered=False), chapters)
    free_memory(4)  # only in part, since the other thread's work is in the same cache
    return content


def _parts(document: Document, pages_before: int) -> Iterator[tuple[bytes, bool]]:
    """One layout's parts, each with whether its pages are numbered."""
    layout = document.options.layout
    parts = batches(document, BATCHES.get(layout))
    if len(parts) == 1:
        yield _set_whole(replace(document, pages_before=pages_before)), True
        return
    # typst lets other threads run while it works. Side by side, no part knows its pages' numbers.
    with ThreadPoolExecutor(PARTS_AT_A_TIME) as threads:
        for chapters, pages in zip(
            parts, threads.map(partial(_set_unnumbered, document), parts), strict=True
        ):
            content = _on_sheets(replace(document, pages_before=pages_before), chapters, pages)
            yield content, layout == "cards"
            pages_before += _contents(content)[0]


class BoundPage(NamedTuple):
    file: str  # empty for a blank page
    number: int
    needs_number: bool
    bookmarks: Sequence[Bookmark]


def pdf(document: Document) -> bytes:
    """Its layouts, and the parts of each, are bound as one: numbered through, and with their bookmarks."""
    if not document.also and len(batches(document, BATCHES.get(document.options.layout))) == 1:
        return _set_whole(document, is_final=True)
    files: dict[str, bytes] = {}
    pages: list[BoundPage] = []
    for each in document.layouts:
        layout = each.options.layout
        if layout == "cards" and each.options.backs == "duplex" and len(pages) % 2:
            pages.append(BoundPage("", 0, False, ()))  # so that the fronts start on a new sheet
        heads = [Bookmark(LAYOUT_NAMES[layout], 0, 0)] if document.also else []
        for content, is_numbered in _parts(each, len(pages)):
            files[name := f"part-{len(files)}.pdf"] = content
            count, marks = _contents(content)
            marks = [*heads, *(mark._replace(level=mark.level + bool(document.also)) for mark in marks)]
            heads = []
            for number in range(count):
                pages.append(BoundPage(name, number, not is_numbered, [m for m in marks if m.page == number]))
    data, sizes = part_of(replace(document, pages_before=0), ())
    return to_pdf("bound.typ", data, files | sizes | {"pages.json": msgspec.json.encode(pages)})
