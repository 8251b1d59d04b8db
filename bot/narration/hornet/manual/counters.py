"""§2.6: the manual's entries for weapons, enemy aircraft and pilot quality."""

from collections.abc import Callable, Iterator

from bot.narration.figures import Figures
from bot.narration.markup import bold, escape
from rules.hornet.content import Content
from rules.hornet.mission.arming import CENTRELINE_STORES
from rules.hornet.model.vocabulary import Store

_BOMB = "A bomb, for the Target, AAA or SAMs in the Hornet's own area. Dropped after the defences have fired."
_USES = {
    Store.SIDEWINDER: "A dogfight missile, for Steps 2 to 4. Adds {air_combat.sidewinder_result:+} to the result.",
    Store.SPARROW: "A long-range missile, for Step 1 only. Without one a Hornet has no long-range shot.",
    Store.HARM: "A missile for SAMs only, and the one weapon that fires before they do. It rules out bombs that Step.",
    Store.HARPOON: "A missile for the Target, AAA or SAMs, on naval missions only. It needs a wing to itself.",
    Store.MAVERICK: "A missile for the Target, AAA or SAMs. From an Approach it hits the Target, clear of the AAA.",
    Store.MK83: _BOMB,
    Store.MK82: _BOMB,
    Store.E_POD: "A jammer, by house rule: {sams.exposure.e_pod:+} to SAMs locking on to the Hornet that carries it.",
    Store.N_POD: "Night vision, by house rule: its Hornet ignores the {ground_attack.night:+} to attacks at night.",
}


def store_entry(content: Content, figures: Figures, store: Store) -> Iterator[str]:
    yield figures.fill(_USES[store])
    places = ["wingtip (where it weighs nothing)"] * (store is Store.SIDEWINDER) + ["wing"]
    places += ["centreline"] * (store in CENTRELINE_STORES)
    yield f"**Counter** {', '.join(_store_values(content, figures, store))}"
    yield f"**Carried on** a {' or '.join(places)}"
    yield from (f"**Supply** {supply}" for supply in _supplies(content, figures, store))


def _store_values(content: Content, figures: Figures, store: Store) -> Iterator[str]:
    counter, path = content.stores[store], f"stores.{store}"
    yield f"weight {figures.show(f'{path}.weight')}"
    if any(counter.salvo):
        yield figures.within(path)("{salvo.1:+} for one or {salvo.2:+} for two")
    for distance in range(len(counter.hits)):
        yield f"hits on {figures.show(f'{path}.hits.{distance + 1}')} at range {distance}"
    if counter.all_weather:
        yield figures.mark(f"{path}.all_weather", "all-weather")


def _supplies(content: Content, figures: Figures, store: Store | None = None) -> Iterator[str]:
    for key, pool in content.pools.items():
        if store is None or store in pool.stores:
            yield f"{figures.show(f'pools.{key}.count')} {' or '.join(f'{each.label}s' for each in pool.stores)}"


def aircraft_entry(content: Content, figures: Figures, kind: str) -> Iterator[str]:
    yield f"**Combat** {_aircraft_values(content, figures, kind)}"
    counters = [
        figures.within(f"aircraft.{kind}.counters.{nth}")("{style} {defense:+}")
        for nth in range(1, len(content.aircraft[kind].counters) + 1)
    ]
    yield f"**Counters** (Style, and the Defense Value added to shots at it) {', '.join(counters)}"


def _aircraft_values(content: Content, figures: Figures, kind: str) -> str:
    aircraft, path = content.aircraft[kind], f"aircraft.{kind}"
    if aircraft.strike:
        return figures.mark(f"{path}.dogfight", "a strike aircraft, which never fires")
    if aircraft.long_range is None:
        long_range = figures.mark(f"{path}.long_range", "no long-range shot")
    else:
        long_range = f"{figures.show(f'{path}.long_range', '+')} at long range"
    dogfight = figures.within(path)("{dogfight} in Steps 2 to 4, {result:+} to dogfight results")
    return f"{long_range}, {dogfight}"


def _stores(content: Content, figures: Figures) -> Iterator[str]:
    for store in content.stores:
        yield f"**{store.label}**: {', '.join(_store_values(content, figures, store))}"
    yield f"**Counter mix**: {'; '.join(_supplies(content, figures))}"


def _aircraft(content: Content, figures: Figures) -> Iterator[str]:
    for kind, aircraft in content.aircraft.items():
        yield f"{bold(aircraft.name)}: {_aircraft_values(content, figures, kind)}"


def _qualities(content: Content, figures: Figures) -> Iterator[str]:
    for key, quality in content.qualities.items():
        show = figures.within(f"qualities.{key}")
        values = show("{positioning:+} to positioning, {fire:+} to their shots, {defense:+} to shots at them")
        yield f"**{escape(quality.name)} pilots**: {values}"


LISTS: dict[str, Callable[[Content, Figures], Iterator[str]]] = {
    "stores": _stores,
    "aircraft": _aircraft,
    "qualities": _qualities,
}
