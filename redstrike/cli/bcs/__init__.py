"""`redstrike bcs`. Its commands are made from the companion, which loads only when they run."""

from typing import Any

import typer
from typer.core import TyperGroup


class _OnDemand(TyperGroup):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        from redstrike.cli.bcs.commands import build

        self.commands = typer.main.get_group(build()).commands
        return super().parse_args(ctx, args)


app = typer.Typer(
    cls=_OnDemand,
    short_help="Assist a game of the Battalion Combat Series.",
    help=(
        "An unofficial assistant for the Battalion Combat Series v2.0 (The Gamers; series design "
        "by Dean Essig), played on your table. It has the charts, but no rulebook, map or counters."
    ),
    no_args_is_help=True,
    rich_markup_mode=None,
)
