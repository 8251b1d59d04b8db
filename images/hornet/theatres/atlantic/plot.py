"""The North Atlantic as the squadron knows it: task forces, contacts, ice, the islands, supplies and morale."""

from images.atlantic.front import FRONT, Garrison, front, standing
from images.atlantic.sea import ICE, SQUADRON, Sea
from images.atlantic.tokens import COLOURS, Token, faded, kinds_key
from images.kit.counters import FRIENDLY, HOSTILE
from images.kit.encoding import alt_text, png
from images.kit.key import arrow_entry, key, plate_entry
from images.kit.lettering import figure, legible
from images.kit.palette import FOE, FRIEND, GOLD, GOOD
from images.kit.progress import campaign_heading
from images.kit.sheet import Sheet
from rules.atlantic.chart import chart_of
from rules.atlantic.plot import Marker, Plot
from rules.atlantic.vocabulary import BaseId, Side, Task
from rules.core.prose import counted, signed
from rules.hornet.theatres.atlantic.cards import NorthAtlantic


def atlantic_map(card: NorthAtlantic, plot: Plot) -> bytes:
    return png(atlantic_sheet(card, plot))


def atlantic_sheet(card: NorthAtlantic, plot: Plot) -> Sheet:
    sheet, tokens = Sheet(), [_token(marker) for marker in plot.markers]
    campaign_heading(
        sheet,
        legible(plot.name, "North Atlantic"),
        f"{plot.when} · turn {plot.turn} of {plot.turns} · {plot.weather.label}",
    )
    sea = Sea(sheet, card, tokens)
    _courses(sea, card, plot)
    sea.finish({holding.base: holding.holder for holding in plot.holdings}, plot.ice, plot.mission, plot.home)
    _key(sheet, plot, tokens)
    front(sheet, card.victory, _garrisons(plot))
    morale = [] if plot.morale is None else [f"morale {plot.morale}"]
    standing(sheet, [f"{figure(plot.score)} Victory Points", *morale, f"air tempo {plot.tempo}%"])
    return sheet


def _token(marker: Marker) -> Token:
    is_leaving = marker.task is Task.RETURN and not marker.hosts_squadron
    style = faded(marker.side) if is_leaving else COLOURS[marker.side]
    style = FRIENDLY._replace(look=SQUADRON) if marker.hosts_squadron else style
    return Token(marker.side, marker.name, marker.duty, marker.area, marker.ships, style, is_leaving)


def _garrisons(plot: Plot) -> list[Garrison]:
    held = [holding for holding in plot.holdings if holding.base in FRONT]
    return [Garrison(each.base, each.holder, each.troops, each.invaders, each.supplies) for each in held]


def _steaming(plot: Plot) -> bool:
    return plot.station != plot.home_area and plot.embarked


def _courses(sea: Sea, card: NorthAtlantic, plot: Plot) -> None:
    if plot.route:
        start, end = (card.bases[base].area for base in (BaseId.AMERICA, BaseId.SCAPA_FLOW))
        sea.track(chart_of(card.map).passage(start, card.map.routes[plot.route].via, end), GOOD)
    if raid := plot.raid:
        sea.arrow(sea.site(raid.base), raid.area, FOE, dashed=True)
    if _steaming(plot):
        sea.arrow(sea.hub(plot.home_area), plot.station, FRIEND)
    if plot.mission and plot.mission != plot.home_area:
        sea.arrow(sea.hub(plot.home_area), plot.mission, GOLD, dashed=True)


def _key(sheet: Sheet, plot: Plot, tokens: list[Token]) -> None:
    """Draws the key for what is on the map."""
    entries = [*kinds_key(tokens), plate_entry(SQUADRON, "you"), plate_entry(HOSTILE.look, "Soviet")]
    entries += [plate_entry(faded(Side.NATO).look, "homeward")] * any(token.is_minor for token in tokens)
    entries += [arrow_entry(GOOD, "route")] * bool(plot.route)
    entries += [arrow_entry(FOE, "raid")] * bool(plot.raid) + [plate_entry(ICE, "ice")] * bool(plot.ice)
    entries += [arrow_entry(FRIEND, "station", dashed=False)] * _steaming(plot)
    key(sheet, entries + [arrow_entry(GOLD, "mission")] * bool(plot.mission))


def atlantic_map_alt(card: NorthAtlantic, plot: Plot) -> str:
    facts = [f"Map of the North Atlantic, {plot.when}, {plot.weather}", f"{signed(plot.score)} Victory Points"]
    facts += [] if plot.morale is None else [f"Morale {plot.morale}"]
    facts += [garrison.in_words for garrison in _garrisons(plot)]
    for marker in plot.markers:
        where = card.map.areas[marker.area].name
        facts.append(f"{marker.side.label} {marker.name}, {counted(marker.ships, 'ship')}, {where}")
    return alt_text(facts)
