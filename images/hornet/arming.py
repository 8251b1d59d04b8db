"""The loadouts: each Hornet from the front, with its stores hanging under it."""

from collections.abc import Iterator
from itertools import groupby
from operator import attrgetter

from images.hornet.heading import heading, moment
from images.hornet.silhouettes import HORNET_HEAD_ON, STORES
from images.hornet.status import call_sign, harm_to, marked_name
from images.kit import key
from images.kit.counters import CARD, Tag, pill
from images.kit.encoding import alt_text, png
from images.kit.geometry import Box
from images.kit.lettering import BODY, LABEL, LINE_HEIGHT, SMALL, STRONG
from images.kit.marking import BADGE_WIDTH, MARKED_CARD, badge, mark_alt
from images.kit.palette import BAD, FAINT, FOE, FRIEND, GOLD, GOOD, LINE, MUTED, PAGE, RAISED, SAND, TEXT, Colour
from images.kit.sheet import Align, Look, Region, Sheet
from images.kit.symbols import STRIKE_OUT
from rules.core.prose import counted, signed
from rules.hornet.model.scene import HornetView, Scene, SpentView
from rules.hornet.model.vocabulary import BOMBS, GROUND_WEAPONS, PODS, Store
from rules.hornet.model.wording import stores_tally

_ROW = 172
_FRAME = 8
"""Above and below the marked row, to keep its edge clear of accents."""
_SLOTS = (187, 154, 154, 154, 154, 154, 187)
"""Their widths, from wingtip to wingtip."""
_JET = (936, 82)
"""The drawing's size when its pylons are over the slots."""
_WING = 500
"""The room for words over each wing."""
_SHORT_NAMES = {Store.SIDEWINDER: "AIM-9"}


def loadouts(scene: Scene, marked: str | None = None) -> bytes:
    """`marked` is the id of the aviator whom the picture is for."""
    return png(loadouts_sheet(scene, marked))


def loadouts_sheet(scene: Scene, marked: str | None = None) -> Sheet:
    sheet = Sheet()
    heading(sheet, scene, "Loadouts", _limits(scene))
    for _, mates in groupby(scene.hornets, attrgetter("section")):
        section = list(mates)
        for hornet in section:
            is_marked = hornet.aviator.id == marked
            look, frame = (MARKED_CARD, _FRAME) if is_marked else (CARD, 0)
            panel = sheet.plate(sheet.band(_ROW + 2 * frame, gap=16 if hornet is section[-1] else 4), look)
            row = panel.box.inset(12, 4 + frame)
            # The jet goes first: a large drawing is slow to blend with words under it.
            _jet(panel, scene, hornet, row)
            _crew(panel, scene, hornet, row.row(0, 46).inset(8, 0), is_marked)
    if not scene.hornets:
        panel = sheet.plate(sheet.band(_ROW), CARD)
        panel.text("No Hornets are armed yet", panel.box, BODY, MUTED, Align.CENTRE)
    roles = {Store.SPARROW: "Against aircraft", Store.MK83: "Against the ground", Store.N_POD: "Pods"}
    key.key(sheet, [key.icon_entry(STORES[store], _colour(store), role) for store, role in roles.items()])
    return sheet


def _limits(scene: Scene) -> str:
    stations = counted(scene.stations, "station")
    return f"Each Hornet: up to {scene.weight_limit} weight, on {stations}"


def _colour(store: Store) -> Colour:
    return SAND if store in GROUND_WEAPONS else GOOD if store in PODS else FRIEND


