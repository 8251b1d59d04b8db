"""The North Atlantic's situation reports."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from bot.narration.arithmetic import number
from bot.narration.atlantic.percentile_rolls import dice_lines
from bot.narration.hornet.theatres.atlantic.events import passages_of
from bot.narration.hornet.theatres.interface import TheatreNarrator, TheatreSituation
from bot.narration.lines import Line, Passage, Weight
from bot.narration.markup import bold, escape
from bot.narration.narrator import Picture
from images.hornet.theatres.atlantic.plot import atlantic_map, atlantic_map_alt
from rules.atlantic.plot import Holding, Marker, Plot, plot_of
from rules.atlantic.tables import VictoryTables
from rules.atlantic.theatre import Theatre
from rules.atlantic.vocabulary import ISLANDS, BaseId, Side, Task, companies, supplies
from rules.atlantic.war import War
from rules.core.events import Event
from rules.core.prose import capital, grouped, signed
from rules.hornet.content import Content
from rules.hornet.model.state import Campaign
from rules.hornet.theatres.atlantic import events as ev
from rules.hornet.theatres.atlantic.cards import NorthAtlantic

LOW_STOCKS = 4
"""Scapa Flow's supplies are low under this many times the least that morale needs."""


class AtlanticNarrator(TheatreNarrator):
    report_ends = (ev.WarReported, ev.WarEnded)

    def report(self, content: Content, event: Event) -> TheatreSituation | None:
        card = content.north_atlantic
        match event:
            case ev.WarReported(plot):
                return TheatreSituation(f"Situation report: {plot.when}", _situation(card, plot), _picture(card, plot))
            case ev.WarEnded(plot, result):
                passages = [[_score(plot, "The war ends at")], list(_losses(plot))]
                return TheatreSituation(f"Ceasefire: {escape(result)}", passages, _picture(card, plot))
        return None

    def situation(self, content: Content, campaign: Campaign) -> TheatreSituation | None:
        if not isinstance(campaign.theatre, War):
            return None
        card = content.north_atlantic
        plot = plot_of(Theatre(card, campaign.theatre))
        return TheatreSituation(
            f"The war: {plot.when}", [*_situation(card, plot), list(_losses(plot))], _picture(card, plot)
        )

    def passages_of(self, content: Content, events: Sequence[Event]) -> list[Passage]:
        return passages_of(events)

    def dice(self, event: Event) -> Iterable[str]:
        return dice_lines(event) if isinstance(event, ev.DiceThrown) else ()


def _picture(card: NorthAtlantic, plot: Plot) -> Picture:
    return Picture("theatre.png", atlantic_map_alt(card, plot), partial(atlantic_map, card, plot))


def _situation(card: NorthAtlantic, plot: Plot) -> Sequence[Passage]:
    return [list(_at_sea(card, plot)), [*_ashore(card, plot), _score(plot, "If the war ended now:")]]


def _at_sea(card: NorthAtlantic, plot: Plot) -> Iterator[Line]:
    def place(area: str) -> str:
        return escape(card.map.areas[area].name)

    def by_area(markers: Iterable[Marker]) -> str:
        areas = grouped((escape(marker.name), place(marker.area)) for marker in markers)
        return " · ".join(f"{area}: {', '.join(names)}" for area, names in areas)

    orders = [f"Station: {place(plot.station)}", f"{'active' if plot.active_ew else 'passive'} EW"] * plot.embarked
    orders += [f"convoys by the {escape(card.map.routes[plot.route].name)}"] if plot.route else []
    home = f"✈️ You fly from {bold(plot.home)}{f' ({place(plot.home_area)})' * plot.embarked}."
    yield Line(f"{home} Weather: {plot.weather}.", Weight.VITAL, capital(" · ".join(orders)))
    for side, heading in ((Side.NATO, "🔵 **Ours at sea**"), (Side.SOVIET, "🟧 **Soviets sighted**")):
        markers = [marker for marker in plot.markers if marker.side is side]
        leaving = ", ".join(escape(marker.name) for marker in markers if marker.task is Task.RETURN)
        staying = by_area(marker for marker in markers if marker.task is not Task.RETURN)
        none = "none on station" if leaving else "none"
        yield Line(f"{heading} {staying or none}", Weight.NOTABLE, f"Homeward: {leaving}" * bool(leaving))
    if raid := plot.raid:
        yield Line(f"⚠️ Bombers are massing at {raid.base.label} against {bold(raid.force)}.", Weight.VITAL)


def _ashore(card: NorthAtlantic, plot: Plot) -> Iterator[Line]:
    for holding in plot.holdings:
        aircraft = f"{holding.aircraft} aircraft{'' if holding.open else ' (airfield closed)'}"
        stocks = f"{companies(holding.troops)}, {supplies(holding.supplies)} and {aircraft}"
        if holding.base in ISLANDS:
            invaders = f", **under attack** by {companies(holding.invaders)}" * bool(holding.invaders)
            yield Line(f"**{holding.base.label}** {holding.holder.label}, {stocks}{invaders}", Weight.VITAL)
        elif holding.base is BaseId.SCAPA_FLOW and plot.morale is not None:
            warning = _supply_warning(card.victory, holding, plot.turn)
            yield Line(f"**Scapa Flow** {stocks} · morale **{plot.morale}**", Weight.VITAL, warning)


def _supply_warning(tables: VictoryTables, scapa_flow: Holding, turn: int) -> str:
    """A warning about supplies, given at the start and again when they run low."""
    troops = tables.least_troops // tables.company
    if turn > 1 and scapa_flow.supplies >= LOW_STOCKS * tables.least_supplies and scapa_flow.troops >= troops:
        return ""
    return f"Morale falls while it has fewer than {supplies(tables.least_supplies)} or {companies(troops)}."


def _score(plot: Plot, opening: str) -> Line:
    parts = " · ".join(f"{escape(reason)} {signed(points)}" for reason, points in plot.account)
    progress = f"Turn {plot.turn} of {plot.turns}. " * (plot.turn < plot.turns)
    return Line(f"{progress}{opening} **{number(plot.score)} Victory Points**.", Weight.VITAL, parts)


def _losses(plot: Plot) -> Iterator[Line]:
    for side, ships in plot.sunk.items():
        if ships:
            yield Line(f"**{side.label} losses** {', '.join(map(escape, ships))}")
