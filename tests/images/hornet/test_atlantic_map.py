from dataclasses import replace
from functools import partial
from math import dist

from images.hornet.atlantic_map import atlantic_map_alt, atlantic_sheet
from images.kit.sheet import Panel
from rules.atlantic.plot import Marker, Threat, plot_of
from rules.atlantic.theatre import Theatre
from rules.atlantic.vocabulary import BaseId, Duty, Side, Task, Weather
from rules.hornet.ruleset import HORNET
from tests.images.kit.faults import faults, words_in

CARD = HORNET.built_in_content.north_atlantic
PLOT = plot_of(Theatre(CARD, HORNET.begin(HORNET.built_in_content, "north-atlantic-86-winter", "", ()).theatre))


def test_nothing_overlaps_with_every_kind_of_force_in_every_area():
    """NATO never enters the Baltic."""
    markers = [
        Marker(side, "", duty, Task.COMBAT, area, 24, False)
        for area in CARD.map.areas
        for side in ([Side.SOVIET] if area == "baltic" else Side)
        for duty in Duty
    ]
    crowded = replace(
        PLOT,
        markers=markers,
        weather=Weather.HEAVY_OVERCAST,
        raid=Threat(BaseId.BERGEN, "", "iceland"),
        mission="faroes",
    )
    assert faults(atlantic_sheet(CARD, crowded)) == []


def test_an_islands_base_is_drawn_at_its_own_name_and_no_other(monkeypatch):
    ties = []
    monkeypatch.setattr(Panel, "rule", lambda _, start, end, colour, width, *rest, **more: ties.append((start, end)))
    sea = next(part for part in atlantic_sheet(CARD, PLOT).parts if "Orkneys" in words_in(part))
    names = {words[0]: part.box.centre for part in sea.parts if part.parts and (words := words_in(part))}
    for island in ("Iceland", "Faroes"):
        base = min((start for start, end in ties if end == names[island]), key=partial(dist, names[island]))
        assert min(names, key=lambda name: dist(base, names[name])) == island


def test_the_map_and_its_alt_text_show_weather_morale_and_the_islands():
    words, alt = words_in(atlantic_sheet(CARD, PLOT)), atlantic_map_alt(CARD, PLOT)
    assert {"Clear", "Faroes: Soviet", "Iceland: NATO"} <= set(words)
    assert words[words.index("NATO morale") - 1] == "40"
    assert "Morale 40." in alt
    assert "NATO carrier group, 6 ships, Rockall." in alt
