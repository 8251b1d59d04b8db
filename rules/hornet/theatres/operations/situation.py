"""An operation as it stands: its card and its state, read together."""

from collections.abc import Iterable
from typing import NamedTuple, Self

from rules.core.prose import listed
from rules.core.scores import Award
from rules.hornet.model.cards import TargetCard
from rules.hornet.model.content import BaseContent
from rules.hornet.model.state import Campaign
from rules.hornet.theatres.operations.board import Captive, OperationBoard
from rules.hornet.theatres.operations.cards import RESCUE, WHO, Clock, OperationCard, Task, operations_of

MAX_NAME = 40
MAX_TEXT = 240
"""The lengths that a Target card allows."""


class Situation(NamedTuple):
    content: BaseContent
    campaign: Campaign
    card: OperationCard
    board: OperationBoard

    @classmethod
    def of(cls, content: BaseContent, campaign: Campaign) -> Self:
        card = operations_of(content)[campaign.log.campaign]
        return cls(content, campaign, card, campaign.theatre_as(OperationBoard))

    @property
    def number(self) -> int:
        """Of the mission under way or about to be chosen."""
        return len(self.campaign.log.entries) + 1

    @property
    def later(self) -> int:
        """How many missions come after that one."""
        return self.campaign.log.missions - self.number

    @property
    def on_offer(self) -> list[str]:
        """The objectives that can be flown now, in the card's order, and then any rescue."""
        return [key for key in self.card.objectives if key in self.board.open] + [RESCUE] * bool(self.board.captives)

    def task(self, key: str) -> Task:
        if key != RESCUE:
            return self.card.objectives[key]
        rescue, captives = self.card.rescue, self.board.captives
        who = self.call_signs(captive.aviator for captive in captives)
        name = f"{rescue.name} {who}"
        return rescue.model_copy(
            update={
                "name": name if len(name) <= MAX_NAME else rescue.name,
                "text": rescue.text.replace(WHO, who)[:MAX_TEXT],
                "range": self.card.objectives[captives[-1].near].range,
                "gain": rescue.gain * len(captives),
                "cost": rescue.cost * len(captives),
            }
        )

    def target(self, key: str) -> TargetCard:
        """An objective's Target card, less the damage that it carries."""
        whole = self.task(key).card()
        return whole.needing(whole.hits - self.board.damage.get(key, 0))

    def last_chance(self, key: str) -> int:
        """The number of the last mission on which an objective on offer can be flown."""
        return min(map(self.held_until, self.board.captives)) if key == RESCUE else self.board.open[key]

    def held_until(self, captive: Captive) -> int:
        return min(captive.taken + self.card.rescue.lasts, self.campaign.log.missions)

    def gain(self, key: str) -> int:
        """An objective that the enemy has rebuilt neither pays nor costs a second time."""
        return 0 if key in self.board.heroes else self.task(key).gain

    def cost(self, key: str) -> int:
        return 0 if key in self.board.heroes else self.task(key).cost

    def is_barred(self, key: str) -> bool:
        """Whether an objective waits for another or a clock. One that was destroyed counts after it is rebuilt."""
        board, objective = self.board, self.card.objectives[key]
        clocks = [each for each, clock in self.card.clocks.items() if clock.opens == key]
        return not (
            all(each in board.heroes for each in objective.after)
            and (not objective.after_any or any(each in board.heroes for each in objective.after_any))
            and (not clocks or any(each in board.struck for each in clocks))
        )

    def is_running(self, key: str) -> bool:
        """Whether a clock is not stopped, and has anything left to do."""
        clock, board = self.card.clocks[key], self.board
        if clock.stopped_by in board.destroyed:
            return False
        is_new = key not in board.struck and bool(clock.reinforces or clock.opens)
        return bool(is_new or clock.cost or clock.damages or self.needing_repair(clock))

    def strikes_after(self, key: str) -> int:
        """The number of the first mission after which a clock could strike."""
        return self.number + self.card.clocks[key].length - self.board.clocks[key] - 1

    def can_strike(self, key: str) -> bool:
        """Whether a clock is running, and could be full before the finale."""
        return self.is_running(key) and self.strikes_after(key) < self.campaign.log.missions

    def needing_repair(self, clock: Clock) -> list[str]:
        board = self.board
        return [key for key in clock.repairs if key in board.destroyed or (key in board.damage and key in board.open)]

    def clocks_of(self, key: str) -> list[str]:
        """The clocks that could still strike, and that destroying an objective would stop."""
        return [each for each, clock in self.card.clocks.items() if clock.stopped_by == key and self.can_strike(each)]

    def unlocked_by(self, key: str) -> list[str]:
        """The locked objectives that wait for this one, and that there would be time to fly."""
        timely = {each: it for each, it in self.card.objectives.items() if self.later > (0 if it.finale else 1)}
        waiting = {each: (*it.after, *it.after_any) for each, it in timely.items()}
        return [each for each, needs in waiting.items() if key in needs and self.board.is_locked(each)]

    def call_signs(self, aviators: Iterable[str]) -> str:
        return listed(self.campaign.squadron.career(aviator).call_sign for aviator in aviators)

    def award(self, reason: str, points: int) -> None:
        if points:
            self.campaign.log.awards.append(Award(reason, points))
