"""§18.0, a house rule: the squadron between two campaigns, of one Tour of Duty or of two deployments."""

from collections.abc import Sequence

from rules.core.codec import adapter
from rules.core.deeds import Veteran
from rules.hornet.model.log import CAMPAIGN_POINT, CampaignLog
from rules.hornet.model.squadron import Career, Squadron
from rules.hornet.model.state import Campaign

MAX_VETERANS = 100
MARKER_MISSIONS_A_POINT = 50
"""Skill markers times missions. It was tuned so that veterans win about as often as a fresh squadron."""


def carry_over(campaign: Campaign) -> None:
    """Everyone rests, the new aviators report as the next campaign opens, and more is expected of the veterans."""
    squadron = campaign.squadron
    for career in squadron.serving:
        career.shaken, career.grounded, career.in_a_row = False, 0, 0
    for jet in squadron.jets:
        jet.restore()
    squadron.replacements = [0] * len(squadron.replacements)
    _expect_more(campaign.log, sum(max(career.air_marker + career.ground_marker, 0) for career in squadron.serving))


def veterans_of(squadron: Squadron) -> list[Veteran]:
    return [adapter(Career).dump_python(career, mode="json") for career in squadron.serving]


def enlist(campaign: Campaign, veterans: Sequence[Veteran]) -> None:
    """They take the place of a fresh squadron's aviators, and new ones fill the gaps."""
    squadron = campaign.squadron
    careers: list[Career] = adapter(list[Career]).validate_python(veterans)
    if len({career.id for career in careers if career.lost is None}) != len(careers) or len(careers) > MAX_VETERANS:
        raise ValueError("the veterans are too many, or one of them is lost or is listed twice")
    squadron.replacements = [0] * (len(squadron.aviators) - len(careers))
    squadron.aviators = careers
    carry_over(campaign)


def _expect_more(log: CampaignLog, markers: int) -> None:
    """Every outcome needs more Campaign Points, by half a point a mission at most."""
    if log.unit == CAMPAIGN_POINT:
        more = min(markers * log.missions // MARKER_MISSIONS_A_POINT, log.missions // 2)
        log.ladder = [rung._replace(points=rung.points + more) for rung in log.ladder]
