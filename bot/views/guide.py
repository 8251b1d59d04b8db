"""What `/help` says."""

from bot.views.card import Card

GUIDE = Card(
    [
        "### Hornet Leader\n"
        "Your channel commands a carrier squadron. The bot referees every rule and rolls the dice; you vote on the "
        "orders. Nobody needs to have read the rulebook.",
        "**Start**\n`/campaign start`, then **Join** and **Launch**. New to the game? Take the training flight.",
        "**On each vote**\n"
        "**Vote** backs a proposal. You can change your mind until it closes.\n"
        "**Details** shows each in full, and **Explain** says what is at stake.\n"
        "**Propose** lets you write your own orders.\n"
        "**Staff flies on** proposes skipping ahead until something goes wrong.",
        "**Or type your orders**\n`/mission plan`, `arm`, `move`, `engage`, `evade`, `attack`",
        "**Look things up**\n"
        "`/campaign status` what you missed\n"
        "`/vote status` brings the vote back down\n"
        "`/campaign log`, `export`, `import`, `pack`\n"
        "`/mission briefing`, `map`, `debrief`\n"
        "`/squadron status`, `aviator`\n"
        "`/rules` any rule, card or weapon",
        "**Your place**\n`/crew join`, `leave`, `away`, `list`, `adopt`, `pings`",
        "**The commander**\n"
        "`/campaign settings`, `pause`, `resume`, `end`, `delete`\n"
        "`/vote close`, `/mission undo`, `/crew handover`, `/squadron rename`",
    ]
)
