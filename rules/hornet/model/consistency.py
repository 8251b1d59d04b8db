"""Checks across the base game's cards and tables: what validating each value alone cannot find."""

from collections.abc import Iterable, Iterator, Mapping
from enum import StrEnum
from itertools import chain
from typing import TypeVar

from rules.core.content import Record, squash
from rules.core.flaws import Flaw, Place, not_rising, unknown
from rules.core.prose import counted
from rules.hornet.model import effects
from rules.hornet.model.cards import AviatorCard, Opposition, TargetCard
from rules.hornet.model.content import BaseContent
from rules.hornet.model.effects import RollKind
from rules.hornet.model.sams import LONG_SITES, NORMAL_SITES, Site
from rules.hornet.model.vocabulary import DENSITIES, GROUND_WEAPONS, Density, MissionType, Store

CardT = TypeVar("CardT")

MIN_AVIATORS = 2
MAX_AVIATORS = 24
RANGES = {Store.MK82: 1, Store.MK83: 1, Store.MAVERICK: 2, Store.HARM: 2, Store.HARPOON: 3}
"""§11.0: at how many ranges each ground weapon attacks, counting range 0."""
AFTER_THE_TARGET = (RollKind.LANDING, RollKind.RESCUE, RollKind.PILOT_CHECK, RollKind.HORNET_CHECK)
IN_A_DOGFIGHT = (RollKind.HORNET_DOGFIGHT, RollKind.MIG_FIRE)


def cards_in(value: object, kind: type[CardT], place: Place = ()) -> Iterator[tuple[Place, CardT]]:
    """Every card of one kind, with its place, in whatever deck or theatre it stands."""
    if isinstance(value, kind):
        yield place, value
    elif isinstance(value, Record | dict):
        for step, inner in value.items() if isinstance(value, dict) else value:
            yield from cards_in(inner, kind, (*place, str(step)))


def campaign_flaws(content: BaseContent, reserved_ids: Iterable[str]) -> Iterator[Flaw]:
    """The flaws of the campaigns, tours and training flights. No id of theirs may begin like a reserved one."""
    return chain(_offerings(content, tuple(map(squash, reserved_ids))), _campaigns(content))


def card_flaws(content: BaseContent) -> Iterator[Flaw]:
    """The flaws of the base game's decks, counters and tables."""
    return chain(_decks(content), _squadron(content), _stores(content), _pools(content), _tables(content))


def _offerings(content: BaseContent, reserved_ids: tuple[str, ...]) -> Iterator[Flaw]:
    """Campaigns, tours and training flights are all started by id, so no two ids may be alike."""
    if not content.campaigns:
        yield Flaw(("campaigns",), "There must be at least one campaign.")
    decks: dict[str, Mapping[str, object]] = {
        "campaigns": content.campaigns,
        "tours": content.tours,
        "training": content.training,
    }
    taken: dict[str, tuple[str, ...]] = {}
    for place in ((deck, key) for deck, cards in decks.items() for key in cards):
        first = taken.setdefault(squash(place[1]), place)
        if squash(place[1]).startswith(reserved_ids):
            yield Flaw(place, "This id belongs to a campaign that is played on a map. Choose another.")
        elif first != place:
            problem = f"Its id is too like that of [{'.'.join(first)}]. Campaigns, tours and training need one each."
            yield Flaw(place, problem, missing=first)


def _campaigns(content: BaseContent) -> Iterator[Flaw]:
    for key, card in content.campaigns.items():
        place = ("campaigns", key)
        for row, target in enumerate(card.removed_targets, start=1):
            for flaw in unknown((*place, "removed_targets", row), target, "targets", content.targets):
                yield flaw._replace(harmless=True)
        if all(target in card.removed_targets for target in content.targets):
            yield Flaw((*place, "removed_targets"), "This leaves the campaign no targets.", missing=("targets",))
        yield from opposition_flaws(content, (*place, "enemy"), card.enemy)
        yield from not_rising((*place, "outcomes"), card.outcomes)
    for key, flight in content.training.items():
        yield from target_flaws(content, ("training", key, "target"), flight.target)
        yield from opposition_flaws(content, ("training", key, "enemy"), flight.enemy)
        yield from not_rising(("training", key, "outcomes"), flight.outcomes)
    for key, tour in content.tours.items():
        for row, campaign in enumerate(tour.campaigns, start=1):
            yield from unknown(("tours", key, "campaigns", row), campaign, "campaigns", content.campaigns)


