"""Distances and courses between the sea areas."""

from functools import lru_cache

from rules.atlantic.cards import SeaMap
from rules.core.ranges import ranges_between


class Chart:
    def __init__(self, areas: tuple[str, ...], links: tuple[tuple[str, str], ...]) -> None:
        self._beside: dict[str, list[str]] = {area: [] for area in areas}
        for one, other in links:
            self._beside[one].append(other)
            self._beside[other].append(one)
        self.distance = ranges_between(self._beside)
        """The distance in areas between any two. An area that cannot be reached is left out."""
        self._courses: dict[tuple[str, str], list[str]] = {}

    def toward(self, area: str, goal: str) -> str:
        """The next area on a shortest course. The link listed first breaks a tie."""
        return min(self._beside[area], key=self.distance[goal].__getitem__)

    def course(self, area: str, goal: str) -> list[str]:
        """The areas along a shortest course, both ends included."""
        if (area, goal) not in self._courses:
            self._courses[area, goal] = [area, *(self.course(self.toward(area, goal), goal) if area != goal else ())]
        return list(self._courses[area, goal])

    def passage(self, area: str, via: str, goal: str) -> list[str]:
        return self.course(area, via) + self.course(via, goal)[1:]


_charts = lru_cache(maxsize=8)(Chart)


def chart_of(seas: SeaMap) -> Chart:
    return _charts(tuple(seas.areas), seas.links)
