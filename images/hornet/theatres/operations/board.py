"""An operation's map: its objectives as they stand, and under it the enemy's clocks and his ace."""

from collections.abc import Iterator
from itertools import count
from math import dist
from statistics import fmean

from images.hornet.squadron import standing
from images.hornet.theatres.chart import Chart, Site
from images.hornet.theatres.operations.geography import atlas_of, draw_coasts
from images.kit.counters import CARD, FRIENDLY, HOSTILE, HOSTILE_GONE, HOSTILE_REPORTED, Tag, filled, gauge, pill
from images.kit.encoding import alt_text, png
from images.kit.geometry import Box
from images.kit.lettering import LABEL, SMALL, legible
from images.kit.paint import along
from images.kit.palette import BAD, FAR_SEA, FOE, GOLD, GOOD, MUTED, SAND, TEXT, VIOLET, Colour
from images.kit.progress import campaign_heading
from images.kit.sheet import Align, Layer, Look, Region, Sheet
from rules.core.prose import counted, listed
from rules.hornet.model.campaign_views import LogView
from rules.hornet.model.vocabulary import MissionType
from rules.hornet.theatres.operations.cards import RESCUE, OperationCard
from rules.hornet.theatres.operations.scene import AceView, ClockView, ObjectiveView, OperationScene, Standing

_FEW = 8
_HEIGHT = 1100
_HEIGHT_FOR_MANY = 1250
_GROWTH = 200
"""A map whose plates do not fit is drawn this much taller, until they do."""
_LEAN = 3
_DRIFT = 130
_ROW = 56
_NAME = 480
_CELL = 30
_STATE = 360

_FINALE = Tag("FINALE", GOLD)
_ACE = Tag("ACE", VIOLET)
_LAST_CHANCE = Tag("LAST CHANCE", BAD)


def operation_map(card: OperationCard, scene: OperationScene, log: LogView) -> bytes:
    return png(operation_sheet(card, scene, log))


def operation_sheet(card: OperationCard, scene: OperationScene, log: LogView) -> Sheet:
    sheet = Sheet()
    campaign_heading(sheet, legible(card.name, "Operation"), standing(log))
    sites = _from_the_middle([_site(objective, scene, log) for objective in scene.objectives])
    least = _HEIGHT if len(card.objectives) <= _FEW else _HEIGHT_FOR_MANY
    names = [(legible(place.name), (place.at[0], place.at[1])) for place in card.places if legible(place.name)]
    station = card.station[0], card.station[1]
    charts = (
        Chart(atlas_of(height), card.carrier, station, sites, names, SAND, _DRIFT) for height in count(least, _GROWTH)
    )
    chart = next(chart for chart in charts if not chart.is_crowded)
    panel = sheet.plate(sheet.band(chart.atlas.height), Look(FAR_SEA), Layer.GROUND)
    draw_coasts(panel, chart.atlas, card.land)
    chart.draw(panel)
    _enemy(sheet, scene)
    return sheet


def _from_the_middle(sites: list[Site]) -> list[Site]:
    """The innermost plates are placed first, and each leans outward, where there is room. That keeps the pins short."""
    middle = fmean(site.at[0] for site in sites), fmean(site.at[1] for site in sites)
    inside_out = sorted(sites, key=lambda site: dist(site.at, middle))
    return [site._replace(label=along(site.at, middle, -_LEAN)) for site in inside_out]


def _site(objective: ObjectiveView, scene: OperationScene, log: LogView) -> Site:
    words, ink = _state(objective)
    side = {Standing.OPEN: HOSTILE, Standing.LOCKED: HOSTILE_REPORTED}.get(objective.standing, HOSTILE_GONE)
    name, at = legible(objective.name, objective.id), (objective.at[0], objective.at[1])
    tags = list(_tags(objective, log))
    return Site(
        name, words, ink, FRIENDLY if objective.id == RESCUE else side, tags, at, at, objective.id == scene.chosen
    )


