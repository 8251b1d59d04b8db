"""Finds the objectives that no crew could ever fly, however well it did."""

from collections.abc import Iterator
from dataclasses import dataclass

from rules.core.flaws import Flaw, Place
from rules.core.prose import listed
from rules.hornet.theatres.operations.cards import OperationCard

MAX_POSITIONS = 20_000
"""For all of a pack's operations together. Past it an objective has the benefit of the doubt."""

Opened = frozenset[tuple[str, int]]
"""The objectives that have opened and still stand, each with the last mission on which it can be flown."""


@dataclass(slots=True)
class Effort:
    """How many more positions may be searched."""

    left: int = MAX_POSITIONS


def unreachable(place: Place, card: OperationCard, effort: Effort) -> Iterator[Flaw]:
    """One flaw for each cause. An objective that only waits for an unreachable one is not reported as well.

    An id that names nothing is a flaw of its own, and must be mended first.
    """
    if any(need not in card.objectives for it in card.objectives.values() for need in (*it.after, *it.after_any)):
        return
    never = [key for key in card.objectives if not _Search(card, key, effort).succeeds()]
    for key in never:
        behind = [each for each in _needs(card, key) if each in never]
        if all(key in _leading_to(card, each) for each in behind):
            field, why = _cause(card, key, behind)
            yield Flaw((*place, "objectives", key, *field), f"This objective can never be reached. {why}", judges=place)


def _needs(card: OperationCard, key: str) -> list[str]:
    objective = card.objectives[key]
    return list(dict.fromkeys((*objective.after, *objective.after_any)))


def _leading_to(card: OperationCard, key: str) -> list[str]:
    """Every objective whose destruction could help to open this one."""
    found = _needs(card, key)
    for each in found:
        found += [need for need in _needs(card, each) if need not in found]
    return found


def _required(card: OperationCard, key: str) -> list[str]:
    """Those that must be destroyed first, whichever way the crew goes."""
    found = list(dict.fromkeys(card.objectives[key].after))
    for each in found:
        found += [need for need in dict.fromkeys(card.objectives[each].after) if need not in found]
    return found


def _cause(card: OperationCard, key: str, behind: list[str]) -> tuple[Place, str]:
    objective = card.objectives[key]
    last = card.missions if objective.finale else card.missions - 1
    in_time = f"mission {last} is the last" + " before the finale" * (not objective.finale)
    lock = ("after",) if objective.after else ("after_any",) if objective.after_any else ()
    if behind:
        circle = "itself" if behind == [key] else f"{_quoted(behind)}, which in turn cannot open without it"
        return lock, f"It waits for {circle}."
    if finales := [each for each in _needs(card, key) if card.objectives[each].finale]:
        return lock, f"It waits for {_quoted(finales)}, and nothing is flown after a finale."
    if objective.from_mission > last and not objective.finale:
        return ("from_mission",), f"It opens for mission {objective.from_mission}, and {in_time}."
    clocks = {each: clock.length for each, clock in card.clocks.items() if clock.opens == key}
    if clocks and min(clocks.values()) >= last:
        soonest = min(clocks.values()) + 1
        return (), f"The clock {_quoted(list(clocks))} cannot open it before mission {soonest}, and {in_time}."
    if not lock:
        return (), "Before it opens there is a mission with nothing to fly, and that brings on the finale at once."
    return lock, f"It must open by mission {last}, and what it waits for cannot all be destroyed before then."


def _quoted(keys: list[str]) -> str:
    return listed(f'"{key}"' for key in keys)


class _Search:
    """Tries every order of the objectives that lead to one goal, with each strike a success.

    Wherever dice or another objective might help, it assumes that they do, so it never refuses a good operation.
    """

    def __init__(self, card: OperationCard, goal: str, effort: Effort) -> None:
        self._card, self._goal, self._effort = card, goal, effort
        self._useful = [key for key in _leading_to(card, goal) if key != goal and not card.objectives[key].finale]
        self._last = card.missions if card.objectives[goal].finale else card.missions - 1
        self._failed: set[tuple[int, Opened, frozenset[str], frozenset[str]]] = set()

    def succeeds(self) -> bool:
        return self._may_open_at_all() and self._from(1, frozenset(), frozenset(), frozenset())

    def _may_open_at_all(self) -> bool:
        """The plain cases, which a search would be slow to rule out."""
        card, goal = self._card, self._goal
        clocks = frozenset(key for key, clock in card.clocks.items() if clock.length < self._last)
        destroyed: frozenset[str] = frozenset()
        for _ in self._useful:
            destroyed = frozenset(key for key in self._useful if self._opens(key, self._last - 1, destroyed, clocks))
        return len(_required(card, goal)) < self._last and self._opens(goal, self._last, destroyed, clocks)

    def _from(self, number: int, opened: Opened, destroyed: frozenset[str], struck: frozenset[str]) -> bool:
        """Whether the goal can open for this mission or a later one."""
        struck |= {key for key in self._card.clocks if self._may_strike(key, number, destroyed)}
        self._effort.left -= 1
        if self._opens(self._goal, number, destroyed, struck) or self._effort.left < 0:
            return True
        position = number, opened, destroyed, struck
        if number == self._last or position in self._failed:
            return False
        self._failed.add(position)
        locked = [key for key in self._useful if key not in destroyed and key not in dict(opened)]
        opened |= {(key, self._until(key, number)) for key in locked if self._opens(key, number, destroyed, struck)}
        on_offer = sorted((until, key) for key, until in opened if until >= number)
        if any(self._from(number + 1, opened - {(key, until)}, destroyed | {key}, struck) for until, key in on_offer):
            return True
        return bool(on_offer or self._has_another(number)) and self._from(number + 1, opened, destroyed, struck)

    def _opens(self, key: str, number: int, destroyed: frozenset[str], struck: frozenset[str]) -> bool:
        objective = self._card.objectives[key]
        clocks = [each for each, clock in self._card.clocks.items() if clock.opens == key]
        return (
            (objective.finale or number >= objective.from_mission)
            and destroyed.issuperset(objective.after)
            and (not objective.after_any or not destroyed.isdisjoint(objective.after_any))
            and (not clocks or not struck.isdisjoint(clocks))
        )

    def _is_repaired(self, key: str | None) -> bool:
        return any(key in clock.repairs for clock in self._card.clocks.values())

    def _may_strike(self, key: str, number: int, destroyed: frozenset[str]) -> bool:
        clock = self._card.clocks[key]
        return number > clock.length and (clock.stopped_by not in destroyed or self._is_repaired(clock.stopped_by))

    def _until(self, key: str, number: int) -> int:
        """A clock may be held back, so what it opens is taken to have no deadline."""
        lasts = self._card.objectives[key].lasts
        is_late = any(clock.opens == key for clock in self._card.clocks.values())
        return self._card.missions if lasts is None or is_late else number + lasts - 1

    def _has_another(self, number: int) -> bool:
        """Whether something that does not lead to the goal might be open, and so keep the finale off."""
        card = self._card
        for key, objective in card.objectives.items():
            if number > 1 and self._is_repaired(key) and key != self._goal:
                return True
            if objective.finale or key == self._goal or key in self._useful or self._goal in objective.after:
                continue
            is_locked = bool(_needs(card, key)) or any(clock.opens == key for clock in card.clocks.values())
            until = card.missions if is_locked else self._until(key, objective.from_mission)
            if max(objective.from_mission, 1 + is_locked) <= number <= until:
                return True
        return False
