"""The `retinue` command: its arguments, and the choice between the window and a command.

The typesetter's process imports it too, so whatever loads Qt or peewee is imported only when it runs.
"""

import argparse
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn, get_args

from app import VERSION
from app.core.errors import RetinueError
from app.core.text.words import listed
from app.exchange.disk import check_name
from app.exchange.text import TEXT_FORMATS
from app.paper.options import Backs, Layout
from app.paper.pictures import PictureKind
from app.storage.home import default_path
from ui import terminal

if TYPE_CHECKING:
    from _typeshed import SupportsWrite

ROSTER_HELP = "a name or id in the library, campaign:NAME, a file, or example:GAME"
IMPORT_CHOICES = {
    "update": "merge with what is in the library already, keeping the changes of both",
    "replace": "put the file in place of what is in the library already",
}
PRINT_SWITCHES = {
    "--reference": ("reference", "add the game's rules in brief"),
    "--save-ink": ("save_ink", "leave out the coloured fills"),
    "--as-they-stand": ("filled", "mark the tracks as they stand"),
    "--new-page": ("new_page", "start each roster on a new page"),
    "--changed": ("changed_only", "only what has changed since it was last printed"),
}


class _Parser(argparse.ArgumentParser):
    """Writes its help and errors through `terminal`, like all other output."""

    def print_help(self, file: "SupportsWrite[str] | None" = None) -> None:
        terminal.say(*self.format_help().splitlines())

    def error(self, message: str) -> NoReturn:
        for line in (*self.format_usage().splitlines(), f"{self.prog}: error: {message}"):
            terminal.warn(line)
        self.exit(2)


class _ShowVersion(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> None:
        terminal.say(f"Retinue {VERSION}")
        parser.exit()


def _open_window(args: argparse.Namespace) -> None:
    import ui.commands  # noqa: F401 (the engine loads before PySide, which slows every later import)
    from app.storage.database import stamp_if_sound

    with ThreadPoolExecutor(1) as thread:  # a large library is checked while Qt loads
        checking = thread.submit(stamp_if_sound, args.library)
        from ui.shell.launch import launch

    launch(args.library, args.files, checking.result())


def _self_test(args: argparse.Namespace) -> None:
    from ui.self_test import self_test

    self_test()


def _layouts(typed: str) -> list[str]:
    names = [each.strip() for each in typed.lower().split(",")]
    for name in names:
        if name not in get_args(Layout):
            raise argparse.ArgumentTypeError(f"“{name}” is not {listed(get_args(Layout), 'or')}")
    return names


def _shared_parser() -> argparse.ArgumentParser:
    shared = argparse.ArgumentParser(add_help=False)
    shared.add_argument("--library", type=Path, metavar="FILE", help="use this library file")
    shared.add_argument("--version", action=_ShowVersion, nargs=0, help="show the version and exit")
    return shared


def _window_parser() -> argparse.ArgumentParser:
    window = _Parser("retinue", parents=[_shared_parser()], add_help=False)
    window.add_argument("files", nargs="*", type=Path, metavar="FILE")
    window.set_defaults(run=_open_window)
    return window


def _command_parser() -> tuple[argparse.ArgumentParser, list[str]]:
    from app.storage.campaigns import OWN_CAMPAIGN
    from ui import commands

    about = "With no command, `retinue [FILE...]` opens the window and imports any files."
    parser = _Parser("retinue", parents=[_shared_parser()], description=about)
    verbs = parser.add_subparsers(title="commands", required=True)

    def command(name: str, run: Callable[[argparse.Namespace], None], text: str) -> argparse.ArgumentParser:
        added = verbs.add_parser(name, help=text, description=text)
        added.add_argument("--library", type=Path, default=argparse.SUPPRESS, help=argparse.SUPPRESS)
        added.set_defaults(run=run)
        return added

    command("list", commands.list_rosters, "list the rosters in the library")
    importing = command(
        "import", commands.import_files, "add rosters, campaigns, packs or heroes to the library"
    )
    importing.add_argument("files", nargs="+", type=Path, metavar="FILE")
    importing.set_defaults(choice="add")
    choices = importing.add_mutually_exclusive_group()
    for choice, text in IMPORT_CHOICES.items():
        choices.add_argument(f"--{choice}", dest="choice", action="store_const", const=choice, help=text)
    importing.add_argument("--campaign", default=OWN_CAMPAIGN, metavar="NAME", help="where new rosters go")
    show = command("show", commands.show, "write a roster's stat blocks to the terminal")
    show.add_argument("roster", metavar="ROSTER", help=ROSTER_HELP)
    show.add_argument("--format", choices=TEXT_FORMATS, default="text", type=str.lower)
    printing = command(
        "print", commands.print_pdf, "make a PDF of stat blocks, cards, a summary, tokens or standees"
    )
    printing.add_argument("rosters", nargs="+", metavar="ROSTER", help=ROSTER_HELP)
    printing.add_argument("-o", "--output", required=True, type=Path, metavar="OUT.pdf")
    printing.add_argument(
        "--layout",
        action="extend",
        dest="layouts",
        type=_layouts,
        metavar="|".join(get_args(Layout)),
        help="several, with commas between, go in one PDF",
    )
    printing.add_argument("--cards", choices=["poker", "large"], default="poker", type=str.lower)
    printing.add_argument("--backs", choices=get_args(Backs), default="none", type=str.lower, help="of cards")
    printing.add_argument("--no-notes", dest="notes", action="store_false", help="leave out followers' notes")
    for flag, (option, text) in PRINT_SWITCHES.items():
        printing.add_argument(flag, dest=option, action="store_true", help=text)
    printing.add_argument("--paper", choices=["a4", "letter"], type=str.lower, help="default: the locale's")
    export = command(
        "export", commands.export, "save a roster or a campaign as a file, or as a folder of pictures"
    )
    export.add_argument("roster", metavar="ROSTER", help=ROSTER_HELP)
    export.add_argument("-o", "--output", required=True, type=Path, metavar="OUT")
    export.add_argument(
        "--format",
        choices=["retinue", *TEXT_FORMATS, *get_args(PictureKind)],
        default="retinue",
        type=str.lower,
    )
    command("self-test", _self_test, "check this installation, in a scratch library")
    return parser, list(verbs.choices)


def _parse(argv: Sequence[str] | None) -> argparse.Namespace:
    args, unknown = _window_parser().parse_known_args(argv)
    if unknown or args.files:
        parser, verbs = _command_parser()
        first = args.files[0] if args.files else Path()
        # A bare word that is no file is a mistyped command, and should not open a window.
        if unknown or str(first) in verbs or not (first.suffix or first.exists()):
            args = parser.parse_args(argv)
    if "campaign" in args:  # an argument may not be valid Unicode, which the library cannot store
        args.campaign = args.campaign.encode(errors="replace").decode()
    if args.library:
        check_name(args.library)
    args.library = args.library or default_path()
    return args


def main(argv: Sequence[str] | None = None) -> int:
    terminal.set_up()
    try:
        args = _parse(argv)
        args.run(args)
    except RetinueError as error:
        terminal.warn(str(error))
        return 1
    return 0
