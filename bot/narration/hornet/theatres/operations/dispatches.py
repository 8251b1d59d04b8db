"""What a mission changed on an operation's map, and what the enemy did before the next."""

from collections.abc import Iterator, Sequence

from bot.narration.lines import Line, Weight
from bot.narration.markup import bold, escape
from bot.narration.paragraphs import all_of
from bot.narration.people import ours
from rules.core.events import Event
from rules.core.prose import agreeing, listed, signed_count
from rules.hornet.content import Content
from rules.hornet.model.log import CAMPAIGN_POINT
from rules.hornet.model.wording import describe_all
from rules.hornet.theatres.operations import events as ev


def dispatches(content: Content, events: Sequence[Event]) -> Iterator[Line]:
    opened = all_of(events, ev.ObjectiveOpened)
    # At the finale and after it everything runs out, so only what costs is news.
    is_the_end = any(event.finale for event in opened) or all_of(events, ev.OperationEnded)
    if missed := [event for event in all_of(events, ev.ObjectiveMissed) if event.points or not is_the_end]:
        names = listed(bold(event.objective) for event in missed)
        yield Line(f"⌛ Time has run out for {names}{_points(sum(event.points for event in missed))}.", Weight.VITAL)
    for event in events:
        if told := _dispatch(content, event):
            yield Line(told, Weight.VITAL)
    if new := [bold(event.objective) for event in opened if not event.finale]:
        yield Line(f"🔓 New on the map: {listed(new)}.", Weight.NOTABLE)


def _dispatch(content: Content, event: Event) -> str | None:
    match event:
        case ev.ObjectiveDestroyed():
            reward = f" From now on: {escape(describe_all(event.reward, content))}" if event.reward else ""
            stopped = _clocks(event.clocks_stopped, "stops", "stop")
            return f"🗺️ {bold(event.objective)} is struck off the map{_points(event.points)}.{stopped}{reward}"
        case ev.ObjectiveDamaged():
            left = f"{event.hits_left} more {'hit' if event.hits_left == 1 else 'hits'} would finish it"
            set_back = _clocks(event.clocks_set_back, "starts again", "start again")
            return f"🗺️ {bold(event.objective)} stays damaged: {left}.{set_back}"
        case ev.ClockStruck():
            return _strike(content, event)
        case ev.AviatorHeld():
            held = f"{ours(event.aviator)} is alive, and held near {escape(event.near)}"
            return f"🪂 {held}. You can go back for him up to mission {event.until}."
        case ev.AviatorsFreed():
            back = f"{listed(map(ours, event.aviators))} {agreeing(event.aviators, 'is', 'are')} back aboard"
            return f"🚁 The helicopter is off the ground, and nobody is left behind. {back}{_points(event.points)}."
        case ev.AviatorTakenAway():
            return f"🕯️ {ours(event.aviator)} has been taken inland, beyond any rescue{_points(event.points)}."
        case ev.AceShotDown():
            by = f"{ours(event.by)} has" if event.by else "The Tomcats have"
            return f"🦅 {by} shot down {bold(event.ace)}, who will not fly again{_points(event.points)}."
        case ev.AceEscaped():
            how = "limps home, and will miss a mission" if event.in_repair else "gets away"
            grudge = f" He will remember {listed(map(ours, event.victims))}." if event.victims else ""
            return f"🦅 {bold(event.ace)} {how}.{grudge}"
    return None


def _strike(content: Content, struck: ev.ClockStruck) -> str:
    told = [f"⏰ {bold(struck.clock)}{_points(struck.points)}.", f"*{escape(struck.text)}*" if struck.text else ""]
    if jets := struck.hornets_damaged:
        told.append(f"{agreeing(jets, 'Hornet', 'Hornets')} {listed(map(str, jets))} will miss this mission.")
    if struck.repaired:
        told.append(f"{listed(map(bold, struck.repaired))} {agreeing(struck.repaired, 'is', 'are')} repaired.")
    if struck.reinforcements:
        told.append(f"From now on: {escape(describe_all(struck.reinforcements, content))}")
    return " ".join(filter(None, told))


def _clocks(names: Sequence[str], one: str, many: str) -> str:
    return f" {listed(f'“{escape(name)}”' for name in names)} {agreeing(names, one, many)}." if names else ""


def _points(points: int) -> str:
    return f": {signed_count(points, CAMPAIGN_POINT)}" if points else ""
