"""The dice that each event shows, and whose they were."""

from rules.core.events import Event
from rules.core.rolls import Face, Roll, Thrower
from rules.cthulhu.model import events
from rules.cthulhu.model.areas import D20


def faces_in(event: Event) -> list[Face]:
    roll: Roll | None = getattr(event, "roll", None)
    if roll is None:
        return []
    match event:
        case events.EnemyRolled(higher_die=set_aside):
            return [Face(Thrower.ENEMY, die) for die in (roll.die, set_aside) if die]
        case events.Placed():
            return [Face(Thrower.NEITHER, roll.die, len(D20))]
        case events.InsanityRolled() | events.PilotJoined():
            return [Face(Thrower.NEITHER, roll.die)]
    return [Face(Thrower.US, roll.die)]
