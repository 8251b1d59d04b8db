"""What the game's things are called in a sentence. All of it is markdown."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from bot.narration.markup import escape
from bot.narration.people import ours, theirs
from rules.core.events import Who
from rules.core.prose import counted, listed
from rules.core.rolls import Modifier, Roll
from rules.hornet.model.aims import Aim
from rules.hornet.model.aircraft import is_mig
from rules.hornet.model.areas import Area
from rules.hornet.model.sams import Site
from rules.hornet.model.vocabulary import PODS, Installation, Positioning, Store

_SHORT_NAMES = {
    "air-to-air skill": "skill",
    "air-to-ground skill": "skill",
    "defense value": "defense",
    "two Sidewinders": "Sidewinders",
    "two Sparrows": "Sparrows",
    "target outside Air Combat": "bounce",
}
POSITIONING = {
    Positioning.HORNET_SURPRISE: "Hornet Surprise",
    Positioning.HORNET_ADVANTAGE: "Hornet Advantage",
    Positioning.EQUAL: "Equal Positioning",
    Positioning.MIG_ADVANTAGE: "MiG Advantage",
    Positioning.MIG_SURPRISE: "MiG Surprise",
}


def either(who: Who) -> str:
    return theirs(who) if is_mig(who) else ours(who)


def flight(hornets: Iterable[Who]) -> str:
    return listed(map(ours, hornets))


def force(type_names: Iterable[str]) -> str:
    """Aircraft counted by type: "2 MiG-21s and 1 Su-24"."""
    names = list(type_names)
    return listed(counted(names.count(name), escape(name)) for name in dict.fromkeys(names))


def type_of(mig: Who) -> str:
    return mig.name.removesuffix(f" {mig.id}")


def bandits(migs: Iterable[Who]) -> str:
    """Enemies counted by type. An ace, whose name has no number, goes by it."""
    met = list(migs)
    aces = [escape(mig.name) for mig in met if type_of(mig) == mig.name]
    names = Counter(type_of(mig) for mig in met if type_of(mig) != mig.name)
    return listed([*(counted(count, escape(name)) for name, count in names.items()), *aces])


def place(area: Area) -> str:
    return area.label if area is Area.AIR_COMBAT else f"the {area.label}"


def side(area: Area) -> str:
    """A point of the compass, or "Target"."""
    return area.label.split()[0]


def site(area: Area, size: Site) -> str:
    where = "at the Target" if area is Area.TARGET else f"to the {side(area).lower()}"
    return f"{size.label} SAM {where}"


def aimed_at(aim: Aim) -> str:
    return f"the {aim.area.label} SAMs" if aim.at is Installation.SAMS else f"the {aim.label}"


def salvo(stores: Iterable[Store]) -> str:
    """Stores counted by kind: "a HARM and 2 Mk.83s"."""
    counts = Counter(stores).items()
    return listed(counted(count, store.label) if count > 1 else _one(store) for store, count in counts)


def _one(store: Store) -> str:
    return f"{'an' if store in PODS else 'a'} {store.label}"


def hits(count: int) -> str:
    return counted(count, "hit") if count else "no hits"


def missions(count: int) -> str:
    return counted(count, "mission")


def repairs(count: int) -> str:
    return f"out for {missions(count)}" if count else "fit to fly"


def brief(roll: Roll) -> Roll:
    """The roll with shorter names for its commonest modifiers, for a report. The Dice button has them in full."""
    modifiers = tuple(Modifier(_SHORT_NAMES.get(name, name), value) for name, value in roll.modifiers)
    return replace(roll, modifiers=modifiers)


def thresholds(totals: Iterable[int]) -> str:
    return "/".join(map(str, totals))


def one_to(top: int) -> str:
    """A Special or Certainty range."""
    return f"1–{top}" if top > 1 else "1" if top == 1 else "no roll"
