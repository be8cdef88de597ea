"""kadath saves."""

import json
from contextlib import closing

import click

from companion.home import Home
from companion.saves.folder import Saves
from companion.table import Table
from companion.ui.markdown import as_markdown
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
@click.argument("id", required=False)
def log(id: str | None) -> None:
    """Print a game's log as Markdown: the latest, when no ID is given."""
    home = Home.find()
    with closing(Table.peek(home, Saves(home.saves).find(id))) as table:
        click.echo(as_markdown(table), nl=False)


@saves.command()
@click.argument("ids", metavar="ID...", nargs=-1, required=True)
def delete(ids: tuple[str, ...]) -> None:
    """Delete saved games for good."""
    folder = Saves(Home.find().saves)
    for id in dict.fromkeys([folder.find(text) for text in ids]):
        folder.delete(id)
        click.echo(f"Game {id} is deleted.")
