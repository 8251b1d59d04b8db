"""How many of each weapon go at one foe: the questions that attacks and Suppression share."""

from collections.abc import Generator, Iterable
from functools import partial
from math import prod
from typing import Any, NamedTuple

from rules.core.decisions import Label, Question, Refusal, Topic
from rules.core.prose import counted, percent
from rules.cthulhu.decisions.labels import count_label, subject
from rules.cthulhu.mission import phobias, shots
from rules.cthulhu.model.cards import WeaponCard
from rules.cthulhu.model.content import Content
from rules.cthulhu.model.mission import Enemy, Flier, Load, Mission
from rules.cthulhu.model.orders import Spend
from rules.cthulhu.model.vocabulary import Occasion, Role

CANNON_ALONE = Refusal("The cannon is fired instead of weapon counters, not with them.", "Attacks")


class Shooter(NamedTuple):
    """A pilot who may fire in an attack or a Suppression, with his weapons and their odds."""

    content: Content
    mission: Mission
    flier: Flier
    occasion: Occasion

    def usable(self, foe: Enemy | None) -> Load:
        return shots.usable(self.content, self.mission, self.flier, foe, self.occasion)

    def reaches_any(self, foes: Iterable[Enemy | None]) -> bool:
        return any(map(self.usable, shots.within_range(self.content, self.flier, foes)))

    def aimed(self, foe: Enemy | None) -> Load:
        """The usable weapons that go where he aims. In an attack, the others are each given a target."""
        weapons = self.usable(foe)
        if not weapons or self.occasion is Occasion.SUPPRESSION:
            return weapons
        return {key: count for key, count in weapons.items() if not self.content.weapons[key].independent}

    def expected(self, key: str, foe: Enemy | None) -> float:
        """The average hits from one counter. Against a Site or Bandit it is the chance to hit."""
        return sum(shots.hit_chances(self.content, self.mission, self.flier, key, foe, self.occasion))

    def odds(self, load: Load, foe: Enemy | None) -> str:
        if foe is None:
            return f"{sum(self.expected(key, foe) * count for key, count in load.items()):.1f} hits expected"
        missed = prod((1 - self.expected(key, foe)) ** count for key, count in load.items())
        return f"{percent(1 - missed)} to {'Suppress' if self.occasion is Occasion.SUPPRESSION else 'kill'}"

    def best_odds(self, weapons: Iterable[str], foe: Enemy | None) -> str:
        best = max(weapons, key=lambda key: self.expected(key, foe), default=None)
        return "" if best is None else f"{self.odds({best: 1}, foe)} with one {self.content.weapons[best].name}"

    def orders(self, foe: Enemy | None, load: Load) -> list[Spend]:
        """The answers to `salvo_form` that fire this load."""
        return [Spend(self.flier.pilot.id, self.occasion, key, load.get(key, 0)) for key in self.aimed(foe)]


def excess_refusal(content: Content, flier: Flier, counters: int) -> Refusal | None:
    """Disposophobia limits the counters that a pilot spends at once."""
    limit = phobias.max_weapons_at_once(content, flier.pilot)
    if counters > limit:
        return phobias.forbids(flier.pilot, f"allows only {counted(limit, 'weapon')} at a time")
    return None


def salvo_form(shooter: Shooter, foe: Enemy | None, topic: Topic) -> Generator[Question, Any, Load]:
    """Asks how many of each weapon to fire.

    At least one must be. The default is everything at the Target, and one counter at anything else.
    """
    weapons = shooter.aimed(foe)
    load: Load = {}
    for place, (key, held) in enumerate(weapons.items(), start=1):
        weapon = shooter.content.weapons[key]
        counts = _counts_to_offer(weapon, held, foe, load)
        order = yield Question(
            topic,
            subject(shooter.flier),
            weapon.name,
            [Spend(shooter.flier.pilot.id, shooter.occasion, key, count) for count in counts],
            partial(_label, shooter, foe, load),
            partial(_refusal, shooter, load, place == len(weapons)),
        )
        if order.count:
            load = load | {key: order.count}
    return load


def _counts_to_offer(weapon: WeaponCard, held: int, foe: Enemy | None, so_far: Load) -> list[int]:
    """Every count from 0 to `held`, with the default first. A nuclear bomb is never the default."""
    counts = list(range(held + 1))
    if weapon.nuclear:
        return counts
    if foe is None:
        return counts[::-1]
    return counts if so_far else [*counts[1:], 0]


def _label(shooter: Shooter, foe: Enemy | None, so_far: Load, order: Spend) -> Label:
    weapon = shooter.content.weapons[order.weapon]
    odds = shooter.odds(so_far | {order.weapon: order.count}, foe) + (" in all" if so_far else "")
    if not order.count:
        return count_label(0, weapon.name)
    if weapon.role is Role.CANNON:
        return Label(weapon.name, odds=odds, aliases=("guns",), odds_so_far=True)
    left = shooter.flier.load[order.weapon] - order.count
    return count_label(order.count, weapon.name, f"leaves {left}", odds)._replace(odds_so_far=True)


def _refusal(shooter: Shooter, so_far: Load, last: bool, order: Spend) -> Refusal | None:
    if not order.count:
        if last and not so_far:
            return Refusal(f"{shooter.flier.name} must fire something, or hold.", "Attacks")
        return None
    if shooter.content.weapons[order.weapon].role is Role.CANNON:
        return CANNON_ALONE if so_far else None
    return excess_refusal(shooter.content, shooter.flier, sum(so_far.values()) + order.count)
