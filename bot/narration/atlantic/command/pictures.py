"""The pictures that go with posts. Each is drawn later, from a scene."""

from functools import partial

from bot.narration.narrator import Picture
from images.atlantic import command as images
from images.atlantic import fleet
from rules.atlantic.command.model.cards import NavalContent
from rules.atlantic.command.model.events import TruthPlotted
from rules.atlantic.command.model.scene import Scene


def war_map(content: NavalContent, scene: Scene) -> Picture:
    return Picture("theatre.png", images.war_map_alt(content, scene), partial(images.war_map, content, scene))


def fleet_board(content: NavalContent, scene: Scene) -> Picture:
    return Picture("fleet.png", fleet.fleet_board_alt(content, scene), partial(fleet.fleet_board, content, scene))


def true_map(content: NavalContent, truth: TruthPlotted) -> Picture:
    return Picture("truth.png", images.true_map_alt(content, truth), partial(images.true_map, content, truth))
