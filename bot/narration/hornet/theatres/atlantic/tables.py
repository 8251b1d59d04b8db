"""The North Atlantic's tables, for the manual."""

from collections.abc import Callable, Iterator

from bot.narration.atlantic.manual import war_lists, war_pages
from bot.narration.figures import Figures
from bot.narration.markup import bold
from rules.hornet.content import Content

_PATH = "north_atlantic."


def _wars(content: Content, figures: Figures) -> Iterator[str]:
    for key, war in content.north_atlantic.wars.items():
        facts = ["{turns} turns", "{missions:missions}"]
        facts += ["morale {morale}"] * bool(war.morale) + ["Soviets start with {head_start} points"] * bool(
            war.head_start
        )
        facts += ["{cargo_points} points for each unit of cargo landed"] * bool(war.cargo_points)
        yield f"{bold(war.name)} (`{key}`): {figures.within(f'north_atlantic.wars.{key}')(', '.join(facts))}"


WAR_PAGES = war_pages(_PATH)
LISTS: dict[str, Callable[[Content, Figures], Iterator[str]]] = {"atlantic wars": _wars, **war_lists(_PATH)}
