"""The banner of an air-only mission or a dogfight: the task, and how many enemies are out of the fight."""

from images.hornet.emblems import EMBLEMS
from images.hornet.silhouettes import enemy
from images.kit.drawing import Facing
from images.kit.geometry import Box
from images.kit.hardware import CARRIER
from images.kit.lettering import HEADING, TITLE
from images.kit.palette import FAINT, FOE, FRIEND, GOOD, LINE, MUTED, SEA
from images.kit.sheet import Look, Sheet
from images.kit.symbols import CLOUD, STRIKE_OUT, WAVES
from rules.hornet.model.cards import Emblem
from rules.hornet.model.scene import MigView, Scene
from rules.hornet.model.vocabulary import Condition, MissionType


def _guarding_the_fleet(scene: Scene) -> bool:
    return scene.target.type is MissionType.FLEET_DEFENSE and not scene.en_route


def _quarry(scene: Scene) -> list[MigView]:
    """The enemies that the flight has to stop."""
    return [mig for mig in scene.migs if mig.type.strike or not _guarding_the_fleet(scene)]


def task(scene: Scene) -> str:
    if scene.en_route:
        return "Jumped by MiGs"
    return "Keep the raiders from the fleet" if _guarding_the_fleet(scene) else "Clear the sky"


def tally(scene: Scene) -> str:
    quarry = _quarry(scene)
    if not quarry:
        return "No contact" if scene.confirmed else f"Bandits expected: {scene.target.force}"
    out = sum(mig.condition is not Condition.INTACT for mig in quarry)
    return f"{out} of {len(quarry)} {'raiders stopped' if _guarding_the_fleet(scene) else 'out of the fight'}"


def sky(sheet: Sheet, scene: Scene) -> None:
    panel = sheet.plate(sheet.band(244, gap=12), Look(SEA, radius=20))
    stage, words = panel.box.inset(24, 20).split((340, 750), gap=30)
    panel.decorate(CLOUD, stage.row(0, 56).last(130), LINE)
    if _guarding_the_fleet(scene):
        panel.icon(CARRIER, stage.row(64, 96), FRIEND)
        for wave in stage.row(164, 26).columns(5):
            panel.decorate(WAVES, wave, FAINT)
    else:
        panel.decorate(CLOUD, stage.row(130, 60).column(120, 150), LINE)
        panel.icon(EMBLEMS[Emblem.AIRCRAFT], stage.inset(20, 10), FRIEND)
    panel.text(task(scene), words.row(0, 54), HEADING, MUTED)
    panel.text(tally(scene), words.row(54, 74), TITLE)
    quarry = _quarry(scene)
    pitch = min(96, words.width // max(len(quarry), 1))
    for place, mig in enumerate(quarry):
        box = Box.at(words.left + pitch * place, words.top + 134, pitch - 6, 70)
        intact = mig.condition is Condition.INTACT
        panel.icon(enemy(mig), box, FOE if intact else FAINT, Facing.LEFT)
        if not intact:
            panel.decorate(STRIKE_OUT, box, GOOD)
