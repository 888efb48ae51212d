"""Who lies, and does it pay? A data frame of the tales in records of Sea of Lies.

deckhands simulate sea-of-lies --bots easy,normal,normal,hard --games 200 --records games
python analyse.py games
"""

import sys
from pathlib import Path

import pandas as pd

import deckhands


def tales(path: Path) -> list[dict[str, object]]:
    match = deckhands.load_match(path)
    played_by = match.notes["played_by"]
    assert isinstance(played_by, list)
    told: list[dict[str, object]] = []
    for move in match.moves:
        facts = move.facts
        if facts["verb"] == "plays":
            told.append(
                {
                    "game": path.stem,
                    "bot": played_by[move.seat],
                    "character": match.seats[move.seat],
                    "lied": facts["card"] != facts["tale"],
                    "contested": False,
                    "won": move.seat in match.winners,
                }
            )
        elif facts["verb"] == "contests":
            told[-1]["contested"] = True
    return told


def main(folder: Path) -> None:
    frame = pd.DataFrame(tale for path in sorted(folder.glob("*.toml")) for tale in tales(path))
    if frame.empty:
        sys.exit(f"There are no records of Sea of Lies in {folder}.")
    print(f"{len(frame):,} tales in {frame.game.nunique():,} games\n")

    print("How often each bot's truths and lies are contested:")
    print(frame.pivot_table("contested", index="bot", columns="lied").round(2), "\n")

    # One row for each seat of each game, so that a long game counts no more than a short one.
    seats = frame.groupby(["game", "character"]).agg(lied=("lied", "mean"), won=("won", "first"))
    print("Each character's share of lies, and of wins:")
    print(seats.groupby("character").mean().sort_values("won").round(2))


if __name__ == "__main__":
    main(Path(sys.argv[1] if len(sys.argv) > 1 else "games"))
