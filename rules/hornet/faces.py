"""The dice that each event shows, and whose they were, for the base game and all that is built on it."""

from rules.atlantic.events import DiceThrown
from rules.core.events import Event
from rules.core.rolls import Face, Roll, Thrower
from rules.hornet.model import events
from rules.hornet.options.air_defence import events as air_defence
from rules.hornet.options.friction import events as friction

PERCENTILE = 100

_OURS = (
    events.PositioningRolled,
    events.WingmanCovered,
    events.GroundAttacked,
    events.SupportAttacked,
    events.HornetDestroyed,
    events.LandedDamaged,
    events.RescueRolled,
    events.PilotChecked,
    events.PilotRested,
    events.HornetChecked,
    air_defence.CountermeasuresRolled,
    air_defence.OwnBombRolled,
    friction.EngineChecked,
    friction.LastingHarmRolled,
)
_ENEMYS = (
    events.LockOnRolled,
    events.SamFired,
    events.AaaFired,
    events.GroundFireTaken,
    events.FleetAttacked,
    air_defence.SystemTracked,
    air_defence.MissileFired,
    air_defence.GunsFired,
    air_defence.DamageRolled,
    friction.SurpriseRolled,
)


def faces_in(event: Event) -> list[Face]:
    """The die for an idling engine is left out, since its event does not say how many sides it had."""
    if isinstance(event, DiceThrown):
        return [Face(Thrower.NEITHER, face, PERCENTILE) for throw in event.throws for face in throw.faces]
    roll: Roll | None = getattr(event, "roll", None)
    if roll is None or isinstance(event, friction.EngineIdled):
        return []
    if isinstance(event, friction.JamRolled | friction.StrainRolled):
        return [Face(Thrower.NEITHER, roll.die, PERCENTILE)]
    if isinstance(event, events.FirePositionRolled | events.ShotResolved):
        return [Face(Thrower.ENEMY if event.by_mig else Thrower.US, roll.die)]
    thrower = (
        Thrower.US if isinstance(event, _OURS) else Thrower.ENEMY if isinstance(event, _ENEMYS) else Thrower.NEITHER
    )
    return [Face(thrower, roll.die)]
