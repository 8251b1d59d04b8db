"""The longest Tour that a pack can make, 180 missions: what a vote costs early and late, and its export and import.

Run it as `python -m benchmarks.tour`. It exits with 1 if a target is missed.
"""

import argparse
import copy
import gc
import sys
import time
from collections import deque
from datetime import UTC, datetime
from pathlib import Path

from benchmarks.rig.traffic import verdict
from bot.campaigns import voting
from bot.campaigns.crew import Player
from bot.campaigns.moves import make_moves
from bot.campaigns.saved_game import SavedGame
from bot.campaigns.settling import Baseline, settle
from bot.campaigns.transaction import CampaignTransaction
from bot.games import built_in_definitions
from bot.services.packs import with_pack
from rules.core.dice import SeededDice
from rules.core.game import clone
from rules.core.packs import open_pack
from tests.bot.limits import MAX_UPLOAD
from tests.bot.services.transfer.files import export_of, imported
from tests.loopback.stored_campaigns import CREW, Position, positions

PACK = Path(__file__).with_name("longest_tour.toml")
SAMPLE = 40
MAX_GROWTH = 1.25


def close_vote(position: Position, seed: int) -> tuple[float, int]:
    """The processor seconds of the way to a worker and back, and how many journal entries it made."""
    campaign, saved_game = copy.deepcopy(position.campaign), position.saved_game
    began = time.process_time()
    saved_game = SavedGame(saved_game.serialized, saved_game.stored())
    transaction = CampaignTransaction(campaign, saved_game, SeededDice(seed), datetime.now(UTC))
    before = Baseline.of(campaign)
    for user in CREW:
        voting.cast(transaction, Player(user), campaign.decision, 1)
    settle(transaction, before)
    transaction = clone(make_moves(clone(transaction)))
    return time.process_time() - began, len(transaction.entries)


def stays_flat(early: list[Position], late: list[Position]) -> bool:
    """They take turns, so that the machine's mood falls on both alike."""
    gc.freeze()
    pairs = [(close_vote(one, n), close_vote(other, n)) for n, (one, other) in enumerate(zip(early, late, strict=True))]
    costs = []
    for name, closes in zip(("First", "Last"), zip(*pairs, strict=True), strict=True):
        seconds, entries = map(sum, zip(*closes, strict=True))
        costs.append(seconds)
        each = f"{1000 * seconds / len(closes):.0f} ms and {entries / len(closes):.0f} journal entries a vote"
        print(f"{name} {len(closes)} votes: {each}")
    growth = costs[1] / costs[0]
    print(f"Late against early: {growth:.2f} (at most {MAX_GROWTH}): {verdict(growth <= MAX_GROWTH)}")
    return growth <= MAX_GROWTH


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--keep", type=Path, metavar="FILE", help="Write the export there, for `uploads --file`.")
    asked = parser.parse_args()
    played = positions(with_pack(built_in_definitions(), open_pack(PACK)), "longest", asked.seed)
    early = [next(played) for _ in range(SAMPLE)]
    *late, end = deque(played, maxlen=SAMPLE + 1)
    print(f"{end.saved_game.game.progress.missions_flown} missions in {end.campaign.decision - 1} votes.")
    is_flat = stays_flat(early, late)
    file, began = export_of(late[-1]), time.process_time()
    imported(file)
    fits = len(file) <= MAX_UPLOAD
    print(f"Export: {len(file) / 2**20:.1f} MiB, imported in {time.process_time() - began:.1f} s: {verdict(fits)}")
    if asked.keep:
        asked.keep.write_bytes(file)
    return 0 if is_flat and fits else 1


if __name__ == "__main__":
    sys.exit(main())
