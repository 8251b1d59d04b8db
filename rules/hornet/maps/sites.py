"""The sites on a map, and what a mission leaves of one."""

from dataclasses import dataclass, field
from typing import NamedTuple

from rules.hornet.mission.scoring import job_done
from rules.hornet.model.cards import BriefingCard, TargetCard
from rules.hornet.model.content import BaseContent
from rules.hornet.model.mission import Mission
from rules.hornet.model.vocabulary import Range


class Damage(NamedTuple):
    """What a mission did to a site that still stands."""

    hits_left: int
    sets_back: bool
    """It scored half of the hits needed, which sends the site's clocks back to the start."""


@dataclass(slots=True)
class Sites:
    """The state of a map's sites, which are known by their ids."""

    destroyed: list[str] = field(default_factory=list)
    damage: dict[str, int] = field(default_factory=dict)
    """The hits that a site still carries from earlier strikes."""
    chosen: str | None = None
    """The site of the mission under way."""

    def strike(self, key: str, whole: TargetCard, mission: Mission) -> Damage | None:
        """A site is destroyed, or keeps half of its hits. None unless it was hit and still stands."""
        if job_done(mission):
            self.destroyed.append(key)
            self.damage.pop(key, None)
            return None
        if not mission.hits:
            return None
        lasting_hits = (mission.hits + 1) // 2
        most_damage = max(whole.hits - 1, 0)
        self.damage[key] = min(self.damage.get(key, 0) + lasting_hits, most_damage)
        return Damage(whole.hits - self.damage[key], sets_back=2 * mission.hits >= mission.hits_needed)


def briefings_at(content: BaseContent, reach: Range) -> list[BriefingCard]:
    """The Briefing cards of a site's range, or all of them if the deck has none such."""
    deck = [content.briefings[briefing] for briefing in sorted(content.briefings)]
    return [briefing for briefing in deck if briefing.range is reach] or deck
