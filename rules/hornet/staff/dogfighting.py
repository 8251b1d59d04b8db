"""How the staff would fight the MiGs."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from math import comb, exp, prod
from statistics import fmean

from rules.core.copying import changed
from rules.core.decisions import Advice, Aim
from rules.core.prose import counted, percent, signed
from rules.hornet.mission import odds
from rules.hornet.mission.engagement import MIGS_PER_ESCORT, free_migs, hornet_can_act, mig_can_attack, pickers
from rules.hornet.mission.fire_position import salvo
from rules.hornet.mission.scoring import enemy_value, quarry
from rules.hornet.model.aircraft import Hornet, Mig, ground_weapons
from rules.hornet.model.content import BaseContent
from rules.hornet.model.mission import Mission
from rules.hornet.model.orders import Cover, Engage, Jettison
from rules.hornet.model.vocabulary import STEPS, Store
from rules.hornet.staff import stakes
from rules.hornet.staff.dilemmas import IN_FLIGHT, Course, Forecast, Scale, few, shortlist
from rules.hornet.staff.projection import FIRES_FIRST, casualties

OWN_SHOT = 1.0
"""What a shot is worth beside the `profit` that ranks it."""
SHOTS_TAKEN = 0.9
"""The share of the escorts' shots that are not lost to a Near Miss or to damage."""
SCALE = Scale(Forecast(job=0.035, loss=0.06, points=0.6, wear=0.15), IN_FLIGHT.max_cost)
"""A dogfight scatters widely, and smaller leads than these do not show in play-outs."""

_engage = lru_cache(maxsize=256)(Engage)
"""Shares the orders made before, as a frozen dataclass is slow to make."""

Appeal = Callable[[BaseContent, Mission, Hornet, Sequence[Mig]], Sequence[float]]
"""How much a Hornet would like to attack each of some MiGs."""


def _menace(mig: Mig, step: int) -> float:
    """The harm that a MiG may yet do."""
    if mig.damaged:
        return 0.0
    aircraft = mig.type
    return _total_advantage(aircraft.values_from(step)) * (0.1 + 0.03 * aircraft.result)


@lru_cache(maxsize=128)
def _total_advantage(values: Sequence[int | None]) -> int:
    """The sum of those of an aircraft's values that are in its favour."""
    return sum(value for value in values if value and value > 0)


def menaces(content: BaseContent, mission: Mission, hornet: Hornet, migs: Sequence[Mig]) -> list[float]:
    return [_menace(mig, mission.air_step) for mig in migs]


def ease(content: BaseContent, mission: Mission, hornet: Hornet, mig: Mig) -> float:
    """The Hornet's chance of a Fire Position on this MiG."""
    return odds.hornet_fire_position(content, mission, hornet, mig)


def profit(content: BaseContent, mission: Mission, hornet: Hornet, mig: Mig) -> float:
    """What attacking this MiG is worth: the chance of a Fire Position, times its points and the harm it may yet do."""
    return profits(content, mission, hornet, [mig])[0]


def profits(content: BaseContent, mission: Mission, hornet: Hornet, migs: Sequence[Mig]) -> list[float]:
    chances = odds.hornet_fire_positions(content, mission, hornet, migs)
    return list(map(_profit, chances, _stakes(content, mission, migs)))


def _profit(chance: float, stake: float) -> float:
    return (0.05 + chance) * stake


def _stakes(content: BaseContent, mission: Mission, migs: Sequence[Mig]) -> list[float]:
    """Each MiG's points, and the harm that it may yet do."""
    scoring, step = content.scoring, mission.air_step
    are_the_job = mission.air_only and not mission.fight.en_route
    found = []
    for mig in migs:
        if are_the_job:
            prize = 0 if mig.damaged else enemy_value(mission, mig) - mig.type.strike * scoring.fleet_hit / 2
        else:
            prize = scoring.mig_kill * (1 if mig.damaged else 0.5)
        found.append(prize + _menace(mig, step))
    return found


def pick_migs(content: BaseContent, mission: Mission, appeal: Appeal) -> list[Engage]:
    """Each Hornet whose turn it is takes the free MiG that `appeal` rates highest."""
    hornets = pickers(mission)
    if not hornets:
        return []
    free = free_migs(mission)
    attackers = [engagement.mig for engagement in mission.fight.engagements]
    orders = []
    for hornet in hornets:
        choice = free or mission.fight.present
        mig = choice[0]
        if len(choice) > 1:
            appeals = zip(choice, appeal(content, mission, hornet, choice), strict=True)
            shared = [own * 0.6 ** attackers.count(each.number) for each, own in appeals]
            mig = choice[shared.index(max(shared))]
        if free:
            free.remove(mig)
        attackers.append(mig.number)
        orders.append(_engage(hornet.number, mig.number))
    return orders


