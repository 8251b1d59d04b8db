"""`/rules` and Explain: the game's own pages, the naval war's, and every force and aircraft of a campaign's content."""

from collections.abc import Iterator
from functools import partial

from bot.narration.atlantic.manual import war_lists, war_pages
from bot.narration.figures import Figures
from bot.narration.manual import Entry, Lesson, Manual, Page, read_toml
from bot.narration.markup import bold, escape
from rules.atlantic.command.model.cards import NavalContent
from rules.atlantic.vocabulary import CARRIERS, Role
from rules.core.prose import counted, listed

_RATINGS = {
    "sams": "SAMs",
    "point_defense": "point defence",
    "main_guns": "main guns",
    "light_guns": "light guns",
    "sonar": "sonar",
    "ew": "EW",
}


def _figures_of(content: NavalContent, marked: bool = True) -> Figures:
    return Figures(content, {}, marked)


def _wars(content: NavalContent, figures: Figures) -> Iterator[str]:
    for key, war in content.wars.items():
        facts = ["{turns} turns", "at most {votes} stops a side"]
        facts += ["morale {morale}"] * bool(war.morale)
        facts += ["the Soviets start with {head_start} points"] * bool(war.head_start)
        facts += ["{cargo_points} points for each unit of cargo landed"] * bool(war.cargo_points)
        yield f"{bold(war.name)}: {figures.within(f'wars.{key}')(', '.join(facts))}"


def _force(content: NavalContent, figures: Figures, key: str) -> Iterator[str]:
    group = content.groups[key]
    yield f"{group.side.label} {group.duty}, from {group.port.label}."
    for model, names in group.ships.items():
        if names:
            yield f"- {bold(listed(names))}: {', '.join(_ship_class(content, figures, model))}"


def _ship_class(content: NavalContent, figures: Figures, key: str) -> Iterator[str]:
    model, show = content.classes[key], figures.within(f"classes.{key}")
    yield show(f"{'nuclear ' * model.nuclear}{model.hull}, Defense Factor {{defense}}, {{speed}} knots")
    if model.capacity:
        yield show(f"room for {{capacity}} {'aircraft' if model.hull in CARRIERS else 'units of cargo'}")
    if model.missile and model.missiles:
        yield f"{show('{missiles}')} {escape(content.missiles[model.missile].name)} missiles"
    yield from (show(f"{name} {{{field}}}") for field, name in _RATINGS.items() if getattr(model, field))
    yield from (escape(content.underwater[weapon].name) for weapon in (model.torpedo, model.asw) if weapon)


def _aircraft(content: NavalContent, figures: Figures, key: str) -> Iterator[str]:
    model, show = content.aircraft[key], figures.within(f"aircraft.{key}")
    yield f"{model.side.label} {model.role} aircraft."
    if model.role is not Role.TRANSPORT:
        yield show("Reach in sea areas {reach}, dogfight {dogfight}, bombing {bombing}, radar {radar}.")
    if model.missile:
        yield f"Against ships: {escape(counted(model.missiles, content.missiles[model.missile].name))}."
    if model.decks:
        yield f"It can land on a {' or a '.join(model.decks)}."


_WRITTEN = read_toml(__package__, "manual.toml")
LESSON = Lesson.model_validate(_WRITTEN["lesson"])
MANUAL = Manual[NavalContent](
    pages={key: Page.model_validate(page) for key, page in _WRITTEN["pages"].items()} | war_pages(),
    rulings=(),
    lists={"wars": _wars, **war_lists()},
    figures_of=_figures_of,
)


def entries(content: NavalContent) -> Iterator[Entry]:
    yield from MANUAL.entries(content)
    for key, group in content.groups.items():
        ships = tuple(name for name, _ in group.roster)
        yield MANUAL.card(content, "Force", key, group.name, partial(_force, content, key=key), ships)
    for key, model in content.aircraft.items():
        yield MANUAL.card(content, "Aircraft", key, model.name, partial(_aircraft, content, key=key))
