"""A closed vote: what won, what lost, who backed each, and what closed it."""

from bot.campaigns.posts import Closing, Option, Result
from bot.campaigns.settings import Advising
from bot.campaigns.vote import letter
from bot.discord_ui.views.card import MAX_TEXT, Card, line, paragraph, share_out
from bot.discord_ui.views.people import mention
from bot.discord_ui.views.proposals import FAVOURITE, proposal_name, proposal_reason, small_print
from bot.narration.markup import escape, small
from rules.core.prose import counted, listed

SEALED = "🔒 Your orders are sealed until both sides have given theirs."
CLOSINGS = {
    Closing.ALL_VOTED: "all had voted",
    Closing.LAST_CALL: "after a last call",
    Closing.DEADLINE: "at the deadline",
}


def result_card(result: Result) -> Card:
    context = " · ".join(filter(None, (result.heading, escape(result.title), _how(result))))
    author = escape(result.author_name) or mention(result.proposal.author or 0)
    winner = [_support(result, option) for option in result.options if option.number == result.number]
    lines = [small(context), f"✅ {proposal_name(result.number, result.proposal, author)}"]
    if result.proposal.author:
        lines += [proposal_reason(result.proposal, Advising.OFF), small_print(result.proposal.summary)]
    lines += [small(support) for support in winner if support]
    lines += [small(_loser(result, option)) for option in result.options if option.number != result.number]
    lines.append(small(SEALED) if result.is_sealed else "")
    return line(paragraph(*share_out(lines, MAX_TEXT)))


def _how(result: Result) -> str:
    count = f"{result.backers} of {counted(result.ballots, 'vote')}"
    if result.by_commander:
        return f"the commander's decision, with {count}"
    if result.ballots == 1 and result.closing is Closing.ALL_VOTED:
        return ""
    closing = (
        f"closed by {escape(result.closed_by)}" if result.closed_by else CLOSINGS.get(result.closing or Closing.COMMAND)
    )
    how = f"🎲 {listed(map(letter, result.tied))} tied, so a die chose" if result.tied else count
    return ", ".join(filter(None, (closing, how)))


def _loser(result: Result, option: Option) -> str:
    title = option.title or f"Proposed by {option.author_name}"
    return " · ".join(filter(None, (f"{letter(option.number)} · {escape(title)}", _support(result, option))))


def _support(result: Result, option: Option) -> str:
    unnamed = option.ballots - len(option.backers)
    names = ", ".join(map(escape, option.backers))
    if unnamed:
        names = f"{names} and {unnamed} more" if names else counted(unnamed, "vote")
    return " · ".join(filter(None, (names and f"🗳️ {names}", FAVOURITE if option.number == result.favourite else "")))
