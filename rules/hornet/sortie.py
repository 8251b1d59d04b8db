"""A mission being refereed."""

from collections.abc import Iterable
from dataclasses import dataclass

from rules.core.dice import Dice
from rules.core.events import Event
from rules.core.rolls import Modifier, Roll
from rules.hornet.content import Content
from rules.hornet.events import Arrived, Briefed, StepEnded
from rules.hornet.mission import Mission
from rules.hornet.scene import Scene


@dataclass(slots=True)
class Sortie:
    """What every rule of a mission reads, changes, rolls and records."""

    content: Content
    mission: Mission
    dice: Dice
    events: list[Event]
    watched: bool = True

    def roll(self, purpose: str, section: str, modifiers: Iterable[Modifier] = (), needed: int | None = None) -> Roll:
        return Roll.of(self.dice.roll(purpose), section, modifiers, needed)

    def record(self, event: Event) -> None:
        self.events.append(event)

    def record_scene(self, kind: type[Briefed | Arrived | StepEnded]) -> None:
        if self.watched:
            self.events.append(kind(Scene.of(self.content, self.mission)))
