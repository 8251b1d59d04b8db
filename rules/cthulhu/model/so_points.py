"""Special Option (SO) points."""

from rules.core.decisions import Refusal
from rules.core.prose import counted
from rules.cthulhu.model import events
from rules.cthulhu.model.state import CampaignPlay


def so_refusal(cost: int, so: int) -> Refusal | None:
    return Refusal(f"That costs {counted(cost, 'SO point')}, with {so} left.", "Days") if cost > so else None


def change_so(play: CampaignPlay, change: int, cause: str) -> None:
    """Gain or lose SO points. The total stops at 0."""
    log = play.state.log
    change = max(change, -log.so)
    if change:
        log.so += change
        play.events.append(events.SoChanged(change, cause))
