"""The Desert Storm map: every site, its counters, and the route to the one chosen."""

from images.hornet.squadron import standing
from images.hornet.theatres.chart import Chart, Site
from images.hornet.theatres.storm.geography import ATLAS, GROUND, NAMES
from images.kit.atlas import ground
from images.kit.counters import CARD, HOSTILE, HOSTILE_GONE, Tag, pill
from images.kit.encoding import alt_text, png
from images.kit.geometry import Point
from images.kit.lettering import SMALL, legible
from images.kit.palette import BAD, FAR_LAND, FOE, GOLD, GOOD, MUTED, SAND, VIOLET
from images.kit.progress import campaign_heading
from images.kit.sheet import Layer, Look, Sheet
from rules.core.prose import counted, signed
from rules.hornet.model.campaign_views import LogView
from rules.hornet.theatres.storm.board import BoardView
from rules.hornet.theatres.storm.cards import Place, Role, StormCard
from rules.hornet.theatres.storm.decisions import counters_on
from rules.hornet.theatres.storm.missions import target_at

_PILL = 52

_TARGET = Tag("TARGET", SAND)
_HIGH_PROFILE = Tag("HIGH PROFILE", GOLD)
_HUSSEIN = Tag("HUSSEIN", VIOLET)


def storm_map(card: StormCard, board: BoardView, log: LogView) -> bytes:
    return png(storm_sheet(card, board, log))


def storm_sheet(card: StormCard, board: BoardView, log: LogView) -> Sheet:
    sheet = Sheet()
    campaign_heading(sheet, legible(card.name, "Desert Storm"), standing(log))
    panel = sheet.plate(sheet.band(ATLAS.height), Look(FAR_LAND), Layer.GROUND)
    ground(panel, GROUND)
    sites = [_site(card, board, key) for key in card.sites]
    Chart(ATLAS, card.carrier, _point(card.station), sites, list(NAMES.items())).draw(panel)
    _key(sheet, card, board)
    return sheet


def _point(place: Place) -> Point:
    return place.east, place.north


def _counters(card: StormCard, board: BoardView, key: str) -> list[Tag]:
    tags = [_TARGET] * (card.sites[key].role is Role.ARMY)
    if key in board.arming:
        held = board.arming[key]
        tags.append(Tag(f"ARMING {held}/{card.arming.launch}", BAD if held + 1 == card.arming.launch else MUTED))
    return tags + [_HIGH_PROFILE] * (key == board.high_profile) + [_HUSSEIN] * (key == board.hussein)


def _site(card: StormCard, board: BoardView, key: str) -> Site:
    site, target = card.sites[key], target_at(card, board, key)
    name, places = legible(target.name, key), (_point(site.at), _point(site.label))
    if key in board.destroyed:
        return Site(name, "Destroyed", GOOD, HOSTILE_GONE, [], *places, chosen=False)
    words = f"{site.range.label}, {counted(target.hits, 'hit') if target.hits else 'sweep'}"
    ink = FOE if key in board.damage else MUTED
    return Site(name, words, ink, HOSTILE, _counters(card, board, key), *places, key == board.chosen)


def _key(sheet: Sheet, card: StormCard, board: BoardView) -> None:
    profile = card.high_profile
    hussein = f"{signed(card.hussein.gain)} if destroying his site cuts him off"
    meanings = (
        (_TARGET, f"{signed(-card.target.cost)} for each left at the ground war"),
        (Tag("ARMING", BAD), f"{signed(-card.arming.cost)} each time a site reaches {card.arming.launch} and fires"),
        (_HIGH_PROFILE, f"{signed(profile.gain)} if destroyed with no loss, {signed(-profile.cost)} for failing"),
        (_HUSSEIN, "Cut off, so Arming is slower" if board.cut_off else hussein),
    )
    panel = sheet.plate(sheet.band(20 + _PILL * len(meanings)), CARD)
    for place, (tag, meaning) in enumerate(meanings):
        row = panel.box.inset(16, 10).row(_PILL * place, _PILL)
        pill(panel, tag, row.column(0, 290))
        panel.text(meaning, row.after(306), SMALL, MUTED)


def storm_map_alt(card: StormCard, board: BoardView, log: LogView) -> str:
    facts = [f"Map of Iraq and Kuwait: {standing(log)}"]
    facts += [f"The squadron flies to {card.sites[board.chosen].target.name}"] if board.chosen else []
    for key in board.standing(card):
        site = card.sites[key]
        facts.append(", ".join([f"{site.target.name}: {site.range} range", *counters_on(card, board, key)]))
    ruins = ", ".join(card.sites[key].target.name for key in board.destroyed)
    return alt_text([*facts, f"Destroyed: {ruins or 'none'}"])
