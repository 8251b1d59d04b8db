"""The service record and the chronicle, at their fullest and with the worst names."""

import pytest

from bot.campaigns.records.ribbons import Ribbon
from images.records.chronicle import Bar, Chapter, ChronicleSheet, chronicle_sheet
from images.records.service_record import AviatorLine, RibbonBar, ServiceSheet, service_sheet
from tests.images.kit.faults import faults, words_in

NAMES = ["Goose", "W" * 40, "山田 🛩️", "two\nlines"]


@pytest.mark.parametrize("name", NAMES)
def test_a_full_service_record_is_legible(name):
    sheet = service_sheet(
        ServiceSheet(
            name,
            name,
            [("10000", meaning) for meaning in ("campaigns", "wins", "missions", "kills", "hits")],
            "1000 plans flown: 1000 beat the staff's, +10000 in points",
            [RibbonBar(ribbon.value, 999, place) for place, ribbon in enumerate(Ribbon)],
            ["Named Heart of the Ready Room by the crew ×100"],
            [AviatorLine(name, name, "lost to madness", is_lost=True)] * 6,
        )
    )
    assert faults(sheet) == []
    assert "Broken Wing ×999" in words_in(sheet)


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("points", [[], [5], [-3, -1], [0, 0], [30, -4, 0] * 6, [9, -9] * 90])
def test_a_chronicle_of_any_length_is_legible(name, points):
    bars = [Bar(number, score, score > 0) for number, score in enumerate(points, 1)]
    chapters = [Chapter(bar.mission, "The heaviest price", name, [f"{name} " * 9] * 3) for bar in bars[-4:]]
    assert (
        faults(chronicle_sheet(ChronicleSheet(name, name, bars, chapters, [(name, "captured")] * 14, [name] * 30)))
        == []
    )
