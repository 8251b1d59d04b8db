"""A message of reports, and the pages of dice behind it."""

from collections.abc import Sequence

from bot.campaigns.campaign import Campaign
from bot.campaigns.posts import Report
from bot.discord_ui.views.card import (
    MAX_TEXT,
    Accent,
    Card,
    button,
    custom_id,
    pager,
    paragraph,
    post_card,
    row,
    shorten,
)
from bot.discord_ui.views.people import name_of, names_of
from bot.narration.budget import fit, length, pages
from bot.narration.markup import bold, escape, small
from bot.services.reports import WordedReport

DICE_PAGE = 3000
MIN_ROOM_FOR_NEWS = 100


def radio_calls(report: Report) -> str:
    return fit([f"📻 {bold(call_sign)}: “{escape(words)}”" for call_sign, words in report.radio], MAX_TEXT)


def has_room_for_radio(report: Report, worded_report: WordedReport) -> bool:
    texts = [block for part in worded_report.parts for block in post_card(part).blocks if isinstance(block, str)]
    return sum(map(length, [*texts, radio_calls(report)])) <= MAX_TEXT - MIN_ROOM_FOR_NEWS


def report_card(campaign: Campaign, report: Report, worded_report: WordedReport) -> Card:
    parts, news, rolls = worded_report.parts, worded_report.news, worded_report.rolls
    adopters = [member for member in campaign.crew.members if member.aviator in news]
    blocks = [block for part in parts for block in post_card(part).blocks]
    blocks.insert(0, radio_calls(report) if has_room_for_radio(report, worded_report) else "")
    room = MAX_TEXT - sum(length(block) for block in blocks if isinstance(block, str))
    told = [small(f"For {name_of(campaign.crew, member.user)}: {news[str(member.aviator)]}") for member in adopters]
    if len(paragraph(*told)) > room:
        everyone = names_of(campaign.crew, [member.user for member in adopters], len(adopters))
        told = [small(f"For {everyone}: your aviator is in this report.")]
    named = (report.number, 0) if campaign.has_sides else (report.start, report.end)
    dice = button(f"Dice ({rolls})", custom_id("dice", campaign.id, *named)) if rolls else None
    return Card([*blocks, shorten(paragraph(*told), room), row(dice)], Accent.REPORT)


def stretch_of(campaign: Campaign, named: Report) -> tuple[int, int]:
    """The part of the journal that a Dice button stands for. A side's button gives only the report's number."""
    if campaign.side is None:
        return named.start, named.end
    return campaign.side.reports[named.start - 1] if 0 < named.start <= len(campaign.side.reports) else (0, 0)


def dice_card(campaign: Campaign, report: Report, lines: Sequence[str], page: int) -> Card:
    texts = pages(lines, DICE_PAGE) or ["No dice were rolled."]
    page = min(max(page, 0), len(texts) - 1)
    turn = custom_id("dicepage", campaign.id, report.start, report.end)
    return Card(["### Dice", texts[page], pager(turn, page, len(texts))])
