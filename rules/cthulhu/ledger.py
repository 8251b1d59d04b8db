"""SO points and the three campaign tracks."""

from rules.core.content import look_up
from rules.cthulhu import events
from rules.cthulhu.content import Content
from rules.cthulhu.log import CampaignLog
from rules.cthulhu.state import CampaignPlay
from rules.cthulhu.tables import Intel
from rules.cthulhu.terms import Track


def change_so(play: CampaignPlay, change: int, cause: str) -> None:
    log = play.state.log
    if change := max(change, -log.so):
        log.so += change
        play.events.append(events.SoChanged(change, cause))


def last_space(content: Content, track: Track) -> int:
    return len(getattr(content.tracks, track)) - 1


def shift(play: CampaignPlay, track: Track, spaces: int) -> None:
    tracks = play.state.log.tracks
    space = min(max(tracks[track] + spaces, 0), last_space(play.content, track))
    if space != tracks[track]:
        play.events.append(events.TrackMoved(track, space - tracks[track]))
        tracks[track] = space


def recon(content: Content, log: CampaignLog) -> int:
    """Targets drawn each day."""
    return look_up(content.tracks.recon, log.tracks[Track.RECON] + 1)


def intel(content: Content, log: CampaignLog) -> Intel:
    """The change to the Center's draws."""
    return look_up(content.tracks.intel, log.tracks[Track.INTEL] + 1)


def infra(content: Content, log: CampaignLog) -> int:
    """The change to the hits that a Target takes."""
    return look_up(content.tracks.infra, log.tracks[Track.INFRA] + 1)
