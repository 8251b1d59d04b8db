"""The war's percentile dice, for the Dice button."""

from collections.abc import Iterator

from bot.narration.markup import escape
from rules.atlantic.events import DiceThrown
from rules.atlantic.percentile_rolls import PercentileRoll, Purpose

MAX_FAILURES = 24
"""A land battle rolls hundreds of dice at once."""

_COUNTS = {
    Purpose.DOGFIGHT: ("Air combat", "shot down"),
    Purpose.BOMBING: ("Bombs", "hit"),
    Purpose.CAP: ("Fighters", "stopped"),
    Purpose.SAM: ("SAMs", "shot down"),
    Purpose.LIGHT_GUNS: ("Light guns", "stopped"),
    Purpose.POINT_DEFENSE: ("Point defence", "stopped"),
    Purpose.JAMMING: ("Jamming", "jammed"),
    Purpose.MISSILE: ("Missiles", "hit"),
    Purpose.GUNNERY: ("Gunfire", "hit"),
    Purpose.TORPEDO: ("Torpedoes", "hit"),
    Purpose.LAND_FIRE: ("Land fire", "hit"),
}
_CHECKS = {
    Purpose.WARNING: ("Early warning", "warned", "none"),
    Purpose.SWITCH: ("Switch to active EW", "in time", "too late"),
    Purpose.AMMUNITION: ("Ammunition", "lasts", "spent"),
    Purpose.ABORT: ("Bombardment", "called off", "goes on"),
    Purpose.TORPEDOES_SPENT: ("Out of torpedoes", "yes", "no"),
    Purpose.COUNTERATTACK: ("Counterattack", "fires", "no shot"),
    Purpose.ASW: ("ASW shot", "sunk", "miss"),
    Purpose.CRITICAL: ("Critical hit", "explosion", "no"),
    Purpose.FLOODING: ("Flooding", "worse", "no worse"),
    Purpose.MENDING: ("Repair at sea", "better", "no better"),
    Purpose.ASSAULT: ("Assault", "held off", "island taken"),
}


def dice_lines(thrown: DiceThrown) -> Iterator[str]:
    for throw in thrown.throws:
        what, outcome = _wording(throw)
        needs = f"d100, on {throw.highest} or less"
        yield f"Turn {thrown.turn} · {what} ({escape(throw.subject)}; {needs}): 🎲{_faces(throw)} → {outcome}"


def _wording(throw: PercentileRoll) -> tuple[str, str]:
    if throw.purpose in _COUNTS:
        what, fate = _COUNTS[throw.purpose]
        return what, f"{throw.successes or 'none'} {fate}"
    what, made, failed = _CHECKS[throw.purpose]
    return what, made if throw.successes else failed


def _faces(throw: PercentileRoll) -> str:
    """The dice in rising order, with the successes in bold."""
    faces, successes = [str(face) for face in sorted(throw.faces)], throw.successes
    made = [f"**{' '.join(faces[:successes])}**"] if successes else []
    failed = faces[successes:]
    higher = [f"and {len(failed) - MAX_FAILURES} more as high or higher"] * (len(failed) > MAX_FAILURES)
    return " ".join(made + failed[:MAX_FAILURES] + higher)
