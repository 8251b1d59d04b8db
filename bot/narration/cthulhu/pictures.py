"""The pictures that go with posts. Each is drawn later, from a Scene or a Board."""

from functools import partial

from bot.narration.narrator import Picture
from images import cthulhu as images
from rules.cthulhu.model.content import Content
from rules.cthulhu.model.scene import Board, Scene


def battle(content: Content, scene: Scene) -> tuple[Picture, ...]:
    """The Tactical Display, and the loadouts once there is a flight."""
    overview = Picture("overview.png", images.overview_alt(scene), partial(images.overview, content, scene))
    if not scene.flight:
        return (overview,)
    return overview, Picture(
        "loadouts.png", images.loadouts_alt(content, scene), partial(images.loadouts, content, scene)
    )


def squadron_board(content: Content, board: Board) -> Picture:
    alt = images.squadron_board_alt(content, board)
    return Picture("squadron.png", alt, partial(images.squadron_board, content, board))


def closing(content: Content, board: Board) -> Picture:
    alt = images.closing_picture_alt(content, board)
    return Picture("campaign.png", alt, partial(images.closing_picture, content, board))


def targets(content: Content, board: Board) -> Picture:
    return Picture("targets.png", images.targets_alt(content, board), partial(images.targets, content, board))


def replay(content: Content, scenes: list[Scene]) -> Picture:
    return Picture("replay.gif", images.replay_alt(scenes), partial(images.replay, content, scenes))
