"""What `/help` says. Each page fits one screen of a phone."""

from bot.discord_ui.views.card import Card, button, custom_id, row

PAGES = {
    "Start": [
        "### Hornet Leader\n"
        "Your channel commands a carrier squadron, or a whole fleet. The bot knows the rules and rolls the dice.",
        "1. Type `/campaign start`. Friends press **Join**, and you press **Launch**.\n"
        "2. The staff argues for different plans. **Vote** for one, or **Propose** your own.\n"
        "3. Lost? Press **Explain**, or type `/campaign status`.",
        "New to the game? Take the training flight. **Everyone flies a jet** gives each player their own.",
    ],
    "Voting": [
        "### On each vote\n"
        "**Vote** picks a plan, until the vote closes. The most votes win.\n"
        "**Join** gets you pinged and waited for.\n"
        "**Details** shows a plan and its odds.\n"
        "**Propose** adds your own orders. Or type `/mission plan`, `arm`, `move`, `engage`, `evade`, `attack`.\n"
        "**Skip ahead** lets the staff decide until something goes wrong.\n"
        "**Stop at next** holds a vote even on an obvious decision.",
    ],
    "Commands": [
        "**Look things up**\n"
        "`/campaign status`, `log`, `dice`\n"
        "`/vote status` reposts the vote\n"
        "`/mission map`, `briefing`, `debrief`\n"
        "`/squadron status`, `aviator`\n"
        "`/rules` any rule, card or weapon",
        "**Your place on the crew**\n`/crew join`, `away`, `leave`, `list`, `adopt`, `pings`\n`/vote withdraw`",
        "**The record**\n`/crew record`, `forget`\n`/campaign list`, `history`",
    ],
    "Commanding": [
        "### For the commander\n"
        "`/campaign settings` deadlines, pace and standing orders\n"
        "`/campaign pause`, `resume`, `end`\n"
        "`/campaign opponent` invites another channel to a naval war\n"
        "`/vote close`, `/mission undo`\n"
        "`/crew handover`, `remove`\n"
        "`/squadron rename`",
        "**Files and data**\n`/campaign export`, `import`, `pack`, `delete`",
    ],
}


def guide_card(page: int = 0) -> Card:
    shown = list(PAGES)[page % len(PAGES)]
    others = [button(name, custom_id("help", 0, number)) for number, name in enumerate(PAGES) if name != shown]
    return Card([*PAGES[shown], row(*others, button("Privacy policy", custom_id("privacy", 0)))])
