"""The counters on the Tactical Overview's nine ground areas, and the arrows between them."""

from collections.abc import Sequence

from images.hornet.defences import DEFENCE_HEIGHT, LEAST_TARGET_CARD, Defence, defences_in, in_long_reach, target_card
from images.hornet.map_areas import APPROACH_WIDTH, PRE_APPROACH_WIDTH, Bands, Ground
from images.hornet.status import call_sign, hornet_tags, hornets_on_show, option_tags
from images.kit.counters import FRIENDLY, FRIENDLY_GONE, Counter
from images.kit.geometry import Box, Shelves, facing_points
from images.kit.hardware import HORNET
from images.kit.lettering import LABEL, width_of
from images.kit.palette import FAINT, FOE, FRIEND, GOLD, MUTED, PAGE, Colour
from images.kit.sheet import Align, Look, Panel, Sheet
from rules.hornet.model.aims import Aim
from rules.hornet.model.aircraft import Hornet
from rules.hornet.model.areas import APPROACHES, GROUND, PRE_APPROACHES, Area
from rules.hornet.model.mission import Mission
from rules.hornet.model.vocabulary import Installation, Threat

_COUNTER = 188
_PAD = 12
_LANE = 52
"""Between friend and foe, for the arrows."""
_SHORT_LANE = 32
"""Between Hornets and the border that they face."""
_FRAME = 6
_FORMATION = Look(PAGE, FAINT, radius=24, thickness=2)
_LINE = 30
_NAME = 2 * _LINE
_CROWD = 4
"""With more Hornets than this in an area, each shows only its weightiest status."""
_FLANKS = (Area.EAST, Area.WEST, Area.EAST_PRE, Area.WEST_PRE)


def _counter(mission: Mission, hornet: Hornet, most_tags: int) -> Counter:
    """Its altitude, if it has one, is shown however crowded the area."""
    tags = [*hornet_tags(mission, hornet)[:most_tags], *option_tags(mission, hornet)[:most_tags]]
    return Counter(FRIENDLY if hornet.present else FRIENDLY_GONE, HORNET, call_sign(hornet), tags)


class Occupants:
    """What stands in one area, and the height that it needs."""

    def __init__(self, mission: Mission, area: Area, hornets: list[Hornet]) -> None:
        most_tags = 1 if len(hornets) > _CROWD else 2
        self.area = area
        self.hornets = [_counter(mission, hornet, most_tags) for hornet in hornets]
        self.defences = defences_in(mission, area)
        pre_approach = area in PRE_APPROACHES
        if area in _FLANKS:
            width, across = PRE_APPROACH_WIDTH - 22 if pre_approach else APPROACH_WIDTH - 28, 1
        else:
            width, across = _COUNTER, 4 if pre_approach else 2
        self.flight = Shelves([counter.height for counter in self.hornets], width, across)
        self.battery = Shelves([DEFENCE_HEIGHT] * len(self.defences), width, across)

    @property
    def height(self) -> int:
        flight, battery = self.flight.height, self.battery.height
        if self.area is Area.TARGET:
            lanes = _LANE * (1 + bool(battery)) if flight else _PAD * bool(battery)
            return 2 * _PAD + LEAST_TARGET_CARD + flight + battery + lanes
        if self.area in _FLANKS:
            return _PAD + _NAME + 8 + battery + (flight and _LANE + flight + _FRAME) + _PAD
        if self.area in APPROACHES:
            return _PAD + DEFENCE_HEIGHT + (flight and _LANE + flight + _SHORT_LANE) + _PAD
        return _PAD + _LINE + (flight and 10 + flight + _SHORT_LANE) + _PAD


