"""The server's roll of honour, best results and memorial wall. None of them names a channel."""

from collections.abc import Sequence

from discord.utils import format_dt

from bot.campaigns.records.credits import Credit
from bot.campaigns.records.summary import Summary
from bot.discord_ui.views.card import MAX_TEXT, Block, Card, button, custom_id, pager, paragraph, row, share_out
from bot.discord_ui.views.people import mention
from bot.discord_ui.views.records.memorial import wall_text
from bot.discord_ui.views.records.wording import crew_in_markdown, marked, points
from bot.narration.markup import bold, escape, small
from bot.services.records import PlayerRecord
from rules.core.prose import counted

BEST_A_PAGE = 8
FAIR_ONLY = "Training flights, imported campaigns and those with a pack do not count."


def record_buttons() -> Block:
    return row(
        button("Roll of honour", custom_id("honours", 0)),
        button("Best results", custom_id("best", 0, 0)),
        button("Memorial wall", custom_id("wall", 0, 0)),
    )


def roll_card(records: Sequence[PlayerRecord]) -> Card:
    lines = [_honoured(place, record) for place, record in enumerate(records, 1)]
    text = paragraph(*lines) or "Nobody has earned a ribbon here yet."
    return Card(["### Roll of honour", text, small(f"By ribbons. {FAIR_ONLY}"), record_buttons()])


def _honoured(place: int, record: PlayerRecord) -> str:
    names = [escape(summary.names.get(record.user, "")) for summary in record.recent]
    nouns = {Credit.WINS: "win", Credit.MISSIONS: "mission", Credit.KILLS: "kill", Credit.AWARDS: "award"}
    facts = [counted(record.totals[kind], noun) for kind, noun in nouns.items() if kind in record.totals]
    ribbons = counted(record.totals.get(Credit.HONOURS, 0), "ribbon")
    return paragraph(
        f"`{place}` **{''.join(names) or mention(record.user)}**: {ribbons}", small(" · ".join(facts)) if facts else ""
    )


def best_card(best: Sequence[Summary], page: int) -> Card:
    pages = max(-(-len(best) // BEST_A_PAGE), 1)
    page = min(page, pages - 1)
    lines = share_out([_result(summary) for summary in best[page * BEST_A_PAGE :][:BEST_A_PAGE]], MAX_TEXT - 300)
    text = paragraph(*lines) or "No campaign has been played to its end here yet."
    return Card(
        ["### Best results", text, small(FAIR_ONLY), pager(custom_id("best", 0), page, pages), record_buttons()]
    )


def _result(summary: Summary) -> str:
    result = f"{'🏆 ' * summary.won}{bold(marked(summary))}: {escape(summary.outcome)}, {points(summary.points)}"
    by = [escape(summary.squadron), crew_in_markdown(summary), format_dt(summary.opened, "d")]
    return paragraph(result, small(" · ".join(filter(None, by))))


def wall_card(summaries: Sequence[Summary], has_older: bool) -> Card:
    older = button("Earlier losses", custom_id("wall", 0, summaries[-1].campaign)) if has_older else None
    return Card(["### Memorial wall", wall_text(summaries), row(older), record_buttons()])