def engagement_orders(content: BaseContent, mission: Mission) -> list[Engage]:
    return pick_migs(content, mission, profits)


def engagements(content: BaseContent, mission: Mission) -> Iterator[Advice]:
    """Every MiG must be engaged before any is doubled, so other picks change too little to be worth a vote."""
    picks = engagement_orders(content, mission)
    yield (idea := Advice("best-targets-first", "Best targets first", "", picks, aim=Aim.POINTS))
    pairs = [(mission.hornet(pick.hornet), mission.fight.mig(pick.mig)) for pick in picks]
    hornet, mig = max(pairs, key=lambda pair: odds.hornet_shot(content, mission, *pair).hit)
    hit = odds.hornet_shot(content, mission, hornet, mig).hit
    best = f"{hornet.name} has the best shot, {percent(hit)} to hit {mig.name}."
    yield idea._replace(why=best if hit else "Nobody has a shot yet.")


def pair_up(mission: Mission) -> list[Cover]:
    """As many Leader and Wingman pairs as can be made. Section mates pair first, and one who cannot cover leads."""
    waiting = sorted(mission.escorts, key=lambda hornet: (hornet_can_act(hornet), -hornet.aviator.air))
    orders = []
    while waiting:
        leader = waiting.pop(0)
        if able := [hornet for hornet in waiting if hornet_can_act(hornet)]:
            wingman = min(able, key=lambda hornet: hornet.section != leader.section)
            waiting.remove(wingman)
            orders.append(Cover(wingman.number, leader.number))
    return orders


def _cover_pays(content: BaseContent, mission: Mission, order: Cover, hunters: Sequence[Mig], units: int) -> bool:
    """Whether a Wingman would prevent more harm than his own shot would do good. `units` counts pairs as one."""
    assert order.leader is not None
    leader, wingman = mission.hornet(order.leader), mission.hornet(order.hornet)
    if len(hunters) > MIGS_PER_ESCORT * units and mission.strikers:
        return False
    threat = fmean(
        [stakes.harm(content, odds.mig_shot(content, mission, mig, leader, False), leader.damaged) for mig in hunters]
    )
    if not threat:
        return False
    at_risk = max(len(hunters) / units, leader.damaged) * threat
    migs = mission.fight.present
    stake = dict(zip(migs, _stakes(content, mission, migs), strict=True))
    if all(0 < at_risk <= OWN_SHOT * stake[mig] for mig in hunters):
        # Whatever his chances, a shot at the easiest of them is worth more.
        return False
    chances = dict(zip(migs, odds.hornet_fire_positions(content, mission, wingman, migs), strict=True))
    saved = at_risk * fmean([chances[mig] for mig in hunters])
    return all(saved > OWN_SHOT * _profit(chances[mig], stake[mig]) for mig in stake)


def _after_a_round(left: Sequence[float], shots: Sequence[float]) -> list[float]:
    """`left` is the chance that no MiG is in the fight, one, and so on. The shots are shared evenly among them."""
    after = [0.0] * len(left)
    unscathed = prod(1 - SHOTS_TAKEN * shot for shot in shots)
    for migs, likely in enumerate(left):
        survives = unscathed ** (1 / max(migs, 1))
        for still in range(migs + 1):
            after[still] += likely * comb(migs, still) * survives**still * (1 - survives) ** (migs - still)
    return after


