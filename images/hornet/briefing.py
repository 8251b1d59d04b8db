"""The briefing card: the job, the flight, the threat and what counts as success."""

from typing import NamedTuple

from images.hornet.emblems import EMBLEMS
from images.hornet.heading import circumstances, heading, target_name, time_of_day
from images.hornet.ladder import needs_in_words
from images.hornet.status import enemy_pilots
from images.kit.counters import CARD, HOSTILE, Figure, caption, figures, filled, gauge, paragraph, stars
from images.kit.drawing import Drawing
from images.kit.encoding import alt_text, png
from images.kit.geometry import Box
from images.kit.hardware import AAA, CARRIER, FIGHTER, SAM
from images.kit.lettering import BODY, HEADING, LINE_HEIGHT, SMALL, STRONG, TITLE, figure, legible, wrap
from images.kit.palette import EARTH, FAINT, FOE, FRIEND, GOLD, GOLD_FILL, MUTED, PAGE, SAND, SEA, TEXT
from images.kit.sheet import WIDTH, Align, Look, Region, Sheet
from rules.core.prose import counted
from rules.hornet.model.scene import Briefing, ConditionView, Scene
from rules.hornet.model.vocabulary import DENSITIES, Density, MissionType


class Danger(NamedTuple):
    name: str
    icon: Drawing
    density: Density


def briefing_card(scene: Scene, briefing: Briefing) -> bytes:
    return png(briefing_sheet(scene, briefing))


def briefing_sheet(scene: Scene, briefing: Briefing) -> Sheet:
    sheet = Sheet()
    heading(sheet, scene, target_name(scene), circumstances(scene))
    _job(sheet, scene, briefing)
    figures(sheet, _flight(scene, briefing))
    _threat(sheet, scene, briefing)
    for condition in briefing.conditions:
        _condition(sheet, condition)
    _success(sheet, briefing)
    return sheet


def _task(scene: Scene) -> str:
    if scene.target.type is MissionType.FLEET_DEFENSE:
        return "Stop the raid on the fleet"
    if scene.target.type is MissionType.SWEEP:
        return "Clear the sky of MiGs"
    return f"Destroy it with {counted(scene.hits_needed, 'hit')}"


def _pay(scene: Scene, briefing: Briefing) -> list[str]:
    values = [briefing.points]
    if scene.air_only:
        values = sorted({kind.points for kind in scene.expected} or {briefing.points, *briefing.values.values()})
    points = counted(values[0], "point") if len(values) == 1 else f"{values[0]} to {values[-1]} points"
    bonus = [f"+{briefing.bonus} to finish the job"] if briefing.bonus else []
    return [f"{points} {'an aircraft' if scene.air_only else 'a hit'}", *bonus]


def _job(sheet: Sheet, scene: Scene, briefing: Briefing) -> None:
    target = scene.target
    at_sea = target.naval or scene.air_only
    panel = sheet.plate(sheet.band(288), Look(SEA if at_sea else EARTH, radius=20))
    picture, words = panel.box.inset(28, 24).split((440, 640), gap=32)
    drawing = CARRIER if target.type is MissionType.FLEET_DEFENSE else EMBLEMS[target.emblem]
    panel.icon(drawing, picture, FRIEND if scene.air_only else SAND)
    pay = _pay(scene, briefing)
    words = words.centred(640, 124 + 50 * len(pay))
    caption(panel, "Naval strike" if target.naval and not scene.air_only else target.type.label, words.row(0, 46))
    panel.text(_task(scene), words.row(46, 72), TITLE)
    paragraph(panel, pay, words.row(124, 50), STRONG, GOLD)


def _flight(scene: Scene, briefing: Briefing) -> list[Figure]:
    return [
        Figure(str(briefing.hornets), "Hornets suggested"),
        Figure(str(scene.weight_limit), "weight each"),
        Figure(f"{scene.stations} of 3", "stations"),
        Figure(briefing.range.label, "range"),
    ]


