"""Routes for the Tactical Overview's arrows, which go between its counters wherever there is room."""

import math
from collections.abc import Iterator, Sequence
from itertools import product

from images.kit.geometry import Box, Point
from images.kit.paint import along

Route = tuple[Point, Point]
"""From the tail to the tip."""

_HEAD = 30
_APART = 28
"""The least distance between the ends of two arrows."""
_CLEARANCE = 6
_STEP = 16
_HIDDEN_COST = 4
"""Of a pixel of shaft under a counter, where one in the open costs 1."""
_CLASH_COST = 400
_HIDDEN_HEAD_COST = 2000


class Router:
    """Chooses each arrow's route, clear of the counters and of the arrows before it."""

    def __init__(self, counters: Sequence[Box]) -> None:
        self._counters = [counter.inset(-_CLEARANCE, -_CLEARANCE) for counter in counters]
        self._ends: list[Point] = []

    def between(self, start: Box, end: Box) -> Route:
        """The shortest good route from one counter to another."""
        routes = [*_square_routes(start, end), *product(_ports(start), _ports(end))]
        return self._cheapest([(math.dist(*route), route) for route in routes])

    def across(self, border: tuple[Point, Point], heading: tuple[int, int], flight: Box) -> Route:
        """A route over a level or upright border, which ends as near to the flight as it can."""
        axis = 0 if heading[0] else 1
        sign, line = heading[axis], border[0][axis]
        gap = sign * ((flight[axis] if sign > 0 else flight[axis + 2]) - line)
        middle = flight.centre[1 - axis]
        first, last = sorted(end[1 - axis] for end in border)
        places = [place for place in range(middle % _STEP, int(last), _STEP) if place > first]
        options = []
        for place in places:
            facing = flight[1 - axis] + _STEP <= place <= flight[3 - axis] - _STEP
            # Each has a cost, and its tail's and its tip's distance beyond the border.
            spans = [(0, -52, gap), (60, -28, gap), (160, gap - 48, gap)] if facing else []
            for cost, *depths in (*spans, (200, -48, 48), (220, -52, 8)):
                tail, tip = ((line + sign * depth, place)[:: -1 if axis else 1] for depth in depths)
                options.append((cost + abs(place - middle) / 2, ((tail[0], tail[1]), (tip[0], tip[1]))))
        return self._cheapest(options)

    def _cheapest(self, options: list[tuple[float, Route]]) -> Route:
        options.sort(key=lambda option: option[0])
        least, best = math.inf, options[0][1]
        for cost, route in options:
            if cost >= least:
                break
            if (total := cost + self._faults(route)) < least:
                least, best = total, route
        self._ends += best
        return best

    def _faults(self, route: Route) -> float:
        tail, tip = route
        clashes = any(math.dist(end, taken) < _APART for end in route for taken in self._ends)
        shaft = along(tail, tip, 2 * _CLEARANCE), along(tip, tail, 2 * _CLEARANCE)
        hidden = sum(_length_within(shaft, counter) for counter in self._counters)
        barbs = along(tip, tail, _HEAD)
        head_hidden = math.dist(tail, tip) < _HEAD + 8 or any(_near(barbs, counter) for counter in self._counters)
        return _HIDDEN_COST * hidden + _CLASH_COST * clashes + _HIDDEN_HEAD_COST * head_hidden


def _near(point: Point, box: Box) -> bool:
    """Whether an arrowhead's barbs at this point could reach the box."""
    reach = _HEAD // 2 - _CLEARANCE
    return box.left - reach < point[0] < box.right + reach and box.top - reach < point[1] < box.bottom + reach


def _length_within(route: Route, box: Box) -> float:
    (x1, y1), (x2, y2) = route
    enters, leaves = 0.0, 1.0
    for start, run, low, high in ((x1, x2 - x1, box.left, box.right), (y1, y2 - y1, box.top, box.bottom)):
        if run:
            one, other = (low - start) / run, (high - start) / run
            enters, leaves = max(enters, min(one, other)), min(leaves, max(one, other))
        elif not low <= start <= high:
            return 0
        if leaves <= enters:
            return 0
    return (leaves - enters) * math.dist(*route)


def _ports(box: Box) -> list[Point]:
    """Two points on each side."""
    inner = box.inset(box.width // 5, box.height // 5)
    level = product((inner.left, inner.right), (box.top, box.bottom))
    return [*level, *product((box.left, box.right), (inner.top, inner.bottom))]


def _square_routes(start: Box, end: Box) -> Iterator[Route]:
    """The level or upright routes between boxes that face each other."""
    for x in _lanes(max(start.left, end.left), min(start.right, end.right)):
        yield ((x, start.bottom), (x, end.top)) if end.top > start.top else ((x, start.top), (x, end.bottom))
    for y in _lanes(max(start.top, end.top), min(start.bottom, end.bottom)):
        yield ((start.right, y), (end.left, y)) if end.left > start.left else ((start.left, y), (end.right, y))


def _lanes(low: int, high: int) -> list[int]:
    """Places for an arrow between two limits, from the middle outward."""
    places = ((low + high) // 2 + offset for offset in (0, -40, 40, -80, 80))
    return [place for place in places if low + 8 < place < high - 8]
