"""The aircraft in a mission, as plain data."""

from dataclasses import dataclass, field
from functools import lru_cache
from operator import countOf
from typing import NamedTuple

from rules.core.events import Who
from rules.hornet.model.areas import RANGE, Area
from rules.hornet.model.cards import AircraftType
from rules.hornet.model.tables import CrashSite
from rules.hornet.model.vocabulary import GROUND_WEAPONS, TIPS, Condition, Fate, Slot, Store, Style

_DAMAGED = Condition.DAMAGED
"""A shortcut for speed: Python 3.11 is slow to find a member of an Enum, and play-outs test this one often."""
_RELEASE_ORDER = sorted(Slot, key=lambda slot: slot in TIPS)
_who = lru_cache(maxsize=512)(Who)


@dataclass(slots=True)
class Aviator:
    """An aviator's ratings for one mission: the side of his card that is up, with his skill markers added."""

    id: str
    call_sign: str
    style: Style
    air: int
    ground: int
    cool: int
    shaken: bool = False
    in_a_row: int = 0
    """Missions flown since he last sat one out."""


@dataclass(slots=True)
class Airframe:
    """A Hornet that is ready to fly, and how many missions in a row it has flown."""

    number: int
    in_a_row: int = 0


class Spent(NamedTuple):
    """A store that has left its Hornet."""

    store: Store
    step: int
    """0 before the first Step."""
    fired: bool
    """False when it was jettisoned or lost."""


_spent = lru_cache(maxsize=256)(Spent)


@dataclass(slots=True, eq=False)
class Hornet:
    """One Hornet in a mission, with its aviator and its stores."""

    number: int
    aviator: Aviator
    section: int
    """Hornets with the same number are Section mates."""
    area: Area
    stores: dict[Slot, Store]
    spent: dict[Slot, Spent] = field(default_factory=dict)
    condition: Condition = Condition.INTACT
    present: bool = True
    """False once it is destroyed or has left for the carrier."""
    leaves_after: int | None = None
    """The last Step for which a Hornet damaged in Air Combat must stay there."""
    near_miss: bool = False

    # These last for one Step.
    came_from: Area | None = None
    did_not_move: bool = False
    high_visibility: bool = False
    evasive: bool = False
    fired_harm: bool = False
    attack_lost: bool = False
    """His Near Miss has cost him a ground attack, and so ends with this Step."""

    # These are for the debrief.
    kills: int = 0
    migs_damaged: int = 0
    target_hits: int = 0
    close_call: bool = False
    crash_site: CrashSite | None = None
    fate: Fate | None = None
    """The aviator's fate, if the Hornet went down. None while he waits for rescue."""
    repairs: int = 0

    @property
    def name(self) -> str:
        return self.aviator.call_sign

    @property
    def who(self) -> Who:
        return _who(self.aviator.id, self.aviator.call_sign)

    @property
    def style(self) -> Style:
        return self.aviator.style

    @property
    def damaged(self) -> bool:
        return self.condition is _DAMAGED

    @property
    def down_among_defences(self) -> bool:
        """Whether the aviator has ejected over a ground area, and waits for rescue."""
        return self.crash_site not in (None, CrashSite.EN_ROUTE) and self.fate is None and self.area in RANGE

    def count(self, store: Store) -> int:
        return countOf(self.stores.values(), store)

    def carries(self, store: Store) -> bool:
        return store in self.stores.values()

    def release(self, store: Store, step: int, fired: bool) -> None:
        """Remove one counter of this store: from the left, and the wingtips' last."""
        for slot in _RELEASE_ORDER:
            if self.stores.get(slot) is store:
                self.spent[slot] = _spent(self.stores.pop(slot), step, fired)
                return
        raise LookupError(f"{self.name} carries no {store.label}")


def ground_weapons(hornet: Hornet) -> tuple[Store, ...]:
    """In the order of their names."""
    return _ground_weapons(tuple(hornet.stores.values()))


@lru_cache(maxsize=512)
def _ground_weapons(stores: tuple[Store, ...]) -> tuple[Store, ...]:
    return tuple(sorted(store for store in stores if store in GROUND_WEAPONS))


@dataclass(slots=True)
class AcePilot:
    """What a named ace remembers. Aviators are known by their ids."""

    victims: list[str]
    """Those whom he has hit, on this mission or before, the latest last."""
    downed_by: str | None = None


@dataclass(slots=True, eq=False)
class Mig:
    """Any enemy aircraft, strike aircraft included."""

    number: int
    """From 1, unique in the mission."""
    type_id: str
    type: AircraftType
    style: Style
    defense: int
    condition: Condition = Condition.INTACT
    present: bool = True
    leaves_after: int | None = None
    near_miss: bool = False
    downed_by_tomcat: bool = False
    ace: AcePilot | None = None
    """Set for a named ace, whose `type` has his call sign and his skill in it."""

    @property
    def name(self) -> str:
        return self.who.name

    @property
    def who(self) -> Who:
        return _mig_who(self.number, self.type.name, self.ace is not None)

    @property
    def damaged(self) -> bool:
        return self.condition is _DAMAGED


@lru_cache(maxsize=256)
def _mig_who(number: int, type_name: str, is_ace: bool) -> Who:
    return Who(f"#{number}", type_name if is_ace else f"{type_name} #{number}")


def tomcat_who(number: int) -> Who:
    """An F-14 in support. No aviator's id can begin with "@", nor with a MiG's "#"."""
    return Who(f"@tomcat-{number}", f"Tomcat {number}")


def is_tomcat(who: Who) -> bool:
    return who.id.startswith("@")


def is_mig(who: Who) -> bool:
    return who.id.startswith("#")
