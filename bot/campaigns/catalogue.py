"""What a channel can start."""

import re
from collections.abc import Callable, Iterable, Sequence

from bot.campaigns.definition import GameDefinition
from bot.campaigns.refusals import Refused, unclear
from rules.core.content import squash
from rules.core.ruleset import SOLE_SEAT, Scenario, ScenarioKind, Tier

RANDOM = "random"
ONE_SIDE = "That campaign has one side. `side` and `opponent` are for a war of two: leave `campaign` out to get one."

Listed = tuple[GameDefinition, Scenario]


def listing(definitions: Iterable[GameDefinition]) -> list[Listed]:
    """Training, campaigns, tours, then other difficulties; within each kind, the easiest first."""
    kinds = [ScenarioKind.TRAINING, ScenarioKind.CAMPAIGN, ScenarioKind.TOUR, ScenarioKind.VARIANT]
    tiers = list(Tier)
    listed = [(definition, scenario) for definition in definitions for scenario in definition.scenarios]
    return sorted(listed, key=lambda item: (kinds.index(item[1].kind), tiers.index(item[1].tier)))


def choose(
    definitions: Iterable[GameDefinition],
    typed: str | None,
    pick: Callable[[Sequence[Listed]], Listed],
    with_sides: bool = False,
) -> Listed:
    """By id, by name or by a part of one name. With nothing typed, the easiest campaign.

    Where both would do, `with_sides` says whether a war of two sides is meant or a campaign of one.
    """

    def of_the_kind_meant(items: list[Listed]) -> list[Listed]:
        return [item for item in items if bool(item[0].ruleset.sides) == with_sides] or items

    listed = listing(definitions)
    campaigns = of_the_kind_meant([item for item in listed if item[1].kind is ScenarioKind.CAMPAIGN] or listed)
    wanted = squash(typed or "")
    if not typed:
        return campaigns[0]
    exact = [item for item in listed if wanted in (squash(item[1].id), squash(item[1].name))]
    if wanted == RANDOM and not exact:
        return pick(campaigns)
    found = exact[:1] or of_the_kind_meant([item for item in listed if wanted in squash(item[1].name)])
    # Other difficulties have the same name with more after it, and must be asked for.
    found = [item for item in found if item[1].kind is not ScenarioKind.VARIANT] or found
    if not found:
        raise unclear("There is no such campaign.", [scenario.name for _, scenario in listed], typed)
    if len(found) > 1:
        raise unclear("Which campaign do you mean?", [scenario.name for _, scenario in found])
    return found[0]


def optional_rules(definition: GameDefinition, typed: str) -> tuple[str, ...]:
    """The ids in a list with commas."""
    known = {squash(rule): rule for rule in definition.ruleset.optional_rules}
    wanted = [part for part in re.split("[,;]", typed) if squash(part)]
    if unknown := [part for part in wanted if squash(part) not in known]:
        if not known:
            raise Refused("This campaign has no optional rules.")
        raise unclear("There is no optional rule called “{typed}”.", known.values(), unknown[0])
    return tuple(dict.fromkeys(known[squash(part)] for part in wanted))


def seat_named(definition: GameDefinition, typed: str | None) -> str:
    """By its id, or a part of its name. With nothing typed, the first."""
    sides, wanted = definition.ruleset.sides, squash(typed or "")
    if not sides:
        if typed:
            raise Refused(ONE_SIDE)
        return SOLE_SEAT
    found = [seat for seat, name in sides.items() if wanted in squash(seat) or wanted in squash(name)]
    if typed and len(found) != 1:
        raise unclear("There is no side called “{typed}”.", sides, typed)
    return found[0]
