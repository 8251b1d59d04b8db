"""What `/help` says."""

from bot.discord_ui.views.card import Card, button, custom_id, row


def guide_card() -> Card:
    return Card(
        [
            "## Hornet Leader\n"
            "Your channel commands a carrier squadron. The bot referees every rule and rolls the dice; you vote on the "
            "orders. Nobody needs to have read the rulebook.",
            "### Start\n"
            "Whoever types `/campaign start` is the commander, and presses **Launch** once the others have joined. "
            "**Everyone flies a jet** gives each player their own. New to the game? Take the training flight.",
            "### On each vote\n"
            "The staff, the bot's advisors, argue for different orders. The most votes win.\n"
            "**Vote** picks one. You can change your mind until it closes.\n"
            "**Join** gets you pinged and waited for. Without it you vote as a guest.\n"
            "**Explain** says what the decision is about.\n"
            "**Details** shows any proposal in full, with its odds.\n"
            "**Propose** adds your own orders. Or type them: `/mission plan`, `arm`, `move`, "
            "`engage`, `evade`, `attack`.\n"
            "**Skip ahead** votes to let the staff decide until something goes wrong.\n"
            "**Stop at next** holds a vote on the next decision, even an obvious one.",
            "### Look things up\n"
            "`/campaign status` what you missed\n"
            "`/vote status` the open vote\n"
            "`/mission map`, `briefing`, `debrief`\n"
            "`/squadron status`, `aviator`\n"
            "`/campaign log` the score so far\n"
            "`/rules` any rule, card or weapon",
            "### Your place on the crew\n"
            "`/crew join`, `leave`, `list`\n"
            "`/crew away` the others play on\n"
            "`/crew adopt` make an aviator yours\n"
            "`/crew pings` on or off, for you\n"
            "`/vote withdraw` take your vote back",
            "### For the commander\n"
            "`/campaign settings` deadlines, pace, and the standing orders that settle routine decisions\n"
            "`/campaign pause`, `resume`, `end`\n"
            "`/vote close`, `/mission undo`, `/crew handover`, `/crew remove`, `/squadron rename`",
            "### The record\n`/crew record`, `/campaign history`, `list`, `dice`",
            "### Your data\n`/campaign export`, `import`, `pack`, `delete`, `/crew forget`",
            row(button("Privacy policy", custom_id("privacy", 0))),
        ]
    )
