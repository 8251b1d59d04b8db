"""What the squadron's mission does to the war. All of this is house rules."""

from rules.hornet.atlantic.cover import planes_in, shoot_down
from rules.hornet.atlantic.damage import hit, pick_ship
from rules.hornet.atlantic.events import SortieCounted
from rules.hornet.atlantic.needs import force_of, nearest_fighters
from rules.hornet.atlantic.strikes import attack_ships, fuel, raiders, wreck_aircraft
from rules.hornet.atlantic.terms import BaseId, Call, Role, Side
from rules.hornet.atlantic.theatre import TURNS_A_DAY, Theatre
from rules.hornet.atlantic.war import Force, Need, Ship
from rules.hornet.atlantic.watch import Watch
from rules.hornet.mission import Mission
from rules.hornet.scoring import quarry
from rules.hornet.terms import Condition


def tempo_after(theatre: Theatre, campaign_points: int) -> int:
    tables = theatre.card.squadron
    return min(max(tables.tempo + tables.tempo_per_point * campaign_points, 0), 100)


def count_sortie(watch: Watch, need: Need, mission: Mission, campaign_points: int) -> None:
    war, tables = watch.war, watch.card.squadron
    war.tempo, war.close_support = tempo_after(watch, campaign_points), {}
    counted = SortieCounted(need.call, 0, war.tempo)
    watch.record(counted)
    if not mission.hornets:
        return
    _draw_supplies(watch, need)
    migs = [mig for battle in (mission.battle, *mission.skirmishes) for mig in battle.migs if not mig.type.strike]
    kills = sum(mig.condition is Condition.DESTROYED for mig in migs)
    home = watch.airbase(nearest_fighters(watch, need.area))
    fighters = wreck_aircraft(watch, home, [Role.FIGHTER], kills * tables.fighters_per_kill)
    match need.call:
        case Call.RAID:
            counted.amount = _meet_raid(watch, mission)
        case Call.SHIPS:
            counted.amount = mission.hits * tables.bombs_per_hit
            _bomb_ships(watch, force_of(watch, need), counted.amount)
        case Call.SUPPORT:
            counted.amount = war.close_support[BaseId(need.subject)] = mission.hits * watch.card.land.bomb_points
        case Call.AIRFIELD:
            counted.amount = _bomb_airfield(watch, BaseId(need.subject), mission)
        case Call.SWEEP:
            counted.amount = fighters


def _draw_supplies(watch: Watch, need: Need) -> None:
    """SUPPLIES 5: a strike from ashore uses the airbase's supplies. Fighter missions use none."""
    ashore = next((key for key in BaseId if key.value == watch.war.deck), None)
    if ashore and need.call not in (Call.RAID, Call.SWEEP):
        watch.spend(ashore, Side.NATO, watch.card.supplies.strike)


def _meet_raid(watch: Watch, mission: Mission) -> int:
    """Each bomber counter is an equal share of the raid. Those that are left attack at once."""
    massed, counters = raiders(watch), quarry(mission)
    watch.war.raid = None
    if massed is None or not fuel(watch, massed[0][0].field):
        return 0
    strike, force = massed
    each = planes_in(strike) / max(len(counters), 1)
    destroyed = round(each * sum(mig.condition is Condition.DESTROYED for mig in counters))
    stopped = round(each * sum(mig.condition is not Condition.INTACT for mig in counters))
    left = shoot_down(watch, strike, destroyed)
    pressing = (planes_in(strike) - stopped) / max(planes_in(left), 1)
    left = [flight._replace(planes=round(flight.planes * pressing)) for flight in left]
    # A hit on the fleet that the mission itself rolled is a missile that nothing stopped.
    if missile := watch.card.aircraft[strike[0].model].missile:
        for _ in range(mission.fleet_hits):
            if force.ships:
                hit(watch, force, pick_ship(watch, force), watch.card.missiles[missile].damage)
    if planes_in(left) and force.ships:
        attack_ships(watch, left, force)
    return stopped


def choice_ship(theatre: Theatre, force: Force) -> Ship:
    """The one that gives most for the damage that she can still take. Troops aboard count too."""

    def reward(ship: Ship) -> float:
        return (theatre.worth(ship) + 2 * ship.troops) / (
            theatre.model(ship).defense - ship.damage + theatre.card.damage.bomb + 1
        )

    return max(force.ships, key=reward)


def _bomb_ships(watch: Watch, force: Force, bombs: int) -> None:
    for _ in range(bombs):
        if force.ships:
            hit(watch, force, choice_ship(watch, force), watch.card.damage.bomb)


def _bomb_airfield(watch: Watch, key: BaseId, mission: Mission) -> int:
    """Bombers burn first. A destroyed airfield is closed for as long as the worst repair after a capture."""
    if mission.target_destroyed:
        days, base = watch.card.land.most_repair_days, watch.war.bases[key]
        base.opens = max(base.opens, watch.war.turn + days * TURNS_A_DAY + 1)
    roles = [Role.BOMBER, Role.ATTACK, Role.FIGHTER, Role.TRANSPORT]
    return wreck_aircraft(watch, watch.airbase(key), roles, mission.hits * watch.card.squadron.aircraft_per_hit)
