"""`redstrike odds`."""

import typer

app = typer.Typer(help="Work out exact odds.", no_args_is_help=True, rich_markup_mode=None)
