"""`/help` and `/rules`."""

import re
from difflib import get_close_matches

from discord import app_commands

from bot.campaigns.refusals import Refused
from bot.discord_ui.interactions.context import SHARE, InteractionContext
from bot.discord_ui.interactions.dispatch import Handler
from bot.discord_ui.interactions.services import Interaction
from bot.discord_ui.interactions.suggestions import Choices, Suggestion, as_choices, value_of
from bot.discord_ui.views.card import post_card
from bot.discord_ui.views.guide import guide_card
from bot.narration.markup import escape
from bot.narration.narrator import RuleTopic
from rules.core.content import squash

MAX_OFFERED = 8


@app_commands.command(name="help", description="How to play")
@app_commands.describe(share=SHARE)
async def show_help(interaction: Interaction, share: bool = False) -> None:
    await InteractionContext(interaction).reply(guide_card())


async def turn_help(context: InteractionContext, page: int) -> None:
    await context.show_privately(guide_card(page))


def _spellings(topic: RuleTopic) -> list[str]:
    return [squash(name) for name in (topic.id, topic.name, *topic.aliases)]


def _tails(topic: RuleTopic) -> list[str]:
    """Each name from each of its words on, so that "miss" finds Near Misses but "undo" does not find Sundown."""
    names = [re.split(r"[\W_]+", name) for name in (topic.id, topic.name, *topic.aliases)]
    return [squash("".join(words[first:])) for words in names for first in range(len(words))]


def _matching(topics: list[RuleTopic], typed: str) -> list[RuleTopic]:
    wanted = squash(typed)
    return [topic for topic in topics if any(tail.startswith(wanted) for tail in _tails(topic))]


def _sections(topic: RuleTopic) -> list[str]:
    return [alias for alias in topic.aliases if re.fullmatch(r"\d+\.\d+", alias)]


def _in_section(topics: list[RuleTopic], typed: str) -> list[RuleTopic]:
    """By a number of the rulebook, where the dot matters: 10 is not 1.0. An unknown section finds its chapter."""
    number = re.fullmatch(r"§?\s*(\d+)(\.\d+)?", typed.strip())
    if number is None:
        return []
    chapter, section = number[1], number[2] or ".0"
    exact = [topic for topic in topics if chapter + section in _sections(topic)]
    near = [topic for topic in topics if any(cited.startswith(f"{chapter}.") for cited in _sections(topic))]
    return sorted(exact or near, key=lambda topic: len(_sections(topic)))


def _find(topics: list[RuleTopic], typed: str) -> RuleTopic:
    if in_section := _in_section(topics, typed):
        return in_section[0]
    matches = _matching(topics, typed)
    exact = [topic for topic in matches if topic.id == typed]
    exact += [topic for topic in matches if squash(typed) in _spellings(topic)]
    if exact or len(matches) == 1:
        return (exact or matches)[0]
    names = [topic.name for topic in matches] or get_close_matches(typed.title(), [topic.name for topic in topics])
    if not names:
        raise Refused(
            "I know no such rule, card or weapon. Type a few letters and pick from the list. "
            "For voting and commands, see `/help`."
        )
    raise Refused(f"Did you mean one of these? {', '.join(map(escape, names[:MAX_OFFERED]))}")


def _suggestions(topics: list[RuleTopic]) -> list[Suggestion]:
    return [(topic.id, topic.name) for topic in topics]


async def suggest_topics(interaction: Interaction, typed: str) -> Choices:
    definition = await InteractionContext(interaction).definition()
    topics = definition.narrator.topics(definition.content)
    matches = _in_section(topics, typed) or _matching(topics, typed)
    matches.sort(key=lambda topic: not squash(topic.name).startswith(squash(typed)))
    return as_choices(_suggestions(matches))


@app_commands.command(description="Look up a rule, card, weapon or table")
@app_commands.describe(topic="Type a few letters, and pick from the list", share=SHARE)
@app_commands.autocomplete(topic=suggest_topics)
async def rules(interaction: Interaction, topic: app_commands.Range[str, 1, 100], share: bool = False) -> None:
    context = InteractionContext(interaction)
    definition = await context.definition()
    topics = definition.narrator.topics(definition.content)
    found = _find(topics, value_of(topic, _suggestions(topics)))
    await context.reply(post_card(definition.narrator.topic(definition.content, found.id)))


BUTTONS: dict[str, Handler] = {"help": turn_help}
