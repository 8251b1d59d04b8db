"""Insanity: its Levels, Target Insanity Attacks and Post Mission Insanity."""

from functools import cache

from rules.core.rolls import Modifier, Roll
from rules.cthulhu.mission.stress import enforce_pilot_limits
from rules.cthulhu.model import events
from rules.cthulhu.model.areas import TO_CENTER, Area
from rules.cthulhu.model.effects import RollKind
from rules.cthulhu.model.mission import Flier, Mission
from rules.cthulhu.model.pilots import Pilot
from rules.cthulhu.model.state import CampaignPlay
from rules.cthulhu.model.vocabulary import MAX_INSANITY, Altitude, Exposure, Phobia


def draw_phobia(play: CampaignPlay) -> Phobia:
    """Draw an Insanity counter. There is one of each, which returns to the cup when its pilot is cured or gone."""
    held = [pilot.phobia for pilot in play.state.serving]
    return play.dice.pick("phobia", [phobia for phobia in Phobia if phobia not in held] or list(Phobia))


def advance(play: CampaignPlay, flier: Flier) -> None:
    """Advance a pilot's Insanity by one Level. The first draws his phobia, and Levels 1 to 3 earn Experience."""
    pilot = flier.pilot
    if pilot.drone or pilot.insanity == MAX_INSANITY:
        return
    pilot.phobia = pilot.phobia or draw_phobia(play)
    pilot.insanity += 1
    experience = 0 if pilot.insanity == MAX_INSANITY else play.content.insanity.experience[pilot.insanity - 1]
    pilot.experience += experience
    play.events.append(events.InsanityChanged(pilot.who, pilot.phobia, pilot.insanity, True, experience))
    enforce_pilot_limits(play, flier)


def retreat(play: CampaignPlay, pilot: Pilot) -> None:
    """Retreat a pilot's Insanity by one Level. There is no recovering from Level 4."""
    if pilot.phobia is None or pilot.insanity == MAX_INSANITY:
        return
    pilot.insanity -= 1
    play.events.append(events.InsanityChanged(pilot.who, pilot.phobia, pilot.insanity, False, 0))
    if not pilot.insanity:
        pilot.phobia = None


def exposed_positions(mission: Mission) -> frozenset[tuple[Area, Altitude]]:
    """The places that the Target's Insanity Attack reaches."""
    attack = mission.target.insanity
    return frozenset() if attack is None or mission.destroyed else _positions_of(attack.exposure)


def exposes(mission: Mission, area: Area, altitude: Altitude) -> bool:
    return (area, altitude) in exposed_positions(mission)


@cache
def _positions_of(exposure: Exposure) -> frozenset[tuple[Area, Altitude]]:
    return frozenset((area, altitude) for area in Area for altitude in Altitude if _covers(exposure, area, altitude))


def _covers(exposure: Exposure, area: Area, altitude: Altitude) -> bool:
    match exposure:
        case Exposure.LOW:
            return altitude is Altitude.LOW
        case Exposure.HIGH:
            return altitude is Altitude.HIGH
        case Exposure.CENTER:
            return area is Area.CENTER
        case Exposure.NEAR:
            return TO_CENTER[area] <= 1
    return True


def exposed(mission: Mission) -> list[Flier]:
    """The pilots whom the Target's Insanity Attack reaches where they are."""
    if not (positions := exposed_positions(mission)):
        return []
    sane = [flier for flier in mission.crewed if flier.pilot.insanity < MAX_INSANITY]
    return [flier for flier in sane if (flier.area, flier.altitude) in positions]


def sanity_modifiers(mission: Mission, pilot: Pilot) -> list[Modifier]:
    return [Modifier("Cool", pilot.rating.cool), *mission.modifiers(RollKind.SANITY)]


def sanity_needed(mission: Mission) -> int:
    """The least total that withstands the Target."""
    assert mission.target.insanity is not None
    return mission.target.insanity.number + 1


def target_attacks(play: CampaignPlay) -> None:
    """Target Insanity Attacks: a roll for each pilot reached, which cannot be Suppressed or Evaded."""
    mission = play.state.current
    for flier in exposed(mission):
        die = play.dice.roll(f"sanity of {flier.pilot.id}")
        roll = Roll.of(die, "Insanity", sanity_modifiers(mission, flier.pilot), sanity_needed(mission))
        play.events.append(events.SanityTested(flier.who, mission.who(None), roll))
        if not roll.made:
            advance(play, flier)


def post_mission_insanity(play: CampaignPlay) -> None:
    """Each roll Advances the pilot with that place in the flight.

    As in the rulebook's example, a drone keeps its number, and rolling it has no effect.
    """
    mission = play.state.current
    for _ in range(mission.insanity_rolls):
        roll = Roll.of(play.dice.roll("nightmare"), "Insanity")
        flier = mission.flight[roll.die - 1] if roll.die <= len(mission.flight) else None
        victim = flier if flier and not flier.pilot.drone else None
        play.events.append(events.InsanityRolled(victim.who if victim else None, roll, len(mission.flight)))
        if victim:
            advance(play, victim)
