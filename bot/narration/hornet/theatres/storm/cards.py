"""Desert Storm's sites, for the manual."""

from collections.abc import Iterator

from bot.narration.figures import Figures
from bot.narration.markup import bold, escape
from rules.hornet.content import Content
from rules.hornet.model.wording import describe_all
from rules.hornet.theatres.storm.board import Board
from rules.hornet.theatres.storm.decisions import difficulty


def site_list(content: Content, figures: Figures) -> Iterator[str]:
    """A line for each site, for the manual."""
    card = content.desert_storm
    for key, site in card.sites.items():
        facts = figures.mark(f"desert_storm.sites.{key}.range", f"{site.role}, {difficulty(card, Board(), key)}")
        reward = f" Reward: {escape(describe_all(site.reward.effects, content))}" if site.reward else ""
        yield f"{bold(site.target.name)}: {facts}.{reward}"