def opposition_flaws(content: BaseContent, place: Place, enemy: Opposition) -> Iterator[Flaw]:
    yield from unknown((*place, "quality"), enemy.quality, "qualities", content.qualities)
    for listed, met in enemy.migs.items():
        for kind in (listed, met):
            yield from unknown((*place, "migs", listed), kind, "aircraft", content.aircraft)


def _decks(content: BaseContent) -> Iterator[Flaw]:
    if not content.briefings:
        yield Flaw(("briefings",), "There must be at least one Briefing card.")
    for key, target in content.targets.items():
        yield from target_flaws(content, ("targets", key), target)
    for key, condition in content.conditions.items():
        yield from effect_flaws(content, ("conditions", key), condition.effects)
    for key, event in content.events.items():
        yield from effect_flaws(content, ("events", key, "outbound"), event.outbound.effects)
        yield from effect_flaws(content, ("events", key, "homebound"), event.homebound.effects, homebound=True)


def target_flaws(content: BaseContent, place: Place, target: TargetCard) -> Iterator[Flaw]:
    yield from not_rising((*place, "success"), target.success)
    for kind in target.values:
        yield from unknown((*place, "values", kind), kind, "aircraft", content.aircraft)
    yield from _forces(content, (*place, "enemies"), target.enemies or ())
    if target.type is MissionType.STRIKE:
        if not target.hits:
            yield Flaw((*place, "hits"), "A strike needs the number of hits that destroys its target: 1 or more.")
    elif target.enemies is None:
        yield Flaw((*place, "enemies"), f"A {target.type} needs its own table of enemy aircraft.")
    elif not all(target.enemies):
        yield Flaw((*place, "enemies"), f"A {target.type} needs an enemy for every die face.")
    elif target.type is MissionType.FLEET_DEFENSE and not all(_has_raiders(content, row) for row in target.enemies):
        yield Flaw((*place, "enemies"), "A raid on the fleet needs a strike aircraft for every die face.")


def _has_raiders(content: BaseContent, force: tuple[str, ...]) -> bool:
    return any(kind not in content.aircraft or content.aircraft[kind].strike for kind in force)


def _forces(content: BaseContent, place: Place, table: tuple[tuple[str, ...], ...]) -> Iterator[Flaw]:
    for kind in dict.fromkeys(chain.from_iterable(table)):
        yield from unknown(place, kind, "aircraft", content.aircraft)


def effect_flaws(
    content: BaseContent, card: Place, listed: tuple[effects.Effect, ...], homebound: bool = False
) -> Iterator[Flaw]:
    for row, effect in enumerate(listed, start=1):
        place = (*card, "effects", row)
        match effect:
            case effects.Choice():
                for number, branch in enumerate(effect.options, start=1):
                    yield from effect_flaws(content, (*place, "options", number), branch.effects, homebound)
                if len({squash(branch.label) for branch in effect.options}) < len(effect.options):
                    yield Flaw((*place, "options"), "Each option needs a label of its own.")
            case effects.Dogfight() | effects.MoreMigs():
                yield from _forces(content, (*place, "enemies"), (effect.enemies,))
            case effects.Ace():
                yield from ace_flaws(content, place, effect.aircraft)
            case effects.SupportStrike():
                yield from not_rising((*place, "hits"), effect.hits)
            case effects.Modify() if effect.stores:
                if effect.roll is not RollKind.GROUND_ATTACK or any(s not in GROUND_WEAPONS for s in effect.stores):
                    yield Flaw((*place, "stores"), 'Only a "ground attack" roll names stores, and only ground weapons.')
        if card[0] == "events" and _comes_too_late(effect, homebound):
            leg = "home" if homebound else "out"
            yield Flaw(place, f"On the way {leg} it is too late for this effect to do anything.")


