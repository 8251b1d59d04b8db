"""The loadouts: each Hornet from the front, with its stores hanging under it."""

from collections.abc import Iterator
from itertools import groupby
from operator import attrgetter

from images.hornet.heading import heading, moment
from images.hornet.silhouettes import HORNET_HEAD_ON, STORES
from images.hornet.status import all_in_the_air, call_sign, harm_to
from images.kit import key
from images.kit.counters import CARD, Tag, pill
from images.kit.encoding import alt_text, png
from images.kit.geometry import Box
from images.kit.lettering import BODY, HEADING, LABEL, SMALL
from images.kit.palette import BAD, FAINT, FOE, FRIEND, GOLD, GOOD, LINE, MUTED, PAGE, RAISED, SAND, TEXT, Colour
from images.kit.sheet import Align, Look, Panel, Sheet
from images.kit.symbols import STRIKE_OUT
from rules.core.prose import counted, signed
from rules.hornet.model.aircraft import Hornet, Spent
from rules.hornet.model.mission import Mission
from rules.hornet.model.scene import Scene
from rules.hornet.model.vocabulary import BOMBS, GROUND_WEAPONS, PODS, Slot, Store
from rules.hornet.model.wording import stores_tally

_ROW = 176
_CREW = 246
_PYLON = 127
_SPAN = 772
"""The drawing's width when its pylons are `_PYLON` apart."""


def loadouts(scene: Scene) -> bytes:
    return png(loadouts_sheet(scene))


def loadouts_sheet(scene: Scene) -> Sheet:
    mission = scene.mission
    sheet = Sheet()
    heading(sheet, mission, "Loadouts", _limits(mission))
    for _, mates in groupby(mission.hornets, attrgetter("section")):
        section = list(mates)
        panel = sheet.plate(sheet.band(_ROW * len(section) + 8, gap=12), CARD)
        for place, hornet in enumerate(section):
            row = panel.box.inset(16, 0).row(_ROW * place + 8, _ROW - 8)
            _crew(panel, scene, hornet, row.column(0, _CREW))
            _jet(panel, mission, hornet, row.last(_PYLON * len(Slot)))
    if not mission.hornets:
        panel = sheet.plate(sheet.band(_ROW), CARD)
        panel.text("No Hornets are armed yet", panel.box, BODY, MUTED, Align.CENTRE)
    roles = {Store.SPARROW: "Against aircraft", Store.MK83: "Against the ground", Store.N_POD: "Sensors and jammers"}
    key.key(sheet, [key.icon_entry(STORES[store], _colour(store), role) for store, role in roles.items()])
    return sheet


def _limits(mission: Mission) -> str:
    stations = counted(mission.setup.briefing.stations, "station")
    return f"Each Hornet: up to {mission.weight_limit} weight, on {stations}"


def _colour(store: Store) -> Colour:
    return SAND if store in GROUND_WEAPONS else GOOD if store in PODS else FRIEND


def _crew(panel: Panel, scene: Scene, hornet: Hornet, room: Box) -> None:
    aviator = hornet.aviator
    panel.text(call_sign(hornet), room.row(10, 44), HEADING, TEXT if hornet.present else MUTED)
    style = panel.text(aviator.style.label, room.row(60, 32), SMALL, MUTED)
    if aviator.shaken:
        panel.text("Shaken", room.row(60, 32).after(style.width + 14), LABEL, FOE)
    panel.text(f"Air {signed(aviator.air)} · Ground {signed(aviator.ground)}", room.row(93, 32), SMALL, MUTED)
    weight = f"Weight {scene.weight(hornet.stores)} of {scene.mission.weight_limit}"
    panel.text(weight, room.row(126, 32), SMALL, MUTED)


def _jet(panel: Panel, mission: Mission, hornet: Hornet, room: Box) -> None:
    panel.decorate(HORNET_HEAD_ON, room.row(0, 68).centred(_SPAN, 68), FAINT if hornet.present else LINE)
    left_wing, right_wing = room.row(2, 34).column(10, 350), room.row(2, 34).before(10).last(350)
    number = panel.text(f"Hornet {hornet.number}", left_wing, SMALL, MUTED)
    if troubles := [status.words for status in mission.status(hornet) if status.trouble and hornet.present]:
        panel.text(", ".join(troubles), left_wing.after(number.width + 14), LABEL, BAD)
    if tag := harm_to(hornet) or (None if hornet.present else Tag("Sent home", MUTED)):
        pill(panel, tag, right_wing)
    elif not all_in_the_air(mission):
        panel.text(hornet.area.label, right_wing, SMALL, FRIEND, Align.RIGHT)
    for slot, box in zip(Slot, room.row(68, 96).columns(len(Slot)), strict=True):
        if slot in hornet.stores:
            store = hornet.stores[slot]
            _store(panel, store, box.inset(2, 0), _colour(store) if hornet.present else FAINT)
        elif slot in hornet.spent:
            _spent_store(panel, hornet.spent[slot], box.inset(2, 0), mission.step)


def _store(panel: Panel, store: Store, box: Box, colour: Colour) -> None:
    counter = panel.plate(box, Look(RAISED, radius=10))
    counter.icon(STORES[store], box.inset(6, 0).row(10, 42), colour)
    counter.text(store.label, box.inset(5, 0).row(57, 30), LABEL, FAINT if colour == FAINT else TEXT, Align.CENTRE)


def _spent_store(panel: Panel, spent: Spent, box: Box, step: int) -> None:
    """Struck out, with its name and how it went. This Step's are framed in colour."""
    fresh = spent.step == step
    colour = (GOLD if spent.fired else BAD) if fresh else FAINT
    counter = panel.plate(box, Look(PAGE, colour if fresh else None, radius=10))
    room = box.inset(7, 5)
    drawn = counter.icon(STORES[spent.store], room.row(1, 28), MUTED if fresh else LINE)
    counter.decorate(STRIKE_OUT, drawn, colour)
    counter.text(spent.store.label, room.row(29, 28), SMALL, MUTED if fresh else FAINT, Align.CENTRE)
    fate = "Dumped" if not spent.fired else "Dropped" if spent.store in BOMBS else "Fired"
    counter.text(fate, room.row(57, 28), LABEL if fresh else SMALL, colour, Align.CENTRE)


def loadouts_alt(scene: Scene) -> str:
    """With as much as fits: what each carries matters most, then this Step's losses."""
    mission = scene.mission
    return alt_text([f"Loadouts, {moment(mission)}", *_carried(mission), *_just_spent(mission), _limits(mission)])


def _carried(mission: Mission) -> Iterator[str]:
    alike: dict[str, list[str]] = {}
    for hornet in mission.hornets:
        gone = harm_to(hornet) or Tag("Sent home", MUTED)
        load = (stores_tally(hornet.stores.values()) or "no stores") if hornet.present else gone.words.lower()
        alike.setdefault(load, []).append(hornet.name)
    for load, names in alike.items():
        yield f"{', '.join(names)}: {load}"


def _just_spent(mission: Mission) -> Iterator[str]:
    for hornet in mission.hornets:
        for fired, verb in ((True, "fired"), (False, "dumped")):
            stores = [
                spent.store for spent in hornet.spent.values() if (spent.step, spent.fired) == (mission.step, fired)
            ]
            if stores:
                yield f"{hornet.name} {verb} {stores_tally(stores)}"
