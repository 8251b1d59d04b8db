"""§15.41, §16.0, §18.0: how a campaign stands, and Loss of Command."""

from collections.abc import Sequence

from rules.core.ruleset import Progress
from rules.hornet.model.content import BaseContent
from rules.hornet.model.log import LogEntry
from rules.hornet.model.state import Campaign, Stage

RELIEVED = "Relieved of command"


def loss_of_command(content: BaseContent, entries: Sequence[LogEntry]) -> str | None:
    """§16.0, a house rule: why the CAG relieves the commander, if he does."""
    failures, losses = content.careers.relieved_after_failures, content.careers.relieved_after_losses
    recent = entries[-failures:]
    if len(recent) == failures and not any(entry.grade for entry in recent):
        return f"{failures} missions in a row failed or were scrubbed"
    lost = sum(entry.hornets_lost for entry in entries)
    return f"{lost} Hornets were lost in one campaign" if lost >= losses else None


def progress(content: BaseContent, state: Campaign) -> Progress:
    """The totals so far. A Tour of Duty is won by winning more than half of its campaigns."""
    logs = [*state.earlier, state.log]
    entries = [entry for log in logs for entry in log.entries]
    outcome, won = state.log.outcome, state.log.won
    if state.offering in content.tours and not state.log.relieved:
        wins = sum(log.won for log in logs)
        outcome, won = f"{wins} of {len(logs)} campaigns won", 2 * wins > len(logs)
    over = state.stage is Stage.OVER
    return Progress(
        campaign=content.tours[state.offering].name if state.offering in content.tours else state.log.name,
        squadron=state.squadron.name,
        missions_flown=len(entries),
        missions=sum(log.missions for log in logs) + sum(content.campaigns[key].missions for key in state.to_come),
        points=sum(log.points for log in logs),
        aircraft_lost=sum(entry.hornets_lost for entry in entries),
        outcome=outcome if over else None,
        won=won and over,
    )
