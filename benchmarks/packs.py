"""No pack that passes the check may crash or hang a game: many extreme packs, each played, told and drawn."""

import time
import traceback
from collections import Counter
from contextlib import suppress

import typer

from bot.games import open_boxes
from tests.bot.extreme_packs import Crew, extreme_box

MUTATIONS = (10, 40, 120)


def main(packs: int = 100, first: int = 0, game: str = "", missions: int = 3) -> None:
    boxes = [box for key, box in open_boxes().items() if game in ("", key)]
    totals: Counter[str] = Counter()
    slowest = 0.0
    with suppress(KeyboardInterrupt):
        for seed in range(first, first + packs):
            mutator = extreme_box(boxes[seed % len(boxes)], seed, MUTATIONS[seed % len(MUTATIONS)])
            crew = Crew(mutator.box, seed)
            began = time.process_time()
            try:
                crew.play(staff=True, most_missions=missions)
                crew.play(staff=False, most_missions=missions)
                crew.read_the_manual(60)
            except Exception:
                totals["failures"] += 1
                print(f"Seed {seed}: {traceback.format_exc(limit=-3)}", flush=True)
            slowest = max(slowest, time.process_time() - began)
            totals.update(packs=1, changes=len(mutator.kept), votes=crew.votes, pictures=crew.drawn)
    print(", ".join(f"{totals[name]} {name}" for name in ("packs", "changes", "votes", "pictures", "failures")))
    print(f"The slowest pack took {slowest:.1f} s of CPU to play.")
    raise typer.Exit(bool(totals["failures"]))


if __name__ == "__main__":
    typer.run(main)
