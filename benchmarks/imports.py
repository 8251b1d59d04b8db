"""The size of each game's longest exports, and what becomes of exports with one value spoiled at random.

Run it as `python -m benchmarks.imports`. It exits with 1 if an export is too large or will not import, or if a spoiled
file that was taken in goes on to cause a fault.
"""

import argparse
import json
import random
import sys
import time
from collections import Counter, deque
from dataclasses import replace

from bot.campaigns.refusals import Refused
from bot.campaigns.settings import PRESETS, Mode
from rules.core.standing import Pace
from tests.bot.limits import MAX_UPLOAD
from tests.bot.services.transfer.files import DEFINITIONS, export_of, exported, imported, spoil
from tests.bot.services.transfer.play_after_import import cards_of, faults_in
from tests.loopback.stored_campaigns import positions

CREW = range(10**18, 10**18 + 25)


def longest_fit() -> bool:
    print(f"The longest of each kind, played to its end at full pace by a crew of {len(CREW)}:")
    sizes = []
    for definition in DEFINITIONS.values():
        by_length = sorted(definition.scenarios, key=lambda scenario: scenario.missions)
        for scenario in {each.kind: each for each in by_length if each.kind in ("campaign", "tour")}.values():
            settings = replace(PRESETS[Mode.GROUP], pace=Pace.FULL)
            [end] = deque(positions(definition, scenario.id, settings=settings, crew=CREW), maxlen=1)
            file, began = export_of(end), time.process_time()
            imported(file)
            sizes.append(len(file))
            flown = f"{end.saved_game.game.progress.missions_flown} missions"
            print(
                f"  {scenario.name}, {flown}: {len(file) / 2**20:.2f} MiB, read in {time.process_time() - began:.1f} s"
            )
    print(f"Within Discord's 10 MiB: {'met' if max(sizes) <= MAX_UPLOAD else 'MISSED'}")
    return max(sizes) <= MAX_UPLOAD


def fate_of(seed: int) -> str:
    chance = random.Random(seed)
    document = json.loads(exported(chance.choice(list(DEFINITIONS)), chance.choice([0, 3, 9, 12])))
    change = spoil(document, chance)
    try:
        transaction = imported(document)
    except Refused:
        return "refused"
    try:
        faults = [fault for card in cards_of(transaction, seed, most_votes=20) for fault in faults_in(card)]
    except Exception as error:
        faults = [repr(error)]
    if faults:
        print(f"  seed {seed}, {change}: {faults[0][:200]}", flush=True)
    return "faulted later" if faults else "taken in and played on"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--files", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0)
    asked = parser.parse_args()
    fit = longest_fit()
    fates = Counter(map(fate_of, range(asked.seed, asked.seed + asked.files)))
    print(f"Spoiled files: {dict(fates)}: {'MISSED' if fates['faulted later'] else 'met'}")
    return 0 if fit and not fates["faulted later"] else 1


if __name__ == "__main__":
    sys.exit(main())
