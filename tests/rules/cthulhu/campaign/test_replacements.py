"""Replacement Pilots."""

import pytest

from rules.cthulhu.model.orders import Recruit
from rules.cthulhu.model.state import Phase
from rules.cthulhu.model.vocabulary import Fate, Rank
from tests.rules.cthulhu.positions import on_deck, pilot


def vacancy(lost, others=()):
    table = on_deck([pilot(lost), *map(pilot, others)], phase=Phase.REPLACEMENT)
    table.state.pilots[0].fate, table.state.vacancies = Fate.MISSING, [lost]
    return table


@pytest.mark.parametrize(
    ("rolls", "rank", "level"),
    [((1,), Rank.NEWBIE, 0), ((2, 3), Rank.GREEN, 1), ((4, 8), Rank.AVERAGE, 2), ((9, 10), Rank.SKILLED, 3)],
)
def test_the_printed_table_with_no_experience_for_his_insanity(rolls, rank, level):
    for roll in rolls:
        table = vacancy("wraith").step(rolls=[roll], picks=["shade", *["monophobia"] * bool(level)])
        shade = table.state.pilot("shade")
        assert (shade.rank, shade.insanity, shade.experience, bool(shade.phobia)) == (rank, level, 0, bool(level))


def test_with_none_left_for_that_aircraft_the_crew_picks_any_pilot():
    table = vacancy("oracle", ["lighthouse", "almanac"]).run()
    assert table.refusal(Recruit("oracle", "golem")) == "not asked"
    assert table.step(Recruit("oracle", "rook"), rolls=[1]).state.serving[0].id == "rook"
