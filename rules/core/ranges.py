"""How far apart the areas of a map are."""

from collections.abc import Iterable, Mapping
from typing import TypeVar

AreaT = TypeVar("AreaT")


def ranges_between(neighbours: Mapping[AreaT, Iterable[AreaT]]) -> dict[AreaT, dict[AreaT, int]]:
    """From each area to each that it can reach, the nearest first. Only the mapping's own areas are entered."""
    return {area: _ranges_from(area, neighbours) for area in neighbours}


def _ranges_from(start: AreaT, neighbours: Mapping[AreaT, Iterable[AreaT]]) -> dict[AreaT, int]:
    ranges, reached = {start: 0}, [start]
    for area in reached:
        for neighbour in neighbours[area]:
            if neighbour in neighbours and neighbour not in ranges:
                ranges[neighbour] = ranges[area] + 1
                reached.append(neighbour)
    return ranges
