"""§8.1, §8.2: what the flight finds at the target."""

from collections.abc import Sequence

from rules.core.content import look_up
from rules.core.decisions import Orders
from rules.hornet.mission.aces import ace_mig
from rules.hornet.mission.briefing import roll_sams
from rules.hornet.mission.ground_attack import hits_scored, score_hits, stands
from rules.hornet.mission.scenes import record_scene
from rules.hornet.model import events
from rules.hornet.model.aims import Aim
from rules.hornet.model.aircraft import Mig
from rules.hornet.model.areas import APPROACHES, DEFENDED
from rules.hornet.model.cards import MAX_ENEMIES
from rules.hornet.model.effects import Ace, FewerMigs, MobileSams, MoreMigs, RollKind, SupportStrike
from rules.hornet.model.intelligence import certainty
from rules.hornet.model.mission import Mission, Sortie
from rules.hornet.model.phase import Phase
from rules.hornet.model.vocabulary import Density, MissionType


def arrive(sortie: Sortie, orders: Orders) -> Phase:
    mission = sortie.mission
    if not mission.air_only:
        roll_certainty(sortie)
        _move_mobile_sams(sortie)
    mission.confirmed = True
    place_migs(sortie)
    if not mission.air_only:
        _fly_support_strikes(sortie)
    record_scene(sortie, events.Arrived)
    mission.step = 1
    return Phase.JETTISON


def roll_certainty(sortie: Sortie) -> None:
    """§8.1: five rolls, then a new density roll for each area that failed."""
    top = certainty(sortie.mission)
    doubtful = []
    for area in DEFENDED:
        roll = sortie.roll(f"certainty {area}", "8.1")
        held = roll.total <= top
        if sortie.recorded:
            sortie.record(events.CertaintyRolled(area, roll, top, held))
        if not held:
            doubtful.append(area)
    for area in doubtful:
        roll_sams(sortie, area)


def _move_mobile_sams(sortie: Sortie) -> None:
    sams = sortie.mission.sams
    for _, effect in sortie.mission.in_force(MobileSams):
        area = sortie.dice.pick("mobile sams", APPROACHES)
        sams[area] = sams[area].enlarged(effect.levels)
        sortie.record(events.SamsReinforced(area, sams[area]))
        for option in sortie.mission.options:
            option.sams_placed(sortie, area)


def place_migs(sortie: Sortie) -> None:
    mission = sortie.mission
    types = _roll_fighters(sortie)
    for _, more in mission.in_force(MoreMigs):
        types += more.enemies
    migs = mission.battle.migs = muster(sortie, types)
    if mission.target.type is not MissionType.SWEEP:
        for card, fewer in mission.in_force(FewerMigs):
            gone = sortie.dice.sample("migs drawn off", [mig for mig in migs if not mig.type.strike], fewer.count)
            for mig in gone:
                migs.remove(mig)
            if gone:
                sortie.record(events.MigsDrawnOff(card, [mig.who for mig in gone]))
    for _, ace in mission.in_force(Ace):
        # He takes the last place in a full sky.
        del migs[MAX_ENEMIES - 1 :]
        migs.append(ace_mig(sortie.content, ace, next_mig_number(mission)))
    if sortie.recorded:
        sortie.record(events.MigsAppeared([mig.who for mig in migs]))
    for option in mission.options:
        option.migs_mustered(sortie)


def _roll_fighters(sortie: Sortie) -> list[str]:
    """§8.2: Fighter Presence lists pairs; a Target card's own table lists aircraft."""
    target = sortie.mission.target
    if target.enemies is None and target.migs is Density.NONE:
        return []
    roll = sortie.roll("fighters", "8.2", sortie.mission.card_modifiers(RollKind.FIGHTER_PRESENCE))
    if target.enemies is not None:
        column, types = None, list(look_up(target.enemies, roll.total))
    else:
        pairs = look_up(sortie.content.fighter_presence.column(target.migs), roll.total)
        column, types = target.migs, [kind for kind in pairs for _ in range(2)]
    names = [sortie.content.aircraft[kind].name for kind in types]
    sortie.record(events.FightersRolled(column, roll, names, target.enemies or ()))
    return types


def next_mig_number(mission: Mission) -> int:
    met = [mig.number for battle in (mission.battle, *mission.skirmishes) for mig in battle.migs]
    return max(met, default=0) + 1


def muster(sortie: Sortie, types: Sequence[str]) -> list[Mig]:
    """§8.2: a random counter for each aircraft, after the campaign's swaps. An emptied cup is filled again."""
    mission = sortie.mission
    cups: dict[str, list[int]] = {}
    migs = []
    for number, listed in enumerate(types[:MAX_ENEMIES], start=next_mig_number(mission)):
        type_id = mission.setup.enemy.migs.get(listed, listed)
        aircraft = sortie.content.aircraft[type_id]
        if not cups.get(type_id):
            cups[type_id] = list(range(len(aircraft.counters)))
        counter = aircraft.counters[sortie.dice.draw("mig counter", cups[type_id])]
        migs.append(Mig(number, type_id, aircraft, counter.style, counter.defense))
    return migs


def _fly_support_strikes(sortie: Sortie) -> None:
    for _, strike in sortie.mission.in_force(SupportStrike):
        aim = Aim(strike.aim)
        if not stands(sortie.mission, aim):
            continue
        total = 0
        for _attack in range(strike.attacks):
            roll = sortie.roll("support strike", "19.0", needed=strike.hits[0])
            hits = hits_scored(strike.hits, roll.total)
            sortie.record(events.SupportAttacked(strike.aircraft, aim, roll, hits, strike.hits))
            total += hits
        score_hits(sortie, aim, total)
