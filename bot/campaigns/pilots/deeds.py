"""Keeping the logbook as events come in, and telling the pilots what it holds."""

from collections.abc import Sequence

from bot.campaigns import journal
from bot.campaigns.crew import Member
from bot.campaigns.logbook import Counts, Logbook
from bot.campaigns.pilots.ambitions import AMBITIONS, Feat
from bot.campaigns.posts import PilotLine, PilotsReport, PrivateNotice, Report
from bot.campaigns.transaction import CampaignSnapshot, CampaignTransaction
from rules.core.deeds import Deed, DeedKind
from rules.core.events import Event
from rules.core.prose import counted, listed

SHOT_DOWN = "{aviator} has been shot down in {campaign}. You still vote with the crew, also on any rescue."


def note_crew(transaction: CampaignTransaction) -> None:
    """Journal whose aviator is whose, if that has changed, before the events that it applies to."""
    logbook = transaction.saved_game.save.logbook
    entry = journal.crewed({user: own for seat in transaction.seats for user, own in seat.campaign.crew.flying.items()})
    if entry["flying"] != logbook.flying:
        logbook.flying = dict(entry["flying"])
        transaction.note(entry)


def note_events(transaction: CampaignTransaction, events: Sequence[Event]) -> None:
    """After they are recorded. The logbook is kept whatever the decider, so that it can be changed at any time."""
    game, logbook = transaction.saved_game.game, transaction.saved_game.save.logbook
    for event in events:
        deeds = game.ruleset.deeds(event)
        if not logbook.first_over_target:
            logbook.first_over_target = [deed.aviator for deed in deeds if deed.kind is DeedKind.OVER_TARGET]
        for deed in deeds:
            _add(logbook.sortie.setdefault(deed.aviator, {}), deed.kind, deed.times)
            if deed.kind is DeedKind.SHOT_DOWN and transaction.campaign.has_pilots:
                _tell_shot_down(transaction, deed)
        if event.ends_mission:
            _close_sortie(transaction, logbook)


def call_signs(snapshot: CampaignSnapshot) -> dict[str, str]:
    """Of the living and the lost."""
    game = snapshot.game
    return dict([*game.ruleset.roster(game.state), *game.ruleset.fallen(game.state)])


def _add(counts: Counts, kind: str, times: int = 1) -> None:
    counts[str(kind)] = counts.get(kind, 0) + times


def _tell_shot_down(transaction: CampaignTransaction, deed: Deed) -> None:
    campaign = transaction.campaign
    names = {"aviator": call_signs(transaction).get(deed.aviator, "Your aviator"), "campaign": campaign.scenario.name}
    for member in campaign.crew.flying_as(deed.aviator):
        if member.may_be_pinged:
            transaction.posts.append(PrivateNotice(member.user, SHOT_DOWN, names))


def _close_sortie(transaction: CampaignTransaction, logbook: Logbook) -> None:
    campaign, names = transaction.campaign, call_signs(transaction)
    flight = {aviator: counts for aviator, counts in logbook.sortie.items() if counts.get(DeedKind.FLEW)}
    for aviator, counts in flight.items():
        counts[str(Feat.FIRST_OVER_TARGET)] = int(aviator in logbook.first_over_target)
        counts[str(Feat.ALL_HOME)] = int(not any(other.get(DeedKind.SHOT_DOWN) for other in flight.values()))
        counts[str(Feat.UNSCATHED)] = int(not (counts.get(DeedKind.DAMAGED) or counts.get(DeedKind.SHOT_DOWN)))
    pilots = [member for member in campaign.crew.members if member.aviator in names]
    for member in pilots:
        for kind, times in flight.get(member.aviator or "", {}).items():
            _add(logbook.totals.setdefault(str(member.user), {}), kind, times)
    if campaign.has_pilots and flight and pilots:
        lines = [_line(transaction, member, _sortie_in_words(flight.get(member.aviator or ""))) for member in pilots]
        reports = [place for place, post in enumerate(transaction.posts, 1) if _is_last_debrief(transaction, post)]
        transaction.posts.insert(
            reports[-1] if reports else len(transaction.posts), PilotsReport("Your pilots", tuple(lines))
        )
    if flight:
        logbook.sat_out = {aviator: logbook.sat_out.get(aviator, 0) + 1 for aviator in names if aviator not in flight}
    logbook.sortie, logbook.first_over_target = {}, []


def _is_last_debrief(transaction: CampaignTransaction, post: object) -> bool:
    return isinstance(post, Report) and post.end == transaction.saved_game.save.mission_ends[-1]


def _line(transaction: CampaignTransaction, member: Member, text: str, note: str = "") -> PilotLine:
    call_sign = call_signs(transaction).get(member.aviator or "", "")
    return PilotLine(call_sign, transaction.campaign.crew.name(member.user), text, note)


def _sortie_in_words(counts: Counts | None) -> str:
    if counts is None:
        return "sat this one out"
    kills, hits = counts.get(DeedKind.KILL), counts.get(DeedKind.TARGET_HIT)
    on_defences = counts.get(DeedKind.DEFENCE_HIT)
    fate = (
        "was shot down"
        if counts.get(DeedKind.SHOT_DOWN)
        else "was hit"
        if counts.get(DeedKind.DAMAGED)
        else "came home unhurt"
    )
    told = [
        "was first over the Target" if counts.get(Feat.FIRST_OVER_TARGET) else "",
        f"scored {counted(kills, 'kill')}" if kills else "",
        f"put {counted(hits, 'hit')} on the Target" if hits else "",
        f"put {counted(on_defences, 'hit')} on the defences" if on_defences else "",
        fate,
    ]
    return listed(filter(None, told))


def progress_of(snapshot: CampaignSnapshot, member: Member) -> int:
    """Towards their ambition, over the missions that are finished."""
    if not snapshot.saved_game.saves or member.ambition not in AMBITIONS:
        return 0
    return snapshot.saved_game.save.logbook.totals.get(str(member.user), {}).get(AMBITIONS[member.ambition].counts, 0)


def reveal_ambitions(transaction: CampaignTransaction) -> None:
    """At the finale."""
    lines = []
    for member in transaction.campaign.crew.members:
        if ambition := AMBITIONS.get(member.ambition):
            done = progress_of(transaction, member)
            verdict = f"🎖️ {ambition.honour}" if done >= ambition.needs else "not this time"
            lines.append(
                _line(
                    transaction,
                    member,
                    f"“{ambition.title}”: {verdict}",
                    f"{ambition.goal}: {done} of {ambition.needs}",
                )
            )
    if lines:
        transaction.posts.append(PilotsReport("Ambitions", tuple(lines)))
