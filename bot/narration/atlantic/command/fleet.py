"""The fleet list: each force with its orders, the ships in port, and the airfields."""

from collections.abc import Iterator

from bot.narration.atlantic.combat import cargo_words, some
from bot.narration.atlantic.command.situation import area_name
from bot.narration.lines import Line, Passage, Weight
from bot.narration.markup import bold, escape
from images.atlantic.fleet import own_forces
from rules.atlantic.command.model.cards import NavalContent
from rules.atlantic.command.model.scene import ForceMarker, Scene, ShipStatus
from rules.atlantic.command.model.vocabulary import LOADS
from rules.atlantic.vocabulary import Task
from rules.core.prose import counted


def fleet(content: NavalContent, scene: Scene) -> list[Passage]:
    sections = {
        "At sea": [_force(content, force) for force in own_forces(scene)],
        "In port": list(_in_port(scene)),
        "Airfields": list(_airfields(scene)),
    }
    return [[Line(f"### {heading}", Weight.VITAL), *lines] for heading, lines in sections.items() if lines]


def _force(content: NavalContent, force: ForceMarker) -> Line:
    where = area_name(content, force.area)
    facts = [f"{where} → {area_name(content, force.course[-1])}" if force.course else where]
    facts.append(_orders(force))
    ships = force.ships
    cargo = cargo_words(sum(ship.troops for ship in ships), sum(ship.supplies for ship in ships))
    facts += [f"carrying {cargo}"] * bool(cargo)
    state = [f"{force.knots} knots", f"{counted(force.endurance, 'turn')} of fuel"]
    aircraft, missiles = sum(ship.aircraft for ship in ships), sum(ship.missiles for ship in ships)
    state += [f"{aircraft} aircraft"] * bool(aircraft) + [counted(missiles, "missile")] * bool(missiles)
    state += ["active EW"] * force.active_ew
    detail = " · ".join([", ".join(map(_ship, ships)), *state])
    return Line(f"{bold(force.name)} {' · '.join(facts)}", Weight.VITAL, detail)


def _orders(force: ForceMarker) -> str:
    if force.task is Task.RETURN:
        return f"going home{f', {force.why}' * bool(force.why)}"
    mission = f"{force.task} mission"
    if force.escorts:
        return f"{mission}, escorting {escape(force.escorts)}"
    if force.task is Task.TRANSPORT:
        return f"{mission}, to {'load ' * (force.cargo in LOADS)}{force.cargo}"
    return f"{mission}{', hunting' * force.hunts}"


def _ship(ship: ShipStatus) -> str:
    return f"{escape(ship.name)}{f' ({ship.damage}% damaged)' * bool(ship.damage)}"


def _in_port(scene: Scene) -> Iterator[Line]:
    for name, port in dict.fromkeys((berth.formation, berth.port) for berth in scene.in_port):
        berths = [berth for berth in scene.in_port if (berth.formation, berth.port) == (name, port)]
        ships = [ship for berth in berths for ship in berth.ships]
        first, last = (_ready(scene, berth.ready) for berth in (berths[0], berths[-1]))
        ready = first if first == last else f"{len(berths[0].ships)} {first}, the last {last}"
        told = f"{bold(name)} {counted(len(ships), 'ship')} at {port.label} · {ready}"
        yield Line(told, Weight.NOTABLE, some(map(escape, ships)) if berths[0].ready <= scene.turn else "")


def _ready(scene: Scene, turn: int) -> str:
    if turn >= scene.turns:
        return "not ready before the end"
    return "ready" if turn <= scene.turn else f"ready on turn {turn}"


def _airfields(scene: Scene) -> Iterator[Line]:
    for base in scene.bases:
        if base.holder is scene.side:
            aircraft = ", ".join(escape(counted(count, name)) for name, count in base.aircraft.items())
            stocks = cargo_words(base.troops, base.supplies or 0)
            told = f"{bold(base.base.label)} {aircraft or 'no aircraft'}{' · closed' * (not base.open)}"
            yield Line(told, Weight.NOTABLE, stocks)
