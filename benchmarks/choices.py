"""That choices matter: for each, a briefing where it is clearly better and one where it is clearly worse.

A short scan over many briefings, and two longer heats, find the two extremes. Each is then flown again, both ways,
on fresh shared dice.
"""

import pickle
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from heapq import nlargest
from statistics import fmean
from typing import Annotated, NamedTuple

import typer

from benchmarks.positions import CONTENT, HornetGame, is_plan, position
from rules.core.dice import SharedLuck
from rules.core.playout import Estimate
from rules.core.referee import Referee
from rules.core.ruleset import Play
from rules.core.standing import AutoplaySettings
from rules.hornet.decisions.loadouts import Role, arm, wish_list
from rules.hornet.mission.arming import Armoury
from rules.hornet.mission.movement import visibility_refusal
from rules.hornet.mission.preflight import orders_for
from rules.hornet.model.aircraft import Hornet
from rules.hornet.model.areas import Area
from rules.hornet.model.mission import Mission
from rules.hornet.model.orders import Expose
from rules.hornet.model.phase import Phase
from rules.hornet.model.vocabulary import PODS, Store
from rules.hornet.ruleset import HORNET, HORNET_STAFF
from rules.hornet.staff.planning import flight_for
from rules.hornet.staff.schemes import Scheme, schemes
from rules.simulation import on_all_cores

STRIKE_WEAPONS = (Store.MK82, Store.MK83, Store.MAVERICK, Store.HARPOON)
SCAN_PLAY_OUTS = 12
PLAY_OUTS = 300
HEATS = ((24, range(100, 150)), (5, range(200, 350)))
"""How many briefings go on to each, and its seeds. The scan alone favours the noisiest briefings."""


class Way(NamedTuple):
    flight: list[Hornet]
    high_visibility: bool | None = None
    """None leaves it to the staff."""


Contest = tuple[Way, list[Way]] | None
"""A way that makes the choice, and its rivals that do not. None where the choice does not arise."""


def best(mission: Mission, wanted: Callable[[Scheme], bool]) -> Scheme | None:
    return next((scheme for scheme in schemes(CONTENT, mission) if wanted(scheme)), None)


def rearmed(mission: Mission, scheme: Scheme, escorts: bool, wishes: Sequence[Store]) -> Way:
    """The scheme's flight, with new loads on its escorts or else on its strikers."""
    armoury = Armoury(CONTENT, mission)
    flight = flight_for(CONTENT, mission, scheme)
    for hornet in flight:
        chosen = (hornet.area is Area.AIR_COMBAT) == escorts
        kept = list(hornet.stores.values())[2:]
        hornet.stores = arm(armoury, wishes if chosen else kept)
    return Way(flight)


