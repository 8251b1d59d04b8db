"""A copy of a mission at one moment, for its pictures."""

from dataclasses import dataclass, field

from rules.core.game import clone
from rules.core.scores import Rung
from rules.hornet.model.content import BaseContent
from rules.hornet.model.intelligence import Expected, expected_types
from rules.hornet.model.mission import Mission
from rules.hornet.model.vocabulary import TIPS, Slot, Store
from rules.hornet.model.wording import describe_all


@dataclass(slots=True)
class Scene:
    """All that the Tactical Overview, the loadouts and the briefing card show."""

    mission: Mission
    weights: dict[Store, int]
    quality: str
    ladder: list[Rung]
    """The Mission Points needed for each level of success above the worst."""
    condition_rules: dict[str, str] = field(default_factory=dict)
    """What each Special Condition does, by its name."""
    expected: list[Expected] = field(default_factory=list)
    """The enemy that an air-only mission may meet, until it is sighted."""

    @classmethod
    def of(cls, content: BaseContent, mission: Mission) -> "Scene":
        frozen = clone(mission)
        frozen.setup.aviators = []
        frozen.setup.airframes = []
        levels = zip(content.scoring.success[1:], mission.target.success, strict=True)
        is_unsighted = mission.air_only and not mission.confirmed and not mission.fight.migs
        return cls(
            mission=frozen,
            weights={store: counter.weight for store, counter in content.stores.items()},
            quality=content.qualities[mission.setup.enemy.quality].name,
            ladder=[Rung(grade.name, points) for grade, points in levels],
            condition_rules={card.name: describe_all(card.effects, content) for card in mission.conditions},
            expected=expected_types(content, mission) if is_unsighted else [],
        )

    def weight(self, stores: dict[Slot, Store]) -> int:
        return sum(self.weights[store] for slot, store in stores.items() if slot not in TIPS)
