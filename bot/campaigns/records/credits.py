"""What one campaign adds to a player's totals."""

from collections import Counter
from enum import StrEnum

from bot.campaigns.records.ribbons import citations
from bot.campaigns.records.summary import Summary
from rules.core.deeds import DeedKind

GAIN_SCALE = 100
"""Totals are whole numbers, so that taking a campaign away again is exact."""


class Credit(StrEnum):
    """The values are stored. A Ribbon and an AwardKind are also kinds of credit."""

    CAMPAIGNS = "campaigns"
    WINS = "wins"
    MISSIONS = "missions"
    JOBS_DONE = "jobs done"
    KILLS = "kills"
    HITS = "hits"
    PLANS = "plans"
    PLANS_WEIGHED = "plans weighed"
    PLANS_BETTER = "plans better"
    GAIN = "gain"
    AWARDS = "awards"
    HONOURS = "honours"
    """Ribbons of campaigns that were neither imported nor played with a pack. The roll of honour ranks by them."""


def credits_of(summary: Summary, user: int) -> dict[str, int]:
    """By kind. Those that would be 0 are left out."""
    sorties, plans = [sortie for _, sortie in summary.sorties_of(user)], summary.plans_of(user)
    gains = [plan.gain for plan in plans if plan.gain is not None]
    ribbons = [citation.ribbon for citation in citations(summary, user)]
    awards = [award.kind for award in summary.awards.values() if award.to == user]
    served = [mission for mission in summary.missions if user in mission.took_part]
    earned: dict[str, int] = {
        Credit.CAMPAIGNS: 1,
        Credit.WINS: int(summary.won and bool(served)),
        Credit.MISSIONS: len(served),
        Credit.JOBS_DONE: sum(mission.job_done for mission in served),
        Credit.KILLS: sum(sortie.deeds.get(DeedKind.KILL, 0) for sortie in sorties),
        Credit.HITS: sum(sortie.deeds.get(DeedKind.TARGET_HIT, 0) for sortie in sorties),
        Credit.PLANS: len(plans),
        Credit.PLANS_WEIGHED: len(gains),
        Credit.PLANS_BETTER: sum(round(gain) > 0 for gain in gains),
        Credit.GAIN: round(GAIN_SCALE * sum(gains)),
        Credit.AWARDS: len(awards),
        Credit.HONOURS: len(ribbons) if summary.is_fair else 0,
    }
    earned.update(Counter[str]([*ribbons, *awards]))
    return {str(kind): amount for kind, amount in earned.items() if amount}
