"""§2.3, §15.0: a mission's score, the Mission Log and the verdict on a campaign."""

from collections.abc import Iterator

from bot.narration.arithmetic import number
from bot.narration.hornet import vocabulary
from bot.narration.lines import Line, Passage, Weight
from bot.narration.markup import bold, escape
from bot.narration.paragraphs import vary
from bot.narration.people import ours
from images.hornet.outcome import honours
from rules.core.prose import capital, counted, listed, signed
from rules.hornet.model import events as ev
from rules.hornet.model.campaign_views import EntryView, LogView, SquadronView
from rules.hornet.model.vocabulary import MissionType

_REMARKS = (
    ("The CAG wants to know what went wrong.", "The ready room is very quiet.", "The CAG reads the report twice."),
    ("The CAG had hoped for more.", "It will have to do.", "Nobody asks to see the film."),
    ("The CAG calls it a start.", "Useful work, and no medals.", "The CAG nods, and turns the page."),
    ("The CAG is pleased.", "Good work, says the bridge.", "Hands are flying all over the ready room."),
    ("The admiral signals Bravo Zulu.", "They will teach this one at Fallon.", "The CAG very nearly smiles."),
)
"""By level of success."""
_AFTER_AN_AVIATOR_IS_LOST = (
    "The ready room is very quiet.",
    "The CAG has a letter to write.",
    "Nobody asks about the score.",
)
_AFTER_A_HORNET_IS_LOST = (
    "The CAG asks about the crew first.",
    "There is a gap on the flight deck.",
    "The CAG counts the Hornets, and counts them again.",
)
_COUNTED = {
    MissionType.STRIKE: "hits",
    MissionType.SWEEP: "bandits beaten",
    MissionType.FLEET_DEFENSE: "raiders stopped",
}


def _points(count: int, unit: str) -> str:
    return "−" * (count < 0) + counted(abs(count), unit)


def debrief_title(entry: EntryView) -> str:
    return f"Debrief: {escape(entry.target)} · {escape(entry.success)}"


def score(debriefed: ev.Debriefed) -> list[Passage]:
    entry = debriefed.entry
    awards = [Line(f"`{signed(points):>3}` {escape(capital(reason))}", Weight.VITAL) for reason, points in entry.awards]
    earned = bold(entry.success)
    if debriefed.log.adds_up_missions:
        earned += f", worth {_points(entry.campaign_points, 'Campaign Point')}"
    total = f"{_points(entry.mission_points, 'Mission Point')}: {earned}" if entry.flight else earned
    remark = [Line(f"*{_remark(entry)}*")] if entry.flight else []
    return [[*awards, Line(f"{total}.", Weight.VITAL), *remark], [standing(debriefed.log)]]


def _remark(entry: EntryView) -> str:
    remarks = _REMARKS[entry.grade]
    if entry.aviators_lost:
        remarks = _AFTER_AN_AVIATOR_IS_LOST
    elif entry.hornets_lost:
        remarks = _AFTER_A_HORNET_IS_LOST
    return vary(entry.target, *remarks, turn=entry.number)


def standing(log: LogView, is_ended: bool = False) -> Line:
    flown = f"{len(log.entries)} of " * (len(log.entries) != log.missions) + vocabulary.missions(log.missions)
    points = f"**{_points(log.points, escape(log.unit))}** after {flown}."
    ladder = " · ".join(f"{escape(rung.name)} at {number(rung.points)}" for rung in log.ladder)
    to_win = next((rung for rung in log.ladder if rung.win), None)
    if log.outcome:
        points += f" Outcome: {bold(log.outcome)}."
    elif is_ended:
        return Line(f"{points} Ended early, with no outcome.", Weight.VITAL)
    elif to_win and to_win.points > log.points and len(log.entries) < log.missions and not log.relieved:
        points += f" A win needs {to_win.points - log.points} more."
    return Line(points, Weight.VITAL, ladder)


def log_lines(log: LogView) -> Passage:
    missions = [_log_line(entry, log) for entry in log.entries] or [Line("No mission has been flown yet.")]
    return [*missions, *(Line(f"{escape(reason)} ({signed(points)})") for reason, points in log.awards)]


def achievements(entry: EntryView) -> list[str]:
    if not entry.flight:
        return []
    done = [f"{entry.hits} of {entry.hits_needed} {_COUNTED[entry.type]}"]
    done += [counted(entry.kills, "kill")] * bool(entry.kills)
    done += [f"{counted(entry.hornets_lost, 'Hornet')} lost"] * bool(entry.hornets_lost)
    return done + [f"{counted(entry.aviators_lost, 'aviator')} lost"] * bool(entry.aviators_lost)


def result(entry: EntryView, log: LogView) -> str:
    """A mission's level of success, with its Campaign Points where they make up the total."""
    return bold(entry.success) + f" ({signed(entry.campaign_points)})" * log.adds_up_missions


def _log_line(entry: EntryView, log: LogView) -> Line:
    line = f"`{entry.number}` {escape(entry.target)}: {result(entry, log)}"
    return Line(line, Weight.VITAL, " · ".join(achievements(entry)))


def earlier_campaigns(logs: list[LogView]) -> Passage:
    return [
        Line(f"Earlier: {escape(log.name)}, {bold(log.outcome or '')} ({_points(log.points, 'point')})") for log in logs
    ]


def opening(began: ev.CampaignBegan) -> Line:
    log = began.log
    arrival = f"{bold(log.name)}. {escape(began.text)}".rstrip()
    where = f"{escape(began.squadron)} · {escape(log.carrier)} · {vocabulary.missions(log.missions)}"
    to_win = [f"{_points(rung.points, escape(log.unit))} to win" for rung in log.ladder if rung.win]
    return Line(f"⚓ {arrival}", Weight.NOTABLE, " · ".join([where, *to_win[:1]]))


def closing(ended: ev.CampaignEnded) -> list[Passage]:
    log, squadron = ended.log, bold(ended.squadron.name)
    if log.relieved:
        verdict = f"You are **relieved of command** of {squadron}. {escape(capital(log.relieved)).rstrip('.')}."
    elif log.won:
        verdict = f"🏆 The CAG comes down to the ready room in person. {squadron} won this one."
    else:
        verdict = f"The CAG closes the log without a word. {squadron} fell short."
    onward = [] if ended.last else [Line("The Tour of Duty goes on: new orders are on their way.", Weight.VITAL)]
    return [
        [Line(verdict, Weight.VITAL), standing(log)],
        log_lines(log),
        earlier_campaigns(ended.earlier),
        list(_honours(ended.squadron)),
        onward,
    ]


def _honours(squadron: SquadronView) -> Iterator[Line]:
    careers = squadron.aviators
    by_name = {career.call_sign: career.who for career in careers}
    for honour in honours(squadron):
        holders = listed(ours(by_name[holder.name]) for holder in honour.holders)
        yield Line(f"🏅 {honour.title}: {holders}, with {honour.record}.", Weight.NOTABLE)
    if lost := [f"{ours(career.who)} ({career.lost})" for career in careers if career.lost]:
        yield Line(f"🕯️ Did not come home: {listed(lost)}.", Weight.NOTABLE)
