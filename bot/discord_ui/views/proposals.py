"""A proposal's name, argument and summary, wherever it is shown."""

from collections.abc import Sequence

from bot.campaigns.crew import Crew
from bot.campaigns.settings import Advising
from bot.campaigns.vote import Proposal, letter
from bot.discord_ui.views.card import paragraph
from bot.discord_ui.views.people import name_of
from bot.narration.budget import fit
from bot.narration.markup import bold, escape, small
from rules.core.decisions import Aim

MAX_SUMMARY_LENGTH = 320
FAVOURITE = "⭐ the staff's favourite"
ADVOCATES = {
    Aim.JOB: "🎯 Strike lead",
    Aim.SAFETY: "🛡️ Safety officer",
    Aim.POINTS: "🏅 Operations",
    Aim.REST: "🩺 Flight surgeon",
}


def author_of(crew: Crew, proposal: Proposal) -> str:
    return name_of(crew, proposal.author) if proposal.author else ""


def proposal_name(number: int, proposal: Proposal, author: str) -> str:
    if not proposal.title:
        return f"**{letter(number)} · Proposed by {author}**"
    return bold(f"{letter(number)} · {proposal.title}") + (f" by {author}" if proposal.author else "")


def menu_name(number: int, proposal: Proposal, crew: Crew) -> str:
    """Plain text."""
    return f"{letter(number)} · {proposal.title or f'Proposed by {crew.name(proposal.author or 0)}'}"


def proposal_reason(proposal: Proposal, advice: Advising) -> str:
    """A player's argument, and what Skip ahead does, are not advice, so they are always shown."""
    if proposal.author:
        return proposal.why and f"“{escape(proposal.why)}”"
    if advice is Advising.OFF and not proposal.fly_on:
        return ""
    advocate = f"{ADVOCATES[proposal.aim]}: " if proposal.aim else ""
    return advocate + escape(proposal.why)


def proposal_summary(proposal: Proposal) -> str:
    """Empty if it has none."""
    is_comparison = proposal.author and proposal.summary
    return small_print(("Like A, except:", *proposal.summary) if is_comparison else proposal.summary)


def small_print(phrases: Sequence[str]) -> str:
    return paragraph(*map(small, fit([escape(phrase) for phrase in phrases], MAX_SUMMARY_LENGTH).splitlines()))
