"""Checks across cards and tables, for the mistakes in content that no single field's limits catch."""

from collections.abc import Iterator
from itertools import chain

from rules.core.flaws import Flaw, Place, not_rising, unknown
from rules.cthulhu.model.cards import Rating
from rules.cthulhu.model.content import Content
from rules.cthulhu.model.pilots import pilots_in_service
from rules.cthulhu.model.vocabulary import Phobia, Power, Rank, Role, Side, Timing


def flaws(content: Content) -> Iterator[Flaw]:
    references = list(_references(content))
    # A squadron cannot be counted until every pilot's aircraft is known.
    squadrons = () if references else _squadrons(content)
    checks = (_campaigns, _pilots, _years, _weapons, _counters, _cards)
    return chain(references, squadrons, *(check(content) for check in checks))


def _each_known(place: Place, names: tuple[str, ...], deck: str, content: Content) -> Iterator[Flaw]:
    for row, name in enumerate(names, start=1):
        yield from unknown((*place, row), name, deck, getattr(content, deck))


def _references(content: Content) -> Iterator[Flaw]:
    for key, pilot in content.pilots.items():
        yield from unknown(("pilots", key, "aircraft"), pilot.aircraft, "aircraft", content.aircraft)
    for key, aircraft in content.aircraft.items():
        yield from _each_known(("aircraft", key, "weapons"), aircraft.weapons, "weapons", content)
    for key, weapon in content.weapons.items():
        yield from _each_known(("weapons", key, "counts_as"), weapon.counts_as, "weapons", content)
    for key, card in content.campaigns.items():
        yield from _each_known(("campaigns", key, "special_weapons"), card.special_weapons, "weapons", content)
        for row, band in enumerate(card.bands, start=1):
            yield from _each_known(("campaigns", key, "bands", row, "targets"), band.targets, "targets", content)
        for length in card.lengths:
            yield from unknown(("campaigns", key, "lengths", length), length, "lengths", content.lengths)


def _squadrons(content: Content) -> Iterator[Flaw]:
    """Each campaign needs enough free aircraft to fill its squadron, even with no SO points left."""
    for key, card in content.campaigns.items():
        aircraft = [content.aircraft[content.pilots[pilot].aircraft] for pilot in pilots_in_service(content, card.year)]
        free = sum(one.cost <= 0 and not one.drone for one in aircraft)
        if free < (size := max(len(content.lengths[length].squadron) for length in card.lengths)):
            problem = f"Its squadron needs {size} pilots whose aircraft cost nothing in {card.year}; there are {free}."
            yield Flaw(("campaigns", key, "year"), problem)


def _campaigns(content: Content) -> Iterator[Flaw]:
    if not content.campaigns:
        yield Flaw(("campaigns",), "There must be at least one campaign.")
    for key, card in content.campaigns.items():
        targets = [target for band in card.bands for target in band.targets]
        if not targets:
            yield Flaw(("campaigns", key, "bands"), "The campaign has no Targets.")
        if twice := sorted({target for target in targets if targets.count(target) > 1}):
            yield Flaw(
                ("campaigns", key, "bands"), f"A Target lies in one band only: {', '.join(twice)}.", harmless=True
            )
        for length, term in card.lengths.items():
            yield from not_rising(("campaigns", key, "lengths", length, "grades"), term.grades)


def _pilots(content: Content) -> Iterator[Flaw]:
    ratings: dict[Place, Rating] = {("ranks", rank): getattr(content.ranks, rank) for rank in Rank}
    taken: dict[str, str] = {}
    for key, card in content.pilots.items():
        ratings |= {("pilots", key, "ranks", rank): rating for rank, rating in card.ranks.items()}
        if (first := taken.setdefault(card.call_sign.casefold(), key)) != key:
            problem = f"[pilots.{first}] has this call sign too."
            yield Flaw(("pilots", key, "call_sign"), problem, missing=("pilots", first))
    for place, rating in ratings.items():
        if rating.shaken < rating.okay:
            yield Flaw((*place, "shaken"), f"This is the top of the Shaken band, so it cannot be below {rating.okay}.")


def _years(content: Content) -> Iterator[Flaw]:
    for deck in ("aircraft", "weapons"):
        for key, card in getattr(content, deck).items():
            if card.until < card.since:
                yield Flaw((deck, key, "until"), f"It cannot leave service before it enters, in {card.since}.")


def _weapons(content: Content) -> Iterator[Flaw]:
    for key, weapon in content.weapons.items():
        place = ("weapons", key)
        if not weapon.weight and weapon.role is not Role.CANNON:
            yield Flaw((*place, "weight"), "Only a cannon may weigh nothing.")
        if not weapon.numbers and not weapon.nuclear:
            yield Flaw((*place, "numbers"), "It needs at least one number to hit on.")
        if weapon.nuclear and (weapon.role is not Role.GROUND or weapon.independent):
            yield Flaw((*place, "nuclear"), "A nuclear weapon must be a ground weapon that goes where its pilot aims.")
        if weapon.role is Role.CANNON and (weapon.range or weapon.independent):
            yield Flaw((*place, "role"), "A cannon has range 0, and fires where its pilot aims.")


def _counters(content: Content) -> Iterator[Flaw]:
    for key, counter in content.counters.items():
        for side in Side:
            if (face := counter.face(side)) is None:
                continue
            yield from unknown(("counters", key, side), face, "enemies", content.enemies)
            if face in content.enemies and content.enemies[face].side is not side:
                yield Flaw(("counters", key, side), f'"{face}" is not a {side.label}.')
    for key, enemy in content.enemies.items():
        if enemy.power is Power.SUMMON and enemy.side is Side.BANDIT:
            yield Flaw(("enemies", key, "power"), "Only a Site may summon, or the summoning might never end.")
        yield from not_rising(("enemies", key, "numbers"), enemy.numbers)


def _cards(content: Content) -> Iterator[Flaw]:
    for phobia in Phobia:
        if phobia not in content.phobias:
            yield Flaw(("phobias",), f"{phobia.label} has no entry.", missing=("phobias", phobia))
    for phobia in (Phobia.BALLISTOPHOBIA, Phobia.DISPOSOPHOBIA):
        if phobia in content.phobias and 0 in content.phobias[phobia].figures:
            yield Flaw(("phobias", phobia, "figures"), "Each figure must be at least 1.")
    for key, card in content.events.items():
        for timing in Timing:
            if card.at(timing).effects and card.at(timing).options:
                problem = "It has both effects and options; put the effects in each option."
                yield Flaw(("events", key, timing.name.lower()), problem, harmless=True)
