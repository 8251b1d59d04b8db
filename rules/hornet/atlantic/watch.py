"""The war being refereed."""

from rules.core.dice import Dice
from rules.core.events import Event
from rules.hornet.atlantic.events import DiceThrown
from rules.hornet.atlantic.terms import BaseId, Side
from rules.hornet.atlantic.theatre import Theatre
from rules.hornet.atlantic.throws import Purpose, Throw
from rules.hornet.atlantic.war import War
from rules.hornet.content import Content
from rules.hornet.squadron import Squadron


class Watch(Theatre):
    """What every rule of the war reads, changes, rolls and records."""

    def __init__(self, content: Content, war: War, squadron: Squadron, dice: Dice, events: list[Event]) -> None:
        super().__init__(content.north_atlantic, war)
        self.content, self.squadron, self.dice, self.events = content, squadron, dice, events
        self._throws: list[Throw] = []

    def record(self, event: Event) -> None:
        self.events.append(event)

    def chance(self, purpose: str, percent: float) -> bool:
        """A die that is not recorded: it would give away hidden forces, or is one of thousands that seldom matter."""
        return self.dice.roll(purpose, 100) <= percent

    def successes(self, purpose: str, tries: int, percent: float) -> int:
        return sum([self.chance(purpose, percent) for _ in range(tries)])

    def throw(self, purpose: Purpose, subject: str, percent: float, tries: int = 1) -> int:
        """How many succeed, of dice that the crew may check."""
        faces = [self.dice.roll(purpose.value, 100) for _ in range(tries)]
        throw = Throw(purpose, subject, min(int(percent), 100), faces)
        if faces and throw.highest > 0:
            self._throws.append(throw)
        return throw.successes

    def record_throws(self) -> None:
        if self._throws:
            self.record(DiceThrown(self.war.turn, self._throws))
            self._throws = []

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
