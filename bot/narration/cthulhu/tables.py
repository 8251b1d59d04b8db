"""The table that each roll was read on, so that it can be shown with its bands."""

from collections.abc import Sequence
from functools import partial

from bot.narration.arithmetic import with_tables
from rules.core.events import Event
from rules.cthulhu.model import events as ev
from rules.cthulhu.model.content import Content


def with_bands(content: Content, events: Sequence[Event]) -> list[Event]:
    return with_tables(events, partial(_table, content))


def _table(content: Content, event: Event) -> list[str]:
    match event:
        case ev.RescueRolled():
            rescue = content.rescue
            found = [(rescue.quick, rescue.quick_stress), (rescue.late, rescue.late_stress)]
            return [
                next((f"found with {stress} Stress" for needed, stress in found if total >= needed), "missing")
                for total in range(1, max(rescue.quick, rescue.late) + 1)
            ]
        case ev.PilotJoined():
            return [f"{row.rank.label} at Level {row.insanity}" for row in content.insanity.replacements]
    return []
