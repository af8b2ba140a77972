"""`solo odds`: the exact chances in each game."""

from solo.cli.settings import layer
from solo.rules.games import GAMES


def run(rules: str | None) -> None:
    games = [GAMES[layer({"rules": rules}, "--").rules]] if rules else GAMES.values()
    print("\n\n".join("\n".join((game.title, "", *game.odds())) for game in games))
