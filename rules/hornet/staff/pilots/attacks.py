"""§11.0: what one aviator may aim his weapons at, and what is left for the staff's jets to aim at."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from rules.core import decisions
from rules.core.decisions import Advice, Orders, of_kind
from rules.core.prose import listed
from rules.hornet.mission.defences import covers
from rules.hornet.mission.ground_attack import AIMS, SAMS, TARGET, aims_in_reach, expected_hits
from rules.hornet.model.aims import Aim
from rules.hornet.model.aircraft import Hornet
from rules.hornet.model.areas import APPROACHES, Area
from rules.hornet.model.content import BaseContent
from rules.hornet.model.mission import Mission
from rules.hornet.model.orders import Attack
from rules.hornet.model.sams import Sams
from rules.hornet.model.vocabulary import BOMBS, STEPS, Installation, Store
from rules.hornet.staff.targeting import MODES

ENOUGH = 1.3
"""The expected hits, for each that is needed, at which something may be left to those already aiming at it."""


def _hits(content: BaseContent, mission: Mission, orders: Sequence[Attack]) -> dict[Aim, float]:
    """The hits expected on each aim."""
    hits: dict[Aim, float] = {}
    for order in orders:
        if order.aim:
            expected = expected_hits(content, mission, mission.hornet(order.hornet), order.store, order.aim)
            hits[order.aim] = hits.get(order.aim, 0) + expected
    return hits


def _all_at(
    content: BaseContent, mission: Mission, own: Sequence[Attack], weapons: Sequence[Store | None], aim: Aim | None
) -> list[Attack]:
    """Every one of these weapons that can reach the aim goes at it, and he holds the rest."""
    hornet = mission.hornet(own[0].hornet)
    able = [store for store in weapons if aim and aims_in_reach(content, mission, hornet, store, [aim])]
    return [replace(order, aim=aim if order.store in able else None) for order in own]


def _threatens(mission: Mission, aim: Aim, areas: Sequence[Area]) -> bool:
    if aim.at is not Installation.SAMS:
        return aim.at is Installation.AAA and Area.TARGET in areas
    return any(covers(mission, site, aim.area, area) for site in mission.sams[aim.area].sites for area in areas)


def _has_bombs_for_the_target(mission: Mission, hornet: Hornet) -> bool:
    return any(map(hornet.carries, BOMBS)) and not mission.target_destroyed


def _different(ideas: Sequence[Advice]) -> Iterator[Advice]:
    """The first of those with the same title."""
    titles = [idea.title for idea in ideas]
    return (idea for place, idea in enumerate(ideas) if idea.title not in titles[:place])


def harms(content: BaseContent, mission: Mission, hornet: Hornet, draft: Orders) -> Iterator[Advice]:
    own = [order for order in of_kind(draft, Attack) if order.hornet == hornet.number]
    in_reach = aims_in_reach(content, mission, hornet, Store.HARM)
    if not own or not in_reach:
        return
    may_go_in = mission.step < STEPS - 1 and not mission.target_destroyed
    areas = [striker.area for striker in mission.strikers] + [Area.TARGET] * may_go_in
    would_bomb = hornet.area is Area.TARGET and _has_bombs_for_the_target(mission, hornet)

    def idea(orders: list[Attack]) -> Advice:
        hits = _hits(content, mission, orders)
        if not hits:
            title = "Bomb now, and keep the HARMs" if would_bomb else "Keep the HARMs"
            why = "Your bombs go in this Step" if would_bomb else "They may have a better use later"
            return Advice("keep-harms", title, f"{why}; you leave the SAMs alone.", orders, aim=decisions.Aim.JOB)
        needs = sum(mission.sams[aim.area].size for aim in hits)
        why = f"About {sum(hits.values()):.1f} hits before they fire, and it takes {needs} to silence them"
        if would_bomb:
            why += "; but you drop no bombs in this Step"
        else:
            reaches = any(_threatens(mission, aim, [hornet.area]) for aim in hits)
            why += f"; they {'can' if reaches else 'cannot'} reach you here"
        title = f"HARMs at the {listed(aim.label for aim in sorted(hits, key=AIMS.index))}"
        return Advice(title, title, f"{why}.", orders, aim=decisions.Aim.SAFETY)

    sites = [aim for aim in in_reach if _threatens(mission, aim, areas)]
    sites.sort(key=lambda aim: (not _threatens(mission, aim, [hornet.area]), -mission.sams[aim.area].size))
    volleys = [_all_at(content, mission, own, [Store.HARM], aim) for aim in sites]
    volleys = [orders for orders in volleys if any(_hits(content, mission, orders).values())]
    has_sams_ahead = may_go_in and bool(mission.sams[Area.TARGET].sites) and SAMS[Area.TARGET] not in in_reach
    held = [_all_at(content, mission, own, (), None)] * (would_bomb or has_sams_ahead)
    yield from _different([idea(orders) for orders in (own, *held, *volleys)])


def attacks(content: BaseContent, mission: Mission, hornet: Hornet, draft: Orders) -> Iterator[Advice]:
    """The Target, unless the others should finish it or he has only the cannon: then the defences are worth a look."""
    everyones = of_kind(draft, Attack)
    own = [order for order in everyones if order.hornet == hornet.number]
    if not own:
        return
    wanted = mission.hits_needed - mission.hits
    by_others = _hits(content, mission, [order for order in everyones if order not in own]).get(TARGET, 0)

    def hardest(aim: Aim, modes: Sequence[Sequence[Store | None]] = MODES) -> list[Attack]:
        volleys = [_all_at(content, mission, own, mode, aim) for mode in modes]
        return max(volleys, key=lambda orders: _hits(content, mission, orders).get(aim, 0))

    def idea(orders: list[Attack]) -> Advice:
        hits = _hits(content, mission, orders)
        if not hits:
            return Advice("hold-fire", "Hold fire", "You keep every weapon.", orders, True, decisions.Aim.JOB)
        [(store, _)] = Counter(order.store for order in orders if order.aim).most_common(1)
        verb = "Strafe" if store is None else "Bomb" if store in BOMBS else "Missiles at"
        title = f"{verb} the {listed(aim.label for aim in sorted(hits, key=AIMS.index))}"
        others = f"the others should score {by_others:.1f}" if by_others else "nobody else is attacking it"
        state = "is destroyed" if mission.target_destroyed else f"needs {wanted}, and {others}"
        if TARGET in hits:
            why = f"About {hits[TARGET]:.1f} hits. It {state}."
            return Advice(title, title, why, orders, aim=decisions.Aim.JOB)
        why = f"About {sum(hits.values()):.1f} hits, for less fire in the next Step. The Target {state}."
        return Advice(title, title, why, orders, aim=decisions.Aim.SAFETY)

    at_target = hardest(TARGET)
    volleys = [at_target]
    if mission.step < STEPS:
        is_spare = mission.target_destroyed or by_others >= wanted
        only_strafes = not any(order.aim and order.store for order in (*own, *at_target))
        areas = _areas_next(mission)
        defences = [aim for aim in AIMS if _threatens(mission, aim, areas)] if is_spare or only_strafes else []
        defences.sort(key=lambda aim: not _threatens(mission, aim, [hornet.area]))
        volleys += [hardest(aim, MODES if is_spare else MODES[-1:]) for aim in defences]
    useful = [orders for orders in volleys if any(_hits(content, mission, orders).values())]
    yield from _different([idea(orders) for orders in (own, *useful)])


def _areas_next(mission: Mission) -> list[Area]:
    """Where the strikers may be in the next Step. Whoever is over the Target leaves it through an Approach."""
    areas = [hornet.area for hornet in mission.strikers]
    if Area.TARGET in areas:
        areas += APPROACHES
    stays_open = mission.step < STEPS - 1 and not mission.target_destroyed
    return [area for area in areas if area is not Area.TARGET] + [Area.TARGET] * stays_open


def other_aims(
    advise: Callable[[BaseContent, Mission], Iterator[Advice]],
    content: BaseContent,
    mission: Mission,
    draft: Orders,
    fixed: Orders,
) -> Orders:
    """The staff aims afresh, as if people's jets had fired and the sites that they should silence were gone."""
    asked = {order.key for order in draft}
    chosen = [order for order in of_kind(fixed, Attack) if order.key in asked]
    peoples = {order.hornet for order in chosen}
    sams = dict(mission.sams)
    possible = [order for order in chosen if _is_in_reach(content, mission, order)]
    for aim, hits in _hits(content, mission, possible).items():
        if aim.at is Installation.SAMS and hits >= ENOUGH * sams[aim.area].size:
            sams[aim.area] = Sams()
    # An Evasive Hornet makes no attack, and is still in danger where he is.
    hornets = [replace(hornet, evasive=True) if hornet.number in peoples else hornet for hornet in mission.hornets]
    aimed = {order.key: order for order in next(advise(content, replace(mission, hornets=hornets, sams=sams))).orders}
    others = [order for order in of_kind(draft, Attack) if order.hornet not in peoples]
    return [aimed.get(order.key, replace(order, aim=None)) for order in others]


def _is_in_reach(content: BaseContent, mission: Mission, order: Attack) -> bool:
    return order.aim in aims_in_reach(content, mission, mission.hornet(order.hornet), order.store)