def _crew(panel: Region, scene: Scene, hornet: HornetView, room: Box, is_marked: bool) -> None:
    """Draws the aviator's name and troubles over the left wing, and his load or his fate over the right."""
    left, right = room.column(0, _WING), room.last(_WING)
    if is_marked:
        badge(panel, left.column(0, BADGE_WIDTH))
        left = left.after(BADGE_WIDTH + 12)
    troubles = ["Shaken"] * hornet.shaken + [status.words for status in hornet.statuses if status.trouble]
    name = panel.text(call_sign(hornet), left.before(180), STRONG, TEXT if hornet.present else MUTED)
    if troubles and hornet.present:
        tag, rest = Tag(", ".join(troubles), FOE, troubles[-1]), left.after(name.width + 16)
        panel.text(tag.within(rest.width), rest, LABEL, tag.colour)
    if fate := harm_to(hornet) or (None if hornet.present else Tag("Sent home", MUTED)):
        pill(panel, fate, right)
        return
    facts = f"Weight {hornet.weight} of {scene.weight_limit}"
    if not scene.step:
        facts = f"Air {signed(hornet.air)} · Ground {signed(hornet.ground)} · {facts}"
    panel.text(facts, right, SMALL, MUTED, Align.RIGHT)


def _jet(panel: Region, scene: Scene, hornet: HornetView, room: Box) -> None:
    drawn = room.row(4, _JET[1]).centred(*_JET)
    panel.decorate(HORNET_HEAD_ON, drawn, FAINT if hornet.present else LINE)
    for held, box in zip(hornet.slots, room.row(74, 88).split(_SLOTS), strict=True):
        if isinstance(held, Store):
            _store(panel, held, box.inset(2, 0), _colour(held) if hornet.present else FAINT)
        elif held:
            _spent_store(panel, held, box.inset(2, 0), scene.step)


def _store_name(counter: Region, store: Store, room: Box, colour: Colour) -> None:
    name = Tag(store.label, colour, _SHORT_NAMES.get(store, ""))
    counter.text(name.within(room.width), room, LABEL, colour, Align.CENTRE)


def _store(panel: Region, store: Store, box: Box, colour: Colour) -> None:
    counter = panel.plate(box, Look(RAISED, radius=10))
    room = box.inset(5, 2)
    counter.icon(STORES[store], room.row(3, 39), colour)
    _store_name(counter, store, room.row(42, LINE_HEIGHT), MUTED if colour == FAINT else TEXT)


def _spent_store(panel: Region, spent: SpentView, box: Box, step: int) -> None:
    """Draws a spent store: framed and labelled if it went in this Step, and otherwise struck out."""
    room = box.inset(6, 2)
    if spent.step == step:
        colour = GOLD if spent.fired else BAD
        counter = panel.plate(box, Look(PAGE, colour, radius=10, thickness=2))
        _store_name(counter, spent.store, room.row(0, LINE_HEIGHT), TEXT)
        fate = "Dumped" if not spent.fired else "Dropped" if spent.store in BOMBS else "Fired"
        counter.text(fate, room.row(LINE_HEIGHT, LINE_HEIGHT - 1), LABEL, colour, Align.CENTRE)
    else:
        counter = panel.plate(box, Look(PAGE, radius=10))
        counter.decorate(STRIKE_OUT, counter.icon(STORES[spent.store], room.row(3, 39), LINE), FAINT)
        _store_name(counter, spent.store, room.row(42, LINE_HEIGHT), FAINT)


def loadouts_alt(scene: Scene, marked: str | None = None) -> str:
    """The alt text: what each Hornet carries, and then what it spent in this Step."""
    mark = mark_alt(marked_name(scene, marked))
    return alt_text([f"Loadouts, {moment(scene)}", mark, *_carried(scene), *_just_spent(scene), _limits(scene)])


def _carried(scene: Scene) -> Iterator[str]:
    alike: dict[str, list[str]] = {}
    for hornet in scene.hornets:
        gone = harm_to(hornet) or Tag("Sent home", MUTED)
        load = (stores_tally(hornet.stores) or "no stores") if hornet.present else gone.words.lower()
        alike.setdefault(load, []).append(hornet.name)
    for load, names in alike.items():
        yield f"{', '.join(names)}: {load}"


def _just_spent(scene: Scene) -> Iterator[str]:
    for hornet in scene.hornets:
        for fired, verb in ((True, "fired"), (False, "dumped")):
            stores = [spent.store for spent in hornet.spent if (spent.step, spent.fired) == (scene.step, fired)]
            if stores:
                yield f"{hornet.name} {verb} {stores_tally(stores)}"
