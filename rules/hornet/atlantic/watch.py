"""The war being refereed."""

from rules.core.dice import Dice
from rules.core.events import Event
from rules.hornet.atlantic.terms import BaseId, Side
from rules.hornet.atlantic.theatre import Theatre
from rules.hornet.atlantic.war import War
from rules.hornet.content import Content
from rules.hornet.squadron import Squadron


class Watch(Theatre):
    """What every rule of the war reads, changes, rolls and records."""

    def __init__(self, content: Content, war: War, squadron: Squadron, dice: Dice, events: list[Event]) -> None:
        super().__init__(content.north_atlantic, war)
        self.content, self.squadron, self.dice, self.events = content, squadron, dice, events

    def record(self, event: Event) -> None:
        self.events.append(event)

    def chance(self, purpose: str, percent: float) -> bool:
        return self.dice.roll(purpose, 100) <= percent

    def successes(self, purpose: str, tries: int, percent: float) -> int:
        return sum([self.chance(purpose, percent) for _ in range(tries)])

    def fraction(self, purpose: str) -> float:
        """The manual's "random number from 0-1"."""
        return self.dice.roll(purpose, 100) / 100

    def aim(self, side: Side, percent: float) -> float:
        """SOLITAIRE PLAY 1: a chance to hit, at this war's level."""
        return percent * self.card.levels[self.war.level - 1].accuracy / 100 if side is Side.SOVIET else percent

    def spend(self, key: BaseId, side: Side, supplies: int) -> bool:
        """Use up supplies, as many as there are. False if they fell short."""
        stock = self.war.bases[key].supplies
        spent = min(supplies, stock[side])
        stock[side] -= spent
        self.war.supplies.lost += spent
        return spent == supplies

    def lose_aircraft(self, aircraft: dict[str, int], model: str, count: int) -> int:
        lost = min(count, aircraft.get(model, 0))
        if lost:
            aircraft[model] -= lost
            self.war.aircraft.lost += lost
        return lost
