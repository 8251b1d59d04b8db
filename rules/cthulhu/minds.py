"""Stress, Insanity and Experience."""

from rules.core.rolls import Modifier, Roll
from rules.cthulhu import events, phobias
from rules.cthulhu.areas import TO_CENTER, Area
from rules.cthulhu.effects import RollKind
from rules.cthulhu.mission import Flier, Mission
from rules.cthulhu.pilots import Pilot
from rules.cthulhu.state import CampaignPlay
from rules.cthulhu.terms import MADNESS, Altitude, Exposure, Phobia, Status, Strain


def change_stress(play: CampaignPlay, pilot: Pilot, change: int, cause: Strain | Phobia) -> None:
    change = max(change, -pilot.stress)
    if pilot.drone or not change:
        return
    before = pilot.status
    pilot.stress += change
    became = None if pilot.status is before else pilot.status
    play.events.append(events.StressChanged(pilot.who, change, pilot.stress, cause, became))


def stress_flier(play: CampaignPlay, flier: Flier, change: int, cause: Strain | Phobia) -> None:
    change_stress(play, flier.pilot, change, cause)
    _feel_the_effects(play, flier)


def _feel_the_effects(play: CampaignPlay, flier: Flier) -> None:
    if flier.pilot.status is Status.UNFIT:
        flier.disarm()
    # The rulebook only says that he cannot be there, so he leaves at once.
    if play.state.current.on_display and phobias.altitude_refusal(flier.pilot, flier.altitude):
        flier.altitude = Altitude.LOW if flier.altitude is Altitude.HIGH else Altitude.HIGH
        play.events.append(events.Moved(flier.who, flier.area, flier.altitude, forced=True))


def draw_phobia(play: CampaignPlay) -> Phobia:
    """There is one counter of each, which goes back to the cup when its pilot is rid of it or gone."""
    held = [pilot.phobia for pilot in play.state.serving]
    return play.dice.pick("phobia", [phobia for phobia in Phobia if phobia not in held] or list(Phobia))


def advance(play: CampaignPlay, flier: Flier) -> None:
    pilot = flier.pilot
    if pilot.drone or pilot.insanity == MADNESS:
        return
    pilot.phobia = pilot.phobia or draw_phobia(play)
    pilot.insanity += 1
    experience = 0 if pilot.insanity == MADNESS else play.content.insanity.experience[pilot.insanity - 1]
    pilot.experience += experience
    play.events.append(events.InsanityChanged(pilot.who, pilot.phobia, pilot.insanity, True, experience))
    _feel_the_effects(play, flier)


def retreat(play: CampaignPlay, pilot: Pilot) -> None:
    if pilot.phobia is None or pilot.insanity == MADNESS:
        return
    pilot.insanity -= 1
    play.events.append(events.InsanityChanged(pilot.who, pilot.phobia, pilot.insanity, False, 0))
    if not pilot.insanity:
        pilot.phobia = None


def gain_experience(play: CampaignPlay, pilot: Pilot, points: int) -> None:
    if points and not pilot.drone:
        pilot.experience += points
        play.events.append(events.ExperienceGained(pilot.who, points))


def exposes(mission: Mission, area: Area, altitude: Altitude) -> bool:
    """Whether the Target's Insanity Attack reaches this place."""
    attack = mission.target.insanity
    if attack is None or mission.destroyed:
        return False
    match attack.exposure:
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
    if mission.target.insanity is None:
        return []
    sane = (flier for flier in mission.crewed if flier.pilot.insanity < MADNESS)
    return [flier for flier in sane if exposes(mission, flier.area, flier.altitude)]


def sanity_modifiers(mission: Mission, pilot: Pilot) -> list[Modifier]:
    return [Modifier("Cool", pilot.rating.cool), *mission.modifiers(RollKind.SANITY)]


def sanity_needed(mission: Mission) -> int:
    """The least total that withstands the Target."""
    assert mission.target.insanity is not None
    return mission.target.insanity.number + 1


def target_attacks(play: CampaignPlay) -> None:
    mission = play.state.current
    for flier in exposed(mission):
        die = play.dice.roll(f"sanity of {flier.pilot.id}")
        roll = Roll.of(die, "Insanity", sanity_modifiers(mission, flier.pilot), sanity_needed(mission))
        play.events.append(events.SanityTested(flier.who, mission.who(None), roll))
        if not roll.made:
            advance(play, flier)


def nightmares(play: CampaignPlay) -> None:
    """Post Mission Insanity. As in the rulebook's example, a drone's place in the flight is a number that misses."""
    mission = play.state.current
    for _ in range(mission.insanity_rolls):
        roll = Roll.of(play.dice.roll("nightmare"), "Insanity")
        flier = mission.flight[roll.die - 1] if roll.die <= len(mission.flight) else None
        dreamer = flier if flier and not flier.pilot.drone else None
        play.events.append(events.InsanityRolled(dreamer.who if dreamer else None, roll))
        if dreamer:
            advance(play, dreamer)
