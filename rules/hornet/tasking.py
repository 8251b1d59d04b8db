"""§3.0, §6.0: where a campaign's missions come from. A mission takes a Setup, and its supplier uses the result."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rules.core.decisions import Advice, Decision, Orders
from rules.core.ruleset import Offering, Play
from rules.core.scores import Rung, grade
from rules.hornet.cards import BriefingCard, ConditionCard, Opposition, TargetCard
from rules.hornet.content import Content
from rules.hornet.log import CampaignLog, LogEntry
from rules.hornet.mission import Setup
from rules.hornet.state import Campaign, Theatre

CampaignPlay = Play[Content, Campaign]


class Verdict(NamedTuple):
    outcome: str
    won: bool


class Supplier(ABC):
    """One kind of campaign. Each mission goes through `prepare`, `decision`, `task` and `settle`, in that order."""

    @abstractmethod
    def offerings(self, content: Content) -> Iterator[Offering]: ...

    @abstractmethod
    def open(self, content: Content, campaign: str) -> tuple[CampaignLog, Theatre]:
        """An empty log, and the supplier's own saved state before the first die."""

    def prepare(self, play: CampaignPlay) -> None:  # noqa: B027
        """Whatever happens before the next mission is chosen."""

    def decision(self, content: Content, campaign: Campaign) -> Decision | None:
        """The crew's say in the next mission, if it has one."""
        return None

    def advise(self, content: Content, campaign: Campaign) -> Iterator[Advice]:
        """The staff's ideas for that decision, the best first."""
        return iter(())

    @abstractmethod
    def task(self, play: CampaignPlay, orders: Orders) -> Setup: ...

    def settle(self, play: CampaignPlay) -> None:  # noqa: B027
        """Use the result of the mission just logged."""

    def under_review(self, content: Content, log: CampaignLog) -> Sequence[LogEntry]:
        """§16.0: the missions that the CAG holds against the commander."""
        return log.entries

    def close(self, play: CampaignPlay) -> Verdict:
        """Whatever follows the last mission, and then the outcome (§15.41)."""
        log = play.state.log
        outcome = play.content.scoring.outcomes[grade([rung.points for rung in log.ladder], log.points)]
        return Verdict(outcome.name, outcome.win)


def ladder(content: Content, points: Sequence[int]) -> list[Rung]:
    """A card's four figures, under the names of the outcomes."""
    outcomes = zip(content.scoring.outcomes[1:], points, strict=True)
    return [Rung(outcome.name, needed, outcome.win) for outcome, needed in outcomes]


def setup_for(
    campaign: Campaign,
    target: TargetCard,
    briefing: BriefingCard,
    enemy: Opposition,
    conditions: Sequence[ConditionCard] = (),
) -> Setup:
    log, squadron = campaign.log, campaign.squadron
    return Setup(
        campaign=log.name,
        number=len(log.entries) + 1,
        of=log.missions,
        target=target,
        briefing=briefing,
        enemy=enemy,
        aviators=[career.as_aviator() for career in squadron.aviators if career.fit],
        airframes=[jet.as_airframe() for jet in squadron.jets if jet.ready],
        conditions=list(conditions),
        points_to_win=min((rung.points for rung in log.ladder if rung.win), default=0) - log.points,
    )
