"""The `headgames` command. Heavy imports wait until they are needed, so `--help` is quick."""

import enum
import getpass
import os
import sys
import warnings
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from sshd.host import limits

if TYPE_CHECKING:
    from engine.cards.models import Kind

app = typer.Typer(
    help="Host Head Trip and Head Hackers for friends with ssh. With no command: serve.",
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,  # they would print locals
    context_settings={"help_option_names": ["-h", "--help"]},
)


class Game(enum.StrEnum):
    TRIP = "trip"
    HACKERS = "hackers"


def _flag(name: str, about: str, **more: Any) -> Any:
    variable = f"HEADGAMES_{name.upper().replace('-', '_')}"
    return typer.Option(f"--{name}", help=about, envvar=variable, **more)


def _card_flag(name: str, cards: str) -> Any:
    return _flag(name, f"Add a pack of {cards}. May repeat.", metavar="FILE")


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"headgames {version('headgames')}")
        raise typer.Exit


Listen = Annotated[str | None, _flag("listen", "The address to listen on.", metavar="ADDR")]
Port = Annotated[int, _flag("port", "0 picks a free one.", min=0, max=65535, metavar="N")]
Keys = Annotated[Path | None, _flag("keys", "The host key's folder.", metavar="DIR")]
Data = Annotated[Path | None, _flag("data", "Where games are saved.", metavar="DIR")]
Questions = Annotated[list[Path] | None, _card_flag("questions", "Questions")]
Heads = Annotated[list[Path] | None, _card_flag("heads", "Heads")]
Phrases = Annotated[list[Path] | None, _card_flag("phrases", "Chimera phrases")]
Words = Annotated[list[Path] | None, _card_flag("words", "Secret Words")]
Seed = Annotated[int | None, _flag("seed", "Repeat room codes, shuffles and dice.", metavar="N")]
AskPassword = Annotated[
    bool, _flag("ask-password", "Ask for a host password. Or set HEADGAMES_PASSWORD.")
]
MaxAll = Annotated[int, _flag("max-connections", "In all.", min=1, metavar="N")]
MaxEach = Annotated[int, _flag("max-per-address", "From one address.", min=1, metavar="N")]
Version = Annotated[
    bool, typer.Option("--version", help="Show the version.", callback=_show_version, is_eager=True)
]


@app.callback(invoke_without_command=True)
@app.command()
def serve(
    context: typer.Context,
    listen: Listen = None,
    port: Port = 2222,
    keys: Keys = None,
    data: Data = None,
    questions: Questions = None,
    heads: Heads = None,
    phrases: Phrases = None,
    words: Words = None,
    seed: Seed = None,
    ask_password: AskPassword = False,
    max_connections: MaxAll = limits.MAX_CONNECTIONS,
    max_per_address: MaxEach = limits.MAX_PER_ADDRESS,
    version: Version = False,
) -> None:
    """Host, on every interface unless --listen says otherwise."""
    if context.invoked_subcommand is None:
        _host(_flags(context), playing=False)


@app.command()
def play(
    context: typer.Context,
    game: Annotated[Game | None, typer.Argument(case_sensitive=False)] = None,
    listen: Listen = None,
    port: Port = 2222,
    keys: Keys = None,
    data: Data = None,
    questions: Questions = None,
    heads: Heads = None,
    phrases: Phrases = None,
    words: Words = None,
    seed: Seed = None,
    ask_password: AskPassword = False,
    max_connections: MaxAll = limits.MAX_CONNECTIONS,
    max_per_address: MaxEach = limits.MAX_PER_ADDRESS,
) -> None:
    """Host on loopback, and play here with computer players."""
    _host(_flags(context) | {"game": game and game.value}, playing=True)


@app.command()
def cards(
    context: typer.Context,
    questions: Questions = None,
    heads: Heads = None,
    phrases: Phrases = None,
    words: Words = None,
    as_json: Annotated[bool, _flag("json", "Print the cards as JSON.")] = False,
) -> None:
    """List the packs, or check the card files given."""
    from sshd.cli.cards_report import report

    raise typer.Exit(report(_card_files(_flags(context)), as_json))


def _flags(context: typer.Context) -> dict[str, Any]:
    """A flag counts whether it came before the command's name or after it."""
    flags = dict(context.params)
    for name, value in context.parent.params.items() if context.parent else ():
        if context.parent and _was_typed(context.parent, name):
            if not _was_typed(context, name):
                flags[name] = value
            elif isinstance(value, list | tuple):
                flags[name] = [*value, *flags[name]]
    return flags


def _was_typed(context: Any, name: str) -> bool:
    source = context.get_parameter_source(name)
    return source is not None and source.name == "COMMANDLINE"


def _card_files(flags: dict[str, Any]) -> tuple[tuple["Kind", Path], ...]:
    from engine.cards.models import KINDS

    return tuple((kind, Path(path)) for kind in KINDS for path in flags[kind] or ())


def _host(flags: dict[str, Any], *, playing: bool) -> None:
    prepare_process()
    import asyncio

    from sshd.cli import commands
    from sshd.host.config import CannotHost, Config, default_data, default_keys

    # Never a flag's value, which anyone on the machine could read in the process list.
    password = os.environ.pop("HEADGAMES_PASSWORD", None) or None
    if flags["ask_password"] and not (password := getpass.getpass("Host password: ")):
        sys.exit("headgames: The password can't be empty.")
    config = Config(
        listen=flags["listen"] or ("127.0.0.1" if playing else ""),
        port=flags["port"],
        keys=Path(flags["keys"] or default_keys()),
        data=Path(flags["data"] or default_data()),
        card_files=_card_files(flags),
        seed=flags["seed"],
        password=password,
        max_connections=flags["max_connections"],
        max_per_address=flags["max_per_address"],
    )
    try:
        asyncio.run(commands.play(config, flags["game"]) if playing else commands.serve(config))
    except CannotHost as problem:
        sys.exit(f"headgames: {problem}")


def prepare_process() -> None:
    """Must run before Textual and asyncssh are imported."""
    # These can make Textual log every guest's keys to a file, or open a devtools connection.
    for name in [name for name in os.environ if name.startswith("TEXTUAL")]:
        del os.environ[name]
    warnings.filterwarnings("ignore", module=r"asyncssh(\..*)?")


def main() -> None:
    app(prog_name="headgames")
