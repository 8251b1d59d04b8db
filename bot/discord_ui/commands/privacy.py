"""`/crew forget`, and the privacy policy."""

from bot.campaigns.refusals import Refused
from bot.discord_ui.interactions.context import InteractionContext
from bot.discord_ui.interactions.dispatch import Handler
from bot.discord_ui.views.card import Card, custom_id, line, paragraph, question
from bot.discord_ui.views.privacy import privacy_card
from bot.storage.backups import DAYS_KEPT
from rules.core.prose import counted

WARNING = (
    "Erase your id, your name and your own words from every campaign of this bot, in every server? You leave all your "
    "crews, and lose your service record and its ribbons. The campaigns go on without you. This cannot be undone."
)
WHAT_IS_LEFT = f"Messages already posted stay, and the host's daily backups hold a copy for up to {DAYS_KEPT} days."


def ask_to_forget(context: InteractionContext) -> Card:
    return question(WARNING, "Forget me", custom_id("forget", 0, context.player.id), "Keep it all")


async def confirm_forget(context: InteractionContext, user: int) -> None:
    if user != context.player.id:
        raise Refused("That button is someone else's. `/crew forget` gives you your own.")
    context.note_change()
    forgotten = await context.services.privacy.forget(user)
    done = f"You are erased from {counted(forgotten.campaigns, 'campaign')}. {WHAT_IS_LEFT}"
    references = ", ".join(f"`{campaign:x}`" for campaign in forgotten.failed[:10])
    failed = (
        f"I could not change {counted(len(forgotten.failed), 'campaign')}. Try again, or show the host: {references}."
    )
    nothing = "" if references else "I had nothing stored of you."
    await context.replace(line(paragraph(done if forgotten.campaigns else nothing, references and failed)))


async def show_policy(context: InteractionContext) -> None:
    await context.reply(privacy_card(context.services.privacy.retention))


BUTTONS: dict[str, Handler] = {"forget": confirm_forget, "privacy": show_policy}
