"""How often a mission waits on people when three players fly their own jets at brisk pace, and who gets to fly."""

import random
from collections import Counter
from dataclasses import replace
from functools import partial
from itertools import groupby

import typer

from bot.campaigns import voting
from bot.campaigns.catalogue import listing
from bot.campaigns.settings import PRESETS, DeciderKind, Mode
from bot.games import built_in_definitions
from rules.core.dice import SeededDice
from rules.simulation import on_all_cores
from tests.bot.campaigns.offline_campaign import OfflineCampaign

CREW = 3
SETTINGS = replace(PRESETS[Mode.GROUP], decider=DeciderKind.PILOTS)


def play(scenario_id, seed):
    """The crew backs one of the staff's proposals at random, and each pilot takes one of their options at random."""
    [(definition, scenario)] = [each for each in listing(built_in_definitions().values()) if each[1].id == scenario_id]
    offline, chance = OfflineCampaign(SETTINGS, CREW, definition, scenario, SeededDice(seed)), random.Random(seed)
    counts, flown = Counter(), {}
    while vote := offline.campaign.vote:
        decision, crew, game = offline.campaign.decision, offline.campaign.crew, offline.snapshot.game
        mission, backed = game.progress.missions_flown, chance.choice(list(vote.proposals))
        counts["calls for orders" if vote.pilots else "votes"] += 1
        flown.setdefault(mission, set()).update(vote.asked)
        for user in vote.asked if vote.pilots else range(1, CREW + 1):
            options = list(vote.options_of(crew.find(user).aviator)) if vote.pilots else [backed]
            counts["orders"] += bool(vote.pilots)
            counts["with one option"] += bool(vote.pilots) and len(options) == 1
            offline.do(voting.cast, user, decision, chance.choice(options))
    progress = offline.snapshot.game.progress
    for user in range(1, CREW + 1):
        runs = [len(list(run)) for did_fly, run in groupby(user in asked for asked in flown.values()) if not did_fly]
        counts["sat out over two running"] += max(runs, default=0) > 2
    return counts + Counter(missions=progress.missions_flown, wins=int(progress.won))


def main(scenarios: list[str], campaigns: int = 20, one_core: bool = False) -> None:
    for scenario in scenarios:
        run = map if one_core else partial(on_all_cores, fewest=2)
        total = sum(run(partial(play, scenario), [f"pilots {number}" for number in range(campaigns)]), Counter())
        missions, votes, calls = total["missions"], total["votes"], total["calls for orders"]
        print(f"{scenario}, {campaigns} campaigns, {total['wins']} won:")
        print(f"  waits a mission {(votes + calls) / missions:.1f}, of which votes {votes / missions:.1f}")
        print(f"  orders a player a mission {total['orders'] / missions / CREW:.1f}")
        print(f"  orders with only one option on offer {total['with one option'] / total['orders']:.0%}")
        print(f"  players who sat out over two missions running, fit or not: {total['sat out over two running']}")


if __name__ == "__main__":
    typer.run(main)
