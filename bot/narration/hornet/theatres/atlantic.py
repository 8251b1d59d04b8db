"""The North Atlantic's situation reports."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from bot.narration.arithmetic import number
from bot.narration.beats import Beat, Passage, Weight
from bot.narration.hornet.theatres.atlantic_dice import dice_lines
from bot.narration.hornet.theatres.correspondent import Correspondent, Survey
from bot.narration.hornet.theatres.dispatches import dispatch, stocks
from bot.narration.markup import bold, escape
from bot.narration.moments import Moment, Told
from bot.narration.narrator import Picture
from images.hornet.atlantic_map import atlantic_map, atlantic_map_alt
from rules.core.events import Event
from rules.core.prose import counted
from rules.hornet.atlantic import events as ev
from rules.hornet.atlantic.cards import NorthAtlantic
from rules.hornet.atlantic.plot import Holding, Marker, Plot, plot_of
from rules.hornet.atlantic.terms import ISLANDS, BaseId, Side, Task
from rules.hornet.atlantic.theatre import Theatre
from rules.hornet.atlantic.war import War
from rules.hornet.content import Content
from rules.hornet.state import Campaign


class AtlanticCorrespondent(Correspondent):
    report_ends = (ev.WarReported, ev.WarEnded)

    def report(self, content: Content, event: Event) -> Survey | None:
        card = content.north_atlantic
        match event:
            case ev.WarReported(plot):
                return Survey(f"Situation report: {plot.when}", _situation(card, plot), _picture(card, plot))
            case ev.WarEnded(plot, result):
                passages = [[_score(plot, "The war ends at")], list(_losses(plot))]
                return Survey(f"Ceasefire: {escape(result)}", passages, _picture(card, plot))
        return None

    def survey(self, content: Content, campaign: Campaign) -> Survey | None:
        if not isinstance(campaign.theatre, War):
            return None
        card = content.north_atlantic
        plot = plot_of(Theatre(card, campaign.theatre))
        return Survey(f"The war: {plot.when}", [*_situation(card, plot), list(_losses(plot))], _picture(card, plot))

    def chapter(self, moment: Moment) -> Told:
        return dispatch(moment)

    def dice(self, event: Event) -> Iterable[str]:
        return dice_lines(event) if isinstance(event, ev.DiceThrown) else ()


def _picture(card: NorthAtlantic, plot: Plot) -> Picture:
    return Picture("theatre.png", atlantic_map_alt(card, plot), partial(atlantic_map, card, plot))


def _situation(card: NorthAtlantic, plot: Plot) -> Sequence[Passage]:
    return [list(_at_sea(card, plot)), [*_ashore(card, plot), _score(plot, "If the war ended now:")]]


def _at_sea(card: NorthAtlantic, plot: Plot) -> Iterator[Beat]:
    def place(area: str) -> str:
        return escape(card.map.areas[area].name)

    def where(marker: Marker) -> str:
        homeward = ", homeward" * (marker.task is Task.RETURN)
        return f"{escape(marker.name)} ({counted(marker.ships, 'ship')}, {place(marker.area)}{homeward})"

    orders = [f"station {place(plot.station)}", f"{'active' if plot.active_ew else 'passive'} EW"]
    orders += [f"convoys by the {escape(card.map.routes[plot.route].name)}", f"air tempo {plot.tempo}%"]
    home = f"✈️ You fly from {bold(plot.home)} ({place(plot.home_area)}). Weather: {plot.weather}."
    yield Beat(home, Weight.VITAL, " · ".join(orders))
    ours = [where(marker) for marker in plot.markers if marker.side is Side.NATO and marker.task is not Task.RETURN]
    leaving = [where(marker) for marker in plot.markers if marker.side is Side.NATO and marker.task is Task.RETURN]
    yield Beat(f"🔵 **NATO** {' · '.join(ours) or 'nothing on station'}", Weight.NOTABLE, " · ".join(leaving))
    theirs = [where(marker) for marker in plot.markers if marker.side is Side.SOVIET]
    yield Beat(f"🟧 **Contacts** {' · '.join(theirs) or 'none'}", Weight.NOTABLE)
    if plot.raid:
        base, area = plot.raid
        yield Beat(f"⚠️ Bombers are massing at {base.label} against our ships ({place(area)}).", Weight.VITAL)


def _ashore(card: NorthAtlantic, plot: Plot) -> Iterator[Beat]:
    for holding in plot.holdings:
        if holding.base in ISLANDS:
            yield Beat(f"**{holding.base.label}** {_garrison(holding)}", Weight.VITAL)
        elif holding.base is BaseId.SCAPA_FLOW and plot.morale is not None:
            held = f"{stocks(holding.troops, holding.supplies)} · morale **{plot.morale}**"
            supplies, companies = card.victory.least_supplies, card.victory.least_troops // card.victory.company
            floor = f"Morale falls while it has fewer than {supplies} supplies or {companies} companies."
            yield Beat(f"**Scapa Flow** {held}", Weight.VITAL, floor)


def _garrison(holding: Holding) -> str:
    invaders = f", **under attack** by {holding.invaders}" * bool(holding.invaders)
    return f"{holding.holder.label}, {stocks(holding.troops, holding.supplies)}{invaders}"


def _score(plot: Plot, opening: str) -> Beat:
    parts = " · ".join(f"{escape(reason)} {number(points)}" for reason, points in plot.account)
    progress = f"Turn {plot.turn} of {plot.turns}. " * (plot.turn < plot.turns)
    return Beat(f"{progress}{opening} **{number(plot.score)} Victory Points**.", Weight.VITAL, parts)


def _losses(plot: Plot) -> Iterator[Beat]:
    for side, ships in plot.sunk.items():
        if ships:
            yield Beat(f"**{side.label} losses** {', '.join(map(escape, ships))}")
