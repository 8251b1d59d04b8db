"""Positions from real play, for the benchmarks of the 1991 game."""

import random
from collections.abc import Callable, Iterator
from typing import Any

from rules.core.dice import SeededDice
from rules.core.game import Game
from rules.core.ruleset import MissionOutcome
from rules.core.standing import AutoplaySettings, Pace
from rules.hornet.model.phase import Phase
from rules.hornet.ruleset import HORNET, HORNET_STAFF
from rules.simulation import Policy, Trial

HornetGame = Game[Any, Any]
CONTENT = HORNET.built_in_content


def votes(seed: str, pace: Pace = Pace.BRISK) -> Iterator[HornetGame]:
    """The live game at each vote of a campaign that the staff plays. The seed also chooses the campaign."""
    campaign = random.Random(seed).choice(sorted(CONTENT.campaigns))
    trial = Trial(HORNET, HORNET_STAFF, CONTENT, campaign, autoplay=AutoplaySettings(pace), watched=False)
    for game, _ in trial.positions(seed):
        if game.decision is not None:
            yield game


def is_plan(game: HornetGame) -> bool:
    return game.state.mission is not None and game.state.mission.phase is Phase.PLAN


def position(seed: str, wanted: Callable[[HornetGame], bool] = is_plan, pace: Pace = Pace.BRISK) -> HornetGame:
    """One vote at random, of those wanted."""
    found = [game.copy() for game in votes(seed, pace) if wanted(game)]
    return random.Random(seed).choice(found) if found else position(seed + "+", wanted, pace)


def flown_by(policy: Policy, game: HornetGame, seed: int | str) -> MissionOutcome:
    """The rest of the mission, vote by vote as a crew would play it, on a copy."""
    game = game.copy()
    referee = game.referee(SeededDice(seed), watched=False)
    player = policy(referee, str(seed))
    flown = HORNET.missions_flown(game.state)
    while HORNET.missions_flown(game.state) == flown:
        referee.answer_vote(player)
        referee.run_to_vote()
    return HORNET.last_mission(CONTENT, game.state)
