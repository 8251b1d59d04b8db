"""Atlantic Command's maps: the war as one side knows it, and as it truly was."""

from collections.abc import Iterator
from itertools import pairwise

from images.atlantic.front import FRONT, Garrison, front, standing
from images.atlantic.sea import ICE, Sea
from images.atlantic.tokens import COLOURS, Token, faded, kinds_key
from images.kit.encoding import alt_text, png
from images.kit.key import Entry, arrow_entry, key, plate_entry
from images.kit.lettering import legible
from images.kit.progress import campaign_heading
from images.kit.sheet import Sheet
from rules.atlantic.command.model.cards import NavalContent
from rules.atlantic.command.model.events import TruthPlotted
from rules.atlantic.command.model.scene import ForceMarker, Scene
from rules.atlantic.command.model.vocabulary import Homeward
from rules.atlantic.vocabulary import BaseId, Side, Task
from rules.core.prose import counted, grouped


def leader(score: int, side: Side = Side.NATO) -> str:
    """Who leads, given one side's lead."""
    if not score:
        return "The score is level"
    return f"{'NATO leads' if (score > 0) == (side is Side.NATO) else 'The Soviets lead'} by {abs(score)}"


def war_map(content: NavalContent, scene: Scene) -> bytes:
    return png(war_sheet(content, scene))


def war_sheet(content: NavalContent, scene: Scene) -> Sheet:
    sheet, tokens = Sheet(), [_token(scene, force) for force in scene.forces]
    turn = f"turn {scene.turn} of {scene.turns}" if scene.turn else counted(scene.turns, "turn")
    title = "Ceasefire" if scene.turn == scene.turns else f"{scene.side.label} plot"
    campaign_heading(sheet, title, f"{scene.when} · {turn} · {scene.weather.label}")
    sea = Sea(sheet, content, tokens)
    courses = _courses(scene)
    _draw_courses(sea, courses, scene.side)
    sea.finish({base.base: base.holder for base in scene.bases}, scene.ice)
    key(sheet, [*kinds_key(tokens), *_key(scene, bool(courses))])
    front(sheet, content.victory, _garrisons(scene))
    standing(sheet, _score(scene))
    return sheet


def war_map_alt(content: NavalContent, scene: Scene) -> str:
    facts = [f"{scene.side.label} map of the North Atlantic, {scene.when}, {scene.weather}", *_score(scene)]
    facts += [garrison.in_words for garrison in _garrisons(scene)]
    return alt_text([*facts, *_by_area(content, [_token(scene, force) for force in scene.forces])])


def true_map(content: NavalContent, truth: TruthPlotted) -> bytes:
    return png(true_sheet(content, truth))


def true_sheet(content: NavalContent, truth: TruthPlotted) -> Sheet:
    sheet, tokens = Sheet(), _true_tokens(truth)
    campaign_heading(sheet, "The whole truth", f"{legible(truth.when)}{f' · turn {truth.turn}' * bool(truth.turn)}")
    holders = {base: truth.holders.get(base, content.bases[base].side) for base in BaseId}
    Sea(sheet, content, tokens).finish(holders, ())
    entries = [plate_entry(style.look, side.label) for side, style in COLOURS.items()]
    key(sheet, [*kinds_key(tokens), *entries, plate_entry(faded(Side.NATO, dashed=True).look, "not found")])
    standing(sheet, [leader(truth.score)])
    return sheet


def true_map_alt(content: NavalContent, truth: TruthPlotted) -> str:
    facts = [f"True map of the North Atlantic, {truth.when}", leader(truth.score)]
    return alt_text([*facts, *_by_area(content, _true_tokens(truth))])


def _token(scene: Scene, force: ForceMarker) -> Token:
    is_lost, is_leaving = force.seen < scene.turn, force.task is Task.RETURN
    style = faded(force.side, dashed=is_lost) if is_lost or is_leaving else COLOURS[force.side]
    return Token(force.side, force.name, force.duty, force.area, len(force.ships), style, is_lost or is_leaving)


def _true_tokens(truth: TruthPlotted) -> list[Token]:
    return [
        Token(side, name, duty, area, ships, COLOURS[side] if found else faded(side, dashed=True))
        for side, name, duty, area, ships, found in truth.forces
    ]


def _courses(scene: Scene) -> list[tuple[str, ...]]:
    """Each once. A force that is going home of its own accord has none drawn, or they would fill the sea."""
    if scene.turn == scene.turns:
        return []
    bound = [force for force in scene.forces if force.course and force.side is scene.side and not _is_spent(force)]
    return list(dict.fromkeys((force.area, *force.course) for force in bound))


def _is_spent(force: ForceMarker) -> bool:
    return force.why not in (None, Homeward.ORDERED)


def _draw_courses(sea: Sea, courses: list[tuple[str, ...]], side: Side) -> None:
    colour, last_legs = COLOURS[side].icon, dict.fromkeys(course[-2:] for course in courses)
    for leg in dict.fromkeys(leg for course in courses for leg in pairwise(course) if leg not in last_legs):
        sea.track(leg, colour, dashed=False)
    for start, goal in last_legs:
        sea.arrow(sea.hub(start), goal, colour)


def _key(scene: Scene, has_courses: bool) -> Iterator[Entry]:
    ours, theirs = scene.side, scene.side.enemy
    yield plate_entry(COLOURS[ours].look, "yours")
    yield plate_entry(COLOURS[theirs].look, theirs.label)
    if any(force.task is Task.RETURN for force in scene.forces):
        yield plate_entry(faded(ours).look, "homeward")
    if any(force.seen < scene.turn for force in scene.forces):
        yield plate_entry(faded(theirs, dashed=True).look, "last seen")
    if has_courses:
        yield arrow_entry(COLOURS[ours].icon, "course", dashed=False)
    if scene.ice:
        yield plate_entry(ICE, "ice")


def _garrisons(scene: Scene) -> list[Garrison]:
    return [
        Garrison(base, holder, troops, invaders, supplies if holder is scene.side else None)
        for base, holder, troops, invaders, supplies, *_ in scene.bases
        if base in FRONT
    ]


def _score(scene: Scene) -> list[str]:
    return [leader(scene.score, scene.side), *([] if scene.morale is None else [f"NATO morale {scene.morale}"])]


def _by_area(content: NavalContent, tokens: list[Token]) -> Iterator[str]:
    for side in Side:
        theirs = [token for token in tokens if token.side is side]
        names = ((f"{token.name}{' (unseen)' * token.style.look.dashed}", token.area) for token in theirs)
        if places := [f"{', '.join(there)} at {content.map.areas[area].name}" for area, there in grouped(names)]:
            yield f"{side.label}: {'; '.join(places)}"
