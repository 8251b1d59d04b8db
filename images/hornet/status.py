"""What has become of each aircraft, in the words that the counters and the alt text share."""

from collections.abc import Iterable

from images.kit.counters import Tag
from images.kit.lettering import legible
from images.kit.palette import BAD, FOE, FRIEND, GOLD, GOOD, MUTED, VIOLET
from rules.core.prose import counted
from rules.hornet.model.aircraft import Hornet, Mig
from rules.hornet.model.areas import Area
from rules.hornet.model.effects import Tomcats
from rules.hornet.model.mission import Mission
from rules.hornet.model.scene import Scene
from rules.hornet.model.tracers import AirShot
from rules.hornet.model.vocabulary import BOMBS, Condition, Result, Store


def call_sign(hornet: Hornet) -> str:
    return legible(hornet.name, str(hornet.number))


def mig_name(mig: Mig, room: int) -> str:
    """Orders name a MiG by its number, so that goes first if the name must be cut short."""
    model = legible(mig.type.name, "Bandit")
    return Tag(f"{model} #{mig.number}", FOE, f"#{mig.number} {model}").within(room)


def enemy_pilots(scene: Scene) -> str:
    return f"Enemy pilots: {legible(scene.quality, 'see the briefing')}"


def all_in_the_air(mission: Mission) -> bool:
    return mission.air_only or mission.fight.en_route


def tomcats(mission: Mission) -> int:
    return 0 if mission.fight.en_route else sum(effect.count for _, effect in mission.in_force(Tomcats))


def hornets_on_show(mission: Mission) -> list[Hornet]:
    """Those flying, and those that went down or left in this Step."""
    tracers = mission.tracers
    involved = {shot.hornet for shots in (tracers.air, tracers.ground, tracers.flak) for shot in shots}
    involved |= {pair.hornet for pair in mission.fight.engagements}
    return [hornet for hornet in mission.hornets if hornet.number in involved or _on_show(mission, hornet)]


def migs_on_show(mission: Mission) -> list[Mig]:
    involved = {shot.mig for shot in mission.tracers.air} | {pair.mig for pair in mission.fight.engagements}
    return [mig for mig in mission.fight.migs if mig.number in involved or _on_show(mission, mig)]


def _on_show(mission: Mission, aircraft: Hornet | Mig) -> bool:
    return aircraft.present or (aircraft.damaged and aircraft.leaves_after == mission.step > 0)


def hornet_tags(mission: Mission, hornet: Hornet) -> list[Tag]:
    """The weightiest first."""
    number, tracers = hornet.number, mission.tracers
    if not hornet.present:
        return [harm_to(hornet) or Tag("Sent home", MUTED)]
    suffered = [shot.result for shot in tracers.flak if shot.hornet == number]
    suffered += [shot.result for shot in tracers.air if shot.by_mig and shot.hornet == number]
    tags = [
        harm_to(hornet, suffered),
        Tag("SAM lock", FOE) if any(lock.hornet == number for lock in mission.locks) else None,
        _ground_attack(mission, hornet),
        _air_attack([shot for shot in tracers.air if not shot.by_mig and shot.hornet == number]),
        Tag("Bounced", FOE)
        if any(pair.bounce and pair.hornet == number for pair in mission.fight.engagements)
        else None,
        Tag("Evasive", FRIEND) if hornet.evasive else None,
        Tag("High visibility", GOLD, "Hi-vis") if hornet.high_visibility else None,
        Tag("Wingman", FRIEND) if number in mission.fight.wingmen.values() else None,
        _last_move(mission, hornet),
    ]
    return [tag for tag in tags if tag]


def option_tags(mission: Mission, aircraft: Hornet | Mig) -> list[Tag]:
    """Altitude, jams and the like. Trouble for the enemy is good news."""
    trouble = BAD if isinstance(aircraft, Hornet) else GOOD
    statuses = mission.status(aircraft) if aircraft.present else []
    return [Tag(status.words, trouble if status.trouble else VIOLET) for status in statuses]


def harm_to(hornet: Hornet, suffered: Iterable[Result] = ()) -> Tag | None:
    if hornet.condition is Condition.DESTROYED:
        return Tag("Shot down", BAD)
    if hornet.damaged:
        return Tag("Damaged", BAD) if hornet.present else Tag("Damaged, left", BAD, "Left")
    return Tag("Near miss", FOE) if hornet.near_miss or Result.NEAR_MISS in suffered else None


def _ground_attack(mission: Mission, hornet: Hornet) -> Tag | None:
    shots = [shot for shot in mission.tracers.ground if shot.hornet == hornet.number]
    if not shots:
        return None
    hits = sum(shot.hits for shot in shots)
    weapon, *others = dict.fromkeys(_weapon(shot.store) for shot in shots)
    weapon = "Missiles" if others else weapon
    if hits:
        return Tag(f"{weapon}: {counted(hits, 'hit')}", GOLD, counted(hits, "hit"))
    return Tag(f"{weapon} missed", MUTED, "Missed")


def _weapon(store: Store | None) -> str:
    return "Cannon" if store is None else "Bombs" if store in BOMBS else store.label


def _air_attack(shots: list[AirShot]) -> Tag | None:
    results = [shot.result for shot in shots]
    if Result.DESTROYED in results:
        return Tag("Kill", GOLD)
    return Tag("Scored", GOLD) if Result.DAMAGED in results else None


def _last_move(mission: Mission, hornet: Hornet) -> Tag | None:
    """The moves that no arrow shows."""
    if hornet.did_not_move:
        return Tag("Did not move", MUTED, "Held")
    if hornet.came_from is Area.AIR_COMBAT:
        return Tag("Descended", FRIEND)
    if hornet.came_from and hornet.area is Area.AIR_COMBAT and not mission.fight.en_route:
        return Tag("Climbed", FRIEND)
    return None


def mig_tag(mission: Mission, mig: Mig) -> Tag | None:
    if mig.condition is Condition.DESTROYED:
        return Tag("Shot down", GOOD)
    if not mig.present:
        return Tag("Fled" if mig.damaged else "Drawn off", GOOD)
    if mig.damaged:
        return Tag("Damaged", GOOD)
    suffered = [shot.result for shot in mission.tracers.air if not shot.by_mig and shot.mig == mig.number]
    if mig.near_miss or Result.NEAR_MISS in suffered:
        return Tag("Near miss", GOLD)
    return next(iter(option_tags(mission, mig)), None)
