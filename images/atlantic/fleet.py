"""The fleet board: each of a side's forces at sea, with its orders, its fuel and the state of its ships."""

from images.atlantic.tokens import COLOURS, faded, icon_of
from images.kit.counters import CARD, gauge
from images.kit.encoding import alt_text, png
from images.kit.geometry import Box
from images.kit.key import key, plate_entry
from images.kit.lettering import SMALL, STRONG, legible
from images.kit.palette import BAD, GOLD, GOOD, MUTED, TEXT, Colour
from images.kit.progress import campaign_heading
from images.kit.sheet import Align, Look, Sheet
from rules.atlantic.command.model.cards import NavalContent
from rules.atlantic.command.model.scene import ForceMarker, Scene, ShipStatus
from rules.atlantic.vocabulary import Task
from rules.core.prose import counted

MAX_FORCES = 14
_LINE = 50
_ICON = 84
_SHIP = 30
_RIGHT = 440
_CONDITIONS = {GOOD: "unhurt", GOLD: "damaged", BAD: "crippled"}


def own_forces(scene: Scene) -> list[ForceMarker]:
    """Those that are going home come last."""
    own = (force for force in scene.forces if force.side is scene.side)
    return sorted(own, key=lambda force: force.task is Task.RETURN)


def fleet_board(content: NavalContent, scene: Scene) -> bytes:
    return png(fleet_sheet(content, scene))


def fleet_sheet(content: NavalContent, scene: Scene) -> Sheet:
    sheet, forces = Sheet(), own_forces(scene)
    campaign_heading(sheet, f"{scene.side.label} fleet", _muster(scene))
    for force in forces[:MAX_FORCES]:
        _force(sheet, content, force, sheet.band(16 + 2 * _LINE, gap=8))
    if rest := forces[MAX_FORCES:]:
        sheet.text(f"and {counted(len(rest), 'more force')}", sheet.band(_LINE), SMALL, MUTED, Align.CENTRE)
    if forces:
        key(sheet, [plate_entry(Look(colour), f"{meaning} ship") for colour, meaning in _CONDITIONS.items()])
    return sheet


def fleet_board_alt(content: NavalContent, scene: Scene) -> str:
    facts = [f"The {scene.side.label} fleet, {scene.when}: {_muster(scene)}"]
    for force in own_forces(scene):
        hurt = sum(ship.damage > 0 for ship in force.ships)
        ships = f"{counted(len(force.ships), 'ship')}{f', {hurt} damaged' * bool(hurt)}"
        facts.append(f"{force.name}: {ships}, {_errand(content, force)}")
    return alt_text(facts)


def _muster(scene: Scene) -> str:
    at_sea = sum(len(force.ships) for force in own_forces(scene))
    return f"{counted(at_sea, 'ship')} at sea · {sum(len(berth.ships) for berth in scene.in_port)} in port"


def _errand(content: NavalContent, force: ForceMarker) -> str:
    here, goal = (legible(content.map.areas[area].name, area) for area in (force.area, (force.area, *force.course)[-1]))
    if force.task is Task.RETURN:
        return f"{here}, going home"
    return f"{here}, for {goal}" if force.course else here


def _condition(content: NavalContent, ship: ShipStatus) -> Colour:
    return BAD if ship.damage > content.damage.crippled else GOLD if ship.damage else GOOD


def _force(sheet: Sheet, content: NavalContent, force: ForceMarker, box: Box) -> None:
    style = faded(force.side) if force.task is Task.RETURN else COLOURS[force.side]
    card, room = sheet.plate(box, CARD), box.inset(20, 8)
    card.icon(icon_of(force.duty), room.column(0, _ICON - 16).inset(0, 28), style.icon)
    words, figures = room.after(_ICON).before(_RIGHT + 10), room.last(_RIGHT)
    card.text(legible(force.name, force.duty.label), words.row(0, _LINE), STRONG, style.name)
    card.text(_errand(content, force), words.row(_LINE, _LINE), SMALL, MUTED)
    ships = figures.row(8, _LINE - 16).last(min(_SHIP * len(force.ships), _RIGHT))
    gauge(card, ships, [_condition(content, ship) for ship in force.ships])
    facts = ["laden"] * force.laden + [f"fuel for {counted(force.endurance, 'turn')}"]
    card.text(" · ".join(facts), figures.row(_LINE, _LINE), SMALL, TEXT, Align.RIGHT)
