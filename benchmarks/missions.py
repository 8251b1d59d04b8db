"""How many six-Hornet strikes one core flies a second, the staff planning and deciding everything."""

import time

import typer

from benchmarks.positions import CONTENT, HornetGame, is_plan, position
from rules.core.copying import copied
from rules.core.dice import SeededDice
from rules.core.referee import Referee
from rules.core.ruleset import Play
from rules.core.standing import AutoplaySettings
from rules.hornet.model.orders import FlightSize
from rules.hornet.ruleset import HORNET, HORNET_STAFF


def is_six_hornet_strike(game: HornetGame) -> bool:
    if not is_plan(game) or game.state.mission.air_only:
        return False
    return FlightSize(6) in next(HORNET_STAFF.advise(CONTENT, game.state)).orders


def fly(state: object, seed: int) -> None:
    """From the plan through the debrief."""
    state = copied(state)
    referee = Referee(HORNET, HORNET_STAFF, Play(CONTENT, state, SeededDice(seed), watched=False), AutoplaySettings())
    referee.fly_out(HORNET.missions_flown(state))


def main(positions: int = 50, repeats: int = 20) -> None:
    saved = [position(str(number), is_six_hornet_strike).state for number in range(positions)]
    began = time.process_time()
    for seed, state in enumerate(saved * repeats):
        fly(state, seed)
    missions = positions * repeats
    print(f"{missions / (time.process_time() - began):.0f} missions a CPU-second, over {missions} missions")


if __name__ == "__main__":
    typer.run(main)
