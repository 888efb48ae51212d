"""The `deckhands demo` command, in which bots play a match and its story is printed."""

import click


@click.command()
@click.argument("game", required=False)
@click.option("--seed", type=int, default=1, show_default=True, help="Another seed, another game.")
def demo(game: str | None, seed: int) -> None:
    """Let bots play one game of each (or of GAME), and tell it."""
    from deckhands.bots import DEFAULT_LEVEL
    from deckhands.cli.printing import print_story
    from deckhands.games import GAMES, find_game
    from deckhands.lab.simulate import simulate
    from deckhands.packs.loading import house_pack

    for number, rules in enumerate([find_game(game)] if game else GAMES.values()):
        if number:
            click.echo("\n")
        levels = [DEFAULT_LEVEL] * rules.usual_players
        simulate(house_pack(rules), levels, seed, range(1), after_game=print_story)
