"""The pages of `/rules` that tell the naval war, and their tables. `path` leads to the war in a game's content."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from bot.narration.figures import Figures
from bot.narration.manual import Page, read_toml
from bot.narration.markup import bold, escape
from rules.atlantic.cards import WarContent
from rules.core.prose import listed

_Table = Callable[[WarContent, Figures, str], Iterator[str]]


def war_pages(path: str = "") -> dict[str, Page]:
    written = read_toml(__package__, "manual.toml")["pages"]
    return {
        key: Page.model_validate(page | {"text": page["text"].replace("{", "{" + path)})
        for key, page in written.items()
    }


def war_lists(path: str = "") -> dict[str, Callable[[Any, Figures], Iterator[str]]]:
    return {name: partial(_listing, table, path) for name, table in _TABLES.items()}


def _listing(table: _Table, path: str, content: Any, figures: Figures) -> Iterator[str]:
    return table(figures.find(path.removesuffix("."))[0] if path else content, figures, path)


def _missiles(card: WarContent, figures: Figures, path: str) -> Iterator[str]:
    for key, missile in card.missiles.items():
        values = figures.within(f"{path}missiles.{key}")("accuracy {accuracy}, damage {damage}")
        yield f"{bold(missile.name)}: {values}{', sea-skimmer' * missile.skims}"


def _underwater(card: WarContent, figures: Figures, path: str) -> Iterator[str]:
    for key, weapon in card.underwater.items():
        values = figures.within(f"{path}underwater.{key}")("range {range}, accuracy {accuracy}")
        yield f"{bold(weapon.name)}: {values}"


def _reinforcements(card: WarContent, figures: Figures, path: str) -> Iterator[str]:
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
        yield f"**{key}.** {figures.mark(f'{path}reinforcements.{key}.shipments', '; '.join(arrivals))}"


def _replacement(card: WarContent, figures: Figures, path: str) -> Iterator[str]:
    show = figures.within(f"{path}classes.{card.ports.replacement}")
    yield show("**New cargo ship**: capacity {capacity}, speed {speed}, Defense Factor {defense}")


_TABLES: dict[str, _Table] = {
    "atlantic replacement": _replacement,
    "atlantic missiles": _missiles,
    "atlantic underwater weapons": _underwater,
    "atlantic reinforcements": _reinforcements,
}
