"""A proposal's name, argument and summary, wherever it is shown."""

from collections.abc import Sequence

from bot.campaigns.crew import Crew
from bot.campaigns.settings import Advising
from bot.campaigns.vote import Proposal, Vote, letter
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
ADVOCATES_IN_A_WAR = ADVOCATES | {Aim.JOB: "🎯 Chief of staff", Aim.REST: "✈️ Air commander"}
MIN_COMMON = 2


def author_of(crew: Crew, proposal: Proposal) -> str:
    return name_of(crew, proposal.author) if proposal.author else ""


def proposal_name(number: int, proposal: Proposal, author: str) -> str:
    if not proposal.title:
        return f"**{letter(number)} · Proposed by {author}**"
    return bold(f"{letter(number)} · {proposal.title}") + (f" by {author}" if proposal.author else "")


def menu_name(number: int, proposal: Proposal, crew: Crew) -> str:
    """Plain text."""
    return f"{letter(number)} · {proposal.title or f'Proposed by {crew.name(proposal.author or 0)}'}"


def proposal_reason(proposal: Proposal, advice: Advising, has_sides: bool = False) -> str:
    """A player's argument, and what Skip ahead does, are not advice, so they are always shown."""
    if proposal.author:
        return proposal.why and f"“{escape(proposal.why)}”"
    if advice is Advising.OFF and not proposal.fly_on:
        return ""
    advocate = f"{(ADVOCATES_IN_A_WAR if has_sides else ADVOCATES)[proposal.aim]}: " if proposal.aim else ""
    return advocate + escape(proposal.why)


def proposal_summary(proposal: Proposal, common: Sequence[str] = ()) -> str:
    """Empty if it has none. A staff's proposal leaves out the phrases that the vote gives as `common`."""
    if proposal.author and proposal.summary:
        return small_print(("Like A, except:", *proposal.summary))
    return small_print([phrase for phrase in proposal.summary if phrase not in common])


def common_phrases(vote: Vote) -> list[str]:
    """What all the staff's proposals order alike. Said once, it leaves each of them room for what is its own."""
    first, *others = [proposal.summary for proposal in vote.proposals.values() if not proposal.author] or [()]
    common = [phrase for phrase in first if others and all(phrase in summary for summary in others)]
    return common if len(common) >= MIN_COMMON else []


def small_print(phrases: Sequence[str]) -> str:
    return paragraph(*map(small, fit([escape(phrase) for phrase in phrases], MAX_SUMMARY_LENGTH).splitlines()))