def weapon(store: Store, mission: Mission) -> Contest:
    usable = [each for each in STRIKE_WEAPONS if each is not Store.HARPOON or mission.target.naval]
    if store not in usable or (scheme := best(mission, lambda scheme: scheme.role is Role.STRIKE)) is None:
        return None

    def way(each: Store) -> Way:
        flown = best(mission, lambda other: other.role is Role.ANTI_SHIP) if each is Store.HARPOON else None
        fitting = min(2 if each is Store.HARPOON else 5, mission.weight_limit // CONTENT.stores[each].weight)
        return rearmed(mission, replace(scheme, start=(flown or scheme).start), False, [each] * fitting)

    return way(store), [way(other) for other in usable if other is not store]


def missile(store: Store, mission: Mission) -> Contest:
    """An escort's last wing: two Sparrows, or two more Sidewinders."""
    if (scheme := best(mission, lambda scheme: scheme.escorts > 0)) is None:
        return None
    other = Store.SPARROW if store is Store.SIDEWINDER else Store.SIDEWINDER
    ways = [rearmed(mission, scheme, True, [Store.SIDEWINDER] * 2 + [each] * 2) for each in (store, other)]
    return ways[0], ways[1:]


def pod(store: Store, mission: Mission) -> Contest:
    if (scheme := best(mission, lambda scheme: scheme.role is Role.STRIKE)) is None:
        return None
    weapons = [each for each in wish_list(CONTENT, mission, Role.STRIKE, scheme.harms) if each not in PODS]
    return rearmed(mission, scheme, False, [store, *weapons]), [rearmed(mission, scheme, False, [*weapons, Store.MK82])]


def scheme_with(feature: Callable[[Mission, Scheme], bool], mission: Mission) -> Contest:
    one, other = (best(mission, lambda scheme, has=has: feature(mission, scheme) == has) for has in (True, False))
    if one is None or other is None:
        return None
    return Way(flight_for(CONTENT, mission, one)), [Way(flight_for(CONTENT, mission, other))]


def escorts(mission: Mission) -> Contest:
    if (scheme := best(mission, lambda scheme: scheme.role is not Role.ESCORT and scheme.size > 2)) is None:
        return None
    ways = [Way(flight_for(CONTENT, mission, replace(scheme, escorts=count))) for count in (scheme.escorts or 2, 0)]
    return ways[0], ways[1:]


def high_visibility(mission: Mission) -> Contest:
    if visibility_refusal(mission) or (scheme := best(mission, lambda scheme: scheme.role is Role.STRIKE)) is None:
        return None
    flight = flight_for(CONTENT, mission, scheme)
    return Way(flight, True), [Way(flight, False)]


def sized(change: int) -> Callable[[Mission], Contest]:
    return partial(scheme_with, lambda mission, scheme: scheme.size == mission.target.hornets + change)


CHOICES: dict[str, Callable[[Mission], Contest]] = {
    **{store.label: partial(weapon, store) for store in STRIKE_WEAPONS},
    "HARM": partial(scheme_with, lambda mission, scheme: scheme.harms > 0),
    **{store.label: partial(missile, store) for store in (Store.SPARROW, Store.SIDEWINDER)},
    **{store.label: partial(pod, store) for store in PODS},
    "Two fewer Hornets": sized(-2),
    "The suggested size": sized(0),
    "Two more Hornets": sized(2),
    "Escorts": escorts,
    "High Visibility": high_visibility,
}


def points(saved: bytes, way: Way, seed: int) -> int:
    state = pickle.loads(saved)
    mission = state.mission
    referee = Referee(HORNET, HORNET_STAFF, Play(CONTENT, state, SharedLuck(seed), watched=False), AutoplaySettings())
    flown = HORNET.missions_flown(state)
    HORNET.proceed(referee.play, orders_for(mission, way.flight))
    while HORNET.missions_flown(state) == flown:
        if mission.phase is Phase.VISIBILITY and way.high_visibility is not None:
            over_target = [hornet for hornet in mission.strikers if hornet.area is Area.TARGET and not hornet.damaged]
            HORNET.proceed(referee.play, [Expose(hornet.number, way.high_visibility) for hornet in over_target])
        else:
            referee.proceed_unasked(HORNET.decision(CONTENT, state))
    return HORNET.last_mission(CONTENT, state).points


def lead(choice: str, saved: bytes, seeds: range) -> Estimate | None:
    """Mission Points gained by the choice, over the best of its rivals."""
    if (contest := CHOICES[choice](pickle.loads(saved).mission)) is None:
        return None
    mine, *rivals = ([points(saved, way, seed) for seed in seeds] for way in (contest[0], *contest[1]))
    return Estimate.of([one - other for one, other in zip(mine, max(rivals, key=fmean), strict=True)])


def place(saved: bytes) -> str:
    setup = pickle.loads(saved).mission.setup
    return f"{setup.target.name}, {setup.briefing.name} ({setup.campaign})"


def is_naval_plan(game: HornetGame) -> bool:
    return is_plan(game) and game.state.mission.target.naval


def row(briefings: int, choice: str) -> str:
    """Harpoons are useless on land, so they are tried only at sea."""
    wanted = is_naval_plan if choice == Store.HARPOON.label else is_plan
    states = [pickle.dumps(position(f"choice {number}", wanted).state) for number in range(briefings)]
    scan = [(gap.value, saved) for saved in states if (gap := lead(choice, saved, range(SCAN_PLAY_OUTS)))]
    cells = [choice]
    for sign in (1, -1):
        field = [(sign * value, saved) for value, saved in scan]
        for places, seeds in HEATS:
            leaders = [saved for _, saved in nlargest(places, field)]
            field = [(sign * gap.value, saved) for saved in leaders if (gap := lead(choice, saved, seeds))]
        saved = max(field)[1]
        gap = lead(choice, saved, range(1000, 1000 + PLAY_OUTS))
        assert gap is not None
        clear = "" if gap.significant and sign * gap.value > 0 else " (not shown)"
        cells.append(f"{place(saved)}: {gap.value:+.1f} ± {gap.error:.1f}{clear}")
    return f"| {' | '.join(cells)} |"


def main(choices: Annotated[list[str] | None, typer.Argument()] = None, briefings: int = 100) -> None:
    print("| Choice | Better at | Worse at |\n|---|---|---|")
    for line in on_all_cores(partial(row, briefings), choices or list(CHOICES), fewest=2):
        print(line, flush=True)


if __name__ == "__main__":
    typer.run(main)