def _fight_outlook(content: BaseContent, mission: Mission, covers: Sequence[Cover]) -> Forecast:
    """How the fight would go with these Wingmen in this round, and everyone shooting in the rest."""
    migs = [mig for mig in mission.fight.present if not mig.damaged]
    escorts = [changed(hornet, stores=dict(hornet.stores), spent={}) for hornet in mission.escorts]
    wingmen = [order.hornet for order in covers]
    total, left = Forecast(), float(len(migs))
    chances = [0.0] * len(migs) + [1.0]
    for step in [mission.step] if mission.frames else range(mission.step, mission.setup.steps + 1):
        then = changed(mission, step=step)
        front = [hornet for hornet in escorts if hornet.number not in wingmen]
        shooters = [hornet for hornet in front if hornet_can_act(hornet)]
        for hornet in front:
            cover = next((order.hornet for order in covers if order.leader == hornet.number and wingmen), None)
            for mig in migs:
                cancelled = ease(content, then, mission.hornet(cover), mig) if cover else 0
                fires = left / len(migs) / len(front) * (1 - cancelled)
                fires *= 1 - (1 - FIRES_FIRST) * min(1, len(shooters) / left)
                shot = odds.mig_shot(content, then, mig, hornet, False)
                total = total.plus(casualties(content, shot, hornet.damaged), fires)
        shots = [fmean(odds.hornet_shot(content, then, hornet, mig).hit for mig in migs) for hornet in shooters]
        chances = _after_a_round(chances, shots)
        left = max(0.01, sum(count * likely for count, likely in enumerate(chances)))
        # About half of the Wingmen spend their missiles, on an attack that they try to cancel.
        for hornet in (*shooters, *(hornet for hornet in escorts if hornet.number in wingmen[::2])):
            for missile in salvo(hornet, mission.air_step):
                hornet.release(missile, step, fired=True)
        for hornet in escorts:
            hornet.near_miss = False
        wingmen = []
    job, prize = 0.0, content.scoring.mig_kill / 2
    if mission.air_only and not mission.frames:
        others = len(migs) - sum(mig in migs for mig in quarry(mission))
        job = sum(likely * comb(others, count) / comb(len(migs), count) for count, likely in enumerate(chances))
        prize = fmean(enemy_value(mission, mig) - mig.type.strike * content.scoring.fleet_hit / 2 for mig in migs)
    points = total.points + prize * (len(migs) - left) + job * mission.target.bonus
    return Forecast(job, 1 - exp(-total.loss), points, total.wear)


def _formation(mission: Mission, covers: Sequence[Cover]) -> Advice:
    if not covers:
        return Advice("everyone-shoots", "Everyone shoots", "No Wingmen.", [], minor=True, aim=Aim.POINTS)
    wingman, leader = mission.hornet(covers[0].hornet), mission.hornet(covers[0].leader or 0)
    title = f"{wingman.name} covers {leader.name}" if len(covers) == 1 else f"Fight in {len(covers)} pairs"
    why = f"{counted(len(covers), 'shot')} given up, to cancel the MiGs' attacks."
    return Advice(f"fight-in-pairs.{len(covers)}", title, why, covers, aim=Aim.SAFETY)


def _hunters(mission: Mission) -> list[Mig]:
    step = mission.air_step
    return [mig for mig in mission.fight.migs if mig_can_attack(mig, step)]


def wingman_orders(content: BaseContent, mission: Mission) -> list[Cover]:
    hunters, escorts = _hunters(mission), len(mission.escorts)
    paying: list[Cover] = []
    for order in pair_up(mission) if hunters and escorts > 1 else ():
        if _cover_pays(content, mission, order, hunters, escorts - len(paying) - 1):
            paying.append(order)
    return paying


def wingmen(content: BaseContent, mission: Mission) -> Iterator[Advice]:
    paying = wingman_orders(content, mission)
    yield _formation(mission, paying)
    if _hunters(mission) and (pairs := pair_up(mission)):
        courses = []
        for covers in (paying, [], pairs):
            forecast = _fight_outlook(content, mission, covers)
            courses.append(Course(_formation(mission, covers), forecast, forecast.worth(mission)))
        yield from (course.advice for course in shortlist(courses, SCALE.during(mission)))


def jettison_orders(content: BaseContent, mission: Mission) -> list[Jettison]:
    """The escorts drop their ground weapons for a dogfight, unless the strike may yet use them."""
    if mission.air_step == 1 or (mission.step == 0 and not mission.air_only):
        return []
    migs = mission.fight.present
    laden = [hornet for hornet in mission.escorts if ground_weapons(hornet)] if migs else []
    if not laden or all(mig.damaged for mig in migs):
        return []
    # From Air Combat the Target Area is two moves away, and closed in Step 4: only a missile could still be fired.
    can_return = mission.step < STEPS and not (mission.air_only or mission.target_destroyed or mission.frames)
    if can_return and any(hornet.carries(Store.MAVERICK) or hornet.carries(Store.HARPOON) for hornet in laden):
        return []
    return [Jettison(hornet.number, ground_weapons(hornet)) for hornet in laden]


def jettisons(content: BaseContent, mission: Mission) -> Iterator[Advice]:
    if orders := jettison_orders(content, mission):
        laden = few([mission.hornet(order.hornet).name for order in orders])
        why = f"Each costs {laden} {signed(content.air_combat.ground_weapon)} in the dogfight."
        yield Advice("drop-ground-weapons", "Drop the ground weapons", why, orders, minor=True, aim=Aim.SAFETY)
    else:
        why = "A worse dogfight, but nothing is lost to the strike."
        yield Advice("keep-stores", "Keep the stores", why, [], minor=True, aim=Aim.JOB)