def ace_flaws(content: BaseContent, place: Place, aircraft: str) -> Iterator[Flaw]:
    yield from unknown((*place, "aircraft"), aircraft, "aircraft", content.aircraft)
    if aircraft in content.aircraft and content.aircraft[aircraft].strike:
        yield Flaw((*place, "aircraft"), "An ace flies a fighter, and this is a strike aircraft.")


def _comes_too_late(effect: effects.Effect, homebound: bool) -> bool:
    """Whether a Mission Event is drawn after everything that this effect could change."""
    if not homebound:
        return isinstance(effect, effects.Shortage | effects.Payload | effects.FewerSams)
    if isinstance(effect, effects.Modify):
        return effect.roll not in AFTER_THE_TARGET + IN_A_DOGFIGHT
    return not isinstance(effect, effects.Instant | effects.Choice | effects.Points)


def _squadron(content: BaseContent) -> Iterator[Flaw]:
    if not MIN_AVIATORS <= len(content.aviators) <= MAX_AVIATORS:
        limits = f"from {MIN_AVIATORS} to {MAX_AVIATORS}"
        yield Flaw(("aviators",), f"A squadron has {limits} aviators, and this makes {len(content.aviators)}.")
    yield from call_sign_flaws(("aviators",), content.aviators)
    if len(set(content.squadron.hornets)) < len(content.squadron.hornets):
        yield Flaw(("squadron", "hornets"), "Each Hornet needs a number of its own.")


def call_sign_flaws(deck: Place, aviators: Mapping[str, AviatorCard]) -> Iterator[Flaw]:
    taken: dict[str, str] = {}
    for key, card in aviators.items():
        if (first := taken.setdefault(card.call_sign.casefold(), key)) != key:
            problem = f"[aviators.{first}] has this call sign too."
            yield Flaw((*deck, key, "call_sign"), problem, missing=(*deck, first))


def _stores(content: BaseContent) -> Iterator[Flaw]:
    yield from _gaps(("stores",), content.stores, Store)
    for store, counter in content.stores.items():
        place = ("stores", store.value, "hits")
        ranges = RANGES.get(store, 0)
        if len(counter.hits) != ranges:
            needs = f"needs {counted(ranges, 'list')} of totals, one for each range that it reaches (§11.0)"
            yield Flaw(place, f"The {store.label} {needs if ranges else 'makes no ground attack'}.")
        for row, thresholds in enumerate(counter.hits, start=1):
            yield from not_rising((*place, row), thresholds)


def _pools(content: BaseContent) -> Iterator[Flaw]:
    taken: dict[Store, str] = {}
    for key, pool in content.pools.items():
        for store in pool.stores:
            if store in taken:
                yield Flaw(("pools", key, "stores"), f"The {store.label} is already in [pools.{taken[store]}].")
            taken[store] = key
    for store in Store:
        if store not in taken:
            yield Flaw(("pools",), f"No pool has the {store.label}. To do without it, give it a pool of 0 counters.")


def _tables(content: BaseContent) -> Iterator[Flaw]:
    yield from _gaps(("sams", "values"), content.sams.values, Site)
    for density in DENSITIES:
        if density is Density.NONE:
            continue
        yield from _forces(content, ("fighter_presence", density.value), content.fighter_presence.column(density))
        column = content.sam_density.column(density)
        if any(sams.normal not in NORMAL_SITES or sams.long not in LONG_SITES for sams in column):
            yield Flaw(("sam_density", density.value), "A long-range site stands where a normal one should.")
    yield from not_rising(("careers", "air_markers"), content.careers.air_markers)
    yield from not_rising(("careers", "ground_markers"), content.careers.ground_markers)
    for loss in ("hornet_lost", "aviator_lost", "fleet_hit"):
        if (points := getattr(content.scoring, loss)) > 0:
            yield Flaw(("scoring", loss), f"A loss cannot earn points. To make it cost {points}, write {-points}.")
    if not any(outcome.win for outcome in content.scoring.outcomes):
        yield Flaw(("scoring", "outcomes"), "At least one outcome needs `win = true`.")


def _gaps(
    place: Place, entries: Mapping[Store, object] | Mapping[Site, object], words: type[StrEnum]
) -> Iterator[Flaw]:
    for word in words:
        if word not in entries:
            yield Flaw((*place, word.value), "This is missing, and the rules need it.")
