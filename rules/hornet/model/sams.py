"""§2.6, §12.0: the SAM counters in one area."""

from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

from rules.core.content import Word
from rules.core.copying import Settled


class Site(Word):
    SMALL = "small"
    MEDIUM = "medium"
    LARGE = "large"
    VERY_LARGE = "very large"
    LONG = "long"
    LARGE_LONG = "large long"

    @property
    def size(self) -> int:
        """The hits that it takes to destroy."""
        return _SIZE[self]

    @property
    def long_range(self) -> bool:
        return self in LONG_SITES


NORMAL_SITES = (None, Site.SMALL, Site.MEDIUM, Site.LARGE, Site.VERY_LARGE)
LONG_SITES = (None, Site.LONG, Site.LARGE_LONG)
_SIZE = {site: size for sites in (NORMAL_SITES, LONG_SITES) for size, site in enumerate(sites)}
_SITES = {pair: tuple(filter(None, pair)) for pair in product((None, *Site), repeat=2)}


class Battery(NamedTuple):
    """What a site is armed with."""

    name: str
    reach: int
    """How many areas away it can fire."""
    radar: bool = True
    menace: float = 1.0
    """The staff's estimate of its danger, where an ordinary site is 1."""


ORDINARY = {site: Battery(site.label, int(site.long_range)) for site in Site}
"""§12.0: a normal site covers its own area, and a long-range site the adjacent ground areas too."""


@dataclass(frozen=True, slots=True)
class Sams(Settled):
    normal: Site | None = None
    long: Site | None = None

    @property
    def sites(self) -> tuple[Site, ...]:
        return _SITES[self.normal, self.long]

    @property
    def size(self) -> int:
        return _SIZE[self.normal] + _SIZE[self.long]

    @property
    def label(self) -> str:
        return " + ".join(site.label for site in self.sites) or "none"

    def after_hits(self, hits: int) -> "Sams":
        """§12.0: each hit reduces a site by one size, the long-range site first."""
        if not hits:
            return self
        on_long = min(hits, _SIZE[self.long])
        on_normal = min(hits - on_long, _SIZE[self.normal])
        return Sams(NORMAL_SITES[_SIZE[self.normal] - on_normal], LONG_SITES[_SIZE[self.long] - on_long])

    def enlarged(self, levels: int) -> "Sams":
        return Sams(NORMAL_SITES[min(_SIZE[self.normal] + levels, len(NORMAL_SITES) - 1)], self.long)
