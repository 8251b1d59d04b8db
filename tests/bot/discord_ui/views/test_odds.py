import pytest

from bot.campaigns.vote import Forecast
from bot.discord_ui.views.odds import OF_A_WAR, odds_line
from rules.core.playout import Estimate, Odds


def odds(job=(0.5, 0.03), loss=(0.5, 0.03), points=(10, 0.5)):
    return Odds(Estimate(*job), Estimate(*loss), Estimate(*points))


def against_a(job=(0, 0), loss=(0, 0), points=(0, 0)):
    return odds_line(Forecast(odds(), odds(job, loss, points))).partition("points. ")[2]


@pytest.mark.parametrize(
    ("chance", "shown"), [(0.635, "65%"), (0.62, "60%"), (0, "under 5%"), (0.02, "under 5%"), (1, "over 95%")]
)
def test_a_chance_is_given_to_the_nearest_five_and_is_never_certain(chance, shown):
    assert f"Job done {shown} ·" in odds_line(Forecast(odds(job=(chance, 0.03)), None))


@pytest.mark.parametrize(
    ("points", "shown"),
    [((12.7, 0.6), "13 points"), ((12.7, 1.4), "12 points"), ((12.7, 3), "15 points"), ((-3.2, 0.4), "−3 points")],
)
def test_points_are_rounded_to_their_error(points, shown):
    assert odds_line(Forecast(odds(points=points), None)).endswith(f"about {shown}")


def test_gaps_within_twice_their_error_are_about_even():
    assert against_a(job=(0.07, 0.04), loss=(-0.05, 0.03), points=(1.5, 0.8)) == "About even with A."


def test_a_real_gap_too_small_to_show_is_about_even():
    assert against_a(job=(0.02, 0.005), points=(0.3, 0.1)) == "About even with A."


def test_real_gaps_are_named():
    assert against_a((0.1, 0.04), (0.1, 0.03), (-1.2, 0.4)) == "Against A: surer, riskier, 1 point worse."
    assert against_a((-0.1, 0.04), (-0.1, 0.03), (3, 0.4)) == "Against A: less sure, safer, 3 points better."


def test_a_wars_odds_speak_of_ships_and_are_rounded_for_their_smaller_sample():
    forecast = Forecast(odds(job=(0.66, 0.07), loss=(0.04, 0.03), points=(133, 14)), None)
    assert (
        odds_line(forecast, OF_A_WAR) == "📊 War aims met 70% · lose a capital ship under 10% · lead about 140 points"
    )