class TacticalMap:
    def __init__(self, mission: Mission) -> None:
        self._mission = mission
        self._hornets = {hornet.number: hornet for hornet in hornets_on_show(mission) if hornet.area in GROUND}
        self._occupants = {
            area: Occupants(mission, area, [hornet for hornet in self._hornets.values() if hornet.area is area])
            for area in GROUND
        }
        self._flights: dict[Area, Box] = {}
        self._installations: dict[Aim, Box] = {}

    @property
    def bands(self) -> Bands:
        def need(least: int, *areas: Area) -> int:
            return max(least, *(self._occupants[area].height for area in areas))

        return Bands(
            north_pre=need(96, Area.NORTH_PRE),
            north=need(168, Area.NORTH),
            middle=need(400, Area.TARGET, *_FLANKS),
            south=need(168, Area.SOUTH),
            south_pre=need(96, Area.SOUTH_PRE),
        )

    def lay(self, sheet: Sheet, bands: Bands) -> None:
        panel = sheet.claim(sheet.band(sum(bands), gap=10))
        ground = Ground(panel.box, bands, self._mission.target.naval)
        for area, region in ground.lay(panel, in_long_reach(self._mission)).items():
            occupants, room = self._occupants[area], ground.room(area).inset(0, _PAD)
            if area is Area.TARGET:
                self._lay_target(region, occupants, room)
            elif area in _FLANKS:
                self._lay_flank(region, occupants, room, ground)
            else:
                self._lay_end(region, occupants, room, ground)
        self._draw_moves(panel, ground)
        self._draw_shots(panel)

    def _lay_target(self, region: Panel, occupants: Occupants, room: Box) -> None:
        """The Hornets go between the Target and its defences, so that no arrow has far to go."""
        spare = room.height + 2 * _PAD - occupants.height
        card = room.inset(14, 0).row(0, LEAST_TARGET_CARD + spare)
        target_card(region, self._mission, card)
        self._installations[Aim(Installation.TARGET)] = card.inset(30, 0)
        self._place_hornets(region, occupants, room, card.bottom + _LANE)
        battery, count = occupants.battery, len(occupants.defences)
        if any(hornet.area is Area.TARGET and hornet.came_from is Area.SOUTH for hornet in self._hornets.values()):
            # Keep to two columns, so that the arrow from the south can pass between them.
            battery = battery._replace(heights=[DEFENCE_HEIGHT] * (count + count % 2))
        boxes = battery.boxes(room.centre[0], room.bottom - battery.height)
        self._place_defences(region, occupants.defences, boxes[:count])

    def _lay_flank(self, region: Panel, occupants: Occupants, room: Box, ground: Ground) -> None:
        room = room._replace(top=ground.target.top + _PAD, bottom=ground.target.bottom - _PAD)
        _name(region, occupants.area, room.inset(8, 0).row(0, _NAME), ground)
        top = room.top + _NAME + 8
        self._place_defences(region, occupants.defences, occupants.battery.boxes(room.centre[0], top))
        top += occupants.battery.height + _LANE
        self._place_hornets(region, occupants, room, (top + room.bottom - _FRAME - occupants.flight.height) // 2)

    def _lay_end(self, region: Panel, occupants: Occupants, room: Box, ground: Ground) -> None:
        """North or south: the name and any SAMs along the wide outer edge, the Hornets toward the Target."""
        area = occupants.area
        north = area in (Area.NORTH, Area.NORTH_PRE)
        height = DEFENCE_HEIGHT if area in APPROACHES else _LINE
        edge = room.row(0 if north else room.height - height, height)
        _name(region, area, edge.centred(170, _NAME) if area in APPROACHES else edge, ground)
        left, _, right = edge.centred(2 * _COUNTER + 180, height).split((_COUNTER, 180, _COUNTER))
        self._place_defences(region, occupants.defences, (left, right)[: len(occupants.defences)])
        top = room.bottom - _SHORT_LANE - occupants.flight.height if north else room.top + _SHORT_LANE
        self._place_hornets(region, occupants, room, top)

    def _place_hornets(self, region: Panel, occupants: Occupants, room: Box, top: int) -> None:
        boxes = occupants.flight.boxes(room.centre[0], top)
        if not boxes:
            return
        # Arrows meet the formation's frame, since they stand for the whole of it.
        formation = region.plate(Box.around(boxes).inset(-_FRAME, -_FRAME), _FORMATION)
        for counter, box in zip(occupants.hornets, boxes, strict=True):
            counter.place(formation, box)
        self._flights[occupants.area] = formation.box

    def _place_defences(self, region: Panel, defences: list[Defence], boxes: Sequence[Box]) -> None:
        for defence, box in zip(defences, boxes, strict=True):
            defence.place(region, box)
            # Arrows go to an area's last site, which is the long-range one: hits go there first.
            self._installations[defence.aim] = box

    def _draw_moves(self, panel: Panel, ground: Ground) -> None:
        for origin, area in dict.fromkeys((hornet.came_from, hornet.area) for hornet in self._hornets.values()):
            if origin is None or origin is Area.AIR_COMBAT:
                continue
            if origin is not Area.TARGET and area in ground.ring(origin).areas:
                panel.arrow(*ground.ring(origin).crossing(origin, area), FRIEND, width=10)
                continue
            room = ground.room(origin)
            if area in _FLANKS or origin in _FLANKS:
                start, end = room.inset(100 if origin in APPROACHES else 64, 0), self._flights[area]
            elif (origin, area) == (Area.NORTH, Area.TARGET):
                # The Target's drawing stands between this border and the Hornets.
                start, end = room.inset(0, 78), ground.target.inset(0, _PAD)
            else:
                depth = 0 if origin is Area.TARGET else 78 if origin in APPROACHES else 44
                start, end = room.inset(0, depth), self._flights[area]
            panel.arrow(*facing_points(start, end), FRIEND, width=10)

    def _draw_shots(self, panel: Panel) -> None:
        """One arrow stands for all the fire between two groups. The counters say who was hit."""
        mission = self._mission
        incoming = [(Aim(Installation.SAMS, lock.area), lock.hornet) for lock in mission.locks]
        for flak in mission.tracers.flak:
            gun = Aim(Installation.SAMS if flak.threat is Threat.SAMS else Installation.AAA, flak.area)
            incoming.append((gun, flak.hornet))
        outgoing = [(shot.aim, shot.hornet) for shot in mission.tracers.ground]
        self._draw_fire(panel, incoming, FOE)
        self._draw_fire(panel, outgoing, GOLD)

    def _draw_fire(self, panel: Panel, shots: list[tuple[Aim, int]], colour: Colour) -> None:
        for aim, area in dict.fromkeys((aim, self._hornets[number].area) for aim, number in shots):
            flight, installation = self._flights[area], self._installations[aim]
            start, end = (installation, flight) if colour == FOE else (flight, installation)
            lane = 16 if area in _FLANKS and aim.area is not area else 36
            panel.arrow(*facing_points(start, end, lane), colour, dashed=True)


def _name(region: Panel, area: Area, room: Box, ground: Ground) -> None:
    """On a patch of bare ground, so that no hatching or arrow runs through it."""
    name = area.value.upper()
    lines = [name] if room.height < _NAME else [name.removesuffix("APPROACH").strip(), "APPROACH"]
    patch = room.centred(min(room.width, max(width_of(line, LABEL) for line in lines) + 12), room.height)
    label = region.plate(patch, Look(ground.ring(area).fill))
    for number, line in enumerate(lines):
        label.text(line, patch.row(number * _LINE, _LINE), LABEL, MUTED, Align.CENTRE)
