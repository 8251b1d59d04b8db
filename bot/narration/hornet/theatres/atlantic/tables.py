"""The North Atlantic's tables, for the manual."""

from collections.abc import Callable, Iterator

from bot.narration.figures import Figures
from bot.narration.markup import bold, escape
from rules.core.prose import listed
from rules.hornet.content import Content


def _wars(content: Content, figures: Figures) -> Iterator[str]:
    for key, war in content.north_atlantic.wars.items():
        facts = ["{turns} turns", "{missions:missions}"]
        facts += ["morale {morale}"] * bool(war.morale) + ["Soviets start with {head_start} points"] * bool(
            war.head_start
        )
        facts += ["{cargo_points} points for each unit of cargo landed"] * bool(war.cargo_points)
        yield f"{bold(war.name)} (`{key}`): {figures.within(f'north_atlantic.wars.{key}')(', '.join(facts))}"


def _missiles(content: Content, figures: Figures) -> Iterator[str]:
    for key, missile in content.north_atlantic.missiles.items():
        values = figures.within(f"north_atlantic.missiles.{key}")("accuracy {accuracy}, damage {damage}")
        yield f"{bold(missile.name)}: {values}{', sea-skimmer' * missile.skims}"


def _underwater(content: Content, figures: Figures) -> Iterator[str]:
    for key, weapon in content.north_atlantic.underwater.items():
        values = figures.within(f"north_atlantic.underwater.{key}")("range {range}, accuracy {accuracy}")
        yield f"{bold(weapon.name)}: {values}"


def _reinforcements(content: Content, figures: Figures) -> Iterator[str]:
    card = content.north_atlantic
    for key, reinforcement in card.reinforcements.items():
        arrivals = []
        for shipment in reinforcement.shipments:
            goods = {"companies": shipment.troops, "supplies": shipment.supplies}
            goods |= {
                f"{escape(card.aircraft[model].name)}{'s' * (count > 1)}": count
                for model, count in shipment.aircraft.items()
            }
            arrivals.append(
                f"{shipment.base.label}: {', '.join(f'{count} {name}' for name, count in goods.items() if count)}"
            )
        if emergency := reinforcement.emergency:
            worn = listed(f"{escape(card.aircraft[model].name)}s" for model in emergency.aircraft)
            price = f"which gives the enemy {emergency.points} points"
            arrivals.append(f"at once with fewer than {emergency.fewer_than} {worn} left, {price}")
        yield f"**{key}.** {figures.mark(f'north_atlantic.reinforcements.{key}.shipments', '; '.join(arrivals))}"


def _replacement(content: Content, figures: Figures) -> Iterator[str]:
    show = figures.within(f"north_atlantic.classes.{content.north_atlantic.ports.replacement}")
    yield show("**New cargo ship**: capacity {capacity}, speed {speed}, Defense Factor {defense}")


LISTS: dict[str, Callable[[Content, Figures], Iterator[str]]] = {
    "atlantic replacement": _replacement,
    "atlantic wars": _wars,
    "atlantic missiles": _missiles,
    "atlantic underwater weapons": _underwater,
    "atlantic reinforcements": _reinforcements,
}
