"""§11.0: what each weapon is aimed at."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from itertools import product

from rules.core.decisions import Decision, Form, Label, Orders, Question, Refusal, Shortcut, Topic, of_kind
from rules.core.prose import counted, listed
from rules.hornet.decisions.labels import area_aliases, subject
from rules.hornet.decisions.routine import egress, lane_is_clear
from rules.hornet.mission import ground_attack
from rules.hornet.mission.ground_attack import AIMS, LATE_WEAPONS, has_a_use_for
from rules.hornet.mission.position import position_matters
from rules.hornet.model.aims import Aim
from rules.hornet.model.aircraft import Hornet
from rules.hornet.model.areas import RANGE, Area
from rules.hornet.model.content import BaseContent
from rules.hornet.model.mission import Mission
from rules.hornet.model.orders import Attack
from rules.hornet.model.vocabulary import BOMBS, Installation, Store
from rules.hornet.model.wording import plural_tally

Weapons = Sequence[Store | None]
"""None is the cannon."""

HARMS: Weapons = (Store.HARM,)
THE_REST: Weapons = (*LATE_WEAPONS, None)
MODES: dict[str, Weapons] = {
    "All HARMs at": HARMS,
    "All missiles at": (Store.HARPOON, Store.MAVERICK),
    "All bombs on": BOMBS,
    "Strafe": (None,),
}


def harm_decision(content: BaseContent, mission: Mission) -> Decision | None:
    question = "Which SAMs do the HARMs go for?"
    if any(hornet.area is Area.TARGET for hornet in mission.strikers):
        question += " Whoever fires one cannot bomb or strafe in this Step."
    return _decision(content, mission, HARMS, "harms", "HARMs", question)


def attack_decision(content: BaseContent, mission: Mission) -> Decision | None:
    question = f"What does each Hornet attack? The Target {_still_needs(mission)}."
    return _decision(content, mission, THE_REST, "attack", "Weapons release", question)


def _still_needs(mission: Mission) -> str:
    if mission.target_destroyed:
        return "is already destroyed"
    return f"needs {counted(mission.hits_needed - mission.hits, 'more hit' if mission.hits else 'hit')}"


def _decision(
    content: BaseContent, mission: Mission, weapons: Weapons, kind: str, title: str, question: str
) -> Decision | None:
    strikers = mission.strikers
    if not strikers:
        return None
    armed = [(hornet, each) for hornet in strikers for each in weapons if not each or each in hornet.stores.values()]
    is_worth_a_shot = armed and (position_matters(mission) or mission.defences_fire_on_rescue)
    matters = bool(is_worth_a_shot) and any(has_a_use_for(content, mission, hornet, each) for hornet, each in armed)
    spare = "spare-harms" if matters and weapons is HARMS and lane_is_clear(mission) else None
    return Decision(
        kind,
        title,
        question,
        form=partial(_form, content, mission, weapons),
        matters=matters,
        standing_order=(egress(mission) or spare) if matters else None,
        canonical=_canonical,
        shortcuts=partial(_shortcuts, content, mission),
        summary=partial(_summary, mission),
    )


@lru_cache(maxsize=1024)
def _attacks(hornet: int, weapon: Store | None, nth: int) -> tuple[Attack, ...]:
    return tuple(Attack(hornet, weapon, nth, aim) for aim in (None, *AIMS))


def _form(content: BaseContent, mission: Mission, weapons: Weapons) -> Form:
    for hornet in mission.flying:
        used: list[Store] = []
        for weapon in weapons:
            count = hornet.count(weapon) if weapon else int(hornet.area is not Area.AIR_COMBAT)
            for nth in range(count):
                name = weapon.label if weapon else "Cannon"
                order = yield Question(
                    Topic.ATTACK,
                    subject(hornet),
                    name if count == 1 else f"{name} #{nth + 1}",
                    _attacks(hornet.number, weapon, nth),
                    partial(_describe, content, mission, hornet),
                    partial(_refuse, content, mission, hornet, used),
                    action=name,
                )
                if order.aim and weapon:
                    used.append(weapon)


def _refuse(
    content: BaseContent, mission: Mission, hornet: Hornet, used: Sequence[Store], order: Attack
) -> Refusal | None:
    if order.aim is None:
        return None
    return (
        ground_attack.attacker_refusal(hornet)
        or ground_attack.mode_refusal(hornet, order.store, used)
        or ground_attack.aim_refusal(content, mission, hornet, order.store, order.aim)
    )


def _describe(content: BaseContent, mission: Mission, hornet: Hornet, order: Attack) -> Label:
    aim = order.aim
    if aim is None:
        return Label("Hold fire", aliases=("hold", "none", "no"), idle=True)
    aliases = _aim_aliases(aim)
    if hornet.area not in RANGE:
        return Label(aim.label, aliases=aliases)
    hits = ground_attack.expected_hits(content, mission, hornet, order.store, aim)
    warning = "" if hits else "Cannot hit"
    if order.store is Store.HARM and hornet.area is Area.TARGET and any(hornet.carries(bomb) for bomb in BOMBS):
        warning = "Firing a HARM forfeits his bombs for this Step"
    return Label(aim.label, _strength(mission, aim), f"{hits:.1f} hits expected", warning, aliases=aliases)


def _aim_aliases(aim: Aim) -> tuple[str, ...]:
    if aim.at is Installation.SAMS:
        places = (aim.area.label, *area_aliases(aim.area))
        sams = tuple(f"{place} {word}" for place in places for word in ("sam", "sams"))
        return sams if aim.area is Area.TARGET else (*sams, *places)
    return ("flak", "guns") if aim.at is Installation.AAA else ("the target",)


def _strength(mission: Mission, aim: Aim) -> str:
    if aim.at is Installation.SAMS:
        return f"size: {mission.sams[aim.area].label}"
    return f"level: {mission.aaa.label}" if aim.at is Installation.AAA else f"it {_still_needs(mission)}"


def _canonical(orders: Orders) -> Orders:
    """One Hornet's identical counters take their aims in a fixed order."""
    alike: dict[tuple[int, Store | None], list[Attack]] = {}
    for order in of_kind(orders, Attack):
        alike.setdefault((order.hornet, order.store), []).append(order)
    rank = [*AIMS, None]
    return [
        replace(order, nth=nth)
        for group in alike.values()
        for nth, order in enumerate(sorted(group, key=lambda order: rank.index(order.aim)))
    ]


