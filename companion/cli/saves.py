"""kadath saves."""

import json

import click

from companion.home import Home
from companion.saves.folder import Saves
from companion.ui.menus import described


@click.group(invoke_without_command=True)
@click.option("--json", "as_json", is_flag=True, help="List them as JSON.")
@click.pass_context
def saves(context: click.Context, as_json: bool) -> None:
    """List or delete saved games."""
    if not context.invoked_subcommand:
        context.invoke(list_saves, as_json=as_json)


@saves.command("list")
@click.option("--json", "as_json", is_flag=True, help="List them as JSON.")
def list_saves(as_json: bool) -> None:
    """List the saved games, the latest first."""
    kept = Saves(Home.find().saves).listing()
    if as_json:
        rows = [{"id": id, "game": game, "summary": text, "outcome": outcome} for id, game, (text, outcome) in kept]
        click.echo(json.dumps(rows))
    else:
        click.echo("\n".join(f"{save.id}  {described(save)}" for save in kept) or "There is no saved game.")


@saves.command()
@click.argument("ids", metavar="ID...", nargs=-1, required=True)
def delete(ids: tuple[str, ...]) -> None:
    """Delete saved games for good."""
    folder = Saves(Home.find().saves)
    for id in dict.fromkeys([folder.find(text) for text in ids]):
        folder.delete(id)
        click.echo(f"Game {id} is deleted.")