def _state(objective: ObjectiveView) -> tuple[str, Colour]:
    if objective.standing is Standing.LOCKED and not objective.when:
        return "Never opened", MUTED
    if objective.finale and objective.standing is Standing.LOCKED:
        return "Finale, locked" if objective.barred else "Finale", GOLD
    if objective.standing is not Standing.OPEN:
        inks = {Standing.DESTROYED: GOOD, Standing.MISSED: BAD}
        return objective.standing.title(), inks.get(objective.standing, MUTED)
    job = {MissionType.STRIKE: counted(objective.hits, "hit"), MissionType.SWEEP: "sweep"}.get(objective.type, "raid")
    return f"{objective.range.label}, {job}{' left' * objective.damaged}", FOE if objective.damaged else MUTED


def _tags(objective: ObjectiveView, log: LogView) -> Iterator[Tag]:
    number, last = len(log.entries) + 1, objective.last_chance
    if objective.finale and objective.standing is Standing.OPEN:
        yield _FINALE
    elif last == number and (number < log.missions - 1 or objective.cost):
        yield _LAST_CHANCE
    elif last is not None and (last < log.missions - 1 or objective.id == RESCUE):
        yield Tag(f"BY MISSION {last}", SAND)
    if objective.ace:
        yield _ACE


def _enemy(sheet: Sheet, scene: OperationScene) -> None:
    rows = len(scene.clocks) + bool(scene.ace)
    if not rows:
        return
    panel = sheet.plate(sheet.band(20 + _ROW * rows), CARD)
    room = panel.box.inset(20, 10)
    for row, clock in enumerate(scene.clocks):
        _clock(panel, room.row(_ROW * row, _ROW), clock, f"Clock {row + 1}")
    if ace := scene.ace:
        last = room.row(_ROW * (rows - 1), _ROW)
        name = last.after(pill(panel, _ACE, last, Align.LEFT).width + 16).before(2 * _STATE)
        panel.text(legible(ace.call_sign, "Their ace"), name, LABEL, MUTED if ace.down else TEXT)
        panel.text(_ace_state(ace), last.last(2 * _STATE - 16), SMALL, GOOD if ace.down else MUTED, Align.RIGHT)


def _clock(panel: Region, row: Box, clock: ClockView, stand_in: str) -> None:
    is_due = clock.running and clock.filled + 1 == clock.length
    panel.text(legible(clock.name, stand_in), row.column(0, _NAME), LABEL, TEXT if clock.running else MUTED)
    face = row.column(_NAME + 16, (_CELL + 5) * clock.length).inset(0, (_ROW - _CELL) // 2)
    gauge(panel, face, filled(clock.filled, clock.length, FOE if clock.running else MUTED))
    panel.text(_clock_state(clock), row.last(_STATE), LABEL if is_due else SMALL, BAD if is_due else MUTED, Align.RIGHT)


def _clock_state(clock: ClockView) -> str:
    if not clock.running:
        return "Not running"
    left = clock.length - clock.filled
    return f"{'May strike' if clock.needed else 'Strikes'} {'next' if left == 1 else f'in {left}'}"


def _ace_state(ace: AceView) -> str:
    if ace.down or ace.in_repair:
        return "Shot down" if ace.down else "Waiting for repairs"
    victims = [legible(victim.name, "one of ours") for victim in ace.victims]
    return (
        f"Has hit {listed(victims) if len(victims) <= 2 else counted(len(victims), 'aviator')}" if victims else "Flying"
    )


def operation_map_alt(card: OperationCard, scene: OperationScene, log: LogView) -> str:
    facts = [f"Map of {card.name}: {standing(log)}"]
    facts += [f"The squadron flies to {each.name}" for each in scene.objectives if each.id == scene.chosen]
    for objective in scene.that_are(Standing.OPEN):
        tags = (tag.words.lower() for tag in _tags(objective, log))
        facts.append(", ".join([f"{objective.name}: {_state(objective)[0].lower()}", *tags]))
    facts += [f"{clock.name}: {_clock_state(clock).lower()}" for clock in scene.clocks]
    for state in (Standing.LOCKED, Standing.DESTROYED, Standing.MISSED):
        if names := [objective.name for objective in scene.that_are(state)]:
            facts.append(f"{state.title()}: {', '.join(names)}")
    return alt_text(facts)
