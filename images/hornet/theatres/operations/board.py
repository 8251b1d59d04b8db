"""An operation's map: its coasts, and each objective as it stands."""

from images.hornet.squadron import standing
from images.hornet.theatres.atlas import Atlas, FreeSpace, ground
from images.kit.counters import HOSTILE, HOSTILE_GONE
from images.kit.encoding import alt_text, png
from images.kit.lettering import LABEL, SMALL, legible, width_of
from images.kit.palette import FAR_LAND, MUTED, PAGE
from images.kit.progress import campaign_heading
from images.kit.sheet import Align, Layer, Look, Sheet
from rules.hornet.model.campaign_views import LogView
from rules.hornet.theatres.operations.cards import GRID, OperationCard
from rules.hornet.theatres.operations.scene import OperationScene, Standing

ATLAS = Atlas(across=((0, 0), (GRID, 1)), down=((0, 1), (GRID, 0)), height=1100)
_MAX_PLATE = 360
_LINE = 44


def operation_map(card: OperationCard, scene: OperationScene, log: LogView) -> bytes:
    sheet = Sheet()
    campaign_heading(sheet, legible(card.name, "Operation"), standing(log))
    chart = sheet.plate(sheet.band(ATLAS.height), Look(PAGE), Layer.GROUND)
    if coasts := [" ".join(f"{east},{north}" for east, north in coast) for coast in card.land]:
        ground(chart, [(ATLAS.lands(*coasts), FAR_LAND)])
    space = FreeSpace(chart.box)
    for objective in scene.objectives:
        side = HOSTILE if objective.standing is Standing.OPEN else HOSTILE_GONE
        name, words = legible(objective.name, objective.id), objective.standing.title()
        width = min(max(width_of(name, LABEL), width_of(words, SMALL)) + 20, _MAX_PLATE)
        box = space.take(ATLAS.box(chart.box, objective.at[0], objective.at[1], width, 2 * _LINE + 16))
        plate, room = chart.plate(box, side.look), box.inset(10, 8)
        plate.text(name, room.row(0, _LINE), LABEL, side.name, Align.CENTRE)
        plate.text(words, room.row(_LINE, _LINE), SMALL, MUTED, Align.CENTRE)
    return png(sheet)


def operation_map_alt(card: OperationCard, scene: OperationScene, log: LogView) -> str:
    objectives = [f"{objective.name}: {objective.standing}" for objective in scene.objectives]
    return alt_text([f"Map of {card.name}: {standing(log)}", *objectives])
