"""How `simulate` and `replay` report a run."""

import json

from arcade_gl.game import Game, Rules


def print_outcome(game: Game, seed: int, rules: Rules, as_json: bool) -> None:
    if as_json:
        outcome = {
            "game": game.name,
            "seed": seed,
            "ticks": rules.tick,
            "score": int(rules.score),
            "stage": int(rules.stage),
            "lives": int(rules.lives),
            "game_over": bool(rules.game_over),
            "state_hash": rules.state_hash(),
        }
        print(json.dumps(outcome))
        return
    standing = f", {rules.score:,} points, stage {rules.stage}" if game.scored else ""
    ending = ", game over" if rules.game_over else ""
    print(
        f"{game.title}, seed {seed}: {rules.tick:,} ticks{standing}{ending} "
        f"(state {rules.state_hash()})"
    )
