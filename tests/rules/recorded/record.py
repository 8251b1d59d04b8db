"""Records whole campaigns as their orders and dice: `python -m tests.rules.recorded.record`.

Record again only after a deliberate change to the rules, the cards or the stored orders, never to the staff.
"""

import gzip
import json
from dataclasses import asdict
from itertools import cycle, product
from pathlib import Path

from rules.core.dice import SeededDice
from rules.core.game import Game
from rules.core.referee import UnaskedOrders
from rules.core.standing import AutoplaySettings, Pace
from rules.cthulhu.ruleset import CTHULHU
from rules.hornet.ruleset import HORNET
from rules.simulation import POLICIES
from tests.rules.invariants import STAFF

FOLDER = Path(__file__).parent
RULESETS = {ruleset.id: ruleset for ruleset in (HORNET, CTHULHU)}
BOTH = ("air-defence", "friction")
CAMPAIGNS = [
    (HORNET, "central-america", ()),
    (HORNET, "libya", ("air-defence",)),
    (HORNET, "iran", ()),
    (HORNET, "cuba", ("friction",)),
    (HORNET, "syria", BOTH),
    (HORNET, "north-korea", ()),
    (HORNET, "atlantic", ("friction",)),
    (HORNET, "mediterranean", ("air-defence",)),
    (HORNET, "first-cruise", ()),
    (HORNET, "desert-storm", ()),
    (HORNET, "north-atlantic-86-qr44", ()),
    (HORNET, "north-atlantic-86-iceland-level-4", BOTH),
    (HORNET, "north-atlantic-86-winter", ()),
    (CTHULHU, "cthulhu-hawaii-short", ()),
    (CTHULHU, "cthulhu-hawaii-long", ()),
    (CTHULHU, "cthulhu-rlyeh-medium", ()),
    (CTHULHU, "cthulhu-mediterranean-short", ()),
    (CTHULHU, "cthulhu-east-coast-short", ()),
    (HORNET, "operation-saltgrass", ()),
]
"""Each is played once by the staff and once at random."""
PACES = (Pace.BRISK, Pace.FULL, Pace.FULL, Pace.BRISK)
"""Taken in turn, so that each policy meets each pace."""


class RecordingDice(SeededDice):
    def __init__(self, seed):
        super().__init__(seed)
        self.rolled = []

    def _face(self, purpose, sides):
        face = super()._face(purpose, sides)
        self.rolled.append([face, sides])
        return face


def record(ruleset, scenario, rules, policy, pace):
    content, dice = ruleset.built_in_content, RecordingDice(f"{scenario} {policy}")
    game = Game(
        ruleset, STAFF[ruleset.id], content, ruleset.begin(content, scenario, "", rules), AutoplaySettings(pace)
    )
    referee = game.referee(dice)
    player = POLICIES[policy](referee, scenario)

    def answer(decision):
        # Into the referee's own list, which keeps asked and unasked orders in the order given.
        referee.unasked.append(UnaskedOrders(decision.kind, player(decision)))
        return referee.unasked[-1].orders

    while referee.run_to_vote():
        referee.answer_vote(answer)
    return {
        "ruleset": ruleset.id,
        "scenario": scenario,
        "rules": rules,
        "decisions": [[kind, [ruleset.orders.dump(order) for order in orders]] for kind, orders in referee.unasked],
        "dice": dice.rolled,
        "result": asdict(game.progress),
    }


def main():
    for ((ruleset, scenario, rules), policy), pace in zip(product(CAMPAIGNS, POLICIES), cycle(PACES)):
        text = json.dumps(record(ruleset, scenario, rules, policy, pace), separators=(",", ":"))
        (FOLDER / f"{scenario}.{policy}.{pace}.json.gz").write_bytes(gzip.compress(text.encode(), mtime=0))


if __name__ == "__main__":
    main()
