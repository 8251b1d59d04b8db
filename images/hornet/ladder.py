"""Progress up a ladder of results: a mission's levels of success, or a campaign's outcomes."""

from collections.abc import Sequence

from images.kit.counters import CARD, caption
from images.kit.geometry import Box
from images.kit.lettering import BODY, SMALL, STRONG, legible
from images.kit.palette import GOLD, GOOD, MUTED, PAGE, TEXT
from images.kit.sheet import Align, Look, Panel, Sheet
from rules.core.prose import counted
from rules.core.scores import Rung
from rules.hornet.log import CampaignLog


def campaign_ladder(sheet: Sheet, log: CampaignLog) -> None:
    panel = sheet.plate(sheet.band(214), CARD)
    room = panel.box.inset(24, 14)
    title = caption(panel, f"Campaign: {counted(log.points, 'point')}", room.row(0, 40))
    panel.text(_still_to_fly(log), room.row(0, 40).after(title.width + 20), BODY, MUTED, Align.RIGHT)
    floors = [0, *(rung.points for rung in log.ladder)]
    for place, (rung, box) in enumerate(zip(log.ladder, room.row(52, 130).columns(len(log.ladder), 10), strict=True)):
        _rung(panel, rung, f"Level {place + 1}", floors[place], log.points, box)


def _rung(panel: Panel, rung: Rung, stand_in: str, floor: int, points: int, box: Box) -> None:
    """Its bar fills as the points climb to it from the rung below."""
    reached = points >= rung.points
    colour = GOOD if rung.win else GOLD
    bar = panel.plate(box.row(0, 28), Look(PAGE, radius=8))
    share = 1 if reached else max(points - floor, 0) / max(rung.points - floor, 1)
    if share:
        bar.wash(bar.box.column(0, max(round(bar.box.width * share), 8)), Look(colour, radius=8))
    panel.text(legible(rung.name, stand_in), box.row(34, 36), STRONG, colour if reached else TEXT, Align.CENTRE)
    needs = counted(rung.points, "point") + (" · a win" if rung.win else "")
    panel.text(needs, box.row(70, 30), SMALL, MUTED, Align.CENTRE)
    panel.text(_distance(rung, points), box.row(100, 30), SMALL, colour if reached else MUTED, Align.CENTRE)


def _distance(rung: Rung, points: int) -> str:
    return "✓ reached" if points >= rung.points else f"{rung.points - points} short"


def _still_to_fly(log: CampaignLog) -> str:
    left = log.missions - len(log.entries)
    return f"{counted(left, 'mission')} to fly" if left and log.outcome is None else "No more missions"


def ladder_facts(log: CampaignLog) -> list[str]:
    rungs = (f"{rung.name} at {rung.points} ({_distance(rung, log.points).strip('✓ ')})" for rung in log.ladder)
    return [f"Campaign: {counted(log.points, 'point')}", _still_to_fly(log), ", ".join(rungs)]


def needs_in_words(ladder: Sequence[Rung]) -> str:
    return ", ".join(f"{rung.name} {rung.points}" for rung in ladder)
