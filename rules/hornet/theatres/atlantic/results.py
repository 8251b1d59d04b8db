"""What the squadron's mission does to the war. All of this is house rules."""

from rules.atlantic.air_cover import planes_in, shoot_down
from rules.atlantic.damage import hit, pick_ship
from rules.atlantic.strikes import attack_ships, fuel, raiders, wreck_aircraft
from rules.atlantic.theatre import TURNS_A_DAY
from rules.atlantic.vocabulary import BaseId, Call, Role, Side
from rules.atlantic.war import Force, Need, Ship
from rules.hornet.mission.scoring import quarry
from rules.hornet.model.mission import Mission
from rules.hornet.model.vocabulary import Condition
from rules.hornet.theatres.atlantic.events import SortieCounted
from rules.hornet.theatres.atlantic.needs import force_of, nearest_fighters
from rules.hornet.theatres.atlantic.referee import SquadronReferee, SquadronTheatre


def tempo_after(theatre: SquadronTheatre, campaign_points: int) -> int:
    tables = theatre.card.squadron
    return min(max(tables.tempo + tables.tempo_per_point * campaign_points, 0), 100)


def count_sortie(referee: SquadronReferee, need: Need, mission: Mission, campaign_points: int) -> None:
    """Apply the mission just flown to the war, and set NATO's air tempo from its Campaign Points."""
    war, tables = referee.war, referee.card.squadron
    war.tempo, war.close_support = tempo_after(referee, campaign_points), {}
    counted = SortieCounted(need.call, 0, war.tempo)
    referee.record(counted)
    if not mission.hornets:
        return
    _draw_supplies(referee, need)
    migs = [mig for battle in (mission.battle, *mission.skirmishes) for mig in battle.migs if not mig.type.strike]
    kills = sum(mig.condition is Condition.DESTROYED for mig in migs)
    home = referee.airbase(nearest_fighters(referee, need.area))
    fighters = wreck_aircraft(referee, home, [Role.FIGHTER], kills * tables.fighters_per_kill)
    match need.call:
        case Call.RAID:
            counted.amount = _meet_raid(referee, mission)
        case Call.SHIPS:
            counted.amount = mission.hits * tables.bombs_per_hit
            _bomb_ships(referee, force_of(referee, need), counted.amount)
        case Call.SUPPORT:
            counted.amount = war.close_support[BaseId(need.subject)] = mission.hits * referee.card.land.bomb_points
        case Call.AIRFIELD:
            counted.amount = _bomb_airfield(referee, BaseId(need.subject), mission)
        case Call.SWEEP:
            counted.amount = fighters


def _draw_supplies(referee: SquadronReferee, need: Need) -> None:
    """SUPPLIES 5: a strike from ashore uses the airbase's supplies. Fighter missions use none."""
    ashore = next((key for key in BaseId if key.value == referee.war.deck), None)
    if ashore and need.call not in (Call.RAID, Call.SWEEP):
        referee.spend(ashore, Side.NATO, referee.card.supplies.strike)


def _meet_raid(referee: SquadronReferee, mission: Mission) -> int:
    """Stop an equal share of the raid for each bomber counter put out. The bombers that are left attack at once."""
    massed, counters = raiders(referee), quarry(mission)
    referee.war.raid = None
    if massed is None or not fuel(referee, massed[0][0].field):
        return 0
    strike, force = massed
    each = planes_in(strike) / max(len(counters), 1)
    destroyed = round(each * sum(mig.condition is Condition.DESTROYED for mig in counters))
    stopped = round(each * sum(mig.condition is not Condition.INTACT for mig in counters))
    left = shoot_down(referee, strike, destroyed)
    pressing = (planes_in(strike) - stopped) / max(planes_in(left), 1)
    left = [flight._replace(planes=round(flight.planes * pressing)) for flight in left]
    # A hit on the fleet that the mission itself rolled is a missile that nothing stopped.
    if missile := referee.card.aircraft[strike[0].model].missile:
        for _ in range(mission.fleet_hits):
            if force.ships:
                hit(referee, force, pick_ship(referee, force), referee.card.missiles[missile].damage)
    if planes_in(left) and force.ships:
        attack_ships(referee, left, force)
    return stopped


def best_ship_to_bomb(theatre: SquadronTheatre, force: Force) -> Ship:
    """The ship that gives the most points for the damage that she can still take. Troops aboard count too."""

    def reward(ship: Ship) -> float:
        return (theatre.worth(ship) + 2 * ship.troops) / (
            theatre.model(ship).defense - ship.damage + theatre.card.damage.bomb + 1
        )

    return max(force.ships, key=reward)


def _bomb_ships(referee: SquadronReferee, force: Force, bombs: int) -> None:
    for _ in range(bombs):
        if force.ships:
            hit(referee, force, best_ship_to_bomb(referee, force), referee.card.damage.bomb)


def _bomb_airfield(referee: SquadronReferee, key: BaseId, mission: Mission) -> int:
    """Destroy aircraft on the ground, bombers first. A destroyed airfield closes for the longest repair time."""
    if mission.target_destroyed:
        days, base = referee.card.land.most_repair_days, referee.war.bases[key]
        base.opens = max(base.opens, referee.war.turn + days * TURNS_A_DAY + 1)
    roles = [Role.BOMBER, Role.ATTACK, Role.FIGHTER, Role.TRANSPORT]
    return wreck_aircraft(referee, referee.airbase(key), roles, mission.hits * referee.card.squadron.aircraft_per_hit)