def _dangers(scene: Scene, briefing: Briefing) -> list[Danger]:
    if scene.air_only:
        return []
    return [
        Danger("Target SAMs", SAM, briefing.target_sams),
        Danger("Approach SAMs", SAM, briefing.approach_sams),
        Danger("AAA guns", AAA, scene.aaa),
        Danger("MiGs", FIGHTER, scene.target.migs),
    ]


def _threat(sheet: Sheet, scene: Scene, briefing: Briefing) -> None:
    dangers = _dangers(scene, briefing)
    panel = sheet.plate(sheet.band(246 if dangers else 126), CARD)
    room = panel.box.inset(24, 14)
    title = caption(panel, "The threat", room.row(0, 46))
    panel.text(enemy_pilots(scene), room.row(0, 46).after(title.width + 20), SMALL, MUTED, Align.RIGHT)
    if not dangers:
        panel.text(f"No SAMs or guns. Bandits expected: {scene.target.force}.", room.row(50, 48), BODY)
    for danger, box in zip(dangers, room.row(54, 156).columns(len(dangers), 12), strict=True):
        _danger(panel, danger, box)


def _danger(panel: Region, danger: Danger, box: Box) -> None:
    level = danger.density.level
    tile = panel.plate(box, HOSTILE.look if level else Look(PAGE))
    room = box.inset(14, 12)
    tile.icon(danger.icon, room.row(48, 54).column(0, 50), FOE if level else FAINT)
    tile.text(danger.name, room.row(0, LINE_HEIGHT), SMALL, TEXT if level else MUTED)
    tile.text(danger.density.label, room.row(48, 54).after(60), HEADING, TEXT if level else MUTED)
    gauge(tile, room.row(112, 20), filled(level, len(DENSITIES) - 1, FOE))


def _condition(sheet: Sheet, condition: ConditionView) -> None:
    effects = wrap(legible(condition.rules), BODY, WIDTH - 80, most_lines=6)
    panel = sheet.plate(sheet.band(78 + 48 * len(effects)), Look(GOLD_FILL, radius=20))
    room = panel.box.inset(24, 14)
    panel.text(f"Special Condition: {legible(condition.name, 'see the briefing')}", room.row(0, 48), STRONG, GOLD)
    paragraph(panel, effects, room.row(50, 48), BODY, TEXT)


def _success(sheet: Sheet, briefing: Briefing) -> None:
    panel = sheet.plate(sheet.band(232), CARD)
    room = panel.box.inset(24, 14)
    caption(panel, "Points for success", room.row(0, 46))
    boxes = room.row(56, 146).columns(len(briefing.ladder), 12)
    for grade, (rung, box) in enumerate(zip(briefing.ladder, boxes, strict=True), 1):
        stars(panel, box.row(0, 40).centred(180, 40), grade, len(briefing.ladder))
        panel.text(f"{figure(rung.points)}+", box.row(46, 56), HEADING, TEXT, Align.CENTRE)
        panel.text(legible(rung.name), box.row(102, LINE_HEIGHT), SMALL, MUTED, Align.CENTRE)


def briefing_card_alt(scene: Scene, briefing: Briefing) -> str:
    return alt_text(
        [
            f"Briefing for mission {scene.number} of {scene.of}: {scene.target.name}",
            time_of_day(scene),
            _task(scene),
            ", ".join(_pay(scene, briefing)),
            ", ".join(f"{fact.value} {fact.meaning}" for fact in _flight(scene, briefing)),
            ", ".join(f"{danger.name}: {danger.density.value}" for danger in _dangers(scene, briefing)),
            enemy_pilots(scene),
            *dict.fromkeys(f"Special Condition: {card.name}. {card.rules}" for card in briefing.conditions),
            f"Points for success: {needs_in_words(briefing.ladder)}",
        ]
    )
