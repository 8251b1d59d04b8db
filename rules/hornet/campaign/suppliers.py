"""§3.0, §6.0: where a campaign's missions come from. A mission takes a Setup, and its supplier uses the result."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple, Protocol

from rules.core.decisions import Decision, Orders
from rules.core.dice import Dice
from rules.core.events import Event
from rules.core.flaws import Flaw
from rules.core.ruleset import Scenario
from rules.core.scores import Rung, grade
from rules.hornet.model.cards import AviatorCard, BriefingCard, ConditionCard, Opposition, TargetCard
from rules.hornet.model.content import BaseContent
from rules.hornet.model.log import CampaignLog, LogEntry
from rules.hornet.model.mission import Setup
from rules.hornet.model.state import Campaign


class CampaignPlay(Protocol):
    """The core's `Play` as the base game needs it. Its content may hold more than the base game's."""

    state: Campaign
    dice: Dice
    events: list[Event]
    watched: bool
    breaks: int

    @property
    def content(self) -> BaseContent: ...


class Verdict(NamedTuple):
    outcome: str
    won: bool


class Supplier(ABC):
    """One kind of campaign. Each mission goes through `prepare`, `decision`, `task` and `settle`, in that order."""

    reserved_ids: tuple[str, ...] = ()
    """The beginnings of its campaigns' ids, which no card of the base game may use."""

    def flaws(self, content: BaseContent) -> Iterator[Flaw]:
        """What is wrong with the cards that it adds to the base game."""
        return iter(())

    @abstractmethod
    def scenarios(self, content: BaseContent) -> Iterator[Scenario]: ...

    @abstractmethod
    def open(self, content: BaseContent, campaign: str) -> tuple[CampaignLog, object]:
        """An empty log, and the supplier's own saved state before the first die."""

    def roster(self, content: BaseContent, campaign: str) -> tuple[str, Mapping[str, AviatorCard]]:
        """The squadron's usual name, and the aviators that it begins with."""
        return content.squadron.name, content.aviators

    def prepare(self, play: CampaignPlay) -> None:  # noqa: B027
        """Run whatever happens before the next mission is chosen."""

    def decision(self, content: BaseContent, campaign: Campaign) -> Decision | None:
        """The crew's choice of the next mission, if it has one."""
        return None

    @abstractmethod
    def task(self, play: CampaignPlay, orders: Orders) -> Setup: ...

    def settle(self, play: CampaignPlay) -> None:  # noqa: B027
        """Use the result of the mission just logged."""

    def under_review(self, content: BaseContent, log: CampaignLog) -> Sequence[LogEntry]:
        """§16.0: the missions that the CAG holds against the commander."""
        return log.entries

    def close(self, play: CampaignPlay) -> Verdict:
        """Whatever follows the last mission, and then the outcome (§15.41)."""
        log = play.state.log
        outcome = play.content.scoring.outcomes[grade([rung.points for rung in log.ladder], log.points)]
        return Verdict(outcome.name, outcome.win)


def ladder(content: BaseContent, points: Sequence[int]) -> list[Rung]:
    """A card's four point totals, each with the name of the outcome that it earns."""
    outcomes = zip(content.scoring.outcomes[1:], points, strict=True)
    return [Rung(outcome.name, needed, outcome.win) for outcome, needed in outcomes]


def setup_for(
    campaign: Campaign,
    target: TargetCard,
    briefing: BriefingCard,
    enemy: Opposition,
    conditions: Sequence[ConditionCard] = (),
) -> Setup:
    """A mission's Setup: these cards, with the aviators and Hornets that can fly today."""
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
