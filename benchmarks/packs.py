"""No pack that passes the check may crash or hang a game: many extreme packs, each played, told and drawn."""

import time
import traceback
from collections import Counter
from contextlib import suppress

import typer

from bot.games import built_in_definitions
from tests.bot.extreme_packs import Crew, ever_wilder

PACKS_A_SEED = 12
MUTATIONS_A_PACK = 20


def main(seeds: int = 10, first: int = 0, game: str = "", missions: int = 3) -> None:
    definitions = [definition for key, definition in built_in_definitions().items() if game in ("", key)]
    totals: Counter[str] = Counter()
    slowest = 0.0
    with suppress(KeyboardInterrupt):
        for seed in range(first, first + seeds):
            packs = ever_wilder(definitions[seed % len(definitions)], seed, MUTATIONS_A_PACK)
            for number, definition in zip(range(PACKS_A_SEED), packs, strict=False):
                crew = Crew(definition, f"{seed}.{number}")
                began = time.process_time()
                try:
                    crew.play(staff=True, most_missions=missions)
                    crew.play(staff=False, most_missions=missions)
                    crew.read_the_manual(60)
                except Exception:
                    totals["failures"] += 1
                    print(f"Seed {seed}, pack {number}: {traceback.format_exc(limit=-3)}", flush=True)
                slowest = max(slowest, time.process_time() - began)
                totals.update(packs=1, votes=crew.votes, pictures=crew.drawn)
    print(", ".join(f"{totals[name]} {name}" for name in ("packs", "votes", "pictures", "failures")))
    print(f"The slowest pack took {slowest:.1f} s of CPU to play.")
    raise typer.Exit(bool(totals["failures"]))


if __name__ == "__main__":
    typer.run(main)
