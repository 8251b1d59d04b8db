"""A player's service record, as a picture and as text."""

from collections.abc import Iterator
from functools import partial

from bot.campaigns.crew import AwardKind
from bot.campaigns.records.credits import GAIN_SCALE, Credit
from bot.campaigns.records.ribbons import Ribbon, citations
from bot.campaigns.records.summary import Summary
from bot.discord_ui.views.card import MAX_TEXT, Accent, Card, paragraph, share_out
from bot.discord_ui.views.records.honours import record_buttons
from bot.discord_ui.views.records.wording import marked, outcome_of
from bot.narration.markup import bold, escape, small
from bot.narration.narrator import Picture
from bot.services.records import PlayerRecord
from images.records.service_record import AviatorLine, RibbonBar, ServiceSheet, service_picture, service_picture_alt
from rules.core.prose import counted, signed

MAX_AVIATORS = 6


def service_card(record: PlayerRecord, name: str) -> Card:
    title = f"### Service record: {escape(name)}"
    if not record.recent:
        return Card(
            [title, "Nothing yet. It begins with the first mission that they vote on, or fly.", record_buttons()]
        )
    sheet = service_sheet_of(record, name)
    picture = Picture("record.png", service_picture_alt(sheet), partial(service_picture, sheet))
    totals = " · ".join(f"**{figure}** {meaning}" for figure, meaning in sheet.totals)
    aviators = [f"{bold(each.call_sign)}, {escape(each.campaign)}: {each.fate}" for each in sheet.aviators]
    campaigns = [f"{escape(marked(summary))}: {escape(outcome_of(summary))}" for summary in record.recent]
    texts = [
        paragraph(totals, sheet.plans and f"🧭 {sheet.plans}.", *(f"🏅 {award}." for award in sheet.awards)),
        paragraph("**Ribbons**" * bool(record.ribbons), *_ribbons(record)),
        paragraph("**Aviators**" * bool(aviators), *aviators),
        paragraph("**Latest campaigns**", *campaigns),
    ]
    body = "\n\n".join(filter(None, share_out(texts, MAX_TEXT - 200)))
    return Card([title, picture, body, record_buttons()], Accent.REPORT)


def service_sheet_of(record: PlayerRecord, name: str) -> ServiceSheet:
    totals = record.totals

    def total(kind: Credit, noun: str, more: str = "") -> tuple[str, str]:
        count = totals.get(kind, 0)
        return str(count), noun + "s" * (count != 1) + more

    aviators = [line for summary in record.recent for line in _aviators(summary, record.user)][:MAX_AVIATORS]
    scored = [total(Credit.KILLS, "kill"), total(Credit.HITS, "hit")]
    if not (aviators or Credit.KILLS in totals or Credit.HITS in totals):
        # They have commanded, and never had an aviator of their own.
        ribbons = sum(totals.get(ribbon, 0) for ribbon in Ribbon)
        scored = [total(Credit.JOBS_DONE, "job", " done"), (str(ribbons), "ribbon" + "s" * (ribbons != 1))]
    return ServiceSheet(
        name,
        record.recent[0].squadron,
        [
            total(Credit.CAMPAIGNS, "campaign"),
            total(Credit.WINS, "win"),
            total(Credit.MISSIONS, "mission"),
            *scored,
        ],
        _plans(totals),
        [RibbonBar(ribbon.value, totals[ribbon], place) for place, ribbon in enumerate(Ribbon) if ribbon in totals],
        [f"Named {kind.value} by the crew{_times(totals[kind])}" for kind in AwardKind if kind in totals],
        aviators,
    )


def _times(count: int) -> str:
    return f" ×{count}" if count > 1 else ""


def _plans(totals: dict[str, int]) -> str:
    flown, weighed = totals.get(Credit.PLANS, 0), totals.get(Credit.PLANS_WEIGHED, 0)
    if not weighed:
        return f"{counted(flown, 'plan')} flown" if flown else ""
    gain = signed(round(totals.get(Credit.GAIN, 0) / GAIN_SCALE))
    return f"{counted(flown, 'plan')} flown: {totals.get(Credit.PLANS_BETTER, 0)} beat the staff's, {gain} in points"


def _aviators(summary: Summary, user: int) -> Iterator[AviatorLine]:
    """The latest first."""
    fates = {loss.aviator: loss.fate for loss in summary.losses} | dict.fromkeys(summary.prisoners, "a prisoner")
    flown = {sortie.aviator: sortie.call_sign for _, sortie in summary.sorties_of(user)}
    for aviator, call_sign in reversed(flown.items()):
        fate = fates.get(aviator, "came home" if summary.is_over else "still flying")
        yield AviatorLine(call_sign, summary.name, fate, is_lost=aviator in fates)


def _ribbons(record: PlayerRecord) -> Iterator[str]:
    """Each with its latest citation."""
    for ribbon, summary in record.ribbons.items():
        yield f"🎖️ {ribbon.value}{_times(record.totals[ribbon])}"
        for citation in citations(summary, record.user):
            if citation.ribbon is ribbon:
                yield small(f"{escape(marked(summary))}: {escape(citation.deed)}.")
