"""Odds in words, no more exact than their sample."""

from bot.campaigns.vote import Forecast
from rules.core.playout import Estimate, Odds
from rules.core.prose import counted

ASSUMPTION = "The odds assume that the staff flies the rest of the mission."
CHANCE_STEP = 5
"""In percent. The standard error of 200 play-outs is up to 3.5."""
MIN_WEAR_TOLD = 0.5
POINT_STEPS = (1, 2, 5, 10)


def odds_line(forecast: Forecast) -> str:
    odds = forecast.odds
    points = f"about {counted(_points(odds.points), 'point')}".replace("-", "−")
    figures = f"📊 Job done {_chance(odds.job_done)} · lose a jet {_chance(odds.aircraft_lost)} · {points}"
    return f"{figures}. {_against_first(forecast.edge)}" if forecast.edge else figures


def odds_placeholder(is_first: bool) -> str:
    """About as long as the line that will take its place."""
    figures = "⏳ Job done ––% · lose a jet ––% · about –– points"
    return figures if is_first else f"{figures}. Against A: working it out."


def _percent(estimate: Estimate) -> int:
    return CHANCE_STEP * round(100 * estimate.value / CHANCE_STEP)


def _chance(estimate: Estimate) -> str:
    """A sample cannot show that anything is certain."""
    percent = _percent(estimate)
    if percent == 0:
        return f"under {CHANCE_STEP}%"
    return f"over {100 - CHANCE_STEP}%" if percent == 100 else f"{percent}%"


def _points(estimate: Estimate) -> int:
    step = next((step for step in POINT_STEPS if step >= estimate.error), POINT_STEPS[-1])
    return step * round(estimate.value / step)


def _against_first(edge: Odds) -> str:
    """Only the gaps that the sample can tell from luck, and that survive rounding."""
    gaps = []
    if edge.job_done.significant and _percent(edge.job_done):
        gaps.append("surer" if edge.job_done.value > 0 else "less sure")
    if edge.aircraft_lost.significant and _percent(edge.aircraft_lost):
        gaps.append("riskier" if edge.aircraft_lost.value > 0 else "safer")
    if edge.points.significant and (points := _points(edge.points)):
        gaps.append(f"{counted(abs(points), 'point')} {'better' if points > 0 else 'worse'}")
    if edge.wear.significant and abs(edge.wear.value) >= MIN_WEAR_TOLD:
        gaps.append("more tiring" if edge.wear.value > 0 else "less tiring")
    return f"Against A: {', '.join(gaps)}." if gaps else "About even with A."
