"""What a channel can start."""

import re
from collections.abc import Callable, Iterable, Sequence

from bot.table.box import Box
from bot.table.refusals import Refused, unclear
from rules.core.content import squash
from rules.core.ruleset import Offering, OfferingKind, Tier

RANDOM = "random"

Listed = tuple[Box, Offering]


def listing(boxes: Iterable[Box]) -> list[Listed]:
    """Training, campaigns, tours, then other difficulties; within each kind, the easiest first."""
    kinds = [OfferingKind.TRAINING, OfferingKind.CAMPAIGN, OfferingKind.TOUR, OfferingKind.VARIANT]
    tiers = list(Tier)
    listed = [(box, offering) for box in boxes for offering in box.offerings]
    return sorted(listed, key=lambda item: (kinds.index(item[1].kind), tiers.index(item[1].tier)))


def choose(boxes: Iterable[Box], typed: str | None, pick: Callable[[Sequence[Listed]], Listed]) -> Listed:
    """By id, by name or by a part of one name. With nothing typed, the easiest campaign."""
    listed = listing(boxes)
    campaigns = [item for item in listed if item[1].kind is OfferingKind.CAMPAIGN] or listed
    wanted = squash(typed or "")
    if not typed:
        return campaigns[0]
    exact = [item for item in listed if wanted in (squash(item[1].id), squash(item[1].name))]
    if wanted == RANDOM and not exact:
        return pick(campaigns)
    found = exact[:1] or [item for item in listed if wanted in squash(item[1].name)]
    # Other difficulties have the same name with more after it, and must be asked for.
    found = [item for item in found if item[1].kind is not OfferingKind.VARIANT] or found
    if not found:
        raise unclear("There is no such campaign.", [offering.name for _, offering in listed], typed)
    if len(found) > 1:
        raise unclear("Which campaign do you mean?", [offering.name for _, offering in found])
    return found[0]


def optional_rules(box: Box, typed: str) -> tuple[str, ...]:
    """The ids in a list with commas."""
    known = {squash(rule): rule for rule in box.ruleset.optional_rules}
    wanted = [part for part in re.split("[,;]", typed) if squash(part)]
    if unknown := [part for part in wanted if squash(part) not in known]:
        if not known:
            raise Refused("This campaign has no optional rules.")
        raise unclear("There is no optional rule called “{typed}”.", known.values(), unknown[0])
    return tuple(dict.fromkeys(known[squash(part)] for part in wanted))
