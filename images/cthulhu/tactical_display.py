"""The Tactical Display, as a picture and in words."""

from collections.abc import Iterator, Sequence

from images.cthulhu import silhouettes
from images.cthulhu.display_map import DisplayMap, damage_done, measure_of, on_show, under_sites
from images.cthulhu.status import MAX_HEIGHT, heading, leading, marked_name, moment, troubles
from images.kit import key
from images.kit.counters import CARD, paragraph
from images.kit.encoding import alt_text, png, replay_gif
from images.kit.lettering import LABEL, SMALL, legible, wrap
from images.kit.marking import mark_alt
from images.kit.palette import FOE, FRIEND, GOLD, LAND, MUTED, SAND, TEXT, VIOLET
from images.kit.sheet import WIDTH, Look, Sheet
from rules.core.prose import grouped, signed
from rules.cthulhu.model.areas import Area
from rules.cthulhu.model.content import Content
from rules.cthulhu.model.scene import EnemyCardView, Scene
from rules.cthulhu.model.wording import enemy_facts, target_notes

_ROW = 48
_ARROWS = {(FRIEND, False): "Move", (FOE, False): "Bandit", (GOLD, True): "Our hit", (FOE, True): "Enemy hit"}
"""By colour, and whether dashed."""


def overview(content: Content, scene: Scene, marked: str | None = None) -> bytes:
    """`marked` is the id of the pilot whom the picture is for."""
    return png(overview_sheets(content, [scene], marked)[0])


def replay(content: Content, scenes: Sequence[Scene]) -> bytes:
    return replay_gif(overview_sheets(content, scenes))


def overview_sheets(content: Content, scenes: Sequence[Scene], marked: str | None = None) -> list[Sheet]:
    maps = [DisplayMap(content, scene, marked) for scene in scenes]
    measure = measure_of(maps)
    sheets = []
    for scene, ground in zip(scenes, maps, strict=True):
        sheet = Sheet()
        heading(sheet, scene, legible(scene.target.name, "The Target"))
        _notes(sheet, scene)
        ground.lay(sheet, measure)
        key.key(sheet, list(_key_entries(scene, ground)))
        _legend(sheet, scene)
        sheets.append(sheet)
    return sheets


def _notes(sheet: Sheet, scene: Scene) -> None:
    lines = wrap(" · ".join([f"{scene.target.points} VP", *target_notes(scene.target)]), SMALL, WIDTH - 80, 3)
    panel = sheet.plate(sheet.band(12 + _ROW * len(lines), gap=10), CARD)
    paragraph(panel, lines, panel.box.inset(24, 0).row(6, _ROW), SMALL, SAND)


def _legend(sheet: Sheet, scene: Scene) -> None:
    """What each kind of enemy on the display does."""
    cards = enemy_kinds(scene)
    height = 16 + _ROW * len(cards)
    if not cards or sheet.box.height + height > MAX_HEIGHT:
        return
    panel = sheet.plate(sheet.band(height), CARD)
    for place, card in enumerate(cards):
        row = panel.box.inset(20, 0).row(8 + _ROW * place, _ROW)
        drawing, facing = silhouettes.enemy(card)
        panel.icon(drawing, row.column(0, 46).inset(0, 3), FOE, facing)
        panel.text(legible(card.name, card.side.label), row.column(58, 240), LABEL, TEXT)
        room = row.after(312)
        facts = [enemy_facts(card), *[f"{signed(card.defense)} to hit"] * bool(card.defense)]
        panel.text(leading(facts, room.width) or facts[0], room, SMALL, MUTED)


def enemy_kinds(scene: Scene) -> list[EnemyCardView]:
    return list({enemy.card.name: enemy.card for enemy in scene.enemies}.values())


def _key_entries(scene: Scene, ground: DisplayMap) -> Iterator[key.Entry]:
    """The key's entries for what is in the picture."""
    drawn = [(arrow.colour, arrow.dashed) for arrow in ground.arrows]
    for (colour, dashed), meaning in _ARROWS.items():
        if (colour, dashed) in drawn:
            yield key.arrow_entry(colour, meaning, dashed=dashed)
    if any(under_sites(scene, area) for area in Area):
        yield key.hatch_entry("Site's reach")
    if scene.maddening:
        yield key.plate_entry(Look(LAND, VIOLET, radius=8), "Insanity")


def overview_alt(scene: Scene, marked: str | None = None) -> str:
    ours = [
        (
            f"{flier.name} ({', '.join([flier.altitude.label, *(tag.words for tag in troubles(flier))])})",
            flier.area.brief,
        )
        for flier in on_show(scene)
    ]
    places = grouped([*ours, *((enemy.name, enemy.area.brief) for enemy in scene.enemies)])
    return alt_text(
        [
            f"Tactical Display of {scene.target.name}, {moment(scene)}",
            mark_alt(marked_name(scene, marked)),
            f"Target: {damage_done(scene)}",
            *(f"{area}: {', '.join(names)}" for area, names in places),
            ", ".join(target_notes(scene.target)),
        ]
    )


def replay_alt(scenes: Sequence[Scene]) -> str:
    turns = (
        f"{moment(scene)}: {damage_done(scene)}, {len(scene.flying)} flying, {len(scene.enemies)} defending"
        for scene in scenes
    )
    return alt_text([f"Animated replay of {scenes[-1].target.name}", *turns])
