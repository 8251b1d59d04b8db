"""The loadouts: each pilot's state of mind, and what is left under his wings."""

from images.cthulhu.silhouettes import AIRFRAMES, WEAPONS
from images.cthulhu.status import call_sign, heading, leading, marked_name, moment, state_of_mind, troubles
from images.kit import key
from images.kit.counters import CARD, pill
from images.kit.drawing import Facing
from images.kit.encoding import alt_text, png
from images.kit.geometry import Box
from images.kit.lettering import BODY, HEADING, LABEL, SMALL, legible
from images.kit.marking import BADGE_WIDTH, MARKED_CARD, badge, mark_alt
from images.kit.palette import FAINT, FRIEND, GOLD, GOOD, LINE, MUTED, PAGE, RAISED, SAND, TEXT
from images.kit.sheet import Align, Look, Region, Sheet
from images.kit.symbols import STRIKE_OUT
from rules.core.prose import signed
from rules.cthulhu.mission.arming import weight_of
from rules.cthulhu.model.cards import WeaponShape
from rules.cthulhu.model.content import Content
from rules.cthulhu.model.scene import FlierView, Scene
from rules.cthulhu.model.vocabulary import Role
from rules.cthulhu.model.wording import load_tally, phobia_and_level

_CREW = 400
_TILE = 98
_ACROSS = 4
_COLOURS = {Role.AIR: FRIEND, Role.GROUND: SAND, Role.POD: GOOD}


def loadouts(content: Content, scene: Scene, marked: str | None = None) -> bytes:
    """`marked` is the id of the pilot whom the picture is for."""
    return png(loadouts_sheet(content, scene, marked))


def loadouts_sheet(content: Content, scene: Scene, marked: str | None = None) -> Sheet:
    sheet = Sheet()
    heading(sheet, scene, "Loadouts")
    for flier in scene.flight:
        rows = max(1, -(-len(flier.armed) // _ACROSS))
        is_marked = flier.pilot.id == marked
        panel = sheet.plate(sheet.band(70 + (_TILE + 6) * rows, gap=8), MARKED_CARD if is_marked else CARD)
        room = panel.box.inset(16, 6)
        _top_line(panel, content, scene, flier, room.row(0, 58), is_marked)
        state_of_mind(panel, flier.pilot, room.row(60, _TILE).column(0, _CREW - 16))
        for place, weapon in enumerate(flier.armed):
            row = room.after(_CREW).row(60 + (_TILE + 6) * (place // _ACROSS), _TILE)
            _weapon(panel, content, flier, weapon, row.columns(_ACROSS, gap=6)[place % _ACROSS])
    if not scene.flight:
        panel = sheet.plate(sheet.band(160), CARD)
        panel.text("Nobody is assigned yet", panel.box, BODY, MUTED, Align.CENTRE)
    air = key.icon_entry(WEAPONS[WeaponShape.RADAR_MISSILE], FRIEND, "Air")
    ground = key.icon_entry(WEAPONS[WeaponShape.BOMB], SAND, "Ground")
    key.key(sheet, [air, ground, key.plate_entry(Look(PAGE, GOLD, radius=8), "Spent this turn")])
    return sheet


def _top_line(panel: Region, content: Content, scene: Scene, flier: FlierView, room: Box, is_marked: bool) -> None:
    pilot, aircraft = flier.pilot, content.aircraft[flier.pilot.aircraft]
    emblem = room.column(0, BADGE_WIDTH if is_marked else 46)
    if is_marked:
        badge(panel, emblem.inset(0, 4))
    else:
        panel.icon(AIRFRAMES[aircraft.shape], emblem, FRIEND if flier.present else LINE, Facing.UP)
    name = room.column(0, _CREW - 12).after(emblem.width + 12)
    panel.text(call_sign(scene, flier), name, HEADING, TEXT if flier.present else MUTED)
    rest = room.after(_CREW)
    for tag in troubles(flier):
        rest = rest.before(pill(panel, tag, rest).width + 8)
    speed = "Fast" if flier.fast else "Slow"
    facts = [speed, f"Air {signed(pilot.rating.air)}", f"Ground {signed(pilot.rating.ground)}"]
    if scene.on_display:
        facts += [f"Awareness {flier.awareness}"] * bool(flier.awareness)
    elif flier.payload:
        facts.insert(0, f"{weight_of(content, flier.load)} of {flier.payload} WP")
    panel.text(leading(facts, rest.width), rest, SMALL, MUTED)


def _weapon(panel: Region, content: Content, flier: FlierView, key: str, box: Box) -> None:
    weapon, left, armed = content.weapons[key], flier.load.get(key, 0), flier.armed[key]
    fresh = key in flier.just_spent
    tile = panel.plate(box, Look(RAISED if left else PAGE, GOLD if fresh else None, radius=10, thickness=4))
    room, ink = box.inset(7, 5), TEXT if left else MUTED
    first = room.row(0, 44).inset(3, 0)
    count = f"×{left}" if left == armed else f"{left}/{armed}"
    taken = tile.text(count, first, LABEL, GOLD if fresh else ink, Align.RIGHT)
    drawn = tile.icon(WEAPONS[weapon.shape], first.before(taken.width + 6), _COLOURS[weapon.role] if left else LINE)
    if not left:
        tile.decorate(STRIKE_OUT, drawn, GOLD if fresh else FAINT)
    tile.text(legible(weapon.name, "Weapon"), room.row(44, 44), LABEL, ink, Align.CENTRE)


def loadouts_alt(content: Content, scene: Scene, marked: str | None = None) -> str:
    def facts(flier: FlierView) -> str:
        pilot = flier.pilot
        notes = [*(tag.words for tag in troubles(flier)), f"Stress {pilot.stress}", phobia_and_level(pilot)]
        return f"{flier.name} ({', '.join(filter(None, notes))}): {load_tally(content, flier.load) or 'no weapons'}"

    return alt_text([f"Loadouts, {moment(scene)}", mark_alt(marked_name(scene, marked)), *map(facts, scene.flight)])
