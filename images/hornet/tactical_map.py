"""The counters on the Tactical Overview's nine ground areas, and the arrows between them."""

from collections.abc import Iterable, Sequence

from images.hornet.areas import APPROACH_WIDTH, Bands, Ground
from images.hornet.defences import DEFENCE_HEIGHT, MIN_TARGET_CARD, Defence, defences_in, in_long_reach, target_card
from images.hornet.map_arrows import Route, Router
from images.hornet.status import call_sign, hornet_tags, hornets_on_show, option_tags
from images.kit.counters import FRIENDLY, FRIENDLY_GONE, Counter
from images.kit.geometry import Box, Shelves
from images.kit.hardware import HORNET
from images.kit.lettering import LABEL, LINE_HEIGHT, width_of
from images.kit.marking import MARKED, YOU
from images.kit.palette import FAINT, FOE, FRIEND, GOLD, MUTED, PAGE
from images.kit.sheet import Align, Look, Region, Sheet
from rules.hornet.model.aims import Aim
from rules.hornet.model.areas import APPROACHES, GROUND, PRE_APPROACHES, Area
from rules.hornet.model.scene import HornetView, Scene
from rules.hornet.model.vocabulary import Installation, Threat

_COUNTER = 188
_PAD = 12
_LANE = 52
"""Between friend and foe, for the arrows."""
_SHORT_LANE = 36
"""Between Hornets and the border that they face."""
_SIDE_LANE = 44
"""Each side of what is in the Target Area, when it is wide enough."""
_MIN_TARGET_COLUMN = 364
_MAX_CARD_GROWTH = 180
_BATTERY_GAP = 18
"""Between the Target Area's two columns of defences, for the arrow from the south."""
_FRAME = 4
_FORMATION = Look(PAGE, FAINT, radius=22, thickness=2)
_EMPTY_FLANK, _OCCUPIED_FLANK = 116, 186
"""The width of the East or West Pre-Approach."""
_CROWD = 4
"""With more Hornets than this in an area, each shows only its weightiest status."""
_FLANKS = (Area.EAST, Area.WEST, Area.EAST_PRE, Area.WEST_PRE)


def _counter(scene: Scene, hornet: HornetView, crowded: bool, marked: str | None) -> Counter:
    """A Hornet's counter. Its altitude, if it has one, is shown however crowded the area."""
    options = option_tags(hornet)[: 1 if crowded else 2]
    tags = [*hornet_tags(scene, hornet)[: 1 if crowded or options else 2], *options]
    if hornet.aviator.id == marked:
        return Counter(MARKED, HORNET, YOU, [tag._replace(colour=MARKED.name) for tag in tags])
    return Counter(FRIENDLY if hornet.present else FRIENDLY_GONE, HORNET, call_sign(hornet), tags)


def _name_lines(area: Area) -> list[str]:
    side = area.value.split()[0].upper()
    if area not in PRE_APPROACHES:
        return [side]
    return [side, "PRE"] if area in _FLANKS else [area.value.upper()]


class Occupants:
    """What stands in one area, and the height that it needs."""

    def __init__(self, scene: Scene, area: Area, hornets: list[HornetView], marked: str | None) -> None:
        self.area = area
        self.hornets = [_counter(scene, hornet, len(hornets) > _CROWD, marked) for hornet in hornets]
        self.defences = defences_in(scene, area)
        pre_approach = area in PRE_APPROACHES
        if area in _FLANKS:
            width, across = (_OCCUPIED_FLANK if pre_approach else APPROACH_WIDTH) - 18, 1
        else:
            width, across = _COUNTER, 4 if pre_approach else 2
        self.flight = Shelves([counter.height for counter in self.hornets], width, across, gap=6)
        self.battery = Shelves([DEFENCE_HEIGHT] * len(self.defences), width, across)
        if area is Area.TARGET:
            self.battery = self.battery._replace(gap=_BATTERY_GAP)

    @property
    def name_height(self) -> int:
        return LINE_HEIGHT * len(_name_lines(self.area))

    @property
    def height(self) -> int:
        flight, battery = self.flight.height, self.battery.height
        if self.area is Area.TARGET:
            return 2 * _PAD + MIN_TARGET_CARD + (flight and _LANE + flight + _FRAME) + (battery and _LANE + battery)
        if self.area in _FLANKS:
            return _PAD + self.name_height + 8 + battery + (flight and _LANE + flight + _FRAME) + _PAD
        if self.area in APPROACHES:
            return _PAD + DEFENCE_HEIGHT + (flight and _LANE + flight + _SHORT_LANE) + _PAD
        return _PAD + LINE_HEIGHT + (flight and 10 + flight + _SHORT_LANE) + _PAD


