"""§10.0: what each aircraft adds to its rolls. The dice and the odds shown for them both read these."""

from collections.abc import Iterable, Iterator

from rules.core.rolls import Term
from rules.hornet.mission.aces import grudge
from rules.hornet.model.aircraft import Hornet, Mig, ground_weapons
from rules.hornet.model.content import BaseContent
from rules.hornet.model.effects import HORNET_DOGFIGHT, MIG_FIRE, RollKind
from rules.hornet.model.mission import Mission
from rules.hornet.model.vocabulary import SIDEWINDER, SPARROW, Positioning, Store

MAX_SALVO = 2


def salvo(hornet: Hornet, step: int) -> tuple[Store, ...]:
    """The missiles that a shot must launch."""
    missile = SPARROW if step == 1 else SIDEWINDER
    return ((missile,) * hornet.count(missile))[:MAX_SALVO]


def hornet_has_a_shot(mission: Mission, hornet: Hornet) -> bool:
    """Whether a Hornet can fire: with a Sparrow at long range, and a Sidewinder or the cannon in a dogfight."""
    if mission.air_step > 1:
        silent = bool(mission.options) and any(option.cannon_silent(hornet) for option in mission.options)
        return not silent or hornet.carries(SIDEWINDER)
    return hornet.carries(SPARROW) and mission.battle.positioning is not Positioning.MIG_SURPRISE


def mig_has_a_shot(mission: Mission, mig: Mig) -> bool:
    step = mission.air_step
    if step == 1 and mission.battle.positioning is Positioning.HORNET_SURPRISE:
        return False
    return mig.type.value(step) is not None and not mission.holds_course(mig)


def target_modifiers(content: BaseContent, mission: Mission, mig: Mig) -> Iterator[Term]:
    """§10.0: what anyone adds to a Fire Position roll against this MiG."""
    # Added, not subtracted: the rulebook's examples make a higher value an easier kill.
    yield "defense value", mig.defense
    quality = content.qualities[mission.setup.enemy.quality]
    # Pilot quality is the fighters' alone: strike aircraft are always +0.
    if quality.defense and not mig.type.strike:
        yield f"{quality.name} pilot", quality.defense
    if mig.damaged:
        yield "damaged target", content.air_combat.versus_damaged
    for option in mission.options:
        yield from option.against_mig(content, mission, mig)


def hornet_modifiers(content: BaseContent, mission: Mission, hornet: Hornet, mig: Mig) -> list[Term]:
    """§10.0: what a Hornet adds to its Fire Position roll."""
    return hornet_modifiers_against(content, mission, hornet, (mig,))[0]


def hornet_modifiers_against(
    content: BaseContent, mission: Mission, hornet: Hornet, migs: Iterable[Mig]
) -> list[list[Term]]:
    """§10.0: what a Hornet would add to its Fire Position roll against each of these MiGs."""
    tables, step = content.air_combat, mission.air_step
    shooter = [("air-to-air skill", hornet.aviator.air)]
    if missiles := salvo(hornet, step):
        name = missiles[0].label if len(missiles) == 1 else f"two {missiles[0].label}s"
        shooter.insert(0, (name, content.stores[missiles[0]].salvo[len(missiles) - 1]))
    if step == 1:
        circumstances = [("evasive", tables.evasive)] if hornet.evasive else []
        circumstances += mission.card_modifiers(RollKind.HORNET_LONG_RANGE)
    else:
        burden = len(ground_weapons(hornet)) * tables.ground_weapon
        circumstances = [("cannon", tables.cannon), ("ground weapons", burden)]
        circumstances += mission.card_modifiers(HORNET_DOGFIGHT)
    against_each = []
    for mig in migs:
        modifiers = [*shooter, *target_modifiers(content, mission, mig), *circumstances]
        for option in mission.options:
            modifiers += option.hornet_fire(content, mission, hornet, mig)
        against_each.append(modifiers)
    return against_each


def mig_modifiers(content: BaseContent, mission: Mission, mig: Mig, hornet: Hornet, bounce: bool) -> Iterator[Term]:
    """§10.0: what a MiG adds to its Fire Position roll."""
    tables = content.air_combat
    yield mig.type.name, mig.type.value(mission.air_step) or 0
    quality = content.qualities[mission.setup.enemy.quality]
    if quality.fire:
        yield f"{quality.name} pilot", quality.fire
    if versus_style := tables.versus_style.get(hornet.aviator.style):
        yield f"{hornet.style.label} target", versus_style
    if hornet.damaged:
        yield "damaged target", tables.versus_damaged
    if bounce and not hornet.evasive:
        yield "target outside Air Combat", tables.bounce
    if hornet.evasive and not bounce:
        yield "evasive target", tables.evasive
    if mig.ace:
        yield from grudge(mig, hornet)
    yield from mission.card_modifiers(MIG_FIRE)
    for option in mission.options:
        yield from option.mig_fire(content, mission, mig, hornet)


def hornet_result_modifiers(
    content: BaseContent, mission: Mission, hornet: Hornet, missiles: tuple[Store, ...]
) -> list[Term]:
    modifiers: list[Term] = [("Sidewinder", content.air_combat.sidewinder_result)] if SIDEWINDER in missiles else []
    for option in mission.options:
        modifiers += option.hornet_result(content, hornet, missiles)
    return modifiers


def mig_result_modifiers(mission: Mission, mig: Mig) -> list[Term]:
    return [(mig.type.name, mig.type.result)] if mission.air_step > 1 else []
