"""Progress up a ladder of results: a mission's levels of success, or a campaign's outcomes."""

from collections.abc import Sequence

from images.kit.progress import distance, ladder
from images.kit.sheet import Sheet
from rules.core.prose import counted
from rules.core.scores import Rung
from rules.hornet.model.campaign_views import LogView


def campaign_ladder(sheet: Sheet, log: LogView) -> None:
    ladder(sheet, log.ladder, log.points, _still_to_fly(log))


def _still_to_fly(log: LogView) -> str:
    left = log.missions - len(log.entries)
    return f"{counted(left, 'mission')} to fly" if left and log.outcome is None else "No more missions"


def ladder_facts(log: LogView) -> list[str]:
    rungs = (f"{rung.name} at {rung.points} ({distance(rung, log.points)})" for rung in log.ladder)
    return [f"Campaign: {counted(log.points, 'point')}", _still_to_fly(log), ", ".join(rungs)]


def needs_in_words(ladder: Sequence[Rung]) -> str:
    return ", ".join(f"{rung.name} {rung.points}" for rung in ladder)