class TacticalMap:
    def __init__(self, scene: Scene, marked: str | None = None) -> None:
        self._scene = scene
        self._hornets = {hornet.number: hornet for hornet in hornets_on_show(scene) if hornet.area in GROUND}
        self._occupants = {
            area: Occupants(scene, area, [hornet for hornet in self._hornets.values() if hornet.area is area], marked)
            for area in GROUND
        }
        self._flights: dict[Area, Box] = {}
        self._installations: dict[Aim, Box] = {}

    @property
    def bands(self) -> Bands:
        def need(least: int, *areas: Area) -> int:
            return max(least, *(self._occupants[area].height for area in areas))

        return Bands(
            north_pre=need(68, Area.NORTH_PRE),
            north=need(168, Area.NORTH),
            middle=need(420, Area.TARGET, *_FLANKS),
            south=need(168, Area.SOUTH),
            south_pre=need(68, Area.SOUTH_PRE),
            west_pre=_OCCUPIED_FLANK if self._occupants[Area.WEST_PRE].hornets else _EMPTY_FLANK,
            east_pre=_OCCUPIED_FLANK if self._occupants[Area.EAST_PRE].hornets else _EMPTY_FLANK,
        )

    def lay(self, sheet: Sheet, bands: Bands) -> None:
        panel = sheet.claim(sheet.band(sum(bands.heights), gap=10))
        ground = Ground(panel.box, bands, self._scene.target.naval)
        regions = ground.lay(panel, in_long_reach(self._scene))
        for area, region in regions.items():
            occupants, room = self._occupants[area], ground.room(area).inset(0, _PAD)
            if area is Area.TARGET:
                self._lay_target(region, occupants, room)
            elif area in _FLANKS:
                self._lay_flank(region, occupants, room, ground)
            else:
                self._lay_end(region, occupants, room, ground)
        router = Router([counter.box for region in regions.values() for counter in region.parts])
        self._draw_moves(panel, ground, router)
        self._draw_shots(panel, router)

    def _lay_target(self, region: Region, occupants: Occupants, room: Box) -> None:
        """Lays out the Target Area, with the Hornets between the Target and its defences to keep arrows short."""
        needed = occupants.height - 2 * _PAD
        spare = min(room.height - needed, _MAX_CARD_GROWTH)
        room = room.centred(max(room.width - 2 * _SIDE_LANE, _MIN_TARGET_COLUMN), needed + spare)
        card = room.row(0, MIN_TARGET_CARD + spare)
        target_card(region, self._scene, card)
        self._installations[Aim(Installation.TARGET)] = card
        self._place_hornets(region, occupants, room, card.bottom + _LANE)
        battery, count = occupants.battery._replace(width=(room.width - _BATTERY_GAP) // 2), len(occupants.defences)
        if any(hornet.area is Area.TARGET and hornet.came_from is Area.SOUTH for hornet in self._hornets.values()):
            # Keep to two columns, so that the arrow from the south can pass between them.
            battery = battery._replace(heights=[DEFENCE_HEIGHT] * (count + count % 2))
        boxes = battery.boxes(room.centre[0], room.bottom - battery.height)
        self._place_defences(region, occupants.defences, boxes[:count])

    def _lay_flank(self, region: Region, occupants: Occupants, room: Box, ground: Ground) -> None:
        room = room._replace(top=ground.target.top + _PAD, bottom=ground.target.bottom - _PAD)
        _name(region, occupants.area, room.inset(4, 0).row(0, occupants.name_height), ground)
        top = room.top + occupants.name_height + 8
        self._place_defences(region, occupants.defences, occupants.battery.boxes(room.centre[0], top))
        top += occupants.battery.height + _LANE
        self._place_hornets(region, occupants, room, (top + room.bottom - _FRAME - occupants.flight.height) // 2)

    def _lay_end(self, region: Region, occupants: Occupants, room: Box, ground: Ground) -> None:
        """North or south: the name and any SAMs along the wide outer edge, the Hornets toward the Target."""
        area = occupants.area
        north = area in (Area.NORTH, Area.NORTH_PRE)
        height = DEFENCE_HEIGHT if area in APPROACHES else LINE_HEIGHT
        edge = room.row(0 if north else room.height - height, height)
        left, middle, right = edge.centred(2 * _COUNTER + 136, height).split((_COUNTER, 136, _COUNTER))
        name = middle.row(0 if north else height - LINE_HEIGHT, LINE_HEIGHT)
        _name(region, area, name if area in APPROACHES else edge, ground)
        self._place_defences(region, occupants.defences, (left, right)[: len(occupants.defences)])
        top = room.bottom - _SHORT_LANE - occupants.flight.height if north else room.top + _SHORT_LANE
        self._place_hornets(region, occupants, room, top)

    def _place_hornets(self, region: Region, occupants: Occupants, room: Box, top: int) -> None:
        flight = occupants.flight
        if not flight.heights:
            return
        if occupants.area not in _FLANKS:
            share = (room.width - 2 * _FRAME + flight.gap) // min(flight.across, len(flight.heights))
            flight = flight._replace(width=min(share - flight.gap, 240))
        boxes = flight.boxes(room.centre[0], top)
        # Arrows meet the formation's frame, since they stand for the whole of it.
        formation = region.plate(Box.around(boxes).inset(-_FRAME, -_FRAME), _FORMATION)
        for counter, box in zip(occupants.hornets, boxes, strict=True):
            counter.place(formation, box)
        self._flights[occupants.area] = formation.box

    def _place_defences(self, region: Region, defences: list[Defence], boxes: Sequence[Box]) -> None:
        for defence, box in zip(defences, boxes, strict=True):
            defence.place(region, box)
            # Arrows go to an area's last site, which is the long-range one: hits go there first.
            self._installations[defence.aim] = box

    def _draw_moves(self, panel: Region, ground: Ground, router: Router) -> None:
        for origin, area in dict.fromkeys((hornet.came_from, hornet.area) for hornet in self._hornets.values()):
            if origin is None or origin is Area.AIR_COMBAT:
                continue
            if origin is not Area.TARGET and area in ground.ring(origin).areas:
                route = ground.ring(origin).crossing(origin, area)
            else:
                route = router.across(*ground.border(origin, area), self._flights[area])
            panel.arrow(*route, FRIEND, width=10)

    def _draw_shots(self, panel: Region, router: Router) -> None:
        """Draws one arrow for all the fire between two groups. The counters say who was hit."""
        scene = self._scene

        def routes(shots: Iterable[tuple[Aim, int]], ours: bool) -> Iterable[Route]:
            for aim, area in dict.fromkeys((aim, self._hornets[number].area) for aim, number in shots):
                flight, installation = self._flights[area], self._installations[aim]
                yield router.between(flight, installation) if ours else router.between(installation, flight)

        for route in routes(((shot.aim, shot.hornet) for shot in scene.ground_shots), ours=True):
            panel.arrow(*route, GOLD, width=8, dashed=True)
        guns = {Threat.SAMS: Installation.SAMS, Threat.AAA: Installation.AAA}
        flak = ((Aim(guns[shot.threat], shot.area), shot.hornet) for shot in scene.flak_shots)
        for route in routes(flak, ours=False):
            panel.arrow(*route, FOE, width=8, dashed=True)
        # A lock is not yet a shot.
        for route in routes(((Aim(Installation.SAMS, lock.area), lock.hornet) for lock in scene.locks), ours=False):
            panel.rule(*route, FOE, 5)


def _name(region: Region, area: Area, room: Box, ground: Ground) -> None:
    """Draws an area's name on a plain patch, so that no hatching or arrow runs through it."""
    lines = _name_lines(area)
    patch = room.centred(min(room.width, max(width_of(line, LABEL) for line in lines) + 12), room.height)
    label = region.plate(patch, Look(ground.ring(area).fill))
    for number, line in enumerate(lines):
        label.text(line, patch.row(number * LINE_HEIGHT, LINE_HEIGHT), LABEL, MUTED, Align.CENTRE)