def _shortcuts(content: BaseContent, mission: Mission, orders: Orders) -> Iterator[Shortcut]:
    for hornet in mission.strikers:
        own = [order for order in of_kind(orders, Attack) if order.hornet == hornet.number]
        offered = False
        for (mode, weapons), aim in product(MODES.items(), AIMS):
            aimed = [replace(order, aim=aim) for order in own if order.store in weapons]
            if aimed := [order for order in aimed if _refuse(content, mission, hornet, (), order) is None]:
                held = [replace(order, aim=None) for order in own]
                offered = True
                yield Shortcut(
                    f"aim.{MODES[mode][0]}.{AIMS.index(aim)}",
                    subject(hornet).id,
                    f"{mode} the {aim.label}",
                    (*held, *aimed),
                )
        if offered and all(order.store is not Store.HARM for order in own):
            yield Shortcut(
                "hold-fire", subject(hornet).id, "Hold fire", tuple(replace(order, aim=None) for order in own)
            )


def _summary(mission: Mission, orders: Orders) -> Iterator[str]:
    attacks = of_kind(orders, Attack)
    for aim, strafing in product(AIMS, (False, True)):
        if shots := [order for order in attacks if order.aim == aim and (order.store is None) == strafing]:
            shooters = listed(dict.fromkeys(mission.hornet(order.hornet).name for order in shots))
            weapons = plural_tally(order.store.label for order in shots if order.store) or "Cannon"
            yield f"{weapons} at the {aim.label} ({shooters})"
    if not any(order.aim for order in attacks):
        yield "No HARMs" if all(order.store is Store.HARM for order in attacks) else "Hold fire"
