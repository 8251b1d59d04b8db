"""The loadouts: each pilot's state of mind, and what is left under his wings."""

from images.cthulhu.silhouettes import AIRFRAMES, WEAPONS
from images.cthulhu.status import call_sign, heading, insanity_gauge, moment, stress_gauge, troubles
from images.kit import key
from images.kit.counters import CARD, pill
from images.kit.drawing import Facing
from images.kit.encoding import alt_text, png
from images.kit.geometry import Box
from images.kit.lettering import BODY, HEADING, LABEL, SMALL, STRONG, legible
from images.kit.palette import FAINT, FRIEND, GOLD, GOOD, LINE, MUTED, PAGE, RAISED, SAND, TEXT
from images.kit.sheet import Align, Look, Panel, Sheet
from images.kit.symbols import STRIKE_OUT
from rules.core.prose import signed
from rules.cthulhu.mission.arming import weight_of
from rules.cthulhu.mission.turns import is_fast
from rules.cthulhu.model.cards import WeaponShape
from rules.cthulhu.model.content import Content
from rules.cthulhu.model.mission import Flier, Mission
from rules.cthulhu.model.vocabulary import Role
from rules.cthulhu.model.wording import load_tally, phobia_and_level

_CREW = 410
_TILE = 104
_ACROSS = 5
_COLOURS = {Role.AIR: FRIEND, Role.GROUND: SAND, Role.POD: GOOD}


def loadouts(content: Content, mission: Mission) -> bytes:
    return png(loadouts_sheet(content, mission))


def loadouts_sheet(content: Content, mission: Mission) -> Sheet:
    sheet = Sheet()
    heading(sheet, mission, "Loadouts")
    for flier in mission.flight:
        rows = max(1, -(-len(flier.armed) // _ACROSS))
        panel = sheet.plate(sheet.band(64 + (_TILE + 6) * rows + 4, gap=10), CARD)
        room = panel.box.inset(16, 10)
        _top_line(panel, content, mission, flier, room.row(0, 46))
        _mind(panel, mission, flier, room.row(50, _TILE).column(0, _CREW - 20))
        for place, weapon in enumerate(flier.armed):
            row = room.after(_CREW).row(50 + (_TILE + 6) * (place // _ACROSS), _TILE)
            _weapon(panel, content, flier, weapon, row.columns(_ACROSS, gap=6)[place % _ACROSS])
    if not mission.flight:
        panel = sheet.plate(sheet.band(160), CARD)
        panel.text("Nobody is assigned yet", panel.box, BODY, MUTED, Align.CENTRE)
    air = key.icon_entry(WEAPONS[WeaponShape.RADAR_MISSILE], FRIEND, "Against Bandits")
    ground = key.icon_entry(WEAPONS[WeaponShape.BOMB], SAND, "Against the ground")
    key.key(sheet, [air, ground, key.plate_entry(Look(PAGE, GOLD, radius=8), "Spent this turn")])
    return sheet


def _top_line(panel: Panel, content: Content, mission: Mission, flier: Flier, room: Box) -> None:
    pilot, aircraft = flier.pilot, content.aircraft[flier.pilot.aircraft]
    panel.icon(AIRFRAMES[aircraft.shape], room.column(0, 46), FRIEND if flier.present else LINE, Facing.UP)
    panel.text(call_sign(mission, flier), room.column(58, _CREW - 70), HEADING, TEXT if flier.present else MUTED)
    rest = room.after(_CREW)
    for tag in troubles(mission, flier):
        rest = rest.before(pill(panel, tag, rest).width + 8)
    facts = [legible(aircraft.name), pilot.rank.label]
    facts += [f"{weight_of(content, flier.load)} of {flier.payload} WP"] * bool(flier.payload)
    facts += [f"Awareness {flier.awareness}"] * bool(flier.awareness)
    panel.text(" · ".join(filter(None, facts)), rest, SMALL, MUTED)


def _mind(panel: Panel, mission: Mission, flier: Flier, room: Box) -> None:
    pilot = flier.pilot
    speed = "Fast" if (flier.fast if mission.turn else is_fast(mission, flier)) else "Slow"
    skills = f"{speed} · Air {signed(pilot.rating.air)} · Ground {signed(pilot.rating.ground)}"
    panel.text(skills, room.row(0, 32), SMALL, MUTED)
    if pilot.drone:
        panel.text("No pilot: no Stress, no Insanity", room.row(36, 32), SMALL, FAINT)
        return
    stress_gauge(panel, pilot, room.row(36, 32))
    insanity_gauge(panel, pilot, room.row(72, 32))


def _weapon(panel: Panel, content: Content, flier: Flier, key: str, box: Box) -> None:
    weapon, left, armed = content.weapons[key], flier.load.get(key, 0), flier.armed[key]
    fresh = key in flier.just_spent
    tile = panel.plate(box, Look(RAISED if left else PAGE, GOLD if fresh else None, radius=10))
    room = box.inset(7, 5)
    drawn = tile.icon(WEAPONS[weapon.shape], room.row(1, 32), _COLOURS[weapon.role] if left else LINE)
    if not left:
        tile.decorate(STRIKE_OUT, drawn, GOLD if fresh else FAINT)
    tile.text(legible(weapon.name, "Weapon"), room.row(33, 29), LABEL, TEXT if left else FAINT, Align.CENTRE)
    count = f"× {left}" if left == armed else f"{left} of {armed}"
    colour = GOLD if fresh else TEXT if left else FAINT
    tile.text(count, room.row(62, 32), STRONG if left else SMALL, colour, Align.CENTRE)


def loadouts_alt(content: Content, mission: Mission) -> str:
    def facts(flier: Flier) -> str:
        pilot = flier.pilot
        notes = [*(tag.words for tag in troubles(mission, flier)), f"Stress {pilot.stress}", phobia_and_level(pilot)]
        return f"{flier.name} ({', '.join(filter(None, notes))}): {load_tally(content, flier.load) or 'no weapons'}"

    return alt_text([f"Loadouts, {moment(mission)}", *map(facts, mission.flight)])
