"""The Tactical Display, as a picture and in words."""

from collections.abc import Iterator, Sequence

from images.cthulhu import silhouettes
from images.cthulhu.display_map import DisplayMap, damage_done, maddening, on_show, under_sites
from images.cthulhu.status import heading, moment, troubles
from images.kit import key
from images.kit.counters import CARD, paragraph
from images.kit.encoding import alt_text, png, replay_gif
from images.kit.lettering import BODY, LABEL, SMALL, legible, wrap
from images.kit.palette import FOE, FRIEND, GOLD, LAND, MUTED, SAND, TEXT, VIOLET
from images.kit.sheet import WIDTH, Align, Look, Sheet
from rules.core.prose import grouped, signed
from rules.cthulhu.mission.enemy_attacks import HARMFUL
from rules.cthulhu.model.areas import Area
from rules.cthulhu.model.content import Content
from rules.cthulhu.model.mission import Mission
from rules.cthulhu.model.wording import enemy_facts, target_notes

_LEGEND_ROW = 40
_ARROWS = {(FRIEND, False): "Move", (FOE, False): "Bandit's move", (GOLD, True): "Our hit", (FOE, True): "Enemy hit"}
"""By colour, and whether dashed."""


def overview(content: Content, mission: Mission) -> bytes:
    return png(overview_sheets(content, [mission])[0])


def replay(content: Content, scenes: Sequence[Mission]) -> bytes:
    return replay_gif(overview_sheets(content, scenes))


def overview_sheets(content: Content, scenes: Sequence[Mission]) -> list[Sheet]:
    """All to the measure of the most crowded, so that the ground keeps still from one to the next."""
    maps = [DisplayMap(content, mission) for mission in scenes]
    each_needs = [ground.needs for ground in maps]
    needs = {area: max(one[area] for one in each_needs) for area in Area}
    sheets = []
    for mission, ground in zip(scenes, maps, strict=True):
        sheet = Sheet()
        heading(sheet, mission, legible(mission.target.name, "The Target"))
        _notes(sheet, mission)
        ground.lay(sheet, needs)
        key.key(sheet, list(_key_entries(mission, ground)))
        _legend(sheet, mission)
        sheets.append(sheet)
    return sheets


def _notes(sheet: Sheet, mission: Mission) -> None:
    lines = wrap(" · ".join([f"{mission.target.points} VP", *target_notes(mission.target)]), BODY, WIDTH - 80, 3)
    panel = sheet.plate(sheet.band(16 + 38 * len(lines), gap=10), CARD)
    paragraph(panel, lines, panel.box.inset(24, 0).row(8, 38), BODY, SAND)


def _legend(sheet: Sheet, mission: Mission) -> None:
    """What each kind of enemy on the display does."""
    cards = list({enemy.card.name: enemy.card for enemy in mission.enemies}.values())
    if not cards:
        return
    harmful = any(card.power in HARMFUL for card in cards)
    panel = sheet.plate(sheet.band(20 + _LEGEND_ROW * (len(cards) + harmful)), CARD)
    if harmful:
        foot = panel.box.inset(24, 0).row(10 + _LEGEND_ROW * len(cards), _LEGEND_ROW)
        panel.text(
            "An attack's numbers are the rolls for Stress / Damaged / Destroyed", foot, SMALL, MUTED, Align.CENTRE
        )
    for place, card in enumerate(cards):
        row = panel.box.inset(24, 0).row(10 + _LEGEND_ROW * place, _LEGEND_ROW)
        icon, name, kind, facts, defence = row.split((40, 206, 96, 590, 148), gap=10)
        drawing, facing = silhouettes.enemy(card)
        panel.icon(drawing, icon.inset(0, 3), FOE, facing)
        panel.text(legible(card.name, card.side.label), name, LABEL, TEXT)
        panel.text(card.side.label, kind, SMALL, MUTED)
        panel.text(enemy_facts(card), facts, SMALL, TEXT)
        panel.text(f"{signed(card.defense)} to hit" if card.defense else "", defence, SMALL, MUTED)


def _key_entries(mission: Mission, ground: DisplayMap) -> Iterator[key.Entry]:
    """Only for what is in the picture."""
    drawn = [(arrow.colour, arrow.dashed) for arrow in ground.arrows]
    for (colour, dashed), meaning in _ARROWS.items():
        if (colour, dashed) in drawn:
            yield key.arrow_entry(colour, meaning, dashed=dashed)
    if any(under_sites(mission, area) for area in Area):
        yield key.hatch_entry("In a Site's reach")
    if maddening(mission, Area.CENTER):
        yield key.plate_entry(Look(LAND, VIOLET, radius=8), "Insanity Attack")


def overview_alt(mission: Mission) -> str:
    ours = [
        (
            f"{flier.name} ({', '.join([flier.altitude.label, *(tag.words for tag in troubles(mission, flier))])})",
            flier.area.brief,
        )
        for flier in on_show(mission)
    ]
    places = grouped([*ours, *((enemy.name, enemy.area.brief) for enemy in mission.enemies)])
    return alt_text(
        [
            f"Tactical Display of {mission.target.name}, {moment(mission)}",
            f"Target: {damage_done(mission)}",
            *(f"{area}: {', '.join(names)}" for area, names in places),
            ", ".join(target_notes(mission.target)),
        ]
    )


def replay_alt(scenes: Sequence[Mission]) -> str:
    turns = (
        f"{moment(scene)}: {damage_done(scene)}, {len(scene.flying)} flying, {len(scene.enemies)} defending"
        for scene in scenes
    )
    return alt_text([f"Animated replay of {scenes[-1].target.name}", *turns])
