"""Overlords: too many in play at the end of a day lose the campaign."""

from collections.abc import Sequence

from rules.cthulhu.model.content import Content


def overlords_in_play(content: Content, in_play: Sequence[str]) -> list[str]:
    return [key for key in in_play if content.targets[key].overlord]


def world_is_overrun(content: Content, in_play: Sequence[str]) -> bool:
    return len(overlords_in_play(content, in_play)) >= content.insanity.overlords
