"""What has become of each aircraft, in the words that the counters and the alt text share."""

from collections.abc import Iterable

from images.kit.counters import Tag
from images.kit.lettering import legible
from images.kit.palette import BAD, FOE, FRIEND, GOLD, GOOD, MUTED, VIOLET
from rules.core.prose import counted
from rules.hornet.model.areas import Area
from rules.hornet.model.scene import AirShotView, HornetView, MigView, Scene
from rules.hornet.model.vocabulary import BOMBS, Condition, Result, Store


def call_sign(hornet: HornetView) -> str:
    return legible(hornet.name, str(hornet.number))


def marked_name(scene: Scene, marked: str | None) -> str | None:
    return next((hornet.name for hornet in scene.hornets if hornet.aviator.id == marked), None)


def mig_name(mig: MigView, room: int) -> str:
    """A MiG's name. If it must be cut short the number goes first, since orders use that."""
    model = legible(mig.type.name, "Bandit")
    if mig.is_ace:
        return model
    return Tag(f"{model} #{mig.number}", FOE, f"#{mig.number} {model}").within(room)


def enemy_pilots(scene: Scene) -> str:
    return f"Enemy pilots: {legible(scene.quality, 'see the briefing')}"


def all_in_the_air(scene: Scene) -> bool:
    return scene.air_only or scene.en_route


def hornets_on_show(scene: Scene) -> list[HornetView]:
    """The Hornets to draw: those flying, and those that went down or left in this Step."""
    involved = {shot.hornet for shots in (scene.air_shots, scene.ground_shots, scene.flak_shots) for shot in shots}
    involved |= {pair.hornet for pair in scene.engagements}
    return [hornet for hornet in scene.hornets if hornet.number in involved or _on_show(scene, hornet)]


def migs_on_show(scene: Scene) -> list[MigView]:
    involved = {shot.mig for shot in scene.air_shots} | {pair.mig for pair in scene.engagements}
    return [mig for mig in scene.migs if mig.number in involved or _on_show(scene, mig)]


def _on_show(scene: Scene, aircraft: HornetView | MigView) -> bool:
    return aircraft.present or (aircraft.damaged and aircraft.leaves_after == scene.step > 0)


def hornet_tags(scene: Scene, hornet: HornetView) -> list[Tag]:
    """A Hornet's status tags, the most important first."""
    number = hornet.number
    if not hornet.present:
        return [harm_to(hornet) or Tag("Sent home", MUTED)]
    suffered = [shot.result for shot in scene.flak_shots if shot.hornet == number]
    suffered += [shot.result for shot in scene.air_shots if shot.by_mig and shot.hornet == number]
    tags = [
        harm_to(hornet, suffered),
        Tag("SAM lock", FOE) if any(lock.hornet == number for lock in scene.locks) else None,
        _ground_attack(scene, hornet),
        _air_attack([shot for shot in scene.air_shots if not shot.by_mig and shot.hornet == number]),
        Tag("Bounced", FOE) if any(pair.bounce and pair.hornet == number for pair in scene.engagements) else None,
        Tag("Evasive", FRIEND) if hornet.evasive else None,
        Tag("High visibility", GOLD, "Hi-vis") if hornet.high_visibility else None,
        Tag("Wingman", FRIEND) if number in scene.wingmen.values() else None,
        _last_move(scene, hornet),
    ]
    return [tag for tag in tags if tag]


def option_tags(aircraft: HornetView | MigView) -> list[Tag]:
    """The optional rules' tags, such as altitude and jams. An enemy's trouble is coloured as good news."""
    trouble = BAD if isinstance(aircraft, HornetView) else GOOD
    statuses = aircraft.statuses if aircraft.present else ()
    return [Tag(status.words, trouble if status.trouble else VIOLET) for status in statuses]


def harm_to(hornet: HornetView, suffered: Iterable[Result] = ()) -> Tag | None:
    if hornet.condition is Condition.DESTROYED:
        return Tag("Shot down", BAD)
    if hornet.damaged:
        return Tag("Damaged", BAD) if hornet.present else Tag("Damaged, left", BAD, "Left")
    return Tag("Near miss", FOE) if hornet.near_miss or Result.NEAR_MISS in suffered else None


def _ground_attack(scene: Scene, hornet: HornetView) -> Tag | None:
    shots = [shot for shot in scene.ground_shots if shot.hornet == hornet.number]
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


def _air_attack(shots: list[AirShotView]) -> Tag | None:
    results = [shot.result for shot in shots]
    if Result.DESTROYED in results:
        return Tag("Kill", GOLD)
    return Tag("Scored", GOLD) if Result.DAMAGED in results else None


def _last_move(scene: Scene, hornet: HornetView) -> Tag | None:
    """A tag for a move that no arrow shows."""
    if hornet.did_not_move:
        return Tag("Did not move", MUTED, "Held")
    if hornet.came_from is Area.AIR_COMBAT:
        return Tag("Descended", FRIEND)
    if hornet.came_from and hornet.area is Area.AIR_COMBAT and not scene.en_route:
        return Tag("Climbed", FRIEND)
    return None


def mig_tag(scene: Scene, mig: MigView) -> Tag | None:
    if mig.condition is Condition.DESTROYED:
        return Tag("Shot down", GOOD)
    if not mig.present:
        return Tag("Fled" if mig.damaged else "Drawn off", GOOD)
    if mig.damaged:
        return Tag("Damaged", GOOD)
    suffered = [shot.result for shot in scene.air_shots if not shot.by_mig and shot.mig == mig.number]
    if mig.near_miss or Result.NEAR_MISS in suffered:
        return Tag("Near miss", GOLD)
    return next(iter(option_tags(mig)), None)
