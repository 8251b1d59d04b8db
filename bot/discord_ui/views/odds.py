"""Odds in words, no more exact than their sample."""

from typing import NamedTuple

from bot.campaigns.campaign import Campaign
from bot.campaigns.vote import Forecast
from rules.core.playout import Estimate, Odds
from rules.core.prose import counted

MIN_WEAR_TOLD = 0.5
POINT_STEPS = (1, 2, 5, 10, 20, 50)


class OddsWords(NamedTuple):
    job_done: str
    loss: str
    points: str
    """Goes before their number."""
    wear: str
    """Follows "more" or "less"."""
    assumption: str
    chance_step: int
    """In percent. The standard error is up to 3.5 for a mission, and 7 for a war."""


OF_A_MISSION = OddsWords(
    "Job done", "lose a jet", "about", "tiring", "The odds assume that the staff flies the rest of the mission.", 5
)
OF_A_WAR = OddsWords(
    "War aims met",
    "lose a capital ship",
    "lead about",
    "costly in warships and aircraft",
    "The odds look some turns ahead. They guess at hidden forces, and assume that the staffs fight on.",
    10,
)


def odds_words(campaign: Campaign) -> OddsWords:
    return OF_A_WAR if campaign.has_sides else OF_A_MISSION


def odds_line(forecast: Forecast, words: OddsWords = OF_A_MISSION) -> str:
    odds = forecast.odds
    points = f"{words.points} {counted(_points(odds.points), 'point')}".replace("-", "−")
    job_done, loss = _chance(odds.job_done, words.chance_step), _chance(odds.aircraft_lost, words.chance_step)
    figures = f"📊 {words.job_done} {job_done} · {words.loss} {loss} · {points}"
    return f"{figures}. {_against_first(forecast.edge, words)}" if forecast.edge else figures


def odds_placeholder(is_first: bool, words: OddsWords = OF_A_MISSION) -> str:
    """About as long as the line that will take its place."""
    figures = f"⏳ {words.job_done} ––% · {words.loss} ––% · {words.points} –– points"
    return figures if is_first else f"{figures}. Against A: working it out."


def _percent(estimate: Estimate, step: int) -> int:
    return step * round(100 * estimate.value / step)


def _chance(estimate: Estimate, step: int) -> str:
    """A sample cannot show that anything is certain."""
    percent = _percent(estimate, step)
    if percent == 0:
        return f"under {step}%"
    return f"over {100 - step}%" if percent == 100 else f"{percent}%"


def _points(estimate: Estimate) -> int:
    step = next((step for step in POINT_STEPS if step >= estimate.error), POINT_STEPS[-1])
    return step * round(estimate.value / step)


def _against_first(edge: Odds, words: OddsWords) -> str:
    """Only the gaps that the sample can tell from luck, and that survive rounding."""
    gaps = []
    if edge.job_done.significant and _percent(edge.job_done, words.chance_step):
        gaps.append("surer" if edge.job_done.value > 0 else "less sure")
    if edge.aircraft_lost.significant and _percent(edge.aircraft_lost, words.chance_step):
        gaps.append("riskier" if edge.aircraft_lost.value > 0 else "safer")
    if edge.points.significant and (points := _points(edge.points)):
        gaps.append(f"{counted(abs(points), 'point')} {'better' if points > 0 else 'worse'}")
    if edge.wear.significant and abs(edge.wear.value) >= MIN_WEAR_TOLD:
        gaps.append(f"{'more' if edge.wear.value > 0 else 'less'} {words.wear}")
    return f"Against A: {', '.join(gaps)}." if gaps else "About even with A."
