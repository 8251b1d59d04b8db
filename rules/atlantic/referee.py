"""The war in play: its dice and its events."""

from collections.abc import Sequence

from rules.atlantic.cards import WarContent
from rules.atlantic.events import DiceThrown
from rules.atlantic.percentile_rolls import PercentileRoll, Purpose
from rules.atlantic.theatre import Field, Theatre
from rules.atlantic.vocabulary import BaseId, Side, Task
from rules.atlantic.war import Force, War
from rules.core.dice import Dice
from rules.core.events import Event


class WarReferee(Theatre):
    """A `Theatre` with dice and an event list. Every rule that rolls or records is given one."""

    def __init__(self, card: WarContent, war: War, dice: Dice, events: list[Event]) -> None:
        super().__init__(card, war)
        self.dice, self.events = dice, events
        self._rolls: list[PercentileRoll] = []

    def divert_squadron(self, havens: Sequence[Field]) -> None:
        """A hook: the deck that the squadron flies from has closed, and these fields are near enough to reach."""

    def berth_squadron(self) -> None:
        """A hook: at the end of each turn the squadron may move to a better base."""

    def sight(self, force: Force) -> None:
        """A hook: the force has been in a fight at close quarters."""

    def sight_aircraft(self, field: Field) -> None:
        """A hook: aircraft from this field have met the enemy."""

    def drive_off(self, force: Force) -> None:
        """TF MISSIONS 6: a bombardment force gives up its mission."""
        force.task = Task.RETURN

    def record(self, event: Event) -> None:
        self.events.append(event)

    def chance(self, purpose: str, percent: float) -> bool:
        """An unrecorded percentile die: it would reveal hidden forces, or is one of thousands that seldom matter."""
        return self.dice.roll(purpose, 100) <= percent

    def successes(self, purpose: str, tries: int, percent: float) -> int:
        """How many of some unrecorded percentile dice succeed."""
        return sum([self.chance(purpose, percent) for _ in range(tries)])

    def roll(self, purpose: Purpose, subject: str, percent: float, tries: int = 1) -> int:
        """How many of some percentile dice succeed. They are recorded, so that the crew may check them."""
        faces = [self.dice.roll(purpose.value, 100) for _ in range(tries)]
        roll = PercentileRoll(purpose, subject, min(int(percent), 100), faces)
        if faces and roll.highest > 0:
            self._rolls.append(roll)
        return roll.successes

    def record_rolls(self) -> None:
        if self._rolls:
            self.record(DiceThrown(self.war.turn, self._rolls))
            self._rolls = []

    def aim(self, side: Side, percent: float) -> float:
        """SOLITAIRE PLAY 1: a side's chance to hit, with Soviet fire scaled by the war's level."""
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
