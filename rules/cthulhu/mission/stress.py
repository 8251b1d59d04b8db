"""Stress, and what it does to a pilot in the air."""

from rules.cthulhu.mission import phobias
from rules.cthulhu.model import events
from rules.cthulhu.model.mission import Flier, Load
from rules.cthulhu.model.pilots import Pilot
from rules.cthulhu.model.state import CampaignPlay
from rules.cthulhu.model.vocabulary import Altitude, Phobia, Status, StressCause


def change_stress(
    play: CampaignPlay, pilot: Pilot, change: int, cause: StressCause | Phobia, load: Load | None = None
) -> None:
    """Stress stops at 0, and a drone never gains or loses any. `load` is what a pilot in the air carries."""
    change = max(change, -pilot.stress)
    if pilot.drone or not change:
        return
    before = pilot.status
    pilot.stress += change
    if not play.watched:
        return
    became = None if pilot.status is before else pilot.status
    dropped: tuple[str, ...] = ()
    if load and became is Status.UNFIT:
        dropped = tuple(play.content.weapons[weapon].name for weapon, count in load.items() for _ in range(count))
    play.events.append(events.StressChanged(pilot.who, change, pilot.stress, cause, became, pilot.status, dropped))


def stress_flier(play: CampaignPlay, flier: Flier, change: int, cause: StressCause | Phobia) -> None:
    """Change the Stress of a pilot who is in the air, where it takes effect at once."""
    change_stress(play, flier.pilot, change, cause, flier.load)
    enforce_pilot_limits(play, flier)


def enforce_pilot_limits(play: CampaignPlay, flier: Flier) -> None:
    """An Unfit pilot loses his weapons, and one at an altitude that his phobia bars leaves it."""
    if flier.pilot.unfit:
        flier.disarm()
    # The rulebook only says that he cannot be there, so he leaves at once.
    if play.state.current.on_display and phobias.altitude_refusal(flier.pilot, flier.altitude):
        flier.altitude = Altitude.LOW if flier.altitude is Altitude.HIGH else Altitude.HIGH
        play.events.append(events.Moved(flier.who, flier.area, flier.altitude, forced=True))
